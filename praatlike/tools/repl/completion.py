"""Completion, as a pure function of the text before the cursor and the interpreter's state."""

import os
import re
from collections.abc import Iterable
from typing import NamedTuple

from praatlike.compiler.scope import Scope
from praatlike.index import TYPES
from praatlike.runtime.registry.commands import Command, Field
from praatlike.runtime.registry.functions import FUNCTIONS, function_names
from praatlike.runtime.registry.lookup import all_commands, describe_slots, place
from praatlike.runtime.session import Session
from praatlike.runtime.store import full_name
from praatlike.syntax import nodes
from praatlike.syntax.forms import PATH_FIELDS
from praatlike.syntax.grammar import CONSTANTS, keywords
from praatlike.syntax.script import parse
from praatlike.syntax.source import is_comment
from praatlike.tools.repl.cursor import Cursor, cursor_after
from praatlike.tools.repl.tools import TOOLS

_PATH_PARAMETER = re.compile("path|file|folder")
_NAMING = ("@", "call ", "select ", "plus ", "minus ", "include ", "execute ")
_TOOL = re.compile(r"(?::(\S*)(\s+)?|\?)(.*)")
_MAX_SUGGESTIONS = 1000


class Suggestion(NamedTuple):
    text: str
    replaces: int  # how many characters before the cursor
    note: str = ""


def complete(text: str, scope: Scope) -> list[Suggestion]:
    """The likeliest come first."""
    return list(dict.fromkeys(_suggestions(text, scope)))[:_MAX_SUGGESTIONS]


def _suggestions(text: str, scope: Scope) -> list[Suggestion]:
    session, cursor = scope.session, cursor_after(text)
    if cursor.line and is_comment(cursor.line):
        return []
    if tool := _TOOL.fullmatch(cursor.line):
        return _for_tool(tool, session)
    for start in _NAMING:
        if cursor.statement.startswith(start) and not cursor.arguments[1:]:
            return _for_directive(
                start.strip(), cursor.statement[len(start) :].lstrip(), text, scope
            )
    command = None if cursor.arguments[1:] and cursor.words is None else cursor.command(session)
    if command is not None and (found := _for_field(command, cursor, session)):
        return found
    if cursor.string is not None:
        return _for_string(cursor.arguments[-1].owner, cursor.string, session)
    if cursor.is_in_title or not cursor.statement:
        return _titles(cursor.statement, session, cursor.is_in_block)
    if cursor.is_in_comment or cursor.word[:1].isdigit():
        return []
    names = _names(cursor, text, scope) if cursor.word or cursor.words is None else []
    if not cursor.word and cursor.arguments[-1].owner.endswith("Object"):
        return [Suggestion(f'"{name}"', 0) for name in _object_names(session)] + names
    if cursor.title or not cursor.statement[0].isalpha() or (names and " " not in cursor.statement):
        return names
    return _titles(cursor.statement, session, cursor.is_in_block) or names


def _titles(typed: str, session: Session, any_selection: bool) -> list[Suggestion]:
    """Titles that start as typed, and then those with a later word that does."""
    folded, types = typed.casefold(), list(map(type, session.store.selected))
    ranked = sorted(
        (not title.startswith(folded), not command.signature.slots, title, index, command)
        for index, command in enumerate(all_commands(session))
        if f" {folded}" in " " + (title := command.title.casefold())
        if any_selection or place(command, types) is not None
    )
    by_text: dict[str, Suggestion] = {}
    for *_, command in ranked:
        text = command.title.removesuffix("...") + (": " if command.signature.fields else "")
        note = describe_slots(command) if any_selection else " ".join(command.doc.split())
        by_text.setdefault(text, Suggestion(text, len(typed), note))
    return list(by_text.values())


def _for_field(command: Command, cursor: Cursor, session: Session) -> list[Suggestion]:
    fields = command.signature.fields
    position, word = cursor.field_position(len(fields))
    if position >= len(fields):
        return []
    field, is_last = fields[position], position == len(fields) - 1
    if cursor.words is not None:
        found = _for_text(field, word.removeprefix('"'), session)
        return [
            Suggestion(s.text if is_last or " " not in s.text else f'"{s.text}"', len(word))
            if field.type.name not in PATH_FIELDS
            else s
            for s in found
        ]
    if cursor.string is not None:
        return list(map(_closed, _for_text(field, cursor.string, session)))
    if not re.search(r"[:,]\s*$", cursor.line[: len(cursor.line) - len(cursor.word)]):
        return []
    if field.type.name in PATH_FIELDS:
        return []
    return [s._replace(text=f'"{s.text}"') for s in _for_text(field, cursor.word, session)]


