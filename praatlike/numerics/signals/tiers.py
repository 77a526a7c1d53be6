"""Curves of points that are joined by straight lines, and stay level beyond the outer points.

`times` are ascending and distinct, and `values` has one number for each.
"""

import heapq
import math
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from itertools import accumulate

import numpy as np

from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.errors import DataError
from praatlike.numerics.sampling import Axis
from praatlike.numerics.signals.extrema import PARABOLIC, extremum, local_peaks, refine_peaks
from praatlike.numerics.signals.point_process import check_count


def value_at(times: Sequence[float], values: Sequence[float], time: float) -> float:
    """The curve at one time; undefined without points."""
    if not times or time != time:
        return math.nan
    right = bisect_right(times, time)
    if right == 0:
        return values[0]
    if right == len(times):
        return values[-1]
    start, low = times[right - 1], values[right - 1]
    return low + (time - start) * (values[right] - low) / (times[right] - start)


def corners(
    times: FloatArray, values: FloatArray, start: float, end: float
) -> tuple[FloatArray, FloatArray]:
    """The points inside a range, with the curve at its two ends. There must be a point."""
    inside = slice(times.searchsorted(start, "right"), times.searchsorted(end))
    cut = np.concatenate(([start], times[inside], [end]))
    return cut, np.interp(cut, times, values)


def area(times: FloatArray, values: FloatArray, start: float, end: float) -> float:
    """The integral of the curve; undefined without points."""
    if not len(times):
        return math.nan
    times, values = corners(times, values, start, end)
    return float((0.5 * (values[:-1] + values[1:])) @ (times[1:] - times[:-1]))


def curve_mean(times: FloatArray, values: FloatArray, start: float, end: float) -> float:
    return area(times, values, start, end) / (end - start) if end > start else math.nan


def curve_deviation(times: FloatArray, values: FloatArray, start: float, end: float) -> float:
    """The root of the time average of the squared distance from the curve to its mean."""
    mean = curve_mean(times, values, start, end)
    if math.isnan(mean):
        return mean
    times, values = corners(times, values - mean, start, end)
    left, right = values[:-1], values[1:]
    squares = (left * left + left * right + right * right) @ (times[1:] - times[:-1]) / 3
    return math.sqrt(squares / (end - start))


def pulse_times(times: FloatArray, frequencies: FloatArray, start: float, end: float) -> FloatArray:
    """Where the integral of a pitch curve, from `start`, reaches 0.5, 1.5, 2.5 and so on."""
    if not len(times):
        return np.zeros(0)
    if not np.isfinite(frequencies).all():
        raise DataError("The pitch tier has an undefined frequency. Remove that point.")
    # As in Praat, points outside the domain count: a first piece that runs backward is subtracted.
    times = np.concatenate(([start], times, [end]))
    frequencies = np.concatenate((frequencies[:1], frequencies, frequencies[-1:]))
    lengths = times[1:] - times[:-1]
    cycles = lengths * 0.5 * (frequencies[:-1] + frequencies[1:])
    check_count(float(np.abs(cycles).sum()), "Lower the frequencies, or shorten the time domain.")
    # Only the fraction of a cycle is carried along, so that no precision is lost in long tiers.
    steps: list[float] = cycles.tolist()
    carried = accumulate(steps, lambda phase, more: min(phase % 1, phase) + more, initial=0.5)
    phases = np.fromiter(carried, float)[1:]
    counts = np.maximum(phases, 0).astype(np.intp)
    piece = np.repeat(np.arange(len(counts)), counts)
    number = np.arange(1, len(piece) + 1) - (counts.cumsum() - counts)[piece]
    remaining, last = phases[piece] - number, frequencies[piece + 1]
    slopes = (last - frequencies[piece]) / lengths[piece]
    speeds = last + np.sqrt(np.maximum(last * last - 2 * remaining * slopes, 0))
    pulses: FloatArray = times[piece + 1] - 2 * remaining / np.maximum(speeds, math.ulp(0))
    return pulses


