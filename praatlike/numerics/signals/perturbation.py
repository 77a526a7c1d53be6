"""Jitter and shimmer: how much successive periods differ in length and in amplitude.

Pulse times are ascending, and a measure uses the pulses from `start` to `end`. Where too few
periods qualify, it is undefined.
"""

import functools
import math
from typing import NamedTuple

import numpy as np

from praatlike.numerics.arrays import BoolArray, FloatArray, IntArray
from praatlike.numerics.parallel import for_each_block
from praatlike.numerics.sampling import Axis
from praatlike.numerics.signals.point_process import points_in

_WINDOW_SHARE = 0.2  # of the period on each side of a pulse
_PULSES_PER_BLOCK = 512


class PeriodLimits(NamedTuple):
    """Which gaps between pulses count as periods. With equal shortest and longest, all do."""

    shortest: float
    longest: float
    factor: float  # the largest ratio of neighbouring periods

    def fit(self, gaps: FloatArray) -> BoolArray:
        if self.shortest == self.longest:
            return np.ones(len(gaps), bool)
        return (gaps >= max(self.shortest, math.ulp(0))) & (gaps <= self.longest)

    def pairs(self, gaps: FloatArray) -> BoolArray:
        """For each two successive gaps, whether both fit and they are alike."""
        fit = self.fit(gaps)
        if self.shortest == self.longest:
            return fit[1:]
        return fit[1:] & fit[:-1] & _alike(gaps, self.factor)


def _alike(values: FloatArray, factor: float) -> BoolArray:
    """For each two successive values, whether larger / smaller is at most the factor."""
    left, right = values[:-1], values[1:]
    # The floor keeps pulses at one time from dividing by zero.
    return np.maximum(left, right) / np.maximum(np.minimum(left, right), 1e-200) <= factor


def _mean(values: FloatArray) -> float:
    return float(np.add.reduce(values)) / len(values) if len(values) else math.nan


def periods(pulses: FloatArray, start: float, end: float, limits: PeriodLimits) -> FloatArray:
    """The gaps that fit, but for those unlike both neighbours, which may lie outside the range."""
    inside = points_in(pulses, start, end)
    first = max(inside.start - 1, 0)
    around = pulses[first : inside.stop + 1]
    gaps = around[1:] - around[:-1]
    counts = limits.fit(gaps)
    if limits.shortest != limits.longest and limits.factor >= 1:
        alike = _alike(gaps, limits.factor)
        counts[1:-1] &= alike[:-1] | alike[1:]
    wanted = slice(inside.start - first, max(inside.stop - 1 - first, 0))
    return gaps[wanted][counts[wanted]]


def period_statistics(
    pulses: FloatArray, start: float, end: float, limits: PeriodLimits
) -> tuple[int, float, float]:
    """The number of `periods`, their mean and their standard deviation."""
    lengths = periods(pulses, start, end, limits)
    count, mean = len(lengths), _mean(lengths)
    squares = float(np.add.reduce((lengths - mean) ** 2))
    return count, mean, math.sqrt(squares / (count - 1)) if count > 1 else math.nan


def _perturbation(values: FloatArray, linked: BoolArray, size: int) -> float:
    """The mean difference within pairs (size 2), or between a group's middle and its mean.

    `linked` tells which successive values may be in one group.
    """
    if len(values) < size:
        return math.nan
    if size == 2:
        return _mean(np.abs(values[1:] - values[:-1])[linked])
    ones, half = np.ones(size), size // 2
    whole = np.correlate(linked, ones[1:]) == size - 1
    return _mean(np.abs(values[half:-half] - np.correlate(values, ones) / size)[whole])


def absolute_jitter(
    pulses: FloatArray, start: float, end: float, limits: PeriodLimits, size: int = 2
) -> float:
    """In seconds, over groups of 2 (local), 3 (rap) or 5 (ppq5) periods."""
    pulses = pulses[points_in(pulses, start, end)]
    gaps = pulses[1:] - pulses[:-1]
    return _perturbation(gaps, limits.pairs(gaps), size)


def jitter(pulses: FloatArray, start: float, end: float, limits: PeriodLimits, size: int) -> float:
    """The absolute jitter as a fraction of the mean period."""
    period = _mean(periods(pulses, start, end, limits))
    return absolute_jitter(pulses, start, end, limits, size) / period if period else math.nan


