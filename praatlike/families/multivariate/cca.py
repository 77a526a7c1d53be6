"""A canonical correlation analysis."""

from __future__ import annotations

import math
from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING, Any, Self

import numpy as np

from praatlike.errors import ScriptError
from praatlike.families.multivariate.canonical_set import CanonicalSet, set_sections
from praatlike.families.multivariate.eigen import Eigen
from praatlike.families.multivariate.hypothesis_sections import (
    multivariate_section,
    sequential_columns,
)
from praatlike.families.tables.variables import Data, table_like, variables_in
from praatlike.numerics.multivariate.canonical import CanonicalTests, significance
from praatlike.numerics.scatter import centred_product
from praatlike.objects.analysis import Analysis
from praatlike.objects.sections import (
    Section,
    fixed,
    labels_or_numbers,
    matrix_section,
    significant,
)
from praatlike.text.labels import numbered

if TYPE_CHECKING:
    from praatlike.numerics.arrays import FloatArray
    from praatlike.numerics.multivariate.canonical import CanonicalPairs, Weights

_FIELDS = ("y", "x", "y_labels", "x_labels", "n_observations", "centroid", "slopes", "scales")
_REFIT = "Make the CCA again, from a table or a Covariance."


class CCA(Analysis):
    """A canonical correlation analysis of ny dependent and nx independent variables, with k pairs.

    `y` and `x` hold the squared correlations and the unit-length weights, as in Praat.

    `centroid` and `scales` (ny + nx,) hold the means and standard deviations of the columns, y
    first, and `slopes` (k, ny) the least-squares effect of each x variate on the y columns. A CCA
    that Praat saved, or that came from a Correlation, has none of the three. `structure`
    (k, ny + nx) holds the loadings of both sets, which Praat's files and those of format 1 lack.
    """

    public = "correlations n_observations tests dependent independent transform predict"

    _pairs: CanonicalPairs | None = (
        None  # of a fit, which finds its weights when they are first read
    )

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
        structure: FloatArray | None = None,
    ) -> None:
        self.y, self.x, self.y_labels, self.x_labels = y, x, y_labels, x_labels
        self.n_observations = n_observations
        self.centroid, self.slopes, self.scales = centroid, slopes, scales
        self.structure = structure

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

    @cached_property
    def structure(self) -> FloatArray | None:
        return None if self._pairs is None else self._weights.structure.copy()

    @property
    def correlations(self) -> FloatArray:
        """(k,): the canonical correlations, largest first."""
        if self._pairs is not None:
            return self._pairs.correlations.copy()
        return np.sqrt(np.minimum(self.y.eigenvalues, 1))

    @cached_property
    def ranks(self) -> tuple[int, int]:
        """The sizes of the y and x set, without the constant and collinear columns."""
        if self._pairs is not None:
            return self._pairs.ranks
        if self.scales is None and self.structure is None:
            return self.y.dimension, self.x.dimension
        # A file has no field for the ranks, but such columns have weight 0 throughout.
        ny, nx = (int(side.eigenvectors.any(axis=0).sum()) for side in (self.y, self.x))
        return ny, nx

    @property
    def tests(self) -> CanonicalTests:
        """For each pair, the tests that its correlation and all later ones are zero."""
        return significance(np.minimum(self.y.eigenvalues, 1), self.n_observations, self.ranks)

    @property
    def dependent(self) -> CanonicalSet:
        """The coefficients, loadings and redundancy of the first set."""
        return self._set(self.y, self.y_labels, slice(self.y.dimension))

    @property
    def independent(self) -> CanonicalSet:
        """The coefficients, loadings and redundancy of the second set."""
        return self._set(self.x, self.x_labels, slice(self.y.dimension, None))

    def transform(self, data: Data) -> Any:
        """The scores (n, 2k): the first set's variates, then the second's.

        Columns are found by name, and a DataFrame gives one back. In the data that the CCA was made
        from, each variate has mean 0 and variance 1.
        """
        if self.centroid is None or self.structure is None:
            raise ScriptError(
                "The CCA lacks the means or the variances that its scores need.",
                hint=f'{_REFIT} "To TableOfReal (scores)" gives scores without them.',
            )
        cells, ny = variables_in(data, self, self.y_labels + self.x_labels), self.y.dimension
        y = centred_product(cells[:, :ny], self.centroid[:ny], self.dependent.coefficients)
        x = centred_product(cells[:, ny:], self.centroid[ny:], self.independent.coefficients)
        names = numbered(y.shape[1], "y_") + numbered(x.shape[1], "x_")
        return table_like(data, np.hstack([y, x]), names)

    def predict(self, data: Data) -> Any:
        """The dependent variables (n, ny), by least squares from the independent ones.

        Columns are found by name, and a DataFrame gives one back.
        """
        if self.centroid is None or self.slopes is None:
            raise ScriptError("The CCA lacks the means and scales of its variables.", _REFIT)
        cells, ny = variables_in(data, self, self.x_labels), self.y.dimension
        values = centred_product(cells, self.centroid[ny:], self.x.eigenvectors.T @ self.slopes)
        values += self.centroid[:ny]
        return table_like(data, values, labels_or_numbers(self.y_labels, "y"))

    def contents(self) -> dict[str, Any]:
        return {field: getattr(self, field) for field in (*_FIELDS, "structure", "ranks")}

    def info_lines(self) -> list[str]:
        return [
            f"Number of coefficients: {len(self.correlations)}",
            f"ny: {self.y.dimension}",
            f"nx: {self.x.dimension}",
        ]

    def summary(self) -> str:
        return f"{self.y.dimension} dependent and {self.x.dimension} independent variables"

    def _set(self, side: Eigen, labels: list[str], own: slice) -> CanonicalSet:
        if self.structure is None:
            raise ScriptError("The file of this CCA held no loadings.", _REFIT)
        scales = np.ones(len(labels)) if self.scales is None else self.scales[own]
        return CanonicalSet.of(
            labels, side.eigenvectors, self.structure[:, own], scales, self.correlations
        )

    def _main_sections(self) -> Iterator[Section]:
        r, n = self.correlations, self.n_observations
        yield Section(
            f"Canonical correlations ({n} observations), each tested with all later ones",
            numbered(len(r)),
            [("r", fixed(r)), ("r squared", fixed(r**2)), *sequential_columns(self.tests)],
        )

    def _further_sections(self) -> Iterator[Section]:
        squares, n = self.correlations**2, self.n_observations
        yield multivariate_section("Tests that the sets are unrelated", squares, n, self.ranks)
        if self.centroid is not None and self.scales is not None:
            rows = labels_or_numbers(self.y_labels + self.x_labels)
            moments = [("mean", significant(self.centroid)), ("SD", significant(self.scales))]
            yield Section("Variables", rows, moments)
        if self.structure is not None:
            yield from set_sections("Dependent set", self.dependent, self.scales is not None)
            yield from set_sections("Independent set", self.independent, self.scales is not None)
            return
        sides = ("Dependent", self.y, self.y_labels), ("Independent", self.x, self.x_labels)
        for name, side, labels in sides:
            title, rows = f"{name} set: weights of length 1", labels_or_numbers(labels)
            yield matrix_section(title, rows, numbered(len(squares)), side.eigenvectors.T)
        yield Section(f"The file held no loadings. {_REFIT}")

    @cached_property
    def _weights(self) -> Weights:
        assert self._pairs is not None
        return self._pairs.unit_weights()
