"""How far the peak of a cepstrum rises above its trend: Hillenbrand, Cleveland and Erickson (1994).

`powers` are cepstra (quefrencies, frames), and `levels` the same in dB as (frames, quefrencies).
"""

from typing import NamedTuple

import numpy as np

from praatlike.numerics.arrays import FloatArray, IntArray
from praatlike.numerics.errors import DataError
from praatlike.numerics.parallel import for_each_block
from praatlike.numerics.sampling import Axis
from praatlike.numerics.signals.cepstra import cepstral_levels, smooth_frames
from praatlike.numerics.signals.extrema import PARABOLIC, extremum, refine_peaks, tops
from praatlike.numerics.signals.frames import frames_per_block
from praatlike.numerics.signals.interpolation import TERMS, polynomials
from praatlike.numerics.signals.trends import LineFit, Lines, least_squares

_MAX_ROBUST_BINS = 40_000
_NEAR_BINS = 5


class Trend(NamedTuple):
    """A line through the levels in a range, against quefrency or against its logarithm.

    A range whose end is not above its start means all quefrencies. The first bin never counts.
    """

    low: float
    high: float
    is_logarithmic: bool
    fit: LineFit

    def lines(self, levels: FloatArray, axis: Axis) -> Lines:
        require_within(axis, self.low, self.high, "trend line")
        window = axis.window(self.low, self.high, levels.shape[1])
        bins = np.arange(max(window.start, 1), window.stop)
        if len(bins) < 3:
            raise DataError("A trend line needs at least three bins. Widen its quefrency range.")
        if len(bins) > _MAX_ROBUST_BINS and self.fit is not least_squares:
            raise DataError(
                f"A robust trend line can have {_MAX_ROBUST_BINS:,} bins, and this one has "
                f"{len(bins):,}. Narrow its quefrency range, or use least squares."
            )
        points = levels[:, bins[0] : window.stop]
        if not np.isfinite(points).all():
            raise DataError(
                "The cepstrum has a negative or undefined power. Check the sound that it was "
                "made from, and any formula that changed it."
            )
        return self.fit(self.x(axis.first + bins * axis.step, axis), points)

    def x(self, quefrencies: FloatArray, axis: Axis) -> FloatArray:
        """Where quefrencies lie on the line. Half a step stands in for 0 under the logarithm."""
        if not self.is_logarithmic:
            return quefrencies
        return np.log(np.where(quefrencies == 0, 0.5 * axis.step, quefrencies))


class PeakSearch(NamedTuple):
    """A range of quefrencies, and the depth (see `extrema`) with which a peak is refined."""

    low: float
    high: float
    depth: int


def require_within(axis: Axis, low: float, high: float, subject: str) -> None:
    if low < high and (low < axis.low or high > axis.high):
        raise DataError(
            f"The range of the {subject}, {low:.6g} to {high:.6g} s, reaches beyond the "
            f"quefrencies, which run from {axis.low:.6g} to {axis.high:.6g} s. Narrow the range, "
            "or make the cepstrum from a longer stretch (with a lower pitch floor)."
        )


def subtract_trends(powers: FloatArray, axis: Axis, trend: Trend) -> FloatArray:
    """Each cepstrum relative to its trend, and 1 (which is 0 dB) where it is below that."""
    flat = np.empty(powers.shape)
    x = trend.x(axis.centres(len(powers)), axis)

    def subtract(block: slice) -> None:
        levels = cepstral_levels(powers[:, block].T)
        slopes, intercepts = trend.lines(levels, axis)
        levels -= slopes[:, None] * x
        levels -= intercepts[:, None]
        levels *= np.log(10) / 10
        flat[:, block] = np.exp(np.maximum(levels, 0, out=levels), out=levels).T

    for_each_block(powers.shape[1], frames_per_block(len(powers)), subtract)
    return flat


