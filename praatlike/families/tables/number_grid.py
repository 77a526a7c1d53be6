"""Writing the cells of a table in the picture."""

from fractions import Fraction
from typing import Literal, NamedTuple

import numpy as np

from praatlike.families.shared.plot_fields import Rows
from praatlike.families.shared.plots import part
from praatlike.families.tables.table_of_real import LabelledGrid
from praatlike.limits import MAX_TEXT_CELLS, check_size
from praatlike.numerics.arrays import BoolArray, FloatArray
from praatlike.picture.metrics import text_width
from praatlike.picture.picture import Picture
from praatlike.picture.records import MM_PER_INCH, POINTS_PER_INCH
from praatlike.runtime.registry.fields import Natural
from praatlike.runtime.session import Session
from praatlike.text.numbers import UNDEFINED_TEXT

_ROW_HEIGHT = 1.5  # font sizes
_MOST_DIGITS = 60
_LARGEST_DENOMINATOR = 100_000


class NumberFormat(NamedTuple):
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


def lay_out(session: Session, table: LabelledGrid, wanted: Rows) -> _NumberLayout:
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


def write_cells(
    layout: _NumberLayout,
    table: LabelledGrid,
    notation: NumberFormat,
    shown: BoolArray | None = None,
) -> None:
    picture, levels, values = layout.picture, layout.row_levels(0.6), table.values[layout.rows]
    rows, columns = np.nonzero(np.ones(values.shape) if shown is None else shown[layout.rows])
    picture.text(columns + 1.0, levels[rows], cell_texts(values[rows, columns], notation))
    if layout.left < 0.5:
        picture.text(0.5 - layout.millimetre, levels, table.row_labels[layout.rows], "right")
    if layout.top > 1:
        numbers = np.arange(1.0, table.n_columns + 1)
        picture.text(numbers, 1.0, table.column_labels, "centre", "bottom")
        picture.line(layout.left, 1.0, layout.right, 1.0)


def cell_texts(values: FloatArray, notation: NumberFormat) -> list[str]:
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
