"""Ascending times, such as those of glottal pulses, and their runs.

A run is a longest possible sequence of points whose gaps are at most a maximum period.
"""

import math

import numpy as np

from praatlike.numerics.arrays import FloatArray, IntArray
from praatlike.numerics.errors import DataError

MAX_POINTS = 50_000_000  # A day of speech at 500 Hz has 43 million pulses.
_PAUSE_AFTER_RUN = 0.005


def check_count(count: float, remedy: str) -> None:
    if not count <= MAX_POINTS:
        raise DataError(
            f"That would give {count:.3g} points, more than the limit of {MAX_POINTS:,}. {remedy}"
        )


def points_in(times: FloatArray, start: float, end: float) -> slice:
    """The points in a range, its ends included."""
    return slice(int(times.searchsorted(start)), int(times.searchsorted(end, "right")))


def nearest_points(times: FloatArray, targets: FloatArray) -> IntArray:
    """The index of the point nearest to each target, the later one at a tie."""
    right = np.minimum(times.searchsorted(targets), len(times) - 1)
    left = np.maximum(right - 1, 0)
    return np.where(targets - times[left] < times[right] - targets, left, right)


def runs(times: FloatArray, maximum_period: float) -> list[tuple[int, int]]:
    """The indices of the first and the last point of each run."""
    if not len(times):
        return []
    breaks = np.flatnonzero(times[1:] - times[:-1] > maximum_period)
    return list(zip([0, *(breaks + 1).tolist()], [*breaks.tolist(), len(times) - 1], strict=True))


def gaps_in_runs(times: FloatArray, maximum_period: float) -> tuple[FloatArray, FloatArray]:
    """The gap before and the gap after each point; infinite at the ends of a run."""
    gaps = np.full(len(times) + 1, np.inf)
    gaps[1:-1] = times[1:] - times[:-1]
    gaps[gaps > maximum_period] = np.inf
    return gaps[:-1], gaps[1:]


def evenly_spaced(start: float, end: float, period: float) -> FloatArray:
    """A point at the start of each whole period that fits, with the periods centred."""
    check_count((end - start) / period, "Use a longer period.")
    count = max(math.floor((end - start) / period), 0)
    steps = np.full(count, period)
    steps[:1] = 0.5 * (start + end - count * period)
    return steps.cumsum()


def between_runs(
    times: FloatArray, start: float, end: float, period: float, maximum_period: float
) -> FloatArray:
    """Evenly spaced points for the stretches of a domain that lie outside the runs."""
    check_count((end - start) / period, "Use a longer period.")
    filled = []
    for first, last in runs(times, maximum_period):
        filled.append(evenly_spaced(start, min(times[first], end), period))
        start = max(start, times[last] + _PAUSE_AFTER_RUN)
    return np.concatenate([*filled, evenly_spaced(start, end, period)])


def voiced_intervals(
    times: FloatArray, start: float, end: float, maximum_period: float, mean_period: float
) -> list[tuple[float, float]]:
    """Each run with half a period more on both sides, cut to the domain and to the one before."""
    intervals = []
    for first, last in runs(times, maximum_period):
        low = max(float(times[first]) - 0.5 * mean_period, start)
        high = min(float(times[last]) + 0.5 * mean_period, end)
        if low < high:
            intervals.append((low, high))
            start = high
    return intervals


def gap_frequencies(times: FloatArray, maximum_period: float) -> tuple[FloatArray, FloatArray]:
    """The middle and the reciprocal of each gap within a run."""
    gaps = times[1:] - times[:-1]
    kept = np.flatnonzero((gaps > 0) & (gaps <= maximum_period))
    return times[kept] + 0.5 * gaps[kept], 1 / gaps[kept]
