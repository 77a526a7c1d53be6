"""Starting and ending runs. The public `Interpreter` and the front ends stand on this."""

from __future__ import annotations

import contextvars
import os
import re
import threading
from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple, TypeVar

from praatlike.compiler.routine import Routine, current_location, running_lines
from praatlike.compiler.scope import Scope, read_source
from praatlike.errors import Location, Quit, ScriptError, ScriptExit
from praatlike.lazy import silence_numpy
from praatlike.numerics import parallel
from praatlike.recursion import current_run, end_run
from praatlike.runtime.failures import HostFailure, as_script_error
from praatlike.runtime.forms import answer_key, fill_with_defaults, unknown_field, with_paths_from
from praatlike.runtime.predefined import predefined_variables
from praatlike.runtime.session import Session
from praatlike.runtime.system.files import Files
from praatlike.runtime.variables import qualified
from praatlike.syntax.forms import FormField, parse_form
from praatlike.syntax.locating import located
from praatlike.syntax.parser import Parser
from praatlike.values import Value, value_text

Outcome = TypeVar("Outcome")

_MAY_ASK = re.compile(r"beginPause|choose[A-Z]|runScript|execute")


class Progress(NamedTuple):
    """Where a run is. `loop` describes its outermost `for` loop, as in "for i to 1000: i = 340".

    During a long analysis, `done` is the part of it that is done, from 0 to 1.
    """

    seconds: float
    location: Location | None
    loop: str
    done: float | None = None


class Engine:
    def __init__(self, folder: str | None, trusted: bool, seed: int | None, repair: bool) -> None:
        self.session = Session(Files(folder, trusted), seed)
        self.scope = Scope(self.session, Parser(self._report_repair if repair else None))
        self.session.frame = self.scope
        self.scope.variables.plain.update(
            predefined_variables(self.session.files, self.session.files.folder)
        )
        self.time_limit: float | None = None
        self.progress: Callable[[Progress], None] | None = None
        self.has_quit = False  # The last run ended with the command `Quit`.
        self.lock = threading.RLock()
        self._repairs: set[str] = set()

    def run_text(
        self,
        text: str,
        file: str = "<script>",
        arguments: Sequence[Value] = (),
        named: Mapping[str, Value] | None = None,
    ) -> None:
        """`file` names the text in errors."""
        self.perform(self._run, text, file, self.session.files.folder, arguments, named or {})

    def run_file(
        self,
        path: str,
        arguments: Sequence[Value],
        named: Mapping[str, Value],
        keep_folder: bool = False,
    ) -> None:
        """With `keep_folder`, only includes start from the script's own folder."""

        def run() -> None:
            files = self.session.files
            name = files.allow(path)
            path_ = files.absolute(name)
            outer, folder = files.folder, os.path.dirname(os.path.normpath(path_))
            try:
                with files.allowing(folder):
                    text, start = files.read_text(name), outer if keep_folder else folder
                    self._run(text, path_, folder, arguments, named, start)
            finally:
                files.folder = outer

        self.perform(run)

    def form_fields(self, path: str) -> list[FormField]:
        files = self.session.files
        with self.lock, files.allowing():
            full = files.absolute(files.allow(path))
            files.allow(os.path.dirname(full))
            source = read_source(self.session, files.read_text(full), full, os.path.dirname(full))
        return parse_form(Scope(self.session, self.scope.parser).load(source).structure)

    def perform(self, action: Callable[..., Outcome], *arguments: Any) -> Outcome | None:
        """Do something as one run: alone, within the time limit, and failing as a ScriptError."""
        if current_run.get() is self:  # A host's command has called back.
            return action(*arguments)
        with self.lock:
            self.has_quit = False
            self.session.cancellation.reset()
            self.session.store.end_leases()
            try:
                return contextvars.copy_context().run(self._watched, action, arguments)
            except ScriptExit:
                return None
            except Quit:
                self.has_quit = True
                return None
            except HostFailure as failure:
                raise failure.error from None
            except Exception as error:
                problem = as_script_error(error, self.scope.variables)
                raise problem.with_traceback(None) from problem.__cause__
            finally:
                end_run(self)

    def _watched(self, action: Callable[..., Outcome], arguments: tuple[Any, ...]) -> Outcome:
        current_run.set(self)
        parallel.progress.set(self.session.cancellation.advance)
        silence_numpy()
        with self.session.files.allowing():  # What the host grants during a run ends with it.
            if self.time_limit is None and self.progress is None:
                return action(*arguments)
            report = self.progress and self._report_progress
            with self.session.cancellation.ticking(self.time_limit, report):
                return action(*arguments)

    def _run(
        self,
        text: str,
        file: str,
        folder: str,
        arguments: Sequence[Value],
        named: Mapping[str, Value],
        start_folder: str | None = None,
    ) -> None:
        session, variables = self.session, self.scope.variables.plain
        script = self.scope.load(read_source(session, text, file, folder))
        session.answers, folder = {}, start_folder or folder
        if arguments or named or script.structure.form is not None:
            self._fill_form(script, folder, arguments, named)
        variables["defaultDirectory$"] = session.files.folder = folder
        self.scope.run(script)

    def _fill_form(
        self, script: Routine, folder: str, arguments: Sequence[Value], named: Mapping[str, Value]
    ) -> None:
        source, form = script.structure.source, script.structure.form
        fields = with_paths_from(folder, parse_form(script.structure))
        keys = {answer_key(field.name) for field in fields}
        others = {name: value for name, value in named.items() if answer_key(name) not in keys}
        try:
            if others and not any(map(_MAY_ASK.search, source.lines)):
                raise unknown_field(next(iter(others)), [field.name for field in fields])
            self.scope.variables.plain.update(
                fill_with_defaults(self.session, fields, arguments, named)
            )
        except ScriptError as error:
            raise error if form is None else located(error, source, form) from None
        self.session.answers = {answer_key(name): value for name, value in others.items()}

    def _report_repair(self, text: str) -> None:
        location = current_location()
        message = f"{location}: repaired: {text}" if location else f"repaired: {text}"
        if message not in self._repairs:
            self._repairs.add(message)
            self.session.warn(message)

    def _report_progress(self, seconds: float) -> None:
        loops = (_outer_loop(routine, index) for routine, index in reversed(running_lines()))
        if self.progress:
            loop = next(filter(None, loops), "")
            self.progress(
                Progress(seconds, current_location(), loop, self.session.cancellation.done)
            )


def _outer_loop(routine: Routine, index: int) -> str:
    structure = routine.structure
    for start, keyword in structure.keywords.items():
        if keyword == "for" and routine.definition.line < start <= index <= structure.ends.get(
            start, -1
        ):
            header = structure.source.lines[start].partition(";")[0].rstrip()
            name = "".join(header.split()[1:2])
            value = routine.scope.variables.get(qualified(name, routine.definition.name))
            return header if value is None else f"{header}: {name} = {value_text(value)}"
    return ""
