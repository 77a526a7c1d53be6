"""The callbacks with which lark builds our nodes while it parses, one per rule of the grammar."""

from typing import Any

from praatlike.errors import ScriptError
from praatlike.syntax import nodes
from praatlike.syntax.nodes import Expression
from praatlike.text.numbers import parse_number

_SPELLINGS = {"==": "=", "!=": "<>", "/=": "<>"}

Parts = list[Any]


class _LiteralPower(nodes.Binary):
    __slots__ = ()


class TreeBuilder:
    def arguments(self, parts: Parts) -> nodes.Expressions:
        return tuple(parts)

    def loop_range(self, parts: Parts) -> nodes.Range:
        variable, first, last = parts
        return nodes.Range(variable.value, nodes.Number(1.0) if first is None else first, last)

    def either(self, parts: Parts) -> Expression:
        return nodes.Binary("or", *parts)

    def both(self, parts: Parts) -> Expression:
        return nodes.Binary("and", *parts)

    def negation(self, parts: Parts) -> Expression:
        return nodes.Unary("not", parts[0])

    def binary(self, parts: Parts) -> Expression:
        left, operator, right = parts
        return nodes.Binary(_SPELLINGS.get(operator.value, operator.value), left, right)

    def minus(self, parts: Parts) -> Expression:
        operand = parts[0]
        if isinstance(operand, _LiteralPower):
            raise ScriptError(
                "A minus sign before a power of a number is ambiguous.",
                hint="Write (-2) ^ 2 or -(2 ^ 2).",
                fragment="^",
            )
        if isinstance(operand, nodes.Number):
            return nodes.Number(-operand.value)
        return nodes.Unary("-", operand)

    def power(self, parts: Parts) -> Expression:
        return nodes.Binary("^", *parts)

    def literal_power(self, parts: Parts) -> Expression:
        return _LiteralPower("^", *parts)

    def group(self, parts: Parts) -> Expression:
        inner: Expression = parts[0]
        return nodes.Binary(*inner) if isinstance(inner, _LiteralPower) else inner

    def number(self, parts: Parts) -> Expression:
        return nodes.Number(parse_number(parts[0]))

    def hole(self, parts: Parts) -> Expression:
        return nodes.Hole(parts[0].value)

    def string(self, parts: Parts) -> Expression:
        return nodes.Text(parts[0][1:-1].replace('""', '"'))

    def curly_string(self, parts: Parts) -> Expression:
        return nodes.Text(parts[0][1:-1])

    def tilde_string(self, parts: Parts) -> Expression:
        return nodes.Text(parts[0][1:], "tilde")

    def name(self, parts: Parts) -> Expression:
        return nodes.Name(parts[0].value)

    def call(self, parts: Parts) -> Expression:
        return nodes.Call(parts[0].value, parts[1])

    def sum_over(self, parts: Parts) -> Expression:
        if parts[0] != "sumOver":
            raise ScriptError('Only "sumOver" takes a range.', fragment=parts[0].value)
        return nodes.SumOver(parts[1], parts[2])

    def indexed(self, parts: Parts) -> Expression:
        return nodes.Index(parts[0].value, parts[1])

    def further_index(self, parts: Parts) -> Expression:
        owner, arguments = parts
        if owner.name not in ("object", "object$") or len(owner.arguments) != 1:
            raise ScriptError(
                f'"{owner.name}" takes one pair of square brackets.',
                hint="Separate the indexes by a comma.",
                fragment=owner.name,
            )
        return nodes.Index(owner.name, owner.arguments + arguments)

    def attribute(self, parts: Parts) -> Expression:
        owner, name, arguments = parts
        if owner.name != "object" or len(owner.arguments) != 1 or not name.startswith("."):
            raise ScriptError(f'An operator is missing before "{name}".', fragment=name.value)
        return nodes.Attribute(owner, name[1:], arguments)

    def tensor(self, parts: Parts) -> Expression:
        return nodes.Tensor(parts[0])

    def element(self, parts: Parts) -> Expression:
        return nodes.Element(*parts)

    def conditional(self, parts: Parts) -> Expression:
        return nodes.Conditional(*parts)
