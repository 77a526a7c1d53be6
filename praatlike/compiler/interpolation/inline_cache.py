"""Lines that can be compiled only when they are reached, because values are interpolated.

Interpolations become placeholders where they can (see placeholders.py). A value that changes the
syntax gets code of its own. So `x = 'n' 'operator$' 2` ends up as

    {"+": <code for x = n + 2>, "*": <code for x = n * 2>}[operator$] ()

If a guard fails, all values are put into the line, and that text is compiled and kept.
"""

from collections.abc import Callable, Mapping
from typing import Any, Generic, TypeVar

from praatlike.compiler.caching import Cache
from praatlike.compiler.context import Context
from praatlike.compiler.emitter import Body
from praatlike.compiler.expressions import ExpressionCompiler
from praatlike.compiler.interpolation.placeholders import slot_of
from praatlike.errors import ScriptError
from praatlike.runtime.variables import qualified
from praatlike.syntax.interpolation import (
    MAX_PLACEHOLDERS,
    PLACEHOLDER,
    Interpolation,
    Template,
    placeholder,
    position_of,
    scan,
)
from praatlike.syntax.nodes import Expressions, Node, walk

Tree = TypeVar("Tree", bound=Node | Expressions)
Compiled = Callable[[], Any]


class InlineCache(Generic[Tree]):
    """`run ()` does what interpolating, parsing and running a line would, but rarely compiles."""

    def __init__(
        self,
        context: Context,
        line: str | Template,
        parse: Callable[[str], Tree],
        build: Callable[[Tree, ExpressionCompiler], Body],
    ) -> None:
        self.run: Compiled = self._specialise
        self._context, self._line, self._parse, self._build = context, line, parse, build
        self._template = Template(())
        self._keys: dict[int, Callable[[], str | None]] = {}  # by position in the template
        self._variants = Cache()

    def _dispatch(self) -> Any:
        variant = self._variants.get(tuple([read() for read in self._keys.values()]))
        return self._specialise() if variant is None else variant()

    def _specialise(self) -> Any:
        if (template := self._scan()) != self._template:
            self._template, self._keys, self._variants = template, {}, Cache()
        variant = None
        while variant is None:
            variant = self._try_with_placeholders()
        self._variants.keep(tuple(read() for read in self._keys.values()), variant)
        self.run = self._dispatch if self._keys else variant
        return variant()

    def _try_with_placeholders(self) -> Compiled | None:
        """Compile, or give up one more placeholder and return None."""
        text, interpolations = self._marked(self._template)
        compiler = ExpressionCompiler(self._context, interpolations)
        placeholders = compiler.placeholders
        if isinstance(self._line, str):  # Other variables would cut the line differently.
            for name in dict.fromkeys(each.name for each in interpolations.values()):
                placeholders.require(name, exists=True)
            for name in self._template.absent:
                placeholders.require(name, exists=False)
        try:
            tree, body = self._compile(text, compiler)
        except ScriptError as error:
            if not interpolations:
                raise
            mark = _suspect(error, text, interpolations)
        else:
            mark = min(_marks_in(tree) & interpolations.keys() - placeholders.used, default="")
            if not mark:
                return self._guarded(compiler, body)
        self._key_on(position_of(mark), interpolations[mark])
        self._variants.clear()
        return None

    def _compile(self, text: str, compiler: ExpressionCompiler) -> tuple[Tree, Body]:
        compiler.py.at_line(0, text)
        tree = self._parse(text)
        return tree, self._build(tree, compiler)

    def _marked(self, template: Template) -> tuple[str, dict[str, Interpolation]]:
        """The line with its placeholders, and the interpolation that each stands for."""
        texts, interpolations = [], {}
        for position, piece in enumerate(template.pieces):
            if isinstance(piece, str):
                texts.append(piece)
            elif position in self._keys or position >= MAX_PLACEHOLDERS:
                texts.append(self._key_on(position, piece)() or "")
            else:
                texts.append(placeholder(position))
                interpolations[placeholder(position)] = piece
        return "".join(texts), interpolations

    def _guarded(self, compiler: ExpressionCompiler, body: Body) -> Compiled:
        py, guards = compiler.py, compiler.placeholders.guards
        if guards:
            body = [py.if_(py.not_(py.all_of(*guards)), [py.return_(py.call(self._miss))]), *body]
        return py.function(body, self._context.variables.plain)

    def _miss(self) -> Any:
        if self._scan() != self._template:
            return self._specialise()
        pieces = self._template.pieces
        text = "".join(p if isinstance(p, str) else self._reader(p)() or "" for p in pieces)
        compiled = self._variants.get(text)
        if compiled is None:
            compiler = ExpressionCompiler(self._context)
            compiled = self._guarded(compiler, self._compile(text, compiler)[1])
            self._variants.keep(text, compiled)
        return compiled()

    def _scan(self) -> Template:
        if isinstance(self._line, Template):
            return self._line
        variables, procedure = self._context.variables, self._context.procedure
        return scan(self._line, lambda name: variables.get(qualified(name, procedure)) is not None)

    def _key_on(self, position: int, interpolation: Interpolation) -> Callable[[], str | None]:
        return self._keys.setdefault(position, self._reader(interpolation))

    def _reader(self, interpolation: Interpolation) -> Callable[[], str | None]:
        table, key = slot_of(interpolation, self._context.variables, self._context.procedure)
        if interpolation.is_string:
            return lambda: table.get(key)
        return lambda: interpolation.text(table[key]) if key in table else None


def _suspect(error: ScriptError, text: str, interpolations: Mapping[str, Interpolation]) -> str:
    """The likeliest cause of an error: a string outside quotes, near where the error arose."""
    near = error.fragment or (error.place.text[: error.place.end + 1] if error.place else "")
    named = [mark for mark in PLACEHOLDER.findall(near) if mark in interpolations]

    def innocence(mark: str) -> tuple[bool, ...]:
        is_quoted = text.count('"', 0, text.index(mark)) % 2 == 1
        return is_quoted, not interpolations[mark].is_string, mark not in named[-1:]

    return min(
        interpolations, key=lambda mark: (bool(named) and mark not in named, innocence(mark))
    )


def _marks_in(tree: Node | Expressions) -> set[str]:
    """A placeholder that is not in the tree stood in a comment."""
    found = walk(*tree) if isinstance(tree, tuple) else walk(tree)
    texts = (part for node in found for part in node.fields() if isinstance(part, str))
    return set(PLACEHOLDER.findall("".join(texts)))
