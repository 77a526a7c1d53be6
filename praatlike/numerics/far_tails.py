"""The far lower tail of the beta distribution, on which those of t, F and the binomial rest.

There scipy loses digits, underflows early or stops short of a root, so we work in logarithms.
A point x is given by its log odds, ln (x / (1 - x)).
"""

import math
from collections.abc import Callable
from typing import Any

# scipy's tails hold down to the first chance, and their inverses down to the second.
SMALLEST_TAIL, SMALLEST_INVERTED = 1e-200, 1e-30
_FRACTION_STEPS = 20


def replaced(results: Any, is_far: Any, far: Callable[..., float], *arguments: Any) -> Any:
    """A number or an array of results, with `far(*arguments)` wherever `is_far` holds."""
    if isinstance(results, float):
        try:
            return far(*map(float, arguments)) if is_far else results
        except (ArithmeticError, ValueError):
            return math.nan
    import numpy as np

    if np.any(is_far):
        is_far, *arrays = np.broadcast_arrays(is_far, *arguments)
        cases = zip(*(array[is_far].tolist() for array in arrays), strict=True)
        results[is_far] = [replaced(0.0, True, far, *case) for case in cases]
    return results


def beta_tail(a: float, b: float, log_odds: float) -> float:
    return math.exp(_log_tail(a, b, log_odds)[0])


def beta_log_odds(a: float, b: float, chance: float) -> float:
    """The inverse of `beta_tail`."""
    from scipy.special import betaln

    if min(a, b) > 1e9:  # The logarithms would cancel each other's digits.
        return math.nan
    # The log tail is concave, and the start lies below the root, so Newton's steps never overshoot.
    target = math.log(chance)
    log_odds: float = (target + math.log(a) + float(betaln(a, b))) / a
    for _ in range(1000):
        value, slope = _log_tail(a, b, log_odds)
        log_odds += (step := (target - value) / slope)
        if step < 1e-9 / math.sqrt(1 + min(a, b)):
            return log_odds
    return math.nan


def _log_tail(a: float, b: float, log_odds: float) -> tuple[float, float]:
    """The logarithm of the tail, and its slope.

    The tail is x^a (1 - x)^(b - 1) / (a B(a, b)) times 2F1(1 - b, 1; a + 1; -odds), and the last
    factor is Gauss's continued fraction, which converges quickly this far out.
    """
    from scipy.special import betaln, log_expit

    odds, fraction = math.exp(log_odds), 1.0
    for m in reversed(range(_FRACTION_STEPS)):
        fraction = 1 + odds / (a + 2 * m + 1) * (m + 1) * (a + b + m) / (a + 2 * m + 2) / fraction
        fraction = 1 - odds / (a + 2 * m + 1) * (b - 1 - m) * (a + m) / (a + 2 * m) / fraction
    powers = a * float(log_expit(log_odds)) + (b - 1) * float(log_expit(-log_odds))
    return powers - float(betaln(a, b)) - math.log(a * fraction), a * fraction / (1 + odds)
