"""Where the blocks, labels and procedures of a script are, found without parsing any line.

Praat has no block stack: each keyword finds its partner by counting only its own kind of block,
in the text as it stands before interpolation.
"""

import re
from collections import defaultdict
from functools import cached_property

from praatlike.errors import ScriptError
from praatlike.limits import MAX_BLOCK_DEPTH
from praatlike.syntax import nodes
from praatlike.syntax.locating import located
from praatlike.syntax.parser import Parser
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


class Procedure:
    def __init__(self, name: str, line: int, header: str = "") -> None:
        self.name, self.line, self._header = name, line, header  # `line` is the header's index.

    @cached_property
    def parameters(self) -> tuple[str, ...]:
        """Parsed when first needed, since a script calls few of the procedures that it includes."""
        header = Parser().statement(self._header) if self.name else None
        return header.parameters if isinstance(header, nodes.ProcedureHeader) else ()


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

    def encloses_its_blocks(self, lines: range) -> bool:
        return all(self.starts.get(i, i) in lines and self.ends.get(i, i) in lines for i in lines)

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
            raise located(ScriptError(cause), self.source, index)
        if keyword == "form" and self.form is None:
            self.form = index
        elif keyword == "procedure":
            header = self.source.lines[index]
            name = re.split("[ \t:(]", header.removeprefix(keyword).lstrip(), maxsplit=1)[0]
            self.procedures.setdefault(name, Procedure(name, index, header))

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
            raise located(error, self.source, index)
        if name != "=":
            self.labels[name] = index


def unmatched(keyword: str, stray: bool = False) -> ScriptError:
    """The error for a block keyword whose partner is missing: the earlier one, if `stray`."""
    if keyword in OPENERS or stray:
        return ScriptError(f'This "{keyword}" has no "{OPENERS.get(keyword, "if")}" before it.')
    closer = CLOSERS.get(keyword, "endif")
    return ScriptError(f'This "{keyword}" is never closed.', hint=f'Add the missing "{closer}".')
