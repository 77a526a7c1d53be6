"""Distances from points, and points from distances."""

from collections.abc import Callable

import numpy as np

from praatlike.numerics.arrays import FloatArray, nonzero
from praatlike.numerics.distributions import inv_gauss_q
from praatlike.numerics.linear import signed

_CELLS_PER_BLOCK = 30_000
_NEARLY_REAL = 1e-6


def binary_scale(values: FloatArray) -> float:
    """A power of 2 near the largest magnitude. Dividing by it is exact, and makes squares safe."""
    return float(np.ldexp(0.5, np.frexp(max(values.max(), -values.min()))[1]))


def distance_matrix(
    points: FloatArray, metric: int, weights: FloatArray, poll: Callable[[], None]
) -> FloatArray:
    """The Minkowski distances between all rows, with a weight for each dimension."""
    count, scale = len(points), binary_scale(points)
    columns = np.multiply(points.T / scale, weights[:, None] ** (1 / metric), order="C")
    result, step = np.empty((count, count)), max(_CELLS_PER_BLOCK // (count * len(columns)), 1)
    for start in range(0, count, step):
        poll()
        rows = slice(start, start + step)
        block = scale * minkowski_lengths(columns[:, rows, None] - columns[:, None, start:], metric)
        result[rows, start:], result[start:, rows] = block, block.T
    return result


def minkowski_lengths(differences: FloatArray, metric: int) -> FloatArray:
    """The lengths of vectors whose coordinates run along the first axis."""
    if metric == 2:
        squares: FloatArray = np.einsum("i...,i...->...", differences, differences)
        return np.sqrt(squares)
    sizes = np.abs(differences)
    largest = sizes.max(axis=0)
    sizes /= nonzero(largest)
    result: FloatArray = largest * (sizes**metric).sum(axis=0) ** (1 / metric)
    return result


def symmetrized(cells: FloatArray) -> FloatArray:
    """The means of mirror cells, with zeros on the diagonal."""
    result: FloatArray = cells + cells.T
    result /= 2
    np.fill_diagonal(result, 0)
    return result


def classical_scaling(distances: FloatArray, n_dimensions: int) -> FloatArray:
    """Torgerson's points, whose scalar products best match those that the distances imply.

    A dimension for which the distances leave no room is all zeros.
    """
    scale = binary_scale(distances)
    values, vectors = np.linalg.eigh(_double_centred(np.square(distances / scale)))
    values, vectors = values[::-1][:n_dimensions], vectors.T[::-1][:n_dimensions]
    points = signed(vectors).T.copy()
    points *= scale * np.sqrt(np.maximum(values, 0))
    return points


def additive_constant(distances: FloatArray) -> float:
    """The least constant from which on adding it to all the distances makes them Euclidean.

    Cailliez (1983), "The analytical solution of the additive constant problem".
    """
    count, scale = len(distances) - 1, binary_scale(distances)
    if not count:
        return 0.0
    # Without its last point the problem loses a double root at 0, which rounding would split.
    squared, plain = (_from_last_point((distances / scale) ** power) for power in (2, 1))
    identity = np.eye(count)
    squared, plain = (part - part.sum(axis=0) / (count + 1) for part in (squared, plain))
    roots = np.linalg.eigvals(np.block([[0 * identity, 2 * squared], [-identity, -4 * plain]]))
    return scale * float(roots.real[np.abs(roots.imag) < _NEARLY_REAL].max(initial=0))


def confusions_to_dissimilarities(counts: FloatArray, least_count: float) -> FloatArray:
    """How far apart normal densities would have to lie to be confused as often as this."""
    chances = np.where(counts == 0, least_count, counts)
    chances /= chances.sum(axis=1, keepdims=True)
    distinct, codes = np.unique(chances, return_inverse=True)
    deviates = np.array(list(map(inv_gauss_q, distinct.tolist())))[codes].reshape(chances.shape)
    far, near = np.maximum(deviates, deviates.T), np.minimum(deviates, deviates.T)
    result: FloatArray = far + near * np.exp((near**2 - far**2) / 2)
    np.fill_diagonal(result, chances.diagonal())
    return result


def _double_centred(cells: FloatArray) -> FloatArray:
    """Turn squared distances, in place, into scalar products about the centroid."""
    cells -= cells.mean(axis=0)
    cells -= cells.mean(axis=1, keepdims=True)
    cells /= -2
    return cells


def _from_last_point(cells: FloatArray) -> FloatArray:
    """The scalar products about the last point, given squared distances."""
    products: FloatArray = (cells[:-1, -1:] + cells[-1:, :-1] - cells[:-1, :-1]) / 2
    return products
