"""The conditions, such as "greater than" or "starts with", that select rows or columns."""

from __future__ import annotations

import operator
import re
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING, Literal, TypeAlias

from praatlike.lazy import np

if TYPE_CHECKING:
    from praatlike.numerics.arrays import BoolArray, FloatArray

NumberTest: TypeAlias = Literal[
    "equal to",
    "not equal to",
    "less than",
    "less than or equal to",
    "greater than",
    "greater than or equal to",
]
TextTest: TypeAlias = Literal[
    "is equal to",
    "is not equal to",
    "contains",
    "does not contain",
    "starts with",
    "does not start with",
    "ends with",
    "does not end with",
    "contains a word equal to",
    "does not contain a word equal to",
    "contains a word starting with",
    "does not contain a word starting with",
    "contains a word ending with",
    "does not contain a word ending with",
    "contains ink equal to",
    "does not contain ink equal to",
    "contains ink starting with",
    "does not contain ink starting with",
    "contains ink ending with",
    "does not contain ink ending with",
    "matches (regex)",
]

_NEGATION = bytes.maketrans(b"\0\1", b"\1\0")
_COMPARISONS = {
    "equal to": operator.eq,
    "not equal to": operator.ne,
    "less than": operator.lt,
    "less than or equal to": operator.le,
    "greater than": operator.gt,
    "greater than or equal to": operator.ge,
}


def number_test(values: FloatArray, test: NumberTest, x: float) -> BoolArray:
    """Which values pass. An undefined one passes only "not equal to"."""
    passes: BoolArray = _COMPARISONS[test](values, x)
    return passes


def text_test(
    texts: Sequence[str],
    test: TextTest,
    text: str,
    *,
    are_distinct: bool = False,
) -> BoolArray:
    """Which texts pass."""
    return np.frombuffer(text_flags(texts, test, text, are_distinct=are_distinct), np.bool_)


def text_flags(
    texts: Sequence[str],
    test: TextTest,
    text: str,
    *,
    are_distinct: bool = False,
) -> bytearray:
    """`text_test` without numpy: a 1 for each text that passes, and a 0 for the others."""
    is_equality = test in ("is equal to", "is not equal to")
    matcher = {text}.__contains__ if is_equality else _matcher(test, text)
    if not is_equality and not are_distinct:  # Labels repeat, so each is tested only once.
        matcher = set(filter(matcher, set(texts))).__contains__
    matches = bytearray(map(matcher, texts))
    return matches.translate(_NEGATION) if " not " in test else matches


def _matcher(test: TextTest, text: str) -> Callable[[str], bool]:
    """The test without its "not"."""
    if test == "matches (regex)":
        from praatlike.text.regex import first_match

        return lambda candidate: first_match(candidate, text) > 0
    if text and (" word " in test or " ink " in test):
        inside = r"\w" if " word " in test else r"\S"
        before = "" if "ending" in test else f"(?<!{inside})"
        after = "" if "starting" in test else f"(?!{inside})"
        search = re.compile(before + re.escape(text) + after).search
        return lambda candidate: search(candidate) is not None
    method = "startswith" if "start" in test else "endswith" if "end" in test else "__contains__"
    return operator.methodcaller(method, text)
