"""`--break FILE:LINE`: the REPL in the middle of a run."""

import copy
import os
from collections.abc import Iterator, Sequence

from praatlike.api.engine import Engine
from praatlike.compiler.routine import running_lines
from praatlike.compiler.scope import Scope
from praatlike.errors import Location, Quit
from praatlike.syntax.structure import Procedure
from praatlike.tools.repl import is_at_a_terminal, piped
from praatlike.tools.repl.statements import Statement
from praatlike.tools.repl.tools import Resume
from praatlike.tools.terminal import Terminal


class Debugger:
    """The run calls `on_line` before each line. A file may be given by the end of its path."""

    def __init__(
        self, engine: Engine, terminal: Terminal, breakpoints: Sequence[tuple[str, int]]
    ) -> None:
        self.unreached = list(breakpoints)
        self._engine, self._terminal, self._breakpoints = engine, terminal, breakpoints
        self._numbers = {number for _, number in breakpoints}
        self._stops_at_depth = 0.0  # After `:next` or `:step`, any line this shallow stops.
        self._is_paused = False
        self._input: Iterator[Statement] = piped.statements()

    def on_line(self, location: Location) -> None:
        if self._is_paused or not (self._stops_at_depth or location.line in self._numbers):
            return
        hits = [each for each in self._breakpoints if self._is_at(location, *each)]
        self.unreached = [each for each in self.unreached if each not in hits]
        depth = len(running_lines())
        if hits or depth <= self._stops_at_depth:
            self._terminal.complain(f"Paused at {location}: {location.text}")
            tool = self._pause()
            self._stops_at_depth = {"next": depth, "step": float("inf")}.get(tool, 0)

    def _is_at(self, location: Location, file: str, line: int) -> bool:
        path = os.path.join(self._engine.session.files.start_folder, location.file)
        is_same = os.path.abspath(file) == path or path.endswith(os.sep + os.path.normpath(file))
        return line == location.line and is_same

    def _pause(self) -> str:
        """Gives the tool that resumes the run. Leaving the REPL ends it."""
        session, scope = self._engine.session, self._engine.session.frame
        assert isinstance(scope, Scope)
        # What is typed runs as runs of its own, with the variables of the paused script.
        engine = copy.copy(self._engine)
        engine.scope, engine.progress = scope, None
        before = scope.top_level, session.answers
        scope.top_level, self._is_paused = Procedure(scope.procedure, -1), True
        try:
            if is_at_a_terminal():
                from praatlike.tools.repl.prompt import converse

                converse(engine, self._terminal, None, "Go on with :next, :step or :continue.")
            else:
                piped.answer_input(engine, self._terminal, None, self._input)
        except Resume as resume:
            return str(resume)
        finally:
            (scope.top_level, session.answers), self._is_paused = before, False
            session.cancellation.reset()
        raise Quit
