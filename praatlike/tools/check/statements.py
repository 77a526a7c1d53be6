"""The mistakes inside one line, as the real compiler finds them. Its code is never run."""

import contextlib
from collections.abc import Iterator, Sequence

from praatlike.compiler.command_calls import parse_words
from praatlike.compiler.context import Context
from praatlike.compiler.expressions import ExpressionCompiler
from praatlike.compiler.statements import StatementCompiler
from praatlike.compiler.typed import Typed
from praatlike.compiler.variables import VariableAccess
from praatlike.errors import Place, ScriptError
from praatlike.recursion import SHALLOW, allow_deep_nesting, current_run, end_run
from praatlike.runtime.registry.commands import Command, Field
from praatlike.runtime.registry.dispatch import converter
from praatlike.runtime.registry.fields import FORMULA, BadArgument
from praatlike.runtime.registry.lookup import wrong_count
from praatlike.runtime.registry.results import check_use
from praatlike.syntax import nodes
from praatlike.syntax.interpolation import PLACEHOLDER
from praatlike.text.plurals import counted
from praatlike.tools.check.lines import ANY_NAME, Line, Mention, Problem, Verdict
from praatlike.values import Kind, kind_of_name

_UNKNOWN = nodes.Placeholder("")  # an expression of which nothing is known


def verdict(context: Context, line: Line, callee: Command | tuple[str, ...] | None) -> Verdict:
    """On the line itself, or on its arguments for a command or for a procedure's parameters."""
    if callee not in line.verdicts:
        inspector = Inspector(context, line)
        with _room_to_nest(line), inspector.collecting():
            if isinstance(callee, Command):
                inspector.command(callee)
            elif callee is not None:
                inspector.procedure_call(callee)
            else:
                inspector.statement()
        line.verdicts[callee] = inspector.verdict()
    return line.verdicts[callee]


@contextlib.contextmanager
def _room_to_nest(line: Line) -> Iterator[None]:
    """For as long as a long line is compiled, as in a run."""
    token = current_run.set(run := object())
    try:
        if len(line.marked.text) > 2 * SHALLOW:
            allow_deep_nesting()
        yield
    finally:
        end_run(run)
        current_run.reset(token)


