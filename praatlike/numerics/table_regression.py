"""Linear and logistic regression of one outcome, with an intercept. All values are defined.

Factors come as a sequence of columns, which is how a Table holds them.
"""

from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.linear import solve_upper
from praatlike.numerics.multivariate.factors import dependent_column
from praatlike.numerics.multivariate.reduction import reduce_rows

_MAX_ITERATIONS = 100
_MAX_HALVINGS = 40


class Fit(NamedTuple):
    intercept: float
    coefficients: FloatArray
    redundant: int | None = None  # a factor that the others and the intercept determine
    has_converged: bool = True


def linear_fit(factors: Sequence[FloatArray], outcome: FloatArray) -> Fit:
    """Least squares. If many fits are equally good, the one with the smallest coefficients."""
    k = len(factors)
    reduced = reduce_rows(np.array([*factors, outcome]).T)
    kept = reduced.independent(slice(k))[: len(outcome) - 1]
    dropped = sorted(set(range(k)).difference(kept))
    # Fit the outcome and each dropped factor. The columns of `fits` end with the intercept.
    fitted = [k, *dropped]
    basis, upper = np.linalg.qr(reduced.root[:, kept])
    weights = solve_upper(upper, basis.T @ reduced.root[:, fitted])
    fits = np.zeros((k + 1, len(fitted)))
    fits[kept] = weights * reduced.norms[fitted] / reduced.norms[kept, None]
    fits[k] = reduced.centroid[fitted] - reduced.centroid[:k] @ fits[:k]
    solution, free = fits[:, 0], fits[:, 1:]
    if dropped:
        free[dropped, range(len(dropped))] = -1  # Now these add nothing to any prediction.
        directions = np.linalg.qr(free)[0]
        solution = solution - directions @ (solution @ directions)
    return Fit(float(solution[k]), solution[:k], dropped[0] if dropped else None)


def logistic_fit(
    factors: Sequence[FloatArray], first: FloatArray, second: FloatArray, poll: Callable[[], None]
) -> Fit:
    """The log odds of `second` against `first`, by Newton's method. Each row has some count."""
    counts = first + second
    second, counts = second / counts.sum(), counts / counts.sum()
    design = np.array([*factors, np.ones(len(counts))])
    reduced = reduce_rows(design.T)
    centroid, norms = reduced.centroid[:-1], reduced.norms[:-1]
    if len(kept := reduced.independent(slice(-1))) < len(factors):
        raise dependent_column(kept, norms)
    design[:-1] = (design[:-1] - centroid[:, None]) / norms[:, None]
    design[-1] = len(counts) ** -0.5

    def cost(odds: FloatArray) -> float:
        softplus = np.maximum(odds, 0) + np.log1p(np.exp(-np.abs(odds)))
        return float(counts @ softplus - second @ odds)

    weights, odds, has_converged = np.zeros(len(design)), np.zeros(len(counts)), False
    present = cost(odds)
    for _ in range(_MAX_ITERATIONS):
        poll()
        rarer = 1 / (1 + np.exp(np.minimum(np.abs(odds), 700)))
        # Written by the rarer outcome, whose chance keeps its digits when the other's is near 1.
        residuals = np.where(odds > 0, second - counts + counts * rarer, second - counts * rarer)
        curvature = (design * (counts * rarer * (1 - rarer))) @ design.T
        step, _, rank, _ = np.linalg.lstsq(curvature, design @ residuals, rcond=1e-14)
        change = step @ design
        has_converged = rank == len(design) and np.abs(change).max() < 1e-7
        for _ in range(_MAX_HALVINGS):
            if (trial := cost(odds + change)) <= present + 1e-13:
                break
            step, change = step / 2, change / 2
        weights, odds, present = weights + step, odds + change, trial
        if has_converged or rank < len(design) or present < 1e-13:
            break
    coefficients = weights[:-1] / norms
    intercept = weights[-1] * design[-1, 0] - centroid @ coefficients
    return Fit(float(intercept), coefficients, has_converged=bool(has_converged))
