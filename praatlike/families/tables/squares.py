"""Drawing numbers as squares, whose areas show their sizes."""

from typing import NamedTuple

import numpy as np

from praatlike.families.shared.plot_fields import Rows
from praatlike.families.shared.plots import name_positions, numbers_of, part, set_cell_axes
from praatlike.families.tables.table_of_real import LabelledGrid
from praatlike.numerics.arrays import FloatArray, IntArray, nonzero
from praatlike.picture.colours import WHITE
from praatlike.picture.picture import Picture, brush
from praatlike.runtime.registry.fields import Natural

_LARGEST_AREA = 0.95**2  # of a cell, so that neighbours never touch


class CellRange(NamedTuple):
    rows: Rows = Rows()
    from_column: Natural = 1
    to_column: int = 0

    def lay_out(self, picture: Picture, table: LabelledGrid) -> tuple[slice, slice]:
        """Set the axes, and give the rows and columns to show."""
        rows = part(self.rows, table.n_rows, "row")
        columns = part((self.from_column, self.to_column), table.n_columns, "column")
        set_cell_axes(picture, columns, (rows.start + 0.5, rows.stop + 0.5))
        return rows, columns


def relative(values: FloatArray, axis: int | None = None) -> FloatArray:
    """As fractions of the largest absolute value along an axis, or of all."""
    sizes = np.abs(values)
    largest: FloatArray = sizes.max(axis, keepdims=True, initial=0, where=np.isfinite(sizes))
    return values / nonzero(largest)


def draw_squares(
    picture: Picture,
    x: FloatArray,
    y: FloatArray,
    fractions: FloatArray,
    largest_area: float = _LARGEST_AREA,
    order: IntArray | None = None,
) -> None:
    """A square for each cell (rows, columns) of -1 to 1, on a grid of unit steps at `x` and `y`.

    `order` holds flat positions, and counts only where squares overlap.
    """
    half = np.sqrt(largest_area * np.abs(fractions)) / 2
    y = y[:, np.newaxis]
    edges = np.stack((x - half, x + half, y - half, y + half)).reshape(4, -1)
    edges[:2], edges[2:] = edges[:2].clip(*picture.axes[:2]), edges[2:].clip(*picture.axes[2:])
    is_positive = fractions.ravel() > 0
    if order is None or largest_area <= 1:
        layers = [(edges[:, is_positive], True), (edges[:, ~is_positive], False)]
    else:
        layers = [(edges[:, cell], is_positive[cell]) for cell in order]
    for (left, right, bottom, top), is_white in layers:
        picture.rectangle(
            left, right, bottom, top, brush(WHITE if is_white else picture.pen.colour)
        )
        picture.rectangle(left, right, bottom, top)


def draw_table(picture: Picture, table: LabelledGrid, cells: CellRange, garnish: bool) -> None:
    rows, columns = cells.lay_out(picture, table)
    x, y = numbers_of(columns), numbers_of(rows)[::-1]
    draw_squares(picture, x, y, relative(table.values)[rows, columns])
    if garnish:
        name_positions(picture, "left", y, table.row_labels[rows], False)
        name_positions(picture, "top", x, table.column_labels[columns], False)
