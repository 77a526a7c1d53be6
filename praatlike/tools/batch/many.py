"""Running one script many times, side by side."""

import os
import queue
import random
import uuid
from collections.abc import Callable, Generator, Iterable
from concurrent.futures import BrokenExecutor, Executor, Future
from contextlib import closing
from typing import Any

from praatlike.api.interpreter import Interpreter, Path
from praatlike.errors import ScriptError
from praatlike.objects.missing import is_missing
from praatlike.tools.batch.runs import Arguments, Batch, Run, RunResult, perform
from praatlike.tools.batch.workers import Workers, count_cores
from praatlike.tools.terminal import Terminal

Report = Callable[[int, int], object]  # gets the number of finished runs, and that of all


def run_many(
    script: Path,
    runs: Iterable[Arguments],
    executor: Executor | None = None,
    *,
    jobs: int | None = None,
    folder: Path | None = None,
    trusted: bool = False,
    seed: int | None = None,
    time_limit: float | None = None,
    repair: bool = False,
    progress: Report | None = None,
) -> list[RunResult]:
    """Run a script file once for each of `runs`, and give the results in the same order.

    A run is a mapping from the names of form fields to values, or a sequence of values. One that
    fails has an `error`, and does not stop the others. Without an `executor`, the runs go to `jobs`
    processes (default: one per core). Each run has an Interpreter of its own, with the options
    given here and a seed that follows from `seed` and its position. `progress` gets the number of
    finished runs and that of all; by default they are shown if standard error is a terminal.
    """
    start = os.path.abspath(folder or os.curdir)
    path = os.path.join(start, script)
    batch = Batch(path, start, bool(folder), trusted, time_limit, repair, returns_state=True)
    terminal = Terminal()
    try:
        report = progress or counting_on(terminal)
        with closing(results_in_order(batch, runs, executor, jobs, seed, report)) as results:
            return list(results)
    finally:
        terminal.wipe()


def counting_on(terminal: Terminal) -> Report:
    return lambda done, total: terminal.show_status(f"{done} of {total} runs done")


def results_in_order(
    batch: Batch,
    arguments: Iterable[Arguments],
    executor: Executor | None,
    jobs: int | None,
    seed: int | None,
    report: Report,
) -> Generator[RunResult, None, None]:
    """Each result as soon as those before it are there. Closing this stops the remaining runs."""
    if jobs is not None and jobs < 1:
        raise ValueError(f"jobs should be at least 1, not {jobs}")
    # A script that cannot be read is one mistake, and not one for each run.
    granted = batch.folder if batch.grants_folder else None
    names = [field.name for field in Interpreter(granted, batch.trusted).form_fields(batch.script)]
    seeds, token = random.Random(seed), uuid.uuid4().hex
    runs = [Run(batch, _checked(given, names), seeds.getrandbits(53), token) for given in arguments]
    own = None
    if executor is None:
        executor = own = Workers(max(1, min(jobs or count_cores(), len(runs))))
    elif hasattr(executor, "get_executor"):  # a Dask client
        executor = executor.get_executor()
    futures: dict[int, Future[RunResult]] = {}
    finished: queue.SimpleQueue[int] = queue.SimpleQueue()
    try:
        for position, run in enumerate(runs):
            futures[position] = _submit(executor, run)
            futures[position].add_done_callback(lambda _, at=position: finished.put(at))  # type: ignore[misc]
        done, position = set[int](), 0
        report(0, len(runs))
        while futures:
            done.add(finished.get())
            while position in done:
                yield _result(futures.pop(position), runs[position])
                position += 1
            report(len(done), len(runs))
    finally:
        for future in futures.values():
            future.cancel()
        if own is not None:
            own.shutdown(cancel_futures=bool(futures))


def _checked(arguments: Any, field_names: list[str]) -> Arguments:
    """A missing value is left out, so that its field takes its default."""
    if hasattr(arguments, "items"):  # a mapping, or a row of a data frame
        return {name: value for name, value in arguments.items() if not is_missing(value)}
    if isinstance(arguments, str) or not isinstance(arguments, Iterable):
        raise TypeError(
            f'each run is a mapping such as {{"vowel": "a"}} or a list of values, not {arguments!r}'
        )
    values = list(arguments)
    if any(map(is_missing, values)) and len(values) <= len(field_names):
        return _checked(dict(zip(field_names, values, strict=False)), field_names)
    return values


def _submit(executor: Executor, run: Run) -> Future[RunResult]:
    try:
        return executor.submit(perform, run)
    except BrokenExecutor as problem:
        failed: Future[RunResult] = Future()
        failed.set_exception(problem)
        return failed


def _result(future: Future[RunResult], run: Run) -> RunResult:
    try:
        return future.result()
    except BrokenExecutor:
        error = ScriptError(
            "The worker process ended before the run did.",
            hint="The system may have stopped it for lack of memory: try fewer runs at a time.",
        )
    except Exception as problem:
        error = ScriptError(f"The run could not be done ({type(problem).__name__}: {problem}).")
    return RunResult(run.seed, error=error)