class Amplitudes(NamedTuple):
    times: FloatArray
    values: FloatArray

    def _linked(self, limits: PeriodLimits, factor: float) -> BoolArray:
        return limits.fit(self.times[1:] - self.times[:-1]) & _alike(self.values, factor)

    def shimmer(self, limits: PeriodLimits, factor: float, size: int) -> float:
        """Over groups of 2 (local), 3, 5 or 11 amplitudes, as a fraction of the mean amplitude."""
        # Praat leaves the last amplitude out of the mean, and published norms rest on that.
        mean = _mean(self.values[:-1])
        return _perturbation(self.values, self._linked(limits, factor), size) / mean

    def shimmer_in_db(self, limits: PeriodLimits, factor: float) -> float:
        return _perturbation(20 * np.log10(self.values), self._linked(limits, factor), 2)


def _samples_between(
    axis: Axis, count: int, starts: FloatArray, ends: FloatArray
) -> tuple[IntArray, IntArray]:
    """The first sample in each range, and how many there are."""
    first = np.minimum(np.maximum(np.ceil((starts - axis.first) / axis.step), 0), count)
    last = np.maximum(np.minimum(np.floor((ends - axis.first) / axis.step), count - 1), -1)
    return first.astype(np.intp), (last - first).astype(np.intp) + 1


def period_amplitudes(
    samples: FloatArray,
    axis: Axis,
    pulses: FloatArray,
    start: float,
    end: float,
    limits: PeriodLimits,
) -> Amplitudes:
    """The windowed root mean square around each pulse that lies between two like periods."""
    pulses = pulses[points_in(pulses, start, end)]
    gaps = pulses[1:] - pulses[:-1]
    times, widths = pulses[1:-1], _WINDOW_SHARE * gaps
    first, counts = _samples_between(
        axis, samples.shape[1], times - widths[:-1], times + widths[1:]
    )
    kept = (limits.pairs(gaps) & (counts >= 3)).nonzero()[0]
    times, first, counts = times[kept], first[kept], counts[kept]
    if not len(kept):
        return Amplitudes(times, times)
    # Per pulse: the samples from the first one to the pulse, and the radians per sample.
    leads = (times - axis.first) / axis.step - first
    speeds = math.pi * axis.step / np.maximum(widths, 1e-200)
    before, after = speeds[kept], speeds[kept + 1]
    values = np.empty(len(kept))

    def measure(block: slice) -> None:
        lengths = counts[block]
        offsets = lengths.cumsum() - lengths
        places = np.arange(offsets[-1] + lengths[-1])
        taken = places + (first[block] - offsets).repeat(lengths)
        signal = samples[0].take(taken)
        if len(samples) > 1:
            signal = 0.5 * (signal + samples[1].take(taken))
        angles = places - (offsets + leads[block]).repeat(lengths)
        angles *= np.where(angles < 0, before[block].repeat(lengths), after[block].repeat(lengths))
        weights = np.square(np.cos(angles) + 1)
        powers = np.add.reduceat(weights * signal * signal, offsets)
        values[block] = np.sqrt(powers / np.add.reduceat(weights, offsets))

    for_each_block(len(kept), _PULSES_PER_BLOCK, measure)
    sounding = values > 0
    return Amplitudes(times[sounding], values[sounding])


def voice_breaks(pulses: FloatArray, start: float, end: float, longest: float) -> tuple[int, float]:
    """How often successive pulses are more than a period apart, and for how long in all."""
    gaps = np.diff(pulses[points_in(pulses, start, end)])
    broken = gaps > longest
    continued = np.count_nonzero(broken[1:] & broken[:-1])
    return int(np.count_nonzero(broken) - continued), float(gaps[broken].sum())


def first_harmonic_excess(
    samples: FloatArray,
    axis: Axis,
    pulses: FloatArray,
    start: float,
    end: float,
    limits: PeriodLimits,
) -> tuple[FloatArray, FloatArray]:
    """H1 minus H2: the middle of each period, and the dB by which harmonic 1 exceeds harmonic 2."""
    pulses = pulses[points_in(pulses, start, end)]
    left, right = pulses[:-1], pulses[1:]
    first, counts = _samples_between(axis, samples.shape[1], left, right)
    counts[~limits.fit(right - left) | (counts < 3)] = 0
    powers = np.zeros((len(counts), 2))
    for count in set(counts.tolist()) - {0}:
        equals, places = (counts == count).nonzero()[0], np.arange(count)
        signal = samples[:, first[equals, None] + places].sum(axis=0)
        powers[equals] = np.abs((signal @ _two_harmonics(count)).view(np.complex128)) ** 2
    kept = (powers > 0).all(axis=1)
    return 0.5 * (left + right)[kept], 10 * np.log10(powers[kept, 0] / powers[kept, 1])


@functools.lru_cache(maxsize=512)
def _two_harmonics(count: int) -> FloatArray:
    """The cosines and sines (count, 4) of one and of two cycles."""
    phases = np.multiply.outer(np.arange(count), [-2j * math.pi / count, -4j * math.pi / count])
    waves: FloatArray = np.exp(phases).view(np.float64)
    return waves
