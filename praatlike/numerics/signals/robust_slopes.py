"""Exact medians of the slopes between points, without computing most of the slopes.

Take a line with a trial slope away from the points. A pair then descends just if its own slope is
below the trial, so the pairs that are out of order tell on which side the median lies. They can be
counted by sorting. A few trials enclose the median so closely that only a handful of points still
matter, and only their slopes are computed.

Everywhere `x` (n,) ascends strictly, and `y` (rows, n) is finite and holds one set of points a row.
"""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from praatlike.numerics.arrays import BoolArray, FloatArray, IntArray

_WORD = 64
_FEW_POINTS = 24  # So few that their slopes cost less than a further trial.
_INTERPOLATED_TRIALS = 8
_MAX_TRIALS = 100
_RESOLUTION = 2.0**-40

# From counts (rows, n) of lower slopes: how many values may lie below the trial, and how many do.
_Tally = Callable[[IntArray], tuple[IntArray, IntArray]]
_Undecided = Callable[[IntArray, IntArray], BoolArray]


class _Bracket(NamedTuple):
    """Two slopes (2, rows) around each median, with each point's count (2, rows, n) below them."""

    slopes: FloatArray
    counts: IntArray
    is_open: BoolArray  # False where the two slopes agree but for rounding.


def median_slopes(x: FloatArray, y: FloatArray) -> FloatArray:
    """The median of the slopes of all pairs (Theil 1950, Sen 1968)."""
    n_pairs = len(x) * (len(x) - 1) // 2

    def tally(counts: IntArray) -> tuple[IntArray, IntArray]:
        pairs = counts.sum(axis=1) // 2
        return pairs, pairs

    bracket = _enclose(x, y, n_pairs, tally, np.not_equal, margin=3)
    medians = _settled(bracket)
    for rows, points in _groups(bracket, np.not_equal(*bracket.counts)):
        left, right = np.triu_indices(points.shape[1], 1)
        xs, ys = x[points], y[rows[:, None], points]
        slopes = (ys[:, right] - ys[:, left]) / (xs[:, right] - xs[:, left])
        slopes.sort(axis=1)
        # Every slope within the bracket is here, but of the lower ones only some.
        keys = _residuals(xs, ys, bracket.slopes[0, rows], points, len(x))
        lower_here = np.count_nonzero(keys[:, right] < keys[:, left], axis=1)
        medians[rows] = _middle(slopes, n_pairs, tally(bracket.counts[0, rows])[0] - lower_here)
    return medians


