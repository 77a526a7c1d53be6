"""What was typed, kept as a script that does the same."""

import re
from collections.abc import Iterable, Mapping

from praatlike.runtime.variables import Variables
from praatlike.tools.help.entries import literal
from praatlike.values import Value

_DEFINITION = re.compile(r"\s*procedure\s+([^\s:(]+)")
_PROCEDURE_NAME = re.compile(r"^(\s*(?:@\s*|call\s+|procedure\s+))([^\s:(]+)", re.MULTILINE)
_QUALIFIED_NAME = re.compile(r"(?<![\w.])(\w+)(\.[\w.]+[$#]*)")


class Transcript:
    def __init__(self, variables: Variables, script: str | None) -> None:
        self.n_unfinished = 0  # statements that failed after they had made objects
        self.script = script  # the one that ran before anything was typed
        self._variables = variables
        self._statements = [f"include {script}"] if script else []
        self._definitions: dict[str, str] = {}
        self._n_redefinitions = 0

    def text(self) -> str:
        return "".join(f"{statement}\n" for statement in self._statements)

    def add(self, statement: str) -> None:
        if name := defined_procedure(statement):
            if name in self._definitions:
                self._retire(name)
            self._definitions[name] = statement
        self._statements.append(statement)

    def add_failure(self, statement: str, before: Mapping[str, Value], made_objects: bool) -> None:
        """Later statements may rest on the numbers and strings that it set before it stopped."""
        assignments = [
            f"{name} = {literal(value)}"
            for name in self._variables.plain_names()
            if isinstance(value := self._variables.plain[name], float | str)
            if before.get(name) is not value
            if name.lstrip(".")[0].islower() and name != "defaultDirectory$"
        ]
        if assignments or made_objects:
            self._statements.append("# This stopped halfway:")
            self._statements += (f"# {line}" for line in statement.split("\n"))
            self._statements += assignments
        self.n_unfinished += made_objects

    def _retire(self, name: str) -> None:
        """In a script the first definition wins, so the one that is replaced gets another name.

        The procedures that call it have to reach the old one so far, and the new one from now on.
        """
        stale = [name]
        for callee in stale:
            definitions = self._definitions.items()
            stale += [p for p, text in definitions if p not in stale and callee in _named([text])]
        self._n_redefinitions += 1
        old = {self._definitions[p] for p in stale}
        if _named(s for s in self._statements if s not in old).isdisjoint(stale):
            self._statements = [s for s in self._statements if s not in old]
        else:
            renames = {p: f"{p}_before_{self._n_redefinitions}" for p in stale}
            self._statements = [self._renamed(s, renames) for s in self._statements]
        self._statements += (self._definitions[caller] for caller in stale[1:])

    def _renamed(self, statement: str, renames: Mapping[str, str]) -> str:
        def variable(match: re.Match[str]) -> str:
            exists = match[0] in self._variables.plain or match[0] in self._variables.indexed
            return renames.get(match[1], match[1]) + match[2] if exists else match[0]

        statement = _PROCEDURE_NAME.sub(lambda m: m[1] + renames.get(m[2], m[2]), statement)
        return _QUALIFIED_NAME.sub(variable, statement)


def defined_procedure(statement: str) -> str | None:
    match = _DEFINITION.match(statement)
    return match[1] if match else None


def _named(statements: Iterable[str]) -> set[str]:
    return {name for statement in statements for _, name in _PROCEDURE_NAME.findall(statement)}
