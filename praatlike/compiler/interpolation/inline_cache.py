"""Lines that can be compiled only when they are reached, because values are interpolated.

Interpolations become placeholders where they can (see placeholders.py). A value that changes the
syntax gets code of its own. So `x = 'n' 'operator$' 2` ends up as

    {"+": <code for x = n + 2>, "*": <code for x = n * 2>}[operator$] ()

If a guard fails, all values are put into the line, and that text is compiled and kept. A line that
keeps giving new texts runs them by their templates (see templates.py).
"""

from collections.abc import Callable, Mapping
from typing import Any, Generic, TypeVar

from praatlike.compiler.caching import Cache
from praatlike.compiler.context import Context
from praatlike.compiler.emitter import Body, Code, Emitter
from praatlike.compiler.expressions import ExpressionCompiler
from praatlike.compiler.interpolation.placeholders import NUMERAL, slot_of
from praatlike.compiler.speculation import Speculation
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
from praatlike.syntax.nodes import Expressions, Node, Statement, walk

Tree = TypeVar("Tree", bound=Node | Expressions)
Built = TypeVar("Built")
Compiled = Callable[[], Any]

_MANY_VARIANTS = 32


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
        if variant is None:
            return self._miss() if self._has_many_variants() else self._specialise()
        return variant()

    def _has_many_variants(self) -> bool:
        """A template's own code has nothing to fall back on, and never has enough."""
        pieces = self._template.pieces
        return len(self._variants) >= _MANY_VARIANTS and not any(
            isinstance(piece, Interpolation) and piece.literal for piece in pieces
        )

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
        text, interpolations = _marked(self._template, self._written_out)
        compiler = ExpressionCompiler(self._context, interpolations)
        if isinstance(self._line, str):
            _require_same_cuts(self._template, compiler)
        try:
            tree, body = self._compile(text, compiler)
        except ScriptError as error:
            if not interpolations:
                raise
            mark = _suspect(error, text, interpolations)
        else:
            mark = min(unused_marks(tree, compiler), default="")
            if not mark:
                return self._guarded(compiler, body)
        self._key_on(position_of(mark), interpolations[mark])
        self._variants.clear()
        return None

    def _compile(self, text: str, compiler: ExpressionCompiler) -> tuple[Tree, Body]:
        compiler.py.at_line(0, text)
        tree = self._parse(text)
        return tree, self._build(tree, compiler)

    def _written_out(self, position: int, interpolation: Interpolation) -> str | None:
        if position in self._keys or position >= MAX_PLACEHOLDERS:
            return self._key_on(position, interpolation)() or ""
        return None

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
            if self._has_many_variants():
                return self._context.run_by_template(text, self, self._parse, self._build)
            compiler = ExpressionCompiler(self._context)
            compiled = self._guarded(compiler, self._compile(text, compiler)[1])
            self._variants.keep(text, compiled)
        return compiled()

    def _scan(self) -> Template:
        if isinstance(self._line, Template):
            return self._line
        return _scanned(self._line, self._context)

    def _key_on(self, position: int, interpolation: Interpolation) -> Callable[[], str | None]:
        return self._keys.setdefault(position, self._reader(interpolation))

    def _reader(self, interpolation: Interpolation) -> Callable[[], str | None]:
        table, key = slot_of(interpolation, self._context.variables, self._context.procedure)
        if interpolation.is_string:
            return lambda: table.get(key)
        return lambda: interpolation.text(table[key]) if key in table else None


def inlined(
    context: Context,
    line: str,
    py: Emitter,
    speculation: Speculation,
    build: Callable[[Statement, ExpressionCompiler], Built],
) -> tuple[list[Code], Built] | None:
    """A line as a part of hot code, with its guards, if placeholders alone can serve."""
    template = _scanned(line, context)
    if len(template.pieces) > MAX_PLACEHOLDERS:
        return None
    text, interpolations = _marked(template, lambda *_: None)
    compiler = ExpressionCompiler(context, interpolations, py=py, speculation=speculation)
    _require_same_cuts(template, compiler)
    py.at_line(py.line, text)
    tree = context.parser.statement(text)
    built = build(tree, compiler)
    return None if unused_marks(tree, compiler) else (compiler.placeholders.guards, built)


def _scanned(line: str, context: Context) -> Template:
    variables, procedure = context.variables, context.procedure
    return scan(line, lambda name: variables.get(qualified(name, procedure)) is not None)


def _marked(
    template: Template, written_out: Callable[[int, Interpolation], str | None]
) -> tuple[str, dict[str, Interpolation]]:
    """The line with its placeholders, and the interpolation that each stands for."""
    texts, interpolations = [], {}
    for position, piece in enumerate(template.pieces):
        if isinstance(piece, str):
            texts.append(piece)
        elif (text := written_out(position, piece)) is not None:
            texts.append(text)
        else:
            texts.append(placeholder(position))
            interpolations[placeholder(position)] = piece
    return "".join(texts), interpolations


def _require_same_cuts(template: Template, compiler: ExpressionCompiler) -> None:
    """Other variables would cut the line differently."""
    placeholders = compiler.placeholders
    for name in dict.fromkeys(each.name for each in placeholders.interpolations.values()):
        placeholders.require(name, exists=True)
    for name in template.absent:
        placeholders.require(name, exists=False)


def _suspect(error: ScriptError, text: str, interpolations: Mapping[str, Interpolation]) -> str:
    """The likeliest cause of an error: a string outside quotes, near where the error arose."""
    near = error.fragment or (error.place.text[: error.place.end + 1] if error.place else "")
    named = [mark for mark in PLACEHOLDER.findall(near) if mark in interpolations]

    def innocence(mark: str) -> tuple[bool, ...]:
        is_quoted = text.count('"', 0, text.index(mark)) % 2 == 1
        is_number = interpolations[mark].name == NUMERAL or not interpolations[mark].is_string
        return is_quoted, is_number, mark not in named[-1:]

    return min(
        interpolations, key=lambda mark: (bool(named) and mark not in named, innocence(mark))
    )


def unused_marks(tree: Node | Expressions, compiler: ExpressionCompiler) -> set[str]:
    """A placeholder that is not in the tree stood in a comment."""
    found = walk(*tree) if isinstance(tree, tuple) else walk(tree)
    texts = (part for node in found for part in node.fields() if isinstance(part, str))
    marks, placeholders = set(PLACEHOLDER.findall("".join(texts))), compiler.placeholders
    return marks & placeholders.interpolations.keys() - placeholders.used
