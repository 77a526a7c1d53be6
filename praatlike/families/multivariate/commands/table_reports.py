"""Tests of the distribution and the covariance of a TableOfReal."""

import math
from typing import NamedTuple

from praatlike.errors import ScriptError
from praatlike.families.multivariate.checks import (
    MAX_RESAMPLES,
    NamingColumns,
    column_name,
    report,
    text,
)
from praatlike.families.shared.ranges import check_equal_sizes
from praatlike.families.tables.table_of_real import TableOfReal
from praatlike.limits import check_size
from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.multivariate.normality import bhep, default_beta
from praatlike.numerics.multivariate.reduction import whitened
from praatlike.numerics.multivariate.shuffles import Shuffler
from praatlike.runtime.registry.commands import Report, command
from praatlike.runtime.registry.fields import Natural
from praatlike.runtime.session import Session


@command("Report multivariate normality...")
def normality(session: Session, table: TableOfReal, smoothing_parameter: float = 0.0) -> Report:
    """Test whether the rows come from a normal distribution (BHEP). Smoothing 0 suits the size."""
    is_given = smoothing_parameter > 0
    beta = math.sqrt(0.5) / smoothing_parameter if is_given else default_beta(*table.shape)
    with NamingColumns(table.column_labels):
        test = bhep(whitened(table.defined_cells()), beta, session.cancellation.poll)
    figures = {
        "Significance of normality": test.probability,
        "BHEP statistic": test.statistic,
        "Lognormal mean": test.log_mean,
        "Lognormal variance": test.log_deviation,
        "Smoothing": beta,
        "Sample size": table.n_rows,
        "Number of variables": table.n_columns,
    }
    return report("Baringhaus–Henze–Epps–Pulley normality test:", figures)


class _Shuffles(NamedTuple):
    number_of_permutations: Natural = 100
    use_correlation_instead: bool = False

    def shuffler(self, session: Session) -> Shuffler:
        check_size(self.number_of_permutations, limit=MAX_RESAMPLES, unit="permutations")
        return Shuffler(*self, session.random, session.cancellation.poll)


@command("Report covariance sphericity...")
def sphericity(session: Session, table: TableOfReal, shuffles: _Shuffles) -> Report:
    """Test by shuffling whether the columns are uncorrelated and have equal variances."""
    shuffler = shuffles.shuffler(session)
    return _outcome(shuffler, shuffler.sphericity(_cells(table, shuffler)))


@command("Report covariance compound symmetry...")
def compound_symmetry(session: Session, table: TableOfReal, shuffles: _Shuffles) -> Report:
    """Test by shuffling whether all pairs of columns have the same covariance."""
    shuffler = shuffles.shuffler(session)
    return _outcome(shuffler, shuffler.compound_symmetry(_cells(table, shuffler)))


@command("Report covariance identity...")
def identity(session: Session, table: TableOfReal, shuffles: _Shuffles) -> Report:
    """Test by shuffling whether the columns are uncorrelated."""
    shuffler = shuffles.shuffler(session)
    return _outcome(shuffler, shuffler.identity(_cells(table, shuffler)))


@command("Report equality of covariances...")
def equality(
    session: Session, first: TableOfReal, second: TableOfReal, shuffles: _Shuffles
) -> Report:
    """Test by shuffling whether two tables have the same covariance."""
    check_equal_sizes([first, second], 1)
    shuffler = shuffles.shuffler(session)
    return _outcome(shuffler, shuffler.equality(_cells(first, shuffler), _cells(second, shuffler)))


def _cells(table: TableOfReal, shuffler: Shuffler) -> FloatArray:
    if min(table.shape) < 2:
        raise ScriptError("The test needs at least two rows and two columns.")
    check_size(table.n_columns, table.n_columns)
    cells = table.defined_cells()
    is_constant = (cells == cells[0]).all(axis=0)
    if is_constant.any() if shuffler.uses_correlation else is_constant.all():
        raise ScriptError(
            f"{column_name(table.column_labels, int(is_constant.argmax()))} is constant."
        )
    return cells


def _outcome(shuffler: Shuffler, probability: float) -> str:
    return f"{text(probability)} (=probability from {shuffler.n_shuffles} permutations.\n"
