"""The default executor: a process for each core, of which any may die without harm to the rest."""

import queue
import signal
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, Future, ThreadPoolExecutor
from typing import Any

import loky

# The runs already fill the cores, so numpy must not start a thread for each core in each of them.
_ONE_THREAD = dict.fromkeys(
    (
        "OMP_NUM_THREADS",
        "OPENBLAS_NUM_THREADS",
        "MKL_NUM_THREADS",
        "BLIS_NUM_THREADS",
        "VECLIB_MAXIMUM_THREADS",
    ),
    "1",
)


class Workers(Executor):
    """A process pool fails all its tasks when one process dies, so each process is its own pool.

    loky's processes, unlike those of `multiprocessing`, neither fork a host that has threads nor
    run its main module again.
    """

    def __init__(self, n_workers: int) -> None:
        self._feeders = ThreadPoolExecutor(n_workers)
        self._pools = [_pool() for _ in range(n_workers)]
        self._idle: queue.SimpleQueue[int] = queue.SimpleQueue()
        self._is_closed = False
        for position in range(n_workers):
            self._idle.put(position)

    def submit(self, function: Callable[..., Any], /, *arguments: Any, **named: Any) -> Future[Any]:
        return self._feeders.submit(self._in_a_process, function, arguments, named)

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """`cancel_futures` also ends the tasks that are running."""
        self._feeders.shutdown(wait=not cancel_futures, cancel_futures=cancel_futures)
        self._is_closed = True
        for pool in self._pools:
            pool.shutdown(wait, kill_workers=cancel_futures)

    def _in_a_process(self, function: Callable[..., Any], arguments: Any, named: Any) -> Any:
        position = self._idle.get()
        try:
            return self._pools[position].submit(function, *arguments, **named).result()
        except BrokenExecutor:
            if not self._is_closed:
                self._pools[position] = _pool()
            raise
        finally:
            self._idle.put(position)


def count_cores() -> int:
    """Those that this process may use, which in a container are fewer than the machine has."""
    return int(loky.cpu_count())


def _pool() -> Any:
    return loky.ProcessPoolExecutor(1, initializer=_leave_interrupts_to_the_parent, env=_ONE_THREAD)


def _leave_interrupts_to_the_parent() -> None:
    """A handler, since programs that a script starts would inherit an ignored signal."""
    signal.signal(signal.SIGINT, lambda *_: None)
