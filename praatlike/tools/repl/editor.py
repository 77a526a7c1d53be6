"""The line editor: prompt_toolkit, given our completion, colours, toolbar and keys."""

import contextlib
import os
import threading
from collections.abc import Callable, Iterable

import platformdirs
from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.filters import has_focus
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.history import FileHistory, History, InMemoryHistory
from prompt_toolkit.key_binding import KeyBindings, KeyPressEvent
from prompt_toolkit.layout.processors import TabsProcessor
from prompt_toolkit.lexers import Lexer
from prompt_toolkit.styles import Style

from praatlike.compiler.scope import Scope
from praatlike.errors import ScriptError
from praatlike.objects.display import printable
from praatlike.tools.help.entries import load_declarations
from praatlike.tools.repl.completion import complete
from praatlike.tools.repl.statements import INDENT, next_line_start, outdented
from praatlike.tools.repl.toolbar import guidance_line, highlighted, selection_line

STYLE = Style.from_dict(
    {
        "prompt": "bold",
        "command": "ansiblue bold",
        "keyword": "ansimagenta",
        "call": "ansiblue",
        "string": "ansigreen",
        "number": "ansicyan",
        "interpolation": "ansiyellow",
        "comment": "ansibrightblack italic",
        "current-field": "bold underline",
        "error": "ansired",
        "remark": "ansibrightblack",
    }
)
_PROMPT = "praat> "
_NOTE_LENGTH = 60


class Editor(Completer):
    def __init__(self, scope: Scope) -> None:
        self._scope = scope
        # Importing every command takes a moment, which passes while the user starts to type.
        self._loading = threading.Thread(
            target=load_declarations, args=[scope.session], daemon=True
        )
        self._session = PromptSession[str](
            [("class:prompt", _PROMPT)],
            multiline=True,
            prompt_continuation=" " * len(_PROMPT),
            lexer=_Highlighter(),
            input_processors=[TabsProcessor(len(INDENT), " ", " ")],
            completer=self,
            bottom_toolbar=self._toolbar,
            history=_history(),
            key_bindings=_keys(),
            style=STYLE,
        )
        self._loading.start()

    def read(self) -> str:
        """One entry. Raises EOFError on Ctrl-D."""
        try:
            return self._session.prompt()
        finally:
            self._loading.join()

    def get_completions(
        self, document: Document, complete_event: CompleteEvent
    ) -> Iterable[Completion]:
        text = document.text_before_cursor
        if (
            not complete_event.completion_requested
            and not document.current_line_before_cursor.strip()
        ):
            return
        self._loading.join()
        try:
            suggestions = complete(text, self._scope)
        except ScriptError:  # such as a path with a null character
            return
        for suggestion, replaces, note in suggestions:
            # Unasked, the menu opens only once something of a name has been typed, or a quote.
            if complete_event.completion_requested or replaces or text[-1] in '"@':
                short = note if len(note) <= _NOTE_LENGTH else note[: _NOTE_LENGTH - 3] + "..."
                yield Completion(suggestion, -replaces, printable(suggestion.strip('"')), short)

    def _toolbar(self) -> StyleAndTextTuples:
        text = self._session.default_buffer.document.text_before_cursor
        width = self._session.output.get_size().columns - 2
        if text:
            self._loading.join()
        pieces: StyleAndTextTuples = [("", f" {selection_line(self._scope.session)[:width]}\n ")]
        for style, piece in guidance_line(text, self._scope, width):
            pieces.append((style, piece[: max(width, 0)]))
            width -= len(piece)
        return pieces


class _Highlighter(Lexer):
    def lex_document(self, document: Document) -> Callable[[int], StyleAndTextTuples]:
        return lambda index: list(highlighted(document.lines[index]))


def _history() -> History:
    """Where no file can be written, the history lasts for this run only."""
    folder = platformdirs.user_state_dir("praatlike", appauthor=False)
    path = os.path.join(folder, "history")
    try:
        os.makedirs(folder, mode=0o700, exist_ok=True)
        open(path, "a+b").close()
    except OSError:
        return InMemoryHistory()
    return _ForgivingHistory(path)


class _ForgivingHistory(FileHistory):
    def store_string(self, string: str) -> None:
        with contextlib.suppress(OSError):  # A full disk is no reason to lose the objects.
            super().store_string(string)


def _keys() -> KeyBindings:
    keys, is_editing = KeyBindings(), has_focus("DEFAULT_BUFFER")

    @keys.add("enter", filter=is_editing)
    def run_if_complete(event: KeyPressEvent) -> None:
        buffer = event.current_buffer
        if buffer.complete_state and buffer.complete_state.current_completion:
            buffer.complete_state = None
            return
        if buffer.document.is_cursor_at_the_end:
            lines = buffer.document.lines
            buffer.document = Document("\n".join([*lines[:-1], outdented(lines)]))
        if next_line_start(buffer.text) is None:
            buffer.validate_and_handle()
        else:
            start_line(event)

    @keys.add("escape", "enter", filter=is_editing)
    def start_line(event: KeyPressEvent) -> None:
        buffer = event.current_buffer
        buffer.insert_text("\n" + (next_line_start(buffer.document.text_before_cursor) or ""))

    @keys.add("c-c", filter=is_editing)
    def put_aside(event: KeyPressEvent) -> None:
        event.current_buffer.append_to_history()
        event.app.exit(result="", style="class:aborting")

    return keys
