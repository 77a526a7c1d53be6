"""Cancelling, the time limit and progress, at the cost of one attribute test per loop pass."""

import contextlib
import threading
import time
from collections.abc import Callable, Iterator

from praatlike.errors import Interrupted

_TICK_SECONDS = 0.05


class CancellationToken:
    """Another thread sets `due`; the running script sees that and calls `check`."""

    def __init__(self) -> None:
        self.due = False
        self.done: float | None = None
        self._cancelled = False
        self._time_limit: float | None = None
        self._report: Callable[[float], None] | None = None
        self._start = 0.0

    def cancel(self) -> None:
        self._cancelled = self.due = True

    def poll(self) -> None:
        """For long computations to call now and then."""
        if self.due:
            self.check()

    def advance(self, done: float | None) -> None:
        """`poll`, for a computation that may know which part of it is done."""
        if self.due:
            self.done = done
            try:
                self.check()
            finally:
                self.done = None

    def check(self) -> None:
        self.due = False
        if self._cancelled:
            self.due = True
            raise Interrupted("The run was cancelled.")
        elapsed = time.monotonic() - self._start
        if self._time_limit is not None and elapsed > self._time_limit:
            raise Interrupted(f"The run took longer than its time limit of {self._time_limit:g} s.")
        if self._report:
            self._report(elapsed)

    def reset(self) -> None:
        self.due = self._cancelled = False

    @contextlib.contextmanager
    def ticking(
        self, time_limit: float | None, report: Callable[[float], None] | None
    ) -> Iterator[None]:
        """Have `check` called regularly during a run. `report` gets the seconds so far."""
        self._time_limit, self._report, self._start = time_limit, report, time.monotonic()
        finished = threading.Event()

        def tick() -> None:
            while not finished.wait(_TICK_SECONDS):
                self.due = True

        threading.Thread(target=tick, daemon=True).start()
        try:
            yield
        finally:
            finished.set()
            self._time_limit = self._report = None
