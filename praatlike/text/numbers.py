"""Numbers as Praat prints and reads them."""

import math
import re

UNDEFINED = math.nan
UNDEFINED_TEXT = "--undefined--"

_MAX_DECIMALS = 60
_FIXED_FORMS = [f"%.{decimals}f" for decimals in range(_MAX_DECIMALS + 1)]
_UNSIGNED = r"0[xX][0-9a-fA-F]+|[0-9]+\.?[0-9]*(?:[eE][-+]?[0-9]+)?"
_PLAIN_NUMBER = re.compile(r"-?[0-9]{1,300}(?:\.[0-9]*)?").fullmatch
_NUMERAL = re.compile(rf"-?(?:{_UNSIGNED})%?").fullmatch
# The group is atomic, so that "5eggs" is undefined and not 5.
_LEADING_NUMBER = re.compile(rf"\s*([-+]?)(?>({_UNSIGNED}))(%?)")


def format_number(x: float) -> str:
    """`x` as text, with 15 significant digits, or 16 or 17 if it takes those to read back."""
    if 1e-4 <= x < 1e15 or -1e15 < x <= -1e-4:  # Here Python's shortest form is the same text.
        return f"{x.__trunc__()}" if x.is_integer() else float.__repr__(x)
    if not math.isfinite(x):
        return UNDEFINED_TEXT
    for form in ("%.15g", "%.16g"):
        if float(text := form % x) == x:
            return text
    return f"{x:.17g}"


def format_fixed(x: float, decimals: int) -> str:
    """`x` with the given decimals, or with more if no significant digit would show."""
    if (1.0 <= x < 1e300 or -1e300 < x <= -1.0) and 0 <= decimals <= _MAX_DECIMALS:
        return _FIXED_FORMS[decimals] % x
    if x == 0:
        return "0"
    if not math.isfinite(x):
        return UNDEFINED_TEXT
    decimals = max(0, min(decimals, _MAX_DECIMALS))
    if abs(x) < 1:
        decimals = max(decimals, -math.floor(math.log10(abs(x))))
    return f"{x:.{decimals}f}"


def format_percent(x: float, decimals: int) -> str:
    """100 times `x` with the given decimals, and a percent sign."""
    text = format_fixed(100 * x, decimals)
    return text if text in ("0", UNDEFINED_TEXT) else text + "%"


def parse_number(text: str) -> float:
    """The number at the start of `text`, or undefined."""
    if _PLAIN_NUMBER(text):
        return float(text)
    match = _LEADING_NUMBER.match(text)
    if match is None:
        return UNDEFINED
    sign, digits, percent = match.groups()
    if digits[1:2] in ("x", "X"):
        value = float.fromhex(digits) if len(digits) < 250 else UNDEFINED
    elif text.startswith(("e", "E"), match.end(2)) and "e" not in digits.lower():
        return UNDEFINED
    else:
        value = float(digits)
    if percent:
        value *= 0.01
    return defined(-value if sign == "-" else value)


def numeral_value(text: str) -> float | None:
    """The value of a text that is just a number as a script writes it, minus sign allowed."""
    if _PLAIN_NUMBER(text):
        return float(text)
    return parse_number(text) if _NUMERAL(text) else None


def defined(x: float) -> float:
    """`x` as a plain float, with the infinities reduced to undefined."""
    return float(x) if math.isfinite(x) else UNDEFINED