def _for_text(field: Field, typed: str, session: Session) -> list[Suggestion]:
    if field.type.name in PATH_FIELDS:
        return _paths(typed, session)
    options: Iterable[str] = ("yes", "no") if field.type.name == "boolean" else field.type.options
    if not field.type.is_numeric and re.search("column|factor", field.label, re.IGNORECASE):
        labels = (getattr(item, "column_labels", ()) for item in session.store.selected)
        options = options or [label for some in labels for label in some if label]
    return _starting(typed, options)


def _for_string(function: str, typed: str, session: Session) -> list[Suggestion]:
    if function.startswith(("selected", "numberOfSelected")):
        return list(map(_closed, _starting(typed, sorted(TYPES))))
    if function.endswith("Object") or function in ("object", "object$"):
        return list(map(_closed, _objects(typed, session)))
    parameters = (p.name for form in FUNCTIONS.lookup(function) for p in form.parameters[:1])
    if any(map(_PATH_PARAMETER.search, parameters)):
        return list(map(_closed, _paths(typed, session)))
    return []


def _for_directive(directive: str, typed: str, text: str, scope: Scope) -> list[Suggestion]:
    if directive in ("@", "call"):
        return [
            Suggestion(name, len(typed), ", ".join(procedure.parameters))
            for name, (_, procedure) in sorted(scope.procedures.items())
            if name.startswith(typed)
        ]
    if directive in ("include", "execute"):
        return _paths(typed, scope.session)
    return _objects(typed, scope.session) + _starting(
        typed, _variables(text, scope) if typed else ()
    )


def _for_tool(tool: re.Match[str], session: Session) -> list[Suggestion]:
    name, blank, typed = tool.groups()
    if name is not None and not blank:
        return [
            Suggestion(known, len(name), TOOLS[known].purpose)
            for known in TOOLS
            if known.startswith(name)
        ]
    if name in (None, "help"):
        titles = (command.title.removesuffix("...") for command in all_commands(session))
        return _starting(typed, sorted({*TYPES, *titles, *function_names(session)}))
    if name == "view":
        return _objects(typed, session)
    return _paths(typed, session) if name in ("save", "save!", "picture") else []


def _names(cursor: Cursor, text: str, scope: Scope) -> list[Suggestion]:
    word = cursor.word
    names = sorted(name for name in _variables(text, scope) if name.startswith(word))
    if word and word == cursor.line:
        names += sorted(keyword for keyword in keywords() if keyword.startswith(word))
    found = [Suggestion(name, len(word)) for name in names]
    functions = FUNCTIONS.everything() | scope.session.host_functions
    return found + [
        Suggestion(name, len(word), functions[name][0].usage.removeprefix(f"{name} "))
        for name in sorted(function_names(scope.session))
        if word and name.startswith(word)
    ]


def _variables(text: str, scope: Scope) -> set[str]:
    """Those that exist, and those that the earlier lines of a block will assign."""
    variables, names = scope.variables, set(CONSTANTS)
    for node in nodes.walk(*parse(text.rpartition("\n")[0]).statements):
        match node:
            case nodes.ProcedureHeader():
                names.update(node.parameters)
            case nodes.Assignment(target) | nodes.LoopRange(target):
                names.add(target.name)
    names.update(name for name, elements in variables.indexed.items() if elements)
    return names.union(variables.plain_names())


def _objects(typed: str, session: Session) -> list[Suggestion]:
    """By the type and the name, or by the name alone."""
    folded = f" {typed.casefold()}"
    names = _object_names(session)
    return [Suggestion(name, len(typed)) for name in names if folded in f" {name.casefold()}"]


def _object_names(session: Session) -> list[str]:
    return list(map(full_name, reversed(session.store.objects.values())))


def _paths(typed: str, session: Session) -> list[Suggestion]:
    folder, start = os.path.split(typed)
    try:
        with os.scandir(session.files.resolve(os.path.join(folder, ""))) as entries:
            names = [e.name + "/" * e.is_dir() for e in entries if e.name.startswith(start)]
    except OSError:
        return []
    return [Suggestion(name, len(start)) for name in sorted(names) if start or name[0] != "."]


def _starting(typed: str, options: Iterable[str]) -> list[Suggestion]:
    folded = typed.casefold()
    return [Suggestion(text, len(typed)) for text in options if text.casefold().startswith(folded)]


def _closed(suggestion: Suggestion) -> Suggestion:
    """The rest of a string, with its closing quote unless it is a folder."""
    text = suggestion.text.replace('"', '""')
    return suggestion._replace(text=text if text.endswith("/") else text + '"')
