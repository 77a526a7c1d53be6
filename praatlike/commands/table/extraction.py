"""Finding and extracting rows and columns of a Table."""

import numpy as np

from praatlike.commands.conditions import NumberTest, TextTest, number_test, text_test
from praatlike.commands.table.picking import numbers, rows_where
from praatlike.errors import ScriptError
from praatlike.limits import MAX_TEXT_CELLS, check_size
from praatlike.numerics.arrays import FloatArray, IntArray
from praatlike.objects.table import Table
from praatlike.runtime.commands import command
from praatlike.runtime.fields import Ranges, written
from praatlike.runtime.formula import Formula
from praatlike.runtime.session import Session
from praatlike.text.numbers import format_number


@command(
    "Extract rows where column (number)...",
    old=["Extract rows where column...", "Select rows where column..."],
    labels={
        "column": "Extract all rows where column...",
        "test": "...is...",
        "the_number": "...the number",
    },
)
def extract_by_number(
    session: Session,
    table: Table,
    column: str = "",
    test: NumberTest = "equal to",
    the_number: float = 0.0,
) -> Table:
    """Extract the rows whose number in a column passes a test."""
    rows = np.flatnonzero(number_test(numbers(table, column), test, the_number))
    rounded = format_number((the_number + 0.5) // 1)
    return _extract(session, table, rows).named(f"{table.name}_“{column}”_{rounded}")


@command(
    "Extract rows where column (text)...",
    name="{table}_{the_text}",
    labels={"column": "Extract all rows where column...", "test": "...", "the_text": "...the text"},
)
def extract_by_text(
    session: Session,
    table: Table,
    column: str = "",
    test: TextTest = "is equal to",
    the_text: str = "hi",
) -> Table:
    """Extract the rows whose text in a column passes a test."""
    texts, codes = table.block(table.position(column)).dictionary()
    passes = text_test(texts, test, the_text, session.watch.poll, are_distinct=True)
    return _extract(session, table, np.flatnonzero(passes if codes is None else passes.take(codes)))


@command("Extract rows where...", name="{table}_formula")
def extract_where(session: Session, table: Table, condition: Formula = written("1")) -> Table:
    """Extract the rows for which a condition holds."""
    return _extract(session, table, rows_where(table, condition))


def _extract(session: Session, table: Table, rows: IntArray) -> Table:
    if not len(rows):
        session.warn("No row matches, so the new Table is empty.")
    return table.take(rows)


@command("List row numbers where...")
def row_numbers_where(
    table: Table, condition: Formula = written('self [row, "F1"] > 800.0')
) -> FloatArray:
    """Give the numbers of the rows for which a condition holds."""
    return (rows_where(table, condition) + 1).astype(np.float64)


@command(
    "Get number of rows where...",
    labels={"condition": "Count only rows where the following condition holds"},
)
def count_where(table: Table, condition: Formula = written("1")) -> int:
    """Count the rows for which a condition holds."""
    return len(rows_where(table, condition))


@command("Extract columns by number...", old=["Extract column ranges..."], name="{table}_columns")
def extract_columns(table: Table, column_numbers: Ranges = written("1 2")) -> Table:
    """Extract columns, in the given order. Ranges such as 2:5 and 5:2 are allowed."""
    if not len(column_numbers):
        raise ScriptError("Give at least one column number.")
    check_size(table.n_rows, len(column_numbers), limit=MAX_TEXT_CELLS)
    columns = list(map(table.check_column, column_numbers.tolist()))
    return Table.from_columns([table.column_labels[j] for j in columns], map(table.block, columns))
