"""The loop that follows a script's jumps, compiling each region when it is first entered."""

from __future__ import annotations

import sys
from collections.abc import Callable
from itertools import islice, pairwise
from types import FrameType
from typing import Protocol

from praatlike.compiler.context import Context
from praatlike.compiler.emitter import Body
from praatlike.compiler.expressions import ExpressionCompiler
from praatlike.compiler.flow import RETURN, FlowCompiler
from praatlike.compiler.interpolation.templates import Templates
from praatlike.compiler.statements import StatementCompiler
from praatlike.errors import Location, Place, ScriptError, ScriptExit
from praatlike.limits import MAX_CALL_DEPTH
from praatlike.recursion import SHALLOW, allow_deep_nesting
from praatlike.runtime.failures import GENERATED, as_script_error
from praatlike.runtime.session import Session
from praatlike.runtime.variables import Variables
from praatlike.syntax import nodes
from praatlike.syntax.locating import located
from praatlike.syntax.parser import Parser
from praatlike.syntax.source import is_comment
from praatlike.syntax.structure import Procedure, Structure

# So many lines without a block keyword are probably generated, and much alike.
LONG_RUN = 100


class Owner(Protocol):
    session: Session
    variables: Variables
    parser: Parser
    templates: Templates
    procedure: str
    depth: int

    def context(self) -> Context: ...


class Routine:
    """The code of a script as it runs on behalf of one procedure."""

    def __init__(
        self, scope: Owner, structure: Structure, definition: Procedure, long_run: int = LONG_RUN
    ) -> None:
        self.scope, self.structure, self.definition = scope, structure, definition
        self.regions: dict[int, Callable[[], int]] = {}
        self.compiler: FlowCompiler | None = None
        self._cancellation, self._name, self._lines = (
            scope.session.cancellation,
            definition.name,
            structure.source.lines,
        )
        self._entry = definition.line + 1
        self._parse = scope.parser.statement
        # These lines run by their template when first reached, and are compiled if reached again.
        self._by_template: set[int] = set()
        last = structure.ends.get(definition.line, len(self._lines))
        keywords = [i for i in range(self._entry, last) if i in structure.keywords]
        for before, after in pairwise([definition.line, *keywords, last]):
            if after - before > long_run:
                self._by_template.update(filter(self._stands_alone, range(before + 1, after)))

    def run(self) -> None:
        scope, regions, cancellation, index = (
            self.scope,
            self.regions,
            self._cancellation,
            self._entry,
        )
        caller, depth = scope.procedure, scope.depth
        if depth > SHALLOW:
            check_call_depth(depth)
        scope.procedure, scope.depth = self._name, depth + 1
        try:
            while index != RETURN:
                if cancellation.due:
                    cancellation.check()
                region = regions.get(index)
                index = self._enter(index) if region is None else region()
        except Exception as error:
            index = _line_in(error, index)
            failure = as_script_error(error, scope.variables, self._name)
            if not failure.locations and failure.place is None:
                failure.place = _place_in(error, self._lines[min(index, len(self._lines) - 1)])
            raise located(failure, self.structure.source, index) from failure.__cause__
        except KeyboardInterrupt as interrupt:
            if not interrupt.args:
                index = _line_in(interrupt, index)
                interrupt.args = (f"{self.structure.source.location(index)}: Interrupted.",)
            raise
        finally:
            scope.procedure, scope.depth = caller, depth

    def _enter(self, index: int) -> int:
        """Deal with a line that has no code yet, and give the index of the line to run now."""
        if index in self._by_template:
            self._by_template.remove(index)
            if not is_comment(line := self._lines[index]):
                self.scope.templates.run(
                    line, self._name, self.scope.context, self._parse, _statement
                )
            return index + 1
        if index >= len(self._lines):
            if self._name:  # The script ends inside a procedure.
                raise ScriptExit
            return RETURN
        self.compiler = FlowCompiler(self.scope.context(), self.structure)
        try:
            self.regions[index] = self.compiler.region(index, self._by_template)
        finally:
            self.compiler = None
        return index

    def _stands_alone(self, index: int) -> bool:
        line = self._lines[index]
        return "'" not in line and not line.startswith(("goto", "asserterror"))


def _line_in(error: BaseException, default: int) -> int:
    inner = error.__traceback__ and error.__traceback__.tb_next
    is_generated = inner and inner.tb_frame.f_code.co_filename == GENERATED
    return inner.tb_lineno - 1 if inner and is_generated else default


def _place_in(error: Exception, line: str) -> Place | None:
    """The innermost generated code that knows its text, which the outermost has in `line`."""
    place, traceback = None, error.__traceback__ and error.__traceback__.tb_next
    while traceback:
        code = traceback.tb_frame.f_code
        if code.co_filename == GENERATED and (text := code.co_name.partition("<:")[2] or line):
            column = next(islice(code.co_positions(), traceback.tb_lasti // 2, None))[2]
            place = Place(text, column, column) if column else place
        line, traceback = "", traceback.tb_next
    return place


def check_call_depth(depth: int) -> None:
    allow_deep_nesting()
    if depth > MAX_CALL_DEPTH:
        raise ScriptError(
            f"Calls are nested deeper than the limit of {MAX_CALL_DEPTH}.",
            hint="Check that the recursion ends.",
        )


def _statement(node: nodes.Statement, expressions: ExpressionCompiler) -> Body:
    return StatementCompiler(expressions, labels={}).compile(node)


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
