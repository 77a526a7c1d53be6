"""Running one command from Python."""

from __future__ import annotations

import os
import threading
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from praatlike.api.conversion import script_value
from praatlike.api.engine import Engine
from praatlike.errors import ScriptError, suggestion
from praatlike.objects.base import PraatObject
from praatlike.runtime.registry.commands import Command
from praatlike.runtime.registry.dispatch import bind, remembered, selected_command
from praatlike.runtime.registry.lookup import commands_titled, place, wrong_count
from praatlike.runtime.registry.results import Caller
from praatlike.runtime.session import Session
from praatlike.syntax.forms import PATH_FIELDS

# `call` keeps an engine per thread only for its compiled code: it is emptied after every call.
_scratch = threading.local()


def call(*arguments: Any, **fields: Any) -> Any:
    """Run a command on objects: `call(table, "To CCA", 3)`, or `call("Create TableOfReal", ...)`.

    The first argument is an object or a list of them, unless the command needs none. Fields that
    are left out take their defaults. The result has its natural type: an int, float, str, array,
    list, object or list of objects, or None if the command changes the object itself.
    """
    objects = arguments[0] if arguments else ()
    if isinstance(objects, str):
        objects = ()
    else:
        objects, arguments = (
            objects if isinstance(objects, list | tuple) else (objects,),
            arguments[1:],
        )
    is_well_formed = arguments and isinstance(arguments[0], str)
    if not is_well_formed or not all(isinstance(item, PraatObject) for item in objects):
        raise TypeError('call takes objects, a title and arguments: call(table, "To CCA", 3)')
    engine, folder = vars(_scratch).pop("engine", None), os.getcwd()
    if engine is None or engine.session.files.folder != folder:
        engine = Engine(None, trusted=False, seed=None, repair=False)
    store = engine.session.store
    try:
        store.select([store.add(item, rename=False) for item in objects])
        return engine.perform(
            call_on_selection, engine.session, arguments[0], arguments[1:], fields
        )
    finally:
        store.clear()
        if engine.session.is_pristine:
            _scratch.engine = engine


def call_on_selection(
    session: Session, title: str, arguments: Sequence[Any], fields: Mapping[str, Any]
) -> Any:
    key = (title, len(arguments) + len(fields), Caller.PYTHON)
    table = remembered(session, key, lambda: _bind(session, title, key[1]))
    return table[session.store.signature](arguments, fields)


def _bind(session: Session, title: str, n_given: int) -> Callable[..., Any]:
    """The dots of a title are optional. Without arguments, a command without dots goes first."""
    bare = title.removesuffix("...").removesuffix(":")
    titles = (bare + "...", bare) if n_given or title != bare else (bare, bare + "...")
    types = list(map(type, session.store.selected))
    fitting = (
        t
        for t in titles
        if any(place(c, types) is not None for c in commands_titled(session, t, types))
    )
    known = (t for t in titles if commands_titled(session, t))
    command = selected_command(session, next(fitting, "") or next(known, titles[0]), n_given)
    bound, declared = bind(session, command, Caller.PYTHON), command.signature.fields
    paths = [i for i, field in enumerate(declared) if field.type.name in PATH_FIELDS]

    def run(arguments: Sequence[Any], fields: Mapping[str, Any]) -> Any:
        if fields or len(arguments) != len(declared):
            arguments = _completed(command, arguments, fields)
        values = list(map(script_value, arguments))
        if not paths:
            return bound(*values)
        # A file that the host itself names is not the script's doing, so it may lie anywhere.
        with session.files.allowing():
            for i in paths:
                values[i] = _allowed(session, declared[i].type.name, values[i])
            return bound(*values)

    return run


def _allowed(session: Session, field_type: str, path: Any) -> Any:
    if not isinstance(path, str):
        return path
    folder, last = os.path.split(path)
    if field_type == "folder" and "*" in last:
        return os.path.join(session.files.allow(folder), last)
    return session.files.allow(path, writing=field_type == "outfile")


def _completed(command: Command, arguments: Sequence[Any], named: Mapping[str, Any]) -> list[Any]:
    fields = command.signature.fields
    if len(arguments) > len(fields):
        raise wrong_count(command, len(arguments))
    open_names = [field.name for field in fields[len(arguments) :]]
    for name in named.keys() - open_names:
        hint = suggestion(name, open_names) or f"Still open: {', '.join(open_names) or 'none'}."
        raise ScriptError(f'"{command.title}" has no further field "{name}".', hint)
    return [*arguments, *(named.get(f.name, f.default) for f in fields[len(arguments) :])]
