"""Formants of a sound: the poles of a linear prediction in each frame."""

import math
from typing import NamedTuple

import numpy as np

from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.errors import DataError
from praatlike.numerics.parallel import for_each_block
from praatlike.numerics.sampling import Axis
from praatlike.numerics.signals.burg import burg
from praatlike.numerics.signals.frames import (
    count_frames,
    low_samples,
    require_defined,
)
from praatlike.numerics.signals.gaussian_frames import (
    gaussian_weights,
    mono,
)
from praatlike.numerics.signals.poles import Resonances, block_size
from praatlike.numerics.signals.prediction import check_order, emphasized_frames
from praatlike.numerics.signals.resampling import resample


class FormantSettings(NamedTuple):
    time_step: float  # 0 stands for a quarter of the window length.
    n_formants: float  # A half is one more pole.
    ceiling: float  # 0 stands for the Nyquist frequency.
    window_length: float
    pre_emphasis: float

    @property
    def order(self) -> int:
        return math.floor(2 * self.n_formants + 0.5)

    @property
    def step(self) -> float:
        return self.time_step if self.time_step > 0 else self.window_length / 4


class Formants(NamedTuple):
    axis: Axis
    resonances: Resonances
    intensities: FloatArray


def burg_formants(
    samples: FloatArray, axis: Axis, settings: FormantSettings, keep_all: bool = False
) -> Formants:
    """The formants of `samples` (channels, n) by Burg's method.

    The intensity of a frame is its largest squared sample, after pre-emphasis.
    """
    channel, axis = below_ceiling(samples, axis, settings)
    window, step, order = 2 * settings.window_length, settings.step, settings.order
    duration = len(channel) * axis.step
    if duration < window:
        # The one frame has all samples that the window reaches, under a window that fits the sound.
        count, first, span = 1, axis.first + 0.5 * duration, len(channel)
        half = math.floor(min(window / axis.step, 4 * span)) // 2
    else:
        count, span = count_frames(duration, window, step, ""), math.floor(window / axis.step)
        first, half = axis.first + 0.5 * (duration - axis.step - (count - 1) * step), span // 2
    frames_axis = Axis(axis.low, axis.high, step, first)
    starts = low_samples(axis, frames_axis.centres(count)) + (1 - half)
    length = 2 * half
    if duration < window:
        start = max(starts.item(), 0)
        starts[0], length = start, min(starts.item() + length, span) - start
    weights = gaussian_weights(span, span + 1)[:length]
    result = Formants(frames_axis, Resonances.for_order(order, count, keep_all), np.empty(count))

    def analyse(block: slice) -> None:
        frames = emphasized_frames(channel, axis, starts[block], length, settings.pre_emphasis)
        peaks = np.maximum(np.maximum.reduce(frames, 1), -np.minimum.reduce(frames, 1))
        np.square(peaks, out=result.intensities[block])
        frames *= weights
        result.resonances.fill(block, burg(frames, order)[0], 1 / axis.step, keep_all)

    with np.errstate(all="ignore"):
        for_each_block(count, block_size(order, length), analyse)
    return result


def below_ceiling(
    samples: FloatArray, axis: Axis, settings: FormantSettings
) -> tuple[FloatArray, Axis]:
    """The mean of the channels, sampled at twice the ceiling."""
    if settings.order < 1:
        raise DataError(
            f"{settings.n_formants:g} formants are less than one pole. Ask for at least 0.5."
        )
    require_defined(samples)
    channel, rate = mono(samples), 2 * settings.ceiling
    if rate > 0 and rate * axis.step != 1:
        (channel,), axis = resample(channel[None], axis, rate)
    check_order(settings.order, axis, 2 * settings.window_length)
    return channel, axis
