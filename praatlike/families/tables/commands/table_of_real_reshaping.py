"""Making other objects from the rows and columns of a TableOfReal."""

import math
from itertools import chain

import numpy as np

from praatlike.errors import ScriptError
from praatlike.families.classification.tables import Confusion
from praatlike.families.lists.strings import Categories, Strings
from praatlike.families.matrices.matrix import Matrix, PatternList
from praatlike.families.multivariate.sscp import SSCP
from praatlike.families.scaling.configuration import Configuration
from praatlike.families.shared.conditions import NumberTest, TextTest, number_test, text_test
from praatlike.families.shared.ranges import check_equal_sizes, positions, span
from praatlike.families.tables.table_of_real import LabelledGrid, TableOfReal
from praatlike.limits import check_size
from praatlike.numerics.arrays import BoolArray
from praatlike.runtime.formula import Formula
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Natural, Ranges, written

_ROWS, _COLUMNS = 0, 1


@command("Extract rows by number...", old=["Extract row ranges..."], name="{table}_rows")
def rows_by_number(table: LabelledGrid, row_numbers: Ranges = written("1 2")) -> TableOfReal:
    """Copy the given rows, in the given order. "1:3 7" means 1, 2, 3 and 7."""
    check_size(len(row_numbers), table.n_columns)
    return table.taken(positions(row_numbers, table.n_rows, "row"), _ROWS)


@command("Extract columns by number...", old=["Extract column ranges..."], name="{table}_cols")
def columns_by_number(table: LabelledGrid, column_numbers: Ranges = written("1 2")) -> TableOfReal:
    """Copy the given columns, in the given order. "1:3 7" means 1, 2, 3 and 7."""
    check_size(table.n_rows, len(column_numbers))
    return table.taken(positions(column_numbers, table.n_columns, "column"), _COLUMNS)


@command(
    "Extract rows where column...",
    labels={"column": "Extract all rows where column...", "is_": "...is..."},
)
def rows_where_column(
    table: LabelledGrid, column: Natural = 1, is_: NumberTest = "equal to", the_value: float = 0.0
) -> TableOfReal:
    """Copy the rows whose value in one column passes a test."""
    passes = number_test(table.values[:, table.check_column(column)], is_, the_value)
    return _passing(table, passes, _ROWS).named(_test_name(table, column, the_value))


@command(
    "Extract columns where row...",
    labels={"row": "Extract all columns where row...", "is_": "...is..."},
)
def columns_where_row(
    table: LabelledGrid, row: Natural = 1, is_: NumberTest = "equal to", the_value: float = 0.0
) -> TableOfReal:
    """Copy the columns whose value in one row passes a test."""
    passes = number_test(table.values[table.check_row(row)], is_, the_value)
    return _passing(table, passes, _COLUMNS).named(_test_name(table, row, the_value))


@command(
    "Extract rows whose label...",
    old=["Extract rows where label..."],
    name="{table}_{the_text}",
    labels={"test": "Extract all rows whose label..."},
)
def rows_by_label(
    table: LabelledGrid, test: TextTest = "is equal to", the_text: str = "a"
) -> TableOfReal:
    """Copy the rows whose label passes a test."""
    passes = text_test(table.row_labels, test, the_text)
    return _passing(table, passes, _ROWS)


@command(
    "Extract columns whose label...",
    old=["Extract columns where label..."],
    name="{table}_{the_text}",
    labels={"test": "Extract all columns whose label..."},
)
def columns_by_label(
    table: LabelledGrid, test: TextTest = "is equal to", the_text: str = "a"
) -> TableOfReal:
    """Copy the columns whose label passes a test."""
    passes = text_test(table.column_labels, test, the_text)
    return _passing(table, passes, _COLUMNS)


@command("Extract rows where...", name="{table}_rows")
def rows_where(table: LabelledGrid, condition: Formula = written("row mod 3 = 0")) -> TableOfReal:
    """Copy the rows in any of whose cells the condition holds."""
    return _passing(table, _holds_by_row(table, condition), _ROWS)


@command("Extract columns where...", name="{table}_cols")
def columns_where(
    table: LabelledGrid, condition: Formula = written("col mod 3 = 0")
) -> TableOfReal:
    """Copy the columns in any of whose cells the condition holds."""
    holds = condition.evaluate(table).any(_ROWS)
    return _passing(table, np.broadcast_to(holds, table.n_columns), _COLUMNS)


