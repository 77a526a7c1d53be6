"""Training a net: the choice of minimizer, and the coordinates in which it works."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from praatlike.numerics import minimizers
from praatlike.numerics.arrays import FloatArray, IntArray
from praatlike.numerics.networks.costs import Cost, Task
from praatlike.numerics.networks.layers import split_layers
from praatlike.numerics.scatter import centroid_of

# Up to this many weights times outputs, a Gauss-Newton step costs only a few gradients.
_MOST_FOR_GAUSS_NEWTON = 120
_LEAST_SPREAD = 0.02  # An input that hardly varies should not attract huge weights.
_LONGEST_MOVE = 2.0  # of a weight in one epoch
_STIFFNESSES = (0.1, 0.03, 0.01, 0.003)  # times the cost per weight
_STAGE_SHARE, _SHORTEST_STAGE, _STAGE_TOLERANCE, _STAGE_PATIENCE = 0.2, 10, 1e-5, 5
_SLACK = 1.0
_PATIENCE = 10  # L-BFGS needs some epochs to find its way off a plateau.


class Schedule(NamedTuple):
    """When to stop, and the positions of the weights that may change (None: all)."""

    most_epochs: int
    tolerance: float
    selected: IntArray | None
    poll: Callable[[], None]


def train(task: Task, weights: FloatArray, schedule: Schedule) -> tuple[FloatArray, list[float]]:
    """Give better weights, and the cost after each epoch: one step of a second-order method.

    The work is done on an equivalent net with standardized inputs and tanh units. Since all its
    signals lie around 0, its cost is far better conditioned.
    """
    centre = centroid_of(task.patterns)
    squares = np.einsum("ij,ij->j", task.patterns, task.patterns) / len(task.patterns)
    spread = np.sqrt(np.maximum(squares - centre**2, _LEAST_SPREAD**2))
    cost = Cost(task, schedule.poll, (centre, spread))
    start = _to_standard(weights, task, centre, spread)
    is_least_squares = task.outputs_are_linear and not task.uses_cross_entropy
    is_small = len(weights) * task.sizes[-1] <= _MOST_FOR_GAUSS_NEWTON
    if is_least_squares and is_small and schedule.selected is None:
        path = minimizers.levenberg_marquardt(cost.with_curvature, start, cost.refit_outputs)
        patience = 2
    else:
        evaluate = _restricted(cost.with_gradient, schedule.selected)
        path = _tethered_path(evaluate, start, schedule.most_epochs)
        patience = _PATIENCE
    path = minimizers.until_settled(path, schedule.most_epochs, schedule.tolerance, patience)
    end, costs = minimizers.follow(path, start)
    # Converting only the change leaves the weights that were not selected exactly as they were.
    return weights + _from_standard(end - start, task, centre, spread), costs


def train_slowly(
    task: Task, weights: FloatArray, schedule: Schedule, rate: float, momentum: float
) -> tuple[FloatArray, list[float]]:
    """As `train`, by gradient descent with momentum on the weights as they are."""
    evaluate = _restricted(Cost(task, schedule.poll).with_gradient, schedule.selected)
    path = minimizers.momentum_descent(evaluate, weights, rate, momentum)
    path = minimizers.until_settled(path, schedule.most_epochs, schedule.tolerance, 1)
    return minimizers.follow(path, weights)


def _tethered_path(
    evaluate: minimizers.CostAndGradient, start: FloatArray, most_epochs: int
) -> minimizers.Path:
    """L-BFGS with the weights tied to their start, ever more loosely, and at last not at all.

    Let loose at once, it drives units into saturation, where wrong outputs have no gradient left.
    """
    point, cost = start, evaluate(start)[0]
    most_per_stage = max(int(most_epochs * _STAGE_SHARE), _SHORTEST_STAGE)
    for share in _STIFFNESSES:
        tether = _Tether(evaluate, start, share * cost / len(start))
        stage = minimizers.limited_memory_bfgs(tether.with_gradient, point, _LONGEST_MOVE)
        stage = minimizers.until_settled(stage, most_per_stage, _STAGE_TOLERANCE, _STAGE_PATIENCE)
        for point, total in stage:
            cost = total - tether.pull(point)[0]
            yield point, cost
    yield from minimizers.limited_memory_bfgs(evaluate, point, _LONGEST_MOVE)


class _Tether(NamedTuple):
    """A penalty on the square of each weight's distance from its start, beyond some slack."""

    evaluate: minimizers.CostAndGradient
    start: FloatArray
    stiffness: float

    def pull(self, weights: FloatArray) -> tuple[float, FloatArray]:
        stretch = weights - self.start
        stretch -= np.minimum(np.maximum(stretch, -_SLACK), _SLACK)
        return self.stiffness * float(stretch @ stretch) / 2, self.stiffness * stretch

    def with_gradient(self, weights: FloatArray) -> tuple[float, FloatArray]:
        (cost, gradient), (penalty, force) = self.evaluate(weights), self.pull(weights)
        return cost + penalty, gradient + force


def _restricted(
    evaluate: minimizers.CostAndGradient, selected: IntArray | None
) -> minimizers.CostAndGradient:
    if selected is None:
        return evaluate

    def with_selected_gradient(weights: FloatArray) -> tuple[float, FloatArray]:
        cost, gradient = evaluate(weights)
        kept = np.zeros(len(weights))
        kept[selected] = gradient[selected]
        return cost, kept

    return with_selected_gradient


def _to_standard(
    weights: FloatArray, task: Task, centre: FloatArray, spread: FloatArray
) -> FloatArray:
    """The weights of the equivalent net, given that logistic (z) = 1/2 + tanh (z / 2) / 2."""
    result = weights.copy()
    layers = split_layers(result, task.sizes)
    for index, layer in enumerate(layers):
        layer[:, -1] += (layer[:, :-1] * (0.5 if index else centre)).sum(axis=1)
        layer[:, :-1] *= 0.5 if index else spread
    result[: -layers[-1].size] /= 2
    return result


def _from_standard(
    weights: FloatArray, task: Task, centre: FloatArray, spread: FloatArray
) -> FloatArray:
    result = weights.copy()
    layers = split_layers(result, task.sizes)
    result[: -layers[-1].size] *= 2
    for index, layer in enumerate(layers):
        layer[:, :-1] /= 0.5 if index else spread
        layer[:, -1] -= (layer[:, :-1] * (0.5 if index else centre)).sum(axis=1)
    return result
