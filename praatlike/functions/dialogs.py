"""Pause dialogs and file choosers. They take given answers, ask the host, or use their defaults."""

from collections.abc import Callable

from praatlike.errors import ScriptError
from praatlike.functions._answers import Dialog, Dialogs, answer, count_showing, how_to_answer
from praatlike.runtime.forms import field_variables
from praatlike.runtime.operations import whole
from praatlike.runtime.registry.functions import function
from praatlike.runtime.session import Question, Session
from praatlike.syntax.forms import CHOICE_FIELDS, NUMBER_FIELDS, FormField
from praatlike.values import Value, value_text


@function("beginPause")
def begin_pause(session: Session, title: str) -> None:
    """Start a dialog. Its fields follow, and `endPause` sets their variables."""
    dialogs = Dialogs.of(session)
    dialogs.title, dialogs.fields = title, []


def _open_dialog(session: Session, name: str) -> Dialogs:
    dialogs = Dialogs.of(session)
    if dialogs.title is None:
        raise ScriptError(f'"{name}" belongs after "beginPause" and before the end of that dialog.')
    return dialogs


def _declare_field(
    name: str, holds: str, has_height: bool = False, is_vector: bool = False
) -> None:
    def field(session: Session, label: str, default: Value) -> None:
        new = FormField(name.lower(), label, value_text(default))
        _open_dialog(session, name).fields.append(new)

    def tall_field(session: Session, lines: float, label: str, default: Value) -> None:
        field(session, label, default)

    def vector(session: Session, label: str, format_: str, default: Value) -> None:
        field(session, label, default)

    def tall_vector(
        session: Session, lines: float, label: str, format_: str, default: Value
    ) -> None:
        field(session, label, default)

    forms: list[Callable[..., None]] = [field]
    if has_height:
        forms.append(tall_field)
    if is_vector:
        forms += [vector, tall_vector]
    for form in forms:
        form.__doc__ = f"Add a field to a pause dialog, for {holds}."
        function(name)(form)


_declare_field("real", "a number")
_declare_field("positive", "a number above 0")
_declare_field("integer", "a whole number")
_declare_field("natural", "a whole number above 0")
_declare_field("boolean", "yes or no")
_declare_field("word", "a word")
_declare_field("sentence", "a line of text")
_declare_field("text", "a text", has_height=True)
_declare_field("infile", "a file to read", has_height=True)
_declare_field("outfile", "a file to write", has_height=True)
_declare_field("folder", "a folder", has_height=True)
_declare_field("choice", "one of the options that follow")
_declare_field("optionmenu", "one of the options that follow")
_declare_field("optionMenu", "one of the options that follow")
_declare_field("realvector", "numbers", is_vector=True)
_declare_field("positivevector", "numbers above 0", is_vector=True)
_declare_field("integervector", "whole numbers", is_vector=True)
_declare_field("naturalvector", "whole numbers above 0", is_vector=True)


@function("option")
def option(session: Session, text: str) -> None:
    """Add an option to the last choice of a pause dialog."""
    fields = _open_dialog(session, "option").fields
    if not fields or fields[-1].type not in CHOICE_FIELDS:
        raise ScriptError('"option" must follow a choice or an optionmenu.')
    fields[-1] = fields[-1]._replace(options=(*fields[-1].options, text))


@function("comment", "heading")
def comment(session: Session, text: str) -> None:
    """Text for a pause dialog to show. Without a window it is not shown."""
    _open_dialog(session, "comment")


@function("endPause")
def end_pause(session: Session, *buttons_then_default: Value) -> int:
    """End a dialog, and give the number of the button that the answer `clicked` names.

    After the buttons come the number of the default one and, optionally, that of a cancel button,
    which leaves the variables unset.
    """
    dialogs = _open_dialog(session, "endPause")
    title, fields, dialogs.title = dialogs.title or "", dialogs.fields, None
    buttons, cancel = _buttons(buttons_then_default)
    dialog = (*(field.label for field in fields), *buttons.options)
    count_showing(session, dialog, _question(title, buttons))
    answers = [answer(session, dialog, _question(title, field)) for field in fields]
    if len(buttons.options) > 1 or "clicked" in session.answers:
        pressed = answer(session, dialog, _question(title, buttons))
    else:
        pressed = 1.0
    clicked = int(next(iter(_variables(session, title, buttons, pressed).values())))
    if clicked != cancel:
        variables: dict[str, Value] = {}
        for field, value in zip(fields, answers, strict=True):
            variables |= _variables(session, title, field, value)
        session.frame.variables.plain.update(variables)
    return clicked


def _buttons(arguments: tuple[Value, ...]) -> tuple[FormField, int]:
    """The buttons as a choice, and the number of the cancel button."""
    labels = tuple(text for text in arguments if isinstance(text, str))
    numbers = arguments[len(labels) :]
    if not labels or len(numbers) not in (1, 2) or not all(isinstance(n, float) for n in numbers):
        raise ScriptError(
            '"endPause" takes the texts of the buttons, then the number of the default one.',
            hint='For example: clicked = endPause: "Cancel", "OK", 2',
        )
    default, cancel, *_ = *map(whole, numbers), 0
    position = str(default) if 1 <= default <= len(labels) else "1" if len(labels) == 1 else ""
    return FormField("choice", "clicked", position, labels), cancel


def _question(title: str, field: FormField) -> Question:
    lacks_default = field.type in (*NUMBER_FIELDS, *CHOICE_FIELDS) and not field.default.strip()
    default = None if lacks_default else field.default
    return Question(title, field.name, field.label, field.type, default, field.options)


def _variables(
    session: Session, title: str, field: FormField, value: Value | None
) -> dict[str, Value]:
    try:
        return field_variables(session, field, value)
    except ScriptError as error:
        if value is None:
            error.hint = how_to_answer(_question(title, field))
        raise


@function("chooseReadFile$")
def choose_read_file(session: Session, title: str) -> str:
    """The path of a file to read: the answer that has the title as its name."""
    return _choose(session, Question(title, title, title, "infile", None))


@function("chooseWriteFile$")
def choose_write_file(session: Session, title: str, default: str) -> str:
    """The path of a file to write: the answer that has the title as its name, or the default."""
    return _choose(session, Question(title, title, title, "outfile", default or None))


@function("chooseFolder$", "chooseDirectory$")
def choose_folder(session: Session, title: str) -> str:
    """The path of a folder: the answer that has the title as its name."""
    return _choose(session, Question(title, title, title, "folder", None))


def _choose(session: Session, question: Question) -> str:
    """An empty answer gives "", as Cancel does in Praat."""
    dialog: Dialog = (question.type, question.title)
    count_showing(session, dialog, question)
    given = answer(session, dialog, question)
    path = value_text(question.default if given is None else given)
    return path and session.files.absolute(path)


@function("pauseScript")
def pause_script(session: Session, *message: Value) -> None:
    """Go straight on, as Praat does in a batch run."""


@function("askForTrust")
def ask_for_trust(session: Session) -> bool:
    """Whether the script is trusted. Only the program that started it decides that."""
    return session.files.trusted
