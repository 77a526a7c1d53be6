"""A feedforward neural net."""

from __future__ import annotations

from dataclasses import dataclass

from praatlike.numerics.arrays import FloatArray
from praatlike.objects.base import PraatObject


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
