"""Whole object files: the header, one object or a Collection, and our appendix."""

import re
from collections.abc import Callable, Sequence
from functools import partial

from praatlike.formats.archive import CUT_SHORT_HINT, Archive, Reader
from praatlike.formats.binary import SIGNATURE, BinaryReader, BinaryWriter
from praatlike.formats.faults import fault_in_line
from praatlike.formats.layouts import APPENDICES, class_title, find_layout, member, transfer
from praatlike.formats.text_reader import TextReader
from praatlike.formats.text_writer import TextWriter
from praatlike.objects.base import PraatObject

_COLLECTION = "Collection"
_APPENDIX_TITLES = {1: "praatlike 1", 2: "praatlike 2"}  # by format version
_TEXT_HEADER = re.compile(r'(?:\s*+[!#].*+)*+\s*+.{0,40}?ooTextFile[^"\n]*"?')
_PRAAT_HEADER = 'File type = "ooTextFile"\n'


def is_binary_file(data: bytes) -> bool:
    return data.startswith(SIGNATURE)


def is_text_file(text: str) -> bool:
    return _TEXT_HEADER.match(text) is not None


def read_binary(data: bytes, source: str) -> list[PraatObject]:
    """The objects in a binary file. Only those of a Collection have names."""
    return _read(BinaryReader(data, source))


def read_text(text: str, source: str, warn: Callable[[str], None]) -> list[PraatObject]:
    """The objects in a text or short text file."""
    header = _TEXT_HEADER.match(text)
    io = TextReader(text, header.end() if header else 0, source, warn)
    items = _read(io)
    if text[-1] in "0123456789" and text.startswith(_PRAAT_HEADER) and not io.may_have_surplus:
        _doubt_last_number(text, source, warn)
    return items


def _doubt_last_number(text: str, source: str, warn: Callable[[str], None]) -> None:
    """Praat ends each line, and in the long format puts a blank after each named number."""
    last_line = text[text.rfind("\n") :]
    if " = " in last_line and re.search(r" = \S+ \n", text):
        cause = "The file ends inside a number."
        raise fault_in_line(source, text.count("\n") + 1, cause, CUT_SHORT_HINT)
    warn(f'"{source}" has no final line end. If it was cut short, its last number is wrong.')


def write_binary(items: Sequence[PraatObject], write: Callable[[bytes], object]) -> None:
    write(SIGNATURE)
    io = BinaryWriter(write)
    _write(io, io.class_name(lambda: _title(items)), items)


def write_text(
    items: Sequence[PraatObject], write: Callable[[str], object], is_short: bool = False
) -> None:
    title = _title(items)
    write(f'{_PRAAT_HEADER}Object class = "{title}"\n\n')
    io = TextWriter(write, is_short)
    _write(io, title, items)
    io.flush()


def _title(items: Sequence[PraatObject]) -> str:
    titles = list(map(class_title, items))
    return titles[0] if len(titles) == 1 else _COLLECTION


def _read(io: Reader) -> list[PraatObject]:
    items = _contents(io, io.class_name(str), [])
    for version, title in _APPENDIX_TITLES.items():
        if io.skip_text(title):
            _appendix(io, items, version)
            break
    io.check_end()
    return items


def _write(io: Archive, title: str, items: Sequence[PraatObject]) -> None:
    _contents(io, title, items)
    # The oldest version that holds everything, so an object from Praat is saved as Praat saved it.
    needed = [a.since for i in items for a in APPENDICES.get(type(i), ()) if a.is_needed(i)]
    if version := max(needed, default=0):
        io.text("appendix", lambda: _APPENDIX_TITLES[version])
        _appendix(io, items, version)


def _contents(io: Archive, title: str, items: Sequence[PraatObject]) -> list[PraatObject]:
    if title != _COLLECTION:
        return [transfer(io, find_layout(io, title), io.part(lambda: items[0]))]

    def at(index: int) -> PraatObject:
        return member(io, index + 1, io.part(lambda: items[index]), lambda: items[index].name)

    count = io.size("size", lambda: len(items), least=1)
    with io.section("item []: "):
        return list(map(at, range(count)))


def _appendix(io: Archive, items: Sequence[PraatObject], version: int) -> None:
    for item in items:
        for appendix in APPENDICES.get(type(item), ()):
            is_known = appendix.since <= version
            if is_known and io.flag(appendix.name, partial(appendix.is_needed, item)):
                appendix.fields(io, item)
