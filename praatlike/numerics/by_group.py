"""Summaries of the rows that share a code. Every code from 0 to the highest occurs."""

import numpy as np

from praatlike.numerics.arrays import FloatArray, IntArray
from praatlike.numerics.grouping import stable_order

_BLOCK_CELLS = 1 << 15  # so that the targets of a block stay in the cache


def sums(values: FloatArray, codes: IntArray) -> FloatArray:
    """A row of column sums for each group."""
    n_groups, n_columns = int(codes.max()) + 1, values.shape[1]
    result = np.zeros(n_groups * n_columns)
    offsets, step = np.arange(n_columns), _BLOCK_CELLS // n_columns + 1
    for start in range(0, len(values), step):
        targets = codes[start : start + step, None] * n_columns + offsets
        np.add.at(result, targets.ravel(), values[start : start + step].ravel())
    return result.reshape(n_groups, n_columns)


def means(values: FloatArray, codes: IntArray) -> FloatArray:
    """A row of column means for each group."""
    return sums(values, codes) / np.bincount(codes)[:, None]


def medians(values: FloatArray, codes: IntArray) -> FloatArray:
    """A row of column medians for each group; undefined where a value is."""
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
