"""Upper tails (Q) of the common distributions, and their inverses.

Outside its domain each gives NaN. The Student, chi-square, Fisher and beta functions take numbers
or arrays; their `library` may be `scipy.special.cython_special`, quicker for single floats.
"""

import math
import sys
from collections.abc import Callable
from functools import cache
from typing import Any

from praatlike.lazy import np, special
from praatlike.numerics.far_tails import (
    SMALLEST_INVERTED,
    SMALLEST_TAIL,
    beta_log_odds,
    beta_tail,
    replaced,
)

_SQRT_HALF = math.sqrt(0.5)
# For many values and a few whole degrees of freedom, the chi-square tail is a short sum.
_MANY, _MOST_DF, _LARGEST_SUMMED = 1000, 60, 1000.0


def gauss_q(z: Any, library: Any = math) -> Any:
    return 0.5 * library.erfc(z * _SQRT_HALF)


def inv_gauss_q(q: float) -> float:
    """As exact as scipy's `ndtri`, without the time that its import takes."""
    if not 0 < q < 1:
        return math.nan
    if q > 0.5:
        return -inv_gauss_q(1 - q)
    z = 0.0 - _gauss_quantile()(q)
    if q < sys.float_info.min:
        return z
    # One step of Newton's method mends the last digits.
    excess: float = gauss_q(z) - q if q < 0.25 else 0.5 - q - 0.5 * math.erf(z * _SQRT_HALF)
    return z + excess * math.sqrt(math.tau) / math.exp(-0.5 * z * z)


@cache
def _gauss_quantile() -> Callable[[float], float]:
    from statistics import NormalDist

    return NormalDist().inv_cdf


def student_q(t: Any, df: Any, library: Any = special) -> Any:
    q = library.stdtr(df, -t)
    return replaced(q, (q < SMALLEST_TAIL) & (df < math.inf), _far_student_q, t, df)


def _far_student_q(t: float, df: float) -> float:
    return beta_tail(df / 2, 0.5, math.log(df) - 2 * math.log(t)) / 2


def inv_student_q(q: Any, df: Any, library: Any = special) -> Any:
    return replaced(0.0 - library.stdtrit(df, q), _is_far(q), _far_inv_student_q, q, df)


def _far_inv_student_q(q: float, df: float) -> float:
    return math.exp((math.log(df) - beta_log_odds(df / 2, 0.5, 2 * q)) / 2)


def chi_square_q(x: Any, df: Any, library: Any = special) -> Any:
    is_many = type(x) is not float and np.size(x) >= _MANY and np.ndim(df) == 0
    if is_many and 0 < df <= _MOST_DF and df % 1 == 0 and x.max() < _LARGEST_SUMMED:
        return _whole_chi_square_q(0.5 * x, int(df))
    return library.gammaincc(0.5 * df, 0.5 * x)


def _whole_chi_square_q(half: Any, df: int) -> Any:
    """By Q(a + 1, h) = Q(a, h) + h^a exp(-h) / Gamma(a + 1), whose terms are all positive."""
    terms = np.full(half.shape, float(df > 1))
    for twice_a in range(df - 2, 1, -2):
        terms *= half / (twice_a / 2)
        terms += 1
    terms *= np.exp(-half)
    if df % 2:
        root = np.sqrt(half)
        terms = special.erfc(root) + terms * root * (2 / math.sqrt(math.pi))
    return np.minimum(terms, 1.0)


def inv_chi_square_q(q: Any, df: Any, library: Any = special) -> Any:
    return 2 * library.gammainccinv(0.5 * df, q)


def fisher_q(f: Any, df1: Any, df2: Any, library: Any = special) -> Any:
    q = library.fdtrc(df1, df2, f)
    return replaced(q, q < SMALLEST_TAIL, _far_fisher_q, f, df1, df2)


def _far_fisher_q(f: float, df1: float, df2: float) -> float:
    return beta_tail(df2 / 2, df1 / 2, math.log(df2 / df1) - math.log(f))


def inv_fisher_q(q: Any, df1: Any, df2: Any, library: Any) -> Any:
    """The `library` also has numpy's `where`."""
    # The beta quantile and its complement are found apart, so that both tails keep their digits.
    near = library.where(q < SMALLEST_INVERTED, 0.5, q)
    upper = library.betainccinv(0.5 * df1, 0.5 * df2, near)
    f = df2 * upper / (df1 * library.betaincinv(0.5 * df2, 0.5 * df1, near))
    return replaced(f, _is_far(q), _far_inv_fisher_q, q, df1, df2)


