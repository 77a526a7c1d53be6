"""The Python interface of each type, as a type stub. scripts/generate_index.py writes it."""

import inspect
import json
import re
import typing

from praatlike.api.methods import commands_of, origin, other_slots, python_default
from praatlike.api.ported.members import members_of
from praatlike.api.ported.spellings import SPELLINGS, Spelling, shown_default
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
from collections.abc import Iterator, Sequence
from os import PathLike
from typing import Any, Literal, Protocol, Self, TypeAlias, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from praatlike import praat as praat
from praatlike.api.ported import enumerations, mfcc, pitch
from praatlike.api.ported.cells import OpenRange
from praatlike.api.ported.mfcc import CepstralFrame
from praatlike.api.ported.pitch import PitchCandidate, PitchFrame
from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.sampling import Axis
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


def parameters(command: Command, spelling: Spelling | None) -> list[str]:
    """The fields, and after them the other keywords of a spelling, which also allows None."""
    fields, written = {field.name: field for field in command.signature.fields}, []
    for name, field in fields.items():
        default = python_default(field)
        default = shown_default(spelling.defaults.get(name, default)) if spelling else default
        takes = field_type(field) + " | None" * bool(spelling)
        written.append(f"{name}: {takes} = {'...' if default != default else repr(default)}")
    keywords = [
        f"{keyword}: {field_type(fields[name])} | None = None"
        for keyword, name in (spelling.keywords if spelling else {}).items()
        if name in fields
    ]
    return written + ["*"] * bool(keywords) + keywords


def signatures(kind: type[PraatObject], name: str, title: str, types) -> dict[str, Command]:
    """One for each selection that the method takes: the parameters and the result."""
    spelling = SPELLINGS.get(kind.__name__, {}).get(name)
    if spelling:
        kind, title = origin(kind, name)
    by_objects: dict[tuple[str, ...], Command] = {}
    for command in commands_of(kind, title):
        others = [f"{s.name}: {slot_type(command, s, types)}" for s in other_slots(command, kind)]
        by_objects.setdefault(tuple(others), command)
        own = next(s for s in command.signature.slots if command.accepts(s, kind))
        if own.is_list and not command.saves:
            by_objects.setdefault((*others, f"others: {slot_type(command, own, types)}"), command)
    found = {}
    for others, command in by_objects.items():
        listed = ", ".join(["self", *others, "/", *parameters(command, spelling)])
        found[f"({listed}) -> {result_type(command, kind)}"] = command
    if spelling and spelling.by_method:
        found["(self, /, method: str, *arguments: Any, **fields: Any) -> Any"] = command
    return found


def written_signature(function: object) -> str:
    """That of a function whose module postpones its annotations, as its source has it."""
    signature = inspect.signature(function)

    def verbatim(annotation: object) -> object:
        is_text = isinstance(annotation, str)
        return type("Text", (), {"__repr__": lambda _: annotation})() if is_text else annotation

    listed = [p.replace(annotation=verbatim(p.annotation)) for p in signature.parameters.values()]
    return str(
        signature.replace(
            parameters=listed, return_annotation=verbatim(signature.return_annotation)
        )
    )


def constructor_signature(convert: object) -> str:
    return f"(self, {written_signature(convert)[1:].rpartition(' -> ')[0]} -> None"


def member_stub(name: str, member: object) -> list[str]:
    def definition(name: str, signature: str) -> list[str]:
        body = docstring(member.__doc__) if member.__doc__ else "..."
        return [f"def {name}{signature}:", f"    {body}"]

    if name == "constructor":
        return definition("__init__", constructor_signature(member))
    if isinstance(member, type):
        return [f"{name}: TypeAlias = {member.__module__.rpartition('.')[2]}.{member.__name__}"]
    if isinstance(member, staticmethod):
        return ["@staticmethod", *definition(name, written_signature(member))]
    if isinstance(member, property):
        lines = ["@property", *definition(name, written_signature(member.fget))]
        setter = member.fset and definition(name, written_signature(member.fset))
        return [*lines, f"@{name}.setter", *setter] if setter else lines
    return definition(name, written_signature(member)) if callable(member) else []


def generated_methods(kind: type[PraatObject], methods: dict[str, str]) -> dict[str, str]:
    """The titles of the methods that no attribute replaces; "" for the other spellings."""
    named = methods | dict.fromkeys(SPELLINGS.get(kind.__name__, {}), "")
    members = members_of(kind.__name__)
    return {n: title for n, title in named.items() if n not in members and not hasattr(kind, n)}


def class_stub(kind: type[PraatObject], methods: dict[str, str], types) -> str:
    """A subclass of the real class, which has the attributes and the hand-written methods."""
    lines = [docstring(kind.__doc__ or "")]
    for name, member in members_of(kind.__name__).items():
        lines += member_stub(name, member)
    for name, title in generated_methods(kind, methods).items():
        forms = signatures(kind, name, title, types)
        for signature, command in forms.items():
            lines += ["@overload"] * (len(forms) > 1)
            lines += [f"def {name}{signature}:", f"    {docstring(command.doc)}"]
    body = "".join(f"    {line}\n" for line in lines)
    return f"\nclass {kind.__name__}(_{kind.__name__}):\n{body}"


def docstring(text: str) -> str:
    return json.dumps(" ".join(text.partition("\n\n")[0].split()), ensure_ascii=False)
