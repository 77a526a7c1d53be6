"""The types of the selected objects, followed through variables, branches, loops and calls.

Each line has a set of the selections that a run may have there, and a command is wrong only if it
fits none of them. The sets grow until another pass through the lines would change nothing.
"""

import heapq
import inspect
import typing
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache, reduce
from itertools import combinations
from typing import NamedTuple

from praatlike.index import TYPES
from praatlike.objects.base import PraatObject, object_type
from praatlike.runtime.dialect import ABSENT_TYPES, FORMER_TYPES
from praatlike.runtime.registry.commands import COMMANDS, Command, Gives
from praatlike.runtime.variables import qualified
from praatlike.syntax import nodes
from praatlike.syntax.interpolation import PLACEHOLDER
from praatlike.tools.check.flow import Flow, Region
from praatlike.tools.check.lines import Line, variable
from praatlike.tools.check.names import Names, stem_of

# Each member has the types of one possible selection. None is for a selection that is not known,
# and the empty set for a line that no run reaches, because a mistake before it stops them all.
Selections = frozenset[frozenset[type[PraatObject]]] | None

_NOTHING_SELECTED: Selections = frozenset([frozenset()])
_MAX_SELECTIONS = 8
_MAX_VARIABLES = 200  # Each line has its own table of them.
_SELECTING = ("selectObject", "plusObject", "minusObject", "removeObject")
# During a pause in Praat, the user may select something else.
_UNFORESEEABLE = (*_SELECTING, "<", "do", "runScript", "evaluate", "pauseScript", "endPause")
_TYPES_OF_FILES = dict.fromkeys(("wav", "aiff", "flac", "mp3"), "Sound") | {"textgrid": "TextGrid"}


class Knowledge(NamedTuple):
    selections: Selections
    variables: dict[str, Selections]  # what `selectObject` would select, if that is known


_NO_KNOWLEDGE = Knowledge(None, {})


def fits(command: Command, selections: Selections) -> bool:
    """How many objects there are of each type is not known, so any number will do."""
    slots = command.signature.slots
    return (
        not slots
        or not selections
        or any(
            all(any(command.accepts(slot, kind) for slot in slots) for kind in kinds)
            and all(any(command.accepts(slot, kind) for kind in kinds) for slot in slots)
            for kinds in selections
        )
    )


@lru_cache(maxsize=4096)
def fitting(title: str, selections: Selections) -> list[Command]:
    """The commands that a title may mean."""
    return [command for command in COMMANDS.lookup(title) if fits(command, selections)]


