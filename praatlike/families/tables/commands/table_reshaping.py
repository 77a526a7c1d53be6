"""Sorting a Table, and making other tables from it."""

from functools import partial
from itertools import zip_longest

import numpy as np

from praatlike.errors import ScriptError
from praatlike.families.matrices.matrix import Matrix
from praatlike.families.shared.conditions import NumberTest, TextTest, number_test, text_test
from praatlike.families.tables.blocks import CellBlock, Coded, Numbers, joined
from praatlike.families.tables.columns import (
    defined_numbers,
    missing_cells,
    numbers,
    positions,
    rows_where,
    sort_key,
)
from praatlike.families.tables.table import Contents, Table
from praatlike.families.tables.table_of_real import LabelledGrid, TableOfReal
from praatlike.limits import MAX_TEXT_CELLS, check_size
from praatlike.numerics import by_group
from praatlike.numerics.arrays import FloatArray, IntArray
from praatlike.numerics.grouping import RowGroups, stable_order
from praatlike.runtime.formula import Formula
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Ranges, StringArray, written
from praatlike.runtime.session import Session
from praatlike.text.numbers import format_number


@command("Sort rows...", labels={"columns": "One or more column names for sorting"})
def sort_rows(table: Table, columns: StringArray = written("dialect gender name")) -> None:
    """Sort by the first column, then by the second, and so on. Tied rows keep their order.

    Numbers sort by size, with missing values last. A column with any text in it sorts as text.
    """
    table.reorder(stable_order(sort_key(table, positions(table, columns, "to sort by"))))


@command("Randomize rows")
def randomize_rows(session: Session, table: Table) -> None:
    """Put the rows in a random order."""
    table.reorder(session.random.permutation(table.n_rows))


@command("Reflect rows")
def reflect_rows(table: Table) -> None:
    """Reverse the order of the rows."""
    table.reorder(np.arange(table.n_rows - 1, -1, -1))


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
    passes = text_test(texts, test, the_text, are_distinct=True)
    return _extract(session, table, np.flatnonzero(passes if codes is None else passes.take(codes)))


@command("Extract rows where...", name="{table}_formula")
def extract_where(session: Session, table: Table, condition: Formula = written("1")) -> Table:
    """Extract the rows for which a condition holds."""
    return _extract(session, table, rows_where(table, condition))


@command("Extract complete rows...", name="{table}_complete")
def extract_complete(session: Session, table: Table, columns: StringArray = written("")) -> Table:
    """Extract the rows that have no missing value in some columns (none: in any column).

    A cell is missing if it is empty or undefined, or holds a mark such as NA or a question mark.
    """
    is_complete = np.ones(table.n_rows, dtype=bool)
    for column in list(map(table.position, columns)) or range(table.n_columns):
        is_complete &= ~missing_cells(table, column)
    return _extract(session, table, np.flatnonzero(is_complete))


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


_FACTORS_LABEL = {"factors": "Columns with factors (independent variables)"}


@command("Append", name="appended")
def append(tables: list[Table]) -> Table:
    """Put tables with the same column labels one below the other."""
    first = tables[0]
    for table in tables:
        if table.column_labels != first.column_labels:
            raise _other_columns(first, table)
    check_size(sum(table.n_rows for table in tables), first.n_columns, limit=MAX_TEXT_CELLS)
    columns = zip(*(table.blocks() for table in tables), strict=True)
    return Table.from_columns(first.column_labels, map(joined, columns))


def _other_columns(first: Table, other: Table) -> ScriptError:
    pairs = enumerate(zip_longest(first.column_labels, other.column_labels), start=1)
    number, labels = next((number, pair) for number, pair in pairs if pair[0] != pair[1])
    here, there = ("absent" if label is None else f'"{label}"' for label in labels)
    return ScriptError(
        f"Column {number} is {here} in Table {first.name}, but {there} in Table {other.name}.",
        hint="The tables need the same column labels, in the same order.",
    )


@command("Transpose", name="{table}_transposed")
def transpose(table: Table) -> Table:
    """Turn rows into columns. The old labels fill the first column; the new ones are empty."""
    rows = zip(*(block.cells() for block in table.blocks()), strict=True)
    columns: list[Contents] = [table.column_labels.copy(), *map(list, rows)]
    return Table.from_columns([""] * len(columns), columns)


