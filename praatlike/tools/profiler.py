"""`--profile`: where the time of a run goes, by looking now and then at which line is running.

Timing each line would cost more than most lines do.
"""

import contextlib
import sys
import threading
import time
from collections import defaultdict
from collections.abc import Callable, Iterator

from praatlike.compiler.routine import current_location
from praatlike.errors import Location

_INTERVAL_SECONDS = 0.002
_SHOWN_LINES = 15
_SHOWN_WIDTH = 80


@contextlib.contextmanager
def profiling(show: Callable[[str], None]) -> Iterator[None]:
    """Watch this thread, and show the slowest lines at the end, also after an error."""
    seconds: dict[Location, float] = defaultdict(float)
    watched, finished = threading.get_ident(), threading.Event()

    def sample() -> None:
        last = time.perf_counter()
        while not finished.wait(_INTERVAL_SECONDS):
            location, now = current_location(sys._current_frames()[watched]), time.perf_counter()
            if location:
                seconds[location] += now - last
            last = now

    sampler = threading.Thread(target=sample, daemon=True)
    sampler.start()
    try:
        yield
    finally:
        finished.set()
        sampler.join()
        show(_report(seconds))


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
