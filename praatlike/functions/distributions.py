"""Tails of distributions, and their inverses. P is the lower tail and Q the upper."""

from typing import Any, cast

from praatlike.functions._numeric import SCALAR, numeric
from praatlike.lazy import LazyModule
from praatlike.numerics import distributions

tails = cast(LazyModule, distributions)  # For floats, these give floats.


@numeric("gaussP")
def gauss_p(z: float, *, m: LazyModule = SCALAR) -> float:
    """The chance that a standard normal value is below z."""
    return tails.gauss_q(-z, m)


@numeric("gaussQ")
def gauss_q(z: float, *, m: LazyModule = SCALAR) -> float:
    """The chance that a standard normal value is above z."""
    return tails.gauss_q(z, m)


@numeric("invGaussQ", domain=lambda q: (q > 0) & (q < 1))
def inv_gauss_q(q: float, *, m: LazyModule = SCALAR) -> float:
    """The z for which `gaussQ` is q."""
    return tails.inv_gauss_q(q) if m is SCALAR else 0.0 - m.ndtri(q)


@numeric("studentP", domain=lambda t, df: df >= 1)
def student_p(t: float, df: float, *, m: LazyModule = SCALAR) -> float:
    """The chance that Student's t, with at least 1 degree of freedom, is below t."""
    return tails.student_q(-t, df, m)


@numeric("studentQ", domain=lambda t, df: df >= 1)
def student_q(t: float, df: float, *, m: LazyModule = SCALAR) -> float:
    """The chance that Student's t, with at least 1 degree of freedom, is above t."""
    return tails.student_q(t, df, m)


@numeric("invStudentQ", domain=lambda q, df: (q > 0) & (q < 1) & (df >= 1))
def inv_student_q(q: float, df: float, *, m: LazyModule = SCALAR) -> float:
    """The t for which `studentQ` is q."""
    return tails.inv_student_q(q, df, m)


@numeric("chiSquareP", domain=lambda x, df: (x >= 0) & (df > 0))
def chi_square_p(x: float, df: float, *, m: LazyModule = SCALAR) -> float:
    """The chance that chi-square is below x."""
    return m.gammainc(0.5 * df, 0.5 * x)


@numeric("chiSquareQ", domain=lambda x, df: (x >= 0) & (df > 0))
def chi_square_q(x: float, df: float, *, m: LazyModule = SCALAR) -> float:
    """The chance that chi-square is above x."""
    return tails.chi_square_q(x, df, m)


@numeric("invChiSquareQ", domain=lambda q, df: (q > 0) & (q < 1) & (df > 0))
def inv_chi_square_q(q: float, df: float, *, m: LazyModule = SCALAR) -> float:
    """The x for which `chiSquareQ` is q."""
    return tails.inv_chi_square_q(q, df, m)


def _is_fisher(f: Any, df1: Any, df2: Any) -> Any:
    return (f >= 0) & (df1 >= 1) & (df2 >= 1)


@numeric("fisherP", domain=_is_fisher)
def fisher_p(f: float, df1: float, df2: float, *, m: LazyModule = SCALAR) -> float:
    """The chance that Fisher's F is below f."""
    return m.fdtr(df1, df2, f)


@numeric("fisherQ", domain=_is_fisher)
def fisher_q(f: float, df1: float, df2: float, *, m: LazyModule = SCALAR) -> float:
    """The chance that Fisher's F is above f."""
    return tails.fisher_q(f, df1, df2, m)


@numeric("invFisherQ", domain=lambda q, df1, df2: (q > 0) & (q <= 1) & (df1 >= 1) & (df2 >= 1))
def inv_fisher_q(q: float, df1: float, df2: float, *, m: LazyModule = SCALAR) -> float:
    """The f for which `fisherQ` is q."""
    return tails.inv_fisher_q(q, df1, df2, m)


def _is_binomial(chance: Any, k: Any, n: Any) -> Any:
    return (chance >= 0) & (chance <= 1) & (k >= 0) & (k <= n) & (n > 0)


@numeric("binomialP", domain=_is_binomial)
def binomial_p(p: float, k: float, n: float, *, m: LazyModule = SCALAR) -> float:
    """The chance of at most k successes in n trials that each have chance p."""
    return m.where(k == n, 1.0, tails.beta_q(p, k + 1, n - k, m))


@numeric("binomialQ", domain=_is_binomial)
def binomial_q(p: float, k: float, n: float, *, m: LazyModule = SCALAR) -> float:
    """The chance of at least k successes in n trials that each have chance p."""
    return m.where(k == 0, 1.0, tails.beta_p(p, k, n - k + 1, m))


@numeric("invBinomialP", domain=_is_binomial)
def inv_binomial_p(chance: float, k: float, n: float, *, m: LazyModule = SCALAR) -> float:
    """The p for which `binomialP` is this chance: an upper confidence limit for a proportion."""
    return m.where(k == n, 1.0, tails.inv_beta_q(chance, k + 1, n - k, m))


@numeric("invBinomialQ", domain=_is_binomial)
def inv_binomial_q(chance: float, k: float, n: float, *, m: LazyModule = SCALAR) -> float:
    """The p for which `binomialQ` is this chance: a lower confidence limit for a proportion."""
    return m.where(k == 0, 0.0, tails.inv_beta_p(chance, k, n - k + 1, m))
