"""Where a signal crosses a level: between two samples of which just one is at or above it."""

import math

from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.sampling import Axis

_FIRST_SEARCH = 256


def nearest_crossing(y: FloatArray, axis: Axis, time: float, level: float = 0.0) -> float:
    """The crossing between the two samples around `time`, or else the nearest; NaN if none."""
    position = (time - axis.first) / axis.step + 1
    if not 0 <= position < len(y) + 1:
        return math.nan
    left = math.floor(position) - 1
    if 0 <= left < len(y) - 1 and (y.item(left) >= level) != (y.item(left + 1) >= level):
        return _time(y, axis, left, level)
    before, after = _before(y, axis, left, level), _after(y, axis, left + 1, level)
    return before if time - before < after - time or math.isnan(after) else after


def next_crossing(y: FloatArray, axis: Axis, time: float, level: float, forward: bool) -> float:
    """The first crossing after `time`, or the last one before it; NaN if none."""
    left = min(max(math.floor((time - axis.first) / axis.step + 1) - 1, -1), len(y) - 1)
    if forward:
        found = _after(y, axis, max(left, 0), level)
        return _after(y, axis, left + 1, level) if found < time else found
    found = _before(y, axis, min(left + 1, len(y) - 1), level)
    return _before(y, axis, left, level) if found > time else found


def set_to_zero(y: FloatArray, axis: Axis, start: float, end: float, at_crossings: bool) -> None:
    """Silence a range of `y` in place. An end inside the domain may first move to a crossing."""
    ends = [max(start, axis.low), min(end, axis.high)]
    for side, time in enumerate(ends):
        if at_crossings and axis.low < time < axis.high:
            crossing = nearest_crossing(y, axis, time)
            ends[side] = time if math.isnan(crossing) else crossing
    if ends[0] < ends[1]:
        y[axis.window(ends[0], ends[1], len(y))] = 0


def _after(y: FloatArray, axis: Axis, sample: int, level: float) -> float:
    gap = _first_change(y[sample:], level)
    return math.nan if gap < 0 else _time(y, axis, sample + gap, level)


def _before(y: FloatArray, axis: Axis, sample: int, level: float) -> float:
    gap = _first_change(y[sample::-1], level) if sample > 0 else -1
    return math.nan if gap < 0 else _time(y, axis, sample - gap - 1, level)


def _first_change(y: FloatArray, level: float) -> int:
    """The last sample on the same side of the level as the first, or -1 if that is all of them."""
    start, size = 0, _FIRST_SEARCH
    while start < len(y) - 1:
        sides = (y[start : start + size + 1] >= level).tobytes()
        if (found := sides.find(1 - sides[0])) > 0:
            return start + found - 1
        start, size = start + size, 4 * size
    return -1


def _time(y: FloatArray, axis: Axis, left: int, level: float) -> float:
    a, b = y.item(left), y.item(left + 1)
    start, end = axis.first + left * axis.step, axis.first + (left + 1) * axis.step
    return start + (end - start) * (a - level) / (a - b)
