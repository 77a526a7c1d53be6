"""Least squares for several dependent columns at once."""

from typing import NamedTuple

import numpy as np

from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.errors import DataError
from praatlike.numerics.linear import solve_upper
from praatlike.numerics.multivariate.factors import dependent_column
from praatlike.numerics.multivariate.reduction import reduce_rows


class MultivariateFit(NamedTuple):
    """The first two are (1 + nx, ny), with the intercepts in row 0; the others are (ny,)."""

    coefficients: FloatArray
    standard_errors: FloatArray
    r_squared: FloatArray
    residual_deviations: FloatArray


def regress(data: FloatArray, ny: int) -> MultivariateFit:
    """Fit the first `ny` columns on the others and an intercept."""
    n, nx = len(data), data.shape[1] - ny
    if n <= nx:
        raise DataError(f"{nx} predictors and an intercept need at least {nx + 1} rows, not {n}.")
    reduced = reduce_rows(data)
    centroid, norms, root = reduced.centroid, reduced.norms, reduced.root
    if len(kept := reduced.independent(slice(ny, None))) < nx:
        raise dependent_column(kept, norms[ny:], ny)
    basis, upper = np.linalg.qr(root[:, ny:])
    explained = basis.T @ root[:, :ny]
    unexplained = ((root[:, :ny] - basis @ explained) ** 2).sum(axis=0)
    slopes = solve_upper(upper, explained) * norms[:ny] / norms[ny:, None]
    intercepts = centroid[:ny] - centroid[ny:] @ slopes

    df = n - nx - 1
    deviations = norms[:ny] * np.sqrt(unexplained / df) if df else np.full(ny, np.nan)
    inverse = solve_upper(upper, np.eye(nx))
    slope_errors = np.sqrt((inverse**2).sum(axis=1)) / norms[ny:]
    intercept_error = np.sqrt(1 / n + (((centroid[ny:] / norms[ny:]) @ inverse) ** 2).sum())
    return MultivariateFit(
        np.vstack([intercepts, slopes]),
        np.append(intercept_error, slope_errors)[:, None] * deviations,
        np.where(norms[:ny] > 0, np.clip(1 - unexplained, 0, 1), np.nan),
        deviations,
    )
