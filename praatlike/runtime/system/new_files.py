"""Saving again and again to a file that the script has only just made, such as a scratch file.

Renaming a draft over a file makes Linux write the draft to the disk at once, so that a power cut
cannot lose both. That takes longer than all else in a small save. But the system keeps any new
file in memory for half a minute, so in that time there is nothing on the disk to lose. The two
names are then exchanged instead, which is just as atomic and does not wait.
"""

import contextlib
import functools
import os
import sys
import time
from collections.abc import Callable

_SECONDS_IN_MEMORY = 30.0
_MOST_REMEMBERED = 1000
_AT_FDCWD, _RENAME_EXCHANGE = -100, 2


class NewFiles:
    def __init__(self) -> None:
        # By path: when the name was made, and the inode that we last saved under it.
        self._files: dict[str, tuple[float, int]] = {}

    def add(self, path: str, inode: int) -> None:
        if len(self._files) >= _MOST_REMEMBERED:
            self._files.clear()
        self._files[path] = time.monotonic(), inode

    def replace(self, draft: str, inode: int, path: str, old_inode: int) -> None:
        """As `os.replace`, for a draft and a file with these inodes."""
        made, ours = self._files.pop(path, (0.0, None))
        is_new = ours == old_inode and time.monotonic() - made < _SECONDS_IN_MEMORY
        if is_new and _exchange(draft, path):
            self._files[path] = made, inode
            with contextlib.suppress(OSError):  # The save itself has succeeded.
                os.unlink(draft)
        else:
            os.replace(draft, path)


def _exchange(one: str, other: str) -> bool:
    """False where the system or the file system cannot."""
    rename = _renameat2()
    names = _AT_FDCWD, os.fsencode(one), _AT_FDCWD, os.fsencode(other)
    return rename is not None and rename(*names, _RENAME_EXCHANGE) == 0


@functools.cache
def _renameat2() -> Callable[..., int] | None:
    try:
        import ctypes

        return ctypes.CDLL(None).renameat2 if sys.platform == "linux" else None
    except (ImportError, OSError, AttributeError):
        return None
