"""What lines can do to the variables."""

from collections.abc import Sequence

from praatlike.compiler.directives import modernized
from praatlike.compiler.expressions import ExpressionCompiler
from praatlike.compiler.speculation import Effects
from praatlike.errors import ScriptError
from praatlike.runtime.variables import qualified
from praatlike.syntax import nodes
from praatlike.syntax.interpolation import may_interpolate
from praatlike.syntax.parser import Parser
from praatlike.syntax.source import is_comment


def allows_assumptions(node: nodes.Statement, expressions: ExpressionCompiler) -> bool:
    """Whether a run can resume at this line, and no variable changes before the line reads it."""
    match modernized(node) if isinstance(node, nodes.Directive) else node:
        case nodes.Keyword("elsif" | "elif") | nodes.ErrorAssertion() | nodes.Prefixed():
            return False
        case nodes.Evaluation(nodes.Call(_, arguments)):
            return expressions.is_pure(*arguments)
    return expressions.is_pure(node)


def effects_of(loop: Sequence[str], expressions: ExpressionCompiler) -> Effects:
    procedure = expressions.context.procedure
    targets = (line.partition("=")[0].rstrip(" +-*/") for line in loop)
    changing = {qualified(name, procedure) for name in targets}
    try:
        names = [_assigned(line, expressions) for line in loop if not is_comment(line)]
    except (_Open, ScriptError):
        return Effects(changing, None)
    own, *others = (qualified(name, procedure) for name in names)
    return Effects(changing, set(others), own)


class _Open(Exception):
    """The line runs other code that reads or writes variables, or may do so."""


def _assigned(line: str, expressions: ExpressionCompiler) -> str:
    """The plain variable that a line assigns to, or ""."""
    # A parser of its own, since the run's would report its repairs for another line.
    if may_interpolate(line) or not expressions.is_pure(node := Parser().statement(line)):
        raise _Open
    match node:
        case nodes.Assignment(target, _, value, ()) if not isinstance(value, nodes.CommandCall):
            return target.name if isinstance(target, nodes.Name) else ""
        case nodes.For(loop_range):
            return loop_range.variable.name
        case nodes.Keyword() | nodes.Goto() | nodes.Label() | nodes.Assertion():
            return ""
    raise _Open
