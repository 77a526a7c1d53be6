"""The real compiler, made to collect what it finds wrong. Its code is never run."""

from collections.abc import Sequence

from praatlike.compiler.context import Context
from praatlike.compiler.expressions import ExpressionCompiler
from praatlike.compiler.typed import Typed
from praatlike.compiler.variables import VariableAccess
from praatlike.errors import ScriptError
from praatlike.runtime.variables import qualified
from praatlike.syntax import nodes
from praatlike.syntax.interpolation import PLACEHOLDER
from praatlike.tools.check.assigned import Assigned
from praatlike.values import Kind

UNKNOWN = nodes.Placeholder("")  # an expression of which nothing is known


class Inspector(ExpressionCompiler):
    def __init__(self, context: Context, assigned: Assigned, in_formula: bool = False) -> None:
        super().__init__(context, in_formula=in_formula)
        self.assigned = assigned
        self.errors = self.py.failures
        self.variables = _CheckedVariables(self)

    def compile(self, node: nodes.Expression) -> Typed:
        if not isinstance(node, nodes.Placeholder) and not PLACEHOLDER.search(
            getattr(node, "name", "")
        ):
            try:
                return super().compile(node)
            except ScriptError as error:
                self.errors.append(error)
        return Typed(self.py.constant(None), Kind.ANY)


class _CheckedVariables(VariableAccess):
    def __init__(self, inspector: Inspector) -> None:
        super().__init__(inspector.context, inspector.py, inspector.placeholders)
        self._inspector = inspector

    def read(self, name: str) -> Typed:
        self._require(name)
        return super().read(name)

    def read_indexed(self, name: str, indexes: Sequence[Typed]) -> Typed:
        self._require(name + "[")
        return super().read_indexed(name, indexes)

    def _require(self, name: str) -> None:
        inspector = self._inspector
        full_name = qualified(name, inspector.context.procedure)
        if not PLACEHOLDER.search(name) and full_name not in inspector.assigned:
            inspector.errors.append(inspector.py.placed(inspector.assigned.unknown(full_name)))
