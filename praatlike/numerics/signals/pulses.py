"""Finding glottal pulses in a sound, guided by its pitch.

Each voiced stretch gets a seed pulse near its middle, from which one walk goes left and one goes
right, a period at a time. A step needs the result of the one before, and a sustained vowel is a
single stretch, so the steps are plain Python with as few array calls as possible.

`frequencies` has the pitch of each frame of `frames` in Hz, and NaN where it is unvoiced.
"""

import math
from collections.abc import Callable, Iterator

import numpy as np

from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.errors import DataError
from praatlike.numerics.parallel import progress
from praatlike.numerics.sampling import Axis
from praatlike.numerics.signals.curves import curve_value
from praatlike.numerics.signals.extrema import local_peaks, parabolic_peak, refine_peaks
from praatlike.numerics.signals.frames import padded_part, require_defined

_NEAREST, _FARTHEST = 0.8, 1.25  # where the next pulse is sought, in periods
# What a pulse needs inside and outside its stretch: a correlation, and a share of the sound's peak.
_INSIDE, _OUTSIDE = (0.3, 0.01), (0.7, 0.023333)

# From a time, its period and a search range: the next time, and whether that is a pulse.
_Step = Callable[[float, float, float, float], tuple[float, bool]]


def pulses_at_peaks(
    samples: FloatArray,
    axis: Axis,
    frequencies: FloatArray,
    frames: Axis,
    maxima: bool,
    minima: bool,
) -> list[float]:
    """A pulse at the maximum, the minimum or (with both or neither) the larger of each period."""
    require_defined(samples)

    extremum = _extremum_finder(samples, axis, maxima, minima)

    def step(time: float, period: float, start: float, end: float) -> tuple[float, bool]:
        return extremum(start, end), True

    _longest_period(axis, samples.shape[1], frequencies)
    return _walk(frequencies, frames, extremum, lambda start, end: step)


def pulses_by_correlation(
    samples: FloatArray, axis: Axis, frequencies: FloatArray, frames: Axis
) -> list[float]:
    """Each pulse where the waveform best matches that around the pulse before."""
    peak = max(float(samples.max()), -float(samples.min()))
    if not math.isfinite(peak):
        require_defined(samples)
    longest = _longest_period(axis, samples.shape[1], frequencies)
    return _walk(
        frequencies,
        frames,
        _extremum_finder(samples, axis, True, True),
        lambda start, end: _matching_step(samples, axis, start, end, longest, peak),
    )


def _longest_period(axis: Axis, count: int, frequencies: FloatArray) -> float:
    """Also refuses periods so short that a walk would not advance, or too long to be sought."""
    lowest, highest = np.fmin.reduce(frequencies), np.fmax.reduce(frequencies)
    if highest * axis.step > 0.5 or lowest * axis.step * count < 0.1:
        raise DataError(
            f"A pitch of {lowest:.6g} to {highest:.6g} Hz does not fit a sound of "
            f"{count * axis.step:.6g} s at {1 / axis.step:.6g} Hz. Use the Pitch of this sound."
        )
    return 1 / float(lowest)


def voiced_stretches(frequencies: FloatArray, frames: Axis) -> Iterator[tuple[float, float]]:
    """Each reaches half a step beyond its outer frames, within the domain."""
    voiced = np.zeros(len(frequencies) + 2, bool)
    voiced[1:-1] = frequencies > 0
    changes = (voiced[1:] != voiced[:-1]).nonzero()[0].tolist()
    for first, stop in zip(changes[::2], changes[1::2], strict=True):
        start = frames.first + first * frames.step - 0.5 * frames.step
        end = frames.first + (stop - 1) * frames.step + 0.5 * frames.step
        yield max(start, frames.low), min(end, frames.high)


def _walk(
    frequencies: FloatArray,
    frames: Axis,
    extremum: Callable[[float, float], float],
    step_in: Callable[[float, float], _Step],
) -> list[float]:
    pulses: list[float] = []
    reached, report = -math.inf, progress.get()  # the last pulse of a rightward walk
    for start, end in voiced_stretches(frequencies, frames):
        report((start - frames.low) / (frames.high - frames.low))
        middle = (start + end) / 2
        half = 0.5 / curve_value(frequencies, frames, middle)
        if math.isnan(half):
            continue
        seed, step = extremum(middle - half, middle + half), step_in(start, end)
        pulses.append(seed)
        time = seed
        while (period := 1 / curve_value(frequencies, frames, time)) > 0:
            time, found = step(time, period, time - _FARTHEST * period, time - _NEAREST * period)
            if found and time - reached > _NEAREST * period:
                pulses.append(time)
            if time < start:
                break
        time = seed
        while (period := 1 / curve_value(frequencies, frames, time)) > 0:
            time, found = step(time, period, time + _NEAREST * period, time + _FARTHEST * period)
            if found:
                pulses.append(reached := time)
            if time > end:
                break
    return sorted(set(pulses))


def _extremum_finder(
    samples: FloatArray, axis: Axis, maxima: bool, minima: bool
) -> Callable[[float, float], float]:
    """From a range to the time of its extremum."""
    x1, dx, channel, is_mono = axis.first, axis.step, samples[0], len(samples) == 1

    def find(start: float, end: float) -> float:
        first, stop = math.floor((start - x1) / dx + 1) - 1, math.ceil((end - x1) / dx + 1)
        if first < 0:
            first, stop = 0, max(stop, 0)
        part = channel[first:stop]
        if not is_mono:
            part = 0.5 * (part + samples[1, first:stop])
        if (last := len(part) - 1) < 0:
            return (start + end) / 2
        if maxima == minima:
            high, low = int(part.argmax()), int(part.argmin())
            best = high if abs(part.item(high)) >= abs(part.item(low)) else low
        else:
            best = int(part.argmax() if maxima else part.argmin())
        if 0 < best < last:
            around: list[float] = part[best - 1 : best + 2].tolist()
            return x1 + (first + best + parabolic_peak(*around)[0]) * dx
        is_level = part.argmax() == part.argmin()
        return x1 + (first + (0.5 * last if is_level else best)) * dx

    return find


