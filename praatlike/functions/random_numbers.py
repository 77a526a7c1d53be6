"""Single random numbers, each with the form that draws a whole array of them."""

import math
from typing import Any

from praatlike.errors import ScriptError
from praatlike.lazy import np
from praatlike.runtime.registry.functions import function
from praatlike.runtime.session import Session
from praatlike.text.numbers import UNDEFINED

Shape = tuple[int, ...]

# Up to here, counting events one by one is quick, and spares the import of numpy.
_FEW_EVENTS = 12
# Beyond this, numpy's counts would overflow, and the normal distribution is just as good.
_MANY_EVENTS = 1e15


def _scaled(fresh: Any, factor: Any, shift: Any) -> Any:
    if not (isinstance(factor, float) and factor == 1):
        fresh *= factor
    if not (isinstance(shift, float) and shift == 0):
        fresh += shift
    return fresh


def uniforms(session: Session, shape: Shape, low: Any, high: Any) -> Any:
    return _scaled(session.random.random(shape), high - low, low)


@function("randomUniform", array=uniforms)
def uniform(session: Session, low: float, high: float) -> float:
    """A number from `low` up to `high`, all equally likely."""
    return low + (high - low) * session.scalar_random.random()


def integers(session: Session, shape: Shape, low: Any, high: Any) -> Any:
    values = uniforms(session, shape, 0.0, high - low + 1.0)
    np.trunc(values, out=values)
    values += low
    return values


@function("randomInteger", array=integers)
def integer(session: Session, low: int, high: int) -> float:
    """A whole number from `low` to `high`, both included."""
    offset = (high + 1.0 - low) * session.scalar_random.random()
    return low + (offset - math.fmod(offset, 1.0)) if math.isfinite(offset) else UNDEFINED


def gaussians(session: Session, shape: Shape, mean: Any, sd: Any) -> Any:
    return _scaled(session.random.standard_normal(shape), sd, mean)


@function("randomGauss", array=gaussians)
def gauss(session: Session, mean: float, sd: float) -> float:
    """A number from the normal distribution with this mean and standard deviation."""
    return session.scalar_random.gauss(mean, sd)


def bernoullis(session: Session, shape: Shape, p: Any) -> Any:
    return (session.random.random(shape) < p) + 0.0 * p


@function("randomBernoulli", array=bernoullis, clean=True)
def bernoulli(session: Session, p: float) -> float:
    """1 with chance p, and otherwise 0."""
    return (session.scalar_random.random() < p) + 0.0 * p


def binomials(session: Session, shape: Shape, p: Any, n: Any) -> Any:
    is_valid = (p >= 0) & (p <= 1) & (n >= 0) & (n <= _MANY_EVENTS)
    trials = np.where(is_valid, n, 0).astype(np.int64)
    counts = session.random.binomial(trials, np.where(is_valid, p, 0), shape)
    return np.where(is_valid, counts, UNDEFINED)


@function("randomBinomial", array=binomials, clean=True)
def binomial(session: Session, p: float, n: int) -> float:
    """The number of successes in n trials (at most 1e15) that each have chance p."""
    if not (0 <= p <= 1 and 0 <= n <= _MANY_EVENTS):
        return UNDEFINED
    if n > _FEW_EVENTS:
        return float(session.random.binomial(n, p))
    draw, count = session.scalar_random.random, 0.0
    for _ in range(n):
        if draw() < p:
            count += 1
    return count


def poissons(session: Session, shape: Shape, mean: Any) -> Any:
    is_countable = (mean >= 0) & (mean <= _MANY_EVENTS)
    counts = session.random.poisson(np.where(is_countable, mean, 0), shape).astype(np.float64)
    if np.all(is_countable):
        return counts
    return np.where(is_countable, counts, np.round(gaussians(session, shape, mean, np.sqrt(mean))))


@function("randomPoisson", array=poissons)
def poisson(session: Session, mean: float) -> float:
    """A count from the Poisson distribution with this mean."""
    if not 0 <= mean <= _MANY_EVENTS:
        return float(poissons(session, (1,), mean)[0])
    if mean > _FEW_EVENTS:
        return session.random.poisson(mean)
    chance, rest, count = math.exp(-mean), session.scalar_random.random(), 0.0
    while rest > chance > 0:
        rest -= chance
        count += 1
        chance *= mean / count
    return count


def gammas(session: Session, size: Shape, shape: Any, rate: Any) -> Any:
    if not np.all((shape > 0) & (rate > 0)):
        raise _bad_gamma()
    values = session.random.standard_gamma(shape, size)
    values /= rate
    return values


@function("randomGamma", array=gammas)
def gamma(session: Session, shape: float, rate: float) -> float:
    """A number from the gamma distribution; its mean is `shape / rate`."""
    if not (shape > 0 and rate > 0):
        raise _bad_gamma()
    if shape > _MANY_EVENTS:
        return gauss(session, shape, math.sqrt(shape)) / rate
    return session.scalar_random.gammavariate(shape, 1.0) / rate


def _bad_gamma() -> ScriptError:
    return ScriptError("The shape and the rate of a gamma distribution should be positive.")


@function("random_initializeWithSeedUnsafelyButPredictably")
def seed_with(session: Session, seed: int) -> None:
    """Make the random numbers that follow the same in every run. They are not Praat's."""
    session.reseed(seed)


@function("random_initializeSafelyAndUnpredictably")
def seed_unpredictably(session: Session) -> None:
    """Make the random numbers that follow unpredictable again."""
    session.reseed(None)
