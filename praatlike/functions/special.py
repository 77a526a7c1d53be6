"""Special functions, which are undefined outside their domains."""

import math

from praatlike.functions._numeric import SCALAR, numeric
from praatlike.lazy import LazyModule
from praatlike.numerics.distributions import beta_p


@numeric("arctan2")
def arctan2(y: float, x: float, *, m: LazyModule = SCALAR) -> float:
    """The angle of the point (x, y), from -pi to pi."""
    return m.atan2(y, x)


@numeric("sinc")
def sinc(x: float, *, m: LazyModule = SCALAR) -> float:
    """`sin (x) / x`, and 1 at 0."""
    is_zero = x == 0
    return (m.sin(x) + is_zero) / (x + is_zero)


@numeric("sincpi")
def sincpi(x: float, *, m: LazyModule = SCALAR) -> float:
    """`sinc (pi * x)`."""
    return sinc(math.pi * x, m=m)


@numeric("erf")
def erf(x: float, *, m: LazyModule = SCALAR) -> float:
    """The error function."""
    return m.erf(x)


@numeric("erfc")
def erfc(x: float, *, m: LazyModule = SCALAR) -> float:
    """`1 - erf (x)`, accurate for large x too."""
    return m.erfc(x)


@numeric("lnGamma")
def ln_gamma(x: float, *, m: LazyModule = SCALAR) -> float:
    """The logarithm of the absolute value of the gamma function."""
    return m.lgamma(x)


@numeric("beta", domain=lambda a, b: (a > 0) & (b > 0))
def beta(a: float, b: float, *, m: LazyModule = SCALAR) -> float:
    """The beta function, for positive a and b."""
    return m.beta(a, b)


@numeric("beta2")
def beta2(a: float, b: float, *, m: LazyModule = SCALAR) -> float:
    """The beta function, for negative a and b too."""
    return m.beta(a, b)


@numeric("lnBeta")
def ln_beta(a: float, b: float, *, m: LazyModule = SCALAR) -> float:
    """The logarithm of the beta function, where that is positive."""
    return m.where(m.gammasgn(a) * m.gammasgn(b) * m.gammasgn(a + b) > 0, m.betaln(a, b), math.nan)


@numeric("incompleteBeta", domain=lambda a, b, x: (a > 0) & (b > 0) & (x >= 0) & (x <= 1))
def incomplete_beta(a: float, b: float, x: float, *, m: LazyModule = SCALAR) -> float:
    """The regularised incomplete beta function, for x from 0 to 1."""
    chance: float = beta_p(x, a, b, m)
    return chance


@numeric("incompleteGammaP", domain=lambda a, x: (a > 0) & (x >= 0))
def incomplete_gamma_p(a: float, x: float, *, m: LazyModule = SCALAR) -> float:
    """The regularised lower incomplete gamma function."""
    return m.gammainc(a, x)


@numeric("besselI")
def bessel_i(n: int, x: float, *, m: LazyModule = SCALAR) -> float:
    """The modified Bessel function of the first kind, of whole order n."""
    return m.iv(abs(n) + 0.0, x)


@numeric("besselK", domain=lambda n, x: x > 0)
def bessel_k(n: int, x: float, *, m: LazyModule = SCALAR) -> float:
    """The modified Bessel function of the second kind, of whole order n, for positive x."""
    return m.kv(abs(n) + 0.0, x)
