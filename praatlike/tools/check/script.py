"""Checking a whole script, line by line."""

import os
from collections.abc import Callable
from typing import TypeVar

from praatlike.api.engine import Engine
from praatlike.compiler.directives import modernized
from praatlike.compiler.scope import read_source
from praatlike.compiler.statements import StatementCompiler
from praatlike.errors import ScriptError
from praatlike.runtime.failures import as_script_error
from praatlike.runtime.registry.results import Caller
from praatlike.runtime.variables import qualified
from praatlike.syntax import nodes
from praatlike.syntax.forms import parse_form
from praatlike.syntax.interpolation import PLACEHOLDER, MarkedLine
from praatlike.syntax.locating import located
from praatlike.syntax.source import Source, blank_out_strings
from praatlike.syntax.structure import CLOSERS, keyword_of
from praatlike.tools.check.assigned import Assigned
from praatlike.tools.check.blocks import Blocks, Line
from praatlike.tools.check.commands import CommandCheck, Unreadable
from praatlike.tools.check.expressions import UNKNOWN, Inspector
from praatlike.tools.check.selection import Selection, selection_after
from praatlike.values import Kind, kind_of_name

Outcome = TypeVar("Outcome")


def check_file(path: str | os.PathLike[str], repair: bool = False) -> list[ScriptError]:
    """The mistakes in a script and in what it includes, in order. Nothing is run."""
    engine = Engine(os.getcwd(), trusted=True, seed=None, repair=repair)
    session, full_path = engine.session, os.path.abspath(path)
    try:
        text = session.files.read_text(os.fspath(path))
        source = read_source(session, text, full_path, os.path.dirname(full_path))
    except ScriptError as error:  # Without the included text, any name could be a mistake.
        return [error]
    return engine.perform(_ScriptCheck(engine, source).errors) or []


