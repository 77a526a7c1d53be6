"""A feedforward neural net."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Self

import numpy as np

from praatlike.errors import ScriptError
from praatlike.families.tables.table_of_real import TableOfReal
from praatlike.families.tables.variables import Data, table_like, variables_in, winners_like
from praatlike.numerics.networks.layers import activations, split_layers
from praatlike.objects.analysis import Analysis
from praatlike.objects.grid import checked_position
from praatlike.objects.sections import Section, counts, figures_section, matrix_section, significant
from praatlike.text.labels import numbered

if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

    from praatlike.numerics.arrays import FloatArray, IntArray


@dataclass(eq=False, repr=False)
class FFNet(Analysis):
    """A net of logistic units.

    `sizes` counts the units of each layer, the inputs first. `weights` runs by layer, then unit,
    then source unit, with the unit's bias last. `cost_function` is 1 for squared error and 2 for
    cross-entropy. `categories` label the outputs of a classifier.
    """

    public = "sizes categories weights layers cost_history transform predict"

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

    def transform(self, data: Data, layer: int | None = None) -> Any:
        """What the outputs, or another layer, make of each row. A DataFrame gives one back.

        A net has no names for its inputs, so it takes the columns by position.
        """
        number = self.n_layers if layer is None else layer
        return table_like(data, self._responses(data, number), self._unit_labels(number))

    def predict(self, data: Data) -> Any:
        """The category with the highest output for each row, or the outputs if they have none."""
        if not self.categories:
            return self.transform(data)
        return winners_like(data, self._responses(data, self.n_layers), self.categories)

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

    def _responses(self, data: Data, number: int) -> FloatArray:
        layers = self.layers()[: checked_position(number, self.n_layers, "layer") + 1]
        cells = variables_in(data, self, [""] * self.sizes[0])
        if (is_outside := (cells < 0) | (cells > 1)).any():
            row, column = np.argwhere(is_outside)[0] + 1
            raise ScriptError(
                f"The input in row {row}, column {column} is not a number from 0 to 1.",
                hint="Scale the data as you did for the training.",
            )
        with np.errstate(all="ignore"):
            return activations(layers, cells, self.outputs_are_linear and number == self.n_layers)

    def _unit_labels(self, number: int) -> list[str]:
        is_labelled = number == self.n_layers and self.categories
        return self.categories if is_labelled else numbered(self.sizes[number], f"L{number}-")

    def _main_sections(self) -> Iterator[Section]:
        hidden = ["logistic"] * (self.n_layers - 1)
        columns = [
            ("units", counts(self.sizes)),
            ("kind", ["", *hidden, "linear" if self.outputs_are_linear else "logistic"]),
            ("weights", ["", *counts(layer.size for layer in self.layers())]),
        ]
        yield Section("Layers", ["input", *numbered(len(hidden), "hidden "), "output"], columns)
        if costs := self._cost_history:
            name = "half the squared error" if self.cost_function == 1 else "cross-entropy"
            figures = {"epochs": counts([len(costs)]), name: significant(costs[-1:])}
            yield figures_section("Last training", figures)

    def _further_sections(self) -> Iterator[Section]:
        for number, layer in enumerate(self.layers(), start=1):
            sources, units = [*self._unit_labels(number - 1), "bias"], self._unit_labels(number)
            yield matrix_section(
                f"Weights into layer {number}", sources, units, layer.T, significant
            )
