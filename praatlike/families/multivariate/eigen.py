"""Eigenvalues with their eigenvectors."""

from __future__ import annotations

from dataclasses import dataclass

import numpy as np

from praatlike.numerics.arrays import FloatArray
from praatlike.objects.base import PraatObject


@dataclass(eq=False, repr=False)
class EigenSystem(PraatObject, family=True):
    """Descending eigenvalues (k,), and a unit-length eigenvector in each row (k, dimension)."""

    public = "eigenvalues eigenvectors"

    eigenvalues: FloatArray
    eigenvectors: FloatArray

    @property
    def dimension(self) -> int:
        """The number of elements of each eigenvector."""
        return int(self.eigenvectors.shape[1])

    @property
    def variance_fractions(self) -> FloatArray:
        """(k,): the share of each eigenvalue in their sum."""
        with np.errstate(all="ignore"):
            fractions: FloatArray = self.eigenvalues / self.eigenvalues.sum()
        return fractions

    def summary(self) -> str:
        return f"{len(self.eigenvalues)} eigenvectors of dimension {self.dimension}"


class Eigen(EigenSystem):
    """Eigenvalues with their eigenvectors."""
