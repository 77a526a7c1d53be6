"""Creating a TableOfReal, and reading and changing its cells and labels."""

import numpy as np

from praatlike.limits import check_size
from praatlike.objects.table_of_real import LabelledGrid, TableOfReal
from praatlike.runtime.commands import command
from praatlike.runtime.fields import Natural, RealOrUndefined, Word, written
from praatlike.runtime.formula import Formula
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
