"""From the rows and columns of a Table to what a plot shows."""

from praatlike.commands.drawing.plots import Range, axis_range
from praatlike.commands.table.picking import numbers, rows_where
from praatlike.numerics.arrays import FloatArray
from praatlike.objects.table import Table
from praatlike.picture.picture import Picture
from praatlike.runtime.formula import Formula


def matching(table: Table, condition: Formula) -> Table:
    return table.take(rows_where(table, condition))


def texts(table: Table, label: str) -> list[str]:
    return table.column_texts(table.position(label))


def set_plane(
    picture: Picture, table: Table, across: str, x_range: Range, up: str, y_range: Range
) -> tuple[FloatArray, FloatArray]:
    """Set the axes for one column against another, and give their numbers."""
    x, y = numbers(table, across), numbers(table, up)
    picture.set_axes(*axis_range(*x_range, x), *axis_range(*y_range, y))
    return x, y