def prominences(
    powers: FloatArray,
    axis: Axis,
    search: PeakSearch,
    trend: Trend,
    smoothing: tuple[Axis, float, float] | None = None,
) -> tuple[FloatArray, FloatArray]:
    """The prominence in dB of each frame's peak, and its quefrency.

    `smoothing` has the time axis, and the windows in time and quefrency to average over first.
    """
    heights, quefrencies = np.empty((2, powers.shape[1]))

    def measure(block: slice) -> None:
        part = powers[:, block]
        if smoothing:
            times, time_window, quefrency_window = smoothing
            part = smooth_frames(powers, times, axis, time_window, quefrency_window, block)
        levels = cepstral_levels(part.T)
        slopes, intercepts = trend.lines(levels, axis)
        peaks, quefrencies[block] = highest_peaks(levels, axis, search)
        heights[block] = peaks - (slopes * trend.x(quefrencies[block], axis) + intercepts)

    for_each_block(powers.shape[1], frames_per_block(len(powers)), measure)
    return heights, quefrencies


def highest_peaks(
    levels: FloatArray, axis: Axis, search: PeakSearch
) -> tuple[FloatArray, FloatArray]:
    """The level and the quefrency of each frame's maximum, as `extrema.extremum` finds it.

    But two equal maxima at most five bins apart are one, midway between them.
    """
    n_frames, count = levels.shape
    low, high = (search.low, search.high) if search.low < search.high else axis[:2]
    window = axis.window(low, high, count)
    if window.stop <= window.start:
        found = np.array([extremum(row, axis, *search) for row in levels])
        return found[:, 0], found[:, 1]
    start, stop = max(window.start, 1), min(window.stop, count - 1)
    inner = levels[:, start:stop]
    rows, offsets = np.nonzero(
        (inner > levels[:, start - 1 : stop - 1]) & (inner >= levels[:, start + 1 : stop + 1])
    )
    # The candidates: the two ends of the range as they are, and then its refined peaks.
    bins = np.concatenate(([window.start, window.stop - 1], np.arange(start, stop)))
    heights, places = np.full((n_frames, len(bins)), -np.inf), np.empty((n_frames, len(bins)))
    heights[:, :2], places[:, :2] = levels[:, bins[:2]], bins[:2]
    refined = _refine(levels, rows, offsets + start, search.depth)
    places[rows, offsets + 2], heights[rows, offsets + 2] = refined
    frames, best = np.arange(n_frames), heights.argmax(axis=1)
    peaks, positions = heights[frames, best], places[frames, best]
    heights[frames, best] = -np.inf
    second = heights.argmax(axis=1)
    others = places[frames, second]
    is_double = (heights[frames, second] == peaks) & (np.abs(others - positions) <= _NEAR_BINS)
    peaks = np.where(is_double, levels[frames, bins[best]], peaks)
    positions = np.where(is_double, (positions + others) / 2, positions)
    return peaks, (axis.first + positions * axis.step).clip(low, high)


def _refine(
    levels: FloatArray, rows: IntArray, peaks: IntArray, depth: int
) -> tuple[FloatArray, FloatArray]:
    """`extrema.refine_peaks` for peaks in many rows."""
    count = levels.shape[1]
    if depth <= PARABOLIC or not len(peaks):
        depth = min(depth, PARABOLIC)
        positions, values = refine_peaks(levels.reshape(-1), rows * count + peaks, depth)
        return positions - rows * count, values
    # Near an end of the rows the interpolation is less deep, so each gap has its own matrix.
    gaps = range(int(peaks.min()) - 1, int(peaks.max()) + 1)
    pieces = np.empty((len(gaps), len(levels), TERMS))
    for gap, piece in zip(gaps, pieces, strict=True):
        reach = min(depth, gap + 1, count - 1 - gap)
        np.matmul(levels[:, gap + 1 - reach : gap + 1 + reach], polynomials(reach), out=piece)
    before, after = (tops(pieces[peaks - gaps.start + side, rows]) for side in (-1, 0))
    positions = np.where(after[1] > before[1], after[0] + 0.5, before[0] - 0.5)
    return peaks + positions, np.maximum(before[1], after[1])
