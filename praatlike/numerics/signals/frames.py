"""Placing the frames of a short-term analysis, and cutting them out of a sound.

With round settings a frame's time falls on a sample or halfway between two, and the last bit
decides which samples it gets. So the formulas here keep Praat's order of operations.
"""

import math
from typing import NoReturn

import numpy as np

from praatlike.numerics.arrays import FloatArray, IntArray
from praatlike.numerics.errors import DataError
from praatlike.numerics.sampling import Axis

MAX_FRAMES = 50_000_000  # Ten hours at a millisecond are 36 million.
_BLOCK_VALUES = 131_072


def count_frames(duration: float, window: float, step: float, remedy: str) -> int:
    """How many windows fit in a duration. `remedy` tells the user how to get a shorter window."""
    if window > duration:
        raise DataError(
            f"The sound lasts {duration:.6g} s, but this analysis needs at least {window:.6g} s. "
            f"Use a longer sound, or {remedy}."
        )
    steps = (duration - window) / step if step > 0 else math.inf
    if not steps < MAX_FRAMES:
        raise DataError(
            f"A time step of {step:.6g} s gives more than {MAX_FRAMES:,} frames. Use a larger step."
        )
    return math.floor(steps) + 1


def place_frames(
    axis: Axis, n_samples: int, window: float, step: float, remedy: str
) -> tuple[Axis, int]:
    """The axis and the number of the frames that fit in a sound, centred on its samples."""
    duration = n_samples * axis.step
    count = count_frames(duration, window, step, remedy)
    middle = axis.first - 0.5 * axis.step + 0.5 * duration
    return Axis(axis.low, axis.high, step, middle - 0.5 * (count * step) + 0.5 * step), count


def low_samples(axis: Axis, times: FloatArray) -> IntArray:
    """The index, from 0, of the last sample at or before each time. It need not exist."""
    return np.floor((times - axis.first) / axis.step + 1).astype(np.intp) - 1


def nearest_samples(axis: Axis, times: FloatArray) -> IntArray:
    """The index, from 0, of the sample nearest to each time, the later one at a tie."""
    return np.floor((times - axis.first) / axis.step + 1 + 0.5).astype(np.intp) - 1


def frames_per_block(values_per_frame: int) -> int:
    """So many frames that their values stay in the processor's cache."""
    return max(1, _BLOCK_VALUES // max(values_per_frame, 1))


def cut_frames(samples: FloatArray, starts: IntArray, length: int) -> FloatArray:
    """A new array (..., frames, length) from samples (..., n), with 0 for those that are missing.

    `starts` has the index of each frame's first sample, in ascending order.
    """
    if not len(starts):
        return np.zeros((*samples.shape[:-1], 0, length))
    first, end = int(starts[0]), int(starts[-1]) + length
    if first < 0 or end > samples.shape[-1]:
        samples, starts = padded_part(samples, first, end), starts - first
    return sliding(samples, length)[..., starts, :]


def padded_part(samples: FloatArray, first: int, end: int) -> FloatArray:
    """`samples[..., first:end]` with 0 for those that are missing; a view if none is."""
    n = samples.shape[-1]
    if first >= 0 and end <= n:
        return samples[..., first:end]
    part = np.zeros((*samples.shape[:-1], end - first))
    low, high = max(first, 0), min(end, n)
    if low < high:
        part[..., low - first : high - first] = samples[..., low:high]
    return part


def sliding(samples: FloatArray, length: int) -> FloatArray:
    """A view (..., n - length + 1, length) of all stretches of a length; they share memory."""
    if not samples.flags.c_contiguous:
        return np.lib.stride_tricks.sliding_window_view(samples, length, axis=-1)
    # Ten times as quick to make as numpy's own view, which counts for short sounds.
    shape = (*samples.shape[:-1], samples.shape[-1] - length + 1, length)
    return np.ndarray(shape, samples.dtype, samples, 0, (*samples.strides, samples.itemsize))


def require_defined(samples: FloatArray) -> None:
    """Refuse a sound with an undefined sample, which would spoil every frame that it is in."""
    for channel in np.atleast_2d(samples):
        if not (math.isfinite(channel.max()) and math.isfinite(channel.min())):
            raise DataError(
                f"Sample {np.argmin(np.isfinite(channel)) + 1} of the sound is undefined. Replace "
                'such samples first, with Formula: "if self = undefined then 0 else self fi".'
            )


def refuse_huge(samples: FloatArray) -> NoReturn:
    """For an analysis that would overflow. An undefined sample is the likelier cause."""
    require_defined(samples)
    raise DataError("The samples are too large to analyse. Scale the sound down first.")
