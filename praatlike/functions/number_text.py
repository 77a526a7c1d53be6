"""Numbers as text, and back."""

from praatlike.runtime.operations import whole
from praatlike.runtime.registry.functions import function
from praatlike.text.numbers import (
    UNDEFINED_TEXT,
    format_fixed,
    format_number,
    format_percent,
    parse_number,
)
from praatlike.values import Matrix, StringVector, Vector

_MAX_DIGITS = 60

# These four are hot, so scripts call them directly, and their docstrings are their help.
function("string$", home=__name__)(format_number)
function("number", clean=True, home=__name__)(parse_number)
function("fixed$", home=__name__)(format_fixed)
function("percent$", home=__name__)(format_percent)


@function("fixed$")
def fixed_vector(v: Vector, decimals: int) -> str:
    """The elements with a number of decimals, each on its own line."""
    return "".join([format_fixed(x, decimals) + "\n" for x in v.tolist()])


@function("fixed$")
def fixed_matrix(m: Matrix, decimals: int) -> str:
    """The cells with a number of decimals, a row to a line."""
    return "\n".join(" ".join([format_fixed(x, decimals) for x in row.tolist()]) for row in m)


@function("hexadecimal$")
def hexadecimal(x: float, digits: int) -> str:
    """A whole number in base 16, with zeroes in front up to a number of digits."""
    if not x >= -0.5:
        return UNDEFINED_TEXT
    return f"{whole(x):X}".zfill(max(0, min(digits, _MAX_DIGITS)))


@function("numbers#")
def numbers(strings: StringVector) -> Vector:
    """The number at the start of each string, or undefined."""
    from praatlike.text.number_arrays import parse_numbers

    return parse_numbers(strings)
