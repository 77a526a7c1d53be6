import math

import numpy as np
import pytest
from numpy.testing import assert_allclose

from praatlike.numerics.sampling import Axis
from praatlike.numerics.signals.perturbation import (
    Amplitudes,
    PeriodLimits,
    absolute_jitter,
    first_harmonic_excess,
    jitter,
    period_amplitudes,
    periods,
    voice_breaks,
)

LIMITS = PeriodLimits(0.0001, 0.02, 1.3)
AXIS = Axis(0, 1, 1 / 16000, 0.5 / 16000)
TIMES = AXIS.first + np.arange(16000) * AXIS.step


@pytest.mark.parametrize(("size", "share"), [(2, 2), (3, 4 / 3), (5, 4 / 5)])
def test_alternating_periods_have_a_known_jitter(size, share):
    pulses = np.cumsum([0.01 * (1 + 0.02 * (-1) ** k) for k in range(51)])

    assert jitter(pulses, 0, 1, LIMITS, size) == pytest.approx(0.02 * share)


def test_gaussian_periods_have_the_expected_absolute_jitter():
    pulses = np.random.default_rng(1).normal(0.008, 5e-5, 40_000).cumsum()

    expected = 2 * 5e-5 / math.sqrt(math.pi)
    assert absolute_jitter(pulses, 0, 1e3, LIMITS) == pytest.approx(expected, rel=0.02)


def test_a_gap_unlike_both_neighbours_is_no_period_even_at_the_edge_of_the_range():
    pulses = np.cumsum([0.1, 0.01, 0.015, 0.01, 0.01, 0.05, 0.01])

    assert_allclose(periods(pulses, 0.105, 1, LIMITS), [0.01, 0.01, 0.01])
    assert len(periods(pulses, 0.105, 1, PeriodLimits(0, 0, 1.3))) == 5


@pytest.mark.parametrize("pulses", [[], [0.5], [0.5, 0.51], [0.5, 0.5, 0.5, 0.5], [2, 3, 4]])
@pytest.mark.parametrize("limits", [LIMITS, PeriodLimits(0, 0, 1.3)])
def test_too_few_periods_give_undefined_measures(pulses, limits):
    pulses = np.array(pulses, float)
    amplitudes = period_amplitudes(np.ones((1, 16000)), AXIS, pulses, 0, 1, limits)

    assert math.isnan(jitter(pulses, 0, 1, limits, 2))
    assert math.isnan(amplitudes.shimmer(limits, 1.6, 2))
    assert math.isnan(amplitudes.shimmer_in_db(limits, 1.6))


def test_alternating_amplitudes_have_a_known_shimmer():
    pulses = 0.005 + 0.01 * np.arange(99)
    wave = np.cos(2 * np.pi * 100 * (TIMES - 0.005)) * (1 + 0.05 * (-1) ** (TIMES // 0.01))

    amplitudes = period_amplitudes(wave[None], AXIS, pulses, 0, 1, LIMITS)

    assert amplitudes.shimmer(LIMITS, 1.6, 2) == pytest.approx(0.1)
    assert amplitudes.shimmer(LIMITS, 1.6, 3) == pytest.approx(0.05 * 4 / 3)
    assert amplitudes.shimmer(LIMITS, 1.6, 11) == pytest.approx(0.05 * 12 / 11)
    assert amplitudes.shimmer_in_db(LIMITS, 1.6) == pytest.approx(20 * math.log10(1.05 / 0.95))
    assert math.isnan(amplitudes.shimmer(LIMITS, 1.1, 2))


def test_the_amplitude_of_a_constant_is_the_mean_of_two_channels():
    samples = np.ones((3, 16000)) * [[1], [2], [9]]
    pulses = np.random.default_rng(2).uniform(0.0015, 0.0017, 600).cumsum()

    assert_allclose(period_amplitudes(samples, AXIS, pulses, 0, 1, LIMITS).values, [1.5] * 598)


def test_the_shimmer_divisor_leaves_out_the_last_amplitude_as_published_values_do():
    amplitudes = Amplitudes(np.array([0.1, 0.11, 0.12]), np.array([1, 1, 1.5]))

    assert amplitudes.shimmer(LIMITS, 1.6, 2) == 0.25


def test_the_last_gap_can_be_a_voice_break_and_adjacent_ones_count_once():
    assert voice_breaks(np.array([0.5, 0.51, 0.52, 1.52]), 0, 2, 0.02) == (1, 1)
    assert voice_breaks(np.array([0, 0.5, 1, 1.01, 1.51]), 0, 2, 0.02) == (2, 1.5)


def test_two_harmonics_give_their_level_difference():
    wave = np.sin(2 * np.pi * 125 * TIMES) + 0.1 * np.cos(2 * np.pi * 250 * TIMES)

    times, excess = first_harmonic_excess(wave[None], AXIS, np.arange(9) / 125, 0, 1, LIMITS)

    assert_allclose(times, np.arange(0.5, 8) / 125)
    assert_allclose(excess, 20)
