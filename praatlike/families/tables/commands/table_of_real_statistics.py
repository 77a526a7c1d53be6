"""Statistics, scaling and algebra of a TableOfReal."""

from collections.abc import Callable
from typing import Literal

import numpy as np

from praatlike.errors import ScriptError
from praatlike.families.scaling.configuration import Configuration, Dissimilarity, Distance
from praatlike.families.shared.ranges import check_equal_sizes, span
from praatlike.families.tables.table_of_real import TableOfReal
from praatlike.limits import check_size
from praatlike.numerics import by_group, descriptive
from praatlike.numerics.arrays import FloatArray, IntArray
from praatlike.numerics.factors import inverse_of_lower
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Natural, Positive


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


Scalable = TableOfReal | Configuration | Distance | Dissimilarity


@command("Get table norm", unit="(norm)")
def table_norm(table: Scalable) -> float:
    """Give the root of the sum of the squared cells."""
    return descriptive.lengths(table.values, None).item()


@command("Normalize rows...")
def normalize_rows(table: Scalable, norm: Positive = 1.0) -> None:
    """Scale each row to the given Euclidean length, without centring."""
    descriptive.normalized(table.values, 1, norm, out=table.values)


@command("Normalize columns...")
def normalize_columns(table: Scalable, norm: Positive = 1.0) -> None:
    """Scale each column to the given Euclidean length, without centring."""
    descriptive.normalized(table.values, 0, norm, out=table.values)


@command("Normalize table...")
def normalize_table(table: Scalable, norm: Positive = 1.0) -> None:
    """Scale all cells alike, so that the table has the given norm."""
    descriptive.normalized(table.values, None, norm, out=table.values)


@command("Standardize rows")
def standardize_rows(table: Scalable) -> None:
    """Give each row mean 0 and standard deviation 1. A constant row becomes undefined."""
    descriptive.standardize(table.values, 1, out=table.values)


@command("Standardize columns")
def standardize_columns(table: Scalable) -> None:
    """Give each column mean 0 and standard deviation 1. A constant column becomes undefined."""
    descriptive.standardize(table.values, 0, out=table.values)


@command("Centre rows", each=False)
def centre_rows(table: TableOfReal) -> None:
    """Subtract from each row its mean."""
    descriptive.centred(table.values, 1, out=table.values)


@command("Centre columns", each=False)
def centre_columns(table: TableOfReal) -> None:
    """Subtract from each column its mean."""
    descriptive.centred(table.values, 0, out=table.values)


@command("Double centre", each=False)
def double_centre(table: TableOfReal) -> None:
    """Centre the rows, and then the columns."""
    centre_rows(table)
    centre_columns(table)


@command("To TableOfReal (cross-correlations)...")
def cross_correlations(
    first: TableOfReal,
    second: TableOfReal,
    correlations_between: Literal["rows", "columns"] = "rows",
    center: bool = False,
    normalize: bool = False,
) -> TableOfReal:
    """Give the dot product of each row (or column) of one table with each of the other.

    With both Center and Normalize, these are Pearson's correlations.
    """
    axis = int(correlations_between == "columns")
    check_equal_sizes([first, second], 1 - axis)
    check_size(first.shape[axis], second.shape[axis])
    left, right = (table.values.T if axis else table.values for table in (first, second))
    if center:
        left, right = descriptive.centred(left, 1), descriptive.centred(right, 1)
    if normalize:
        left, right = descriptive.normalized(left, 1), descriptive.normalized(right, 1)
    products = TableOfReal(left @ right.T, first.labels(axis), second.labels(axis))
    return products.named(("cc_by_rows", "cc_by_cols")[axis])


@command("To TableOfReal (cholesky)...")
def cholesky(table: TableOfReal, upper: bool = False, inverse: bool = False) -> TableOfReal:
    """Factor a symmetric table as L L', and give L or its transpose, or the inverse of that.

    Only the triangle that is asked for is read.
    """
    cells = table.square_cells()
    try:
        factor = np.asarray(np.linalg.cholesky(cells.T if upper else cells), np.float64)
    except np.linalg.LinAlgError:
        raise ScriptError(
            "The table is not positive definite, so it has no Cholesky factor.",
            hint="In a covariance matrix, look for constant or collinear variables.",
        ) from None
    if inverse:
        factor = inverse_of_lower(factor)
    return TableOfReal(factor.T.copy() if upper else factor, table.row_labels, table.column_labels)
