"""Generated code together with what is known of its value, and conversions between such values."""

import ast
import math
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from praatlike.compiler.bounds import FINITE, TRUTH, NumberBounds
from praatlike.compiler.emitter import Code, Emitter
from praatlike.errors import ScriptError
from praatlike.runtime.operations import expect, fail, type_mismatch
from praatlike.text.numbers import UNDEFINED, format_number
from praatlike.values import Kind, Value, kind_of_value


class Typed(NamedTuple):
    code: Code
    kind: Kind
    is_boolean: bool = False  # The code gives a Python bool, where the script sees 0 or 1.
    bounds: NumberBounds = FINITE
    as_int: Code | None = None  # Other code for the same number, which gives a Python int.
    is_shared: bool = False  # It may give a tensor that a variable holds.
    error: ScriptError | None = None  # It can only raise this.
    cell: str = ""  # It reads a number through this name, such as "self", that has a "$" form.


def number(code: Code, bounds: NumberBounds = FINITE) -> Typed:
    return Typed(code, Kind.NUMBER, bounds=bounds)


def integer(py: Emitter, as_int: Code, bounds: NumberBounds) -> Typed:
    code = py.arithmetic(as_int, "+", py.constant(0.0))
    return Typed(code, Kind.NUMBER, bounds=bounds, as_int=as_int)


def literal(py: Emitter, value: float) -> Typed:
    if not math.isfinite(value):
        return number(py.constant(value))
    typed = number(py.constant(value), NumberBounds(value, value, True))
    is_whole = value.is_integer() and typed.bounds.is_exact and str(value) != "-0.0"
    return typed._replace(as_int=py.constant(int(value))) if is_whole else typed


def boolean(code: Code) -> Typed:
    return Typed(code, Kind.NUMBER, is_boolean=True, bounds=TRUTH)


def failure(py: Emitter, error: ScriptError) -> Typed:
    """Types are checked only when a line gets that far, so a mismatch is compiled, not raised."""
    py.failures.append(py.placed(error))
    return Typed(py.call(fail, py.bound(error)), Kind.ANY, error=error)


def constant_of(value: Typed) -> float | None:
    code = value.code
    return code.value if isinstance(code, ast.Constant) and isinstance(code.value, float) else None


def literal_of(value: Typed) -> Value:
    """The number or string, if the code is a constant; otherwise None."""
    is_literal = isinstance(value.code, ast.Constant) and not value.is_boolean
    return getattr(value.code, "value", None) if is_literal else None


def undefined(py: Emitter) -> Code:
    return py.constant(UNDEFINED)


def plain(py: Emitter, value: Typed) -> Code:
    """Code for the value as the script sees it."""
    return (
        py.choose(value.code, py.constant(1.0), py.constant(0.0))
        if value.is_boolean
        else value.code
    )


def of_kind(py: Emitter, value: Typed, kind: Kind) -> Code:
    if kind is value.kind or kind is Kind.ANY or value.error:
        return plain(py, value)
    if value.kind is Kind.ANY:
        return py.call(expect, value.code, py.bound(kind))
    return failure(py, type_mismatch(value.kind, kind)).code


def truth(py: Emitter, value: Typed) -> Code:
    """Code for a Python condition. NaN is true there, just as undefined is in Praat."""
    return value.code if value.is_boolean else of_kind(py, value, Kind.NUMBER)


def finite(py: Emitter, code: Code) -> Code:
    """Reduce an infinity to undefined: only for those two is x - x not zero."""
    first, again = py.once(code)
    return py.choose(py.arithmetic(first, "-", again), undefined(py), again)


def finite_number(py: Emitter, value: Typed) -> Typed:
    if not value.bounds.may_overflow:
        return value
    return number(finite(py, value.code), value.bounds.finite())


def as_text(py: Emitter, value: Typed) -> Code:
    """`string$` of a number."""
    if value.as_int and value.bounds.low > -1e15 and value.bounds.high < 1e15:  # no exponent
        return py.joined([value.as_int])
    return py.call(format_number, plain(py, finite_number(py, value)))


def within(py: Emitter, code: Code, bounds: NumberBounds, low: float, high: float) -> list[Code]:
    """The tests that it takes to be sure that `low < code < high`."""
    tests = []
    if bounds.low <= low:
        tests.append(py.compare(code, ">", py.constant(low)))
    if bounds.high >= high or not (tests or bounds.is_defined):
        tests.append(py.compare(code, "<", py.constant(high)))
    return tests


def storable(py: Emitter, value: Typed, kind: Kind) -> Code:
    """Code for a value that a variable of the given kind can keep."""
    code = of_kind(py, value, kind)
    if kind is Kind.NUMBER:
        return finite(py, code) if value.bounds.may_overflow or value.kind is Kind.ANY else code
    return py.method(code, "copy") if value.is_shared and kind is not Kind.STRING else code


def by_kinds(
    py: Emitter, operands: Sequence[Typed], build: Callable[[Emitter, Sequence[Typed]], Typed]
) -> Typed:
    """Apply `build`, which needs the kinds of its operands: now, or once they have values."""
    if all(operand.kind is not Kind.ANY for operand in operands):
        return build(py, operands)
    for operand in operands:
        if operand.error:
            return operand
    compiled: dict[tuple[Kind, ...], Callable[..., Any]] = {}

    def apply(*values: Value) -> Value:
        kinds = tuple(map(kind_of_value, values))
        if kinds not in compiled:
            late = Emitter()
            names = [late.temporary() for _ in kinds]
            typed = [Typed(late.load(name), kind) for name, kind in zip(names, kinds, strict=True)]
            body = [late.return_(plain(late, build(late, typed)))]
            compiled[kinds] = late.function(body, {"__builtins__": {}}, names)
        return compiled[kinds](*values)

    return Typed(py.call(apply, *(plain(py, operand) for operand in operands)), Kind.ANY)
