"""Checking a whole script, with the files that it includes."""

import os
from collections.abc import Callable, Hashable, Iterator
from functools import cache, cached_property, lru_cache
from typing import Literal, NamedTuple, TypeVar

from praatlike.api.engine import Engine
from praatlike.errors import ScriptError, Span, suggestion
from praatlike.runtime.dialect import ABSENT_HINT, ABSENT_TYPES
from praatlike.runtime.registry.commands import Command
from praatlike.runtime.registry.lookup import unknown_command
from praatlike.runtime.variables import qualified
from praatlike.syntax import nodes
from praatlike.syntax.forms import FormField, parse_form
from praatlike.syntax.interpolation import PLACEHOLDER, MarkedLine
from praatlike.syntax.parser import Parser
from praatlike.syntax.script import Nesting
from praatlike.syntax.source import Source, is_comment
from praatlike.syntax.structure import CLOSERS, Structure, keyword_of
from praatlike.text.plurals import counted
from praatlike.tools.check.flow import Flow
from praatlike.tools.check.lines import ANY_NAME, WINDOW_DIRECTIVES, Line, Mention, Mistake, Verdict
from praatlike.tools.check.names import Names
from praatlike.tools.check.selection import Selections, SelectionTracker, fitting, named_type
from praatlike.tools.check.statements import title_of, verdict

Outcome = TypeVar("Outcome")

_MAX_REMEMBERED_LINES = 50_000
_NO_DEMO = "praatlike has no Demo window."
_NO_EDITOR = "praatlike has no editor windows."


class Finding(NamedTuple):
    """An error would stop a run that reaches it. Anything else is a warning."""

    severity: Literal["error", "warning"]
    error: ScriptError

    def __str__(self) -> str:
        text, cause = str(self.error), self.error.cause
        return text if self.severity == "error" else text.replace(cause, f"warning: {cause}", 1)


class Checker:
    """It remembers the lines that it has seen, so that an edited script is quick to check again.

    `unsaved` has texts, by their paths, that count in place of those files.
    """

    def __init__(self, repair: bool = False) -> None:
        engine = Engine(os.getcwd(), trusted=True, seed=None, repair=False)
        self.session, self.predefined = engine.session, engine.scope.variables.plain_names()
        parser = Parser((lambda _: None) if repair else None)
        self.context = engine.scope.context()._replace(parser=parser)
        self.unsaved: dict[str, str] = {}
        self.line = lru_cache(_MAX_REMEMBERED_LINES)(self._line)
        self.unknown_command = lru_cache(_MAX_REMEMBERED_LINES)(self._unknown_command)

    def read(self, path: str) -> str:
        text = self.unsaved.get(path)
        return self.session.files.read_text(path) if text is None else text

    def source(self, text: str, path: str) -> Source:
        """Files go by their full paths."""

        def read_include(name: str) -> tuple[str, str]:
            included = beside(path, name)
            return included, self.read(included)

        return Source(text, path, read_include)

    def _line(self, text: str, variables: frozenset[str] | None = None) -> Line:
        """Of the quoted names in the line, only `variables` are interpolated, or else all."""
        marked = MarkedLine(text, lambda name: variables is None or name in variables)
        return Line(marked, self.context.parser)

    def _unknown_command(self, title: str, selections: Selections) -> ScriptError:
        named = (sorted(kinds, key=lambda kind: kind.__name__) for kinds in selections or ())
        types = max(named, key=lambda kinds: (len(kinds), str(kinds)), default=None)
        return unknown_command(self.session, title, types)


def beside(script: str, name: str) -> str:
    return os.path.normpath(os.path.join(os.path.dirname(script), os.path.expanduser(name)))


