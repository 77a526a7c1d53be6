"""Formatting, which changes nothing but the blanks that a run drops from the start of a line."""

from collections.abc import Iterator, Sequence

from praatlike.syntax.grammar import tokens
from praatlike.syntax.lexemes import lexemes
from praatlike.syntax.script import Nesting

# These are no blocks to a run, but people indent what stands between them.
_OPENERS, _CLOSERS = ("beginPause", "editor"), ("endPause", "endeditor")
_OPTIONS = ("option", "button")


def indentations(lines: Sequence[str], unit: str) -> Iterator[tuple[int, int, str]]:
    """For each line that changes: its index, the length of its indentation, and the new one."""
    nesting, level = Nesting(), 0
    dialogs: list[int] = []  # the depths at which they were opened
    for index, line in enumerate(lines):
        code = line.lstrip(" \t")
        # An `include` counts only at the very start of a line, so it may move neither way.
        if not code.strip() or code.startswith("include "):
            continue
        if code.startswith("..."):
            new = unit * (level + 1)
        else:
            _, depth = nesting.add(index, code.lstrip())
            is_special = any(word in code for word in (*_OPENERS, *_CLOSERS, *_OPTIONS))
            found = lexemes(code) if is_special else []  # Lexing all lines would take long.
            words = [text for kind, text in found if kind in ("call", "keyword")]
            if nesting.is_in_form:
                words = [token.lower() for token in tokens(code, "field")[:1]]
            while dialogs and (dialogs[-1] > depth or any(word in _CLOSERS for word in words)):
                dialogs.pop()
            level = depth + len(dialogs) + any(word in _OPTIONS for word in words[:1])
            dialogs += [depth for word in words[:1] if word in _OPENERS and not dialogs]
            new = unit * level
        if new + code != line:
            yield index, len(line) - len(code), new
