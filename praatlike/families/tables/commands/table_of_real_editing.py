"""Creating a TableOfReal, and reading and changing its cells, labels, rows and columns."""

from collections.abc import Sequence

import numpy as np

from praatlike.errors import ScriptError
from praatlike.families.classification.tables import Confusion
from praatlike.families.multivariate.sscp import Scatter
from praatlike.families.scaling.configuration import Configuration
from praatlike.families.tables.table_of_real import LabelledGrid, TableOfReal
from praatlike.limits import check_size
from praatlike.numerics.arrays import FloatArray, IntArray
from praatlike.numerics.descriptive import group_codes
from praatlike.objects.grid import checked_position
from praatlike.objects.picking import take
from praatlike.runtime.formula import Formula
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Natural, RealOrUndefined, Word, written
from praatlike.runtime.session import Session


@command("Create TableOfReal...")
def create(
    name: Word = "table", number_of_rows: Natural = 10, number_of_columns: Natural = 3
) -> TableOfReal:
    """Make a table of zeros, without labels."""
    check_size(number_of_rows, number_of_columns)
    return TableOfReal(np.zeros((number_of_rows, number_of_columns)))


@command("Get number of rows", unit=" rows")
def number_of_rows(table: LabelledGrid) -> int:
    """Count the rows."""
    return table.n_rows


@command("Get number of columns", unit=" columns")
def number_of_columns(table: LabelledGrid) -> int:
    """Count the columns."""
    return table.n_columns


@command("Get row label...")
def row_label(table: LabelledGrid, row_number: Natural = 1) -> str:
    """Give the label of a row."""
    return table.row_labels[table.check_row(row_number)]


@command("Get column label...")
def column_label(table: LabelledGrid, column_number: Natural = 1) -> str:
    """Give the label of a column."""
    return table.column_labels[table.check_column(column_number)]


@command("Get value...", unit=" (value in column {column_number} of row {row_number})")
def value(table: LabelledGrid, row_number: Natural = 1, column_number: Natural = 1) -> float:
    """Give the number in a cell."""
    return table.values.item(table.check_row(row_number), table.check_column(column_number))


@command("Set value...")
def set_value(
    table: LabelledGrid,
    row_number: Natural = 1,
    column_number: Natural = 1,
    new_value: RealOrUndefined = 0.0,
) -> None:
    """Put a number in a cell."""
    table.values[table.check_row(row_number), table.check_column(column_number)] = new_value


@command("Formula...")
def apply_formula(
    table: LabelledGrid,
    formula: Formula = written("if col = 5 then self + self [6] else self fi"),
) -> None:
    """Give each cell the value of a formula, row by row."""
    formula.apply(table)


@command("Set row label (index)...")
def set_row_label(
    session: Session, table: LabelledGrid, row_number: Natural = 1, label: str = ""
) -> None:
    """Label a row. A row that does not exist gives a warning."""
    if row_number <= table.n_rows:
        table.row_labels[row_number - 1] = label
    else:
        session.warn(f"Nothing changes, since there is no row {row_number}.")


@command("Set column label (index)...")
def set_column_label(
    session: Session, table: LabelledGrid, column_number: Natural = 1, label: str = ""
) -> None:
    """Label a column. A column that does not exist gives a warning."""
    if column_number <= table.n_columns:
        table.column_labels[column_number - 1] = label
    else:
        session.warn(f"Nothing changes, since there is no column {column_number}.")


@command("Get row index...", unit=" (index of row {row_label})")
def row_index(table: LabelledGrid, row_label: str = "") -> int:
    """Give the number of the first row with this label, or 0."""
    return _number_of(table, 0, row_label)


@command("Get column index...", unit=" (index of column {column_label})")
def column_index(table: LabelledGrid, column_label: str = "") -> int:
    """Give the number of the first column with this label, or 0."""
    return _number_of(table, 1, column_label)


@command("Set row label (label)...")
def relabel_row(
    session: Session, table: LabelledGrid, old_label: str = "", new_label: Word = ""
) -> None:
    """Relabel the first row with the old label. An absent label gives a warning."""
    if number := _number_of(table, 0, old_label):
        table.row_labels[number - 1] = new_label
    else:
        session.warn(f'Nothing changes, since there is no row "{old_label}".')


@command("Set column label (label)...")
def relabel_column(
    session: Session, table: LabelledGrid, old_label: str = "", new_label: str = ""
) -> None:
    """Relabel the first column with the old label. An absent label gives a warning."""
    if number := _number_of(table, 1, old_label):
        table.column_labels[number - 1] = new_label
    else:
        session.warn(f'Nothing changes, since there is no column "{old_label}".')


def _number_of(table: LabelledGrid, axis: int, label: str) -> int:
    """An empty label is no label, so it finds nothing."""
    position = table.find_label(axis, label) if label else None
    return 0 if position is None else position + 1


@command("Insert row (index)...")
def insert_row(table: LabelledGrid, row_number: Natural = 1) -> None:
    """Insert a row of zeros, which gets this number."""
    n_rows, n_columns = table.values.shape
    check_size(n_rows + 1, n_columns)
    table.add_row(checked_position(row_number, n_rows + 1, "row"))


@command("Remove row (index)...")
def remove_row(table: LabelledGrid, row_number: Natural = 1) -> None:
    """Remove a row, unless it is the only one."""
    position = table.check_row(row_number)
    if len(table.values) == 1:
        raise ScriptError("The only row cannot be removed.")
    table.delete_row(position)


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
