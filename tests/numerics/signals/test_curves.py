import numpy as np
import pytest
from numpy.testing import assert_allclose

from praatlike.numerics.sampling import Axis
from praatlike.numerics.signals.curves import (
    curve_mean,
    curve_value,
    curve_values,
    integral,
    standard_deviation,
)

AXIS = Axis(0, 7, 1, 1)
GAPPED = np.array([1, 3, np.nan, 4, 8, 2.0])


def test_the_linear_curve_is_flat_beside_a_gap():
    times = [-1, 0.4, 0.5, 1.25, 2.4, 2.5, 3.5, 4.75, 6.4, 6.6]
    expected = [np.nan, np.nan, 1, 1.5, 3, np.nan, 4, 7, 2, np.nan]

    assert_allclose([curve_value(GAPPED, AXIS, time) for time in times], expected)
    assert_allclose(curve_values(GAPPED, AXIS, np.array(times)), expected)


@pytest.mark.parametrize("linear", [True, False])
@pytest.mark.parametrize("span", [(0, 7), (1.2, 1.4), (0.9, 1.7), (1.7, 5.2), (3, 6.1), (3.6, 6)])
def test_the_integral_is_the_area_under_the_curve(span, linear):
    low, high = span
    values = curve_values(GAPPED, AXIS, np.arange(low + 5e-4, high, 1e-3), linear)

    area, duration = integral(GAPPED, AXIS, low, high, linear)

    assert_allclose([area, duration], [np.nansum(values) / 1e3, np.isfinite(values).sum() / 1e3])


def test_whole_signals_have_the_plain_statistics():
    y = np.random.default_rng(1).normal(size=50)
    axis = Axis(0, 5, 0.1, 0.05)

    assert_allclose(curve_mean(y, axis, 0, 0), y.mean())
    assert_allclose(standard_deviation(y, axis, 0, 0), y.std(ddof=1))
    assert_allclose(integral(y, axis, 0, 0, squared=True), [y @ y / 10, 5])
    assert np.isnan(curve_mean(y, axis, 6, 7))
