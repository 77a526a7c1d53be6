"""Which lines of a script count, and whether its blocks balance.

Praat pairs keywords by counting each kind apart. One stack for all kinds is stricter, and blames
the block that lacks its end rather than the outermost of its kind.
"""

import re
from typing import NamedTuple

from praatlike.errors import ScriptError
from praatlike.syntax.locating import located
from praatlike.syntax.source import is_comment
from praatlike.syntax.structure import BRANCHES, CLOSERS, OPENERS, Structure, unmatched

_ENDS_THE_SCRIPT = re.compile(r"exit(?:\s|$)|exitScript\s*[(:]|Quit\s*$")
_PROCEDURE_NAME = re.compile(r"procedure\s+([^\s:(]*)")


class Line(NamedTuple):
    position: int  # in `source.lines`
    text: str
    procedure: str  # the one in which it stands, or ""
    may_fail: bool  # It follows `asserterror`.


class Blocks:
    """`lines` leaves out comments, the form, and what cannot be reached after `exit`."""

    def __init__(self, structure: Structure) -> None:
        self.lines: list[Line] = []
        self.errors: list[ScriptError] = []
        self._structure = structure
        self._open: list[tuple[str, int]] = []
        self._has_else: set[int] = set()
        self._procedure = ""
        self._has_exited = False
        previous, form_end = "", -1
        for index, text in enumerate(structure.source.lines):
            keyword = structure.keywords.get(index)
            if keyword == "form" and not self._is_beyond_reach(keyword):
                form_end = structure.ends.get(index, len(structure.source.lines))
            if index > form_end and not is_comment(text) and not self._is_beyond_reach(keyword):
                self._add(index, text, keyword, previous.startswith("asserterror"))
            previous = text or previous
        self._abandon(0)

    def _is_beyond_reach(self, keyword: str | None) -> bool:
        return self._has_exited and not self._open and keyword not in ("procedure", "label")

    def _add(self, index: int, text: str, keyword: str | None, may_fail: bool) -> None:
        if name := keyword == "procedure" and _PROCEDURE_NAME.match(text):
            if (depth := self._depth_of("procedure")) is not None:
                self._abandon(depth)
            self._procedure = name[1]
        self.lines.append(Line(index, text, self._procedure, may_fail))
        if keyword in CLOSERS:
            self._open.append((keyword, index))
        elif keyword in OPENERS or keyword in BRANCHES:
            self._continue_block(index, keyword)
        elif not self._open and keyword == "label":
            self._has_exited = False
        elif not self._open and not may_fail:
            self._has_exited = _ENDS_THE_SCRIPT.match(text) is not None

    def _continue_block(self, index: int, keyword: str) -> None:
        depth = self._depth_of(OPENERS.get(keyword, "if"))
        if depth is None:
            self._report(index, unmatched(keyword, stray=True))
            return
        self._abandon(depth + 1)
        start = self._open[depth][1]
        if keyword in OPENERS:
            self._open.pop()
        elif start in self._has_else:
            self._report(index, ScriptError(f'This "{keyword}" comes after the "else".'))
        if keyword == "else":
            self._has_else.add(start)
        elif keyword == "endproc":
            self._procedure = ""

    def _depth_of(self, opener: str) -> int | None:
        depths = reversed(range(len(self._open)))
        return next((depth for depth in depths if self._open[depth][0] == opener), None)

    def _abandon(self, depth: int) -> None:
        for keyword, index in self._open[depth:]:
            self._report(index, unmatched(keyword))
        del self._open[depth:]

    def _report(self, index: int, error: ScriptError) -> None:
        self.errors.append(located(error, self._structure.source, index))
