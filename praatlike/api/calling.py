"""Running one command from Python."""

from __future__ import annotations

import contextvars
import inspect
import os
import re
import threading
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import cache, lru_cache
from operator import call as apply
from typing import Any

from praatlike.api.conversion import is_data_frame, script_value, table_from
from praatlike.api.engine import Engine
from praatlike.errors import ScriptError, suggestion
from praatlike.lazy import silence_numpy
from praatlike.objects.base import PraatObject, object_type
from praatlike.recursion import current_run
from praatlike.runtime.failures import as_script_error
from praatlike.runtime.registry.commands import Command, Field, Gives
from praatlike.runtime.registry.dispatch import argument_error, bind, remembered
from praatlike.runtime.registry.fields import BadArgument, Converter
from praatlike.runtime.registry.lookup import commands_titled, find_command, place, wrong_count
from praatlike.runtime.registry.results import Caller, python_result, result_name
from praatlike.runtime.session import Session
from praatlike.runtime.store import new_name
from praatlike.runtime.variables import Variables
from praatlike.syntax.forms import PATH_FIELDS

Fields = Mapping[str, Any]
# Takes one object, the arguments and the named fields.
DirectCall = Callable[[Any, Sequence[Any], Fields], Any]

_TABLE_TYPES = ("Table", "TableOfReal", "Matrix", "PatternList")

# `call` keeps an engine per thread for its picture and its compiled code, but for no object.
_per_thread = threading.local()


def call(*arguments: Any, **fields: Any) -> Any:
    """Run a command on objects: `call(table, "To CCA", 3)`, or `call("Create TableOfReal", ...)`.

    The first argument is an object or a list of them, unless the command needs none. A DataFrame
    or an array can stand for a table. Fields that are left out take their defaults. The result has
    its natural type: an int, float, str, array, list, object or list of objects, or None if the
    command changes the object itself.
    """
    if arguments and isinstance(arguments[0], str):
        return call_on_objects((), arguments[0], arguments[1:], fields)
    if len(arguments) < 2 or not isinstance(arguments[1], str):
        raise TypeError('call takes objects, a title and arguments: call(table, "To CCA", 3)')
    first, title, arguments = arguments[0], arguments[1], arguments[2:]
    kind: Any = type(first)
    n_given = _count(arguments, fields)
    if isinstance(first, PraatObject) and (direct := direct_call(kind, title, n_given)):
        return direct(first, arguments, fields)
    objects = first if isinstance(first, list | tuple) else (first,)
    return call_on_objects(objects, title, arguments, fields)


def call_on_objects(
    objects: Sequence[Any],
    title: str,
    arguments: Sequence[Any],
    fields: Fields,
    unselected: Sequence[PraatObject] = (),
    use: Caller = Caller.PYTHON,
) -> Any:
    engine = vars(_per_thread).pop("engine", None) or _new_engine()
    session, store = engine.session, engine.session.store
    try:
        session.files.start_in(os.getcwd())
        if not all(isinstance(item, PraatObject) for item in objects):
            objects = _with_tables(session, objects, title, _count(arguments, fields))
        store.select([store.add(item, rename=False) for item in objects])
        for item in unselected:
            store.add(item, rename=False)
        return engine.perform(call_on_selection, session, title, arguments, fields, use)
    finally:
        store.clear()
        _per_thread.engine = engine


def call_on_selection(
    session: Session,
    title: str,
    arguments: Sequence[Any],
    fields: Fields,
    use: Caller = Caller.PYTHON,
) -> Any:
    key = (title, _count(arguments, fields), Caller.PYTHON, use)
    table = remembered(session, key, lambda: _bind(session, title, key[1], use))
    return table[session.store.signature](arguments, fields)


@lru_cache(maxsize=4096)
def direct_call(kind: type[Any], title: str, n_given: int) -> DirectCall | None:
    """A command that needs nothing but its object skips the engine, and is far quicker."""
    command = _command(_lookups(), title, (kind,), n_given)
    needs_session, slots, fields, gives = command.signature
    is_plain = len(slots) == 1 and not slots[0].is_list and not _may_make_several(command)
    if needs_session or not is_plain or any(field.type.needs_session for field in fields):
        return None
    run, modifies, n_fields = command.run, command.modifies, len(fields)
    converters, finish = list(map(_python_converter, fields)), python_result(gives)
    is_number, makes_object = gives is Gives.NUMBER, gives is Gives.OBJECTS
    quiet = contextvars.Context()
    quiet.run(current_run.set, direct_call)
    quiet.run(silence_numpy)

    def direct(item: Any, arguments: Sequence[Any], named: Fields) -> Any:
        if named or len(arguments) != n_fields:
            arguments = _completed(command, arguments, named)
        if modifies:
            item.unshare(None)
        try:
            values = item, *map(apply, converters, arguments)
            result = quiet.copy().run(run, *values)
        except BadArgument:
            raise argument_error(command, converters, arguments) from None
        except Exception as error:
            problem = as_script_error(error, Variables())
            raise problem.with_traceback(None) from problem.__cause__
        if makes_object:
            result.name, result.lease = new_name(result_name(command, result, values)), None
            return result
        return result if is_number and type(result) is float else finish(result)

    return direct


def _may_make_several(command: Command) -> bool:
    made = inspect.get_annotations(command.run, eval_str=True).get("return")
    return command.signature.gives is Gives.OBJECTS and not (
        isinstance(made, type) and issubclass(made, PraatObject)
    )


