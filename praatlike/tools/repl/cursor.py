"""What is being typed, judged from the text before the cursor."""

from typing import NamedTuple

from praatlike.runtime.registry.commands import Command
from praatlike.runtime.registry.lookup import commands_titled, find_command, place
from praatlike.runtime.session import Session
from praatlike.syntax.lexemes import head_of, in_expression
from praatlike.syntax.parser import split_words
from praatlike.tools.repl.statements import code_lines, gathered


class Argument(NamedTuple):
    owner: str  # a function, "@procedure", or "" for a command or a bare bracket
    position: int


class Cursor(NamedTuple):
    line: str
    statement: str  # the line from where the title of a command could start
    is_in_block: bool  # The selection may be another by the time that the line runs.
    is_in_title: bool
    title: str  # of a command whose arguments have begun
    words: str | None  # its arguments, if they follow three dots
    arguments: list[Argument]  # that of the line itself first, the innermost last
    string: str | None  # what has been typed of an unclosed string
    word: str  # the name that ends at the cursor
    is_in_comment: bool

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
        words = split_words(self.words, n_fields)
        for position, word in enumerate(words[:-1]):
            if word.end == len(self.words) or (word.delimiting, word.value[:1]) == ("word", '"'):
                return position, self.words[word.start :]
        return max(n_fields - 1, 0), words[-1].value if words else ""


def cursor_after(text: str) -> Cursor:
    line = code_lines(text)[-1] if text.rpartition("\n")[2][:8] != "include " else text
    line = line.rpartition("\n")[2].lstrip()
    head = head_of(line)
    is_command = head.title[:1].isupper() and "_" not in head.title.split()[0]
    title = head.title.rstrip() + "..." if is_command and head.separator else ""
    found = in_expression(line[head.end if title else head.start :])
    arguments, owner = [Argument("", 0)], ""
    for kind, sign in (lexeme for lexeme in found if not lexeme.text.isspace()):
        if sign == ",":
            arguments[-1] = arguments[-1]._replace(position=arguments[-1].position + 1)
        elif sign in tuple("([{:"):
            arguments.append(Argument(owner, 0))
        elif sign in tuple(")]}") and arguments[1:]:
            arguments.pop()
        owner = sign if kind in ("name", "call") else ""
    kind, last = found[-1] if found else ("", "")
    is_open = kind == "string" and last.count('"') % 2 == 1
    return Cursor(
        line,
        line[head.start :],
        bool(gathered(text.split("\n")[:-1]).open_blocks),
        is_command and not title,
        title,
        line[head.end + 1 :] if title and head.separator == "..." else None,
        arguments,
        last[1:].replace('""', '"') if is_open else None,
        last if kind in ("name", "keyword", "number") or last == "." else "",
        kind == "comment",
    )
