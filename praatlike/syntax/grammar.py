"""The lark parser of praat.lark, and what tools can learn from it without a whole line."""

from __future__ import annotations

import contextlib
import os
import re
import sys
from functools import cache

from praatlike.errors import ScriptError
from praatlike.lazy import lark
from praatlike.syntax.tree_builder import WORD_OPERATORS, TreeBuilder

CONSTANTS = ("e", "pi", "undefined", "stopwatch")


@cache
def lark_parser() -> lark.Lark:
    """Its tables are kept in the user's cache folder, if that can be written."""
    import pkgutil

    import platformdirs

    grammar = pkgutil.get_data(__package__, "praat.lark") or b""
    folder = platformdirs.user_cache_dir("praatlike", appauthor=False)
    with contextlib.suppress(OSError):
        os.makedirs(folder, mode=0o700, exist_ok=True)
    tables = f"grammar-{len(grammar)}-{sys.implementation.cache_tag}-lark{lark.__version__}"
    return lark.Lark(
        grammar.decode(),
        parser="lalr",
        start=["line", "field", "expression", "words"],
        keep_all_tokens=True,
        transformer=TreeBuilder(),
        cache=os.access(folder, os.W_OK) and os.path.join(folder, tables),
    )


def tokens(line: str, start: str = "line") -> list[lark.Token]:
    """The tokens of a line, as far as it makes sense. Blanks and an end comment are none."""
    found = []
    with contextlib.suppress(lark.UnexpectedInput, ScriptError):
        for token in lark_parser().parse_interactive(line, start).iter_parse():
            found.append(token)
    return found


def is_keyword(terminal: str) -> bool:
    return terminal.endswith("_KEYWORD") or terminal == "PREFIX"


def words_of(terminal: str) -> list[str]:
    """The keywords that a terminal of the grammar matches."""
    return re.findall(r"\w+", re.split(r"\(\?|\\b", terminal_pattern(terminal), maxsplit=1)[0])


@cache
def keywords() -> frozenset[str]:
    """The words that can start a statement."""
    terminals = [terminal.name for terminal in lark_parser().terminals]
    return frozenset(word for name in filter(is_keyword, terminals) for word in words_of(name))


@cache
def reserved_words() -> frozenset[str]:
    """The names that mean something else than a variable, at least in some places."""
    return keywords() | {*CONSTANTS, *WORD_OPERATORS, "self", "object", "include"}


@cache
def name_pattern() -> re.Pattern[str]:
    return re.compile(terminal_pattern("NAME"))


def terminal_pattern(terminal: str) -> str:
    return lark_parser().get_terminal(terminal).pattern.value
