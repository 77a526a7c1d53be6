"""Which line can follow which, by the jumps that a run makes. Lines are given by their index."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from praatlike.syntax import nodes
from praatlike.syntax.interpolation import PLACEHOLDER
from praatlike.syntax.structure import BRANCHES, Structure
from praatlike.tools.check.lines import Line


class Region(NamedTuple):
    """The lines that can be reached from `entry`, without those of the procedures they call."""

    entry: int
    procedure: str  # "" for the script itself
    is_called: bool  # False in a procedure that nothing calls
    is_skipped: bool  # by a constant condition, as in `if 0`


class Flow:
    """A line that is in no region, such as prose after `exit`, has no successors either."""

    def __init__(self, structure: Structure, lines: Sequence[Line]) -> None:
        self.regions: dict[int, Region] = {}
        self.successors: dict[int, list[int]] = {}
        self.shared: set[int] = set()  # lines that a `goto` in another region also reaches
        self.calls: dict[int, list[str]] = {}  # the procedures that a line may call
        self.returns: set[int] = set()
        self.may_fail: set[int] = set()  # lines after `asserterror`
        self._reaches: dict[str, set[str]] = {}
        self._structure, self._lines = structure, lines
        self._callees: dict[str, set[str]] = {name: set() for name in ("", *structure.procedures)}
        self._skipped: list[Region] = []
        self._explore(Region(self._after(-1)[0], "", True, False))
        for region in self._skipped:
            self._explore(region)
        for name, procedure in structure.procedures.items():
            self._explore(Region(procedure.line, name, False, False))
        for region in self._skipped:
            self._explore(region)

    def reach(self, procedure: str) -> set[str]:
        """A procedure, and all that run while it does."""
        if procedure not in self._reaches:
            found, waiting = self._reaches.setdefault(procedure, {procedure}), [procedure]
            for caller in waiting:
                waiting += self._callees[caller] - found
                found |= self._callees[caller]
        return self._reaches[procedure]

    def _explore(self, first: Region) -> None:
        entries, procedures = [first], self._structure.procedures
        for region in entries:
            waiting = [region.entry] if region.entry not in self.regions else []
            while waiting:
                index = waiting.pop()
                owner = self.regions.get(index)
                if owner is None and index < len(self._lines):
                    self.regions[index] = region
                    self.successors[index] = list(self._next(index, region))
                    waiting += self.successors[index]
                    if called := self._called(index):
                        self.calls[index] = called
                        self._callees[region.procedure].update(called)
                        is_skipped = region.is_skipped or index in self.may_fail
                        callees = (
                            Region(procedures[name].line, name, region.is_called, is_skipped)
                            for name in called
                        )
                        (self._skipped if is_skipped else entries).extend(callees)
                elif owner is not region and not region.is_skipped:
                    self.shared.add(index)

    def _called(self, index: int) -> list[str]:
        line, procedures = self._lines[index], self._structure.procedures
        if isinstance(line.node, nodes.ProcedureCall):
            if PLACEHOLDER.search(line.node.name):
                start = PLACEHOLDER.split(line.node.name)[0]
                return [name for name in procedures if name.startswith(start)]
            return [line.node.name] if line.node.name in procedures else []
        return []

    def _next(self, index: int, region: Region) -> Iterator[int]:
        line, structure = self._lines[index], self._structure
        keyword, node = structure.keywords.get(index), line.node
        start, end = structure.starts.get(index), structure.ends.get(index)
        if_true, if_false = self._after(index), []
        if isinstance(node, nodes.ErrorAssertion):
            lines = structure.source.lines
            self.may_fail.add(next((i for i in range(index + 1, len(lines)) if lines[i]), index))
        elif isinstance(node, nodes.Goto):
            labels = structure.labels
            if PLACEHOLDER.search(node.label):
                if_true += labels.values()
            elif node.label in labels and index not in self.may_fail:
                if_true, if_false = [labels[node.label]], if_true if node.condition else []
        elif line.ends_the_script and not line.may_fail and index not in self.may_fail:
            return
        elif keyword in ("if", "elsif", "elif"):
            branches = structure.branches.get(index if keyword == "if" else start or 0, ())
            later = next((branch for branch in branches if branch > index), end)
            if_false = [] if later is None else [later]
        elif keyword in ("for", "while") and end is not None:
            if_false = self._after(end)
        elif keyword in ("endfor", "endwhile") and start is not None:
            if_true = [start]
        elif keyword == "until" and start is not None:
            if_false = [start]
        elif keyword == "endproc" and region.procedure:
            self.returns.add(index)
            return
        if (truth := _constant_outcome(node)) is not None:
            if_true, skipped = (if_true, if_false) if truth else (if_false, if_true)
            self._skipped += (region._replace(entry=at, is_skipped=True) for at in skipped)
            if_false = []
        yield from if_true + if_false

    def _after(self, index: int) -> list[int]:
        """The line that a run falls through to, past definitions and the other branches."""
        structure = self._structure
        while (keyword := structure.keywords.get(index := index + 1)) in ("procedure", "form"):
            index = structure.ends.get(index, len(self._lines))
        if keyword in BRANCHES and index in structure.ends:
            return [structure.ends[index]]
        return [index]


def _constant_outcome(node: nodes.Statement) -> bool | None:
    match node:
        case nodes.Keyword(_, nodes.Number(value)) | nodes.Goto(_, nodes.Number(value)):
            return bool(value)
        case nodes.For(nodes.LoopRange(_, None, nodes.Number(last))) if last < 1:
            return False
        case nodes.For(nodes.LoopRange(_, nodes.Number(first), nodes.Number(last))) if last < first:
            return False
    return None
