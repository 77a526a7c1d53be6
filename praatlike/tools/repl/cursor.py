"""What is being typed, judged from the text before the cursor."""

from collections.abc import Callable, Collection, Mapping
from typing import NamedTuple

from praatlike.compiler.scope import Scope
from praatlike.runtime.registry.commands import Command
from praatlike.runtime.registry.lookup import commands_titled, place
from praatlike.runtime.session import Session
from praatlike.syntax.lexemes import first_word, head_of, in_expression
from praatlike.syntax.parser import split_words
from praatlike.tools.repl.statements import code_lines, gathered


class Surroundings(NamedTuple):
    """What exists where a line will run: in a live interpreter, or as far as a script tells."""

    session: Session
    fits: Callable[[Command], bool]  # the selection
    knows_selection: bool
    variables: Callable[[], Collection[str]]
    procedures: Mapping[str, tuple[str, ...]]  # with their parameters
    labels: Collection[str] = ()

    @classmethod
    def of(cls, scope: Scope) -> "Surroundings":
        types, variables = list(map(type, scope.session.store.selected)), scope.variables
        return cls(
            scope.session,
            lambda command: place(command, types) is not None,
            True,
            lambda: [*variables.plain_names(), *(n for n, t in variables.indexed.items() if t)],
            {name: procedure.parameters for name, (_, procedure) in scope.procedures.items()},
        )


class Argument(NamedTuple):
    owner: str  # a function, "@procedure", or "" for a command or a bare bracket
    position: int


class Cursor(NamedTuple):
    line: str
    statement: str  # the line from where the title of a command could start
    keyword: str  # that it starts with, or "@", once the cursor is past that
    is_in_block: bool  # The selection may be another by the time that the line runs.
    is_in_title: bool
    title: str  # of a command whose arguments have begun
    words: str | None  # its arguments, if they follow three dots
    arguments: list[Argument]  # that of the line itself first, the innermost last
    string: str | None  # what has been typed of an unclosed string
    word: str  # the name that ends at the cursor
    is_in_comment: bool

    def commands(self, around: Surroundings) -> list[Command]:
        """Those that the title may mean, the likeliest first."""
        namesakes = commands_titled(around.session, self.title)
        n_typed = self.arguments[0].position + 1 if self.words is None else 0

        def unlikelihood(command: Command) -> tuple[bool, ...]:
            _, slots, fields, _ = command.signature
            is_general = any(kind.is_family for slot in slots for kind in slot.types)
            return len(fields) < n_typed, not slots, is_general

        return sorted(list(filter(around.fits, namesakes)) or namesakes, key=unlikelihood)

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
    statement = line[head.start :]
    keyword = head.keyword or (word if (word := first_word(line)) in ("@", "include") else "")
    return Cursor(
        line,
        statement,
        keyword if keyword == "@" or statement[len(keyword) :][:1].isspace() else "",
        bool(gathered(text.split("\n")[:-1]).open_blocks),
        is_command and not title,
        title,
        line[head.end + 1 :] if title and head.separator == "..." else None,
        arguments,
        last[1:].replace('""', '"') if is_open else None,
        last if kind in ("name", "keyword", "number") or last == "." else "",
        kind == "comment",
    )
