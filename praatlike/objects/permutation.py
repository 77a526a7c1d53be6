"""An ordering of the numbers 1 to n."""

from __future__ import annotations

from dataclasses import dataclass

from praatlike.numerics.arrays import IntArray
from praatlike.objects.base import PraatObject


@dataclass(eq=False, repr=False)
class Permutation(PraatObject):
    """An ordering of the numbers 1 to n, held as users see it: counting from 1."""

    values: IntArray
