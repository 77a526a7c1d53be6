"""Discriminant functions, and classification by normal densities."""

import math
from collections.abc import Callable

import numpy as np

from praatlike.numerics.arrays import FloatArray, IntArray
from praatlike.numerics.errors import DataError
from praatlike.numerics.linear import signed, solve_lower, solve_upper, unit_rows
from praatlike.numerics.multivariate.factors import NEGLIGIBLE_VARIANCE, cholesky, squared_distances
from praatlike.numerics.multivariate.groups import Groups
from praatlike.numerics.scatter import ColumnError, row_blocks, split_scales


def discriminant_functions(groups: Groups) -> tuple[FloatArray, FloatArray]:
    """Solve between v = value within v. Returns the values and a unit vector in each row.

    A column that adds nothing gets weight 0. A function that varies between the groups but not
    within them has an infinite value.
    """
    norms, correlations = split_scales(groups.within)
    kept, lower = cholesky(correlations)
    uses_total = False
    if len(kept) < len(norms):
        total_norms, correlations = split_scales(groups.within + groups.between)
        total = cholesky(correlations)
        if uses_total := len(total.kept) > len(kept):
            norms, (kept, lower) = total_norms, total
    count = min(len(groups.counts) - 1, len(kept))
    between = solve_lower(lower[kept], (groups.between_root[:, kept] / norms[kept]).T)
    directions, sizes, _ = np.linalg.svd(between, full_matrices=False)
    vectors = np.zeros((count, len(norms)))
    vectors[:, kept] = solve_upper(lower[kept].T, directions[:, :count]).T / norms[kept]
    values = sizes[:count] ** 2
    if uses_total:  # These are shares of the total, between / (between + within).
        rest = 1 - values
        values = np.divide(values, rest, out=np.full(count, math.inf), where=rest > 1e-10)
    return values, signed(unit_rows(vectors))


def posteriors(
    groups: Groups,
    data: FloatArray,
    priors: FloatArray | None,
    is_pooled: bool,
    on_singular: Callable[[int], object],
) -> FloatArray:
    """The probability of each group (column) for each row.

    A group whose own covariance is singular gets the pooled one, and is passed to `on_singular`.
    """
    if is_pooled:
        scores = _pooled_scores(groups, data)
    else:
        scores = _separate_scores(groups, data, on_singular)
    if priors is not None:
        scores += np.log(priors)[:, None]
    return _probabilities(scores)


def leave_one_out_posteriors(
    groups: Groups, data: FloatArray, codes: IntArray, uses_priors: bool, is_pooled: bool
) -> FloatArray:
    """As `posteriors`, but each row is judged by a fit of all the other rows.

    Leaving a row out takes a matrix of rank one from an SSCP, so the distances and determinants of
    that fit follow from those of the whole (Sherman and Morrison). Code -1 marks unfitted rows.
    """
    members = np.flatnonzero(codes >= 0)
    own = codes[members]
    counts = groups.counts[own]
    stretch = counts / (counts - 1)  # of a row's deviation, once the centroid has moved away
    scores = _pooled_scores(groups, data) if is_pooled else _separate_scores(groups, data)
    residuals = data[members] - groups.centroids[own]
    if is_pooled:
        scores[:, members] = _pooled_downdates(groups, residuals, own, stretch, members)
    else:
        for group, count in enumerate(groups.counts.tolist()):
            white, is_in = groups.own_whitening(group), own == group
            factor = count / (count - 1)
            leverage = factor * ((residuals[is_in] @ white.matrix()) ** 2).sum(axis=1) / (count - 1)
            rest = _checked_rest(leverage, members[is_in])
            rescaling = data.shape[1] * math.log((count - 1) / (count - 2))
            scores[group, members[is_in]] = -0.5 * (
                (count - 2) * factor * leverage / rest
                + (white.log_determinant + rescaling + np.log(rest))
            )
    if uses_priors:
        scores += np.log(groups.counts)[:, None]
        scores[own, members] -= np.log(stretch)
    # A fit ignores a group with only one row left.
    scores[own[counts == 2], members[counts == 2]] = -math.inf
    return _probabilities(scores)


def _pooled_downdates(
    groups: Groups, residuals: FloatArray, own: IntArray, stretch: FloatArray, rows: IntArray
) -> FloatArray:
    to_white = groups.pooled_whitening.matrix() / math.sqrt(groups.degrees_of_freedom)
    residuals = residuals @ to_white
    centroids = (groups.centroids - groups.centroids[0]) @ to_white
    squares = np.einsum("ij,ij->i", residuals, residuals)
    rest = _checked_rest(stretch * squares, rows)
    points = residuals + centroids[own]
    distances = np.empty((len(centroids), len(own)))
    for centroid, result in zip(centroids, distances, strict=True):
        gaps = points - centroid
        along = np.einsum("ij,ij->i", gaps, residuals)
        result[:] = np.einsum("ij,ij->i", gaps, gaps) + stretch * along**2 / rest
    distances[own, np.arange(len(own))] = stretch**2 * squares / rest
    return -0.5 * (groups.degrees_of_freedom - 1) * distances


def _checked_rest(leverage: FloatArray, rows: IntArray) -> FloatArray:
    """The part of the determinant that remains without each row."""
    rest = 1 - leverage
    if rest.min() < 100 * NEGLIGIBLE_VARIANCE:
        raise DataError(
            f"Without row {rows[rest.argmin()] + 1} the covariance is singular: "
            "its group is too small, or a column varies in that row alone."
        )
    return rest


def _pooled_scores(groups: Groups, data: FloatArray) -> FloatArray:
    """The log densities (g, n), apart from a term that all groups share."""
    to_white, origin = groups.pooled_whitening.matrix(), groups.centroids[0]
    centroids = (groups.centroids - origin) @ to_white
    weights = centroids @ to_white.T
    scores = np.empty((len(centroids), len(data)))
    for rows in row_blocks(data):
        scores[:, rows] = weights @ (data[rows] - origin).T
    scores -= 0.5 * np.vecdot(centroids, centroids)[:, None]
    return scores


def _separate_scores(
    groups: Groups, data: FloatArray, on_singular: Callable[[int], object] | None = None
) -> FloatArray:
    scores = np.empty((len(groups.counts), len(data)))
    for group, centroid in enumerate(groups.centroids):
        try:
            white = groups.own_whitening(group)
        except ColumnError:
            if on_singular is None:
                raise
            white = groups.pooled_whitening
            on_singular(group)
        scores[group] = -0.5 * (squared_distances(data, centroid, white) + white.log_determinant)
    return scores


def _probabilities(scores: FloatArray) -> FloatArray:
    """Turn log densities (g, n), which are overwritten, into probabilities (n, g)."""
    scores -= np.maximum.reduce(scores)
    np.exp(scores, out=scores)
    scores /= np.add.reduce(scores)
    return np.ascontiguousarray(scores.T)
