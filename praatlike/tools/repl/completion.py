"""Completion, as a pure function of the text before the cursor and what exists there."""

import os
import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from praatlike.compiler.scope import Scope
from praatlike.index import TYPES
from praatlike.objects.base import PraatObject
from praatlike.runtime.registry.commands import Command, Field
from praatlike.runtime.registry.fields import FORMULA
from praatlike.runtime.registry.functions import FUNCTIONS, function_names
from praatlike.runtime.registry.lookup import all_commands, describe_slots
from praatlike.runtime.session import Session
from praatlike.runtime.store import full_name
from praatlike.syntax import nodes
from praatlike.syntax.forms import PATH_FIELDS
from praatlike.syntax.grammar import CONSTANTS, keywords
from praatlike.syntax.script import parse
from praatlike.syntax.source import is_comment
from praatlike.tools.repl.cursor import Cursor, Surroundings, cursor_after
from praatlike.tools.repl.tools import TOOLS

_PATH_PARAMETER = re.compile("path|file|folder")
_NAMING = ("@", "call", "goto", "select", "plus", "minus", "include", "execute")
_COLUMN_FIELD = re.compile("column|factor|dependent", re.IGNORECASE)
_TOOL = re.compile(r"(?::(\S*)(\s+)?|\?)(.*)")
_MAX_SUGGESTIONS = 1000


class Suggestion(NamedTuple):
    text: str
    replaces: int  # how many characters before the cursor
    note: str = ""


def complete(text: str, scope: Scope) -> list[Suggestion]:
    """At the prompt, where a line may also be one of the tools."""
    if tool := _TOOL.fullmatch(text.rpartition("\n")[2].lstrip()):
        return _for_tool(tool, scope.session)[:_MAX_SUGGESTIONS]
    return suggest(text, Surroundings.of(scope))


def suggest(text: str, around: Surroundings) -> list[Suggestion]:
    """The likeliest come first."""
    return list(dict.fromkeys(_suggestions(text, around)))[:_MAX_SUGGESTIONS]


def _suggestions(text: str, around: Surroundings) -> list[Suggestion]:
    session, cursor = around.session, cursor_after(text)
    if cursor.line and is_comment(cursor.line):
        return []
    if cursor.keyword in _NAMING and not cursor.arguments[1:]:
        typed = cursor.statement[len(cursor.keyword) :].lstrip()
        if found := _for_directive(cursor.keyword, typed, text, around):
            return found
    owner, position = cursor.arguments[-1]
    if (
        owner
        and cursor.string is not None
        and (found := _for_string(owner, position, cursor.string, session))
    ):
        return found
    is_in_braces = cursor.string is not None and not owner
    if not cursor.arguments[1:] or is_in_braces or cursor.words is not None:
        for command in cursor.commands(around)[:1]:
            if found := _for_field(command, cursor, around):
                return found
    if cursor.string is not None:
        return []
    if cursor.is_in_title or not cursor.statement:
        return _titles(cursor, around)
    if cursor.is_in_comment or cursor.word[:1].isdigit():
        return []
    names = _names(cursor, text, around) if cursor.word or cursor.words is None else []
    if not cursor.word and owner.endswith("Object"):
        return [Suggestion(f'"{name}"', 0) for name in _object_names(session)] + names
    if cursor.title or not cursor.statement[0].isalpha() or (names and " " not in cursor.statement):
        return names
    return _titles(cursor, around) or names


def _titles(cursor: Cursor, around: Surroundings) -> list[Suggestion]:
    """Titles that start as typed, and then those with a later word that does."""
    folded = cursor.statement.casefold()
    any_selection = cursor.is_in_block or not around.knows_selection
    ranked = sorted(
        (not title.startswith(folded), not command.signature.slots, title, index, command)
        for index, command in enumerate(all_commands(around.session))
        if f" {folded}" in " " + (title := command.title.casefold())
        if any_selection or around.fits(command)
    )
    by_text: dict[str, Suggestion] = {}
    for *_, command in ranked:
        text = command.title.removesuffix("...") + (": " if command.signature.fields else "")
        if text not in by_text:
            by_text[text] = Suggestion(text, len(cursor.statement), _note(command, any_selection))
    return list(by_text.values())


@lru_cache(maxsize=8192)
def _note(command: Command, any_selection: bool) -> str:
    return describe_slots(command) if any_selection else " ".join(command.doc.split())


