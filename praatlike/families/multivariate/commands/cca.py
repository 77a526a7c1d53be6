"""Canonical correlation analysis: creating and querying a CCA."""

from typing import Literal

import numpy as np

from praatlike.errors import ScriptError
from praatlike.families.multivariate.cca import CCA
from praatlike.families.multivariate.checks import (
    MAX_RESAMPLES,
    NamingColumns,
    check_level,
    check_split,
    element,
    tested,
)
from praatlike.families.multivariate.eigen import Eigen
from praatlike.families.multivariate.sscp import Correlation, Scatter
from praatlike.families.tables.table_of_real import TableOfReal
from praatlike.limits import check_size
from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.multivariate import canonical
from praatlike.numerics.multivariate.canonical import CanonicalPairs, too_few_observations
from praatlike.numerics.multivariate.hypotheses import NO_TEST, ChiSquare
from praatlike.numerics.scatter import split_scales
from praatlike.runtime.registry.commands import Measured, command
from praatlike.runtime.registry.fields import Natural, Positive
from praatlike.runtime.session import Session
from praatlike.text.labels import numbered

_TEST_COLUMNS = ["r", "Wilks", "df1", "df2", "F", "pF", "chisq", "pChisq"]


@command("To CCA...")
def table_to_cca(
    session: Session, table: TableOfReal, dimension_of_dependent_variate: Natural = 2
) -> CCA:
    """Correlate the first columns (the dependent variate) with the remaining ones."""
    check_split(dimension_of_dependent_variate, table.n_columns)
    n, labels = table.n_rows, table.column_labels
    _check_observations(n)
    with NamingColumns(labels):
        pairs, centroid = canonical.pairs_from_data(
            table.defined_cells(), dimension_of_dependent_variate
        )
    return _analysis(session, pairs, labels, n, centroid)


@command("To CCA...")
def scatter_to_cca(
    session: Session, scatter: Scatter, dimension_of_dependent_variate: Natural = 2
) -> CCA:
    """Correlate the first variables (the dependent variate) with the remaining ones.

    The weights that come from a Correlation apply to standardized columns.
    """
    check_split(dimension_of_dependent_variate, scatter.n_columns)
    n, labels = int(scatter.n_observations), scatter.column_labels
    _check_observations(n)
    norms, correlations = split_scales(scatter.sums_of_squares())
    with NamingColumns(labels):
        pairs = canonical.pairs_from_correlations(
            correlations, norms, dimension_of_dependent_variate
        )
    centroid = None if isinstance(scatter, Correlation) else scatter.centroid.copy()
    return _analysis(session, pairs, labels, n, centroid)


def _check_observations(n: int) -> None:
    if n < 2:
        raise ScriptError(f"Correlations need at least two observations, not {n}.")


def _analysis(
    session: Session, pairs: CanonicalPairs, labels: list[str], n: int, centroid: FloatArray | None
) -> CCA:
    if caveat := too_few_observations(pairs, n, len(labels)):
        session.warn(caveat)
    return CCA.fitted(pairs, labels, n, centroid)


@command("Get number of correlations")
def number_of_correlations(cca: CCA) -> int:
    """Count the canonical pairs."""
    return len(cca.correlations)


@command("Get correlation...")
def correlation(cca: CCA, coefficient_number: Natural = 1) -> float:
    """Give a canonical correlation; the first is the largest."""
    return element(cca.correlations, coefficient_number)


@command("Get eigenvector element...")
def eigenvector_element(
    cca: CCA,
    x_or_y: Literal["y", "x"] = "y",
    eigenvector_number: Natural = 1,
    element_number: Natural = 1,
) -> float:
    """Give the weight of a variable in a canonical variate. The weights of one have length 1."""
    vectors = (cca.y if x_or_y == "y" else cca.x).eigenvectors
    return element(vectors, eigenvector_number, element_number)


@command("Extract Eigen...")
def extract_eigen(cca: CCA, set_: Literal["Dependent", "Independent"] = "Dependent") -> Eigen:
    """Copy the squared correlations and the weights of one set."""
    eigen, letter = (cca.y, "y") if set_ == "Dependent" else (cca.x, "x")
    return eigen.copy().named(f"{cca.name}_{letter}")


@command("Get zero correlation probability...")
def zero_correlation_probability(cca: CCA, coefficient_number: Natural = 1) -> Measured:
    """Test whether this correlation and all later ones are zero (Bartlett)."""
    test, earlier, (ny, nx) = NO_TEST, coefficient_number - 1, cca.ranks
    multiplier = canonical.bartlett_multiplier(cca.n_observations, cca.ranks)
    if earlier < len(cca.y.eigenvalues) and multiplier > 0:
        log_wilks = float(np.log1p(-np.minimum(cca.y.eigenvalues[earlier:], 1)).sum())
        test = ChiSquare(0.0 - multiplier * log_wilks, (ny - earlier) * (nx - earlier))
    return tested(test.probability, " (probability for chisq = {} and ndf = {})", *test)


@command("Tabulate tests", name="{cca}_tests")
def tabulate_tests(cca: CCA) -> TableOfReal:
    """For each pair, test whether its correlation and all later ones are zero.

    The columns are r, Wilks' lambda, Rao's F with its degrees of freedom and probability, and
    Bartlett's chi-square in Lawley's correction with its probability.
    """
    values = np.column_stack([np.sqrt(np.minimum(cca.y.eigenvalues, 1)), *cca.tests])
    return TableOfReal(values, numbered(len(values)), _TEST_COLUMNS)


@command("To TableOfReal (CCA bootstrap)...", name="{table}_bootstrap")
def bootstrap(
    session: Session,
    table: TableOfReal,
    dimension_of_dependent_variate: Natural = 2,
    number_of_resamples: Natural = 1000,
    confidence_level: Positive = 0.95,
) -> TableOfReal:
    """Give each canonical correlation a percentile interval, by resampling the rows.

    The columns are r, lower, upper and bias, which is the mean of the resamples minus r.
    """
    check_level(confidence_level)
    check_size(number_of_resamples, limit=MAX_RESAMPLES, unit="resamples")
    r = table_to_cca(session, table, dimension_of_dependent_variate).correlations
    check_size(number_of_resamples, len(r))
    resampled = canonical.resampled_correlations(
        table.values,
        dimension_of_dependent_variate,
        (number_of_resamples, len(r)),
        session.random,
        session.cancellation.poll,
    )
    tail = (1 - confidence_level) / 2
    lower, upper = np.quantile(resampled, [tail, 1 - tail], axis=0)
    values = np.column_stack([r, lower, upper, resampled.mean(axis=0) - r])
    return TableOfReal(values, numbered(len(r)), ["r", "lower", "upper", "bias"])
