"""Changing a file so that a failure leaves it as it was. The caller has checked the path."""

import contextlib
import errno
import os
import stat
import sys
from collections.abc import Iterator
from typing import BinaryIO

_ANY_WRITE_BIT = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH
_NEW_FILE = os.O_RDWR | os.O_CREAT | os.O_EXCL | getattr(os, "O_BINARY", 0)


def status(path: str) -> os.stat_result | None:
    try:
        return os.stat(path)
    except FileNotFoundError:
        return None


def open_stream(path: str, old: os.stat_result) -> BinaryIO | None:
    """The file opened for writing, if it is no ordinary file but a device, a pipe or our output."""
    for descriptor, ours in ((1, sys.stdout), (2, sys.stderr)):
        # Opening it anew would overwrite what was printed, where output goes to a file.
        if ours is not None and _is_open_as(old, descriptor):
            ours.flush()
            return open(os.dup(descriptor), "wb")
    return None if stat.S_ISREG(old.st_mode) else open(path, "wb")


def _is_open_as(file: os.stat_result, descriptor: int) -> bool:
    try:
        return file.st_ino != 0 and os.path.samestat(file, os.fstat(descriptor))
    except OSError:
        return False


def check_writable(path: str, old: os.stat_result) -> None:
    """A rename would replace a read-only file, and an administrator may write to any."""
    if not old.st_mode & _ANY_WRITE_BIT or not os.access(path, os.W_OK):
        raise PermissionError(errno.EACCES, "The file is read-only")


def replacing(path: str) -> contextlib.AbstractContextManager[BinaryIO]:
    """A stream whose bytes replace the file only if the block ends without an error."""
    old = status(path)
    if old is not None:
        if stream := open_stream(path, old):
            return stream
        check_writable(path, old)
    return _drafting(os.path.realpath(path) if os.path.islink(path) else path, old)


@contextlib.contextmanager
def _drafting(path: str, old: os.stat_result | None) -> Iterator[BinaryIO]:
    draft = os.path.join(os.path.dirname(path), f".saving-{os.urandom(6).hex()}")
    try:
        if stream := _open_draft(draft, path, old):
            with stream:
                yield stream
            os.replace(draft, path)
            return
    finally:
        with contextlib.suppress(OSError):
            os.unlink(draft)
    with _overwriting(path) as stream:
        yield stream


def _open_draft(draft: str, path: str, old: os.stat_result | None) -> BinaryIO | None:
    """A file that can take the old one's place, or None if that would lose its links or owner."""
    if old is None:
        return open(os.open(draft, _NEW_FILE, 0o666), "wb")
    if old.st_nlink > 1 or old.st_dev != os.stat(os.path.dirname(path)).st_dev:
        return None
    import shutil

    with contextlib.suppress(PermissionError), contextlib.ExitStack() as on_failure:
        stream = on_failure.enter_context(open(os.open(draft, _NEW_FILE, 0o600), "wb"))
        new = os.fstat(stream.fileno())
        if (new.st_uid, new.st_gid) != (old.st_uid, old.st_gid):
            shutil.chown(draft, old.st_uid, old.st_gid)
        shutil.copystat(path, draft)  # with its access lists, where the system has those
        os.utime(draft)
        on_failure.pop_all()
        return stream
    return None


@contextlib.contextmanager
def _overwriting(path: str) -> Iterator[BinaryIO]:
    """Fill the file itself from a finished draft, with a copy of the old bytes at hand."""
    import tempfile

    with tempfile.TemporaryFile() as draft, tempfile.TemporaryFile() as backup:
        yield draft
        with open(path, "rb") as old:
            _copy(old, backup)
        try:
            _fill(path, draft)
        except BaseException:
            _fill(path, backup)  # The file still has its blocks, so this needs no free space.
            raise


def _fill(path: str, source: BinaryIO) -> None:
    with open(path, "r+b") as file:
        _copy(source, file)
        file.truncate()


def _copy(source: BinaryIO, target: BinaryIO) -> None:
    import shutil

    source.seek(0)
    shutil.copyfileobj(source, target)
    target.flush()
