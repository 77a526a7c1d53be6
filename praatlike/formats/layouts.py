"""Declaring layouts, and finding one by the class that a file names."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from praatlike import index
from praatlike.errors import ScriptError, suggestion
from praatlike.formats.archive import Archive
from praatlike.formats.faults import shown
from praatlike.objects.base import PraatObject
from praatlike.runtime.dialect import ABSENT_HINT, ABSENT_TYPES, FORMER_TYPES
from praatlike.runtime.registry.catalogue import Catalogue

Declared = TypeVar("Declared", bound=Callable[..., Any])


class Layout(NamedTuple):
    kind: type[PraatObject]
    version: int
    fields: Callable[[Archive, Any, Any], PraatObject]


class Appendix(NamedTuple):
    """Fields that Praat lacks. They follow all else in the file, where Praat no longer looks."""

    name: str
    is_needed: Callable[[Any], bool]
    fields: Callable[[Archive, Any], None]  # sets them on the object
    since: int = 1  # the first format version that has it


_CLASS_TITLE = re.compile(r"\s*(\w+)(?: ([0-9]{1,9}))?\s*")

LAYOUTS = Catalogue[Layout](index.LAYOUTS)
APPENDICES: dict[type[PraatObject], list[Appendix]] = {}


def layout(*kinds: type[PraatObject], version: int = 0) -> Callable[[Declared], Declared]:
    """Declare `fields(archive, item, kind) -> item`, for the newest class `version`."""

    def declare(fields: Declared) -> Declared:
        for kind in kinds:
            LAYOUTS.declare(kind.__name__, Layout(kind, version, fields))
        return fields

    return declare


def class_title(item: PraatObject) -> str:
    """The type, with the version of its layout if it has had several."""
    name = type(item).__name__
    found = LAYOUTS.lookup(name)
    if not found or found[0].kind is not type(item):
        raise ScriptError(
            f"A {name} cannot be saved: its type has no file format.",
            hint="Convert it to a built-in type first, or let the host save it.",
        )
    return f"{name} {found[0].version}".removesuffix(" 0")


def find_layout(io: Archive, title: str) -> Layout:
    """The layout for a class title, with the version that the title gives."""
    match = _CLASS_TITLE.fullmatch(title)
    name, version = (match[1], int(match[2] or 0)) if match else (title, 0)
    found = next(iter(LAYOUTS.lookup(FORMER_TYPES.get(name, name))), None)
    if name in ABSENT_TYPES:
        raise io.fault(f"It holds a {name}, a type that praatlike lacks.", ABSENT_HINT)
    if found is None:
        raise io.fault(f"The type {shown(name)} is unknown.", suggestion(name[:99], index.LAYOUTS))
    if version > found.version:
        cause = f"It holds version {version} of {name}, but the newest known is {found.version}."
        raise io.fault(cause, "A newer program has saved it.")
    return Layout(found.kind, version, found.fields)


def transfer(io: Archive, found: Layout, item: Any) -> PraatObject:
    """Read an object (`item` is then None), or write `item`."""
    outer, io.version = io.version, found.version
    result = found.fields(io, item, found.kind)
    io.version = outer
    return result


def member(io: Archive, number: int, item: Any, name: Callable[[], str]) -> PraatObject:
    """One object of a collection, with its class and name."""
    with io.section(f"item [{number}]:"):
        found = find_layout(io, io.class_name(lambda: class_title(item)))
        own_name = io.text("name", name)
        return transfer(io, found, item).named(own_name)
