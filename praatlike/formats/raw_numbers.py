"""Files of bare numbers, separated by white space."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from praatlike.errors import ScriptError
from praatlike.formats.blocks import row_blocks
from praatlike.formats.faults import fault_in_line, shown
from praatlike.text.cell_text import read_cells
from praatlike.text.number_arrays import plain_numbers

if TYPE_CHECKING:
    from praatlike.numerics.arrays import FloatArray, IntArray


def read_numbers(text: str, source: str) -> FloatArray:
    """All the numbers, whatever their lines."""
    return _numbers_and_counts(text, source)[0]


def read_rows(text: str, source: str) -> FloatArray:
    """A row for each line that is not blank."""
    numbers, counts = _numbers_and_counts(text, source)
    lines = np.flatnonzero(counts)
    if not len(lines):
        raise ScriptError(f'"{source}" holds no numbers.', fragment=source)
    width = counts[lines[0]]
    for line in lines[counts[lines] != width][:1]:
        cause = f"This row has {counts[line]} numbers, but the first has {width}."
        raise fault_in_line(source, line + 1, cause, "Write --undefined-- for a missing number.")
    return numbers.reshape(len(lines), width)


def _cell_numbers(cells: list[str]) -> tuple[FloatArray, int | None]:
    """The numbers, undefined for a missing mark, and the position of the first other text."""
    if (numbers := plain_numbers(cells)) is not None:
        return numbers, None
    numbers, are_text = read_cells(cells)
    return numbers, int(are_text.argmax()) if are_text.any() else None


def not_a_number(source: str, line: int, cell: str) -> ScriptError:
    hint = "Use a decimal point, and write --undefined-- or NA for a missing number."
    return fault_in_line(source, line, f"{shown(cell)} is not a number.", hint)


def _numbers_and_counts(text: str, source: str) -> tuple[FloatArray, IntArray]:
    lines = text.split("\n")
    numbers, counts = [], []
    for block in row_blocks(len(lines), len(text) // len(lines) // 8):
        words: list[str] = []
        for line in lines[block]:
            words += (row := line.split())
            counts.append(len(row))
        values, misfit = _cell_numbers(words)
        if misfit is not None:
            row_in_block = np.searchsorted(np.cumsum(counts[block]), misfit, side="right")
            raise not_a_number(source, block.start + int(row_in_block) + 1, words[misfit])
        numbers.append(values)
    return np.concatenate(numbers), np.array(counts)
