"""Cells as squares whose area shows their size: white if positive, and solid if negative."""

from typing import Literal

import numpy as np

from praatlike.families.shared.plots import numbers_of
from praatlike.families.tables.squares import CellRange, draw_squares, draw_table, relative
from praatlike.families.tables.table_of_real import LabelledGrid, TableOfReal
from praatlike.numerics.arrays import FloatArray, IntArray
from praatlike.picture import margins
from praatlike.picture.picture import Picture
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Positive
from praatlike.runtime.session import Session

Origin = Literal["top-left", "top-right", "bottom-left", "bottom-right"]
Order = Literal["rows", "columns", "increasing values", "decreasing values", "random"]


@command("Draw as squares...", changes=False)
def as_squares(
    session: Session, table: LabelledGrid, cells: CellRange, garnish: bool = True
) -> None:
    """Draw each cell as a square with an area that shows its size, solid if it is negative."""
    draw_table(session.part(Picture), table, cells, garnish)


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
