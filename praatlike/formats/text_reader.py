"""Reading Praat's text and short text files, which differ only in their commentary."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from praatlike.errors import ScriptError
from praatlike.formats import ragged
from praatlike.formats.archive import CUT_SHORT_HINT, PRESENCE, Get, LabelledCells, Reader
from praatlike.formats.faults import fault_in_line, shown
from praatlike.formats.ragged import FrameFields, Frames
from praatlike.formats.text_tokens import FALSE, NUMBER, STRING, TRUE, Tokens

if TYPE_CHECKING:
    from praatlike.numerics.arrays import FloatArray, IntArray

_LARGEST_WHOLE = 2.0**53


class TextReader(Reader):
    def __init__(self, text: str, start: int, source: str) -> None:
        self._tokens, self._source = Tokens(text, start), source
        self._position = self._n_numbers = self._n_strings = 0  # how many have been taken

    def fault(self, cause: str, hint: str | None = None) -> ScriptError:
        return self._fault_at(self._position - 1, cause, hint)

    def has_more(self) -> bool:
        return self._position < len(self._tokens.kinds)

    def skip_text(self, expected: str) -> bool:
        is_text = self.has_more() and self._tokens.kinds[self._position] == STRING
        if is_text and self._tokens.strings[self._n_strings] == expected:
            self._take("", 1, (STRING, 1))
            return True
        return False

    def integer(self, name: str, get: Get[int], n_bytes: int = 4) -> int:
        number = self.real(name, float)
        if not number.is_integer() or abs(number) >= _LARGEST_WHOLE:
            raise self._unexpected(self._position - 1, name, "a whole number")
        return int(number)

    def real(self, name: str, get: Get[float]) -> float:
        return float(self._take(name, 1, (NUMBER, 1))[0][0])

    def text(self, name: str, get: Get[str]) -> str:
        return self._take(name, 1, (STRING, 1))[1][0]

    def flag(self, name: str, get: Get[bool], words: tuple[str, str] = PRESENCE) -> bool:
        self._check_room(name, 1)
        kind = self._tokens.kinds[self._position]
        if kind not in (FALSE, TRUE):
            raise self._unexpected(self._position, name, " or ".join(words))
        self._position += 1
        return bool(kind == TRUE)

    def integers(self, name: str, get: Get[IntArray], count: int) -> IntArray:
        start, numbers = self._position, self._take(name, count, (NUMBER, 1))[0]
        fits = (np.abs(numbers) < _LARGEST_WHOLE) & (numbers == np.floor(numbers))
        if not fits.all():
            raise self._unexpected(start + int(fits.argmin()), name, "a whole number")
        return numbers.astype(np.intp)

    def reals(self, name: str, get: Get[FloatArray], *shape: int) -> FloatArray:
        return self._take(name, math.prod(shape), (NUMBER, 1))[0].reshape(shape).copy()

    def texts(self, name: str, get: Get[list[str]], count: int, member: str = "") -> list[str]:
        return self._take(name, count, (STRING, 1))[1]

    def labelled_cells(self, get: Get[LabelledCells]) -> LabelledCells:
        n_columns = self.size("numberOfColumns", int)
        column_labels = self.texts("columnLabels", list, n_columns)
        n_rows = self.size("numberOfRows", int)
        cells, row_labels = self._take("row", n_rows, (STRING, 1), (NUMBER, n_columns))
        return cells.reshape(n_rows, n_columns).copy(), row_labels, column_labels

    def text_rows(
        self, get: Get[Sequence[list[str]]], n_rows: int, n_columns: int
    ) -> Sequence[list[str]]:
        start = self._position
        widths, cells = self._take("rows", n_rows, (NUMBER, 1), (STRING, n_columns))
        for row in np.flatnonzero(widths != n_columns)[:1].tolist():
            cause = (
                f"Row {row + 1} claims {widths[row]:g} cells, but there are {n_columns} columns."
            )
            raise self._fault_at(start + row * (n_columns + 1), cause)
        return [cells[column::n_columns] for column in range(n_columns)]

    def frames(self, fields: FrameFields, get: Get[Frames], n_frames: int) -> Frames:
        start, data = self._position, self._tokens.numbers[self._n_numbers :].data.cast("B")
        counts, end = ragged.scan_counts(
            fields, ragged.AS_REALS, data, n_frames, lambda count: count.cast("d")[0]
        )
        self._take(fields.frame, end // 8, (NUMBER, 1))
        if len(counts) < n_frames:
            raise self._fault_at(start + end // 8, *self._broken_frame(fields, len(counts) + 1))
        return ragged.unpack(fields, ragged.AS_REALS, data, counts)

    def _take(
        self, name: str, n_records: int, *runs: tuple[int, int]
    ) -> tuple[FloatArray, list[str]]:
        """The numbers and strings of records that each consist of runs of (kind, count)."""
        tokens, start = self._tokens, self._position
        width = sum(count for _, count in runs)
        found = tokens.kinds[start : start + n_records * width]
        record = b"".join([bytes([kind]) * count for kind, count in runs])
        expected = (record * -(-len(found) // width))[: len(found)]
        if found != expected:
            differs = np.frombuffer(found, np.uint8) != np.frombuffer(expected, np.uint8)
            offset = int(differs.argmax())
            wanted = "a number" if expected[offset] == NUMBER else "a text in quotes"
            raise self._unexpected(start + offset, name, wanted)
        self._check_room(name, n_records * width)
        n_numbers = n_records * dict(runs).get(NUMBER, 0)
        first_number, first_string = self._n_numbers, self._n_strings
        self._position += len(found)
        self._n_numbers += n_numbers
        self._n_strings += len(found) - n_numbers
        numbers = tokens.numbers[first_number : self._n_numbers]
        return numbers, tokens.strings[first_string : self._n_strings]

    def _check_room(self, name: str, count: int) -> None:
        left = len(self._tokens.kinds) - self._position
        if count > left:
            cause = f'The file ends before "{name}".'
            if count > 1:
                cause = f'"{name}" needs {count:,} values, but the file ends after {left:,}.'
            raise self._fault_at(len(self._tokens.kinds), cause, CUT_SHORT_HINT)

    def _unexpected(self, index: int, name: str, wanted: str) -> ScriptError:
        word = self._tokens.locate(index)[1]
        found = "a quote that is never closed" if word == '"' else shown(word, quote="")
        hint = "Check this value, and that each size in the file matches the data after it."
        return self._fault_at(index, f'"{name}" needs {wanted} here, not {found}.', hint)

    def _fault_at(self, index: int, cause: str, hint: str | None = None) -> ScriptError:
        return fault_in_line(self._source, self._tokens.locate(index)[0], cause, hint)
