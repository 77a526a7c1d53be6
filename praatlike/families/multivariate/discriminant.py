"""A linear discriminant analysis."""

from __future__ import annotations

from functools import cached_property
from typing import Any, Self

import numpy as np

from praatlike.families.multivariate.eigen import EigenSystem
from praatlike.families.multivariate.sscp import SSCP, groups_of
from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.multivariate.discriminant import discriminant_functions
from praatlike.numerics.multivariate.groups import Groups

_FIELDS = ("eigenvalues", "eigenvectors", "group_labels", "groups", "total", "priors", "costs")


class Discriminant(EigenSystem):
    """The discriminant functions, with the scatter of each group and of all the data.

    One that was fitted works out each field when it is first read: classifying needs none of them.
    """

    def __init__(
        self,
        eigenvalues: FloatArray,
        eigenvectors: FloatArray,
        group_labels: list[str],
        groups: list[SSCP],
        total: SSCP,
        priors: FloatArray,
        costs: FloatArray,
    ) -> None:
        self.eigenvalues, self.eigenvectors = eigenvalues, eigenvectors
        self.group_labels, self.groups, self.total = group_labels, groups, total
        self.priors, self.costs = priors, costs

    @classmethod
    def fitted(cls, scatter: Groups, group_labels: list[str], column_labels: list[str]) -> Self:
        model = object.__new__(cls)
        model._scatter, model._column_labels = scatter, column_labels
        model.group_labels, model.priors = group_labels, scatter.counts / scatter.n_observations
        return model

    @property
    def scatter(self) -> Groups:
        """The groups, as arrays."""
        return self._scatter

    @property
    def column_labels(self) -> list[str]:
        return self._column_labels

    @property
    def dimension(self) -> int:
        return len(self._column_labels)

    @cached_property
    def eigenvalues(self) -> FloatArray:  # type: ignore[override]
        return self._functions[0].copy()

    @cached_property
    def eigenvectors(self) -> FloatArray:  # type: ignore[override]
        return self._functions[1].copy()

    @cached_property
    def groups(self) -> list[SSCP]:
        scatter = self._scatter
        parts = zip(scatter.sscps, scatter.counts.tolist(), scatter.centroids, strict=True)
        return [self.sscp(*part) for part in parts]

    @cached_property
    def total(self) -> SSCP:
        scatter = self._scatter
        return self.sscp(scatter.within + scatter.between, scatter.n_observations, scatter.centroid)

    @cached_property
    def costs(self) -> FloatArray:
        return 1 - np.eye(len(self.group_labels))

    def sscp(self, values: FloatArray, n_observations: float, centroid: FloatArray) -> SSCP:
        """An SSCP of these variables, with arrays of its own."""
        return SSCP.of(values.copy(), self._column_labels, n_observations, centroid)

    def contents(self) -> dict[str, Any]:
        return {field: getattr(self, field) for field in _FIELDS}

    def info_lines(self) -> list[str]:
        return [
            f"Number of groups: {len(self.group_labels)}",
            f"Number of eigenvalues: {len(self.eigenvalues)}",
            f"Dimension of eigenvector: {self.dimension}",
            f"Number of discriminant functions: {len(self.eigenvalues)}",
            f"Number of observations (total): {self.total.n_observations:.15g}",
        ]

    def summary(self) -> str:
        return f"{len(self.group_labels)} groups of {self.dimension} variables"

    @cached_property
    def _scatter(self) -> Groups:
        return groups_of(self.groups)

    @cached_property
    def _column_labels(self) -> list[str]:
        return self.total.column_labels

    @cached_property
    def _functions(self) -> tuple[FloatArray, FloatArray]:
        return discriminant_functions(self._scatter)
