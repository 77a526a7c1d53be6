"""Error bars from the columns of a Table."""

from typing import NamedTuple

import numpy as np

from praatlike.commands.drawing.clipping import clipped_lines
from praatlike.commands.drawing.fields import Bounds
from praatlike.commands.drawing.plots import Ends, axis_range, garnish_plot
from praatlike.commands.drawing.table.columns import Plane
from praatlike.commands.table.picking import matching, numbers
from praatlike.numerics.arrays import FloatArray
from praatlike.objects.table import Table
from praatlike.picture.picture import Picture
from praatlike.picture.records import MM_PER_INCH
from praatlike.runtime.commands import command
from praatlike.runtime.fields import written
from praatlike.runtime.formula import Formula
from praatlike.runtime.session import Session


class _Bars(NamedTuple):
    plane: Plane = Plane()
    lower_error_value_column: str = "error1"
    upper_error_value_column: str = "error2"
    bar_size: float = 1.0
    garnish: bool = True


@command("Horizontal error bars plot...", changes=False)
def horizontal_bars(
    session: Session, table: Table, plot: _Bars = _Bars(Plane("x", vertical_column="y"))
) -> None:
    """Draw a bar from each point to the left and the right. An error column may be left empty."""
    _error_bars(session.part(Picture), table, plot, along=0)


@command("Horizontal error bars plot where...", changes=False)
def horizontal_bars_where(
    session: Session, table: Table, plot: _Bars, condition: Formula = written("1")
) -> None:
    """Draw the horizontal error bars of the rows for which a condition holds."""
    horizontal_bars(session, matching(table, condition), plot)


@command("Vertical error bars plot...", changes=False)
def vertical_bars(session: Session, table: Table, plot: _Bars) -> None:
    """Draw a bar down and up from each point. An error column may be left empty."""
    _error_bars(session.part(Picture), table, plot, along=1)


@command("Vertical error bars plot where...", changes=False)
def vertical_bars_where(
    session: Session, table: Table, plot: _Bars, condition: Formula = written("1")
) -> None:
    """Draw the vertical error bars of the rows for which a condition holds."""
    vertical_bars(session, matching(table, condition), plot)


def _error_bars(picture: Picture, table: Table, plot: _Bars, along: int) -> None:
    """The bars run `along` axis 0 (horizontal) or 1."""
    plane, errors = plot.plane, (plot.lower_error_value_column, plot.upper_error_value_column)
    starts = np.array(plane.points(table))
    ends = starts.copy()
    lower, upper = (numbers(table, name) if name else 0.0 for name in errors)
    starts[along] -= lower
    ends[along] += upper
    x, y = tips = np.hstack((starts, ends))
    picture.set_axes(*_roomy(plane.horizontal_range, x), *_roomy(plane.vertical_range, y))
    clipped_lines(picture, starts, ends)
    if plot.bar_size > 0:
        half = plot.bar_size / 2 / MM_PER_INCH / np.array([[picture.x_scale], [picture.y_scale]])
        half[along] = 0
        clipped_lines(picture, tips - half, tips + half)
    if plot.garnish:
        garnish_plot(picture)


def _roomy(given: Bounds, tips: FloatArray) -> Ends:
    """An automatic range gets some room, or the box would hide the outer bars."""
    low, high = axis_range(given, tips, may_reverse=True)
    room = (high - low) / 20 if given.left == given.right else 0.0
    return low - room, high + room
