"""The statements that are not part of a block structure."""

import ast
from collections.abc import Callable, Mapping
from functools import partial

from praatlike.compiler import operators
from praatlike.compiler.bounds import FINITE, UNBOUNDED
from praatlike.compiler.command_calls import call_command, parse_words
from praatlike.compiler.directives import modernized
from praatlike.compiler.elements import ELEMENT_KINDS
from praatlike.compiler.emitter import Body, Code, is_name
from praatlike.compiler.expressions import ExpressionCompiler
from praatlike.compiler.typed import Typed, by_kinds, failure, number, of_kind, undefined
from praatlike.errors import ScriptError, suggestion
from praatlike.lazy import np
from praatlike.limits import MAX_STRING_LENGTH
from praatlike.objects.sampled import TensorGrid
from praatlike.runtime import operations
from praatlike.runtime.failures import swallow
from praatlike.runtime.registry.results import Caller
from praatlike.runtime.session import Session
from praatlike.runtime.variables import qualified
from praatlike.syntax import nodes
from praatlike.syntax.interpolation import PLACEHOLDER
from praatlike.text.plurals import counted
from praatlike.values import Kind, Vector, kind_of_name


class StatementCompiler:
    """A jump is compiled as a return of the index of the next line."""

    def __init__(self, expressions: ExpressionCompiler, labels: Mapping[str, int]) -> None:
        self._expressions, self._labels = expressions, labels
        self._py, self._context = expressions.py, expressions.context

    def compile(self, node: nodes.Statement) -> Body:
        py, expressions = self._py, self._expressions
        match node:
            case nodes.Directive() | nodes.Redirection():
                return self.compile(modernized(node))
            case nodes.Invalid():
                raise operations.copied(node.error)
            case nodes.Assignment():
                return self._assign(node)
            case nodes.CommandCall():
                return [py.run(call_command(expressions, node, Caller.STATEMENT))]
            case nodes.Evaluation():
                return [py.run(expressions.compile(node.expression).code)]
            case nodes.ProcedureCall():
                return self._procedure_call(node)
            case nodes.Goto():
                return self._goto(node)
            case nodes.Prefixed() if "nocheck" in node.prefixes:
                return self._unchecked(lambda: self.compile(node.statement), [])
            case nodes.Prefixed():
                return self.compile(node.statement)
            case nodes.Increment():
                return self._increment(node)
            case nodes.Fill():
                tensor = expressions.compile(node.target).code
                formula = expressions.placeholders.text(node.formula)
                return [py.run(py.call(_fill, py.bound(self._context.session), tensor, formula))]
            case nodes.Assertion():
                return [py.run(py.call(_check, expressions.value(node.condition, Kind.NUMBER)))]
            case nodes.Comment() | nodes.Label() | nodes.Keyword("endif" | "repeat"):
                return []
        raise ScriptError(
            "A keyword that steers the script cannot come from a variable.",
            hint="Write the keyword itself at the start of the line.",
        )

    def _assign(self, node: nodes.Assignment) -> Body:
        py, variables, target = self._py, self._expressions.variables, node.target
        kind = kind_of_name(target.name)
        if isinstance(target, nodes.Index):
            kind = ELEMENT_KINDS.get(kind, kind)
        before: Body = []
        py.at_node(node.value)
        if "nocheck" in node.prefixes:
            name = py.temporary()
            fallback = [py.assign(name, self._nothing(kind))]
            before = self._unchecked(
                lambda: [py.assign(name, of_kind(py, self._source(node, kind), kind))],
                fallback,
            )
            bounds = UNBOUNDED if kind is Kind.NUMBER else FINITE
            value = Typed(py.load(name), kind, bounds=bounds, is_shared=True)
        else:
            value = self._source(node, kind)
        py.at_node(node.target if node.operator or isinstance(target, nodes.Index) else node.value)

        def update(read_old: Callable[[], Typed]) -> Typed:
            new = value
            if node.operator:
                new = by_kinds(py, [read_old(), value], partial(operators.modified, node.operator))
            return self._within_limit(new) if kind is new.kind is Kind.STRING else new

        if isinstance(target, nodes.Name):
            if kind is value.kind is Kind.STRING and (tail := self._tail(node, value.code)):
                return before + variables.extend(target.name, tail)
            return before + variables.write(target.name, update)
        indexes = list(map(self._expressions.compile, target.arguments))
        return before + variables.write_indexed(target.name, indexes, update)

    def _tail(self, node: nodes.Assignment, code: Code) -> Code | None:
        """What `s$ += ...` or `s$ = s$ + ...` adds to the string, given the code of its value."""
        if node.operator:
            return code if node.operator == "+" else None
        parts = self._py.parts_of(code)
        name = qualified(node.target.name, self._context.procedure)
        return self._py.joined(parts[1:]) if parts[1:] and is_name(parts[0], name) else None

    def _source(self, node: nodes.Assignment, kind: Kind) -> Typed:
        if isinstance(node.value, nodes.CommandCall):
            return Typed(call_command(self._expressions, node.value, kind), kind)
        return self._expressions.compile(node.value)

    def _within_limit(self, text: Typed) -> Typed:
        """Joining is the one operation by which a loop can double a string unchecked."""
        py = self._py
        if not isinstance(text.code, ast.BinOp | ast.JoinedStr):
            return text
        first, again = py.once(text.code)
        fits = py.compare(py.call(len, first), "<=", py.constant(MAX_STRING_LENGTH))
        return Typed(
            py.choose(fits, again, py.call(operations.too_long, py.call(len, again))), Kind.STRING
        )

    def _nothing(self, kind: Kind) -> Code:
        """What a variable gets from an unchecked command that fails."""
        py = self._py
        if kind in (Kind.VECTOR, Kind.MATRIX):
            return py.call(_empty_tensor, py.constant(1 if kind is Kind.VECTOR else 2))
        return {Kind.STRING: py.constant(""), Kind.STRINGS: py.list_of([])}.get(kind, undefined(py))

    def _unchecked(self, compile_body: Callable[[], Body], on_failure: Body) -> Body:
        py = self._py
        try:
            body = compile_body()
        except ScriptError:
            if (
                self._expressions.placeholders.interpolations
            ):  # Interpolation may yet mend the line.
                raise
            return on_failure
        variables = py.bound(self._context.variables)
        return [
            py.try_(
                body, lambda error: [py.run(py.call(swallow, error, variables)), *on_failure], []
            )
        ]

    def _increment(self, node: nodes.Increment) -> Body:
        py, variables = self._py, self._expressions.variables
        name = variables.assignable_name(node.target.name, Kind.NUMBER)
        old = py.method(py.bound(self._context.variables.plain), "get", name, py.constant(0.0))
        new = number(py.arithmetic(old, "+", py.constant(node.step)))
        return variables.write(node.target.name, lambda _: new)

    def _goto(self, node: nodes.Goto) -> Body:
        py = self._py
        if node.label in self._labels:
            jump = py.return_(py.constant(self._labels[node.label]))
        else:
            hint = suggestion(node.label, self._labels)
            error = ScriptError(f'There is no label "{node.label}".', hint, node.label)
            jump = py.run(failure(py, error).code)
        if node.condition is None:
            return [jump]
        return [py.if_(self._expressions.condition(node.condition), [jump])]

    def _procedure_call(self, node: nodes.ProcedureCall) -> Body:
        py, parser = self._py, self._context.parser
        if PLACEHOLDER.search(node.name):
            raise ScriptError("The name of the procedure is not known yet.", fragment=node.name)
        callee = self._context.find_procedure(node.name)
        if speculation := self._expressions.speculation:
            callee.heat_up()
        parameters = callee.definition.parameters
        arguments = node.arguments[: len(parameters)]
        if words := node.words:
            are_numeric = [not parameter.endswith("$") for parameter in parameters]
            arguments = parse_words(words.value, are_numeric, parser, words.start)
        elif len(arguments) < len(parameters):
            needed = counted(len(parameters), "argument")
            raise ScriptError(
                f'"{node.name}" takes {needed}, not {len(arguments)}.',
                hint=f"Its parameters are: {', '.join(parameters)}.",
            )
        body: Body = []
        # Each argument is stored before the next is evaluated.
        for parameter, argument in zip(parameters, arguments, strict=True):
            if speculation and (body or not self._expressions.is_pure(argument)):
                speculation.assume_no_more()
            body += self._expressions.variables.write_parameter(
                node.name, parameter, self._expressions.compile(argument)
            )
        return [*body, py.run(py.call(callee.run))]


def _check(condition: float) -> None:
    if condition == 0 or condition - condition:
        outcome = "false" if condition == 0 else "undefined"
        raise ScriptError(f"Script assertion fails: the condition is {outcome}.")


def _empty_tensor(n_dimensions: int) -> Vector:
    return np.zeros((0,) * n_dimensions)


def _fill(session: Session, tensor: Vector, formula: str) -> None:
    session.frame.formula(formula).apply(TensorGrid(tensor))