class Inspector(ExpressionCompiler):
    """It notes each mistake and goes on, and notes the variables that are read."""

    def __init__(self, context: Context, line: Line, in_formula: bool = False) -> None:
        super().__init__(context, in_formula=in_formula)
        self.py.at_line(0, line.marked.text)
        self.variables = self._noted = _NotedVariables(context, self)
        self._line, self._errors = line, self.py.failures
        self._mistakes: list[Problem] = []

    def verdict(self) -> Verdict:
        return Verdict([*map(self._line.mistake, self._errors), *self._mistakes], self._noted.reads)

    @contextlib.contextmanager
    def collecting(self) -> Iterator[None]:
        try:
            yield
        except ScriptError as error:
            self._errors.append(self.py.placed(error))

    def compile(self, node: nodes.Expression) -> Typed:
        if isinstance(node, nodes.Text):
            return Typed(self.py.constant(""), Kind.STRING)
        if isinstance(node, nodes.Binary) and isinstance(node.left, nodes.Placeholder):
            node = node.replace(left=nodes.Name(ANY_NAME))  # The base of a power needs no guard.
        typed, first = Typed(self.py.constant(None), Kind.ANY), len(self._errors)
        is_known = not isinstance(node, nodes.Placeholder) and not (
            PLACEHOLDER.search(getattr(node, "name", ""))
            or (isinstance(node, nodes.Invalid) and self._line.marked.interpolations)
        )
        if is_known:
            with self.collecting():
                typed = super().compile(node)
        for error in self._errors[first:]:
            if isinstance(node, nodes.Call) and error.fragment == node.name:
                error.place = _part(node.start, node.start + len(node.name))
        if skipped := _skipped_operand(node):
            reads = self._noted.reads  # Only a plain variable has to exist even there.
            reads[:] = [
                r for r in reads if r.name[-1] != "[" or not skipped.start <= r.start < skipped.end
            ]
            for error in self._errors[first:]:
                if skipped.start <= (mistake := self._line.mistake(error)).start < skipped.end:
                    self._errors.remove(error)
                    self._mistakes.append(mistake._replace(stops=False))
        return typed

    def statement(self) -> None:
        match node := self._line.node:
            case nodes.Invalid(error):
                self._errors.append(error)
            case nodes.Assignment(target) if PLACEHOLDER.search(target.name):
                self.compile(_UNKNOWN if self._line.command else node.value)  # type: ignore[arg-type]
            case nodes.Assignment(target, value=value):
                value = (
                    _UNKNOWN.replace().at(value.start, value.end) if self._line.command else value
                )
                self._assign(target, node.replace(value=value))
            case nodes.Increment(target) if not PLACEHOLDER.search(target.name):
                self._assign(target, node)
            case nodes.For(nodes.LoopRange(target, first, last)):
                self.value(first or _UNKNOWN, Kind.NUMBER)
                self.value(last, Kind.NUMBER)
                if not PLACEHOLDER.search(target.name):
                    self._assign(target, nodes.Increment(target, 1.0))
            case nodes.Keyword(condition=test) | nodes.Goto(condition=test) | nodes.Assertion(test):
                self.value(test or _UNKNOWN, Kind.NUMBER)
            case nodes.Fill(tensor, formula):
                self.compile(tensor)
                self._formula(formula)
            case nodes.Evaluation(expression) if not self._line.command:
                self.compile(expression)

    def procedure_call(self, parameters: tuple[str, ...]) -> None:
        call, name = self._line.node, self._line.link
        assert isinstance(call, nodes.ProcedureCall) and name is not None
        arguments = call.arguments
        if call.words:
            arguments = self._words(call.words, [not p.endswith("$") for p in parameters], name)
        elif len(arguments) != len(parameters):
            # A run ignores surplus arguments, which is never what their writer meant.
            surplus = arguments[len(parameters) :]
            start, end = (surplus[0].start, surplus[-1].end) if surplus else (name.start, name.end)
            needed = counted(len(parameters), "argument")
            cause = f'"{call.name}" takes {needed}, not {len(arguments)}.'
            hint = f"Its parameters are: {', '.join(parameters)}." if parameters else None
            self._mistakes.append(Problem(cause, hint, start, end, stops=not surplus))
        for parameter, argument in zip(parameters, arguments, strict=False):
            self.value(argument, kind_of_name(parameter))

    def command(self, command: Command) -> None:
        call, fields = self._line.command, command.signature.fields
        assert call is not None
        title, arguments = self._line.title, call.arguments
        n_words = len(call.words.value.split()) if call.words else 0
        if call.words and fields:
            arguments = self._words(call.words, [field.type.is_numeric for field in fields], title)
        kinds = [self.compile(argument).kind for argument in arguments]
        self.py.at_node(title)
        if len(arguments) != len(fields) or (n_words and not fields):
            raise wrong_count(command, len(arguments) or n_words)
        check_use(command, self._line.use)
        for field, argument, kind in zip(fields, arguments, kinds, strict=True):
            if field.type is FORMULA and isinstance(argument, nodes.Text):
                self._formula(argument)
            elif misfit := self._misfit(field, argument, kind, call.words is not None):
                cause = f'The argument "{field.label}" of "{command.title}" {misfit.cause}'
                self._mistakes.append(Problem(cause, misfit.hint, argument.start, argument.end))

    def _assign(self, target: nodes.Name | nodes.Index, node: nodes.Statement) -> None:
        try:
            StatementCompiler(self, {}).compile(node)
        except ScriptError as error:
            error.place = _part(target.start, target.end)
            raise

    def _words(
        self, words: nodes.Text, are_numeric: list[bool], name: nodes.Node | Mention
    ) -> nodes.Expressions:
        parser = self.context.parser
        try:
            return parse_words(words.value, are_numeric, parser, words.start)
        except ScriptError as error:
            error.place = error.place or _part(name.start, name.end)
            with contextlib.suppress(ScriptError):  # As in `0.'i'`, a value may mend it.
                parse_words(PLACEHOLDER.sub("1", words.value), are_numeric, parser)
                return (_UNKNOWN,) * len(are_numeric)
            raise

    def _formula(self, text: nodes.Text) -> None:
        marked, parser = self._line.marked, self.context.parser
        if marked.has_string_in(text.value):
            return
        inner = Inspector(self.context, self._line, in_formula=True)
        with inner.collecting():
            try:
                tree = parser.expression(text.value)
            except ScriptError:
                with contextlib.suppress(ScriptError):
                    parser.expression(PLACEHOLDER.sub("1", text.value))
                    return
                raise
            inner.compile(tree)
            own = {n.variable.name for n in nodes.walk(tree) if isinstance(n, nodes.LoopRange)}
            inner._noted.reads[:] = [read for read in inner._noted.reads if read.name not in own]
        doubles_quotes = text.delimiting == "quoted" and marked.text[text.start] == '"'
        shift = text.start + (text.delimiting in ("quoted", "tilde"))

        def moved(offset: int) -> int:
            return shift + offset + doubles_quotes * text.value.count('"', 0, offset)

        mistakes, reads = inner.verdict()
        self._mistakes += (m._replace(start=moved(m.start), end=moved(m.end)) for m in mistakes)
        self._noted.reads += (r._replace(start=moved(r.start), end=moved(r.end)) for r in reads)

    def _misfit(
        self, field: Field, argument: nodes.Expression, kind: Kind, after_dots: bool
    ) -> ScriptError | None:
        """A literal is converted as in a run. Of another argument only the type is known."""
        convert = converter(self.context.session, field, after_dots)
        if field.type.is_numeric and kind not in (Kind.NUMBER, Kind.ANY):
            given = f'"{argument.value}"' if isinstance(argument, nodes.Text) else kind.value
            return BadArgument(f"should be a number, not {given}.")
        # A field that needs the session may evaluate its text.
        evaluates = field.type.needs_session or (after_dots and field.type.word_needs_session)
        try:
            if isinstance(argument, nodes.Text):
                if not evaluates and not PLACEHOLDER.search(argument.value):
                    convert(argument.value)
            elif isinstance(argument, nodes.Number):
                convert(argument.value)
        except BadArgument as problem:
            return problem
        try:
            if kind is Kind.NUMBER and not field.type.is_numeric:
                convert(1.0)
        except BadArgument as problem:
            return BadArgument(problem.cause.removesuffix("1.") + "a number.", problem.hint)
        return None


class _NotedVariables(VariableAccess):
    def __init__(self, context: Context, compiler: ExpressionCompiler) -> None:
        super().__init__(context, compiler.py, compiler.placeholders)
        self.reads: list[Mention] = []

    def exists(self, name: str) -> bool:
        return True

    def read(self, name: str) -> Typed:
        self._note(name, "")
        return super().read(name)

    def read_indexed(self, name: str, indexes: Sequence[Typed]) -> Typed:
        self._note(name, "[")
        return super().read_indexed(name, indexes)

    def _note(self, name: str, bracket: str) -> None:
        start = self._py.node.start if self._py.node else 0
        self.reads.append(Mention("variable", name + bracket, start, start + len(name)))


def _skipped_operand(node: nodes.Expression) -> nodes.Expression | None:
    match node:
        case nodes.Binary("and" | "or" as operator, nodes.Number(value), right):
            return right if bool(value) == (operator == "or") else None
        case nodes.Conditional(nodes.Number(value), then, otherwise):
            return otherwise if value else then
    return None


def _part(start: int, end: int) -> Place:
    return Place("", start, end)
