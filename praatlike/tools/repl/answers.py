"""The value of a line that in a script would show nothing: `r ^ 2`, or `Get all values`."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple, TypeVar

from praatlike.api.engine import Engine
from praatlike.compiler.command_calls import call_command
from praatlike.compiler.expressions import ExpressionCompiler
from praatlike.compiler.scope import Scope
from praatlike.errors import ScriptError
from praatlike.runtime.registry.commands import Gives
from praatlike.runtime.registry.dispatch import selected_command
from praatlike.runtime.registry.functions import FUNCTIONS
from praatlike.runtime.registry.results import Caller
from praatlike.syntax import nodes
from praatlike.syntax.grammar import name_pattern
from praatlike.syntax.interpolation import scan
from praatlike.syntax.locating import located
from praatlike.syntax.source import Source, is_comment
from praatlike.tools.repl.statements import code_lines
from praatlike.values import Kind, Value

Outcome = TypeVar("Outcome")


class Answerable(NamedTuple):
    line: str
    is_expression: bool  # otherwise it is a query
    compute: Callable[[], Value]

    def value(self, engine: Engine, file: str, number: int = 1) -> Value | None:
        try:
            return engine.perform(self.compute)
        except ScriptError as error:
            raise located(
                error, Source("\n" * (number - 1) + self.line, file), number - 1
            ) from None


def answerable(scope: Scope, text: str) -> Answerable | None:
    """None for a statement that simply has to be run."""
    lines = code_lines(text)
    if len(lines) > 1 or is_comment(lines[0]):
        return None
    line, variables = lines[0], scope.variables
    pieces = scan(line, lambda name: variables.get(name) is not None).pieces
    value: Callable[[str], Value] = variables.get
    interpolated = "".join(p if isinstance(p, str) else p.text(value(p.name)) for p in pieces)
    statement = _attempt(lambda: scope.parser.statement(interpolated))
    if isinstance(statement, nodes.CommandCall) and _is_title(interpolated):
        if not _gives_a_tensor(scope, statement):
            return None
        return Answerable(line, False, partial(_query, scope, statement))
    if not isinstance(statement, nodes.CommandCall):
        if not isinstance(statement, nodes.Evaluation | None):
            return None
        expression = _attempt(lambda: scope.parser.expression(interpolated))
        if expression is None or _gives_nothing(expression):
            return None
    return Answerable(line, True, partial(scope.evaluate, interpolated, Kind.ANY))


def _is_title(line: str) -> bool:
    """`3 + 4` and `Table_t [1, 2]` are commands too, by the rules for a line of a script."""
    first_word = name_pattern().match(line.lstrip())
    return first_word is not None and "_" not in first_word[0]


def _gives_a_tensor(scope: Scope, command: nodes.CommandCall) -> bool:
    found = _attempt(lambda: selected_command(scope.session, command.title, len(command.arguments)))
    return found is not None and found.signature.gives in (Gives.TENSOR, Gives.STRINGS)


def _gives_nothing(expression: nodes.Expression) -> bool:
    forms = FUNCTIONS.lookup(expression.name) if isinstance(expression, nodes.Call) else []
    return any(form.result.type == "None" for form in forms)


def _query(scope: Scope, command: nodes.CommandCall) -> Value:
    compiler = ExpressionCompiler(scope.context())
    body = [compiler.py.return_(call_command(compiler, command, Caller.PYTHON))]
    return compiler.py.function(body, scope.variables.plain)()


def _attempt(step: Callable[[], Outcome]) -> Outcome | None:
    try:
        return step()
    except ScriptError:
        return None
