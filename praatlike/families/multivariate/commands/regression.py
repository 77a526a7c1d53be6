"""Linear, logistic and multivariate regression."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

import numpy as np

from praatlike.errors import ScriptError
from praatlike.families.multivariate.checks import NamingColumns, check_predictors, check_split
from praatlike.families.multivariate.multivariate_regression import MultivariateRegression
from praatlike.families.multivariate.regression import (
    Factor,
    FitStatistics,
    LinearRegression,
    LogisticRegression,
)
from praatlike.families.tables.columns import defined_numbers
from praatlike.families.tables.table import Table
from praatlike.families.tables.table_of_real import TableOfReal
from praatlike.limits import check_size
from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.distributions import student_q
from praatlike.numerics.multivariate.regression import regress
from praatlike.numerics.scatter import ColumnError
from praatlike.numerics.table_regression import RegressionFit, linear_fit, logistic_fit
from praatlike.objects.grid import checked_position
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Natural, RealVector, StringArray, written
from praatlike.runtime.session import Session


@command("To MultivariateRegression...")
def to_regression(
    table: TableOfReal, number_of_dependent_variables: Natural = 1
) -> MultivariateRegression:
    """Fit the first columns on the remaining ones and an intercept, by least squares."""
    ny, labels = number_of_dependent_variables, table.column_labels
    check_split(ny, table.n_columns)
    with NamingColumns(labels):
        fit = regress(table.defined_cells(), ny)
    return MultivariateRegression(labels[:ny], labels[ny:], table.n_rows, *fit)


@command("Get coefficient...")
def coefficient(
    fit: MultivariateRegression, dependent_variable: Natural = 1, predictor: int = 1
) -> float:
    """Give the effect of a predictor on a dependent variable; predictor 0 is the intercept."""
    return fit.coefficients.item(_row(fit, predictor), _column(fit, dependent_variable))


@command("Get standard error...")
def standard_error(
    fit: MultivariateRegression, dependent_variable: Natural = 1, predictor: int = 1
) -> float:
    """Give the standard error of a coefficient; predictor 0 is the intercept."""
    return fit.standard_errors.item(_row(fit, predictor), _column(fit, dependent_variable))


@command("Get R squared...")
def r_squared(fit: MultivariateRegression, dependent_variable: Natural = 1) -> float:
    """Give the fraction of the variance of a dependent variable that the fit explains."""
    return fit.r_squared.item(_column(fit, dependent_variable))


@command("Get adjusted R squared...")
def adjusted_r_squared(fit: MultivariateRegression, dependent_variable: Natural = 1) -> float:
    """Give R squared, corrected for the number of predictors."""
    unexplained, df = 1 - r_squared(fit, dependent_variable), fit.degrees_of_freedom
    return 1 - unexplained * (fit.n_observations - 1) / df if df else math.nan


@command("Get residual standard deviation...")
def residual_deviation(fit: MultivariateRegression, dependent_variable: Natural = 1) -> float:
    """Give the spread of a dependent variable around the fit."""
    return fit.residual_deviations.item(_column(fit, dependent_variable))


@command("Get prediction...")
def prediction(
    fit: MultivariateRegression,
    dependent_variable: Natural = 1,
    predictors: RealVector = written("0.0"),
) -> float:
    """Predict a dependent variable from one value for each predictor."""
    if len(predictors) != len(fit.x_labels):
        raise ScriptError(f"The fit has {len(fit.x_labels)} predictors, not {len(predictors)}.")
    coefficients = fit.coefficients[:, _column(fit, dependent_variable)]
    return float(coefficients[0] + predictors @ coefficients[1:])


@command("Tabulate coefficients...", name="{fit}_coefficients")
def tabulate(fit: MultivariateRegression, dependent_variable: Natural = 1) -> TableOfReal:
    """Tabulate a dependent variable's coefficients, with standard error, t and two-tailed p."""
    column = _column(fit, dependent_variable)
    estimates, errors = fit.coefficients[:, column], fit.standard_errors[:, column]
    t = estimates / errors
    values = np.column_stack([estimates, errors, t, 2 * student_q(abs(t), fit.degrees_of_freedom)])
    return TableOfReal(values, ["intercept", *fit.x_labels], ["coefficient", "se", "t", "p"])


@command("Predict...", name="{table}_{fit}")
def predict(fit: MultivariateRegression, table: TableOfReal, column_number: int = 1) -> TableOfReal:
    """Predict the dependent variables for each row, from the columns from this one on."""
    start = check_predictors(table, column_number, fit)
    return TableOfReal(fit.predict(table.values[:, start:]), table.row_labels, fit.y_labels)


def _column(fit: MultivariateRegression, number: int) -> int:
    return checked_position(number, len(fit.y_labels), "dependent variable")


def _row(fit: MultivariateRegression, predictor: int) -> int:
    return predictor and 1 + checked_position(predictor, len(fit.x_labels), "predictor")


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
    statistics = _statistics(fit, labels[-1], table.n_rows)
    return LinearRegression(
        fit.intercept, _factors(labels[:-1], factors, fit), statistics=statistics
    )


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
            [x[used] for x in columns], first[used], second[used], session.cancellation.poll
        )
    if not fit.has_converged:
        session.warn(
            "The factors separate the two outcomes, so no finite coefficients fit best: "
            "only their ratios have a meaning."
        )
    fitted = _factors(factors, columns, fit)
    statistics = _statistics(fit, dependent_2, first.sum() + second.sum())
    return LogisticRegression(
        fit.intercept, fitted, dependent_1, dependent_2, statistics=statistics
    )


def _statistics(fit: RegressionFit, dependent: str, n_observations: float) -> FitStatistics:
    return FitStatistics(
        dependent,
        float(n_observations),
        fit.rank,
        fit.standard_errors,
        fit.deviance,
        fit.null_deviance,
    )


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
