"""The four tests that two sets of variables are unrelated. One set may code for groups."""

import math
from typing import NamedTuple

import numpy as np

from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.multivariate.canonical import significance
from praatlike.numerics.multivariate.hypotheses import FTest


class MultivariateTest(NamedTuple):
    value: float
    f_test: FTest


class MultivariateTests(NamedTuple):
    """The F of Roy's largest root is an upper bound. With one canonical pair all four are exact."""

    pillai: MultivariateTest
    wilks: MultivariateTest
    hotelling_lawley: MultivariateTest
    roy: MultivariateTest


def squared_correlations(eigenvalues: FloatArray) -> FloatArray:
    """Those of discriminant functions, from their ratios of between to within, which may be inf."""
    is_finite = np.isfinite(eigenvalues)
    return np.divide(eigenvalues, 1 + eigenvalues, out=np.ones(len(eigenvalues)), where=is_finite)


def multivariate_tests(
    squares: FloatArray, count: int, ranks: tuple[int, int]
) -> MultivariateTests:
    """From the squared canonical correlations of `count` rows. The F's are those of statsmodels."""
    p, q = ranks
    s, error_df = min(p, q), count - 1 - q
    m, n = (abs(p - q) - 1) / 2, (error_df - p - 1) / 2
    with np.errstate(all="ignore"):
        roots = squares / (1 - squares)
        pillai, trace, largest = squares.sum(), roots.sum(), roots.max()
        odds = pillai / (s - pillai)
    rao = significance(squares, count, ranks)
    wilks = FTest(float(rao.f[0]), float(rao.df1[0]), float(rao.df2[0]))
    if n > 1:  # McKeon's approximation, which matches two moments and needs them to exist
        b = (p + 2 * n) * (q + 2 * n) / (2 * (2 * n + 1) * (n - 1))
        df2 = 4 + (p * q + 2) / (b - 1)
        hotelling = _f_test(trace * 2 * n / (df2 - 2), p * q, df2)
    else:
        hotelling = _f_test(trace / s, p * q, 2 * (s * n + 1))
    r = max(p, q)
    return MultivariateTests(
        MultivariateTest(float(pillai), _f_test(odds, s * (2 * m + s + 1), s * (2 * n + s + 1))),
        MultivariateTest(float(rao.wilks[0]), wilks),
        MultivariateTest(float(trace), hotelling),
        MultivariateTest(float(largest), _f_test(largest, r, error_df - r + q)),
    )


def _f_test(odds: float, df1: float, df2: float) -> FTest:
    """`odds` is the ratio of the explained to the unexplained."""
    return FTest(float(odds) * df2 / df1, df1, df2) if df2 > 0 else FTest(math.nan, df1, math.nan)
