"""A canonical correlation analysis."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from praatlike.numerics.arrays import FloatArray
from praatlike.objects.base import PraatObject
from praatlike.objects.eigen import Eigen


@dataclass(eq=False, repr=False)
class CCA(PraatObject):
    """The squared correlations and unit-length weights of the dependent (y) and other (x) set.

    `centroid` and `scales` (ny + nx,) hold the means and standard deviations of the columns, y
    first, and `slopes` (k, ny) the least-squares effect of each x variate on the y columns. A CCA
    that Praat saved, or that came from a Correlation, has none of the three.
    """

    y: Eigen
    x: Eigen
    y_labels: list[str]
    x_labels: list[str]
    n_observations: int
    centroid: FloatArray | None = None
    slopes: FloatArray | None = None
    scales: FloatArray | None = None

    @property
    def correlations(self) -> FloatArray:
        """The canonical correlations, largest first."""
        return np.sqrt(np.minimum(self.y.eigenvalues, 1))

    @property
    def ranks(self) -> tuple[int, int]:
        """The sizes of the y and x set, without the constant and collinear columns.

        Those have weight 0 throughout. Without scales nothing shows that a zero means that.
        """
        if self.scales is None:
            return self.y.dimension, self.x.dimension
        ny, nx = (int(side.eigenvectors.any(axis=0).sum()) for side in (self.y, self.x))
        return ny, nx

    def info_lines(self) -> list[str]:
        return [
            f"Number of coefficients: {len(self.y.eigenvalues)}",
            f"ny: {self.y.dimension}",
            f"nx: {self.x.dimension}",
        ]

    def summary(self) -> str:
        return f"{self.y.dimension} dependent and {self.x.dimension} independent variables"
