"""`canoncorr`, for those who come from MATLAB."""

import math
import warnings
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike

from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.multivariate.canonical import (
    CanonicalTests,
    pairs_from_data,
    significance,
    too_few_observations,
)
from praatlike.numerics.scatter import ColumnError, centred_product
from praatlike.objects.missing import filled_array


class Canoncorr(NamedTuple):
    """`U` is `(X - mean) @ A` and `V` is `(Y - mean) @ B`; their columns correlate by `r`."""

    A: FloatArray
    B: FloatArray
    r: FloatArray
    U: FloatArray
    V: FloatArray
    stats: CanonicalTests


def canoncorr(X: ArrayLike, Y: ArrayLike) -> Canoncorr:
    """Canonical correlations of two sets of columns, with an observation in each row.

    The variates have variance 1. `stats` has wilks, df1, df2, f, p_f, chisq and p_chisq. A constant
    or collinear column gets weight 0. Raises ValueError for data that cannot be analysed.
    """
    x, y = _columns(X, "X"), _columns(Y, "Y")
    (n, p), q = x.shape, y.shape[1]
    if len(y) != n:
        raise ValueError(f"X has {n} rows, but Y has {len(y)}.")
    if n < 2:
        raise ValueError(f"Correlations need at least two rows, not {n}.")
    try:
        with np.errstate(all="ignore"):
            pairs, centroid = pairs_from_data(np.hstack([y, x]), q)
    except ColumnError as error:
        name, column = ("Y", error.column) if error.column < q else ("X", error.column - q)
        raise ValueError(f"{name}[:, {column}] {error.problem}.") from None
    if caveat := too_few_observations(pairs, n, p + q):
        warnings.warn(caveat, stacklevel=2)
    weights = pairs.weights()
    a, b = weights.x.T * math.sqrt(n - 1), weights.y.T * math.sqrt(n - 1)
    u, v = centred_product(x, centroid[-p:], a), centred_product(y, centroid[:q], b)
    r = pairs.correlations
    return Canoncorr(a, b, r, u, v, significance(r**2, n, pairs.ranks))


def _columns(data: ArrayLike, name: str) -> FloatArray:
    try:
        cells = filled_array(data).astype(np.float64, copy=False)
    except (TypeError, ValueError) as error:
        raise ValueError(f"{name} should hold only numbers: {error}") from None
    if cells.ndim == 1:
        cells = cells[:, None]
    if cells.ndim != 2 or not cells.size:
        raise ValueError(f"{name} should have rows and columns, but its shape is {cells.shape}.")
    if not np.isfinite(cells).all():
        row, column = np.argwhere(~np.isfinite(cells))[0]
        raise ValueError(f"{name}[{row}, {column}] is {cells[row, column]}; remove that row.")
    return cells
