"""Eigen and PCA: making them, asking about them, and projecting data on them."""

import math
from collections.abc import Sequence
from typing import TypeVar

import numpy as np

from praatlike.errors import ScriptError
from praatlike.families.matrices.conversions import symmetric_cells
from praatlike.families.matrices.matrix import Matrix, PatternList
from praatlike.families.multivariate.checks import (
    NamingColumns,
    check_order,
    check_variables,
    element,
    fraction,
    leading,
    tested,
    text,
)
from praatlike.families.multivariate.discriminant import Discriminant
from praatlike.families.multivariate.eigen import Eigen, EigenSystem
from praatlike.families.multivariate.pca import PCA
from praatlike.families.multivariate.sscp import SSCP, Covariance, Scatter
from praatlike.families.scaling.configuration import Configuration
from praatlike.families.scaling.transform import Procrustes
from praatlike.families.shared.ranges import check_equal_sizes, span
from praatlike.families.tables.table_of_real import TableOfReal
from praatlike.limits import check_size
from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.linear import EPSILON, symmetric_eigen
from praatlike.numerics.multivariate.hypotheses import NO_TEST, equality_of_eigenvalues
from praatlike.numerics.multivariate.principal import (
    generalized_eigen,
    largest_angle,
    principal_components,
    project_scatter,
)
from praatlike.numerics.scaling.matching import best_rotation
from praatlike.numerics.scatter import centred_product, centroid_and_sscp
from praatlike.objects.grid import ArrayGrid, checked_position
from praatlike.runtime.registry.commands import Measured, command
from praatlike.runtime.registry.fields import Natural, Positive, RealVector, written
from praatlike.text.labels import numbered


@command("To Eigen")
def matrix_to_eigen(matrix: Matrix) -> Eigen:
    """Find the eigenvalues and eigenvectors of a symmetric matrix."""
    return Eigen(*symmetric_eigen(symmetric_cells(matrix)))


@command("To Eigen (gsvd)", name="gsvd")
def generalized(first: TableOfReal, second: TableOfReal) -> Eigen:
    """For the tables A and B, solve A'A v = value B'B v."""
    check_equal_sizes([first, second], 1)
    with NamingColumns(second.column_labels):
        return Eigen(*generalized_eigen(first.defined_cells(), second.defined_cells()))


@command("Extract Eigen")
def extract_eigen(system: PCA | Discriminant) -> Eigen:
    """Copy the eigenvalues and eigenvectors."""
    return Eigen(system.eigenvalues.copy(), system.eigenvectors.copy())


@command("Get number of eigenvalues", unit=" (number of eigenvalues)")
def number_of_eigenvalues(eigen: Eigen) -> int:
    """Count the eigenvalues."""
    return len(eigen.eigenvalues)


@command("Get number of eigenvectors", unit=" (number of eigenvectors)")
def number_of_eigenvectors(system: EigenSystem) -> int:
    """Count the eigenvectors."""
    return len(system.eigenvalues)


@command("Get eigenvector dimension", unit=" (dimension)")
def eigenvector_dimension(system: EigenSystem) -> int:
    """Give the number of elements of an eigenvector."""
    return system.dimension


@command("Get eigenvalue...")
def eigenvalue(system: EigenSystem, eigenvalue_number: Natural = 1) -> Measured:
    """Give an eigenvalue; the first is the largest."""
    bracket = "["
    if isinstance(system, Discriminant):
        checked_position(eigenvalue_number, len(system.eigenvalues), "eigenvalue")
        bracket = "[)"  # as Praat prints it
    value = element(system.eigenvalues, eigenvalue_number)
    return Measured(value, f" (eigenvalue {bracket}{eigenvalue_number}])")


@command("Get sum of eigenvalues...")
def sum_of_eigenvalues(
    system: EigenSystem, left_eigenvalue_range: int = 0, right_eigenvalue_range: int = 0
) -> Measured:
    """Add up a range of eigenvalues, where 0 means the edge."""
    values = system.eigenvalues
    first, last = max(left_eigenvalue_range, 1), max(right_eigenvalue_range, 0) or len(values)
    total = float(values[first - 1 : last].sum()) if first <= last <= len(values) else math.nan
    remark = f" (sum of eigenvalues [{left_eigenvalue_range}..{right_eigenvalue_range}])"
    return Measured(total, "" if isinstance(system, Discriminant) else remark)


