"""Applying a CCA to a table or a Correlation: scores, loadings, redundancy and prediction."""

from typing import Literal

import numpy as np

from praatlike.errors import ScriptError
from praatlike.families.multivariate.cca import CCA
from praatlike.families.multivariate.checks import check_predictors, check_variables, leading
from praatlike.families.multivariate.commands.cca import scatter_to_cca, table_to_cca
from praatlike.families.multivariate.sscp import Correlation
from praatlike.families.shared.ranges import span
from praatlike.families.tables.table_of_real import LabelledGrid, TableOfReal
from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.multivariate import canonical
from praatlike.numerics.scatter import standardized_scatter
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Natural
from praatlike.runtime.session import Session
from praatlike.text.labels import numbered

_ALL = slice(None)
_VARIATE_RANGE = {"first": "left Canonical variate range", "last": "right Canonical variate range"}
_NO_MOMENTS = (
    "The CCA lacks the means and scales of its variables, as Praat and a Correlation keep none."
)


def _check_both_sets(cca: CCA, grid: LabelledGrid) -> int:
    """Returns the size of the y set."""
    check_variables(grid, cca, cca.y_labels + cca.x_labels)
    return cca.y.dimension


@command("To TableOfReal (scores)...", name="{cca}_scores")
def scores(cca: CCA, table: TableOfReal, number_of_canonical_correlations: int = 0) -> TableOfReal:
    """Give the first canonical variates (0: all) of each row: those of y, then those of x."""
    ny = _check_both_sets(cca, table)
    count = leading(number_of_canonical_correlations, len(cca.y.eigenvalues), "correlations")
    values = np.empty((table.n_rows, 2 * count))
    np.matmul(table.values[:, :ny], cca.y.eigenvectors[:count].T, out=values[:, :count])
    np.matmul(table.values[:, ny:], cca.x.eigenvectors[:count].T, out=values[:, count:])
    return TableOfReal(values, table.row_labels, numbered(count, "y_") + numbered(count, "x_"))


@command("Predict...", name="{table}_{cca}")
def predict(session: Session, cca: CCA, table: TableOfReal, column_number: int = 1) -> TableOfReal:
    """Predict the dependent variables by least squares, from the columns from this one on."""
    ny = cca.y.dimension
    start = check_predictors(table, column_number, cca)
    if cca.centroid is None and start == ny:
        _check_both_sets(cca, table)
        cca = table_to_cca(session, table, ny)
    if cca.centroid is None or cca.slopes is None:
        raise ScriptError(_NO_MOMENTS, "Use a table that has both sets, or make the CCA from data.")
    return TableOfReal(cca.predict(table.values[:, start:]), table.row_labels)


@command("To TableOfReal (loadings)", name="{cca}_loadings")
def table_loadings(cca: CCA, table: TableOfReal) -> TableOfReal:
    """Correlate each canonical variate (dv for y, iv for x) with each column."""
    _check_both_sets(cca, table)
    _, norms, correlations = standardized_scatter(table.defined_cells())
    values = np.vstack(_loadings(cca, correlations, norms))
    values[:, norms == 0] = np.nan
    return _loadings_table(values, table)


@command("To TableOfReal (loadings)", name="{cca}_loadings")
def correlation_loadings(session: Session, cca: CCA, correlation: Correlation) -> TableOfReal:
    """Correlate each canonical variate (dv for y, iv for x) with each variable."""
    return _loadings_table(np.vstack(_loadings_in(session, cca, correlation)), correlation)


def _loadings_table(values: FloatArray, source: LabelledGrid) -> TableOfReal:
    count = len(values) // 2
    return TableOfReal(values, numbered(count, "dv") + numbered(count, "iv"), source.column_labels)


def _loadings(
    cca: CCA, correlations: FloatArray, scales: FloatArray, pairs: slice = _ALL
) -> list[FloatArray]:
    ny = cca.y.dimension
    sets = (cca.y, slice(ny)), (cca.x, slice(ny, None))
    return [
        canonical.loadings(correlations, side.eigenvectors[pairs] * scales[own], own)
        for side, own in sets
    ]


def _loadings_in(
    session: Session, cca: CCA, correlation: Correlation, pairs: slice = _ALL
) -> list[FloatArray]:
    ny = _check_both_sets(cca, correlation)
    cells = correlation.symmetric_cells()
    if cca.scales is not None:
        return _loadings(cca, cells, cca.scales, pairs)
    # Its own Correlation determines the variates, but for their signs.
    standard = scatter_to_cca(session, correlation, ny)
    r = standard.correlations
    if r.shape != cca.correlations.shape or not np.allclose(r, cca.correlations, rtol=0, atol=1e-6):
        raise ScriptError(_NO_MOMENTS, "Use the Correlation of its own data, or a table.")
    flips = np.where(np.vecdot(standard.y.eigenvectors, cca.y.eigenvectors) < 0, -1, 1)[:, None]
    return [flips[pairs] * side for side in _loadings(standard, cells, np.ones(len(cells)), pairs)]


@command(
    "Get variance fraction...",
    labels=_VARIATE_RANGE,
    unit=" (fraction variance from {x_or_y}, extracted by canonical variates {first} to {last})",
)
def variance_fraction(
    session: Session,
    cca: CCA,
    correlation: Correlation,
    x_or_y: Literal["y", "x"] = "y",
    first: Natural = 1,
    last: Natural = 1,
) -> float:
    """Give the share of a set's standardized variance that some of its own variates carry."""
    pairs = span(first, last, len(cca.y.eigenvalues), "canonical variate")
    return float(_variance_fractions(session, cca, correlation, x_or_y, pairs).sum())


@command(
    "Get redundancy (sl)...",
    labels=_VARIATE_RANGE,
    unit=" (redundancy from {x_or_y} extracted by canonical variates {first} to {last})",
)
def redundancy(
    session: Session,
    cca: CCA,
    correlation: Correlation,
    x_or_y: Literal["y", "x"] = "y",
    first: Natural = 1,
    last: Natural = 1,
) -> float:
    """Give the share of a set's standardized variance that the other set's variates explain."""
    pairs = span(first, last, len(cca.y.eigenvalues), "canonical variate")
    fractions = _variance_fractions(session, cca, correlation, x_or_y, pairs)
    return float(fractions @ cca.y.eigenvalues[pairs])


def _variance_fractions(
    session: Session, cca: CCA, correlation: Correlation, side: str, pairs: slice
) -> FloatArray:
    y_loadings, x_loadings = _loadings_in(session, cca, correlation, pairs)
    ny = cca.y.dimension
    own = y_loadings[:, :ny] if side == "y" else x_loadings[:, ny:]
    fractions: FloatArray = (own**2).mean(axis=1)
    return fractions
