"""Taking the items of a list at many positions."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, TypeVar

from praatlike.lazy import np

if TYPE_CHECKING:
    from praatlike.numerics.arrays import IntArray

Item = TypeVar("Item")

_FEW_ITEMS = 100  # Fewer are taken sooner one by one than through an array.


def take(items: Sequence[Item], positions: IntArray | None) -> list[Item]:
    """A new list of the items at these positions, or with None of them all."""
    if positions is None:
        return list(items)
    if len(positions) < max(len(items) // 4, _FEW_ITEMS):
        return [items[position] for position in positions.tolist()]
    if items[0] == "" and items.count(items[0]) == len(items):  # as in a table without labels
        return [items[0]] * len(positions)
    chosen: list[Item] = np.fromiter(items, object, len(items)).take(positions).tolist()
    return chosen
