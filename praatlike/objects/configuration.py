"""Points in a space, and the distances between points."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from praatlike.objects.table_of_real import LabelledGrid

if TYPE_CHECKING:
    from numpy.typing import ArrayLike


class Configuration(LabelledGrid):
    """A point in each row, with the Minkowski metric and dimension weights for its distances."""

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
        self.weights = np.ones(self.n_columns) if weights is None else np.asarray(weights, float)


class Distance(LabelledGrid):
    """The distances between points."""


class Dissimilarity(LabelledGrid):
    """How unlike each other things are, on any scale."""
