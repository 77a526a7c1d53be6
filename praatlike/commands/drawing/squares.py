"""Cells as squares whose area shows their size: white if positive, and solid if negative."""

from typing import Literal, NamedTuple

import numpy as np

from praatlike.commands.drawing.fields import Rows
from praatlike.commands.drawing.plots import name_positions, numbers_of, part, set_cell_axes
from praatlike.numerics.arrays import FloatArray, IntArray, nonzero
from praatlike.objects.table_of_real import LabelledGrid, TableOfReal
from praatlike.picture import margins
from praatlike.picture.colours import WHITE
from praatlike.picture.picture import Picture, brush
from praatlike.runtime.commands import command
from praatlike.runtime.fields import Natural, Positive
from praatlike.runtime.session import Session

Origin = Literal["top-left", "top-right", "bottom-left", "bottom-right"]
Order = Literal["rows", "columns", "increasing values", "decreasing values", "random"]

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


@command("Draw as squares...", changes=False)
def as_squares(
    session: Session, table: LabelledGrid, cells: CellRange, garnish: bool = True
) -> None:
    """Draw each cell as a square with an area that shows its size, solid if it is negative."""
    picture = session.part(Picture)
    rows, columns = cells.lay_out(picture, table)
    x, y = numbers_of(columns), numbers_of(rows)[::-1]
    draw_squares(picture, x, y, relative(table.values)[rows, columns])
    if garnish:
        name_positions(picture, "left", y, table.row_labels[rows], False)
        name_positions(picture, "top", x, table.column_labels[columns], False)


@command("Draw as scalable squares...", changes=False)
def as_scalable_squares(
    session: Session,
    table: TableOfReal,
    cells: CellRange,
    origin: Origin = "bottom-right",
    cell_area_scale_factor: Positive = 0.95,
    filling_order: Order = "random",
    garnish: bool = True,
) -> None:
    """Draw the cells as squares, the first at the origin. Above a scale of 1 they can overlap."""
    picture = session.part(Picture)
    rows, columns = cells.lay_out(picture, table)
    x = numbers_of(columns)[:: 1 if origin.endswith("left") else -1]
    y = numbers_of(rows)[:: 1 if origin.startswith("bottom") else -1]
    fractions = relative(table.values)[rows, columns]
    order = _order(session, fractions, filling_order) if cell_area_scale_factor > 1 else None
    draw_squares(picture, x, y, fractions, cell_area_scale_factor, order)
    if garnish:
        margins.inner_box(picture)
        margins.marks_at(picture, "bottom", x.tolist())
        margins.marks_at(picture, "left", y.tolist())


def _order(session: Session, values: FloatArray, order: Order) -> IntArray:
    if order == "random":
        return session.random.permutation(values.size)
    if order in ("rows", "columns"):
        return np.arange(values.size).reshape(values.shape).ravel("C" if order == "rows" else "F")
    return np.argsort(values if order == "increasing values" else -values, None, "stable")
