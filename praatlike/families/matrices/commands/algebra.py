"""The algebra and statistics of a Matrix, and its conversions."""

import numpy as np

from praatlike.errors import ScriptError
from praatlike.families.lists.strings import Categories
from praatlike.families.matrices.conversions import labelled_by, symmetric_cells
from praatlike.families.matrices.matrix import ActivationList, Matrix, PatternList
from praatlike.families.shared.plot_fields import Ranges
from praatlike.families.shared.ranges import check_equal_sizes
from praatlike.families.tables.table_of_real import TableOfReal
from praatlike.limits import check_size
from praatlike.numerics import descriptive
from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.factors import complex_eigen, least_squares
from praatlike.numerics.linear import symmetric_eigen
from praatlike.numerics.sampling import Axis
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Natural


@command("Transpose", name="{matrix}_transposed")
def transpose(matrix: Matrix) -> Matrix:
    """Exchange rows and columns, and x and y with them."""
    return Matrix(matrix.values.T.copy(), matrix.y, matrix.x)


@command("Merge (append rows)", name="{first}_{second}")
def merge(first: Matrix, second: Matrix) -> Matrix:
    """Put the rows of the second after those of the first, padding the narrower with zeros."""
    shape = first.n_rows + second.n_rows, max(first.n_columns, second.n_columns)
    check_size(*shape)
    cells = np.zeros(shape)
    cells[: first.n_rows, : first.n_columns] = first.values
    cells[first.n_rows :, : second.n_columns] = second.values
    x = first.x._replace(low=min(first.x.low, second.x.low), high=max(first.x.high, second.x.high))
    return Matrix(cells, x, first.y._replace(high=first.y.high + second.y.high - second.y.low))


@command("Power...")
def matrix_power(matrix: Matrix, power: Natural = 2) -> Matrix:
    """Multiply a square matrix by itself."""
    cells = matrix.square_cells()
    product = np.linalg.matrix_power(cells, power) if power > 1 else cells.copy()
    return Matrix(product, matrix.x, matrix.y)


@command("Solve equation...", name="{matrix}_solution")
def solve_equation(matrix: Matrix, tolerance: float = 1.0e-7) -> Matrix:
    """Solve A x = b by least squares, where b is the last column and A the others; x is a row.

    Singular values under the tolerance times the largest count as 0.
    """
    if matrix.n_columns < 2:
        raise ScriptError("An equation needs at least two columns: the last is its right side.")
    cells = matrix.defined_cells()
    return Matrix(least_squares(cells[:, :-1], cells[:, -1:], tolerance).T.copy())


@command("Solve matrix equation...", name="solution")
def solve_matrix_equation(first: Matrix, second: Matrix, tolerance: float = 1.0e-7) -> Matrix:
    """Solve first X = second by least squares.

    Singular values under the tolerance times the largest count as 0.
    """
    check_equal_sizes([first, second], 0)
    check_size(first.n_columns, second.n_columns)
    return Matrix(least_squares(first.defined_cells(), second.defined_cells(), tolerance))


@command("Eigen")
def eigen(matrix: Matrix) -> tuple[Matrix, Matrix]:
    """Give the eigenvectors of a symmetric matrix as columns, and its descending eigenvalues."""
    values, vectors = symmetric_eigen(symmetric_cells(matrix))
    return (
        Matrix(vectors.T.copy(), matrix.x, matrix.y).named("eigenvectors"),
        Matrix(values[:, None], Axis(1.0, 1.0, 1.0, 1.0), matrix.y).named("eigenvalues"),
    )


@command("Eigen (complex)")
def eigen_complex(matrix: Matrix) -> tuple[Matrix, Matrix]:
    """Give the eigenvectors and eigenvalues of any square matrix.

    Real and imaginary parts are in adjacent columns: eigenvector j is in columns 2j - 1 and 2j.
    """
    values, vectors = complex_eigen(matrix.square_cells())
    return Matrix(vectors).named("eigenvectors"), Matrix(values).named("eigenvalues")


@command("Get minimum", unit=" (minimum)")
def minimum(matrix: Matrix) -> float:
    """Give the lowest value, passing over undefined cells."""
    return matrix.minimum()


@command("Get maximum", unit=" (maximum)")
def maximum(matrix: Matrix) -> float:
    """Give the highest value, passing over undefined cells."""
    return matrix.maximum()


@command("Get sum", unit=" (sum)")
def total(matrix: Matrix) -> float:
    """Add up all the cells."""
    return descriptive.total(matrix.values)


@command("Get mean...", unit=" (mean)", each=True)
def mean(matrix: Matrix, ranges: Ranges) -> float:
    """Give the mean of the cells whose centres lie in the ranges of x and y (0, 0: all)."""
    return descriptive.mean(_window(matrix, ranges))


@command("Get standard deviation...", unit=" (std dev)", each=True)
def standard_deviation(matrix: Matrix, ranges: Ranges) -> float:
    """Give the standard deviation of the cells whose centres lie in the ranges (0, 0: all)."""
    return descriptive.standard_deviation(_window(matrix, ranges))


@command("Get norm...", unit=" (norm with power = {power})", each=True)
def norm(matrix: Matrix, power: float = 2.0) -> float:
    """Give (sum of |cell| ^ power) ^ (1 / power)."""
    return descriptive.norm(matrix.values.ravel(), power)


def _window(matrix: Matrix, ranges: Ranges) -> FloatArray:
    rows = matrix.y.window(*ranges.vertical_range, matrix.n_rows)
    return matrix.values[rows, matrix.x.window(*ranges.horizontal_range, matrix.n_columns)]


@command("To TableOfReal")
def to_table_of_real(matrix: Matrix) -> TableOfReal:
    """Copy the cells to a table without labels."""
    return TableOfReal(matrix.values.copy())


@command("To TableOfReal", name="{categories}_{matrix}")
def to_labelled_table(categories: Categories, matrix: Matrix) -> TableOfReal:
    """Copy the cells to a table whose rows are labelled by the categories."""
    return labelled_by(categories, matrix)


@command("To PatternList...", old=["To Pattern..."])
def to_pattern_list(matrix: Matrix, join: Natural = 1) -> PatternList:
    """Make a pattern of each `join` consecutive rows."""
    if matrix.n_rows % join:
        raise ScriptError(f"The {matrix.n_rows} rows cannot be joined in sets of {join}.")
    return PatternList.of(matrix.values.copy().reshape(matrix.n_rows // join, -1))


@command("To ActivationList", old=["To Activation"])
def to_activation_list(matrix: Matrix) -> ActivationList:
    """Take each row as the activations for one pattern."""
    return ActivationList.of(matrix.values.copy())