@command("Get eigenvector element...")
def eigenvector_element(
    system: EigenSystem, eigenvector_number: Natural = 1, element_number: Natural = 1
) -> Measured:
    """Give one element of an eigenvector, which has length 1."""
    value = element(system.eigenvectors, eigenvector_number, element_number)
    remark = f" (eigenvector [{eigenvector_number}] element [{element_number}])"
    return Measured(value, "" if isinstance(system, Discriminant) else remark)


@command("Invert eigenvector...", each=False)
def invert_eigenvector(system: EigenSystem, eigenvector_number: Natural = 1) -> None:
    """Change the sign of an eigenvector."""
    vectors = system.eigenvectors
    vectors[checked_position(eigenvector_number, len(vectors), "eigenvector")] *= -1


@command("Align eigenvectors")
def align_components(analyses: list[PCA]) -> None:
    """Turn the eigenvectors of the later objects so that they point the way of the first's."""
    _align(analyses)


@command("Align eigenvectors")
def align_functions(analyses: list[Discriminant]) -> None:
    """Turn the eigenvectors of the later objects so that they point the way of the first's."""
    _align(analyses)


def _align(systems: Sequence[EigenSystem]) -> None:
    check_equal_dimensions(systems)
    reference = systems[0].eigenvectors
    for system in systems[1:]:
        vectors = system.eigenvectors[: len(reference)]
        vectors[np.vecdot(vectors, reference[: len(vectors)]) < 0] *= -1


def check_equal_dimensions(systems: Sequence[EigenSystem]) -> None:
    first = systems[0]
    for other in systems:
        if other.dimension != first.dimension:
            raise ScriptError(
                f'The eigenvectors should be equally long, but those of "{first.name}" have '
                f'{first.dimension} elements and those of "{other.name}" have {other.dimension}.'
            )


COMPONENT_RANGE = {
    "first": "left Principal component range",
    "last": "right Principal component range",
}


@command("To PCA")
def table_to_pca(table: TableOfReal) -> PCA:
    """Find the principal components of the columns, as many as have any variance."""
    return _analysis(table.defined_cells(), table.column_labels.copy())


@command("To PCA (by rows)", name="{matrix}_rows")
def rows_to_pca(matrix: Matrix) -> PCA:
    """Find the principal components, with an observation in each row."""
    return _analysis(matrix.defined_cells(), [""] * matrix.n_columns)


@command("To PCA (by columns)", name="{matrix}_columns")
def columns_to_pca(matrix: Matrix) -> PCA:
    """Find the principal components, with an observation in each column."""
    return _analysis(matrix.defined_cells().T, [""] * matrix.n_rows)


def _analysis(data: FloatArray, labels: list[str]) -> PCA:
    with NamingColumns(labels):
        variances, vectors, centroid = principal_components(data)
    return PCA(variances, vectors, len(data), labels, centroid)


@command("To PCA")
def scatter_to_pca(scatter: Scatter) -> PCA:
    """Find all eigenvalues and eigenvectors of the matrix as it stands."""
    values, vectors = symmetric_eigen(scatter.symmetric_cells())
    values[(values < 0) & (values > -10 * len(values) * EPSILON * values[0])] = 0
    labels, centroid = scatter.column_labels.copy(), scatter.centroid.copy()
    return PCA(values, vectors, int(scatter.n_observations), labels, centroid)


@command("Get centroid element...", unit=" (element {number})")
def centroid_element(pca: PCA, number: Natural = 1) -> float:
    """Give the mean of a variable."""
    return element(pca.centroid, number)


@command("Get fraction variance accounted for...", labels=COMPONENT_RANGE)
def variance_accounted_for(pca: PCA, first: Natural = 1, last: Natural = 1) -> float:
    """Give the share of a range of components in the total variance."""
    if last < first:
        raise ScriptError(
            f"The range from {first} to {last} is empty.", "Give the lower number first."
        )
    count = len(pca.eigenvalues)
    # A range may run on into the components that were dropped for having no variance.
    last = count if count < last <= pca.dimension else last
    return fraction(pca.eigenvalues, first, last, beyond=0.0)


