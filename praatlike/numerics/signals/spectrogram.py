"""The power in each frequency band of each short frame of a sound."""

import math
from typing import NamedTuple

import numpy as np

from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.errors import DataError
from praatlike.numerics.parallel import for_each_block
from praatlike.numerics.sampling import Axis
from praatlike.numerics.signals.fourier import frame_powers
from praatlike.numerics.signals.frames import (
    count_frames,
    cut_frames,
    frames_per_block,
    low_samples,
)
from praatlike.numerics.signals.transforms import power_of_two
from praatlike.numerics.signals.windows import gaussian

# Steps finer than this part of the window's width, in time or in frequency, show nothing new.
_FINEST = 8


class SpectrogramPlan(NamedTuple):
    """The grid of a spectrogram, and how its frames are transformed."""

    times: Axis
    n_frames: int
    frequencies: Axis
    n_bands: int
    weights: FloatArray
    transform_size: int
    bins_per_band: int


def plan_spectrogram(
    axis: Axis,
    n_samples: int,
    window_length: float,
    maximum_frequency: float,
    time_step: float,
    frequency_step: float,
    shape: str,
) -> SpectrogramPlan:
    """Adjust the steps that are asked for to the window and to a fast transform.

    `shape` is square, Hamming, Bartlett, Welch, Hanning or Gaussian. A Gaussian spans twice the
    window length.
    """
    span = 2 * window_length if shape == "Gaussian" else window_length
    width, nyquist = window_length / math.sqrt(math.pi), 0.5 / axis.step
    time_step = max(time_step, width / _FINEST)
    frequency_step = max(frequency_step, 1 / width / _FINEST)
    top = min(maximum_frequency, nyquist)
    n_frames = count_frames(n_samples * axis.step, span, time_step, "a shorter window length")
    length = 2 * (math.floor(span / axis.step) // 2 - 1)
    if length < 1:
        raise DataError(
            f"A window length of {window_length:.6g} s holds too few samples. Use a longer one."
        )
    first = axis.first + 0.5 * ((n_samples - 1) * axis.step - (n_frames - 1) * time_step)
    n_steps = math.floor(top / frequency_step)
    size = power_of_two(max(length, math.ceil(2 * n_steps * (nyquist / top))))
    bins_per_band = max(1, math.floor(min(frequency_step * axis.step * size, size)))
    bin_width = 1 / (axis.step * size)
    band_width = bins_per_band * bin_width
    n_bands = math.floor(top / band_width)
    if n_bands < 1:
        raise DataError(
            f"No band of {max(band_width, frequency_step):.6g} Hz fits below {top:.6g} Hz. "
            "Use a smaller frequency step, a longer window or a higher maximum frequency."
        )
    return SpectrogramPlan(
        Axis(axis.low, axis.high, time_step, first),
        n_frames,
        Axis(0.0, top, band_width, 0.5 * (band_width - bin_width)),
        n_bands,
        _window(shape, length, span / axis.step),
        size,
        bins_per_band,
    )


def spectrogram(samples: FloatArray, axis: Axis, plan: SpectrogramPlan) -> FloatArray:
    """The powers (bands, frames), averaged over the channels.

    The scale is Praat's: a density in Pa²/Hz would be twice the sampling period times as much.
    """
    length, joined = len(plan.weights), plan.bins_per_band
    weights = plan.weights / math.sqrt(plan.weights.dot(plan.weights) * joined * len(samples))
    starts = low_samples(axis, plan.times.centres(plan.n_frames)) + (1 - length // 2)
    powers = np.empty((plan.n_bands, plan.n_frames))

    def analyse(block: slice) -> None:
        frames = cut_frames(samples, starts[block], length)
        bins = frame_powers(frames, weights, plan.transform_size, plan.n_bands * joined)
        summed = bins[0] if len(bins) == 1 else bins.sum(axis=0)
        bands = summed[:, ::joined]
        for offset in range(1, joined):
            bands += summed[:, offset::joined]
        powers[:, block] = bands.T

    size = frames_per_block(plan.transform_size * len(samples))
    for_each_block(plan.n_frames, size, analyse, blocks_per_thread=6)
    return powers


def _window(shape: str, count: int, span: float) -> FloatArray:
    """The first `count` weights of a window of `span` samples; only the Gaussian is centred."""
    if shape == "Gaussian":
        return gaussian(count, span)
    phases: FloatArray = np.arange(1, count + 1) / span
    match shape:
        case "Hamming":
            return 0.54 - 0.46 * np.cos(2 * np.pi * phases)
        case "Hanning":
            return 0.5 - 0.5 * np.cos(2 * np.pi * phases)
        case "Bartlett":
            return 1 - np.abs(2 * phases - 1)
        case "Welch":
            return 1 - np.square(2 * phases - 1)
    return np.ones(count)
