"""Cutting a part out of a sound."""

import math

import numpy as np

from praatlike.errors import ScriptError
from praatlike.families.sound.sound import Sound
from praatlike.limits import check_size
from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.sampling import Axis
from praatlike.numerics.signals.windows import window


def extract_part(
    sound: Sound,
    start: float,
    end: float,
    preserve_times: bool = False,
    shape: str = "rectangular",
    relative_width: float = 1.0,
) -> Sound:
    """The samples from `start` to `end`, with zeros where the sound has none."""
    if end <= start:
        start, end = sound.xmin, sound.xmax
    if relative_width != 1:
        margin = 0.5 * (relative_width - 1) * (end - start)
        start, end = start - margin, end + margin
    _, _, step, first = sound.x
    low, high = (start - first) / step, (end - first) / step
    check_size(sound.n_channels, abs(high - low) if math.isfinite(high - low) else math.inf)
    begin, stop = math.ceil(low), math.floor(high) + 1
    if stop <= begin:
        raise no_samples(sound.x, start, end)
    if begin >= 0 and stop <= sound.nx:
        samples = sound.values[:, begin:stop].copy()
    else:
        samples = np.zeros((sound.n_channels, stop - begin))
        if (left := max(begin, 0)) < (right := min(stop, sound.nx)):
            samples[:, left - begin : right - begin] = sound.values[:, left:right]
    if shape != "rectangular":
        samples *= window(shape, stop - begin)
    return placed_part(samples, Axis(start, end, step, first + begin * step), preserve_times)


def placed_part(samples: FloatArray, x: Axis, preserve_times: bool) -> Sound:
    """A Sound where the samples were or, without `preserve_times`, from time 0."""
    if not preserve_times:
        x = Axis(0.0, x.high - x.low, x.step, x.first - x.low)
    return Sound.on(samples, x)


def no_samples(x: Axis, start: float, end: float) -> ScriptError:
    return ScriptError(
        f"There are no samples from {start:.15g} to {end:.15g} s.",
        hint=f"The sound runs from {x.low:.15g} to {x.high:.15g} s, in steps of {x.step:.6g} s.",
    )
