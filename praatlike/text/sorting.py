"""Ordering texts that hold numbers."""

import re

_DIGITS = re.compile("[0-9]+")


def number_aware_key(text: str) -> str:
    """A sort key by which runs of digits compare as numbers, and the rest by code point.

    Texts that differ only in leading zeroes are ordered by the number of those, run by run.
    """
    lengths = "".join(chr(min(len(run), 0xFFFF)) for run in _DIGITS.findall(text))
    return f"{_DIGITS.sub(_by_magnitude, text)}\0{lengths}"


def _by_magnitude(match: re.Match[str]) -> str:
    digits = match[0].lstrip("0")
    return f"0{chr(min(len(digits) + 1, 0xFFFF))}{digits}"
