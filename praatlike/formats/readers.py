"""How a family lets `Read from file` read a format that is not Praat's own, such as audio."""

import re
from collections.abc import Callable
from functools import cache
from typing import IO, TypeVar

from praatlike import index
from praatlike.objects.base import PraatObject
from praatlike.runtime.registry.catalogue import Catalogue
from praatlike.runtime.session import Session

# Takes a seekable stream at the start of a file, and its name as the script gave it.
FileReader = Callable[[Session, IO[bytes], str], list[PraatObject]]
Declared = TypeVar("Declared", bound=FileReader)

READERS = Catalogue[FileReader](index.READERS)
_HEAD_BYTES = 256


def reader(pattern: str) -> Callable[[Declared], Declared]:
    """Declare a reader for the files whose description matches `pattern` from its start.

    A description is the extension in lower case, a colon, and the first bytes as Latin-1 without
    the zeros, so that UTF-16 looks like any text: `.wav:RIFF...`.
    """

    def declare(read: Declared) -> Declared:
        READERS.declare(pattern, read)
        return read

    return declare


def find_reader(stream: IO[bytes], extension: str) -> FileReader | None:
    head = stream.read(_HEAD_BYTES)
    stream.seek(0)
    description = f"{extension.lower()}:{head.decode('latin-1')}".replace("\0", "")
    for pattern, match in _matchers():
        if match(description):
            return READERS.lookup(pattern)[0]
    return None


@cache
def _matchers() -> list[tuple[str, Callable[[str], object]]]:
    return [(pattern, re.compile(pattern, re.DOTALL).match) for pattern in index.READERS]
