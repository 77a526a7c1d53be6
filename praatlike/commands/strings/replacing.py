"""Rewriting each of a list of strings."""

from collections.abc import Callable
from typing import Literal, TypeAlias

from praatlike.functions.strings import replace
from praatlike.objects.strings import Strings
from praatlike.runtime.commands import command
from praatlike.runtime.session import Session

SearchKind: TypeAlias = Literal["literals", "Regular Expressions"]

_BLOCK = 8192  # strings between two looks at the clock


@command("Replace all...", name="{strings}_replaced")
def replace_all(
    session: Session,
    strings: Strings,
    find: str = "a",
    replace_with: str = "b",
    replace_limit_per_string: int = 0,
    find_and_replace_strings_are: Literal["literals", "regular expressions"] = "literals",
) -> Strings:
    """Replace a text or pattern in each string, at most so many times (0: no limit)."""
    how = find, replace_with, replace_limit_per_string, find_and_replace_strings_are
    return Strings(replaced(session, strings.items, *how))


@command("Change...")
def change(
    session: Session,
    strings: Strings,
    search: str = "a",
    replace: str = "a",
    replace_limit: int = 0,
    search_and_replace_are: SearchKind = "literals",
) -> Strings:
    """Replace a text or pattern in each string, at most so many times (0: no limit)."""
    how = search, replace, replace_limit, search_and_replace_are
    return Strings(replaced(session, strings.items, *how))


@command("Convert to backslash trigraphs", old=["Genericize"])
def to_backslash_trigraphs(strings: Strings) -> None:
    """Write special symbols in ASCII, as backslash trigraphs."""
    from praatlike.text.trigraphs import to_trigraphs

    strings.items = [text if text.isascii() else to_trigraphs(text) for text in strings.items]


@command("Convert to Unicode", old=["Nativize"])
def to_symbols(strings: Strings) -> None:
    """Turn backslash trigraphs into the symbols that they stand for."""
    from praatlike.text.trigraphs import to_unicode

    strings.items = [to_unicode(text) if "\\" in text else text for text in strings.items]


def replaced(
    session: Session, texts: list[str], old: str, new: str, limit: int, kind: str
) -> list[str]:
    """`old` is a regular expression, unless `kind` is "literals"."""
    if kind == "literals":
        if old and len(new) <= len(old):  # No text grows, so no length needs checking.
            return [text.replace(old, new, limit or -1) for text in texts]
        return _rewritten(session, texts, lambda text: replace(text, old, new, limit))
    from praatlike.text.regex import replace_regex

    poll = session.watch.poll
    return _rewritten(session, texts, lambda text: replace_regex(text, old, new, limit, poll))


def _rewritten(session: Session, texts: list[str], rewrite: Callable[[str], str]) -> list[str]:
    results: list[str] = []
    for start in range(0, len(texts), _BLOCK):
        session.watch.poll()
        block = texts[start : start + _BLOCK]
        # Labels repeat, and then each distinct one is rewritten once.
        if 2 * len(distinct := set(block)) < len(block):
            results += map({text: rewrite(text) for text in distinct}.__getitem__, block)
        else:
            results += map(rewrite, block)
    return results
