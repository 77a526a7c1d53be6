"""Which command a title means for a selection, and what to say if it means none."""

from collections import Counter
from collections.abc import Sequence

from praatlike.errors import ScriptError, suggestion
from praatlike.index import TYPES
from praatlike.objects.base import PraatObject
from praatlike.runtime.dialect import ABSENT_HINT, ABSENT_TYPES
from praatlike.runtime.registry.commands import COMMANDS, Command, Slot
from praatlike.runtime.session import Session
from praatlike.text.plurals import counted

Types = Sequence[type[PraatObject]]
# For each slot of a command, the positions in the selection that it takes.
Placement = list[list[int]]


def commands_titled(session: Session, title: str, types: Types | None = None) -> list[Command]:
    """Given the selected types, it may leave out commands that cannot serve them."""
    first = None if types is None else types[0].__name__ if types else ""
    is_indexed = not first or first in TYPES
    return session.host_commands.get(title, []) + COMMANDS.lookup(
        title, first if is_indexed else None
    )


def all_commands(session: Session) -> list[Command]:
    """Every command once, whatever its number of former titles."""
    groups = (*session.host_commands.values(), *COMMANDS.everything().values())
    return list(dict.fromkeys(command for group in groups for command in group))


def place(command: Command, types: Types) -> Placement | None:
    """How the selection fills the command's slots, or None if it does not fit."""
    slots = command.signature.slots
    placement: Placement = [[] for _ in slots]
    if not slots:
        return placement
    if len(slots) == 1 and (slots[0].is_list or command.runs_on_each):  # These may be thousands.
        fits = types and all(command.accepts(slots[0], kind) for kind in set(types))
        return [list(range(len(types)))] if fits else None
    for position, kind in enumerate(types):
        for slot, taken in zip(slots, placement, strict=True):
            has_room = not taken or slot.is_list or command.runs_on_each
            if has_room and command.accepts(slot, kind):
                taken.append(position)
                break
        else:
            return None
    return placement if all(placement) else None


def find_command(session: Session, title: str, types: Types, n_arguments: int) -> Command:
    """The best fit: for the selection rather than global, for the type rather than its family.

    Unless the count says otherwise, the longest list of fields is taken, which is the newest.
    """
    fitting = [c for c in commands_titled(session, title, types) if place(c, types) is not None]
    if not fitting:
        raise unknown_command(session, title, types)
    return min(
        fitting, key=lambda c: (len(c.defaults) != n_arguments, c.generality, -len(c.defaults))
    )


def describe_slots(command: Command) -> str:
    """What must be selected, such as "CCA & TableOfReal"; "" if that does not matter."""

    def describe(slot: Slot) -> str:
        if slot.types == (PraatObject,):
            return "any object"
        names = sorted(kind.__name__ for kind in _members(slot) if command.accepts(slot, kind))
        return " or ".join(names)

    return _counted(Counter(map(describe, command.signature.slots)))


def describe_selection(types: Types) -> str:
    return _counted(Counter(kind.__name__ for kind in types))


def _counted(counts: Counter[str]) -> str:
    return " & ".join(name if n == 1 else f"{name} x{n}" for name, n in counts.items())


def _members(slot: Slot) -> set[type[PraatObject]]:
    kinds = list(slot.types)
    for kind in kinds:
        kinds.extend(kind.__subclasses__())
    return {kind for kind in kinds if not kind.is_family}


def unknown_command(session: Session, title: str, types: Types | None) -> ScriptError:
    """`types` is None if the selection is not known."""
    fragment = title.removesuffix("...")
    selected = f"the selected {describe_selection(types)}" if types else "an empty selection"

    def needed() -> str:
        selections = dict.fromkeys(map(describe_slots, commands_titled(session, title)))
        return f"It needs one of these selections: {'; '.join(selections)}."

    def fitting(commands: list[Command]) -> list[Command]:
        return [c for c in commands if types is None or place(c, types) is not None]

    def nearest() -> str | None:
        if "=" in title:
            return "A line that starts with a capital is a command; variables start in lower case."
        return suggestion(title, (command.title for command in fitting(all_commands(session))))

    if title in session.host_commands or title in COMMANDS:
        return ScriptError(
            f'The command "{title}" is not available for {selected}.', needed, fragment
        )
    words = fragment.replace("(", " ").split()
    if absent := next((word for word in words if word in ABSENT_TYPES), None):
        return ScriptError(f"praatlike has no {absent} objects.", ABSENT_HINT, absent)
    for command in fitting(commands_titled(session, title + "...")):
        if command.title == title + "...":
            return wrong_count(command, 0)
    where = "" if types is None else f" for {selected}"
    return ScriptError(f'There is no command "{title}"{where}.', nearest, fragment)


def wrong_count(command: Command, given: int) -> ScriptError:
    fields = command.signature.fields
    return ScriptError(
        f'"{command.title}" takes {counted(len(fields), "argument")}, not {given}.',
        f"The fields are: {', '.join(field.label for field in fields)}." if fields else None,
    )
