"""The rows of a Table as points in a plane."""

from typing import NamedTuple

from praatlike.commands.drawing.fields import Bounds, Mark
from praatlike.commands.drawing.plots import axis_range, garnish_plot, label_points, mark_points
from praatlike.commands.drawing.table.columns import Label, Plane, texts
from praatlike.commands.table.picking import matching, numbers
from praatlike.errors import ScriptError
from praatlike.objects.table import Table
from praatlike.picture.picture import Picture
from praatlike.runtime.commands import command
from praatlike.runtime.fields import Natural, Positive, Word, written
from praatlike.runtime.formula import Formula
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
    mark: Label = Label()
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
