"""Evaluating text, running commands and other scripts, and stopping."""

from praatlike.errors import ScriptError, ScriptExit
from praatlike.runtime.failures import swallow
from praatlike.runtime.registry.dispatch import run_command
from praatlike.runtime.registry.functions import function
from praatlike.runtime.registry.results import Caller
from praatlike.runtime.session import Session
from praatlike.runtime.variables import qualified
from praatlike.text.numbers import UNDEFINED
from praatlike.values import Kind, Value, joined_text


@function("evaluate")
def evaluate(session: Session, expression: str) -> float:
    """The number that an expression gives."""
    return float(session.frame.evaluate(expression, Kind.NUMBER))


@function("evaluate$")
def evaluate_string(session: Session, expression: str) -> str:
    """The string that an expression gives."""
    return str(session.frame.evaluate(expression, Kind.STRING))


@function("evaluate_nocheck")
def evaluate_unchecked(session: Session, expression: str) -> float:
    """The number that an expression gives, or undefined if it fails."""
    return float(_evaluate_or(session, expression, Kind.NUMBER, UNDEFINED))


@function("evaluate_nocheck$")
def evaluate_string_unchecked(session: Session, expression: str) -> str:
    """The string that an expression gives, or "" if it fails."""
    return str(_evaluate_or(session, expression, Kind.STRING, ""))


def _evaluate_or(session: Session, expression: str, kind: Kind, fallback: Value) -> Value:
    try:
        return session.frame.evaluate(expression, kind)
    except Exception as error:
        swallow(error, session.frame.variables)
        return fallback


@function("variableExists")
def variable_exists(session: Session, name: str) -> bool:
    """Whether a variable exists. An element is named without blanks, as in `a[1,"k"]`."""
    return session.frame.variables.get(qualified(name, session.frame.procedure)) is not None


@function("do")
def do(session: Session, command: str, *arguments: Value) -> float:
    """Run a command; give the number that it prints, or else the ID of the selected object."""
    return float(run_command(session, command, arguments, Caller.DO))


@function("do$")
def do_string(session: Session, command: str, *arguments: Value) -> str:
    """Run a command, and give the text that it prints."""
    return str(run_command(session, command, arguments, Caller.DO_STRING))


@function("runScript")
def run_script(session: Session, path: str, *arguments: Value) -> None:
    """Run another script, with an argument for each field of its form."""
    session.frame.run_script(path, arguments)


@function("<execute>")
def execute(session: Session, path: str, arguments: str) -> None:
    session.frame.run_script(path, arguments)


@function("exitScript")
def exit_script(session: Session, *message: Value) -> None:
    """End the script: with success if there is no message, and otherwise with that error."""
    text = joined_text(message).strip()
    raise ScriptError(text) if text else ScriptExit
