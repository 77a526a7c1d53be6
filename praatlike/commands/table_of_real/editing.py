"""Inserting, removing and sorting the rows and columns of a table."""

from collections.abc import Sequence

import numpy as np

from praatlike.errors import ScriptError
from praatlike.limits import check_size
from praatlike.numerics.arrays import FloatArray, IntArray
from praatlike.numerics.descriptive import group_codes
from praatlike.objects.classification import Confusion
from praatlike.objects.configuration import Configuration
from praatlike.objects.grid import checked_position
from praatlike.objects.picking import take
from praatlike.objects.sscp import Scatter
from praatlike.objects.table_of_real import LabelledGrid
from praatlike.runtime.commands import command
from praatlike.runtime.fields import Natural


@command("Insert row (index)...")
def insert_row(table: LabelledGrid, row_number: Natural = 1) -> None:
    """Insert a row of zeros, which gets this number."""
    n_rows, n_columns = table.values.shape
    check_size(n_rows + 1, n_columns)
    table.insert_row(checked_position(row_number, n_rows + 1, "row"))


@command("Remove row (index)...")
def remove_row(table: LabelledGrid, row_number: Natural = 1) -> None:
    """Remove a row, unless it is the only one."""
    position = table.check_row(row_number)
    if len(table.values) == 1:
        raise ScriptError("The only row cannot be removed.")
    table.remove_row(position)


@command("Insert column (index)...", but_not=(Configuration,))
def insert_column(table: LabelledGrid, column_number: Natural = 1) -> None:
    """Insert a column of zeros, which gets this number."""
    position = checked_position(column_number, table.n_columns + 1, "column")
    check_size(table.n_rows, table.n_columns + 1)
    before, after = table.values[:, :position], table.values[:, position:]
    table.values = np.concatenate((before, np.zeros((table.n_rows, 1)), after), 1)
    table.column_labels.insert(position, "")
    if isinstance(table, Scatter):
        table.centroid = np.insert(table.centroid, position, 0.0)


@command("Remove column (index)...", but_not=(Configuration,))
def remove_column(table: LabelledGrid, column_number: Natural = 1) -> None:
    """Remove a column, unless it is the only one."""
    position = table.check_column(column_number)
    if table.n_columns == 1:
        raise ScriptError("The only column cannot be removed.")
    table.values = table.values.take([*range(position), *range(position + 1, table.n_columns)], 1)
    del table.column_labels[position]
    if isinstance(table, Scatter):
        table.centroid = np.delete(table.centroid, position)


@command("Sort by label...", but_not=(Confusion,))
def sort_by_label(table: LabelledGrid, column1: int = 1, column2: int = 0) -> None:
    """Sort the rows by label, and equal labels by the values in two columns (0: none)."""
    labels, codes = group_codes(table.row_labels)
    # Small integers sort in linear time.
    label_key = codes.astype(np.min_scalar_type(len(labels)))
    _sort(table, [label_key, *_keys(table, column1, column2)])


@command("Sort by column...", but_not=(Confusion,))
def sort_by_column(table: LabelledGrid, column: int = 1, secondary_column: int = 0) -> None:
    """Sort the rows by one column, and ties by another (0: none). Undefined values go last."""
    _sort(table, _keys(table, column, secondary_column))


def _keys(table: LabelledGrid, *numbers: int) -> list[FloatArray]:
    return [table.values[:, table.check_column(number)] for number in numbers if number > 0]


def _sort(table: LabelledGrid, keys: Sequence[FloatArray | IntArray]) -> None:
    if keys:
        order = np.lexsort(keys[::-1])
        table.values = table.values.take(order, 0)
        table.row_labels = take(table.row_labels, order)
