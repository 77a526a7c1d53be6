"""The cells of a Matrix as greys or as squares."""

import numpy as np

from praatlike.commands.drawing.fields import Ranges
from praatlike.commands.drawing.matrix.window import Area, Levels, Window, garnish_with_zeros
from praatlike.commands.drawing.plots import Ends, axis_range
from praatlike.commands.drawing.squares import draw_squares
from praatlike.numerics.arrays import FloatArray
from praatlike.objects.matrix import Matrix
from praatlike.picture.picture import Picture
from praatlike.runtime.commands import command
from praatlike.runtime.session import Session

_CUT_PIXELS = 2000  # along an axis that cuts through a cell


@command("Paint cells...", changes=False)
def paint_cells(session: Session, matrix: Matrix, area: Area, levels: Levels) -> None:
    """Paint each cell in a grey, from white at the minimum to black at the maximum."""
    _paint(session.part(Picture), matrix, area, levels, is_smooth=False)


@command("Paint image...", changes=False)
def paint_image(session: Session, matrix: Matrix, area: Area, levels: Levels) -> None:
    """Paint the cells in greys that run into each other, with black at the maximum."""
    _paint(session.part(Picture), matrix, area, levels, is_smooth=True)


def _paint(picture: Picture, matrix: Matrix, area: Area, levels: Levels, is_smooth: bool) -> None:
    window = Window.of(matrix, area.ranges, partly=True)
    low, high = axis_range(levels, window.values)
    greys = np.subtract(high, window.values)
    greys *= 255 / (high - low)
    greys[np.isnan(greys)] = 255
    pixels = greys.clip(0, 255, out=greys).round(out=greys).astype(np.uint8)
    window.set_axes(picture)
    x_edges, (left, right) = _shown(window.x, matrix.x.step, window.x_range)
    y_edges, (first, last) = _shown(window.y, matrix.y.step, window.y_range)
    rows, columns = pixels.shape
    if not np.allclose((left, first, columns - right, rows - last), 0, atol=1e-3):
        from PIL import Image

        size = max(columns, _CUT_PIXELS), max(rows, _CUT_PIXELS)
        method = Image.Resampling.BILINEAR if is_smooth else Image.Resampling.NEAREST
        pixels = np.asarray(
            Image.fromarray(pixels).resize(size, method, (left, first, right, last))
        )
    picture.image(pixels, *x_edges, *y_edges, is_smooth)
    window.draw_frame(picture)


def _shown(centres: FloatArray, step: float, ends: Ends) -> tuple[Ends, Ends]:
    """What a range shows of some cells: in coordinates, and in cells from the first edge."""
    edge = float(centres[0]) - step / 2
    low, high = max((ends[0] - edge) / step, 0), min((ends[1] - edge) / step, len(centres))
    return (edge + low * step, edge + high * step), (low, high)


@command("Draw as squares...", changes=False)
def as_squares(session: Session, matrix: Matrix, ranges: Ranges, garnish: bool = True) -> None:
    """Draw each cell as a square with an area that shows its size, solid if it is negative."""
    picture, window = session.part(Picture), Window.of(matrix, ranges)
    largest = max(abs(matrix.minimum()), abs(matrix.maximum())) or 1.0
    dx, dy = matrix.x.step, matrix.y.step
    picture.set_axes(*(x / dx for x in window.x_range), *(y / dy for y in window.y_range))
    draw_squares(picture, window.x / dx, window.y / dy, window.values / largest)
    window.set_axes(picture)
    if garnish:
        garnish_with_zeros(picture)
