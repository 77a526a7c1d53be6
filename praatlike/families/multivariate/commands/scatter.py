"""Reading, changing and using one SSCP, Covariance or Correlation."""

import math
from typing import Literal

import numpy as np

from praatlike.errors import ScriptError
from praatlike.families.multivariate.checks import (
    NamingColumns,
    check_level,
    check_variables,
    element,
    fraction,
    leading,
    text,
)
from praatlike.families.multivariate.commands.scatter_creation import check_cell
from praatlike.families.multivariate.sscp import SSCP, Correlation, Covariance, Scatter
from praatlike.families.scaling.configuration import Configuration
from praatlike.families.tables.table_of_real import TableOfReal
from praatlike.limits import check_size
from praatlike.numerics.distributions import inv_gauss_q
from praatlike.numerics.linear import symmetric_eigen
from praatlike.numerics.multivariate import factors, hypotheses
from praatlike.numerics.scatter import centroid_of
from praatlike.objects.grid import checked_position
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Natural, Positive
from praatlike.runtime.session import Session
from praatlike.text.labels import numbered
from praatlike.text.numbers import parse_number

_AXES = {"x": "Index for X-axis", "y": "Index for Y-axis"}


@command("Get number of observations", unit=" (number of observations)")
def number_of_observations(scatter: Scatter) -> float:
    """Give the number of rows that the matrix came from."""
    return float(scatter.n_observations)


@command("Get degrees of freedom", unit=" (degrees of freedom)")
def degrees_of_freedom(scatter: Scatter) -> float:
    """Give the number of observations minus one."""
    return scatter.n_observations - 1.0


@command("Get centroid element...", unit=" (centroid [{number}])")
def centroid_element(scatter: Scatter, number: Natural = 1) -> float:
    """Give the mean of a variable."""
    return element(scatter.centroid, number)


@command("Extract centroid", name="{scatter}_centroid")
def extract_centroid(scatter: Scatter) -> TableOfReal:
    """Make a table with the means in its one row."""
    return TableOfReal(scatter.centroid[None].copy(), None, scatter.column_labels)


@command("Set centroid...")
def set_centroid(
    covariance: Covariance, element_number: Natural = 1, new_value: float = 1.0
) -> None:
    """Change the mean of a variable."""
    covariance.centroid[checked_position(element_number, covariance.n_columns, "element")] = (
        new_value
    )


@command("Set value...")
def set_value(
    covariance: Covariance,
    row_number: Natural = 1,
    column_number: Natural = 1,
    new_value: float = 1.0,
) -> None:
    """Change a cell and its mirror image."""
    cells = covariance.square_values()
    row, column = covariance.check_row(row_number), covariance.check_column(column_number)
    check_cell(cells, row, column, new_value)
    cells[row, column] = cells[column, row] = new_value


@command("Get ln(determinant)", unit=" (ln (determinant))")
def log_determinant(scatter: Scatter) -> float:
    """Give the natural logarithm of the determinant; it is undefined for a singular matrix."""
    if not np.isfinite(scatter.square_values()).all():
        return math.nan
    return factors.log_determinant(scatter.symmetric_cells())


@command("Get total variance", unit=" (total variance)")
def total_variance(sscp: SSCP) -> float:
    """Give the sum of the diagonal."""
    return float(sscp.square_values().trace())


@command("Get fraction variation...", unit=" (fraction)")
def fraction_variation(sscp: SSCP, from_dimension: Natural = 1, to_dimension: Natural = 1) -> float:
    """Give the share of some variables in the sum of the diagonal."""
    return fraction(sscp.square_values().diagonal(), from_dimension, to_dimension)


@command("Get fraction variance...")
def fraction_variance(
    covariance: Covariance, from_dimension: Natural = 1, to_dimension: Natural = 1
) -> float:
    """Give the share of some variables in the total variance."""
    return fraction(covariance.square_values().diagonal(), from_dimension, to_dimension)


@command("Get sigma ellipse area...", unit=" (concentration ellipse area)", labels=_AXES)
def sigma_ellipse_area(
    sscp: SSCP, number_of_sigmas: Positive = 1.0, x: Natural = 1, y: Natural = 2
) -> float:
    """Give the area within some standard deviations of the centroid, for two variables."""
    cells = sscp.symmetric_cells()
    x, y = (checked_position(number, len(cells), "dimension") for number in (x, y))
    if x == y:
        raise ScriptError("The two axes should be different dimensions.")
    plane = cells[np.ix_([x, y], [x, y])] / (sscp.n_observations - 1)
    return hypotheses.ellipse_area(plane, number_of_sigmas)


