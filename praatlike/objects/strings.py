"""Lists of texts."""

from __future__ import annotations

from dataclasses import dataclass

from praatlike.objects.base import PraatObject
from praatlike.objects.grid import Grid


@dataclass(eq=False, repr=False)
class Strings(Grid):
    """A list of texts. Scripts read it as one row."""

    items: list[str]

    @property
    def shape(self) -> tuple[int, int]:
        return 1, len(self.items)

    def text_at(self, row: int, column: int) -> str:
        return self.items[column]


@dataclass(eq=False, repr=False)
class Categories(PraatObject):
    """A category label for each of a series of observations."""

    items: list[str]
