"""The file layout of FFNet."""

import numpy as np

from praatlike.families.networks.ffnet import FFNet
from praatlike.formats.archive import Archive
from praatlike.formats.layouts import layout
from praatlike.numerics.networks.layers import count_weights

_LOGISTIC = 1  # the only non-linearity that there is


@layout(FFNet, version=1)
def network(io: Archive, net: FFNet, kind: type[FFNet]) -> FFNet:
    n_layers = io.size("numberOfLayers", lambda: len(net.sizes) - 1, least=1)
    n_inputs = io.size("numberOfInputs", lambda: net.sizes[0], least=1)
    n_outputs = io.size("numberOfOutputs", lambda: net.sizes[-1]) if io.version >= 1 else None
    units = io.integers("numberOfUnitsInLayer", lambda: np.array(net.sizes[1:]), n_layers)
    sizes = [n_inputs, *units.tolist()]
    io.require(min(sizes) >= 1, "Each layer needs at least one unit.")
    cause = f"The net has {n_outputs} outputs, but {sizes[-1]} units in its last layer."
    io.require(n_outputs in (None, sizes[-1]), cause)
    are_linear = io.integer("outputsAreLinear", lambda: net.outputs_are_linear, n_bytes=2)
    non_linearity = io.integer("nonLinearityType", lambda: _LOGISTIC, n_bytes=2)
    io.require(non_linearity == _LOGISTIC, '"nonLinearityType" should be 1.')
    cost_function = io.integer("costFunctionType", lambda: net.cost_function, n_bytes=2)
    io.require(cost_function in (1, 2), '"costFunctionType" should be 1 or 2.')
    count = io.size("outputCategories: size", lambda: len(net.categories))
    io.require(count in (0, sizes[-1]), f"There are {count} categories for {sizes[-1]} outputs.")
    categories = io.texts("outputCategories", lambda: net.categories, count, "string")
    n_weights = count_weights(sizes)
    io.same_size("numberOfWeights", lambda: len(net.weights), n_weights)
    weights = io.reals("w", lambda: net.weights, n_weights)
    return kind(sizes, weights, bool(are_linear), categories, cost_function)