@command("Get confidence ellipse area...", unit=" (confidence ellipse area)", labels=_AXES)
def confidence_ellipse_area(
    sscp: SSCP, confidence_level: Positive = 0.95, x: Natural = 1, y: Natural = 2
) -> float:
    """Give the area of the confidence region of the mean, in the plane of two variables."""
    check_level(confidence_level)
    sigmas = hypotheses.mean_region_sigmas(confidence_level, sscp.n_observations)
    return sigma_ellipse_area(sscp, sigmas, x, y)


@command("Get probability at position...", unit=" (probability at position {position})")
def probability_at_position(
    session: Session, covariance: Covariance, position: str = "10.0 20.0"
) -> float:
    """Give the normal density at a point, whose coordinates are separated by blanks."""
    given, size = list(map(parse_number, position.replace(",", " ").split())), covariance.n_columns
    point = np.array([(given + [0.0] * size)[:size]])
    wanted = f'The position should be {size} numbers, not "{position}".'
    if not np.isfinite(point).all():
        raise ScriptError(wanted)
    if len(given) != size:
        session.warn(f"{wanted} Missing ones count as 0, and further ones are ignored.")
    with NamingColumns(covariance.column_labels):
        white = factors.whitening(covariance.symmetric_cells())
    squared = factors.squared_distances(point, covariance.centroid, white)[0]
    return float(np.exp(-0.5 * (squared + white.log_determinant + point.size * math.log(math.tau))))


@command("To TableOfReal (mahalanobis)...", name="mahalanobis")
def mahalanobis(
    covariance: Covariance, table: TableOfReal, centroid_from_table: bool = False
) -> TableOfReal:
    """Give the Mahalanobis distance of each row to the centroid."""
    check_variables(table, covariance, covariance.column_labels)
    with NamingColumns(covariance.column_labels):
        white = factors.whitening(covariance.symmetric_cells())
    centroid = centroid_of(table.defined_cells()) if centroid_from_table else covariance.centroid
    distances = np.sqrt(factors.squared_distances(table.values, centroid, white))
    return TableOfReal(distances[:, None], table.row_labels, ["d"])


@command("To TableOfReal (random sampling)...")
def random_sampling(
    session: Session, covariance: Covariance, number_of_data_points: int = 0
) -> TableOfReal:
    """Draw normal rows with this centroid and covariance; 0 means as many as it came from."""
    count = max(number_of_data_points, 0) or max(1, int(covariance.n_observations))
    check_size(count, covariance.n_columns)
    cells = covariance.symmetric_cells()
    with NamingColumns(covariance.column_labels):
        sample = factors.normal_sample(covariance.centroid, cells, count, session.random)
    return TableOfReal(sample, None, covariance.column_labels)


@command("To Configuration...")
def to_configuration(
    scatter: Covariance | Correlation, number_of_dimensions: Natural = 2
) -> Configuration:
    """Project the rows of the matrix on its first eigenvectors."""
    cells = scatter.symmetric_cells()
    count = leading(number_of_dimensions, len(cells), "dimensions", clips=True)
    values, vectors = symmetric_eigen(cells)
    points = np.ascontiguousarray(vectors[:count].T) * values[:count]
    return Configuration(points, numbered(len(cells)), numbered(count))


@command("Confidence intervals...", name="{correlation}_conf_intervals")
def confidence_intervals(
    correlation: Correlation,
    confidence_level: Positive = 0.95,
    number_of_tests: int = 0,
    approximation: Literal["Ruben", "Fisher"] = "Ruben",
) -> TableOfReal:
    """Tabulate the upper confidence limits above the diagonal, and the lower ones below it.

    The level is divided over the number of tests (Bonferroni); 0 means all pairs.
    """
    check_level(confidence_level)
    if number_of_tests < 0:
        raise ScriptError("The number of tests cannot be negative.", "Give 0 for all pairs.")
    r, n = correlation.square_values(), correlation.n_observations
    if n <= 4:
        raise ScriptError(f"Confidence intervals need more than 4 observations, not {text(n)}.")
    tests = number_of_tests or max(1, math.comb(len(r), 2))
    limits = hypotheses.ruben_limits if approximation == "Ruben" else hypotheses.fisher_limits
    lower, upper = limits(r, n, inv_gauss_q((1 - confidence_level) / (2 * tests)))
    values = np.where(np.tri(len(r), dtype=bool), lower, upper)
    np.fill_diagonal(values, 1)
    return TableOfReal(values, correlation.row_labels, correlation.column_labels)
