import math

import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy.interpolate import CubicHermiteSpline

from praatlike.numerics.sampling import Axis
from praatlike.numerics.signals.interpolation import value_at, value_at_time, values_at


def by_definition(y, position, depth):
    position = min(max(position, 0), len(y) - 1)
    left = math.floor(position)
    depth = min(depth, left + 1, len(y) - 1 - left)
    if depth == 0:
        return y[math.floor(position + 0.5)]
    if depth == 1:
        return np.interp(position, np.arange(len(y)), y)
    if depth == 2:
        return float(CubicHermiteSpline(np.arange(len(y)), y, np.gradient(y))(position))
    near = np.arange(left - depth + 1, left + depth + 1)
    u = position - near
    return y[near] @ (np.sinc(u) * (1 + np.cos(np.pi * u / (depth + 0.5))) / 2)


@pytest.mark.parametrize("depth", [0, 1, 2, 3, 50, 70, 700])
@pytest.mark.parametrize("count", [1, 2, 5, 160, 1500])
def test_values_follow_the_definition_up_to_the_ends(depth, count):
    rng = np.random.default_rng(count)
    y = rng.normal(size=count)
    near_ends = [0, 0.5, 1, 1.25, 2.5, count - 2.5, count - 2, count - 1.3, count - 1]
    positions = np.concatenate((rng.uniform(-1, count, 60), near_ends))

    expected = [by_definition(y, position, depth) for position in positions]

    assert_allclose(values_at(y, positions, depth), expected, atol=1e-12)
    assert_allclose([value_at(y, p, depth) for p in positions.tolist()], expected, atol=1e-12)


def test_a_value_exists_only_in_the_cells():
    y, axis = np.array([1.0, 2.0]), Axis(-5, 5, 1, 0.5)

    values = [value_at_time(y, axis, time, 70) for time in (-0.01, 0, 2, 2.01)]

    assert_allclose(values, [np.nan, 1, 2, np.nan])
