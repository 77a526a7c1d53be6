"""Evenly spaced frames as a curve in time: values, integrals and means. NaN marks a gap.

The *cell* of a frame reaches half a step to either side. The *linear curve* exists in the cells of
the defined frames, and is flat on a side that has no defined neighbour. The *step curve* is
constant in each cell. A range whose end is not above its start means the whole domain.
"""

import math

import numpy as np

from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.sampling import Axis


def within_domain(axis: Axis, low: float, high: float) -> tuple[float, float]:
    """The range cut to the domain. If nothing is left, its end is not above its start."""
    if high <= low:
        return axis.low, axis.high
    return low if low > axis.low else axis.low, high if high < axis.high else axis.high


def curve_value(y: FloatArray, axis: Axis, time: float, linear: bool = True) -> float:
    """The linear curve (or else the step curve) of `y` (n,) at one time."""
    # Programs call this for every frame, so it calls no function of ours.
    low, high, step, first = axis
    position, count = (time - first) / step + 1.0 - 1.0, len(y)
    if not (low <= time <= high and 0 <= (near := math.floor(position + 0.5)) < count):
        return math.nan
    value, offset = y.item(near), position - near
    if not linear:
        return value
    if offset >= 0.0:
        change = offset * (y.item(near + 1) - value) if near + 1 < count else 0.0
    else:
        change = offset * (value - y.item(near - 1)) if near else 0.0
    return value + change if change == change else value


def curve_values(y: FloatArray, axis: Axis, times: FloatArray, linear: bool = True) -> FloatArray:
    """`curve_value` for many times."""
    positions = (times - axis.first) / axis.step + 1 - 1
    near = np.floor(positions + 0.5)
    exists = (times >= axis.low) & (times <= axis.high) & (near >= 0) & (near < len(y))
    frames = np.where(exists, near, 0).astype(np.intp)
    values = np.where(exists, y[frames], np.nan)
    if linear:
        offsets = np.where(exists, positions - frames, 0)
        rises = y.take(frames + np.where(offsets >= 0, 1, -1), mode="clip") - values
        values += np.abs(offsets) * np.where(np.isnan(rises), 0, rises)
    return values


def integral(
    y: FloatArray, axis: Axis, low: float, high: float, linear: bool = True, squared: bool = False
) -> tuple[float, float]:
    """The area under the curve in a range, and the duration for which the curve exists there.

    With `squared`, the area is that under the square of the step curve.
    """
    low, high = within_domain(axis, low, high)
    step, count = axis.step, len(y)
    start, end = (low - axis.first) / step, (high - axis.first) / step
    start, end = start if start > -0.5 else -0.5, end if end < count - 0.5 else count - 0.5
    if not start < end:
        return 0.0, 0.0
    first, last = math.floor(start + 0.5), math.floor(end + 0.5)
    last -= last == count
    inner = y[first + 1 : last]
    area = float(inner.dot(inner) if squared else np.add.reduce(inner))
    if area != area:
        inner = inner[inner == inner]
        area = float(inner.dot(inner) if squared else np.add.reduce(inner))
    width, sloped = float(len(inner)), linear and not squared
    for frame in (first, last) if first < last else (first,):
        value = y.item(frame)
        if value != value:
            continue
        left = start - frame if frame == first else -0.5
        right = end - frame if frame == last else 0.5
        width += right - left
        area += (right - left) * (value * value if squared else value)
        if not sloped:
            continue
        # The slope on either side of the frame, or 0 where the neighbour is missing.
        before = value - y.item(frame - 1) if frame else 0.0
        after = y.item(frame + 1) - value if frame + 1 < count else 0.0
        before, after = before if before == before else 0.0, after if after == after else 0.0
        area += (after if right > 0 else before) * right * right / 2
        area -= (after if left > 0 else before) * left * left / 2
        if last > first + 1:
            # What the slope adds to one inner cell it takes from the next, so only the ends remain.
            area += -after / 8 if frame == first else before / 8
    return area * step, width * step


def curve_mean(y: FloatArray, axis: Axis, low: float, high: float, linear: bool = True) -> float:
    """The mean of the curve over the part of the range in which it exists; NaN if none."""
    area, duration = integral(y, axis, low, high, linear)
    if duration > 0:
        return area / duration
    return _touched(y, axis, *within_domain(axis, low, high)) if linear else math.nan


def _touched(y: FloatArray, axis: Axis, low: float, high: float) -> float:
    """The value of a cell that a range overlaps by only a rounding error, as Praat rounds it."""
    if high <= low:
        return math.nan
    window = axis.window(low, high, len(y))
    before, after = window.start - 1, window.stop

    def phase(time: float, frame: int) -> float:
        return (time - (axis.first + frame * axis.step)) / axis.step

    has_frames = after > window.start
    takes_before = phase(low, before + 1) < -0.5 if has_frames else phase(low, before) < 0.5
    sides = ((before, takes_before), (after, phase(high, after - 1) > 0.5))
    values = [y.item(frame) for frame, is_taken in sides if is_taken and 0 <= frame < len(y)]
    return next((value for value in values if value == value), math.nan)


def standard_deviation(
    y: FloatArray, axis: Axis, low: float, high: float, skip_zeros: bool = False
) -> float:
    """The spread of the defined frames in a range around the mean of the linear curve."""
    frames = y[axis.window(low, high, len(y))]
    counts = np.abs(frames) > 0 if skip_zeros else frames == frames
    deviations = frames[counts] - curve_mean(y, axis, low, high)
    if len(deviations) < 2:
        return math.nan
    return math.sqrt(deviations.dot(deviations) / (len(deviations) - 1))