def _for_field(command: Command, cursor: Cursor, around: Surroundings) -> list[Suggestion]:
    fields, session = command.signature.fields, around.session
    position, word = cursor.field_position(len(fields))
    if position >= len(fields):
        return []
    field, is_last = fields[position], position == len(fields) - 1
    typed = cursor.string if cursor.words is None else word.removeprefix('"')
    if field.type is FORMULA and cursor.words is None and typed is not None:
        found = _suggestions(f"assert {typed}", around) if typed.strip() else []
        return [s._replace(text=s.text.replace('"', '""')) for s in found]
    if field.type.name == "stringarray" and typed is not None and not cursor.arguments[1:]:
        found = _for_text(field, typed.rpartition(" ")[2], session)  # a list of words
        return [s for s in found if " " not in s.text and s.text not in typed.split(" ")[:-1]]
    if cursor.words is not None:
        found = _for_text(field, word.removeprefix('"'), session)
        return [
            Suggestion(s.text if is_last or " " not in s.text else f'"{s.text}"', len(word))
            if field.type.name not in PATH_FIELDS
            else s
            for s in found
        ]
    if typed is not None:
        return list(map(_closed, _for_text(field, typed, session)))
    starts_an_argument = cursor.line.removesuffix(cursor.word).rstrip().endswith((":", ","))
    if not starts_an_argument or field.type.name in PATH_FIELDS:
        return []
    return [s._replace(text=f'"{s.text}"') for s in _for_text(field, cursor.word, session)]


def _for_text(field: Field, typed: str, session: Session) -> list[Suggestion]:
    if field.type.name in PATH_FIELDS:
        return _paths(typed, session)
    options: Iterable[str] = ("yes", "no") if field.type.name == "boolean" else field.type.options
    if not field.type.is_numeric and _COLUMN_FIELD.search(field.label):
        options = options or _column_labels(session.store.selected)
    return _starting(typed, options)


def _for_string(owner: str, position: int, typed: str, session: Session) -> list[Suggestion]:
    """`owner` is the name before the bracket in which the string stands."""
    if owner.startswith(("selected", "numberOfSelected")):
        return list(map(_closed, _starting(typed, sorted(TYPES))))
    store, stem = session.store, owner.removesuffix("$")
    if stem in ("self", "Self"):
        return list(map(_closed, _starting(typed, _column_labels(store.selected))))
    if stem == "object" and position:
        return list(
            map(_closed, _starting(typed, _column_labels(reversed(store.objects.values()))))
        )
    if owner.endswith("Object") or stem == "object":
        return list(map(_closed, _objects(typed, session)))
    named = [
        item for item in store.objects.values() if full_name(item) == stem.replace("_", " ", 1)
    ]
    parameters = (p.name for form in FUNCTIONS.lookup(owner) for p in form.parameters[:1])
    if any(map(_PATH_PARAMETER.search, parameters)):
        return list(map(_closed, _paths(typed, session)))
    return list(map(_closed, _starting(typed, _column_labels(named[-1:]))))


def _column_labels(items: Iterable[PraatObject]) -> list[str]:
    return [label for item in items for label in getattr(item, "column_labels", ()) if label]


def _for_directive(keyword: str, typed: str, text: str, around: Surroundings) -> list[Suggestion]:
    if keyword in ("@", "call"):
        return [
            Suggestion(name, len(typed), ", ".join(parameters))
            for name, parameters in sorted(around.procedures.items())
            if name.startswith(typed)
        ]
    if keyword == "goto":
        return _starting(typed, around.labels)
    if keyword in ("include", "execute"):
        return _paths(typed, around.session)
    names = sorted(_variables(text, around)) if typed else []
    return _objects(typed, around.session) + _starting(typed, names)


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


def _names(cursor: Cursor, text: str, around: Surroundings) -> list[Suggestion]:
    word = cursor.word
    names = sorted(name for name in _variables(text, around) if name.startswith(word))
    if word and word == cursor.line:
        names += sorted(keyword for keyword in keywords() if keyword.startswith(word))
    found = [Suggestion(name, len(word)) for name in names]
    functions = FUNCTIONS.everything() | around.session.host_functions
    return found + [
        Suggestion(name, len(word), functions[name][0].usage.removeprefix(f"{name} "))
        for name in sorted(function_names(around.session))
        if word and name.startswith(word)
    ]


def _variables(text: str, around: Surroundings) -> set[str]:
    """Those that exist, and those that the earlier lines of a block will assign."""
    names = {*CONSTANTS, *around.variables()}
    for node in nodes.walk(*parse(text.rpartition("\n")[0]).statements):
        match node:
            case nodes.ProcedureHeader():
                names.update(node.parameters)
            case nodes.Assignment(target) | nodes.LoopRange(target):
                names.add(target.name)
    return names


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
