"""Lists of texts."""

from __future__ import annotations

from dataclasses import dataclass

from praatlike.objects.base import PraatObject
from praatlike.objects.grid import Grid
from praatlike.text.numbers import UNDEFINED_TEXT
from praatlike.text.plurals import counted


@dataclass(eq=False, repr=False)
class Strings(Grid):
    """A list of texts. Scripts read it as one row."""

    public = "items"

    items: list[str]

    has_rows = False

    @property
    def shape(self) -> tuple[int, int]:
        return 1, len(self.items)

    def text_at(self, row: int, column: int) -> str:
        return self.items[column]

    def info_lines(self) -> list[str]:
        lengths = list(map(len, self.items))
        return [
            f"Number of strings: {len(lengths)}",
            f"Total length: {sum(lengths)} characters",
            f"Shortest string: {min(lengths, default=UNDEFINED_TEXT)} characters",
            f"Longest string: {max(lengths, default=UNDEFINED_TEXT)} characters",
        ]

    def summary(self) -> str:
        return counted(len(self.items), "string")


@dataclass(eq=False, repr=False)
class Categories(PraatObject):
    """A category label for each of a series of observations."""

    public = "items"

    items: list[str]

    def info_lines(self) -> list[str]:
        return [
            f"Number of strings: {len(self.items)}",
            f"Number of unique categories: {len(set(self.items))}",
        ]

    def summary(self) -> str:
        return counted(len(self.items), "item")
