"""The variables that a script may assign, anywhere and in any order.

Lines are searched rather than parsed, so that a line with a syntax error still counts, and one
mistake gives one message.
"""

import re
from collections.abc import Iterable

from praatlike.errors import ScriptError
from praatlike.runtime.variables import Variables, qualified
from praatlike.syntax import forms
from praatlike.syntax.interpolation import PLACEHOLDER, MarkedLine
from praatlike.tools.check.blocks import Line

_MARK = "\ud800-\udbff"
_NAME = rf"([\w.{_MARK}]+[$#]*)"
_TARGET = re.compile(rf"{_NAME}\s*(?:(\[)|[=<{_MARK}])")
# A variable that is asked after is expected to come from elsewhere.
_OTHER_TARGETS = re.compile(
    rf'(?:^(?:for|inc|dec)\s+|\bsumOver\s*\(\s*|\bvariableExists\s*[(:]\s*"){_NAME}(\[)?'
)
_DIALOG_FIELD = re.compile(r'(\w+)\s*[(:]\s*(?:[0-9]+\s*,\s*)?(?:"([^"]*)"\s*[,)])?')
_FIELDS = (*forms.TEXT_FIELDS, *forms.NUMBER_FIELDS, *forms.CHOICE_FIELDS, *forms.VECTOR_FIELDS)
_ANY_NAME = "\ud800"
_MAX_SUGGESTIONS = 200  # Each goes through all names.


class Assigned:
    """An indexed variable goes by its name and a bracket, as in `a$[`."""

    def __init__(self, given: Iterable[str], lines: Iterable[Line]) -> None:
        self._names, self._n_unknown = set(given), 0
        self._patterns: set[str] = set()  # for names with pasted parts
        for line in lines:
            for name in _targets(MarkedLine(line.text, lambda _: True)):
                self._add(qualified(name, line.procedure))
        self._matches = re.compile("|".join(self._patterns) or "(?!)").fullmatch
        self._variables = Variables()  # for the wording of errors
        for name in self._names:
            if name.endswith("["):
                self._variables.indexed[name[:-1]][1.0] = 0.0
            else:
                self._variables.plain[name] = 0.0

    def __contains__(self, name: str) -> bool:
        stem, bracket, _ = name.partition("[")
        return stem + bracket in self._names or self._matches(stem + bracket) is not None

    def unknown(self, name: str) -> ScriptError:
        self._n_unknown += 1
        if self._n_unknown > _MAX_SUGGESTIONS:
            self._variables.clear()
        error = self._variables.unknown(stem := name.removesuffix("["))
        if stem != name:
            error.hint = "No line assigns an element of it."
        error.hint = error.hint or "No line assigns it."
        return error

    def _add(self, name: str) -> None:
        if PLACEHOLDER.search(name):
            self._patterns.add(".*".join(map(re.escape, PLACEHOLDER.split(name)[::2])))
        else:
            self._names.add(name)


def _targets(line: MarkedLine) -> list[str]:
    text = line.text
    matches = [_TARGET.match(text), *_OTHER_TARGETS.finditer(text)]
    names = [match[1] + (match[2] or "") for match in matches if match]
    if not matches[0] and line.has_string_in(text[:1]):  # It may become any statement.
        return [_ANY_NAME]
    field = _DIALOG_FIELD.match(text)
    if field and (field_type := field[1].lower()) in _FIELDS and field[1][0].islower():
        names += forms.FormField(field_type, field[2] or _ANY_NAME, "").variables
    return names
