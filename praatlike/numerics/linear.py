"""Small pieces of linear algebra that the analyses share."""

from functools import lru_cache
from typing import cast

import numpy as np

from praatlike.numerics.arrays import FloatArray

EPSILON = float(np.finfo(np.float64).eps)

# An element must beat the one before it by this much, so that rounding cannot decide a sign.
_TIE = 1e-10


def dominant_signs(vectors: FloatArray) -> FloatArray:
    """For each row of `vectors` (k, p), the factor 1 or -1 that makes its largest element positive.

    Returns shape (k, 1). Of equally large elements, the first decides.
    """
    if not vectors.size:
        return np.ones((len(vectors), 1))
    largest = (np.abs(vectors) * _preferences(vectors.shape[1])).argmax(axis=1)
    signs: FloatArray = np.copysign(1.0, vectors[np.arange(len(vectors)), largest] + 0.0)
    return signs[:, None]


@lru_cache(maxsize=16)
def _preferences(size: int) -> FloatArray:
    return 1 - _TIE * np.arange(size, dtype=np.float64)


def signed(vectors: FloatArray) -> FloatArray:
    """The rows, each with the sign that `dominant_signs` gives it."""
    return np.multiply(vectors, dominant_signs(vectors), order="C") + 0.0  # 0 + -0 is 0.


def unit_rows(vectors: FloatArray) -> FloatArray:
    """The rows at unit length. None is all zeros; their squares may overflow."""
    lengths: FloatArray = np.hypot.reduce(vectors, axis=1, keepdims=True, initial=0.0)
    return vectors / lengths


def symmetric_eigen(matrix: FloatArray) -> tuple[FloatArray, FloatArray]:
    """The descending eigenvalues, and a signed unit eigenvector in each row."""
    values, vectors = np.linalg.eigh(matrix)
    return values[::-1].copy(), signed(vectors.T[::-1])


def qr_triangle(matrix: FloatArray) -> FloatArray:
    """The R of the QR decomposition."""
    return cast("FloatArray", np.linalg.qr(matrix, mode="r"))


def solve_upper(upper: FloatArray, right: FloatArray) -> FloatArray:
    """Back substitution. On an upper triangle, the general solver has nothing to eliminate."""
    return cast("FloatArray", np.linalg.solve(upper, right))


def solve_lower(lower: FloatArray, right: FloatArray) -> FloatArray:
    """Forward substitution, which is back substitution in reverse order."""
    return solve_upper(lower[::-1, ::-1], right[::-1])[::-1]
