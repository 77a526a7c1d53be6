"""A whole column of a Table, in the two forms that suit work on all of its rows at once.

A block never changes, so tables share their blocks freely, and all that is derived from a block
is cached. Its arrays and lists are only to be read.
"""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from functools import cached_property
from itertools import chain
from typing import TYPE_CHECKING, Any

from praatlike.families.tables.notation import (
    PLAIN,
    Notation,
    UnclearNumber,
    has_marks,
    notation_of,
)
from praatlike.lazy import np
from praatlike.objects.picking import take
from praatlike.text.cell_text import Cell, is_text, number_cell, number_texts, read_cells
from praatlike.text.numbers import UNDEFINED

if TYPE_CHECKING:
    from praatlike.numerics.arrays import BoolArray, FloatArray, IntArray


_SAMPLE = 2000  # cells that are looked at to see whether a column repeats itself
_MANY_WORDS = 50_000  # so many hardly repeat, and take long to code


class CellBlock(ABC):
    @property
    def notation(self) -> Notation:
        return PLAIN

    @abstractmethod
    def __len__(self) -> int: ...

    @abstractmethod
    def cell(self, row: int) -> Cell: ...

    @abstractmethod
    def number(self, row: int) -> float:
        """The number that a cell starts with, or undefined."""

    @abstractmethod
    def cells(self) -> list[Cell]:
        """A new list of the cells."""

    @property
    @abstractmethod
    def numbers(self) -> FloatArray:
        """`number` for all rows."""

    @property
    @abstractmethod
    def is_numeric(self) -> bool:
        """Whether each cell is a number or a mark for a missing one."""

    @property
    @abstractmethod
    def are_text(self) -> BoolArray:
        """Which cells are neither."""

    @abstractmethod
    def dictionary(self) -> tuple[list[str], IntArray | None]:
        """Texts, and for each row the position of its text; None if there is a text for each row.

        The texts need not be distinct, nor all be used.
        """

    @abstractmethod
    def take(self, rows: IntArray) -> CellBlock:
        """The given rows, in that order."""

    def texts(self) -> list[str]:
        return take(*self.dictionary())

    def text_ranks(self) -> tuple[list[str], IntArray]:
        """Like `text_groups`, but some of the texts may not occur."""
        texts, codes = self.dictionary()
        distinct, ranks = Vocabulary(texts).ranked
        return distinct, ranks if codes is None else ranks[codes]

    @cached_property
    def text_groups(self) -> tuple[list[str], IntArray]:
        """The distinct texts, sorted, and for each row the position of its text."""
        texts, ranks = self.text_ranks()
        occurs = np.bincount(ranks, minlength=len(texts)) > 0
        if occurs.all():
            return texts, ranks
        return take(texts, np.flatnonzero(occurs)), (occurs.cumsum() - 1)[ranks]

    @cached_property
    def sort_ranks(self) -> tuple[int, IntArray]:
        """A count, and for each row a rank below it. Equal cells share one; there may be gaps.

        Numbers go by size, with the missing ones last; a column with any text goes by text.
        """
        if not self.is_numeric:
            texts, ranks = self.text_ranks()
            return len(texts), ranks
        if self.notation is not PLAIN:  # "1,1" and "1,10" may be the names of two groups.
            texts, ranks = self.text_groups
            numbers = np.array(list(map(self.notation.number, texts)))
            return len(texts), numbers.argsort(kind="stable").argsort()[ranks]
        if len(self) < _SAMPLE:
            values = np.sort(self.numbers)
            ranks = values.searchsorted(self.numbers)
        else:
            values, ranks = distinct_numbers(self.numbers)
        if not len(values) or values[-1] == values[-1]:
            return len(values), ranks
        # "NA" and "?" may be the names of two groups.
        missing = np.flatnonzero(np.isnan(self.numbers))
        marks, mark_ranks = self.take(missing).text_groups
        ranks[missing] += mark_ranks
        return len(values) + len(marks), ranks


