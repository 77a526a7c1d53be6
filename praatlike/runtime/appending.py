"""Adding text to a file in the file's own encoding. The caller has checked the path."""

import os
from typing import BinaryIO

from praatlike.runtime import saving
from praatlike.runtime.encodings import UTF_16_BY_MARK, file_bytes, fits
from praatlike.text.decoding import recognise

_MAX_REMEMBERED = 1000
_AT_THE_END = os.O_WRONLY | os.O_CREAT | os.O_APPEND | getattr(os, "O_BINARY", 0)

Codecs = tuple[str, ...]
Stamp = tuple[int, ...]


class Appender:
    """Reads a file to learn its encoding only once, so that a loop of appends stays quick."""

    def __init__(self) -> None:
        self._known: dict[str, tuple[Stamp, str]] = {}  # a codec, for as long as the stamp holds

    def append(self, path: str, text: str, writing: Codecs, reading: Codecs) -> None:
        old = saving.status(path)
        stamp, codec = self._known.get(path, (None, ""))
        if old is None or stamp != _stamp(old) or not fits(text, codec):
            if old is not None:
                if stream := saving.open_stream(path, old):
                    with stream:
                        stream.write(text.encode())
                    return
                saving.check_writable(path, old)
            if old is None or not old.st_size:
                _add(path, file_bytes(text, writing))
                return
            with open(path, "rb") as file:
                codec = _codec(file, path, text, writing, reading)
            if not fits(text, codec):
                _convert(path, text, writing, reading)
                return
        if len(self._known) > _MAX_REMEMBERED:
            self._known.clear()
        self._known[path] = _add(path, text.encode(codec)), codec


def _stamp(file: os.stat_result) -> Stamp:
    return file.st_ino, file.st_mode, file.st_size, file.st_mtime_ns


def _codec(file: BinaryIO, path: str, text: str, writing: Codecs, reading: Codecs) -> str:
    """The file's codec, or "ascii" where that cannot matter or the file has to be converted."""
    start = file.read(2)
    if start in UTF_16_BY_MARK or text.isascii():
        return UTF_16_BY_MARK.get(start, "ascii")
    data = start + file.read()
    if data.isascii():
        return "ascii" if writing[0].startswith("utf_16") else writing[0]
    return recognise(data, path, reading).encoding


def _convert(path: str, text: str, writing: Codecs, reading: Codecs) -> None:
    with open(path, "rb") as file:
        before = str(recognise(file.read(), path, reading))
    with saving.replacing(path) as stream:
        stream.write(file_bytes(before + text, writing))


def _add(path: str, data: bytes) -> Stamp:
    """All of the data, or none. One write, as a rule, so that parallel runs do not mix lines."""
    descriptor, written = os.open(path, _AT_THE_END, 0o666), 0
    try:
        while written < len(data):
            written += os.write(descriptor, data[written:])
        return _stamp(os.fstat(descriptor))
    except BaseException:
        if 0 < written < len(data):
            os.ftruncate(descriptor, os.lseek(descriptor, 0, os.SEEK_CUR) - written)
        raise
    finally:
        os.close(descriptor)
