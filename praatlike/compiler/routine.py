"""The loop that follows a script's jumps, compiling each region when it is first entered."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Hashable
from itertools import islice, pairwise
from types import FrameType
from typing import Any, Protocol

from praatlike.compiler.context import Context
from praatlike.compiler.emitter import Body
from praatlike.compiler.expressions import ExpressionCompiler
from praatlike.compiler.flow import RETURN, FlowCompiler
from praatlike.compiler.lines import condition
from praatlike.compiler.speculation import Experience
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

# So many lines without a loop or a label are probably generated, and much alike.
LONG_RUN = 100
_VISITS_BY_TEMPLATE = 20  # about what it costs to compile a line instead
_OF_IF = ("if", "else", "endif")


class Owner(Protocol):
    session: Session
    variables: Variables
    parser: Parser
    procedure: str
    depth: int

    def context(self) -> Context: ...

    def run_by_template(self, text: str, purpose: Hashable, parse: Any, build: Any) -> Any: ...


class Routine:
    """The code of a script as it runs on behalf of one procedure."""

    def __init__(
        self, scope: Owner, structure: Structure, definition: Procedure, long_run: int = LONG_RUN
    ) -> None:
        self.scope, self.structure, self.definition = scope, structure, definition
        self.regions: dict[int, Callable[[], int]] = {}
        self._experience = Experience(self.regions)
        self.compiler: FlowCompiler | None = None
        self._cancellation, self._lines = scope.session.cancellation, structure.source.lines
        self._name = definition.name
        self._entry = definition.line + 1
        self._parse = scope.parser.statement
        # How often each of these lines has yet to run by its template, before it is compiled.
        self._by_template: dict[int, int] = {}
        last = structure.ends.get(definition.line, len(self._lines))
        keywords = [
            i for i in range(self._entry, last) if structure.keywords.get(i, "if") not in _OF_IF
        ]
        for before, after in pairwise([definition.line, *keywords, last]):
            if after - before > long_run and not scope.session.on_line:
                lines = filter(self._stands_alone, range(before + 1, after))
                self._by_template.update(dict.fromkeys(lines, _VISITS_BY_TEMPLATE))

    def run(self) -> None:
        scope, regions = self.scope, self.regions
        cancellation, index = self._cancellation, self._entry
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
                line = self._lines[min(index, len(self._lines) - 1)]
                failure.place = _place_in(error, self._experience.texts.get(index, line))
            raise located(failure, self.structure.source, index) from failure.__cause__
        except KeyboardInterrupt as interrupt:
            if not interrupt.args:
                index = _line_in(interrupt, index)
                interrupt.args = (f"{self.structure.source.location(index)}: Interrupted.",)
            raise
        finally:
            scope.procedure, scope.depth = caller, depth

    def heat_up(self) -> None:
        self._experience.heat_up(self.definition.line, len(self._lines), self._entry)

    def _enter(self, index: int) -> int:
        """Deal with a line that has no code yet, and give the index of the line to run now."""
        if visits := self._by_template.pop(index, 0):
            if visits > 1:
                self._by_template[index] = visits - 1
            return self._run_by_template(index)
        if index >= len(self._lines):
            if self._name:  # The script ends inside a procedure.
                raise ScriptExit
            return RETURN
        is_hot = self.definition.line in self._experience.hot
        self.compiler = FlowCompiler(self.scope.context(), self.structure, self._experience, is_hot)
        try:
            self.regions[index] = self.compiler.region(index, self._by_template)
        finally:
            self.compiler = None
        return index

    def _run_by_template(self, index: int) -> int:
        line, structure, scope = self._lines[index], self.structure, self.scope
        keyword = structure.keywords.get(index)
        if keyword is None and not is_comment(line):
            scope.run_by_template(line, self._name, self._parse, _statement)
        elif keyword == "else":
            return structure.ends[index] + 1
        elif keyword == "if" and not scope.run_by_template(
            line, self._name, self._parse, _condition
        ):
            return (structure.branches.get(index) or [structure.ends[index]])[0] + 1
        return index + 1

    def _stands_alone(self, index: int) -> bool:
        line = self._lines[index]
        keyword = self.structure.keywords.get(index)
        if keyword is None:
            return "'" not in line and not line.startswith(("goto", "asserterror"))
        if keyword == "endif":
            return line == keyword
        branches = self.structure.branches.get(self.structure.starts.get(index, index), ())
        is_simple = all(self._lines[branch] == "else" for branch in branches)
        return is_simple and "'" not in line and index in self.structure.ends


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


def _condition(node: nodes.Keyword, expressions: ExpressionCompiler) -> Body:
    return [expressions.py.return_(condition(node, expressions)[1])]


def running_lines(frame: FrameType | None = None) -> list[tuple[Routine, int]]:
    """The script lines that are running, innermost first: in this thread, or in that of a frame."""
    found = []
    frame = frame or inspect.currentframe()
    while frame and (caller := frame.f_back):
        if caller.f_code is Routine.run.__code__:
            is_generated = frame.f_code.co_filename == GENERATED
            index = (frame.f_lineno or 1) - 1 if is_generated else caller.f_locals.get("index", 0)
            found.append((caller.f_locals["self"], index))
        frame = caller
    return found


def current_location(frame: FrameType | None = None) -> Location | None:
    """The line that is running, or being compiled."""
    for routine, index in running_lines(frame):
        compiler = routine.compiler
        compiling = compiler.line if compiler else index
        return routine.structure.source.location(compiling)
    return None
