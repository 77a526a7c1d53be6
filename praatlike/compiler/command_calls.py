"""Calls of commands, with colon arguments or after three dots."""

from collections.abc import Sequence
from typing import Any

from praatlike.compiler.emitter import Body, Code
from praatlike.compiler.expressions import ExpressionCompiler
from praatlike.compiler.sites import Site
from praatlike.errors import ScriptError
from praatlike.runtime.dispatch import Dispatch, bind, dispatch_table, selected_command
from praatlike.runtime.lookup import wrong_count
from praatlike.runtime.results import Use
from praatlike.syntax import nodes
from praatlike.syntax.expressions import Parser
from praatlike.syntax.interpolation import MARKS, Template
from praatlike.syntax.splitting import split_words


def call_command(compiler: ExpressionCompiler, node: nodes.Command, use: Use) -> Code:
    py, session = compiler.py, compiler.context.session
    signature = py.attribute(py.bound(session.store), "signature")
    if node.words is not None:
        sites = _dots_sites(compiler, node.title, node.words, use)
        return py.method(py.item(py.bound(sites), signature), "run")
    table = dispatch_table(session, node.title, len(node.arguments), use)
    arguments = [compiler.value(argument) for argument in node.arguments]
    if not any(isinstance(part, nodes.Call) for part in nodes.walk(node.arguments)):
        return py.call(py.item(py.bound(table), signature), *arguments)
    # A function among the arguments may change the selection, so those go first.
    return py.call(lambda *values: table[session.store.signature](*values), *arguments)


def parse_words(text: str, are_numeric: Sequence[bool], parser: Parser) -> nodes.Expressions:
    """Old-style arguments: expressions for the numeric fields, and literal text for the others."""
    words = split_words(text, len(are_numeric))
    arguments: list[nodes.Expression] = []
    for word, is_numeric in zip(words, are_numeric, strict=True):
        if is_numeric and not word.value.strip():
            raise ScriptError(f"There are too few arguments: {len(words)} are needed.")
        if (
            is_numeric
            and '"' in word.value
            and word.delimiting != "rest"
            and MARKS.search(word.value)
        ):
            raise ScriptError("What is pasted here could end the argument.")
        arguments.append(parser.expression(word.value) if is_numeric else word)
    return tuple(arguments)


def _dots_sites(compiler: ExpressionCompiler, title: str, words: str, use: Use) -> Dispatch:
    """The fields decide how the words split, so there is a site for each kind of selection."""
    context, pastes = compiler.context, compiler.holes.pastes
    template = Template(tuple(pastes.get(piece, piece) for piece in MARKS.split(words)))
    compiler.holes.used.update(MARKS.findall(words))

    def site_for_selection() -> Any:
        command = selected_command(context.session, title, len(words.split()))
        are_numeric = [field.type.is_numeric for field in command.signature.fields]
        if words.strip() and not are_numeric:
            raise wrong_count(command, len(words.split()))
        bound = bind(context.session, command, use, after_dots=True)

        def build(arguments: nodes.Expressions, inner: ExpressionCompiler) -> Body:
            return [inner.py.give(inner.py.call(bound, *map(inner.value, arguments)))]

        return Site(
            context, template, lambda text: parse_words(text, are_numeric, context.parser), build
        )

    return Dispatch(site_for_selection)
