"""Settings for a process that is ours: the command-line program, or a worker of a batch.

They affect the whole process, so an embedding program never gets them.
"""

import contextlib
import os
import signal
import sys
from collections.abc import Iterable, Iterator
from types import FrameType

_TERMINATION_SIGNALS = [s for s in signal.Signals if s.name in ("SIGTERM", "SIGHUP")]


def limit_to_one_thread(variables: Iterable[str]) -> None:
    """Set these thread counts for libraries that have yet to load, unless the user has chosen."""
    if "OMP_NUM_THREADS" in os.environ:  # Each library falls back on this one.
        return
    for variable in variables:
        if variable not in os.environ:
            # C libraries see this. `os.environ`, which scripts and their programs get, does not.
            os.putenv(variable, "1")


@contextlib.contextmanager
def exit_on_termination() -> Iterator[None]:
    """Let SIGTERM and SIGHUP raise SystemExit, so that drafts and child processes are removed."""
    # Under `nohup`, SIGHUP stays ignored.
    numbers = [n for n in _TERMINATION_SIGNALS if signal.getsignal(n) == signal.SIG_DFL]
    for number in numbers:
        signal.signal(number, _exit)
    yield
    for number in numbers:
        signal.signal(number, signal.SIG_DFL)


def _exit(number: int, frame: FrameType | None) -> None:
    for other in _TERMINATION_SIGNALS:  # A second signal must not interrupt the cleaning up.
        signal.signal(other, signal.SIG_IGN)
    raise SystemExit(128 + number)


@contextlib.contextmanager
def hidden(module: str) -> Iterator[None]:
    """Have an optional import of a module fail, and so save its time."""
    is_new = module not in sys.modules
    sys.modules.setdefault(module, None)  # type: ignore[arg-type]
    try:
        yield
    finally:
        if is_new:
            del sys.modules[module]
