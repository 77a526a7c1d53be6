"""A linear discriminant analysis."""

from __future__ import annotations

from dataclasses import dataclass

from praatlike.numerics.arrays import FloatArray
from praatlike.objects.eigen import EigenSystem
from praatlike.objects.sscp import SSCP


@dataclass(eq=False, repr=False)
class Discriminant(EigenSystem):
    """The discriminant functions, with the scatter of each group and of all the data."""

    group_labels: list[str]
    groups: list[SSCP]
    total: SSCP
    priors: FloatArray
    costs: FloatArray
