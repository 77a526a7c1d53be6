"""The BHEP test of multivariate normality (Henze and Wagner, 1997)."""

import math
from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.distributions import gauss_q

_TILE = 256  # rows; a tile of all their pairs fits the cache


class Normality(NamedTuple):
    probability: float
    statistic: float
    log_mean: float
    log_deviation: float


def default_beta(n_rows: int, n_columns: int) -> float:
    return math.pow((2 * n_columns + 1) * n_rows / 4, 1 / (n_columns + 4)) / math.sqrt(2)


def bhep(white: FloatArray, beta: float, poll: Callable[[], None]) -> Normality:
    """Test centred rows of unit covariance; the null distribution is taken to be lognormal."""
    n, p = white.shape
    b2 = np.float64(beta) ** 2  # A numpy number overflows to infinity, and so to "undefined".
    squares = np.einsum("ij,ij->i", white, white)
    singles = np.exp(-b2 / (2 * (1 + b2)) * squares).sum()
    g = 1 + 2 * b2
    statistic = _pair_sum(white * beta, poll) / n - 2 * (1 + b2) ** (-p / 2) * singles
    statistic += n * g ** (-p / 2)

    w, b4, b8 = (1 + b2) * (1 + 3 * b2), b2**2, p * (p + 2) * b2**4
    mean = 1 - g ** (-p / 2) * (1 + p * b2 / g + p * (p + 2) * b4 / (2 * g**2))
    variance = (
        2 * (1 + 4 * b2) ** (-p / 2)
        + 2 * g**-p * (1 + 2 * p * b4 / g**2 + 3 * b8 / (4 * g**4))
        - 4 * w ** (-p / 2) * (1 + 3 * p * b4 / (2 * w) + b8 / (2 * w**2))
    )
    log_variance = np.log1p(variance / mean**2)
    log_mean, log_deviation = np.log(mean) - log_variance / 2, np.sqrt(log_variance)
    probability = gauss_q((np.log(statistic) - log_mean) / log_deviation)
    return Normality(probability, float(statistic), float(log_mean), float(log_deviation))


def _pair_sum(points: FloatArray, poll: Callable[[], None]) -> float:
    """The sum of exp (-distance^2 / 2) over all ordered pairs."""
    halves = -0.5 * np.einsum("ij,ij->i", points, points)[:, None]
    ones = np.ones_like(halves)
    # With these two more columns, one matrix product gives the whole exponent.
    left, right = np.hstack([points, halves, ones]), np.hstack([points, ones, halves])
    total = float(len(points))
    for i in range(0, len(points), _TILE):
        poll()
        for j in range(0, i + 1, _TILE):
            tile = left[i : i + _TILE] @ right[j : j + _TILE].T
            np.exp(tile, out=tile)
            total += 2 * float((np.tril(tile, -1) if i == j else tile).sum())
    return total