class CheckedScript:
    """What is known of a script without running it. Lines are given by their index in `source`."""

    def __init__(self, checker: Checker, text: str, path: str) -> None:
        self._checker, self.path = checker, path
        self._found: list[tuple[int, Finding]] = []
        self.is_whole = True  # Without an included text, any name could be defined.
        self.source = self._read(text)
        self.structure = self._past_errors(lambda: Structure(self.source))
        self.form: list[FormField] = self._past_errors(lambda: parse_form(self.structure))
        self.lines = [
            checker.line("" if is_comment(line) or index in self._left_out else line)
            for index, line in enumerate(self.source.lines)
        ]
        self.flow = Flow(self.structure, self.lines)
        self.names = Names(self._assigned())
        self._settle_interpolations()
        self.selection = SelectionTracker(self.flow, self.lines)
        self.scripts_run: list[str] = []  # the paths in its literal calls of `runScript`
        self.reads: dict[int, list[Mention]] = {}
        self._lacking: dict[str, list[tuple[int, Mistake]]] = {}
        self._doubtful: list[tuple[int, Mistake]] = []
        self._explain, self._suggest = self.names.explainer(), cache(self._suggestion)
        self._check_blocks()
        for index in sorted(self.flow.regions):
            self._check_line(index)
        self._check_loop_variables()
        self._report_what_is_lacking()

    @property
    def findings(self) -> list[Finding]:
        """In order. A file that is included twice has its mistakes once."""
        ordered = sorted(self._found, key=lambda pair: (pair[0], pair[1].error.span or ()))
        distinct: dict[Hashable, Finding] = {}
        for _, finding in ordered:
            error = finding.error
            distinct.setdefault((error.file, error.line, error.cause), finding)
        return list(distinct.values())

    def procedure_at(self, index: int) -> str:
        region = self.flow.regions.get(index)
        return region.procedure if region else ""

    def span(self, index: int, start: int, end: int) -> Span:
        return self.source.span(index, *map(self.lines[index].marked.written_offset, (start, end)))

    def _read(self, text: str) -> Source:
        try:
            return self._checker.source(text, self.path)
        except ScriptError as error:
            if error.locations:
                _, number, line = error.locations[0]
                error.span = Span(number, len("include ") + 1, number, len(line.rstrip()) + 1)
            self.is_whole = False
            self._found.append((-1, Finding("error", error)))
            return Source(text if error.locations else "", self.path)

    def _past_errors(self, read: Callable[[], Outcome]) -> Outcome:
        """Repeat a step that stops at a bad label or field, without that line."""
        lines = self.source.lines
        while True:
            try:
                return read()
            except ScriptError as error:
                file, number, _ = error.locations[0]
                places = (self._indexes.get((file, n)) for n in range(number, 0, -1))
                index = next(at for at in places if at is not None)
                self._found.append((index, Finding("error", error)))
                if keyword_of(lines[index]) in CLOSERS:
                    # A form without an end, or blocks past the limit: the rest makes no sense.
                    lines[index:], self.is_whole = [""] * (len(lines) - index), False
                    self.structure = Structure(self.source)
                lines[index] = ""

    @cached_property
    def _indexes(self) -> dict[tuple[str, int], int]:
        return {self.source.location(i)[:2]: i for i in range(len(self.source.lines))}

    @cached_property
    def _left_out(self) -> set[int]:
        """The fields of forms, and the `include` lines that could not be replaced."""
        keywords, ends = self.structure.keywords, self.structure.ends
        forms = (index for index, keyword in keywords.items() if keyword == "form")
        fields = {index for form in forms for index in range(form + 1, ends.get(form, form))}
        lines = self.source.lines
        return fields | {i for i in self.source.includes if lines[i].startswith("include ")}

    def _assigned(self) -> Iterator[str]:
        yield from self._checker.predefined if self.is_whole else [ANY_NAME]
        for field in self.form:
            yield from field.variables
        for index, region in self.flow.regions.items():
            for write in self.lines[index].writes:
                if write.role != "changes":
                    yield qualified(write.name, region.procedure)

    def _settle_interpolations(self) -> None:
        """A quoted name that is no variable stays as it is."""
        for index, region in self.flow.regions.items():
            if self.lines[index].marked.interpolations:
                text, procedure = self.source.lines[index], region.procedure
                marked = MarkedLine(text, lambda n, p=procedure: qualified(n, p) in self.names)  # type: ignore[misc]
                if marked.text != self.lines[index].marked.text:
                    names = frozenset(found.name for found in marked.interpolations.values())
                    self.lines[index] = self._checker.line(text, names)

    def _check_blocks(self) -> None:
        structure, nesting = self.structure, Nesting()
        keywords = structure.keywords
        for index in keywords:
            nesting.add(index, self.source.lines[index])
        partnered = structure.starts.keys() | structure.ends.keys()
        short_of_partners = {keywords[index] for index in keywords.keys() - partnered}
        for block in (*nesting.unpaired, *nesting.open):
            index, keyword = block
            error = block.unmatched()
            # A run needs no `endif` after a true `if`, and passes a stray one.
            is_harmless = keyword in ("if", "endif", "repeat") or index in self.flow.returns
            stops = keyword in short_of_partners and not is_harmless
            if keyword == "if" and getattr(self.lines[index].node, "condition", 1) == nodes.Number(0.0):
                stops = keyword in short_of_partners
            self._report(index, Mistake(error.cause, error.hint, 0, len(keyword), stops))
        for branches in structure.branches.values():
            first_else = next((index for index in branches if keywords[index] == "else"), None)
            for index in branches:
                if first_else is not None and index > first_else:
                    cause = f'This "{keywords[index]}" comes after the "else".'
                    mistake = Mistake(cause, None, 0, len(keywords[index]), stops=False)
                    self._report(index, mistake, anywhere=first_else in self.flow.regions)

    def _check_line(self, index: int) -> None:
        line = self.lines[index]
        if not line.marked.text or line.may_fail or index in self.flow.may_fail:
            return
        if line.directive in WINDOW_DIRECTIVES:
            cause = _NO_DEMO if line.directive == "demo" else _NO_EDITOR
            self._report(index, Mistake(cause, ABSENT_HINT, 0, len(line.directive)))
            return
        if not line.is_open or isinstance(line.node, nodes.Invalid):
            self._report_all(index, verdict(self._checker.context, line, None))
        if line.command and not PLACEHOLDER.search(line.command.title):
            self._check_command(index, line.command)
        if (link := line.link) and link.role == "uses" and not PLACEHOLDER.search(link.name):
            self._check_link(index, link)
        for call in line.calls:
            if call.name in ("runScript", "<execute>"):
                self._check_run(index, call)
            elif call.name in ("selectObject", "plusObject"):
                for argument in call.arguments:
                    if (name := named_type(argument)) in ABSENT_TYPES:
                        cause = f"praatlike has no {name} objects."
                        self._report(index, Mistake(cause, ABSENT_HINT, argument.start, argument.end))

    def _check_command(self, index: int, call: nodes.CommandCall) -> None:
        line, selections = self.lines[index], self.selection.before[index].selections
        commands = fitting(call.title, selections)
        if commands and line.is_open:
            return
        if commands:
            found = {c: verdict(self._checker.context, line, c) for c in commands}

            def unlikelihood(command: Command) -> tuple[int, ...]:
                n_fields = len(command.signature.fields)
                n_given = len(call.words.value.split() if call.words else call.arguments)
                mistakes, reads = found[command]
                n_unknown = sum(self._is_unknown(read, index) for read in reads)
                is_wrong = bool(mistakes or n_unknown)
                return is_wrong, 0 if call.words else abs(n_fields - n_given), len(mistakes), n_fields

            best = found[min(found, key=unlikelihood) if len(found) > 1 else commands[0]]
        else:
            error, title = self._checker.unknown_command(call.title, selections), title_of(call)
            best = Verdict([Mistake(error.cause, error.hint, title.start, title.end)], [])
        is_doubtful = not selections and all(command.signature.slots for command in commands)
        self._report_all(index, best, is_doubtful)

    def _check_link(self, index: int, link: Mention) -> None:
        line, procedure = self.lines[index], self.structure.procedures.get(link.name)
        if link.kind == "procedure" and procedure:
            header = self.lines[procedure.line].node
            if isinstance(header, nodes.ProcedureHeader) and not line.is_open:
                self._report_all(index, verdict(self._checker.context, line, header.parameters))
        elif self.is_whole and (link.kind == "procedure" or link.name not in self.structure.labels):
            cause = f'There is no {link.kind} "{link.name}".'
            # The script that includes this one may have it. A jump need not be taken.
            stops = self.flow.regions[index].is_called and not getattr(line.node, "condition", None)
            hint = self._suggest(link.kind, link.name)
            self._report(index, Mistake(cause, hint, link.start, link.end, stops))

    def _suggestion(self, kind: str, name: str) -> str | None:
        structure = self.structure
        return suggestion(name, structure.labels if kind == "label" else structure.procedures)

    def _check_run(self, index: int, call: nodes.Call) -> None:
        name = next(iter(call.arguments), None)
        if not isinstance(name, nodes.Text) or PLACEHOLDER.search(name.value):
            return
        path = beside(self.path, name.value)
        try:
            form = parse_form(Structure(self._checker.source(self._checker.read(path), path)))
        except ScriptError as error:
            if error.locations:
                self.scripts_run.append(path)
            elif name.value not in self._other_texts:  # The script may write it first.
                self._report(index, Mistake(error.cause, error.hint, name.start, name.end))
            return
        self.scripts_run.append(path)
        given = len(call.arguments) - 1
        if call.name == "runScript" and given != len(form) and not self.lines[index].is_open:
            cause = f'"{name.value}" takes {counted(len(form), "argument")}, not {given}.'
            hint = f"The fields are: {', '.join(f.label for f in form)}." if form else None
            self._report(index, Mistake(cause, hint, name.start, name.end))

    @cached_property
    def _other_texts(self) -> str:
        """All literal text but the names of the scripts that are run."""
        return "\n".join(
            node.value
            for line in self.lines
            if not any(call.name in ("runScript", "<execute>") for call in line.calls)
            for node in line.nodes
            if isinstance(node, nodes.Text)
        )

    def _check_loop_variables(self) -> None:
        flow, ends = self.flow, self.structure.ends
        writers: dict[str, dict[str, tuple[int, Mention]]] = {}
        loops: list[tuple[int, str]] = []
        for index, region in sorted(flow.regions.items()):
            for write in self.lines[index].writes if region.procedure else ():
                if write.role != "asks":
                    name = qualified(write.name, region.procedure)
                    writers.setdefault(name, {}).setdefault(region.procedure, (index, write))
        for index, region in sorted(flow.regions.items()):
            if isinstance(node := self.lines[index].node, nodes.For):
                name = qualified(node.range.variable.name, region.procedure)
                loops += [(index, name)] if name in writers else []
            elif len(flow.calls.get(index, ())) == 1:
                loops = [(start, name) for start, name in loops if ends.get(start, 0) > index]
                for start, name in loops:
                    for procedure in flow.reach(flow.calls[index][0]) & writers[name].keys():
                        at, write = writers[name][procedure]
                        loop = self.source.location(start)
                        cause = f'"{procedure}" changes "{name}", the loop variable of its caller.'
                        hint = f"The loop is at {os.path.basename(loop.file)}:{loop.line}."
                        if write.name[0] != ".":
                            hint += f' Write ".{name}" for a variable of the procedure.'
                        self._report(at, Mistake(cause, hint, write.start, write.end, stops=False))

    def _is_unknown(self, read: Mention, index: int) -> bool:
        return qualified(read.name, self.flow.regions[index].procedure) not in self.names

    def _report_all(self, index: int, found: Verdict, is_doubtful: bool = False) -> None:
        mistakes, region = list(found.mistakes), self.flow.regions[index]
        for read in found.reads:
            if self._is_unknown(read, index):
                error = self._explain(qualified(read.name, region.procedure), region.procedure)
                stops = region.is_called or read.name[0] == "."  # An including script may set it.
                mistakes.append(Mistake(error.cause, error.hint, read.start, read.end, stops))
        if found.reads:
            self.reads.setdefault(index, []).extend(found.reads)
        for mistake in mistakes:
            if is_doubtful and mistake.hint != ABSENT_HINT:
                self._doubtful.append((index, mistake))
            else:
                self._report(index, mistake)

    def _report_what_is_lacking(self) -> None:
        """Once for each kind. Where the selection is not known, a command may be of such a kind."""
        if self._lacking.keys() <= {_NO_DEMO}:
            for index, mistake in self._doubtful:
                self._report(index, mistake)
        for cause, uses in self._lacking.items():
            index, mistake = next((use for use in uses if self._is_run(use[0])), uses[0])
            others = f" {counted(len(uses) - 1, 'other line')} need it too." if uses[2:] else ""
            self._add(index, mistake._replace(cause=cause, hint=ABSENT_HINT + others))

    def _report(self, index: int, mistake: Mistake, anywhere: bool = False) -> None:
        if mistake.hint == ABSENT_HINT:
            cause = _NO_DEMO if mistake.cause.startswith('"demo') else mistake.cause
            self._lacking.setdefault(cause, []).append((index, mistake))
        elif anywhere or index in self.flow.regions:
            self._add(index, mistake)

    def _is_run(self, index: int) -> bool:
        """A procedure that nothing calls counts in its own file, but not where that is included."""
        region = self.flow.regions.get(index)
        if region is None or region.is_skipped:
            return False
        return region.is_called or self.source.location(index).file == self.path

    def _add(self, index: int, mistake: Mistake) -> None:
        marked, source = self.lines[index].marked, self.source
        error = ScriptError(*(text and marked.written(text) for text in mistake[:2]))  # type: ignore[arg-type]
        start = marked.written_offset(mistake.start)
        error.span = self.span(index, mistake.start, mistake.end)
        error.indentation = source.indentation(index, start)
        error.at(source.location(index, start))
        severity = "error" if mistake.stops and self._is_run(index) else "warning"
        self._found.append((index, Finding(severity, error)))  # type: ignore[arg-type]
