"""Other programs and the environment. Only a trusted script reaches these."""

from praatlike.errors import ScriptError
from praatlike.runtime.registry.functions import function
from praatlike.runtime.session import Session
from praatlike.values import Value, joined_text, value_text

_SHOWN_STDERR = 500


@function("environment$")
def environment(session: Session, name: str) -> str:
    """The value of an environment variable, or "" if it is not set."""
    return session.files.environment(name)


@function("runSystem")
def run_system(session: Session, *parts: Value) -> None:
    """Join the values into a command for the shell, and run it. Its failure is an error."""
    _output(session, joined_text(parts))


@function("runSystem_nocheck")
def run_system_unchecked(session: Session, *parts: Value) -> None:
    """Join the values into a command for the shell, run it, and ignore its failure."""
    session.files.run(joined_text(parts))


@function("runSystem$")
def system_output(session: Session, *parts: Value) -> str:
    """Join the values into a command for the shell, run it, and give its output."""
    return session.files.decode(_output(session, joined_text(parts)), "the output")


@function("runSubprocess")
def run_subprocess(session: Session, program: str, *arguments: Value) -> None:
    """Run a program without a shell: each argument reaches it as it is."""
    _output(session, [program, *map(value_text, arguments)])


@function("runSubprocess$")
def subprocess_output(session: Session, program: str, *arguments: Value) -> str:
    """Run a program without a shell, and give its output."""
    output = _output(session, [program, *map(value_text, arguments)])
    return session.files.decode(output, "the output")


def _output(session: Session, command: str | list[str]) -> bytes:
    status, output, stderr = session.files.run(command)
    if status:
        said = stderr.decode(errors="replace").strip()[-_SHOWN_STDERR:]
        name = command if isinstance(command, str) else command[0]
        raise ScriptError(f'"{name}" failed with status {status}. {said}'.rstrip())
    return output
