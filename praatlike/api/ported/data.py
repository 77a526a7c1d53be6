"""What every object has: names, reading and saving."""

from __future__ import annotations

from os import PathLike
from typing import TYPE_CHECKING, Any

from praatlike.api.calling import call
from praatlike.api.ported import enumerations
from praatlike.errors import ScriptError


class Members:
    """The base of the classes of members. Their `self` is an object of the type that gets them."""

    if TYPE_CHECKING:
        values: Any

        def __getattr__(self, name: str) -> Any: ...
        def __setattr__(self, name: str, value: Any) -> None: ...


def read(file_path: str | PathLike[str]) -> Any:
    """Read a recording, an object file or a table. A file of several objects gives a list."""
    return call("Read from file", file_path)


def save(item: object, file_path: str | PathLike[str], format: str, kinds: dict[str, str]) -> None:
    """`kinds` has each format's name in the title of its command."""
    if format.upper() not in kinds:
        raise ScriptError(f'There is no format "{format}".', f"Give one of {', '.join(kinds)}.")
    call(item, f"Save as {kinds[format.upper()]} file", file_path)


OBJECT_FORMATS = {"TEXT": "text", "SHORT_TEXT": "short text", "BINARY": "binary"}


class SavingMembers(Members):
    FileFormat = enumerations.FileFormat
    read = staticmethod(read)

    @property
    def class_name(self) -> str:
        """The name of the type."""
        return type(self).__name__

    @property
    def full_name(self) -> str:
        """The type, and the name in quotes."""
        return f'{self.class_name} "{self.name}"' if self.name else self.class_name

    def save(self, file_path: str | PathLike[str], format: str = "TEXT") -> None:
        """Save an object file: "TEXT", "SHORT_TEXT" or "BINARY"."""
        save(self, file_path, format, OBJECT_FORMATS)
