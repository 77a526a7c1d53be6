"""A table as rows of numbers from the top of the inner viewport down, and the lines among them."""

import numpy as np

from praatlike.families.classification.tables import Confusion
from praatlike.families.shared.plot_fields import Rows
from praatlike.families.tables.number_grid import NumberFormat, lay_out, write_cells
from praatlike.families.tables.table_of_real import LabelledGrid
from praatlike.runtime.formula import Formula
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import written
from praatlike.runtime.session import Session


@command("Draw as numbers...", but_not=(Confusion,), changes=False)
def as_numbers(session: Session, table: LabelledGrid, rows: Rows, notation: NumberFormat) -> None:
    """Write the cells and their labels as a table."""
    write_cells(lay_out(session, table, rows), table, notation)


@command("Draw as numbers if...", changes=False)
def as_numbers_if(
    session: Session,
    table: LabelledGrid,
    rows: Rows,
    notation: NumberFormat,
    condition: Formula = written("self <> 0"),
) -> None:
    """Write the labels, and the cells for which a condition holds."""
    shown = np.broadcast_to(condition.evaluate(table) != 0, table.shape)
    write_cells(lay_out(session, table, rows), table, notation, shown)


@command("Draw vertical lines...", changes=False)
def vertical_lines(session: Session, table: LabelledGrid, rows: Rows) -> None:
    """Draw lines between the columns that `Draw as numbers` writes."""
    layout = lay_out(session, table, rows)
    x = np.arange(0.5 if layout.left < 0.5 else 1.5, table.n_columns)
    layout.picture.line(x, layout.top, x, layout.bottom)


@command("Draw horizontal lines...", changes=False)
def horizontal_lines(session: Session, table: LabelledGrid, rows: Rows) -> None:
    """Draw lines between the rows that `Draw as numbers` writes."""
    layout = lay_out(session, table, rows)
    y = layout.row_levels(0)[0 if layout.top > 1 else 1 :]
    layout.picture.line(layout.left, y, layout.right, y)


@command("Draw left and right lines...", changes=False)
def left_and_right_lines(session: Session, table: LabelledGrid, rows: Rows) -> None:
    """Draw lines on both sides of what `Draw as numbers` writes."""
    layout = lay_out(session, table, rows)
    x = np.array([layout.left, layout.right])
    layout.picture.line(x, layout.top, x, layout.bottom)


@command("Draw top and bottom lines...", changes=False)
def top_and_bottom_lines(session: Session, table: LabelledGrid, rows: Rows) -> None:
    """Draw lines above and below what `Draw as numbers` writes."""
    layout = lay_out(session, table, rows)
    y = np.array([layout.top, layout.bottom])
    layout.picture.line(layout.left, y, layout.right, y)
