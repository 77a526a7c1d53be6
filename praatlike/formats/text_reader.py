"""Reading Praat's text and short text files, which differ only in their commentary."""

from __future__ import annotations

import math
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from praatlike.errors import ScriptError
from praatlike.formats import ragged
from praatlike.formats.archive import CUT_SHORT_HINT, PRESENCE, Get, LabelledCells, Reader
from praatlike.formats.faults import fault_in_line, shown
from praatlike.formats.ragged import FrameFields, Frames
from praatlike.formats.text_cursor import PRESENT, REAL, TEXT, WHOLE, TextCursor
from praatlike.formats.text_tokens import FALSE, NUMBER, STRING, TRUE, Tokens
from praatlike.formats.timed_texts import RecordFields, TimedTexts, first_misfit, misfit_cause
from praatlike.lazy import np

if TYPE_CHECKING:
    from praatlike.numerics.arrays import FloatArray, IntArray

_LARGEST_WHOLE = 2.0**53
_QUOTE_HINT = "A quote inside a label must be doubled."


class TextReader(Reader):
    """It reads with a cursor for as long as that will do, and from there on with tokens."""

    def __init__(self, text: str, start: int, source: str, warn: Callable[[str], None]) -> None:
        self._cursor, self._source, self._warn = TextCursor(text, start), source, warn
        self._is_plain = True
        self._position = self._n_numbers = self._n_strings = 0  # how many have been taken

    @cached_property
    def _tokens(self) -> Tokens:
        self._is_plain = False
        return Tokens(self._cursor.text, self._cursor.position)

    def fault(self, cause: str, hint: str | None = None) -> ScriptError:
        return self._fault_at(self._position - 1, cause, hint)

    def has_more(self) -> bool:
        if self._is_plain and self._cursor.is_at_end():
            return False
        return self._position < len(self._tokens.kinds)

    def check_end(self) -> None:
        if self.may_have_surplus and self.has_more():
            # On the same line, it would be the rest of a label with a quote that is not doubled.
            line = self._line(self._position)
            if line > self._line(self._position - 1):
                cause = "a size before it is too small, or a label has a quote that is not doubled"
                self._warn(f'"{self._source}" was not read from line {line} on: {cause}.')
                return
            raise self.fault("More data follows the last label.", _QUOTE_HINT)
        super().check_end()

    def skip_text(self, expected: str) -> bool:
        is_text = self.has_more() and self._tokens.kinds[self._position] == STRING
        if is_text and self._tokens.strings[self._n_strings] == expected:
            self._take("", 1, (STRING, 1))
            return True
        return False

    def integer(self, name: str, get: Get[int], n_bytes: int = 4) -> int:
        if self._is_plain and (word := self._cursor.take(WHOLE)):
            return int(word)
        number = self._number(name)
        if not number.is_integer() or abs(number) >= _LARGEST_WHOLE:
            raise self._unexpected(self._position - 1, name, "a whole number")
        return int(number)

    def real(self, name: str, get: Get[float]) -> float:
        if self._is_plain and (word := self._cursor.take(REAL)):
            return float(word)
        return self._number(name)

    def text(self, name: str, get: Get[str]) -> str:
        if self._is_plain and (text := self._cursor.take(TEXT)) is not None:
            return text.replace('""', '"')
        self._pass(name, STRING)
        self._n_strings += 1
        return self._tokens.strings[self._n_strings - 1]

    def flag(self, name: str, get: Get[bool], words: tuple[str, str] = PRESENCE) -> bool:
        if self._is_plain and self._cursor.take(PRESENT):
            return True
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

    def timed_texts(self, fields: RecordFields, get: Get[TimedTexts], count: int) -> TimedTexts:
        start, n_times = self._position, len(fields.times)
        if self._is_plain and (found := self._cursor.timed_texts(fields, count)):
            return found
        numbers, texts = self._take(fields.record, count, (NUMBER, n_times), (STRING, 1))
        times = [numbers[i::n_times].tolist() for i in range(n_times)]
        if (index := first_misfit(times)) is not None:
            last_time = start + index * (n_times + 1) + n_times - 1
            raise self._fault_at(last_time, misfit_cause(fields, times, index))
        return TimedTexts(times, texts)

    def _number(self, name: str) -> float:
        self._pass(name, NUMBER)
        self._n_numbers += 1
        return self._tokens.numbers.item(self._n_numbers - 1)

    def _pass(self, name: str, kind: int) -> None:
        kinds = self._tokens.kinds
        if self._position == len(kinds) or kinds[self._position] != kind:
            self._take(name, 1, (kind, 1))  # It fails, and says why.
        self._position += 1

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
        if self.may_have_surplus and word[:1] == '"':
            hint = f"{hint} {_QUOTE_HINT}"
        return self._fault_at(index, f'"{name}" needs {wanted} here, not {found}.', hint)

    def _fault_at(self, index: int, cause: str, hint: str | None = None) -> ScriptError:
        return fault_in_line(self._source, self._line(index), cause, hint)

    def _line(self, index: int) -> int:
        """Before the first token comes what the cursor took."""
        if index < 0:
            return self._cursor.text.count("\n", 0, self._cursor.position) + 1
        return self._tokens.locate(index)[0]
