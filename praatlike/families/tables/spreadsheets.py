"""Praat's "headerless spreadsheet": a line of column labels, then a label and numbers per row."""

import copy
from collections.abc import Callable

import numpy as np

from praatlike.errors import ScriptError
from praatlike.families.tables.delimited import Sheet, read_sheet
from praatlike.families.tables.delimited.header import SEPARATORS
from praatlike.families.tables.delimited.quoting import BLANKS
from praatlike.families.tables.delimited.writing import for_tabs
from praatlike.families.tables.table_of_real import LabelledGrid, TableOfReal
from praatlike.formats.blocks import row_blocks
from praatlike.formats.raw_numbers import not_a_number
from praatlike.text.number_arrays import format_rows, read_comma_separated


def read_spreadsheet(text: str, source: str) -> TableOfReal:
    """Praat splits at any white space, but writes labels with blanks between its tabs."""
    separators = ["\t", BLANKS] if any(s in text for s in SEPARATORS) else [BLANKS]
    if " " in text.partition("\t")[0].rpartition("\n")[2]:
        separators.reverse()
    errors = {}
    for separator in separators:
        try:
            return _table_of_real(read_sheet(text, source, separator))
        except ScriptError as error:
            errors[separator] = error
    raise errors.get("\t") or errors[BLANKS]


def _table_of_real(sheet: Sheet) -> TableOfReal:
    if plain := _plain_table(sheet):
        return plain
    source, table = sheet.source, sheet.table()
    if table.n_columns < 2 or not table.n_rows:
        raise ScriptError(
            f'"{source}" holds no rows of numbers.',
            "It needs a line of column labels, then lines with a row label and numbers.",
            source,
        )
    values = np.empty((table.n_rows, table.n_columns - 1))
    for column in range(1, table.n_columns):
        block = table.block(column)
        values[:, column - 1] = table.column_numbers(column)
        if not block.is_numeric:
            row = int(block.are_text.argmax())
            raise not_a_number(source, sheet.line_of(row), table.text_at(row, column))
    return TableOfReal(values, table.column_texts(0), table.column_labels[1:])


def _plain_table(sheet: Sheet) -> TableOfReal | None:
    """None unless all numbers are plain. Those are read without making a string of each."""
    labels, rows, separator = sheet.labels, sheet.rows, sheet.lines.separator
    if len(labels) < 2 or not rows:
        return None
    values = np.empty((len(rows), len(labels) - 1))
    row_labels: list[str] = []
    for block in row_blocks(*values.shape):
        heads, _, tails = zip(*[row.partition(separator) for row in rows[block]], strict=True)
        cells = separator.join(tails)
        if separator != "," and "," in cells:
            return None
        text = cells.replace(separator, ",").encode(errors="replace")
        if (numbers := read_comma_separated(text, values[block].size)) is None:
            return None
        values[block] = numbers.reshape(len(heads), -1)
        row_labels += heads
    side = copy.copy(sheet)
    side.labels, side.rows = ["row label"], row_labels
    header = copy.copy(sheet)
    header.rows = rows[:1]
    column_labels = header.table().column_labels[1 - len(labels) :]
    return TableOfReal(values, side.table().column_texts(0), column_labels)


def write_spreadsheet(table: LabelledGrid, write: Callable[[str], object]) -> None:
    heads, row_labels = for_tabs([["rowLabel", *table.column_labels], table.row_labels])
    write("\t".join(heads) + "\n")
    for rows in row_blocks(*table.shape):
        lines = zip(row_labels[rows], format_rows(table.values[rows], "\t"), strict=True)
        write("\n".join(map("\t".join, lines)) + "\n")
