"""Records of one or two times and a text, as in a tier. They travel as lists, without numpy."""

import math
from operator import le
from typing import NamedTuple


class RecordFields(NamedTuple):
    record: str
    times: tuple[str, ...]
    text: str


class TimedTexts(NamedTuple):
    times: list[list[float]]  # a list for each field
    texts: list[str]


def first_misfit(times: list[list[float]]) -> int | None:
    """The first record that has an undefined time, or that ends before it starts."""
    starts, ends = times[0], times[-1]
    if all(map(le, starts, ends)) and math.isfinite(sum(ends) - sum(starts)):
        return None
    pairs = enumerate(zip(starts, ends, strict=True))
    return next((i for i, (a, b) in pairs if not -math.inf < a <= b < math.inf), None)


def misfit_cause(fields: RecordFields, times: list[list[float]], index: int) -> str:
    start, end = times[0][index], times[-1][index]
    problem = "ends before it starts" if math.inf > start > end else "has an undefined time"
    return f'Element {index + 1} of "{fields.record}" {problem}.'
