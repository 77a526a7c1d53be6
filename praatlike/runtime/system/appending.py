"""Appending text to a file, in the encoding that the file already has.

Most scripts write their results a line at a time, so a file stays open from one append to the next.
Nothing is buffered, and each append first checks that the name still leads to the same file with
the same size: another program is free to move, delete or change it. The caller has checked that the
script may write to the path.
"""

import os
import sys
from typing import NamedTuple

from praatlike.errors import ScriptError
from praatlike.runtime.system import saving
from praatlike.runtime.system.encodings import (
    UTF_16_BY_MARK,
    Codecs,
    file_bytes,
    first_fitting,
    fits,
)

# Windows lets no other program move or delete a file that is open.
_MAX_OPEN = 0 if sys.platform == "win32" else 32
_MAX_REMEMBERED = 1000
_AT_THE_END = os.O_WRONLY | os.O_CREAT | os.O_APPEND | getattr(os, "O_BINARY", 0)


class _Encoding(NamedTuple):
    codec: str  # "ascii" if the file holds nothing else, or nothing else has been appended to it
    is_guess: bool = False


class OpenFile:
    """A file that stands open for appending."""

    def __init__(self, path: str, encoding: _Encoding) -> None:
        self.path, self.encoding, self._codec = path, encoding, encoding.codec
        self.descriptor = os.open(path, _AT_THE_END, 0o666)
        found = os.fstat(self.descriptor)
        # The first three fields are its mode, inode and device.
        self._identity, self.size = found[:3], found.st_size

    def try_append(self, text: str) -> bool:
        """False, with nothing written, if the file has changed or cannot hold the text."""
        try:
            found, data = os.stat(self.path), text.encode(self._codec)
        except (OSError, UnicodeEncodeError):
            return False
        if found.st_size != self.size or found[:3] != self._identity:
            return False
        # One write, so that parallel runs do not mix their lines.
        written = os.write(self.descriptor, data)
        self.size += written
        if written < len(data):
            self.write(data, written)
        return True

    def write(self, data: bytes, written: int = 0) -> None:
        """Write the rest of the data. If that fails, none of it stays in the file."""
        try:
            while written < len(data):
                count = os.write(self.descriptor, data[written:])
                written, self.size = written + count, self.size + count
        except BaseException:
            if 0 < written < len(data):
                os.ftruncate(self.descriptor, os.lseek(self.descriptor, 0, os.SEEK_CUR) - written)
            raise


class Appender:
    def __init__(self) -> None:
        self.open_files: dict[object, OpenFile] = {}
        # Finding an encoding takes reading the whole file, so it is kept until that changes.
        self._known: dict[tuple[int, ...], _Encoding] = {}

    def append(self, key: object, path: str, text: str, writing: Codecs, reading: Codecs) -> None:
        """Append, and leave an ordinary file in `open_files` under `key`."""
        self._close(key)
        old = saving.status(path)
        if old is not None:
            if stream := saving.open_stream(path, old):
                with stream:
                    stream.write(text.encode())
                return
            saving.check_writable(path, old)
        if old is None or not old.st_size:
            encoding, data = _written_as(text, writing), file_bytes(text, writing)
        else:
            known = self._known.get(_version(old))
            is_known = known is not None and (known.codec != "ascii" or text.isascii())
            encoding = known if known and is_known else _encoding(path, text, writing, reading)
            if not fits(text, encoding.codec):
                self.remember(path, _convert(path, encoding, text, writing), writing)
                return
            data = text.encode(encoding.codec)
        self.open_files[key] = file = OpenFile(path, encoding)
        file.write(data)
        if len(self.open_files) > _MAX_OPEN:
            self._close(next(iter(self.open_files)))

    def remember(self, path: str, text: str, writing: Codecs) -> None:
        """Note that we have just saved this text, so that its encoding need not be guessed."""
        self._keep(os.stat(path), _written_as(text, writing))

    def close(self) -> None:
        for key in list(self.open_files):
            self._close(key)

    def _close(self, key: object) -> None:
        if file := self.open_files.pop(key, None):
            try:
                found = os.fstat(file.descriptor)
            finally:
                os.close(file.descriptor)
            if found.st_size == file.size:
                self._keep(found, file.encoding)

    def _keep(self, file: os.stat_result, encoding: _Encoding) -> None:
        if len(self._known) > _MAX_REMEMBERED:
            self._known.clear()
        self._known[_version(file)] = encoding


def _version(file: os.stat_result) -> tuple[int, ...]:
    return file.st_dev, file.st_ino, file.st_size, file.st_mtime_ns


def _written_as(text: str, writing: Codecs) -> _Encoding:
    codec = first_fitting(text, writing)
    return _Encoding("ascii" if text.isascii() and not codec.startswith("utf_16") else codec)


def _encoding(path: str, text: str, writing: Codecs, reading: Codecs) -> _Encoding:
    with open(path, "rb") as file:
        start = file.read(2)
        if start in UTF_16_BY_MARK or text.isascii():
            return _Encoding(UTF_16_BY_MARK.get(start, "ascii"))
        data = start + file.read()
    if data.isascii():
        return _Encoding("ascii" if writing[0].startswith("utf_16") else writing[0])
    if _decodes(data, "utf_8"):
        return _Encoding("utf_8")
    for codec in reading:
        if not codec.startswith("utf") and _decodes(data, codec):
            # A reading setting that does not try UTF-8 first states what the files are.
            return _Encoding(codec, is_guess="utf_8" in reading)
    return _Encoding("ascii", is_guess=True)


def _decodes(data: bytes, codec: str) -> bool:
    try:
        data.decode(codec)
    except UnicodeDecodeError:
        return False
    return True


def _convert(path: str, encoding: _Encoding, text: str, writing: Codecs) -> str:
    """Save the file anew with the text at its end, and give all that it then holds."""
    text.encode()  # Raises for a lone surrogate, which no conversion would help.
    if encoding.is_guess:
        lacking = next(character for character in text if not fits(character, encoding.codec))
        raise ScriptError(
            f'Cannot append "{lacking}" to "{os.path.basename(path)}": the file is not in UTF-8 '
            "or UTF-16, and converting it from a guessed encoding could damage its text.",
            "Save the file as UTF-8, or first state its encoding, as in Text reading settings: "
            '"Windows Latin-1".',
        )
    with open(path, "rb") as file:
        whole = file.read().decode(encoding.codec) + text
    with saving.replacing(path) as stream:
        stream.write(file_bytes(whole, writing))
    return whole
