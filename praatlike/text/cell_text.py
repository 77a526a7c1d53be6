"""The cells of a Table as text and as numbers, one at a time and by the column."""

from __future__ import annotations

import re
from collections.abc import Callable, Sequence
from itertools import chain
from typing import TYPE_CHECKING, Any, TypeAlias

from praatlike.lazy import np
from praatlike.text.numbers import UNDEFINED, UNDEFINED_TEXT, defined, format_number, parse_number

if TYPE_CHECKING:
    from praatlike.numerics.arrays import BoolArray, FloatArray

# A float stands for the text that it prints as. It is finite and not -0, so that cells which are
# equal to Python have the same text.
Cell: TypeAlias = float | str
_FEW_CELLS = 50

MISSING_MARKS = frozenset(
    ["", "?", UNDEFINED_TEXT, "NA", "NaN", "nan", "N/A", "n/a", "#N/A", "None", "<NA>"]
    + [sign + word for sign in ("", "+", "-") for word in ("Inf", "inf", "Infinity")]
)

_NUMBER = re.compile(r"\s*([-+]?(?:[0-9]+(?:\.[0-9]*)?|\.[0-9]+)(?:[eE][-+]?[0-9]+)?)(%?)\s*")
_WITH_COMMA = re.compile(r"\s*[-+]?[0-9.]+,[0-9.,]+\s*")
_AS_NAN: dict[Cell, Cell] = dict.fromkeys(MISSING_MARKS, UNDEFINED)
_MOST_DIGITS = 300  # A longer number could overflow.
_MANY = 5000  # numbers whose conversion in bulk repays the import that it needs


class CellInColumn(str):
    """A text such as "1,234", whose number depends on the rest of its column."""

    number: Callable[[], float]


def number_cell(x: float) -> Cell:
    """The cell that holds a number."""
    if x and x - x == 0:
        return float(x)
    return 0.0 if (text := format_number(x)) == "0" else text


def cell_text(cell: Cell) -> str:
    if type(cell) is str:
        return cell
    return str(cell) if isinstance(cell, str) else format_number(cell)


def cell_texts(cells: list[Any]) -> list[str]:
    if len(cells) > _FEW_CELLS and set(map(type, cells)) == {float}:
        from praatlike.text.number_arrays import format_list

        return format_list(cells)
    return list(map(cell_text, cells))


def cell_number(cell: Cell) -> float:
    """The number that a cell starts with, or undefined."""
    if not isinstance(cell, str):
        return cell
    if type(cell) is CellInColumn:
        return cell.number()
    if cell.replace(".", "", 1).isdigit() and cell.isascii() and len(cell) < _MOST_DIGITS:
        return float(cell)
    return _read(cell)[0] if cell else UNDEFINED


def is_text(cell: Cell) -> bool:
    """Whether a cell holds neither a number nor a mark for a missing one."""
    return isinstance(cell, str) and _read(cell)[1]


def have_commas_in_numbers(texts: Sequence[str]) -> bool:
    """Whether all are like "1,5" or "1,2,3": too much like measurements to count as ranks."""
    return all(text.strip() in MISSING_MARKS or _WITH_COMMA.fullmatch(text) for text in texts)


def _read(text: str) -> tuple[float, bool]:
    if text[:1].isalpha():
        return UNDEFINED, text.rstrip() not in MISSING_MARKS
    if match := _NUMBER.fullmatch(text):
        return defined(float(match[1]) * (0.01 if match[2] else 1.0)), False
    return parse_number(text), text.strip() not in MISSING_MARKS


def read_cells(cells: Sequence[Cell]) -> tuple[FloatArray, BoolArray]:
    """`cell_number` and `is_text` of each cell."""
    are_text = np.zeros(len(cells), dtype=bool)
    numbers = _as_python_reads(cells)
    if numbers is None:
        numbers = np.array([UNDEFINED if isinstance(cell, str) else cell for cell in cells])
    doubtful = np.flatnonzero(~np.isfinite(numbers))
    if places := doubtful.tolist():
        readings = map(_read, map(cells.__getitem__, places))  # type: ignore[arg-type]
        pairs = np.fromiter(chain.from_iterable(readings), np.float64).reshape(-1, 2)
        numbers[doubtful], are_text[doubtful] = pairs.T
    return numbers, are_text


def _as_python_reads(cells: Sequence[Cell]) -> FloatArray | None:
    """The numbers at once, unless `float` refuses a cell or would take one that Praat does not."""
    try:
        if len(cells) > _MANY:
            from praatlike.text.number_arrays import plain_numbers

            if (numbers := plain_numbers(cells)) is not None:  # type: ignore[arg-type]
                return numbers
        characters = "".join(cells)  # type: ignore[arg-type]
    except TypeError:
        characters = "".join([cell for cell in cells if isinstance(cell, str)])
    if "_" in characters or not characters.isascii():
        return None
    for readable in (cells, map(_AS_NAN.get, cells, cells)):
        try:
            return np.fromiter(map(float, readable), np.float64, len(cells))
        except ValueError:
            continue
    return None


def number_texts(numbers: FloatArray) -> list[str]:
    """How each number prints."""
    if len(numbers) <= _MANY:
        return list(map(format_number, numbers.tolist()))
    from praatlike.text.number_arrays import format_numbers

    return format_numbers(numbers)
