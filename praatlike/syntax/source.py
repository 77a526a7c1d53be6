"""A script as a list of lines: includes pasted in, continuation lines joined."""

import re
from collections.abc import Callable, Hashable

from praatlike.errors import Location, ScriptError
from praatlike.limits import MAX_INCLUDE_DEPTH, MAX_SCRIPT_LINES
from praatlike.syntax.splitting import blank_out_strings
from praatlike.text.decoding import unify_line_ends

# Given the name after `include`, returns the name to show in errors, and the text.
IncludeReader = Callable[[str], tuple[str, str]]

_PAPER_COMMENT = re.compile("[▶▷]")
_FREE_TEXT = re.compile(r"(?:echo|print|printline|exit|fileappend|pause)\s")


class Source:
    """The lines of a script without their indentation, each with the place it came from."""

    def __init__(self, text: str, file: str, read_include: IncludeReader) -> None:
        self.file = file
        self.lines: list[str] = []
        self.has_includes = False
        self._files: list[str] = []
        self._numbers: list[int] = []
        self._read_include = read_include
        self._add(text, (file,))

    def key(self) -> Hashable:
        """Equal for two sources that have the same lines in the same places."""
        return tuple(self.lines), tuple(self._files), tuple(self._numbers)

    def location(self, index: int) -> Location:
        index = min(index, len(self.lines) - 1)
        return Location(self._files[index], self._numbers[index], self.lines[index])

    def _add(self, text: str, open_files: tuple[str, ...]) -> None:
        file, lines = open_files[-1], self.lines
        has_paper_comments = "▶" in text or "▷" in text
        for number, raw in enumerate(unify_line_ends(text).removeprefix("\ufeff").split("\n"), 1):
            line = raw.lstrip()
            continues = line.startswith("...") and bool(lines)
            if continues:
                line = lines.pop() + line[3:]
            if has_paper_comments:
                line = _without_paper_comment(line)
            if raw.startswith("include "):
                try:
                    self._include(line[8:].strip(), open_files)
                except ScriptError as error:
                    raise error.at(Location(file, number, line)) from None
                continue
            lines.append(line)
            if not continues:
                self._files.append(file)
                self._numbers.append(number)
        if len(lines) > MAX_SCRIPT_LINES:
            raise ScriptError(f"The script has more than the limit of {MAX_SCRIPT_LINES:,} lines.")

    def _include(self, name: str, open_files: tuple[str, ...]) -> None:
        self.has_includes = True
        file, text = self._read_include(name)
        if file in open_files:
            raise ScriptError(f'"{name}" includes itself.', fragment=name)
        if len(open_files) > MAX_INCLUDE_DEPTH:
            raise ScriptError(f"Includes are nested deeper than the limit of {MAX_INCLUDE_DEPTH}.")
        self._add(text, (*open_files, file))


def _without_paper_comment(line: str) -> str:
    """Weenink (2003) marks comments with a triangle."""
    if _FREE_TEXT.match(line):
        return line
    # After an unclosed quote the string may go on in a continuation line.
    mark = _PAPER_COMMENT.search(blank_out_strings(line).split('"')[0])
    return line if mark is None else line[: mark.start()].rstrip()
