"""A line in coloured pieces."""

import re

from praatlike.repl.cursor import COMMAND, end_of_lead_in
from praatlike.repl.toolbar import Styled
from praatlike.syntax.directives import FREE_TEXT
from praatlike.syntax.statements import KEYWORDS, NAME, WORD_OPERATORS, is_comment

_KEYWORDS = KEYWORDS | {*WORD_OPERATORS, "include"}
_TOKEN = re.compile(
    r"""(?P<comment>[;▶▷].*)|(?P<string>"[^"]*"?|“[^”]*”?)|(?P<paste>'[\w.$#:%\[\]]+')"""
    rf"|(?P<name>@?{NAME.pattern})(?P<call>(?=\s*[(:]))?"
    r"|(?P<number>[0-9]+\.?[0-9]*(?:[eE][-+]?[0-9]+)?)|."
)


def highlighted(line: str) -> Styled:
    code = line.lstrip()
    if is_comment(code):
        return [("class:comment", line)]
    if code[0] in ":?":
        tool, blank, rest = line.partition(" ")
        return [("class:keyword", tool), ("", blank + rest)]
    if (word := code.split()[0]) in FREE_TEXT:
        end = line.index(word) + len(word)
        return [("class:keyword", line[:end]), ("class:string", line[end:])]
    start = end_of_lead_in(line)
    if command := COMMAND.match(line, start):
        end = command.end(2) if command[2] else len(re.split("[▶▷]", line)[0])
        return [*_tokens(line[:start]), ("class:command", line[start:end]), *_tokens(line[end:])]
    return _tokens(line)


def _tokens(text: str) -> Styled:
    return [(f"class:{_kind(token)}", token[0]) for token in _TOKEN.finditer(text)]


def _kind(token: re.Match[str]) -> str:
    if token[0] in _KEYWORDS:
        return "keyword"
    return "call" if token[0][0] == "@" else token.lastgroup or "plain"
