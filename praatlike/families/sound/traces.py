"""Drawing evenly spaced values as a curve, bars, poles or speckles."""

from typing import Literal, TypeAlias

import numpy as np

from praatlike.families.shared.plots import within_axes
from praatlike.numerics.arrays import FloatArray
from praatlike.picture.picture import Picture, brush

DrawingMethod: TypeAlias = Literal["curve", "bars", "poles", "speckles"]


def draw_trace(
    picture: Picture, x: FloatArray, y: FloatArray, step: float, method: DrawingMethod
) -> None:
    """Draw values `y` that lie `step` apart at `x`, within the current axes.

    A bar is as wide as the step and stands on the bottom; a pole starts at 0.
    """
    (left, right), (low, high) = sorted(picture.axes[:2]), sorted(picture.axes[2:])
    if method == "curve":
        picture.graph(x, y)
    elif method == "poles":
        picture.line(x, min(max(0.0, low), high), x, y.clip(low, high))
    elif method == "bars":
        shown = y > low
        x, y = x[shown], np.minimum(y[shown], high)
        starts, ends = np.maximum(x - step / 2, left), np.minimum(x + step / 2, right)
        picture.line(starts, y, ends, y)
        for side in (starts, ends):
            picture.line(side, y, side, low)
    else:
        shown = within_axes(picture, x, y)
        picture.circle_mm(x[shown], y[shown], picture.speckle_size, brush(picture.pen.colour))
