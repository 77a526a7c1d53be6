"""Running a script: its variables, its procedures, and the loop that follows its jumps."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Hashable, Sequence
from types import FrameType
from typing import Any

from praatlike.compiler.context import Context
from praatlike.compiler.expressions import ExpressionCompiler
from praatlike.compiler.flow import RETURN, FlowCompiler
from praatlike.compiler.holes import numeral_value
from praatlike.compiler.typed import plain, storable
from praatlike.errors import Location, ScriptError, ScriptExit, suggestion
from praatlike.limits import MAX_CALL_DEPTH, MAX_SCRIPT_DEPTH
from praatlike.runtime.failures import GENERATED, as_script_error
from praatlike.runtime.forms import fill_as_praat
from praatlike.runtime.formula import Formula
from praatlike.runtime.predefined import predefined_variables
from praatlike.runtime.session import Session
from praatlike.runtime.variables import Variables
from praatlike.syntax.expressions import Parser
from praatlike.syntax.forms import parse_form
from praatlike.syntax.source import Source
from praatlike.syntax.structure import Procedure, Structure
from praatlike.values import Kind, Value

_TOP_LEVEL = Procedure("", (), -1)
# A cache is emptied when it reaches this size, so that memory stays flat.
_MAX_CACHED = 256


class Routine:
    """The code of a script as it runs on behalf of one procedure, compiled region by region."""

    def __init__(self, scope: Scope, structure: Structure, definition: Procedure) -> None:
        self.scope, self.structure, self.definition = scope, structure, definition
        self.regions: dict[int, Callable[[], int]] = {}
        self.compiler: FlowCompiler | None = None
        self._watch, self._name, self._entry = (
            scope.session.watch,
            definition.name,
            definition.line + 1,
        )

    def run(self) -> None:
        scope, regions, watch, index = self.scope, self.regions, self._watch, self._entry
        caller, depth = scope.procedure, scope.depth
        if depth > MAX_CALL_DEPTH:
            raise ScriptError(
                f"Procedure calls are nested deeper than the limit of {MAX_CALL_DEPTH}.",
                hint="Check that the recursion ends.",
            )
        scope.procedure, scope.depth = self._name, depth + 1
        try:
            while index != RETURN:
                if watch.due:
                    watch.check()
                index = (regions.get(index) or self._compile(index))()
        except Exception as error:
            region = error.__traceback__ and error.__traceback__.tb_next
            if region and region.tb_frame.f_code.co_filename == GENERATED:
                index = region.tb_lineno - 1
            failure = as_script_error(error, scope.variables)
            raise failure.at(self.structure.source.location(index)) from failure.__cause__
        finally:
            scope.procedure, scope.depth = caller, depth

    def _compile(self, index: int) -> Callable[[], int]:
        if index < len(self.structure.source.lines):
            self.compiler = FlowCompiler(self.scope.context(), self.structure)
            try:
                region = self.compiler.region(index)
            finally:
                self.compiler = None
        elif self._name:  # The script ends inside a procedure.
            raise ScriptExit
        else:
            region = RETURN.__int__
        self.regions[index] = region
        return region


class Scope:
    """One table of variables, and all the code that is compiled against it.

    An interpreter keeps one for all its runs; a script that `runScript` starts gets its own.
    """

    def __init__(self, session: Session, parser: Parser, nesting: int = 0) -> None:
        self.session, self.parser = session, parser
        self.variables = Variables()
        self.procedure, self.depth = "", 0
        self.procedures: dict[str, tuple[Structure, Procedure]] = {}
        self._nesting = nesting
        self._callees: dict[str, Routine] = {}
        self._cache: dict[Hashable, Any] = {}

    def context(self) -> Context:
        return Context(self.session, self.variables, self.parser, self.procedure, self._callee)

    def load(self, source: Source) -> Routine:
        """Make a script ready to run. Its procedures replace earlier ones of the same name."""
        key = source.key()
        script: Routine = self._cache.get(key) or Routine(self, Structure(source), _TOP_LEVEL)
        for name, definition in script.structure.procedures.items():
            if name in self._callees and self._callees[name].definition is not definition:
                self.forget_code()
                script.regions.clear()
            self.procedures[name] = (script.structure, definition)
        self._keep(key, script)
        return script

    def forget_code(self) -> None:
        """For when a name comes to mean something else."""
        self._callees, self._cache = {}, {}

    def run(self, script: Routine) -> None:
        try:
            script.run()
        except ScriptExit:
            return

    def evaluate(self, text: str, kind: Kind) -> Value:
        if kind is Kind.NUMBER and (literal := numeral_value(text)) is not None:
            return literal
        key = (text, self.procedure, kind)
        compiled = self._cache.get(key)
        if compiled is None:
            compiler = ExpressionCompiler(self.context())
            py, value = compiler.py, compiler.compile(self.parser.expression(text))
            known = value.kind if kind is Kind.ANY else kind
            code = plain(py, value) if known is Kind.ANY else storable(py, value, known)
            compiled = self._keep(key, py.function([py.give(code)], self.variables.plain))
        try:
            return compiled()
        except (NameError, IndexError) as error:
            raise as_script_error(error, self.variables) from None

    def formula(self, text: str) -> Formula:
        key = (text, self.procedure)
        formula: Formula | None = self._cache.get(key)
        if formula is None:
            from praatlike.compiler.formulas import CompiledFormula  # It needs numpy.

            formula = self._keep(key, CompiledFormula(self.context(), text))
        return formula

    def run_script(self, name: str, arguments: Sequence[Value] | str) -> None:
        if self._nesting >= MAX_SCRIPT_DEPTH:
            raise ScriptError(
                f"Scripts run each other deeper than the limit of {MAX_SCRIPT_DEPTH}."
            )
        session, files = self.session, self.session.files
        outer_folder, folder = files.folder, os.path.dirname(files.absolute(name))
        source = read_source(session, files.read_text(name), files.absolute(name), folder)
        # The code of a script that runs again is kept, and with it its emptied table of variables.
        key = ("child", source.key())
        child: Scope = self._cache.get(key) or Scope(session, self.parser, self._nesting + 1)
        self._keep(key, child)
        script = child.load(source)
        child.variables.clear()
        session.frame = child
        try:
            form = fill_as_praat(session, parse_form(script.structure), arguments)
            files.folder = os.path.normpath(folder)
            child.variables.plain.update(predefined_variables(files) | form)
            child.run(script)
        finally:
            session.frame, files.folder = self, outer_folder
            child.variables.clear()

    def _callee(self, name: str) -> Routine:
        if name not in self._callees:
            if name not in self.procedures:
                hint = suggestion(name, self.procedures)
                raise ScriptError(f'There is no procedure "{name}".', hint, name)
            self._callees[name] = Routine(self, *self.procedures[name])
        return self._callees[name]

    def _keep(self, key: Hashable, compiled: Any) -> Any:
        if len(self._cache) >= _MAX_CACHED:
            self._cache.clear()
        self._cache[key] = compiled
        return compiled


def read_source(session: Session, text: str, file: str, folder: str) -> Source:
    """Includes are relative to `folder`, that of the main script."""

    def read_include(name: str) -> tuple[str, str]:
        path = os.path.join(folder, name)
        return _shown(session, path), session.files.read_text(path)

    return Source(text, _shown(session, file), read_include)


def _shown(session: Session, path: str) -> str:
    """A path as errors name it: from the working folder, if it lies in there."""
    if not os.path.isabs(path):
        return path
    return os.path.normpath(path).removeprefix(os.path.join(session.files.start_folder, ""))


def running_lines() -> list[tuple[Routine, int]]:
    """The script lines that this thread is running, innermost first."""
    found = []
    frame: FrameType = sys._getframe()
    while (caller := frame.f_back) is not None:
        if caller.f_code is Routine.run.__code__:
            is_generated = frame.f_code.co_filename == GENERATED
            index = frame.f_lineno - 1 if is_generated else caller.f_locals["index"]
            found.append((caller.f_locals["self"], index))
        frame = caller
    return found


def current_location() -> Location | None:
    """The line that is running, or being compiled."""
    for routine, index in running_lines():
        compiling = routine.compiler.line if routine.compiler else index
        return routine.structure.source.location(compiling)
    return None
