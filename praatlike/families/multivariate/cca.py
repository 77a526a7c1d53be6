"""A canonical correlation analysis."""

from __future__ import annotations

import math
from functools import cached_property
from typing import TYPE_CHECKING, Any, Self

import numpy as np

from praatlike.families.multivariate.eigen import Eigen
from praatlike.objects.base import PraatObject

if TYPE_CHECKING:
    from praatlike.numerics.arrays import FloatArray
    from praatlike.numerics.multivariate.canonical import CanonicalPairs, Weights

_FIELDS = ("y", "x", "y_labels", "x_labels", "n_observations", "centroid", "slopes", "scales")


class CCA(PraatObject):
    """The squared correlations and unit-length weights of the dependent (y) and other (x) set.

    `centroid` and `scales` (ny + nx,) hold the means and standard deviations of the columns, y
    first, and `slopes` (k, ny) the least-squares effect of each x variate on the y columns. A CCA
    that Praat saved, or that came from a Correlation, has none of the three.

    One that was fitted works out its weights when they are first read.
    """

    _pairs: CanonicalPairs | None = None

    def __init__(
        self,
        y: Eigen,
        x: Eigen,
        y_labels: list[str],
        x_labels: list[str],
        n_observations: int,
        centroid: FloatArray | None = None,
        slopes: FloatArray | None = None,
        scales: FloatArray | None = None,
    ) -> None:
        self.y, self.x, self.y_labels, self.x_labels = y, x, y_labels, x_labels
        self.n_observations = n_observations
        self.centroid, self.slopes, self.scales = centroid, slopes, scales

    @classmethod
    def fitted(
        cls, pairs: CanonicalPairs, labels: list[str], count: int, centroid: FloatArray | None
    ) -> Self:
        cca = object.__new__(cls)
        cca._pairs, cca.n_observations, cca.centroid = pairs, count, centroid
        cca.y_labels, cca.x_labels = labels[: pairs.ny], labels[pairs.ny :]
        if centroid is None:
            cca.slopes = cca.scales = None
        return cca

    @cached_property
    def y(self) -> Eigen:
        return Eigen(self.correlations**2, self._weights.y.copy())

    @cached_property
    def x(self) -> Eigen:
        return Eigen(self.correlations**2, self._weights.x.copy())

    @cached_property
    def slopes(self) -> FloatArray | None:
        return self._weights.slopes.copy()

    @cached_property
    def scales(self) -> FloatArray | None:
        assert self._pairs is not None
        return self._pairs.norms / math.sqrt(self.n_observations - 1)

    @property
    def correlations(self) -> FloatArray:
        """The canonical correlations, largest first."""
        if self._pairs is not None:
            return self._pairs.correlations.copy()
        return np.sqrt(np.minimum(self.y.eigenvalues, 1))

    @cached_property
    def ranks(self) -> tuple[int, int]:
        """The sizes of the y and x set, without the constant and collinear columns."""
        if self._pairs is not None:
            return self._pairs.ranks
        if self.scales is None:
            return self.y.dimension, self.x.dimension
        # A file has no field for the ranks, but such columns have weight 0 throughout.
        ny, nx = (int(side.eigenvectors.any(axis=0).sum()) for side in (self.y, self.x))
        return ny, nx

    def contents(self) -> dict[str, Any]:
        return {field: getattr(self, field) for field in (*_FIELDS, "ranks")}

    def info_lines(self) -> list[str]:
        return [
            f"Number of coefficients: {len(self.correlations)}",
            f"ny: {self.y.dimension}",
            f"nx: {self.x.dimension}",
        ]

    def summary(self) -> str:
        return f"{self.y.dimension} dependent and {self.x.dimension} independent variables"

    @cached_property
    def _weights(self) -> Weights:
        assert self._pairs is not None
        return self._pairs.unit_weights()
