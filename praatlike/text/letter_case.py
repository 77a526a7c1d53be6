"""Changing case one character for one, so that positions stay: "ß" has no capital here."""

from collections.abc import Callable


def lower_case(text: str) -> str:
    return text.lower() if text.isascii() else _each_character(str.lower, text)


def upper_case(text: str) -> str:
    return text.upper() if text.isascii() else _each_character(str.upper, text)


def _each_character(change: Callable[[str], str], text: str) -> str:
    changed = change(text)
    if len(changed) == len(text) and "Σ" not in text:  # Python lowers a final sigma differently.
        return changed
    return text.translate({ord(old): new for old in set(text) if len(new := change(old)) == 1})
