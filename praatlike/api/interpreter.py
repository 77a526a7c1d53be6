"""The interpreter, as a Python program uses it."""

from __future__ import annotations

import copy
import os
from collections.abc import Callable, Mapping, Sequence
from functools import wraps
from typing import Any, TypeVar

from praatlike.api.calling import call_on_selection
from praatlike.api.conversion import (
    VariableView,
    form_value,
    is_data_frame,
    script_value,
    table_from,
)
from praatlike.api.engine import Engine, Progress
from praatlike.errors import ScriptError
from praatlike.objects.base import PraatObject, object_type
from praatlike.runtime.failures import HostFailure
from praatlike.runtime.operations import expect
from praatlike.runtime.registry.commands import Command
from praatlike.runtime.registry.functions import Function
from praatlike.runtime.session import Question
from praatlike.syntax.forms import FormField
from praatlike.values import Kind

Declared = TypeVar("Declared", bound=Callable[..., Any])
HostType = TypeVar("HostType", bound=type[PraatObject])
Path = str | os.PathLike[str]


class Result:
    """What a run wrote (unless that was streamed), and the objects that it left selected."""

    def __init__(self, output: str, selected: Sequence[PraatObject]) -> None:
        self.output = output
        self.selected: list[Any] = list(selected)

    def __repr__(self) -> str:
        return f"Result(output={self.output!r}, selected={self.selected!r})"


