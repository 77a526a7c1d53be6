"""`%load_ext praatlike`: the magics `%praat` and `%%praat` for IPython and Jupyter."""

import re
import sys
from typing import Any

from IPython.core.error import UsageError
from IPython.core.magic import no_var_expand
from IPython.display import display

from praatlike.api.conversion import is_data_frame, script_value
from praatlike.api.interpreter import Interpreter
from praatlike.errors import ScriptError
from praatlike.objects.analysis import Analysis
from praatlike.objects.base import PraatObject
from praatlike.objects.display import grid_html, grid_text, has_cells, title_of
from praatlike.picture.picture import Picture
from praatlike.picture.render import render
from praatlike.syntax.interpolation import may_interpolate
from praatlike.syntax.lexemes import first_word
from praatlike.tools.repl.answers import answerable
from praatlike.tools.repl.statements import Gatherer
from praatlike.values import kind_of_name, kind_of_value, value_text

_CELL = "<cell>"
_MAX_SHOWN_OBJECTS = 5
_DPI = 100
_INPUT = re.compile(r"(?<!\S)-i\s+([\w,$#]+)")
_LEADING_INPUTS = re.compile(rf"(?:\s*{_INPUT.pattern})+\s*")
_SUFFIXES = {kind_of_name(f"x{suffix}"): suffix for suffix in ("", "$", "#", "##", "$#")}


class CellError(ScriptError):
    """IPython shows this as the script's error, without a Python traceback."""

    def _render_traceback_(self) -> list[str]:
        return str(self).split("\n")


def load_ipython_extension(shell: Any) -> None:
    """The cells share one trusted Interpreter, which Python code finds as `praat`."""
    own = Interpreter(
        trusted=True,
        output=lambda text: sys.stdout.write(text),
        warn=lambda text: print(text, file=sys.stderr),
    )
    shell.user_ns.setdefault("praat", own)

    @no_var_expand  # Dollar signs and braces are the script's.
    def praat(line: str, cell: str | None = None) -> None:
        """Run a line or a cell as a Praat script. Each `-i name` passes a Python value in.

        `%%praat name` runs the cell in the Interpreter of that name.
        """
        if cell is None:
            options = _LEADING_INPUTS.match(line)
            line, cell = (options[0], line[options.end() :]) if options else ("", line)
        name = _INPUT.sub("", line).strip()
        interpreter = shell.user_ns.get(name or "praat")
        if not isinstance(interpreter, Interpreter):
            if name:
                raise UsageError(f'"{name}" is not the name of an Interpreter.')
            interpreter = own
        for names in _INPUT.findall(line):
            for given in filter(None, names.split(",")):
                _pass_in(interpreter, given, shell.user_ns)
        _run_cell(interpreter, cell)

    shell.register_magic_function(praat, magic_kind="line_cell")


def _pass_in(interpreter: Interpreter, given: str, namespace: dict[str, Any]) -> None:
    """The variable gets the suffix of its type. For an object or a data frame it holds the ID."""
    name = given.rstrip("$#")
    if name not in namespace:
        raise UsageError(f'There is no Python variable "{name}".')
    value = namespace[name]
    try:
        if isinstance(value, PraatObject) or is_data_frame(value):
            interpreter.variables[given] = interpreter.add(value, name)
        else:
            suffix = _SUFFIXES[kind_of_value(script_value(value))] if given == name else ""
            interpreter.variables[given + suffix] = value
    except ScriptError as error:
        raise UsageError(f"-i {given}: {error}") from None


def _run_cell(interpreter: Interpreter, cell: str) -> None:
    """After the output come the selection and the picture, if the cell has changed them."""
    session = interpreter._engine.session
    picture = session.part(Picture)
    selection, version = session.store.selected_ids, picture.version
    try:
        _run_and_answer(interpreter, cell)
    except ScriptError as error:
        print(error.output, end="")
        failure = CellError(error.cause)
        vars(failure).update(vars(error))
        raise failure from None
    if session.store.selected_ids is not selection:
        for item in session.store.selected[:_MAX_SHOWN_OBJECTS]:
            _show(_forms_of(item))
    if picture.version != version and not picture.is_empty:
        _show({"image/png": render(picture, "png", _DPI), "text/plain": "<Picture>"})


def _run_and_answer(interpreter: Interpreter, cell: str) -> None:
    """As in a Python cell, the value of a last line that is an expression is shown."""
    engine, gatherer = interpreter._engine, Gatherer()
    lines = cell.rstrip().split("\n")
    last = [*gatherer.statements(lines), *gatherer.rest()][-1]
    # After an `exit` the last line may not be reached, and a pasted line may be anything.
    may_end = any(first_word(line) in ("exit", "exitScript", "Quit") for line in lines)
    is_certain = not may_end and not may_interpolate(last.text)
    question = answerable(engine.scope, last.text) if is_certain else None
    if question is None or not question.is_expression:
        print(interpreter._result(engine.run_text, cell, _CELL).output, end="")
        return
    script = "\n".join(lines[: last.line - 1])
    print(interpreter._result(engine.run_text, script, _CELL).output, end="")
    print(value_text(question.value(engine, _CELL, last.line)))


def _forms_of(item: PraatObject) -> dict[str, object]:
    if isinstance(item, Analysis):
        return {"text/plain": str(item), "text/html": item._repr_html_()}
    if has_cells(item):
        return {"text/plain": grid_text(item), "text/html": grid_html(item)}
    if own_html := getattr(item, "_repr_html_", None):
        return {"text/plain": title_of(item), "text/html": own_html()}
    return {"text/plain": title_of(item)}


def _show(forms: dict[str, object]) -> None:
    display(forms, raw=True)  # type: ignore[no-untyped-call]
