"""Texts that run only once, but differ from earlier ones in their literals alone.

Compiling a line costs as much as running it a thousand times. So a generated script of many
similar lines, or `evaluate` of ever new text, is compiled once for each shape: the text with its
numbers and strings taken out. Those are pasted back in as interpolation would, guards and all.
"""

import re
from collections.abc import Callable, Hashable, Iterator
from typing import Any, TypeVar

from praatlike.compiler.caching import Cache
from praatlike.compiler.context import Context
from praatlike.compiler.emitter import Body
from praatlike.compiler.expressions import ExpressionCompiler
from praatlike.compiler.sites import Site
from praatlike.syntax import nodes
from praatlike.syntax.interpolation import MARKS, Paste, Template, mark
from praatlike.text.numbers import parse_number

Piece = TypeVar("Piece", str, Paste)

_NUMERAL = re.compile(r"(?<![\w.])([0-9]+\.?[0-9]*(?:[eE][-+]?[0-9]+)?)(?![\w.%])")
# Old scripts number their variables: x1, x2 and so on.
_NUMERAL_OR_DIGITS = re.compile(r"([0-9]+(?:\.[0-9]+)?(?:[eE][-+]?[0-9]+)?)")
_MAX_LITERALS = 200


def _take_apart(
    text: str, literal: re.Pattern[str]
) -> tuple[tuple[str, ...], list[str], list[str]]:
    """The shape (what stands around the numbers, with strings emptied), numbers, and strings."""
    chunks = text.split('"')
    if len(chunks) % 2 == 0 or len(chunks) > _MAX_LITERALS:
        return (text,), [], []
    parts = literal.split('"'.join(chunks[::2]))
    return tuple(parts[::2]), parts[1::2], chunks[1::2]


class Shapes:
    def __init__(self) -> None:
        self._sites = Cache()
        self._trees = Cache()

    def run(
        self,
        text: str,
        purpose: Hashable,
        context: Callable[[], Context],
        parse: Callable[[str], Any],
        build: Callable[[Any, ExpressionCompiler], Body],
    ) -> Any:
        """Texts with the same shape and `purpose` share their code."""
        shape, numbers, strings = _take_apart(text, _NUMERAL_OR_DIGITS)
        key = (shape, len(strings), purpose)
        known = self._sites.pop(key, None)  # A text that this one runs must not share its table.
        if known is None:
            table: dict[int, str] = {}
            site = Site(context(), _template(shape, len(strings), table), parse, build)
            known = table, site
        table, site = known
        table.update(enumerate(numbers + strings))
        try:
            return site.run()
        finally:
            self._sites.keep(key, known)

    def general_formula(
        self, text: str, context: Context
    ) -> tuple[Hashable, nodes.Expression, dict[str, float]] | None:
        """A tree that reads from hidden variables the numbers in which `text` differs from the
        first formula of its shape, with a key for that tree, and those variables."""
        shape, numbers, strings = _take_apart(text, _NUMERAL)
        key = (shape, tuple(strings))
        first = self._trees.get(key) or self._trees.keep(key, numbers)
        changed = tuple(i for i, number in enumerate(numbers) if number != first[i])
        if (
            not changed
            or len(numbers) > _MAX_LITERALS
            or re.search("[~“]", text)
            or MARKS.search(text)
        ):
            return None
        if (key, changed) not in self._trees:
            written = [mark(i) if i in changed else number for i, number in enumerate(numbers)]
            marked = "".join(_pieces(shape, written, strings))
            self._trees.keep((key, changed), _with_variables(context.parser.expression(marked)))
        literals = {_hidden(mark(i)): parse_number(numbers[i]) for i in changed}
        return (key, changed), self._trees[key, changed], literals


def _template(shape: tuple[str, ...], n_strings: int, table: dict[int, str]) -> Template:
    n_numbers = len(shape) - 1
    pastes = [Paste("$", literal=(table, i)) for i in range(n_numbers + n_strings)]
    return Template(tuple(_pieces(shape, pastes[:n_numbers], pastes[n_numbers:])))


def _pieces(
    shape: tuple[str, ...], numbers: list[Piece], strings: list[Piece]
) -> Iterator[Piece | str]:
    """Put together what `_take_apart` gave, or stand-ins for its literals."""
    remaining = iter(strings)
    for position, code in enumerate(shape):
        if position:
            yield numbers[position - 1]
        first, *others = code.split('"') if strings else [code]
        yield first
        for other in others:
            yield from ('"', next(remaining), '"' + other)


def _hidden(hole: str) -> str:
    """No script can spell a name with a blank in it."""
    return f"literal {ord(hole)}"


def _with_variables(node: Any) -> Any:
    if isinstance(node, nodes.Hole):
        return nodes.Name(_hidden(node.mark))
    if not isinstance(node, tuple):
        return node
    parts = map(_with_variables, node)
    return tuple(parts) if type(node) is tuple else type(node)(*parts)
