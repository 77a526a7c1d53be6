"""Products of vectors and matrices."""

from praatlike.errors import ScriptError
from praatlike.limits import MAX_CELLS, check_size
from praatlike.runtime.registry.functions import function
from praatlike.values import Matrix, Vector


@function("outer##")
def outer(v: Vector, w: Vector) -> Matrix:
    """The matrix of all products of an element of `v#` and one of `w#`."""
    if len(v) * len(w) > MAX_CELLS:
        check_size(len(v), len(w))
    return v[:, None] * w


@function("mul#")
def matrix_times_vector(m: Matrix, v: Vector) -> Vector:
    """A matrix times a column vector."""
    return _product(m, v)


@function("mul#")
def vector_times_matrix(v: Vector, m: Matrix) -> Vector:
    """A row vector times a matrix."""
    return _product(v, m)


@function("mul##", "mul_fast##", "mul_metal##")
def product(m: Matrix, n: Matrix) -> Matrix:
    """The matrix product."""
    if len(m) * n.shape[1] > MAX_CELLS:
        check_size(len(m), n.shape[1])
    return _product(m, n)


@function("mul_tn##")
def product_first_transposed(m: Matrix, n: Matrix) -> Matrix:
    """The matrix product, with the first matrix transposed."""
    return product(m.T, n)


@function("mul_nt##")
def product_second_transposed(m: Matrix, n: Matrix) -> Matrix:
    """The matrix product, with the second matrix transposed."""
    return product(m, n.T)


@function("mul_tt##")
def product_both_transposed(m: Matrix, n: Matrix) -> Matrix:
    """The matrix product, with both matrices transposed."""
    return product(m.T, n.T)


def _product(left: Matrix, right: Matrix) -> Matrix:
    try:
        result: Matrix = left.dot(right)
    except ValueError:
        raise ScriptError(
            f"Rows of {left.shape[-1]} values cannot be multiplied by columns of {len(right)}.",
            hint="The first factor needs as many columns as the second has rows.",
        ) from None
    return result
