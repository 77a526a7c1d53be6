import numpy as np
import pytest
from numpy.testing import assert_allclose

from praatlike.numerics.signals import contours

U = np.nan


def test_a_gap_is_bridged_by_a_straight_line():
    filled = contours.interpolated(np.array([U, 100, U, U, U, 200, U]))
    assert_allclose(filled, [U, 100, 125, 150, 175, 200, U])


def test_smoothing_scales_a_vibrato_by_the_gaussian_gain():
    vibrato = np.sin(2 * np.pi * 5 * np.arange(401) * 0.01)
    smooth = contours.smoothed(200 + vibrato, 0.01, 10)
    assert_allclose(smooth[50:-50], 200 + np.exp(-0.25) * vibrato[50:-50])


@pytest.mark.parametrize("factor", [0.25, 0.5, 2, 4])
def test_octave_jumps_of_a_minority_are_undone(factor):
    true = np.array([100, 104, U, 109, 113, 118, 120, 117, 111, 105, 99])
    wrong = true * np.where(np.isin(np.arange(11), [0, 6]), factor, 1)
    assert_allclose(contours.without_octave_jumps(wrong), true)


def test_the_slope_spans_gaps_and_can_ignore_octaves():
    semitones = np.array([U, 0, 1, U, 14, U])
    assert contours.mean_absolute_slope(semitones, 0.5) == 14 / 1.5
    assert contours.mean_absolute_slope(semitones, 0.5, 12) == 2 / 1.5


def test_a_ramp_without_its_trend_is_level():
    ramp = np.array([U, 110, 120, 130, 140, 150])
    assert_allclose(ramp - contours.trend(ramp), [U, 130, 130, 130, 130, 130])
