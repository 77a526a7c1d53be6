"""Praat's binary files: big-endian fields, one after another, with infinity for undefined.

A text is its length in two bytes and ASCII, or else FFFF, its number of code points and UTF-16.
"""

from __future__ import annotations

import math
import struct
from collections.abc import Callable, Sequence
from contextlib import suppress
from itertools import repeat
from typing import TYPE_CHECKING

from praatlike.errors import ScriptError
from praatlike.formats import ragged
from praatlike.formats.archive import CUT_SHORT_HINT, PRESENCE, Get, LabelledCells, Reader, Writer
from praatlike.formats.blocks import cell_blocks, row_blocks
from praatlike.formats.ragged import FrameFields, Frames
from praatlike.formats.timed_texts import RecordFields, TimedTexts, first_misfit, misfit_cause
from praatlike.lazy import np
from praatlike.limits import check_size
from praatlike.text.numbers import defined

if TYPE_CHECKING:
    from praatlike.numerics.arrays import FloatArray, IntArray

SIGNATURE = b"ooBinaryFile"

_WIDE, _LONG_WIDE = 0xFFFF, 0xFFFF_FFFF
_SHORT_LENGTHS = [f"\0{length:c}" for length in range(256)]
_CATEGORY = b"\x0cSimpleString\0\0"  # Each category is an object of this class, without a name.


