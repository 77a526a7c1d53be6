"""Searching and replacing with Praat's regular expressions.

A pattern can backtrack for years. So a search that takes long is stopped, `poll` gets the chance
to end the run, and the search starts again with twice the time. That at most triples its cost.
"""

import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from praatlike.limits import MAX_STRING_LENGTH, check_size
from praatlike.text.letter_case import lower_case, upper_case
from praatlike.text.regex_dialect import NUMERIC_ESCAPE, translate, unescaped

Poll = Callable[[], None]
Expansion = Callable[[re.Match[str]], str]

_CACHED = 512
_FIRST_SECONDS = 0.2
_SECONDS_PER_CHARACTER = 1e-6
_TEMPLATE_TOKEN = re.compile(
    rf"(?:\\(?P<case>[ULul]))?(?:(?P<group>&|\\[1-9])|(?P<escape>{NUMERIC_ESCAPE}|\\.)|(?P<text>.)|$)",
    re.DOTALL,
)
_CASES: dict[str | None, Callable[[str], str]] = {
    None: str,
    "U": upper_case,
    "L": lower_case,
    "u": lambda text: upper_case(text[:1]) + text[1:],
    "l": lambda text: lower_case(text[:1]) + text[1:],
}


def _carry_on() -> None:
    pass


@lru_cache(_CACHED)
def compile_pattern(pattern: str) -> re.Pattern[str]:
    """A pattern with the methods of Python's. Those have no guard against runaway searches."""
    return _compiled(translate(pattern).source)


def first_match(text: str, pattern: str, poll: Poll = _carry_on) -> int:
    """The first position, counted from 1, at which a match starts; 0 if there is none."""
    match = _patiently(poll, text, compile_pattern(pattern).search, text)
    return match.start() + 1 if match else 0


def last_match(text: str, pattern: str, poll: Poll = _carry_on) -> int:
    """The last position at which a match starts, even if that lies within another match."""
    match = _patiently(poll, text, _skipping_to_last(pattern).match, text)
    return match.end() + 1 if match else 0


def replace_regex(
    text: str, pattern: str, replacement: str, limit: int = 0, poll: Poll = _carry_on
) -> str:
    """Replace the first `limit` matches, or all if that is not positive."""
    compiled, needs_care, template, expand = _replacer(pattern, replacement)
    count = limit if 0 < limit <= len(text) else 0
    may_be_huge = (len(text) + 1) * (len(replacement) + 1) > MAX_STRING_LENGTH
    if needs_care or may_be_huge:
        return str(_patiently(poll, text, _replace_one_by_one, compiled, expand, text, count))
    replaced: str = _patiently(poll, text, compiled.sub, template, text, count)
    return replaced


def _replace_one_by_one(
    compiled: Any, expand: Expansion, text: str, count: int, timeout: float
) -> str:
    """Unlike `sub`, this watches the size, and stops at a match that reaches the end."""
    pieces, end, size = [], 0, 0
    for match in compiled.finditer(text, timeout=timeout):
        pieces += [text[end : match.start()], new := expand(match)]
        end, size = match.end(), size + len(new)
        if size > MAX_STRING_LENGTH:
            check_size(size, limit=MAX_STRING_LENGTH, unit="characters")
        if end == len(text) or len(pieces) == 2 * count:
            break
    return "".join(pieces) + text[end:]


def _patiently(poll: Poll, text: str, search: Callable[..., Any], *arguments: Any) -> Any:
    seconds = _FIRST_SECONDS + _SECONDS_PER_CHARACTER * len(text)
    while True:
        try:
            return search(*arguments, timeout=seconds)
        except TimeoutError:
            seconds *= 2
        poll()


def _compiled(source: str) -> re.Pattern[str]:
    import regex

    compiled: re.Pattern[str] = regex.compile(source, regex.VERSION0, cache_pattern=False)
    return compiled


@lru_cache(_CACHED)
def _skipping_to_last(pattern: str) -> re.Pattern[str]:
    return _compiled(f"(?s:.*)(?={translate(pattern).source})")


@lru_cache(_CACHED)
def _replacer(
    pattern: str, replacement: str
) -> tuple[re.Pattern[str], bool, str | Expansion, Expansion]:
    """The pattern, whether `sub` cannot be used, a template for `sub`, and that as a function."""
    compiled = compile_pattern(pattern)
    pieces: list[tuple[str, int, Callable[[str], str]]] = []  # a text, then a group in some case
    text = ""
    for token in _TEMPLATE_TOKEN.finditer(replacement):
        if not token["group"]:
            text += unescaped(token["escape"]) if token["escape"] else token["text"] or ""
        elif (group := int(token["group"][1:] or 0)) <= compiled.groups:
            pieces.append((text, group, _CASES[token["case"]]))
            text = ""

    def expand(match: re.Match[str]) -> str:
        result = ""
        for before, group, change in pieces:
            result += before + change(match[group] or "")
        return result + text

    template: str | Expansion = expand
    if all(change is str for _, _, change in pieces):
        groups = (rf"{_literal(before)}\g<{group}>" for before, group, _ in pieces)
        template = "".join(groups) + _literal(text)
    # A group in a look-around can be far longer than the match that it replaces.
    may_grow = any(group for _, group, _ in pieces) and ("(?=" in pattern or "(?<=" in pattern)
    return compiled, may_grow or translate(pattern).may_be_empty, template, expand


def _literal(text: str) -> str:
    return text.replace("\\", "\\\\")