def _count(arguments: Sequence[Any], fields: Fields) -> int:
    """A count can pick a command's old list of arguments, but names are those of the newest."""
    return -1 if fields else len(arguments)


def _new_engine() -> Engine:
    return Engine(None, trusted=False, seed=None, repair=False)


@cache
def _lookups() -> Session:
    """A session only to find commands with."""
    return _new_engine().session


def _command(session: Session, title: str, types: Sequence[type[Any]], n_given: int) -> Command:
    """The dots of a title are optional. Without arguments, a command without dots goes first."""
    bare = title.removesuffix("...").removesuffix(":")
    titles = (bare + "...", bare) if n_given or title != bare else (bare, bare + "...")
    for each in titles:
        if any(place(c, types) is not None for c in commands_titled(session, each, types)):
            return find_command(session, each, types, n_given)
    known = next((each for each in titles if commands_titled(session, each)), titles[0])
    return find_command(session, known, types, n_given)


def _with_tables(session: Session, objects: Sequence[Any], title: str, n_given: int) -> list[Any]:
    """Each DataFrame or array becomes the first type of table that the command takes."""
    if not all(isinstance(item, PraatObject) or hasattr(item, "shape") for item in objects):
        raise TypeError('call takes objects, a title and arguments: call(table, "To CCA", 3)')
    has_frame = any(map(is_data_frame, objects))
    failures = []
    for kind in map(object_type, _TABLE_TYPES if has_frame else (*_TABLE_TYPES[1:], "Table")):
        types = [type(item) if isinstance(item, PraatObject) else kind for item in objects]
        try:
            command = _command(session, title, types, n_given)
        except ScriptError as error:
            failures.append(error)
            continue
        if command.modifies and len(objects) == 1:
            raise ScriptError(
                f'"{command.title}" changes a {kind.__name__}, and leaves your own data alone.',
                f"Make one first, with praatlike.{kind.__name__}(data).",
            )
        return [
            item if isinstance(item, PraatObject) else table_from(item, kind) for item in objects
        ]
    raise failures[0]


def _bind(session: Session, title: str, n_given: int, use: Caller) -> Callable[..., Any]:
    command = _command(session, title, list(map(type, session.store.selected)), n_given)
    bound, declared = bind(session, command, use), command.signature.fields
    paths = [i for i, field in enumerate(declared) if field.type.name in PATH_FIELDS]
    converters = list(map(_script_converter, declared))

    def run(arguments: Sequence[Any], fields: Fields) -> Any:
        if fields or len(arguments) != len(declared):
            arguments = _completed(command, arguments, fields)
        values = list(map(apply, converters, arguments))
        if not paths:
            return bound(*values)
        # A file that the host itself names is not the script's doing, so it may lie anywhere.
        with session.files.allowing():
            for i in paths:
                values[i] = _allowed(session, declared[i].type.name, values[i])
            return bound(*values)

    return run


def _script_converter(field: Field) -> Converter:
    """None is the default. An option may be written as a constant: "SINC70", "KAISER_1"."""
    options = _by_constant(field.type.options)

    def to_script_value(value: object) -> Any:
        value = field.default if value is None else script_value(value)
        if options and isinstance(value, str) and value not in field.type.options:
            return options.get(_folded(value), value)
        return value

    return to_script_value


def _python_converter(field: Field) -> Converter:
    convert, to_script_value = field.type.convert, _script_converter(field)
    default = field.default if isinstance(field.default, str) else None
    if not field.type.options:
        return lambda value: convert(value if type(value) is float else to_script_value(value))
    usual = convert(default)
    return lambda value: usual if value is default else convert(to_script_value(value))


def _by_constant(options: Sequence[str]) -> dict[str, str]:
    """A constant may leave out a remark in parentheses, or be short, as in "SEMITONES_100"."""
    short = {re.sub(r" \(.*|re (\d+) Hz", r"\1", option): option for option in options}
    if "semitones" in options:  # Intervals are the same on all the scales.
        short |= {f"semitones {reference}": "semitones" for reference in (1, 100, 200, 440)}
    # What is short for several options stands for none.
    starts = Counter(option.partition(" (")[0] for option in options)
    unique = {_folded(name): option for name, option in short.items() if starts[name] < 2}
    return unique | {_folded(option): option for option in options}


def _folded(option: str) -> str:
    return "".join(filter(str.isalnum, option)).lower()


def _allowed(session: Session, field_type: str, path: Any) -> Any:
    if not isinstance(path, str):
        return path
    folder, last = os.path.split(path)
    if field_type == "folder" and "*" in last:
        return os.path.join(session.files.allow(folder), last)
    return session.files.allow(path, writing=field_type == "outfile")


def _completed(command: Command, arguments: Sequence[Any], named: Fields) -> Sequence[Any]:
    fields = command.signature.fields
    if len(arguments) > len(fields):
        raise wrong_count(command, len(arguments))
    if not named:
        return (*arguments, *command.defaults[len(arguments) :])
    open_names = [field.name for field in fields[len(arguments) :]]
    for name in named.keys() - open_names:
        hint = suggestion(name, open_names) or f"Still open: {', '.join(open_names) or 'none'}."
        raise ScriptError(f'"{command.title}" has no further field "{name}".', hint)
    return [*arguments, *(named.get(f.name, f.default) for f in fields[len(arguments) :])]
