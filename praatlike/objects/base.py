"""What every object can do: carry a name, be copied, compared and described."""

from __future__ import annotations

import copy
import sys
from collections.abc import Callable, Collection, Iterable
from importlib import import_module
from typing import Any, ClassVar, Self

from praatlike.errors import ScriptError
from praatlike.index import METHODS, TYPES
from praatlike.lazy import np

_BOOKKEEPING = ("name", "lease", "source_file")

_FIXED = frozenset((str, float, int, bool, type(None), object))
# What `getrefcount` says of an item that only its container refers to.
_UNSHARED = next(map(sys.getrefcount, [object()]))


class PraatObject:
    """The base of all object types, a host's own included.

    One rule keeps arrays and lists safe: before a command changes an object, the object is copied
    if anything else refers to a part of it. Its attributes are its contents, except caches,
    whose names start with an underscore.
    """

    # A family only gathers types: a command declared for it serves each of its subclasses.
    is_family: ClassVar[bool] = True
    home: ClassVar[str]  # the module that defines it
    on_new_type: ClassVar[Callable[[type[PraatObject]], object]] = id  # for api/methods.py
    # The attributes and methods that are for Python users, besides the commands.
    public: ClassVar[str] = "name copy"
    has_info_heading: ClassVar[bool] = True  # whether `Info` prints the type, name and date

    name: str = ""
    source_file: str = ""
    # While this is the store's current lease, nothing else can have come to refer to a part.
    lease: object = None

    def __init_subclass__(cls, family: bool = False) -> None:
        cls.is_family, cls.home = family, cls.__module__
        if cls.home.startswith("praatlike.families.") and not family:
            cls.__module__ = "praatlike"  # It pickles and prints under its public name.
        PraatObject.on_new_type(cls)

    def named(self, name: str) -> Self:
        """Set the name, and return this object."""
        self.name = name
        return self

    def copy(self) -> Self:
        """An independent copy, without a name."""
        twin = object.__new__(type(self))
        vars(twin).update((key, _copied(value)) for key, value in self.contents().items())
        return twin

    def unshare(self, lease: object) -> None:
        """Make this object safe to change, for as long as `lease` lasts."""
        if _has_shared_part(self):
            kept = {"name": self.name, "source_file": self.source_file}
            self.__dict__ = vars(self.copy()) | kept
        self.lease = lease

    def contents(self) -> dict[str, Any]:
        """The attributes that make up the value."""
        items = vars(self).items()
        return {key: value for key, value in items if key[0] != "_" and key not in _BOOKKEEPING}

    def info_lines(self) -> list[str]:
        """What the `Info` command prints after the lines that all types have."""
        return []

    def attribute(self, name: str) -> float:
        """What a script reads as `object [id].xmin`, `.nrow` and so on."""
        raise ScriptError(f'A {type(self).__name__} has no "{name}".')

    def summary(self) -> str:
        """A few words on the size, such as "600 rows, 3 columns"."""
        return ""

    def __dir__(self) -> list[str]:
        if self.__module__ != "praatlike":  # a host's own type
            return list(super().__dir__())
        listed = (vars(kind).get("public", "").split() for kind in type(self).__mro__)
        methods = (name for name, _, types in METHODS if type(self).__name__ in types.split())
        return list({*methods, *(name for names in listed for name in names)})

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, PraatObject) or type(self) is not type(other):
            return NotImplemented
        return _equal(self.contents(), other.contents())

    def __repr__(self) -> str:
        title = f"{type(self).__name__} {self.name}".rstrip()
        return f"<{title}: {summary}>" if (summary := self.summary()) else f"<{title}>"


def object_type(name: str) -> type[PraatObject]:
    """The built-in type with that name."""
    found: type[PraatObject] = getattr(import_module(f"praatlike.{TYPES[name]}"), name)
    return found


def _has_shared_part(whole: Any) -> bool:
    """Whether something outside `whole` refers to a part of it that can be changed."""
    if isinstance(whole, list | tuple):
        if isinstance(whole, list) and (not whole or type(whole[0]) in _FIXED):  # labels or times
            return False
        keys: Iterable[Any] = [""] * len(whole)
        parts: Collection[Any] = whole
    elif hasattr(whole, "strides"):  # An array. All views of its memory refer to the same `base`.
        is_sole_view = isinstance(whole.base, type(whole)) and sys.getrefcount(whole.base) == 2
        is_alone = whole.base is None or (is_sole_view and whole.base.base is None)
        return not (is_alone and whole.flags.writeable)
    else:
        keys = whole if isinstance(whole, dict) else getattr(whole, "__dict__", {})
        parts = keys.values()
    for key, count, part in zip(keys, list(map(sys.getrefcount, parts)), parts, strict=True):
        if type(part) in _FIXED or _is_fixed(part):
            continue
        # What is private is never handed out, so only a shallow copy of `whole` can share it.
        if count > _UNSHARED or (str(key)[:1] != "_" and _has_shared_part(part)):
            return True
    return False


def _is_fixed(value: Any) -> bool:
    if isinstance(value, tuple):
        return _FIXED.issuperset(map(type, value)) or all(map(_is_fixed, value))
    return value is None or isinstance(value, (str, float, int))


def _copied(value: Any) -> Any:
    if isinstance(value, list) and value and isinstance(value[0], str | float):
        return value.copy()  # Labels or times: far quicker than a deep copy, and as independent.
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
