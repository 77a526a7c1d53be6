"""Parts of strings, replacing and padding. Positions count code points, from 1."""

from praatlike.errors import ScriptError
from praatlike.limits import MAX_STRING_LENGTH, check_size
from praatlike.runtime.registry.functions import BuiltIn, function


@function("length", built_in=BuiltIn(len))
def length(text: str) -> int:
    """The number of characters."""
    return len(text)


@function("left$")
def left(text: str, count: int = 1) -> str:
    """The first characters."""
    return text[:count] if count > 0 else ""


@function("right$")
def right(text: str, count: int = 1) -> str:
    """The last characters."""
    return text[-count:] if count > 0 else ""


@function("mid$")
def middle(text: str, start: int, count: int = 1) -> str:
    """The characters from a position onwards; those outside the string are dropped."""
    stop = start - 1 + count
    return text[start - 1 if start > 0 else 0 : stop] if stop > 0 else ""


@function("replace$")
def replace(text: str, old: str, new: str, limit: int) -> str:
    """Replace the first occurrences of a part, or all if the limit is 0."""
    if not old:
        return text or new
    size = len(text)
    if size * len(new) > MAX_STRING_LENGTH:
        count = min(text.count(old), limit if limit > 0 else size)
        _check_length(size + count * (len(new) - len(old)))
    return text.replace(old, new, limit if 0 < limit < size else -1)


@function("padLeft$")
def pad_left(text: str, width: int, pad: str = " ") -> str:
    """Fill up to a width on the left. A longer string stays whole."""
    missing = width - len(text)
    return _padding(pad, missing)[:missing] + text


@function("padRight$")
def pad_right(text: str, width: int, pad: str = " ") -> str:
    """Fill up to a width on the right. A longer string stays whole."""
    missing = width - len(text)
    return text + _padding(pad, missing)[-missing:]


@function("truncateLeft$")
def truncate_left(text: str, width: int) -> str:
    """Cut down to a width on the left, which keeps the end."""
    return right(text, width)


@function("truncateRight$")
def truncate_right(text: str, width: int) -> str:
    """Cut down to a width on the right, which keeps the start."""
    return left(text, width)


@function("padOrTruncateLeft$")
def fit_left(text: str, width: int, pad: str = " ") -> str:
    """Fill or cut on the left, to exactly this width."""
    return right(pad_left(text, width, pad), width)


@function("padOrTruncateRight$")
def fit_right(text: str, width: int, pad: str = " ") -> str:
    """Fill or cut on the right, to exactly this width."""
    return left(pad_right(text, width, pad), width)


def _padding(pad: str, missing: int) -> str:
    """Enough whole repeats of `pad`."""
    if missing <= 0:
        return ""
    if not pad:
        raise ScriptError("The string to pad with cannot be empty.")
    if missing > MAX_STRING_LENGTH:
        _check_length(missing)
    return pad * -(-missing // len(pad))


def _check_length(size: int) -> None:
    check_size(size, limit=MAX_STRING_LENGTH, unit="characters")
