"""What there is to say of each declaration. The terminal and the reference pages both show this."""

import inspect
import typing
from collections.abc import Iterable
from typing import NamedTuple

from praatlike.index import TYPES
from praatlike.objects.base import PraatObject, object_type
from praatlike.runtime.registry.commands import Command, Field, Gives
from praatlike.runtime.registry.functions import Function, function_names
from praatlike.runtime.registry.lookup import all_commands, describe_slots
from praatlike.runtime.session import Session
from praatlike.text.numbers import format_number

ObjectType = type[PraatObject]

_FIELD_TYPES = {
    "real": "number",
    "real_or_undefined": "number or undefined",
    "positive": "number > 0",
    "integer": "whole number",
    "natural": "whole number > 0",
    "boolean": '"yes" or "no"',
    "word": "string",
    "sentence": "string",
    "text": "string",
    "infile": "file to read",
    "outfile": "file to write",
    "realvector": "vector",
    "integervector": "vector of whole numbers",
    "naturalvector": "vector of whole numbers > 0",
    "naturalvector(ranges)": 'numbers or ranges, as in "1:3 7"',
    "realmatrix": "matrix",
    "stringarray": "string vector, or words",
}


class Entry(NamedTuple):
    title: str
    usages: list[str]  # lines of script
    description: str
    facts: list[tuple[str, str]]
    fields: list[tuple[str, str, str]]  # label, what it takes, default


def command_entry(command: Command) -> Entry:
    facts = [
        ("Select", describe_slots(command) + (" (one or more)" if _takes_many(command) else "")),
        ("Gives", _result(command)),
        ("Formerly", ", ".join(command.old_titles)),
    ]
    fields = [(f.label, takes(f), written_default(f)) for f in command.signature.fields]
    return Entry(
        command.title, [usage(command)], command.doc, [fact for fact in facts if fact[1]], fields
    )


def function_entry(forms: list[Function]) -> Entry:
    descriptions = dict.fromkeys(inspect.cleandoc(form.call.__doc__ or "") for form in forms)
    usages = list(dict.fromkeys(form.usage for form in forms))
    return Entry(forms[0].name, usages, " ".join(filter(None, descriptions)), [], [])


def usage(command: Command) -> str:
    """The command as a script writes it, with its defaults."""
    defaults = ", ".join(map(written_default, command.signature.fields))
    return f"{command.title.removesuffix('...')}: {defaults}" if defaults else command.title


def takes(field: Field) -> str:
    if field.type.options:
        return ", ".join(map(literal, field.type.options))
    return _FIELD_TYPES.get(field.type.name, field.type.name)


def written_default(field: Field) -> str:
    is_expression = field.type.is_numeric and isinstance(field.default, str)
    return field.default_text if is_expression else literal(field.default)


def literal(value: float | str) -> str:
    """A number or a string as a script writes it."""
    if isinstance(value, float):
        return format_number(value) if value == value else "undefined"
    return '"' + value.replace('"', '""').replace("\n", '" + newline$ + "') + '"'


def known_types(session: Session) -> dict[str, ObjectType]:
    """This imports them all, so that a family knows each of its members."""
    return {name: object_type(name) for name in TYPES} | session.host_types


def load_declarations(session: Session) -> None:
    """Import and read them all now, so that no completion has to wait for that."""
    known_types(session)
    function_names(session)
    for command in all_commands(session):
        _ = command.runs_on_each


def type_description(kind: ObjectType) -> str:
    """The first paragraph of its docstring; the rest is for Python programmers."""
    return " ".join((inspect.getdoc(kind) or "").partition("\n\n")[0].split())


def works_on(command: Command, kind: ObjectType) -> bool:
    return any(command.accepts(slot, kind) for slot in command.signature.slots)


def works_on_anything(command: Command) -> bool:
    slots = command.signature.slots
    return bool(slots) and all(slot.types == (PraatObject,) for slot in slots)


def made_types(command: Command) -> list[ObjectType]:
    """The types of the new objects, as far as the declaration names them."""
    if command.signature.gives is not Gives.OBJECTS:
        return []
    parts = [inspect.get_annotations(command.run, eval_str=True).get("return")]
    for part in parts:
        parts.extend(typing.get_args(part))
    kinds = (part for part in parts if isinstance(part, type) and issubclass(part, PraatObject))
    return [kind for kind in dict.fromkeys(kinds) if not kind.is_family]


def is_for_the_picture(command: Command) -> bool:
    return not command.signature.slots and ".picture." in command.run.__module__


def in_order(commands: Iterable[Command]) -> list[Command]:
    return sorted(
        commands,
        key=lambda c: (c.title.removesuffix("...").casefold(), describe_slots(c), usage(c)),
    )


def _takes_many(command: Command) -> bool:
    slots = command.signature.slots
    return len(slots) == 1 and (slots[0].is_list or command.runs_on_each)


def _result(command: Command) -> str:
    gives = command.signature.gives
    if gives is Gives.NOTHING:
        return ""
    return ", ".join(kind.__name__ for kind in made_types(command)) or gives.value
