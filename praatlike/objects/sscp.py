"""Sums of squares and cross products, and their scaled forms."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from praatlike.objects.table_of_real import LabelledGrid
from praatlike.text.numbers import format_number

if TYPE_CHECKING:
    from numpy.typing import ArrayLike


class Scatter(LabelledGrid, family=True):
    """A square table with the number of observations and the centroid that it came from."""

    def __init__(
        self,
        values: ArrayLike,
        row_labels: Sequence[str] | None = None,
        column_labels: Sequence[str] | None = None,
        *,
        n_observations: float,
        centroid: ArrayLike,
    ) -> None:
        super().__init__(values, row_labels, column_labels)
        self.n_observations = n_observations
        self.centroid = np.asarray(centroid, dtype=np.float64)

    def info_lines(self) -> list[str]:
        return [
            *super().info_lines(),
            f"Minimum value: {format_number(float(self.values.min()))}",
            f"Maximum value: {format_number(float(self.values.max()))}",
        ]


class SSCP(Scatter):
    """Sums of squares and cross products of centred data."""


class Covariance(Scatter):
    """A covariance matrix."""


class Correlation(Scatter):
    """A correlation matrix."""
