"""What becomes of a command's result: printed, assigned, or handed to Python."""

import re
from collections.abc import Callable, Sequence
from enum import Enum
from functools import lru_cache
from typing import Any

from praatlike.errors import ScriptError
from praatlike.lazy import np
from praatlike.objects.base import PraatObject
from praatlike.runtime.registry.commands import Command, Gives, Measured
from praatlike.runtime.session import Session
from praatlike.runtime.store import ObjectStore
from praatlike.text.cell_text import cell_number, cell_text
from praatlike.text.numbers import UNDEFINED, defined, format_number, parse_number
from praatlike.values import Kind, kind_of_value


class Caller(Enum):
    STATEMENT = "a line of its own"
    DO = "do"
    DO_STRING = "do$"
    PYTHON = "Python"


Use = Kind | Caller  # a Kind is the type of the variable that is assigned
Results = Sequence[tuple[Any, tuple[Any, ...]]]  # each result, with the arguments that gave it

_PARAMETER = re.compile(r"\{(\w+)\}")
_ASSIGNABLE = {
    Gives.NOTHING: (),
    Gives.NUMBER: (Kind.NUMBER, Kind.STRING),
    Gives.CELL: (Kind.NUMBER, Kind.STRING),
    Gives.STRING: (Kind.STRING,),
    Gives.REPORT: (Kind.STRING,),
    Gives.TENSOR: (Kind.VECTOR, Kind.MATRIX),
    Gives.STRINGS: (Kind.STRINGS,),
    Gives.OBJECTS: (Kind.NUMBER, Kind.VECTOR, Kind.STRING),
}


def check_use(command: Command, use: Use) -> None:
    gives = command.signature.gives
    if isinstance(use, Kind) and use not in _ASSIGNABLE[gives]:
        raise _mismatch(command, gives.value, use)


def delivery(session: Session, command: Command, use: Use) -> Callable[[Any, tuple[Any, ...]], Any]:
    """`deliver` for a single call, given its result and its arguments."""
    store, gives = session.store, command.signature.gives
    gives_id = use is Kind.NUMBER

    def in_general(result: Any, arguments: tuple[Any, ...]) -> Any:
        return deliver(session, command, [(result, arguments)], use)

    def of_new_object(result: Any, arguments: tuple[Any, ...]) -> Any:
        if not isinstance(result, PraatObject):
            return in_general(result, arguments)
        store.select_one(id_ := _add(store, command, result, arguments))
        return float(id_) if gives_id else None

    if gives is Gives.NOTHING and use is Caller.STATEMENT:
        return lambda result, arguments: None
    is_plain = gives is Gives.OBJECTS and (gives_id or use is Caller.STATEMENT)
    return of_new_object if is_plain else in_general


def deliver(session: Session, command: Command, results: Results, use: Use) -> Any:
    gives = command.signature.gives
    first = results[0][0]
    if gives is Gives.NOTHING and use is Caller.STATEMENT:
        return None
    if gives is Gives.OBJECTS:
        return _deliver_objects(session, command, results, use)
    if use is Caller.PYTHON:
        return python_result(gives)(first)
    if gives is Gives.CELL:
        if use in (Kind.NUMBER, Caller.DO):
            return cell_number(first)
        first = cell_text(first)
    if gives is Gives.NUMBER and (use is Kind.NUMBER or use is Caller.DO):
        return number_of(first)
    if gives in (Gives.TENSOR, Gives.STRINGS) and isinstance(use, Kind):
        if (kind := kind_of_value(first)) is not use:
            raise _mismatch(command, kind.value, use)
        return first.copy() if kind is Kind.STRINGS else np.array(first, dtype=np.float64)
    if gives in (Gives.NOTHING, Gives.TENSOR, Gives.STRINGS):
        return _deliver_text(session, None, use)
    text = first if gives is not Gives.NUMBER else _number_text(command, *results[0])
    if use is Caller.STATEMENT and gives is not Gives.REPORT:
        text += "\n"
    return _deliver_text(session, text, use)


