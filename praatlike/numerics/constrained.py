"""Least squares, min |a x - y|, with conditions on x. `a` (n, k) and `y` (n,) are finite."""

import math
from collections.abc import Callable

import numpy as np

from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.errors import DataError


def nonnegative(a: FloatArray, y: FloatArray) -> FloatArray:
    """The best x without negative elements, by Lawson and Hanson's active-set method."""
    from scipy.optimize import nnls

    try:
        x: FloatArray = nnls(a, y, maxiter=30 * a.shape[1])[0]
    except RuntimeError:
        raise DataError("No nonnegative solution was found: the matrix is near singular.") from None
    return x


def sparse(
    a: FloatArray,
    y: FloatArray,
    start: FloatArray,
    n_nonzero: int,
    max_iterations: int,
    tolerance: float,
    poll: Callable[[], None],
) -> FloatArray:
    """A locally best x with at most `n_nonzero` elements that are not 0.

    Blumensath & Davies (2010), "Normalized iterative hard thresholding: guaranteed stability and
    performance", IEEE Journal of Selected Topics in Signal Processing 4, 298-309.
    """

    def largest_only(values: FloatArray) -> FloatArray:
        values[np.abs(values).argsort(kind="stable")[:-n_nonzero]] = 0
        return values

    x = largest_only(start.copy())
    residual = y - a @ x
    for _ in range(max_iterations):
        poll()
        gradient = residual @ a
        direction = np.where(x != 0, gradient, 0.0)
        if np.count_nonzero(x) < n_nonzero or not direction.any():
            direction = largest_only(gradient.copy())
        step = _squares(direction) / (_squares(a @ direction) or math.nan)
        if not 0 < step < math.inf:
            break
        before = _squares(residual)
        while True:
            candidate = largest_only(x + step * gradient)
            residual = y - a @ candidate
            if _squares(residual) <= before or step == 0:
                break
            step /= 2
        x = candidate
        if not before - _squares(residual) > tolerance * before:
            break
    return x


def weakly_constrained(a: FloatArray, y: FloatArray, alpha: float, delta: float) -> FloatArray:
    """The x that minimises |a x - y|^2 + alpha (|x|^2 - delta)^2, for positive alpha.

    It is the ridge solution whose ridge is 2 alpha (|x|^2 - delta), and no less than minus the
    smallest eigenvalue of a'a. Ten Berge (1991), "A general solution for a class of weakly
    constrained linear regression problems", Psychometrika 56, 601-609.
    """
    left, singular, right = np.linalg.svd(a, full_matrices=len(a) < a.shape[1])
    eigenvalues, targets = np.zeros((2, a.shape[1]))
    eigenvalues[: len(singular)] = singular**2
    targets[: len(singular)] = singular * (y @ left)
    gaps = eigenvalues - eigenvalues[-1]

    def missing_length(shift: float) -> float:
        """Rises with the shift, which is the ridge plus the smallest eigenvalue."""
        wanted = delta + (shift - float(eigenvalues[-1])) / (2 * alpha)
        return wanted - _squares(targets / (gaps + shift))

    low, high = 1e-150, 1e150
    if (missing := missing_length(low)) > 0:
        # The data say nothing about the last direction, which then makes up the length.
        weights = targets / (gaps + low)
        weights[-1] = math.sqrt(missing + weights[-1] ** 2) * np.sign(max(right[-1], key=abs))
    else:
        while low < (middle := math.sqrt(low * high)) < high:
            low, high = (low, middle) if missing_length(middle) > 0 else (middle, high)
        weights = targets / (gaps + high)
    x: FloatArray = weights @ right
    return x


def _squares(values: FloatArray) -> float:
    return float(values.dot(values))
