"""What every object can do: carry a name, be copied, compared and described."""

from __future__ import annotations

import copy
from typing import Any, ClassVar, Self

from praatlike.lazy import np

_BOOKKEEPING = ("name", "borrowed", "source_file")


class PraatObject:
    """The base of all object types, a host's own included.

    An object is a value: it shares no array or list that a command may change with any other.
    Its attributes are its contents, except caches, whose names start with an underscore.
    """

    # A family only gathers types: a command declared for it serves each of its subclasses.
    is_family: ClassVar[bool] = True
    has_info_heading: ClassVar[bool] = True  # whether `Info` prints the type, name and date

    name: str = ""
    source_file: str = ""
    # The contents may be the host's, so they are copied before a command changes them. Only an
    # object that a command has made is known to own its contents.
    borrowed: bool = True

    def __init_subclass__(cls, family: bool = False) -> None:
        cls.is_family = family

    def named(self, name: str) -> Self:
        """Set the name, and return this object."""
        self.name = name
        return self

    def copy(self) -> Self:
        """An independent copy, without a name."""
        twin = object.__new__(type(self))
        vars(twin).update((key, _copied(value)) for key, value in self.contents().items())
        return twin

    def borrow(self) -> Self:
        """A stand-in that shares the contents until either of the two is changed."""
        self.borrowed = True
        return copy.copy(self)

    def take_ownership(self) -> None:
        self.__dict__ = {**vars(self.copy()), "name": self.name, "borrowed": False}

    def contents(self) -> dict[str, Any]:
        """The attributes that make up the value."""
        items = vars(self).items()
        return {key: value for key, value in items if key[0] != "_" and key not in _BOOKKEEPING}

    def info_lines(self) -> list[str]:
        """What the `Info` command prints after the lines that all types have."""
        return []

    def summary(self) -> str:
        """A few words on the size, such as "600 rows, 3 columns"."""
        return ""

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, PraatObject) or type(self) is not type(other):
            return NotImplemented
        return _equal(self.contents(), other.contents())

    def __repr__(self) -> str:
        title = f"{type(self).__name__} {self.name}".rstrip()
        return f"<{title}: {summary}>" if (summary := self.summary()) else f"<{title}>"


def _copied(value: Any) -> Any:
    if isinstance(value, list) and value and isinstance(value[0], str):
        return value.copy()  # Labels: far quicker than a deep copy, and as independent.
    return copy.deepcopy(value)


def _equal(a: Any, b: Any) -> bool:
    if isinstance(a, dict) and isinstance(b, dict):
        return a.keys() == b.keys() and all(_equal(a[key], b[key]) for key in a)
    if isinstance(a, list | tuple) and isinstance(b, list | tuple):
        is_text = isinstance(a, list) and bool(a) and isinstance(a[0], str)
        return a == b if is_text else len(a) == len(b) and all(map(_equal, a, b))
    if isinstance(a, np.ndarray) or isinstance(b, np.ndarray):
        return np.array_equal(a, b, equal_nan=np.asarray(a).dtype.kind == "f")
    return bool(a == b or (a != a and b != b))
