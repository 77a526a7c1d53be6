"""Making an SSCP, Covariance or Correlation: from data, from one another, or by hand."""

import math

import numpy as np

from praatlike.errors import ScriptError
from praatlike.families.multivariate.checks import NamingColumns, column_name, defined_part, text
from praatlike.families.multivariate.sscp import SSCP, Correlation, Covariance
from praatlike.families.shared.ranges import span
from praatlike.families.tables.table_of_real import TableOfReal
from praatlike.limits import check_size
from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.descriptive import ranks
from praatlike.numerics.scatter import (
    ColumnError,
    centroid_and_sscp,
    split_scales,
    standardized_scatter,
)
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Natural, Positive, RealVector, Word, written
from praatlike.runtime.session import Session

_LARGEST_CORRELATION = 1 + 1e-12


@command("To SSCP...")
def to_sscp(
    table: TableOfReal,
    begin_row: int = 0,
    end_row: int = 0,
    begin_column: int = 0,
    end_column: int = 0,
) -> SSCP:
    """Sum the squares and cross products of the centred columns, in a part of the table."""
    return to_weighted_sscp(table, begin_row, end_row, begin_column, end_column, 0)


@command("To SSCP (row weights)...")
def to_weighted_sscp(
    table: TableOfReal,
    begin_row: int = 0,
    end_row: int = 0,
    begin_column: int = 0,
    end_column: int = 0,
    weights_column_number: int = 0,
) -> SSCP:
    """Sum the squares and cross products, each row times its weight (column 0: no weights).

    The centroid and the number of observations are not weighted.
    """
    rows = span(begin_row, end_row, table.n_rows, "row")
    columns = span(begin_column, end_column, table.n_columns, "column")
    cells = defined_part(table, rows, columns)
    check_size(cells.shape[1], cells.shape[1])
    weights = (
        _weights(table, weights_column_number, rows, columns) if weights_column_number else None
    )
    with NamingColumns(table.column_labels):
        try:
            centroid, sscp = centroid_and_sscp(cells, weights)
        except ColumnError as error:
            error.column += columns.start
            raise
    return SSCP.of(sscp, table.column_labels[columns], len(cells), centroid)


def _weights(table: TableOfReal, number: int, rows: slice, columns: slice) -> FloatArray:
    column = table.check_column(number)
    if columns.start <= column < columns.stop:
        raise ScriptError(f"The weights, in column {number}, should lie outside the column range.")
    weights = defined_part(table, rows, slice(column, number))[:, 0]
    if weights.min() < 0:
        raise ScriptError(f"The weight in row {rows.start + weights.argmin() + 1} is negative.")
    return weights


@command("To Covariance")
def to_covariance(table: TableOfReal) -> Covariance:
    """Compute the covariances of the columns, with divisor n - 1."""
    sscp = to_sscp(table)
    sscp.values /= table.n_rows - 1
    return Covariance.of(sscp.values, table.column_labels, table.n_rows, sscp.centroid)


@command("To Covariance...")
def sscp_to_covariance(sscp: SSCP, number_of_constraints: Natural = 1) -> Covariance:
    """Divide by the number of observations minus the number of constraints."""
    divisor = sscp.n_observations - number_of_constraints
    values = sscp.square_values() / (divisor if divisor > 0 else math.nan)
    return Covariance.of(values, sscp.column_labels, sscp.n_observations, sscp.centroid)


@command("To Covariance (robust)...", labels={"fraction": "Fraction of good rows (0.5-1)"})
def to_robust_covariance(
    session: Session, table: TableOfReal, fraction: Positive = 0.75
) -> Covariance:
    """Estimate the covariance by minimum covariance determinant, which ignores outlying rows.

    At least the given fraction of the rows should be good. The result counts the rows that it kept.
    """
    from praatlike.numerics.multivariate.robust import minimum_determinant_covariance

    if not 0.5 <= fraction <= 1:
        raise ScriptError(f"The fraction should lie between 0.5 and 1, not {text(fraction)}.")
    with NamingColumns(table.column_labels):
        centroid, covariance, count = minimum_determinant_covariance(
            table.defined_cells(), fraction, session.random, session.cancellation.poll
        )
    return Covariance.of(covariance, table.column_labels, count, centroid)


@command("To Correlation")
def to_correlation(session: Session, table: TableOfReal) -> Correlation:
    """Compute the Pearson correlations of the columns."""
    return _correlate(session, table.defined_cells(), table.column_labels)


