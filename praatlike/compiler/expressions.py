"""Expressions: from a syntax tree to typed Python code."""

import math
import time
from collections.abc import Callable, Mapping
from functools import partial

from praatlike.compiler import operators
from praatlike.compiler.bounds import FINITE
from praatlike.compiler.calls import call_function
from praatlike.compiler.context import Context
from praatlike.compiler.elements import read_element
from praatlike.compiler.emitter import Code, Emitter
from praatlike.compiler.interpolation.placeholders import Placeholders
from praatlike.compiler.object_access import ObjectAccess, names_an_object
from praatlike.compiler.speculation import Speculation
from praatlike.compiler.typed import (
    Typed,
    boolean,
    by_kinds,
    constant_of,
    failure,
    literal,
    number,
    of_kind,
    plain,
    storable,
    truth,
)
from praatlike.compiler.variables import VariableAccess
from praatlike.errors import ScriptError
from praatlike.runtime import tensors
from praatlike.runtime.operations import copied
from praatlike.runtime.registry.functions import find_function
from praatlike.runtime.session import Session
from praatlike.syntax import nodes
from praatlike.syntax.interpolation import PLACEHOLDER, Interpolation
from praatlike.syntax.nodes import Expression
from praatlike.text.numbers import UNDEFINED, defined
from praatlike.values import Kind, kind_of_name

CONSTANTS = {"pi": math.pi, "e": math.e, "undefined": UNDEFINED}


