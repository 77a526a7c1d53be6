"""Canonical correlations: the weighted sums of two sets of columns that correlate most.

The first `ny` columns are the set y and the others the set x. A column that is constant, or depends
on earlier ones of its set, gets weight 0; there are as many pairs as the smaller rank.

Weenink (2003), "Canonical correlation analysis", sections 2.2.1 and 2.2.2.
"""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.distributions import chi_square_q, fisher_q
from praatlike.numerics.errors import DataError
from praatlike.numerics.linear import dominant_signs, solve_lower, solve_upper, unit_rows
from praatlike.numerics.multivariate.factors import cholesky
from praatlike.numerics.multivariate.reduction import reduce_rows
from praatlike.numerics.scatter import ColumnError, nonzero

# From a covariance matrix, a correlation this close to 1 cannot be told from it.
_AS_GOOD_AS_ONE = 1 - 1e-14


class CanonicalPairs(NamedTuple):
    """k pairs, the largest correlation first.

    The weights (k, ny) and (k, nx) give variates with a sum of squares of 1, and are signed so that
    the largest y weight of a pair is positive. `slopes` (k, ny) regress y on those x variates.
    """

    correlations: FloatArray
    y_weights: FloatArray
    x_weights: FloatArray
    slopes: FloatArray
    ranks: tuple[int, int]


class _Set(NamedTuple):
    """`upper` is the Cholesky factor of the correlations among the `kept` columns."""

    kept: list[int]
    upper: FloatArray
    norms: FloatArray

    def weights(self, directions: FloatArray) -> FloatArray:
        weights = np.zeros((directions.shape[1], len(self.norms)))
        weights[:, self.kept] = solve_upper(self.upper, directions).T
        return weights / nonzero(self.norms)


class CanonicalTests(NamedTuple):
    """For each pair, the tests that its correlation and all later ones are zero."""

    wilks: FloatArray
    df1: FloatArray
    df2: FloatArray
    f: FloatArray
    p_f: FloatArray
    chisq: FloatArray
    p_chisq: FloatArray


def pairs_from_data(data: FloatArray, ny: int) -> tuple[CanonicalPairs, FloatArray, FloatArray]:
    """The pairs, with the centroid and the norms of the centred columns."""
    reduced = reduce_rows(data)
    centroid, norms, root, _, correlations = reduced
    if correlations is not None:
        return pairs_from_correlations(correlations, norms, ny), centroid, norms
    y_kept, x_kept = reduced.independent(slice(ny)), reduced.independent(slice(ny, None))
    _check_variation(y_kept, x_kept, ny)
    y_basis, y_upper = np.linalg.qr(root[:, :ny][:, y_kept])
    x_basis, x_upper = np.linalg.qr(root[:, ny:][:, x_kept])
    left, cosines, right = np.linalg.svd(y_basis.T @ x_basis, full_matrices=False)
    # Near 1 the sine is known far better than the cosine, so a perfect correlation is exactly 1.
    y_variates, x_variates = y_basis @ left, x_basis @ right.T
    squared_sines = np.minimum(((x_variates - y_variates * cosines) ** 2).sum(axis=0), 1)
    cosines = np.minimum.accumulate(np.where(cosines > 0.9, np.sqrt(1 - squared_sines), cosines))
    y, x = _Set(y_kept, y_upper, norms[:ny]), _Set(x_kept, x_upper, norms[ny:])
    return _pairs(cosines, y, left, x, right, x_variates.T @ root[:, :ny]), centroid, norms


def pairs_from_correlations(correlations: FloatArray, norms: FloatArray, ny: int) -> CanonicalPairs:
    """By two Cholesky factors, triangular solves and one singular value decomposition."""
    y_kept, y_lower = cholesky(correlations[:ny, :ny])
    x_kept, x_lower = cholesky(correlations[ny:, ny:], ny)
    _check_variation(y_kept, x_kept, ny)
    y, x = _Set(y_kept, y_lower[y_kept].T, norms[:ny]), _Set(x_kept, x_lower[x_kept].T, norms[ny:])
    x_basis_with_y = solve_lower(x.upper.T, correlations[ny:, :ny][x_kept])
    overlap = solve_lower(y.upper.T, x_basis_with_y.T[y_kept])
    left, cosines, right = np.linalg.svd(overlap, full_matrices=False)
    if cosines[0] > 1.001:
        raise DataError("The matrix is not positive definite: a correlation would exceed 1.")
    cosines[cosines > _AS_GOOD_AS_ONE] = 1
    return _pairs(cosines, y, left, x, right, right @ x_basis_with_y)


