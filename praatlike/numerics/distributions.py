"""Upper tails (Q) of the common distributions, and their inverses.

Outside its domain each gives NaN. The Student, chi-square and Fisher functions take numbers or
arrays; their `library` may be `scipy.special.cython_special`, which is quicker for single floats.
"""

import math
from collections.abc import Callable
from functools import cache
from importlib import import_module
from typing import Any


class _Ufuncs:
    """scipy.special, which takes 100 ms to import, on first use."""

    def __getattr__(self, name: str) -> Any:
        setattr(self, name, ufunc := getattr(import_module("scipy.special"), name))
        return ufunc


_UFUNCS = _Ufuncs()
_SQRT_HALF = math.sqrt(0.5)


def gauss_q(z: Any, library: Any = math) -> Any:
    return 0.5 * library.erfc(z * _SQRT_HALF)


def inv_gauss_q(q: float) -> float:
    return -_gauss_quantile()(q) if 0 < q < 1 else math.nan


@cache
def _gauss_quantile() -> Callable[[float], float]:
    from statistics import NormalDist

    return NormalDist().inv_cdf


def student_q(t: Any, df: Any, library: Any = _UFUNCS) -> Any:
    return library.stdtr(df, -t)


def inv_student_q(q: Any, df: Any, library: Any = _UFUNCS) -> Any:
    return 0.0 - library.stdtrit(df, q)


def chi_square_q(x: Any, df: Any, library: Any = _UFUNCS) -> Any:
    return library.gammaincc(0.5 * df, 0.5 * x)


def inv_chi_square_q(q: Any, df: Any, library: Any = _UFUNCS) -> Any:
    return 2 * library.gammainccinv(0.5 * df, q)


def fisher_q(f: Any, df1: Any, df2: Any, library: Any = _UFUNCS) -> Any:
    return library.fdtrc(df1, df2, f)


def inv_fisher_q(q: Any, df1: Any, df2: Any, library: Any = _UFUNCS) -> Any:
    # The beta quantile and its complement are found apart, so that both tails keep their digits.
    upper = library.betainccinv(0.5 * df1, 0.5 * df2, q)
    return df2 * upper / (df1 * library.betaincinv(0.5 * df2, 0.5 * df1, q))


def tukey_q(q: float, n_means: float, df: float, n_ranges: float = 1) -> float:
    """The chance that the studentized range of `n_means` normal values exceeds `q`.

    With several `n_ranges`, which share the standard deviation, it is that of the largest.
    Both integrals are of smooth, quickly vanishing functions, for which the trapezoid rule
    converges geometrically. The tail itself is integrated, so small chances keep their digits.
    """
    import numpy as np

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
    tail = -np.expm1(_UFUNCS.xlog1py(n_ranges, -np.minimum(tail, 1)))
    return min(1.0, float(np.exp(log_density(log_sd)) @ tail / np.exp(log_density(offsets)).sum()))


def _range_q(ranges: Any, n_means: float) -> Any:
    """For each range, the chance that that of `n_means` standard normal values is larger."""
    import numpy as np

    step = 0.125
    largest = ranges[:, None] / 2 + np.arange(-9, 9, step)
    below = _UFUNCS.ndtr(largest)
    far_below = _UFUNCS.ndtr(largest - ranges[:, None]) / below
    any_far_below = -np.expm1(_UFUNCS.xlog1py(n_means - 1, -np.minimum(far_below, 1)))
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
