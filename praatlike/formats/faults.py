"""Errors about what a data file holds."""

from praatlike.errors import ScriptError

_SHOWN_LENGTH = 40


def fault_in_line(source: str, line: int, cause: str, hint: str | None = None) -> ScriptError:
    return ScriptError(f'Cannot read "{source}", line {line}. {cause}', hint, source)


def shown(text: str, quote: str = '"') -> str:
    """A piece of a file, short enough for a message."""
    start = "".join(c if c.isprintable() else " " for c in text[:_SHOWN_LENGTH])
    return f"{quote}{start}{'...' if len(text) > _SHOWN_LENGTH else ''}{quote}"
