"""Compiling an interpolated line once, with placeholders for the values that will be put into it.

A placeholder can stand for a number literal, for part of a name, or for part of a text. Each use
adds a guard that holds only if the value, put in as text, would have had that same meaning. So

    x'i' = 'v'

becomes, in effect,

    if i.is_integer() and 0 < i < 1e15 and v == v:
        variables[f"x{floor(i)}"] = v
"""

import math
import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from praatlike.compiler.emitter import Code, Emitter
from praatlike.compiler.speculation import Speculation
from praatlike.compiler.typed import Typed, as_text, number
from praatlike.errors import ScriptError
from praatlike.runtime.variables import Variables, qualified
from praatlike.syntax.grammar import reserved_words
from praatlike.syntax.interpolation import PLACEHOLDER, Interpolation
from praatlike.syntax.nodes import Text
from praatlike.text.numbers import format_fixed, format_percent, numeral_value
from praatlike.values import Kind, kind_of_name

# The names of a template's interpolations, whose texts are a script's own literals.
NUMERAL, STRING = "<numeral>$", "<string>$"

_STEM = re.compile(r"[\w.]+").fullmatch
_OBJECT_NAME = re.compile(r"\w+").fullmatch
_ID = re.compile(r"[0-9]+").fullmatch
_WORD = re.compile(r'[^\s"]\S*').fullmatch
_UNINDENTED = re.compile(r"\S|\Z").match
# What would end a text of each kind.
_DELIMITERS = {"quoted": '"“”', "tilde": '"“”,;()[]{}'}


def slot_of(
    interpolation: Interpolation, variables: Variables, procedure: str
) -> tuple[dict[Any, Any], Any]:
    """The table and the key of the value that is interpolated."""
    return interpolation.literal or variables.slot(qualified(interpolation.name, procedure))


@lru_cache(maxsize=4096)
def is_plain_stem(stem: str) -> bool:
    return _STEM(stem) is not None and stem not in reserved_words()


