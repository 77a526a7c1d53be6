"""A long list in short pieces, so that an insertion does not shift all that follows it."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterator
from itertools import accumulate, chain
from operator import itemgetter
from typing import Any, Generic, TypeVar

Item = TypeVar("Item")

CHUNK = 4096


class ChunkedList(Generic[Item]):
    """What editing a tier needs of a list. It is never empty, and takes no negative positions."""

    __slots__ = ("_chunks", "_current", "_first", "_length", "_number", "_offsets")

    def __init__(self, items: list[Item]) -> None:
        self._chunks = [items[start : start + CHUNK] for start in range(0, len(items), CHUNK)]
        self._length = len(items)
        self._offsets: list[int] = []  # where each chunk starts; empty if unknown
        self._enter(0)

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[Item]:
        return chain.from_iterable(self._chunks)

    def __getitem__(self, position: int) -> Item:
        if not 0 <= position - self._first < len(self._current):
            self._seek(position)
        return self._current[position - self._first]

    def __setitem__(self, position: int, item: Item) -> None:
        if not 0 <= position - self._first < len(self._current):
            self._seek(position)
        self._current[position - self._first] = item

    def __delitem__(self, position: int) -> None:
        if not 0 <= position - self._first < len(self._current):
            self._seek(position)
        del self._current[position - self._first]
        self._length, self._offsets = self._length - 1, []
        if not self._current:
            del self._chunks[self._number]
            self._enter(0)

    def insert(self, position: int, item: Item) -> None:
        if not 0 <= position - self._first <= len(self._current):
            self._seek(position)
        current = self._current
        current.insert(position - self._first, item)
        self._length, self._offsets = self._length + 1, []
        if len(current) > 2 * CHUNK:
            self._chunks.insert(self._number + 1, current[CHUNK:])
            del current[CHUNK:]

    def bisect_right(self, item: Any) -> int:
        """As the function of that name does for a sorted list."""
        current: list[Any] = self._current
        if not current[0] <= item < current[-1]:
            self._enter(bisect_right(self._chunks, item, lo=1, key=itemgetter(0)) - 1)
            current = self._current
        return self._first + bisect_right(current, item)

    def _seek(self, position: int) -> None:
        self._enter(bisect_right(self._chunk_offsets(), position, lo=1) - 1)

    def _enter(self, number: int) -> None:
        self._number, self._current = number, self._chunks[number]
        self._first = self._chunk_offsets()[number] if number else 0

    def _chunk_offsets(self) -> list[int]:
        if not self._offsets:
            self._offsets = list(accumulate(map(len, self._chunks[:-1]), initial=0))
        return self._offsets
