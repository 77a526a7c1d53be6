"""A short cut for the calls that scripts make once per cell: at most one object, plain arguments.

The generated code tests that the arguments need no conversion beyond the obvious, and then calls
the command's function directly. Anything else, every error included, goes the general way. So
`x = Get value: i, 2` on a TableOfReal becomes, in effect,

    x = get_value(table, floor(i), 2) if 0 < i < 2**53 and i.is_integer() else dispatch(i, 2.0)
"""

import math
from collections.abc import Sequence

from praatlike.compiler.emitter import Body, Code, Emitter
from praatlike.compiler.typed import Typed, plain
from praatlike.runtime.registry.commands import Command, Gives
from praatlike.runtime.registry.dispatch import bind
from praatlike.runtime.registry.results import Caller, Use, number_of
from praatlike.runtime.session import Session
from praatlike.text.cell_text import cell_number, cell_text
from praatlike.values import Kind

_LARGEST_WHOLE = 2.0**53
# By field type: the open range of the numbers that pass as they are, and whether they are whole.
_NUMBERS = {
    "natural": (0.0, _LARGEST_WHOLE, True),
    "integer": (-_LARGEST_WHOLE, _LARGEST_WHOLE, True),
    "positive": (0.0, math.inf, False),
    "real": (-math.inf, math.inf, False),
    "real_or_undefined": (-math.inf, math.inf, False),
}
_TEXTS = ("word", "sentence", "text")
_PLAIN_RESULTS = (
    (Gives.NOTHING, Caller.STATEMENT),
    (Gives.NUMBER, Kind.NUMBER),
    (Gives.CELL, Kind.NUMBER),
    (Gives.CELL, Kind.STRING),
    (Gives.STRING, Kind.STRING),
)


def has_short_cut(session: Session, command: Command, kinds: Sequence[Kind], use: Use) -> bool:
    _, slots, fields, gives = command.signature
    types = {Kind.NUMBER: _NUMBERS, Kind.STRING: _TEXTS}
    return (
        (not slots or (len(slots) == len(session.store.selected) == 1 and not slots[0].is_list))
        and (gives, use) in _PLAIN_RESULTS
        and all(f.type.name in types.get(k, ()) for f, k in zip(fields, kinds, strict=True))
    )


def call_on_selection(
    py: Emitter,
    session: Session,
    command: Command,
    arguments: Sequence[Typed],
    use: Use,
    after_dots: bool,
) -> Body:
    """The body of a function that runs `command` on a selection like the present one."""
    general = bind(session, command, use, after_dots)
    if not has_short_cut(session, command, [argument.kind for argument in arguments], use):
        return [py.return_(py.call(general, *(plain(py, argument) for argument in arguments)))]
    names, item = [py.temporary() for _ in arguments], py.temporary()
    body = [py.assign(name, plain(py, a)) for name, a in zip(names, arguments, strict=True)]
    tests, values = [], [py.bound(session)] * command.signature.needs_session
    if command.signature.slots:
        selected = py.attribute(py.bound(session.store), "selected")
        body.append(py.assign(item, py.item(selected, py.constant(0))))
        values.append(py.load(item))
        if command.modifies:
            leases = (py.attribute(x, "lease") for x in (py.load(item), py.bound(session.store)))
            tests.append(py.compare(next(leases), "is", next(leases)))
    for field, value in zip(command.signature.fields, map(py.load, names), strict=True):
        if field.type.name in _NUMBERS:
            low, high, is_whole = _NUMBERS[field.type.name]
            tests += [
                py.compare(value, ">", py.constant(low)),
                py.compare(value, "<", py.constant(high)),
            ]
            if is_whole:
                tests.append(py.method(value, "is_integer"))
                value = py.call(math.floor, value)
        values.append(value)
    quick = _result(py, py.call(command.run, *values), command.signature.gives, use)
    return [
        *body,
        py.if_(py.all_of(py.constant(True), *tests), [py.return_(quick)]),
        py.return_(py.call(general, *map(py.load, names))),
    ]


def _result(py: Emitter, code: Code, gives: Gives, use: Use) -> Code:
    if use is Kind.STRING:
        return py.call(cell_text if gives is Gives.CELL else str, code)
    if use is Kind.NUMBER:
        return py.call(cell_number if gives is Gives.CELL else number_of, code)
    return code
