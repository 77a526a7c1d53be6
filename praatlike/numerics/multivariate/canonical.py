"""Canonical correlations: the weighted sums of two sets of columns that correlate most.

The first `ny` columns are the set y and the others the set x. A column that is constant, or depends
on earlier ones of its set, gets weight 0; there are as many pairs as the smaller rank.

Weenink (2003), "Canonical correlation analysis", sections 2.2.1 and 2.2.2.
"""

import math
from bisect import bisect_left
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.distributions import chi_square_q, fisher_q
from praatlike.numerics.errors import DataError
from praatlike.numerics.linear import dominant_signs, solve_lower, solve_upper, unit_rows
from praatlike.numerics.multivariate.factors import cholesky
from praatlike.numerics.multivariate.reduction import reduce_rows
from praatlike.numerics.scatter import ColumnError

# From a covariance matrix, a correlation this close to 1 cannot be told from it.
_AS_GOOD_AS_ONE = 1 - 1e-14


class Weights(NamedTuple):
    """The weights (k, ny) and (k, nx) of k pairs, and the slopes (k, ny) of y on the x variates.

    `structure` (k, ny + nx) has the correlation of each column with the variates of its own set.
    """

    y: FloatArray
    x: FloatArray
    slopes: FloatArray
    structure: FloatArray


class CanonicalPairs(NamedTuple):
    """The correlations, largest first, with all that it takes to find their weights.

    `upper` holds the Cholesky factors of the two sets as blocks on its diagonal. It covers the
    `kept` columns, which `ranks` counts by set. `overlap` holds the products of their bases, and
    `projections` (kept, ny + nx) those of each basis with the columns of its own set.
    """

    correlations: FloatArray
    ny: int
    norms: FloatArray
    kept: list[int]
    ranks: tuple[int, int]
    upper: FloatArray
    overlap: FloatArray
    x_basis_with_y: FloatArray
    projections: FloatArray

    def weights(self) -> Weights:
        """Each variate gets a sum of squares of 1. The largest y weight of a pair is positive."""
        left, _, right = np.linalg.svd(self.overlap, full_matrices=False)
        weights = np.zeros((len(right), len(self.norms)))
        directions = np.vstack([left, right.T])
        weights[:, self.kept] = solve_upper(self.upper, directions).T / self.norms[self.kept]
        signs = dominant_signs(weights[:, : self.ny])  # Both sides flip, or the correlation would.
        weights = signs * weights + 0.0
        slopes = signs * (right @ self.x_basis_with_y) * self.norms[: self.ny]
        structure = np.clip(signs * (directions.T @ self.projections), -1, 1)
        structure[:, self.norms == 0] = math.nan
        return Weights(weights[:, : self.ny], weights[:, self.ny :], slopes, structure)

    def unit_weights(self) -> Weights:
        """The weights at unit length, which exist even where tiny data make the others overflow."""
        _, exponents = np.frexp(self.norms[self.kept])
        middle = (exponents.min() + exponents.max()) // 2
        y, x, slopes, structure = self._replace(norms=np.ldexp(self.norms, -middle)).weights()
        unit_x = unit_rows(x)
        return Weights(unit_rows(y), unit_x, slopes * np.vecdot(unit_x, x)[:, None], structure)


class CanonicalTests(NamedTuple):
    """For each pair, the tests that its correlation and all later ones are zero."""

    wilks: FloatArray
    df1: FloatArray
    df2: FloatArray
    f: FloatArray
    p_f: FloatArray
    chisq: FloatArray
    p_chisq: FloatArray


def pairs_from_data(data: FloatArray, ny: int) -> tuple[CanonicalPairs, FloatArray]:
    """The pairs and the centroid, from orthonormal bases of the two sets."""
    reduced = reduce_rows(data)
    if reduced.correlations is not None:
        return pairs_from_correlations(reduced.correlations, reduced.norms, ny), reduced.centroid
    kept = reduced.independent(slice(ny)) + [ny + i for i in reduced.independent(slice(ny, None))]
    ranks = rank, _ = _ranks(kept, ny)
    upper = np.zeros((len(kept), len(kept)))
    y_basis, upper[:rank, :rank] = np.linalg.qr(reduced.root[:, kept[:rank]])
    x_basis, upper[rank:, rank:] = np.linalg.qr(reduced.root[:, kept[rank:]])
    overlap = y_basis.T @ x_basis
    left, cosines, right = np.linalg.svd(overlap, full_matrices=False)
    # Near 1 the sine is known far better than the cosine, so a perfect correlation is exactly 1.
    squared_sines = np.minimum(((x_basis @ right.T - y_basis @ left * cosines) ** 2).sum(axis=0), 1)
    cosines = np.minimum.accumulate(np.where(cosines > 0.9, np.sqrt(1 - squared_sines), cosines))
    x_basis_with_y = x_basis.T @ reduced.root[:, :ny]
    projections = np.zeros((len(kept), len(reduced.norms)))
    projections[:rank, :ny] = y_basis.T @ reduced.root[:, :ny]
    projections[rank:, ny:] = x_basis.T @ reduced.root[:, ny:]
    pairs = CanonicalPairs(
        cosines, ny, reduced.norms, kept, ranks, upper, overlap, x_basis_with_y, projections
    )
    return pairs, reduced.centroid


def pairs_from_correlations(correlations: FloatArray, norms: FloatArray, ny: int) -> CanonicalPairs:
    """By the Cholesky factors of both sets, two triangular solves and the singular values."""
    within_sets = correlations.copy()
    within_sets[ny:, :ny] = within_sets[:ny, ny:] = 0
    kept, lower = cholesky(within_sets)
    ranks = rank, _ = _ranks(kept, ny)
    is_complete, projections = len(kept) == len(norms), lower.T
    if not is_complete:
        lower, correlations = lower[kept], correlations[kept]
    x_basis_with_y = solve_lower(lower[rank:, rank:], correlations[rank:, :ny])
    with_kept = x_basis_with_y.T if is_complete else x_basis_with_y.T[kept[:rank]]
    overlap = solve_lower(lower[:rank, :rank], with_kept)
    cosines = np.linalg.svd(overlap, compute_uv=False).astype(np.float64, copy=False)
    if cosines.item(0) > _AS_GOOD_AS_ONE:
        if cosines[0] > 1.001:
            raise DataError("The matrix is not positive definite: a correlation would exceed 1.")
        cosines[cosines > _AS_GOOD_AS_ONE] = 1
    return CanonicalPairs(
        cosines, ny, norms, kept, ranks, lower.T, overlap, x_basis_with_y, projections
    )


def _ranks(kept: list[int], ny: int) -> tuple[int, int]:
    rank = bisect_left(kept, ny)
    if rank in (0, len(kept)):
        raise ColumnError(ny if rank else 0, "is constant, and no other column of its set varies")
    return rank, len(kept) - rank


def loadings(correlations: FloatArray, standard_weights: FloatArray, own: slice) -> FloatArray:
    """The correlation of each variate of the set `own` with every column."""
    weights = unit_rows(standard_weights)
    covariances = weights @ correlations[own]
    deviations = np.sqrt((covariances[:, own] * weights).sum(axis=1, keepdims=True))
    result: FloatArray = np.clip(covariances / deviations, -1, 1)
    return result


def too_few_observations(pairs: CanonicalPairs, n: int, n_variables: int) -> str | None:
    """A warning if the two sets must share a direction, as they do in too few dimensions."""
    if n > sum(pairs.ranks):
        return None
    return (
        f"With {n} observations of {n_variables} variables, the first canonical correlation "
        "is 1 whatever the data."
    )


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
