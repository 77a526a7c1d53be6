"""Eigenvalues with their eigenvectors."""

from __future__ import annotations

from dataclasses import dataclass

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

    def summary(self) -> str:
        return f"{len(self.eigenvalues)} eigenvectors of dimension {self.dimension}"


class Eigen(EigenSystem):
    """Eigenvalues with their eigenvectors."""
