"""Principal component analysis: creating and querying a PCA."""

import numpy as np

from praatlike.commands.multivariate.answers import element, fraction, tested, text
from praatlike.commands.multivariate.checks import NamingColumns, check_order
from praatlike.commands.multivariate.eigen import check_equal_dimensions
from praatlike.commands.ranges import span
from praatlike.errors import ScriptError
from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.linear import EPSILON, symmetric_eigen
from praatlike.numerics.multivariate.hypotheses import NO_TEST, equality_of_eigenvalues
from praatlike.numerics.multivariate.principal import largest_angle, principal_components
from praatlike.numerics.scaling.matching import best_rotation
from praatlike.objects.eigen import PCA
from praatlike.objects.grid import checked_position
from praatlike.objects.matrix import Matrix
from praatlike.objects.sscp import Scatter
from praatlike.objects.table_of_real import TableOfReal
from praatlike.objects.transform import Procrustes
from praatlike.runtime.commands import Measured, command
from praatlike.runtime.fields import Natural, Positive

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
