"""Regressions on the columns of a Table."""

from collections.abc import Iterator
from contextlib import contextmanager

from praatlike.commands.table.picking import defined_numbers
from praatlike.errors import ScriptError
from praatlike.limits import check_size
from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.scatter import ColumnError
from praatlike.numerics.table_regression import RegressionFit, linear_fit, logistic_fit
from praatlike.objects.regression import Factor, LinearRegression, LogisticRegression
from praatlike.objects.table import Table
from praatlike.runtime.commands import command
from praatlike.runtime.fields import StringArray, written
from praatlike.runtime.session import Session

_MAX_FACTORS = 10_000  # The fit needs a matrix with a cell for each pair.


@command("To linear regression")
def to_linear_regression(session: Session, table: Table) -> LinearRegression:
    """Predict the last column from all the others, by least squares with an intercept."""
    if not (table.n_rows and table.n_columns):
        raise ScriptError("The Table has no rows.")
    check_size(table.n_columns - 1, limit=_MAX_FACTORS, unit="factors")
    labels = table.column_labels
    *factors, outcome = map(table.defined_column, range(table.n_columns))
    with _naming(labels):
        fit = linear_fit(factors, outcome)
    if fit.redundant is not None:
        cause = f'Column "{labels[fit.redundant]}" is constant, or follows from the other factors'
        if table.n_rows < table.n_columns:
            cause = "There are more coefficients than rows"
        session.warn(f"{cause}, so other coefficients would fit equally well.")
    return LinearRegression(fit.intercept, _factors(labels[:-1], factors, fit))


@command("To logistic regression...")
def to_logistic_regression(
    session: Session,
    table: Table,
    factors: StringArray = written("F0 F1 duration"),
    dependent_1: str = "e",
    dependent_2: str = "i",
) -> LogisticRegression:
    """Fit the log odds of the second outcome against the first. Both hold counts or proportions."""
    check_size(len(factors), limit=_MAX_FACTORS, unit="factors")
    columns = [defined_numbers(table, label) for label in factors]
    first, second = _counts(table, dependent_1), _counts(table, dependent_2)
    used = first + second > 0
    with _naming(factors):
        fit = logistic_fit(
            [x[used] for x in columns], first[used], second[used], session.watch.poll
        )
    if not fit.has_converged:
        session.warn(
            "The factors separate the two outcomes, so no finite coefficients fit best: "
            "only their ratios have a meaning."
        )
    fitted = _factors(factors, columns, fit)
    return LogisticRegression(fit.intercept, fitted, dependent_1, dependent_2)


def _counts(table: Table, label: str) -> FloatArray:
    counts = defined_numbers(table, label)
    if (are_negative := counts < 0).any():
        row = are_negative.argmax() + 1
        raise ScriptError(f'The count in row {row} of column "{label}" is negative.')
    if not counts.any():
        raise ScriptError(f'Column "{label}" counts nothing, but both outcomes have to occur.')
    return counts


def _factors(labels: list[str], columns: list[FloatArray], fit: RegressionFit) -> list[Factor]:
    return [
        Factor(label, float(values.min()), float(values.max()), coefficient)
        for label, values, coefficient in zip(
            labels, columns, fit.coefficients.tolist(), strict=True
        )
    ]


@contextmanager
def _naming(labels: list[str]) -> Iterator[None]:
    try:
        yield
    except ColumnError as error:
        raise ScriptError(f'Column "{labels[error.column]}" {error.problem}.', error.hint) from None
