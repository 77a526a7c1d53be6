"""Running a command: from a title and arguments to its function, and its result back."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from operator import call
from typing import Any

from praatlike.errors import ScriptError
from praatlike.lazy import silence_numpy
from praatlike.runtime.large_selection import LargeSelection
from praatlike.runtime.registry.commands import Command, Field
from praatlike.runtime.registry.fields import BadArgument, Converter
from praatlike.runtime.registry.lookup import Placement, find_command, place, wrong_count
from praatlike.runtime.registry.results import Use, check_use, deliver, delivery
from praatlike.runtime.session import Session

Bound = Callable[..., Any]

_MAX_REMEMBERED = 4096


class Dispatch(dict[Hashable, Bound]):
    """What one call means for each selection met so far: `table[store.signature](*arguments)`."""

    def __init__(self, bind_to_selection: Callable[[], Bound]) -> None:
        self._bind = bind_to_selection

    def __missing__(self, signature: Hashable) -> Bound:
        bound = self._bind()
        if type(signature) is not LargeSelection:
            self[signature] = bound
        return bound


def remembered(session: Session, key: Hashable, bind_to_selection: Callable[[], Bound]) -> Dispatch:
    """The table that all calls with the same key share."""
    table: Dispatch | None = session.dispatch_tables.get(key)
    if table is None:
        if len(session.dispatch_tables) > _MAX_REMEMBERED:
            session.dispatch_tables.clear()
        table = session.dispatch_tables[key] = Dispatch(bind_to_selection)
    return table


def run_command(session: Session, title: str, arguments: Sequence[Any], use: Use) -> Any:
    """Run a command whose title is known only now."""
    key = (title, len(arguments), use)
    if (table := session.dispatch_tables.get(key)) is None:
        table = remembered(
            session, key, lambda: bind(session, counted_command(session, *key[:2]), use)
        )
    return table[session.store.signature](*arguments)


def counted_command(session: Session, title: str, n_arguments: int) -> Command:
    """The command for the selection, which must take exactly that many arguments."""
    command = selected_command(session, title, n_arguments)
    if n_arguments != len(command.signature.fields):
        raise wrong_count(command, n_arguments)
    return command


def selected_command(session: Session, title: str, n_arguments: int) -> Command:
    types = tuple(map(type, session.store.selected))
    command = find_command(session, title, types, n_arguments)
    if len(types) <= 1:
        session.selections_met[title, n_arguments][types] = None
    return command


def converter(session: Session, field: Field, after_dots: bool = False) -> Converter:
    if after_dots and (of_word := field.type.convert_word):
        return partial(of_word, session) if field.type.word_needs_session else of_word
    return partial(field.type.convert, session) if field.type.needs_session else field.type.convert


def bind(session: Session, command: Command, use: Use, after_dots: bool = False) -> Bound:
    """A function that runs `command` on any selection of the types that are selected now."""
    check_use(command, use)
    silence_numpy()
    store, modifies = session.store, command.modifies
    needs_session, slots, fields, _ = command.signature
    run = partial(command.run, session) if needs_session else command.run
    converters = [converter(session, field, after_dots) for field in fields]
    placement = place(command, list(map(type, store.selected))) or []
    is_plain = not slots or (placement == [[0]] and not slots[0].is_list)
    deliver_one = delivery(session, command, use)

    def run_on_selection(*arguments: Any) -> Any:
        try:
            values = list(map(call, converters, arguments))
        except BadArgument:
            raise argument_error(command, converters, arguments) from None
        selected = store.selected
        if modifies and slots:
            for item in selected:
                if item.lease is not store.lease:
                    item.unshare(store.lease)
        if is_plain:
            everything = (selected[0], *values) if slots else tuple(values)
            return deliver_one(run(*everything), everything)
        calls = _operands(command, placement, list(selected))
        if len(calls) == 1:
            everything = (*calls[0], *values)
            return deliver_one(run(*everything), everything)
        results = [(run(*operands, *values), (*operands, *values)) for operands in calls]
        return deliver(session, command, results, use)

    return run_on_selection


def _operands(command: Command, placement: Placement, selected: list[Any]) -> list[list[Any]]:
    """The objects for each call of the command's function."""
    if command.runs_on_each:
        return [[item] for item in selected]
    slots = zip(command.signature.slots, placement, strict=True)
    return [[[selected[i] for i in at] if slot.is_list else selected[at[0]] for slot, at in slots]]


def argument_error(
    command: Command, converters: list[Converter], arguments: Sequence[Any]
) -> ScriptError:
    """Find which argument was bad; the quick way of converting does not keep track."""
    fields = command.signature.fields
    for position, field in enumerate(fields):
        try:
            converters[position](arguments[position])
        except BadArgument as problem:
            cause = f'The argument "{field.label}" of "{command.title}" {problem.cause}'
            error = ScriptError(cause, problem.hint)
            error.argument = position, len(fields)
            return error
    return ScriptError(f'"{command.title}" cannot use its arguments.')