def _far_inv_fisher_q(q: float, df1: float, df2: float) -> float:
    return math.exp(math.log(df2 / df1) - beta_log_odds(df2 / 2, df1 / 2, q))


def beta_p(x: Any, a: Any, b: Any, library: Any = special) -> Any:
    """The lower tail."""
    p = library.betainc(a, b, x)
    return replaced(p, p < SMALLEST_TAIL, _far_beta_tail, x, a, b, 1)


def beta_q(x: Any, a: Any, b: Any, library: Any = special) -> Any:
    q = library.betaincc(a, b, x)
    return replaced(q, q < SMALLEST_TAIL, _far_beta_tail, x, b, a, -1)


def _far_beta_tail(x: float, a: float, b: float, sign: float) -> float:
    return beta_tail(a, b, sign * float(special.logit(x))) if a * b else 0.0


def inv_beta_p(p: Any, a: Any, b: Any, library: Any = special) -> Any:
    return replaced(library.betaincinv(a, b, p), _is_far(p), _far_beta_quantile, p, a, b, 1)


def inv_beta_q(q: Any, a: Any, b: Any, library: Any = special) -> Any:
    return replaced(library.betainccinv(a, b, q), _is_far(q), _far_beta_quantile, q, b, a, -1)


def _far_beta_quantile(chance: float, a: float, b: float, sign: float) -> float:
    return float(special.expit(sign * beta_log_odds(a, b, chance)))


def _is_far(chance: Any) -> Any:
    return (chance > 0) & (chance < SMALLEST_INVERTED)


def tukey_q(q: float, n_means: float, df: float, n_ranges: float = 1) -> float:
    """The chance that the studentized range of `n_means` normal values exceeds `q`.

    With several `n_ranges`, which share the standard deviation, it is that of the largest.
    Both integrals are of smooth, quickly vanishing functions, for which the trapezoid rule
    converges geometrically. The tail itself is integrated, so small chances keep their digits.
    """
    if not (n_means >= 2 and df >= 1 and n_ranges >= 1 and math.isfinite(q + n_means + df)):
        return math.nan
    if q <= 0:
        return 1.0

    def log_density(log_sd: Any) -> Any:
        return df * (log_sd - 0.5 * np.expm1(2 * log_sd))

    spread = 1 / math.sqrt(2 * df)
    offsets = np.arange(-36 / df - 9 * spread, 9 * spread, min(0.05, spread / 2))
    # A large range is most easily explained by a small estimate of the standard deviation.
    shift = math.log(math.hypot(1, q * spread))
    if df * shift > 750 + 2 * math.log(n_means) + math.log(n_ranges):
        return 0.0  # Even Bonferroni's bound underflows, and the grid would be huge.
    log_sd = offsets - shift
    log_sd = np.append(log_sd, np.arange(log_sd[-1], offsets[-1], offsets[1] - offsets[0])[1:])
    tail = _range_q(np.minimum(q * np.exp(log_sd), 80.0), n_means)
    tail = -np.expm1(special.xlog1py(n_ranges, -np.minimum(tail, 1)))
    return min(1.0, float(np.exp(log_density(log_sd)) @ tail / np.exp(log_density(offsets)).sum()))


def _range_q(ranges: Any, n_means: float) -> Any:
    """For each range, the chance that that of `n_means` standard normal values is larger."""
    step = 0.125
    largest = ranges[:, None] / 2 + np.arange(-9, 9, step)
    below = special.ndtr(largest)
    far_below = special.ndtr(largest - ranges[:, None]) / below
    any_far_below = -np.expm1(special.xlog1py(n_means - 1, -np.minimum(far_below, 1)))
    density = n_means * np.exp(-0.5 * largest**2) * below ** (n_means - 1) / math.sqrt(math.tau)
    return (density * any_far_below).sum(axis=1) * step


def inv_tukey_q(chance: float, n_means: float, df: float, n_ranges: float = 1) -> float:
    """The studentized range that is exceeded with the given chance."""
    from scipy.optimize import brentq

    if not 0 < chance <= 1 or math.isnan(tukey_q(0.0, n_means, df, n_ranges)):
        return math.nan
    # The answer lies between that for one pair and Bonferroni's bound over all pairs.
    low = 1.4 * float(inv_student_q(chance / 2, df))
    high = 1.5 * float(inv_student_q(chance / n_means / n_means / n_ranges, df))
    if not 0 < high < math.inf:
        return math.nan

    def excess(q: float) -> float:
        """In logarithms the tail is nearly straight, so the root takes half as many steps."""
        return math.log(max(tukey_q(q, n_means, df, n_ranges) / chance, 1e-300))

    return float(brentq(excess, max(low, 0.0), high, xtol=1e-13))