@command("Get number of components (VAF)...", unit=" (for variance fraction)")
def number_of_components(pca: PCA, variance_fraction: Positive = 0.95) -> int:
    """Give the fewest components that account for a fraction of the variance."""
    if variance_fraction > 1:
        raise ScriptError(f"The fraction should be at most 1, not {text(variance_fraction)}.")
    sums = pca.eigenvalues.cumsum()
    return int((sums >= variance_fraction * sums[-1]).argmax()) + 1


@command("Get equality of eigenvalues...")
def equality(
    pca: PCA,
    left_eigenvalue_range: int = 0,
    right_eigenvalue_range: int = 0,
    conservative_test: bool = False,
) -> Measured:
    """Test whether a range of eigenvalues are equal, where 0 means the edge."""
    first, last = left_eigenvalue_range or 1, right_eigenvalue_range or len(pca.eigenvalues)
    test, count, multiplier = NO_TEST, last - first + 1, pca.n_observations - 1.0
    if 1 <= first < last <= len(pca.eigenvalues):
        if conservative_test:
            multiplier -= first + (2 * count**2 + count + 2) / (6 * count)
        test = equality_of_eigenvalues(pca.eigenvalues[first - 1 : last], multiplier)
    return tested(test.probability, " (probability, based on chisq = {} and df = {})", *test)


@command(
    "Get angle between pc1-pc2 planes",
    unit=" degrees (angle of intersection between the two pc1-pc2 eigenplanes)",
)
def angle_between_planes(first: PCA, second: PCA) -> float:
    """Give the larger angle between the planes of the first two components."""
    return largest_angle(*_shared_vectors(first, second, 1, 2))


@command("To Procrustes...", name="{first}_{second}")
def to_procrustes(
    first: PCA,
    second: PCA,
    left_eigenvector_range: Natural = 1,
    right_eigenvector_range: Natural = 2,
) -> Procrustes:
    """Find the rotation that takes some of the second's eigenvectors nearest to the first's."""
    target, moved = _shared_vectors(first, second, left_eigenvector_range, right_eigenvector_range)
    return Procrustes(best_rotation(moved.T, target.T), np.zeros(len(target)), 1.0)


def _shared_vectors(a: PCA, b: PCA, first: int, last: int) -> tuple[FloatArray, FloatArray]:
    check_equal_dimensions([a, b])
    check_order(b.labels, a, a.labels)
    rows = span(first, last, min(len(a.eigenvalues), len(b.eigenvalues)), "eigenvector")
    return a.eigenvectors[rows], b.eigenvectors[rows]


