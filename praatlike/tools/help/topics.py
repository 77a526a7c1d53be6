"""From what a user asks for to the help that answers it."""

from collections.abc import Iterable

from praatlike.errors import ScriptError, suggestion
from praatlike.runtime.dialect import ABSENT_HINT, ABSENT_TYPES, FORMER_TYPES
from praatlike.runtime.registry.commands import Command
from praatlike.runtime.registry.functions import find_function, function_names
from praatlike.runtime.registry.lookup import all_commands, describe_slots, place
from praatlike.runtime.session import Session
from praatlike.tools.help import entries
from praatlike.tools.help.entries import ObjectType, in_order
from praatlike.tools.help.layout import entry_text, in_columns, labelled, paragraph

_KINDS_OF_TOPIC = [
    ("To CCA", "a command, also by a former name"),
    ("Table: Get mean", "a command of one type"),
    ("fixed$", "a function"),
    ("TableOfReal", "a type, with all its commands"),
    ("types, functions", "a list of them all"),
    ("picture, general", "the commands that need no particular selection"),
    ("canonical", "anything else is searched for"),
]


class Manual:
    """The commands, functions and types that one session knows."""

    def __init__(self, session: Session, width: int) -> None:
        self._session, self._width = session, width
        self._types = entries.known_types(session)
        self._commands = all_commands(session)
        self._functions = sorted(set(function_names(session)), key=lambda n: (n.casefold(), n))

    def overview(self) -> str:
        return f"Topics:\n{labelled(_KINDS_OF_TOPIC, self._width)}"

    def about(self, topic: str) -> str:
        """Names match in any case, unless the exact spelling means something too."""
        topic = " ".join(topic.split())
        for is_exact in (True, False):
            if text := self._listing(topic) or _joined(self._named(topic, is_exact)):
                return text
        if text := self._search(topic):
            return text
        if _bare(topic) in ABSENT_TYPES:
            raise ScriptError(f"praatlike has no {topic} objects.", ABSENT_HINT)
        names = (*self._types, *self._functions, *(_bare(c.title) for c in self._commands))
        raise ScriptError(f'There is no help on "{topic}".', suggestion(_bare(topic), names))

    def _listing(self, topic: str) -> str:
        if topic == "types":
            return in_columns("Types", sorted(self._types), self._width)
        if topic == "functions":
            return in_columns("Functions", self._functions, self._width)
        for_the_picture = set(filter(entries.is_for_the_picture, self._commands))
        if topic == "picture":
            return self._titles("Commands of the picture", for_the_picture)
        if topic == "general":
            free = {c for c in self._commands if not c.signature.slots} - for_the_picture
            on_any = filter(entries.works_on_anything, self._commands)
            return _joined([self._titles("On any object", on_any), self._titles("Always", free)])
        return ""

    def _named(self, topic: str, is_exact: bool) -> list[str]:
        fold = str if is_exact else str.casefold
        types = {fold(name): kind for name, kind in self._types.items()}
        types |= {fold(old): self._types[new] for old, new in FORMER_TYPES.items()}
        owner, _, rest = topic.partition(": ")
        kind = types.get(fold(owner))
        name = fold(_bare(rest if kind and rest else topic))
        commands = [
            command
            for command in self._commands
            if any(fold(_bare(title)) == name for title in (command.title, *command.old_titles))
            and not (kind and rest and not entries.works_on(command, kind))
        ]
        functions = [f for f in self._functions if name in (fold(f), fold(f.rstrip("$#")))]
        found = [
            *map(entries.command_entry, in_order(self._for_the_selection(commands) or commands)),
            *(entries.function_entry(find_function(self._session, f)) for f in functions),
        ]
        texts = [entry_text(entry, self._width) for entry in found]
        if functions and not commands:
            related = (c for c in self._commands if name in _bare(c.title).split())
            texts.append(self._titles("See also", related))
        return [self._type(types[name]), *texts] if name in types else texts

    def _for_the_selection(self, commands: list[Command]) -> list[Command]:
        selected = list(map(type, self._session.store.selected))
        return [c for c in commands if selected and place(c, selected) is not None]

    def _type(self, kind: ObjectType) -> str:
        own = [
            command
            for command in self._commands
            if entries.works_on(command, kind) and not entries.works_on_anything(command)
        ]
        alone = {command for command in own if place(command, [kind]) is not None}
        together = in_order(set(own) - alone)
        makers = in_order(c for c in self._commands if kind in entries.made_types(c))
        return _joined(
            [
                f"{kind.__name__}\n{paragraph(entries.type_description(kind), self._width, '  ')}",
                self._with_selections("Made by", [c for c in makers if c not in own]),
                self._titles("Commands", alone),
                self._with_selections("With other objects", together),
            ]
        )

    def _search(self, topic: str) -> str:
        words = topic.casefold().split()

        def mentions(*texts: str | None) -> bool:
            text = " ".join(filter(None, texts)).casefold()
            return all(word in text for word in words)

        commands = [
            command
            for command in self._commands
            if mentions(command.title, *command.old_titles, command.doc, describe_slots(command))
        ]
        functions = [
            name
            for name in self._functions
            if mentions(name, *(form.call.__doc__ for form in find_function(self._session, name)))
        ]
        types = [
            n for n, kind in self._types.items() if mentions(n, entries.type_description(kind))
        ]
        return _joined(
            [
                in_columns(f'Types that mention "{topic}"', types, self._width),
                self._with_selections(f'Commands that mention "{topic}"', in_order(commands)),
                in_columns(f'Functions that mention "{topic}"', functions, self._width),
            ]
        )

    def _titles(self, heading: str, commands: Iterable[Command]) -> str:
        return in_columns(heading, (command.title for command in in_order(commands)), self._width)

    def _with_selections(self, heading: str, commands: list[Command]) -> str:
        rows = list(dict.fromkeys((c.title, describe_slots(c)) for c in commands))
        return f"{heading}:\n{labelled(rows, self._width)}" if rows else ""


def _bare(topic: str) -> str:
    """A name without the dots, colon or arguments that may follow it in a script."""
    return topic.partition("...")[0].partition(":")[0].removesuffix("()").strip()


def _joined(parts: Iterable[str]) -> str:
    return "\n\n".join(filter(None, parts))
