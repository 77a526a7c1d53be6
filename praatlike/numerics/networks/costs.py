"""The cost of a net's errors on a set of patterns, with its derivatives to the weights."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import NamedTuple

import numpy as np

from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.linear import EPSILON
from praatlike.numerics.networks.layers import logistic, pattern_blocks, split_layers
from praatlike.numerics.parallel import keep_freed_memory


class Task(NamedTuple):
    """A net's shape, and what it should learn. Both arrays have a row for each pattern."""

    sizes: Sequence[int]
    outputs_are_linear: bool
    patterns: FloatArray
    targets: FloatArray
    uses_cross_entropy: bool


class Cost:
    """Half the sum of the squared errors, or the cross-entropy.

    With `standard`, the centre and spread of each input, this is the cost of a net that has
    standardized inputs and tanh for its hidden units. Arrays in here have a column for each
    pattern, and those that feed a layer end in a row of ones for the biases.
    """

    def __init__(
        self,
        task: Task,
        poll: Callable[[], None],
        standard: tuple[FloatArray, FloatArray] | None = None,
    ) -> None:
        self._task, self._poll, self._uses_tanh = task, poll, standard is not None
        keep_freed_memory()
        self._blocks = []
        for rows in pattern_blocks(len(task.patterns), 2 * sum(task.sizes)):
            patterns = task.patterns[rows].T
            inputs = np.ones((task.sizes[0] + 1, patterns.shape[1]))
            inputs[:-1] = patterns
            if standard:
                inputs[:-1] -= standard[0][:, None]
                inputs[:-1] /= standard[1][:, None]
            self._blocks.append((inputs, task.targets[rows].T.copy()))

    def total(self, weights: FloatArray) -> float:
        layers = split_layers(weights, self._task.sizes)
        return sum(
            self._judge(layers[-1] @ self._feeds(layers, inputs)[-1], targets)[0]
            for inputs, targets in self._blocks
        )

    def with_gradient(self, weights: FloatArray) -> tuple[float, FloatArray]:
        """The cost and its gradient, by backpropagation."""
        layers = split_layers(weights, self._task.sizes)
        total, gradient = 0.0, np.zeros(len(weights))
        parts = split_layers(gradient, self._task.sizes)
        for inputs, targets in self._blocks:
            feeds = self._feeds(layers, inputs)
            cost, deltas = self._judge(layers[-1] @ feeds[-1], targets)
            total += cost
            for index in reversed(range(len(layers))):
                parts[index] += deltas @ feeds[index].T
                if index:
                    deltas = layers[index][:, :-1].T @ deltas
                    deltas *= self._slopes(feeds[index][:-1])
        return total, gradient

    def with_curvature(self, weights: FloatArray) -> tuple[float, FloatArray, FloatArray]:
        """The cost, its gradient, and the Gauss-Newton Hessian, for linear outputs' squares."""
        sizes = self._task.sizes
        layers = split_layers(weights, sizes)
        total, gradient, curvature = 0.0, np.zeros(len(weights)), np.zeros((len(weights),) * 2)
        for inputs, targets in self._blocks:
            feeds = self._feeds(layers, inputs)
            cost, deltas = self._judge(layers[-1] @ feeds[-1], targets)
            # How each output, for each pattern, changes with each weight.
            jacobian = np.empty((len(weights), *targets.shape))
            parts = split_layers(jacobian, sizes)
            effects = self._own_effects
            for index in reversed(range(len(layers))):
                np.multiply(effects[:, None], feeds[index][:, None], out=parts[index])
                if index:
                    passed = layers[index][:, :-1].T @ effects.reshape(len(effects), -1)
                    effects = passed.reshape(sizes[index], sizes[-1], -1)
                    effects = effects * self._slopes(feeds[index][:-1])[:, None]
            jacobian = jacobian.reshape(len(weights), -1)
            total += cost
            gradient += jacobian @ deltas.ravel()
            curvature += jacobian @ jacobian.T
        return total, gradient, curvature

    def refit_outputs(self, weights: FloatArray, damping: float) -> FloatArray:
        """Solve for the weights into linear outputs, by least squares with a damped change.

        A step in the hidden weights alone then follows the curved valleys of the cost.
        """
        result = weights.copy()
        layers = split_layers(result, self._task.sizes)
        last = layers[-1]
        products, misses = damping * np.eye(last.shape[1]), np.zeros(last.shape[::-1])
        for inputs, targets in self._blocks:
            feed = self._feeds(layers, inputs)[-1]
            products += feed @ feed.T
            misses += feed @ (targets - last @ feed).T
        last += np.linalg.solve(products, misses).T
        return result

    @cached_property
    def _own_effects(self) -> FloatArray:
        return np.eye(self._task.sizes[-1])[:, :, None]

    def _feeds(self, layers: list[FloatArray], inputs: FloatArray) -> list[FloatArray]:
        """What goes into each layer."""
        self._poll()
        feeds = [inputs]
        for layer in layers[:-1]:
            feed = np.empty((len(layer) + 1, inputs.shape[1]))
            feed[-1] = 1
            sums = np.matmul(layer, feeds[-1], out=feed[:-1])
            (np.tanh if self._uses_tanh else logistic)(sums, out=sums)
            feeds.append(feed)
        return feeds

    def _slopes(self, hidden: FloatArray) -> FloatArray:
        squares = hidden * hidden
        return np.subtract(1 if self._uses_tanh else hidden, squares, out=squares)

    def _judge(self, sums: FloatArray, targets: FloatArray) -> tuple[float, FloatArray]:
        """The cost, and its derivatives to the sums into the outputs."""
        if self._task.outputs_are_linear:
            errors = sums - targets
            if not self._task.uses_cross_entropy:
                return float(np.vdot(errors, errors)) / 2, errors
            hits = np.where(targets > 0, targets * np.log(sums), 0)
            misses = np.where(targets < 1, (1 - targets) * np.log1p(-sums), 0)
            is_valid = sums.min() >= 0 and sums.max() <= 1
            cost = -float(hits.sum() + misses.sum()) if is_valid else np.nan
            return cost, errors / np.maximum(sums * (1 - sums), EPSILON)
        outputs = logistic(sums)
        errors = outputs - targets
        if not self._task.uses_cross_entropy:
            return float(np.vdot(errors, errors)) / 2, errors * (outputs - outputs * outputs)
        # In terms of the sums, which stay exact where an output has rounded to 0 or 1.
        doubt = np.log1p(np.exp(-np.abs(sums))).sum()
        return float(doubt + np.vdot(sums, (sums > 0) - targets)), errors
