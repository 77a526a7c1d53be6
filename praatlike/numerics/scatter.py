"""The centroid and the sums of squares and cross products (SSCP) of data.

Data are finite, with an observation in each row. Tall data are read in blocks that fit the cache,
so nothing as large as the data is allocated.
"""

from functools import lru_cache, reduce
from operator import iadd
from typing import NamedTuple

import numpy as np

from praatlike.numerics.arrays import FloatArray, nonzero
from praatlike.numerics.errors import DataError

_BLOCK_CELLS = 1 << 16
_ONE_BLOCK = [slice(None)]
# Sums of squares within these bounds have neither overflowed nor lost digits to underflow.
_SMALLEST, _LARGEST = 1e-280, 1e280


class ColumnError(DataError):
    """A fault of one column. Whoever knows the labels can put `problem` after a better name."""

    def __init__(self, column: int, problem: str, hint: str | None = None) -> None:
        super().__init__(f"Column {column + 1} {problem}.")
        self.column, self.problem, self.hint = column, problem, hint
        self.group: int | None = None  # set if the fault lies within one group only


class Standardized(NamedTuple):
    """An SSCP as `correlations * outer(norms, norms)`. A constant column has zeros in both."""

    centroid: FloatArray
    norms: FloatArray
    correlations: FloatArray


def row_blocks(data: FloatArray) -> list[slice]:
    """Slices that cover the rows. Each is taller than wide, or summing them would cost the most."""
    if data.size <= _BLOCK_CELLS:
        return _ONE_BLOCK
    n_rows, n_columns = data.shape
    step = max(_BLOCK_CELLS // n_columns, 4 * n_columns)
    return [slice(start, start + step) for start in range(0, n_rows, step)]


def centroid_of(data: FloatArray) -> FloatArray:
    """The column means: exact for a constant column, and accurate far from the origin."""
    first, sums = data[0], []
    for rows in row_blocks(data):
        shifted = data[rows] - first
        sums.append(_ones(len(shifted)).dot(shifted))  # several times as quick as sum (axis=0)
    centroid: FloatArray = first + reduce(np.add, sums) / len(data)
    return centroid


@lru_cache(maxsize=8)
def _ones(count: int) -> FloatArray:
    return np.ones(count)


def centred_product(data: FloatArray, centroid: FloatArray, weights: FloatArray) -> FloatArray:
    """`(data - centroid) @ weights`. Centring first keeps the digits of data far from 0."""
    product = np.empty((len(data), weights.shape[1]))
    for rows in row_blocks(data):
        np.matmul(data[rows] - centroid, weights, out=product[rows])
    return product


def centroid_and_sscp(
    data: FloatArray, weights: FloatArray | None = None
) -> tuple[FloatArray, FloatArray]:
    """`weights` (not negative) multiply each row's products, and leave the centroid alone."""
    centroid = centroid_of(data)
    sscp = cross_products(data, centroid, row_factors=None if weights is None else weights**0.5)
    if not is_in_range(sscp):
        check_range(sscp, data - centroid if weights is None else (data - centroid)[weights > 0])
    return centroid, sscp


def standardized_scatter(data: FloatArray) -> Standardized:
    """The correlations of the columns, whatever their scale."""
    centroid = centroid_of(data)
    sscp = cross_products(data, centroid)
    if is_in_range(sscp):
        return Standardized(centroid, *split_scales(sscp))
    units = spans(data, centroid)
    norms, correlations = split_scales(cross_products(data, centroid, units))
    return Standardized(centroid, norms * units, correlations)


def split_scales(sscp: FloatArray) -> tuple[FloatArray, FloatArray]:
    """The roots of the diagonal, and the correlations; those of a constant column are 0."""
    norms = np.sqrt(sscp.diagonal())
    all_vary = all(norms.tolist())
    divisors = norms if all_vary else nonzero(norms)
    correlations = sscp / (divisors * divisors[:, None])
    correlations.flat[:: len(norms) + 1] = 1.0 if all_vary else norms > 0
    return norms, correlations


def spans(data: FloatArray, centroid: FloatArray) -> FloatArray:
    """Each column's largest deviation, or 1 if it has none. Dividing by it makes squaring safe."""
    largest = np.maximum(data.max(axis=0) - centroid, centroid - data.min(axis=0))
    if not np.isfinite(largest).all():
        raise out_of_range(int(np.isfinite(largest).argmin()))
    return nonzero(largest)


def is_in_range(sscp: FloatArray) -> bool:
    squares = sscp.diagonal().tolist()
    return bool(min(squares) > _SMALLEST and sum(squares) < _LARGEST)


def check_range(sscp: FloatArray, deviations: FloatArray) -> None:
    """Refuse sums of squares that overflowed or underflowed. A true zero is fine."""
    squares = sscp.diagonal()
    is_lost = ~(squares < _LARGEST) | ((squares <= _SMALLEST) & deviations.any(axis=0))
    if is_lost.any():
        raise out_of_range(int(is_lost.argmax()))


def out_of_range(column: int) -> ColumnError:
    problem = "has values too large or too small to be squared"
    return ColumnError(column, problem, "Express it in other units.")


def cross_products(
    data: FloatArray,
    centroid: FloatArray,
    units: FloatArray | None = None,
    row_factors: FloatArray | None = None,
) -> FloatArray:
    """Those of `(data - centroid) / units * row_factors`, not checked for their range."""

    def products(rows: slice) -> FloatArray:
        block = data[rows] - centroid
        if units is not None:
            block /= units
        if row_factors is not None:
            block *= row_factors[rows, None]
        sscp: FloatArray = block.T.dot(block)
        return sscp

    return reduce(iadd, map(products, row_blocks(data)))
