"""Cutting argument text into pieces, without parsing it."""

import re
from collections.abc import Iterator
from itertools import pairwise

from praatlike.syntax.nodes import Text

_STRING = re.compile(r'"[^"]*"|“[^”]*”')
_PUNCTUATION = re.compile(r"[,;()\[\]{}]")
_WORD = re.compile(r'\s*(?:"([^"]*(?:""[^"]*)*)"|(\S*))')


def blank_out_strings(text: str) -> str:
    """`text` with each string literal replaced by as many underscores."""
    return _STRING.sub(lambda string: "_" * len(string[0]), text)


def _punctuation(text: str) -> Iterator[tuple[int, str, int]]:
    """Each comma and bracket outside strings and a comment: where, which, and the depth after."""
    depth = 0
    for mark in _PUNCTUATION.finditer(blank_out_strings(text)):
        if mark[0] == ";":
            return
        depth += (mark[0] in "([{") - (mark[0] in ")]}")
        yield mark.start(), mark[0], depth


def split_at_commas(text: str) -> list[str]:
    """The pieces between the commas that stand outside brackets."""
    commas = [at for at, mark, depth in _punctuation(text) if mark == "," and depth <= 0]
    pieces = [text[start + 1 : stop] for start, stop in pairwise([-1, *commas, len(text)])]
    return pieces if text.strip() else []


def closing_bracket(text: str) -> int:
    """The position of the bracket that closes the first one of `text`, or -1."""
    return next((at for at, _, depth in _punctuation(text) if depth == 0), -1)


def bracket_depth(text: str) -> int:
    return max((depth for _, _, depth in _punctuation(text)), default=0)


def first_word(text: str) -> tuple[Text, str]:
    """The first word or quoted group of `text`, and all that follows it."""
    match = _WORD.match(text)
    assert match is not None
    quoted, bare = match.groups()
    word = Text(bare, "word") if quoted is None else Text(quoted.replace('""', '"'), "quoted")
    return word, text[match.end() :]


def split_words(text: str, count: int) -> list[Text]:
    """Split old-style arguments: a word for each field, but the rest of the line for the last."""
    words = []
    for _ in range(count - 1):
        word, text = first_word(text)
        words.append(word)
    return [*words, Text(text.lstrip(), "rest")] if count else []
