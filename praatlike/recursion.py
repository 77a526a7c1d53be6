"""Room on Python's stack for the rare run that nests deeply.

The recursion limit belongs to the whole process, and a high one lets a host's own runaway recursion
crash it. So the limit is raised only once a run nests deeply, and put back when that run ends.
"""

import sys
import threading
from contextvars import ContextVar

SHALLOW = 30  # Python's usual limit has room for this many levels of each kind of nesting.
_DEEP_LIMIT = 16_000  # enough for the deepest expression inside the deepest call

# Stands for the run in this context, if there is one.
current_run: ContextVar[object] = ContextVar("current_run", default=None)

_lock = threading.Lock()
_usual_limits: dict[object, int] = {}  # for each deep run, the limit from before any of them


def allow_deep_nesting() -> None:
    run = current_run.get()
    if run is not None and run not in _usual_limits:
        with _lock:
            _usual_limits[run] = next(iter(_usual_limits.values()), sys.getrecursionlimit())
            sys.setrecursionlimit(max(_usual_limits[run], _DEEP_LIMIT))


def end_run(run: object) -> None:
    if run in _usual_limits:
        with _lock:
            usual = _usual_limits.pop(run)
            if not _usual_limits:
                sys.setrecursionlimit(usual)
