"""Where the blocks, labels and procedures of a script are, found without parsing any line.

Praat has no block stack: each keyword finds its partner by counting only its own kind of block,
in the text as it stands before interpolation.
"""

import re
from collections import defaultdict
from typing import NamedTuple

from praatlike.errors import ScriptError
from praatlike.limits import MAX_BLOCK_DEPTH
from praatlike.syntax.source import Source

CLOSERS = {
    "if": "endif",
    "for": "endfor",
    "while": "endwhile",
    "repeat": "until",
    "procedure": "endproc",
    "form": "endform",
}
OPENERS = {closer: opener for opener, closer in CLOSERS.items()}
BRANCHES = ("elsif", "elif", "else")

_KEYWORD = re.compile(
    r"(?:if|elsif|elif|for|while|until|procedure|label)(?=\s)|form(?=[\s:]|$)"
    r"|(?:else|endif|endfor|endwhile|repeat|endproc|endform)(?=;|\s(?!\s*[-+*/]?=)|$)"
)
_HEADER = re.compile(r"procedure\s+([^\s:(]*)([^;]*)")
_PARAMETER = re.compile(r"[^\s:(),]+")


class Procedure(NamedTuple):
    name: str
    parameters: tuple[str, ...]
    line: int  # the index of its header


def keyword_of(line: str) -> str | None:
    match = _KEYWORD.match(line)
    return match[0] if match else None


class Structure:
    """Lines are given by their index in `source.lines`."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.keywords: dict[int, str] = {}
        self.ends: dict[int, int] = {}  # from an opening line or a branch to the closing line
        self.starts: dict[int, int] = {}  # from a closing line or a branch to the opening line
        self.branches: dict[int, list[int]] = defaultdict(list)  # from `if` to `elsif` and `else`
        self.labels: dict[str, int] = {}
        self.procedures: dict[str, Procedure] = {}
        self.form: int | None = None
        self._open: dict[str, list[int]] = {opener: [] for opener in CLOSERS}
        for index, match in enumerate(map(_KEYWORD.match, source.lines)):
            if match:
                self._note(index, match[0])

    def _note(self, index: int, keyword: str) -> None:
        if self._open["form"] and keyword != "endform":
            return
        self.keywords[index] = keyword
        if keyword in OPENERS:
            self._close(index, OPENERS[keyword])
        elif keyword in BRANCHES:
            if self._open["if"]:
                self.starts[index] = self._open["if"][-1]
                self.branches[self._open["if"][-1]].append(index)
        elif keyword == "label":
            self._add_label(index)
        else:
            self._open_block(index, keyword)

    def _open_block(self, index: int, keyword: str) -> None:
        self._open[keyword].append(index)
        if len(self._open[keyword]) > MAX_BLOCK_DEPTH:
            cause = f"Blocks are nested deeper than the limit of {MAX_BLOCK_DEPTH:,}."
            raise ScriptError(cause).at(self.source.location(index))
        if keyword == "form" and self.form is None:
            self.form = index
        elif keyword == "procedure" and (header := _HEADER.match(self.source.lines[index])):
            name, parameters = header[1], tuple(_PARAMETER.findall(header[2]))
            self.procedures.setdefault(name, Procedure(name, parameters, index))

    def _close(self, index: int, opener: str) -> None:
        stack = self._open[opener]
        while stack:
            start = self.starts[index] = stack.pop()
            for line in (start, *self.branches.get(start, ())):
                self.ends[line] = index
            if opener != "procedure":  # Procedures do not nest: one `endproc` ends them all.
                break

    def _add_label(self, index: int) -> None:
        name = "".join(self.source.lines[index].split()[1:2])
        if name in self.labels:
            first = self.source.location(self.labels[name])
            error = ScriptError(f'The label "{name}" is already used, at {first}.', fragment=name)
            raise error.at(self.source.location(index))
        if name != "=":
            self.labels[name] = index


def unmatched(keyword: str) -> ScriptError:
    """The error for a block keyword whose partner is missing."""
    if keyword in OPENERS:
        return ScriptError(f'This "{keyword}" has no "{OPENERS[keyword]}" before it.')
    closer = CLOSERS.get(keyword, "endif")
    return ScriptError(f'This "{keyword}" is never closed.', hint=f'Add the missing "{closer}".')
