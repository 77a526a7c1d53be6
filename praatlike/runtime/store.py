"""The list of objects, and the selection."""

import re
from bisect import bisect_left
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any

from praatlike.errors import ScriptError, suggestion
from praatlike.objects.base import PraatObject
from praatlike.runtime.dialect import ABSENT_HINT, ABSENT_TYPES, FORMER_OBJECT_NAMES, FORMER_TYPES
from praatlike.runtime.large_selection import LargeSelection
from praatlike.text.numbers import format_number

_NOT_IN_NAMES = re.compile(r"""[ ,.:;\\/()\[\]{}~`'<>*&^%#@!?$"|]""")
_LARGE = 16


def full_name(item: PraatObject) -> str:
    return f"{type(item).__name__} {item.name}"


def clean_name(name: str) -> str:
    return _NOT_IN_NAMES.sub("_", name)


@lru_cache(maxsize=256)
def new_name(name: str) -> str:
    """The name that a new object gets: cleaned, and without what looks like an extension."""
    return clean_name(name.rpartition(".")[0] if "." in name else name) or "untitled"


class ObjectStore:
    """`selected_ids` and `selected` are in order of creation.

    `signature` is equal for two small selections of the same types, so call sites can key on it.
    """

    def __init__(self) -> None:
        self.objects: dict[float, PraatObject] = {}  # A script's 3.0 finds the key 3.
        self.last_id = 0
        self.selected_ids: Sequence[int] = []
        self.selected: Sequence[PraatObject] = []
        self.signature: Any = ()
        self.lease = object()
        # Most objects are never asked for by name, so only those up to `_last_indexed` are here.
        self._ids_by_name: dict[str, list[int]] = {}
        self._last_indexed = 0

    def end_leases(self) -> None:
        """For when the host's code has run, and may have taken hold of an object's arrays."""
        self.lease = object()

    def add(self, item: PraatObject, rename: bool = True) -> int:
        """Store an object, without selecting it. `rename` cleans its name."""
        self.last_id += 1
        if rename:
            item.name = new_name(item.name)
        self.objects[self.last_id] = item
        return self.last_id

    def remove(self, ids: Iterable[int]) -> None:
        gone = set(ids)
        self.deselect(gone)
        for id_ in gone:
            if id_ <= self._last_indexed:
                self._forget_name(id_)
            del self.objects[id_]

    def clear(self) -> None:
        self.objects.clear()
        self._ids_by_name.clear()
        self.selected_ids, self.selected, self.signature = [], [], ()

    def rename(self, id_: int, name: str) -> None:
        self._index_names()
        self._forget_name(id_)
        item = self.objects[id_]
        item.name = clean_name(name) or item.name
        namesakes = self._ids_by_name.setdefault(full_name(item), [])
        namesakes.insert(bisect_left(namesakes, id_), id_)

    def select(self, ids: Iterable[int]) -> None:
        """Make exactly these the selection."""
        chosen = sorted(set(ids))
        if len(chosen) > _LARGE:
            self.selected = self.signature = large = LargeSelection(self.objects, chosen)
            self.selected_ids = large.ids
            return
        self.selected_ids, self.selected = chosen, [self.objects[id_] for id_ in chosen]
        types = tuple(map(type, self.selected))
        self.signature = types[0] if len(types) == 1 else types

    def select_one(self, id_: int) -> None:
        """`select` for the commonest case, at a third of the cost."""
        item = self.objects[id_]
        self.selected_ids, self.selected, self.signature = [id_], [item], type(item)

    def select_also(self, ids: list[int]) -> None:
        if type(self.selected) is not LargeSelection:
            self.select([*self.selected_ids, *ids])
            return
        for id_ in ids:
            self.selected.add(id_)

    def deselect(self, ids: set[int]) -> None:
        if type(self.selected) is LargeSelection and len(self.selected) - len(ids) > _LARGE:
            for id_ in ids:
                self.selected.discard(id_)
        elif ids.issuperset(self.selected_ids):
            self.selected_ids, self.selected, self.signature = [], [], ()
        elif not ids.isdisjoint(self.selected_ids):
            self.select([id_ for id_ in self.selected_ids if id_ not in ids])

    def selected_of_type(self, type_name: str) -> Sequence[int]:
        if type(self.selected) is LargeSelection:
            found: Sequence[int] = self.selected.ids_by_type.get(type_name, [])
            return found
        return [id_ for id_ in self.selected_ids if type(self.objects[id_]).__name__ == type_name]

    def id_of(self, reference: float | str) -> int:
        """The ID of an existing object, given as an ID or as "Type name"."""
        if isinstance(reference, str):
            return self._id_by_name(reference)
        if reference in self.objects:
            return int(reference)
        was_removed = reference in range(1, self.last_id + 1)
        raise ScriptError(
            f"There is no object with ID {format_number(float(reference))}.",
            hint="It has been removed." if was_removed else None,
        )

    def find(self, reference: float | str) -> PraatObject:
        if isinstance(reference, str):
            return self.objects[self._id_by_name(reference)]
        item = self.objects.get(reference)
        return self.objects[self.id_of(reference)] if item is None else item

    def _id_by_name(self, reference: str) -> int:
        if self._last_indexed < self.last_id:
            self._index_names()
        if ids := self._ids_by_name.get(reference):
            return ids[-1]
        type_name, _, name = reference.rstrip().partition(" ")
        type_name = FORMER_TYPES.get(type_name, type_name)
        for candidate in (name, FORMER_OBJECT_NAMES.get(name)):
            if candidate and (ids := self._ids_by_name.get(f"{type_name} {candidate}")):
                return ids[-1]
        if type_name in ABSENT_TYPES:
            raise ScriptError(f"praatlike has no {type_name} objects.", ABSENT_HINT, type_name)
        remedy = None if name else 'Give the type and the name, as in "Table vowels".'
        raise ScriptError(
            f'There is no object "{reference}".',
            lambda: suggestion(reference, self._ids_by_name) or remedy,
            reference,
        )

    def _index_names(self) -> None:
        for id_ in range(self._last_indexed + 1, self.last_id + 1):
            if (item := self.objects.get(id_)) is not None:
                self._ids_by_name.setdefault(full_name(item), []).append(id_)
        self._last_indexed = self.last_id

    def _forget_name(self, id_: int) -> None:
        name = full_name(self.objects[id_])
        namesakes = self._ids_by_name[name]
        del namesakes[bisect_left(namesakes, id_)]
        if not namesakes:
            del self._ids_by_name[name]
