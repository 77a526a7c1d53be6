import numpy as np
import pytest
from numpy.testing import assert_allclose

from praatlike.numerics.errors import DataError
from praatlike.numerics.sampling import Axis
from praatlike.numerics.signals.perturbation import PeriodLimits, jitter, period_amplitudes
from praatlike.numerics.signals.pulses import (
    crossing_times,
    extremum_times,
    pulses_at_peaks,
    pulses_by_correlation,
)

AXIS = Axis(0, 1, 1 / 16000, 0.5 / 16000)
FRAMES = Axis(0, 1, 0.01, 0.005)
TIMES = AXIS.first + np.arange(16000) * AXIS.step
LIMITS = PeriodLimits(0.0001, 0.02, 1.3)


def voice(pulses, heights=1.0):
    """A short, smooth oscillation with its top at each pulse."""
    lags = TIMES[:, None] - pulses
    shapes = np.exp(-((lags / 0.0008) ** 2)) * np.cos(2 * np.pi * 600 * lags)
    return (shapes * heights).sum(axis=1)[None]


def by_peaks(*arguments):
    return pulses_at_peaks(*arguments, True, False)


def pitch(first, stop, frequency=125.0):
    frequencies = np.full(100, np.nan)
    frequencies[first:stop] = frequency
    return frequencies


@pytest.mark.parametrize("find", [pulses_by_correlation, by_peaks])
def test_a_set_jitter_and_shimmer_are_recovered(find):
    rng = np.random.default_rng(1)
    gaps, heights = rng.normal(0.008, 8e-5, 121), rng.normal(1, 0.03, 122)
    truth = np.cumsum([0.015, *gaps])
    samples = voice(truth, heights)

    pulses = np.array(find(samples, AXIS, pitch(2, 98), FRAMES))

    assert_allclose(pulses, truth, atol=3e-6)
    set_jitter = np.abs(np.diff(gaps)).mean() / gaps.mean()
    assert jitter(pulses, 0, 1, LIMITS, 2) == pytest.approx(set_jitter, rel=0.002)
    set_shimmer = np.abs(np.diff(heights[1:-1])).mean() / heights[1:-1].mean()
    shimmer = period_amplitudes(samples, AXIS, pulses, 0, 1, LIMITS).shimmer(LIMITS, 1.6, 2)
    assert shimmer == pytest.approx(set_shimmer, rel=0.05)


def test_matching_pools_channels_in_antiphase_and_works_up_to_the_edges():
    wave = np.sin(2 * np.pi * 125 * TIMES)

    pulses = pulses_by_correlation(np.array([wave, -wave]), AXIS, pitch(0, 100), FRAMES)

    assert len(pulses) >= 124
    assert_allclose(np.diff(pulses), 0.008, atol=2e-6)


def test_walks_from_neighbouring_stretches_do_not_double_a_pulse():
    frequencies = pitch(10, 90)
    frequencies[50] = np.nan
    samples = voice(np.arange(0.001, 1, 0.008))

    pulses = pulses_by_correlation(samples, AXIS, frequencies, FRAMES)

    assert_allclose(np.diff(pulses), 0.008, atol=2e-6)


def test_very_soft_periods_are_no_pulses():
    truth = np.arange(0.001, 1, 0.008)
    samples = voice(truth, np.where(truth < 0.7, 1, 0.005))

    pulses = pulses_by_correlation(samples, AXIS, pitch(10, 90), FRAMES)

    assert max(pulses) == pytest.approx(0.697, abs=1e-5)


@pytest.mark.parametrize("find", [pulses_by_correlation, by_peaks])
def test_silence_without_voicing_has_no_pulses(find):
    assert find(np.zeros((1, 16000)), AXIS, pitch(0, 0), FRAMES) == []


def test_silence_with_a_pitch_has_only_its_seed():
    assert len(pulses_by_correlation(np.zeros((1, 16000)), AXIS, pitch(0, 100), FRAMES)) == 1


@pytest.mark.parametrize("find", [pulses_by_correlation, by_peaks])
@pytest.mark.parametrize("frequency", [1e-9, 1e5])
def test_a_pitch_that_the_sound_cannot_have_is_refused(find, frequency):
    with pytest.raises(DataError, match="does not fit"):
        find(np.ones((1, 16000)), AXIS, pitch(0, 100, frequency), FRAMES)


def test_extrema_and_crossings_of_a_sine():
    wave = np.sin(2 * np.pi * 100 * TIMES - 0.1)
    rises = (np.arange(100) + 0.1 / (2 * np.pi)) / 100

    assert_allclose(crossing_times(wave, AXIS, True, False), rises, atol=1e-8)
    assert_allclose(crossing_times(wave, AXIS, False, True), rises + 0.005, atol=1e-8)
    assert_allclose(extremum_times(wave, AXIS, True, False, 1), rises + 0.0025, atol=1e-8)
    assert_allclose(extremum_times(wave, AXIS, False, True, 1), rises + 0.0075, atol=1e-8)


def test_flat_tops_count_first_and_flat_bottoms_last():
    wave = np.array([0.0, 1, 1, 0, -1, -1, 0])

    assert extremum_times(wave, Axis.counting(7), True, True, 0).tolist() == [2, 6]


def test_touching_zero_from_below_is_two_crossings():
    assert crossing_times(np.array([-1.0, 0, -1]), Axis.counting(3), True, True).tolist() == [2, 2]
