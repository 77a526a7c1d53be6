import contextvars
import itertools
import pickle

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal

from praatlike.numerics import parallel
from praatlike.numerics.errors import DataError
from praatlike.numerics.sampling import Axis
from praatlike.numerics.signals import lag_peaks, pitch_analysis
from praatlike.numerics.signals.interpolation import values_at
from praatlike.numerics.signals.pitch_analysis import (
    PitchAnalysis,
    PitchSettings,
    harmonicity,
    low_pass,
)
from praatlike.numerics.signals.pitch_candidates import CandidateSearch
from praatlike.numerics.signals.pitch_path import best_path

METHODS = [
    PitchSettings(very_accurate=accurate, cross_correlation=cross)
    for cross in (False, True)
    for accurate in (False, True)
]


def sound(y, rate=16000):
    samples = np.atleast_2d(y)
    return samples, Axis(0.0, samples.shape[1] / rate, 1 / rate, 0.5 / rate)


def voice(cycles):
    return sum(np.sin(2 * np.pi * k * cycles + k) / k for k in range(1, 7))


def babble(seconds, seed=0):
    """Glides, hisses and pauses, in 16 bits."""
    rng = np.random.default_rng(seed)
    t = np.arange(int(16000 * seconds)) / 16000
    y = voice(160 * t + 8 * np.sin(5 * t)) * np.maximum(np.sin(9 * t), 0)
    hiss = np.convolve(rng.normal(size=len(t)), [1, -2, 2.5, -2, 1], "same")
    y += 0.05 * hiss * (np.sin(9 * t) < -0.8) + rng.normal(0, 0.003, len(t))
    return sound(np.round(y * 8000) / 32768)


