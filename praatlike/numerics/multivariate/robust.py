"""A covariance that outliers cannot pull: the minimum covariance determinant."""

import warnings
from collections.abc import Callable

import numpy as np

from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.errors import DataError
from praatlike.numerics.multivariate.factors import whitening
from praatlike.numerics.scatter import ColumnError, centroid_and_sscp

# In units of spread. Any outlier is ignored at this distance, and further out it upsets the search.
_FAR_OUT = 1e4


def minimum_determinant_covariance(
    data: FloatArray, fraction: float, random: np.random.Generator, poll: Callable[[], None]
) -> tuple[FloatArray, FloatArray, int]:
    """The reweighted estimate of Rousseeuw and Van Driessen (1999).

    The search looks for the tightest `fraction` of the rows. Returns the centroid and covariance of
    all rows that lie near those, and their number.
    """
    from sklearn.covariance import MinCovDet, empirical_covariance, fast_mcd

    def polled_covariance(rows: FloatArray) -> FloatArray:
        poll()
        covariance: FloatArray = empirical_covariance(rows)
        return covariance

    n, p = data.shape
    # Fewer rows than this would let a handful of them, or an exact fit, pass for the bulk.
    size = max(int(fraction * n), (n + p + 2) // 2)
    if n < p + 2:
        raise DataError(f"A robust covariance of {p} columns needs at least {p + 2} rows, not {n}.")
    # The search has absolute thresholds, so it gets data near the origin and of unit spread.
    medians = np.median(data, axis=0)
    deviations = data - medians
    units = np.partition(np.abs(deviations), size - 1, axis=0)[size - 1]
    if not units.all():
        problem = f"is constant in {size} or more of the {n} rows"
        raise ColumnError(int(units.argmin()), problem, "Remove it, or raise the fraction.")
    deviations /= units
    np.clip(deviations, -_FAR_OUT, _FAR_OUT, out=deviations)
    near = deviations[np.abs(deviations).max(axis=1) < _FAR_OUT]
    if len(near) < size:
        raise DataError(
            f"Only {len(near)} of the {n} rows are free of gross outliers, and {size} should be."
        )
    whitening(centroid_and_sscp(near)[1])  # This names a column that depends on others.
    share, seed = min((size + 0.5) / n, 1), int(random.integers(2**32))
    search = MinCovDet(store_precision=False)
    try:
        # The steps of `MinCovDet.fit`, which itself offers no way to stop it.
        with warnings.catch_warnings(action="ignore"):
            found = fast_mcd(deviations, share, polled_covariance, seed)
            search.raw_location_, search.raw_covariance_, search.support_, search.dist_ = found
            search.correct_covariance(deviations)
            search.reweight_covariance(deviations)
        whitening(search.raw_covariance_)
    except (ValueError, ColumnError):
        raise DataError(
            f"In {size} or more of the {n} rows, one column is a linear combination of others. "
            "Remove such a column, or raise the fraction."
        ) from None
    covariance = search.covariance_ * (units * units[:, None])
    return medians + search.location_ * units, covariance, int(search.support_.sum())