@command("Extract eigenvector...", name="{pca}_ev{eigenvector_number}")
def extract_eigenvector(
    pca: PCA, eigenvector_number: Natural = 1, number_of_rows: int = 0, number_of_columns: int = 0
) -> Matrix:
    """Fill a Matrix with an eigenvector, row by row. A size of 0 fits; 0 and 0 give one row."""
    position = checked_position(eigenvector_number, len(pca.eigenvalues), "eigenvector")
    rows = number_of_rows or (pca.dimension // number_of_columns if number_of_columns else 1)
    columns = number_of_columns or pca.dimension // rows
    if rows < 0 or rows * columns != pca.dimension:
        raise ScriptError(
            f"The {pca.dimension} elements do not fill {number_of_rows} rows "
            f"and {number_of_columns} columns."
        )
    return Matrix(pca.eigenvectors[position].reshape(rows, columns).copy())


Projectable = TypeVar("Projectable", SSCP, Covariance)


def _first_vectors(pca: PCA, data: ArrayGrid, wanted: int, axis: int = 1) -> FloatArray:
    check_variables(data, pca, pca.labels, axis)
    return pca.eigenvectors[: leading(wanted, len(pca.eigenvalues), "dimensions", clips=True)]


@command("To TableOfReal (project rows)...", old=["To TableOfReal..."], name="{pca}_{table}")
def project_table(
    pca: PCA, table: TableOfReal, number_of_dimensions_to_keep: int = 0
) -> TableOfReal:
    """Project the rows on the first components (0: all), without centring them."""
    vectors = _first_vectors(pca, table, number_of_dimensions_to_keep)
    return TableOfReal(table.values @ vectors.T, table.row_labels, numbered(len(vectors), "pc"))


@command("To Configuration...", name="{pca}_{table}")
def to_configuration(pca: PCA, table: TableOfReal, number_of_dimensions: int = 0) -> Configuration:
    """Project the rows on the first components (0: all), without centring them."""
    vectors = _first_vectors(pca, table, number_of_dimensions)
    return Configuration(table.values @ vectors.T, table.row_labels, numbered(len(vectors), "pc"))


@command("To Configuration (pca)...", name="{table}_pca")
def table_to_configuration(table: TableOfReal, number_of_dimensions: Natural = 2) -> Configuration:
    """Project the rows on their own first principal components."""
    return to_configuration(table_to_pca(table), table, number_of_dimensions)


@command("To TableOfReal (z-scores)...", name="{pca}_{table}_zscores")
def z_scores(pca: PCA, table: TableOfReal, number_of_dimensions: int = 0) -> TableOfReal:
    """Give the centred rows along the first components (0: all), in standard deviations."""
    vectors = _first_vectors(pca, table, number_of_dimensions)
    weights = vectors.T / np.sqrt(pca.eigenvalues[: len(vectors)])
    scores = centred_product(table.values, pca.centroid, weights)
    return TableOfReal(scores, table.row_labels, numbered(len(vectors), "pc"))


@command("To Matrix (project rows)...", name="{pca}_{matrix}")
def project_rows(pca: PCA, matrix: Matrix | PatternList, number_of_dimensions: int = 0) -> Matrix:
    """Project the rows on the first components (0: all), without centring them."""
    vectors = _first_vectors(pca, matrix, number_of_dimensions)
    return Matrix(matrix.values @ vectors.T, y=matrix.y)


@command("To Matrix (project columns)...", old=["To Matrix (pc)..."], name="{pca}_{matrix}")
def project_columns(pca: PCA, matrix: Matrix, number_of_dimensions: int = 0) -> Matrix:
    """Project the columns on the first components (0: all), without centring them."""
    vectors = _first_vectors(pca, matrix, number_of_dimensions, axis=0)
    return Matrix(vectors @ matrix.values, x=matrix.x)


@command("Project", name="{system}_{sscp}")
def project_sscp(system: PCA | Discriminant, sscp: SSCP) -> SSCP:
    """Give the sums of squares and cross products along the eigenvectors."""
    return _projected(system, sscp)


@command("Project", name="{pca}_{covariance}")
def project_covariance(pca: PCA, covariance: Covariance) -> Covariance:
    """Give the covariances along the components."""
    return _projected(pca, covariance)


def _projected(system: PCA | Discriminant, scatter: Projectable) -> Projectable:
    labels = system.labels if isinstance(system, PCA) else system.column_labels
    check_variables(scatter, system, labels)
    vectors = system.eigenvectors
    leading(0, len(vectors), "eigenvectors")
    values = project_scatter(scatter.symmetric_cells(), vectors)
    return scatter.of(values, None, scatter.n_observations, vectors @ scatter.centroid)


@command("Get fraction variance...", labels=COMPONENT_RANGE)
def fraction_variance(pca: PCA, table: TableOfReal, first: Natural = 1, last: Natural = 1) -> float:
    """Give the share of some components in the variance of a table along all of them."""
    vectors = _first_vectors(pca, table, 0)
    check_size(pca.dimension, pca.dimension)
    sscp = centroid_and_sscp(table.defined_cells())[1]
    return fraction(np.vecdot(vectors @ sscp, vectors), first, last)


@command("To TableOfReal (reconstruct)", name="{pca}_{scores}")
def reconstruct(pca: PCA, scores: Configuration) -> TableOfReal:
    """Turn scores on the first components back into the original variables."""
    vectors = pca.eigenvectors[: leading(scores.n_columns, len(pca.eigenvalues), "dimensions")]
    check_order(scores.column_labels, pca, numbered(len(vectors), "pc"))
    check_size(scores.n_rows, pca.dimension)
    return TableOfReal(scores.values @ vectors, scores.row_labels, pca.labels)


@command("To TableOfReal (reconstruct 1)...", name="{pca}_reconstructed")
def reconstruct_one(pca: PCA, coefficients: RealVector = written("1.0 1.0")) -> TableOfReal:
    """Turn one score for each component back into the original variables."""
    if len(coefficients) != len(pca.eigenvalues):
        raise ScriptError(
            f"There should be a coefficient for each of the {len(pca.eigenvalues)} components, "
            f"not {len(coefficients)}."
        )
    return TableOfReal(coefficients[None] @ pca.eigenvectors, ["1"], pca.labels)