class Placeholders:
    def __init__(
        self,
        py: Emitter,
        variables: Variables,
        procedure: str,
        interpolations: Mapping[str, Interpolation],
        speculation: Speculation | None = None,
    ) -> None:
        self._speculation = speculation
        self.interpolations = interpolations  # by mark
        self.guards: list[Code] = []
        self.used: set[str] = set()
        self._py, self._variables, self._procedure = py, variables, procedure
        self._names: dict[object, Code] = {}
        self._defined: set[str] = set()  # variables that a guard has found to be defined

    def require(self, name: str, exists: bool) -> None:
        """Guard that a quoted name is a variable, or that it is not."""
        if exists and not self._variables.is_reused:
            return
        table, key = self._variables.slot(qualified(name, self._procedure))
        py = self._py
        self.guards.append(py.compare(py.bound(key), "in" if exists else "not in", py.bound(table)))

    def whole(self, name: str) -> Typed | None:
        """A plain variable, if hot code takes it for a whole number."""
        is_result = "." in name[1:]  # of a procedure, which changes it with every call
        if self._speculation and not is_result and kind_of_name(name) is Kind.NUMBER:
            return self._speculation.whole(qualified(name, self._procedure))
        return None

    def number(self, mark: str, is_base: bool = False) -> Typed:
        """A minus sign binds less tightly than `^`, so the base of a power may not have one."""
        py, interpolation = self._py, self._use(mark)
        if not is_base and (whole := self._whole_of(interpolation)):
            return whole
        if interpolation.name == NUMERAL:
            again = py.call(float, self._value_of(interpolation))
        elif interpolation.is_string or interpolation.percent:
            table, key = slot_of(interpolation, self._variables, self._procedure)
            if interpolation.is_string and numeral_value(table.get(key, "")) is None:
                raise ScriptError("The text is no number.", fragment=mark)
            value, again = py.once(py.call(numeral_value, self._text_of(interpolation)))
            self.guards.append(py.is_something(value))
        else:
            value, again = py.once(self._value_of(interpolation))
            if interpolation.name not in self._defined:
                self.guards.append(py.compare(value, "=", again))
                self._defined.update([interpolation.name] * (value is again))
            if interpolation.decimals is not None:
                value, again = py.once(py.call(float, self._text_of(interpolation)))
                self.guards.append(py.is_something(value))
        if is_base:
            self.guards.append(py.compare(again, ">", py.constant(0.0)))
        return number(again)

    def text(self, node: Text) -> Code:
        py = self._py
        if not self.interpolations or not PLACEHOLDER.search(node.value):
            return py.constant(node.value)
        parts, has_strings = [], False
        for piece in PLACEHOLDER.split(node.value):
            if not PLACEHOLDER.match(piece):
                parts.append(py.constant(piece))
                continue
            interpolation = self._use(piece)
            parts.append(self._text_of(interpolation))
            has_strings |= interpolation.is_string
            if interpolation.is_string and node.delimiting in _DELIMITERS:
                self.guards += [
                    py.compare(py.constant(delimiter), "not in", parts[-1])
                    for delimiter in _DELIMITERS[node.delimiting]
                ]
        if has_strings and node.delimiting in ("word", "rest"):
            whole, again = py.once(py.joined(parts))
            self.guards.append(py.call(_WORD if node.delimiting == "word" else _UNINDENTED, whole))
            return again
        return py.joined(parts)

    def name(self, name: str) -> Code:
        """Code for the full name of a variable that has placeholders in its name."""
        py, interpolations = self._py, map(self._use, PLACEHOLDER.findall(name))
        key = (*PLACEHOLDER.split(name)[::2], *(id(i) if i.literal else i for i in interpolations))
        if key not in self._names:
            first, again = py.once(py.joined(self._name_parts(qualified(name, self._procedure))))
            self.guards.append(first)
            self._names[key] = again
        return self._names[key]

    def existing_name(self, name: str) -> Code:
        code = self.name(name)
        self.guards.append(self._py.compare(code, "in", self._py.bound(self._variables.plain)))
        return code

    def object_reference(self, target: str) -> Code:
        """For `Object_'id'`, where `target` is a mark, and `Table_'name$'`, where it is more."""
        py, (type_name, blank, name) = self._py, target.rpartition(" ")
        first, again = py.once(self.text(Text(name, "free")))
        self.guards.append(py.call(_OBJECT_NAME if type_name else _ID, first))
        return (
            py.joined([py.constant(type_name + blank), again])
            if type_name
            else py.call(float, again)
        )

    def _name_parts(self, name: str) -> list[Code]:
        py, stem = self._py, name.rstrip("$#")
        interpolations = list(map(self._use, PLACEHOLDER.findall(name)))
        if not all(map(self._gives_digits, interpolations)):
            first, again = py.once(self.text(Text(stem, "free")))
            self.guards.append(py.call(is_plain_stem, first))
            return [again, py.constant(name[len(stem) :])]
        # Digits and points fit in any name, and make no keyword.
        parts = [py.constant(piece) for piece in PLACEHOLDER.split(name)]
        for position, interpolation in enumerate(interpolations):
            value = parts[2 * position + 1] = self._value_of(interpolation)
            if interpolation.name == NUMERAL:
                self.guards += [py.compare(py.constant(sign), "not in", value) for sign in "+-"]
                continue
            if whole := self._whole_of(interpolation):
                parts[2 * position + 1] = as_text(py, whole)
                continue
            self.guards += [
                py.method(value, "is_integer"),
                py.compare(value, ">", py.constant(0.0)),
                py.compare(value, "<", py.constant(1e15)),
            ]
            parts[2 * position + 1] = py.call(math.floor, value)
        return parts

    def _gives_digits(self, interpolation: Interpolation) -> bool:
        """Judged by its present value, if it has one."""
        if interpolation.is_string or interpolation.decimals is not None:
            return interpolation.name == NUMERAL
        table, key = slot_of(interpolation, self._variables, self._procedure)
        return interpolation.text(table.get(key, "1")).isdigit()

    def _use(self, mark: str) -> Interpolation:
        if mark not in self.interpolations:
            raise ScriptError("The line holds a character that is not valid Unicode.")
        self.used.add(mark)
        return self.interpolations[mark]

    def _whole_of(self, interpolation: Interpolation) -> Typed | None:
        name = interpolation.name
        is_plain = interpolation.decimals is None and "[" not in name
        is_global = qualified(name, self._procedure)[0].islower()
        return self.whole(name) if is_plain and is_global else None

    def _value_of(self, interpolation: Interpolation) -> Code:
        py = self._py
        table, key = slot_of(interpolation, self._variables, self._procedure)
        if table is self._variables.plain and isinstance(key, str) and key[:1].islower():
            return py.load(key)
        return py.item(
            py.bound(table), py.constant(key) if interpolation.literal else py.bound(key)
        )

    def _text_of(self, interpolation: Interpolation) -> Code:
        value = self._value_of(interpolation)
        if interpolation.is_string:
            return value
        if interpolation.decimals is None:
            return as_text(self._py, self._whole_of(interpolation) or number(value))
        format_ = format_percent if interpolation.percent else format_fixed
        return self._py.call(format_, value, self._py.constant(interpolation.decimals))
