"""What the REPL offers beside the language. Each tool starts with a colon, as no statement can."""

import os
import shutil
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from praatlike.api.engine import Engine
from praatlike.compiler.routine import running_lines
from praatlike.errors import Quit, ScriptError, suggestion
from praatlike.objects.analysis import Analysis, overview_text
from praatlike.objects.base import PraatObject
from praatlike.objects.display import grid_text, has_cells, printable, title_of
from praatlike.runtime.predefined import predefined_variables
from praatlike.tools.help import help_text
from praatlike.tools.help.entries import literal
from praatlike.tools.help.layout import labelled
from praatlike.tools.repl.transcript import Transcript
from praatlike.values import Kind, Value, kind_of_value


class Tool(NamedTuple):
    argument: str
    purpose: str


TOOLS = {
    "help": Tool("[TOPIC]", "describe a command, function or type, or search; also ?TOPIC"),
    "objects": Tool("", "list the objects; a star marks the selected ones"),
    "view": Tool("[OBJECT]", "show the selected objects, or one by its ID or name"),
    "variables": Tool("", "list the variables"),
    "picture": Tool("[FILE]", "show the picture, or save it as .png, .pdf, .eps or .svg"),
    "save": Tool("FILE", "save what was typed as a script; :save! overwrites a file"),
    "where": Tool("", "at a breakpoint: show the paused line, and the calls that led to it"),
    "next": Tool("", "at a breakpoint: run the line, and pause at the next"),
    "step": Tool("", "likewise, but also pause inside a procedure that it calls"),
    "continue": Tool("", "at a breakpoint: run on"),
    "quit": Tool("", "leave; also Ctrl-D"),
}
_KEYS = [
    ("Tab", "complete a command, option, name or path"),
    ("Up, Ctrl-R", "go back through earlier input, or search it"),
    ("Alt-Enter", "start a new line without running"),
    ("Ctrl-C", "stop what is running, or put aside what is typed"),
]
_SHOWN_LENGTH = 60
_OTHER_LINES = 8  # around the rows of a table: its headings, the prompt and the toolbar


class Resume(BaseException):
    """Leaves the REPL at a breakpoint. Its text is the tool that said so."""


