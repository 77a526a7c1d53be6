"""What was typed, kept as a script that does the same."""

import re
from collections.abc import Iterable, Mapping

from praatlike.runtime.variables import Variables
from praatlike.syntax.grammar import name_pattern
from praatlike.syntax.lexemes import procedure_name
from praatlike.syntax.structure import keyword_of
from praatlike.tools.help.entries import literal
from praatlike.values import Value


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
            owner, dot, rest = match[0].partition(".")
            exists = match[0] in self._variables.plain or match[0] in self._variables.indexed
            return renames.get(owner, owner) + dot + rest if dot and exists else match[0]

        def procedure(line: str) -> str:
            code = line.lstrip()
            start, end = procedure_name(code) or (0, 0)
            name = renames.get(code[start:end], code[start:end])
            return line.removesuffix(code) + code[:start] + name + code[end:]

        # Variables also stand in formulas and between single quotes.
        return name_pattern().sub(variable, "\n".join(map(procedure, statement.split("\n"))))


def defined_procedure(statement: str) -> str | None:
    header = statement.lstrip().partition("\n")[0]
    return next(iter(_named([header])), None) if keyword_of(header) == "procedure" else None


def _named(statements: Iterable[str]) -> set[str]:
    lines = (line.lstrip() for statement in statements for line in statement.split("\n"))
    return {line[slice(*place)] for line in lines if (place := procedure_name(line))}
