"""What is being typed, judged from the text before the cursor."""

import re
from typing import NamedTuple

from praatlike.repl.statements import code_lines, gathered
from praatlike.runtime.commands import Command
from praatlike.runtime.lookup import commands_titled, find_command, place
from praatlike.runtime.session import Session
from praatlike.syntax.splitting import blank_out_strings, first_word
from praatlike.syntax.statements import NAME, PREFIXES

# What may stand before the title of a command.
LEAD_IN = re.compile(
    rf"\s*(?:(?![A-Z]){NAME.pattern}\s*(?:\[.*?\]\s*)?[-+*/]?=\s*)?(?:(?:{'|'.join(PREFIXES)})\s+)*"
)
COMMAND = re.compile(r"(?![^\W_]+_)([A-Z].*?)(?:(:|\.\.\.)(?:\s|$)(.*)|$)")

_PUNCTUATION = re.compile(rf"(?:(@?{NAME.pattern})\s*)?([(\[{{:,}}\])])")
_LAST_WORD = re.compile(r"(?<![\w.])[\w.]*[$#]*$")


class Argument(NamedTuple):
    owner: str  # a function, "@procedure", or "" for a command or a bare bracket
    position: int


class Cursor(NamedTuple):
    line: str
    statement: str  # the line from where the title of a command could start
    is_in_block: bool  # The selection may be another by the time that the line runs.
    title: str  # of a command whose arguments have begun
    words: str | None  # its arguments, if they follow three dots
    arguments: list[Argument]  # that of the line itself first, the innermost last
    string: str | None  # what has been typed of an unclosed string
    word: str  # the name that ends at the cursor

    def command(self, session: Session) -> Command | None:
        if not self.title:
            return None
        namesakes, selected = commands_titled(session, self.title), session.store.selected
        types = list(map(type, selected))
        if any(place(command, types) is not None for command in namesakes):
            return find_command(session, self.title, types, n_arguments=-1)
        return namesakes[0] if namesakes else None

    def field_position(self, n_fields: int) -> tuple[int, str]:
        """Which field is being filled and, after three dots, what has been typed of it."""
        if self.words is None:
            return self.arguments[0].position, ""
        position, typed = 0, self.words.lstrip()
        while position < n_fields - 1:
            word, rest = first_word(typed)
            if not rest or (word.delimiting == "word" and word.value.startswith('"')):
                break
            position, typed = position + 1, rest.lstrip()
        return position, typed


def cursor_after(text: str) -> Cursor:
    line = code_lines(text)[-1] if text.rpartition("\n")[2][:8] != "include " else text
    line = line.rpartition("\n")[2]
    statement = line[end_of_lead_in(line) :]
    title, words, code = "", None, statement
    if (command := COMMAND.match(statement)) and command[2]:
        title, code = command[1].rstrip() + "...", command[3]
        words = code if command[2] == "..." else None
    closed, quote, _ = blank_out_strings(code).partition('"')
    arguments = [Argument("", 0)]
    for owner, sign in _PUNCTUATION.findall(closed):
        if sign == ",":
            arguments[-1] = arguments[-1]._replace(position=arguments[-1].position + 1)
        elif sign in "([{:":
            arguments.append(Argument(owner, 0))
        elif arguments[1:]:
            arguments.pop()
    word = _LAST_WORD.search(line)
    return Cursor(
        line,
        statement,
        bool(gathered(text.split("\n")[:-1]).open_blocks),
        title,
        words,
        arguments,
        code[len(closed) + 1 :] if quote else None,
        word[0] if word else "",
    )


def end_of_lead_in(line: str) -> int:
    match = LEAD_IN.match(line)
    return match.end() if match else 0
