"""The REPL at a terminal."""

import contextlib
import signal
import sys
from collections.abc import Iterator
from itertools import takewhile
from types import FrameType

from prompt_toolkit import print_formatted_text
from prompt_toolkit.formatted_text import FormattedText

from praatlike import __version__
from praatlike.api.engine import Engine
from praatlike.errors import ScriptError
from praatlike.lazy import np
from praatlike.objects.display import is_small_table, title_of
from praatlike.syntax.structure import keyword_of
from praatlike.tools.repl.editor import STYLE, Editor
from praatlike.tools.repl.shell import Shell, is_exit
from praatlike.tools.repl.statements import Gatherer, Statement
from praatlike.tools.repl.tools import description
from praatlike.tools.repl.transcript import defined_procedure
from praatlike.tools.terminal import Terminal
from praatlike.values import Kind, Value, kind_of_value, value_text

_MAX_ANNOUNCED = 10
_MAX_SHOWN_NUMBERS = 1000


def converse(engine: Engine, terminal: Terminal, script: str | None, greeting: str = "") -> int:
    terminal.wipe()
    terminal.end_line()
    _say("remark", greeting or f"praatlike {__version__}. Type :help for help.")
    conversation, editor = Conversation(engine, terminal, script), Editor(engine.scope)
    while True:
        try:
            if conversation.enter(editor.read()):
                return 0
        except EOFError:
            return 0
        except KeyboardInterrupt:
            terminal.complain("Interrupted.")


class Conversation:
    def __init__(self, engine: Engine, terminal: Terminal, script: str | None) -> None:
        self._session, self._terminal = engine.session, terminal
        self._shell = Shell(engine, script)
        self._next_line = 1

    def enter(self, text: str) -> bool:
        """Run an entry up to its first error, and tell whether to leave."""
        statements = _statements(text, self._next_line)
        self._next_line += text.count("\n") + bool(text)
        for statement in statements:
            if is_exit(statement.text):  # In a pasted script, this ends only that script.
                return len(statements) == 1
            last_id = self._session.store.last_id
            try:
                with self._stopping_gently():
                    answer = self._shell.run(statement)
                if answer is not None:
                    self._say("", _shown(answer))
            except ScriptError as error:
                self._say("error", str(error))
                return False
            finally:
                self._announce_objects(last_id)
            if self._shell.has_ended:
                return True
        return False

    @contextlib.contextmanager
    def _stopping_gently(self) -> Iterator[None]:
        """The first Ctrl-C waits for a point where every object is whole. A second does not."""

        def interrupt(_: int, frame: FrameType | None) -> None:
            signal.signal(signal.SIGINT, signal.default_int_handler)
            self._session.cancellation.cancel()
            if frame and frame.f_code is Terminal.ask.__code__:  # It would wait for its answer.
                raise KeyboardInterrupt

        previous = signal.signal(signal.SIGINT, interrupt)
        try:
            yield
        finally:
            signal.signal(signal.SIGINT, previous)

    def _announce_objects(self, last_id: int) -> None:
        objects = self._session.store.objects
        new = list(takewhile(lambda id_: id_ > last_id, reversed(objects)))
        lines = [f"{id_}. {title_of(objects[id_])}" for id_ in reversed(new[:_MAX_ANNOUNCED])]
        if len(new) > _MAX_ANNOUNCED:
            lines.insert(0, f"{len(new)} new objects; the last are:")
        self._say("remark", "\n".join(lines) or None)
        if len(new) == 1 and is_small_table(objects[new[0]]):
            self._say("", description(objects[new[0]]).partition("\n")[2])

    def _say(self, style: str, text: str | None) -> None:
        self._terminal.wipe()
        self._terminal.end_line()
        if text is not None:
            _say(style, text)


def _statements(text: str, first_line: int) -> list[Statement]:
    """A pasted script may jump, and may call a procedure that stands further on."""
    lines, gatherer = text.split("\n"), Gatherer(first_line)
    statements = [*gatherer.statements(lines), *gatherer.rest()]
    if any(keyword_of(line.lstrip()) == "label" for line in lines):
        return [Statement(text, first_line)]
    return sorted(statements, key=lambda statement: defined_procedure(statement.text) is None)


def _shown(value: Value) -> str:
    is_tensor = kind_of_value(value) in (Kind.VECTOR, Kind.MATRIX)
    if is_tensor and value.size > _MAX_SHOWN_NUMBERS:
        from praatlike.families.matrices.matrix import Matrix

        return description(Matrix(np.reshape(value, (len(value), -1)))).partition("\n")[2]
    return value_text(value)


def _say(style: str, text: str) -> None:
    if style:
        print_formatted_text(
            FormattedText([(f"class:{style}", text)]), style=STYLE, file=sys.stdout
        )
    else:
        print(text)