class Interpreter:
    """Objects, variables, procedures and a picture, which last from one run to the next.

    Unless `trusted`, a script cannot run programs or read the environment. It reads only under its
    own folder and `folder`, and writes only under `folder`, from which relative paths start. `seed`
    makes the random numbers repeatable, `time_limit` bounds each run in seconds, and `repair`
    closes an unclosed parenthesis instead of failing.

    The callbacks get each piece of `output` as it is written, each `Question` of a dialog (`ask`
    returns the answer, or None for the default), the `progress` of a long run, and each warning.
    """

    def __init__(
        self,
        folder: Path | None = None,
        trusted: bool = False,
        seed: int | None = None,
        time_limit: float | None = None,
        repair: bool = False,
        *,
        output: Callable[[str], object] | None = None,
        ask: Callable[[Question], object] | None = None,
        progress: Callable[[Progress], object] | None = None,
        warn: Callable[[str], object] | None = None,
    ) -> None:
        self._engine = engine = Engine(os.fspath(folder or "") or None, trusted, seed, repair)
        self._session = session = engine.session
        self._written: list[str] = []
        self.variables = VariableView(engine.scope.variables)
        engine.time_limit, engine.progress = time_limit, progress and self._callback(progress)
        session.info.sink = self._callback(output) if output else self._written.append
        session.warn = self._callback(warn or session.warn)
        if ask:
            answer = self._callback(ask)
            session.ask = lambda question: _optional_value(answer(question))

    def run(self, script: str, /, *arguments: object, **fields: object) -> Result:
        """Run the text of a script. The arguments fill its form, and answer its dialogs by name."""
        values, named = list(map(form_value, arguments)), _form_values(fields)
        return self._result(self._engine.run_text, script, "<script>", values, named)

    def run_file(self, path: Path, /, *arguments: object, **fields: object) -> Result:
        """Run a script file. A relative path starts from the interpreter's folder."""
        values, named = list(map(form_value, arguments)), _form_values(fields)
        return self._result(self._engine.run_file, os.fspath(path), values, named)

    def eval(self, expression: str) -> Any:
        """The value of an expression: a float, a str, an array or a list of strings."""
        return copy.copy(self._engine.perform(self._engine.scope.evaluate, expression, Kind.ANY))

    def call(self, title: str, /, *arguments: object, **fields: object) -> Any:
        """Run a command on the selection, and give its result as `praatlike.call` does."""
        return self._engine.perform(call_on_selection, self._session, title, arguments, fields)

    def form_fields(self, path: Path) -> list[FormField]:
        """The fields of a script file's form, without running it."""
        return self._engine.form_fields(os.fspath(path))

    def cancel(self) -> None:
        """Stop the current run, from any thread. It fails with a ScriptError."""
        self._session.cancellation.cancel()

    def add(self, item: Any, name: str | None = None) -> int:
        """Add an object, select it, and give its ID. Scripts never change `item` or its arrays.

        A DataFrame becomes a Table, and a two-dimensional array a TableOfReal.
        """
        if not isinstance(item, PraatObject) and hasattr(item, "shape"):
            item = table_from(item, object_type("Table" if is_data_frame(item) else "TableOfReal"))
        if not isinstance(item, PraatObject):
            raise TypeError(
                f"add takes an object such as a TableOfReal, not a {type(item).__name__}"
            )
        with self._engine.lock:
            id_ = self._session.store.add(
                copy.copy(item).named(item.name if name is None else name)
            )
            self._session.store.select_one(id_)
        return id_

    def select(self, *references: int | str) -> None:
        """Select exactly these objects, each given by its ID or as "Type name"."""
        store = self._session.store
        with self._engine.lock:
            store.select(list(map(store.id_of, references)))

    def __getitem__(self, reference: int | str) -> Any:
        """The object with an ID, or the newest called "Type name"."""
        return self._session.store.find(reference)

    def __contains__(self, reference: int | str) -> bool:
        try:
            return self._session.store.find(reference) is not None
        except ScriptError:
            return False

    @property
    def objects(self) -> dict[int, Any]:
        """All objects by their IDs, in order of creation."""
        return {int(id_): item for id_, item in list(self._session.store.objects.items())}

    @property
    def selected(self) -> list[Any]:
        """The selected objects, in order of creation."""
        return list(self._session.store.selected)

    def save_picture(self, path: Path) -> None:
        """Save all that has been drawn, as PNG, PDF, EPS or SVG by the extension of `path`."""
        from praatlike.families.picture.commands.files import save_whole_picture

        def save() -> None:
            name = self._session.files.allow(os.fspath(path), writing=True)
            save_whole_picture(self._session, name)

        self._engine.perform(save)

    def command(self, title: str, **options: Any) -> Callable[[Declared], Declared]:
        """Declare a command for this interpreter only. docs/embedding.md describes how."""

        def declare(run: Declared) -> Declared:
            command = Command(title, self._of_the_host(run), **options)
            if command.signature.fields and not title.endswith("..."):
                command.title += "..."
            for spelling in (command.title, *command.old_titles):
                self._session.host_commands.setdefault(spelling, []).insert(0, command)
            self._forget_code()
            return run

        return declare

    def function(self, name: str) -> Callable[[Declared], Declared]:
        """Declare a function for this interpreter only."""

        def declare(run: Declared) -> Declared:
            function = Function(name, run)
            function.call = self._of_the_host(_checked(function))
            self._session.host_functions.setdefault(name, []).insert(0, function)
            self._forget_code()
            return run

        return declare

    def object_type(self, kind: HostType) -> HostType:
        """Make a subclass of `PraatObject` known by its name, for this interpreter only."""
        self._session.host_types[kind.__name__] = kind
        self._forget_code()
        return kind

    def _forget_code(self) -> None:
        self._session.dispatch_tables.clear()
        self._engine.scope.forget_code()

    def _result(self, run: Callable[..., None], *arguments: Any) -> Result:
        with self._engine.lock:
            written, start = self._written, len(self._written)
            try:
                run(*arguments)
            except ScriptError as error:
                error.output = "".join(written[start:])
                raise
            finally:
                output = "".join(written[start:])
                del written[start:]
            return Result(output, self._session.store.selected)

    def _of_the_host(self, run: Callable[..., Any]) -> Callable[..., Any]:
        """The host's code may keep any array that it sees."""

        @wraps(run)
        def run_and_end_leases(*arguments: Any) -> Any:
            try:
                return run(*arguments)
            finally:
                self._session.store.end_leases()

        return run_and_end_leases

    def _callback(self, callback: Callable[[Any], object]) -> Callable[[Any], Any]:
        """What a callback raises reaches the host as it is, and no `nocheck` can swallow it."""

        def guarded(argument: Any) -> Any:
            try:
                return callback(argument)
            except ScriptError:
                raise
            except Exception as error:
                raise HostFailure(error) from None

        return self._of_the_host(guarded)


def withhold_folder(praat: Interpreter) -> None:
    """Let relative paths still start from its folder, but give its scripts no access to that."""
    praat._session.files.grants = set()


def _form_values(fields: Mapping[str, object]) -> dict[str, Any]:
    return {name: form_value(value) for name, value in fields.items()}


def _optional_value(value: object) -> Any:
    return None if value is None else form_value(value)


def _checked(function: Function) -> Callable[..., Any]:
    """A host's function gets copies, and scripts get a copy of its result, as a script value."""
    run, result = function.call, function.result

    def checked(*arguments: Any) -> Any:
        value = run(*map(copy.copy, arguments))
        if result.type == "None":
            return None
        converted = [] if result.kind is Kind.STRINGS and not len(value) else script_value(value)
        return converted if result.kind is Kind.ANY else expect(converted, result.kind)

    return checked
