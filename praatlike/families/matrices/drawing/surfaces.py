"""Drawing a Matrix as a surface: contours and relief."""

import math
from typing import Any

import numpy as np

from praatlike.errors import ScriptError
from praatlike.families.matrices.matrix import Matrix
from praatlike.families.matrices.plot_window import Area, Levels, Window
from praatlike.families.shared.plots import axis_range
from praatlike.numerics.arrays import FloatArray
from praatlike.picture.colours import grey
from praatlike.picture.picture import Picture, brush
from praatlike.runtime.registry.commands import command
from praatlike.runtime.session import Session

_DRAWN_LEVELS, _PAINTED_LEVELS = 8, 30


@command("Draw one contour...", changes=False)
def one_contour(session: Session, matrix: Matrix, area: Area, height: float = 0.5) -> None:
    """Draw the line along which the Matrix has some value. A range may be reversed."""
    x, y = area.ranges
    window = Window.of(matrix, ((min(x), max(x)), (min(y), max(y))))
    if area.from_x > area.to_x:
        window = window._replace(x_range=x)
    if area.from_y > area.to_y:
        window = window._replace(y_range=y)
    _draw_lines(session.part(Picture), window, [height])


@command("Draw contours...", changes=False)
def contours(session: Session, matrix: Matrix, area: Area, levels: Levels) -> None:
    """Draw lines at 8 equally spaced heights between the minimum and the maximum."""
    window = Window.of(matrix, area.ranges)
    heights = _heights(window, levels, _DRAWN_LEVELS)
    _draw_lines(session.part(Picture), window, heights)


@command("Paint contours...", changes=False)
def paint_contours(session: Session, matrix: Matrix, area: Area, levels: Levels) -> None:
    """Paint the areas between 30 heights, from white at the minimum to black at the maximum."""
    picture, window = session.part(Picture), Window.of(matrix, area.ranges)
    tracer, heights = (_tracer(window), _heights(window, levels, _PAINTED_LEVELS))
    window.set_axes(picture)
    # Each grey covers all that is higher, since bands that only touch would show seams.
    for step, height in enumerate([-math.inf, *heights]):
        session.cancellation.poll()
        (points,), (starts,) = tracer.filled(height, math.inf)
        if points is not None:
            x, y = np.insert(points, starts[1:-1].astype(np.intp), math.nan, axis=0).T
            picture.curve(x, y, brush(grey(1 - step / _PAINTED_LEVELS)))
    window.draw_frame(picture)


def _heights(window: Window, levels: Levels, count: int) -> list[float]:
    low, high = axis_range(levels, window.values)
    fractions = (i / (count + 1) for i in range(1, count + 1))
    return [low * (1 - fraction) + high * fraction for fraction in fractions]


def _tracer(window: Window) -> Any:
    from contourpy import contour_generator

    if min(window.values.shape) < 2:
        raise ScriptError("Contours need at least 2 rows and 2 columns within the ranges.")
    return contour_generator(
        window.x,
        window.y,
        window.values,
        line_type="ChunkCombinedNan",
        fill_type="ChunkCombinedOffset",
    )


def _draw_lines(picture: Picture, window: Window, heights: list[float]) -> None:
    tracer = _tracer(window)
    window.set_axes(picture)
    for height in heights:
        ((points,),) = tracer.lines(height)
        if points is not None:
            picture.curve(points[:, 0], points[:, 1])
    window.draw_frame(picture)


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
        session.cancellation.poll()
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
