"""Singular values, least squares and the eigenvalues of general matrices."""

import math

import numpy as np

from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.linear import dominant_signs, solve_lower

_SMALL_TRIANGLE = 64
_BISECTIONS = 64
_WIDEST_LOG_RATIO = 200.0  # of the shrinkage to the largest squared singular value


def thin_svd(matrix: FloatArray) -> tuple[FloatArray, FloatArray, FloatArray]:
    """The factors u, d, v of u @ diag(d) @ v.T. Each column of v has the dominant sign."""
    u, d, v_rows = np.linalg.svd(matrix, full_matrices=False)
    signs = dominant_signs(v_rows)
    u *= signs.T
    return u, d, np.ascontiguousarray((v_rows * signs).T)


def least_squares(a: FloatArray, b: FloatArray, tolerance: float) -> FloatArray:
    """The shortest x that brings a @ x nearest to b.

    Singular values under `tolerance` times the largest count as 0; without a positive tolerance,
    those within rounding error do.
    """
    # LAPACK would take a cut-off of 1 or more for a request of its own default.
    cut_off = min(tolerance, 1 - 1e-12) if tolerance > 0 else None
    return np.ascontiguousarray(np.linalg.lstsq(a, b, rcond=cut_off)[0], np.float64)


def inverse_of_lower(lower: FloatArray) -> FloatArray:
    """The inverse of a lower triangle, by halves: a quarter of the work of a general solver."""
    if len(lower) <= _SMALL_TRIANGLE:
        return np.tril(solve_lower(lower, np.eye(len(lower))))
    half = len(lower) // 2
    result = np.zeros(lower.shape)
    result[:half, :half] = top = inverse_of_lower(lower[:half, :half])
    result[half:, half:] = bottom = inverse_of_lower(lower[half:, half:])
    result[half:, :half] = -(bottom @ (lower[half:, :half] @ top))
    return result


def complex_eigen(matrix: FloatArray) -> tuple[FloatArray, FloatArray]:
    """The eigenvalues (n, 2) and unit eigenvectors (n, 2n), as real and imaginary columns.

    The largest element of each vector is real and positive.
    """
    values, vectors = np.linalg.eig(matrix)
    # LAPACK has made that element real already.
    vectors = vectors * dominant_signs(vectors.real.T).T + 0.0
    return (
        np.column_stack([values.real, values.imag]),
        np.ascontiguousarray(vectors, np.complex128).view(np.float64),
    )


def effective_freedom(singular_values: FloatArray, shrinkage: float) -> float:
    """The degrees of freedom of a ridge regression: the sum of d^2 / (d^2 + shrinkage)."""
    ratios = math.sqrt(shrinkage) / singular_values[singular_values > 0]
    return float((1 / (1 + ratios * ratios)).sum())


def shrinkage_for(singular_values: FloatArray, freedom: float) -> float:
    """The inverse of `effective_freedom`; 0 if even no shrinkage gives no more than `freedom`."""
    if freedom >= np.count_nonzero(singular_values):
        return 0.0
    largest = float(singular_values[0])
    relative = singular_values / largest
    low, high = -_WIDEST_LOG_RATIO, _WIDEST_LOG_RATIO
    for _ in range(_BISECTIONS):
        middle = (low + high) / 2
        if effective_freedom(relative, math.exp(middle)) > freedom:
            low = middle
        else:
            high = middle
    return math.exp(low) * largest * largest
