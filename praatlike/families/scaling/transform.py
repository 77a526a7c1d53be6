"""Linear maps of configurations."""

from __future__ import annotations

from dataclasses import dataclass

from praatlike.numerics.arrays import FloatArray
from praatlike.objects.base import PraatObject
from praatlike.text.plurals import counted


@dataclass(eq=False, repr=False)
class Transform(PraatObject, family=True):
    """Maps each row y to y @ matrix + translation."""

    public = "matrix translation"

    matrix: FloatArray
    translation: FloatArray

    @property
    def dimension(self) -> int:
        return len(self.translation)

    def apply(self, points: FloatArray) -> FloatArray:
        result = points @ self.linear_part()
        result += self.translation
        return result

    def linear_part(self) -> FloatArray:
        return self.matrix

    def summary(self) -> str:
        return counted(self.dimension, "dimension")


class AffineTransform(Transform):
    """Any linear map, followed by a translation."""


@dataclass(eq=False, repr=False)
class Procrustes(Transform):
    """A rotation or reflection, scaled, followed by a translation."""

    public = "scale"

    scale: float

    def linear_part(self) -> FloatArray:
        return self.scale * self.matrix
