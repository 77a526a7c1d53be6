"""Reducing tall data to a small matrix with the same cross products.

Well-conditioned data go through their correlation matrix, which is several times quicker. That
squares the condition number, so all other data go through a blocked QR decomposition.
"""

import math
from typing import NamedTuple

import numpy as np

from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.descriptive import lengths
from praatlike.numerics.linear import EPSILON, solve_upper
from praatlike.numerics.multivariate.factors import dependent_column
from praatlike.numerics.scatter import (
    centroid_of,
    nonzero,
    row_blocks,
    spans,
    standardized_scatter,
)

# The correlation matrix may cost five of the sixteen digits.
_WORST_CONDITION = 1e5
_HARMLESS_NOISE = 1e-4


class Reduced(NamedTuple):
    """`root * norms` has the cross products of the centred data.

    The columns of `root` have length 1, or 0 if constant. `noise` bounds their rounding errors.
    `correlations` is there only if the data are well conditioned, and so of full rank.
    """

    centroid: FloatArray
    norms: FloatArray
    root: FloatArray
    noise: FloatArray
    correlations: FloatArray | None

    def independent(self, columns: slice) -> list[int]:
        """The positions, within `columns`, of those that do not depend on earlier ones."""
        if self.correlations is not None:
            return list(range(len(self.norms[columns])))
        return independent_columns(self.root[:, columns], self.noise[columns])


def reduce_rows(data: FloatArray) -> Reduced:
    n_rows, n_columns = data.shape
    if n_rows > n_columns:
        centroid, norms, correlations = standardized_scatter(data)
        noise = _noise(data, centroid, norms)
        spectrum = np.linalg.eigvalsh(correlations)
        if spectrum[0] * _WORST_CONDITION > spectrum[-1] and noise.max() < _HARMLESS_NOISE:
            upper = np.linalg.cholesky(correlations).T.astype(np.float64, copy=False)
            return Reduced(centroid, norms, upper, noise, correlations)
    else:
        centroid = centroid_of(data)
    units = spans(data, centroid)
    root = (
        triangular_root(data, centroid, units) if n_rows > n_columns else (data - centroid) / units
    )
    sizes = lengths(root, 0)[0]
    norms = sizes * units
    return Reduced(centroid, norms, root / nonzero(sizes), _noise(data, centroid, norms), None)


def whitened(data: FloatArray) -> FloatArray:
    """The centred data with unit covariance. Raises a `ColumnError` unless they have full rank."""
    reduced = reduce_rows(data)
    if len(kept := reduced.independent(slice(None))) < data.shape[1]:
        raise dependent_column(kept, reduced.norms)
    to_white = solve_upper(reduced.root, np.eye(len(kept))) / reduced.norms[:, None]
    return (data - reduced.centroid) @ (to_white * math.sqrt(len(data) - 1))


def triangular_root(data: FloatArray, origin: FloatArray, units: FloatArray) -> FloatArray:
    """The R of the QR decomposition of `(data - origin) / units`."""
    root = np.empty((0, data.shape[1]))
    for rows in row_blocks(data):
        root = np.linalg.qr(np.vstack([root, (data[rows] - origin) / units]), mode="r")
    return root


def independent_columns(root: FloatArray, noise: FloatArray) -> list[int]:
    """Keep each column of which the earlier ones leave more than rounding errors could.

    This is Gram-Schmidt, done twice over. It tracks how each basis vector is made up of the
    columns, since their errors add up in that same way.
    """
    most = min(root.shape)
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


def _noise(data: FloatArray, centroid: FloatArray, norms: FloatArray) -> FloatArray:
    # A value far from the origin was rounded in proportion to its size, not to the spread.
    offsets = np.abs(centroid) / nonzero(norms) * (norms > 0)
    noise: FloatArray = EPSILON * (math.sqrt(len(data)) * offsets + max(*data.shape, 32))
    return noise
