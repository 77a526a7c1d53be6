"""Summaries of groups of rows. `codes` gives the group of each row, from 0."""

from typing import NamedTuple

import numpy as np

from praatlike.numerics.arrays import FloatArray, IntArray
from praatlike.numerics.grouping import stable_order
from praatlike.numerics.sums import LARGEST_EXACT_SUM, exact_quotients

_BLOCK_CELLS = 1 << 15  # so that the targets of a block stay in the cache


class Moments(NamedTuple):
    sizes: IntArray
    means: FloatArray
    deviations: FloatArray  # of each value from its group's mean


def sums(values: FloatArray, codes: IntArray) -> FloatArray:
    """The sum of each group, or for a matrix a row of column sums."""
    return _quotients(values, codes, np.ones(codes.max(initial=-1) + 1))


def means(values: FloatArray, codes: IntArray) -> FloatArray:
    """The mean of each group, or for a matrix a row of column means."""
    return _quotients(values, codes, np.bincount(codes))


def _quotients(values: FloatArray, codes: IntArray, divisors: FloatArray | IntArray) -> FloatArray:
    def add(terms: FloatArray) -> FloatArray:
        if terms.ndim == 1:
            return np.bincount(codes, terms).astype(np.float64, copy=False)
        n_columns = terms.shape[1]
        result = np.zeros(len(divisors) * n_columns)
        offsets, step = np.arange(n_columns), _BLOCK_CELLS // n_columns + 1
        for start in range(0, len(terms), step):
            targets = codes[start : start + step, None] * n_columns + offsets
            np.add.at(result, targets.ravel(), terms[start : start + step].ravel())
        return result.reshape(-1, n_columns)

    if values.ndim == 2:
        divisors = divisors[:, None]
        if values.size > LARGEST_EXACT_SUM:
            return add(values) / divisors
    result: FloatArray = exact_quotients(values, add, divisors, lambda x: x.take(codes, 0))
    return result


def moments(values: FloatArray, codes: IntArray) -> Moments:
    """Accurate far from the origin, and exact for a constant group."""
    sizes, centres = np.bincount(codes), means(values, codes)
    deviations = values - centres[codes]
    deviations -= (np.bincount(codes, deviations) / sizes)[codes]  # the rounding of the means
    return Moments(sizes, centres, deviations)


def z_scores(values: FloatArray, codes: IntArray) -> FloatArray:
    """The z-scores within groups: 0 in a group of one, and undefined in a constant group."""
    with np.errstate(invalid="ignore", divide="ignore"):
        sizes, _, deviations = moments(values, codes)
        deviations /= np.bincount(codes, np.abs(deviations))[codes]  # Safe to square.
        variances = np.bincount(codes, deviations * deviations) / (sizes - 1)
        return np.where((sizes == 1)[codes], 0.0, deviations / np.sqrt(variances)[codes])


def medians(values: FloatArray, codes: IntArray) -> FloatArray:
    """A row of column medians for each group, of which none is empty. NaN stays NaN."""
    counts = np.bincount(codes)
    starts = counts.cumsum() - counts
    order = stable_order((int(codes.max()) + 1, codes))
    result = np.empty((len(counts), values.shape[1]))
    # Groups of one size stack into one array, and there are few distinct sizes.
    for size in set(counts.tolist()):
        groups = np.flatnonzero(counts == size)
        stack = values.take(order[starts[groups, None] + np.arange(size)], 0)
        stack.sort(axis=1)
        low, high = stack[:, (size - 1) // 2], stack[:, size // 2]
        result[groups] = np.where(np.isnan(stack[:, -1]), np.nan, low + (high - low) / 2)
    return result
