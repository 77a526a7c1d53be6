"""Frames under a Gaussian window, as linear prediction and the cepstral analyses take them.

The window spans twice the "window length" that the user gives. Here `window` is that whole span.
"""

import functools
import math

import numpy as np

from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.sampling import Axis
from praatlike.numerics.signals.frames import cut_frames, nearest_samples

_EDGE = math.exp(-12)


@functools.lru_cache(maxsize=32)
def gaussian_weights(count: int, span: float) -> FloatArray:
    """A bell that is centred on `count` samples and is 0 at two points `span` samples apart."""
    offsets = (np.arange(1, count + 1) - 0.5 * (count + 1)) / span
    weights: FloatArray = (np.exp(-48 * offsets * offsets) - _EDGE) / (1 - _EDGE)
    weights.flags.writeable = False
    return weights


def frame_length(axis: Axis, window: float) -> int:
    return math.floor(window / axis.step + 0.5)


def mono(samples: FloatArray) -> FloatArray:
    """The mean (n,) of the channels (channels, n); a view if there is only one."""
    channel: FloatArray = samples[0] if len(samples) == 1 else samples.mean(axis=0)
    return channel


def frames_around(channel: FloatArray, axis: Axis, times: FloatArray, window: float) -> FloatArray:
    """A new array (frames, `frame_length`) of the samples around ascending times, not weighted."""
    starts = nearest_samples(axis, times - 0.5 * window)
    return cut_frames(channel, starts, frame_length(axis, window))