class BinaryReader(Reader):
    is_binary = True

    def __init__(self, data: bytes, source: str) -> None:
        self._data, self._source, self._position = data, source, len(SIGNATURE)

    def fault(self, cause: str, hint: str | None = None) -> ScriptError:
        where = f'"{self._source}", byte {self._position}'
        return ScriptError(f"Cannot read {where}. {cause}", hint, self._source)

    def has_more(self) -> bool:
        return self._position < len(self._data)

    def skip_text(self, expected: str) -> bool:
        if is_next := self._data.startswith(_packed(expected), self._position):
            self._position += len(_packed(expected))
        return is_next

    def integer(self, name: str, get: Get[int], n_bytes: int = 4) -> int:
        return int.from_bytes(self._bytes(name, n_bytes), signed=True)

    def real(self, name: str, get: Get[float]) -> float:
        return defined(*struct.unpack(">d", self._bytes(name, 8)))

    def text(self, name: str, get: Get[str]) -> str:
        return self._texts(name, 1, 1)[0]

    def class_name(self, get: Get[str]) -> str:
        return self._bytes("class", self._bytes("class", 1)[0]).decode("latin_1")

    def flag(self, name: str, get: Get[bool], words: tuple[str, str] = PRESENCE) -> bool:
        return self._bytes(name, 1) != b"\0"

    def integers(self, name: str, get: Get[IntArray], count: int) -> IntArray:
        return np.frombuffer(self._bytes(name, 4 * count), ">i4").astype(np.intp)

    def reals(self, name: str, get: Get[FloatArray], *shape: int) -> FloatArray:
        return self._floats(name, ">f8", shape)

    def single_reals(self, name: str, get: Get[FloatArray], *shape: int) -> FloatArray:
        return self._floats(name, ">f4", shape)

    def texts(self, name: str, get: Get[list[str]], count: int, member: str = "") -> list[str]:
        return self._texts(name, 1, count)

    def categories(self, get: Get[list[str]], count: int) -> list[str]:
        return self._texts("item", count, 1, _CATEGORY)

    def labelled_cells(self, get: Get[LabelledCells]) -> LabelledCells:
        shape = self.size("numberOfRows", int), self.size("numberOfColumns", int)
        row_labels = self._texts("rowLabels", 1, shape[0])
        column_labels = self._texts("columnLabels", 1, shape[1])
        return self._floats("data", ">f8", shape), row_labels, column_labels

    def text_rows(
        self, get: Get[Sequence[list[str]]], n_rows: int, n_columns: int
    ) -> Sequence[list[str]]:
        cells = self._texts("rows", n_rows, n_columns, n_columns.to_bytes(4))
        return [cells[column::n_columns] for column in range(n_columns)]

    def frames(self, fields: FrameFields, get: Get[Frames], n_frames: int) -> Frames:
        data, codes = memoryview(self._data)[self._position :], fields.binary_codes
        counts, end = ragged.scan_counts(fields, codes, data, n_frames, int.from_bytes)
        self._position += end
        if len(counts) < n_frames:
            raise self.fault(*self._broken_frame(fields, len(counts) + 1))
        return ragged.unpack(fields, codes, data, counts)

    def timed_texts(self, fields: RecordFields, get: Get[TimedTexts], count: int) -> TimedTexts:
        head = struct.Struct(f">{len(fields.times)}dH")  # with the length of the text
        data, position, size, step = self._data, self._position, len(self._data), head.size
        self._check_room(fields.record, count * step)
        numbers: list[float] = []
        texts = []
        for _ in repeat(None, count):
            if position + step > size:
                self._position = position
                self._check_room(fields.record, step)
            numbers += (values := head.unpack_from(data, position))
            start, length = position + step, values[-1]
            if (position := start + length) <= size and length != _WIDE:
                texts.append(data[start:position].decode("latin_1"))
            else:
                self._position = start - 2
                texts.append(self._wide_text(fields.text))
                position = self._position
        self._position = position
        times = [numbers[i :: len(fields.times) + 1] for i in range(len(fields.times))]
        if (index := first_misfit(times)) is not None:
            raise self.fault(misfit_cause(fields, times, index))
        return TimedTexts(times, texts)

    def long_text(self, name: str, get: Get[str]) -> str:
        if (length := int.from_bytes(self._bytes(name, 4))) != _LONG_WIDE:
            return self._bytes(name, length).decode("latin_1")
        return self._code_points(name, int.from_bytes(self._bytes(name, 4)))

    def _check_room(self, name: str, n_bytes: int) -> None:
        left = len(self._data) - self._position
        if n_bytes > left:
            cause = f'"{name}" needs {n_bytes:,} bytes, but the file ends after {left:,}.'
            raise self.fault(cause, CUT_SHORT_HINT)

    def _bytes(self, name: str, count: int) -> bytes:
        self._check_room(name, count)
        self._position += count
        return self._data[self._position - count : self._position]

    def _floats(self, name: str, code: str, shape: tuple[int, ...]) -> FloatArray:
        count, width = math.prod(shape), np.dtype(code).itemsize
        self._check_room(name, count * width)
        check_size(count)
        with np.errstate(invalid="ignore"):
            values = np.frombuffer(self._data, code, count, self._position).astype(np.float64)
        self._position += count * width
        values[~np.isfinite(values)] = np.nan
        return values.reshape(shape)

    def _texts(self, name: str, n_records: int, width: int, lead: bytes = b"") -> list[str]:
        """The texts of records that each hold `lead` and then `width` texts."""
        self._check_room(name, n_records * (len(lead) + 2 * width))
        data, position, size = self._data, self._position, len(self._data)
        texts: list[str] = []
        for record in range(n_records):
            if not data.startswith(lead, position):
                self._position = position
                self._check_room(name, len(lead))
                raise self.fault(f'Element {record + 1} of "{name}" does not fit the others.')
            position += len(lead)
            for _ in repeat(None, width):
                start = position + 2
                end = start + (data[position] << 8 | data[position + 1] if start <= size else 0)
                if end <= size and end - start != _WIDE:
                    texts.append(data[start:end].decode("latin_1"))
                    position = end
                else:
                    self._position = position
                    texts.append(self._wide_text(name))
                    position = self._position
        self._position = position
        return texts

    def _wide_text(self, name: str) -> str:
        if (length := int.from_bytes(self._bytes(name, 2))) != _WIDE:
            self._check_room(name, length)
        return self._code_points(name, int.from_bytes(self._bytes(name, 2)))

    def _code_points(self, name: str, length: int) -> str:
        self._check_room(name, 2 * length)
        # A code point takes two bytes or four, so decode the most that it can be.
        most = self._data[self._position : self._position + 4 * length]
        text = most.decode("utf_16_be", "replace")[:length]
        self._bytes(name, len(text.encode("utf_16_be")))
        return text