class SelectionTracker:
    def __init__(self, flow: Flow, lines: Sequence[Line]) -> None:
        self.before: dict[int, Knowledge] = {}
        self.after: dict[int, Knowledge] = {}
        self._flow, self._lines = flow, lines
        self._on_return: dict[str, Knowledge] = {}
        self._writes: dict[str, set[str]] = defaultdict(set)
        self._selecting: set[str] = set()
        self._changed_by: dict[str, Names] = {}
        for index, region in flow.regions.items():
            name = region.procedure
            self._writes[name].update(qualified(write.name, name) for write in lines[index].writes)
            if name and _may_select(lines[index]):
                self._selecting.add(name)
        # A procedure comes before its callers, which need to know what it leaves behind.
        for region in sorted(set(flow.regions.values()), key=self._order):
            self._follow(region)

    def _order(self, region: Region) -> tuple[bool, int, int]:
        return not region.procedure, len(self._flow.reach(region.procedure)), region.entry

    def _follow(self, region: Region) -> None:
        flow, before, waiting = self._flow, self.before, [region.entry]
        before[region.entry] = _NO_KNOWLEDGE
        if not region.procedure and not region.is_skipped:  # No element has been assigned yet.
            indexed = sorted({n for names in self._writes.values() for n in names if n[-1] == "["})
            empty = dict.fromkeys(indexed[: _MAX_VARIABLES // 2], frozenset[typing.Any]())
            before[region.entry] = Knowledge(None, dict(empty))
        while waiting:
            index = heapq.heappop(waiting)
            if index in flow.shared:
                before[index] = _NO_KNOWLEDGE
            known = self.after[index] = self._step(index, region.procedure, before[index])
            if index in flow.returns and not region.is_skipped:
                earlier = self._on_return.get(region.procedure, known)
                self._on_return[region.procedure] = _merged(earlier, known)
            for following in flow.successors[index]:
                if flow.regions.get(following) is region:
                    old = before.get(following)
                    new = before[following] = known if old is None else _merged(old, known)
                    if new != old:
                        heapq.heappush(waiting, following)

    def _step(self, index: int, procedure: str, before: Knowledge) -> Knowledge:
        line = self._lines[index]
        if line.may_be_anything:
            return _NO_KNOWLEDGE
        after = Knowledge(_selections_after(line, procedure, before), before.variables)
        if line.writes:
            after = _assigned(line, procedure, before, after)
        if index in self._flow.calls:
            after = reduce(_merged, (self._called(name, after) for name in self._flow.calls[index]))
        if line.may_fail or index in self._flow.may_fail:
            after = _merged(_merged(before, after), after._replace(selections=_NOTHING_SELECTED))
        return after

    def _called(self, procedure: str, before: Knowledge) -> Knowledge:
        reach = self._flow.reach(procedure)
        if procedure not in self._changed_by:
            self._changed_by[procedure] = Names(n for callee in reach for n in self._writes[callee])
        changed, selects = self._changed_by[procedure], not self._selecting.isdisjoint(reach)
        left = self._on_return.get(procedure, _NO_KNOWLEDGE)
        kept = {name: value for name, value in before.variables.items() if name not in changed}
        return Knowledge(left.selections if selects else before.selections, kept | left.variables)


def _may_select(line: Line) -> bool:
    if line.command and (title := line.command.title):
        commands = fitting(title, None)
        return title == "Remove" or not commands or any(map(_makes_objects, commands))
    return _is_unforeseeable(line)


def _is_unforeseeable(line: Line) -> bool:
    match line.node:
        case nodes.Interpolated() | nodes.Invalid() | nodes.Directive():
            return True
        case nodes.Assignment(value=nodes.Placeholder()) if line.is_open:  # perhaps a command
            return True
    return any(call.name.startswith(_UNFORESEEABLE) for call in line.calls)


def _selections_after(line: Line, procedure: str, before: Knowledge) -> Selections:
    selections = before.selections
    if call := line.command:
        if call.title == "Read from file...":
            return _read(call)
        count = None if call.words or line.is_open else len(call.arguments)
        return _after_command(call.title, count, selections)
    match line.node:
        case nodes.Evaluation(nodes.Call(name, arguments)) if name in _SELECTING:
            if name in ("minusObject", "removeObject"):
                return selections and _either(*map(_parts_of, selections))
            parts = [_referred(argument, line, procedure, before) for argument in arguments]
            return reduce(_both, parts, selections if name == "plusObject" else _NOTHING_SELECTED)
    return None if _is_unforeseeable(line) else selections


@lru_cache(maxsize=4096)
def _after_command(title: str, n_arguments: int | None, before: Selections) -> Selections:
    commands = fitting(title, before)
    commands = [c for c in commands if n_arguments in (None, len(c.signature.fields))]
    if not commands:
        return frozenset() if before and COMMANDS.lookup(title) else None
    if before == frozenset() and all(command.signature.slots for command in commands):
        return before
    return _either(*(_made(command, before) for command in commands))


def _made(command: Command, before: Selections) -> Selections:
    if not _makes_objects(command) or command.title == "Copy...":
        return _NOTHING_SELECTED if command.title == "Remove" else before
    result = inspect.get_annotations(command.run, eval_str=True).get("return")
    parts = [result]
    for part in parts:
        parts.extend(typing.get_args(part))
    kinds = frozenset(p for p in parts if isinstance(p, type) and issubclass(p, PraatObject))
    if not kinds or any(kind.is_family for kind in kinds):
        return None
    if kinds == set(typing.get_args(result) if typing.get_origin(result) is tuple else [result]):
        return frozenset([kinds])
    return _either(_parts_of(kinds), before)  # A list may be empty.


def _makes_objects(command: Command) -> bool:
    return command.signature.gives is Gives.OBJECTS


def _read(command: nodes.CommandCall) -> Selections:
    """The name of a file tells its type only for recordings and TextGrids."""
    path: nodes.Node | None = command.words or next(iter(command.arguments), None)
    path = path.right if isinstance(path, nodes.Binary) and path.operator == "+" else path
    _, dot, extension = (path.value if isinstance(path, nodes.Text) else "").rpartition(".")
    return _of_type(_TYPES_OF_FILES.get(extension.strip().lower(), "")) if dot else None


def named_type(node: nodes.Node) -> str:
    """The type in `"Sound hello"` or `"Sound " + name$`."""
    while isinstance(node, nodes.Binary) and node.operator == "+":
        node = node.left
    name, blank, _ = (node.value if isinstance(node, nodes.Text) else "").partition(" ")
    return name if blank and (name in TYPES or name in FORMER_TYPES or name in ABSENT_TYPES) else ""


def _referred(node: nodes.Node, line: Line, procedure: str, known: Knowledge) -> Selections:
    """What `selectObject` would select, given this expression."""
    match node:
        case nodes.Name() | nodes.Index():
            return known.variables.get(qualified(variable(node).name, procedure))
        case nodes.Placeholder(mark) if not line.is_open:
            name = stem_of(line.marked.interpolations[mark].name)
            return known.variables.get(qualified(name, procedure))
        case nodes.Call("selected", (nodes.Text(name), *_)):
            return _of_type(name)
        case nodes.Call("selected" | "selected$", ()):
            return known.selections
    return _of_type(named_type(node))


def _assigned(line: Line, procedure: str, before: Knowledge, after: Knowledge) -> Knowledge:
    variables, value = before.variables, None
    match line.node:
        case nodes.Assignment(operator="") if line.command:
            commands = fitting(line.command.title, before.selections)
            value = after.selections if all(map(_makes_objects, commands)) else None
        case nodes.Assignment(operator="", value=expression):
            value = _referred(expression, line, procedure, before)
    for write in line.writes:
        name = qualified(write.name, procedure)
        if PLACEHOLDER.search(name):
            changed = Names([name])
            variables = {other: kept for other, kept in variables.items() if other not in changed}
            continue
        new = _either(value, variables.get(name)) if name.endswith("[") else value
        if new != variables.get(name):
            variables = variables.copy()
            variables.pop(name, None)
            variables |= {} if new is None else {name: new}
            if len(variables) > _MAX_VARIABLES:
                del variables[next(iter(variables))]
    return Knowledge(after.selections, variables)


def _of_type(name: str) -> Selections:
    name = FORMER_TYPES.get(name, name)
    return frozenset([frozenset([object_type(name)])]) if name in TYPES else None


def _parts_of(kinds: Iterable[type[PraatObject]]) -> Selections:
    kinds = list(kinds)
    if 2 ** len(kinds) > _MAX_SELECTIONS:
        return None
    sizes = range(len(kinds) + 1)
    return frozenset(frozenset(part) for size in sizes for part in combinations(kinds, size))


def _either(*alternatives: Selections) -> Selections:
    if None in alternatives:
        return None
    union = frozenset().union(*filter(None, alternatives))
    return union if len(union) <= _MAX_SELECTIONS else None


def _both(first: Selections, second: Selections) -> Selections:
    if first is None or second is None:
        return None
    return _either(frozenset(one | other for one in first for other in second))


def _merged(first: Knowledge, second: Knowledge) -> Knowledge:
    variables, others = first.variables, second.variables
    if variables is not others and variables != others:
        variables = variables.copy()
        for name, value in variables.items() - others.items():
            variables[name] = _either(value, others.get(name))
            if variables[name] is None:
                del variables[name]
    return Knowledge(_either(first.selections, second.selections), variables)
