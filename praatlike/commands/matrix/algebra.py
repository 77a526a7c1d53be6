"""Linear algebra on a Matrix."""

import numpy as np

from praatlike.commands.ranges import check_equal_sizes
from praatlike.errors import ScriptError
from praatlike.limits import check_size
from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.factors import complex_eigen, least_squares
from praatlike.numerics.linear import symmetric_eigen
from praatlike.numerics.sampling import Axis
from praatlike.objects.matrix import Matrix
from praatlike.runtime.commands import command
from praatlike.runtime.fields import Natural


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


def symmetric_cells(matrix: Matrix) -> FloatArray:
    """The cells, which have to be exactly symmetric."""
    cells = matrix.square_cells()
    problem = "differs from its mirror image, so the matrix is not symmetric"
    matrix.refuse_cells(cells != cells.T, problem, "Eigen (complex) takes any square matrix.")
    return cells
