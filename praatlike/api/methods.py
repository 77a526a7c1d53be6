"""Every command as a method of its types: `To CCA...` is `table.to_cca(...)`.

The methods are put on the classes only in a program that uses Python's interface. `__getattr__`
would be simpler, but it slows down every attribute of an object, also for scripts.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from inspect import Parameter, Signature, signature
from typing import Any

from praatlike.api.calling import call_on_objects, direct_call
from praatlike.api.conversion import is_data_frame
from praatlike.api.ported.members import members_of
from praatlike.api.ported.spellings import SPELLINGS, Spelling, respelled, shown_default
from praatlike.index import METHODS
from praatlike.objects.base import PraatObject, object_type
from praatlike.runtime.registry.commands import COMMANDS, Command, Field, Slot


@cache
def give_methods_to_all_types() -> None:
    """To those that are defined now, and to each that is defined later."""
    kinds = [PraatObject]
    for kind in kinds:
        kinds += kind.__subclasses__()
        _give_methods(kind)
    PraatObject.on_new_type = _give_methods


def commands_of(kind: type[PraatObject], title: str) -> list[Command]:
    """The declarations behind a method: those that take the fewest objects first."""
    titled = [
        *COMMANDS.lookup(title, kind.__name__),
        *COMMANDS.lookup(f"{title}...", kind.__name__),
    ]
    own = [c for c in titled if any(c.accepts(slot, kind) for slot in c.signature.slots)]
    current = [command for command in own if command.title.removesuffix("...") == title]
    return sorted(current, key=lambda c: (len(c.signature.slots), c.generality, -len(c.defaults)))


def other_slots(command: Command, kind: type[PraatObject]) -> list[Slot]:
    """The objects that a method takes besides its own."""
    slots = list(command.signature.slots)
    own = next(slot for slot in slots if command.accepts(slot, kind))
    return [slot for slot in slots if slot is not own]


def python_default(field: Field) -> object:
    if field.type.name == "boolean":
        return field.default == "yes"
    is_whole = field.type.name in ("natural", "integer", "channel") and isinstance(
        field.default, float
    )
    return int(field.default) if is_whole else field.default


def origin(kind: type[PraatObject], name: str) -> tuple[type[PraatObject], str]:
    """The type and the title of the command behind a method, which may be another's spelling."""
    spelling = SPELLINGS.get(kind.__name__, {}).get(name, Spelling())
    lender, _, plain = (spelling.of or name).rpartition(".")
    kind = object_type(lender) if lender else kind
    return kind, _methods_by_type()[kind.__name__][plain]


def _give_methods(kind: Any) -> None:
    if kind.__module__ != "praatlike":
        return
    members, spellings = members_of(kind.__name__), SPELLINGS.get(kind.__name__, {})
    if constructor := members.pop("constructor", None):
        kind.__init__ = _converting(kind.__init__, constructor)
    for name, member in members.items():
        setattr(kind, name, member)
    for name in {*_methods_by_type().get(kind.__name__, ()), *spellings}:
        if not hasattr(kind, name):
            setattr(kind, name, _LazyMethod(kind, name))
    added = (name for name in (*members, *spellings) if name[0] != "_")
    kind.public = " ".join([vars(kind).get("public", ""), *added])


def _converting(own: Callable[..., None], convert: Callable[..., Any]) -> Callable[..., None]:
    def construct(self: PraatObject, /, *arguments: Any, **named: Any) -> None:
        own(self, *convert(*arguments, **named))

    construct.__doc__ = convert.__doc__
    return construct


@cache
def _methods_by_type() -> dict[str, dict[str, str]]:
    by_type: dict[str, dict[str, str]] = {}
    for name, title, type_names in METHODS:
        for type_name in type_names.split():
            by_type.setdefault(type_name, {})[name] = title
    return by_type


class _LazyMethod:
    """Becomes the real method on first use, so that no command is imported before it is needed."""

    def __init__(self, kind: type[PraatObject], name: str) -> None:
        self._kind, self._name = kind, name

    def __get__(self, item: object, owner: type | None = None) -> Any:
        method = _method(*origin(self._kind, self._name))
        if spelling := SPELLINGS.get(self._kind.__name__, {}).get(self._name):
            method = _with_spelling(self._name, method, spelling)
        method.__name__, method.__qualname__ = self._name, f"{self._kind.__name__}.{self._name}"
        setattr(self._kind, self._name, method)
        return method.__get__(item, owner)


def _method(kind: Any, title: str) -> Callable[..., Any]:
    commands = commands_of(kind, title)
    n_others = len(other_slots(commands[0], kind))
    is_single = all(
        len(c.signature.slots) == 1 and not c.signature.slots[0].is_list for c in commands
    )
    # The declaration with the most fields is the current one, and the one that keywords name.
    n_fields = len(commands[0].defaults)
    direct = direct_call(kind, title, n_fields) if is_single else None

    def method(self: PraatObject, /, *arguments: Any, **fields: Any) -> Any:
        if direct:
            return direct(self, arguments, fields)
        objects, rest = [self], list(arguments)
        while rest and not is_single and (len(objects) <= n_others or _is_selectable(rest[0])):
            given = rest.pop(0)
            objects += given if isinstance(given, list | tuple) else [given]
        if len(objects) == n_others + 1 and len(rest) < n_fields:
            named = {field.name: None for field in commands[0].signature.fields[len(rest) :]}
            fields = named | fields
        return call_on_objects(objects, title, rest, fields)

    method.__doc__ = commands[0].doc
    method.__signature__ = _signature(commands[0], kind)  # type: ignore[attr-defined]
    return method


def _with_spelling(name: str, plain: Callable[..., Any], spelling: Spelling) -> Callable[..., Any]:
    if not (spelling.keywords or spelling.defaults or spelling.by_method):
        return plain
    parameters = dict(signature(plain).parameters)
    method = respelled(name, plain, spelling, list(parameters)[1:])
    for field, default in spelling.defaults.items():
        parameters[field] = parameters[field].replace(default=shown_default(default))
    others = [Parameter(other, Parameter.KEYWORD_ONLY, default=None) for other in spelling.keywords]
    method.__doc__ = plain.__doc__
    method.__signature__ = Signature([*parameters.values(), *others])  # type: ignore[attr-defined]
    return method


def _is_selectable(value: object) -> bool:
    first = value[0] if isinstance(value, list | tuple) and value else value
    return isinstance(first, PraatObject) or is_data_frame(first)


def _signature(command: Command, kind: type[PraatObject]) -> Signature:
    objects = ["self", *(slot.name for slot in other_slots(command, kind))]
    return Signature(
        [Parameter(name, Parameter.POSITIONAL_ONLY) for name in objects]
        + [
            Parameter(field.name, Parameter.POSITIONAL_OR_KEYWORD, default=python_default(field))
            for field in command.signature.fields
        ]
    )
