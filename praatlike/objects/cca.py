"""A canonical correlation analysis."""

from __future__ import annotations

from dataclasses import dataclass

from praatlike.numerics.arrays import FloatArray
from praatlike.objects.base import PraatObject
from praatlike.objects.eigen import Eigen


@dataclass(eq=False, repr=False)
class CCA(PraatObject):
    """The squared correlations and unit-length weights of the dependent (y) and other (x) set.

    `centroid` (ny + nx,) holds the column means, y first, and `slopes` (k, ny) the least-squares
    effect of each x variate on the y columns. A CCA that Praat saved has neither.
    """

    y: Eigen
    x: Eigen
    y_labels: list[str]
    x_labels: list[str]
    n_observations: int
    centroid: FloatArray | None = None
    slopes: FloatArray | None = None
