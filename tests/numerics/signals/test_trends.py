import numpy as np
import pytest
from numpy.testing import assert_allclose
from scipy import stats

from praatlike.numerics.signals import trends

X = np.log(np.arange(1.0, 102))


def test_least_squares_is_the_regression_of_scipy():
    y = np.random.default_rng(0).normal(size=(3, len(X)))

    lines = np.transpose(trends.least_squares(X, y))

    assert_allclose(lines, [stats.linregress(X, row)[:2] for row in y])


def test_theil_sen_has_the_joint_intercept_of_scipy():
    y = np.random.default_rng(1).normal(size=(3, len(X)))

    lines = np.transpose(trends.theil_sen(X, y))

    assert_allclose(lines, [stats.theilslopes(row, X, method="joint")[:2] for row in y])


@pytest.mark.parametrize("fit", [trends.short_theil, trends.theil_sen, trends.repeated_median])
def test_robust_lines_ignore_outliers(fit):
    y = 40 - 3 * X
    y[::7] += 100

    assert_allclose(fit(X, y[None]), [[-3], [40]], rtol=1e-10)
