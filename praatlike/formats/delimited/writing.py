"""Writing delimited tables that the reader, Praat and spreadsheets take as they were meant."""

import re
from collections.abc import Callable

from praatlike.formats.blocks import row_blocks
from praatlike.formats.delimited.guarding import guarded
from praatlike.objects.blocks import Numbers, expand
from praatlike.objects.table import Table

_NO_TEXT = "?"
# In a line for each cell: what the reader would trim or unquote.
_ALTERED_BETWEEN_TABS = re.compile(r'^[^\S\n]|[^\S\n]$|^".*[",;].*"$|[\t\r]', re.MULTILINE)


def write_table(table: Table, separator: str, write: Callable[[str], object]) -> None:
    blocks = table.blocks()
    labels = [label or _NO_TEXT for label in table.column_labels]
    dictionaries = [block.dictionary() for block in blocks]
    columns = [words for words, _ in dictionaries]
    text_columns = [j for j, block in enumerate(blocks) if not isinstance(block, Numbers)]
    lists = [labels, *(columns[j] for j in text_columns)]
    labels, *texts = for_tabs(lists) if separator == "\t" else _for_spreadsheets(lists, separator)
    for j, words in zip(text_columns, texts, strict=True):
        columns[j] = words
    columns = [
        expand(words, codes) for words, (_, codes) in zip(columns, dictionaries, strict=True)
    ]
    write(separator.join(labels) + "\n")
    blank = separator * (len(labels) - 1)
    for rows in row_blocks(table.n_rows if labels else 0, len(labels)):
        lines = list(map(separator.join, zip(*(column[rows] for column in columns), strict=True)))
        if blank in lines:  # The reader would pass over a row that shows nothing.
            lines = ['""' + line if line == blank else line for line in lines]
        write("\n".join(lines) + "\n")


def for_tabs(lists: list[list[str]]) -> list[list[str]]:
    """The labels and then the texts of columns, as they are written between tabs.

    Praat knows no quotes here, so they come only where a cell would not survive without.
    """
    labels = lists[0]
    is_plain = not any(map(_would_be_altered, lists)) and not "".join(labels).startswith('"')
    if is_plain and not (len(labels) == 1 and re.search("[,;|]", labels[0])):
        return [[word or _NO_TEXT for word in words] for words in lists]
    # The quotes around the labels tell the reader that quotes count.
    return [list(map(_quoted, labels))] + [
        [_quoted(word) if re.search(r'^\s|\s$|[\t\n\r"]', word) else word or _NO_TEXT for word in w]
        for w in lists[1:]
    ]


def _would_be_altered(words: list[str]) -> bool:
    text = "\n".join(words)
    if text.count("\n") > max(len(words) - 1, 0):
        return True
    return any(c in text for c in ' "\t\r\xa0') and _ALTERED_BETWEEN_TABS.search(text) is not None


def _for_spreadsheets(lists: list[list[str]], separator: str) -> list[list[str]]:
    # A lone column could be taken for several, with another separator.
    separators = separator if len(lists[0]) > 1 else ",;|\t"
    needs_quotes = re.compile(rf'[{separators}"\n\r]|^\s|\s\Z').search
    is_plain = re.compile(r"-?[0-9.]*+|\w++").fullmatch

    def spelled(word: str) -> str:
        word = guarded(word, separator)
        return _quoted(word) if needs_quotes(word) else word

    return [[word if is_plain(word) else spelled(word) for word in words] for words in lists]


def _quoted(word: str) -> str:
    return '"' + word.replace('"', '""') + '"'
