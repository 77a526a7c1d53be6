"""Writing Praat's text and short text files, to the last blank as Praat does."""

from __future__ import annotations

import contextlib
import re
from collections.abc import Callable, Sequence
from functools import lru_cache
from itertools import chain
from typing import TYPE_CHECKING, Self

from praatlike.formats import ragged
from praatlike.formats.archive import PRESENCE, Get, LabelledCells, Writer
from praatlike.formats.blocks import cell_blocks, row_blocks
from praatlike.formats.ragged import FrameFields, Frames
from praatlike.formats.timed_texts import RecordFields, TimedTexts
from praatlike.lazy import np
from praatlike.text.number_arrays import comma_separated, format_list, format_numbers, format_rows
from praatlike.text.numbers import format_number

if TYPE_CHECKING:
    from praatlike.numerics.arrays import FloatArray, IntArray

_STEP = "    "
_MOST_WAITING = 200
_MOST_CHARACTERS = 10_000  # of a block that may wait
_FIRST_NUMERALS = [f"{number}" for number in range(1, 257)]


class TextWriter(Writer):
    """`is_short` leaves out the names and the indentation."""

    def __init__(self, write: Callable[[str], object], is_short: bool) -> None:
        self._pass_on, self._is_short, self._indent = write, is_short, ""
        self._lines: list[str] = []  # Single fields wait here: a write costs more than they do.

    def flush(self) -> None:
        self._pass_on("".join(self._lines))
        self._lines.clear()

    def section(self, heading: str) -> Self:
        if not self._is_short:
            self._lines.append(f"{self._indent}{heading}\n")
        return self

    def __enter__(self) -> None:
        self._indent += _STEP

    def __exit__(self, *failure: object) -> None:
        self._indent = self._indent.removesuffix(_STEP)

    def integer(self, name: str, get: Get[int], n_bytes: int = 4) -> int:
        self._field(f"{name} =", str(value := int(get())))
        return value

    def real(self, name: str, get: Get[float]) -> float:
        self._field(f"{name} =", format_number(value := float(get())))
        return value

    def text(self, name: str, get: Get[str]) -> str:
        self._field(f"{name} =", '"' + (value := get()).replace('"', '""') + '"')
        return value

    def flag(self, name: str, get: Get[bool], words: tuple[str, str] = PRESENCE) -> bool:
        self._field(f"{name}?", words[value := bool(get())])
        return value

    def integers(self, name: str, get: Get[IntArray], count: int) -> IntArray:
        values = get()
        self.reals(name, lambda: values.astype(np.float64), count)
        return values

    def reals(self, name: str, get: Get[FloatArray], *shape: int) -> FloatArray:
        values = get()
        self.check_shape(name, values.shape, shape)
        with self._array(name + " []" * len(shape), values.size):
            cells = values if len(shape) > 1 else values[:, np.newaxis]
            record, recorded = f"{self._indent}{name} [\0] = %s \n", None
            for rows, columns in cell_blocks(len(cells) if cells.size else 0, cells.shape[1]):
                block = cells[rows, columns]
                if self._is_short:
                    self._write(comma_separated(block).replace(",", "\n") + "\n")
                    continue
                if len(shape) > 1 and columns != recorded:
                    record, recorded = self._row_record(name, columns), columns
                self._records(record, rows, format_numbers(block))
        return values

    def real_records(
        self, name: str, members: tuple[str, ...], get: Get[FloatArray], count: int
    ) -> FloatArray:
        if self._is_short:
            return super().real_records(name, members, get, count)
        values = get()
        self.check_shape(name, values.shape, (count, len(members)))
        lines = "".join([f"{self._indent}{_STEP}{member} = %s \n" for member in members])
        for rows in row_blocks(count, len(members)):
            self._records(
                f"{self._indent}{name} [\0]:\n{lines}", rows, format_numbers(values[rows])
            )
        return values

    def texts(self, name: str, get: Get[list[str]], count: int, member: str = "") -> list[str]:
        texts = get()
        self.check_shape(name, (len(texts),), (count,))
        with contextlib.nullcontext() if member else self._array(f"{name} []", count):
            field = f":\n{self._indent}{_STEP}{member}" if member else ""
            record = '"%s"\n' if self._is_short else f'{self._indent}{name} [\0]{field} = "%s" \n'
            for rows in row_blocks(count, 1):
                self._records(record, rows, escaped(texts[rows]))
        return texts

    def labelled_cells(self, get: Get[LabelledCells]) -> LabelledCells:
        values, row_labels, column_labels = table = get()
        self.check_shape("row", values.shape, (len(row_labels), len(column_labels)))
        self.integer("numberOfColumns", lambda: len(column_labels))
        heads = "".join([f'"{label}"\t' for label in escaped(column_labels)])
        self._write(f"columnLabels []: {'' if heads else '(empty)'}\n{heads}\n")
        self.integer("numberOfRows", lambda: len(row_labels))
        for rows in row_blocks(*values.shape):
            numbers = range(rows.start + 1, rows.stop + 1)
            lines = zip(
                numbers, escaped(row_labels[rows]), format_rows(values[rows], "\t"), strict=True
            )
            self._write("".join([f'row [{i}]: "{label}"\t{cells}\n' for i, label, cells in lines]))
        return table

    def text_rows(
        self, get: Get[Sequence[list[str]]], n_rows: int, n_columns: int
    ) -> Sequence[list[str]]:
        columns, indent = get(), self._indent
        record = f"{n_columns}\n" + '"%s"\n' * n_columns
        if not self._is_short:
            lines = ["rows [\0]:", f"{_STEP}numberOfColumns = {n_columns} ", f"{_STEP}cells []: "]
            for j in range(1, n_columns + 1):
                lines += [f"{_STEP * 2}cells [{j}]:", f'{_STEP * 3}string = "%s" ']
            record = "".join([f"{indent}{line}\n" for line in lines])
        for rows in row_blocks(n_rows, n_columns):
            by_row = zip(*[escaped(column[rows]) for column in columns], strict=True)
            self._records(record, rows, list(chain.from_iterable(by_row)))
        return columns

    def frames(self, fields: FrameFields, get: Get[Frames], n_frames: int) -> Frames:
        frames = get()
        with self._array(f"{fields.frame} []", n_frames):
            for rows in row_blocks(n_frames, frames.items.shape[1]):
                numbers = np.frombuffer(ragged.pack(fields, ragged.AS_REALS, frames.part(rows)))
                if self._is_short:
                    self._write(comma_separated(numbers).replace(",", "\n") + "\n")
                    continue
                counts = frames.counts[rows].tolist()
                records = {count: self._frame_record(fields, count) for count in set(counts)}
                start = f"{self._indent}{fields.frame} ["
                form = [f"{start}{i}]:\n{records[n]}" for i, n in enumerate(counts, rows.start + 1)]
                self._write("".join(form) % tuple(format_numbers(numbers)))
        return frames

    def timed_texts(self, fields: RecordFields, get: Get[TimedTexts], count: int) -> TimedTexts:
        times, texts = found = get()
        for column in times:
            self.check_shape(fields.record, (len(column), len(texts)), (count, count))
        record = _timed_record(fields, self._indent, self._is_short)
        for rows in row_blocks(count, 4):
            columns = [*_time_texts([column[rows] for column in times]), escaped(texts[rows])]
            if not self._is_short:
                columns.insert(0, _numerals(rows.start, rows.stop))
            self._write(_filled(record, columns))
        return found

    def _frame_record(self, fields: FrameFields, count: int) -> str:
        lines = [f"{name} = %s " for name in (*fields.before, fields.size, *fields.between)]
        lines.append(f"{fields.item} []: {'' if count else '(empty)'}")
        for number in range(1, count + 1):
            lines.append(f"{_STEP}{fields.item} [{number}]{':' if fields.members else ' = %s '}")
            lines += [f"{_STEP * 2}{name} = %s " for name in fields.members]
        lines += [f"{name} = %s " for name in fields.after]
        return "".join([f"{self._indent}{_STEP}{line}\n" for line in lines])

    def _row_record(self, name: str, columns: slice) -> str:
        heading = "" if columns.start else f"{self._indent}{name} [\0]:\n"
        start, numbers = f"{self._indent}{_STEP}{name} [\0]", range(columns.start, columns.stop)
        return heading + "".join([f"{start} [{j + 1}] = %s \n" for j in numbers])

    def _array(self, title: str, size: int) -> contextlib.AbstractContextManager[None]:
        return self.section(f"{title}: {'' if size else '(empty)'}")

    def _field(self, lead: str, value: str) -> None:
        self._lines.append(f"{value}\n" if self._is_short else f"{self._indent}{lead} {value} \n")
        if len(self._lines) > _MOST_WAITING:
            self.flush()

    def _write(self, block: str) -> None:
        self._lines.append(block)
        if len(block) > _MOST_CHARACTERS or len(self._lines) > _MOST_WAITING:
            self.flush()

    def _records(self, record: str, rows: slice, values: list[str]) -> None:
        """Write `record` for each row: a null character is its number, and each %s a value."""
        parts = record.split("\0")
        numbers = range(rows.start + 1, rows.stop + 1)
        is_numbered = len(parts) > 1
        form = (
            "".join([str(i).join(parts) for i in numbers]) if is_numbered else record * len(numbers)
        )
        self._write(form % tuple(values))


