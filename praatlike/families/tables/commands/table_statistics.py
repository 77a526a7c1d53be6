"""Arithmetic on the columns of a Table, and their descriptive statistics."""

import math
import operator
from collections.abc import Callable

import numpy as np

from praatlike.errors import ScriptError
from praatlike.families.shared.conditions import NumberTest, number_test
from praatlike.families.tables.columns import (
    defined_numbers,
    in_group,
    matching,
    numbers,
    positions,
    sort_key,
)
from praatlike.families.tables.table import Table
from praatlike.numerics import by_group, descriptive
from praatlike.numerics.arrays import FloatArray, IntArray
from praatlike.numerics.grouping import RowGroups
from praatlike.numerics.multivariate.factors import squared_distances, whitening
from praatlike.numerics.robust_location import huber, median_and_deviation
from praatlike.numerics.scatter import ColumnError, centroid_and_sscp
from praatlike.runtime.formula import Formula
from praatlike.runtime.registry.commands import Report, command
from praatlike.runtime.registry.fields import Natural, Positive, StringArray, written
from praatlike.runtime.session import Session
from praatlike.text.numbers import format_number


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
    table.add_column(table.n_columns, label, values)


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


@command("Get all numbers in column...")
def all_numbers(table: Table, column_label: str = "") -> FloatArray:
    """Give a column as a vector, in which a missing value is undefined."""
    return numbers(table, column_label).copy()


@command("Get quantile...", unit=" ({quantile} quantile of {column_name})")
def get_quantile(table: Table, column_name: str = "", quantile: Positive = 0.5) -> float:
    """Give a quantile of a column; 0.5 is the median. Near 0 and 1 it can lie beyond the data."""
    return descriptive.quantile(np.sort(defined_numbers(table, column_name)), quantile)


@command("Get group mean...", unit=" (mean of {column_to_average_over} in group {group})")
def group_mean(
    table: Table,
    column_to_average_over: str = "salary",
    group_column: str = "gender",
    group: str = "F",
) -> float:
    """Give the mean of a column over the rows that hold the given text in another column."""
    values = defined_numbers(table, column_to_average_over)
    return descriptive.mean(values.compress(in_group(table, group_column, group)))


@command("Draw row from distribution...", unit=" (random row number)")
def draw_row(session: Session, table: Table, column_with_distribution: str = "") -> int:
    """Pick a row at random, with a chance in proportion to its number in a column."""
    weights = defined_numbers(table, column_with_distribution)
    bounds = weights.cumsum()
    if not len(weights) or weights.min() < 0 or not 0 < bounds[-1] < math.inf:
        raise ScriptError(
            f'Column "{column_with_distribution}" is not a distribution.',
            hint="None of its numbers may be negative, and at least one must be positive.",
        )
    return int(bounds.searchsorted((1 - session.scalar_random.random()) * bounds[-1])) + 1


_MAHALANOBIS_LABELS = {
    "columns": "Extract all rows where columns...",
    "test": "...have a mahalanobis distance...",
    "the_number": "...the number",
}


@command("Get median absolute deviation...")
def median_absolute_deviation(table: Table, column_label: str = "") -> float:
    """Give 1.4826 times the median distance from the median: a robust standard deviation."""
    return median_and_deviation(_some_numbers(table, column_label))[1]


@command("Report robust statistics...")
def report_robust_statistics(
    session: Session,
    table: Table,
    column_label: str = "F1",
    number_of_standard_deviations: Positive = 1.5,
    tolerance: Positive = 1e-6,
    maximum_number_of_iterations: Natural = 30,
) -> Report:
    """Report Huber's estimates of the location and the scale of a column."""
    location, scale = huber(
        _some_numbers(table, column_label),
        number_of_standard_deviations,
        max(tolerance, 1e-15),
        maximum_number_of_iterations,
        session.cancellation.poll,
    )
    return f"Location: {format_number(location)}\nScale: {format_number(scale)}\n"


def _some_numbers(table: Table, label: str) -> FloatArray:
    values = defined_numbers(table, label)
    if not len(values):
        raise ScriptError("The Table has no rows.")
    return values


@command(
    "Extract rows where (mahalanobis)...", name="{table}_mahalanobis", labels=_MAHALANOBIS_LABELS
)
def extract_by_distance(
    session: Session,
    table: Table,
    columns: StringArray = written("F1 F2 F3"),
    test: NumberTest = "greater than",
    the_number: float = 2.0,
    factor_column: str = "",
) -> Table:
    """Extract rows by their Mahalanobis distance from the centroid of their group.

    The factor column gives the groups. Without one, all rows form one group.
    """
    chosen = positions(table, columns, "to measure the distance in")
    data = np.column_stack([table.defined_column(column) for column in chosen])
    factor = table.find(factor_column)
    if factor is None and factor_column:
        session.warn(f'The Table has no column "{factor_column}", so all rows form one group.')
    names: list[str] = [""]
    codes: IntArray = np.zeros(table.n_rows, dtype=np.intp)
    if factor is not None:
        names, codes = table.block(factor).text_groups
    distances = np.empty(table.n_rows)
    for name, rows in zip(names, RowGroups((len(names), codes)).rows(), strict=False):
        session.cancellation.poll()
        where = "" if factor is None else f' in group "{name}"'
        distances[rows] = _distances(data.take(rows, axis=0), columns, where)
    return table.take(np.flatnonzero(number_test(distances, test, the_number)))


@command(
    "Extract rows where (mahalanobis)...", name="{table}_mahalanobis", labels=_MAHALANOBIS_LABELS
)
def extract_by_distance_where(
    session: Session,
    table: Table,
    columns: StringArray = written("F1 F2 F3"),
    test: NumberTest = "greater than",
    the_number: float = 2.0,
    factor_column: str = "",
    condition: Formula = written("1"),
) -> Table:
    """The older form, which looks only at the rows for which a condition holds."""
    part = matching(table, condition)
    return extract_by_distance(session, part, columns, test, the_number, factor_column)


def _distances(data: FloatArray, labels: list[str], where: str) -> FloatArray:
    n_rows, n_columns = data.shape
    if n_rows <= n_columns:
        raise ScriptError(
            f"A distance in {n_columns} columns needs more rows than the {n_rows}{where}.",
            hint="Use fewer columns, or larger groups.",
        )
    try:
        centroid, sscp = centroid_and_sscp(data)
        white = whitening(sscp / (n_rows - 1))
    except ColumnError as error:
        cause = f'Column "{labels[error.column]}"{where} {error.problem}.'
        raise ScriptError(cause, error.hint) from None
    return np.sqrt(squared_distances(data, centroid, white))
