"""Output to the Info window."""

from praatlike.runtime.registry.functions import function
from praatlike.runtime.session import Session
from praatlike.values import Value, joined_text


@function("writeInfo")
def write_info(session: Session, *values: Value) -> None:
    """Empty the Info buffer, and write the values."""
    session.info.write(joined_text(values))


@function("writeInfoLine")
def write_info_line(session: Session, *values: Value) -> None:
    """Empty the Info buffer, and write the values and a line end."""
    session.info.write(joined_text(values) + "\n")


@function("appendInfo")
def append_info(session: Session, *values: Value) -> None:
    """Write the values."""
    session.info.append(joined_text(values))


@function("appendInfoLine")
def append_info_line(session: Session, *values: Value) -> None:
    """Write the values and a line end."""
    session.info.append(joined_text(values) + "\n")


@function("info$")
def info_text(session: Session) -> str:
    """All that was written since the Info buffer was last emptied."""
    return session.info.text()
