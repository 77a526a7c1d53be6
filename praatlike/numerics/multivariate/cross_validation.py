"""Linear classification of each fold of rows by a fit of all the other folds."""

from collections.abc import Iterator

import numpy as np

from praatlike.numerics.arrays import FloatArray, IntArray
from praatlike.numerics.errors import DataError
from praatlike.numerics.multivariate.discriminant import posteriors
from praatlike.numerics.multivariate.groups import Groups

# Subtracting a fold that holds all but this part of a column's variance would lose too many digits.
_LEAST_REMAINDER = 1e-3


def held_out_posteriors(
    data: FloatArray, codes: IntArray, folds: list[IntArray]
) -> Iterator[FloatArray]:
    """For each fold, the probability of each group (column) for its rows.

    `codes` gives the group of each row, and skips no number. As in any fit, a group with fewer than
    two rows is left out, and so gets probability 0. A fold's scatter is subtracted from that of
    the whole, so that all the folds together cost little more than one fit.
    """
    whole = Groups.of_data(data, codes, np.bincount(codes))
    for rows in folds:
        counts, centroids, within = _without(whole, data[rows], codes[rows])
        if (within.diagonal() < _LEAST_REMAINDER * whole.within.diagonal()).any() and counts.any():
            _, rest = np.unique(np.delete(codes, rows), return_inverse=True)
            refit = Groups.of_data(np.delete(data, rows, axis=0), rest, np.bincount(rest))
            centroids[counts > 0], within = refit.centroids, refit.within
        is_kept = counts > 1
        if is_kept.sum() < 2:
            raise DataError("Fewer than two groups of two or more rows are left.")
        groups = Groups(counts[is_kept], centroids[is_kept], within)
        chances = np.zeros((len(rows), len(counts)))
        chances[:, is_kept] = posteriors(groups, data[rows], groups.counts, True, lambda _: None)
        yield chances


def _without(
    whole: Groups, data: FloatArray, codes: IntArray
) -> tuple[FloatArray, FloatArray, FloatArray]:
    """The counts, the centroids and the SSCP within the groups, once these rows are gone."""
    deviations = data - whole.centroids[codes]
    sums = np.zeros_like(whole.centroids)
    np.add.at(sums, codes, deviations)
    counts = whole.counts - np.bincount(codes, minlength=len(sums))
    shifts = sums / np.maximum(counts, 1)[:, None] * (counts > 0)[:, None]
    within = whole.within - deviations.T @ deviations - shifts.T @ sums
    return counts, whole.centroids - shifts, within
