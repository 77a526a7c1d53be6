"""The values of a Matrix as heights: row above row, or as a surface."""

import math

import numpy as np

from praatlike.commands.drawing.matrix.window import Area, Levels, Window
from praatlike.commands.drawing.plots import axis_range
from praatlike.errors import ScriptError
from praatlike.numerics.arrays import FloatArray
from praatlike.objects.matrix import Matrix
from praatlike.picture.colours import grey
from praatlike.picture.picture import Picture, brush
from praatlike.runtime.commands import command
from praatlike.runtime.session import Session

_RISE = 0.3  # of the vertical range, along each side of a surface
_FEW_CELLS = 2000


@command("Draw rows...", changes=False)
def rows(session: Session, matrix: Matrix, area: Area, levels: Levels) -> None:
    """Draw each row as a curve in a band of its own, the first at the bottom."""
    picture, window = session.part(Picture), Window.of(matrix, area.ranges)
    (low, high), count = axis_range(levels, window.values), len(window.y)
    picture.set_axes(*window.x_range, low, low + count * (high - low))
    heights = window.values + (high - low) * np.arange(count)[:, np.newaxis]
    picture.curve(*_parted(np.broadcast_to(window.x, heights.shape), heights))
    if count > 1:
        half = matrix.y.step / 2
        picture.set_axes(*window.x_range, window.y[0] - half, window.y[-1] + half)


@command("Paint surface...", changes=False)
def surface(session: Session, matrix: Matrix, area: Area, levels: Levels) -> None:
    """Paint the Matrix as a landscape with the first cell in front, lighter where it is higher."""
    picture, window = session.part(Picture), Window.of(matrix, area.ranges)
    values, (n_rows, n_columns) = window.values, window.values.shape
    if min(n_rows, n_columns) < 2:
        raise ScriptError("A surface needs at least 2 rows and 2 columns within the ranges.")
    low, high = axis_range(levels, window.values)
    picture.set_axes(-1, 1, low, high)
    # Facets of one grey are painted together. Tiny ones are mostly outline, and need few greys.
    n_greys = 255 if values.size <= _FEW_CELLS else 24
    # From back to front. The facets of one diagonal lie side by side, so none hides another.
    for diagonal in reversed(range(n_rows + n_columns - 3)):
        session.watch.poll()
        first, end = max(diagonal - n_columns + 2, 0), min(diagonal + 1, n_rows - 1)
        row = np.arange(first, end)[:, np.newaxis]
        i, j = row + np.array([0, 0, 1, 1, 0]), diagonal - row + np.array([0, 1, 1, 0, 0])
        leftward, rightward, z = i / (n_rows - 1), j / (n_columns - 1), values[i, j]
        x, y = rightward - leftward, z + (leftward + rightward) * _RISE * (high - low)
        greys = ((z[:, :4].mean(axis=1) - low) / (high - low) * n_greys).clip(0, n_greys).round()
        for level in set(greys[np.isfinite(greys)].tolist()):
            alike = greys == level
            picture.curve(*_parted(x[alike], y[alike]), brush(grey(level / n_greys)))
        picture.curve(*_parted(x, y))


def _parted(x: FloatArray, y: FloatArray) -> tuple[FloatArray, FloatArray]:
    """The x and y of one curve, with a gap after each row of points."""
    points = np.full((2, len(x), x.shape[1] + 1), math.nan)
    points[0, :, :-1], points[1, :, :-1] = x, y
    return points[0].ravel(), points[1].ravel()
