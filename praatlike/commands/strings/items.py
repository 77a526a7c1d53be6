"""Creating Strings, and reading and changing their items."""

from itertools import chain

from praatlike.commands.ranges import span
from praatlike.limits import MAX_TEXT_CELLS, check_size
from praatlike.objects.grid import checked_position
from praatlike.objects.strings import Strings
from praatlike.runtime.commands import Measured, command
from praatlike.runtime.fields import Natural, StringArray, Text, Word, written
from praatlike.runtime.session import Session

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
