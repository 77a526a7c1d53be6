"""Eigenvalues with their eigenvectors."""

from __future__ import annotations

from dataclasses import dataclass

from praatlike.numerics.arrays import FloatArray
from praatlike.objects.base import PraatObject


@dataclass(eq=False, repr=False)
class EigenSystem(PraatObject, family=True):
    """Descending eigenvalues (k,), and a unit-length eigenvector in each row (k, dimension)."""

    eigenvalues: FloatArray
    eigenvectors: FloatArray


class Eigen(EigenSystem):
    """Eigenvalues with their eigenvectors."""


@dataclass(eq=False, repr=False)
class PCA(EigenSystem):
    """A principal component analysis."""

    n_observations: int
    labels: list[str]
    centroid: FloatArray
