"""The type of the selected objects, followed from line to line for as long as it is sure."""

import inspect

from praatlike.index import TYPES
from praatlike.objects.base import PraatObject, object_type
from praatlike.runtime.dialect import FORMER_TYPES
from praatlike.runtime.registry.commands import Command, Gives
from praatlike.syntax import nodes

# One or more objects of this type are selected, and no others; None if that is not known.
Selection = type[PraatObject] | None

_MAY_SELECT = ("selectObject", "plusObject", "<", "do", "runScript", "evaluate")
_STRAIGHT_ON = (
    nodes.Assertion
    | nodes.Assignment
    | nodes.CommandCall
    | nodes.Evaluation
    | nodes.Fill
    | nodes.Increment
)


def fits(command: Command, selection: Selection) -> bool:
    slots = command.signature.slots
    return selection is None or all(command.accepts(slot, selection) for slot in slots)


def selection_after(
    statement: nodes.Statement, before: Selection, meant: list[Command]
) -> Selection:
    """`meant` holds the commands that the statement may run."""
    match statement:
        case nodes.Evaluation(nodes.Call("selectObject", (nodes.Text(reference),))):
            name = reference.partition(" ")[0]
            name = FORMER_TYPES.get(name, name)
            return object_type(name) if name in TYPES else None
        case nodes.CommandCall() | nodes.Assignment(value=nodes.CommandCall()):
            outcomes = {_after_command(command, before) for command in meant}
            before = outcomes.pop() if len(outcomes) == 1 else None
    calls = (node.name for node in nodes.walk(statement) if isinstance(node, nodes.Call))
    if any(name.startswith(_MAY_SELECT) for name in calls):
        return None
    enters_an_if = isinstance(statement, nodes.Keyword) and statement.keyword == "if"
    return before if enters_an_if or isinstance(statement, _STRAIGHT_ON) else None


def _after_command(command: Command, before: Selection) -> Selection:
    if command.signature.gives is not Gives.OBJECTS:
        return before
    made = inspect.get_annotations(command.run, eval_str=True).get("return")
    is_one_type = isinstance(made, type) and issubclass(made, PraatObject) and not made.is_family
    return made if is_one_type else None
