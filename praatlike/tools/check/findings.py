"""Finding the mistakes in an analysed script, and judging how bad each is."""

from collections.abc import Hashable
from functools import cached_property
from typing import Literal, NamedTuple

from praatlike.errors import ScriptError, suggestion
from praatlike.runtime.dialect import ABSENT_HINT, ABSENT_TYPES
from praatlike.runtime.registry.commands import Command
from praatlike.runtime.variables import qualified
from praatlike.syntax import nodes
from praatlike.syntax.forms import parse_form
from praatlike.syntax.interpolation import PLACEHOLDER
from praatlike.syntax.structure import Structure
from praatlike.text.plurals import counted
from praatlike.tools.check.blocks import changed_loop_variables, unbalanced_blocks
from praatlike.tools.check.lines import WINDOW_DIRECTIVES, Mention, Problem, Verdict
from praatlike.tools.check.names import MAX_SUGGESTIONS
from praatlike.tools.check.script import AnalysedScript, Checker, beside
from praatlike.tools.check.selection import fitting, named_type
from praatlike.tools.check.statements import verdict

_NO_DEMO = "praatlike has no Demo window."
_NO_EDITOR = "praatlike has no editor windows."
_RUNNING = ("runScript", "<execute>")


class Finding(NamedTuple):
    """An error would stop a run that reaches it. Anything else is a warning."""

    severity: Literal["error", "warning"]
    error: ScriptError

    def __str__(self) -> str:
        text, cause = str(self.error), self.error.cause
        return text if self.severity == "error" else text.replace(cause, f"warning: {cause}", 1)


