"""Cholesky factors of covariance matrices, and the distances and determinants that they give.

A matrix is scaled to correlations first, so that the units of a column never decide its rank.
"""

from __future__ import annotations

import math
from typing import NamedTuple, cast

import numpy as np

from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.scatter import ColumnError, row_blocks, split_scales

# A column of which the earlier ones leave less than this part of the variance adds only rounding.
NEGLIGIBLE_VARIANCE = 1e-12
_CLEARLY_NEGATIVE = -1e-6


class Cholesky(NamedTuple):
    """`lower @ lower.T` is the matrix; `lower[kept]` is a triangle with a positive diagonal."""

    kept: list[int]
    lower: FloatArray


class Whitening(NamedTuple):
    """A covariance matrix as standard deviations and the Cholesky factor of its correlations."""

    deviations: FloatArray
    lower: FloatArray

    def matrix(self) -> FloatArray:
        """Deviations from the centroid times this have unit covariance."""
        return np.linalg.inv(self.lower.T) / self.deviations[:, None]

    @property
    def log_determinant(self) -> float:
        return 2 * float(np.log(self.lower.diagonal() * self.deviations).sum())


def cholesky(correlations: FloatArray) -> Cholesky:
    """Factor a matrix, passing over each column that depends on earlier ones."""
    size = len(correlations)
    try:
        lower = cast("FloatArray", np.linalg.cholesky(correlations))
        if min(lower.diagonal().tolist()) ** 2 > NEGLIGIBLE_VARIANCE:
            return Cholesky(list(range(size)), lower)
    except np.linalg.LinAlgError:
        pass
    lower = np.zeros((size, size))
    kept: list[int] = []
    for column in range(size):
        rank = len(kept)
        rest = correlations[column:, column] - lower[column:, :rank] @ lower[column, :rank]
        if not rest[0] > _CLEARLY_NEGATIVE:
            raise impossible_covariances(column)
        if rest[0] > NEGLIGIBLE_VARIANCE:
            lower[column:, rank] = rest / math.sqrt(rest[0])
            kept.append(column)
    return Cholesky(kept, lower[:, : len(kept)])


def impossible_covariances(column: int) -> ColumnError:
    problem = "has covariances that no data can have"
    return ColumnError(column, problem, "The matrix is not positive definite; check its cells.")


def dependent_column(kept: list[int], norms: FloatArray, offset: int = 0) -> ColumnError:
    """The error for the first column that is not among `kept`."""
    column = min(set(range(len(norms))).difference(kept))
    if norms[column] == 0 or not kept or column < kept[0]:
        return ColumnError(offset + column, "is constant", "Remove that column.")
    return ColumnError(
        offset + column,
        "is a linear combination of the columns before it",
        "Remove that column. There should also be more rows than columns.",
    )


def whitening(covariance: FloatArray) -> Whitening:
    """Raises a `ColumnError` if the matrix is singular."""
    norms, correlations = split_scales(covariance)
    kept, lower = cholesky(correlations)
    if len(kept) < len(norms):
        raise dependent_column(kept, norms)
    return Whitening(norms, lower)


def log_determinant(covariance: FloatArray) -> float:
    """Undefined unless the matrix is positive definite."""
    try:
        return whitening(covariance).log_determinant
    except ColumnError:
        return math.nan


def squared_distances(data: FloatArray, centroid: FloatArray, white: Whitening) -> FloatArray:
    """The squared Mahalanobis distance of each row."""
    squares, to_white = np.empty(len(data)), white.matrix()
    for rows in row_blocks(data):
        scores = (data[rows] - centroid) @ to_white
        squares[rows] = np.einsum("ij,ij->i", scores, scores)
    return squares


def normal_sample(
    centroid: FloatArray, covariance: FloatArray, count: int, random: np.random.Generator
) -> FloatArray:
    """Rows drawn from a normal distribution, which may be singular."""
    norms, correlations = split_scales(covariance)
    root = cholesky(correlations).lower.T * norms
    sample = np.empty((count, len(centroid)))
    for rows in row_blocks(sample):
        sample[rows] = random.standard_normal((len(sample[rows]), len(root))) @ root + centroid
    return sample
