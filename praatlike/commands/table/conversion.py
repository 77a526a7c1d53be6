"""From a Table to the numeric types, and back."""

import numpy as np

from praatlike.errors import ScriptError
from praatlike.limits import MAX_TEXT_CELLS, check_size
from praatlike.numerics.arrays import FloatArray
from praatlike.objects.matrix import Matrix
from praatlike.objects.table import Contents, Table
from praatlike.objects.table_of_real import LabelledGrid, TableOfReal
from praatlike.runtime.commands import command
from praatlike.runtime.session import Session

_COLUMNS_AT_A_TIME = 32  # A matrix is filled in strips, which the cache can hold.


@command("Down to TableOfReal...")
def to_table_of_real(
    session: Session, table: Table, column_for_row_labels: str = ""
) -> TableOfReal:
    """Make a TableOfReal, with one column as its row labels, if one is given.

    Missing values become undefined. A column of text alone becomes the ranks of its distinct texts.
    """
    labelling = table.find(column_for_row_labels)
    if labelling is None and column_for_row_labels:
        session.warn(f'The Table has no column "{column_for_row_labels}" to label the rows with.')
    columns = [column for column in range(table.n_columns) if column != labelling]
    return TableOfReal(
        _cells(table, columns),
        None if labelling is None else table.column_texts(labelling),
        [table.column_labels[column] for column in columns],
    )


@command("Down to Matrix")
def to_matrix(table: Table) -> Matrix:
    """Make a Matrix of the numbers. A column of text becomes the ranks of its distinct texts."""
    return Matrix(_cells(table, list(range(table.n_columns))))


def _cells(table: Table, columns: list[int]) -> FloatArray:
    if not (table.n_rows and columns):
        raise ScriptError(f"The Table has no {'rows' if columns else 'columns with numbers'}.")
    cells = np.empty((table.n_rows, len(columns)))
    for start in range(0, len(columns), _COLUMNS_AT_A_TIME):
        strip = slice(start, start + _COLUMNS_AT_A_TIME)
        cells[:, strip] = np.array([table.numeric_column(column) for column in columns[strip]]).T
    return cells


@command("To Table...")
def to_table(table: LabelledGrid, label_of_first_column: str = "rowLabel") -> Table:
    """Make a Table, with the row labels in its first column. An empty label becomes "?"."""
    check_size(table.n_rows, table.n_columns + 1, limit=MAX_TEXT_CELLS)
    labels = [label_of_first_column, *(label or "?" for label in table.column_labels)]
    columns: list[Contents] = [[label or "?" for label in table.row_labels], *table.values.T]
    return Table.from_columns(labels, columns)
