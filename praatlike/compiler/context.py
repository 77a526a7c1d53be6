"""What the compiler knows of the place that it compiles for."""

from collections.abc import Callable, Hashable
from typing import Any, NamedTuple, Protocol

from praatlike.runtime.session import Session
from praatlike.runtime.variables import Variables
from praatlike.syntax.parser import Parser
from praatlike.syntax.structure import Procedure


class Callee(Protocol):
    """A procedure that generated code can call."""

    definition: Procedure

    def run(self) -> None: ...

    def heat_up(self) -> None:
        """Tell it that a hot loop calls it."""


class Context(NamedTuple):
    session: Session
    variables: Variables
    parser: Parser
    procedure: str  # Code is compiled per calling procedure, so `.x` is resolved beforehand.
    find_procedure: Callable[[str], Callee]
    # Given a text, its purpose, and how to parse and to build it: see templates.py.
    run_by_template: Callable[[str, Hashable, Any, Any], Any]
