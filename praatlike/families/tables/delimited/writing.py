"""Writing delimited tables that the reader, Praat and spreadsheets take as they were meant."""

from __future__ import annotations

import re
from collections.abc import Callable
from itertools import chain
from typing import TYPE_CHECKING

from praatlike.errors import ScriptError
from praatlike.families.tables.blocks import Numbers
from praatlike.families.tables.column import FEW_ROWS
from praatlike.families.tables.delimited.guarding import guarded, may_need_guards
from praatlike.families.tables.delimited.header import SEPARATORS
from praatlike.families.tables.delimited.reading import read_sheet
from praatlike.families.tables.table import Table
from praatlike.formats.blocks import row_blocks
from praatlike.objects.picking import take

if TYPE_CHECKING:
    from praatlike.numerics.arrays import IntArray

_NO_TEXT = "?"
_PADDED = re.compile(r"\n(?:[^\S\n]|(?<=[^\S\n]\n))")
_MISLEADING_START = re.compile('["\ufeff]|sep=', re.IGNORECASE)
_BLANKS = " \t\r\v\f\x1c\x1d\x1e\x1f"  # those of ASCII, but for the line end
_QUOTED_BY_A_SPREADSHEET = re.compile(r'\n"(?=.*[",;].*"\n)')


def write_table(table: Table, separator: str, write: Callable[[str], object]) -> None:
    labels = table.column_labels
    if not labels:
        raise ScriptError("A Table without columns cannot be saved with separators.")
    dictionaries = [_dictionary(table, j) for j in range(len(labels))]
    columns = [words for words, _ in dictionaries]
    is_long = table.n_rows > FEW_ROWS
    text_columns = [j for j in range(len(labels)) if not (is_long and _holds_numbers(table, j))]
    lists = [labels, *(columns[j] for j in text_columns)]
    labels, *texts = for_tabs(lists) if separator == "\t" else _for_spreadsheets(lists, separator)
    for j, words in zip(text_columns, texts, strict=True):
        columns[j] = words
    columns = [
        words if codes is None else take(words, codes)
        for words, (_, codes) in zip(columns, dictionaries, strict=True)
    ]
    write(separator.join(labels) + "\n")
    blank = separator * (len(labels) - 1)
    for rows in row_blocks(table.n_rows, min(len(labels), 64)):
        lines = list(map(separator.join, zip(*(column[rows] for column in columns), strict=True)))
        if blank in lines:  # The reader would pass over a row that shows nothing.
            lines = ['""' + line if line == blank else line for line in lines]
        write("\n".join(lines) + "\n")


def _dictionary(table: Table, column: int) -> tuple[list[str], IntArray | None]:
    """In a long column, each distinct text is spelled once."""
    if table.n_rows > FEW_ROWS:
        return table.block(column).dictionary()
    return table.column_texts(column), None


def _holds_numbers(table: Table, column: int) -> bool:
    return isinstance(table.block(column), Numbers)


def for_tabs(lists: list[list[str]]) -> list[list[str]]:
    """The labels and then the texts of columns, as they are written between tabs.

    Praat knows no quotes here, so they come only where a cell would not survive without.
    """
    labels = lists[0]
    is_split = len(labels) == 1 and _seems_wider(
        "\n".join(word or _NO_TEXT for word in chain(*lists))
    )
    if not (is_split or any(map(_would_be_altered, lists)) or _MISLEADING_START.match(labels[0])):
        return [w if all(w) else [word or _NO_TEXT for word in w] for w in lists]
    needs_quotes = re.compile(rf'^\s|\s$|[\t\n\r"{",;|" * (len(labels) == 1)}]').search
    # The quotes around the labels tell the reader that quotes count.
    return [[_quoted(label or _NO_TEXT) for label in labels]] + [
        [_quoted(word) if needs_quotes(word) else word or _NO_TEXT for word in words]
        for words in lists[1:]
    ]


def _seems_wider(lone_column: str) -> bool:
    """Whether the reader would find another separator in it."""
    if not any(separator in lone_column for separator in SEPARATORS):
        return False
    try:
        return read_sheet(lone_column, "", "\t").separator != "\t"
    except ScriptError:
        return True


def _would_be_altered(words: list[str]) -> bool:
    text = _a_line_each(words)
    if text is None or "\t" in text or "\r" in text or _is_padded(text):
        return True
    return '"' in text and _QUOTED_BY_A_SPREADSHEET.search(text) is not None


def _for_spreadsheets(lists: list[list[str]], separator: str) -> list[list[str]]:
    # A lone column could be taken for several, with another separator.
    special = '"\r' + (separator if len(lists[0]) > 1 else "".join(SEPARATORS))
    needs_quotes = re.compile(rf"[{special}\n]|^\s|\s\Z").search

    def spelled(words: list[str]) -> list[str]:
        text = _a_line_each(words)
        if text is None or _is_padded(text) or may_need_guards(text):
            words = [guarded(word, separator) for word in words]
        elif not any(character in text for character in special):
            return words
        return [_quoted(word) if needs_quotes(word) else word for word in words]

    labels, *columns = map(spelled, lists)
    if _MISLEADING_START.match(labels[0]) and labels[0][0] != '"':
        labels = [_quoted(labels[0]), *labels[1:]]
    # Without its quotes, an empty label could make the line look like a title.
    return [[label or '""' for label in labels], *columns]


def _a_line_each(words: list[str]) -> str | None:
    """The words between line ends, to be searched at once; None if one holds a line end itself."""
    return None if "\n" in "".join(words) else "\n".join(["", *words, ""])


def _is_padded(lines: str) -> bool:
    may_have_blanks = not lines.isascii() or any(blank in lines for blank in _BLANKS)
    return may_have_blanks and _PADDED.search(lines) is not None


def _quoted(word: str) -> str:
    return '"' + word.replace('"', '""') + '"'
