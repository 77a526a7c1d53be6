"""Texts that run only once, but differ from earlier ones in their literals alone.

Compiling a line costs as much as running it a thousand times. So a generated script of many
similar lines, or `evaluate` of ever new text, is compiled once for each template. The lines

    score1 = sqrt (7) * 3
    score2 = sqrt (9) * 5

share the code of `score'a' = sqrt ('b') * 'c'`, with the guards of any interpolated line.
Unquoted words count as literals too where the old syntax takes text, as after three dots.
"""

import re
from collections.abc import Callable, Hashable, Iterator
from typing import Any, TypeVar

from praatlike.compiler.caching import Cache
from praatlike.compiler.context import Context
from praatlike.compiler.emitter import Body
from praatlike.compiler.expressions import ExpressionCompiler
from praatlike.compiler.interpolation.inline_cache import InlineCache
from praatlike.compiler.interpolation.placeholders import NUMERAL, STRING
from praatlike.syntax import nodes
from praatlike.syntax.interpolation import PLACEHOLDER, Interpolation, Template, placeholder
from praatlike.text.numbers import parse_number

Piece = TypeVar("Piece", str, Interpolation)

_NUMERAL = re.compile(r"(?<![\w.])([0-9]+\.?[0-9]*(?:[eE][-+]?[0-9]+)?)(?![\w.%])")
# Old scripts number their variables: x1, x2 and so on. None of these can overflow.
_NUMERAL_OR_DIGITS = re.compile(r"([0-9]{1,99}(?:\.[0-9]+)?(?:[eE][-+]?[0-9]{1,2})?)")
# A guess at where such text starts will do, since the guards keep the result right.
_BEFORE_TEXT = re.compile(r"(?:printline|print|echo|fileappend|call \w+|[^:]*?\.\.\.) ").match
_NUMERAL_OR_WORD = re.compile(rf"({_NUMERAL_OR_DIGITS.pattern[1:-1]}|[^\W\d]+)")
_MAX_LITERALS = 200


def _take_apart(
    text: str, literal: re.Pattern[str]
) -> tuple[tuple[str, ...], list[str], list[str]]:
    """What stands around the numbers (with its strings emptied), the numbers, and the strings."""
    if '"' not in text:
        parts = literal.split(text)
        return tuple(parts[::2]), parts[1::2], []
    chunks = text.split('"')
    if len(chunks) % 2 == 0 or len(chunks) > _MAX_LITERALS:
        return (text,), [], []
    parts = literal.split('"'.join(chunks[::2]))
    return tuple(parts[::2]), parts[1::2], chunks[1::2]


def _shape_and_literals(text: str) -> tuple[tuple[str, ...], tuple[bool, ...], list[str]]:
    """What stands around the literals, whether each of them is a numeral, and the literals."""
    if '"' not in text and (head := _BEFORE_TEXT(text)):
        before = _NUMERAL_OR_DIGITS.split(head[0])
        first, *after = _NUMERAL_OR_WORD.split(text[head.end() :], _MAX_LITERALS)
        parts = [*before[:-1], before[-1] + first, *after]
        literals = parts[1::2]
        return tuple(parts[::2]), tuple([word[0] <= "9" for word in literals]), literals
    fixed, numbers, strings = _take_apart(text, _NUMERAL_OR_DIGITS)
    return fixed, (True,) * len(numbers) + (False,) * len(strings), numbers + strings


class Templates:
    def __init__(self) -> None:
        self._caches = Cache()
        self._trees = Cache()

    def run(
        self,
        text: str,
        purpose: Hashable,
        context: Callable[[], Context],
        parse: Callable[[str], Any],
        build: Callable[[Any, ExpressionCompiler], Body],
    ) -> Any:
        """Texts with the same template and `purpose` share their code."""
        fixed, are_numerals, literals = _shape_and_literals(text)
        key = (fixed, are_numerals, purpose)
        known = self._caches.pop(key, None)  # A text that this one runs must not share its table.
        if known is None:
            table: dict[int, str] = {}
            cache = InlineCache(context(), _template(fixed, are_numerals, table), parse, build)
            known = self._caches.keep(key, (table, cache))
            del self._caches[key]
        table, cache = known
        table.update(enumerate(literals))
        try:
            return cache.run()
        finally:
            self._caches[key] = known

    def general_formula(
        self, text: str, context: Context
    ) -> tuple[Hashable, nodes.Expression, dict[str, float]] | None:
        """A tree that reads from hidden variables the numbers in which `text` differs from the
        first formula of its template, with a key for that tree, and those variables."""
        fixed, numbers, strings = _take_apart(text, _NUMERAL)
        key = (fixed, tuple(strings))
        first = self._trees.get(key) or self._trees.keep(key, numbers)
        changed = tuple(i for i, number in enumerate(numbers) if number != first[i])
        if (
            not changed
            or len(numbers) > _MAX_LITERALS
            or re.search("[~“]", text)
            or PLACEHOLDER.search(text)
        ):
            return None
        if (key, changed) not in self._trees:
            written = [
                placeholder(i) if i in changed else number for i, number in enumerate(numbers)
            ]
            marked = "".join(_pieces(fixed, written, strings))
            self._trees.keep((key, changed), _with_variables(context.parser.expression(marked)))
        literals = {_hidden(placeholder(i)): parse_number(numbers[i]) for i in changed}
        return (key, changed), self._trees[key, changed], literals


def _template(
    fixed: tuple[str, ...], are_numerals: tuple[bool, ...], table: dict[int, str]
) -> Template:
    interpolations = [
        Interpolation(NUMERAL if is_numeral else STRING, literal=(table, i))
        for i, is_numeral in enumerate(are_numerals)
    ]
    n_unquoted = len(fixed) - 1
    return Template(tuple(_pieces(fixed, interpolations[:n_unquoted], interpolations[n_unquoted:])))


def _pieces(
    fixed: tuple[str, ...], numbers: list[Piece], strings: list[Piece]
) -> Iterator[Piece | str]:
    """Put together what `_take_apart` gave, or stand-ins for its literals."""
    remaining = iter(strings)
    for position, code in enumerate(fixed):
        if position:
            yield numbers[position - 1]
        first, *others = code.split('"') if strings else [code]
        yield first
        for other in others:
            yield from ('"', next(remaining), '"' + other)


def _hidden(mark: str) -> str:
    """No script can spell a name with a blank in it."""
    return f"literal {ord(mark)}"


def _with_variables(node: Any) -> Any:
    if isinstance(node, nodes.Placeholder):
        return nodes.Name(_hidden(node.text))
    if isinstance(node, nodes.Node):
        return type(node)(*map(_with_variables, node.fields()))
    return tuple(map(_with_variables, node)) if isinstance(node, tuple) else node