class Numbers(CellBlock):
    """Cells that read as their numbers print."""

    def __init__(self, numbers: FloatArray) -> None:
        """Takes the array as its own. That has no infinities."""
        numbers.flags.writeable = False
        self._numbers = numbers

    @classmethod
    def copied_from(cls, values: Any) -> Numbers:
        numbers = np.array(values, dtype=np.float64)
        numbers[np.isinf(numbers)] = UNDEFINED
        return cls(numbers)

    def __reduce__(self) -> tuple[Any, ...]:
        return Numbers, (self._numbers,)

    def __len__(self) -> int:
        return len(self._numbers)

    def cell(self, row: int) -> Cell:
        return number_cell(self._numbers.item(row))

    def number(self, row: int) -> float:
        return self._numbers.item(row)

    def cells(self) -> list[Cell]:
        numbers = self._numbers
        cells: list[Cell] = numbers.tolist()
        for row in np.flatnonzero(np.isnan(numbers) | _is_minus_zero(numbers)).tolist():
            cells[row] = self.cell(row)
        return cells

    @property
    def numbers(self) -> FloatArray:
        return self._numbers

    @property
    def is_numeric(self) -> bool:
        return True

    @property
    def are_text(self) -> BoolArray:
        return np.zeros(len(self), dtype=bool)

    def dictionary(self) -> tuple[list[str], IntArray | None]:
        return self._dictionary

    @cached_property
    def _dictionary(self) -> tuple[list[str], IntArray | None]:
        numbers = self._numbers
        repeats = len(numbers) > _SAMPLE and _repeats(_sample(numbers).tolist())
        if repeats and not _is_minus_zero(numbers).any():
            values, codes = distinct_numbers(numbers)
            return number_texts(values), codes
        return number_texts(numbers), None

    def take(self, rows: IntArray) -> CellBlock:
        return Numbers(self._numbers[rows])


class Vocabulary:
    """The cells that the codes of a column stand for. Extractions share it with their source."""

    def __init__(self, cells: Sequence[Cell], known: Notation = PLAIN) -> None:
        self.cells, self.known = cells, known

    def __reduce__(self) -> tuple[Any, ...]:
        return Vocabulary, (self.cells,) if self.known == PLAIN else (self.cells, self.known)

    @cached_property
    def notation(self) -> Notation:
        return notation_of(self.cells, self.known)

    @cached_property
    def texts(self) -> list[str]:
        if float not in map(type, self.cells):
            return list(self.cells)  # type: ignore[arg-type]
        numbers = [cell for cell in self.cells if not isinstance(cell, str)]
        printed = iter(number_texts(np.array(numbers)))
        return [cell if isinstance(cell, str) else next(printed) for cell in self.cells]

    @cached_property
    def ranked(self) -> tuple[list[str], IntArray]:
        from praatlike.numerics.descriptive import group_codes

        return group_codes(self.texts)

    @cached_property
    def readings(self) -> tuple[FloatArray, BoolArray]:
        return read_cells(self.notation.all_rewritten(self.cells))


class Coded(CellBlock):
    """Cells of any kind, each given by its position in a list, so that repeats cost nothing."""

    def __init__(self, words: Sequence[Cell] | Vocabulary, codes: IntArray | None) -> None:
        """Takes both as its own. The words need not be distinct, nor all be used.

        Without codes, there is a word for each row.
        """
        self.vocabulary = words if isinstance(words, Vocabulary) else Vocabulary(words)
        self._given_codes = codes
        self._n_read = 0

    def __reduce__(self) -> tuple[Any, ...]:
        return Coded, (self.vocabulary, self._given_codes)

    def __len__(self) -> int:
        return len(self.vocabulary.cells if self._given_codes is None else self._given_codes)

    @property
    def codes(self) -> IntArray:
        return np.arange(len(self)) if self._given_codes is None else self._given_codes

    def cell(self, row: int) -> Cell:
        codes = self._given_codes
        return self.vocabulary.cells[row if codes is None else codes.item(row)]

    def number(self, row: int) -> float:
        # A loop over the rows would read the same words again and again.
        self._n_read += 1
        notation = self.vocabulary.notation
        if self._n_read > len(self) // 16 and not notation.unclear:
            return self.numbers.item(row)
        return notation.number(self.cell(row))

    @property
    def notation(self) -> Notation:
        return self.vocabulary.notation

    def cells(self) -> list[Cell]:
        return take(self.vocabulary.cells, self._given_codes)

    @cached_property
    def numbers(self) -> FloatArray:
        if self.notation.unclear:
            raise UnclearNumber(*self.notation.unclear)
        numbers = self.vocabulary.readings[0][self.codes]
        numbers.flags.writeable = False
        return numbers

    @cached_property
    def is_numeric(self) -> bool:
        if len(self) and is_text(first := self.cell(0)) and not has_marks(str(first)):
            return False
        return not (self.notation.unclear or self.are_text.any())

    @property
    def are_text(self) -> BoolArray:
        return self.vocabulary.readings[1][self.codes]

    def dictionary(self) -> tuple[list[str], IntArray | None]:
        return self.vocabulary.texts, self._given_codes

    def text_ranks(self) -> tuple[list[str], IntArray]:
        texts, ranks = self.vocabulary.ranked
        return texts, ranks[self.codes]

    def take(self, rows: IntArray) -> CellBlock:
        codes = rows.copy() if self._given_codes is None else self._given_codes[rows]
        words = self.vocabulary.cells
        # A small part must not carry the whole along, nor any part a cell that spoils its numbers.
        if len(words) > 8 * len(codes) + 100 or self.notation.unclear:
            return Coded(Vocabulary(take(words, codes), self.notation), None)
        return Coded(self.vocabulary, codes)


