"""The one reader of delimited tables. docs/files.md has its rules."""

from __future__ import annotations

import re
from collections.abc import Callable
from contextlib import suppress
from itertools import compress, repeat
from typing import TYPE_CHECKING, Any

from praatlike.errors import ScriptError
from praatlike.families.tables.blocks import Coded, Positions, Vocabulary
from praatlike.families.tables.delimited.guarding import GUARDED_SEPARATORS, unguarded
from praatlike.families.tables.delimited.header import SEPARATORS, header_line
from praatlike.families.tables.delimited.quoting import BLANKS, NULL, Lines
from praatlike.families.tables.notation import PLAIN, file_notations, lone_point
from praatlike.families.tables.table import Table
from praatlike.formats.faults import fault_in_line
from praatlike.lazy import np
from praatlike.limits import MAX_TEXT_CELLS, check_size
from praatlike.text.plurals import counted

if TYPE_CHECKING:
    from praatlike.numerics.arrays import IntArray

_ROWS_AT_A_TIME = 256  # so that their cells stay in the cache
_SAMPLED_ROWS = 32 * _ROWS_AT_A_TIME
_FEW_TEXTS = _SAMPLED_ROWS // 3
_PADDING = " \t\xa0"
_DECLARED_SEPARATOR = re.compile(r'"?sep=([,;|\t])"?[,;|\t]*\n', re.IGNORECASE)
_SPLIT_NUMBER = re.compile(",-?[0-9]+,[0-9]+(?:,|$)")
_SEPARATOR_NAMES = {"\t": "tabs", ",": "commas", ";": "semicolons", "|": "bars", BLANKS: "blanks"}


class Sheet:
    """The labels and rows of a file, by one separator. The rows are not yet cut into cells."""

    def __init__(self, text: str, source: str, separator: str, is_expected: bool) -> None:
        self.text, self.source, self.separator = text, source, separator
        self.lines = lines = Lines(text, separator)
        is_row = list(map(bool, map(str.strip, lines.lines, repeat(lines.separator + _PADDING))))
        if not any(is_row):
            raise ScriptError(f'"{source}" is empty.', "A table needs a line of labels.", source)
        self._header = is_row.index(True)
        first = lines.lines[self._header]
        if separator != BLANKS or "\t" in first or first.startswith("#"):
            self._header = header_line(lines, is_row, is_expected)
        self.labels = lines.lines[self._header].split(lines.separator)  # as `rows` have their cells
        is_row[: self._header + 1] = [False] * (self._header + 1)
        self._is_row = is_row
        self.rows = list(compress(lines.lines, is_row))

    @property
    def is_divided(self) -> bool:
        return len(self.labels) > 1 and self.lines.unclosed is None

    def is_full(self) -> bool:
        """Whether the separator parts several labels, and comes back in every row."""
        between = self.lines.separator
        n_labels = sum(bool(label.strip()) for label in self.labels)
        return n_labels > 1 and all(between in row or row[0] == "#" for row in self.rows)

    def line_of(self, row: int) -> int:
        return self.lines.number(list(compress(range(len(self._is_row)), self._is_row))[row])

    def fitted(self) -> Sheet:
        """Give each row a cell for each label. A ragged row is an error."""
        if self.lines.unclosed is not None:
            raise fault_in_line(
                self.source,
                self.lines.number(self.lines.unclosed),
                "A cell starts with a quote, but does not end with one.",
                'Put the whole cell in quotes, and double each quote in it: "say ""a""".',
            )
        between, n_labels = self.lines.separator, len(self.labels)
        if set(map(str.count, self.rows, repeat(between))) <= {n_labels - 1}:
            return self
        if self.separator == BLANKS and n_labels == 1 and not self._has_row_names():
            self.rows = between.join(self.rows).split(between)
            return self
        for i, line in enumerate(self.lines.lines):
            if line.startswith("# ") and line.count(between) + 1 != n_labels:
                self._is_row[i] = False
        self.rows = list(compress(self.lines.lines, self._is_row))
        widths = [row.count(between) + 1 for row in self.rows]
        if len(set(widths)) == 1 and (surplus := widths[0] - n_labels) > 0:
            if all(row.rstrip(" ").endswith(between * surplus) for row in self.rows):
                self.labels += [""] * surplus
            elif self._has_row_names():
                self.labels.insert(0, "")
        n_labels = len(self.labels)
        n_named = max(j + 1 for j, label in enumerate(self.labels) if label.strip(_PADDING))
        for i, width in enumerate(widths):
            if not n_named <= width <= n_labels:
                raise fault_in_line(
                    self.source,
                    self.line_of(i),
                    f"This row has {counted(width, 'cell')} between "
                    f"{_SEPARATOR_NAMES[self.separator]}, but the header in line "
                    f"{self.lines.number(self._header)} has {n_labels}.",
                    "Give each row a cell for each column, and put quotes around a cell that holds "
                    "the separator, as a number with a decimal comma may.",
                )
            self.rows[i] += between * (n_labels - width)
        return self

    def _has_row_names(self) -> bool:
        """R's `write.table` starts each row with a name of its own, and gives those no label."""
        between, n_labels = self.lines.separator, len(self.labels)
        names = [row.partition(between)[0] for row in self.rows]
        if len(set(names)) < len(names) or any(row.count(between) != n_labels for row in self.rows):
            return False
        if all(line[0] == '"' for line in self.text.split("\n") if line):
            return True
        if self.separator == ",":  # A decimal comma would also give each row one cell more.
            is_counted = names == [str(i + 1) for i in range(len(names))]
            return is_counted and n_labels > 1 and not all(map(_SPLIT_NUMBER.search, self.rows))
        return n_labels > 1 or self.separator != BLANKS

    def _has_commas(self) -> bool:
        return "," in ("".join(self.lines.quoted.values()) if self.separator == "," else self.text)

    def table(self, warn: Callable[[str], object] | None = None) -> Table:
        lines, text = self.lines, self.text
        check_size(len(self.rows), len(self.labels), limit=MAX_TEXT_CELLS)
        cells, codes = _columns(self.rows, len(self.labels), lines.separator)
        labels = lines.unpacked(self.labels)
        if lines.quoted or any(blank in text for blank in _PADDING if blank != lines.separator):
            cells = list(map(lines.unpacked, cells))
        if self.separator in GUARDED_SEPARATORS and "'" in text:
            labels, *cells = (unguarded(texts, self.separator) for texts in (labels, *cells))
        known = file_notations(cells, self.separator) if self._has_commas() else repeat(PLAIN)
        if warn and self.separator == ";" and "," in text and (cell := lone_point(cells)):
            warn(
                f'"{self.source}" has decimal commas, yet the point in "{cell}" counts as decimal.'
            )
        columns = list(map(Coded, map(Vocabulary, cells, known), codes))
        is_kept = [bool(a.strip()) or any(w) for a, w in zip(self.labels, cells, strict=True)]
        return Table.from_columns(compress(labels, is_kept), compress(columns, is_kept))


