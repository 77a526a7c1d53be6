"""The intensity contour of a sound."""

import functools
import math

import numpy as np

from praatlike.numerics.arrays import FloatArray, IntArray
from praatlike.numerics.errors import DataError
from praatlike.numerics.parallel import for_each_block
from praatlike.numerics.sampling import Axis
from praatlike.numerics.signals.frames import (
    cut_frames,
    frames_per_block,
    nearest_samples,
    place_frames,
    refuse_huge,
)
from praatlike.numerics.signals.hearing import AUDITORY_THRESHOLD

_LOWEST_RATIO = 1e-30
_KAISER_BETA = 2 * math.pi**2 + 0.5


def intensity(
    samples: FloatArray, axis: Axis, floor: float, time_step: float, subtract_mean: bool
) -> tuple[FloatArray, Axis]:
    """The power of `samples` (channels, n) in dB, in a Kaiser window, and the frames' axis.

    The window holds 6.4 periods of `floor`, so that no higher pitch shows as a ripple.
    """
    if time_step < 0:
        raise DataError("The time step cannot be negative. Use 0 for the standard step.")
    n, half = samples.shape[1], 3.2 * (1 / floor)
    remedy = f"a pitch floor above {6.4 / (n * axis.step):.4g} Hz"
    frames, count = place_frames(axis, n, 2 * half, time_step or half / 4, remedy)
    reach = math.floor(half / axis.step)
    weights = _weights(reach, axis.step / half)
    starts = nearest_samples(axis, frames.centres(count)) - reach
    powers = np.zeros(count)

    def measure(block: slice) -> None:
        for channel in samples:
            powers[block] += _powers(channel, starts[block], weights, subtract_mean)

    with np.errstate(invalid="ignore", over="ignore"):
        for_each_block(count, 2 * frames_per_block(len(weights)), measure, blocks_per_thread=4)
    if not powers.max() < 1e200:
        refuse_huge(samples)
    ratios = powers / (len(samples) * AUDITORY_THRESHOLD)
    return 10 * np.log10(np.maximum(ratios, _LOWEST_RATIO)), frames


def _powers(
    channel: FloatArray, starts: IntArray, weights: FloatArray, subtract_mean: bool
) -> FloatArray:
    length = len(weights)
    powers = _weighted_squares(cut_frames(channel, starts, length), weights, subtract_mean)
    if starts[0] < 0 or starts[-1] + length > len(channel):
        # Rounding can take an outer frame a sample beyond the sound.
        for frame in ((starts < 0) | (starts + length > len(channel))).nonzero()[0].tolist():
            start = starts.item(frame)
            part = channel[None, max(start, 0) : start + length].copy()
            own = weights[max(-start, 0) : len(channel) - start]
            powers[frame] = _weighted_squares(part, own / own.sum(), subtract_mean)[0]
    return powers


def _weighted_squares(frames: FloatArray, weights: FloatArray, subtract_mean: bool) -> FloatArray:
    """Overwrites `frames`. The mean is the plain one, as in Praat."""
    if not subtract_mean:
        return np.square(frames, out=frames) @ weights
    means = frames @ np.full(len(weights), 1 / len(weights))
    frames -= means[:, None]
    powers: FloatArray = np.square(frames, out=frames) @ weights
    # All that a constant leaves is the rounding error of its mean.
    powers[powers < 1e-28 * means * means] = 0
    return powers


@functools.lru_cache(maxsize=16)
def _weights(reach: int, spacing: float) -> FloatArray:
    x = np.arange(-reach, reach + 1) * spacing
    weights = np.asarray(np.i0(_KAISER_BETA * np.sqrt(np.maximum(1 - x * x, 0))), np.float64)
    return weights / float(weights.sum())
