"""Declaring layouts, and finding one by the class that a file names."""

import re
from collections.abc import Callable
from typing import Any, NamedTuple, TypeVar

from praatlike.errors import ScriptError, suggestion
from praatlike.formats.archive import Archive
from praatlike.formats.faults import shown
from praatlike.objects.base import PraatObject
from praatlike.runtime.dialect import ABSENT_HINT, ABSENT_TYPES, FORMER_TYPES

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


LAYOUTS: dict[str, Layout] = {}
APPENDICES: dict[type[PraatObject], Appendix] = {}


def layout(*kinds: type[PraatObject], version: int = 0) -> Callable[[Declared], Declared]:
    """Declare `fields(archive, item, kind) -> item`, for the newest class `version`."""

    def declare(fields: Declared) -> Declared:
        LAYOUTS.update({kind.__name__: Layout(kind, version, fields) for kind in kinds})
        return fields

    return declare


def class_title(item: PraatObject) -> str:
    """The type, with the version of its layout if it has had several."""
    name = type(item).__name__
    if name not in LAYOUTS or LAYOUTS[name].kind is not type(item):
        raise ScriptError(
            f"A {name} cannot be saved: only the built-in types have a file format.",
            hint="Convert it to a built-in type first, or let the host save it.",
        )
    return f"{name} {LAYOUTS[name].version}".removesuffix(" 0")


def find_layout(io: Archive, title: str) -> Layout:
    """The layout for a class title, with the version that the title gives."""
    match = re.fullmatch(r"\s*(\w+)(?: ([0-9]{1,9}))?\s*", title)
    name, version = (match[1], int(match[2] or 0)) if match else (title, 0)
    found = LAYOUTS.get(FORMER_TYPES.get(name, name))
    if name in ABSENT_TYPES:
        raise io.fault(f"It holds a {name}, a type that praatlike lacks.", ABSENT_HINT)
    if found is None:
        raise io.fault(f"The type {shown(name)} is unknown.", suggestion(name[:99], LAYOUTS))
    if version > found.version:
        cause = f"It holds version {version} of {name}, but the newest known is {found.version}."
        raise io.fault(cause, "A newer program has saved it.")
    return found._replace(version=version)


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
