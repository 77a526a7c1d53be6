"""Calls of commands, with colon arguments or after three dots."""

from collections.abc import Sequence
from typing import Any

from praatlike.compiler.emitter import Body, Code, Emitter
from praatlike.compiler.expressions import ExpressionCompiler
from praatlike.compiler.interpolation.inline_cache import InlineCache
from praatlike.compiler.object_access import names_an_object
from praatlike.compiler.quick_calls import call_on_selection, has_short_cut
from praatlike.compiler.typed import Typed, literal_of, plain
from praatlike.errors import ScriptError
from praatlike.runtime.registry.dispatch import (
    Bound,
    Dispatch,
    bind,
    counted_command,
    remembered,
    selected_command,
)
from praatlike.runtime.registry.functions import Function, find_function
from praatlike.runtime.registry.lookup import wrong_count
from praatlike.runtime.registry.results import Use
from praatlike.runtime.session import Session
from praatlike.syntax import nodes
from praatlike.syntax.interpolation import PLACEHOLDER, Template
from praatlike.syntax.parser import Parser, split_words
from praatlike.values import Kind, Value


def call_command(compiler: ExpressionCompiler, node: nodes.CommandCall, use: Use) -> Code:
    py, session = compiler.py, compiler.context.session
    signature = py.attribute(py.bound(session.store), "signature")
    if node.words is not None:
        caches = _dots_caches(compiler, node.title, node.words.value, use)
        return py.method(py.item(py.bound(caches), signature), "run")
    typed = list(map(compiler.compile, node.arguments))
    # In a loop it pays to compile the call for these very literals, which then need no check.
    literals = tuple(literal_of(argument) if py.is_in_loop else None for argument in typed)
    kinds = tuple(argument.kind for argument in typed)
    table = _colon_table(session, node.title, kinds, literals, use)
    arguments = [plain(py, a) for a, known in zip(typed, literals, strict=True) if known is None]
    calls = (part.name for part in nodes.walk(*node.arguments) if isinstance(part, nodes.Call))
    if all(form.is_pure for name in calls for form in _forms(session, name)):
        return py.call(py.item(py.bound(table), signature), *arguments)
    # A function among the arguments may change the selection, so those go first.
    return py.call(lambda *values: table[session.store.signature](*values), *arguments)


def _forms(session: Session, name: str) -> list[Function]:
    return [] if names_an_object(session, name) else find_function(session, name)


def parse_words(
    text: str, are_numeric: Sequence[bool], parser: Parser, offset: int = 0
) -> nodes.Expressions:
    """Old-style arguments: expressions for the numeric fields, and literal text for the others."""
    words = split_words(text, len(are_numeric), offset)
    arguments: list[nodes.Expression] = []
    for word, is_numeric in zip(words, are_numeric, strict=True):
        if is_numeric and not word.value.strip():
            raise ScriptError(f"There are too few arguments: {len(words)} are needed.")
        if (
            is_numeric
            and '"' in word.value
            and word.delimiting != "rest"
            and PLACEHOLDER.search(word.value)
        ):
            raise ScriptError("What is interpolated here could end the argument.")
        arguments.append(parser.embedded(word) if is_numeric else word)
    return tuple(arguments)


def _colon_table(
    session: Session, title: str, kinds: tuple[Kind, ...], literals: tuple[Value, ...], use: Use
) -> Dispatch:
    """Its functions take only the arguments for which `literals` has None."""

    def bind_to_selection() -> Bound:
        command = counted_command(session, title, len(kinds))
        has_literals = literals.count(None) < len(literals)
        if not has_literals and not has_short_cut(session, command, kinds, use):
            return bind(session, command, use)
        py, names, arguments = Emitter(), list[str](), []
        for kind, literal in zip(kinds, literals, strict=True):
            if literal is None:
                names.append(py.temporary())
            code = py.load(names[-1]) if literal is None else py.constant(literal)
            arguments.append(Typed(code, kind))
        body = call_on_selection(py, session, command, arguments, use, after_dots=False)
        return py.function(body, {"__builtins__": {}}, names)

    # The text of the literals tells -0 from 0.
    return remembered(session, (title, kinds, repr(literals), use), bind_to_selection)


def _dots_caches(compiler: ExpressionCompiler, title: str, words: str, use: Use) -> Dispatch:
    """The fields decide how the words split, so there is a cache for each kind of selection."""
    context, interpolations = compiler.context, compiler.placeholders.interpolations
    template = Template(
        tuple(interpolations.get(piece, piece) for piece in PLACEHOLDER.split(words))
    )
    compiler.placeholders.used.update(PLACEHOLDER.findall(words))

    def cache_for_selection() -> Any:
        command = selected_command(context.session, title, len(words.split()))
        are_numeric = [field.type.is_numeric for field in command.signature.fields]
        if words.strip() and not are_numeric:
            raise wrong_count(command, len(words.split()))

        def build(arguments: nodes.Expressions, inner: ExpressionCompiler) -> Body:
            typed = list(map(inner.compile, arguments))
            return call_on_selection(
                inner.py, context.session, command, typed, use, after_dots=True
            )

        return InlineCache(
            context, template, lambda text: parse_words(text, are_numeric, context.parser), build
        )

    return Dispatch(cache_for_selection)