def _time_texts(times: list[list[float]]) -> list[list[str]]:
    if len(times) == 2 and times[0][1:] == times[1][:-1]:  # Each end is the next start.
        edges = format_list(times[0] + times[1][-1:])
        return [edges[:-1], edges[1:]]
    return list(map(format_list, times))


@lru_cache(maxsize=64)
def _timed_record(fields: RecordFields, indent: str, is_short: bool) -> list[str]:
    """The text of a record in pieces, of which every second is left for a value."""
    record = "\0\n" * len(fields.times) + '"\0"\n'
    if not is_short:
        lines = "".join([f"{indent}{_STEP}{name} = \0 \n" for name in fields.times])
        record = f'{indent}{fields.record} [\0]:\n{lines}{indent}{_STEP}{fields.text} = "\0" \n'
    return re.split("(\0)", record)


def _numerals(start: int, stop: int) -> list[str]:
    """The numbers of the rows in start:stop, which count from 1."""
    if stop <= len(_FIRST_NUMERALS):
        return _FIRST_NUMERALS[start:stop]
    return [f"{number}" for number in range(start + 1, stop + 1)]


def _filled(record: list[str], columns: list[list[str]]) -> str:
    """The record once for each row, with its values."""
    width, pieces = len(record), record * len(columns[0])
    for place, column in enumerate(columns):
        pieces[2 * place + 1 :: width] = column
    return "".join(pieces)


def escaped(texts: list[str]) -> list[str]:
    return [text.replace('"', '""') for text in texts] if '"' in "".join(texts) else texts