@command("Collapse rows...", name="{table}_pooled", labels=_FACTORS_LABEL)
def collapse_rows(
    table: Table,
    factors: StringArray = written("speaker dialect age vowel"),
    columns_to_sum: StringArray = written("number cost"),
    columns_to_average: StringArray = written("price"),
    columns_to_medianize: StringArray = written("vot"),
    columns_to_average_logarithmically: StringArray = written("duration"),
    columns_to_medianize_logarithmically: StringArray = written("F0 F1 F2 F3"),
) -> Table:
    """Make one row for each combination of the factors, in sorted order, with its summaries."""
    measured = [
        *columns_to_sum,
        *columns_to_average,
        *columns_to_medianize,
        *columns_to_average_logarithmically,
        *columns_to_medianize_logarithmically,
    ]
    groups, columns = _group_by(table, factors, measured)
    values = partial(defined_numbers, table)

    def logarithms(label: str) -> FloatArray:
        numbers = values(label)
        if (misfits := numbers <= 0).any():
            raise ScriptError(
                f'The cell in row {misfits.argmax() + 1} of column "{label}" is not positive, '
                "so it has no logarithm."
            )
        return np.log(numbers)

    codes = groups.codes()

    def medians(numbers: FloatArray) -> FloatArray:
        return by_group.medians(numbers[:, None], codes)[:, 0] if groups else numbers

    columns += [by_group.sums(values(label), codes) for label in columns_to_sum]
    columns += [by_group.means(values(label), codes) for label in columns_to_average]
    columns += [medians(values(label)) for label in columns_to_medianize]
    columns += [
        np.exp(by_group.means(logarithms(x), codes)) for x in columns_to_average_logarithmically
    ]
    columns += [np.exp(medians(logarithms(x))) for x in columns_to_medianize_logarithmically]
    return Table.from_columns([*factors, *measured], columns)


@command("Rows to columns...", name="{table}_nested", labels=_FACTORS_LABEL)
def rows_to_columns(
    session: Session,
    table: Table,
    factors: StringArray = written("dialect gender speaker"),
    column_to_transpose: str = "vowel",
    columns_to_expand: StringArray = written("duration F0 F1 F2 F3"),
) -> Table:
    """Make one row for each combination of the factors, and columns such as F1.a for each level.

    If several rows belong in one cell, the last of them is kept, with a warning.
    """
    expanded = positions(table, columns_to_expand, "to expand")
    groups, columns = _group_by(table, factors, columns_to_expand)
    transposed = table.block(table.position(column_to_transpose))
    levels = RowGroups(transposed.sort_ranks)
    check_size(len(groups), len(levels), len(expanded), limit=MAX_TEXT_CELLS)
    sources = np.full((len(levels), len(groups)), -1)
    np.maximum.at(sources, (levels.codes(), groups.codes()), np.arange(table.n_rows))
    if n_lost := table.n_rows - np.count_nonzero(sources >= 0):
        session.warn(
            f"{n_lost} of the rows are left out, because a later row has the same factors and the "
            f'same "{column_to_transpose}". Add a factor, or collapse the rows first.'
        )
    for block in map(table.block, expanded):
        cells = Numbers(block.numbers) if block.is_numeric else block
        columns += [_gather(cells, rows) for rows in sources]
    names = transposed.take(levels.first_rows()).texts()
    labels = [f"{label}.{name}" for label in columns_to_expand for name in names]
    return Table.from_columns([*factors, *labels], columns)


def _gather(block: CellBlock, rows: IntArray) -> CellBlock:
    """Row -1 gives an empty cell."""
    is_present = rows >= 0
    if is_present.all():
        return block.take(rows)
    return Coded(["", *block.take(rows[is_present]).cells()], is_present.cumsum() * is_present)


def _group_by(
    table: Table, factors: list[str], measured: list[str]
) -> tuple[RowGroups, list[Contents]]:
    """The groups, and the factors' columns with a row for each group."""
    columns = positions(table, factors, "as a factor")
    for label in factors:
        if label in measured:
            raise ScriptError(f'Column "{label}" cannot be both a factor and a measurement.')
    groups = RowGroups(sort_key(table, columns))
    rows = groups.first_rows()
    return groups, [table.block(column).take(rows) for column in columns]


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


@command("Down to TableOfReal (columns)...")
def columns_to_table_of_real(
    table: Table, columns: StringArray = written("F1 F2"), column_for_row_labels: str = ""
) -> TableOfReal:
    """Make a TableOfReal of the named columns, in that order. Missing values become undefined."""
    chosen = positions(table, columns, "with numbers")
    check_size(table.n_rows, len(chosen))
    for column in chosen:
        table.measured_column(column)  # Text is refused here, not ranked.
    labelling = column_for_row_labels
    row_labels = table.column_texts(table.position(labelling)) if labelling else None
    return TableOfReal(_cells(table, chosen), row_labels, columns)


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
