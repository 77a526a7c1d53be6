"""Bytes as text."""

from collections.abc import Sequence

import charset_normalizer

from praatlike.errors import ScriptError

# Windows Latin-1 leaves five bytes unassigned; ISO Latin-1 takes any.
USUAL_ENCODINGS = ("utf_8", "utf_16", "cp1252", "latin_1")

_ARCHIVES = {
    (b"PK\3\4", b"PK\5\6"): (
        "zip",
        'Unpack it. An Excel workbook whose name ends in .xlsx opens with "Read from file".',
    ),
    (b"\x1f\x8b",): ("gzip", "Unpack it first."),
}


def decode(data: bytes, source: str, encodings: Sequence[str] = USUAL_ENCODINGS) -> str:
    """The text in `data`, with every line ending in a line feed. `source` names it in errors."""
    for signatures, (kind, hint) in _ARCHIVES.items():
        if data.startswith(signatures):
            raise ScriptError(f'"{source}" is a {kind} file, not text.', hint)
    return unify_line_ends(str(recognise(data, source, encodings)))


def recognise(
    data: bytes, source: str, encodings: Sequence[str]
) -> charset_normalizer.CharsetMatch:
    # Without samples to judge (`chunk_size`), the first encoding that fits wins. Judged by how much
    # it looks like a language, UTF-8 with phonetic symbols or a minus sign can lose to cp1252.
    match = charset_normalizer.from_bytes(
        data,
        steps=1,
        chunk_size=0,
        threshold=1.01,
        cp_isolation=list(encodings),
        preemptive_behaviour=False,
    ).best()
    if match is None:
        raise ScriptError(
            f'"{source}" is not text in any of the encodings {", ".join(encodings)}.',
            hint="Check that it is the right file, or save it as UTF-8.",
        )
    return match


def unify_line_ends(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n") if "\r" in text else text
