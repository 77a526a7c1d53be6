"""Control flow: from a line onwards, to a function that returns the index of the next line to run.

In Praat every block keyword is a jump, and `goto` may enter or leave any block. So each keyword can
be compiled as a jump on its own. A block that is well nested is compiled as one Python loop or `if`
instead; a jump out of it is still a return, and a jump into it starts another function.

    while n < 5             if n < 5:
        n += 1                  while True:
        goto done n = 3             n = n + 1
    endwhile                        if n == 3: return <the index of "label done">
                                    if not n < 5: break
"""

import ast
import contextlib
from collections.abc import Callable, Container
from functools import cache, partial
from typing import Any, NamedTuple

from praatlike.compiler.context import Context
from praatlike.compiler.directives import modernized
from praatlike.compiler.emitter import Body, Code, Emitter
from praatlike.compiler.expressions import ExpressionCompiler
from praatlike.compiler.interpolation.inline_cache import InlineCache, inlined
from praatlike.compiler.speculation import Experience, Speculation
from praatlike.compiler.statements import StatementCompiler
from praatlike.compiler.typed import failure, number, storable, truth
from praatlike.errors import ScriptError
from praatlike.runtime.failures import swallow
from praatlike.runtime.operations import checked_condition
from praatlike.runtime.variables import Variables, qualified
from praatlike.syntax import nodes
from praatlike.syntax.interpolation import may_interpolate
from praatlike.syntax.source import is_comment
from praatlike.syntax.structure import BRANCHES, Structure, unmatched
from praatlike.values import Kind

RETURN = -1  # in place of a next line: the procedure or the script is done

# What a keyword line computes: statements to run first, and then a value.
Computation = tuple[Body, Code]
Header = Callable[[Any, ExpressionCompiler], Computation]


class _InPlace(NamedTuple):
    """A line compiled in place. `computation` is right only if the guards hold."""

    assumptions: Body
    guards: list[Code]
    computation: Computation


_LOOPS = ("for", "while", "repeat")
_LOOP_ENDS = ("endfor", "endwhile", "until")
# These bound how much is compiled that may never run. Python allows 20 nested loops and tries.
_MAX_STATEMENTS = 200
_MAX_LOOP_LINES = 400
_MAX_IF_LINES = 20
_MAX_DEPTH = 15


