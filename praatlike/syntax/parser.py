"""Parsing one line or expression, and the wording of syntax errors."""

from __future__ import annotations

import re
from collections.abc import Callable
from itertools import accumulate, takewhile
from typing import Any

from praatlike.errors import Place, ScriptError, suggestion
from praatlike.lazy import lark
from praatlike.limits import MAX_EXPRESSION_DEPTH
from praatlike.recursion import SHALLOW, allow_deep_nesting
from praatlike.syntax import nodes
from praatlike.syntax.grammar import lark_parser, tokens, words_of
from praatlike.syntax.interpolation import PLACEHOLDER
from praatlike.syntax.source import blank_out_strings, is_comment

_CLOSERS = {"RPAR": ")", "RSQB": "]", "RBRACE": "}", "THEN": "then", "ELSE": "else", "FI": "fi"}
_CHARACTER_HINTS = {
    '"': 'Close the string; a quote inside a string is written "".',
    "'": "Single quotes interpolate a variable that exists; strings take double quotes.",
    "#": 'A comment after an expression starts with ";".',
    ".": "A number starts with a digit: write 0.5, not .5.",
}
_NEXT_WORD = r'\.?[^\W\d_][\w.]*[$#]*|[0-9][0-9.]*|"[^"]*"|[<>=!/]=|<>|[-+*/^<>=!&|~()[\]{},:]'


class Parser:
    """Given `report_repair`, it closes an unclosed parenthesis and says so."""

    def __init__(self, report_repair: Callable[[str], None] | None = None) -> None:
        self._report_repair = report_repair

    def statement(self, line: str) -> nodes.Statement:
        line = line.lstrip()
        if is_comment(line):
            return nodes.Comment(line).at(0, len(line))
        try:
            node: nodes.Statement = self._parse(line, "line")
        except ScriptError as error:
            prefixes = list(takewhile(lambda token: token.type == "PREFIX", tokens(line)))
            if "nocheck" not in prefixes:
                raise
            invalid = nodes.Invalid(error).at(prefixes[-1].end_pos or 0, len(line))
            return nodes.Prefixed(tuple(map(str, prefixes)), invalid).at(0, len(line))
        if isinstance(node, nodes.ProcedureCall):
            node.arguments = tuple(map(self._argument, node.arguments))
        return node

    def field(self, line: str) -> nodes.Statement:
        node: nodes.Statement = self._parse(line, "field") if line else nodes.Comment("")
        return node

    def expression(self, text: str) -> nodes.Expression:
        node: nodes.Expression = self._parse(text, "expression")
        return node

    def embedded(self, text: nodes.Text) -> nodes.Expression:
        """The expression in a part of a line, with the offsets that it has in that line."""
        return self.expression(" " * text.start + text.value)

    def _argument(self, piece: Any) -> nodes.Expression:
        try:
            return self.embedded(piece)
        except ScriptError as error:
            return nodes.Invalid(error).at(piece.start, piece.end)

    def _parse(self, text: str, start: str) -> Any:
        if len(text) > MAX_EXPRESSION_DEPTH and _bracket_depth(text) > MAX_EXPRESSION_DEPTH:
            raise _too_deep()  # before the slow part
        try:
            tree: Any = lark_parser().parse(text, start)
        except ScriptError as error:
            error.place = error.place and error.place._replace(text=text)
            raise
        except lark.UnexpectedInput as problem:
            repair = None if PLACEHOLDER.search(text) else _with_parenthesis_closed(text, start)
            if repair is None:
                raise _syntax_error(text, start, problem) from None
            repaired, at = repair
            if self._report_repair is None:
                hint = f"If you mean  {repaired.strip()}  then write that, or run with --repair."
                cause = "A parenthesis is never closed."
                raise ScriptError(cause, hint, place=Place(text, at, at)) from None
            self._report_repair(f"closed a parenthesis: {repaired.strip()}")
            return self._parse(repaired, start)
        if len(text) > 2 * SHALLOW and (depth := nodes.depth(tree)) > SHALLOW:
            if depth > MAX_EXPRESSION_DEPTH + 1:
                raise _too_deep()
            allow_deep_nesting()
        return tree


