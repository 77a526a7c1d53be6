"""Bytes as text."""

from collections.abc import Sequence

import charset_normalizer

from praatlike.errors import ScriptError

USUAL_ENCODINGS = ("utf_8", "utf_16", "cp1252")


def decode(data: bytes, source: str, encodings: Sequence[str] = USUAL_ENCODINGS) -> str:
    """The text in `data`, with every line ending in a line feed. `source` names it in errors."""
    return unify_line_ends(str(recognise(data, source, encodings)))


def recognise(
    data: bytes, source: str, encodings: Sequence[str]
) -> charset_normalizer.CharsetMatch:
    match = charset_normalizer.from_bytes(data, cp_isolation=list(encodings), threshold=1.01).best()
    if match is None:
        raise ScriptError(
            f'"{source}" is not text in any of the encodings {", ".join(encodings)}.',
            hint="Check that it is the right file, or save it as UTF-8.",
        )
    return match


def unify_line_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text
