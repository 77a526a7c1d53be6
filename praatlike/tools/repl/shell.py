"""Running one statement after another, at a prompt or from a pipe."""

import re

from praatlike.api.engine import Engine
from praatlike.errors import Location, ScriptError
from praatlike.syntax.grammar import tokens
from praatlike.syntax.lexemes import first_word
from praatlike.tools.repl.answers import answerable
from praatlike.tools.repl.statements import Statement
from praatlike.tools.repl.tools import Tools
from praatlike.tools.repl.transcript import Transcript
from praatlike.values import Value

_INPUT = re.compile(r"<input ([0-9]+)>")
_RUN_SEVERAL_LINES = ("@", "call", "include")


class Shell:
    def __init__(self, engine: Engine, script: str | None) -> None:
        self._engine = engine
        self._transcript = Transcript(engine.scope.variables, script)
        self._tools = Tools(engine, self._transcript)
        self.has_ended = False
        if report := engine.progress:
            engine.progress = lambda progress: report(
                progress._replace(
                    location=progress.location and _in_the_whole_input(progress.location)
                )
            )

    def run(self, statement: Statement) -> Value | None:
        """Gives what there is to show, besides the output: a value, or the text of a tool."""
        text = statement.text
        self.has_ended = is_exit(text)
        if self.has_ended or not text.strip():
            return None
        try:
            answer = self._engine.perform(self._answer, text, f"<input {statement.line}>")
        except ScriptError as error:
            error.locations = list(map(_in_the_whole_input, error.locations))
            raise
        self.has_ended = self._engine.has_quit
        return answer

    def _answer(self, text: str, file: str) -> Value | None:
        engine, store = self._engine, self._engine.session.store
        if (request := self._tools.request_in(text)) is not None:
            return self._tools.use(request)
        if text.lstrip().startswith("..."):
            raise ScriptError(
                "The line that this continues has already run.",
                hint="At a terminal, end that line with a comma, or with Alt-Enter.",
            ).at(Location(file, 1, text.lstrip()))
        if (question := answerable(engine.scope, text)) is not None:
            value = question.value(engine, file)
            shows = "appendInfoLine: " if question.is_expression else ""
            self._transcript.add(shows + question.line)
            return value
        may_stop = "\n" in text or first_word(text) in _RUN_SEVERAL_LINES
        before, last_id = dict(engine.scope.variables.plain) if may_stop else None, store.last_id
        try:
            engine.run_text(text, file)
        except (ScriptError, KeyboardInterrupt):
            if before is not None:
                self._transcript.add_failure(text, before, store.last_id != last_id)
            raise
        self._transcript.add(text)
        return None


def is_exit(text: str) -> bool:
    words = tokens(text.strip()) if "exit" in text and "\n" not in text.strip() else []
    return list(map(str, words)) in (["exit"], ["exitScript", "(", ")"])


def _in_the_whole_input(location: Location) -> Location:
    """Each statement runs as a script of its own, whose name tells at which line it started."""
    match = _INPUT.fullmatch(location.file)
    if match is None:
        return location
    return Location("<input>", int(match[1]) + location.line - 1, location.text)