def block_of(cells: Sequence[Cell], known: Notation = PLAIN) -> CellBlock:
    """The better form for these cells. It does not keep the list."""
    count = len(cells)
    if count and not isinstance(cells[0], str) and set(map(type, cells)) == {float}:
        return Numbers(np.fromiter(cells, np.float64, count))
    if count > _SAMPLE and not _repeats(_sample(cells)):
        return Coded(Vocabulary(list(cells), known), None)
    positions = Positions()
    codes = np.fromiter(map(positions.__getitem__, cells), np.intp, count)
    return Coded(Vocabulary(list(positions), known), codes)


class Positions(dict[Cell, int]):
    """Numbers the cells in the order in which they are first looked up."""

    def __missing__(self, cell: Cell) -> int:
        self[cell] = position = len(self)
        return position


def joined(blocks: Sequence[CellBlock]) -> CellBlock:
    """The blocks one below the other."""
    if all(isinstance(block, Numbers) for block in blocks):
        return Numbers(np.concatenate([block.numbers for block in blocks]))
    coded = [b if isinstance(b, Coded) else Coded(b.cells(), None) for b in blocks]
    words = list(chain.from_iterable(block.vocabulary.cells for block in coded))
    starts = np.cumsum([0] + [len(block.vocabulary.cells) for block in coded[:-1]])
    codes = np.concatenate([b.codes + start for b, start in zip(coded, starts, strict=True)])
    known = next((block.notation for block in blocks if block.notation.decimal), PLAIN)
    if _MANY_WORDS < len(words) <= len(codes):
        return Coded(Vocabulary(words, known), codes)
    # Coding the words anew keeps a table that is appended to again and again from piling them up.
    return block_of(words, known).take(codes)


def distinct_numbers(numbers: FloatArray) -> tuple[FloatArray, IntArray]:
    """The distinct numbers, sorted, and for each element the position of its number."""
    if len(numbers) > _SAMPLE and (lowest := numbers.min()) > -1e15:
        is_narrow = numbers.max() < min(lowest + 4 * len(numbers), 1e15)
        if is_narrow and ((whole := numbers.astype(np.intp)) == numbers).all():
            whole -= int(lowest)  # Counting beats sorting.
            occurs = np.bincount(whole) > 0
            return np.flatnonzero(occurs) + lowest, (np.cumsum(occurs) - 1)[whole]
    return np.unique(numbers, return_inverse=True)


def _sample(values: Any) -> Any:
    """Runs from several parts: a single stride could hit or miss the period of a design."""
    starts = range(0, len(values), len(values) // 4 + 1)
    runs = [values[start : start + _SAMPLE // 4] for start in starts]
    return np.concatenate(runs) if isinstance(values, np.ndarray) else list(chain(*runs))


def _repeats(sample: list[Cell]) -> bool:
    return len(set(sample)) < 0.97 * len(sample)


def _is_minus_zero(numbers: FloatArray) -> BoolArray:
    found: BoolArray = (numbers == 0) & np.signbit(numbers)
    return found