@command("Select columns where row...", name="{table}_cols_rows")
def select_columns_where_row(
    table: LabelledGrid,
    columns: Ranges = written("1 2"),
    row_condition: Formula = written("1"),
) -> TableOfReal:
    """Copy the given columns of the rows where the condition holds, as Praat did in 2003."""
    chosen = positions(columns, table.n_columns, "column")
    check_size(table.n_rows, len(chosen))
    return _passing(table, _holds_by_row(table, row_condition), _ROWS).taken(chosen, _COLUMNS)


def _holds_by_row(table: LabelledGrid, condition: Formula) -> BoolArray:
    results = condition.evaluate(table)
    return np.asarray(results[:, 0] != 0 if results.shape[1] == 1 else results.any(_COLUMNS))


def _passing(table: LabelledGrid, passes: BoolArray, axis: int) -> TableOfReal:
    (chosen,) = passes.nonzero()
    if not len(chosen):
        raise ScriptError(
            f"No {('row', 'column')[axis]} satisfies the condition.",
            hint="A TableOfReal cannot be empty.",
        )
    return table.taken(chosen, axis)


def _test_name(table: LabelledGrid, number: int, value: float) -> str:
    return f"{table.name}_{number}_{math.floor(value + 0.5)}"


@command("Append", name="appended", but_not=(SSCP, Configuration))
def append_rows(tables: list[LabelledGrid]) -> LabelledGrid:
    """Stack the tables in list order. The column labels are those of the last."""
    if len(kinds := {type(table).__name__ for table in tables}) > 1:
        raise ScriptError(
            f"The tables differ in type: {' and '.join(sorted(kinds))}.",
            hint="Convert each to a plain TableOfReal first.",
        )
    check_equal_sizes(tables, 1)
    check_size(sum(table.n_rows for table in tables), tables[0].n_columns)
    labels = list(chain.from_iterable(table.row_labels for table in tables))
    return tables[-1].with_rows(np.concatenate([table.values for table in tables]), labels)


@command("Append columns", name="columns_appended")
def append_columns(tables: list[TableOfReal]) -> TableOfReal:
    """Put the tables side by side in list order. The row labels are those of the first."""
    check_equal_sizes(tables, 0)
    check_size(tables[0].n_rows, sum(table.n_columns for table in tables))
    labels = [label for table in tables for label in table.column_labels]
    return TableOfReal(np.hstack([table.values for table in tables]), tables[0].row_labels, labels)


@command("To TableOfReal", but_not=(TableOfReal,))
def to_table_of_real(table: LabelledGrid) -> TableOfReal:
    """Copy the cells and labels to a plain table."""
    return TableOfReal(table.values.copy(), table.row_labels, table.column_labels)


@command("To Matrix")
def to_matrix(table: LabelledGrid) -> Matrix:
    """Copy the cells, without the labels."""
    return Matrix(table.values.copy())


@command("To Confusion")
def to_confusion(table: TableOfReal) -> Confusion:
    """Take the cells as counts: a row for each stimulus, and a column for each response."""
    table.refuse_cells(table.defined_cells() < 0, "is negative", "A Confusion holds counts.")
    return Confusion(table.values.copy(), table.row_labels, table.column_labels)


@command(
    "To PatternList and Categories...",
    old=["To Pattern and Categories...", "Split into Pattern and Categories..."],
    each=False,
)
def to_patterns_and_categories(
    table: TableOfReal,
    left_row_range: int = 0,
    right_row_range: int = 0,
    left_column_range: int = 0,
    right_column_range: int = 0,
) -> tuple[PatternList, Categories]:
    """Take each row as a pattern, without rescaling, and its label as the category."""
    rows = span(left_row_range, right_row_range, table.n_rows, "row")
    columns = span(left_column_range, right_column_range, table.n_columns, "column")
    categories = Categories([label or "?" for label in table.row_labels[rows]])
    return PatternList.of(table.values[rows, columns].copy()), categories


@command("Extract row labels as Strings")
def row_labels(table: LabelledGrid) -> Strings:
    """List the row labels."""
    return Strings(table.row_labels.copy())


@command("Extract column labels as Strings")
def column_labels(table: LabelledGrid) -> Strings:
    """List the column labels."""
    return Strings(table.column_labels.copy())
