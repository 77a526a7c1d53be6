"""Replacing a text or a pattern in each of many strings."""

from collections.abc import Callable
from typing import Literal, TypeAlias

from praatlike.functions.strings import replace
from praatlike.runtime.session import Session

SearchKind: TypeAlias = Literal["literals", "Regular Expressions"]
_BLOCK = 8192  # strings between two looks at the clock


def replaced(
    session: Session, texts: list[str], old: str, new: str, limit: int, kind: str
) -> list[str]:
    """`old` is a regular expression, unless `kind` is "literals"."""
    if kind == "literals":
        if old and len(new) <= len(old):  # No text grows, so no length needs checking.
            return [text.replace(old, new, limit or -1) for text in texts]
        return _rewritten(session, texts, lambda text: replace(text, old, new, limit))
    from praatlike.text.regex import replace_regex

    return _rewritten(session, texts, lambda text: replace_regex(text, old, new, limit))


def _rewritten(session: Session, texts: list[str], rewrite: Callable[[str], str]) -> list[str]:
    results: list[str] = []
    for start in range(0, len(texts), _BLOCK):
        session.cancellation.poll()
        block = texts[start : start + _BLOCK]
        # Labels repeat, and then each distinct one is rewritten once.
        if 2 * len(distinct := set(block)) < len(block):
            results += map({text: rewrite(text) for text in distinct}.__getitem__, block)
        else:
            results += map(rewrite, block)
    return results
