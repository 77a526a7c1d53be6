"""Regressions on a Table, judged by statsmodels and numpy."""

import numpy as np
import pytest
import statsmodels.api as sm
from numpy.testing import assert_allclose

from praatlike import ScriptError, Table, call

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")


def parameters(regression):
    return np.array([regression.intercept, *(f.coefficient for f in regression.factors)])


def table_of(*columns):
    return Table({f"c{number}": column for number, column in enumerate(columns, start=1)})


@pytest.mark.parametrize(("scale", "offset"), [(1, 0), (1, 1e8), (1e-150, 0), (1e150, 0)])
@pytest.mark.parametrize("independence", [1, 2**-14])
def test_linear_slopes_hold_for_awkward_factors(scale, offset, independence):
    x, z, y = np.random.default_rng(1).integers(50, size=(3, 40)) * 1.0
    z = x + independence * z
    fit = call(table_of(x * scale + offset, z, y), "To linear regression")
    expected = sm.OLS(y, sm.add_constant(np.column_stack([x, z]))).fit().params
    assert_allclose(parameters(fit)[1:] * [scale, 1], expected[1:], rtol=1e-7)


@pytest.mark.parametrize("n", [1, 3, 20])
def test_redundant_factors_get_the_smallest_coefficients_that_fit(n):
    x, z, y = np.random.default_rng(2).integers(50, size=(3, n)) * 1.0
    factors = [x, np.full(n, 3.0), z, x + z]
    fit = call(table_of(*factors, y), "To linear regression")
    expected = np.linalg.pinv(np.column_stack([np.ones(n), *factors])) @ y
    assert_allclose(parameters(fit), expected, atol=1e-10)


@pytest.mark.parametrize("unit", [1, 0.01])
@pytest.mark.parametrize("offset", [0, 1e9])
def test_logistic_regression_fits_counts_and_proportions(unit, offset):
    rng = np.random.default_rng(3)
    x = np.arange(20.0)
    second = rng.binomial(10, 1 / (1 + np.exp(4 - x / 2)))
    table = table_of(x + offset, (10 - second) * unit, second * unit)
    intercept, slope = parameters(call(table, "To logistic regression", "c1", "c2", "c3"))
    counts = np.column_stack([second, 10 - second])
    expected = sm.GLM(counts, sm.add_constant(x), sm.families.Binomial()).fit(tol=1e-12).params
    assert_allclose([intercept + slope * offset, slope], expected, rtol=1e-6)


@pytest.mark.parametrize(("middle", "boundary"), [(0, 3.5), (5, 3)])
def test_separated_outcomes_still_give_the_boundary(middle, boundary):
    second = np.array([0, 0, middle, 10, 10, 10])
    table = table_of(np.arange(1, 7), 10 - second, second)
    intercept, slope = parameters(call(table, "To logistic regression", "c1", "c2", "c3"))
    assert_allclose(-intercept / slope, boundary, rtol=1e-3)


def test_logistic_regression_names_a_constant_factor():
    with pytest.raises(ScriptError, match='"c2" is constant'):
        call(
            table_of([1, 2, 3], [5, 5, 5], [1, 2, 1], [2, 1, 1]),
            "To logistic regression",
            "c1 c2",
            "c3",
            "c4",
        )
