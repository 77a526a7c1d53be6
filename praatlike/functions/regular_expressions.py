"""Searching and replacing with regular expressions."""

from praatlike.runtime.registry.functions import function
from praatlike.runtime.session import Session
from praatlike.text.regex import first_match, last_match, replace_regex


@function("index_regex", pure=True)
def index_regex(session: Session, text: str, pattern: str) -> int:
    """The first position at which a regular expression matches, or 0."""
    return first_match(text, pattern, session.cancellation.poll)


@function("rindex_regex", pure=True)
def rindex_regex(session: Session, text: str, pattern: str) -> int:
    """The last position at which a match of a regular expression starts, or 0."""
    return last_match(text, pattern, session.cancellation.poll)


@function("replace_regex$", pure=True)
def replace_matches(session: Session, text: str, pattern: str, replacement: str, limit: int) -> str:
    r"""Replace the first matches, or all if the limit is 0. `&` is the match and `\1` a group."""
    return replace_regex(text, pattern, replacement, limit, session.cancellation.poll)
