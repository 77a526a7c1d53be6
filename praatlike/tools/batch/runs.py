"""One run of a batch: what a worker is sent, and what it sends back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from praatlike.api.interpreter import Interpreter, withhold_folder
from praatlike.errors import ScriptError
from praatlike.numerics.parallel import max_threads

Arguments = Mapping[str, object] | Sequence[object]


@dataclass(frozen=True)
class RunResult:
    """`error` is None if the run succeeded. With `seed` as its seed, an Interpreter repeats it."""

    seed: int
    output: str = ""
    selected: list[Any] = field(default_factory=list)
    variables: dict[str, Any] = field(default_factory=dict, repr=False)
    warnings: list[str] = field(default_factory=list)
    error: ScriptError | None = None


@dataclass(frozen=True)
class Batch:
    """What all runs share. Paths are absolute, since a worker may work in another folder."""

    script: str
    folder: str
    grants_folder: bool  # False if it is only where relative paths start
    trusted: bool
    time_limit: float | None
    repair: bool
    returns_state: bool  # whether to send back the selected objects and the variables


@dataclass(frozen=True)
class Run:
    batch: Batch
    arguments: Arguments
    seed: int
    token: str  # Dask would otherwise take an equal call of an earlier batch to have this result.


def perform(run: Run) -> RunResult:
    batch, warnings = run.batch, list[str]()
    praat = Interpreter(
        batch.folder, batch.trusted, run.seed, batch.time_limit, batch.repair, warn=warnings.append
    )
    if not batch.grants_folder:
        withhold_folder(praat)
    named = run.arguments if isinstance(run.arguments, Mapping) else {}
    error = None
    threads = max_threads.set(1)  # The runs already fill the cores.
    try:
        by_position = () if isinstance(run.arguments, Mapping) else run.arguments
        output = praat.run_file(batch.script, *by_position, **named).output
    except ScriptError as failure:
        output, error = failure.output, failure.with_traceback(None)
    finally:
        max_threads.reset(threads)
    if not batch.returns_state:
        return RunResult(run.seed, output, warnings=warnings, error=error)
    return RunResult(run.seed, output, praat.selected, dict(praat.variables), warnings, error)
