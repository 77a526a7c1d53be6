"""Linear and logistic regression of one outcome, with an intercept. All values are defined.

Factors come as a sequence of columns, which is how a Table holds them.
"""

import math
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.linear import qr_triangle, solve_upper
from praatlike.numerics.multivariate.factors import dependent_column
from praatlike.numerics.multivariate.reduction import reduce_rows

_MAX_ITERATIONS = 100


class RegressionFit(NamedTuple):
    """`standard_errors` start with the intercept's. Those of coefficients that are free are NaN.

    A deviance is a sum of squared residuals or, for counts, minus twice a log likelihood. The null
    deviance is that of the intercept alone.
    """

    intercept: float
    coefficients: FloatArray
    standard_errors: FloatArray
    rank: int  # of the factors
    deviance: float
    null_deviance: float
    redundant: int | None = None  # a factor that the others and the intercept determine
    has_converged: bool = True


def linear_fit(factors: Sequence[FloatArray], outcome: FloatArray) -> RegressionFit:
    """Least squares. If many fits are equally good, the one with the smallest coefficients."""
    k = len(factors)
    reduced = reduce_rows(np.array([*factors, outcome]).T)
    kept = reduced.independent(slice(k))[: len(outcome) - 1]
    dropped = sorted(set(range(k)).difference(kept))
    # Fit the outcome and each dropped factor. The columns of `fits` end with the intercept.
    fitted = [k, *dropped]
    root = reduced.root[:, kept + fitted]
    if reduced.correlations is None:  # Otherwise it is a triangle already.
        root = qr_triangle(root)
    weights = solve_upper(root[: len(kept), : len(kept)], root[: len(kept), len(kept) :])
    fits = np.zeros((k + 1, len(fitted)))
    fits[kept] = weights * reduced.norms[fitted] / reduced.norms[kept, None]
    fits[k] = reduced.centroid[fitted] - reduced.centroid[:k] @ fits[:k]
    solution, free = fits[:, 0], fits[:, 1:]
    if dropped:
        free[dropped, range(len(dropped))] = -1  # Now these add nothing to any prediction.
        directions = np.linalg.qr(free)[0]
        solution = solution - directions @ (solution @ directions)
    rank, norm = len(kept), float(reduced.norms[k])
    null_deviance = norm * norm
    deviance = float(root[rank:, rank] @ root[rank:, rank]) * null_deviance
    errors = np.full(k + 1, math.nan)
    if not dropped and (df := len(outcome) - rank - 1):
        spread = solve_upper(root[:k, :k], np.eye(k)) / reduced.norms[:k, None]
        errors[0] = math.sqrt(1 / len(outcome) + ((reduced.centroid[:k] @ spread) ** 2).sum())
        errors[1:] = np.linalg.norm(spread, axis=1)
        errors *= math.sqrt(deviance / df)
    redundant = dropped[0] if dropped else None
    return RegressionFit(
        float(solution[k]), solution[:k], errors, rank, deviance, null_deviance, redundant
    )


def logistic_fit(
    factors: Sequence[FloatArray], first: FloatArray, second: FloatArray, poll: Callable[[], None]
) -> RegressionFit:
    """The log odds of `second` against `first`, by Newton's method. Each row has some count."""
    counts = first + second
    total = float(counts.sum())
    first, second, counts = np.array([first, second, counts]) / total
    design = np.array([*factors, np.ones(len(counts))])
    reduced = reduce_rows(design.T)
    centroid, norms = reduced.centroid[:-1], reduced.norms[:-1]
    if len(kept := reduced.independent(slice(-1))) < len(factors):
        raise dependent_column(kept, norms)
    design[:-1] = (design[:-1] - centroid[:, None]) / norms[:, None]
    design[-1] = len(counts) ** -0.5

    def cost(odds: FloatArray) -> float:
        shared = counts @ np.log1p(np.exp(-np.abs(odds)))
        return float(shared + first @ np.maximum(odds, 0) - second @ np.minimum(odds, 0))

    weights, odds, has_converged = np.zeros(len(design)), np.zeros(len(counts)), False
    for _ in range(_MAX_ITERATIONS):
        poll()
        # Each chance is found by itself, so that it keeps its digits when the other is near 1.
        ratio = np.exp(np.minimum(np.maximum(odds, -700), 700))
        first_chance = 1 / (1 + ratio)
        second_chance = ratio * first_chance
        curvature = (design * (counts * first_chance * second_chance)) @ design.T
        bends, axes = np.linalg.eigh(curvature)
        if not bends[0] > max(1e-14 * bends[-1], 1e-18):
            break  # The cost falls for ever in some direction.
        slope = design @ (second * first_chance - first * second_chance)
        step = axes @ (slope @ axes / bends)
        change = step @ design
        largest = float(np.abs(change).max())
        # A step that changes no log odds by more than 1 is sure to lower the cost.
        present = cost(odds) if largest > 1 else 0.0
        while 1 < largest < np.inf and cost(odds + change) > present:
            step, change, largest = step / 2, change / 2, largest / 2
        weights, odds = weights + step, odds + change
        if has_converged := largest < 1e-7:
            break
    coefficients = weights[:-1] / norms
    intercept = weights[-1] * design[-1, 0] - centroid @ coefficients
    errors = np.full(len(design), math.nan)
    if has_converged:
        root = axes / np.sqrt(bends * total)  # of the covariance of the weights
        slopes = root[:-1] / norms[:, None]
        errors = np.linalg.norm(
            np.vstack([root[-1] * design[-1, 0] - centroid @ slopes, slopes]), axis=1
        )
    shares = np.array([first.sum(), second.sum()])
    deviance, null_deviance = 2 * total * cost(odds), -2 * total * float(shares @ np.log(shares))
    return RegressionFit(
        float(intercept),
        coefficients,
        errors,
        len(factors),
        deviance,
        null_deviance,
        None,
        has_converged,
    )
