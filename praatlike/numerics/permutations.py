"""Orders and inversions. A permutation here holds the positions 0 to n - 1."""

import math
from collections.abc import Callable

import numpy as np

from praatlike.numerics.arrays import IntArray


def inverse(permutation: IntArray) -> IntArray:
    result = np.empty_like(permutation)
    result[permutation] = np.arange(len(permutation))
    return result


def jump_order(count: int, jump: int, first: int) -> IntArray:
    """The positions 0, jump, 2 jump ..., then 1, 1 + jump ..., turned round to start at `first`."""
    grid = np.arange(-(-count // jump) * jump).reshape(-1, jump).T.ravel()
    order = grid[grid < count]
    return np.roll(order, -int((order == first).argmax()))


def interleaved_order(n_blocks: int, block_size: int, offset: int) -> IntArray:
    """One position from each block in turn, each `offset` further into its block than the last.

    A round that would start where an earlier one did starts one further.
    """
    if n_blocks == 1:
        return np.arange(block_size)
    advance = n_blocks * offset % block_size
    period = block_size // math.gcd(advance, block_size)
    cycles, steps = np.divmod(np.arange(block_size), period)
    blocks = np.arange(n_blocks)
    within = ((cycles + steps * advance)[:, None] + blocks * offset) % block_size
    order: IntArray = (within + blocks * block_size).ravel()
    return order


def smaller_followers(permutation: IntArray) -> IntArray:
    """For each value, how many smaller ones come after it. Their sum counts the inversions."""
    count = len(permutation)
    size = 1 << (count - 1).bit_length()
    values = np.concatenate((permutation, np.arange(count, size))).astype(np.int32)
    followers = np.zeros(size, np.int32)
    places = np.arange(size, dtype=np.int32)
    # Split by one bit at a time, from the highest. Values that agree in all higher bits stay
    # together and in order, in runs that have as many 0s as 1s in this bit.
    half = size // 2
    while half:
        is_high = (values & half) != 0
        high, low = np.flatnonzero(is_high), np.flatnonzero(~is_high)
        lows_before = (high - places[: size // 2]) - (places[: size // 2] & -half)
        order = np.concatenate((low, high))
        values, followers = values.take(order), followers.take(order)
        followers[size // 2 :] += half - lows_before
        half //= 2
    result = np.empty(size, np.intp)
    result[values] = followers
    return result[:count]


def inversions(
    permutation: IntArray, followers: IntArray, chosen: IntArray, poll: Callable[[], None]
) -> IntArray:
    """Rows (larger, smaller): those at the ascending positions `chosen` in the sorted list of all.

    `followers` comes from `smaller_followers`.
    """
    places = inverse(permutation)
    lowest_after = np.minimum.accumulate(permutation[::-1])[::-1][places]
    ends = followers.cumsum()
    bounds = np.concatenate(([0], chosen.searchsorted(ends)))
    pairs = np.empty((len(chosen), 2), np.intp)
    for value in np.flatnonzero(np.diff(bounds)).tolist():
        poll()
        lowest, rows = lowest_after[value], slice(bounds[value], bounds[value + 1])
        smaller = lowest + (places[lowest:value] > places[value]).nonzero()[0]
        pairs[rows, 0] = value
        pairs[rows, 1] = smaller[chosen[rows] - ends[value]]
    return pairs


def first_missing(values: IntArray) -> int:
    """The lowest of the numbers 1 to n that n values lack; 0 if they are a permutation."""
    occurrences = np.bincount(values.clip(0, len(values) + 1), minlength=len(values) + 2)[1:-1]
    return 0 if occurrences.all() else int(occurrences.argmin()) + 1
