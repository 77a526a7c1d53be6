"""A linear discriminant analysis."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from typing import Any, Self

import numpy as np

from praatlike.families.multivariate.checks import NamingColumns
from praatlike.families.multivariate.eigen import EigenSystem
from praatlike.families.multivariate.group_sections import group_sections
from praatlike.families.multivariate.hypothesis_sections import (
    multivariate_section,
    sequential_columns,
)
from praatlike.families.multivariate.sscp import SSCP, groups_of
from praatlike.families.tables.variables import Data, table_like, variables_in, winners_like
from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.multivariate.canonical import significance
from praatlike.numerics.multivariate.discriminant import discriminant_functions, posteriors
from praatlike.numerics.multivariate.factors import cholesky
from praatlike.numerics.multivariate.groups import Groups
from praatlike.numerics.multivariate.manova import squared_correlations
from praatlike.numerics.scatter import centred_product, split_scales
from praatlike.objects.analysis import Analysis
from praatlike.objects.sections import (
    Section,
    fixed,
    labels_or_numbers,
    matrix_section,
    significant,
)
from praatlike.text.labels import numbered

_FIELDS = ("eigenvalues", "eigenvectors", "group_labels", "groups", "total", "priors", "costs")


class Discriminant(EigenSystem, Analysis):
    """A linear discriminant analysis of g groups in p variables, with k functions.

    `eigenvalues` (k,) are the ratios of the scatter between the groups to that within them, and
    `eigenvectors` (k, p) the functions at unit length. The groups have `group_labels` and `priors`.
    """

    public = (
        "column_labels group_labels counts priors centroids variance_fractions correlations "
        "coefficients standardized_coefficients loadings transform predict predict_proba"
    )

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
        """Each field is worked out when it is first read: classifying needs none of them."""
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
        """Those of the variables."""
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

    @property
    def counts(self) -> FloatArray:
        """(g,): the number of rows in each group."""
        return self._scatter.counts.copy()

    @property
    def centroids(self) -> FloatArray:
        """(g, p): the means of each group."""
        return self._scatter.centroids.copy()

    @property
    def rank(self) -> int:
        """The number of variables, without the constant and collinear ones."""
        return len(cholesky(split_scales(self._scatter.within + self._scatter.between)[1]).kept)

    @property
    def correlations(self) -> FloatArray:
        """(k,): the canonical correlation of each function with the groups."""
        return np.sqrt(squared_correlations(self.eigenvalues))

    @property
    def coefficients(self) -> FloatArray:
        """(p, k): the functions, scaled so that each has variance 1 within the groups."""
        vectors = self.eigenvectors
        with np.errstate(all="ignore"):
            variances = np.vecdot(vectors @ self._pooled(), vectors)
            deviations = np.where(np.isinf(self.eigenvalues), np.nan, np.sqrt(variances))
            coefficients: FloatArray = vectors.T / deviations
        return coefficients

    @property
    def standardized_coefficients(self) -> FloatArray:
        """(p, k): `coefficients` for variables that have variance 1 within the groups."""
        standardized: FloatArray = self.coefficients * np.sqrt(self._pooled().diagonal())[:, None]
        return standardized

    @property
    def loadings(self) -> FloatArray:
        """(p, k): the correlation of each variable with each function, within the groups."""
        pooled = self._pooled()
        with np.errstate(all="ignore"):
            loadings: FloatArray = pooled @ self.coefficients / np.sqrt(pooled.diagonal())[:, None]
        return loadings

    def transform(self, data: Data) -> Any:
        """The centred scores (n, k). Columns are found by name, and a DataFrame gives one back."""
        scores = centred_product(self._variables(data), self._scatter.centroid, self.coefficients)
        return table_like(data, scores, self._names())

    def predict_proba(self, data: Data) -> Any:
        """The probability (n, g) of each group, by the pooled covariance and the priors."""
        return table_like(data, self._chances(data), self.group_labels)

    def predict(self, data: Data) -> Any:
        """Each row's likeliest group. Columns are found by name; a DataFrame gives a Series."""
        return winners_like(data, self._chances(data), self.group_labels)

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

    def _pooled(self) -> FloatArray:
        return self._scatter.within / self._scatter.degrees_of_freedom

    def _names(self) -> list[str]:
        return numbered(len(self.eigenvalues), "ld")

    def _variables(self, data: Data) -> FloatArray:
        labels = self._column_labels
        # Unlabelled data got such labels in the fit, so other data need not have them.
        are_made_up = labels in (numbered(len(labels)), numbered(len(labels), "c"))
        return variables_in(data, self, labels, are_names=not are_made_up)

    def _chances(self, data: Data) -> FloatArray:
        cells = self._variables(data)
        with NamingColumns(self._column_labels), np.errstate(all="ignore"):
            return posteriors(self._scatter, cells, self.priors, True, lambda _: None)

    def _test_sizes(self) -> tuple[int, tuple[int, int]]:
        return int(self._scatter.n_observations), (self.rank, len(self.group_labels) - 1)

    def _main_sections(self) -> Iterator[Section]:
        n, ranks = self._test_sizes()
        columns = [
            ("eigenvalue", significant(self.eigenvalues)),
            ("fraction", fixed(self.variance_fractions)),
            ("canonical r", fixed(self.correlations)),
            *sequential_columns(significance(self.correlations**2, n, ranks)),
        ]
        title = f"Discriminant functions ({n} observations), each tested with all later ones"
        yield Section(title, self._names(), columns)

    def _further_sections(self) -> Iterator[Section]:
        rows, names = labels_or_numbers(self._column_labels), self._names()
        if len(self.eigenvalues) and min(self._test_sizes()[1]):
            title = "Tests that all groups have one mean"
            yield multivariate_section(title, self.correlations**2, *self._test_sizes())
        title = "Raw coefficients (for functions of variance 1 within the groups)"
        yield matrix_section(title, rows, names, self.coefficients, significant)
        yield matrix_section(
            "Standardized coefficients", rows, names, self.standardized_coefficients
        )
        title = "Loadings (correlations with the functions, within the groups)"
        yield matrix_section(title, rows, names, self.loadings)
        scores = self.transform(self.centroids)
        means = matrix_section("Groups on the functions", self.group_labels, names, scores)
        yield means._replace(columns=[("prior", fixed(self.priors)), *means.columns])
        yield from group_sections(self._scatter, self.group_labels, rows)

    @cached_property
    def _scatter(self) -> Groups:
        return groups_of(self.groups)

    @cached_property
    def _column_labels(self) -> list[str]:
        return self.total.column_labels

    @cached_property
    def _functions(self) -> tuple[FloatArray, FloatArray]:
        return discriminant_functions(self._scatter)
