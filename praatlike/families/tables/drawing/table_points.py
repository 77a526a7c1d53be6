"""Scatter plots and error bars from the columns of a Table."""

from typing import NamedTuple

import numpy as np

from praatlike.errors import ScriptError
from praatlike.families.shared.clipping import clipped_lines
from praatlike.families.shared.plot_fields import Bounds, Mark
from praatlike.families.shared.plots import (
    Ends,
    axis_range,
    garnish_plot,
    label_points,
    mark_points,
)
from praatlike.families.tables.columns import matching, numbers
from praatlike.families.tables.plot_columns import Plane, PointLabel, texts
from praatlike.families.tables.table import Table
from praatlike.numerics.arrays import FloatArray
from praatlike.picture.picture import Picture
from praatlike.picture.records import MM_PER_INCH
from praatlike.runtime.formula import Formula
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Natural, Positive, Word, written
from praatlike.runtime.session import Session


class _WordPlane(NamedTuple):
    """A `Plane` as the `where` commands have it: in the old syntax, a column is one word."""

    horizontal_column: Word = ""
    horizontal_range: Bounds = Bounds()
    vertical_column: Word = ""
    vertical_range: Bounds = Bounds()


@command("Scatter plot...", changes=False)
def scatter_plot(
    session: Session,
    table: Table,
    plane: Plane,
    column_with_marks: str = "",
    font_size: Positive = 12.0,
    garnish: bool = True,
) -> None:
    """Plot one column against another, with the texts of a third as marks."""
    picture, labels = session.part(Picture), texts(table, column_with_marks)
    label_points(picture, *plane.lay_out(picture, table), labels, font_size)
    if garnish:
        garnish_plot(picture, *plane.columns)


@command("Scatter plot where...", changes=False)
def scatter_plot_where(
    session: Session,
    table: Table,
    plane: _WordPlane,
    column_with_marks: Word = "",
    font_size: Positive = 12.0,
    garnish: bool = True,
    condition: Formula = written("1"),
) -> None:
    """Draw a scatter plot of the rows for which a condition holds."""
    rows = matching(table, condition)
    scatter_plot(session, rows, Plane(*plane), column_with_marks, font_size, garnish)


class _Marks(NamedTuple):
    mark_size: Positive = 1.0
    garnish: bool = True
    mark_string: str = "+"


@command("Scatter plot (mark)...", changes=False)
def mark_plot(session: Session, table: Table, plane: Plane, marks: _Marks) -> None:
    """Plot one column against another, with the same mark for all rows."""
    picture = session.part(Picture)
    mark_points(picture, *plane.lay_out(picture, table), Mark(marks.mark_size, marks.mark_string))
    if marks.garnish:
        garnish_plot(picture, *plane.columns)


@command("Scatter plot where (mark)...", changes=False)
def mark_plot_where(
    session: Session,
    table: Table,
    plane: _WordPlane,
    marks: _Marks,
    condition: Formula = written("1"),
) -> None:
    """Draw a scatter plot, with one mark, of the rows for which a condition holds."""
    mark_plot(session, matching(table, condition), Plane(*plane), marks)


class _LagPlot(NamedTuple):
    data_column: str = "errors"
    lag: Natural = 1
    horizontal_and_vertical_range: Bounds = Bounds()
    mark: PointLabel = PointLabel()
    garnish: bool = True


@command("Lag plot...", changes=False)
def lag_plot(session: Session, table: Table, plot: _LagPlot) -> None:
    """Plot each value of a column against the one some rows further down."""
    column, lag, ends, mark, garnish = plot
    picture, values = session.part(Picture), numbers(table, column)
    if lag >= len(values):
        raise ScriptError(f"The lag should be less than the number of rows, {len(values)}.")
    picture.set_axes(*axis_range(ends, values, may_reverse=True) * 2)
    label_points(picture, values[lag:], values[:-lag], mark.label, mark.label_size)
    if garnish:
        garnish_plot(picture, f"{column} (lag = {lag})", column)


@command("Lag plot where...", changes=False)
def lag_plot_where(
    session: Session, table: Table, plot: _LagPlot, condition: Formula = written("1")
) -> None:
    """Draw a lag plot of the rows for which a condition holds."""
    lag_plot(session, matching(table, condition), plot)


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
