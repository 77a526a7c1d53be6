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
from collections.abc import Callable, Container
from functools import partial

from praatlike.compiler.context import Context
from praatlike.compiler.emitter import Body, Code
from praatlike.compiler.lines import Computation, LineCompiler, condition, for_header
from praatlike.compiler.speculation import Experience
from praatlike.errors import ScriptError
from praatlike.runtime.failures import swallow
from praatlike.runtime.variables import Variables
from praatlike.syntax.source import is_comment
from praatlike.syntax.structure import BRANCHES, Structure, unmatched

RETURN = -1  # in place of a next line: the procedure or the script is done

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
        self._experience = experience
        self._line = LineCompiler(context, structure, experience, is_hot)
        self._py = self._line.py

    @property
    def line(self) -> int:
        """The index of the line that is being compiled."""
        return self._py.line

    def region(self, entry: int, ends_before: Container[int]) -> Callable[[], int]:
        hot, keywords = self._experience.hot, self._structure.keywords
        if entry - 1 in hot and keywords.get(entry - 1) in _LOOPS:
            body = [*self._passes(entry - 1, hot[entry - 1] - 1, 1), self._jump(hot[entry - 1])]
        elif entry in hot and keywords.get(entry) == "label":
            lines = range(entry, hot[entry])
            body = self._line.hot_loop(lines, entry, lambda: self._from(entry, lines.stop, ()))
        else:
            body = self._from(entry, len(self._lines), ends_before)
        self._py.text = ""  # The columns of a region refer to the script's own lines.
        body = self._line.speculation.prologue() + body
        return self._py.function(body, self._context.variables.plain)

    def _from(self, entry: int, stop: int, ends_before: Container[int]) -> Body:
        body, index, keywords = Body(), entry, self._structure.keywords
        while index < stop:
            is_exit = self._lines[index].startswith("exit")
            code, index = self._step(index, stop, 0)
            body += code
            has_left = is_exit or (code and isinstance(code[-1], ast.Return))
            is_label = keywords.get(index) == "label"
            if has_left or is_label or index in ends_before or len(body) >= _MAX_STATEMENTS:
                break
        body.append(self._jump(index))
        if not self._loop_back(body, entry):
            return body
        count = self._count_pass(entry, index, entry) if keywords.get(entry) == "label" else []
        return [self._py.forever([self._poll(), *count, *body])]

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
        check = [*py.write_back(), py.run(py.method(token, "check"))]  # Progress shows a counter.
        return py.if_(py.attribute(token, "due"), check)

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
            return self._line.traced(index) + self._line.statement(index), index + 1
        end = self._structure.ends.get(index, stop)
        if end < stop and keyword in ("procedure", "form"):
            return [], end + 1
        if end < stop and depth < _MAX_DEPTH:
            if keyword in _LOOPS and end - index <= _MAX_LOOP_LINES:
                return self._loop(index, end, depth + 1), end + 1
            if keyword == "if" and (depth or end - index <= _MAX_IF_LINES):
                return self._if(index, end, depth + 1), end + 1
        return self._as_jump(index, keyword), index + 1

    def _loop(self, start: int, end: int, depth: int) -> Body:
        before, enters = self._loop_entry(start)
        return [*before, self._py.if_(enters, self._passes(start, end, depth))]

    def _passes(self, start: int, end: int, depth: int) -> Body:
        def compile_loop() -> Body:
            body = self._count_pass(start, end + 1, start + 1) + self._sequence(
                start + 1, end, depth
            )
            again, repeats = self._loop_repeat(start, end)
            return [self._py.do_while([*body, self._poll(), *again], repeats)]

        if self._line.is_hot or start in self._experience.hot:
            return self._line.hot_loop(range(start, end + 1), start + 1, compile_loop)
        return compile_loop()

    def _count_pass(self, start: int, stop: int, resume: int) -> Body:
        py, experience = self._py, self._experience
        is_final = self._line.is_hot or start in experience.hot or stop - start > _MAX_LOOP_LINES
        if is_final or self._context.session.on_line:
            return []
        is_cold = py.call(next, py.bound(experience.passes(start, stop)), py.constant(False))
        heat_up = py.call(experience.heat_up, *map(py.constant, (start, stop, resume)))
        return [py.if_(py.not_(is_cold), [py.return_(heat_up)])]

    def _loop_entry(self, start: int) -> Computation:
        keyword = self._structure.keywords[start]
        if keyword == "repeat":
            return self._line.alone(start), self._py.constant(True)
        return self._line.header(
            start, partial(for_header, is_entry=True) if keyword == "for" else condition
        )

    def _loop_repeat(self, start: int, end: int) -> Computation:
        keyword = self._structure.keywords[start]
        if keyword == "repeat":
            before, is_done = self._line.header(end, condition)
            return before, self._py.not_(is_done)
        closing = self._line.alone(end)
        before, repeats = self._line.header(
            start, for_header if keyword == "for" else condition, resume=end
        )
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
        return chain + self._line.alone(end)

    def _branch_test(self, index: int) -> Computation:
        if self._structure.keywords[index] == "else":
            return self._line.alone(index), self._py.constant(True)
        return self._line.header(index, condition)

    def _as_jump(self, index: int, keyword: str) -> Body:
        py, structure = self._py, self._structure
        self._line.at_line(index)
        start, end = structure.starts.get(index), structure.ends.get(index)
        if keyword == "if":
            body: Body = []
            for head in (index, *structure.branches.get(index, ())):
                before, test = self._branch_test(head)
                body += [*before, py.if_(test, [self._jump(head + 1)])]
            self._line.at_line(index)
            return body + self._past(end, keyword)
        if keyword in ("endif", "repeat"):
            return self._line.alone(index)
        if keyword in _LOOPS and end is not None:
            before, enters = self._loop_entry(index)
            return [*before, py.if_(enters, [self._jump(index + 1)]), self._jump(end + 1)]
        if keyword in _LOOP_ENDS and start is not None:
            before, repeats = self._loop_repeat(start, index)
            again = [*self._count_pass(start, index + 1, start + 1), self._jump(start + 1)]
            return [*before, py.if_(repeats, again), self._jump(index + 1)]
        if keyword == "endproc" and self._context.procedure:
            return [*self._line.alone(index), self._jump(RETURN)]
        if keyword == "endproc":
            return self._line.fail(
                ScriptError('This "endproc" is reached, but no procedure is running.')
            )
        if keyword in BRANCHES and start is None:
            return self._line.fail(unmatched(keyword, stray=True))
        return (self._line.alone(index) if keyword == "else" else []) + self._past(end, keyword)

    def _past(self, end: int | None, keyword: str) -> Body:
        return self._line.fail(unmatched(keyword)) if end is None else [self._jump(end + 1)]

    def _expect_error(self, index: int, stop: int) -> tuple[Body, int]:
        py, message = self._py, self._py.temporary()
        before, text = self._line.header(
            index, lambda node, inner: ([], inner.placeholders.text(node.message))
        )
        remember = py.assign(message, text)
        index = next((i for i in range(index + 1, stop) if self._lines[i]), stop)
        body: Body = []
        if index < stop and not self._lines[index].startswith("asserterror"):
            self._line.can_resume = False
            body, _ = self._step(index, index + 1, _MAX_DEPTH)
            self._line.can_resume = True
            index += 1
        self._line.at_line(index - 1)
        variables = py.bound(self._context.variables)

        def compare(error: Code) -> Body:
            return [py.run(py.call(_check_message, error, variables, py.load(message)))]

        missed = self._line.fail(
            ScriptError('"asserterror" expected this line to fail, but it did not.')
        )
        return [*before, remember, py.try_(body, compare, missed)], index

    def _jump(self, index: int) -> ast.stmt:
        return self._py.return_(self._py.constant(index))


def _check_message(error: Exception, variables: Variables, expected: str) -> None:
    cause = swallow(error, variables).cause
    if expected not in cause:
        raise ScriptError(f'"asserterror" expected "{expected}", but the error was: {cause}')
