"""Translating Praat's regular expressions, which are NEdit's, for the `regex` package."""

import math
import re
from dataclasses import dataclass, field
from typing import NamedTuple

from praatlike.errors import ScriptError

MAX_GROUP_DEPTH = 50
MAX_REPEATS = 65_535
MAX_EXPANDED_SIZE = 200_000  # The engine writes out the required repeats of each part.

_BRIEF_SEARCH_STEPS = 1e8

CONTROL_ESCAPES = dict(zip("abefnrtv", "\a\b\x1b\f\n\r\t\v", strict=True))
NUMERIC_ESCAPE = r"\\[xX](?!00|0(?![0-9a-fA-F]))[0-9a-fA-F]{1,2}|\\0(?=0{0,2}[1-7])[0-3]?[0-7]{1,2}"

_WORD_SET = r"\p{L}\p{M}\p{N}\p{Pc}"
_WORD = f"[{_WORD_SET}]"
_CLASSES = {
    r"\d": r"\p{Nd}",
    r"\D": r"[^\p{Nd}\n]",
    r"\l": r"\p{L}",
    r"\L": r"[^\p{L}\n]",
    r"\s": r"[^\S\n]",
    r"\S": r"\S",
    r"\w": _WORD,
    r"\W": rf"[^{_WORD_SET}\n]",
    r"\y": f"[^{_WORD_SET}]",
    r"\Y": _WORD,
    ".": ".",
}
_CLASSES_WITH_NEWLINE = _CLASSES | {r"\s": r"\s", r"\S": r"[\S\n]", ".": "(?s:.)"}
_ANCHORS = {
    "^": "(?m:^)",
    "$": "(?m:$)",
    "<": f"(?<!{_WORD})(?={_WORD})",
    ">": f"(?<={_WORD})(?!{_WORD})",
    r"\B": f"(?:(?<={_WORD})(?={_WORD})|(?<!{_WORD})(?!{_WORD}))",
}
_LOOKS = ("(?=", "(?!", "(?<=", "(?<!")
_CHARACTER = rf"{NUMERIC_ESCAPE}|\\.|."
_TOKEN = re.compile(
    r"(?P<comment>\(\?#[^)]*\))|(?P<open>\((?:\?(?:<?[=!]|[:iInN]))?)"
    r"|(?P<repeat>[*+?]|\{(?P<least>[0-9]*)(?P<comma>,?)(?P<most>[0-9]*)\})(?P<lazy>\??)"
    rf"|(?P<set>\[(?P<negated>\^?+)(?P<members>\]?+(?:\\.|[^]\\])*+)\])|{_CHARACTER}",
    re.DOTALL,
)
_MEMBER = re.compile(_CHARACTER, re.DOTALL)


class Translation(NamedTuple):
    source: str
    may_be_empty: bool  # False if every match holds a character.
    is_one_character: bool  # It matches single characters, wherever they stand.
    brief_length: int  # In a shorter text, even the worst search is over in a moment.


class _Part(NamedTuple):
    source: str
    size: int = 1
    may_be_empty: bool = False
    is_repeated: bool = False
    # A search tries at most `ways * length ** loops` paths through this part.
    ways: float = 1.0
    loops: int = 0


@dataclass
class _Group:
    opening: str
    matches_newline: bool
    number: int = 0
    branches: list[list[_Part]] = field(default_factory=lambda: [[]])

    def closed(self) -> _Part:
        source = "|".join("".join(part.source for part in parts) for parts in self.branches)
        opening = {"(?i": "(?i:", "(?I": "(?-i:", "(?n": "(?:", "(?N": "(?:"}.get(self.opening)
        return _Part(
            f"{opening or self.opening}{source})",
            1 + sum(part.size for parts in self.branches for part in parts),
            self.opening in _LOOKS
            or any(all(part.may_be_empty for part in parts) for parts in self.branches),
            ways=sum(math.prod(part.ways for part in parts) for parts in self.branches),
            loops=max(sum(part.loops for part in parts) for parts in self.branches),
        )


class _Mistake(Exception):
    """What is wrong with a pattern, and perhaps a hint."""


def translate(pattern: str) -> Translation:
    try:
        whole = _parse(pattern)
    except _Mistake as mistake:
        problem, *hint = mistake.args
        shown = pattern if len(pattern) <= 80 else pattern[:77] + "..."
        raise ScriptError(f'The regular expression "{shown}" {problem}.', *hint) from None
    length = (_BRIEF_SEARCH_STEPS / whole.size / whole.ways) ** (1 / (whole.loops + 1))
    is_one_character = (
        bool(_TOKEN.fullmatch(pattern)) and whole.size == 2 and not whole.may_be_empty
    )
    return Translation(whole.source, whole.may_be_empty, is_one_character, int(length))


def unescaped(escape: str) -> str:
    """The character that a backslash and a letter, a code or the character itself stand for."""
    if len(escape) > 2:
        return chr(int(escape[2:], 8 if escape[1] == "0" else 16))
    return CONTROL_ESCAPES.get(escape[1], escape[1])