class TimeMap:
    """Source time to target time and back, for a curve of relative durations with a point."""

    def __init__(self, times: FloatArray, factors: FloatArray, start: float) -> None:
        if not factors.min() >= 0:
            raise DataError("The duration tier has a negative or undefined point. Remove it.")
        lengths = times[1:] - times[:-1]
        areas = np.concatenate(([0], (0.5 * (factors[:-1] + factors[1:]) * lengths).cumsum()))
        self._times: list[float] = times.tolist()
        self._factors: list[float] = factors.tolist()
        self._slopes: list[float] = [*((factors[1:] - factors[:-1]) / lengths).tolist(), 0.0]
        self._targets: list[float] = areas.tolist()
        self._targets = (areas - self.target(start) + start).tolist()

    def target(self, source: float) -> float:
        point = bisect_right(self._times, source) - 1
        point, slope = (0, 0.0) if point < 0 else (point, self._slopes[point])
        span = source - self._times[point]
        return self._targets[point] + span * (self._factors[point] + 0.5 * slope * span)

    def source(self, target: float) -> float:
        """The first source time that maps to a target time."""
        point = bisect_left(self._targets, target) - 1
        point, slope = (0, 0.0) if point < 0 else (point, self._slopes[point])
        span, factor = target - self._targets[point], self._factors[point]
        speed = factor + math.sqrt(max(factor * factor + 2 * slope * span, 0))
        return self._times[point] + (2 * span / speed if speed else 0)


def turning_points(y: FloatArray, axis: Axis, sign: int) -> tuple[FloatArray, FloatArray]:
    """The times and values of the peaks (sign 1) or valleys (-1) of frames, by a parabola."""
    frames = len(y) - 1 - local_peaks(sign * y[::-1])[::-1]
    positions, values = refine_peaks(y, frames, PARABOLIC, sign)
    times = axis.first + positions * axis.step
    for point in (y[frames - 1] == y[frames]).nonzero()[0]:  # at the end of a plateau
        time, reach = axis.first + frames[point] * axis.step, 1.5 * axis.step
        values[point], times[point] = extremum(y, axis, time - reach, time + reach, PARABOLIC, sign)
    return times, values


def stylize(
    times: Sequence[float], values: Sequence[float], resolution: float, in_semitones: bool
) -> list[int]:
    """The indices that are left when points close to the line between their neighbours go.

    The closest point goes first, until none is within the resolution.
    """
    count = len(times)
    before, after = list(range(-1, count - 1)), list(range(1, count + 1))
    distances = [math.inf] * count
    waiting: list[tuple[float, int]] = []

    def measure(point: int) -> None:
        left, right = before[point], after[point]
        if left < 0 or right == count:
            return
        slope = (values[right] - values[left]) / (times[right] - times[left])
        value, expected = values[point], values[left] + slope * (times[point] - times[left])
        if not in_semitones:
            distance = abs(value - expected)
        elif value > 0 and expected > 0:
            distance = 12 * abs(math.log(value / expected)) / math.log(2)
        else:
            distance = math.inf
        distances[point] = distance
        if distance <= resolution:
            heapq.heappush(waiting, (distance, point))

    for point in range(count):
        measure(point)
    while waiting:
        distance, point = heapq.heappop(waiting)
        if distance == distances[point]:  # Otherwise a neighbour went after it was queued.
            left, right = before[point], after[point]
            after[left], before[right], distances[point] = right, left, -1
            measure(left)
            measure(right)
    return [point for point in range(count) if distances[point] >= 0]


def interpolate_quadratically(
    times: FloatArray, values: FloatArray, per_parabola: int, logarithmically: bool
) -> tuple[FloatArray, FloatArray]:
    """Fill each gap with two parabolas that are level at the old points and meet halfway."""
    if len(times) < 2:
        return times, values
    if logarithmically and values.min() <= 0:
        raise DataError("Semitones need positive frequencies. Interpolate in Hz instead.")
    steps = 2 * per_parabola + 2
    check_count(len(times) * steps, "Use fewer points per parabola.")
    share = np.arange(steps) / steps
    rise = np.where(share < 0.5, 2 * share**2, 1 - 2 * (1 - share) ** 2)
    left, right = values[:-1, None], values[1:, None]
    filled = left * (right / left) ** rise if logarithmically else left + (right - left) * rise
    new_times = np.append(times[:-1, None] + np.diff(times)[:, None] * share, times[-1])
    distinct = np.append(True, new_times[1:] > new_times[:-1])
    return new_times[distinct], np.append(filled, values[-1])[distinct]
