"""A principal component analysis."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import numpy as np

from praatlike.errors import ScriptError
from praatlike.families.multivariate.eigen import EigenSystem
from praatlike.families.tables.variables import Data, table_like, variables_in
from praatlike.numerics.arrays import FloatArray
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


@dataclass(eq=False, repr=False)
class PCA(EigenSystem, Analysis):
    """A principal component analysis of p variables, with k components.

    `eigenvalues` (k,) are the variances of the components, largest first, and `eigenvectors` (k, p)
    their directions. The variables have `labels`, and their means are in `centroid` (p,).
    """

    public = "labels centroid n_observations variance_fractions loadings transform"

    n_observations: int
    labels: list[str]
    centroid: FloatArray

    @property
    def loadings(self) -> FloatArray:
        """(p, k): the correlation of each variable with each component."""
        with np.errstate(all="ignore"):
            covariances = self.eigenvectors.T * np.sqrt(self.eigenvalues)
            loadings: FloatArray = covariances / np.sqrt(self._variances())[:, None]
        return loadings

    def transform(self, data: Data) -> Any:
        """The centred scores (n, k). Columns are found by name, and a DataFrame gives one back."""
        is_off_centre = (np.abs(self.centroid) > 1e-6).any()
        if is_off_centre and np.allclose(self._variances(), 1, rtol=0, atol=1e-9):
            raise ScriptError(
                "The PCA has variances of 1, as from a Correlation, so it lacks the data's scales.",
                hint='Use "Standardize columns", and make the PCA from that table.',
            )
        cells = variables_in(data, self, self.labels)
        scores = centred_product(cells, self.centroid, self.eigenvectors.T)
        return table_like(data, scores, self._names())

    def info_lines(self) -> list[str]:
        return [
            f"Number of components: {len(self.eigenvalues)}",
            f"Number of dimensions: {self.dimension}",
            f"Number of observations: {self.n_observations}",
        ]

    def _variances(self) -> FloatArray:
        return self.eigenvalues @ self.eigenvectors**2

    def _names(self) -> list[str]:
        return numbered(len(self.eigenvalues), "pc")

    def _main_sections(self) -> Iterator[Section]:
        fractions = self.variance_fractions
        columns = [
            ("eigenvalue", significant(self.eigenvalues)),
            ("fraction", fixed(fractions)),
            ("cumulative", fixed(fractions.cumsum())),
        ]
        title = f"Variance of the components ({self.n_observations} observations)"
        yield Section(title, self._names(), columns)

    def _further_sections(self) -> Iterator[Section]:
        rows, names = labels_or_numbers(self.labels), self._names()
        yield matrix_section("Eigenvectors", rows, names, self.eigenvectors.T)
        title = "Loadings (correlations with the components)"
        yield matrix_section(title, rows, names, self.loadings)
        yield Section("Centroid", rows, [("mean", significant(self.centroid))])
