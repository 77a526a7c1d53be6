"""Where the samples of a WAV file lie, and whether its header gives their true length.

A recorder that is stopped hard, or that writes to a pipe, leaves a length that is too small, too
large or a placeholder.
"""

import io
import re
from typing import IO, NamedTuple

_MOST_CHUNKS = 1000
_LOOKAHEAD = 4096
# What writers put in place of a length that they do not know yet.
_PLACEHOLDERS = (0, 0x7FFFF000, 0x7FFFFFFF, 0x80000000, 0xFFFFFFFE, 0xFFFFFFFF)
_CHUNK_NAME = re.compile(rb"[A-Za-z_][ -~]{3}")
# Metadata that may be cut short, or that has no chunk around it.
_METADATA = (b"LIST", b"id3 ", b"ID3", b"TAG", b"APETAGEX")


class DataChunk(NamedTuple):
    start: int
    declared: int  # bytes, as the header says
    present: int  # bytes of samples in the file

    @property
    def is_misstated(self) -> bool:
        return self.declared != self.present and self.declared not in _PLACEHOLDERS


def data_chunk(stream: IO[bytes]) -> DataChunk | None:
    """None if the file is no ordinary WAV file."""
    size = stream.seek(0, io.SEEK_END)
    stream.seek(0)
    if stream.read(4) != b"RIFF":
        return None
    start = 12
    for _ in range(_MOST_CHUNKS):
        stream.seek(start)
        if len(head := stream.read(8)) < 8:
            break
        start, declared = start + 8, int.from_bytes(head[4:], "little")
        if head[:4] == b"data":
            is_true = declared <= size - start and _ends_at(stream, start + declared, size)
            return DataChunk(start, declared, declared if is_true else size - start)
        start += declared + declared % 2
    return None


def _ends_at(stream: IO[bytes], position: int, size: int) -> bool:
    """Whether what follows is padding or metadata, rather than more samples."""
    stream.seek(position)
    rest = stream.read(_LOOKAHEAD)
    if len(rest) < 2 or (len(rest) < _LOOKAHEAD and not rest.strip(b"\0")):
        return True
    for chunk in (rest, rest[1:]):  # An odd length may or may not be padded.
        fits = int.from_bytes(chunk[4:8], "little") <= size - position
        if chunk.startswith(_METADATA) or (len(chunk) >= 8 and fits and _CHUNK_NAME.match(chunk)):
            return True
    return False


class Tail(io.RawIOBase):
    """A stream from some position on, as if that were its start."""

    def __init__(self, stream: IO[bytes], start: int) -> None:
        self._stream, self._start = stream, start
        self.seek(0)

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        shift = self._start if whence == io.SEEK_SET else 0
        return self._stream.seek(offset + shift, whence) - self._start

    def readinto(self, buffer: memoryview) -> int:  # type: ignore[override]
        data = self._stream.read(len(buffer))
        buffer[: len(data)] = data
        return len(data)
