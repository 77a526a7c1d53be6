"""Saving a file atomically: a save that fails or is interrupted leaves the old file as it was.

The new contents go to a temporary file beside it, the draft, which is then renamed. Where a rename
is impossible, or would lose the file's owner or hard links, the finished draft is copied into the
old file instead. The caller has checked that the script may write to the path.
"""

import contextlib
import errno
import functools
import os
import stat
import sys
from collections.abc import Iterator
from typing import BinaryIO

_ANY_WRITE_BIT = stat.S_IWUSR | stat.S_IWGRP | stat.S_IWOTH
_NEW_FILE = os.O_RDWR | os.O_CREAT | os.O_EXCL | getattr(os, "O_BINARY", 0)
_FORBIDDEN = (errno.EACCES, errno.EPERM, errno.EROFS)
# A file that is a mount point gives EBUSY or EXDEV, and an owner unknown to a container EINVAL.
_IRREPLACEABLE = (*_FORBIDDEN, errno.EBUSY, errno.EXDEV, errno.EINVAL, errno.ENOTSUP)
_OPEN_FILES = "/proc/self/fd"
_BUFFER_BYTES = 1 << 16


def status(path: str, follow_link: bool = True) -> os.stat_result | None:
    try:
        return os.stat(path, follow_symlinks=follow_link)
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
    old = status(path, follow_link=False)
    if is_link := old is not None and stat.S_ISLNK(old.st_mode):
        old = status(path)
    if old is not None:
        if stream := open_stream(path, old):
            return stream
        check_writable(path, old)
    return _drafting(os.path.realpath(path) if is_link else path, old)


@contextlib.contextmanager
def _drafting(path: str, old: os.stat_result | None) -> Iterator[BinaryIO]:
    folder, name = os.path.split(path)
    draft = f"{path.removesuffix(name)}.saving-{os.urandom(6).hex()}"
    mode = 0o666 if old is None else 0o600
    is_done = False
    try:
        unnamed = _open_unnamed(folder, mode)
        descriptor = _open_named(draft, mode, old) if unnamed is None else unnamed
        if descriptor is None:
            import tempfile

            with tempfile.TemporaryFile() as stream:
                yield stream
                _overwrite(path, stream)
            return
        with open(descriptor, "wb", _BUFFER_BYTES) as stream:
            yield stream
            if unnamed is not None:
                stream.flush()
                if is_done := old is None and _give_name(unnamed, path):
                    return
                if not _give_name(unnamed, draft):
                    import shutil

                    shutil.copy(f"{_OPEN_FILES}/{unnamed}", draft)
        if not (is_done := _rename(draft, path, old)):
            with open(draft, "rb") as stream:
                _overwrite(path, stream)
    finally:
        if not is_done:
            with contextlib.suppress(OSError):
                os.unlink(draft)


def _open_unnamed(folder: str, mode: int) -> int | None:
    """A file without a name, if the system has those. It vanishes even if the process is killed."""
    flag = _unnamed_flag()
    try:
        return os.open(folder, flag | os.O_RDWR, mode) if flag else None
    except OSError:
        return None


@functools.cache
def _unnamed_flag() -> int:
    return getattr(os, "O_TMPFILE", 0) if os.path.isdir(_OPEN_FILES) else 0


def _give_name(descriptor: int, name: str) -> bool:
    """False if the name is taken, or if the file system has no links."""
    try:
        # Only with `src_dir_fd` does it follow the link.
        os.link(f"{_OPEN_FILES}/{descriptor}", name, src_dir_fd=descriptor)
    except OSError:
        return False
    return True


def _open_named(draft: str, mode: int, old: os.stat_result | None) -> int | None:
    """None if the file exists in a folder that we cannot write to."""
    try:
        return os.open(draft, _NEW_FILE, mode)
    except OSError as problem:
        if old is None or problem.errno not in _FORBIDDEN:
            raise
        return None


def _rename(draft: str, path: str, old: os.stat_result | None) -> bool:
    """Put the draft in the file's place with the same owner and permissions, if possible."""
    if old is not None and old.st_nlink > 1:
        return False
    try:
        if old is not None:
            _inherit(draft, path, old)
        os.replace(draft, path)
    except OSError as problem:
        if old is None or problem.errno not in _IRREPLACEABLE:
            raise
        return False
    return True


def _inherit(draft: str, path: str, old: os.stat_result) -> None:
    new = os.stat(draft)
    is_ours = (new.st_uid, new.st_gid) == (old.st_uid, old.st_gid)
    if is_ours and _lacks_attributes(path):
        os.chmod(draft, stat.S_IMODE(old.st_mode))
        return
    import shutil

    if not is_ours:
        shutil.chown(draft, old.st_uid, old.st_gid)
    shutil.copystat(path, draft)  # with its access lists, where the system has those
    os.utime(draft)


def _lacks_attributes(path: str) -> bool:
    """Whether the file is known to have no extended attributes, such as an access list."""
    try:
        return hasattr(os, "listxattr") and not os.listxattr(path)
    except OSError:
        return False


def _overwrite(path: str, draft: BinaryIO) -> None:
    """Fill the file itself from a finished draft, with a copy of the old bytes at hand."""
    import tempfile

    with tempfile.TemporaryFile() as backup:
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
