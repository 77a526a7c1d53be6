"""Declaring commands: one typed function is the whole declaration.

Its parameters are, in this order:

    session: Session        if it needs the interpreter's state
    the selection           `T` takes exactly one T; two such take two, in list order; `list[T]`
                            takes one or more. A family (`LabelledGrid`) or a union takes any of its
                            members. With no such parameter, any selection will do.
    the fields              see `fields.py`. The name gives the label, the default the default.
                            A NamedTuple stands for its members, for fields that commands share.
                            Its `left` and `right` take the parameter's name after their own.

Its result is None (it changes the selected object, saves or draws), a new object or a list of them
(strings in such a list are printed), a number, `Measured`, str, `Report`, `CellText`,
`FloatArray` (a vector or matrix) or `list[str]`.
"""

from __future__ import annotations

import inspect
import types
import typing
from collections.abc import Callable, Iterator, Mapping, Sequence
from enum import Enum
from functools import cached_property, wraps
from inspect import Parameter
from typing import Annotated, Any, Literal, NamedTuple, TypeAlias, TypeVar

from praatlike import index
from praatlike.objects.base import PraatObject
from praatlike.runtime.formula import Formula
from praatlike.runtime.registry.catalogue import Catalogue
from praatlike.runtime.registry.fields import FORMULA, PLAIN_TYPES, FieldType, Written, choice
from praatlike.runtime.session import Session
from praatlike.text.numbers import format_number

Implementation = TypeVar("Implementation", bound=Callable[..., Any])
Unit: TypeAlias = str | Callable[[Mapping[str, Any]], str]


class Gives(Enum):
    NOTHING = "nothing"
    NUMBER = "a number"
    STRING = "a string"
    REPORT = "a report"
    CELL = "the text of a cell"
    TENSOR = "a vector or matrix"
    STRINGS = "a string vector"
    OBJECTS = "new objects"


class Measured(NamedTuple):
    """A number, with the text that follows it in print when that depends on more than arguments."""

    value: float
    remark: str


Report: TypeAlias = Annotated[str, Gives.REPORT]  # whole lines, each with its line end
CellText: TypeAlias = Annotated[str | float, Gives.CELL]  # serves as a string and as a number


class Field(NamedTuple):
    name: str
    label: str
    type: FieldType
    default: float | str  # as a script would give it

    @property
    def default_text(self) -> str:
        return self.default if isinstance(self.default, str) else format_number(self.default)


class Slot(NamedTuple):
    """A parameter that takes selected objects."""

    name: str
    types: tuple[type[PraatObject], ...]
    is_list: bool


class Signature(NamedTuple):
    needs_session: bool
    slots: tuple[Slot, ...]
    fields: tuple[Field, ...]
    gives: Gives


class Command:
    """A declaration. The options are described at `command`."""

    def __init__(
        self,
        title: str,
        run: Callable[..., Any],
        *,
        old: Sequence[str] = (),
        name: str | None = None,
        unit: Unit = "",
        labels: Mapping[str, str] | None = None,
        each: bool | None = None,
        but_not: tuple[type[PraatObject], ...] = (),
        changes: bool = True,
    ) -> None:
        self.title, self._function, self.old_titles = title, run, tuple(old)
        self.name, self.unit, self.but_not, self._changes = name, unit, but_not, changes
        self._labels, self._each = labels or {}, each

    @property
    def doc(self) -> str:
        return inspect.cleandoc(self._function.__doc__ or "")

    @cached_property
    def signature(self) -> Signature:
        """Read only when the command is first used, to keep imports quick."""
        needs_session = bool(self._parameters) and self._parameters[0].annotation is Session
        slots, fields = [], []
        for parameter in _flattened(self._parameters[needs_session:]):
            if slot := _slot(parameter.name, parameter.annotation):
                slots.append(slot)
            else:
                fields.append(self._field(parameter))
        gives = _gives(inspect.get_annotations(self._function, eval_str=True).get("return"))
        return Signature(needs_session, tuple(slots), tuple(fields), gives)

    @cached_property
    def run(self) -> Callable[..., Any]:
        """The declared function, taking each field as an argument of its own."""
        if not any(_is_group(parameter.annotation) for parameter in self._parameters):
            return self._function
        grouped = _grouper(self._parameters)

        @wraps(self._function)
        def run_with_groups(*arguments: Any) -> Any:
            return self._function(*grouped(arguments))

        return run_with_groups

    @cached_property
    def _parameters(self) -> list[Parameter]:
        return list(inspect.signature(self._function, eval_str=True).parameters.values())

    @cached_property
    def runs_on_each(self) -> bool:
        """Whether it also takes several objects, and then runs on each in turn."""
        _, slots, _, gives = self.signature
        if self._each is not None:
            return self._each
        takes_one = len(slots) == 1 and not slots[0].is_list
        return takes_one and gives in (Gives.NOTHING, Gives.OBJECTS) and not self.saves

    @cached_property
    def saves(self) -> bool:
        return any(field.type.name == "outfile" for field in self.signature.fields)

    @cached_property
    def modifies(self) -> bool:
        return self.signature.gives is Gives.NOTHING and self._changes and not self.saves

    @cached_property
    def defaults(self) -> tuple[float | str, ...]:
        return tuple(field.default for field in self.signature.fields)

    @cached_property
    def generality(self) -> tuple[bool, int]:
        """Lower for a type than for its family, and highest if it needs no selection."""
        families = [kind for slot in self.signature.slots for kind in slot.types if kind.is_family]
        return not self.signature.slots, sum(100 - len(family.__mro__) for family in families)

    def accepts(self, slot: Slot, kind: type[PraatObject]) -> bool:
        return kind not in self.but_not and any(
            kind is member or (member.is_family and issubclass(kind, member))
            for member in slot.types
        )

    def _field(self, parameter: Parameter) -> Field:
        field_type = _field_type(parameter.annotation)
        if field_type is None:
            raise TypeError(f'{self.title}: "{parameter.name}" needs the annotation of a field')
        default = "" if parameter.default is parameter.empty else parameter.default
        if isinstance(default, Written):
            default = default.text
        elif isinstance(default, bool):
            default = "yes" if default else "no"
        elif isinstance(default, int):
            default = float(default)
        label = self._labels.get(parameter.name) or _label(parameter.name)
        return Field(parameter.name, label, field_type, default)


