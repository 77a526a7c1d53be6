"""The one reader of delimited tables."""

from __future__ import annotations

import re
from itertools import compress, repeat
from typing import NamedTuple

from praatlike.errors import ScriptError
from praatlike.formats.delimited.guarding import GUARDED_SEPARATORS, unguarded
from praatlike.formats.delimited.notation import in_praat_notation
from praatlike.formats.delimited.quoting import BLANKS, MARK, Lines
from praatlike.formats.delimited.structure import find_structure
from praatlike.formats.faults import fault_in_line
from praatlike.limits import MAX_TEXT_CELLS, check_size
from praatlike.objects.blocks import Block, Coded, block_of, joined
from praatlike.objects.table import Table

_ROWS_AT_A_TIME = 16_384
_DECLARED_SEPARATOR = re.compile(r'"?sep=([,;|\t])"?[,;|\t]*\n', re.IGNORECASE)
_SEPARATOR_NAMES = {"\t": "tabs", ",": "commas", ";": "semicolons", "|": "bars", BLANKS: "blanks"}


class Sheet(NamedTuple):
    """A table, with what an error needs to name the line of a row."""

    table: Table
    lines: Lines
    is_row: list[bool]

    def line_of(self, row: int) -> int:
        return _line_of(self.lines, self.is_row, row)


def read_table(text: str, source: str, separator: str | None = None) -> Table:
    """The table in `text`, whose lines end in line feeds. `source` names it in errors.

    `separator` is the one to expect, with a blank for any white space. docs/files.md has the rules.
    """
    return read_sheet(text, source, separator).table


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
    is_row = list(map(bool, map(str.strip, lines.lines, repeat(lines.separator + " \t\xa0"))))
    if not any(is_row):
        raise ScriptError(f'"{source}" is empty.', "A table needs a line of labels.", source)
    is_row[: header + 1] = [False] * (header + 1)
    labels = _fitted_labels(lines, is_row, header, source, separator)
    rows = list(compress(lines.lines, is_row))
    check_size(len(rows), len(labels), limit=MAX_TEXT_CELLS)
    blocks = _columns(rows, len(labels), lines.separator)

    def fault(column: int, cell: str, cause: str, hint: str) -> ScriptError:
        row = list(map(lines.cell, blocks[column].texts())).index(cell)
        return fault_in_line(source, _line_of(lines, is_row, row), cause, hint)

    words, codes = zip(*(block.dictionary() for block in blocks), strict=True)
    cells = [list(map(lines.cell if lines.quoted else str.strip, column)) for column in words]
    cells = in_praat_notation(cells, separator, fault)
    if separator in GUARDED_SEPARATORS and "'" in text:
        labels, *cells = ([unguarded(cell, separator) for cell in c] for c in (labels, *cells))
    kept = [j for j, label in enumerate(labels) if label or any(cells[j])]
    columns = [Coded(cells[j], codes[j]) for j in kept]
    return Sheet(Table.from_columns([labels[j] for j in kept], columns), lines, is_row)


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
        if surplus == 1 and all(all_lines[i][0] == MARK for i in (header, *widths)):
            return ["", *labels]  # R gives its row names no label.
    for i, width in widths.items():
        if not n_named <= width <= len(labels):
            raise fault_in_line(
                source,
                lines.number(i),
                f"This row has {width} cell{'s' * (width > 1)} between "
                f"{_SEPARATOR_NAMES[separator]}, but the header in line {lines.number(header)} "
                f"has {len(labels)}.",
                "Give each row a cell for each column, and put quotes around a cell that holds "
                "the separator, as a number with a decimal comma may.",
            )
        all_lines[i] += lines.separator * (len(labels) - width)
    return labels


def _columns(rows: list[str], width: int, separator: str) -> list[Block]:
    """Splitting some rows at a time keeps only the distinct texts in memory."""
    parts = []
    for start in range(0, len(rows) or 1, _ROWS_AT_A_TIME):
        some = rows[start : start + _ROWS_AT_A_TIME]
        cells = separator.join(some).split(separator) if some else []
        parts.append([block_of(cells[j::width]) for j in range(width)])
    return parts[0] if len(parts) == 1 else [joined(part) for part in zip(*parts, strict=True)]


def _line_of(lines: Lines, is_row: list[bool], row: int) -> int:
    return lines.number(list(compress(range(len(is_row)), is_row))[row])
