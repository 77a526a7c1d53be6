"""The numbers, probabilities and reports that the multivariate queries give."""

import math

from praatlike.numerics.arrays import FloatArray
from praatlike.runtime.commands import Measured
from praatlike.text.numbers import defined, format_number


def element(values: FloatArray, *numbers: int) -> float:
    """The element with these numbers, counted from 1, or undefined if there is none."""
    try:
        return float(values.item(tuple([number - 1 for number in numbers])))
    except IndexError:
        return math.nan


def fraction(values: FloatArray, first: int, last: int, beyond: float = math.nan) -> float:
    """The share of the elements `first` to `last` in the sum, or `beyond` for no such range."""
    numbers = values.tolist()
    if not first <= last <= len(numbers):
        return beyond
    whole = sum(numbers)
    return sum(numbers[first - 1 : last]) / whole if whole else math.nan


def text(number: float) -> str:
    return format_number(defined(float(number)))


def tested(probability: float, wording: str, *numbers: float) -> Measured:
    """A probability, followed by `wording` with the numbers in its braces."""
    return Measured(float(probability), wording.format(*map(text, numbers)))


def report(heading: str, figures: dict[str, float], separator: str = ": ") -> str:
    lines = [heading, *(f"{name}{separator}{text(value)}" for name, value in figures.items())]
    return "".join(f"{line}\n" for line in lines)
