"""Outliers in a Table: statistics that resist them, and finding them."""

import numpy as np

from praatlike.commands.conditions import NumberTest, number_test
from praatlike.commands.table.picking import defined_numbers, matching, positions
from praatlike.errors import ScriptError
from praatlike.numerics.arrays import FloatArray, IntArray
from praatlike.numerics.grouping import RowGroups
from praatlike.numerics.multivariate.factors import squared_distances, whitening
from praatlike.numerics.robust_location import huber, median_and_deviation
from praatlike.numerics.scatter import ColumnError, centroid_and_sscp
from praatlike.objects.table import Table
from praatlike.runtime.commands import Report, command
from praatlike.runtime.fields import Natural, Positive, StringArray, written
from praatlike.runtime.formula import Formula
from praatlike.runtime.session import Session
from praatlike.text.numbers import format_number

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
        session.watch.poll,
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
        session.watch.poll()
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
