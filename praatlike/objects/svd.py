"""A singular value decomposition."""

from __future__ import annotations

from dataclasses import dataclass

from praatlike.numerics.arrays import FloatArray
from praatlike.objects.base import PraatObject


@dataclass(eq=False, repr=False)
class SVD(PraatObject):
    """The thin factors u @ diag(d) @ v.T of a matrix, or of its transpose if it was wide."""

    u: FloatArray
    d: FloatArray
    v: FloatArray
    is_transposed: bool
    tolerance: float
