"""The Python interface of each type, as a type stub. scripts/generate_index.py writes it."""

import inspect
import json
import re
import typing

from praatlike.api.methods import commands_of, other_slots, python_default
from praatlike.objects.base import PraatObject
from praatlike.runtime.registry.commands import Command, Field, Gives, Slot

FIELD_TYPES = {
    "real real_or_undefined positive": "float",
    "integer natural": "int",
    "boolean": "bool",
    "word sentence text formula": "str",
    "infile outfile folder": "str | PathLike[str]",
    "stringarray": "str | Sequence[str]",
    "channel": "int | str",
}
RESULTS = {
    Gives.NOTHING: "None",
    Gives.STRING: "str",
    Gives.REPORT: "str",
    Gives.CELL: "str",
    Gives.TENSOR: "NDArray[np.float64]",
    Gives.STRINGS: "list[str]",
}
IMPORTS = """\
from collections.abc import Sequence
from os import PathLike
from typing import Any, Literal, Protocol, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray
"""
TABLE_LIKE = '''
class _TableLike(Protocol):
    """A DataFrame or an array."""
    @property
    def ndim(self) -> int: ...
'''


def method_name(title: str, type_names: list[str]) -> str:
    """The title in snake case. Only the names of types are split at their capitals."""

    def split(word: re.Match[str]) -> str:
        return re.sub("(?<=[a-z])(?=[A-Z])", "_", word[0]) if word[0] in type_names else word[0]

    return "_".join(re.findall("[a-z0-9]+", re.sub(r"\w+", split, title).lower()))


def field_type(field: Field) -> str:
    if field.type.options:
        options = ", ".join(json.dumps(option, ensure_ascii=False) for option in field.type.options)
        return f"Literal[{options}] | str"
    known = (python for names, python in FIELD_TYPES.items() if field.type.name in names.split())
    return next(known, "ArrayLike")


def slot_type(command: Command, slot: Slot, types: dict[str, type[PraatObject]]) -> str:
    names = [name for name, kind in types.items() if command.accepts(slot, kind)]
    takes_table = {"Table", "TableOfReal", "Matrix", "PatternList"} & {*names}
    one = (
        "PraatObject" if len(names) > 12 else " | ".join(names + ["_TableLike"] * bool(takes_table))
    )
    return f"{one} | Sequence[{one}]" if slot.is_list else one


def result_type(command: Command, kind: type[PraatObject]) -> str:
    gives = command.signature.gives
    declared = inspect.get_annotations(command.run, eval_str=True).get("return")
    if gives is Gives.NUMBER:
        return declared.__name__ if declared in (int, bool) else "float"
    if gives is not Gives.OBJECTS:
        return RESULTS[gives]
    if isinstance(declared, type) and issubclass(declared, PraatObject):
        is_own_type = declared.is_family and issubclass(kind, declared)
        return kind.__name__ if is_own_type else "Any" if declared.is_family else declared.__name__
    return "list[Any]" if typing.get_origin(declared) is tuple else "Any"


def signatures(kind: type[PraatObject], title: str, types) -> dict[str, Command]:
    """One for each selection that the command takes: the parameters and the result."""
    by_objects: dict[tuple[str, ...], Command] = {}
    for command in commands_of(kind, title):
        others = [f"{s.name}: {slot_type(command, s, types)}" for s in other_slots(command, kind)]
        by_objects.setdefault(tuple(others), command)
        own = next(s for s in command.signature.slots if command.accepts(s, kind))
        if own.is_list and not command.saves:
            by_objects.setdefault((*others, f"others: {slot_type(command, own, types)}"), command)
    found = {}
    for others, command in by_objects.items():
        fields = [
            f"{field.name}: {field_type(field)} = {python_default(field)!r}".replace(
                "= nan", "= ..."
            )
            for field in command.signature.fields
        ]
        found[f"({', '.join(['self', *others, '/', *fields])}) -> {result_type(command, kind)}"] = (
            command
        )
    return found


def class_stub(kind: type[PraatObject], methods: dict[str, str], types) -> str:
    """A subclass of the real class, which has the attributes and the hand-written methods."""
    lines = [f"\nclass {kind.__name__}(_{kind.__name__}):", f"    {docstring(kind.__doc__ or '')}"]
    for name, title in methods.items():
        forms = signatures(kind, title, types)
        for signature, command in forms.items():
            lines += ["    @overload"] * (len(forms) > 1)
            lines += [f"    def {name}{signature}:", f"        {docstring(command.doc)}"]
    return "\n".join(lines) + "\n"


def docstring(text: str) -> str:
    return json.dumps(" ".join(text.partition("\n\n")[0].split()), ensure_ascii=False)
