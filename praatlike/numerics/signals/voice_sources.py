"""Sounds made from a pitch curve or from pulse times: a sine, a pulse train and a glottal source.

Each function returns one channel of `count` samples on `axis`.
"""

import math

import numpy as np

from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.errors import DataError
from praatlike.numerics.parallel import progress
from praatlike.numerics.sampling import Axis
from praatlike.numerics.signals.filters import de_emphasize, resonate
from praatlike.numerics.signals.frames import frames_per_block, nearest_samples
from praatlike.numerics.signals.peak_amplitude import scale_peak
from praatlike.numerics.signals.point_process import gaps_in_runs

_HUM_FORMANTS = ((600, 50), (1400, 100), (2400, 200), (3400, 300), (4500, 400), (5500, 500))
_DECAY_TIMES = 20  # how long the return phase is followed, in time constants


def centred_axis(start: float, end: float, rate: float) -> tuple[Axis, float]:
    """The axis of a synthesised sound, and its number of samples, which may be huge."""
    steps = ((end - start) * rate) // 1
    return Axis(start, end, 1 / rate, (start + end) / 2 - 0.5 * steps * (1 / rate)), steps + 1


def sine(times: FloatArray, frequencies: FloatArray, axis: Axis, count: int) -> FloatArray:
    """A sine of amplitude 0.5 that follows a pitch tier; silence if that has no points."""
    wave = np.zeros(count)
    if len(times):
        between = axis.first + np.arange(0.5, count - 1) * axis.step
        np.interp(between, times, frequencies).cumsum(out=wave[1:])
        wave *= 2 * math.pi * axis.step
        np.sin(wave, out=wave)
        wave *= 0.5
    return wave


def pulse_train(
    pulses: FloatArray, axis: Axis, count: int, adaptation: float, pause: float, depth: int
) -> FloatArray:
    """A band-limited pulse of height 0.9 at each time, reaching `depth` samples to each side.

    The height is multiplied by `adaptation` for each of the two pulses before that is missing or
    lies more than `pause` earlier.
    """
    earlier = np.concatenate(([-np.inf, -np.inf], pulses))
    heights = np.full(len(pulses), 0.9)
    for predecessors in (earlier[:-2], earlier[1:-1]):
        heights[predecessors < pulses - pause] *= adaptation
    positions = (pulses - axis.first) / axis.step
    heard = (positions > -depth - 1) & (positions < count + depth)
    middles, heights = nearest_samples(axis, pulses[heard]), heights[heard]
    lags = (positions[heard] - middles)[:, None]
    depth = min(depth, count + int(np.abs(middles).max(initial=0)))
    offsets = np.arange(-depth, depth + 1)
    signs, wave = 1.0 - 2 * (offsets % 2), np.zeros(count)
    size, report = frames_per_block(len(offsets)), progress.get()
    for start in range(0, len(middles), size):
        report(start / len(middles))
        middle, lag = middles[start : start + size, None], lags[start : start + size]
        lag = np.where(np.abs(lag) < 1e-20, 1e-20, lag)
        distances = offsets - lag
        # sin (pi (k - lag)) is the same for all whole k, but for its sign.
        values = (heights[start : start + size, None] * np.sin(-math.pi * lag)) * signs
        values /= 2 * math.pi * distances
        reach = np.minimum([middle, count - 1 - middle], depth).clip(0) + 1
        distances *= np.where(distances < 0, math.pi / reach[0], math.pi / reach[1])
        values *= np.cos(distances) + 1
        for first, row in zip((middle[:, 0] - depth).tolist(), values, strict=True):
            _add(wave, first, row)
    return wave


def _add(wave: FloatArray, first: int, piece: FloatArray) -> None:
    """Add a piece from sample `first` on, as far as those samples exist."""
    place = wave[max(first, 0) : max(first + len(piece), 0)]
    place += piece[max(-first, 0) :][: len(place)]


def hum(source: FloatArray, step: float) -> FloatArray:
    """A source as it sounds through a neutral vocal tract."""
    if not source.any():
        return source.copy()
    # The offset keeps pauses from decaying to subnormal numbers, whose arithmetic is slow.
    wave = de_emphasize(source + 1e-100, step, 50)
    for frequency, bandwidth in _HUM_FORMANTS:
        wave = resonate(wave, step, frequency, bandwidth)
    return scale_peak(wave, 0.99)


def phonation(
    pulses: FloatArray,
    axis: Axis,
    count: int,
    adaptation: float,
    maximum_period: float,
    open_phase: float,
    collision_phase: float,
    powers: tuple[float, float],
) -> FloatArray:
    """The derivative of a glottal flow z^power1 - z^power2 that closes at each pulse.

    The two phases are fractions of a period. After closing, the flow dies away exponentially.
    """
    low, high = powers
    if high <= low:
        raise DataError(f"Power 2 must be greater than power 1, but they are {high:g} and {low:g}.")

    def slope(z: FloatArray) -> FloatArray:
        return low * z ** (low - 1) - high * z ** (high - 1)

    closure = _closure(low, high, collision_phase / open_phase)
    closing_slope = slope(np.array([closure])).item()
    before, after = gaps_in_runs(pulses, maximum_period)
    periods = np.where(
        np.isinf(before), np.where(np.isinf(after), maximum_period / 2, after), before
    )
    heights = np.where(np.isinf(before), adaptation**2, 1.0)
    heights[1:][np.isinf(before[:-1]) & np.isfinite(before[1:])] = adaptation
    middles = nearest_samples(axis, pulses.clip(axis.low - 1e6, axis.high + 1e6))
    wave, report = np.zeros(count), progress.get()
    for index, (time, middle, period, height) in enumerate(
        zip(pulses.tolist(), middles.tolist(), periods.tolist(), heights.tolist(), strict=True)
    ):
        report(index / len(pulses))
        if not (opened := period * open_phase):
            continue
        first = max(middle - math.floor(closure * opened / axis.step), 0)
        places = np.arange(first, min(middle + 1, count))
        z = closure + (axis.first + places * axis.step - time) / opened
        z = z[z > 0]
        _add(wave, first + len(places) - len(z), height / opened * slope(z))
        if (decay := collision_phase * period / axis.step) > 0:
            last = min(math.floor(_DECAY_TIMES * decay), count - 1 - middle)
            later = np.arange(max(-middle, 1), last + 1)
            tail = height / opened * closing_slope * np.exp(later / -decay)
            _add(wave, max(middle + 1, 0), tail)
    return scale_peak(wave, 0.9)


def _closure(low: float, high: float, ratio: float) -> float:
    """The z past the peak of the flow at which flow / -slope is `ratio`, by bisection."""
    if ratio <= 0:
        return 1.0
    left, right = math.pow(low / high, 1 / (high - low)), 1.0
    for _ in range(60):
        z = (left + right) / 2
        power = math.pow(z, high - low)
        left, right = (z, right) if z * (1 - power) > ratio * (high * power - low) else (left, z)
    return left
