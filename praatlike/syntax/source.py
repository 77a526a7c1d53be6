"""A script as a list of lines: includes pasted in, continuation lines joined."""

import re
from collections.abc import Callable, Hashable
from typing import NamedTuple

from praatlike.errors import Location, ScriptError, Span
from praatlike.limits import MAX_INCLUDE_DEPTH, MAX_SCRIPT_LINES

# Given the name after `include`, returns the name to show in errors, and the text.
IncludeReader = Callable[[str], tuple[str, str]]

_STRING = re.compile(r'"[^"]*"|“[^”]*”')
_PAPER_COMMENT = re.compile("[▶▷]")
_FREE_TEXT = r"(?:echo|print|printline|exit|fileappend|pause)\s"


class _FileLine(NamedTuple):
    """A line of a file, which supplies a line of the script from `offset` on."""

    offset: int
    file: str
    number: int
    written: str


class Source:
    """The lines of a script without their indentation, each with the place it came from.

    Without `read_include`, an `include` stays as a line, and its index is among `includes`.
    """

    def __init__(self, text: str, file: str, read_include: IncludeReader | None = None) -> None:
        self.file = file
        self.lines: list[str] = []
        self.includes: set[int] = set()
        self._origins: list[tuple[str, int, str]] = []
        self._continuations: dict[int, list[_FileLine]] = {}
        self._read_include = read_include
        self._add(text, (file,))

    def key(self) -> Hashable:
        """Equal for two sources that have the same lines in the same places."""
        return tuple(self._origins), *map(tuple, self._continuations.values())

    def location(self, index: int, offset: int = 0) -> Location:
        """The line of a file that holds a position in a line of the script."""
        _, file, number, written = self._part(index, offset)
        return Location(file, number, written.lstrip())

    def span(self, index: int, start: int, end: int) -> Span:
        first, last = self._part(index, start), self._part(index, max(start, end - 1))
        return Span(first.number, _column(first, start), last.number, _column(last, end))

    def indentation(self, index: int, offset: int) -> int:
        written = self._part(index, offset).written
        return len(written) - len(written.lstrip())

    def _part(self, index: int, offset: int) -> _FileLine:
        index = min(index, len(self.lines) - 1)
        later = (p for p in reversed(self._continuations.get(index, ())) if p.offset <= offset)
        return next(later, None) or _FileLine(-1, *self._origins[index])

    def _add(self, text: str, open_files: tuple[str, ...]) -> None:
        file, lines = open_files[-1], self.lines
        has_paper_comments = "▶" in text or "▷" in text
        text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
        for number, written in enumerate(text.split("\n"), 1):
            line = written.lstrip()
            continues = line.startswith("...") and bool(lines)
            if continues:
                part = _FileLine(len(lines[-1]), file, number, written)
                self._continuations.setdefault(len(lines) - 1, []).append(part)
                line = lines.pop() + line[3:]
            if has_paper_comments:
                line = _without_paper_comment(line)
            if written.startswith("include "):
                self.includes.add(len(lines))
                if self._read_include:
                    try:
                        self._include(self._read_include, line[8:].strip(), open_files)
                    except ScriptError as error:
                        raise error.at(Location(file, number, line)) from None
                    continue
            lines.append(line)
            if not continues:
                self._origins.append((file, number, written))
        if len(lines) > MAX_SCRIPT_LINES:
            raise ScriptError(f"The script has more than the limit of {MAX_SCRIPT_LINES:,} lines.")

    def _include(self, read: IncludeReader, name: str, open_files: tuple[str, ...]) -> None:
        file, text = read(name)
        if file in open_files:
            raise ScriptError(f'"{name}" includes itself.', fragment=name)
        if len(open_files) > MAX_INCLUDE_DEPTH:
            raise ScriptError(f"Includes are nested deeper than the limit of {MAX_INCLUDE_DEPTH}.")
        self._add(text, (*open_files, file))


def is_comment(line: str) -> bool:
    """Whether a line without its indentation is empty or a comment."""
    return line[:1] in "#;!"


def blank_out_strings(text: str) -> str:
    """`text` with each string literal replaced by as many underscores."""
    return _STRING.sub(lambda string: "_" * len(string[0]), text)


def _column(part: _FileLine, offset: int) -> int:
    indentation = len(part.written) - len(part.written.lstrip())
    return 1 + indentation + (offset if part.offset < 0 else len("...") + offset - part.offset)


def _without_paper_comment(line: str) -> str:
    """Weenink (2003) marks comments with a triangle."""
    if re.match(_FREE_TEXT, line):
        return line
    # After an unclosed quote the string may go on in a continuation line.
    mark = _PAPER_COMMENT.search(blank_out_strings(line).split('"')[0])
    return line if mark is None else line[: mark.start()].rstrip()
