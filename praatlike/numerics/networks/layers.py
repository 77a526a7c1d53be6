"""The layout of a net's weights, and the pass from its inputs to its outputs.

`sizes` counts the units of each layer, the inputs first. All the weights form one vector, which
runs by layer, then unit, then source, with each unit's bias last.
"""

from collections.abc import Sequence
from itertools import pairwise
from typing import TypeVar

import numpy as np

from praatlike.numerics.arrays import FloatArray, IntArray

Array = TypeVar("Array", FloatArray, IntArray)

_CELLS_PER_BLOCK = 100_000  # The work on so many stays in the processor's cache.
_FEWEST_PATTERNS = 256


def count_weights(sizes: Sequence[int]) -> int:
    return sum((below + 1) * above for below, above in pairwise(sizes))


def split_layers(weights: Array, sizes: Sequence[int]) -> list[Array]:
    """A view for each layer, with a row for each unit. Any further axes of `weights` follow."""
    layers, start = [], 0
    for below, above in pairwise(sizes):
        stop = start + (below + 1) * above
        layers.append(weights[start:stop].reshape(above, below + 1, *weights.shape[1:]))
        start = stop
    return layers


def pattern_blocks(n_patterns: int, cells_per_pattern: int) -> list[slice]:
    length = max(_CELLS_PER_BLOCK // cells_per_pattern, _FEWEST_PATTERNS)
    return [slice(start, start + length) for start in range(0, n_patterns, length)]


def logistic(sums: FloatArray, out: FloatArray | None = None) -> FloatArray:
    result: FloatArray = np.negative(sums, out=out)
    np.exp(result, out=result)
    result += 1
    return np.reciprocal(result, out=result)


def activations(layers: list[FloatArray], patterns: FloatArray, ends_linear: bool) -> FloatArray:
    """What the last of these layers gives: a row for each pattern and a column for each unit."""
    result = np.empty((len(patterns), len(layers[-1])))
    for rows in pattern_blocks(len(patterns), sum(map(len, layers))):
        values = patterns[rows]
        for layer in layers:
            values = values @ layer[:, :-1].T
            values += layer[:, -1]
            if not (ends_linear and layer is layers[-1]):
                logistic(values, out=values)
        result[rows] = values
    return result
