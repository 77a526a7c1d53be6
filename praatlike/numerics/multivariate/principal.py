"""Principal components, and the other eigenproblems of cross products."""

import math
from typing import NamedTuple

import numpy as np

from praatlike.numerics.arrays import FloatArray, nonzero
from praatlike.numerics.descriptive import lengths
from praatlike.numerics.errors import DataError
from praatlike.numerics.linear import (
    EPSILON,
    qr_triangle,
    signed,
    solve_lower,
    solve_upper,
    symmetric_eigen,
    unit_rows,
)
from praatlike.numerics.multivariate.factors import dependent_column
from praatlike.numerics.multivariate.reduction import (
    WORST_CONDITION,
    independent_columns,
    reduce_rows,
    triangular_root,
)
from praatlike.numerics.scatter import centroid_of, cross_products, is_in_range, out_of_range, spans


class Components(NamedTuple):
    variances: FloatArray  # (k,), descending
    vectors: FloatArray  # (k, p)
    centroid: FloatArray


def principal_components(data: FloatArray) -> Components:
    """The eigenvalues (divisor n - 1) and vectors of the covariance, as many as its rank."""
    if len(data) < 2:
        raise DataError("Principal components need at least two observations.")
    if len(data) > data.shape[1]:
        centroid = centroid_of(data)
        if is_in_range(sscp := cross_products(data, centroid)):
            squares, vectors = symmetric_eigen(sscp)
            if squares.item(-1) * WORST_CONDITION > squares.item(0):
                return Components(squares / (len(data) - 1), vectors, centroid)
    reduced = reduce_rows(data)
    norms = reduced.norms
    if not norms.any():
        raise DataError("All columns are constant, so there are no components.")
    # With the widest column first, the small singular values keep their digits too.
    order = np.argsort(-norms, kind="stable")
    if not 1e-140 < norms[order[0]] < 1e140:
        raise out_of_range(int(order[0]))
    graded = (reduced.root * norms)[:, order]
    if len(graded) == len(norms):
        graded = qr_triangle(graded)
    columns, sizes, _ = np.linalg.svd(graded.T, full_matrices=False)
    vectors = columns.T.take(order.argsort(), axis=1)
    if reduced.correlations is None:
        floor = np.abs(vectors) @ (reduced.noise * norms)
        is_real = sizes > np.maximum(floor, EPSILON * len(norms) * sizes[0])
        if not is_real.any():
            raise DataError("All columns are constant but for rounding errors.")
        sizes, vectors = sizes[is_real], vectors[is_real]
    return Components(sizes**2 / (len(data) - 1), signed(vectors), reduced.centroid)


def generalized_eigen(a: FloatArray, b: FloatArray) -> tuple[FloatArray, FloatArray]:
    """Solve A'A v = value B'B v without forming either product. `b` has independent columns."""
    origin = np.zeros(b.shape[1])
    units = spans(b, origin)
    a_root, b_root = triangular_root(a, origin, units), triangular_root(b, origin, units)
    norms = lengths(b_root, 0)[0]
    noise = np.full(len(norms), EPSILON * max(*b.shape, 32))
    kept = independent_columns(b_root / nonzero(norms), noise, len(b))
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
