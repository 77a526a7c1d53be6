"""The callbacks with which lark builds our nodes while it parses, one per rule of the grammar."""

from __future__ import annotations

import re
from typing import Any, TypeVar

from praatlike.errors import Place, ScriptError
from praatlike.lazy import lark
from praatlike.syntax import nodes
from praatlike.syntax.nodes import Node, Text
from praatlike.text.numbers import parse_number

WORD_OPERATORS = ("and", "or", "not", "div", "mod", "then", "fi", "from", "to")

_SPELLINGS = {
    "==": "=",
    "!=": "<>",
    "/=": "<>",
    "**": "^",
    "!": "not",
    "|": "or",
    "||": "or",
    "&": "and",
    "&&": "and",
}
_FIELD_LITERAL = re.compile(r'\s*"([^"]*(?:""[^"]*)*)"')

# The tokens and nodes of a rule. An optional part that is absent is None.
Parts = list[Any]
Built = TypeVar("Built", bound=Node)


class TreeBuilder:
    def comment(self, parts: Parts) -> Node:
        return _over(parts, nodes.Comment(parts[0].value))

    def printing(self, parts: Parts) -> Node:
        return _over(parts, nodes.Directive(parts[0].value, (_after_one_blank(*parts),)))

    def assertion(self, parts: Parts) -> Node:
        return _over(parts, nodes.Assertion(parts[1]))

    def error_assertion(self, parts: Parts) -> Node:
        return _over(parts, nodes.ErrorAssertion(_after_one_blank(*parts)))

    def keyword(self, parts: Parts) -> Node:
        return _over(parts, nodes.Keyword(parts[0].value, *parts[1:]))

    def for_loop(self, parts: Parts) -> Node:
        return _over(parts, nodes.For(parts[1]))

    def loop_range(self, parts: Parts) -> Node:
        return _over(parts, nodes.LoopRange(_variable(parts[0]), parts[-3], parts[-1]))

    def procedure(self, parts: Parts) -> Node:
        parameters = tuple(part.value for part in parts if part.type == "PARAMETER")
        return _over(parts, nodes.ProcedureHeader(parts[1].value, parameters))

    def form(self, parts: Parts) -> Node:
        title = (parts[1] or "").strip()
        return _over(parts, nodes.FormHeader(_literal(title[1:]) if title[:1] == ":" else title))

    def field(self, parts: Parts) -> Node:
        values = tuple(_literal(piece.value) for piece in parts[2] or ())
        return _over(parts, nodes.FormLine(parts[0].lower(), values))

    def old_field(self, parts: Parts) -> Node:
        values = tuple(part.strip() for part in parts[1:] if part and not part.isspace())
        return _over(parts, nodes.FormLine(parts[0].lower(), values))

    def label(self, parts: Parts) -> Node:
        if parts[1].strip()[:1] in "=":
            raise _error('"label" is a keyword, and needs a name after it.', None, parts[0])
        return _over(parts, nodes.Label(parts[1].split()[0]))

    def goto(self, parts: Parts) -> Node:
        return _over(parts, nodes.Goto(parts[1].value, parts[2]))

    def procedure_call(self, parts: Parts) -> Node:
        pieces = parts[3] if parts[3:] else None
        return _over(parts[:5], nodes.ProcedureCall(parts[1].value, pieces or ()))

    def old_call(self, parts: Parts) -> Node:
        if parts[1][0] == "=":
            raise _error('"call" is a keyword, and needs a name after it.', None, parts[0])
        return _over(parts, nodes.ProcedureCall(_word(parts[1]).value, (), _rest(*parts[1:])))

    def assignment(self, parts: Parts) -> Node:
        target, operator, *prefixes, value = parts
        return _over(parts, nodes.Assignment(target, operator[:-1], value, _values(prefixes)))

    def fill(self, parts: Parts) -> Node:
        formula = _rest(*parts[1:]).replace(delimiting="free")
        return _over(parts, nodes.Fill(_variable(parts[0]), formula))

    def redirection(self, parts: Parts) -> Node:
        return _over(parts, nodes.Redirection(parts[0], parts[1].value, _rest(*parts[1:])))

    def increment(self, parts: Parts) -> Node:
        return _over(
            parts, nodes.Increment(_variable(parts[1]), 1.0 if parts[0] == "inc" else -1.0)
        )

    def prefixed(self, parts: Parts) -> Node:
        return _over(parts, nodes.Prefixed(_values(parts[:-1]), parts[-1]))

    def evaluation(self, parts: Parts) -> Node:
        return _over(parts, nodes.Evaluation(parts[0]))

    def command(self, parts: Parts) -> Node:
        title = " ".join(parts[0].split())  # Copied from a document, it may hold no-break spaces.
        if not parts[1:]:
            return nodes.CommandCall(title).at(parts[0].start_pos, _trimmed_end(parts[0]))
        if parts[1] == ":":
            return _over(parts, nodes.CommandCall(title + "...", parts[2] or ()))
        return _over(parts, nodes.CommandCall(title + "...", (), _rest(*parts[1:])))

    def formula(self, parts: Parts) -> Node:
        return _over(parts, Text("".join(parts[1:]), "tilde"))

    def words(self, parts: Parts) -> list[Text]:
        return list(map(_word, parts))

    def directive(self, parts: Parts) -> Node:
        keyword, first = parts[:2]
        arguments: Any
        if keyword.type == "FILE_KEYWORD":
            arguments = _word(first), _after_one_blank(*parts[1:])
        else:
            arguments = (first if isinstance(first, Node) else _rest(keyword, first),)
        return _over(parts, nodes.Directive(keyword.value, arguments))

    def pieces(self, parts: Parts) -> tuple[Text, ...]:
        found = [parts[0]]
        for comma, piece in zip(parts[1::2], parts[2::2], strict=True):
            found.append(piece or _rest(comma, None))
        return tuple(found) if found[1:] or found[0].value.strip() else ()

    def piece(self, parts: Parts) -> Text:
        return _over(parts, Text("".join(parts), "free"))

    def binary(self, parts: Parts) -> Node:
        left, operator, right = parts
        return _over(parts, nodes.Binary(_SPELLINGS.get(operator, operator.value), left, right))

    def unary(self, parts: Parts) -> Node:
        operator, operand = parts
        if operator == "-" and _is_power_of_a_literal(operand):
            cause = "A minus sign before a power of a number is ambiguous."
            raise _error(cause, "Write (-2) ^ 2 or -(2 ^ 2).", operator)
        if operator == "-" and isinstance(operand, nodes.Number):
            return _over(parts, nodes.Number(-operand.value))
        return _over(parts, nodes.Unary(_SPELLINGS.get(operator, operator.value), operand))

    def group(self, parts: Parts) -> Any:
        parts[1].with_parentheses = parts[0].start_pos, parts[2].end_pos
        return parts[1]

    def number(self, parts: Parts) -> Node:
        return _over(parts, nodes.Number(parse_number(parts[0])))

    def placeholder(self, parts: Parts) -> Node:
        return _over(parts, nodes.Placeholder(parts[0].value))

    def string(self, parts: Parts) -> Node:
        (token,) = parts
        if token[0] == "~":
            return _over(parts, Text(token[1:], "tilde"))
        return _over(
            parts, Text(token[1:-1].replace('""', '"') if token[0] == '"' else token[1:-1])
        )

    def name(self, parts: Parts) -> Node:
        if parts[0] in WORD_OPERATORS and parts[0].type == "NAME":
            raise _error(f'Found "{parts[0]}" where a value is expected.', None, parts[0])
        return _variable(parts[0])

    def call(self, parts: Parts) -> Node:
        return _over(parts, nodes.Call(parts[0].value, parts[2]))

    def sum_over(self, parts: Parts) -> Node:
        if parts[0] != "sumOver":
            raise _error('Only "sumOver" takes a range.', None, parts[0])
        return _over(parts, nodes.SumOver(parts[2], parts[4]))

    def indexed(self, parts: Parts) -> Node:
        return _over(parts, nodes.Index(parts[0].value, parts[2]))

    def further_index(self, parts: Parts) -> Node:
        owner, bracket, arguments, _ = parts
        if owner.name not in ("object", "object$") or len(owner.arguments) != 1:
            cause = f'"{owner.name}" takes one pair of square brackets.'
            raise _error(cause, "Separate the indexes by a comma.", bracket)
        return _over(parts, nodes.Index(owner.name, owner.arguments + arguments))

    def attribute(self, parts: Parts) -> Node:
        owner, name, _, arguments, _ = parts
        if owner.name != "object" or len(owner.arguments) != 1:
            raise _error(f'An operator is missing before "{name}".', None, name)
        return _over(parts, nodes.Attribute(owner, name[1:], arguments))

    def tensor(self, parts: Parts) -> Node:
        return _over(parts, nodes.Tensor(parts[1]))

    def element(self, parts: Parts) -> Node:
        return _over(parts, nodes.Element(parts[0], parts[2]))

    def conditional(self, parts: Parts) -> Node:
        return _over(parts, nodes.Conditional(*parts[1::2]))

    def arguments(self, parts: Parts) -> nodes.Expressions:
        return tuple(parts[::2])


