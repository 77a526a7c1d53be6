"""The rows of a Table one after the other: as bars, or along a line."""

from typing import NamedTuple

import numpy as np

from praatlike.errors import ScriptError, suggestion
from praatlike.families.shared.clipping import clipped_lines
from praatlike.families.shared.plot_fields import Bounds
from praatlike.families.shared.plots import (
    axis_range,
    garnish_side,
    label_points,
    mark_zero,
    set_plot_axes,
    within_axes,
)
from praatlike.families.shared.summaries import bar_layout
from praatlike.families.tables.columns import matching, numbers, positions
from praatlike.families.tables.plot_columns import texts
from praatlike.families.tables.table import Table
from praatlike.numerics.arrays import FloatArray
from praatlike.picture import margins
from praatlike.picture.colours import NAMED, Colour, parse_colour
from praatlike.picture.metrics import text_width
from praatlike.picture.picture import Picture, brush
from praatlike.picture.records import POINTS_PER_INCH, Horizontal
from praatlike.runtime.formula import Formula
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import StringArray, Word, written
from praatlike.runtime.session import Session


class _Gaps(NamedTuple):
    distance_of_first_bar_from_border: float = 1.0
    distance_between_bar_groups: float = 1.0
    distance_between_bars_within_group: float = 0.0


class _BarPlot(NamedTuple):
    vertical_column: StringArray = written("speaker age")
    vertical_range: Bounds = Bounds()
    column_with_labels: str = ""
    gaps: _Gaps = _Gaps()
    colours: StringArray = written("Grey Black")
    label_text_angle: float = 0.0
    garnish: bool = True


@command("Bar plot...", changes=False)
def bar_plot(session: Session, table: Table, plot: _BarPlot) -> None:
    """Draw a group of bars for each row, a bar for each column. Distances are in bar widths."""
    picture, columns = session.part(Picture), positions(table, plot.vertical_column, "to draw")
    if not table.n_rows:
        raise ScriptError("There is no row to draw.")
    heights = np.array(list(map(table.numeric_column, columns)))
    labels = texts(table, plot.column_with_labels) if plot.column_with_labels else []
    paints = [*map(_colour, plot.colours[: len(columns)]), *[NAMED["grey"]] * len(columns)]
    bottom, top = axis_range(plot.vertical_range, np.append(heights, 0.0))
    picture.set_axes(0, 1, bottom, top)
    lefts, width = bar_layout(table.n_rows, len(columns), *plot.gaps)
    base = min(max(bottom, 0.0), top)
    for left, tips, paint in zip(lefts, heights.clip(bottom, top), paints, strict=False):
        picture.rectangle(left, left + width, base, tips, brush(paint))
        picture.rectangle(left, left + width, base, tips)
    if plot.garnish:
        if labels:
            centres = lefts.mean(axis=0) + width / 2
            _name_rows(picture, centres, labels, plot.label_text_angle, width)
        mark_zero(picture, "left")
        margins.inner_box(picture)
        garnish_side(picture, "left")


@command("Bar plot where...", changes=False)
def bar_plot_where(
    session: Session,
    table: Table,
    plot: _BarPlot,
    condition: Formula = written("row >= 1 and row <= 8"),
) -> None:
    """Draw a bar plot of the rows for which a condition holds."""
    bar_plot(session, matching(table, condition), plot)


class _LineGraph(NamedTuple):
    vertical_column: str = ""
    vertical_range: Bounds = Bounds()
    horizontal_column: str = ""
    horizontal_range: Bounds = Bounds()
    text: Word = "+"


@command("Line graph...", changes=False)
def line_graph(
    session: Session,
    table: Table,
    line: _LineGraph,
    text_font_size: float = 12.0,
    label_text_angle: float = 0.0,
    garnish: bool = True,
) -> None:
    """Connect the rows. Without a horizontal column of numbers, they lie at 1, 2 and so on."""
    picture, y = session.part(Picture), numbers(table, line.vertical_column)
    across = line.horizontal_column
    is_numeric = bool(across) and table.block(table.position(across)).is_numeric
    x = numbers(table, across) if is_numeric else np.arange(1.0, len(y) + 1)
    spanned = x if is_numeric else np.array([0.0, len(y) + 1])
    ranges = line.horizontal_range, line.vertical_range
    set_plot_axes(picture, ranges, spanned, y, may_reverse=True)
    size = text_font_size if text_font_size > 0 else picture.font_size
    label_points(picture, x, y, line.text, size)
    width = text_width(line.text, picture.font, size)
    _connect(picture, np.array([x, y]), width, size / POINTS_PER_INCH)
    if garnish:
        margins.inner_box(picture)
        garnish_side(picture, "left")
        if is_numeric:
            garnish_side(picture, "bottom")
        elif across:
            _name_rows(picture, x, texts(table, across), label_text_angle, 1.0)


@command("Line graph...", changes=False)
def plain_line_graph(
    session: Session,
    table: Table,
    line: _LineGraph,
    label_text_angle: float = 0.0,
    garnish: bool = True,
) -> None:
    """Connect the rows, with the text at the current font size."""
    line_graph(session, table, line, 0.0, label_text_angle, garnish)


@command("Line graph where...", changes=False)
def line_graph_where(
    session: Session,
    table: Table,
    line: _LineGraph,
    label_text_angle: float = 0.0,
    garnish: bool = True,
    condition: Formula = written("1"),
) -> None:
    """Draw a line graph of the rows for which a condition holds."""
    plain_line_graph(session, matching(table, condition), line, label_text_angle, garnish)


def _colour(text: str) -> Colour:
    if (colour := parse_colour(text)) is None:
        hint = suggestion(text, NAMED) or "Give a name, a grey level from 0 to 1, or {r,g,b}."
        raise ScriptError(f'There is no colour "{text}".', hint)
    return colour


def _connect(picture: Picture, points: FloatArray, width: float, height: float) -> None:
    """Join points (2, n), but for a box of some inches around each, which holds its text."""
    steps = np.diff(points)
    dx, dy = np.abs(steps * [[picture.x_scale], [picture.y_scale]])
    hidden = np.fmin(width / dx, height / dy) / 2  # of each step, at both ends
    starts, ends = points[:, :-1] + steps * hidden, points[:, 1:] - steps * hidden
    clipped_lines(picture, starts[:, hidden < 0.5], ends[:, hidden < 0.5])


def _name_rows(
    picture: Picture, x: FloatArray, labels: list[str], angle: float, width: float
) -> None:
    """Write labels under the box. A slanted one ends at a corner of its bar, `width` wide."""
    bottom = picture.axes.bottom
    shown = np.flatnonzero(within_axes(picture, x, np.array(bottom)))
    alignment: Horizontal = "right" if angle > 0 else "left" if angle else "centre"
    x, labels = x[shown] + np.sign(angle) * width / 2, [labels[i] for i in shown]
    picture.text(x, bottom, labels, alignment, "top", rotation=angle)
