"""Frames under a Gaussian window, as linear prediction and the cepstral analyses take them.

The window spans twice the "window length" that the user gives. Here `window` is that whole span.
"""

import functools
import math

from praatlike.numerics.arrays import FloatArray, IntArray
from praatlike.numerics.sampling import Axis
from praatlike.numerics.signals.frames import cut_frames, nearest_samples
from praatlike.numerics.signals.windows import gaussian


@functools.lru_cache(maxsize=64)
def gaussian_weights(count: int, span: float) -> FloatArray:
    """A bell that is centred on `count` samples and is 0 at two points `span` samples apart."""
    weights = gaussian(count, span)
    weights.flags.writeable = False
    return weights


def frame_length(axis: Axis, window: float) -> int:
    return math.floor(window / axis.step + 0.5)


def mono(samples: FloatArray) -> FloatArray:
    """The mean (n,) of the channels (channels, n); a view if there is only one."""
    channel: FloatArray = samples[0] if len(samples) == 1 else samples.mean(axis=0)
    return channel


def standard_starts(axis: Axis, times: FloatArray, window: float) -> IntArray:
    """The first sample, from 0, of the frame around each time."""
    return nearest_samples(axis, times - 0.5 * window)


def frames_around(channel: FloatArray, axis: Axis, times: FloatArray, window: float) -> FloatArray:
    """A new array (frames, `frame_length`) of the samples around ascending times, not weighted."""
    return cut_frames(channel, standard_starts(axis, times, window), frame_length(axis, window))
