"""A selection that is too large to copy, compare or search on every change."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import Any

from praatlike.objects.base import PraatObject


class LargeSelection(Sequence[PraatObject]):
    """The selected objects in order of creation. It changes in place, and is its own signature."""

    def __init__(self, objects: Mapping[float, PraatObject], ids: Iterable[int]) -> None:
        from sortedcontainers import SortedList

        self._objects = objects
        self.ids: Any = SortedList(ids)
        by_type = defaultdict(list)
        for id_ in self.ids:
            by_type[type(objects[id_]).__name__].append(id_)
        self.ids_by_type: dict[str, Any] = defaultdict(
            SortedList, {name: SortedList(own) for name, own in by_type.items()}
        )

    def add(self, id_: int) -> None:
        if id_ not in self.ids:
            self.ids.add(id_)
            self.ids_by_type[type(self._objects[id_]).__name__].add(id_)

    def discard(self, id_: int) -> None:
        self.ids.discard(id_)
        self.ids_by_type[type(self._objects[id_]).__name__].discard(id_)

    def __len__(self) -> int:
        return len(self.ids)

    def __iter__(self) -> Iterator[PraatObject]:
        return map(self._objects.__getitem__, self.ids)

    def __getitem__(self, at: Any) -> Any:
        found = self.ids[at]
        return [self._objects[id_] for id_ in found] if type(at) is slice else self._objects[found]
