"""The rows of a Table as points in a plane."""

from praatlike.commands.drawing.plots import axis_range, garnish_plot, label_points, mark_points
from praatlike.commands.drawing.table.columns import matching, set_plane, texts
from praatlike.commands.table.picking import numbers
from praatlike.errors import ScriptError
from praatlike.objects.table import Table
from praatlike.picture.picture import Picture
from praatlike.runtime.commands import command
from praatlike.runtime.fields import Natural, Positive, Word, written
from praatlike.runtime.formula import Formula
from praatlike.runtime.session import Session


@command("Scatter plot...", changes=False)
def scatter_plot(
    session: Session,
    table: Table,
    horizontal_column: str = "",
    left_horizontal_range: float = 0.0,
    right_horizontal_range: float = 0.0,
    vertical_column: str = "",
    left_vertical_range: float = 0.0,
    right_vertical_range: float = 0.0,
    column_with_marks: str = "",
    font_size: Positive = 12.0,
    garnish: bool = True,
) -> None:
    """Plot one column against another, with the texts of a third as marks."""
    labels = texts(table, column_with_marks)
    picture = session.part(Picture)
    x_range = left_horizontal_range, right_horizontal_range
    y_range = left_vertical_range, right_vertical_range
    x, y = set_plane(picture, table, horizontal_column, x_range, vertical_column, y_range)
    label_points(picture, x, y, labels, font_size)
    if garnish:
        garnish_plot(picture, horizontal_column, vertical_column)


@command("Scatter plot where...", changes=False)
def scatter_plot_where(
    session: Session,
    table: Table,
    horizontal_column: Word = "",
    left_horizontal_range: float = 0.0,
    right_horizontal_range: float = 0.0,
    vertical_column: Word = "",
    left_vertical_range: float = 0.0,
    right_vertical_range: float = 0.0,
    column_with_marks: Word = "",
    font_size: Positive = 12.0,
    garnish: bool = True,
    condition: Formula = written("1"),
) -> None:
    """Draw a scatter plot of the rows for which a condition holds."""
    x_range = left_horizontal_range, right_horizontal_range
    y_range = left_vertical_range, right_vertical_range
    scatter_plot(
        session,
        matching(table, condition),
        horizontal_column,
        *x_range,
        vertical_column,
        *y_range,
        column_with_marks,
        font_size,
        garnish,
    )


@command("Scatter plot (mark)...", changes=False)
def mark_plot(
    session: Session,
    table: Table,
    horizontal_column: str = "",
    left_horizontal_range: float = 0.0,
    right_horizontal_range: float = 0.0,
    vertical_column: str = "",
    left_vertical_range: float = 0.0,
    right_vertical_range: float = 0.0,
    mark_size: Positive = 1.0,
    garnish: bool = True,
    mark_string: str = "+",
) -> None:
    """Plot one column against another, with the same mark for all rows."""
    picture = session.part(Picture)
    x_range = left_horizontal_range, right_horizontal_range
    y_range = left_vertical_range, right_vertical_range
    x, y = set_plane(picture, table, horizontal_column, x_range, vertical_column, y_range)
    mark_points(picture, x, y, mark_size, mark_string)
    if garnish:
        garnish_plot(picture, horizontal_column, vertical_column)


@command("Scatter plot where (mark)...", changes=False)
def mark_plot_where(
    session: Session,
    table: Table,
    horizontal_column: Word = "",
    left_horizontal_range: float = 0.0,
    right_horizontal_range: float = 0.0,
    vertical_column: Word = "",
    left_vertical_range: float = 0.0,
    right_vertical_range: float = 0.0,
    mark_size: Positive = 1.0,
    garnish: bool = True,
    mark_string: str = "+",
    condition: Formula = written("1"),
) -> None:
    """Draw a scatter plot, with one mark, of the rows for which a condition holds."""
    x_range = left_horizontal_range, right_horizontal_range
    y_range = left_vertical_range, right_vertical_range
    mark_plot(
        session,
        matching(table, condition),
        horizontal_column,
        *x_range,
        vertical_column,
        *y_range,
        mark_size,
        garnish,
        mark_string,
    )


@command("Lag plot...", changes=False)
def lag_plot(
    session: Session,
    table: Table,
    data_column: str = "errors",
    lag: Natural = 1,
    left_horizontal_and_vertical_range: float = 0.0,
    right_horizontal_and_vertical_range: float = 0.0,
    label_size: Natural = 12,
    label: str = "+",
    garnish: bool = True,
) -> None:
    """Plot each value of a column against the one some rows further down."""
    picture, values = session.part(Picture), numbers(table, data_column)
    if lag >= len(values):
        raise ScriptError(f"The lag should be less than the number of rows, {len(values)}.")
    ends = axis_range(
        left_horizontal_and_vertical_range, right_horizontal_and_vertical_range, values
    )
    picture.set_axes(*ends, *ends)
    label_points(picture, values[lag:], values[:-lag], label, label_size)
    if garnish:
        garnish_plot(picture, f"{data_column} (lag = {lag})", data_column)


@command("Lag plot where...", changes=False)
def lag_plot_where(
    session: Session,
    table: Table,
    data_column: str = "errors",
    lag: Natural = 1,
    left_horizontal_and_vertical_range: float = 0.0,
    right_horizontal_and_vertical_range: float = 0.0,
    label_size: Natural = 12,
    label: str = "+",
    garnish: bool = True,
    condition: Formula = written("1"),
) -> None:
    """Draw a lag plot of the rows for which a condition holds."""
    ends = left_horizontal_and_vertical_range, right_horizontal_and_vertical_range
    lag_plot(
        session, matching(table, condition), data_column, lag, *ends, label_size, label, garnish
    )