def _over(parts: Parts, node: Built) -> Built:
    """Give the node the extent of all its parts."""
    first, last = parts[0], parts[-1] or next(filter(None, reversed(parts)))
    last = last[-1] if type(last) is tuple else last
    node.start = _extent(first)[0] if isinstance(first, Node) else first.start_pos
    node.end = _extent(last)[1] if isinstance(last, Node) else last.end_pos
    return node


def _extent(node: Node) -> tuple[int, int]:
    return node.with_parentheses or (node.start, node.end)


def _trimmed_end(token: Any) -> int:
    return int(token.start_pos + len(token.rstrip()))


def _values(tokens: Parts) -> tuple[str, ...]:
    return tuple(token.value for token in tokens)


def _variable(token: lark.Token) -> nodes.Name:
    return _over([token], nodes.Name(token.value))


def _word(token: lark.Token) -> Text:
    if token.type == "WORD":
        return _over([token], Text(token.value, "word"))
    return _over([token], Text(token[1:-1].replace('""', '"')))


def _rest(before: Any, rest: Any) -> Text:
    """The rest of the line, without the blanks that it starts with."""
    value, end = (rest or "").lstrip(), (rest or before).end_pos
    return Text(value, "rest").at(end - len(value), end)


def _after_one_blank(before: Any, rest: Any) -> Text:
    value, end = (rest or "")[1:], (rest or before).end_pos
    return Text(value, "free").at(end - len(value), end)


def _literal(text: str) -> str:
    """The values of a field are no expressions."""
    match = _FIELD_LITERAL.match(text)
    return match[1].replace('""', '"') if match else text.strip()


def _is_power_of_a_literal(node: Node) -> bool:
    is_power = isinstance(node, nodes.Binary) and node.operator == "^"
    base = node.fields()[1] if is_power and not node.with_parentheses else None
    return isinstance(base, nodes.Number | nodes.Placeholder) and not base.with_parentheses


def _error(cause: str, hint: str | None, token: Any) -> ScriptError:
    return ScriptError(cause, hint, place=Place("", token.start_pos, token.end_pos))