class FlowCompiler:
    def __init__(
        self, context: Context, structure: Structure, experience: Experience, is_hot: bool
    ) -> None:
        self._context, self._structure, self._lines = context, structure, structure.source.lines
        self._experience, self._is_hot = experience, is_hot
        self._parse = cache(context.parser.statement)
        self._py = Emitter()
        self._speculation = Speculation(self._py, context.variables, experience)
        self._cold = ExpressionCompiler(context, py=self._py)
        self._hot = ExpressionCompiler(context, py=self._py, speculation=self._speculation)
        self._changing: set[str] | None = None  # in the innermost loop, if that is hot

    @property
    def line(self) -> int:
        """The index of the line that is being compiled."""
        return self._py.line

    def region(self, index: int, ends_before: Container[int]) -> Callable[[], int]:
        body: Body = []
        entry = index
        if entry - 1 in self._experience.hot and self._structure.keywords.get(entry - 1) in _LOOPS:
            end = self._structure.ends[entry - 1]
            body, index = [self._passes(entry - 1, end, 1)], end + 1
        while index < len(self._lines):
            is_exit = self._lines[index].startswith("exit")
            code, index = self._step(index, len(self._lines), 0)
            body += code
            has_left = is_exit or (code and isinstance(code[-1], ast.Return))
            is_label = self._structure.keywords.get(index) == "label"
            if has_left or is_label or index in ends_before or len(body) >= _MAX_STATEMENTS:
                break
        self._py.text = ""  # The columns of a region refer to the script's own lines.
        body.append(self._jump(index))
        if self._loop_back(body, entry):
            body = [self._py.forever([self._poll(), *body])]
        body = self._speculation.prologue() + body
        return self._py.function(body, self._context.variables.plain)

    def _loop_back(self, body: Body, entry: int) -> bool:
        """Turn each jump to the region's own start into `continue`, and tell if there was one."""
        found = False
        for position, statement in enumerate(body):
            match statement:
                case ast.Return(ast.Constant(target)) if target == entry:
                    body[position], found = ast.copy_location(ast.Continue(), statement), True
                case ast.If(_, then, otherwise):
                    found |= self._loop_back(then, entry) | self._loop_back(otherwise, entry)
        return found

    def _poll(self) -> ast.stmt:
        py, token = self._py, self._py.bound(self._context.session.cancellation)
        return py.if_(py.attribute(token, "due"), [py.run(py.method(token, "check"))])

    def _traced(self, index: int) -> Body:
        """Only a run with a breakpoint pays for stopping at lines."""
        if on_line := self._context.session.on_line:
            self._at_line(index)
            location = self._structure.source.location(index)
            return [self._py.run(self._py.call(on_line, self._py.bound(location)))]
        return []

    def _sequence(self, index: int, stop: int, depth: int) -> Body:
        body: Body = []
        while index < stop:
            code, index = self._step(index, stop, depth)
            body += code
        return body

    def _step(self, index: int, stop: int, depth: int) -> tuple[Body, int]:
        """Compile a line, or a whole block if it ends before `stop`; also give the next index."""
        line, keyword = self._lines[index], self._structure.keywords.get(index)
        if is_comment(line) or keyword == "label":
            return [], index + 1
        if keyword is None:
            if line.split(maxsplit=1)[0] == "asserterror":
                return self._expect_error(index, stop)
            return self._traced(index) + self._statement(index), index + 1
        end = self._structure.ends.get(index, stop)
        if end < stop and keyword in ("procedure", "form"):
            return [], end + 1
        if end < stop and depth < _MAX_DEPTH:
            if keyword in _LOOPS and end - index <= _MAX_LOOP_LINES:
                return self._loop(index, end, depth + 1), end + 1
            if keyword == "if" and (depth or end - index <= _MAX_IF_LINES):
                return self._if(index, end, depth + 1), end + 1
        return self._as_jump(index, keyword), index + 1

    def _statement(self, index: int) -> Body:
        def build(node: nodes.Statement, expressions: ExpressionCompiler) -> Body:
            return StatementCompiler(expressions, self._structure.labels).compile(node)

        py = self._py
        line = self._in_place(index, index, lambda *given: (build(*given), py.constant(None)))
        if line and not line.guards:
            return line.assumptions + line.computation[0]
        target, same = py.once(self._when_reached(index, build))
        late = [py.if_(py.is_something(target), [py.return_(same)])]
        if line is None:
            return late
        return [*line.assumptions, py.if_(py.all_of(*line.guards), line.computation[0], late)]

    def _header(self, index: int, header: Header, resume: int | None = None) -> Computation:
        def build(node: nodes.Statement, expressions: ExpressionCompiler) -> Body:
            before, value = header(node, expressions)
            return [*before, expressions.py.return_(value)]

        py, trace = self._py, self._traced(index)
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
        self._at_line(index)
        cache = InlineCache(
            self._context, self._lines[index], self._context.parser.statement, build
        )
        return self._py.method(self._py.bound(cache), "run")

    def _at_line(self, index: int) -> None:
        self._py.at_line(index, self._lines[index])

    def _in_place(self, index: int, resume: int, header: Header) -> _InPlace | None:
        """None for a line that has to wait until it is reached, if only to fail then.

        If an assumption fails, the run goes on at `resume`.
        """

        def build(node: nodes.Statement, expressions: ExpressionCompiler) -> Computation:
            may_assume = self._changing is not None and _allows_assumptions(node, expressions)
            self._speculation.start_line(self._changing if may_assume else None)
            return header(node, expressions)

        py, line = self._py, self._lines[index]
        self._at_line(index)
        compiled: tuple[list[Code], Computation] | None = None
        with contextlib.suppress(ScriptError):
            if not may_interpolate(line):
                compiled = [], build(self._parse(line), self._hot if self._is_hot else self._cold)
            elif self._is_hot:
                compiled = inlined(self._context, line, py, self._speculation, build)
                self._experience.texts[index] = py.text
        py.at_node(None)
        return compiled and _InPlace(self._speculation.guards(resume), *compiled)

    def _loop(self, start: int, end: int, depth: int) -> Body:
        before, enters = self._loop_entry(start)
        return [*before, self._py.if_(enters, [self._passes(start, end, depth)])]

    def _passes(self, start: int, end: int, depth: int) -> ast.stmt:
        outer = self._is_hot, self._changing
        self._is_hot |= start in self._experience.hot
        if self._is_hot:  # A guess will do, since guards keep the result right.
            targets = (line.partition("=")[0].rstrip(" +-*/") for line in self._lines[start:end])
            self._changing = {qualified(name, self._context.procedure) for name in targets}
        body = self._count_pass(start, end) + self._sequence(start + 1, end, depth)
        again, repeats = self._loop_repeat(start, end)
        self._is_hot, self._changing = outer
        return self._py.do_while([*body, self._poll(), *again], repeats)

    def _count_pass(self, start: int, end: int) -> Body:
        py, experience = self._py, self._experience
        is_final = self._is_hot or start in experience.hot or end - start > _MAX_LOOP_LINES
        if is_final or self._context.session.on_line:
            return []
        is_cold = py.call(next, py.bound(experience.passes(start)), py.constant(False))
        return [
            py.if_(py.not_(is_cold), [py.return_(py.call(experience.heat_up, py.constant(start)))])
        ]

    def _loop_entry(self, start: int) -> Computation:
        keyword = self._structure.keywords[start]
        if keyword == "repeat":
            return self._alone(start), self._py.constant(True)
        return self._header(start, partial(_for, is_entry=True) if keyword == "for" else condition)

    def _loop_repeat(self, start: int, end: int) -> Computation:
        keyword = self._structure.keywords[start]
        if keyword == "repeat":
            before, is_done = self._header(end, condition)
            return before, self._py.not_(is_done)
        closing = self._alone(end)
        before, repeats = self._header(start, _for if keyword == "for" else condition, resume=end)
        return closing + before, repeats

    def _if(self, start: int, end: int, depth: int) -> Body:
        heads = [start, *self._structure.branches.get(start, ())]
        branches = [
            (self._branch_test(head), self._sequence(head + 1, stop, depth))
            for head, stop in zip(heads, [*heads[1:], end], strict=True)
        ]
        chain: Body = []
        for (before, test), body in reversed(branches):
            chain = [*before, self._py.if_(test, body, chain)]
        return chain + self._alone(end)

    def _branch_test(self, index: int) -> Computation:
        if self._structure.keywords[index] == "else":
            return self._alone(index), self._py.constant(True)
        return self._header(index, condition)

    def _as_jump(self, index: int, keyword: str) -> Body:
        py, structure = self._py, self._structure
        self._at_line(index)
        start, end = structure.starts.get(index), structure.ends.get(index)
        if keyword == "if":
            body: Body = []
            for head in (index, *structure.branches.get(index, ())):
                before, test = self._branch_test(head)
                body += [*before, py.if_(test, [self._jump(head + 1)])]
            self._at_line(index)
            return body + self._past(end, keyword)
        if keyword in ("endif", "repeat"):
            return self._alone(index)
        if keyword in _LOOPS and end is not None:
            before, enters = self._loop_entry(index)
            return [*before, py.if_(enters, [self._jump(index + 1)]), self._jump(end + 1)]
        if keyword in _LOOP_ENDS and start is not None:
            before, repeats = self._loop_repeat(start, index)
            again = [*self._count_pass(start, index), self._jump(start + 1)]
            return [*before, py.if_(repeats, again), self._jump(index + 1)]
        if keyword == "endproc" and self._context.procedure:
            return [*self._alone(index), self._jump(RETURN)]
        if keyword == "endproc":
            return self._fail(
                ScriptError('This "endproc" is reached, but no procedure is running.')
            )
        if keyword in BRANCHES and start is None:
            return self._fail(unmatched(keyword, stray=True))
        return (self._alone(index) if keyword == "else" else []) + self._past(end, keyword)

    def _past(self, end: int | None, keyword: str) -> Body:
        return self._fail(unmatched(keyword)) if end is None else [self._jump(end + 1)]

    def _alone(self, index: int) -> Body:
        """Nothing, if the keyword on this line stands alone as it should."""
        self._at_line(index)
        try:
            self._parse(self._lines[index])
        except ScriptError as error:
            return self._fail(error)
        return []

    def _expect_error(self, index: int, stop: int) -> tuple[Body, int]:
        py, message = self._py, self._py.temporary()
        before, text = self._header(
            index, lambda node, inner: ([], inner.placeholders.text(node.message))
        )
        remember = py.assign(message, text)
        index = next((i for i in range(index + 1, stop) if self._lines[i]), stop)
        body: Body = []
        if index < stop and not self._lines[index].startswith("asserterror"):
            changing, self._changing = self._changing, None  # A run cannot resume at this line.
            body, _ = self._step(index, index + 1, _MAX_DEPTH)
            self._changing = changing
            index += 1
        self._at_line(index - 1)
        variables = py.bound(self._context.variables)

        def compare(error: Code) -> Body:
            return [py.run(py.call(_check_message, error, variables, py.load(message)))]

        missed = self._fail(
            ScriptError('"asserterror" expected this line to fail, but it did not.')
        )
        return [*before, remember, py.try_(body, compare, missed)], index

    def _jump(self, index: int) -> ast.stmt:
        return self._py.return_(self._py.constant(index))

    def _fail(self, error: ScriptError) -> Body:
        return [self._py.return_(failure(self._py, error).code)]


