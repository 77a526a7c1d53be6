"""A Matrix as a map with lines of equal height."""

import math
from typing import Any

import numpy as np

from praatlike.commands.drawing.matrix.window import Area, Levels, Window
from praatlike.commands.drawing.plots import axis_range
from praatlike.errors import ScriptError
from praatlike.objects.matrix import Matrix
from praatlike.picture.colours import grey
from praatlike.picture.picture import Picture, brush
from praatlike.runtime.commands import command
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
        session.watch.poll()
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
