"""Searching and replacing with Praat's regular expressions.

A pattern can backtrack for years. So a search that takes long is stopped, the run gets the
chance to end, and the search starts again with twice the time. That at most triples its cost.
"""

import math
import re
from collections.abc import Callable
from functools import cached_property, lru_cache, partial
from io import StringIO
from typing import Any

from praatlike.limits import MAX_STRING_LENGTH, check_size
from praatlike.numerics.parallel import progress
from praatlike.text.letter_case import lower_case, upper_case
from praatlike.text.regex_dialect import NUMERIC_ESCAPE, translate, unescaped

_CACHED = 4096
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


def first_match(text: str, pattern: str) -> int:
    """The first position at which a regular expression matches, or 0."""
    search = _search(pattern)
    if len(text) < search.brief_length:
        match = search.compiled.search(text, None, None, False)  # Keep the GIL: quicker.
    else:
        match = _patiently(text, search.compiled.search, text)
    return match.start() + 1 if match else 0


def last_match(text: str, pattern: str) -> int:
    """The last position at which a match of a regular expression starts, or 0."""
    search = _search(pattern)
    find = search.skipping_to_last.match
    match = find(text) if len(text) < search.brief_length else _patiently(text, find, text)
    return match.end() + 1 if match else 0


def replace_regex(text: str, pattern: str, replacement: str, limit: int) -> str:
    r"""Replace the first matches, or all if the limit is 0. `&` is the match and `\1` a group."""
    replacer, size = _replacer(pattern, replacement), len(text)
    count = limit if 0 < limit <= size else 0
    replace: Callable[..., str] = replacer.sub
    if size >= replacer.plain_length:
        replace = replacer.one_by_one
    elif replacer.by_character is not None and not count:
        return text.translate(replacer.by_character)
    if size < replacer.brief_length:
        return replace(replacer.template, text, count, concurrent=False)  # Keep the GIL: quicker.
    return str(_patiently(text, replace, replacer.template, text, count))


def _patiently(text: str, search: Callable[..., Any], *arguments: Any) -> Any:
    seconds = _FIRST_SECONDS + _SECONDS_PER_CHARACTER * len(text)
    while True:
        try:
            return search(*arguments, timeout=seconds)
        except TimeoutError:
            seconds *= 2
        progress.get()(None)


def _compiled(source: str) -> Any:
    import regex

    return regex.compile(source, regex.VERSION0, cache_pattern=False)


class _Search:
    def __init__(self, pattern: str) -> None:
        self.translation = translate(pattern)
        self.compiled = _compiled(self.translation.source)
        self.brief_length = self.translation.brief_length

    @cached_property
    def skipping_to_last(self) -> Any:
        return _compiled(f"(?s:.*)(?={self.translation.source})")


class _Replacer:
    """A pattern with its replacement. `sub` serves for texts shorter than `plain_length`."""

    def __init__(self, pattern: str, replacement: str) -> None:
        search = _search(pattern)
        self.compiled, self.brief_length = search.compiled, search.brief_length
        self.sub = self.compiled.sub
        self._pieces: list[tuple[str, int, Callable[[str], str]]] = []  # text, group, its case
        self._end = ""
        for token in _TEMPLATE_TOKEN.finditer(replacement):
            if not token["group"]:
                self._end += unescaped(token["escape"]) if token["escape"] else token["text"] or ""
            elif (group := int(token["group"][1:] or 0)) <= self.compiled.groups:
                self._pieces.append((self._end, group, _CASES[token["case"]]))
                self._end = ""

        self.template: Any = self.expand
        self.by_character: _Replacements | None = None
        if all(change is str for _, _, change in self._pieces):
            groups = (rf"{_literal(before)}\g<{group}>" for before, group, _ in self._pieces)
            self.template = "".join(groups) + _literal(self._end)
        elif search.translation.is_one_character:  # This is how scripts change case.
            self.by_character = _Replacements(partial(self.compiled.sub, self.expand))

        self.plain_length = MAX_STRING_LENGTH // (len(replacement) + 1)
        if "(?=" in pattern or "(?<=" in pattern:  # A group may then be longer than its match.
            self.plain_length = math.isqrt(self.plain_length)
        if search.translation.may_be_empty:
            self.plain_length = 0

    def expand(self, match: re.Match[str]) -> str:
        result = ""
        for before, group, change in self._pieces:
            result += before + change(match[group] or "")
        return result + self._end

    def one_by_one(self, _: object, text: str, count: int, **options: Any) -> str:
        """Like `sub`, but this watches the size, and stops at a match that reaches the end."""
        result, end = StringIO(), 0
        for number, match in enumerate(self.compiled.finditer(text, **options), 1):
            result.write(text[end : match.start()] + self.expand(match))
            end = match.end()
            if result.tell() > MAX_STRING_LENGTH:
                check_size(result.tell(), limit=MAX_STRING_LENGTH, unit="characters")
            if end == len(text) or number == count:
                break
        return result.getvalue() + text[end:]


class _Replacements(dict[int, str]):
    """A table for `str.translate` that fills itself."""

    def __init__(self, replace: Callable[[str], str]) -> None:
        self._replace = replace

    def __missing__(self, code: int) -> str:
        return self.setdefault(code, self._replace(chr(code)))


_search = lru_cache(_CACHED)(_Search)
_replacer = lru_cache(_CACHED)(_Replacer)


def _literal(text: str) -> str:
    return text.replace("\\", "\\\\")
