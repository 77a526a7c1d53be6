"""Power cepstra: the squared transform of a logarithmic spectrum, against quefrency in seconds."""

import numpy as np

from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.errors import DataError
from praatlike.numerics.parallel import for_each_block
from praatlike.numerics.sampling import Axis
from praatlike.numerics.signals.filters import pre_emphasize
from praatlike.numerics.signals.fourier import frame_powers, to_samples
from praatlike.numerics.signals.frames import frames_per_block, require_defined
from praatlike.numerics.signals.gaussian_frames import (
    frame_length,
    frames_around,
    gaussian_weights,
    mono,
)
from praatlike.numerics.signals.moving_average import moving_average
from praatlike.numerics.signals.resampling import resample
from praatlike.numerics.signals.spectra import squared_magnitudes
from praatlike.numerics.signals.transforms import power_of_two

_LEAST_POWER = 1e-300


def power_cepstrum(spectrum: FloatArray, axis: Axis) -> tuple[FloatArray, Axis]:
    """The power cepstrum (1, bins) of a spectrum (2, bins)."""
    count, longest = spectrum.shape[1], 0.5 / axis.step
    if count < 2:
        raise DataError("A spectrum of one bin has no cepstrum. Use a longer sound.")
    cepstrum, _ = to_samples(np.log(squared_magnitudes(spectrum) + _LEAST_POWER)[None], axis)
    return np.square(cepstrum[:, :count]), Axis(0.0, longest, longest / (count - 1), 0.0)


def power_cepstrogram(
    samples: FloatArray,
    axis: Axis,
    times: FloatArray,
    window: float,
    rate: float,
    emphasis_frequency: float,
) -> tuple[FloatArray, Axis]:
    """The power cepstra (quefrencies, frames) of Gaussian frames that span `window`.

    The mean of the channels is first resampled to `rate`, and pre-emphasised.
    """
    require_defined(samples)
    samples, axis = resample(mono(samples)[None], axis, rate)
    channel = pre_emphasize(samples[0], axis.step, emphasis_frequency)
    length = frame_length(axis, window)
    if length < 2:
        raise DataError(
            "A frame holds too few samples. Use a lower pitch floor or a higher maximum frequency."
        )
    size = power_of_two(length)
    count, weights = size // 2 + 1, gaussian_weights(length, length) * axis.step
    powers = np.empty((count, len(times)))

    def analyse(block: slice) -> None:
        frames = frames_around(channel, axis, times[block], window)
        frames -= frames.mean(axis=1, keepdims=True)
        spectra = frame_powers(frames, weights, size, count)
        spectra += _LEAST_POWER
        cepstra = np.fft.irfft(np.log(spectra, out=spectra).astype(np.complex128))[:, :count]
        powers[:, block] = np.square(cepstra * (1 / axis.step)).T

    for_each_block(len(times), frames_per_block(size), analyse, blocks_per_thread=3)
    return powers, Axis(0.0, 0.5 * size / rate, 1 / rate, 0.0)


def cepstral_levels(powers: FloatArray) -> FloatArray:
    """The powers in dB, in a new array in row order. A power of 0 has -300 dB."""
    levels = np.add(powers, 1e-30, order="C")
    np.log10(levels, out=levels)
    levels *= 10
    return levels


def smooth_frames(
    powers: FloatArray,
    times: Axis,
    quefrencies: Axis,
    time_window: float,
    quefrency_window: float,
    frames: slice,
) -> FloatArray:
    """Some `frames` of a cepstrogram, averaged over time and then over quefrency.

    A window of less than two steps does nothing; the result may then be a view.
    """
    part = powers[:, frames]
    if time_window / times.step >= 2:
        part = moving_average(powers.T, times, time_window, frames).T
    if quefrency_window / quefrencies.step >= 2:
        part = moving_average(part, quefrencies, quefrency_window)
    return part
