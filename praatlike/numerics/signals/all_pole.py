"""Filters whose coefficients change from sample to sample, on one channel and from rest."""

from collections.abc import Callable

import numpy as np

from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.parallel import for_each_block, progress
from praatlike.numerics.sampling import Axis
from praatlike.numerics.signals.frames import frames_per_block, padded_part, sliding
from praatlike.numerics.signals.poles import resonator

# The coefficients (samples, order) of A(z) = 1 + a1 / z + ... for a block of samples.
Coefficients = Callable[[slice], FloatArray]
Curve = tuple[FloatArray, FloatArray]  # The times and the values of at least one point.

_REAL_POLE = 0.999999


def inverse_filter(channel: FloatArray, order: int, coefficients: Coefficients) -> FloatArray:
    """y[i] = x[i] + a1 x[i - 1] + a2 x[i - 2] + ..."""
    result = channel.copy()

    def filter_block(block: slice) -> None:
        earlier = sliding(padded_part(channel, block.start - order, block.stop - 1), order)
        result[block] += np.einsum("ij,ij->i", coefficients(block), earlier[:, ::-1])

    if order:
        for_each_block(len(channel), frames_per_block(order), filter_block)
    return result


def all_pole_filter(channel: FloatArray, order: int, coefficients: Coefficients) -> FloatArray:
    """y[i] = x[i] - a1 y[i - 1] - a2 y[i - 2] - ..., solved as a banded triangular system."""
    from scipy.linalg.blas import dtbsv

    result = np.concatenate([np.zeros(order), channel])
    size, report = max(frames_per_block(order + 1), order), progress.get()
    for start in range(0, len(channel) if order else 0, size):
        report(start / len(channel))
        block = slice(start, min(start + size, len(channel)))
        # The block begins with the outputs that it inherits, which rows of zeros leave as they are.
        values = result[start : block.stop + order]
        band = np.zeros((len(values), order + 1))
        band[order:, :-1] = coefficients(block)[:, ::-1]
        values[:] = dtbsv(order, band.T, values, trans=1, diag=1)
    return result[order:]


def formant_filter(
    channel: FloatArray, axis: Axis, frequencies: Curve, bandwidths: Curve
) -> FloatArray:
    """Filter with one formant. At either end of the spectrum that is a single pole at 0 Hz."""

    def coefficients(block: slice) -> FloatArray:
        times = axis.first + np.arange(block.start, block.stop) * axis.step
        values = np.interp(times, *frequencies), np.interp(times, *bandwidths)
        linear, square = resonator(*values, axis.step)
        is_single = linear * linear > 4 * _REAL_POLE**2 * square
        linear[is_single], square[is_single] = -np.sqrt(square[is_single]), 0
        return np.array([linear, square]).T

    with np.errstate(all="ignore"):
        return all_pole_filter(channel, 2, coefficients)
