"""Parts of strings, and searching in them. Positions count code points, from 1."""

from praatlike.runtime.functions import function


@function("length")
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


@function("index")
def index(text: str, part: str) -> int:
    """Where a part first occurs, or 0."""
    return text.find(part) + 1


@function("replace$")
def replace(text: str, old: str, new: str, limit: int) -> str:
    """Replace the first occurrences of a part, or all if the limit is 0."""
    if not old:
        return text or new
    return text.replace(old, new, limit if 0 < limit < len(text) else -1)
