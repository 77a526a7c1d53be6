"""Single lines of a region: compiled in place, or left until they are reached."""

import ast
import contextlib
from collections.abc import Callable
from functools import cache
from typing import Any, NamedTuple

from praatlike.compiler.context import Context
from praatlike.compiler.effects import allows_assumptions, effects_of
from praatlike.compiler.emitter import Body, Code, Emitter
from praatlike.compiler.expressions import ExpressionCompiler
from praatlike.compiler.interpolation.inline_cache import InlineCache, inlined
from praatlike.compiler.speculation import Effects, Experience, Speculation
from praatlike.compiler.statements import StatementCompiler
from praatlike.compiler.typed import failure, number, storable, truth
from praatlike.errors import ScriptError
from praatlike.runtime.operations import checked_condition
from praatlike.runtime.variables import qualified
from praatlike.syntax import nodes
from praatlike.syntax.interpolation import may_interpolate
from praatlike.syntax.structure import Structure
from praatlike.values import Kind

# What a keyword line computes: statements to run first, and then a value.
Computation = tuple[Body, Code]
Header = Callable[[Any, ExpressionCompiler], Computation]


class _InPlace(NamedTuple):
    """A line compiled in place. `computation` is right only if the guards hold."""

    assumptions: Body
    guards: list[Code]
    computation: Computation


class LineCompiler:
    def __init__(
        self, context: Context, structure: Structure, experience: Experience, is_hot: bool
    ) -> None:
        self.py, self.is_hot = Emitter(), is_hot
        self.speculation = Speculation(self.py, context.variables, experience)
        self.can_resume = True  # whether a run can go on at the line that is being compiled
        self._context, self._structure, self._lines = context, structure, structure.source.lines
        self._experience, self._parse = experience, cache(context.parser.statement)
        self._cold = ExpressionCompiler(context, py=self.py)
        self._hot = ExpressionCompiler(context, py=self.py, speculation=self.speculation)

    def hot_loop(self, lines: range, resume: int, compile_loop: Callable[[], Body]) -> Body:
        """`lines` are all those of the loop. A pass starts at `resume`."""
        effects = effects_of(self._lines[lines.start : lines.stop], self._cold)
        if not self._structure.encloses_its_blocks(lines):  # Lines outside it would take part.
            effects = Effects(effects.changing, None)
        was_hot, self.is_hot = self.is_hot, True
        body = self.speculation.around_loop(effects, resume, compile_loop)
        self.is_hot = was_hot
        return body

    def statement(self, index: int) -> Body:
        def build(node: nodes.Statement, expressions: ExpressionCompiler) -> Body:
            return StatementCompiler(expressions, self._structure.labels).compile(node)

        py = self.py
        line = self._in_place(index, index, lambda *given: (build(*given), py.constant(None)))
        if line and not line.guards:
            return line.assumptions + line.computation[0]
        target, same = py.once(self._when_reached(index, build))
        late = [py.if_(py.is_something(target), [py.return_(same)])]
        if line is None:
            return late
        return [*line.assumptions, py.if_(py.all_of(*line.guards), line.computation[0], late)]

    def header(self, index: int, header: Header, resume: int | None = None) -> Computation:
        def build(node: nodes.Statement, expressions: ExpressionCompiler) -> Body:
            before, value = header(node, expressions)
            return [*before, expressions.py.return_(value)]

        py, trace = self.py, self.traced(index)
        line = self._in_place(index, index if resume is None else resume, header)
        if line is None:
            return trace, self._when_reached(index, build)
        before, value = line.computation
        if line.guards:
            name = py.temporary()
            late = [py.assign(name, self._when_reached(index, build))]
            before = [py.if_(py.all_of(*line.guards), [*before, py.assign(name, value)], late)]
            value = py.load(name)
        return trace + line.assumptions + before, value

    def _when_reached(self, index: int, build: Callable[[Any, ExpressionCompiler], Body]) -> Code:
        self.at_line(index)
        cache = InlineCache(
            self._context, self._lines[index], self._context.parser.statement, build
        )
        return self.py.method(self.py.bound(cache), "run")

    def at_line(self, index: int) -> None:
        self.py.at_line(index, self._lines[index])

    def _in_place(self, index: int, resume: int, header: Header) -> _InPlace | None:
        """None for a line that has to wait until it is reached, if only to fail then.

        If an assumption fails, the run goes on at `resume`.
        """

        def build(node: nodes.Statement, expressions: ExpressionCompiler) -> Computation:
            may_assume = self.is_hot and self.can_resume and allows_assumptions(node, expressions)
            self.speculation.start_line(may_assume, resume)
            return header(node, expressions)

        py, line = self.py, self._lines[index]
        self.at_line(index)
        compiled: tuple[list[Code], Computation] | None = None
        with contextlib.suppress(ScriptError):
            if not may_interpolate(line):
                compiled = [], build(self._parse(line), self._hot if self.is_hot else self._cold)
            elif self.is_hot:
                compiled = inlined(self._context, line, py, self.speculation, build)
                self._experience.texts[index] = py.text
        py.at_node(None)
        return compiled and _InPlace(self.speculation.guards(), *compiled)

    def traced(self, index: int) -> Body:
        """Only a run with a breakpoint pays for stopping at lines."""
        if on_line := self._context.session.on_line:
            self.at_line(index)
            location = self._structure.source.location(index)
            return [self.py.run(self.py.call(on_line, self.py.bound(location)))]
        return []

    def alone(self, index: int) -> Body:
        """Nothing, if the keyword on this line stands alone as it should."""
        self.at_line(index)
        try:
            self._parse(self._lines[index])
        except ScriptError as error:
            return self.fail(error)
        return []

    def fail(self, error: ScriptError) -> Body:
        return [self.py.return_(failure(self.py, error).code)]


def condition(node: nodes.Keyword, expressions: ExpressionCompiler) -> Computation:
    assert node.condition is not None
    py, value = expressions.py, expressions.compile(node.condition)
    if node.keyword == "if" and not value.is_boolean:
        return [], py.call(checked_condition, truth(py, value))
    return [], truth(py, value)


def for_header(
    node: nodes.For, expressions: ExpressionCompiler, is_entry: bool = False
) -> Computation:
    """The upper bound comes first, and is evaluated again before every pass."""
    py, variables, name = expressions.py, expressions.variables, node.range.variable.name
    first, last = node.range.first or nodes.Number(1.0), node.range.last
    variables.assignable_name(name, Kind.NUMBER)
    bound, before = storable(py, expressions.compile(last), Kind.NUMBER), []
    if not isinstance(bound, ast.Constant):
        temporary = py.temporary()
        before, bound = [py.assign(temporary, bound)], py.load(temporary)
    current = variables.stored(name).code
    if is_entry:
        step = variables.write(name, lambda _: expressions.compile(first))
    else:
        step = variables.write(
            name, lambda _: number(py.arithmetic(current, "+", py.constant(1.0)))
        )
        if expressions.speculation:
            full_name = qualified(name, expressions.context.procedure)
            step = expressions.speculation.counting(full_name, step)
    return before + step, py.not_(py.compare(current, ">", bound))
