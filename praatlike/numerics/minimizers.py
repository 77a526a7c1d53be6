"""Minimizers of smooth functions.

Each yields the point and its cost after every iteration, and ends when it can get no lower;
`until_settled` decides when that is enough.
"""

import math
from collections.abc import Callable, Iterator
from itertools import islice
from typing import NamedTuple, TypeAlias

import numpy as np

from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.linear import EPSILON

Path: TypeAlias = Iterator[tuple[FloatArray, float]]
CostAndGradient: TypeAlias = Callable[[FloatArray], tuple[float, FloatArray]]
CostAndCurvature: TypeAlias = Callable[[FloatArray], tuple[float, FloatArray, FloatArray]]

_NEGLIGIBLE_COST = 1e-10  # Near a cost of 0, gains count against this instead.
_MOST_TRIALS = 30
_FIRST_DAMPING = 0.03
_SUFFICIENT_DECREASE, _FLAT_ENOUGH = 1e-4, 0.7
_MOST_PAIRS, _FEWEST_PAIRS, _CELLS_FOR_PAIRS = 40, 5, 200_000


def until_settled(path: Path, most_iterations: int, tolerance: float, patience: int) -> Path:
    """Cut a path once `patience` iterations in a row change the cost by under `tolerance` of it."""
    previous, idle = math.inf, 0
    for point, cost in islice(path, most_iterations):
        yield point, cost
        idle = idle + 1 if abs(previous - cost) <= tolerance * (cost + _NEGLIGIBLE_COST) else 0
        if idle == patience:
            return
        previous = cost


def follow(path: Path, start: FloatArray) -> tuple[FloatArray, list[float]]:
    """The last point of a path, and the cost after each iteration."""
    end, costs = start, []
    for point, cost in path:
        end = point
        costs.append(cost)
    return end, costs


def momentum_descent(
    evaluate: CostAndGradient, point: FloatArray, rate: float, momentum: float
) -> Path:
    """Steps down the gradient, each with a share of the step before. The cost may rise."""
    step = np.zeros_like(point)
    cost, gradient = evaluate(point)
    while math.isfinite(cost):
        step = momentum * step - rate * gradient
        point = point + step
        cost, gradient = evaluate(point)
        yield point, cost


def levenberg_marquardt(
    evaluate: CostAndCurvature,
    point: FloatArray,
    improve: Callable[[FloatArray, float], FloatArray],
) -> Path:
    """Damped Gauss-Newton steps. `improve` betters each trial point, given the damping.

    Marquardt (1963), "An algorithm for least-squares estimation of nonlinear parameters".
    """
    cost, gradient, curvature = evaluate(point)
    identity = np.eye(len(point))
    damping = _FIRST_DAMPING * float(curvature.trace()) + EPSILON
    failures = 0
    while failures < _MOST_TRIALS:
        damping = max(damping, EPSILON * float(curvature.trace()))
        step = np.linalg.solve(curvature + damping * identity, gradient)
        promised = float(step @ (gradient + damping * step)) / 2
        if not promised > EPSILON * cost:
            return
        trial = improve(point - step, damping)
        found = evaluate(trial)
        kept = (cost - found[0]) / promised
        if kept > 0:
            point, (cost, gradient, curvature), failures = trial, found, 0
            damping *= 0.1 if kept > 0.75 else 0.5 if kept > 0.25 else 2
            yield point, cost
        else:
            failures += 1
            damping *= 2 << failures


def limited_memory_bfgs(
    evaluate: CostAndGradient, point: FloatArray, longest_move: float = math.inf
) -> Path:
    """Quasi-Newton steps, none of which changes a coordinate by more than `longest_move`."""
    cost, gradient = evaluate(point)
    memory = _Memory(len(point))
    while True:
        direction = memory.inverse_hessian_times(-gradient)
        found = _search_line(evaluate, point, cost, gradient, direction, longest_move)
        if found:
            memory.add(found.point - point, found.gradient - gradient)
            point, cost, gradient = found
            yield point, cost
        elif memory.count:
            memory = _Memory(len(point))
        else:
            return


class _Memory:
    """The latest steps and the changes in the gradient over them, in the compact form of L-BFGS.

    That takes a few matrix products where the usual two loops take four calls for each pair.
    Byrd, Nocedal & Schnabel (1994), "Representations of quasi-Newton matrices and their use in
    limited memory methods", Mathematical Programming 63, 129-156.
    """

    def __init__(self, size: int) -> None:
        pairs = max(min(_MOST_PAIRS, _CELLS_FOR_PAIRS // size), _FEWEST_PAIRS)
        self.steps, self.changes = np.zeros((2, pairs, size))
        self.curvatures = np.zeros(pairs)
        # The inverse of the triangle of products of each step with its own and later changes.
        self.inverse = np.zeros((pairs, pairs))
        self.scale = 0.0
        self.count = 0

    def add(self, step: FloatArray, change: FloatArray) -> None:
        curvature, size = float(step @ change), float(change @ change)
        if not curvature > EPSILON * size > 0:
            return
        slot = self.count % len(self.steps)
        self.inverse[slot] = 0  # This forgets the oldest pair, whose column has no other entry.
        self.inverse[:, slot] = self.inverse @ (self.steps @ change) / -curvature
        self.inverse[slot, slot] = 1 / curvature
        self.steps[slot], self.changes[slot], self.curvatures[slot] = step, change, curvature
        self.scale = curvature / size
        self.count += 1

    def inverse_hessian_times(self, vector: FloatArray) -> FloatArray:
        if not self.count:
            return vector / (math.sqrt(vector @ vector) or 1.0)
        shares = self.inverse @ (self.steps @ vector)
        rest = self.scale * (vector - shares @ self.changes)
        corrections = (self.curvatures * shares - self.changes @ rest) @ self.inverse
        product: FloatArray = rest + corrections @ self.steps
        return product


class _Found(NamedTuple):
    point: FloatArray
    cost: float
    gradient: FloatArray


def _search_line(
    evaluate: CostAndGradient,
    point: FloatArray,
    cost: float,
    gradient: FloatArray,
    direction: FloatArray,
    longest_move: float,
) -> _Found | None:
    """A lower point along a direction; if possible, one where the slope has flattened (Wolfe)."""
    slope = float(gradient @ direction)
    if not -slope > EPSILON * cost:
        return None
    longest = longest_move / float(np.abs(direction).max())
    length, low, high, best = min(1.0, longest), 0.0, math.inf, None
    for _ in range(_MOST_TRIALS):
        trial = point + length * direction
        found = _Found(trial, *evaluate(trial))
        to_beat = best.cost if best else cost + _SUFFICIENT_DECREASE * length * slope
        if found.cost < to_beat:
            best, low = found, length
            if length == longest or found.gradient @ direction >= _FLAT_ENOUGH * slope:
                break
            length = min(4 * length, longest, (low + high) / 2)
        elif best:
            break
        else:
            # The lowest point of a parabola, unless that is too near either end.
            excess = found.cost - cost - slope * length
            share = -slope * length / (2 * excess) if excess > 0 else 0.0
            high, length = length, length * min(max(share, 0.1), 0.5)
    return best
