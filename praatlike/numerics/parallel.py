"""Long computations in blocks: on all processors, with progress, and open to cancelling.

numpy lets other threads run while it computes, so threads are enough.
"""

import contextlib
import contextvars
import functools
import os
import threading
from collections.abc import Callable

from praatlike.numerics.blas import one_blas_thread

_MAX_THREADS = 8
_LARGE_BLOCK_BYTES = 16 << 20

# Whoever runs a computation sets these. `progress` gets the part that is done, from 0 to 1 or
# None if unknown, always on the calling thread, and may raise to stop the work.
progress: contextvars.ContextVar[Callable[[float | None], None]] = contextvars.ContextVar(
    "progress", default=lambda _: None
)
max_threads = contextvars.ContextVar("max_threads", default=_MAX_THREADS)
# A process that has limited its linear algebra for good saves the search for that library.
limits_blas = contextvars.ContextVar("limits_blas", default=True)


@functools.cache
def keep_freed_memory() -> None:
    """Ask for a large block of memory and free it, without touching it.

    Until they have seen that, some allocators hand every temporary array back to the system and
    fault the next one in anew, which makes the analysis of a short sound three times as slow.
    """
    bytes(_LARGE_BLOCK_BYTES)


def for_each_block(
    count: int, size: int, work: Callable[[slice], object], blocks_per_thread: int = 1
) -> None:
    """Call `work` on the slices that cut `range(count)` into blocks of `size`, in any order.

    The blocks do not depend on the number of threads, and so neither do the results. `work` may
    write only to its own part of an output. Where blocks are quick, a thread takes several to
    repay its start.
    """
    keep_freed_memory()
    with one_blas_thread if limits_blas.get() else contextlib.nullcontext():
        if count <= size:
            work(slice(0, count))
        else:
            _share_out(count, size, work, blocks_per_thread)


def _share_out(
    count: int, size: int, work: Callable[[slice], object], blocks_per_thread: int
) -> None:
    starts = range(0, count, size)
    waiting, report = iter(starts), progress.get()
    failures: list[BaseException] = []

    def take_blocks(is_caller: bool) -> None:
        try:
            for start in waiting:
                if failures:
                    return
                if is_caller:
                    report(start / count)
                work(slice(start, min(start + size, count)))
        except BaseException as failure:
            failures.append(failure)

    n_threads = min(_usable_cores(), max_threads.get(), len(starts) // blocks_per_thread)
    # A copy of the context carries numpy's error settings along.
    helpers = [
        threading.Thread(target=contextvars.copy_context().run, args=(_alone, take_blocks))
        for _ in range(n_threads - 1)
    ]
    for helper in helpers:
        helper.start()
    take_blocks(True)
    for helper in helpers:
        helper.join()
    if failures:
        raise failures[0]


def _usable_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _alone(take_blocks: Callable[[bool], None]) -> None:
    """Blocks within a helper's block start no further threads, and report nothing."""
    max_threads.set(1)
    progress.set(lambda _: None)
    take_blocks(False)
