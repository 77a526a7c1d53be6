"""The one reader of delimited tables."""

from __future__ import annotations

import re
from itertools import compress, repeat
from typing import TYPE_CHECKING, Any, NamedTuple

import numpy as np

from praatlike.errors import ScriptError
from praatlike.formats.delimited.guarding import GUARDED_SEPARATORS, unguarded
from praatlike.formats.delimited.notation import has_marks, in_praat_notation
from praatlike.formats.delimited.quoting import BLANKS, MARK, Lines
from praatlike.formats.delimited.structure import find_structure
from praatlike.formats.faults import fault_in_line
from praatlike.limits import MAX_TEXT_CELLS, check_size
from praatlike.objects.blocks import Coded, Positions
from praatlike.objects.picking import picked
from praatlike.objects.table import Table
from praatlike.text.plurals import counted

if TYPE_CHECKING:
    from praatlike.numerics.arrays import IntArray

_ROWS_AT_A_TIME = 256  # so that their cells stay in the cache
_SAMPLED_ROWS = 32 * _ROWS_AT_A_TIME
_FEW_TEXTS = _SAMPLED_ROWS // 3
_PADDING = " \t\xa0"
_DECLARED_SEPARATOR = re.compile(r'"?sep=([,;|\t])"?[,;|\t]*\n', re.IGNORECASE)
_SEPARATOR_NAMES = {"\t": "tabs", ",": "commas", ";": "semicolons", "|": "bars", BLANKS: "blanks"}


class Sheet(NamedTuple):
    """The labels and rows of a file. Each row has a cell for each label, between separators."""

    labels: list[str]
    rows: list[str]
    lines: Lines
    is_row: list[bool]
    text: str
    source: str
    separator: str

    def line_of(self, row: int) -> int:
        return self.lines.number(list(compress(range(len(self.is_row)), self.is_row))[row])

    @property
    def is_in_praat_notation(self) -> bool:
        """Whether that is certain of every number."""
        return not self.lines.quoted and not has_marks(self.text, but_not=self.separator)

    def table(self) -> Table:
        labels, rows, lines, _, text, source, separator = self
        cells, codes = _columns(rows, len(labels), lines.separator)
        if lines.quoted or any(blank in text for blank in _PADDING if blank != lines.separator):
            cells = list(map(lines.unpacked, cells))

        def fault(column: int, cell: str, cause: str, hint: str) -> ScriptError:
            row = picked(cells[column], codes[column]).index(cell)
            return fault_in_line(source, self.line_of(row), cause, hint)

        if not self.is_in_praat_notation:
            cells = in_praat_notation(cells, separator, fault)
        if separator in GUARDED_SEPARATORS and "'" in text:
            labels, *cells = (unguarded(texts, separator) for texts in (labels, *cells))
        columns = [w if c is None else Coded(w, c) for w, c in zip(cells, codes, strict=True)]
        is_kept = [bool(label) or any(words) for label, words in zip(labels, cells, strict=True)]
        return Table.from_columns(compress(labels, is_kept), compress(columns, is_kept))


def read_table(text: str, source: str, separator: str | None = None) -> Table:
    """The table in `text`, whose lines end in line feeds. `source` names it in errors.

    `separator` is the one to expect, with a blank for any white space. docs/files.md has the rules.
    """
    return read_sheet(text, source, separator).table()


def read_sheet(text: str, source: str, separator: str | None = None) -> Sheet:
    text = text.removesuffix("\x1a")  # the end-of-file mark of old Windows programs
    if MARK in text:
        line, hint = text.count("\n", 0, text.index(MARK)) + 1, "Save the table as CSV in UTF-8."
        raise fault_in_line(source, line, "It holds a null character, so it is not text.", hint)
    if declared := _DECLARED_SEPARATOR.match(text):
        text, separator = text[declared.end() - 1 :], declared[1]
    separator, header, _ = find_structure(text, separator)
    lines = Lines(text, separator)
    lines.check_quotes(source)
    is_row = list(map(bool, map(str.strip, lines.lines, repeat(lines.separator + _PADDING))))
    if not any(is_row):
        raise ScriptError(f'"{source}" is empty.', "A table needs a line of labels.", source)
    is_row[: header + 1] = [False] * (header + 1)
    labels = _fitted_labels(lines, is_row, header, source, separator)
    rows = list(compress(lines.lines, is_row))
    check_size(len(rows), len(labels), limit=MAX_TEXT_CELLS)
    return Sheet(labels, rows, lines, is_row, text, source, separator)


def _fitted_labels(
    lines: Lines, is_row: list[bool], header: int, source: str, separator: str
) -> list[str]:
    """A label for each cell of a row. Comments leave `is_row`; a ragged row is an error."""
    labels, all_lines = lines.cells(header), lines.lines
    counts = set(map(str.count, compress(all_lines, is_row), repeat(lines.separator)))
    if counts <= {len(labels) - 1}:
        return labels
    widths = {i: line.count(lines.separator) + 1 for i, line in enumerate(all_lines) if is_row[i]}
    for i in [i for i in widths if all_lines[i].startswith("# ") and widths[i] != len(labels)]:
        is_row[i] = False
        del widths[i]
    n_named = max((j + 1 for j, label in enumerate(labels) if label), default=0)
    if len(set(widths.values())) == 1 and (surplus := max(widths.values()) - len(labels)) > 0:
        if all(all_lines[i].rstrip(" ").endswith(lines.separator * surplus) for i in widths):
            return labels + [""] * surplus
        if surplus == 1 and lines.all_start_with_quotes():
            return ["", *labels]  # R gives its row names no label.
    for i, width in widths.items():
        if not n_named <= width <= len(labels):
            raise fault_in_line(
                source,
                lines.number(i),
                f"This row has {counted(width, 'cell')} between "
                f"{_SEPARATOR_NAMES[separator]}, but the header in line {lines.number(header)} "
                f"has {len(labels)}.",
                "Give each row a cell for each column, and put quotes around a cell that holds "
                "the separator, as a number with a decimal comma may.",
            )
        all_lines[i] += lines.separator * (len(labels) - width)
    return labels


def _columns(
    rows: list[str], width: int, separator: str
) -> tuple[list[list[str]], list[IntArray | None]]:
    """The texts of each column and, where it repeats itself, the text that each row has.

    Splitting some rows at a time then keeps only the distinct texts in memory.
    """
    columns: list[list[Any]] = [[] for _ in range(width)]  # texts, or codes if in `coded`
    coded: dict[int, Positions] = {}
    for start in range(0, len(rows), _ROWS_AT_A_TIME):
        if start == _SAMPLED_ROWS:
            coded = {j: Positions() for j in range(width) if len(set(columns[j])) < _FEW_TEXTS}
            for j, positions in coded.items():
                columns[j] = list(map(positions.__getitem__, columns[j]))
        cells = separator.join(rows[start : start + _ROWS_AT_A_TIME]).split(separator)
        for j, column in enumerate(columns):
            column += map(coded[j].__getitem__, cells[j::width]) if j in coded else cells[j::width]
    codes: list[IntArray | None] = [None] * width
    for j, positions in coded.items():
        columns[j], codes[j] = list(positions), np.fromiter(columns[j], np.intp, len(rows))
    return columns, codes
