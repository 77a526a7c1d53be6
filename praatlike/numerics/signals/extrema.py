"""Maxima and minima of sampled curves, refined between the samples.

The *depth* of a refinement is that of `interpolation`, except that 1 means a parabola through three
samples. A `sign` of 1 asks for the maximum, and -1 for the minimum.
"""

import functools
import math
from typing import NamedTuple, TypeVar

import numpy as np

from praatlike.numerics.arrays import FloatArray, IntArray
from praatlike.numerics.parallel import for_each_block
from praatlike.numerics.sampling import Axis
from praatlike.numerics.signals.curves import curve_value, within_domain
from praatlike.numerics.signals.interpolation import (
    BLOCK_CELLS,
    TERMS,
    evaluate,
    pieces,
    value_at_time,
)

UNREFINED, PARABOLIC = 0, 1
_BLOCK_SAMPLES = 1 << 16
_FEW_PEAKS = 12  # are quicker one by one than as an array
_NEWTON_STEPS = 5

_Values = TypeVar("_Values", float, FloatArray)


class Extremum(NamedTuple):
    value: float
    time: float


_NONE = Extremum(math.nan, math.nan)


def parabolic_peak(left: _Values, middle: _Values, right: _Values) -> tuple[_Values, _Values]:
    """The offset from the middle, and the value, of the vertex of a parabola through three."""
    slope = 0.5 * (right - left)
    offset = slope / ((middle - left) + (middle - right))
    return offset, middle + 0.5 * slope * offset


def local_peaks(y: FloatArray, start: int = 0, stop: int | None = None) -> IntArray:
    """The samples in start:stop that are above their left neighbour and not below their right."""
    start = max(start, 1)
    part = y[start - 1 : len(y) if stop is None else stop + 1]
    middle = part[1:-1]
    return ((middle > part[:-2]) & (middle >= part[2:])).nonzero()[0] + start


