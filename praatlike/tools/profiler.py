"""`--profile`: where the time of a run goes, by looking now and then at which line is running.

Timing each line would cost more than most lines do.
"""

import contextlib
import signal
import sys
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from types import FrameType

from praatlike.compiler.routine import current_location
from praatlike.errors import Location

_INTERVAL_SECONDS = 0.002
_SHOWN_LINES = 15
_SHOWN_WIDTH = 80

Sample = Callable[[FrameType | None], None]


@contextlib.contextmanager
def profiling(show: Callable[[str], None]) -> Iterator[None]:
    """Watch this thread, and show the slowest lines at the end, also after an error."""
    seconds: dict[Location, float] = defaultdict(float)
    last = time.perf_counter()

    def sample(frame: FrameType | None) -> None:
        nonlocal last
        now = time.perf_counter()
        elapsed, last = now - last, now
        if location := current_location(frame):
            seconds[location] += elapsed

    has_timer = sys.platform != "win32" and threading.current_thread() is threading.main_thread()
    try:
        with (_by_timer if has_timer else _by_thread)(sample):
            yield
    finally:
        show(_report(seconds))


@contextlib.contextmanager
def _by_timer(sample: Sample) -> Iterator[None]:
    outer = signal.signal(signal.SIGALRM, lambda _, frame: sample(frame))
    signal.siginterrupt(signal.SIGALRM, False)
    signal.setitimer(signal.ITIMER_REAL, _INTERVAL_SECONDS, _INTERVAL_SECONDS)
    try:
        yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        signal.signal(signal.SIGALRM, outer)


@contextlib.contextmanager
def _by_thread(sample: Sample) -> Iterator[None]:
    """Second best: a thread gets its turn sooner in lines that wait, and so blames those."""
    watched, finished = threading.get_ident(), threading.Event()

    def watch() -> None:
        while not finished.wait(_INTERVAL_SECONDS):
            sample(sys._current_frames()[watched])

    watcher = threading.Thread(target=watch, daemon=True)
    watcher.start()
    try:
        yield
    finally:
        finished.set()
        watcher.join()


def _report(seconds: dict[Location, float]) -> str:
    total = sum(seconds.values())
    if not total:
        return "The run was too short to profile."
    slowest = sorted(seconds, key=seconds.__getitem__, reverse=True)[:_SHOWN_LINES]
    width = max(len(str(location)) for location in slowest)
    lines = [
        f"{seconds[at] / total:6.1%} {seconds[at]:8.3f} s  {at!s:{width}}  {at.text[:_SHOWN_WIDTH]}"
        for at in slowest
    ]
    return "\n".join([f"The slowest lines, of {total:.3f} s:", *lines])
