"""The default executor: a worker process for each core. If one dies, the others go on."""

import contextlib
import multiprocessing
import os
import queue
import signal
import threading
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Executor, Future, ThreadPoolExecutor
from multiprocessing.connection import Connection
from typing import Any

import loky

from praatlike.tools.process import exit_on_termination, limit_to_one_thread

# The runs already fill the cores, so numpy must not start a thread for each core in each of them.
_THREAD_COUNTS = (
    "OMP_NUM_THREADS",
    "OPENBLAS_NUM_THREADS",
    "MKL_NUM_THREADS",
    "BLIS_NUM_THREADS",
    "VECLIB_MAXIMUM_THREADS",
)
_SECONDS_TO_CLEAN_UP = 2


class Workers(Executor):
    """A process pool fails all its tasks when one process dies, so each process is its own pool.

    loky's processes, unlike those of `multiprocessing`, neither fork a host that has threads nor
    run its main module again. Each holds the reading end of a pipe, and exits when the other end
    closes. The system closes that however the parent ends, so the parent needs no signal handler.
    """

    def __init__(self, n_workers: int) -> None:
        self._workers_end, self._parents_end = multiprocessing.Pipe(duplex=False)
        self._feeders = ThreadPoolExecutor(n_workers)
        self._pools = [self._new_pool() for _ in range(n_workers)]
        self._idle: queue.SimpleQueue[int] = queue.SimpleQueue()
        for position in range(n_workers):
            self._idle.put(position)

    def submit(self, function: Callable[..., Any], /, *arguments: Any, **named: Any) -> Future[Any]:
        return self._feeders.submit(self._in_a_process, function, arguments, named)

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """Always waits for the processes to end. `cancel_futures` also ends the running tasks."""
        with self._workers_end, self._parents_end:
            if cancel_futures:
                self._feeders.shutdown(wait=False, cancel_futures=True)
                self._parents_end.close()
            self._feeders.shutdown()
            for pool in self._pools:
                pool.shutdown()

    def _new_pool(self) -> Any:
        return loky.ProcessPoolExecutor(1, initializer=_set_up, initargs=(self._workers_end,))

    def _in_a_process(self, function: Callable[..., Any], arguments: Any, named: Any) -> Any:
        position = self._idle.get()
        try:
            return self._pools[position].submit(_run_task, function, arguments, named).result()
        except BrokenExecutor:
            self._pools[position] = self._new_pool()
            raise
        finally:
            self._idle.put(position)


def count_cores() -> int:
    """Those that this process may use, which in a container are fewer than the machine has."""
    return int(loky.cpu_count())


def _set_up(parent: Connection) -> None:
    limit_to_one_thread(_THREAD_COUNTS)
    # Ctrl-C is for the parent. This is a handler, since programs would inherit an ignored signal.
    signal.signal(signal.SIGINT, lambda *_: None)
    threading.Thread(target=_end_with, args=(parent,), daemon=True).start()


def _end_with(parent: Connection) -> None:
    with contextlib.suppress(EOFError, OSError):
        parent.recv_bytes()
    os.kill(os.getpid(), signal.SIGTERM)
    time.sleep(_SECONDS_TO_CLEAN_UP)  # A handler cannot run during one long numerical step.
    os._exit(1)


def _run_task(function: Callable[..., Any], arguments: Any, named: Any) -> Any:
    try:
        with exit_on_termination():
            return function(*arguments, **named)
    except SystemExit:
        os._exit(1)  # loky would send it to the parent as the task's result, and go on.
