"""Principal components, and the other eigenproblems of cross products."""

import math
from typing import NamedTuple

import numpy as np

from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.descriptive import lengths
from praatlike.numerics.errors import DataError
from praatlike.numerics.linear import EPSILON, signed, solve_lower, solve_upper, unit_rows
from praatlike.numerics.multivariate.factors import dependent_column
from praatlike.numerics.multivariate.reduction import (
    independent_columns,
    reduce_rows,
    triangular_root,
)
from praatlike.numerics.scatter import nonzero, out_of_range, spans


class Components(NamedTuple):
    variances: FloatArray  # (k,), descending
    vectors: FloatArray  # (k, p)
    centroid: FloatArray


def principal_components(data: FloatArray) -> Components:
    """The eigenvalues (divisor n - 1) and vectors of the covariance, as many as its rank."""
    if len(data) < 2:
        raise DataError("Principal components need at least two observations.")
    centroid, norms, root, noise, correlations = reduce_rows(data)
    if not norms.any():
        raise DataError("All columns are constant, so there are no components.")
    # With the widest column first, the small singular values keep their digits too.
    order = np.argsort(-norms, kind="stable")
    if not 1e-140 < norms[order[0]] < 1e140:
        raise out_of_range(int(order[0]))
    graded = (root * norms)[:, order]
    if norms[order[-1]] < 1e-4 * norms[order[0]] and len(root) >= len(norms):
        graded = np.linalg.qr(graded, mode="r")
    _, sizes, vectors = np.linalg.svd(graded, full_matrices=False)
    vectors = vectors.take(order.argsort(), axis=1)
    if correlations is None:
        floor = np.maximum(np.abs(vectors) @ (noise * norms), EPSILON * len(norms) * sizes[0])
        is_real = sizes > floor
        if not is_real.any():
            raise DataError("All columns are constant but for rounding errors.")
        sizes, vectors = sizes[is_real], vectors[is_real]
    return Components(sizes**2 / (len(data) - 1), signed(vectors), centroid)


def generalized_eigen(a: FloatArray, b: FloatArray) -> tuple[FloatArray, FloatArray]:
    """Solve A'A v = value B'B v without forming either product. `b` has independent columns."""
    origin = np.zeros(b.shape[1])
    units = spans(b, origin)
    a_root, b_root = triangular_root(a, origin, units), triangular_root(b, origin, units)
    norms = lengths(b_root, 0)[0]
    noise = np.full(len(norms), EPSILON * max(*b.shape, 32))
    kept = independent_columns(b_root / nonzero(norms), noise)
    if len(kept) < len(norms):
        raise dependent_column(kept, norms)
    directions, sizes, _ = np.linalg.svd(solve_lower(b_root.T, a_root.T), full_matrices=False)
    return sizes**2, signed(unit_rows(solve_upper(b_root, directions).T / units))


def largest_angle(first: FloatArray, second: FloatArray) -> float:
    """In degrees, between the spaces of two sets of orthonormal rows."""
    overlap = first @ second.T
    cosine = np.linalg.svd(overlap, compute_uv=False)[-1]
    sine = np.linalg.svd(first - overlap @ second, compute_uv=False)[0]
    return math.degrees(math.atan2(sine, cosine))


def project_scatter(matrix: FloatArray, vectors: FloatArray) -> FloatArray:
    """The cross products along each row of `vectors`, exactly symmetric."""
    projected = vectors @ matrix @ vectors.T
    return (projected + projected.T) / 2
