"""What to show of the command, function or procedure at the cursor."""

from typing import NamedTuple

from praatlike.runtime.registry.commands import Command
from praatlike.runtime.registry.functions import FUNCTIONS, Function
from praatlike.runtime.registry.lookup import describe_selection
from praatlike.syntax.source import is_comment
from praatlike.tools.check.findings import CheckedScript
from praatlike.tools.check.selection import fitting
from praatlike.tools.help.entries import command_entry, function_entry, takes, written_default
from praatlike.tools.help.layout import entry_text
from praatlike.tools.lsp.navigation import mention_at
from praatlike.tools.repl.cursor import Surroundings, cursor_after

_WIDTH = 80
_MAX_NAMESAKES = 4


class CallSignature(NamedTuple):
    label: str
    description: str
    parameters: list[tuple[str, str]]  # the part of the label, and what it takes
    current: int


def description_at(script: CheckedScript, line: int, column: int) -> str | None:
    index = script.index_at(line)
    if index is None:
        return None

    def is_at(start: int, end: int) -> bool:
        span = script.span(index, start, end)
        return span[:2] <= (line, column) <= span[2:]

    statement, known = script.lines[index], script.selection.before.get(index)
    if (call := statement.command) and is_at(statement.title.start, statement.title.end):
        commands = fitting(call.title, known and known.selections) or fitting(call.title, None)
        entries = (entry_text(command_entry(c), _WIDTH) for c in commands[:_MAX_NAMESAKES])
        return "\n\n".join(entries) or None
    for node in statement.calls:
        end = node.start + len(statement.directive or node.name)
        if (
            node.name[0] != "<"
            and is_at(node.start, end)
            and (forms := FUNCTIONS.lookup(node.name))
        ):
            return entry_text(function_entry(forms), _WIDTH)
    if (found := mention_at(script, line, column)) is None:
        return None
    kind, name, *_ = found
    if kind == "procedure" and name in script.structure.procedures:
        return _with_its_comments(script, script.structure.procedures[name].line)
    known = script.selection.after.get(index) if found.role == "defines" else known
    if known and (types := known.variables.get(name)):
        described = sorted(describe_selection(list(kinds)) for kinds in types if kinds)
        return f"{name.rstrip('[')}: {' or '.join(described)}" if described else None
    return None


def signatures(text: str, around: Surroundings) -> list[CallSignature]:
    """For the innermost call in the text before the cursor, the likeliest first."""
    cursor = cursor_after(text)
    for owner, position in reversed(cursor.arguments):
        if owner.startswith("@") and (names := around.procedures.get(owner[1:])) is not None:
            parameters = [(name, "") for name in names]
            return [CallSignature(f"{owner}: {', '.join(names)}", "", parameters, position)]
        if forms := FUNCTIONS.lookup(owner):
            return [_of_function(form, position) for form in forms]
    return [
        _of_command(command, cursor.field_position(len(command.signature.fields))[0])
        for command in cursor.commands(around)[:_MAX_NAMESAKES]
    ]


def _of_command(command: Command, position: int) -> CallSignature:
    fields = [(f"{f.label} = {written_default(f)}", takes(f)) for f in command.signature.fields]
    label = f"{command.title.removesuffix('...')}: {', '.join(text for text, _ in fields)}"
    return CallSignature(label, " ".join(command.doc.split()), fields, position)


def _of_function(form: Function, position: int) -> CallSignature:
    parameters = [(p.name.rstrip("_"), p.kind.value) for p in (*form.parameters, form.rest) if p]
    current = min(position, len(parameters) - 1) if form.rest else position
    return CallSignature(form.usage, function_entry([form]).description, parameters, current)


def _with_its_comments(script: CheckedScript, header: int) -> str:
    lines, first = script.source.lines, header
    while first and lines[first - 1] and is_comment(lines[first - 1]):
        first -= 1
    return "\n".join(lines[first : header + 1])
