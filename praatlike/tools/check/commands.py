"""Checking a command. Where the selection is not known, any command of that title may be meant."""

from praatlike.compiler.command_calls import parse_words
from praatlike.errors import ScriptError
from praatlike.runtime.registry.commands import Command, Field
from praatlike.runtime.registry.dispatch import converter
from praatlike.runtime.registry.fields import FORMULA, BadArgument
from praatlike.runtime.registry.lookup import commands_titled, unknown_command, wrong_count
from praatlike.runtime.registry.results import Use, check_use
from praatlike.syntax import nodes
from praatlike.syntax.interpolation import PLACEHOLDER, MarkedLine
from praatlike.tools.check.expressions import Inspector
from praatlike.tools.check.selection import Selection, fits
from praatlike.values import Kind


class Unreadable(ScriptError):
    """A syntax error, as opposed to a mistake in a line that could be read."""

    @classmethod
    def of(cls, error: ScriptError) -> "Unreadable":
        return cls(error.cause, error.hint, error.fragment, error.place)


class CommandCheck:
    """What it finds goes to `inspector.errors`, and the commands that pass to `meant`."""

    def __init__(self, inspector: Inspector, line: MarkedLine, selection: Selection) -> None:
        self.meant: list[Command] = []
        self._inspector, self._line, self._context = inspector, line, inspector.context
        self._selection = selection

    def title(self, title: str) -> list[Command]:
        """The commands that the title may mean."""
        if PLACEHOLDER.search(title):
            return []
        session, selection = self._context.session, self._selection
        fitting = [c for c in commands_titled(session, title) if fits(c, selection)]
        if not fitting:
            types = None if selection is None else [selection]
            self._inspector.errors.append(unknown_command(session, title, types))
        return fitting

    def command(self, node: nodes.CommandCall, use: Use) -> None:
        kinds = [self._inspector.compile(argument).kind for argument in node.arguments]
        verdicts = {c: self._as(c, node, kinds, use) for c in self.title(node.title)}

        def unlikelihood(command: Command) -> tuple[int, ...]:
            errors, n_fields = verdicts[command], len(command.signature.fields)
            is_unreadable = any(isinstance(error, Unreadable) for error in errors)
            surplus = abs(n_fields - len(kinds)) if node.words is None else 0
            return surplus, is_unreadable, n_fields, len(errors)

        self.meant = [command for command, errors in verdicts.items() if not errors]
        if verdicts and not self.meant:
            self._inspector.errors += verdicts[min(verdicts, key=unlikelihood)]

    def formula(self, text: str) -> list[ScriptError]:
        if self._line.has_string_in(text):
            return []
        inspector = Inspector(self._context, self._inspector.assigned, in_formula=True)
        try:
            inspector.compile(self._context.parser.expression(text))
        except ScriptError as error:
            return [Unreadable.of(error)]
        return inspector.errors

    def _as(
        self, command: Command, node: nodes.CommandCall, kinds: list[Kind], use: Use
    ) -> list[ScriptError]:
        fields, arguments = command.signature.fields, node.arguments
        inspector = Inspector(self._context, self._inspector.assigned)
        if node.words is not None:
            if node.words.value.strip() and not fields:
                return [wrong_count(command, len(node.words.value.split()))]
            try:
                are_numeric = [field.type.is_numeric for field in fields]
                arguments = parse_words(node.words.value, are_numeric, self._context.parser)
            except ScriptError as problem:
                return [Unreadable.of(problem)]
            kinds = [inspector.compile(argument).kind for argument in arguments]
        if len(arguments) != len(fields):
            return [wrong_count(command, len(arguments))]
        try:
            check_use(command, use)
        except ScriptError as misuse:
            return [misuse]
        for field, argument, kind in zip(fields, arguments, kinds, strict=True):
            if field.type is FORMULA and isinstance(argument, nodes.Text):
                inspector.errors += self.formula(argument.value)
            elif misfit := self._misfit(field, argument, kind, node.words is not None):
                cause = f'The argument "{field.label}" of "{command.title}" {misfit.cause}'
                inspector.errors.append(error := ScriptError(cause, misfit.hint))
                error.argument = fields.index(field), len(fields)
        return inspector.errors

    def _misfit(
        self, field: Field, argument: nodes.Expression, kind: Kind, after_dots: bool
    ) -> ScriptError | None:
        """A literal is converted as in a run. Of another argument only the type is known."""
        convert = converter(self._context.session, field, after_dots)
        try:
            if isinstance(argument, nodes.Text):
                # A field that needs the session may evaluate its text.
                if not field.type.needs_session and not PLACEHOLDER.search(argument.value):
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
