"""Cutting argument text into pieces, without parsing it."""

import re

from praatlike.syntax.nodes import Text

_STRING = re.compile(r'"[^"]*"|“[^”]*”')
_PUNCTUATION = re.compile(r"[,;()\[\]{}]")
_WORD = re.compile(r'\s*(?:"([^"]*(?:""[^"]*)*)"|(\S*))')


def blank_out_strings(text: str) -> str:
    """`text` with each string literal replaced by as many underscores."""
    return _STRING.sub(lambda string: "_" * len(string[0]), text)


def split_at_commas(text: str) -> list[str]:
    """The pieces between the commas that stand outside brackets, strings and a comment."""
    pieces, start, depth = [], 0, 0
    for mark in _PUNCTUATION.finditer(blank_out_strings(text)):
        if mark[0] == ";":
            break
        depth += (mark[0] in "([{") - (mark[0] in ")]}")
        if mark[0] == "," and depth <= 0:
            pieces.append(text[start : mark.start()])
            start = mark.end()
    return [*pieces, text[start:]] if text.strip() else []


def closing_bracket(text: str) -> int:
    """The position of the bracket that closes the first one of `text`, or -1."""
    depth = 0
    for mark in _PUNCTUATION.finditer(blank_out_strings(text)):
        depth += (mark[0] in "([{") - (mark[0] in ")]}")
        if depth == 0:
            return mark.start()
    return -1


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
