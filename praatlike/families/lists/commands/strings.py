"""Creating, reading, changing and saving Strings."""

from itertools import chain
from typing import Literal

from praatlike.families.lists.permutation import Permutation
from praatlike.families.lists.strings import Categories, Strings
from praatlike.families.shared.ranges import span
from praatlike.families.shared.replacing import SearchKind, replaced
from praatlike.families.shared.sources import from_file
from praatlike.lazy import np
from praatlike.limits import MAX_TEXT_CELLS, check_size
from praatlike.objects.grid import checked_position
from praatlike.runtime.registry.commands import Measured, command
from praatlike.runtime.registry.fields import (
    Folder,
    InFile,
    Natural,
    OutFile,
    StringArray,
    Text,
    Word,
    written,
)
from praatlike.runtime.session import Session
from praatlike.runtime.system.listing import matching_names

_SEVEN_TOKENS = "There are seven tokens in this text"


@command("Create Strings from texts...")
def from_texts(
    name: Word = "texts", texts: StringArray = written("one line another line yet another line")
) -> Strings:
    """Make a Strings object from a string vector."""
    return Strings(texts)


@command("Create Strings from tokens...")
def from_tokens(
    name: Word = "tokens", text: Text = _SEVEN_TOKENS, separators: str = " ,"
) -> Strings:
    """Split a text at each of the separator characters (none: at blanks), dropping empty parts."""
    first, *others = set(separators or " ")
    for separator in others:
        text = text.replace(separator, first)
    return Strings(list(filter(None, text.split(first))))


@command("Create Strings as tokens...", name="tokens")
def as_tokens(text: Text = _SEVEN_TOKENS, separators: str = " ,") -> Strings:
    """Split a text at each of the separator characters, dropping empty parts."""
    return from_tokens("", text, separators)


@command("Create Strings as tokens...", name="tokens")
def as_words(text: Text = _SEVEN_TOKENS) -> Strings:
    """Split a text at blanks."""
    return from_tokens("", text, " ")


@command("Create Strings as characters...", name="chars")
def as_characters(text: str = "intention") -> Strings:
    """Make a string of each character."""
    check_size(len(text), limit=MAX_TEXT_CELLS, unit="strings")
    return Strings(list(text))


@command("Get number of strings", unit=" strings")
def number_of_strings(strings: Strings) -> int:
    """Count the strings."""
    return len(strings.items)


@command("Get string...")
def get_string(strings: Strings, position: Natural = 1) -> str:
    """Give one string, or an empty one beyond the end."""
    return strings.items[position - 1] if position <= len(strings.items) else ""


@command("List all strings")
def list_all(strings: Strings) -> list[str]:
    """Give the strings as a string vector."""
    return strings.items.copy()


@command("Equal?")
def are_equal(first: Strings, second: Strings) -> Measured:
    """Give 1 if the two have the same strings in the same order, and otherwise 0."""
    return Measured(1, " (equal)") if first.items == second.items else Measured(0, " (unequal)")


@command("Set string...")
def set_string(strings: Strings, position: Natural = 1, new_string: Text = "") -> None:
    """Replace one string."""
    strings.items[checked_position(position, len(strings.items), "string")] = new_string


@command("Insert string...")
def insert_string(strings: Strings, at_position: int = 0, string: Text = "") -> None:
    """Insert a string so that it gets this position (0: at the end)."""
    places = len(strings.items) + 1
    strings.items.insert(checked_position(at_position or places, places, "position"), string)


@command("Remove string...")
def remove_string(strings: Strings, position: Natural = 1) -> None:
    """Remove one string."""
    del strings.items[checked_position(position, len(strings.items), "string")]


@command("Randomize")
def randomize(session: Session, strings: Strings) -> None:
    """Put the strings in a random order."""
    session.random.shuffle(strings.items)


@command("Append", name="appended")
def append(lists: list[Strings]) -> Strings:
    """Join the selected Strings objects, in list order."""
    check_size(sum(len(strings.items) for strings in lists), limit=MAX_TEXT_CELLS, unit="strings")
    return Strings(list(chain.from_iterable(strings.items for strings in lists)))


@command("Extract part...", name="{strings}_part")
def extract_part(strings: Strings, from_index: Natural = 1, to_index: Natural = 1) -> Strings:
    """Copy a range of strings."""
    return Strings(strings.items[span(from_index, to_index, len(strings.items), "string")])


@command("Sort")
def sort_texts(texts: Strings | Categories) -> None:
    """Sort the items by code point, so capitals come first."""
    texts.items.sort()


@command("Sort", each=False)
def sort_permutation(permutation: Permutation) -> None:
    """Put the numbers in ascending order."""
    permutation.values = np.arange(1, len(permutation.values) + 1)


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


@command("Read Strings from raw text file...")
def read_strings(session: Session, file: InFile) -> Strings:
    """Read each line of a text file as a string."""
    return from_file(session, Strings(session.files.read_lines(file)), file)


@command("Save as raw text file...", old=["Write to raw text file..."])
def save_strings(session: Session, strings: Strings, file: OutFile) -> None:
    """Save each string as a line."""
    session.files.write_text(file, "\n".join([*strings.items, ""]))


@command("Create Strings as file list...")
def file_list(session: Session, name: str = "fileList", file_path: Folder = "") -> Strings:
    """List the files in a folder, or those that match a pattern such as "data/*.csv"."""
    return Strings(matching_names(session.files, file_path, want_folders=False))


@command("Create Strings as folder list...", old=["Create Strings as directory list..."])
def folder_list(session: Session, name: str = "folderList", path: Folder = "") -> Strings:
    """List the folders in a folder, or those that match a pattern such as "data/s*"."""
    return Strings(matching_names(session.files, path, want_folders=True))
