"""Cells on a regular grid, painted in greys."""

import numpy as np
from numpy.typing import NDArray

from praatlike.families.shared.plots import Ends
from praatlike.numerics.arrays import FloatArray
from praatlike.picture.picture import Picture

Pixels = NDArray[np.uint8]

# Along an axis that cuts through a cell. Greys that run into each other need fewer.
_CUT_PIXELS, _SMOOTH_CUT_PIXELS = 2000, 500


def greys(values: FloatArray, white: float, black: float) -> Pixels:
    """A grey for each value; one that is undefined is white."""
    shades = np.subtract(black, values)
    shades *= 255 / (black - white)
    shades[np.isnan(shades)] = 255
    return shades.clip(0, 255, out=shades).round(out=shades).astype(np.uint8)


def paint_greys(
    picture: Picture, pixels: Pixels, first: Ends, steps: Ends, is_smooth: bool
) -> None:
    """Paint what the axes show of some cells. `first` is the centre (x, y) of the first."""
    rows, columns = pixels.shape
    x_edges, (left, right) = _shown(first[0], steps[0], columns, picture.axes[:2])
    y_edges, (bottom, top) = _shown(first[1], steps[1], rows, picture.axes[2:])
    if max(left, bottom, columns - right, rows - top) > 1e-3:
        from PIL import Image

        least = _SMOOTH_CUT_PIXELS if is_smooth else _CUT_PIXELS
        size = max(columns, least), max(rows, least)
        method = Image.Resampling.BILINEAR if is_smooth else Image.Resampling.NEAREST
        pixels = np.asarray(
            Image.fromarray(pixels).resize(size, method, (left, bottom, right, top))
        )
    picture.image(pixels, *x_edges, *y_edges, is_smooth)


def _shown(first: float, step: float, count: int, ends: Ends) -> tuple[Ends, Ends]:
    """What a range shows of some cells: in coordinates, and in cells from the first edge."""
    edge = first - step / 2
    low, high = (min(max((end - edge) / step, 0), count) for end in ends)
    return (edge + low * step, edge + high * step), (low, high)
