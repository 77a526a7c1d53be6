"""Lines that can be compiled only when they are reached, because values are pasted into them."""

from collections.abc import Callable, Mapping
from typing import Any, Generic, TypeVar

from praatlike.compiler.caching import Cache
from praatlike.compiler.context import Context
from praatlike.compiler.emitter import Body, Code, Emitter
from praatlike.compiler.expressions import ExpressionCompiler
from praatlike.compiler.holes import slot_of
from praatlike.errors import ScriptError
from praatlike.runtime.variables import qualified
from praatlike.syntax.interpolation import (
    MARKS,
    MAX_MARKS,
    Paste,
    Template,
    mark,
    position_of,
    scan,
)
from praatlike.syntax.nodes import walk

Tree = TypeVar("Tree", bound=tuple[Any, ...])
Built = TypeVar("Built")
Compiled = Callable[[], Any]


class Site(Generic[Tree]):
    """`run ()` does what pasting, parsing and running the line would do, but compiles it rarely.

    Pastes become holes where they can (see holes.py). The others shape the line: their texts select
    a variant. If a guard fails, everything is pasted, and that text is compiled and kept.
    """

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
        self._shaping: dict[int, Callable[[], str | None]] = {}  # by position in the template
        self._variants = Cache()

    def _dispatch(self) -> Any:
        variant = self._variants.get(tuple([read() for read in self._shaping.values()]))
        return self._specialise() if variant is None else variant()

    def _specialise(self) -> Any:
        if (template := self._scan()) != self._template:
            self._template, self._shaping, self._variants = template, {}, Cache()
        variant = None
        while variant is None:
            variant = self._try_with_holes()
        self._variants.keep(tuple(read() for read in self._shaping.values()), variant)
        self.run = self._dispatch if self._shaping else variant
        return variant()

    def in_advance(
        self, py: Emitter, build: Callable[[Tree, ExpressionCompiler], Built]
    ) -> tuple[Code, Built] | None:
        """Guards and code for the usual case, in which all quoted names exist and become holes.

        They go into the function of `py`, which saves a call on every pass.
        """
        assert isinstance(self._line, str)
        template = scan(self._line, lambda name: True)
        if len(template.pieces) > MAX_MARKS:
            return None
        text, pastes = self._marked(template)
        compiler = ExpressionCompiler(self._context, pastes, py=py)
        outcome = self._attempt(text, template, compiler, build) if pastes else ""
        return None if isinstance(outcome, str) else (py.all_of(*compiler.holes.guards), outcome)

    def _try_with_holes(self) -> Compiled | None:
        """Compile, or give up one more hole and return None."""
        text, pastes = self._marked(self._template)
        compiler = ExpressionCompiler(self._context, pastes)
        outcome = self._attempt(text, self._template, compiler, self._build)
        if not isinstance(outcome, str):
            return self._guarded(compiler, outcome)
        self._shape_by(position_of(outcome), pastes[outcome])
        self._variants.clear()
        return None

    def _marked(self, template: Template) -> tuple[str, dict[str, Paste]]:
        """The line with a mark for each hole, and the paste that each mark stands for."""
        texts, pastes = [], {}
        for position, piece in enumerate(template.pieces):
            if isinstance(piece, str):
                texts.append(piece)
            elif position in self._shaping or position >= MAX_MARKS:
                texts.append(self._shape_by(position, piece)() or "")
            else:
                texts.append(mark(position))
                pastes[mark(position)] = piece
        return "".join(texts), pastes

    def _attempt(
        self,
        text: str,
        template: Template,
        compiler: ExpressionCompiler,
        build: Callable[[Tree, ExpressionCompiler], Built],
    ) -> Built | str:
        """What `build` gives, or the mark of a paste that cannot be a hole."""
        holes = compiler.holes
        if isinstance(self._line, str):  # Other variables would cut the line differently.
            for name in dict.fromkeys(paste.name for paste in holes.pastes.values()):
                holes.require(name, exists=True)
            for name in template.absent:
                holes.require(name, exists=False)
        try:
            tree = self._parse(text)
            built = build(tree, compiler)
        except ScriptError as error:
            if not holes.pastes:
                raise
            return _suspect(error, text, holes.pastes)
        return min(_marks_in(tree) & holes.pastes.keys() - holes.used, default="") or built

    def _guarded(self, compiler: ExpressionCompiler, body: Body) -> Compiled:
        py, guards = compiler.py, compiler.holes.guards
        if guards:
            body = [py.when(py.not_(py.all_of(*guards)), [py.give(py.call(self._miss))]), *body]
        return py.function(body, self._context.variables.plain)

    def _miss(self) -> Any:
        if self._scan() != self._template:
            return self._specialise()
        pieces = self._template.pieces
        text = "".join(p if isinstance(p, str) else self._reader(p)() or "" for p in pieces)
        compiled = self._variants.get(text)
        if compiled is None:
            compiler = ExpressionCompiler(self._context)
            compiled = self._guarded(compiler, self._build(self._parse(text), compiler))
            self._variants.keep(text, compiled)
        return compiled()

    def _scan(self) -> Template:
        if isinstance(self._line, Template):
            return self._line
        variables, procedure = self._context.variables, self._context.procedure
        return scan(self._line, lambda name: variables.get(qualified(name, procedure)) is not None)

    def _shape_by(self, position: int, paste: Paste) -> Callable[[], str | None]:
        return self._shaping.setdefault(position, self._reader(paste))

    def _reader(self, paste: Paste) -> Callable[[], str | None]:
        table, key = slot_of(paste, self._context.variables, self._context.procedure)
        if paste.is_string:
            return lambda: table.get(key)
        return lambda: paste.text(table[key]) if key in table else None


def _suspect(error: ScriptError, text: str, pastes: Mapping[str, Paste]) -> str:
    """The hole that most likely caused an error: a string outside quotes, near where it arose."""
    near = error.fragment[: error.offset + 1] if error.offset else error.fragment
    named = [hole for hole in MARKS.findall(near) if hole in pastes]

    def innocence(hole: str) -> tuple[bool, ...]:
        is_quoted = text.count('"', 0, text.index(hole)) % 2 == 1
        return is_quoted, not pastes[hole].is_string, hole not in named[-1:]

    return min(pastes, key=lambda hole: (bool(named) and hole not in named, innocence(hole)))


def _marks_in(tree: tuple[Any, ...]) -> set[str]:
    """A mark that is not in the tree stood in a comment."""
    texts = (part for node in walk(tree) for part in node if isinstance(part, str))
    return set(MARKS.findall("".join(texts)))
