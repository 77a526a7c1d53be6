"""A sorted set of words, to look labels up in."""

from __future__ import annotations

from functools import cached_property

from praatlike.objects.base import PraatObject
from praatlike.text.plurals import counted
from praatlike.text.trigraphs import to_unicode


class WordList(PraatObject):
    """Distinct words, as the sorted list `items`."""

    public = "items"

    def __init__(self, items: list[str]) -> None:
        self.items = items

    @cached_property
    def _words(self) -> frozenset[str]:
        return frozenset(map(to_unicode, self.items))

    def __contains__(self, word: str) -> bool:
        """A backslash trigraph counts as its symbol."""
        return to_unicode(word) in self._words

    def info_lines(self) -> list[str]:
        n_characters = sum(map(len, self.items))
        return [f"Number of words: {len(self.items)}", f"Number of characters: {n_characters}"]

    def summary(self) -> str:
        return counted(len(self.items), "word")