def _parse(pattern: str) -> _Part:
    groups = [_Group("(?:", matches_newline=False)]
    n_captures, finished = 0, set[int]()
    for token in _TOKEN.finditer(pattern):
        text, group = token[0], groups[-1]
        parts = group.branches[-1]
        if token["open"]:
            if len(groups) > MAX_GROUP_DEPTH:
                raise _Mistake(f"nests its groups deeper than the limit of {MAX_GROUP_DEPTH}")
            n_captures += text == "("
            newline = text == "(?n" or (group.matches_newline and text != "(?N")
            groups.append(_Group(text, newline, n_captures if text == "(" else 0))
        elif text == ")":
            if len(groups) == 1:
                raise _Mistake('has a ")" without a "("', r'Write "\)" for the character itself.')
            finished.add(groups.pop().number)
            groups[-1].branches[-1].append(group.closed())
        elif text == "|":
            group.branches.append([])
        elif token["repeat"]:
            if not parts or parts[-1].is_repeated:
                hint = f'Write "\\{text[0]}" for the character itself.'
                raise _Mistake(f'has nothing to repeat before "{text}"', hint)
            parts.append(_repeated(parts.pop(), token))
        elif token["set"]:
            parts.append(_set(token["members"], bool(token["negated"]), group.matches_newline))
        elif len(text) == 2 and text[1] in "123456789":
            if int(text[1]) not in finished:
                raise _Mistake(f'has no group that ends before "{text}"')
            parts.append(_Part(f"(?:{text})", may_be_empty=True, loops=1))
        elif not token["comment"]:
            parts.append(_atom(text, group.matches_newline))
    if len(groups) > 1:
        raise _Mistake('lacks a ")"', r'Write "\(" for the character itself.')
    whole = groups[0].closed()
    if whole.size > MAX_EXPANDED_SIZE:
        raise _Mistake(f"is longer than the limit of {MAX_EXPANDED_SIZE:,}, counting its repeats")
    return whole


def _atom(text: str, matches_newline: bool) -> _Part:
    if text in _ANCHORS:
        return _Part(f"(?:{_ANCHORS[text]})", may_be_empty=True)
    if text in _CLASSES:
        return _Part((_CLASSES_WITH_NEWLINE if matches_newline else _CLASSES)[text])
    if text in "[{\\":
        problem = "ends in a backslash" if text == "\\" else f'has an unfinished "{text}"'
        raise _Mistake(problem, f'Write "\\{text}" for the character itself.')
    return _Part(_quoted(_character(text)))


def _repeated(part: _Part, token: re.Match[str]) -> _Part:
    repeat = token["repeat"]
    least = int(repeat == "+")
    if repeat[0] == "{":
        counts = token["least"], token["most"] if token["comma"] else token["least"]
        if any(len(count) > 9 or int(count or 0) > MAX_REPEATS for count in counts):
            raise _Mistake(f"repeats more often than the limit of {MAX_REPEATS:,}")
        least = int(counts[0] or 0)
        if counts[1] and int(counts[1]) < max(least, 1):
            raise _Mistake(f'has the impossible count "{repeat}"')
        repeat = f"{{{least},{counts[1]}}}"
    source = part.source + repeat + token["lazy"]
    size, may_be_empty = part.size * (least + 1), part.may_be_empty or not least
    if repeat == "?":
        return _Part(source, size, may_be_empty, True, part.ways + 1, part.loops)
    ways = math.inf if part.loops or part.ways > 1 else 1.0
    return _Part(source, size, may_be_empty, True, ways, loops=1)


def _set(members: str, negated: bool, matches_newline: bool) -> _Part:
    # Praat accepts these class escapes in a set, but they match nothing there.
    tokens = [text for text in _MEMBER.findall(members) if not re.fullmatch(r"\\[dDlLsS]", text)]
    pieces = [r"\n"] if negated and not matches_newline else []
    for position, text in enumerate(tokens):
        if text in _CLASSES and text != ".":
            raise _Mistake(f'has "{text}" between brackets', f'Write "(?:{text}|[...])" instead.')
        if text == "-" and 0 < position < len(tokens) - 1:
            first, last = _character(tokens[position - 1]), _character(tokens[position + 1])
            if first > last:
                raise _Mistake(f'has the backward range "{first}-{last}"')
            pieces.append(f"{_quoted(first)}-{_quoted(last)}")
        else:
            pieces.append(_quoted(_character(text)))
    if not pieces:
        return _Part("(?s:.)" if negated else "(?!)")
    return _Part(f"[{'^' * negated}{''.join(pieces)}]")


def _character(text: str) -> str:
    if len(text) == 2 and text[1].isalnum() and text[1] not in CONTROL_ESCAPES:
        raise _Mistake(f'has the unknown escape "{text}"', r'Write "\\" for a backslash.')
    return unescaped(text) if len(text) > 1 else text


def _quoted(character: str) -> str:
    return character if character.isalnum() else f"\\U{ord(character):08x}"