class _ScriptCheck:
    def __init__(self, engine: Engine, source: Source) -> None:
        self._scope, self._source = engine.scope, source
        self._positions = {source.location(i)[:2]: i for i in range(len(source.lines))}
        self._errors: list[ScriptError] = []
        self._selection: Selection = None

    def errors(self) -> list[ScriptError]:
        try:
            self._check()
        except ScriptError as error:
            self._errors.append(error)
        # A file may be included twice, and a name be used twice in a line.
        distinct = {(error.file, error.line, error.cause): error for error in self._errors}
        return sorted(distinct.values(), key=self._position)

    def _check(self) -> None:
        scope = self._scope
        self._structure = self._past_errors(lambda: scope.load(self._source).structure)
        given = [*scope.variables.plain]
        for field in self._past_errors(lambda: parse_form(self._structure)):
            given += field.variables
        for procedure in self._structure.procedures.values():
            given += (qualified(name, procedure.name) for name in procedure.parameters)
        blocks = Blocks(self._structure)
        self._errors += blocks.errors
        self._assigned = Assigned(given, blocks.lines)
        for line in blocks.lines:
            self._errors += (located(e, self._source, line.position) for e in self._line(line))

    def _past_errors(self, read: Callable[[], Outcome]) -> Outcome:
        """Repeat a step that stops at a bad label or field, without that line."""
        while True:
            try:
                return read()
            except ScriptError as error:
                position = self._position(error)
                if keyword_of(self._source.lines[position]) in CLOSERS:
                    raise  # An unclosed form, or blocks past the limit: the rest makes no sense.
                self._errors.append(error)
                self._source.lines[position] = ""

    def _position(self, error: ScriptError) -> int:
        file, number, _ = error.locations[0]
        return next(filter(None, (self._positions.get((file, n)) for n in range(number, 0, -1))), 0)

    def _line(self, line: Line) -> list[ScriptError]:
        self._scope.procedure = line.procedure
        marked = MarkedLine(
            line.text, lambda name: qualified(name, line.procedure) in self._assigned
        )
        before, self._selection = self._selection, None
        if line.may_fail:
            return []
        errors, self._selection = self._statement(marked.text, marked, before)
        if not errors or not marked.interpolations:
            return errors
        # A mistake must be neither the doing of the marks, nor that of one particular value.
        confirmed = set(map(_gist, self._statement(marked.example, marked, before)[0]))
        return [_unmarked(error, marked) for error in errors if _gist(error) in confirmed]

    def _statement(
        self, text: str, line: MarkedLine, selection: Selection
    ) -> tuple[list[ScriptError], Selection]:
        inspector = Inspector(self._scope.context(), self._assigned)
        inspector.py.at_line(0, text)
        commands = CommandCheck(inspector, line, selection)
        # A string that is interpolated outside quotes can be any number of arguments or operators.
        is_open = line.has_string_in(blank_out_strings(line.text))
        try:
            statement = self._scope.parser.statement(text)
        except ScriptError as error:
            return [] if is_open else [Unreadable.of(error)], None
        if "nocheck" in getattr(statement, "prefixes", ()):
            return [], None
        if isinstance(statement, nodes.Prefixed):
            statement = statement.statement
        try:
            if isinstance(statement, nodes.Directive | nodes.Redirection):
                statement = modernized(statement)
        except ScriptError as error:
            return [error], None
        try:
            self._names(statement, inspector, commands)
            if not is_open:
                self._parts(statement, inspector, commands)
        except Exception as error:
            inspector.errors.append(as_script_error(error, self._scope.variables))
        after = None if is_open else selection_after(statement, selection, commands.meant)
        return inspector.errors, after

    def _names(self, node: nodes.Statement, inspector: Inspector, commands: CommandCheck) -> None:
        """What can be checked whatever the arguments turn out to be."""
        match node:
            case nodes.CommandCall(title) | nodes.Assignment(value=nodes.CommandCall(title)):
                commands.title(title)
            case nodes.ProcedureCall(name) if not PLACEHOLDER.search(name):
                inspector.context.find_procedure(name)
            case nodes.Goto(label) if not PLACEHOLDER.search(label):
                self._compile(nodes.Goto(label, None), inspector)

    def _parts(self, node: nodes.Statement, inspector: Inspector, commands: CommandCheck) -> None:
        match node:
            case nodes.CommandCall():
                commands.command(node, Caller.STATEMENT)
            case nodes.Assignment(target, value=nodes.CommandCall() as command):
                name = target.name.rstrip("#") if isinstance(target, nodes.Index) else target.name
                commands.command(command, kind_of_name(name))
                self._compile(node.replace(value=UNKNOWN), inspector)
            case nodes.Keyword(condition=condition) | nodes.Goto(condition=condition):
                inspector.condition(condition or UNKNOWN)
            case nodes.For(nodes.LoopRange(variable, first, last)):
                inspector.variables.assignable_name(variable.name, Kind.NUMBER)
                inspector.value(first or UNKNOWN, Kind.NUMBER)
                inspector.value(last, Kind.NUMBER)
            case nodes.Fill(tensor, formula):
                inspector.compile(tensor)
                inspector.errors += commands.formula(formula.value)
            case nodes.ProcedureCall(name) if not PLACEHOLDER.search(name):
                self._compile(node, inspector)
                _count_arguments(node, inspector)
            case nodes.Assignment() | nodes.Evaluation() | nodes.Increment() | nodes.Assertion():
                self._compile(node, inspector)
                for title, arguments in _calls_of_do(node):
                    commands.command(nodes.CommandCall(title, arguments), Caller.DO)

    def _compile(self, node: nodes.Statement, inspector: Inspector) -> None:
        StatementCompiler(inspector, self._structure.labels).compile(node)


def _count_arguments(call: nodes.ProcedureCall, inspector: Inspector) -> None:
    """A run ignores surplus arguments, which is never what their writer meant."""
    parameters = inspector.context.find_procedure(call.name).definition.parameters
    given = len(call.arguments)
    if given > len(parameters):
        raise ScriptError(
            f'"{call.name}" takes {len(parameters)} arguments, not {given}.',
            hint=f"Its parameters are: {', '.join(parameters)}." if parameters else None,
        )


def _calls_of_do(statement: nodes.Statement) -> list[tuple[str, nodes.Expressions]]:
    return [
        (node.arguments[0].value, node.arguments[1:])
        for node in nodes.walk(statement)
        if isinstance(node, nodes.Call) and node.name in ("do", "do$") and node.arguments
        if isinstance(node.arguments[0], nodes.Text)
    ]


def _gist(error: ScriptError) -> str:
    """The wording of a syntax error depends on what was pasted."""
    return "syntax" if isinstance(error, Unreadable) else error.cause


def _unmarked(error: ScriptError, line: MarkedLine) -> ScriptError:
    error.cause, error.fragment = line.written(error.cause), line.written(error.fragment)
    error.hint = error.hint and line.written(error.hint)
    return error
