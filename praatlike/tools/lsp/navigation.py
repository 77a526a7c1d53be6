"""Where names are defined and used, and the outline of a script."""

from collections.abc import Iterator
from typing import NamedTuple

from praatlike.errors import Span
from praatlike.runtime.variables import qualified
from praatlike.syntax import nodes
from praatlike.syntax.grammar import tokens
from praatlike.syntax.interpolation import PLACEHOLDER
from praatlike.syntax.source import Source
from praatlike.tools.check.findings import CheckedScript
from praatlike.tools.check.lines import Mention, variable
from praatlike.tools.check.names import stem_of
from praatlike.tools.check.script import beside


class Occurrence(NamedTuple):
    file: str
    span: Span
    is_definition: bool


class Heading(NamedTuple):
    kind: str  # form, procedure or label
    name: str
    span: Span
    name_span: Span


def mention_at(script: CheckedScript, line: int, column: int) -> Mention | None:
    """The name at a place in the script's own file."""
    if (index := script.index_at(line)) is None:
        return None
    for mention in _mentions(script, index):
        span = script.span(index, mention.start, mention.end)
        if span[:2] <= (line, column) <= span[2:]:
            return mention
    return None


def occurrences(script: CheckedScript, wanted: Mention) -> list[Occurrence]:
    tail = wanted.name.rpartition(".")[2].rstrip("[")
    found: dict[tuple[str, Span], bool] = {}
    for index, text in enumerate(script.source.lines):
        is_candidate = tail in text or script.lines[index].writes or index in script.fields
        for mention in _mentions(script, index) if is_candidate else ():
            if mention[:2] == wanted[:2]:
                span = script.span(index, mention.start, mention.end)
                place = script.source.location(index).file, span
                found.setdefault(place, mention.role == "defines")
    return [Occurrence(*place, is_definition) for place, is_definition in found.items()]


def file_at(script: CheckedScript, text: str, line: int) -> str | None:
    """The file that a line includes or runs."""
    for path, span in includes(script.path, text):
        if span.line == line:
            return path
    index = script.index_at(line)
    return None if index is None else script.scripts_run.get(index)


def includes(path: str, text: str) -> Iterator[tuple[str, Span]]:
    """The files that a script itself includes, each with the place of its name."""
    source = Source(text, path)
    for index in sorted(source.includes):
        line = source.lines[index].rstrip()
        name = line.removeprefix("include").lstrip()
        yield beside(path, name), source.span(index, len(line) - len(name), len(line))


def outline(script: CheckedScript) -> Iterator[Heading]:
    structure, source = script.structure, script.source
    for index, keyword in structure.keywords.items():
        line, last = script.lines[index], structure.ends.get(index, index)
        if keyword in ("form", "procedure", "label") and source.location(index).file == script.path:
            last = last if source.location(last).file == script.path else index
            span = source.span(index, 0, len(source.lines[index]))
            span = Span(*span[:2], *source.span(last, 0, len(source.lines[last]))[2:])
            if link := line.link:
                name = line.marked.written(link.name)
                yield Heading(keyword, name, span, script.span(index, link.start, link.end))
            elif isinstance(line.node, nodes.FormHeader):
                name = line.marked.written(line.node.title).strip() or keyword
                yield Heading(keyword, name, span, script.span(index, 0, len(keyword)))


def _mentions(script: CheckedScript, index: int) -> Iterator[Mention]:
    """With full names, and definitions first."""
    line, procedure = script.lines[index], script.procedure_at(index)
    if field := script.fields.get(index):
        text = script.source.lines[index]
        start = max(text.find(field.label, tokens(text, "field")[0].end_pos), 0)
        for name in field.variables:
            yield Mention("variable", name, start, start + len(field.label), "defines")
    if line.link:
        yield line.link
    found = [
        Mention("variable", stem_of(interpolation.name), *mark.span())
        for mark in PLACEHOLDER.finditer(line.marked.text)
        if (interpolation := line.marked.interpolations.get(mark[0]))
    ]
    found += line.writes + script.reads.get(index, [])  # These include the names in formulas.
    found += (variable(node) for node in line.nodes if isinstance(node, nodes.Name | nodes.Index))
    for mention in found:
        yield mention._replace(name=qualified(mention.name, procedure))