def condition(node: nodes.Keyword, expressions: ExpressionCompiler) -> Computation:
    assert node.condition is not None
    py, value = expressions.py, expressions.compile(node.condition)
    if node.keyword == "if" and not value.is_boolean:
        return [], py.call(checked_condition, truth(py, value))
    return [], truth(py, value)


def _allows_assumptions(node: nodes.Statement, expressions: ExpressionCompiler) -> bool:
    """Whether a run can resume at this line, and no variable changes before the line reads it."""
    match modernized(node) if isinstance(node, nodes.Directive) else node:
        case nodes.Keyword("elsif" | "elif") | nodes.ErrorAssertion() | nodes.Prefixed():
            return False
        case nodes.Evaluation(nodes.Call(_, arguments)):
            return expressions.is_pure(*arguments)
    return expressions.is_pure(node)


def _for(node: nodes.For, expressions: ExpressionCompiler, is_entry: bool = False) -> Computation:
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
            step = expressions.speculation.counting(
                qualified(name, expressions.context.procedure), step
            )
    return before + step, py.not_(py.compare(current, ">", bound))


def _check_message(error: Exception, variables: Variables, expected: str) -> None:
    cause = swallow(error, variables).cause
    if expected not in cause:
        raise ScriptError(f'"asserterror" expected "{expected}", but the error was: {cause}')
