import numpy as np
import pytest
from numpy.testing import assert_allclose

from praatlike.numerics.sampling import Axis
from praatlike.numerics.signals.extrema import curve_extremum, extremum, local_peaks
from praatlike.numerics.signals.interpolation import values_at


@pytest.mark.parametrize("depth", [2, 70, 700])
@pytest.mark.parametrize("sign", [1, -1])
@pytest.mark.parametrize("seed", range(3))
def test_the_extremum_is_that_of_a_dense_search_around_the_peaks(depth, sign, seed):
    y = np.random.default_rng(seed).normal(size=90)
    y[[0, -1]] = 0
    dense = (local_peaks(sign * y)[:, None] + np.linspace(-1, 1, 401)).ravel()
    values = sign * values_at(y, dense, depth)

    value, time = extremum(y, Axis(-1, 90, 1, 0), 0, 0, depth, sign)

    assert 0 <= sign * value - values.max() + 1e-12 < 1e-4
    assert abs(time - dense[values.argmax()]) < 0.005


def test_a_late_pulse_is_refined_as_well_as_an_early_one():
    pulse = np.sinc(0.8 * (np.arange(-200, 200) - 0.3))
    axis = Axis(0, 3e6, 1, 0)

    early = extremum(pulse, axis, 0, 0, 70)
    late = extremum(np.concatenate((np.zeros(2_000_000), pulse)), axis, 0, 0, 70)

    assert_allclose(early, [1, 200.3], atol=1e-4)
    assert_allclose([late.value, late.time - 2e6], early, atol=1e-9)


@pytest.mark.parametrize("sign", [1, -1])
def test_a_lower_sample_far_away_wins_if_its_parabola_is_higher(sign):
    y = np.zeros(200_000)
    y[10], y[150_000:150_002] = sign, 0.9 * sign

    found = extremum(y, Axis(0, 2e5, 1, 0), 0, 0, 1, sign)

    assert_allclose(found, [sign * 0.9 * 9 / 8, 150_000.5])


def test_a_range_without_samples_compares_its_ends():
    y, axis = np.array([0.0, 4.0]), Axis(-5, 5, 1, 0)

    assert extremum(y, axis, 0.25, 0.5, 70) == (2, 0.5)
    assert extremum(y, axis, 0.25, 0.5, 70, -1) == (1, 0.25)
    assert np.isnan(extremum(y, axis, 3, 4, 70)).all()


def test_a_parabola_is_found_between_gaps():
    y = 5 - (np.arange(7.0) - 3.25) ** 2
    y[[0, 6]] = np.nan
    axis = Axis(-1, 7, 1, 0)

    assert_allclose(curve_extremum(y, axis, 0, 0, True), [5, 3.25])
    assert_allclose(curve_extremum(y, axis, 0, 0, False), [y[3], 3])
    assert_allclose(curve_extremum(y, axis, 0, 0, True, -1), [y[1], 1])
    assert_allclose(curve_extremum(y, axis, 0.6, 2.5, True), [(y[2] + y[3]) / 2, 2.5])
    assert np.isnan(curve_extremum(y, axis, 5.8, 7, True)).all()
