"""Keeps numpy's linear algebra to one thread while blocks are computed.

Speech analyses multiply many small matrices, on threads of their own. The library's further threads
only wait for each other, which makes a pitch analysis several times slower on a busy machine. A
host gets its own setting back afterwards.
"""

import threading
from functools import cache
from importlib import import_module
from typing import Any


@cache
def _libraries() -> list[Any]:
    from threadpoolctl import ThreadpoolController

    import_module("numpy")
    return list(ThreadpoolController().select(user_api="blas").lib_controllers)


class _OneThread:
    """The setting is the whole process's, so the last thread to leave restores it."""

    def __init__(self) -> None:
        self._lock, self._users = threading.Lock(), 0
        self._outer: list[tuple[Any, int]] = []

    def __enter__(self) -> None:
        with self._lock:
            if not self._users:
                self._outer = [(each, n) for each in _libraries() if (n := each.num_threads) > 1]
                for library, _ in self._outer:
                    library.set_num_threads(1)
            self._users += 1

    def __exit__(self, *_: object) -> None:
        with self._lock:
            self._users -= 1
            if not self._users:
                for library, count in self._outer:
                    library.set_num_threads(count)


one_blas_thread = _OneThread()
