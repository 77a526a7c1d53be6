import numpy as np
import pytest
from numpy.testing import assert_allclose

from praatlike.numerics.sampling import Axis
from praatlike.numerics.signals.curves import curve_mean
from praatlike.numerics.signals.moving_average import moving_average


@pytest.mark.parametrize("window", [0.011, 0.02, 0.05, 0.137, 0.9, 1e9])
@pytest.mark.parametrize("axis", [Axis(0, 0.99, 0.01, 0), Axis(-3, 5, 0.01, 0.3)])
def test_each_value_is_the_mean_of_the_curve_around_it(axis, window):
    values = np.random.default_rng(0).normal(size=(100, 2))
    times = axis.first + np.arange(100) * axis.step

    smooth = moving_average(values, axis, window)

    expected = [
        [curve_mean(y, axis, t - window / 2, t + window / 2) for y in values.T] for t in times
    ]
    assert_allclose(smooth, expected, atol=1e-12)
    assert_allclose(moving_average(values, axis, window, slice(41, 90)), smooth[41:90], atol=1e-14)


def test_small_values_survive_after_a_huge_one():
    values = np.ones((40, 1))
    values[0] = 1e30

    assert_allclose(moving_average(values, Axis.counting(40), 5)[5:], 1)