class ExpressionCompiler:
    def __init__(
        self,
        context: Context,
        interpolations: Mapping[str, Interpolation] | None = None,
        in_formula: bool = False,
        py: Emitter | None = None,
        speculation: Speculation | None = None,
    ) -> None:
        self.context, self.speculation = context, speculation  # Only hot code has the latter.
        self.py = py or Emitter()
        self.placeholders = Placeholders(
            self.py, context.variables, context.procedure, interpolations or {}, speculation
        )
        self.variables = VariableAccess(context, self.py, self.placeholders)
        self.objects = ObjectAccess(context, self.py, self.placeholders, self.compile, in_formula)
        self._skippable: list[str] | None = None

    def value(self, node: Expression, kind: Kind = Kind.ANY) -> Code:
        typed, outer = self.compile(node), self.py.node
        self.py.at_node(node)
        code = of_kind(self.py, typed, kind)
        self.py.at_node(outer)
        return code

    def condition(self, node: Expression) -> Code:
        return truth(self.py, self.compile(node))

    def compile(self, node: Expression) -> Typed:
        py, outer = self.py, self.py.node
        py.at_node(node)
        try:
            return self._compile(node)
        except ScriptError as error:
            raise py.placed(error) from None
        finally:
            py.at_node(outer)

    def is_pure(self, *trees: nodes.Node) -> bool:
        """Whether these change nothing, so that they may be computed late, or twice."""
        session = self.context.session
        for node in nodes.walk(*trees):
            match node:
                case nodes.SumOver() | nodes.Name("stopwatch"):
                    return False
                case nodes.Call(name) if not names_an_object(session, name):
                    forms = () if PLACEHOLDER.search(name) else find_function(session, name)
                    if name in session.host_functions or not all(f.is_pure for f in forms):
                        return False
        return True

    def _compile(self, node: Expression) -> Typed:
        py = self.py
        match node:
            case nodes.Number():
                return literal(py, node.value)
            case nodes.Name():
                return self._name(node.name)
            case nodes.Binary():
                return self._binary(node)
            case nodes.Text():
                return Typed(self.placeholders.text(node), Kind.STRING)
            case nodes.Call():
                return self.objects.call(node) or self._call(node)
            case nodes.Index():
                cell = self.objects.index(node)
                return self._index(node) if cell is None else cell._replace(cell=node.name)
            case nodes.Placeholder():
                return self.placeholders.number(node.text)
            case nodes.Unary():
                build = partial(operators.unary, node.operator)
                return by_kinds(py, [self.compile(node.operand)], build)
            case nodes.Conditional():
                return self._conditional(node)
            case nodes.Tensor():
                return self._tensor(node)
            case nodes.Element():
                indexes = list(map(self.compile, node.arguments))
                return read_element(self.py, self._tensor(node.tensor), indexes)
            case nodes.Attribute():
                return self.objects.attribute(node)
            case nodes.SumOver():
                return self._sum_over(node)
            case nodes.Invalid():
                raise copied(node.error)

    def _name(self, name: str) -> Typed:
        if name in CONSTANTS:
            return literal(self.py, CONSTANTS[name])
        if name == "stopwatch":
            return number(self.py.call(_read_stopwatch, self.py.bound(self.context.session)))
        cell = self.objects.name(name)
        return self._variable(name) if cell is None else cell._replace(cell=name)

    def _variable(self, name: str) -> Typed:
        if self._skippable is not None:
            self._skippable.append(name)
        return self.variables.read(name)

    def _index(self, node: nodes.Index) -> Typed:
        indexes = list(map(self.compile, node.arguments))
        if kind_of_name(node.name) in (Kind.NUMBER, Kind.STRING):
            return self.variables.read_indexed(node.name, indexes)
        return read_element(self.py, self._variable(node.name), indexes)

    def _call(self, node: nodes.Call) -> Typed:
        if PLACEHOLDER.search(node.name):
            raise ScriptError("The name of the function is not known yet.", fragment=node.name)
        session = self.context.session
        build = partial(call_function, session, find_function(session, node.name))
        return by_kinds(self.py, list(map(self.compile, node.arguments)), build)

    def _binary(self, node: nodes.Binary) -> Typed:
        py = self.py
        if node.operator in ("and", "or"):
            test, (right,) = self._with_skippable(node.left, node.right)
            join = py.all_of if node.operator == "and" else py.any_of
            code = join(test, truth(py, right))
            return boolean(py.not_(py.not_(code)))
        if node.operator == "^" and isinstance(node.left, nodes.Placeholder):
            left = self.placeholders.number(node.left.text, is_base=True)
        else:
            left = self.compile(node.left)
        return by_kinds(
            py, [left, self.compile(node.right)], partial(operators.binary, node.operator)
        )

    def _conditional(self, node: nodes.Conditional) -> Typed:
        test, (then, otherwise) = self._with_skippable(*node.fields())
        return Typed(
            self.py.choose(test, plain(self.py, then), plain(self.py, otherwise)),
            then.kind if then.kind is otherwise.kind else Kind.ANY,
            bounds=then.bounds.joined(otherwise.bounds) if then.kind is otherwise.kind else FINITE,
            is_shared=then.is_shared or otherwise.is_shared,
        )

    def _with_skippable(self, test: Expression, *branches: Expression) -> tuple[Code, list[Typed]]:
        """A plain variable has to exist even in a branch that is skipped, so the test reads it."""
        code = self.condition(test)
        if self._skippable is not None:
            return code, list(map(self.compile, branches))
        names = self._skippable = []
        try:
            compiled = list(map(self.compile, branches))
        finally:
            self._skippable = None
        unsure = [name for name in dict.fromkeys(names) if not self.variables.exists(name)]
        checks = [self.py.is_something(self.variables.read(name).code) for name in unsure]
        return self.py.all_of(*checks, code), compiled

    def _tensor(self, node: nodes.Tensor) -> Typed:
        py, items = self.py, list(map(self.compile, node.items))
        numbers = [constant_of(item) for item in items]
        if None not in numbers:
            return Typed(py.bound(tensors.vector_of(numbers)), Kind.VECTOR, is_shared=True)
        kind = next((item.kind for item in items if item.kind is not Kind.ANY), Kind.NUMBER)
        listed = py.list_of([storable(py, item._replace(is_shared=False), kind) for item in items])
        if kind is Kind.STRING:
            return Typed(listed, Kind.STRINGS)
        if kind is Kind.NUMBER:
            return Typed(py.call(tensors.vector_of, listed), Kind.VECTOR)
        if kind is Kind.VECTOR:
            return Typed(py.call(tensors.matrix_of, listed), Kind.MATRIX)
        return failure(py, ScriptError(f"Braces cannot hold {kind.value}."))

    def _sum_over(self, node: nodes.SumOver) -> Typed:
        py, name = self.py, node.range.variable.name
        first, last = node.range.first or nodes.Number(1.0), node.range.last
        bounds = self.value(first, Kind.NUMBER), self.value(last, Kind.NUMBER)
        term = py.thunk(self.value(node.term, Kind.NUMBER))
        if self._skippable:
            self._skippable[:] = [other for other in self._skippable if other != name]
        variable = self.variables.assignable_name(name, Kind.NUMBER)
        return number(py.call(_sum_over, py.bound(self.context), variable, *bounds, term))


def _read_stopwatch(session: Session) -> float:
    previous, session.stopwatch = session.stopwatch, time.perf_counter()
    return session.stopwatch - previous


def _sum_over(
    context: Context, name: str, first: float, last: float, term: Callable[[], float]
) -> float:
    variables, cancellation, total = context.variables.plain, context.session.cancellation, 0.0
    variables[name] = defined(first)
    while variables[name] <= last:
        total += term()
        variables[name] += 1.0
        if cancellation.due:
            cancellation.check()
    return defined(total) if first == first and last == last else UNDEFINED