def _check_variation(y_kept: list[int], x_kept: list[int], ny: int) -> None:
    if not (y_kept and x_kept):
        raise ColumnError(ny if y_kept else 0, "is constant, and no other column of its set varies")


def _pairs(
    cosines: FloatArray, y: _Set, left: FloatArray, x: _Set, right: FloatArray, cross: FloatArray
) -> CanonicalPairs:
    y_weights = y.weights(left)
    signs = dominant_signs(y_weights)  # Both sides flip together, or the correlation would.
    return CanonicalPairs(
        cosines,
        signs * y_weights + 0.0,
        signs * x.weights(right.T) + 0.0,
        signs * cross * y.norms,
        (len(y.kept), len(x.kept)),
    )


def at_unit_length(pairs: CanonicalPairs) -> tuple[FloatArray, FloatArray, FloatArray]:
    """The y weights and x weights as Praat keeps them, with the slopes that go with those."""
    x_weights = unit_rows(pairs.x_weights)
    x_lengths = (x_weights * pairs.x_weights).sum(axis=1, keepdims=True)
    return unit_rows(pairs.y_weights), x_weights, pairs.slopes * x_lengths


def loadings(correlations: FloatArray, standard_weights: FloatArray, own: slice) -> FloatArray:
    """The correlation of each variate of the set `own` with every column."""
    weights = unit_rows(standard_weights)
    covariances = weights @ correlations[own]
    deviations = np.sqrt((covariances[:, own] * weights).sum(axis=1, keepdims=True))
    return np.clip(covariances / deviations, -1, 1)


def significance(squares: FloatArray, n: int, ranks: tuple[int, int]) -> CanonicalTests:
    """Wilks' lambda with Rao's F and with Bartlett's chi-square in Lawley's correction.

    `squares` are the squared correlations. What too few observations leave open is undefined.
    """
    earlier = np.arange(len(squares), dtype=np.float64)
    a, b = ranks[0] - earlier, ranks[1] - earlier
    df1, multiplier = a * b, bartlett_multiplier(n, ranks)
    with np.errstate(all="ignore"):
        log_wilks = np.log1p(-squares)[::-1].cumsum()[::-1]
        s = np.where(df1 > 2, np.sqrt((df1**2 - 4) / (a**2 + b**2 - 5)), 1.0)
        df2 = multiplier * s - df1 / 2 + 1
        df2[df2 <= 0] = math.nan
        f = np.expm1(-log_wilks / s) * df2 / df1
        corrected = multiplier - earlier + np.append(0, (1 / squares[:-1]).cumsum())
        chisq = np.where(log_wilks == 0, 0, -corrected * log_wilks)
        chisq[np.isnan(df2) & (n <= sum(ranks)) | (corrected <= 0)] = math.nan
        p_f, p_chisq = fisher_q(f, df1, df2), chi_square_q(chisq, df1)
    return CanonicalTests(np.exp(log_wilks), df1, df2, f, p_f, chisq, p_chisq)


def bartlett_multiplier(n: float, ranks: tuple[int, int]) -> float:
    return n - (sum(ranks) + 3) / 2


def resampled_correlations(
    data: FloatArray,
    ny: int,
    shape: tuple[int, int],
    random: np.random.Generator,
    poll: Callable[[], None],
) -> FloatArray:
    """The correlations of resamples of the rows, in `shape` (resamples, pairs).

    A pair that a resample lacks, because a column came out constant, counts as 0.
    """
    results = np.zeros(shape)
    for result in results:
        poll()
        resample = data.take(random.integers(len(data), size=len(data)), axis=0)
        try:
            correlations = pairs_from_data(resample, ny)[0].correlations[: len(result)]
        except ColumnError:
            continue
        result[: len(correlations)] = correlations
    return results
