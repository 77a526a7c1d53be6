"""Where the answers to dialogs and file choosers come from, since there are no windows."""

import os
from collections import Counter
from typing import Any

from praatlike.errors import Interrupted, ScriptError
from praatlike.runtime.forms import answer_key
from praatlike.runtime.session import Question, Session
from praatlike.syntax.forms import PATH_FIELDS, FormField
from praatlike.values import Value

# Nobody would click so often, so the script is probably waiting for another answer.
REPEATS_BEFORE_WARNING = 100
MAX_REPEATS = 10_000

Dialog = tuple[str, ...]  # Its labels, by which it is known again even if its title has changed.


class Dialogs:
    """The dialog that is being built, and what was answered earlier in this run."""

    def __init__(self) -> None:
        self._given: dict[str, Any] | None = None
        self.title: str | None = None
        self.fields: list[FormField] = []
        self.remembered: dict[tuple[Dialog, str], Value] = {}
        self.unattended = Counter[Dialog]()  # showings since someone last replied to it

    @staticmethod
    def of(session: Session) -> "Dialogs":
        dialogs = session.part(Dialogs)
        if dialogs._given is not session.answers:  # Each run brings its own answers.
            dialogs._given, dialogs.title = session.answers, None
            dialogs.remembered.clear()
            dialogs.unattended.clear()
        return dialogs


def count_showing(session: Session, dialog: Dialog, question: Question) -> None:
    """Stop a script that shows a dialog again and again until `question` gets another answer."""
    unattended = Dialogs.of(session).unattended
    unattended[dialog] += 1
    if unattended[dialog] == REPEATS_BEFORE_WARNING or unattended[dialog] > MAX_REPEATS:
        cause = (
            f'The dialog "{question.title}" has come up {unattended[dialog]:,} times, '
            "and gets the same answers each time."
        )
        if unattended[dialog] > MAX_REPEATS:
            raise Interrupted(cause, how_to_answer(question))
        session.warn(f"{cause} {how_to_answer(question)}")


def answer(session: Session, dialog: Dialog, question: Question) -> Value | None:
    """The answer given in advance, or else the host's. None stands for the default."""
    dialogs, key = Dialogs.of(session), answer_key(question.name)
    if key in session.answers:
        dialogs.remembered[dialog, key] = session.answers.pop(key)
    value = dialogs.remembered.get((dialog, key))
    if value is None and session.ask and (value := session.ask(question)) is not None:
        dialogs.unattended[dialog] = 0
    if value is None and question.default is None:
        raise ScriptError(f'Nothing answers "{question.label}".', how_to_answer(question))
    if isinstance(value, str) and value and question.type in PATH_FIELDS:
        # Whoever answers is in the working folder, not in that of the script.
        files = session.files
        if value == question.default:  # This is the script's own text, so it is not granted.
            return os.path.join(files.start_folder, value) if value[0] != "~" else value
        path = os.path.join(files.start_folder, os.path.expanduser(value))
        return files.allow(path, writing=question.type != "infile")
    return value


def how_to_answer(question: Question) -> str:
    options = f" The options are: {', '.join(question.options)}." if question.options else ""
    name = answer_key(question.name)
    return f'Answer with --set "{name}=...", or from Python with a keyword of that name.{options}'