@command("To Correlation (rank)")
def to_rank_correlation(session: Session, table: TableOfReal) -> Correlation:
    """Compute the Spearman correlations of the columns."""
    return _correlate(session, ranks(table.defined_cells()), table.column_labels)


@command("To Correlation")
def scatter_to_correlation(session: Session, scatter: SSCP | Covariance) -> Correlation:
    """Scale the matrix to correlations."""
    norms, values = split_scales(scatter.square_values())
    _settle(session, values, norms, scatter.column_labels)
    return Correlation.of(values, scatter.column_labels, scatter.n_observations, scatter.centroid)


def _correlate(session: Session, cells: FloatArray, labels: list[str]) -> Correlation:
    check_size(len(labels), len(labels))
    with NamingColumns(labels):
        centroid, norms, values = standardized_scatter(cells)
    _settle(session, values, norms, labels)
    return Correlation.of(values, labels, len(cells), centroid)


def _settle(session: Session, values: FloatArray, norms: FloatArray, labels: list[str]) -> None:
    """Keep rounding from passing 1, and leave undefined what a constant column has no claim to."""
    if np.count_nonzero(is_beyond := np.abs(values) > 1):
        np.sign(values, out=values, where=is_beyond & (np.abs(values) < _LARGEST_CORRELATION))
    if not all(norm > 0 for norm in norms.tolist()):
        is_constant = ~(norms > 0)
        values[is_constant] = values[:, is_constant] = math.nan
        name = column_name(labels, int(is_constant.argmax()))
        session.warn(f"{name} does not vary, so its correlations are undefined.")


@command("Create simple Covariance...")
def create_covariance(
    name: Word = "c",
    covariances: RealVector = written("1.0 0.0 1.0"),
    centroid: RealVector = written("0.0 0.0"),
    number_of_observations: Natural = 100,
) -> Covariance:
    """Make a covariance matrix from its upper triangle, given row by row with the diagonal."""
    values = _from_upper_triangle(covariances, centroid)
    return Covariance.of(values, None, number_of_observations, centroid)


@command("Create simple Correlation...")
def create_correlation(
    name: Word = "correlation",
    correlations: RealVector = written("1.0 0.5 1.0"),
    centroid: RealVector = written("0.0 0.0"),
    number_of_observations: Natural = 100,
) -> Correlation:
    """Make a correlation matrix from its upper triangle, given row by row with the diagonal."""
    values = _from_upper_triangle(correlations, centroid)
    if (is_wrong := values.diagonal() != 1).any():
        raise ScriptError(f"The diagonal should be 1, also in row {is_wrong.argmax() + 1}.")
    return Correlation.of(values, None, number_of_observations, centroid)


def _from_upper_triangle(numbers: FloatArray, centroid: FloatArray) -> FloatArray:
    size = len(centroid)
    if not size or len(numbers) != size * (size + 1) // 2:
        raise ScriptError(
            f"{len(numbers)} numbers are not the upper triangle for a centroid of {size}.",
            hint="For p variables, give p (p + 1) / 2 numbers: row by row, with the diagonal.",
        )
    if not (np.isfinite(numbers).all() and np.isfinite(centroid).all()):
        raise ScriptError("The matrix and the centroid should have no undefined elements.")
    values = np.empty((size, size))
    upper = np.triu_indices(size)
    values[upper] = values.T[upper] = numbers
    for index in np.flatnonzero(values.diagonal() <= 0).tolist():
        check_cell(values, index, index, values[index, index])
    for row, column in np.argwhere(np.abs(split_scales(values)[1]) > _LARGEST_CORRELATION):
        check_cell(values, row, column, values[row, column])
    return values


def check_cell(covariances: FloatArray, row: int, column: int, value: float) -> None:
    """Refuse a variance that is not positive, and a covariance too large for its variances."""
    if row == column:
        if value <= 0:
            raise ScriptError(
                f"The variance in row {row + 1} should be positive, not {text(value)}."
            )
        return
    limit = np.sqrt(covariances.diagonal()[[row, column]]).prod()
    if abs(value) > limit * _LARGEST_CORRELATION:
        raise ScriptError(
            f"The value {text(value)} in row {row + 1}, column {column + 1} is too large: "
            f"the diagonal allows at most {text(limit)} either way."
        )
