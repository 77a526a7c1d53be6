"""Ordering and grouping rows by keys. A key is a count, with a rank below it for each row."""

import math
from collections.abc import Sequence
from typing import NamedTuple, TypeAlias

import numpy as np

from praatlike.numerics.arrays import FloatArray, IntArray

Key: TypeAlias = tuple[int, IntArray]

_LARGEST_KEY = 2**62


def combined(keys: Sequence[Key]) -> Key:
    """One key that orders by the first, then by the second, and so on. Its ranks may have gaps."""
    count, ranks = keys[0]
    for next_count, next_ranks in keys[1:]:
        if count * next_count > _LARGEST_KEY:
            distinct, ranks = np.unique(ranks, return_inverse=True)
            count = len(distinct)
        count, ranks = count * next_count, ranks * next_count + next_ranks
    return count, ranks


def stable_order(key: Key) -> IntArray:
    """The rows by rank; those of equal rank keep their order."""
    count, ranks = key
    if count <= 2**16:  # numpy has a radix sort for these.
        return ranks.astype(np.min_scalar_type(count - 1)).argsort(kind="stable")
    bits = len(ranks).bit_length()
    if count << bits > _LARGEST_KEY:
        return ranks.argsort(kind="stable")
    # With the row in its low bits each value is unique, so the quick unstable sort will do.
    tagged = (ranks << bits) | np.arange(len(ranks))
    tagged.sort()
    return tagged & ((1 << bits) - 1)


class Groups:
    """The runs of rows with equal rank, in the order of their ranks."""

    def __init__(self, key: Key) -> None:
        self.order = stable_order(key)
        ordered = key[1][self.order]
        self._is_first = np.ones(len(ordered), dtype=bool)
        self._is_first[1:] = ordered[1:] != ordered[:-1]
        self.starts = np.flatnonzero(self._is_first)

    def __len__(self) -> int:
        return len(self.starts)

    def first_rows(self) -> IntArray:
        return self.order[self.starts]

    def codes(self) -> IntArray:
        """For each row, the position of its group."""
        codes = np.empty_like(self.order)
        codes[self.order] = self._is_first.cumsum() - 1
        return codes

    def rows(self) -> list[IntArray]:
        """The rows of each group."""
        return np.split(self.order, self.starts[1:]) if len(self) else []

    def sums(self, values: FloatArray) -> FloatArray:
        return self._extended_sums(values).astype(np.float64)

    def means(self, values: FloatArray) -> FloatArray:
        sizes = np.diff(self.starts, append=len(self.order))
        return (self._extended_sums(values) / sizes).astype(np.float64)

    def _extended_sums(self, values: FloatArray) -> FloatArray:
        """Extended precision makes even the last digit Praat's."""
        return np.add.reduceat(values[self.order], self.starts, dtype=np.longdouble)


class Moments(NamedTuple):
    sizes: IntArray
    means: FloatArray
    deviations: FloatArray  # of each value from its group's mean


def group_moments(values: FloatArray, codes: IntArray, n_groups: int) -> Moments:
    """Accurate far from the origin, and exact for a constant group. An empty one has no mean."""
    sizes = np.bincount(codes, minlength=n_groups)
    members = np.full(n_groups, math.nan)
    members[codes] = values
    shifted = values - members[codes]
    offsets = np.bincount(codes, shifted, n_groups) / np.maximum(sizes, 1)
    return Moments(sizes, members + offsets, shifted - offsets[codes])


def group_scores(values: FloatArray, codes: IntArray, n_groups: int) -> FloatArray:
    """The z-scores within groups: 0 in a group of one, and undefined in a constant group."""
    sizes, _, deviations = group_moments(values, codes, n_groups)
    with np.errstate(invalid="ignore", divide="ignore"):
        deviations /= np.bincount(codes, np.abs(deviations), n_groups)[codes]  # Safe to square.
        variances = np.bincount(codes, deviations * deviations, n_groups) / (sizes - 1)
        return np.where((sizes == 1)[codes], 0.0, deviations / np.sqrt(variances)[codes])
