"""Multiple and multivariate regression."""

import math

import numpy as np

from praatlike.commands.multivariate.checks import (
    NamingColumns,
    check_predictors,
    check_split,
)
from praatlike.errors import ScriptError
from praatlike.numerics.distributions import student_q
from praatlike.numerics.multivariate.regression import regress
from praatlike.objects.grid import checked_position
from praatlike.objects.multivariate_regression import MultivariateRegression
from praatlike.objects.table_of_real import TableOfReal
from praatlike.runtime.commands import command
from praatlike.runtime.fields import Natural, RealVector, written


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
    values = table.values[:, start:] @ fit.coefficients[1:]
    values += fit.coefficients[0]
    return TableOfReal(values, table.row_labels, fit.y_labels)


def _column(fit: MultivariateRegression, number: int) -> int:
    return checked_position(number, len(fit.y_labels), "dependent variable")


def _row(fit: MultivariateRegression, predictor: int) -> int:
    return predictor and 1 + checked_position(predictor, len(fit.x_labels), "predictor")
