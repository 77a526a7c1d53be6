"""Changing the sampling frequency: a low-pass if it falls, and then sinc interpolation."""

import functools
import math
from bisect import bisect_left

import numpy as np

from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.errors import DataError
from praatlike.numerics.parallel import for_each_block
from praatlike.numerics.sampling import Axis
from praatlike.numerics.signals.frames import padded_part, sliding
from praatlike.numerics.signals.interpolation import (
    BLOCK_CELLS,
    LINEAR,
    polynomials,
    powers,
    values_at,
    values_near_ends,
)
from praatlike.numerics.signals.transforms import ComplexArray, power_of_two, through_spectrum

# Zeros on each side of the samples, which keep the low-pass from wrapping around.
_MARGIN = 1000
_SAME_RATIO = 1e-6
_LONGEST_PERIOD = 1500
_MOST_WEIGHTS = 1 << 20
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
    # The new samples from `begin` to `end` have the full depth.
    begin = min(max(math.ceil((depth - 1 - start) / stride), 0), len(out))
    end = min(math.floor((len(y) - depth - start) / stride) + 1, len(out))
    period = _period(stride)
    if period and end - begin > period[1] and period[1] * depth <= _MOST_WEIGHTS:
        _repeat(y, start + begin * stride, *period, depth, out[begin:end])
        outer = np.arange(len(out) - (end - begin))
        outer[begin:] += end - begin

        def at_ends(block: slice) -> None:
            out[outer[block]] = values_near_ends(y, start + outer[block] * stride, depth)

        for_each_block(len(outer), max(BLOCK_CELLS // depth, 1), at_ends)
    else:

        def anywhere(block: slice) -> None:
            out[block] = values_at(y, start + np.arange(block.start, block.stop) * stride, depth)

        for_each_block(len(out), max(BLOCK_CELLS // min(depth, len(y)), 1), anywhere)
    if depth == LINEAR:
        out[:begin] = out[max(math.ceil((len(y) - 1 - start) / stride), 0) :] = 0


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


def _repeat(y: FloatArray, start: float, old: int, new: int, depth: int, out: FloatArray) -> None:
    """Fill `out` period by period, with one matrix of the weights that all periods share."""
    origin = math.floor(start)
    positions = start - origin + np.arange(new) * (old / new)
    lefts = positions.astype(np.intp)
    width = lefts.item(-1) + 2 * depth
    band = np.zeros((new, width))
    weights = powers(np.subtract(positions - 0.5, lefts)) @ polynomials(depth).T
    sliding(band, 2 * depth)[np.arange(new), lefts] = weights  # No two of these overlap.
    group = max(_SPAN * new // old, 8)

    def multiply(block: slice) -> None:
        first = origin + 1 - depth + block.start * old
        part = padded_part(y, first, first + (block.stop - block.start - 1) * old + width)
        stretches = sliding(part, width)[::old].copy()
        rows = np.empty((len(stretches), new))
        for phase in range(0, new, group):
            phases = slice(phase, min(phase + group, new))
            used = slice(lefts.item(phase), lefts.item(phases.stop - 1) + 2 * depth)
            np.matmul(stretches[:, used], band[phases, used].T, out=rows[:, phases])
        filled = out[block.start * new : block.stop * new]
        filled[:] = rows.reshape(-1)[: len(filled)]

    for_each_block(
        -(-len(out) // new), max(BLOCK_CELLS // width, 16), multiply, blocks_per_thread=4
    )
