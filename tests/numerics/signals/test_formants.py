import itertools

import numpy as np
import pytest
from numpy.testing import assert_allclose, assert_array_equal
from scipy.signal import lfilter, resample_poly

from praatlike.numerics.errors import DataError
from praatlike.numerics.parallel import max_threads
from praatlike.numerics.sampling import Axis
from praatlike.numerics.signals.formant_tracks import TrackCosts, track
from praatlike.numerics.signals.formants import FormantSettings, burg_formants
from praatlike.numerics.signals.poles import Resonances
from praatlike.numerics.signals.robust_formants import Robustness, robust_formants

STANDARD = FormantSettings(0, 5, 5000, 0.025, 50)
BANDWIDTHS = [60, 90, 120, 150, 200]
VOWELS = {
    "a": [750, 1200, 2600, 3500, 4400],
    "i": [300, 2200, 2900, 3600, 4400],
    "u": [330, 800, 2300, 3400, 4400],
}


def axis_of(samples, rate):
    return Axis(0, samples.shape[1] / rate, 1 / rate, 0.5 / rate)


def vowel(frequencies, source):
    """At 10 kHz, with the falling source spectrum that pre-emphasis undoes."""
    sound = lfilter([1], [1, -np.exp(-2 * np.pi * 50 / 10_000)], source)
    for frequency, bandwidth in zip(frequencies, BANDWIDTHS, strict=True):
        pole = np.exp((2j * frequency - bandwidth) * np.pi / 10_000)
        sound = lfilter([1], [1, -2 * pole.real, abs(pole) ** 2], sound)
    return sound[None]


def pulses(period, count=4000):
    return (np.arange(count) % period == 0) * 1.0


@pytest.mark.parametrize("name", VOWELS)
@pytest.mark.parametrize("rate", [10_000, 16_000, 44_100])
def test_a_synthetic_vowel_has_the_formants_that_were_set(name, rate):
    samples = resample_poly(
        vowel(VOWELS[name], pulses(125)), rate, 10_000, axis=1, window=("kaiser", 2)
    )

    formants = burg_formants(samples, axis_of(samples, rate), STANDARD)

    # The harmonics lie 80 Hz apart, and draw the formants towards them.
    found = np.median(formants.resonances.frequencies[:3], axis=1)
    assert_allclose(found, VOWELS[name][:3], atol=20)


def test_a_whispered_vowel_has_the_bandwidths_that_were_set():
    samples = vowel(VOWELS["a"], np.random.default_rng(1).normal(size=200_000))

    formants = burg_formants(samples, axis_of(samples, 10_000), STANDARD._replace(window_length=1))

    assert_allclose(formants.resonances.frequencies.mean(axis=1), VOWELS["a"], atol=3)
    assert_allclose(formants.resonances.bandwidths.mean(axis=1), BANDWIDTHS, rtol=0.06)


def test_the_robust_analysis_is_drawn_less_towards_the_harmonics():
    samples = vowel(VOWELS["a"], pulses(45))
    axis = axis_of(samples, 10_000)

    plain = burg_formants(samples, axis, STANDARD)
    robust = robust_formants(samples, axis, STANDARD, Robustness(1.5, 5, 1e-6))

    plain_error, robust_error = (
        np.abs(np.median(each.resonances.frequencies, axis=1) - VOWELS["a"]).max()
        for each in (plain, robust)
    )
    assert robust_error < 10 < plain_error


def test_threads_do_not_change_the_result():
    samples = np.random.default_rng(2).normal(size=(1, 150_000))
    together = burg_formants(samples, axis_of(samples, 10_000), STANDARD)

    token = max_threads.set(1)
    alone = burg_formants(samples, axis_of(samples, 10_000), STANDARD)
    max_threads.reset(token)

    assert_array_equal(alone.resonances, together.resonances)


ODD_SOUNDS = {
    "silence": np.zeros((1, 2000)),
    "constant": np.ones((1, 2000)),
    "click": np.eye(1, 2000, 1000),
    "tone": np.sin(np.arange(2000.0))[None],
    "square": np.sign(np.sin(np.arange(2000) / 8))[None],
    "huge": 1e200 * np.sin(np.arange(2000.0) ** 2)[None],
    "tiny": 1e-200 * np.sin(np.arange(2000.0) ** 2)[None],
}


@pytest.mark.parametrize("name", ODD_SOUNDS)
def test_odd_sounds_give_formants_in_range_or_none(name):
    samples = ODD_SOUNDS[name]
    axis = axis_of(samples, 10_000)

    for formants in (
        burg_formants(samples, axis, STANDARD),
        burg_formants(samples[:, :3], axis._replace(high=3e-4), STANDARD),
        robust_formants(samples, axis, STANDARD, Robustness(1.5, 5, 1e-6)),
    ):
        frequencies, bandwidths = formants.resonances
        assert not ((frequencies < 50) | (frequencies > 4950)).any()
        assert_array_equal(np.isfinite(bandwidths), ~np.isnan(frequencies))


def test_channels_in_antiphase_cancel():
    samples = vowel(VOWELS["a"], pulses(100)) * [[1], [-1]]

    formants = burg_formants(samples, axis_of(samples, 16_000), STANDARD)

    assert np.isnan(formants.resonances.frequencies).all()
    assert not formants.intensities.any()


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"window_length": 0.0004}, "too few for 10 poles"),
        ({"n_formants": 0.2}, "less than one pole"),
        ({"n_formants": 240}, "Ask for fewer formants"),
        ({"time_step": 1e-12}, "larger step"),
    ],
)
def test_impossible_settings_say_what_to_change(change, message):
    samples = ODD_SOUNDS["tone"]

    with pytest.raises(DataError, match=message):
        burg_formants(samples, axis_of(samples, 10_000), STANDARD._replace(**change))


@pytest.mark.parametrize("seed", range(5))
def test_the_tracks_are_the_cheapest_of_all_paths(seed):
    rng = np.random.default_rng(seed)
    counts, references = rng.integers(2, 5, 4), np.array([600, 1800])
    frequencies = np.sort(rng.uniform(200, 4000, (4, 4)), axis=0)
    frequencies[np.arange(4)[:, None] >= counts] = np.nan
    bandwidths = rng.uniform(0, 800, (4, 4))
    bandwidths[0, 0] = 0

    def cost(path):
        f, b = (np.take_along_axis(v, np.transpose(path), 0) for v in (frequencies, bandwidths))
        distance = np.abs(f - references[:, None]).sum() / 1000
        return distance + 2 * (b / f).sum() + 3 * np.abs(np.diff(np.log2(f))).sum()

    tracks = track(Resonances(frequencies, bandwidths), counts, references, TrackCosts(1, 2, 3))

    paths = itertools.product(*(itertools.combinations(range(count), 2) for count in counts))
    best = np.transpose(min(paths, key=cost))
    assert_array_equal(tracks.frequencies, np.take_along_axis(frequencies, best, 0))
