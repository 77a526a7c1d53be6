"""The operators, for each combination of types."""

import ast
import operator as python
from collections.abc import Sequence

from praatlike.compiler.bounds import UNBOUNDED, NumberBounds
from praatlike.compiler.emitter import Code, Emitter
from praatlike.compiler.typed import (
    Typed,
    boolean,
    constant_of,
    failure,
    finite_number,
    integer,
    number,
    plain,
    undefined,
)
from praatlike.errors import ScriptError
from praatlike.lazy import np
from praatlike.runtime import operations, tensors
from praatlike.values import Kind

COMPARISONS = ("=", "<>", "<", "<=", ">", ">=")

_TENSORS = (Kind.VECTOR, Kind.MATRIX)
_ELEMENTWISE = {"+": python.add, "-": python.sub, "*": python.mul, "/": tensors.quotient}


def unary(operator: str, py: Emitter, operands: Sequence[Typed]) -> Typed:
    (operand,) = operands
    if operator == "-" and operand.kind in (Kind.NUMBER, *_TENSORS):
        return Typed(py.minus(plain(py, operand)), operand.kind, bounds=operand.bounds.negated())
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
        bounds = left.bounds.combined(operator, right.bounds)
        result = number(py.arithmetic(left.code, operator, right.code), bounds)
        has_sign = operator == "*" and min(left.bounds.low, right.bounds.low) < 0  # -1 * 0 is -0.
        if left.as_int and right.as_int and bounds.is_exact and not has_sign:
            return result._replace(as_int=py.arithmetic(left.as_int, operator, right.as_int))
        return result
    if operator == "^":
        if constant_of(right) != 2:
            return number(py.call(operations.power, left.code, right.code))
        (base, same), bounds = py.once(left.code), left.bounds.combined("*", left.bounds)
        square = py.arithmetic(base, "*", same)
        return finite_number(py, number(square, bounds._replace(low=max(bounds.low, 0.0))))
    if operator != "/" and left.as_int and right.as_int and right.bounds.low >= 1:
        if operator == "div":
            bounds = left.bounds.joined(NumberBounds(0.0, 0.0, True))
            return integer(py, py.arithmetic(left.as_int, "//", right.as_int), bounds)
        bounds = NumberBounds(0.0, right.bounds.high - 1, True)
        return integer(py, py.arithmetic(left.as_int, "%", right.as_int), bounds)
    return _divide(py, operator, left, right)


def _divide(py: Emitter, operator: str, left: Typed, right: Typed) -> Typed:
    divisor, bounds = right.code, right.bounds
    if bounds.low <= 0 <= bounds.high:  # Python raises for a zero divisor, but not for NaN.
        divisor = py.any_of(divisor, undefined(py))
        bounds = (
            NumberBounds(1.0, max(bounds.high, 1.0)) if right.as_int and bounds.low == 0 else bounds
        )
    if operator == "/":
        quotient = py.arithmetic(left.code, "/", divisor)
        return finite_number(py, number(quotient, left.bounds.combined("/", bounds)))
    if operator == "div":
        return number(_floor(py, py.arithmetic(left.code, "/", divisor)))
    if constant_of(right) in (1, 2, 4, 8):  # Then the quotient is exact, and Python's way agrees.
        return number(py.arithmetic(left.code, "%", divisor))
    (dividend, same_dividend), (divisor, same_divisor) = py.once(left.code), py.once(divisor)
    whole_times = _floor(py, py.arithmetic(same_dividend, "/", divisor))
    rest = py.arithmetic(dividend, "-", py.arithmetic(whole_times, "*", same_divisor))
    return finite_number(py, number(rest, UNBOUNDED))  # The product may round up to an infinity.


def _floor(py: Emitter, code: Code) -> Code:
    """Unlike `math.floor`, this gives a float, keeps -0, and makes an infinity undefined."""
    return py.arithmetic(code, "//", py.constant(1.0))


def _compare_numbers(py: Emitter, operator: str, left: Typed, right: Typed) -> Typed:
    """As in Python, except that undefined equals undefined."""
    if left.as_int and right.as_int:
        return boolean(py.compare(left.as_int, operator, right.as_int))
    is_defined = any(x.bounds.is_defined and not x.bounds.may_overflow for x in (left, right))
    if operator in ("<", ">") or is_defined:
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
        if any(isinstance(side, ast.BinOp | ast.JoinedStr) for side in (left, right)):
            # A chain is joined in one go.
            return Typed(py.joined(py.parts_of(left) + py.parts_of(right)), Kind.STRING)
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
        return Typed(py.arithmetic(_for_numpy(py, left), operator, _for_numpy(py, right)), kind)
    if operator in "+-*" or (operator == "/" and kinds == (Kind.VECTOR, Kind.VECTOR)):
        return Typed(_elementwise(py, operator, left, right), kind)
    if operator == "/" and kinds == (Kind.VECTOR, Kind.NUMBER):
        return Typed(py.call(tensors.divided_by_number, left.code, right.code), kind)
    if operator == "^" and right.kind is Kind.NUMBER:
        return Typed(py.call(tensors.tensor_power, left.code, right.code), kind)
    return None


def _for_numpy(py: Emitter, operand: Typed) -> Code:
    """Converting a number takes numpy as long as adding two short vectors."""
    constant = constant_of(operand)
    return operand.code if constant is None else py.bound(np.array(constant))


def _elementwise(py: Emitter, operator: str, left: Typed, right: Typed) -> Code:
    operation = py.bound(_ELEMENTWISE[operator])
    if operator == "/" or not left.kind is right.kind is Kind.VECTOR:
        return py.call(tensors.elementwise, operation, left.code, right.code)
    (a, same_a), (b, same_b) = py.once(left.code), py.once(right.code)
    fits = py.compare(py.call(len, a), "=", py.call(len, b))
    misfit = py.call(tensors.elementwise, operation, same_a, same_b)
    return py.choose(fits, py.arithmetic(same_a, operator, same_b), misfit)
