"""Reducing tall data to a small matrix with the same cross products.

Well-conditioned data go through their correlation matrix, which is several times quicker. That
squares the condition number, so all other data go through a blocked QR decomposition.
"""

import math
from functools import cached_property

import numpy as np

from praatlike.numerics.arrays import FloatArray, nonzero
from praatlike.numerics.descriptive import lengths
from praatlike.numerics.linear import EPSILON, qr_triangle, solve_upper
from praatlike.numerics.multivariate.factors import cholesky, dependent_column
from praatlike.numerics.scatter import centroid_of, row_blocks, spans, standardized_scatter

# Cross products may cost five of the sixteen digits.
WORST_CONDITION = 1e5
# A column that lies further from 0 than this many times its norm may be mere rounding errors.
_FARTHEST = 1e9


class Reduced:
    """Centred data as `root * norms`, a matrix with the same cross products but few rows.

    `correlations` is there only if the data are well conditioned, and so of full rank.
    """

    def __init__(
        self, n_rows: int, centroid: FloatArray, norms: FloatArray, correlations: FloatArray | None
    ) -> None:
        self.n_rows, self.centroid, self.norms = n_rows, centroid, norms
        self.correlations = correlations

    @cached_property
    def root(self) -> FloatArray:
        """Its columns have length 1, or 0 if they are constant."""
        assert self.correlations is not None
        return cholesky(self.correlations).lower.T

    @property
    def noise(self) -> FloatArray:
        """A bound on the rounding errors in each column of `root`."""
        # A value far from the origin was rounded in proportion to its size, not to the spread.
        offsets = np.abs(self.centroid) / nonzero(self.norms) * (self.norms > 0)
        arithmetic = max(self.n_rows, len(offsets), 32)
        noise: FloatArray = EPSILON * (math.sqrt(self.n_rows) * offsets + arithmetic)
        return noise

    def independent(self, columns: slice) -> list[int]:
        """The positions, within `columns`, of those that do not depend on earlier ones."""
        if self.correlations is not None:
            return list(range(len(self.norms[columns])))
        return independent_columns(self.root[:, columns], self.noise[columns], self.n_rows - 1)


def reduce_rows(data: FloatArray) -> Reduced:
    if is_tall := len(data) > data.shape[1]:
        centroid, norms, correlations = standardized_scatter(data)
        spectrum = np.linalg.eigvalsh(correlations).tolist()
        if spectrum[0] * WORST_CONDITION > spectrum[-1]:
            offsets = (centroid / norms).tolist()
            if max(max(offsets), -min(offsets)) < _FARTHEST:
                return Reduced(len(data), centroid, norms, correlations)
    else:
        centroid = centroid_of(data)
    units = spans(data, centroid)
    root = triangular_root(data, centroid, units) if is_tall else (data - centroid) / units
    sizes = lengths(root, 0)[0]
    reduced = Reduced(len(data), centroid, sizes * units, None)
    reduced.root = root / nonzero(sizes)
    return reduced


def whitened(data: FloatArray) -> FloatArray:
    """The centred data with unit covariance. Raises a `ColumnError` unless they have full rank."""
    reduced = reduce_rows(data)
    if len(kept := reduced.independent(slice(None))) < data.shape[1]:
        raise dependent_column(kept, reduced.norms)
    to_white = solve_upper(reduced.root, np.eye(len(kept))) / reduced.norms[:, None]
    return (data - reduced.centroid) @ (to_white * math.sqrt(len(data) - 1))


def triangular_root(data: FloatArray, origin: FloatArray, units: FloatArray) -> FloatArray:
    """The R of the QR decomposition of `(data - origin) / units`."""
    root: FloatArray = np.empty((0, data.shape[1]))
    for rows in row_blocks(data):
        root = qr_triangle(np.vstack([root, (data[rows] - origin) / units]))
    return root


def independent_columns(root: FloatArray, noise: FloatArray, highest_rank: int) -> list[int]:
    """Keep each column of which the earlier ones leave more than rounding errors could.

    This is Gram-Schmidt, done twice over. It tracks how each basis vector is made up of the
    columns, since their errors add up in that same way.
    """
    most = min(*root.shape, highest_rank)
    basis, recipes = np.empty((most, len(root))), np.zeros((most, root.shape[1]))
    kept: list[int] = []
    for column, rest in enumerate(root.T):
        rank = len(kept)
        if rank == most:
            break
        parts = basis[:rank] @ rest
        rest = rest - parts @ basis[:rank]
        rest -= (basis[:rank] @ rest) @ basis[:rank]
        recipe = -(parts @ recipes[:rank])
        recipe[column] = 1
        length = math.sqrt(rest @ rest)
        if length > np.linalg.norm(recipe * noise):
            basis[rank], recipes[rank] = rest / length, recipe / length
            kept.append(column)
    return kept
