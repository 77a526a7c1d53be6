"""Independent components: whitening, then the rotation that makes them least Gaussian."""

import math
import warnings
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.errors import DataError
from praatlike.numerics.linear import dominant_signs
from praatlike.numerics.multivariate.principal import principal_components
from praatlike.numerics.scatter import centroid_of, spans

# A contrast gives its derivative at each value, and each row's mean second derivative.
Contrast = Callable[[FloatArray], tuple[FloatArray, FloatArray]]


class Separation(NamedTuple):
    """`sources` is `(data - centroid) @ unmixing`; `sources @ mixing` rebuilds the centred data."""

    centroid: FloatArray
    mixing: FloatArray
    unmixing: FloatArray
    sources: FloatArray
    has_converged: bool


def kurtosis(values: FloatArray) -> tuple[FloatArray, FloatArray]:
    squares = values * values
    return squares * values, 3 * squares.mean(axis=-1)


def negentropy(values: FloatArray) -> tuple[FloatArray, FloatArray]:
    """By Hyvärinen's approximation with log cosh."""
    slopes = np.tanh(values)
    return slopes, 1 - (slopes * slopes).mean(axis=-1)


def separate(
    data: FloatArray,
    n_sources: int,
    contrast: Contrast,
    max_iterations: int,
    tolerance: float,
    random: np.random.Generator,
    poll: Callable[[], None],
) -> Separation:
    """FastICA for `n_sources` (0: the rank) sources of unit variance.

    They are ordered by the variance that they add to the data, and each has the sign that makes its
    largest mixing weight positive.
    """
    # To drop components is to rank them by variance. Without that, the units need not matter.
    is_reducing = 0 < n_sources < data.shape[1]
    centroid = centroid_of(data)
    units = np.ones(data.shape[1]) if is_reducing else spans(data, centroid)
    variances, vectors, _ = principal_components(data / units)
    if n_sources > len(variances):
        raise DataError(
            f"The data have only {len(variances)} independent directions, "
            f"too few for {n_sources} components."
        )
    deviations = np.sqrt(variances[: n_sources or None])[:, None]
    vectors = vectors[: len(deviations)]
    to_white = vectors / deviations / units
    if not np.isfinite(to_white).all():
        raise DataError("The values are too close to 0 for an unmixing matrix. Scale them up.")
    centred = data - centroid
    rotation, has_converged = _rotation(
        centred @ to_white.T, contrast, max_iterations, tolerance, random, poll
    )
    mixing = rotation @ (vectors * deviations * units)
    order = np.argsort(-np.linalg.norm(mixing / np.abs(mixing).max(), axis=1), kind="stable")
    signs = dominant_signs(mixing[order])
    unmixing = np.ascontiguousarray(((signs * rotation[order]) @ to_white).T)
    return Separation(centroid, signs * mixing[order], unmixing, centred @ unmixing, has_converged)


def _rotation(
    white: FloatArray,
    contrast: Contrast,
    max_iterations: int,
    tolerance: float,
    random: np.random.Generator,
    poll: Callable[[], None],
) -> tuple[FloatArray, bool]:
    from sklearn.decomposition import FastICA
    from sklearn.exceptions import ConvergenceWarning

    def polled_contrast(values: FloatArray) -> tuple[FloatArray, FloatArray]:
        poll()
        return contrast(values)

    n, size = white.shape
    start = random.standard_normal((size, size))
    ica = FastICA(
        whiten=False, fun=polled_contrast, max_iter=max_iterations, tol=tolerance, w_init=start
    )
    with warnings.catch_warnings(action="ignore", category=ConvergenceWarning):
        ica.fit(white * math.sqrt(n / (n - 1)))  # It takes variances with divisor n.
    return ica.components_, ica.n_iter_ < max_iterations
