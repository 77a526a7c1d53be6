"""A table as rows of numbers from the top of the inner viewport down, and the lines among them."""

from fractions import Fraction
from typing import Literal, NamedTuple

import numpy as np

from praatlike.commands.classification.confusion import marginals
from praatlike.commands.drawing.fields import Rows
from praatlike.commands.drawing.plots import part
from praatlike.limits import MAX_TEXT_CELLS, check_size
from praatlike.numerics.arrays import BoolArray, FloatArray
from praatlike.objects.classification import Confusion
from praatlike.objects.table_of_real import LabelledGrid
from praatlike.picture.metrics import text_width
from praatlike.picture.picture import Picture
from praatlike.picture.records import MM_PER_INCH, POINTS_PER_INCH
from praatlike.runtime.commands import command
from praatlike.runtime.fields import Natural, written
from praatlike.runtime.formula import Formula
from praatlike.runtime.session import Session
from praatlike.text.numbers import UNDEFINED_TEXT

_ROW_HEIGHT = 1.5  # font sizes
_MOST_DIGITS = 60
_LARGEST_DENOMINATOR = 100_000


class _NumberFormat(NamedTuple):
    format: Literal["decimal", "exponential", "free", "rational"] = "free"
    precision: Natural = 5


class _NumberLayout(NamedTuple):
    """Edges in world coordinates: column i lies at x = i, and the first row starts at y = 1."""

    picture: Picture
    rows: slice
    row_height: float
    millimetre: float
    left: float
    right: float
    top: float
    bottom: float

    def row_levels(self, depth: float) -> FloatArray:
        """For each row, the level that lies some row heights below its top."""
        return 1 - self.row_height * (np.arange(self.rows.stop - self.rows.start) + depth)


def _lay_out(session: Session, table: LabelledGrid, wanted: Rows) -> _NumberLayout:
    picture, rows = session.part(Picture), part(wanted, table.n_rows, "row")
    check_size(rows.stop - rows.start, table.n_columns, limit=MAX_TEXT_CELLS)
    right = table.n_columns + 0.5
    picture.set_axes(0.5, right, 0, 1)
    height = _ROW_HEIGHT * picture.font_size / POINTS_PER_INCH / picture.y_scale
    millimetre = 1 / MM_PER_INCH / picture.x_scale
    labels = set(table.row_labels[rows])
    widest = max(text_width(label, picture.font, picture.font_size) for label in labels)
    left = 0.5 - (widest and widest / picture.x_scale + 2 * millimetre)
    top, bottom = 1 + height * any(table.column_labels), 1 - height * (rows.stop - rows.start)
    return _NumberLayout(picture, rows, height, millimetre, left, right, top, bottom)


def _write(
    layout: _NumberLayout,
    table: LabelledGrid,
    notation: _NumberFormat,
    shown: BoolArray | None = None,
) -> None:
    picture, levels, values = layout.picture, layout.row_levels(0.6), table.values[layout.rows]
    rows, columns = np.nonzero(np.ones(values.shape) if shown is None else shown[layout.rows])
    picture.text(columns + 1.0, levels[rows], _texts(values[rows, columns], notation))
    if layout.left < 0.5:
        picture.text(0.5 - layout.millimetre, levels, table.row_labels[layout.rows], "right")
    if layout.top > 1:
        numbers = np.arange(1.0, table.n_columns + 1)
        picture.text(numbers, 1.0, table.column_labels, "centre", "bottom")
        picture.line(layout.left, 1.0, layout.right, 1.0)


def _texts(values: FloatArray, notation: _NumberFormat) -> list[str]:
    format, precision = notation
    letter = {"decimal": "f", "exponential": "e"}.get(format, "g")
    write = (
        _rational if format == "rational" else f"%.{min(precision, _MOST_DIGITS)}{letter}".__mod__
    )
    return [UNDEFINED_TEXT if x - x else write(x) for x in values.tolist()]


def _rational(x: float) -> str:
    fraction = Fraction(x).limit_denominator(_LARGEST_DENOMINATOR)
    is_exact = abs(x * fraction.denominator - fraction.numerator) <= 1e-6 * min(abs(x), 1)
    return str(fraction) if is_exact and abs(x) < 1e15 else f"{x:.7g}"


@command("Draw as numbers...", but_not=(Confusion,), changes=False)
def as_numbers(session: Session, table: LabelledGrid, rows: Rows, notation: _NumberFormat) -> None:
    """Write the cells and their labels as a table."""
    _write(_lay_out(session, table, rows), table, notation)


@command("Draw as numbers if...", changes=False)
def as_numbers_if(
    session: Session,
    table: LabelledGrid,
    rows: Rows,
    notation: _NumberFormat,
    condition: Formula = written("self <> 0"),
) -> None:
    """Write the labels, and the cells for which a condition holds."""
    shown = np.broadcast_to(condition.evaluate(table) != 0, table.shape)
    _write(_lay_out(session, table, rows), table, notation, shown)


@command("Draw as numbers...", changes=False)
def confusion_as_numbers(
    session: Session,
    confusion: Confusion,
    draw_marginals: bool = True,
    notation: _NumberFormat = _NumberFormat(),
) -> None:
    """Write the counts as a table, and if asked the sums of its rows and columns."""
    as_numbers(session, marginals(confusion) if draw_marginals else confusion, Rows(), notation)


@command("Draw vertical lines...", changes=False)
def vertical_lines(session: Session, table: LabelledGrid, rows: Rows) -> None:
    """Draw lines between the columns that `Draw as numbers` writes."""
    layout = _lay_out(session, table, rows)
    x = np.arange(0.5 if layout.left < 0.5 else 1.5, table.n_columns)
    layout.picture.line(x, layout.top, x, layout.bottom)


@command("Draw horizontal lines...", changes=False)
def horizontal_lines(session: Session, table: LabelledGrid, rows: Rows) -> None:
    """Draw lines between the rows that `Draw as numbers` writes."""
    layout = _lay_out(session, table, rows)
    y = layout.row_levels(0)[0 if layout.top > 1 else 1 :]
    layout.picture.line(layout.left, y, layout.right, y)


@command("Draw left and right lines...", changes=False)
def left_and_right_lines(session: Session, table: LabelledGrid, rows: Rows) -> None:
    """Draw lines on both sides of what `Draw as numbers` writes."""
    layout = _lay_out(session, table, rows)
    x = np.array([layout.left, layout.right])
    layout.picture.line(x, layout.top, x, layout.bottom)


@command("Draw top and bottom lines...", changes=False)
def top_and_bottom_lines(session: Session, table: LabelledGrid, rows: Rows) -> None:
    """Draw lines above and below what `Draw as numbers` writes."""
    layout = _lay_out(session, table, rows)
    y = np.array([layout.top, layout.bottom])
    layout.picture.line(layout.left, y, layout.right, y)