def refine_peaks(
    y: FloatArray, peaks: IntArray, depth: int, sign: int = 1
) -> tuple[FloatArray, FloatArray]:
    """The positions and values of the extrema within a sample of `peaks`, which are inner ones."""
    if depth == UNREFINED:
        return peaks.astype(np.float64), y[peaks]
    if depth == PARABOLIC:
        offsets, values = parabolic_peak(y[peaks - 1], y[peaks], y[peaks + 1])
        return peaks + offsets, values
    positions, values = np.empty(len(peaks)), np.empty(len(peaks))

    def refine(block: slice) -> None:
        count = block.stop - block.start
        lefts = np.concatenate((peaks[block] - 1, peaks[block]))
        places, heights = tops(sign * pieces(y, lefts, depth))
        better = np.arange(count) + count * (heights[count:] > heights[:count])
        positions[block], values[block] = (lefts + 0.5 + places)[better], sign * heights[better]

    for_each_block(len(peaks), BLOCK_CELLS // max(depth, 32), refine)
    return positions, values


@functools.cache
def _grid() -> tuple[FloatArray, FloatArray]:
    """The eighths of a piece, and their powers."""
    eighths = np.arange(-4, 5) / 8
    return eighths, np.vander(eighths, TERMS, True)


def tops(coefficients: FloatArray) -> tuple[FloatArray, FloatArray]:
    """Where each polynomial is highest between -0.5 and 0.5, and how high."""
    (grid, basis), powers = _grid(), np.arange(1, TERMS)
    places = grid[(coefficients @ basis.T).argmax(axis=1)]
    lowest, highest = np.maximum(places - 0.125, -0.5), np.minimum(places + 0.125, 0.5)
    slopes = coefficients[:, 1:] * powers
    bends = slopes[:, 1:] * -powers[:-1]
    for _ in range(_NEWTON_STEPS):
        basis = np.vander(places, TERMS - 1, True)
        # Where the curve is not concave, the step goes uphill as far as it may.
        steps = np.vecdot(slopes, basis) / np.maximum(np.vecdot(bends, basis[:, :-1]), 1e-150)
        places = np.minimum(np.maximum(places + steps, lowest), highest)
    return places, evaluate(coefficients, places)


def extremum(
    y: FloatArray, axis: Axis, low: float, high: float, depth: int, sign: int = 1
) -> Extremum:
    """The extremum in a range of `y` (n,), which has no gaps. The earliest of equals wins.

    The outer samples of the range compete as they are, and its local peaks after refinement. A
    range without samples has the better of its two ends.
    """
    if high <= low:
        low, high = axis.low, axis.high
    window = axis.window(low, high, len(y))
    start, stop = window.start, window.stop
    if stop <= start:
        left, right = (value_at_time(y, axis, time, min(depth, 1)) for time in (low, high))
        if left == right:
            return Extremum(left, (low + high) / 2)
        if math.isnan(left):
            return _NONE
        return Extremum(right, high) if sign * right > sign * left else Extremum(left, low)
    position: float = stop - 1 if sign * y.item(stop - 1) > sign * y.item(start) else start
    best = sign * y.item(int(position))
    highest = best
    if is_long := stop - start > _BLOCK_SAMPLES:
        highest = sign * float((np.fmax if sign > 0 else np.fmin).reduce(y[window]))
    for begin in range(start, stop, _BLOCK_SAMPLES):
        end = min(begin + _BLOCK_SAMPLES, stop)
        offset = max(begin - depth - 1, 0)
        part = y[offset : end + depth + 1]
        if is_long and depth <= PARABOLIC:
            # A parabola rises above its samples by at most an eighth of their range.
            top, bottom = sorted((sign * part.min(), sign * part.max()), reverse=True)
            if top + (top - bottom) / 8 < highest:
                continue
        part = part if sign > 0 else -part
        peaks = local_peaks(part, begin - offset, end - offset)
        if depth > PARABOLIC and len(peaks):
            peaks = _contenders(part, peaks, depth, max(highest, best))
        if depth == PARABOLIC and len(peaks) <= _FEW_PEAKS:
            for peak in peaks.tolist():
                shift, value = parabolic_peak(*part[peak - 1 : peak + 2].tolist())
                if value > best or best != best:
                    best, position = value, offset + peak + shift
        elif len(peaks):
            positions, values = refine_peaks(part, peaks, depth)
            winner = np.fmax(values, -np.inf).argmax()
            if not values.item(winner) <= best:
                best, position = values.item(winner), positions.item(winner) + offset
    if math.isnan(best):
        return _NONE
    return Extremum(sign * best, min(max(axis.first + position * axis.step, low), high))


def _contenders(y: FloatArray, peaks: IntArray, depth: int, highest: float) -> IntArray:
    """The peaks that may be the highest after refinement, and may reach `highest`."""
    # An interpolation departs from the straight line by a weighted sum of second differences,
    # with weights whose sizes add up to less than this. Those of the samples do not add up to
    # exactly 1, which the second term allows for.
    size = np.fmax.reduce(np.abs(y))
    overshoot = (0.2 + 0.16 * math.log(depth)) * np.fmax.reduce(np.abs(np.diff(y, 2))) + 0.01 * size
    heights = y[peaks]
    peaks = peaks.compress(heights >= max(highest, heights.max()) - overshoot)
    if len(peaks) < 8:
        return peaks
    estimates = np.empty(len(peaks))

    def estimate(block: slice) -> None:
        sides = pieces(y, np.concatenate((peaks[block] - 1, peaks[block])), depth)
        estimates[block] = (_grid()[1] @ sides.T).reshape(-1, len(peaks[block])).max(axis=0)

    for_each_block(len(peaks), BLOCK_CELLS // max(depth, 32), estimate)
    # A grid of eighths misses the top of a band-limited curve by at most 2% of its size.
    enough = max(highest, np.fmax.reduce(estimates)) - 0.02 * (size + overshoot)
    return peaks.compress(estimates >= enough)


def curve_extremum(
    y: FloatArray,
    axis: Axis,
    low: float,
    high: float,
    parabolic: bool,
    sign: int = 1,
    known: tuple[FloatArray, FloatArray] | None = None,
) -> Extremum:
    """The extremum in a range of `y` (n,), in which NaN marks gaps. The earliest of equals wins.

    With `parabolic`, peaks are refined, and the linear curve at the ends of the range competes.
    Many queries are quicker if the `contenders` of all frames are `known`.
    """
    low, high = within_domain(axis, low, high)
    if high <= low:
        return _NONE
    window = axis.window(low, high, len(y))
    start, stop = window.start, window.stop
    best, time = -math.inf, math.nan
    if start < stop:
        if known is None:
            values, offsets = contenders(y, start, stop, parabolic, sign)
        else:
            values, offsets = known[0][window], known[1][window]
        winner = int(values.argmax())
        best = values.item(winner)
        time = axis.first + (start + winner + offsets.item(winner)) * axis.step
    if parabolic or stop <= start:
        for end in (low, high):
            if (value := sign * curve_value(y, axis, end, parabolic)) > best:
                best, time = value, end
    return _NONE if best == -math.inf else Extremum(sign * best, min(max(time, low), high))


def contenders(
    y: FloatArray, start: int, stop: int, parabolic: bool, sign: int
) -> tuple[FloatArray, FloatArray]:
    """The values, times `sign`, with which frames compete in `curve_extremum`, and offsets."""
    values, offsets = sign * y[start:stop], np.zeros(stop - start)
    if parabolic:
        before = sign * y.item(start - 1) if start else math.nan
        after = sign * y.item(stop) if stop < len(y) else math.nan
        wide = np.concatenate(([before], values, [after]))
        peaks = local_peaks(wide)
        values[~np.isnan(wide[:-2] + wide[2:])] = np.nan
        offsets[peaks - 1], values[peaks - 1] = parabolic_peak(
            wide[peaks - 1], wide[peaks], wide[peaks + 1]
        )
    return np.fmax(values, -np.inf), offsets
