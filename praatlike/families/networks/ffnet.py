"""A feedforward neural net."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Self

import numpy as np

from praatlike.families.tables.table_of_real import TableOfReal
from praatlike.numerics.networks.layers import split_layers
from praatlike.objects.base import PraatObject
from praatlike.objects.grid import checked_position
from praatlike.text.labels import numbered

if TYPE_CHECKING:
    from collections.abc import Sequence

    from praatlike.numerics.arrays import FloatArray, IntArray


@dataclass(eq=False, repr=False)
class FFNet(PraatObject):
    """A net of logistic units.

    `sizes` counts the units of each layer, the inputs first. `weights` runs by layer, then unit,
    then source unit, with the unit's bias last. `cost_function` is 1 for squared error and 2 for
    cross-entropy.
    """

    sizes: list[int]
    weights: FloatArray
    outputs_are_linear: bool
    categories: list[str]
    cost_function: int = 1

    def __post_init__(self) -> None:
        # The state of learning, which files and comparisons leave out.
        self._cost_history: Sequence[float] = ()
        self._bias_layer: int | None = None

    def copy(self) -> Self:
        twin = super().copy()
        twin._cost_history, twin._bias_layer = self._cost_history, self._bias_layer
        return twin

    @property
    def n_layers(self) -> int:
        """The number of layers, not counting the inputs."""
        return len(self.sizes) - 1

    @property
    def topology(self) -> str:
        return "-".join(map(str, self.sizes))

    @property
    def cost_history(self) -> Sequence[float]:
        """The total cost after each epoch of the last learning."""
        return self._cost_history

    def record_costs(self, costs: Sequence[float]) -> None:
        self._cost_history = tuple(costs)

    def layers(self) -> list[FloatArray]:
        """Views of the weights into each layer: a row for each unit, with its bias last."""
        return split_layers(self.weights, self.sizes)

    def layer(self, number: int) -> FloatArray:
        """One of `layers`, by the number that a user gave."""
        return self.layers()[checked_position(number, self.n_layers, "layer")]

    def weight_table(self, number: int) -> TableOfReal:
        """A copy of the weights into a layer: a row for each source, a column for each unit."""
        values = self.layer(number).T.copy()
        sources = numbered(len(values) - 1, f"L{number - 1}-")
        units = numbered(values.shape[1], f"L{number}-")
        return TableOfReal(values, [*sources, "Bias"], units)

    def learn_only_biases(self, number: int | None) -> None:
        """Let only the biases of one layer change, or with None all the weights."""
        self._bias_layer = (
            None if number is None else checked_position(number, self.n_layers, "layer")
        )

    def selected_weights(self) -> IntArray | None:
        """The positions of the weights that may change; None if all may."""
        if self._bias_layer is None:
            return None
        positions = split_layers(np.arange(len(self.weights)), self.sizes)
        return positions[self._bias_layer][:, -1]

    def info_lines(self) -> list[str]:
        selected = self.selected_weights()
        n_selected = len(self.weights if selected is None else selected)
        return [
            f"Number of layers: {self.n_layers}",
            f"Total number of units: {sum(self.sizes)}",
            f"   Number of units in layer {self.n_layers} (output): {self.sizes[-1]}",
            *(
                f"   Number of units in layer {number} (hidden): {self.sizes[number]}"
                for number in range(self.n_layers - 1, 0, -1)
            ),
            f"   Number of units in input: {self.sizes[0]}",
            f"Outputs are linear: {'yes' if self.outputs_are_linear else 'no'}",
            f"Number of weights: {len(self.weights)} ({n_selected} selected)",
            f"Number of nodes: {sum(self.sizes) + self.n_layers}",
        ]

    def summary(self) -> str:
        return f"{self.topology} units"
