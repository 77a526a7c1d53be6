"""Convolution of sampled signals."""

import numpy as np

from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.parallel import for_each_block
from praatlike.numerics.signals.frames import cut_frames, frames_per_block
from praatlike.numerics.signals.transforms import ComplexArray, power_of_two, through_spectrum

_SHORTEST_TRANSFORM = 1024


def convolve(a: FloatArray, b: FloatArray) -> FloatArray:
    """The full convolution (channels, na + nb - 1) of finite samples (channels, n).

    One channel pairs with each channel of the other. The longer signal is transformed in
    overlapping stretches (overlap-save), so that the transforms are as short as the other allows.
    """
    if a.shape[1] < b.shape[1]:
        a, b = b, a
    overlap = b.shape[1] - 1
    count = a.shape[1] + overlap
    size = power_of_two(max(4 * overlap, _SHORTEST_TRANSFORM))
    response = np.fft.rfft(b, min(size, power_of_two(count)))
    if size >= count:
        size = power_of_two(count)
        return np.fft.irfft(np.fft.rfft(a, size) * response, size)[:, :count].copy()
    hop = size - overlap
    starts = np.arange(0, count, hop)
    result = np.empty((max(len(a), len(b)), count))

    def transform(block: slice) -> None:
        spectra = np.fft.rfft(cut_frames(a, starts[block] - overlap, size))
        valid = np.fft.irfft(spectra * response[:, None], size)[..., overlap:]
        part = result[:, block.start * hop : block.stop * hop]
        part[:] = valid.reshape(len(result), -1)[:, : part.shape[1]]

    for_each_block(len(starts), frames_per_block(size), transform)
    return result


def correlate(a: FloatArray, b: FloatArray) -> FloatArray:
    """The sums of a[i] b[i + k], for the lags k from 1 - na to nb - 1."""
    if a is not b:
        return convolve(a[:, ::-1], b)
    count = a.shape[1]
    sums = np.empty((len(a), 2 * count - 1))
    for y, out in zip(a, sums, strict=True):
        out[count - 1 :] = through_spectrum(y, power_of_two(len(out)), _square)
        out[: count - 1] = out[: count - 1 : -1]
    return sums


def _square(spectrum: ComplexArray, _: range) -> None:
    spectrum *= spectrum.conj()


def edge_gains(overlap: int) -> FloatArray:
    """What makes up for the terms that the first sums of a convolution lack, of `overlap`."""
    return overlap / np.arange(1.0, overlap)