def read_table(
    text: str,
    source: str,
    separator: str | None = None,
    warn: Callable[[str], object] | None = None,
) -> Table:
    """The table in `text`, whose lines end in line feeds. `source` names it in errors.

    `separator` is the one to expect, with a blank for any white space.
    """
    return read_sheet(text, source, separator).table(warn)


def read_sheet(text: str, source: str, separator: str | None = None) -> Sheet:
    text = text.removesuffix("\x1a")  # the end-of-file mark of old Windows programs
    if NULL in text:
        line, hint = text.count("\n", 0, text.index(NULL)) + 1, "Save the table as CSV in UTF-8."
        raise fault_in_line(source, line, "It holds a null character, so it is not text.", hint)
    if declared := _DECLARED_SEPARATOR.match(text):
        return Sheet(text[declared.end() - 1 :], source, declared[1], True).fitted()
    own = Sheet(text, source, separator, True) if separator else None
    # The writer quotes the label of a lone column that might be taken for several.
    if own and (own.is_divided or (separator == "\t" and re.match('"[^"\n]*"\n', text))):
        return own.fitted()
    errors = []
    for other in SEPARATORS:
        if other != separator and other in text:
            try:
                rival = Sheet(text, source, other, False)
                if rival.is_divided and (own is None or rival.is_full()):
                    return rival.fitted()
            except ScriptError as error:
                errors.append(error)
    try:
        if own:
            return own.fitted()
    except ScriptError as error:
        errors.append(error)
    if errors:
        raise errors[0]
    with suppress(ScriptError):
        return Sheet(text, source, ",", False).fitted()
    return Sheet(text, source, "\t", False).fitted()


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