@pytest.mark.parametrize("settings", METHODS)
@pytest.mark.parametrize(("rate", "hertz"), [(8000, 83.0), (16000, 217.3), (44100, 455.5)])
def test_a_steady_pitch_is_found(settings, rate, hertz):
    pitch = PitchAnalysis(*sound(voice(hertz * np.arange(rate // 4) / rate), rate), settings)
    assert_allclose(pitch.frequencies, hertz, rtol=5e-4)


@pytest.mark.parametrize("settings", METHODS)
def test_a_glide_is_followed(settings):
    t = (np.arange(16000) + 0.5) / 16000
    pitch = PitchAnalysis(*sound(voice(120 * t + 50 * t * t)), settings)
    assert_allclose(pitch.frequencies, 120 + 100 * pitch.axis.centres(pitch.count), rtol=5e-3)


def test_a_missing_fundamental_is_heard():
    t = np.arange(8000) / 16000
    y = sum(np.sin(2 * np.pi * 110 * k * t) for k in (3, 4, 5))
    assert_allclose(PitchAnalysis(*sound(y), PitchSettings()).frequencies, 110, rtol=1e-4)


@pytest.mark.parametrize("settings", METHODS)
def test_channels_in_antiphase_do_not_cancel(settings):
    (y,), _ = babble(0.4)
    mono, stereo = (PitchAnalysis(*sound(x), settings) for x in (y, np.stack((y, -y))))
    assert mono.frequencies.any()
    assert_allclose(stereo.frequencies, mono.frequencies, rtol=1e-7)


@pytest.mark.parametrize("settings", METHODS)
@pytest.mark.parametrize("kind", ["zeros", "constant", "noise", "click"])
def test_a_sound_without_periods_is_unvoiced(settings, kind):
    y = {
        "zeros": np.zeros(9000),
        "constant": np.full(9000, 0.1),
        "noise": np.random.default_rng(1).normal(size=9000),
        "click": np.eye(1, 9000, 4000)[0],
    }[kind]
    pitch = PitchAnalysis(*sound(y), settings)
    assert not pitch.frequencies.any()
    assert np.isfinite(pitch.candidates()[2]).all()


def test_the_filter_has_the_given_gain_at_the_top():
    tone = np.sin(2 * np.pi * 500 * np.arange(4096) / 16000)[None]
    assert_allclose(low_pass(tone, 1 / 16000, 500, 0.03), 0.03 * tone, atol=1e-12)


@pytest.mark.parametrize(("cross_correlation", "periods"), [(False, 4.5), (True, 4.5)])
@pytest.mark.parametrize("decibels", [5, 15, 25])
def test_noise_at_a_set_ratio_is_measured(cross_correlation, periods, decibels):
    y = voice(103 * np.arange(16000) / 16000)
    y += np.random.default_rng(decibels).normal(0, y.std() / 10 ** (decibels / 20), len(y))
    levels, _ = harmonicity(*sound(y), 0.01, 75, 0.1, periods, cross_correlation)
    assert levels.mean() == pytest.approx(decibels, abs=1)


@pytest.mark.parametrize("cross_correlation", [False, True])
@pytest.mark.parametrize("colour", [[1], [1, -1.9, 1], [1, 1, 1, 1], [1, 0, -1]])
def test_harmonicity_misses_no_strongest_peak(cross_correlation, colour):
    samples, axis = sound(np.convolve(np.random.default_rng(2).normal(size=4000), colour))
    periods = 1 if cross_correlation else 3
    settings = PitchSettings(0.01, 150, 8000, 15, True, 0, 0, 0, 0, 0, cross_correlation, periods)
    _, peaks = CandidateSearch(samples, axis, settings).find(samples, is_complete=True)
    levels, _ = harmonicity(samples, axis, 0.01, 150, 0, periods, cross_correlation)
    strongest = np.zeros(len(levels))
    np.maximum.at(strongest, peaks.frames, peaks.strengths * (peaks.frequencies < 8000))
    assert_allclose(levels, 10 * np.log10(strongest / (1 - strongest)), atol=1e-8)


@pytest.mark.parametrize("settings", [*METHODS[::2], PitchSettings(0.004, 100, 300, 3)])
def test_candidates_found_later_are_those_found_at_once(settings, monkeypatch):
    samples, axis = babble(1.5)
    monkeypatch.setattr(pitch_analysis, "_SMALL_SOUND", 0)
    later = PitchAnalysis(samples, axis, settings)
    at_once = PitchAnalysis(samples * (1 + 2**-30), axis, settings)
    samples[:] = 0
    assert_allclose(later.frequencies, at_once.frequencies, rtol=1e-7)
    for ours, theirs in zip(later.candidates(), at_once.candidates(), strict=True):
        assert_allclose(ours, theirs, rtol=1e-5)


def test_an_analysis_can_be_pickled_before_it_is_complete():
    pitch = PitchAnalysis(*babble(1), PitchSettings())
    copy = pickle.loads(pickle.dumps(pitch))
    assert_array_equal(copy.candidates()[1], pitch.candidates()[1])


def test_threads_do_not_change_the_result():
    def analyse(threads):
        parallel.max_threads.set(threads)
        return PitchAnalysis(*babble(4), PitchSettings(0.002)).frequencies

    assert_array_equal(*(contextvars.copy_context().run(analyse, threads) for threads in (1, 4)))


@pytest.mark.parametrize(
    ("y", "settings", "message"),
    [
        (np.ones(320), PitchSettings(), "pitch floor"),
        (np.ones(9000), PitchSettings(floor=9000), "lower floor"),
        (np.ones(9000), PitchSettings(max_candidates=1), "at least 2"),
        (np.append(np.ones(9000), np.nan), PitchSettings(), "Sample 9001 "),
        (np.arange(9000) * 1e200, PitchSettings(), "too large"),
    ],
)
def test_what_cannot_be_analysed_is_refused(y, settings, message):
    with pytest.raises(DataError, match=message):
        PitchAnalysis(*sound(y), settings)


@pytest.mark.parametrize("settings", METHODS)
@pytest.mark.parametrize("floor", [1500, 2000, 2600])
def test_windows_of_a_few_samples_work(settings, floor):
    samples, axis = sound(np.random.default_rng(3).normal(size=400))
    pitch = PitchAnalysis(samples, axis, settings._replace(floor=floor, ceiling=8000))
    assert np.isfinite(pitch.candidates()[1]).all()


@pytest.mark.parametrize("seed", range(40))
def test_no_other_path_is_better(seed):
    rng = np.random.default_rng(seed)
    frames = np.sort(rng.integers(0, 6, 9))
    gains, frequencies = rng.normal(0.1, 0.3, 9), rng.uniform(75, 600, 9)
    jump, switch = rng.uniform(-0.1, 0.5), rng.uniform(-0.1, 0.4)

    def total(path):
        value = sum(gains[i] for i in path if i is not None)
        for a, b in itertools.pairwise(path):
            if a is not None and b is not None:
                value -= jump * abs(np.log2(frequencies[a] / frequencies[b]))
            elif a != b:
                value -= switch
        return value

    best = max(
        itertools.product(*([None, *np.flatnonzero(frames == i)] for i in range(6))), key=total
    )
    path = best_path(6, frames, gains, frequencies, jump, switch)
    assert path.tolist() == [i for i in best if i is not None]


@pytest.mark.parametrize("depth", [30, 70, 700])
def test_values_between_lags_are_those_of_the_mirrored_function(depth):
    rng = np.random.default_rng(depth)
    r, lags = rng.normal(size=(1, 121)), np.append(rng.uniform(1, 120, 200), [118.4, 119.7])
    expected = values_at(np.append(r[0, :0:-1], r[0]), lags + 120, depth)
    rows = np.zeros(len(lags), int)
    assert_allclose(lag_peaks.values_between(r, rows, lags, depth), expected, atol=1e-11)
