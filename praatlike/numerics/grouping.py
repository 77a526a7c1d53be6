"""Sorting and grouping rows. A `Key` is a pair (n, ranks), with a rank from 0 to n - 1 per row."""

from collections.abc import Sequence
from typing import TypeAlias

import numpy as np

from praatlike.numerics.arrays import IntArray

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


class RowGroups:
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
