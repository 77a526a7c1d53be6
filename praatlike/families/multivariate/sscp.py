"""Sums of squares and cross products, and their scaled forms."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Self

import numpy as np

from praatlike.errors import ScriptError
from praatlike.families.tables.table_of_real import LabelledGrid
from praatlike.numerics.multivariate.groups import Groups
from praatlike.objects.missing import filled_array
from praatlike.text.numbers import format_number

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

    from praatlike.numerics.arrays import FloatArray


class Scatter(LabelledGrid, family=True):
    """A square table with the number of observations and the centroid that it came from."""

    public = "n_observations centroid"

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
        self.centroid = np.asarray(filled_array(centroid), dtype=np.float64)

    @classmethod
    def of(
        cls, values: FloatArray, labels: Sequence[str] | None, count: float, centroid: FloatArray
    ) -> Self:
        """With the same labels on both sides. It keeps `values`, and copies the rest."""
        return cls(values, labels, labels, n_observations=float(count), centroid=centroid.copy())

    def square_values(self) -> FloatArray:
        """As `square_cells`, for what can do with undefined ones."""
        return self.values if self.n_rows == self.n_columns else self.square_cells()

    def symmetric_cells(self) -> FloatArray:
        """The cells, for an analysis: defined, symmetric, and not negative on the diagonal."""
        cells = self.square_cells()
        if (variances := cells.diagonal()).min() < 0:
            raise ScriptError(f"The variance of column {variances.argmin() + 1} is negative.")
        if not (cells == cells.T).all():
            norms = np.sqrt(variances)
            differs = np.abs(cells - cells.T) > 1e-9 * norms * norms[:, None]
            self.refuse_cells(differs, "differs from its mirror image")
        return cells

    def sums_of_squares(self) -> FloatArray:
        """The SSCP behind the cells; for a Correlation, that of the standard scores."""
        return self.symmetric_cells() * (self.n_observations - 1)

    def info_lines(self) -> list[str]:
        return [
            *super().info_lines(),
            f"Minimum value: {format_number(float(self.values.min()))}",
            f"Maximum value: {format_number(float(self.values.max()))}",
        ]


class SSCP(Scatter):
    """Sums of squares and cross products of centred data."""

    def sums_of_squares(self) -> FloatArray:
        return self.symmetric_cells()


class Covariance(Scatter):
    """A covariance matrix."""


class Correlation(Scatter):
    """A correlation matrix."""


def groups_of(scatters: Sequence[Scatter]) -> Groups:
    """Take each of some equally large matrices as one group."""
    return Groups.of_sscps(
        np.array([scatter.n_observations for scatter in scatters], dtype=np.float64),
        np.array([scatter.centroid for scatter in scatters]),
        np.array([scatter.sums_of_squares() for scatter in scatters]),
    )