class CheckedScript(AnalysedScript):
    def __init__(self, checker: Checker, text: str, path: str) -> None:
        super().__init__(checker, text, path)
        self.scripts_run: dict[int, str] = {}  # the paths in literal calls of `runScript`
        self.reads: dict[int, list[Mention]] = {}  # also in formulas and after three dots
        self._found = [(index, Finding("error", error)) for index, error in self.reading_errors]
        self._lacking: dict[str, list[tuple[int, Problem]]] = {}
        self._skipped_kinds: set[str] = set()
        self._doubtful: list[tuple[int, Problem]] = []  # in commands on an unknown selection
        self._explain, self._n_missing_links = self.names.explainer(), 0
        for index in sorted(self.flow.regions):
            self._check_line(index)
        for index, mistake in (*unbalanced_blocks(self), *changed_loop_variables(self)):
            self._add(index, mistake)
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

    def _check_line(self, index: int) -> None:
        line = self.lines[index]
        if not line.marked.text or line.may_fail or index in self.flow.may_fail:
            return
        if line.directive in WINDOW_DIRECTIVES:
            cause = _NO_DEMO if line.directive == "demo" else _NO_EDITOR
            self._report(index, Problem(cause, ABSENT_HINT, 0, len(line.directive)))
            return
        if not line.is_open or isinstance(line.node, nodes.Invalid):
            self._report_all(index, verdict(self._checker.context, line, None))
        if line.command and not PLACEHOLDER.search(line.command.title):
            self._check_command(index, line.command)
        if (link := line.link) and link.role == "uses" and not PLACEHOLDER.search(link.name):
            self._check_link(index, link)
        for call in line.calls:
            if call.name in _RUNNING:
                self._check_run(index, call)
            elif call.name in ("selectObject", "plusObject"):
                for argument in call.arguments:
                    if (name := named_type(argument)) in ABSENT_TYPES:
                        cause, at = f"praatlike has no {name} objects.", argument
                        self._report(index, Problem(cause, ABSENT_HINT, at.start, at.end))

    def _check_command(self, index: int, call: nodes.CommandCall) -> None:
        line, selections = self.lines[index], self.selection.before[index].selections
        commands, procedure = fitting(call.title, selections), self.procedure_at(index)

        def unlikelihood(command: Command) -> tuple[int, ...]:
            mistakes, reads = verdict(self._checker.context, line, command)
            is_wrong = bool(mistakes) or not all(self.assigns(procedure, r.name) for r in reads)
            n_fields = len(command.signature.fields)
            surplus = 0 if call.words else abs(n_fields - len(call.arguments))
            return is_wrong, surplus, len(mistakes), n_fields

        if commands and commands[0].run.__module__.endswith(".windows"):
            kind = commands[0].title.split()[0]
            if kind not in self._skipped_kinds:
                self._skipped_kinds.add(kind)
                cause = f'"{call.title}" and its kin are skipped: they need a window or audio.'
                self._add(index, Problem(cause, None, line.title.start, line.title.end, False))
        if not commands:
            error = self._checker.unknown_command(call.title, selections)
            found = Verdict(
                [Problem(error.cause, error.hint, line.title.start, line.title.end)], []
            )
        elif line.is_open:
            return
        else:
            likeliest = min(commands, key=unlikelihood) if commands[1:] else commands[0]
            found = verdict(self._checker.context, line, likeliest)
        is_doubtful = not selections and all(command.signature.slots for command in commands)
        self._report_all(index, found, is_doubtful)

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
            known = self.structure.labels if link.kind == "label" else self.structure.procedures
            self._n_missing_links += 1
            hint = suggestion(link.name, known if self._n_missing_links <= MAX_SUGGESTIONS else ())
            self._report(index, Problem(cause, hint, link.start, link.end, stops))

    def _check_run(self, index: int, call: nodes.Call) -> None:
        name = next(iter(call.arguments), None)
        if not isinstance(name, nodes.Text) or PLACEHOLDER.search(name.value):
            return
        path = beside(self.path, name.value)
        try:
            form = parse_form(Structure(self._source_of(self._text_of(path), path)))
        except ScriptError as error:
            if error.locations:
                self.scripts_run[index] = path
            elif name.value not in self._other_texts:  # The script may write it first.
                self._report(index, Problem(error.cause, error.hint, name.start, name.end))
            return
        self.scripts_run[index] = path
        given = len(call.arguments) - 1
        if call.name == "runScript" and given != len(form) and not self.lines[index].is_open:
            cause = f'"{name.value}" takes {counted(len(form), "argument")}, not {given}.'
            hint = f"The fields are: {', '.join(f.label for f in form)}." if form else None
            self._report(index, Problem(cause, hint, name.start, name.end))

    @cached_property
    def _other_texts(self) -> str:
        """All literal text but the names of the scripts that are run."""
        return "\n".join(
            node.value
            for line in self.lines
            if not any(call.name in _RUNNING for call in line.calls)
            for node in line.nodes
            if isinstance(node, nodes.Text)
        )

    def _report_all(self, index: int, found: Verdict, is_doubtful: bool = False) -> None:
        mistakes, region = list(found.mistakes), self.flow.regions[index]
        for read in found.reads:
            if not self.assigns(region.procedure, read.name):
                error = self._explain(qualified(read.name, region.procedure), region.procedure)
                stops = region.is_called or read.name[0] == "."  # An including script may set it.
                mistakes.append(Problem(error.cause, error.hint, read.start, read.end, stops))
        if found.reads:
            self.reads.setdefault(index, []).extend(found.reads)
        for mistake in mistakes:
            if is_doubtful and mistake.hint != ABSENT_HINT:
                self._doubtful.append((index, mistake))
            else:
                self._report(index, mistake)

    def _report_what_is_lacking(self) -> None:
        """Once for each kind. Where the selection is not known, a command may be of such a kind."""
        users = [index for c, uses in self._lacking.items() if c != _NO_DEMO for index, _ in uses]
        if not any(map(self._is_run, users)):
            procedures = set(map(self.procedure_at, users))
            for index, mistake in self._doubtful:
                if self.procedure_at(index) not in procedures:
                    self._add(index, mistake)
        for cause, uses in self._lacking.items():
            index, mistake = next((use for use in uses if self._is_run(use[0])), uses[0])
            self._add(index, mistake._replace(cause=cause))

    def _report(self, index: int, mistake: Problem) -> None:
        if mistake.hint == ABSENT_HINT:
            kinds = {'"demo': _NO_DEMO, '"editor': _NO_EDITOR}  # Functions are named in the cause.
            cause = next(
                (k for n, k in kinds.items() if mistake.cause.startswith(n)), mistake.cause
            )
            self._lacking.setdefault(cause, []).append((index, mistake))
        else:
            self._add(index, mistake)

    def _is_run(self, index: int) -> bool:
        region = self.flow.regions.get(index)
        if region is None or region.is_skipped:
            return False
        is_own = self.source.location(index).file == self.path
        return region.is_called or (is_own and self._is_library)

    @cached_property
    def _is_library(self) -> bool:
        """Whether the script only defines things, for other scripts to call."""
        lines = (self.lines[i] for i, region in self.flow.regions.items() if not region.procedure)
        return all(
            isinstance(line.node, nodes.Comment | nodes.Assignment) and not line.command
            for line in lines
        )

    def _add(self, index: int, mistake: Problem) -> None:
        marked, source = self.lines[index].marked, self.source
        cause, hint, start, end, stops = mistake
        error = ScriptError(marked.written(cause), hint and marked.written(hint))
        error.span, start = self.span(index, start, end), marked.written_offset(start)
        error.indentation = source.indentation(index, start)
        error.at(source.location(index, start))
        is_error = stops and self._is_run(index)
        self._found.append((index, Finding("error" if is_error else "warning", error)))
