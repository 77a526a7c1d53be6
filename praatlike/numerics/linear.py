"""Small pieces of linear algebra that the analyses share."""

import numpy as np

from praatlike.numerics.arrays import FloatArray

EPSILON = float(np.finfo(np.float64).eps)

# Elements this close in size count as equal, so that rounding cannot decide a sign.
_TIE = 1e-9


def dominant_signs(vectors: FloatArray) -> FloatArray:
    """For each row of `vectors` (k, p), the factor 1 or -1 that makes its largest element positive.

    Returns shape (k, 1). Of equally large elements, the first decides.
    """
    if not vectors.size:
        return np.ones((len(vectors), 1))
    sizes = np.abs(vectors)
    first = (sizes >= (1 - _TIE) * sizes.max(axis=1, keepdims=True)).argmax(axis=1)
    return np.where(vectors[np.arange(len(vectors)), first] < 0, -1.0, 1.0)[:, None]


def signed(vectors: FloatArray) -> FloatArray:
    """The rows, each with the sign that `dominant_signs` gives it."""
    return vectors * dominant_signs(vectors) + 0.0  # Adding 0 turns -0 into 0.


def unit_rows(vectors: FloatArray) -> FloatArray:
    """The rows at unit length. None is all zeros; their squares may overflow."""
    vectors = vectors / np.abs(vectors).max(axis=1, keepdims=True)
    lengths: FloatArray = np.sqrt((vectors * vectors).sum(axis=1, keepdims=True))
    return vectors / lengths


def symmetric_eigen(matrix: FloatArray) -> tuple[FloatArray, FloatArray]:
    """The descending eigenvalues, and a signed unit eigenvector in each row."""
    values, vectors = np.linalg.eigh(matrix)
    return values[::-1].copy(), signed(np.ascontiguousarray(vectors.T[::-1]))


def solve_upper(upper: FloatArray, right: FloatArray) -> FloatArray:
    """Back substitution. On an upper triangle, the general solver has nothing to eliminate."""
    return np.asarray(np.linalg.solve(upper, right), dtype=np.float64)


def solve_lower(lower: FloatArray, right: FloatArray) -> FloatArray:
    """Forward substitution, which is back substitution in reverse order."""
    return solve_upper(lower[::-1, ::-1], right[::-1])[::-1]