class BinaryWriter(Writer):
    is_binary = True

    def __init__(self, write: Callable[[bytes], object]) -> None:
        self._write = write

    def integer(self, name: str, get: Get[int], n_bytes: int = 4) -> int:
        value = int(get())
        self.require(value.bit_length() < 8 * n_bytes, f'"{name}" is too large for a binary file.')
        self._write(value.to_bytes(n_bytes, signed=True))
        return value

    def real(self, name: str, get: Get[float]) -> float:
        value = float(get())
        self._write(struct.pack(">d", value if math.isfinite(value) else math.inf))
        return value

    def text(self, name: str, get: Get[str]) -> str:
        self._write(_packed(value := get()))
        return value

    def class_name(self, get: Get[str]) -> str:
        value = get()
        self._write(bytes([len(value)]) + value.encode())
        return value

    def flag(self, name: str, get: Get[bool], words: tuple[str, str] = PRESENCE) -> bool:
        return bool(self.integer(name, get, n_bytes=1))

    def integers(self, name: str, get: Get[IntArray], count: int) -> IntArray:
        values = get()
        self.check_shape(name, values.shape, (count,))
        self._write(values.astype(">i4").tobytes())
        return values

    def reals(self, name: str, get: Get[FloatArray], *shape: int) -> FloatArray:
        values = get()
        self.check_shape(name, values.shape, shape)
        cells = values.reshape(shape[0], math.prod(shape[1:]))
        for rows, columns in cell_blocks(*cells.shape):
            block = cells[rows, columns]
            self._write(np.where(np.isfinite(block), block, np.inf).astype(">f8").tobytes())
        return values

    def texts(self, name: str, get: Get[list[str]], count: int, member: str = "") -> list[str]:
        texts = get()
        self.check_shape(name, (len(texts),), (count,))
        self._write_records([texts], count, b"")
        return texts

    def categories(self, get: Get[list[str]], count: int) -> list[str]:
        self._write_records([items := get()], count, _CATEGORY)
        return items

    def labelled_cells(self, get: Get[LabelledCells]) -> LabelledCells:
        values, row_labels, column_labels = table = get()
        n_rows = self.integer("numberOfRows", lambda: len(row_labels))
        n_columns = self.integer("numberOfColumns", lambda: len(column_labels))
        self.texts("labels", lambda: row_labels + column_labels, n_rows + n_columns)
        self.reals("data", lambda: values, n_rows, n_columns)
        return table

    def text_rows(
        self, get: Get[Sequence[list[str]]], n_rows: int, n_columns: int
    ) -> Sequence[list[str]]:
        self._write_records(columns := get(), n_rows, n_columns.to_bytes(4))
        return columns

    def frames(self, fields: FrameFields, get: Get[Frames], n_frames: int) -> Frames:
        frames = get()
        fits = frames.items.shape[1].bit_length() < 8 * fields.n_bytes[0]
        self.require(fits, f'"{fields.size}" is too large for a binary file.')
        for rows in row_blocks(n_frames, frames.items.shape[1]):
            self._write(bytes(ragged.pack(fields, fields.binary_codes, frames.part(rows))))
        return frames

    def timed_texts(self, fields: RecordFields, get: Get[TimedTexts], count: int) -> TimedTexts:
        times, texts = found = get()
        pack = struct.Struct(f">{len(times)}d").pack
        for rows in row_blocks(count, 4):
            labels = texts[rows]
            pieces = [b""] * (2 * len(labels))
            pieces[::2] = map(pack, *[column[rows] for column in times])
            pieces[1::2] = map({text: _packed(text) for text in set(labels)}.__getitem__, labels)
            self._write(b"".join(pieces))
        return found

    def long_text(self, name: str, get: Get[str]) -> str:
        text = get()
        lead, codec = (b"", "ascii") if text.isascii() else (_LONG_WIDE.to_bytes(4), "utf_16_be")
        self._write(lead + len(text).to_bytes(4) + text.encode(codec))
        return text

    def _write_records(self, columns: Sequence[list[str]], n_rows: int, lead: bytes) -> None:
        width = 2 * len(columns) + 1
        for rows in row_blocks(n_rows, min(width, 64)):
            pieces = [lead.decode("latin_1")] * (width * (rows.stop - rows.start))
            for place, column in enumerate(columns):
                pieces[2 * place + 1 :: width], pieces[2 * place + 2 :: width] = _parts(
                    column[rows]
                )
            self._write("".join(pieces).encode("latin_1"))


def _parts(texts: list[str]) -> tuple[list[str], list[str]]:
    """The bytes of each text in two parts, as Latin-1: strings join far quicker than bytes."""
    if "".join(texts).isascii():
        with suppress(IndexError):
            return [_SHORT_LENGTHS[len(text)] for text in texts], texts
    return [_packed(text).decode("latin_1") for text in texts], [""] * len(texts)


def _packed(text: str) -> bytes:
    if len(text) >= _WIDE:
        raise ScriptError(
            f"A binary file cannot hold a text of {len(text):,} characters, only {_WIDE - 1:,}.",
            hint="Save the object as a text file.",
        )
    if text.isascii():
        return len(text).to_bytes(2) + text.encode()
    return _WIDE.to_bytes(2) + len(text).to_bytes(2) + text.encode("utf_16_be")
