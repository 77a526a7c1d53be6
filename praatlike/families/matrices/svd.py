"""A singular value decomposition."""

from __future__ import annotations

from dataclasses import dataclass

from praatlike.numerics.arrays import FloatArray
from praatlike.objects.base import PraatObject
from praatlike.text.plurals import counted


@dataclass(eq=False, repr=False)
class SVD(PraatObject):
    """The thin factors u @ diag(d) @ v.T of a matrix, or of its transpose if it was wide."""

    public = "u d v"

    u: FloatArray
    d: FloatArray
    v: FloatArray
    is_transposed: bool
    tolerance: float

    has_info_heading = False

    def info_lines(self) -> list[str]:
        return [
            f"Number of rows: {len(self.u)}",
            f"Number of columns: {len(self.v)}",
            f"This matrix is {'' if self.is_transposed else 'not  '}transposed.",
        ]

    def summary(self) -> str:
        return counted(len(self.d), "singular value")
