"""The spread of two columns of a Table as ellipses."""

from praatlike.commands.drawing.concentration import Groups, draw_ellipses, sigmas
from praatlike.commands.drawing.plots import garnish_plot
from praatlike.commands.drawing.table.columns import matching, set_plane, texts
from praatlike.commands.table.picking import numbers
from praatlike.objects.table import Table
from praatlike.picture.picture import Picture
from praatlike.runtime.commands import command
from praatlike.runtime.fields import Positive, written
from praatlike.runtime.formula import Formula
from praatlike.runtime.session import Session


@command("Draw ellipse (standard deviation)...", changes=False)
def ellipse(
    session: Session,
    table: Table,
    horizontal_column: str = "",
    left_horizontal_range: float = 0.0,
    right_horizontal_range: float = 0.0,
    vertical_column: str = "",
    left_vertical_range: float = 0.0,
    right_vertical_range: float = 0.0,
    number_of_sigmas: Positive = 2.0,
    garnish: bool = True,
) -> None:
    """Draw the ellipse at some standard deviations from the mean, on axes that span the data."""
    picture = session.part(Picture)
    x_range = left_horizontal_range, right_horizontal_range
    y_range = left_vertical_range, right_vertical_range
    x, y = set_plane(picture, table, horizontal_column, x_range, vertical_column, y_range)
    everything = Groups.of_points(x, y, [""] * table.n_rows)
    draw_ellipses(session, everything, sigmas(number_of_sigmas), picture.axes[:2], picture.axes[2:])
    if garnish:
        garnish_plot(picture)


@command("Draw ellipse where (standard deviation)...", changes=False)
def ellipse_where(
    session: Session,
    table: Table,
    horizontal_column: str = "",
    left_horizontal_range: float = 0.0,
    right_horizontal_range: float = 0.0,
    vertical_column: str = "",
    left_vertical_range: float = 0.0,
    right_vertical_range: float = 0.0,
    number_of_sigmas: Positive = 2.0,
    garnish: bool = True,
    condition: Formula = written("1"),
) -> None:
    """Draw the ellipse of the rows for which a condition holds."""
    x_range = left_horizontal_range, right_horizontal_range
    y_range = left_vertical_range, right_vertical_range
    ellipse(
        session,
        matching(table, condition),
        horizontal_column,
        *x_range,
        vertical_column,
        *y_range,
        number_of_sigmas,
        garnish,
    )


@command("Draw ellipses...", changes=False)
def ellipses(
    session: Session,
    table: Table,
    horizontal_column: str = "F2",
    left_horizontal_range: float = 0.0,
    right_horizontal_range: float = 0.0,
    vertical_column: str = "F1",
    left_vertical_range: float = 0.0,
    right_vertical_range: float = 0.0,
    factor_column: str = "Vowel",
    number_of_sigmas: Positive = 1.0,
    label_font_size: float = 12.0,
    garnish: bool = True,
) -> None:
    """Draw an ellipse for each level of a factor. A font size of 0 leaves out their labels."""
    x_range = left_horizontal_range, right_horizontal_range
    y_range = left_vertical_range, right_vertical_range
    x, y = numbers(table, horizontal_column), numbers(table, vertical_column)
    groups = Groups.of_points(x, y, texts(table, factor_column))
    draw_ellipses(session, groups, sigmas(number_of_sigmas), x_range, y_range, label_font_size)
    if garnish:
        garnish_plot(session.part(Picture), horizontal_column, vertical_column)


@command("Draw ellipses where...", changes=False)
def ellipses_where(
    session: Session,
    table: Table,
    horizontal_column: str = "F2",
    left_horizontal_range: float = 0.0,
    right_horizontal_range: float = 0.0,
    vertical_column: str = "F1",
    left_vertical_range: float = 0.0,
    right_vertical_range: float = 0.0,
    factor_column: str = "Vowel",
    number_of_sigmas: Positive = 1.0,
    label_font_size: float = 12.0,
    garnish: bool = True,
    condition: Formula = written("1"),
) -> None:
    """Draw the ellipses of the rows for which a condition holds."""
    x_range = left_horizontal_range, right_horizontal_range
    y_range = left_vertical_range, right_vertical_range
    ellipses(
        session,
        matching(table, condition),
        horizontal_column,
        *x_range,
        vertical_column,
        *y_range,
        factor_column,
        number_of_sigmas,
        label_font_size,
        garnish,
    )
