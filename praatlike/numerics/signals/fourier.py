"""From samples to their spectrum and back, and the power spectra of short frames.

A spectrum is an array (2, bins): the real and the imaginary parts, in Pa/Hz.
"""

import numpy as np

from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.errors import DataError
from praatlike.numerics.sampling import Axis
from praatlike.numerics.signals.gaussian_frames import mono
from praatlike.numerics.signals.transforms import power_of_two, spectrum_parts


def to_spectrum(samples: FloatArray, step: float, fast: bool = True) -> tuple[FloatArray, Axis]:
    """The spectrum of the mean of the channels. `fast` adds zeros up to a power of two."""
    channel = mono(samples)
    size = power_of_two(len(channel)) if fast else len(channel)
    spectrum = spectrum_parts(channel, size)
    spectrum *= step
    return spectrum, Axis(0.0, 0.5 / step, 1 / (step * size), 0.0)


def to_samples(spectrum: FloatArray, axis: Axis) -> tuple[FloatArray, Axis]:
    """The samples (1, n) that have this spectrum, from time 0 and with any zeros that were added.

    A `spectrum` (1, bins) has no imaginary parts.
    """
    if axis.first != 0:
        raise DataError(
            f"The first bin of this spectrum is at {axis.first:.6g} Hz. Only a spectrum whose "
            "first bin is at 0 Hz can be transformed back; make one with To Spectrum from a Sound."
        )
    count = spectrum.shape[1]
    bins = np.zeros(count, np.complex128)
    np.multiply(spectrum[0], axis.step, out=bins.real)
    if len(spectrum) > 1:
        np.multiply(spectrum[1], axis.step, out=bins.imag)
    # Only an even number of samples has a bin at Nyquist, and that bin is real.
    is_odd = bins.imag[-1] != 0 or axis.high - (count - 1) * axis.step > 0.25 * axis.step
    size = 2 * count - 2 + int(is_odd)
    if size < 1:
        raise DataError("A spectrum of one bin has no samples. Use a longer sound.")
    rate = size * axis.step
    samples: FloatArray = np.fft.irfft(bins, size, norm="forward")
    return samples[None], Axis(0.0, 1 / axis.step, 1 / rate, 0.5 / rate)


def frame_powers(frames: FloatArray, weights: FloatArray, size: int, n_bins: int) -> FloatArray:
    """|DFT|² (..., n_bins) of the weighted `frames` (..., length), padded to `size` points."""
    # numpy transforms several frames side by side only if it need not pad them itself.
    padded = np.zeros((*frames.shape[:-1], size))
    np.multiply(frames, weights, out=padded[..., : len(weights)])
    parts = np.fft.rfft(padded).view(np.float64)[..., : 2 * n_bins]
    squares = np.square(parts)
    powers: FloatArray = squares[..., ::2] + squares[..., 1::2]
    return powers
