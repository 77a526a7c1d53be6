"""Finding the rows and columns that a command's arguments name."""

from bisect import bisect_left
from collections.abc import Sequence

import numpy as np

from praatlike.errors import ScriptError
from praatlike.families.tables.table import Table
from praatlike.numerics.arrays import BoolArray, FloatArray, IntArray
from praatlike.numerics.grouping import Key, combined
from praatlike.runtime.formula import Formula
from praatlike.text.cell_text import MISSING_MARKS

# Among words, these marks for a missing number may well be words themselves.
_MISSING_TEXTS = MISSING_MARKS - {"None", "nan", "Inf", "inf", "Infinity"}


def numbers(table: Table, label: str) -> FloatArray:
    """A column, in which cells may be undefined."""
    return table.numeric_column(table.position(label))


def defined_numbers(table: Table, label: str) -> FloatArray:
    return table.defined_column(table.position(label))


def missing_cells(table: Table, column: int) -> BoolArray:
    """Which rows have nothing in that column, or a mark such as NA."""
    block = table.block(column)
    if block.is_numeric:
        return np.isnan(block.numbers)
    texts, codes = block.text_groups
    return np.array([text.strip() in _MISSING_TEXTS for text in texts])[codes]


def positions(table: Table, labels: Sequence[str], purpose: str) -> list[int]:
    """One or more columns."""
    if not labels:
        raise ScriptError(f"Give at least one column {purpose}.")
    return [table.position(label) for label in labels]


def sort_key(table: Table, columns: Sequence[int]) -> Key:
    return combined([table.block(column).sort_ranks for column in columns])


def in_group(table: Table, label: str, group: str) -> BoolArray:
    """Which rows hold exactly that text in that column."""
    groups, codes = table.block(table.position(label)).text_groups
    code = bisect_left(groups, group)
    found: BoolArray = codes == (code if groups[code : code + 1] == [group] else -1)
    return found


def rows_where(table: Table, condition: Formula) -> IntArray:
    """As in Praat, `self` is the cell in the first column, and undefined counts as true."""
    return np.flatnonzero(condition.evaluate(table, range(1))[:, 0])


def matching(table: Table, condition: Formula) -> Table:
    return table.take(rows_where(table, condition))
