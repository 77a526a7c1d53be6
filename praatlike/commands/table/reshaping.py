"""Tables in another shape: appended, transposed, collapsed, or spread over columns."""

from functools import partial
from itertools import zip_longest

import numpy as np

from praatlike.commands.table.picking import defined_numbers, positions, sort_key
from praatlike.errors import ScriptError
from praatlike.limits import MAX_TEXT_CELLS, check_size
from praatlike.numerics import by_group
from praatlike.numerics.arrays import FloatArray, IntArray
from praatlike.numerics.grouping import RowGroups
from praatlike.objects.blocks import Block, Coded, Numbers, joined
from praatlike.objects.table import Contents, Table
from praatlike.runtime.commands import command
from praatlike.runtime.fields import StringArray, written
from praatlike.runtime.session import Session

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


def _gather(block: Block, rows: IntArray) -> Block:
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
