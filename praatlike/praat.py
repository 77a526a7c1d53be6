"""`call`, `run` and `run_file` as Parselmouth has them. See docs/parselmouth.md."""

from __future__ import annotations

import os
import sys
from collections.abc import Callable, Sequence
from typing import Any

from praatlike.api import calling
from praatlike.api.conversion import VariableView, form_value
from praatlike.api.engine import Engine
from praatlike.api.methods import give_methods_to_all_types
from praatlike.errors import ScriptError
from praatlike.objects.base import PraatObject
from praatlike.runtime.registry.results import Caller
from praatlike.runtime.store import clean_name
from praatlike.values import Value

__all__ = ["call", "run", "run_file"]

_ALWAYS_LISTS = ("Read from file", "Extract all channels")

give_methods_to_all_types()


def call(
    *arguments: Any,
    extra_objects: Sequence[PraatObject] = (),
    return_string: bool = False,
    **fields: Any,
) -> Any:
    """Run a command: `call(sound, "To Pitch", 0, 75, 600)`, with one object, a list or none.

    It is `praatlike.call`, except that "Read from file" and "Extract all channels" give a list even
    of one object. Formulas can refer to the `extra_objects`, and `return_string` asks for the text
    that a query would print.
    """
    if extra_objects or return_string:
        objects, title, rest = _parts("call", arguments)
        use = Caller.DO_STRING if return_string else Caller.PYTHON
        result = calling.call_on_objects(objects, title, rest, fields, extra_objects, use)
    else:
        result = calling.call(*arguments, **fields)
    if isinstance(result, PraatObject) and _parts("call", arguments)[1].startswith(_ALWAYS_LISTS):
        return [result]
    return result


def run(
    *arguments: Any,
    extra_objects: Sequence[PraatObject] = (),
    capture_output: bool = False,
    return_variables: bool = False,
    folder: str | os.PathLike[str] | None = None,
    trusted: bool = False,
) -> Any:
    """Run the text of a script: `run(objects, text, *form_arguments)`, with or without objects.

    The objects start selected, and the script may change them. The result is the list of objects
    that end selected; or a tuple of that, the output if it is captured, and the variables if they
    are asked for. Unless it is `trusted`, the script reads and writes only under `folder`.
    """
    objects, text, values = _parts("run", arguments)

    def start(engine: Engine, form: list[Value]) -> None:
        engine.run_text(text, arguments=form)

    engine = _engine(objects, extra_objects, folder, trusted)
    return _outcome("run", start, engine, values, capture_output, return_variables)


def run_file(
    *arguments: Any,
    extra_objects: Sequence[PraatObject] = (),
    capture_output: bool = False,
    return_variables: bool = False,
    keep_cwd: bool = False,
    folder: str | os.PathLike[str] | None = None,
    trusted: bool = False,
) -> Any:
    """Like `run`, for a script file, which may also read under its own folder.

    Its relative paths start from that folder, or with `keep_cwd` from the working folder.
    """
    objects, path, values = _parts("run_file", arguments)

    def start(engine: Engine, form: list[Value]) -> None:
        engine.run_file(path, form, {}, keep_folder=keep_cwd)

    engine = _engine(objects, extra_objects, folder, trusted)
    return _outcome("run_file", start, engine, values, capture_output, return_variables)


def _parts(function: str, arguments: Sequence[Any]) -> tuple[Sequence[Any], str, Sequence[Any]]:
    """The objects, the title, text or path, and the arguments after it."""
    for at in range(min(2, len(arguments))):
        if isinstance(arguments[at], str | os.PathLike):
            objects = arguments[0] if at else ()
            listed = objects if isinstance(objects, list | tuple) else [objects]
            return listed, os.fspath(arguments[at]), arguments[at + 1 :]
    raise TypeError(f"{function} takes an object, a list of them or none, and then a string")


def _engine(
    objects: Sequence[PraatObject],
    extra_objects: Sequence[PraatObject],
    folder: str | os.PathLike[str] | None,
    trusted: bool,
) -> Engine:
    if not all(isinstance(item, PraatObject) for item in (*objects, *extra_objects)):
        raise TypeError("A script takes objects such as a Sound, or a list of them")
    engine = Engine(None, trusted, seed=None, repair=False)
    if folder is not None:
        engine.session.files.allow(os.fspath(folder), writing=True)
    store = engine.session.store
    for item in (*objects, *extra_objects):
        item.name = clean_name(item.name) or "untitled"
    store.select([store.add(item, rename=False) for item in objects])
    for item in extra_objects:
        store.add(item, rename=False)
    return engine


def _outcome(
    function: str,
    start: Callable[[Engine, list[Value]], None],
    engine: Engine,
    arguments: Sequence[Any],
    capture_output: bool,
    return_variables: bool,
) -> Any:
    session = engine.session
    if not capture_output:
        session.info.sink = sys.stdout.write
    try:
        start(engine, list(map(form_value, arguments)))
    except ScriptError as error:
        # A refusal says what to pass, and here that goes to another function.
        error.hint = error.hint and error.hint.replace("Interpreter(", f"{function}(..., ")
        error.output = session.info.text() if capture_output else ""
        raise
    results: list[Any] = [list(session.store.selected)]
    if capture_output:
        results.append(session.info.text())
    if return_variables:
        results.append(dict(VariableView(engine.scope.variables)))
    return tuple(results) if len(results) > 1 else results[0]
