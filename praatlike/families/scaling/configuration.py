"""Points in a space, and the distances between points."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from praatlike.families.tables.table_of_real import LabelledGrid
from praatlike.objects.missing import filled_array
from praatlike.text.labels import numbered

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

    from praatlike.numerics.arrays import FloatArray


class Configuration(LabelledGrid):
    """A point in each row, with the Minkowski metric and dimension weights for its distances."""

    public = "metric weights"

    def __init__(
        self,
        values: ArrayLike,
        row_labels: Sequence[str] | None = None,
        column_labels: Sequence[str] | None = None,
        *,
        metric: int = 2,
        weights: ArrayLike | None = None,
    ) -> None:
        super().__init__(values, row_labels, column_labels)
        self.metric = metric
        self.weights = (
            np.ones(self.n_columns) if weights is None else np.asarray(filled_array(weights), float)
        )

    @classmethod
    def of(cls, points: ArrayLike, row_labels: Sequence[str], metric: int = 2) -> Configuration:
        """One whose columns are labelled as numbered dimensions."""
        result = cls(points, row_labels, metric=metric)
        result.column_labels = numbered(result.n_columns, "dimension ")
        return result

    def moved_to(self, points: FloatArray) -> Configuration:
        """One with the same labels, metric and weights, whose points lie elsewhere."""
        return self.with_rows(points, self.row_labels.copy())

    def info_lines(self) -> list[str]:
        return [
            f"Number of points: {self.n_rows}",
            f"Number of dimensions: {self.n_columns}",
            f"Metric: {self.metric}",
        ]


class Distance(LabelledGrid):
    """The distances between points."""


class Dissimilarity(LabelledGrid):
    """How unlike each other things are, on any scale."""
