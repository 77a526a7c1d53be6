import numpy as np
import pytest
from numpy.testing import assert_allclose

from praatlike.numerics.sampling import Axis
from praatlike.numerics.signals.crossings import nearest_crossing, next_crossing

AXIS = Axis(0, 1, 1e-4, 5e-5)
SINE = np.sin(2 * np.pi * 2 * (5e-5 + np.arange(10_000) * 1e-4))


@pytest.mark.parametrize(
    ("time", "before", "nearest", "after"),
    [
        (0, np.nan, 0.25, 0.25),
        (0.3, 0.25, 0.25, 0.5),
        (0.49999, 0.25, 0.5, 0.5),
        (0.50001, 0.5, 0.5, 0.75),
        (1, 0.75, 0.75, np.nan),
    ],
)
def test_a_sine_crosses_zero_every_half_period(time, before, nearest, after):
    assert_allclose(next_crossing(SINE, AXIS, time, 0, forward=False), before)
    assert_allclose(nearest_crossing(SINE, AXIS, time), nearest)
    assert_allclose(next_crossing(SINE, AXIS, time, 0, forward=True), after)


def test_other_levels_are_crossed_elsewhere_or_never():
    assert_allclose(nearest_crossing(SINE, AXIS, 0.1, 0.5), 1 / 24, atol=1e-7)
    assert np.isnan(nearest_crossing(SINE, AXIS, 0.1, 2))
