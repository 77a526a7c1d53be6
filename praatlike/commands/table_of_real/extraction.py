"""Copying some of the rows or columns of a table."""

import math

import numpy as np

from praatlike.commands.conditions import NumberTest, TextTest, number_test, text_test
from praatlike.commands.ranges import positions
from praatlike.errors import ScriptError
from praatlike.limits import check_size
from praatlike.numerics.arrays import BoolArray
from praatlike.objects.table_of_real import LabelledGrid, TableOfReal
from praatlike.runtime.commands import command
from praatlike.runtime.fields import Natural, Ranges, written
from praatlike.runtime.formula import Formula
from praatlike.runtime.session import Session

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
    session: Session, table: LabelledGrid, test: TextTest = "is equal to", the_text: str = "a"
) -> TableOfReal:
    """Copy the rows whose label passes a test."""
    passes = text_test(table.row_labels, test, the_text, session.watch.poll)
    return _passing(table, passes, _ROWS)


@command(
    "Extract columns whose label...",
    old=["Extract columns where label..."],
    name="{table}_{the_text}",
    labels={"test": "Extract all columns whose label..."},
)
def columns_by_label(
    session: Session, table: LabelledGrid, test: TextTest = "is equal to", the_text: str = "a"
) -> TableOfReal:
    """Copy the columns whose label passes a test."""
    passes = text_test(table.column_labels, test, the_text, session.watch.poll)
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
