"""Error bars from the columns of a Table."""

import numpy as np

from praatlike.commands.drawing.clipping import clipped_lines
from praatlike.commands.drawing.plots import Range, axis_range, garnish_plot
from praatlike.commands.drawing.table.columns import matching
from praatlike.commands.table.picking import numbers
from praatlike.numerics.arrays import FloatArray
from praatlike.objects.table import Table
from praatlike.picture.picture import Picture
from praatlike.picture.records import MM_PER_INCH
from praatlike.runtime.commands import command
from praatlike.runtime.fields import written
from praatlike.runtime.formula import Formula
from praatlike.runtime.session import Session


@command("Horizontal error bars plot...", changes=False)
def horizontal_bars(
    session: Session,
    table: Table,
    horizontal_column: str = "x",
    left_horizontal_range: float = 0.0,
    right_horizontal_range: float = 0.0,
    vertical_column: str = "y",
    left_vertical_range: float = 0.0,
    right_vertical_range: float = 0.0,
    lower_error_value_column: str = "error1",
    upper_error_value_column: str = "error2",
    bar_size: float = 1.0,
    garnish: bool = True,
) -> None:
    """Draw a bar from each point to the left and the right. An error column may be left empty."""
    x_range = left_horizontal_range, right_horizontal_range
    y_range = left_vertical_range, right_vertical_range
    errors = lower_error_value_column, upper_error_value_column
    _error_bars(
        session,
        table,
        0,
        (horizontal_column, vertical_column),
        (x_range, y_range),
        errors,
        bar_size,
        garnish,
    )


@command("Horizontal error bars plot where...", changes=False)
def horizontal_bars_where(
    session: Session,
    table: Table,
    horizontal_column: str = "",
    left_horizontal_range: float = 0.0,
    right_horizontal_range: float = 0.0,
    vertical_column: str = "",
    left_vertical_range: float = 0.0,
    right_vertical_range: float = 0.0,
    lower_error_value_column: str = "error1",
    upper_error_value_column: str = "error2",
    bar_size: float = 1.0,
    garnish: bool = True,
    condition: Formula = written("1"),
) -> None:
    """Draw the horizontal error bars of the rows for which a condition holds."""
    x_range = left_horizontal_range, right_horizontal_range
    y_range = left_vertical_range, right_vertical_range
    plane = horizontal_column, *x_range, vertical_column, *y_range
    errors = lower_error_value_column, upper_error_value_column
    horizontal_bars(session, matching(table, condition), *plane, *errors, bar_size, garnish)


@command("Vertical error bars plot...", changes=False)
def vertical_bars(
    session: Session,
    table: Table,
    horizontal_column: str = "",
    left_horizontal_range: float = 0.0,
    right_horizontal_range: float = 0.0,
    vertical_column: str = "",
    left_vertical_range: float = 0.0,
    right_vertical_range: float = 0.0,
    lower_error_value_column: str = "error1",
    upper_error_value_column: str = "error2",
    bar_size: float = 1.0,
    garnish: bool = True,
) -> None:
    """Draw a bar down and up from each point. An error column may be left empty."""
    x_range = left_horizontal_range, right_horizontal_range
    y_range = left_vertical_range, right_vertical_range
    errors = lower_error_value_column, upper_error_value_column
    _error_bars(
        session,
        table,
        1,
        (horizontal_column, vertical_column),
        (x_range, y_range),
        errors,
        bar_size,
        garnish,
    )


@command("Vertical error bars plot where...", changes=False)
def vertical_bars_where(
    session: Session,
    table: Table,
    horizontal_column: str = "",
    left_horizontal_range: float = 0.0,
    right_horizontal_range: float = 0.0,
    vertical_column: str = "",
    left_vertical_range: float = 0.0,
    right_vertical_range: float = 0.0,
    lower_error_value_column: str = "error1",
    upper_error_value_column: str = "error2",
    bar_size: float = 1.0,
    garnish: bool = True,
    condition: Formula = written("1"),
) -> None:
    """Draw the vertical error bars of the rows for which a condition holds."""
    x_range = left_horizontal_range, right_horizontal_range
    y_range = left_vertical_range, right_vertical_range
    plane = horizontal_column, *x_range, vertical_column, *y_range
    errors = lower_error_value_column, upper_error_value_column
    vertical_bars(session, matching(table, condition), *plane, *errors, bar_size, garnish)


def _error_bars(
    session: Session,
    table: Table,
    along: int,
    columns: tuple[str, str],
    ranges: tuple[Range, Range],
    errors: tuple[str, str],
    cap_mm: float,
    garnish: bool,
) -> None:
    """The bars run `along` axis 0 (horizontal) or 1."""
    picture, points = session.part(Picture), np.array([numbers(table, name) for name in columns])
    lower, upper = (numbers(table, name) if name else 0.0 for name in errors)
    starts, ends = points.copy(), points.copy()
    starts[along] -= lower
    ends[along] += upper
    tips = np.hstack((starts, ends))
    picture.set_axes(*_roomy(ranges[0], tips[0]), *_roomy(ranges[1], tips[1]))
    clipped_lines(picture, starts, ends)
    if cap_mm > 0:
        half = cap_mm / 2 / MM_PER_INCH / np.array([[picture.x_scale], [picture.y_scale]])
        half[along] = 0
        clipped_lines(picture, tips - half, tips + half)
    if garnish:
        garnish_plot(picture)


def _roomy(given: Range, tips: FloatArray) -> Range:
    """An automatic range gets some room, or the box would hide the outer bars."""
    low, high = axis_range(*given, tips)
    room = (high - low) / 20 if given[0] == given[1] else 0.0
    return low - room, high + room
