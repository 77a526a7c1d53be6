"""Calls of commands, with colon arguments or after three dots."""

import contextlib
from collections.abc import Iterator, Sequence
from typing import Any

from praatlike.compiler.bounds import FINITE, UNBOUNDED
from praatlike.compiler.emitter import Body, Code, Emitter
from praatlike.compiler.expressions import ExpressionCompiler
from praatlike.compiler.interpolation.inline_cache import InlineCache, unused_marks
from praatlike.compiler.quick_calls import ShortCut, call_on_selection, has_short_cut, short_cut
from praatlike.compiler.typed import Typed, plain
from praatlike.errors import ScriptError
from praatlike.runtime.registry.commands import Command
from praatlike.runtime.registry.dispatch import (
    Bound,
    Dispatch,
    bind,
    counted_command,
    remembered,
    selected_command,
)
from praatlike.runtime.registry.lookup import find_command, wrong_count
from praatlike.runtime.registry.results import Use
from praatlike.runtime.session import Session
from praatlike.syntax import nodes
from praatlike.syntax.interpolation import PLACEHOLDER, Template
from praatlike.syntax.parser import Parser, split_words
from praatlike.values import Kind

_MOST_SHORT_CUTS = 3  # for one call, with as many types of selection


def call_command(compiler: ExpressionCompiler, node: nodes.CommandCall, use: Use) -> Code:
    py, session = compiler.py, compiler.context.session
    signature = py.attribute(py.bound(session.store), "signature")
    if node.words is not None:
        short_cuts = list(_dots_short_cuts(compiler, node.title, node.words, use))
        caches = _dots_caches(compiler, node.title, node.words.value, use)
        code = py.method(py.item(py.bound(caches), signature), "run")
    else:
        typed = list(map(compiler.compile, node.arguments))
        kinds = tuple(argument.kind for argument in typed)
        table = _colon_table(session, node.title, kinds, use)
        arguments = [plain(py, argument) for argument in typed]
        if not compiler.is_pure(*node.arguments):  # They may change the selection, so go first.
            return py.call(lambda *values: table[session.store.signature](*values), *arguments)
        code = py.call(py.item(py.bound(table), signature), *arguments)
        short_cuts = [
            (met, short_cut(py, session, command, typed, use, after_dots=False))
            for met, command in _commands_met(compiler, node.title, len(kinds))
            if len(command.signature.fields) == len(kinds) and has_short_cut(command, kinds, use)
        ]
    for met, (tests, quick) in short_cuts:
        code = py.choose(py.all_of(py.compare(signature, "is", py.bound(met)), *tests), quick, code)
    return code


def _commands_met(
    compiler: ExpressionCompiler, title: str, n_arguments: int
) -> Iterator[tuple[object, Command]]:
    """In hot code: what the title has meant so far, each with the signature of its selection."""
    session = compiler.context.session
    if compiler.speculation:
        for types in list(session.selections_met[title, n_arguments])[-_MOST_SHORT_CUTS:]:
            yield types[0] if types else (), find_command(session, title, types, n_arguments)


def _dots_short_cuts(
    compiler: ExpressionCompiler, title: str, words: nodes.Text, use: Use
) -> Iterator[tuple[object, ShortCut]]:
    py, context = compiler.py, compiler.context
    for met, command in _commands_met(compiler, title, len(words.value.split())):
        are_numeric = [field.type.is_numeric for field in command.signature.fields]
        interpolations = compiler.placeholders.interpolations
        inner = ExpressionCompiler(context, interpolations, py=py, speculation=compiler.speculation)
        with contextlib.suppress(ScriptError):  # The general way will word it.
            arguments = parse_words(words.value, are_numeric, context.parser, words.start)
            typed = list(map(inner.compile, arguments))
            if (
                arguments
                and has_short_cut(command, [argument.kind for argument in typed], use)
                and inner.is_pure(*arguments)
                and not unused_marks(arguments, inner)
            ):
                tests, quick = short_cut(py, context.session, command, typed, use, after_dots=True)
                yield met, ([*inner.placeholders.guards, *tests], quick)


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


def _colon_table(session: Session, title: str, kinds: tuple[Kind, ...], use: Use) -> Dispatch:
    def bind_to_selection() -> Bound:
        command = counted_command(session, title, len(kinds))
        if not has_short_cut(command, kinds, use):
            return bind(session, command, use)
        py = Emitter()
        names = [py.temporary() for _ in kinds]
        arguments = [
            Typed(py.load(name), kind, bounds=UNBOUNDED if kind is Kind.NUMBER else FINITE)
            for name, kind in zip(names, kinds, strict=True)
        ]
        body = call_on_selection(py, session, command, arguments, use, after_dots=False)
        return py.function(body, {"__builtins__": {}}, names)

    return remembered(session, (title, kinds, use), bind_to_selection)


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
