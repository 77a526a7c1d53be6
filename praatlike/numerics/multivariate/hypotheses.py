"""Tests and intervals that need only covariances, centroids and counts."""

import math
from typing import NamedTuple

import numpy as np

from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.distributions import chi_square_q, fisher_q
from praatlike.numerics.errors import DataError
from praatlike.numerics.multivariate.factors import whitening
from praatlike.numerics.multivariate.groups import Groups
from praatlike.numerics.scatter import split_scales


class ChiSquare(NamedTuple):
    statistic: float
    df: float

    @property
    def probability(self) -> float:
        return float(chi_square_q(self.statistic, self.df)) if self.df > 0 else math.nan


class FTest(NamedTuple):
    statistic: float
    df1: float
    df2: float

    @property
    def probability(self) -> float:
        return float(fisher_q(self.statistic, self.df1, self.df2))


NO_TEST = ChiSquare(math.nan, math.nan)


def diagonality(covariance: FloatArray, degrees_of_freedom: float) -> ChiSquare:
    """Bartlett's test that all correlations are zero."""
    size = len(covariance)
    log_determinant = min(whitening(split_scales(covariance)[1]).log_determinant, 0.0)
    multiplier = degrees_of_freedom - (2 * size + 5) / 6
    return ChiSquare(0.0 - multiplier * log_determinant, size * (size - 1) / 2)


def equality_of_eigenvalues(values: FloatArray, multiplier: float) -> ChiSquare:
    count = len(values)
    if count < 2 or not values.min() > 0:
        return NO_TEST
    spread = max(0.0, -float(np.log(values / values.mean()).sum()))
    return ChiSquare(multiplier * spread, count * (count + 1) / 2 - 1)


def box_m(groups: Groups) -> ChiSquare:
    """Box's test that the groups have one covariance."""
    (n_groups, size), dfs = groups.centroids.shape, groups.counts - 1
    pooled = groups.pooled_whitening.log_determinant
    own = np.array([groups.own_whitening(group).log_determinant for group in range(n_groups)])
    correction = ((1 / dfs).sum() - 1 / dfs.sum()) * (2 * size**2 + 3 * size - 1)
    correction /= 6 * (size + 1) * (n_groups - 1)
    m = max(0.0, float(dfs @ (pooled - own)))
    return ChiSquare(m * (1 - float(correction)), _free_covariances(groups))


def wald(groups: Groups) -> ChiSquare:
    """The Wald test that the groups have one covariance."""
    to_white, dfs = groups.pooled_whitening.matrix(), groups.counts - 1
    excess = to_white.T @ groups.sscps @ to_white / dfs[:, None, None] - np.eye(len(to_white))
    return ChiSquare(float(dfs @ (excess**2).sum(axis=(1, 2))) / 2, _free_covariances(groups))


def _free_covariances(groups: Groups) -> float:
    n_groups, size = groups.centroids.shape
    return float((n_groups - 1) * size * (size + 1) / 2)


def mean_difference(groups: Groups, is_pooled: bool) -> FTest:
    """Hotelling's test of two centroids; unpooled, with the df of Krishnamoorthy and Yu (2004)."""
    difference, counts = groups.centroids[0] - groups.centroids[1], groups.counts
    size = len(difference)
    if is_pooled:
        to_white = groups.pooled_whitening.matrix() / math.sqrt((1 / counts).sum())
        df = groups.degrees_of_freedom
    else:
        of_means = groups.sscps / (counts * (counts - 1))[:, None, None]
        to_white = whitening(of_means.sum(axis=0)).matrix()
        shares = to_white.T @ of_means @ to_white
        terms = (shares**2).sum(axis=(1, 2)) + np.trace(shares, axis1=1, axis2=2) ** 2
        df = (size + size**2) / float(terms @ (1 / (counts - 1)))
    t_squared = float(((difference @ to_white) ** 2).sum())
    return FTest(t_squared * (df - size + 1) / (df * size), size, df - size + 1)


def fisher_limits(r: FloatArray, n: float, z: float) -> tuple[FloatArray, FloatArray]:
    """The lower and upper confidence limits of correlations, `z` standard errors away."""
    with np.errstate(divide="ignore"):
        centre, margin = np.arctanh(r), z / math.sqrt(n - 3)
    return np.tanh(centre - margin), np.tanh(centre + margin)


def ruben_limits(r: FloatArray, n: float, z: float) -> tuple[FloatArray, FloatArray]:
    """The same by the approximation of Ruben (1966)."""
    a = 2 * n - 3 - z**2
    if a <= 0:
        raise DataError(
            f"Ruben's approximation breaks down for {n:g} observations at this confidence level. "
            "Use Fisher's, a lower level or fewer tests."
        )
    # Both sides of the quadratic are multiplied by 1 - r^2, so that r = 1 needs no special case.
    rest = 1 - r**2
    b = r * math.sqrt((2 * n - 3) * (2 * n - 5))
    margin = z * np.sqrt((4 * n - 8 - z**2) * r**2 + 2 * a * rest)
    low, high = (b - margin) / a, (b + margin) / a
    return low / np.sqrt(rest + low**2), high / np.sqrt(rest + high**2)


def mean_region_sigmas(level: float, n: float) -> float:
    """The radius, in standard deviations, of the confidence region of a mean in two dimensions."""
    if n <= 2:
        return math.nan
    # With 2 degrees of freedom in the numerator, the quantile of F has a closed form.
    return math.sqrt((n - 1) / n * float(np.expm1(-2 * math.log1p(-level) / (n - 2))))


def ellipse_area(covariance: FloatArray, sigmas: float) -> float:
    """The area within `sigmas` standard deviations, for a 2 x 2 covariance."""
    norms, correlations = split_scales(covariance)
    thickness = np.sqrt(np.maximum(1 - correlations[0, 1] ** 2, 0))
    return math.pi * sigmas * sigmas * float(norms.prod() * thickness)
