"""Changing a signal through its spectrum, at any length.

A long transform is limited by the cache, so it is taken in two passes over a matrix of the samples:
Bailey's (1990) four-step FFT. Each row is changed and transformed back while it is in the cache.
"""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.parallel import for_each_block

ComplexArray = NDArray[np.complex128]

# Changes some bins of a real signal's DFT in place, and gets their numbers as a rising range.
BinChange = Callable[[ComplexArray, range], None]

_LONGEST_PLAIN = 1 << 17
_LONGEST_ROW = 1 << 18
_BLOCK_COLUMNS = 1024


def power_of_two(count: int) -> int:
    """The smallest power of two that is at least `count`, and at least 2."""
    return 1 << max(count - 1, 1).bit_length()


def through_spectrum(y: FloatArray, size: int, change: BinChange, lead: int = 0) -> FloatArray:
    """`y` (n,) after a `change` of its DFT of `size` points, a power of two.

    The transform sees `lead` zeros before the samples.
    """
    if size > _LONGEST_PLAIN:
        return _in_four_steps(y, size, change, lead)
    padded, spectrum = np.zeros(size), np.empty(size // 2 + 1, np.complex128)
    padded[lead : lead + len(y)] = y
    change(np.fft.rfft(padded, out=spectrum), range(len(spectrum)))
    return np.fft.irfft(spectrum, size, out=padded)[lead : lead + len(y)].copy()


def spectrum_parts(y: FloatArray, size: int) -> FloatArray:
    """The real and imaginary parts (2, size // 2 + 1) of the DFT of `y` (n,), padded to `size`."""
    parts = np.empty((2, size // 2 + 1))

    def keep(spectrum: ComplexArray, bins: range) -> None:
        place = slice(bins.start, bins.stop, bins.step)
        parts[0, place], parts[1, place] = spectrum.real, spectrum.imag

    if size <= _LONGEST_PLAIN or size != power_of_two(size):
        keep(np.fft.rfft(y, size), range(parts.shape[1]))
    else:
        _in_four_steps(y, size, keep, 0, and_back=False)
        parts[1, [0, -1]] = 0
    return parts


def _in_four_steps(
    y: FloatArray, size: int, change: BinChange, lead: int, and_back: bool = True
) -> FloatArray:
    height = min(max(size // _LONGEST_ROW, 32), 128)
    width, half = size // height, size // height // 2
    matrix = np.zeros((height + 2, width))
    matrix.reshape(-1)[lead : lead + len(y)] = y
    filled = -(-(lead + len(y)) // width)
    # The short transforms down the columns are one matrix product, which gives each of their
    # bins a real and an imaginary row.
    turns = np.outer(np.arange(height // 2 + 1), np.arange(filled)) % height / height
    forward = np.stack((np.cos(2 * np.pi * turns), -np.sin(2 * np.pi * turns)), 1)
    forward = forward.reshape(height + 2, filled)
    backward = forward.T * (2 / height)
    backward[:, [0, 1, -2, -1]] /= 2

    def multiply_columns(factor: FloatArray) -> None:
        def multiply(block: slice) -> None:
            matrix[: len(factor), block] = factor @ matrix[: factor.shape[1], block]

        for_each_block(width, _BLOCK_COLUMNS, multiply)

    def change_row(block: slice) -> None:
        first = block.start
        coarse, fine = np.arange(0, width, 256), np.arange(256)
        angle = -2j * np.pi * first / size
        twiddles = np.outer(np.exp(angle * coarse), np.exp(angle * fine)).reshape(-1)
        row = np.empty(width, np.complex128)
        row.real, row.imag = matrix[2 * first], matrix[2 * first + 1]
        row *= twiddles
        np.fft.fft(row, out=row)
        rising = range(first, size // 2 + 1, height)
        change(row[: len(rising)], rising)
        # The bins above Nyquist are the conjugates of those that mirror them.
        mirrored = row[: len(rising) - 1 : -1]
        np.conjugate(mirrored, out=mirrored)
        change(mirrored, range(height - first, half * height, height))
        if not and_back:
            return
        np.conjugate(mirrored, out=mirrored)
        np.fft.ifft(row, out=row)
        row *= np.conjugate(twiddles, out=twiddles)
        matrix[2 * first], matrix[2 * first + 1] = row.real, row.imag

    multiply_columns(forward)
    for_each_block(height // 2 + 1, 1, change_row)
    if and_back:
        multiply_columns(backward)
    matrix.resize(lead + len(y), refcheck=False)  # Gives back the rest, without a copy.
    return matrix[lead:]
