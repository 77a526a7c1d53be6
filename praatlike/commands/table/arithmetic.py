"""Columns of a Table that are computed from its other columns."""

import operator
from collections.abc import Callable

import numpy as np

from praatlike.commands.table.picking import defined_numbers, positions, sort_key
from praatlike.errors import ScriptError
from praatlike.numerics import by_group
from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.grouping import RowGroups
from praatlike.objects.table import Table
from praatlike.runtime.commands import command
from praatlike.runtime.fields import StringArray, written


@command("Append sum column...")
def append_sum(
    table: Table, left_columns: str = "", right_columns: str = "", label: str = "sum"
) -> None:
    """Add a column that holds the sum of two others."""
    _append(table, left_columns, operator.add, right_columns, label)


@command("Append difference column...")
def append_difference(
    table: Table, left_columns: str = "", right_columns: str = "", label: str = "diff"
) -> None:
    """Add a column that holds one column minus another."""
    _append(table, left_columns, operator.sub, right_columns, label)


@command("Append product column...")
def append_product(
    table: Table, left_columns: str = "", right_columns: str = "", label: str = "prod"
) -> None:
    """Add a column that holds the product of two others."""
    _append(table, left_columns, operator.mul, right_columns, label)


@command("Append quotient column...")
def append_quotient(
    table: Table, left_columns: str = "", right_columns: str = "", label: str = "quot"
) -> None:
    """Add a column that holds one column divided by another; undefined where that is 0."""
    _append(table, left_columns, operator.truediv, right_columns, label)


def _append(
    table: Table,
    left: str,
    combine: Callable[[FloatArray, FloatArray], FloatArray],
    right: str,
    label: str,
) -> None:
    values = combine(defined_numbers(table, left), defined_numbers(table, right))
    table.insert_column(table.n_columns, label, values)


@command("Standardize columns within groups...")
def standardize_within_groups(
    table: Table,
    columns: StringArray = written("F1 F2"),
    group_columns: StringArray = written("speaker"),
) -> None:
    """Replace columns by their z-scores within each group of rows, as in Lobanov's normalization.

    Rows form a group if they agree in all the group columns; with none, the whole table does.
    A missing value is left out and becomes undefined. A group's only value becomes 0, and values
    that do not vary within their group become undefined.
    """
    chosen = positions(table, columns, "to standardize")
    factors = [table.position(label) for label in group_columns]
    for column in chosen:
        label = table.column_labels[column]
        if column in factors:
            raise ScriptError(f'Column "{label}" cannot both be standardized and give the groups.')
        if not table.block(column).is_numeric:
            table.numeric_column(column)  # If only some cells are text, this names the first.
            raise ScriptError(f'Column "{label}" holds text, not numbers.')
    groups = RowGroups(
        sort_key(table, factors) if factors else (1, np.zeros(table.n_rows, np.intp))
    )
    codes = groups.codes()
    for column in set(chosen):
        scores = table.numeric_column(column).copy()
        present = ~np.isnan(scores)
        scores[present] = by_group.z_scores(scores[present], codes[present])
        table.store_column(column, scores)
