"""Reading a script and the files that it includes, and what can be known of it without a run."""

import os
from collections.abc import Callable, Iterator
from functools import cached_property, lru_cache, partial
from typing import TypeVar

from praatlike.api.engine import Engine
from praatlike.errors import ScriptError, Span
from praatlike.runtime.registry.lookup import unknown_command
from praatlike.runtime.variables import qualified
from praatlike.syntax.forms import FormField, parse_form
from praatlike.syntax.grammar import tokens
from praatlike.syntax.interpolation import MarkedLine
from praatlike.syntax.parser import Parser
from praatlike.syntax.source import Source, is_comment
from praatlike.syntax.structure import CLOSERS, Structure, keyword_of
from praatlike.tools.check.flow import Flow
from praatlike.tools.check.lines import ANY_NAME, Line
from praatlike.tools.check.names import Names
from praatlike.tools.check.selection import Selections, SelectionTracker

Outcome = TypeVar("Outcome")

_MAX_REMEMBERED_LINES = 50_000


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


def _starts_a_field(line: str) -> bool:
    return any(token.type == "FIELD_TYPE" for token in tokens(line, "field")[:1])


class AnalysedScript:
    """Lines are given by their index in `source`."""

    def __init__(self, checker: Checker, text: str, path: str) -> None:
        self._checker, self.path = checker, path
        self.reading_errors: list[tuple[int, ScriptError]] = []
        self.is_whole = True  # Without an included text, any name could be defined.
        self.files_read: set[str] = set()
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

    @cached_property
    def fields(self) -> dict[int, FormField]:
        """Those of the form, by their lines."""
        form, lines = self.structure.form, self.source.lines
        inside = () if form is None else range(form + 1, self.structure.ends[form])
        starts = (index for index in inside if _starts_a_field(lines[index]))
        return dict(zip(starts, self.form, strict=False))

    def assigns(self, procedure: str, name: str) -> bool:
        """Whether any line may assign the variable that has this name in a procedure."""
        return qualified(name, procedure) in self.names

    def procedure_at(self, index: int) -> str:
        region = self.flow.regions.get(index)
        return region.procedure if region else ""

    def span(self, index: int, start: int, end: int) -> Span:
        return self.source.span(index, *map(self.lines[index].marked.written_offset, (start, end)))

    def index_at(self, line: int) -> int | None:
        """The statement that a line of the script's own file belongs to."""
        index = self._index_of(self.path, line)
        if index is None or self.source.location(index, len(self.source.lines[index])).line < line:
            return None
        return index

    def index_before(self, line: int) -> int | None:
        """The last statement that starts above such a line."""
        return self._index_of(self.path, line - 1)

    def _index_of(self, file: str, line: int) -> int | None:
        places = (self._indexes.get((file, number)) for number in range(line, 0, -1))
        return next((index for index in places if index is not None), None)

    def _text_of(self, path: str) -> str:
        self.files_read.add(path)
        if os.path.exists(path) and not os.path.isfile(path):  # Reading a pipe may never end.
            raise ScriptError(f'"{path}" is not a file.')
        return self._checker.read(path)

    def _source_of(self, text: str, path: str) -> Source:
        """Files go by their full paths."""

        def read_include(name: str) -> tuple[str, str]:
            return beside(path, name), self._text_of(beside(path, name))

        return Source(text, path, read_include)

    def _read(self, text: str) -> Source:
        try:
            return self._source_of(text, self.path)
        except ScriptError as error:
            if error.locations:
                _, number, line = error.locations[0]
                end = len(line.rstrip()) + 1
                error.span = Span(
                    number, end - len(line.removeprefix("include").strip()), number, end
                )
            self.is_whole = False
            self.reading_errors.append((-1, error))
            return Source(text if error.locations else "", self.path)

    def _past_errors(self, read: Callable[[], Outcome]) -> Outcome:
        """Repeat a step that stops at a bad label or field, without that line."""
        lines = self.source.lines
        while True:
            try:
                return read()
            except ScriptError as error:
                index = self._index_of(*error.locations[0][:2]) or 0
                self.reading_errors.append((index, error))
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
                text = self.source.lines[index]
                marked = MarkedLine(text, partial(self.assigns, region.procedure))
                if marked.text != self.lines[index].marked.text:
                    names = frozenset(found.name for found in marked.interpolations.values())
                    self.lines[index] = self._checker.line(text, names)
