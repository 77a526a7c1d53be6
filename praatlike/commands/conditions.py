"""The tests by which commands pick rows or columns."""

import operator
import re
from collections.abc import Callable, Sequence
from typing import Literal, TypeAlias

import numpy as np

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
    texts: Sequence[str], test: TextTest, text: str, poll: Callable[[], None] = lambda: None
) -> BoolArray:
    """Which texts pass. A regular expression that takes long calls `poll`."""
    # Labels repeat, so each distinct one is tested once.
    is_equality = test in ("is equal to", "is not equal to")
    matching = {text} if is_equality else set(filter(_matcher(test, text, poll), set(texts)))
    matches = np.frombuffer(bytearray(map(matching.__contains__, texts)), np.bool_)
    return ~matches if " not " in test else matches


def _matcher(test: TextTest, text: str, poll: Callable[[], None]) -> Callable[[str], object]:
    """The test without its "not"."""
    if test == "matches (regex)":
        from praatlike.text.regex import first_match

        return lambda candidate: first_match(candidate, text, poll)
    if " word " in test or " ink " in test:
        inside = r"\w" if " word " in test else r"\S"
        before = "" if "ending" in test else f"(?<!{inside})"
        after = "" if "starting" in test else f"(?!{inside})"
        return re.compile(before + re.escape(text) + after).search
    method = "startswith" if "start" in test else "endswith" if "end" in test else "__contains__"
    return operator.methodcaller(method, text)
