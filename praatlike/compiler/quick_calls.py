"""A short cut for the calls that scripts make once per cell: at most one object, plain arguments.

The generated code tests that the arguments need no conversion beyond the obvious, and then calls
the command's function directly. Anything else, every error included, goes the general way. So
`x = Get value: i, 2` on a TableOfReal becomes, in effect,

    x = get_value(table, floor(i), 2) if 0 < i < 2**53 and i.is_integer() else dispatch(i, 2.0)
"""

import ast
import math
from collections.abc import Callable, Sequence
from functools import lru_cache

from praatlike.compiler.emitter import Body, Code, Emitter
from praatlike.compiler.typed import Typed, finite, literal_of, plain, within
from praatlike.runtime.registry.commands import Command, Gives
from praatlike.runtime.registry.dispatch import bind
from praatlike.runtime.registry.fields import BadArgument, FieldType
from praatlike.runtime.registry.results import Caller, Use, number_of
from praatlike.runtime.session import Session
from praatlike.text.cell_text import cell_number, cell_text
from praatlike.values import Kind, Value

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
# Each value of these is converted once, and remembered.
_FEW_VALUED = ("choice", "boolean", "channel", "colour")
_PLAIN_RESULTS = (
    (Gives.NOTHING, Caller.STATEMENT),
    (Gives.NUMBER, Kind.NUMBER),
    (Gives.CELL, Kind.NUMBER),
    (Gives.CELL, Kind.STRING),
    (Gives.STRING, Kind.STRING),
)

ShortCut = tuple[list[Code], Code]  # the tests, and the call that they allow


def has_short_cut(command: Command, kinds: Sequence[Kind], use: Use) -> bool:
    _, slots, fields, gives = command.signature
    types = {Kind.NUMBER: (*_NUMBERS, *_FEW_VALUED), Kind.STRING: (*_TEXTS, *_FEW_VALUED)}
    return (
        (not slots or (len(slots) == 1 and not slots[0].is_list))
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
    is_single = len(session.store.selected) == 1 or not command.signature.slots
    if not (is_single and has_short_cut(command, [argument.kind for argument in arguments], use)):
        return [py.return_(py.call(general, *(plain(py, argument) for argument in arguments)))]
    body, given = Body(), list(arguments)
    for position, argument in enumerate(arguments):
        if not isinstance(code := plain(py, argument), ast.Constant):
            body.append(py.assign(name := py.temporary(), code))
            given[position] = Typed(py.load(name), argument.kind, bounds=argument.bounds)
    tests, quick = short_cut(py, session, command, given, use, after_dots)
    otherwise = py.call(general, *(argument.code for argument in given))
    return [*body, py.return_(py.choose(py.all_of(py.constant(True), *tests), quick, otherwise))]


def short_cut(
    py: Emitter,
    session: Session,
    command: Command,
    arguments: Sequence[Typed],
    use: Use,
    after_dots: bool,
) -> ShortCut:
    """For a single selected object. If a test fails, some arguments have been computed in vain."""
    tests, values = [], [py.bound(session)] * command.signature.needs_session
    if command.signature.slots:
        store = py.bound(session.store)
        item = py.item(py.attribute(store, "selected"), py.constant(0))
        if command.modifies:
            first, item = py.once(item)
            tests.append(
                py.compare(py.attribute(first, "lease"), "is", py.attribute(store, "lease"))
            )
        values.append(item)
    for field, argument in zip(command.signature.fields, arguments, strict=True):
        convert, literal = _lenient_converter(field.type, after_dots), literal_of(argument)
        code = plain(py, argument)
        if literal is not None and (converted := convert(literal)) is not None:
            code = py.bound(converted)
        elif field.type.name in _NUMBERS:
            low, high, is_whole = _NUMBERS[field.type.name]
            as_int = argument.as_int if is_whole else None
            first, code = py.once(as_int or code)
            tests += [] if first is code else [py.is_something(first)]
            tests += within(py, code, argument.bounds, int(low) if as_int else low, high)
            if is_whole and not as_int:
                tests.append(py.method(code, "is_integer"))
                code = py.call(math.floor, code)
        elif field.type.name in _FEW_VALUED:
            first, code = py.once(py.call(lru_cache(maxsize=64)(convert), code))
            tests.append(py.is_something(first))
        values.append(code)
    return tests, _result(py, py.call(command.run, *values), command.signature.gives, use)


def _lenient_converter(field_type: FieldType, after_dots: bool) -> Callable[[Value], object]:
    """None for a value that is wrong, or whose meaning depends on the script's variables."""
    convert = field_type.convert
    if after_dots and field_type.convert_word and not field_type.word_needs_session:
        convert = field_type.convert_word

    def converted(value: Value) -> object:
        try:
            return convert(value)
        except BadArgument:
            return None

    return converted


def _result(py: Emitter, code: Code, gives: Gives, use: Use) -> Code:
    if use is Kind.STRING:
        return py.call(cell_text, code) if gives is Gives.CELL else py.call(str, code)
    if use is Kind.NUMBER:
        first, again = py.once(code)
        is_float = py.compare(py.call(type, first), "is", py.bound(float))
        general = py.call(cell_number if gives is Gives.CELL else number_of, again)
        is_int = py.compare(py.call(type, again), "is", py.bound(int))
        general = py.choose(is_int, py.call(float, again), general)
        return py.choose(is_float, finite(py, again), general)
    return code
