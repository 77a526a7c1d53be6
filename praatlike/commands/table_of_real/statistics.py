"""Means, medians and ranks of the columns of a table."""

from collections.abc import Callable

import numpy as np

from praatlike.commands.ranges import span
from praatlike.numerics import by_group, descriptive
from praatlike.numerics.arrays import FloatArray, IntArray
from praatlike.objects.table_of_real import TableOfReal
from praatlike.runtime.commands import command
from praatlike.runtime.fields import Natural


@command("Get column mean (index)...", unit=" (mean of column {column_number})")
def mean_by_index(table: TableOfReal, column_number: Natural = 1) -> float:
    """Give the mean of a column."""
    return descriptive.mean(table.values[:, table.check_column(column_number)])


@command("Get column mean (label)...", unit=" (mean of column {column_label})")
def mean_by_label(table: TableOfReal, column_label: str = "") -> float:
    """Give the mean of the first column with this label."""
    return descriptive.mean(table.values[:, table.position_of(column_label, 1)])


@command("Get column stdev (index)...", unit=" (standard deviation of column {column_number})")
def deviation_by_index(table: TableOfReal, column_number: Natural = 1) -> float:
    """Give the standard deviation of a column, with divisor n - 1."""
    return descriptive.standard_deviation(table.values[:, table.check_column(column_number)])


@command("Get column stdev (label)...", unit=" (standard deviation of column {column_label})")
def deviation_by_label(table: TableOfReal, column_label: str = "1") -> float:
    """Give the standard deviation of the first column with this label, with divisor n - 1."""
    return descriptive.standard_deviation(table.values[:, table.position_of(column_label, 1)])


@command("To TableOfReal (means by row labels)...", name="{table}_byrowlabels")
def means_by_labels(table: TableOfReal, expand: bool = False) -> TableOfReal:
    """Average the rows that share a label: a row per label, or with Expand one per original row."""
    return _by_labels(table, by_group.means, expand)


@command("To TableOfReal (medians by row labels)...", name="{table}_byrowlabels")
def medians_by_labels(table: TableOfReal, expand: bool = False) -> TableOfReal:
    """Take medians of the rows that share a label: a row per label, or with Expand one per row."""
    return _by_labels(table, by_group.medians, expand)


@command("To TableOfReal (rank columns)...", name="{table}_byrowlabels")
def rank_columns(
    table: TableOfReal, left_column_range: int = 0, right_column_range: int = 0
) -> TableOfReal:
    """Replace the values in each of these columns by their ranks. Ties share their mean rank."""
    columns = span(left_column_range, right_column_range, table.n_columns, "column")
    values = descriptive.ranks(table.values[:, columns])
    if values.shape != table.shape:
        kept = table.values
        values = np.hstack([kept[:, : columns.start], values, kept[:, columns.stop :]])
    return TableOfReal(values, table.row_labels, table.column_labels)


def _by_labels(
    table: TableOfReal, summarize: Callable[[FloatArray, IntArray], FloatArray], expand: bool
) -> TableOfReal:
    labels, codes = descriptive.group_codes(table.row_labels)
    summary = summarize(table.values, codes)
    if expand:
        return TableOfReal(summary.take(codes, 0), table.row_labels, table.column_labels)
    return TableOfReal(summary, labels, table.column_labels)
