"""Checking a command. The selection is not known, so any command of that title may be meant."""

from praatlike.check.expressions import Inspector
from praatlike.check.pasting import MarkedLine
from praatlike.compiler.command_calls import parse_words
from praatlike.errors import ScriptError
from praatlike.runtime.commands import Command, Field
from praatlike.runtime.dispatch import converter
from praatlike.runtime.fields import FORMULA, BadArgument
from praatlike.runtime.lookup import commands_titled, unknown_command, wrong_count
from praatlike.runtime.results import Use, check_use
from praatlike.syntax import nodes
from praatlike.syntax.interpolation import MARKS
from praatlike.values import Kind


class CommandCheck:
    """What it finds goes to `inspector.errors`."""

    def __init__(self, inspector: Inspector, line: MarkedLine) -> None:
        self._inspector, self._line, self._context = inspector, line, inspector.context

    def title(self, title: str) -> list[Command]:
        """The commands that the title may mean."""
        if MARKS.search(title):
            return []
        namesakes = commands_titled(self._context.session, title)
        if not namesakes:
            self._inspector.errors.append(unknown_command(self._context.session, title, None))
        return namesakes

    def command(self, node: nodes.Command, use: Use) -> None:
        kinds = [self._inspector.compile(argument).kind for argument in node.arguments]
        given = len(kinds) if node.words is None else len(node.words.split())
        verdicts = []
        for command in self.title(node.title):
            errors = self._as(command, node, kinds, use)
            if not errors:
                return
            verdicts.append((abs(len(command.signature.fields) - given), len(errors), errors))
        if verdicts:
            self._inspector.errors += min(verdicts, key=lambda verdict: verdict[:2])[2]

    def formula(self, text: str) -> list[ScriptError]:
        if self._line.pastes_text_in(text):
            return []
        inspector = Inspector(self._context, self._inspector.assigned, in_formula=True)
        try:
            inspector.compile(self._context.parser.expression(text))
        except ScriptError as error:
            return [error]
        return inspector.errors

    def _as(
        self, command: Command, node: nodes.Command, kinds: list[Kind], use: Use
    ) -> list[ScriptError]:
        fields, arguments = command.signature.fields, node.arguments
        inspector = Inspector(self._context, self._inspector.assigned)
        try:
            check_use(command, use)
            if node.words is not None:
                are_numeric = [field.type.is_numeric for field in fields]
                arguments = parse_words(node.words, are_numeric, self._context.parser)
                kinds = [inspector.compile(argument).kind for argument in arguments]
                if node.words.strip() and not fields:
                    raise wrong_count(command, len(node.words.split()))
        except ScriptError as error:
            return [error]
        if len(arguments) != len(fields):
            return [wrong_count(command, len(arguments))]
        for field, argument, kind in zip(fields, arguments, kinds, strict=True):
            if field.type is FORMULA and isinstance(argument, nodes.Text):
                inspector.errors += self.formula(argument.value)
            elif problem := self._misfit(field, argument, kind, node.words is not None):
                cause = f'The argument "{field.label}" of "{command.title}" {problem.cause}'
                fragment = argument.value if isinstance(argument, nodes.Text) else ""
                inspector.errors.append(ScriptError(cause, problem.hint, fragment))
        return inspector.errors

    def _misfit(
        self, field: Field, argument: nodes.Expression, kind: Kind, after_dots: bool
    ) -> ScriptError | None:
        """A literal is converted as in a run. Of another argument only the type is known."""
        convert = converter(self._context.session, field, after_dots)
        try:
            if isinstance(argument, nodes.Text):
                # A field that needs the session may evaluate its text.
                if not field.type.needs_session and not MARKS.search(argument.value):
                    convert(argument.value)
            elif isinstance(argument, nodes.Number):
                convert(argument.value)
        except BadArgument as problem:
            return problem
        if field.type.is_numeric and kind not in (Kind.NUMBER, Kind.ANY):
            return BadArgument(f"should be a number, not {kind.value}.")
        try:
            if kind is Kind.NUMBER and not field.type.is_numeric:
                convert(1.0)
        except BadArgument as problem:
            return BadArgument(problem.cause.removesuffix("1.") + "a number.", problem.hint)
        return None
