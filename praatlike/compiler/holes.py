"""Compiling an interpolated line once, with holes for the values that will be pasted into it.

A hole can stand for a number literal, for part of a name, or for part of a text. Each use adds a
guard that holds only if pasting the value as text would have had that same meaning.
"""

import math
import re
from collections.abc import Mapping
from functools import lru_cache
from typing import Any

from praatlike.compiler.emitter import Code, Emitter
from praatlike.errors import ScriptError
from praatlike.runtime.variables import Variables, qualified
from praatlike.syntax.interpolation import MARKS, Paste
from praatlike.syntax.nodes import Text
from praatlike.syntax.statements import RESERVED
from praatlike.text.numbers import format_fixed, format_number, format_percent, numeral_value

_STEM = re.compile(r"[\w.]+").fullmatch
_OBJECT_NAME = re.compile(r"\w+").fullmatch
_ID = re.compile(r"[0-9]+").fullmatch
_WORD = re.compile(r'[^\s"]\S*').fullmatch
_UNINDENTED = re.compile(r"\S|\Z").match
_INERT = {
    "quoted": re.compile(r'[^"“”]*').fullmatch,
    "tilde": re.compile(r'[^"“”,;()\[\]{}]*').fullmatch,
}


def slot_of(paste: Paste, variables: Variables, procedure: str) -> tuple[dict[Any, Any], Any]:
    """The table and the key of the value that is pasted."""
    return paste.literal or variables.slot(qualified(paste.name, procedure))


@lru_cache(maxsize=4096)
def is_plain_stem(stem: str) -> bool:
    return _STEM(stem) is not None and stem not in RESERVED


class Holes:
    def __init__(
        self, py: Emitter, variables: Variables, procedure: str, pastes: Mapping[str, Paste]
    ) -> None:
        self.pastes = pastes  # by mark
        self.guards: list[Code] = []
        self.used: set[str] = set()
        self._py, self._variables, self._procedure = py, variables, procedure
        self._names: dict[str, Code] = {}

    def require(self, name: str, exists: bool) -> None:
        """Guard that a quoted name is a variable, or that it is not."""
        table, key = self._variables.slot(qualified(name, self._procedure))
        py = self._py
        self.guards.append(py.compare(py.bound(key), "in" if exists else "not in", py.bound(table)))

    def number(self, mark: str, is_base: bool = False) -> Code:
        """A minus sign binds less tightly than `^`, so the base of a power may not have one."""
        py, paste = self._py, self._use(mark)
        if paste.is_string or paste.percent:
            table, key = slot_of(paste, self._variables, self._procedure)
            if paste.is_string and numeral_value(table.get(key, "")) is None:
                raise ScriptError("The text is no number.", fragment=mark)
            value, again = py.once(py.call(numeral_value, self._text_of(paste)))
            self.guards.append(py.is_something(value))
        else:
            value, again = py.once(self._value_of(paste))
            self.guards.append(py.compare(value, "=", again))
            if paste.decimals is not None:
                value, again = py.once(py.call(float, self._text_of(paste)))
                self.guards.append(py.is_something(value))
        if is_base:
            self.guards.append(py.compare(again, ">", py.constant(0.0)))
        return again

    def text(self, node: Text) -> Code:
        py = self._py
        if not self.pastes or not MARKS.search(node.value):
            return py.constant(node.value)
        parts, has_strings = [], False
        for piece in MARKS.split(node.value):
            if not MARKS.match(piece):
                parts.append(py.constant(piece))
                continue
            paste = self._use(piece)
            parts.append(self._text_of(paste))
            has_strings |= paste.is_string
            if paste.is_string and node.delimiting in _INERT:
                self.guards.append(py.call(_INERT[node.delimiting], parts[-1]))
        if has_strings and node.delimiting in ("word", "rest"):
            whole, again = py.once(py.joined(parts))
            self.guards.append(py.call(_WORD if node.delimiting == "word" else _UNINDENTED, whole))
            return again
        return py.joined(parts)

    def name(self, name: str) -> Code:
        """Code for the full name of a variable that has holes in its name."""
        py = self._py
        if name not in self._names:
            first, again = py.once(py.joined(self._name_parts(qualified(name, self._procedure))))
            self.guards.append(first)
            self._names[name] = again
        return self._names[name]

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
        pastes = list(map(self._use, MARKS.findall(name)))
        if any(paste.is_string or paste.decimals is not None for paste in pastes):
            first, again = py.once(self.text(Text(stem, "free")))
            self.guards.append(py.call(is_plain_stem, first))
            return [again, py.constant(name[len(stem) :])]
        # Digits fit in any name, and make no keyword.
        parts = [py.constant(piece) for piece in MARKS.split(name)]
        for position, paste in enumerate(pastes):
            value = self._value_of(paste)
            self.guards += [
                py.method(value, "is_integer"),
                py.compare(value, ">", py.constant(0.0)),
                py.compare(value, "<", py.constant(1e15)),
            ]
            parts[2 * position + 1] = py.call(math.floor, value)
        return parts

    def _use(self, mark: str) -> Paste:
        if mark not in self.pastes:
            raise ScriptError("The line holds a character that is not valid Unicode.")
        self.used.add(mark)
        return self.pastes[mark]

    def _value_of(self, paste: Paste) -> Code:
        py = self._py
        table, key = slot_of(paste, self._variables, self._procedure)
        if table is self._variables.plain and isinstance(key, str) and key[:1].islower():
            return py.load(key)
        return py.item(py.bound(table), py.bound(key))

    def _text_of(self, paste: Paste) -> Code:
        value = self._value_of(paste)
        if paste.is_string:
            return value
        if paste.decimals is None:
            return self._py.call(format_number, value)
        format_ = format_percent if paste.percent else format_fixed
        return self._py.call(format_, value, self._py.constant(paste.decimals))