def python_result(gives: Gives) -> Callable[[Any], Any]:
    """What turns a result other than new objects into what Python gets."""
    if gives is Gives.CELL:
        return cell_text
    if gives is Gives.TENSOR:  # A copy, since a view would let the caller change the object.
        return np.array
    return lambda result: result.value if isinstance(result, Measured) else result


def _deliver_text(session: Session, text: str | None, use: Use) -> Any:
    if use is Caller.STATEMENT:
        if text is not None:
            session.info.write(text)
        return None
    if use in (Kind.STRING, Caller.DO_STRING):
        return text or ""
    if text is not None:
        return parse_number(text)
    selected = session.store.selected_ids
    return float(selected[0]) if len(selected) == 1 else UNDEFINED


def _deliver_objects(session: Session, command: Command, results: Results, use: Use) -> Any:
    store, made, ids = session.store, [], []
    text = None
    for result, arguments in results:
        for item in result if isinstance(result, (list, tuple)) else (result,):
            if isinstance(item, str):
                text = (text or "") + item
            else:
                made.append(item)
                ids.append(_add(store, command, item, arguments))
    if len(ids) == 1:
        store.select_one(ids[0])
    elif ids:
        store.select(ids)
    if use is Caller.PYTHON:
        everything = made if text is None else [text, *made]
        return everything[0] if len(everything) == 1 else everything
    if use is Kind.VECTOR:
        return np.array(ids, dtype=np.float64)
    if use is Kind.NUMBER:
        if len(ids) != 1:
            raise _mismatch(command, f"{len(ids)} objects", use, "Assign them to a vector: ids#.")
        return float(ids[0])
    if use is Kind.STRING and text is None:
        raise _mismatch(command, Gives.OBJECTS.value, use)
    return _deliver_text(session, text, use)


def _add(
    store: ObjectStore, command: Command, item: PraatObject, arguments: tuple[Any, ...]
) -> int:
    item.name, item.lease = result_name(command, item, arguments), None
    return store.add(item)


def result_name(command: Command, item: PraatObject, arguments: tuple[Any, ...]) -> str:
    if command.name is not None:
        return _filled(command.name, command, arguments)
    if item.name:
        return item.name
    _, slots, fields, _ = command.signature
    if fields and fields[0].name == "name":
        return _as_text(arguments[len(slots)])
    return _as_text(arguments[0]) if slots else ""


def number_of(result: Any) -> float:
    if type(result) is int:
        return result + 0.0
    return defined(result.value if isinstance(result, Measured) else result)


def _number_text(command: Command, result: Any, arguments: tuple[Any, ...]) -> str:
    if isinstance(result, Measured):
        return format_number(number_of(result)) + result.remark
    if isinstance(command.unit, str):
        return format_number(number_of(result)) + _filled(command.unit, command, arguments)
    by_name = dict(zip(_parameter_names(command), arguments, strict=True))
    return format_number(number_of(result)) + command.unit(by_name)


def _filled(template: str, command: Command, arguments: tuple[Any, ...]) -> str:
    if "{" not in template:
        return template
    text, positions = _positional(template, command)
    return text.format(*[_as_text(arguments[position]) for position in positions])


@lru_cache(maxsize=1024)
def _positional(template: str, command: Command) -> tuple[str, list[int]]:
    """The template without the names in its braces, and the arguments that those stood for."""
    names = _parameter_names(command)
    return _PARAMETER.sub("{}", template), list(map(names.index, _PARAMETER.findall(template)))


def _parameter_names(command: Command) -> list[str]:
    _, slots, fields, _ = command.signature
    return [slot.name for slot in slots] + [field.name for field in fields]


def _as_text(argument: Any) -> str:
    if isinstance(argument, PraatObject):
        return argument.name
    if isinstance(argument, list) and argument:
        return _as_text(argument[0])
    if isinstance(argument, float):
        return format_number(argument)
    return str(argument) if isinstance(argument, int | str) else ""


def _mismatch(command: Command, given: str, use: Kind, hint: str | None = None) -> ScriptError:
    cause = f'"{command.title}" gives {given}, but the variable takes {use.value}.'
    return ScriptError(cause, hint, command.title.removesuffix("..."))