def split_words(text: str, count: int, offset: int = 0) -> list[nodes.Text]:
    """Split old-style arguments: a word for each field, but the rest of the line for the last."""
    text = " " * offset + text
    words: list[nodes.Text] = []
    if count > 1:
        words = lark_parser().parse(text, "words")[: count - 1]  # type: ignore[index]
    rest = text[words[-1].end if words else 0 :].lstrip()
    missing = [nodes.Text("", "word").at(len(text), len(text))] * (count - 1 - len(words))
    last = nodes.Text(rest, "rest").at(len(text) - len(rest), len(text))
    return [*words, *missing, last] if count else []


def _bracket_depth(text: str) -> int:
    brackets = re.findall(r"[()[\]{}]", blank_out_strings(text).partition(";")[0])
    return max(accumulate(1 if bracket in "([{" else -1 for bracket in brackets), default=0)


def _with_parenthesis_closed(text: str, start: str) -> tuple[str, int] | None:
    """`text` with a parenthesis added after the last closing one, if it then parses; and where."""
    code = blank_out_strings(text).partition(";")[0]
    if code.count("(") != code.count(")") + 1:
        return None
    # The last one may belong to a title, as in "Set value (index): sqrt (2".
    is_in_title = code.rfind(")") < code.find(": ")
    at = (0 if is_in_title else code.rfind(")") + 1) or len(code.rstrip())
    try:
        lark_parser().parse(repaired := f"{text[:at]}){text[at:]}", start)
    except lark.UnexpectedInput:
        return None
    return repaired, at


def _syntax_error(text: str, start: str, problem: lark.UnexpectedInput) -> ScriptError:
    is_end = isinstance(problem, lark.UnexpectedToken) and problem.token.type == "$END"
    at = len(text.rstrip()) if is_end else problem.pos_in_stream or 0
    match = re.compile(_NEXT_WORD).match(text, at)
    found, before = match[0] if match else "", tokens(text[:at], start)
    first = before[0] if before else lark.Token("", "")
    place = Place(text, at, at + len(found or text[at : at + 1]))

    def error(cause: str, hint: str | None = None) -> ScriptError:
        return ScriptError(cause, hint, place=place)

    if start == "field" and not before:
        return error(f'A form has no "{found}" field.', suggestion(found, words_of("FIELD_TYPE")))
    if first.type == "LONE_KEYWORD":
        hint = 'Write "elsif".' if found == "if" else 'A comment starts with ";".'
        return error(f'Nothing may follow "{first}".', hint)
    if len(before) == 1 and first in ("label", "goto", "call", "inc", "dec", "procedure"):
        return error(f'"{first}" is a keyword, and needs a name after it.')
    if first == "@":
        cause = "The arguments of a procedure follow a colon, or stand in parentheses."
        return error(cause, f"Write @{''.join(before[1:2]) or 'name'}: first, second")
    if first.type == "TITLE" and before[2:] and before[2][0].isupper() and ":" in text[at:]:
        title = text[: text.index(":", at)]
        place = Place(text, 0, len(title))
        return error(f'There is no command "{title}".', f'Leave out "{first}:", and select one.')
    if not found and not is_end:
        return error(f"Unexpected character {text[at]!r}.", _CHARACTER_HINTS.get(text[at]))
    wanted = _wanted(problem)
    if is_end:
        return error(f"The line ends where {wanted} is expected.")
    chains = found[0] in "<>=" and wanted != "a value"
    cause = f'Found "{found}" where {wanted} is expected.'
    return error(cause, 'Comparisons do not chain: join them with "and".' if chains else None)


def _wanted(problem: Any) -> str:
    accepted = getattr(problem, "accepts", None) or getattr(problem, "expected", None) or ()
    if "NAME" in accepted:
        return "a value" if "NUMBER" in accepted else "a variable"
    closers = [f'"{word}"' for name, word in _CLOSERS.items() if name in accepted]
    return closers[0] if closers else '"to"' if "TO" in accepted else "an operator"


def _too_deep() -> ScriptError:
    return ScriptError(
        f"The expression is nested deeper than the limit of {MAX_EXPRESSION_DEPTH}.",
        hint="Split it over several assignments.",
    )
