"""Student's tests of means and of a correlation. Probabilities are one-tailed."""

import math
from typing import NamedTuple

from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.descriptive import correlation, mean, standard_deviation
from praatlike.numerics.distributions import inv_gauss_q, inv_student_q, student_q


class Estimate(NamedTuple):
    value: float = math.nan
    df: float = math.nan
    t: float = math.nan
    p: float = math.nan
    lower: float = math.nan
    upper: float = math.nan


def one_mean(values: FloatArray, alpha: float) -> Estimate:
    n = len(values)
    if n == 0:
        return Estimate()
    return _student(mean(values), standard_deviation(values) / math.sqrt(n), n - 1, alpha)


def two_means(first: FloatArray, second: FloatArray, alpha: float) -> Estimate:
    """The first mean minus the second, with their variances pooled."""
    n1, n2 = len(first), len(second)
    if not (n1 and n2):
        return Estimate()
    df = n1 + n2 - 2
    norms = (standard_deviation(x) * math.sqrt(len(x) - 1) for x in (first, second) if len(x) > 1)
    error = math.hypot(*norms) * math.sqrt((1 / n1 + 1 / n2) / df) if df else math.nan
    return _student(mean(first) - mean(second), error, df, alpha)


def _student(value: float, error: float, df: int, alpha: float) -> Estimate:
    if math.isnan(error):
        return Estimate(value, df)
    t = value / error if error else value * math.inf
    margin = error * float(inv_student_q(alpha, df))
    return Estimate(value, df, t, float(student_q(abs(t), df)), value - margin, value + margin)


def pearson(x: FloatArray, y: FloatArray, alpha: float) -> Estimate:
    """Pearson's r, with limits by Fisher's z."""
    n, r = len(x), correlation(x, y)
    if n < 3 or math.isnan(r):
        return Estimate(r, n - 2)
    is_perfect = abs(r) == 1
    t = r * (math.inf if is_perfect else math.sqrt((n - 2) / ((1 - r) * (1 + r))))
    z = r * math.inf if is_perfect else math.atanh(r)
    margin = inv_gauss_q(alpha) / math.sqrt(n - 3) if n > 3 else math.nan
    p = float(student_q(abs(t), n - 2))
    return Estimate(r, n - 2, t, p, math.tanh(z - margin), math.tanh(z + margin))
