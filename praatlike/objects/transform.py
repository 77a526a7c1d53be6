"""Linear maps of configurations."""

from __future__ import annotations

from dataclasses import dataclass

from praatlike.numerics.arrays import FloatArray
from praatlike.objects.base import PraatObject


@dataclass(eq=False, repr=False)
class Transform(PraatObject, family=True):
    """Maps each row y to y @ matrix + translation."""

    matrix: FloatArray
    translation: FloatArray


class AffineTransform(Transform):
    """Any linear map, followed by a translation."""


@dataclass(eq=False, repr=False)
class Procrustes(Transform):
    """A rotation or reflection, scaled, followed by a translation."""

    scale: float
