"""The scripts that an editor has open. Lines and columns count from 1, in characters."""

import os
import re
from collections.abc import Collection
from functools import partial
from typing import NamedTuple

from praatlike.syntax import nodes
from praatlike.syntax.interpolation import PLACEHOLDER
from praatlike.tools.check.findings import CheckedScript
from praatlike.tools.check.script import Checker
from praatlike.tools.check.selection import fits
from praatlike.tools.repl.cursor import Surroundings

_LINE_END = re.compile("\r\n|\r|\n")


def lines_of(text: str) -> list[str]:
    return _LINE_END.split(text)


class _Check(NamedTuple):
    revision: int
    lines: list[str]
    script: CheckedScript


class Document:
    """Another thread may call `checked`."""

    def __init__(self, checker: Checker, path: str) -> None:
        self.path, self.text, self.lines = path, "", [""]
        self.revision = 0  # It also goes up if a file that the script reads may have changed.
        self._checker = checker
        self._last: _Check | None = None

    def change(self, text: str) -> None:
        # Half a surrogate pair can come through JSON, and would pass for a placeholder.
        self.text = self._checker.unsaved[self.path] = PLACEHOLDER.sub("\ufffd", text)
        self.lines = lines_of(self.text)
        self.revision += 1

    @property
    def depends_on(self) -> Collection[str]:
        """The other files that the last check has read, or tried to."""
        return self._last.script.files_read if self._last else ()

    def checked(self) -> CheckedScript:
        last, revision, text = self._last, self.revision, self.text
        if last is None or last.revision != revision:
            script = CheckedScript(self._checker, text, self.path)
            last = self._last = _Check(revision, lines_of(text), script)
        return last.script

    def typing_at(self, line: int, column: int) -> tuple[str, Surroundings]:
        """The statement up to the cursor, and what exists there.

        While one line is being typed, the last check still tells enough, and none is waited for.
        """
        first = line = min(line, len(self.lines))
        while first > 1 and self.lines[first - 1].lstrip().startswith("..."):
            first -= 1
        text = "\n".join([*self.lines[first - 1 : line - 1], self.lines[line - 1][: column - 1]])
        last = self._last
        is_enough = last and _differ_only_at(last.lines, self.lines, first - 1)
        script = last.script if last and is_enough else self.checked()
        return text, self._surroundings(script, script.index_before(first))

    def _surroundings(self, script: CheckedScript, previous: int | None) -> Surroundings:
        known = None if previous is None else script.selection.after.get(previous)
        procedure = "" if previous is None else script.procedure_at(previous)
        if previous in script.flow.returns:
            known, procedure = None, ""
        selections = known and known.selections

        def variables() -> list[str]:
            names = [name.removesuffix("[") for name in script.names.literal]
            own = (name for name in names if procedure and name.startswith(f"{procedure}."))
            return names + [name.removeprefix(procedure) for name in own]

        headers = (script.lines[p.line].node for p in script.structure.procedures.values())
        session = self._checker.session
        session.files.folder = os.path.dirname(self.path)  # Paths are completed from there.
        return Surroundings(
            session,
            partial(fits, selections=selections),
            bool(selections),
            variables,
            {h.name: h.parameters for h in headers if isinstance(h, nodes.ProcedureHeader)},
            script.structure.labels,
        )


def _differ_only_at(old: list[str], new: list[str], count: int) -> bool:
    """Whether all changes lie right after the first `count` lines."""
    n_below = max(min(len(old), len(new)) - count - 1, 0)
    return old[:count] == new[:count] and old[len(old) - n_below :] == new[len(new) - n_below :]
