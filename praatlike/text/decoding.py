"""Bytes as text."""

import charset_normalizer

from praatlike.errors import ScriptError


def decode(data: bytes, source: str) -> str:
    """The text in `data`, with every line ending in a line feed. `source` names it in errors."""
    match = charset_normalizer.from_bytes(
        data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1.01
    ).best()
    if match is None:
        raise ScriptError(
            f'"{source}" is not text in UTF-8, UTF-16 or Windows Latin-1.',
            hint="Check that it is the right file, or save it as UTF-8.",
        )
    return unify_line_ends(str(match))


def unify_line_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")