COMMANDS = Catalogue[Command](index.COMMANDS)


def command(
    title: str,
    *,
    old: Sequence[str] = (),
    name: str | None = None,
    unit: Unit = "",
    labels: Mapping[str, str] | None = None,
    each: bool | None = None,
    but_not: tuple[type[PraatObject], ...] = (),
    changes: bool = True,
) -> Callable[[Implementation], Implementation]:
    """Declare a command. Its docstring is its help.

    old      its former titles
    name     the name of the new object, with parameters in braces: "{table}_rows". The default is
             the object's own name if it has one, else the field `name`, else the name of the first
             selected object.
    unit     the text after a printed number, with parameters in braces likewise; or a function
             that gives it from the arguments by name
    labels   labels, by parameter, where the parameter's name cannot spell them
    each     whether several selected objects are taken in turn; by default they are, except by
             queries and saves
    but_not  members of a family that lack this command
    changes  False if it has no result and yet leaves the objects as they are, as in drawing
    """

    def declare(run: Implementation) -> Implementation:
        declaration = Command(
            title,
            run,
            old=old,
            name=name,
            unit=unit,
            labels=labels,
            each=each,
            but_not=but_not,
            changes=changes,
        )
        for spelling in (title, *old):
            COMMANDS.declare(spelling, declaration)
        return run

    return declare


def _is_group(annotation: Any) -> bool:
    return isinstance(annotation, type) and hasattr(annotation, "_fields")


def _members(group: Parameter) -> list[Parameter]:
    """A default of the whole group overrides those of its members."""
    kind = group.annotation
    hints = typing.get_type_hints(kind, include_extras=True)
    defaults = kind._field_defaults if group.default is group.empty else group.default._asdict()
    return [
        group.replace(
            name=f"{name}_{group.name}" if name in ("left", "right") else name,
            annotation=hints[name],
            default=defaults.get(name, group.empty),
        )
        for name in kind._fields
    ]


def _flattened(parameters: Sequence[Parameter]) -> Iterator[Parameter]:
    for parameter in parameters:
        if _is_group(parameter.annotation):
            yield from _flattened(_members(parameter))
        else:
            yield parameter


def _grouper(parameters: Sequence[Parameter]) -> Callable[[Sequence[Any]], Sequence[Any]]:
    """From an argument for each field to one for each parameter."""
    groups = [
        (slice(start, start + len(list(_flattened([group])))), group.annotation, _members(group))
        for start, group in enumerate(parameters)
        if _is_group(group.annotation)
    ]
    steps = [(place, kind._make, _grouper(members)) for place, kind, members in groups]

    def grouped(arguments: Sequence[Any]) -> Sequence[Any]:
        values = list(arguments)
        for place, make, group_within in steps:
            values[place] = [make(group_within(values[place]))]
        return values

    return grouped if steps else tuple


def _label(name: str) -> str:
    """`left_row_range` is the left end of "Row range"."""
    side, _, rest = name.partition("_")
    if side in ("left", "right") and rest:
        return f"{side} {_label(rest)}"
    return name.strip("_").replace("_", " ").capitalize()


def _slot(name: str, annotation: Any) -> Slot | None:
    is_list = typing.get_origin(annotation) is list
    if is_list:
        (annotation,) = typing.get_args(annotation)
    members = annotation.__args__ if isinstance(annotation, types.UnionType) else (annotation,)
    if all(isinstance(member, type) and issubclass(member, PraatObject) for member in members):
        return Slot(name, members, is_list)
    return None


def _field_type(annotation: Any) -> FieldType | None:
    if typing.get_origin(annotation) is Annotated:
        declared: FieldType = annotation.__metadata__[-1]
        return declared
    if typing.get_origin(annotation) is Literal:
        return choice(typing.get_args(annotation))
    return FORMULA if annotation is Formula else PLAIN_TYPES.get(annotation)


def _gives(annotation: Any) -> Gives:
    if typing.get_origin(annotation) is Annotated:
        declared = annotation.__metadata__[-1]
        return declared if isinstance(declared, Gives) else Gives.TENSOR
    if annotation in (float, int, bool, Measured):
        return Gives.NUMBER
    if getattr(annotation, "__name__", "") in ("ndarray", "NDArray"):
        return Gives.TENSOR
    simple = {None: Gives.NOTHING, str: Gives.STRING, list[str]: Gives.STRINGS}
    return simple.get(annotation, Gives.OBJECTS)
