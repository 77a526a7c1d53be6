"""Praat's "headerless spreadsheet": a line of column labels, then a label and numbers per row."""

from collections.abc import Callable

import numpy as np

from praatlike.errors import ScriptError
from praatlike.formats.blocks import row_blocks
from praatlike.formats.delimited import Sheet, read_sheet
from praatlike.formats.delimited.quoting import BLANKS
from praatlike.formats.delimited.structure import find_structure
from praatlike.formats.delimited.writing import for_tabs
from praatlike.formats.raw_numbers import cell_numbers, not_a_number
from praatlike.objects.table_of_real import LabelledGrid, TableOfReal
from praatlike.text.number_arrays import format_rows, read_comma_separated


def read_spreadsheet(text: str, source: str) -> TableOfReal:
    sheet = read_sheet(text, source, _separator(text))
    if plain := _plain_table(sheet):
        return plain
    table = sheet.table()
    if table.n_columns < 2 or not table.n_rows:
        raise ScriptError(
            f'"{source}" holds no rows of numbers.',
            "It needs a line of column labels, then lines with a row label and numbers.",
            source,
        )
    values = np.empty((table.n_rows, table.n_columns - 1))
    for column in range(1, table.n_columns):
        values[:, column - 1], misfit = cell_numbers(table.column_texts(column))
        if misfit is not None:
            raise not_a_number(source, sheet.line_of(misfit), table.text_at(misfit, column))
    return TableOfReal(values, table.column_texts(0), table.column_labels[1:])


def _plain_table(sheet: Sheet) -> TableOfReal | None:
    """None unless all numbers are plain. Those are read without making a string of each."""
    labels, rows, separator = sheet.labels, sheet.rows, sheet.lines.separator
    if len(labels) < 2 or not rows or not sheet.is_in_praat_notation:
        return None
    values = np.empty((len(rows), len(labels) - 1))
    row_labels: list[str] = []
    for block in row_blocks(*values.shape):
        heads, _, tails = zip(*[row.partition(separator) for row in rows[block]], strict=True)
        text = ",".join(tails).replace(separator, ",").encode(errors="replace")
        if (numbers := read_comma_separated(text, values[block].size)) is None:
            return None
        values[block] = numbers.reshape(len(heads), -1)
        row_labels += heads
    header = sheet._replace(rows=rows[:1]).table()
    side = sheet._replace(labels=["row label"], rows=row_labels).table()
    return TableOfReal(values, side.column_texts(0), header.column_labels[1 - len(labels) :])


def _separator(text: str) -> str:
    """Praat splits at any white space, but writes labels with blanks between its tabs."""
    tabs, blanks = find_structure(text, "\t"), find_structure(text, BLANKS)
    if tabs.n_fitting == blanks.n_fitting and " " in text.partition("\t")[0].rpartition("\n")[2]:
        return blanks.separator
    return max(tabs, blanks, key=lambda structure: structure.n_fitting).separator


def write_spreadsheet(table: LabelledGrid, write: Callable[[str], object]) -> None:
    heads, row_labels = for_tabs([["rowLabel", *table.column_labels], table.row_labels])
    write("\t".join(heads) + "\n")
    for rows in row_blocks(*table.shape):
        lines = zip(row_labels[rows], format_rows(table.values[rows], "\t"), strict=True)
        write("\n".join(map("\t".join, lines)) + "\n")
