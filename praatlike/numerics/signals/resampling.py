"""Changing the sampling frequency: a low-pass if it falls, and then sinc interpolation."""

import functools
import math
from bisect import bisect_left

import numpy as np
from numpy.lib.stride_tricks import as_strided

from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.errors import DataError
from praatlike.numerics.parallel import for_each_block
from praatlike.numerics.sampling import Axis
from praatlike.numerics.signals.interpolation import (
    BLOCK_CELLS,
    LINEAR,
    TERMS,
    polynomials,
    values_at,
)
from praatlike.numerics.signals.transforms import ComplexArray, power_of_two, through_spectrum

# Zeros on each side of the samples, which keep the low-pass from wrapping around.
_MARGIN = 1000
_SAME_RATIO = 1e-6
_LONGEST_PERIOD = 1500
# The old samples under one matrix product: fewer waste calls, and more multiply mostly zeros.
_SPAN = 64


def resampled_count(axis: Axis, rate: float) -> int:
    """The number of samples that fill the domain at a new rate."""
    return math.floor((axis.high - axis.low) * rate + 0.5)


def resample(
    samples: FloatArray, axis: Axis, rate: float, depth: int = 50
) -> tuple[FloatArray, Axis]:
    """`samples` (channels, n) at another rate, centred in the same domain. Always a new array."""
    ratio = rate * axis.step
    if abs(ratio - 1) < _SAME_RATIO:
        return samples.copy(), axis
    if abs(ratio - 2) < _SAME_RATIO:
        return _double(samples), axis._replace(step=axis.step / 2)
    count = resampled_count(axis, rate)
    if count < 1:
        raise DataError(
            f"A sound of {axis.high - axis.low:.6g} s has no samples at {rate:.6g} Hz. "
            "Use a longer sound or a higher sampling frequency."
        )
    first = 0.5 * (axis.low + axis.high - (count - 1) / rate)
    start = (first - axis.first) / axis.step
    resampled = np.empty((len(samples), count))
    for y, out in zip(samples, resampled, strict=True):
        _interpolate(_low_pass(y, ratio) if ratio < 1 else y, start, 1 / ratio, depth, out)
    return resampled, Axis(axis.low, axis.high, 1 / rate, first)


def _low_pass(y: FloatArray, ratio: float) -> FloatArray:
    """Keep the lowest `ratio` of the spectrum.

    Praat counts real and imaginary parts one by one, so the last bin may keep only its real part.
    """
    size = power_of_two(len(y) + 2 * _MARGIN)
    kept, is_last_whole = divmod(math.floor(ratio * size), 2)

    def cut(spectrum: ComplexArray, bins: range) -> None:
        end = bisect_left(bins, kept)
        spectrum[end:] = 0
        if not is_last_whole and kept - 1 in bins:
            spectrum.imag[end - 1] = 0

    return through_spectrum(y, size, cut, _MARGIN)


def _double(samples: FloatArray) -> FloatArray:
    """Twice the samples, through a spectrum whose top twentieth is tapered."""
    size = power_of_two(samples.shape[1] + 2 * _MARGIN)
    taper = size - math.floor(0.95 * size)

    def change(spectrum: ComplexArray, bins: range, advance: float) -> None:
        top = bisect_left(bins, (size - taper) / 2 - 1)
        room = size - 2.0 * np.arange(bins[top:].start, bins.stop, bins.step)
        spectrum.real[top:] *= ((room - 1) / taper).clip(0, 1)
        spectrum.imag[top:] *= ((room - 2) / taper).clip(0, 1)
        if advance:
            angle = 2j * np.pi * advance / size
            coarse = np.exp(angle * np.arange(bins.start, bins.stop, 64 * bins.step))
            spectrum *= np.outer(coarse, np.exp(angle * bins.step * np.arange(64))).flat[
                : len(bins)
            ]

    doubled = np.empty((len(samples), 2 * samples.shape[1]))
    for y, out in zip(samples, doubled, strict=True):
        for phase in (0, 1):
            advanced = functools.partial(change, advance=phase / 2)
            out[phase::2] = through_spectrum(y, size, advanced, _MARGIN)
    return doubled


def _interpolate(y: FloatArray, start: float, stride: float, depth: int, out: FloatArray) -> None:
    """Fill `out` with `y` at the positions start, start + stride, and so on."""
    # The new samples from `begin` to `end` have the full depth, with a sample to spare.
    begin = min(max(math.ceil((depth - start) / stride), 0), len(out))
    end = min(math.floor((len(y) - 2 - depth - start) / stride), len(out))
    if end > begin and (period := _period(stride)):
        end = begin + _repeat(y, start + begin * stride, *period, depth, out[begin:end])
    else:
        end = begin

    def interpolate_rest(block: slice) -> None:
        rest = np.arange(block.start, block.stop)
        rest[max(begin - block.start, 0) :] += end - begin
        positions = start + rest * stride
        values = values_at(y, positions, depth)
        if depth == LINEAR:
            values[(positions < 0) | (positions >= len(y) - 1)] = 0
        out[rest] = values

    for_each_block(len(out) - (end - begin), max(BLOCK_CELLS // depth, 1), interpolate_rest)


@functools.lru_cache(maxsize=128)
def _period(stride: float) -> tuple[int, int] | None:
    """Numbers of old and of new samples that last equally long, if there are small ones."""
    olds = stride * np.arange(1, _LONGEST_PERIOD + 1)
    exact = np.flatnonzero((np.abs(olds - olds.round()) < 1e-15 * olds) & (olds < _LONGEST_PERIOD))
    if not len(exact):
        return None
    old, new = round(olds[exact[0]]), int(exact[0]) + 1
    times = max(min(_SPAN // 2 // old, _LONGEST_PERIOD // new), 1)
    return old * times, new * times


def _repeat(y: FloatArray, start: float, old: int, new: int, depth: int, out: FloatArray) -> int:
    """Fill the whole periods of `out`, which all have the same weights. Returns the count done."""
    periods = len(out) // new
    if periods == 0 or new * depth > 16 * BLOCK_CELLS:
        return 0
    origin = math.floor(start)
    lefts, fractions = np.divmod(start - origin + np.arange(new) * (old / new), 1)
    columns = lefts.astype(np.intp)
    width = columns.item(-1) + 2 * depth
    band = np.zeros((new, width))
    weights = np.vander(fractions - 0.5, TERMS, True) @ polynomials(depth).T
    band[np.arange(new)[:, None], columns[:, None] + np.arange(2 * depth)] = weights
    stretches = as_strided(
        y[origin + 1 - depth :], (periods, width), (old * y.strides[0], y.strides[0])
    )
    rows = out[: periods * new].reshape(periods, new)
    group = max(_SPAN * new // old, 8)

    def multiply(block: slice) -> None:
        inputs = stretches[block].copy()
        for first in range(0, new, group):
            phases = slice(first, min(first + group, new))
            used = slice(columns[first], columns[phases.stop - 1] + 2 * depth)
            np.matmul(inputs[:, used], band[phases, used].T, out=rows[block, phases])

    for_each_block(periods, max(2 * BLOCK_CELLS // width, 16), multiply)
    return periods * new
