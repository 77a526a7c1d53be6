"""Tests on ranks. Values are defined, and tied ones share their mean rank."""

import math
from typing import NamedTuple

import numpy as np

from praatlike.numerics.arrays import FloatArray, IntArray
from praatlike.numerics.distributions import chi_square_q, gauss_q, inv_gauss_q
from praatlike.numerics.grouping import stable_order
from praatlike.numerics.permutations import smaller_followers


class RankSum(NamedTuple):
    u: float  # the pairs in which the first group's value is larger; a tie counts half
    area: float
    p: float  # one-tailed


class KruskalWallis(NamedTuple):
    chi_square: float
    p: float
    rank_sums: FloatArray


class Kendall(NamedTuple):
    tau: float = math.nan
    p: float = math.nan  # one-tailed
    lower: float = math.nan
    upper: float = math.nan


def rank_sum(first: FloatArray, second: FloatArray) -> RankSum:
    """Wilcoxon's test, by the normal approximation without a continuity correction."""
    n1, n2 = len(first), len(second)
    if not (n1 and n2):
        return RankSum(math.nan, math.nan, math.nan)
    first, second = np.sort(first), np.sort(second)
    u = float((second.searchsorted(first, "left") + second.searchsorted(first, "right")).sum()) / 2
    ties = np.unique(np.concatenate([first, second]), return_counts=True)[1]
    variance = n1 * n2 * (n1 + n2 + 1) / 12 * _tie_factor(ties)
    p = gauss_q(abs(u - n1 * n2 / 2) / math.sqrt(variance)) if variance else math.nan
    return RankSum(u, u / (n1 * n2), p)


def kruskal_wallis(levels: IntArray, groups: IntArray) -> KruskalWallis:
    """`levels` holds each value's position among the sorted distinct values."""
    n, ties, sizes = len(levels), np.bincount(levels), np.bincount(groups)
    sums = np.bincount(groups, (ties.cumsum() - (ties - 1) / 2)[levels]).astype(np.float64)
    spread = float((np.square(sums - sizes * (n + 1) / 2) / sizes).sum())
    factor = _tie_factor(ties)
    chi_square = 12 * spread / (n * (n + 1) * factor) if factor else math.nan
    return KruskalWallis(chi_square, float(chi_square_q(chi_square, len(sizes) - 1)), sums)


def kendall(x: IntArray, y: IntArray, alpha: float) -> Kendall:
    """Tau-b of two series of levels (see `kruskal_wallis`), in n log n time.

    Knight (1966), "A computer method for calculating Kendall's tau with ungrouped data",
    Journal of the American Statistical Association 61, 436-439.
    """
    n = len(x)
    pairs = n * (n - 1) // 2
    x_ties, y_ties = _pairs_within(np.bincount(x)), _pairs_within(np.bincount(y))
    if pairs in (x_ties, y_ties):
        return Kendall()
    joint = np.sort(x * n + y)
    joint_ties = _pairs_within(np.unique(joint, return_counts=True)[1])
    # Sorted by x and then by y, a pair is discordant if sorting by y alone would swap it.
    discordant = int(smaller_followers(stable_order((n, joint % n))).sum())
    surplus = pairs - x_ties - y_ties + joint_ties - 2 * discordant
    tau = surplus / math.sqrt((pairs - x_ties) * (pairs - y_ties))
    error = math.sqrt((4 * n + 10) / (9 * n * (n - 1)))
    margin = error * inv_gauss_q(alpha)
    return Kendall(tau, gauss_q(abs(tau) / error), tau - margin, tau + margin)


def _pairs_within(sizes: IntArray) -> int:
    return int((sizes * (sizes - 1) // 2).sum())


def _tie_factor(ties: IntArray) -> float:
    """By how much ties shrink the variance of the ranks."""
    if len(ties) < 2:
        return 0.0
    sizes, n = ties.astype(np.float64), int(ties.sum())
    return 1 - float((sizes**3 - sizes).sum()) / (n**3 - n)
