"""Making a WordList, and looking words up in it."""

from praatlike.errors import ScriptError
from praatlike.families.lists.strings import Strings
from praatlike.families.textgrid.word_list import WordList
from praatlike.runtime.registry.commands import Measured, command


@command("To WordList")
def to_word_list(strings: Strings) -> WordList:
    """Make a sorted list of the distinct strings, in which words are found quickly."""
    if "\n" in "".join(strings.items):
        raise ScriptError("A word in a WordList cannot hold a line end.")
    return WordList(sorted(set(strings.items)))


@command("To Strings")
def to_strings(words: WordList) -> Strings:
    """List the words."""
    return Strings(words.items.copy())


@command("Has word...")
def has_word(words: WordList, word: str = "") -> Measured:
    """Give 1 if the word is in the list, and else 0. Case counts; a trigraph equals its symbol."""
    return Measured(1, " (present)") if word in words else Measured(0, " (absent)")
