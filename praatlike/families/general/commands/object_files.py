"""Reading and saving objects in Praat's own formats."""

import os
from typing import IO

from praatlike.errors import ScriptError
from praatlike.families.shared.sources import from_file
from praatlike.formats.readers import find_reader
from praatlike.objects.base import PraatObject
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import InFile, OutFile
from praatlike.runtime.session import Session


@command("Read from file...")
def read(session: Session, file: InFile) -> list[PraatObject]:
    """Read an object file, a recording, a delimited table or an Excel workbook (.xlsx)."""
    with session.files.opening(file) as stream:
        read_items = find_reader(stream, os.path.splitext(file)[1]) or _read_objects
        items = read_items(session, stream, file)
    return [item if item.name else from_file(session, item, file) for item in items]


def _read_objects(session: Session, stream: IO[bytes], file: str) -> list[PraatObject]:
    from praatlike.formats import object_files  # A script that reads only audio never needs it.

    data = stream.read()
    if object_files.is_binary_file(data):
        return object_files.read_binary(data, file)
    text = session.files.decode(data, file)
    del data
    if object_files.is_text_file(text):
        return object_files.read_text(text, file, session.warn)
    return [_read_table(session, text, file)]


def _read_table(session: Session, text: str, file: str) -> PraatObject:
    from praatlike.families.tables.reading import table_in

    if any(separator in text for separator in "\t,;|"):
        table = table_in(session, text, file, None)
        if table.n_columns > 1:
            return table
    problem = "is neither a Praat object file nor a table with separators"
    raise ScriptError(
        f'"{file}" {problem if text.strip() else "is empty"}.',
        "It may be cut short. For columns between blanks, plain numbers or lines of text, use "
        '"Read Table from whitespace-separated file", "Read Matrix from raw text file" or '
        '"Read Strings from raw text file".',
        file,
    )


@command("Save as text file...", old=["Write to text file..."])
def save_text(session: Session, items: list[PraatObject], file: OutFile) -> None:
    """Save the objects in one text file, with the name of each field."""
    from praatlike.formats import object_files

    with session.files.replacing_text(file) as write:
        object_files.write_text(items, write)


@command("Save as short text file...", old=["Write to short text file..."])
def save_short_text(session: Session, items: list[PraatObject], file: OutFile) -> None:
    """Save the objects in one text file that holds only their values."""
    from praatlike.formats import object_files

    with session.files.replacing_text(file) as write:
        object_files.write_text(items, write, is_short=True)


@command("Save as binary file...", old=["Write to binary file..."])
def save_binary(session: Session, items: list[PraatObject], file: OutFile) -> None:
    """Save the objects in one binary file, the quickest form to write and read."""
    from praatlike.formats import object_files

    with session.files.replacing_bytes(file) as write:
        object_files.write_binary(items, write)