def _matching_step(
    samples: FloatArray, axis: Axis, start: float, end: float, longest: float, peak: float
) -> _Step:
    """The step of the walks through one voiced stretch, for periods up to `longest`."""
    x1, dx, floor, correlate, sqrt = axis.first, axis.step, math.floor, np.correlate, np.sqrt
    # Indices count from `origin`, before which no step can look.
    origin = floor((start - 2.5 * longest - x1) / dx) - 4
    part = padded_part(samples, origin, floor((end + 2.5 * longest - x1) / dx) + 6)
    begin, finish = -origin, samples.shape[1] - origin
    channel, others, base = part[0], list(part[1:]), origin + 1
    energies = np.zeros(part.shape[1] + 1)
    np.einsum("ij,ij->j", part, part, out=energies[1:])
    # With a trace of energy in every sample, silence gets correlation 0 without a test.
    trace = 4e-16 * float(energies.sum()) + 1e-150
    energies += trace
    energies.cumsum(out=energies)
    energy = energies.item

    def step(time: float, period: float, low: float, high: float) -> tuple[float, bool]:
        half = 0.5 * period
        a = floor((time - half - x1) / dx + 1 + 0.5) - base
        b = floor((time + half - x1) / dx + 1 + 0.5) - origin
        first = floor((low - half - x1) / dx + 1) - base
        stop, length = math.ceil((high - half - x1) / dx + 1) - origin, b - a
        fits = correlate(channel[first : stop + length - 1], channel[a:b])
        for other in others:
            fits += correlate(other[first : stop + length - 1], other[a:b])
        if begin <= a and begin <= first and b <= finish and stop + length <= finish:
            fits /= sqrt(energies[first + length : stop + length] - energies[first:stop])
            scale = math.sqrt(energy(b) - energy(a))
        else:
            # A pair of samples counts only if both exist.
            places, scale = np.arange(first, stop), 1.0
            skip = (begin - np.minimum(places, a)).clip(0, length)
            keep = (finish - np.maximum(places, a)).clip(skip, length)
            fits /= sqrt(energies[a + keep] - energies[a + skip] + trace)
            fits /= sqrt(energies[places + keep] - energies[places + skip] + trace)

        best = int(fits.argmax())
        if 0 < best < stop - first - 1 and fits.item(best) > 0:
            left, top, right = fits[best - 1 : best + 2].tolist()
        elif found := _best_place(fits.tolist()):
            best, left, top, right = found
        else:
            return time + math.copysign(period, low - time), False
        offset, height = parabolic_peak(left, top, right) if 2 * top != left + right else (0, top)
        following = time + (first + best + offset - a) * dx
        if not low <= following <= high:
            following, height = time + math.copysign(period, low - time), max(top, fits.item(-1))

        inside = start <= following if low < time else following <= end
        correlation, share = _INSIDE if inside else _OUTSIDE
        if height <= correlation * scale:
            return following, False
        after, least = first + best + 1, share * peak
        if begin <= a and b <= finish:
            # The peak is at least the root mean square, which costs no array call.
            power = (energy(after + length) - energy(after)) / (length * len(part))
            if power > least * least:
                return following, True
        paired = part[:, after + max(begin - a, 0) : after + max(min(finish - a, length), 0)]
        loudest = np.abs(paired).max(initial=0)
        return following, bool(loudest > least or (inside and loudest == 0))

    return step


def _best_place(fits: list[float]) -> tuple[int, float, float, float] | None:
    """The first highest fit that no neighbour exceeds, and the three fits around it.

    The last place has no neighbour and cannot win. Before the first, the fits count as 0.
    """
    best, highest, padded = None, -math.inf, [0.0, 0.0, *fits]
    for place, (left, top, right) in enumerate(zip(padded, padded[1:], fits, strict=False), -1):
        if top > highest and left <= top >= right:
            best, highest = (place, left, top, right), top
    return best


def extremum_times(y: FloatArray, axis: Axis, maxima: bool, minima: bool, depth: int) -> FloatArray:
    """The local extrema of one channel, refined as by `refine_peaks`.

    A flat top counts at its first sample, and a flat bottom at its last.
    """
    found = [np.zeros(0)]
    if maxima:
        found.append(refine_peaks(y, local_peaks(y), depth)[0])
    if minima:
        found.append(refine_peaks(y, len(y) - 1 - local_peaks(-y[::-1])[::-1], depth, -1)[0])
    return axis.first + np.sort(np.concatenate(found)) * axis.step


def crossing_times(y: FloatArray, axis: Axis, rising: bool, falling: bool) -> FloatArray:
    """Where the straight line between two samples passes from below zero to not below, or back.

    A sample of 0 between negative ones is both, and gives its time twice.
    """
    below, rest = y < 0, y >= 0
    before = ((rising & below[:-1] & rest[1:]) | (falling & rest[:-1] & below[1:])).nonzero()[0]
    shares = y[before] / (y[before] - y[before + 1])
    return axis.first + (before + shares) * axis.step
