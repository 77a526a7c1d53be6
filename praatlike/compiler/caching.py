"""A cache of compiled code whose memory stays flat."""

from collections.abc import Hashable
from typing import Any, TypeVar

Kept = TypeVar("Kept")

_MAX_ENTRIES = 1024


class Cache(dict[Hashable, Any]):
    """Forgets everything when it is full, which costs a lookup nothing."""

    def keep(self, key: Hashable, value: Kept) -> Kept:
        if len(self) >= _MAX_ENTRIES:
            self.clear()
        self[key] = value
        return value