def repeated_median_slopes(x: FloatArray, y: FloatArray, n_voters: int) -> FloatArray:
    """The median, over the first `n_voters` points, of each one's median slope to all the others.

    With all n points this is the estimator of Siegel (1982).
    """
    n = len(x)
    lower_middle, upper_middle = (n - 2) // 2, (n - 1) // 2

    def tally(counts: IntArray) -> tuple[IntArray, IntArray]:
        voters = counts[:, :n_voters]
        return (voters > lower_middle).sum(axis=1), (voters > upper_middle).sum(axis=1)

    def undecided(low: IntArray, high: IntArray) -> BoolArray:
        return (low[:, :n_voters] <= upper_middle) & (high[:, :n_voters] > lower_middle)

    bracket = _enclose(x, y, n_voters, tally, undecided, margin=2)
    medians, is_undecided = _settled(bracket), undecided(*bracket.counts)
    rows, points = np.nonzero(is_undecided & bracket.is_open[:, None])
    own = np.full((len(y), n_voters), np.inf)
    size = max(1, 32_768 // n)
    for start in range(0, len(rows), size):
        row, point = rows[start : start + size], points[start : start + size]
        rises, runs = y[row], x - x[point, None]
        rises -= y[row, point, None]
        itself = np.arange(len(row)), point
        rises[itself], runs[itself] = np.inf, 1
        rises /= runs
        rises.sort(axis=1)
        own[row, point] = (rises[:, lower_middle] + rises[:, upper_middle]) / 2
    own.sort(axis=1)
    found = _middle(own, n_voters, tally(bracket.counts[0])[1])
    return np.where(bracket.is_open, found, medians)


def _enclose(
    x: FloatArray, y: FloatArray, n_values: int, tally: _Tally, undecided: _Undecided, margin: int
) -> _Bracket:
    """Narrow a bracket around the median of `n_values` values, until few points are undecided."""
    n_rows, n = y.shape
    counter, target = _Counter(x), n_values / 2
    trial, stride = _first_trial(x, y)
    resolution = _RESOLUTION * np.abs(y).max(axis=1) / (x[-1] - x[0])
    steepest = (y.max(axis=1) - y.min(axis=1)) / np.diff(x).min()
    limit = steepest + resolution / 2
    slopes = np.stack([-limit, limit])
    counts = np.zeros((2, n_rows, n), np.intp)
    counts[1] = n - 1
    # How far the number of values below each end is from half of them.
    excess = np.repeat([[-target], [target]], n_rows, axis=1)
    is_tried, misses = np.zeros((2, n_rows), np.bool_), np.zeros(n_rows, np.intp)
    rows = np.flatnonzero(steepest > 0) if n > _FEW_POINTS else np.arange(0)
    for step in range(_MAX_TRIALS):
        if not len(rows):
            break
        at, new_counts = trial[rows], counter.lower_slopes(y[rows], trial[rows])
        perhaps, surely = tally(new_counts)
        is_low, is_high = perhaps <= (n_values - 1) // 2, surely > n_values // 2
        error = (perhaps + surely) / 2 - target
        for side, is_end in enumerate([is_low, is_high]):
            moved = rows[is_end]
            slopes[side, moved], excess[side, moved] = at[is_end], error[is_end]
            counts[side, moved], is_tried[side, moved] = new_counts[is_end], True
        low, high = slopes[:, rows]
        below, above = excess[:, rows]
        # Aim a little past the median, so that the end that is farther from it moves up too.
        # A trial that is too near to tell the side makes the aim wider.
        misses[rows] += ~(is_low | is_high)
        past = margin + (perhaps - surely) / 2 + 3 * misses[rows]
        aim = np.where(above > -below, 1, -1) * (past + np.sqrt(np.minimum(above, -below)) / 2)
        part = np.clip((aim - below) / (above - below), 0.001, 0.999)
        if step >= _INTERPOLATED_TRIALS:  # Equal slopes make a jump that misleads interpolation.
            part[:] = (0.5, 0.25, 0.75)[step % 3]
        stride[rows] *= 1 if step == 0 else 2
        leap = at - stride[rows] * (error / target + np.where(is_tried[0, rows], -0.01, 0.01))
        is_enclosed = is_tried[:, rows].all(axis=0) | (leap <= low) | (leap >= high)
        trial[rows] = np.where(is_enclosed, low + part * (high - low), leap)
        n_undecided = undecided(counts[0, rows], counts[1, rows]).sum(axis=1)
        is_busy = n_undecided > _FEW_POINTS + 2 * (perhaps - surely) + 12 * misses[rows]
        rows = rows[is_busy & (high - low > resolution[rows])]
    return _Bracket(slopes, counts, slopes[1] - slopes[0] > resolution)


def _first_trial(x: FloatArray, y: FloatArray) -> tuple[FloatArray, FloatArray]:
    """A rough median slope, and a rough width of the slopes' distribution."""
    half = (len(x) + 1) // 2
    slopes = (y[:, half:] - y[:, :-half]) / (x[half:] - x[:-half])
    slopes.sort(axis=1)
    count = slopes.shape[1]
    return slopes[:, count // 2].copy(), 2 * (slopes[:, 3 * count // 4] - slopes[:, count // 4])


def _settled(bracket: _Bracket) -> FloatArray:
    """The medians where the bracket has closed: there many slopes are equal, as a rule to 0."""
    low, high = bracket.slopes
    return np.where((low <= 0) & (high >= 0), 0.0, (low + high) / 2)


def _groups(bracket: _Bracket, undecided: BoolArray) -> list[tuple[IntArray, IntArray]]:
    """The open rows in groups, with equally many points for each that include the undecided."""
    sizes = undecided.sum(axis=1)
    order = np.argsort(~undecided, axis=1, kind="stable")
    usual = np.flatnonzero(bracket.is_open & (sizes <= _FEW_POINTS))
    others = np.flatnonzero(bracket.is_open & (sizes > _FEW_POINTS))
    return [
        (usual, np.sort(order[usual, :_FEW_POINTS])),
        *((row, order[row, : sizes[row[0]]]) for row in others[:, None]),
    ]


def _middle(ordered: FloatArray, n_values: int, n_skipped: IntArray) -> FloatArray:
    """The median of `n_values` values, from sorted rows that lack so many of the low ones."""
    ranks = np.array([(n_values - 1) // 2, n_values // 2]) - n_skipped[:, None]
    pair = np.take_along_axis(ordered, ranks.clip(0, ordered.shape[1] - 1), axis=1)
    return (pair[:, 0] + pair[:, 1]) / 2


def _residuals(
    x: FloatArray, y: FloatArray, trial: FloatArray, index: IntArray, n: int
) -> FloatArray:
    """What is left after a line, with each point's index among the `n` in the last bits.

    So no two are equal, and a sort tells the order as argsort would, but much sooner.
    """
    residuals = y - trial[:, None] * x
    bits = residuals.view(np.int64)
    bits &= ~_index_bits(n)
    bits |= index
    return residuals


def _index_bits(n: int) -> int:
    return (1 << (max(n, _WORD) - 1).bit_length()) - 1


class _Counter:
    """Counts, for every point, the pairs that it is in whose slope is below a trial slope."""

    def __init__(self, x: FloatArray) -> None:
        self._x, n_groups = x, -(-len(x) // _WORD)
        self._index = np.arange(n_groups * _WORD)
        # Further points fill up the last group. They are late and high, so never out of order.
        self._filling = (np.int64(0x7FE << 52) | self._index[len(x) :]).view(np.float64)
        # One running sum serves several groups of 64 points: each has a field in an integer, which
        # counts the points of the groups before it. A shift beyond 63 reads no field at all.
        width = max(len(self._index) - _WORD, 1).bit_length()
        self._field_bits, n_fields = (1 << width) - 1, 63 // width
        group = self._index // _WORD
        self._fields = []
        for first in range(1, n_groups, n_fields):
            served = np.arange(first, min(first + n_fields, n_groups))
            increments = (group[:, None] < served) @ (1 << width * (served - first))
            is_served = (group >= first) & (group <= served[-1])
            self._fields.append((increments, np.where(is_served, width * (group - first), _WORD)))

    def lower_slopes(self, y: FloatArray, trial: FloatArray) -> IntArray:
        n_rows, n = y.shape
        index = self._index
        residuals = np.empty((n_rows, len(index)))
        residuals[:, :n] = _residuals(self._x, y, trial, index[:n], n)
        residuals[:, n:] = self._filling
        keys = residuals.view(np.int64)
        row_starts = np.arange(n_rows)[:, None] * len(index)
        counts = np.empty(keys.size, np.intp)

        # The earlier points that lie lower: first those in the same group, as a set of bits.
        residuals.reshape(n_rows, -1, _WORD).sort()
        order = keys & _index_bits(n)
        bits = (1 << (order & (_WORD - 1))).view(np.uint64).reshape(n_rows, -1, _WORD)
        seen = bits.cumsum(axis=2)
        bits -= 1
        seen &= bits
        order += row_starts
        counts[order] = np.bitwise_count(seen).reshape(order.shape)

        residuals.sort()
        np.bitwise_and(keys, _index_bits(n), out=order)
        places = order + row_starts
        lower = counts.take(places)
        for increments, shifts in self._fields:
            sums = increments.take(order).cumsum(axis=1)
            sums >>= shifts.take(order)
            sums &= self._field_bits
            lower += sums
        # Out of order are the earlier points that lie higher, and the later ones that lie lower.
        lower *= -2
        lower += order
        lower += index
        counts[places] = lower
        return counts.reshape(n_rows, -1)[:, :n]
