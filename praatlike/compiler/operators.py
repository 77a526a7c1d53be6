"""The operators, for each combination of types."""

import operator as python
from collections.abc import Sequence

from praatlike.compiler.emitter import Code, Emitter
from praatlike.compiler.typed import (
    Typed,
    boolean,
    constant_of,
    failure,
    finite,
    number,
    plain,
    undefined,
)
from praatlike.errors import ScriptError
from praatlike.runtime import operations, tensors
from praatlike.values import Kind

COMPARISONS = ("=", "<>", "<", "<=", ">", ">=")

_TENSORS = (Kind.VECTOR, Kind.MATRIX)
_ELEMENTWISE = {"+": python.add, "-": python.sub, "*": python.mul, "/": tensors.quotient}
# Adding less than this to the largest number rounds back to that number.
_HARMLESS_TERM = 1e290


def unary(operator: str, py: Emitter, operands: Sequence[Typed]) -> Typed:
    (operand,) = operands
    if operator == "-" and operand.kind in (Kind.NUMBER, *_TENSORS):
        return Typed(py.minus(plain(py, operand)), operand.kind, may_overflow=operand.may_overflow)
    if operator == "not" and operand.is_boolean:
        return boolean(py.not_(operand.code))
    if operator == "not" and operand.kind is Kind.NUMBER:
        first, again = py.once(operand.code)
        negated = plain(py, boolean(py.not_(again)))
        return number(py.choose(py.arithmetic(first, "-", again), undefined(py), negated))
    return failure(py, ScriptError(f'"{operator}" cannot be applied to {operand.kind.value}.'))


def binary(operator: str, py: Emitter, operands: Sequence[Typed]) -> Typed:
    left, right = (operand._replace(code=plain(py, operand)) for operand in operands)
    result: Typed | None
    if left.kind is right.kind is Kind.NUMBER:
        on_numbers = _compare_numbers if operator in COMPARISONS else _calculate
        result = on_numbers(py, operator, left, right)
    elif left.kind is right.kind is Kind.STRING:
        result = _on_strings(py, operator, left.code, right.code)
    else:
        result = _on_tensors(py, operator, left, right)
    if result is not None:
        return result
    cause = f'"{operator}" cannot be applied to {left.kind.value} and {right.kind.value}.'
    hint = None
    if {left.kind, right.kind} == {Kind.NUMBER, Kind.STRING}:
        hint = "Convert one of them, with string$ (x) or number (s$)."
        if (cell := (left if left.kind is Kind.NUMBER else right).cell) and "." not in cell:
            hint = f"{cell} [...] is the number in a cell. Write {cell}$ [...] for its text."
    return failure(py, ScriptError(cause, hint))


def modified(operator: str, py: Emitter, operands: Sequence[Typed]) -> Typed:
    """The value after `+=` and its kin, which can divide any tensor, also by zero."""
    left, right = operands
    if operator != "/" or left.kind not in _TENSORS or right.kind not in (Kind.NUMBER, left.kind):
        return binary(operator, py, operands)
    if right.kind is Kind.NUMBER:
        return Typed(py.call(tensors.quotient, left.code, plain(py, right)), left.kind)
    return Typed(_elementwise(py, "/", left, right), left.kind)


def _calculate(py: Emitter, operator: str, left: Typed, right: Typed) -> Typed:
    if operator in "+-*":
        constants = [abs(c) for c in map(constant_of, (left, right)) if c is not None]
        is_harmless = any(c <= (1 if operator == "*" else _HARMLESS_TERM) for c in constants)
        overflows = left.may_overflow or right.may_overflow or not is_harmless
        code = py.arithmetic(left.code, operator, right.code)
        return Typed(code, Kind.NUMBER, may_overflow=overflows)
    if operator == "^":
        if constant_of(right) != 2:
            return number(py.call(operations.power, left.code, right.code))
        base, same = py.once(left.code)
        return number(finite(py, py.arithmetic(base, "*", same)))
    divisor = right.code
    is_safe = abs(constant_of(right) or 0) >= 1
    if not is_safe:  # Python raises for a zero divisor, but not for NaN.
        divisor = py.any_of(divisor, undefined(py))
    if operator == "/":
        code = py.arithmetic(left.code, "/", divisor)
        return number(code if is_safe and not left.may_overflow else finite(py, code))
    if operator == "div":
        return number(_floor(py, py.arithmetic(left.code, "/", divisor)))
    (dividend, same_dividend), (divisor, same_divisor) = py.once(left.code), py.once(divisor)
    whole_times = _floor(py, py.arithmetic(same_dividend, "/", divisor))
    rest = py.arithmetic(dividend, "-", py.arithmetic(whole_times, "*", same_divisor))
    return Typed(rest, Kind.NUMBER, may_overflow=not is_safe)


def _floor(py: Emitter, code: Code) -> Code:
    """Unlike `math.floor`, this gives a float, keeps -0, and makes an infinity undefined."""
    return py.arithmetic(code, "//", py.constant(1.0))


def _compare_numbers(py: Emitter, operator: str, left: Typed, right: Typed) -> Typed:
    """As in Python, except that undefined equals undefined."""
    constants = [c for c in map(constant_of, (left, right)) if c is not None]
    if (operator in "<>" and operator != "<>") or any(c == c for c in constants):
        return boolean(py.compare(left.code, operator, right.code))
    (a, same_a), (b, same_b) = py.once(left.code), py.once(right.code)
    both_undefined = py.all_of(
        *(py.compare(py.arithmetic(x, "-", x), "<>", py.constant(0.0)) for x in (same_a, same_b))
    )
    holds = py.any_of(py.compare(a, "=" if operator == "<>" else operator, b), both_undefined)
    return boolean(py.not_(holds) if operator == "<>" else holds)


def _on_strings(py: Emitter, operator: str, left: Code, right: Code) -> Typed | None:
    if operator in COMPARISONS:
        return boolean(py.compare(left, operator, right))
    if operator == "+":
        return Typed(py.arithmetic(left, "+", right), Kind.STRING)
    return Typed(py.method(left, "removesuffix", right), Kind.STRING) if operator == "-" else None


def _on_tensors(py: Emitter, operator: str, left: Typed, right: Typed) -> Typed | None:
    kinds = (left.kind, right.kind)
    if operator in ("=", "<>") and left.kind is right.kind:
        equal = py.call(tensors.tensors_equal, left.code, right.code)
        return boolean(equal if operator == "=" else py.not_(equal))
    if not set(kinds) <= {Kind.NUMBER, *_TENSORS}:
        return None
    kind = Kind.MATRIX if Kind.MATRIX in kinds else Kind.VECTOR
    if operator in "+-*" and Kind.NUMBER in kinds:
        return Typed(py.arithmetic(left.code, operator, right.code), kind)
    if operator in "+-*" or (operator == "/" and kinds == (Kind.VECTOR, Kind.VECTOR)):
        return Typed(_elementwise(py, operator, left, right), kind)
    if operator == "/" and kinds == (Kind.VECTOR, Kind.NUMBER):
        return Typed(py.call(tensors.divided_by_number, left.code, right.code), kind)
    if operator == "^" and right.kind is Kind.NUMBER:
        return Typed(py.call(tensors.tensor_power, left.code, right.code), kind)
    return None


def _elementwise(py: Emitter, operator: str, left: Typed, right: Typed) -> Code:
    return py.call(tensors.elementwise, py.bound(_ELEMENTWISE[operator]), left.code, right.code)
