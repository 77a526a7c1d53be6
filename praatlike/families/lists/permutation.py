"""An ordering of the numbers 1 to n."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from praatlike.objects.base import PraatObject
from praatlike.text.plurals import counted

if TYPE_CHECKING:
    from praatlike.numerics.arrays import IntArray


@dataclass(eq=False, repr=False)
class Permutation(PraatObject):
    """An ordering of the numbers 1 to n, held as users see it: counting from 1."""

    public = "values"

    values: IntArray

    @property
    def positions(self) -> IntArray:
        """The values, counting from 0."""
        return self.values - 1

    def info_lines(self) -> list[str]:
        return [f"Number of elements: {len(self.values)}"]

    def summary(self) -> str:
        return counted(len(self.values), "element")