class Tools:
    """Each tool takes the rest of the line, and gives the text to show."""

    def __init__(self, engine: Engine, transcript: Transcript) -> None:
        self._session, self._variables = engine.session, engine.scope.variables
        self._transcript = transcript
        self._saved: set[str] = set()

    def request_in(self, text: str) -> str | None:
        """The line without its colon, if it asks for a tool. Newcomers type `help` and `quit`."""
        text = text.strip()
        word, _, rest = text.partition(" ")
        if word in ("help", "quit") and self._variables.get(word) is None:
            return text if not rest or rest.lstrip()[0].isalpha() else None
        return {":": text[1:], "?": f"help {text[1:]}"}.get(text[0])

    def use(self, request: str) -> str | None:
        name, _, argument = request.strip().partition(" ")
        tools: dict[str, Callable[[str], str | None]] = {
            "help": self._help,
            "objects": self._objects,
            "view": self._view,
            "variables": self._list_variables,
            "picture": self._picture,
            "save": self._save,
            "save!": self._overwrite,
            "quit": self._quit,
            "where": lambda _: "\n  called from ".join(_paused_lines()),
            **{tool: partial(_resume, tool) for tool in ("next", "step", "continue")},
        }
        meant = [name] if name in tools else [known for known in TOOLS if known.startswith(name)]
        meant = ["save"] if name == "s" else meant
        if len(meant) != 1:
            listed = f"Choose from: {' '.join(f':{known}' for known in meant or TOOLS)}"
            hint = suggestion(f":{name}", (f":{known}" for known in TOOLS)) or listed
            raise ScriptError(f'There is no tool ":{name}".', hint)
        return tools[meant[0]](argument.strip().strip('"'))

    def _help(self, topic: str) -> str:
        if topic:
            return help_text(self._session, topic)
        tools = [(f":{name} {tool.argument}", tool.purpose) for name, tool in TOOLS.items()]
        width = shutil.get_terminal_size().columns
        return (
            "Type Praat statements; a block runs when it is closed.\n"
            f"{labelled(tools + _KEYS, width)}\n"
            "For lists, ask for help on types, functions, picture or general."
        )

    def _objects(self, _: str) -> str:
        store = self._session.store
        selected, width = set(store.selected_ids), len(str(store.last_id))
        lines = [
            f"{'*' if id_ in selected else ' '} {id_:{width}}. {title_of(item)}"
            for id_, item in store.objects.items()
        ]
        return "\n".join(lines) or "There are no objects yet."

    def _view(self, reference: str) -> str:
        store = self._session.store
        if reference:
            return description(store.find(float(reference) if reference.isdecimal() else reference))
        if not store.selected:
            raise ScriptError(
                "No object is selected.", 'Give its ID or name: ":view Table vowels".'
            )
        return "\n\n".join(map(description, store.selected))

    def _list_variables(self, _: str) -> str:
        given = predefined_variables(self._session.files, "")
        plain, indexed = self._variables.plain, self._variables.indexed
        own = (name for name in self._variables.plain_names() if name not in given)
        lines = [f"{name} = {_brief(plain[name])}" for name in own]
        lines += (f"{name} [...]: {len(table)} set" for name, table in indexed.items() if table)
        return "\n".join(sorted(lines)) or "There are no variables yet."

    def _picture(self, name: str) -> str:
        from praatlike.families.picture.commands.files import save_whole_picture
        from praatlike.tools.repl.preview import preview

        if not name:
            return preview(self._session)
        save_whole_picture(self._session, name)
        return f"Saved the picture as {name}."

    def _save(self, name: str) -> str:
        path = self._session.files.resolve(name)
        if os.path.isfile(path) and path not in self._saved:
            raise ScriptError(f'"{name}" exists already.', f"To overwrite it: :save! {name}")
        return self._overwrite(name)

    def _overwrite(self, name: str) -> str:
        if not name:
            raise ScriptError("The script needs a name.", "For example: :save study.praat")
        files, text = self._session.files, self._transcript.text()
        path = files.resolve(name)
        if self._transcript.script and files.resolve(self._transcript.script) == path:
            raise ScriptError(f'What was typed includes "{name}".', "Save it under another name.")
        with files.replacing(name) as stream:
            stream.write(text.encode(errors="replace"))
        self._saved.add(path)
        lines = [f"Saved what was typed as {name}."]
        if os.path.dirname(path) != files.resolve("."):
            lines.append("When it runs, relative file names will start from its own folder.")
        if self._transcript.n_unfinished:
            lines.append('It lacks the objects made by what is marked "stopped halfway".')
        return "\n".join(lines)

    def _quit(self, _: str) -> None:
        raise Quit


def _paused_lines() -> list[str]:
    places = [routine.structure.source.location(index) for routine, index in running_lines()]
    if not places:
        raise ScriptError("No script is paused.", "Start one with --break FILE:LINE.")
    return [f"{place}: {printable(place.text)}" for place in places]


def _resume(tool: str, _: str) -> None:
    _paused_lines()
    raise Resume(tool)


def description(item: PraatObject) -> str:
    width, height = shutil.get_terminal_size()
    if isinstance(item, Analysis):
        return overview_text(item, width)
    if has_cells(item):
        return grid_text(item, max(height - _OTHER_LINES, 6), width)
    return "\n".join([title_of(item), *map(printable, item.info_lines())])


def _brief(value: Value) -> str:
    kind = kind_of_value(value)
    if kind in (Kind.NUMBER, Kind.STRING):
        text = printable(literal(value))
        return text if len(text) <= _SHOWN_LENGTH else f"{text[:_SHOWN_LENGTH]}..."
    size = " x ".join(map(str, value.shape)) if kind is Kind.MATRIX else len(value)
    return f"{kind.value} of {size}"
