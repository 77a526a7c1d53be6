"""Parsing with the lark grammar, and the wording of syntax errors."""

import contextlib
import os
import sys
from collections.abc import Callable
from functools import cache
from typing import Any

import lark
import platformdirs

from praatlike.errors import ScriptError
from praatlike.limits import MAX_EXPRESSION_DEPTH
from praatlike.recursion import SHALLOW, allow_deep_nesting
from praatlike.syntax import nodes
from praatlike.syntax.interpolation import MARKS
from praatlike.syntax.splitting import blank_out_strings, bracket_depth, split_at_commas
from praatlike.syntax.tree_builder import TreeBuilder

_CLOSERS = {"RPAR": ")", "RSQB": "]", "RBRACE": "}", "THEN": "then", "ELSE": "else", "FI": "fi"}
_CHARACTER_HINTS = {
    '"': 'Close the string; a quote inside a string is written "".',
    "'": "Single quotes paste the value of a variable that exists; strings take double quotes.",
    "#": 'A comment after an expression starts with ";".',
    ".": "A number starts with a digit: write 0.5, not .5.",
}


class Parser:
    """Parses expressions. Given `report_repair`, it closes an unclosed parenthesis and says so."""

    def __init__(self, report_repair: Callable[[str], None] | None = None) -> None:
        self._report_repair = report_repair

    def expression(self, text: str) -> nodes.Expression:
        tree: nodes.Expression = self._parse(text, "expression")
        return tree

    def arguments(self, text: str) -> nodes.Expressions:
        if "~" in text:  # A formula would swallow the arguments after it.
            return tuple(map(self.expression, split_at_commas(text)))
        trees: nodes.Expressions = self._parse(text, "arguments")
        return trees

    def loop_range(self, text: str) -> nodes.Range:
        tree: nodes.Range = self._parse(text, "loop_range")
        return tree

    def _parse(self, text: str, start: str) -> Any:
        is_long = len(text) > MAX_EXPRESSION_DEPTH
        if is_long and bracket_depth(text) > MAX_EXPRESSION_DEPTH:  # Refuse before the slow part.
            raise _too_deep()
        try:
            tree: Any = _lark().parse(text, start)
        except lark.UnexpectedInput as problem:
            repaired = None if MARKS.search(text) else _with_parenthesis_closed(text, start)
            if repaired is None:
                raise _syntax_error(text, problem) from None
            if self._report_repair is None:
                raise ScriptError(
                    "A parenthesis is never closed.",
                    hint=f"If you mean  {repaired.strip()}  then write that, or run with --repair.",
                    fragment=text,
                    offset=len(text.rstrip()),
                ) from None
            self._report_repair(f"closed a parenthesis: {repaired.strip()}")
            return self._parse(repaired, start)
        if len(text) > 2 * SHALLOW:
            _check_depth(tree)
        return tree


@cache
def _lark() -> lark.Lark:
    with open(os.path.join(os.path.dirname(__file__), "praat.lark"), encoding="utf-8") as file:
        grammar = file.read()
    folder = platformdirs.user_cache_dir("praatlike", appauthor=False)
    with contextlib.suppress(OSError):
        os.makedirs(folder, mode=0o700, exist_ok=True)
    tables = f"grammar-{sys.implementation.cache_tag}-lark{lark.__version__}"
    return lark.Lark(
        grammar,
        parser="lalr",
        lexer="basic",
        start=["expression", "arguments", "loop_range"],
        transformer=TreeBuilder(),
        cache=os.access(folder, os.W_OK) and os.path.join(folder, tables),
    )


def _with_parenthesis_closed(text: str, start: str) -> str | None:
    """`text` with a parenthesis added after the last closing one, if that makes it parse."""
    code = blank_out_strings(text).split(";")[0]
    if code.count("(") != code.count(")") + 1:
        return None
    place = code.rfind(")") + 1 or len(code.rstrip())
    repaired = f"{text[:place]}){text[place:]}"
    try:
        _lark().parse(repaired, start)
    except lark.UnexpectedInput:
        return None
    return repaired


def _syntax_error(text: str, problem: lark.UnexpectedInput) -> ScriptError:
    place = problem.pos_in_stream or 0
    if not isinstance(problem, lark.UnexpectedToken):
        character = text[place]
        hint = _CHARACTER_HINTS.get(character)
        return ScriptError(f"Unexpected character {character!r}.", hint, text, place)
    accepted = problem.accepts or problem.expected
    if accepted == {"NAME"}:
        wanted = "a variable"
    elif "NUMBER" in accepted:
        wanted = "a value"
    else:
        closers = [f'"{word}"' for name, word in _CLOSERS.items() if name in accepted]
        wanted = closers[0] if closers else '"to"' if "TO" in accepted else "an operator"
    if problem.token.type == "$END":
        return ScriptError(f"The line ends where {wanted} is expected.", None, text, len(text))
    hint = None
    if problem.token.type == "COMPARATOR" and wanted != "a value":
        hint = 'Comparisons do not chain: join them with "and".'
    return ScriptError(f'Found "{problem.token}" where {wanted} is expected.', hint, text, place)


def _check_depth(tree: tuple[object, ...]) -> None:
    depth = nodes.depth(tree)
    if depth > MAX_EXPRESSION_DEPTH:
        raise _too_deep()
    if depth > SHALLOW:
        allow_deep_nesting()


def _too_deep() -> ScriptError:
    return ScriptError(
        f"The expression is nested deeper than the limit of {MAX_EXPRESSION_DEPTH}.",
        hint="Split it over several assignments.",
    )
