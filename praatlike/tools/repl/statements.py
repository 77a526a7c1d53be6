"""Cutting typed lines into statements: a block is one statement, with all that it holds."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from praatlike.errors import ScriptError
from praatlike.syntax.interpolation import may_interpolate
from praatlike.syntax.lexemes import first_word
from praatlike.syntax.parser import Parser
from praatlike.syntax.script import Nesting
from praatlike.syntax.source import Source
from praatlike.syntax.structure import BRANCHES, OPENERS, keyword_of

INDENT = "    "


class Statement(NamedTuple):
    text: str
    line: int  # the number of its first line in the whole input


class Gatherer:
    """Collects lines until they make a statement."""

    def __init__(self, first_line: int = 1) -> None:
        self.next_line = first_line
        self._nesting = Nesting()
        self.open_blocks = self._nesting.open
        self._lines: list[str] = []
        self._needs_a_line = False

    @property
    def is_complete(self) -> bool:
        return not self.open_blocks and not self._needs_a_line

    def statements(self, lines: Sequence[str]) -> Iterator[Statement]:
        """The statements that these lines complete."""
        for line, following in zip(lines, [*lines[1:], ""], strict=False):
            self._add(line)
            if self.is_complete and not following.lstrip().startswith("..."):
                yield from self.rest()

    def rest(self) -> list[Statement]:
        """What has been collected, complete or not."""
        lines, self._lines = self._lines, []
        return [Statement("\n".join(lines), self.next_line - len(lines))] if lines else []

    def _add(self, line: str) -> None:
        self._lines.append(line)
        self.next_line += 1
        line = line.lstrip()
        self._nesting.add(self.next_line, line)
        if line and not line.startswith("..."):
            self._needs_a_line = "asserterror" in line and first_word(line) == "asserterror"


def gathered(lines: Sequence[str]) -> Gatherer:
    gatherer = Gatherer()
    for _ in gatherer.statements(lines):
        pass
    return gatherer


def code_lines(text: str) -> list[str]:
    """The lines as a run sees them, without those of included files."""
    return Source(text, "<input>", lambda _: ("", "")).lines


def next_line_start(text: str) -> str | None:
    """What the prompt puts on a new line if `text` cannot run yet; None if it can."""
    lines = text.split("\n")
    gatherer, last = gathered(lines), code_lines(text)[-1]
    indent = INDENT * len(gatherer.open_blocks)
    if last.rstrip().endswith(",") and not _parses(last) and _parses(last + " 0"):
        return indent + "... "
    # A mistake in the first line is told at once, and not after the whole block has been typed.
    return None if gatherer.is_complete or not (lines[1:] or _parses(last)) else indent


def outdented(lines: Iterable[str]) -> str:
    """The last line, moved to the level of its block if it ends the block or a branch."""
    *before, last = lines
    if keyword_of(last.lstrip()) not in (*OPENERS, *BRANCHES):
        return last
    return INDENT * (len(gathered(before).open_blocks) - 1) + last.lstrip()


def _parses(line: str) -> bool:
    try:
        Parser().statement(line)
    except ScriptError:
        return may_interpolate(line)
    return True
