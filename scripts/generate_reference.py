#!/usr/bin/env python3
"""Write docs/commands/ and docs/functions.md from the declarations."""

import argparse
import re
import sys
from collections import defaultdict
from collections.abc import Iterable
from importlib import import_module
from pathlib import Path

import python_reference

from praatlike.runtime.registry.commands import Command
from praatlike.runtime.registry.functions import find_function, function_names
from praatlike.runtime.registry.lookup import all_commands, describe_slots
from praatlike.runtime.session import Session
from praatlike.runtime.system.files import Files
from praatlike.tools.help import entries
from praatlike.tools.help.entries import Entry, in_order

NOTICE = "<!-- Written by scripts/generate_reference.py from the declarations. Edit those. -->"
OTHER_PAGES = {
    "General": "Commands for any object, and those that need no selection.",
    "Picture": "Viewports, pens, text, marks and shapes, and saving the picture.",
}
# A command that serves several types is described with the first of these that it serves.
HEADS_OF_FAMILIES = "TableOfReal SSCP Covariance Eigen PCA Configuration Distance Matrix PatternList Sound Pitch PitchTier".split()  # noqa: E501, SIM905
INDEX_TEXT = """\
Each command is shown as a script writes it, with the defaults of its fields. The old syntax takes
the same fields: `To CCA... 3` is `To CCA: 3`. `praatlike help` shows the same in a terminal.

Each type's page ends with its attributes and methods in Python. [python.md](python.md) has the
rest of the Python interface."""
FUNCTIONS_TEXT = """\
The suffix of a name gives its type: none for a number, `$` for a string, `#` for a vector, `##` for
a matrix and `$#` for a string vector. Arguments in square brackets may be left out."""


def escaped(text: str) -> str:
    """Prose on one line, in which only `code` keeps a meaning in Markdown."""
    pieces = re.split(r"(`[^`]*`)", " ".join(text.split()))
    pieces[::2] = [re.sub(r"([\\*_<>$~\[])", r"\\\1", piece) for piece in pieces[::2]]
    return "".join(pieces)


def table(headings: Iterable[str], rows: Iterable[Iterable[str]]) -> str:
    lines = [list(headings), ["---" for _ in headings], *rows]
    return "\n".join(
        f"| {' | '.join(cell.replace('|', chr(92) + '|') for cell in line)} |" for line in lines
    )


def page(title: str, parts: Iterable[str]) -> str:
    return "\n\n".join([NOTICE, f"# {title}", *filter(None, parts)]) + "\n"


def entry_markdown(entry: Entry) -> str:
    fields = [(escaped(label), escaped(takes)) for label, takes, _ in entry.fields]
    parts = [
        f"### {escaped(entry.title)}",
        "\n".join(["```praat", *entry.usages, "```"]),
        escaped(entry.description),
        "\n".join(f"- {name}: {escaped(fact)}" for name, fact in entry.facts),
        table(("Field", "Takes"), fields) if fields else "",
    ]
    return "\n\n".join(filter(None, parts))


def member_parts(members: list[tuple[str, str]]) -> list[str]:
    plain = ", ".join(f"`{name}`" for name, doc in members if not doc)
    rows = [(f"`{usage}`", escaped(doc)) for usage, doc in members if doc]
    return [plain and f"Attributes: {plain}.", table(("Member", "Meaning"), rows) * bool(rows)]


class CommandPages:
    """Each command is described on one page; the other types that it serves link to it."""

    def __init__(self, session: Session) -> None:
        self.types = entries.known_types(session)
        self.commands = in_order(all_commands(session))
        self.homes = {command: self.home(command) for command in self.commands}
        self.anchors: dict[Command, str] = {}
        taken: dict[tuple[str, str], int] = defaultdict(int)
        for command, home in self.homes.items():
            slug = re.sub(r"[^\w\- ]", "", command.title.lower()).replace(" ", "-")
            self.anchors[command] = f"{slug}-{taken[home, slug]}" if taken[home, slug] else slug
            taken[home, slug] += 1

    def home(self, command: Command) -> str:
        if entries.is_for_the_picture(command):
            return "Picture"
        if entries.works_on_anything(command):
            return "General"
        slots, made = command.signature.slots, entries.made_types(command)
        for name in (*filter(self.types.get, HEADS_OF_FAMILIES), *self.types):
            kind = self.types[name]
            if command.accepts(slots[0], kind) if slots else kind in made[:1]:
                return name
        return "General"

    def pages(self) -> dict[str, str]:
        about = {name: entries.type_description(self.types[name]) for name in sorted(self.types)}
        about = OTHER_PAGES | about
        rows = [(f"[{name}]({name}.md)", escaped(text)) for name, text in about.items()]
        index = page("Commands", [INDEX_TEXT, table(("Page", "About"), rows)])
        return {"README.md": index} | {f"{n}.md": self.page(n, text) for n, text in about.items()}

    def page(self, name: str, description: str) -> str:
        own = [command for command in self.commands if self.homes[command] == name]
        parts = [escaped(description)]
        if own:
            parts += ["## Commands", *(entry_markdown(entries.command_entry(c)) for c in own)]
        if kind := self.types.get(name):
            others = [c for c in self.commands if self.homes[c] != name]
            makers = [c for c in others if kind in entries.made_types(c)]
            users = [c for c in others if entries.works_on(c, kind)]
            parts += self.links("Made from other types", makers, with_selection=True)
            parts += self.links("Commands on other pages", users, with_selection=False)
            parts += self.python_section(kind)
        return page(name, parts)

    def link(self, command: Command) -> str:
        return f"[{escaped(command.title)}]({self.homes[command]}.md#{self.anchors[command]})"

    def python_section(self, kind: type) -> list[str]:
        methods = [
            (f"`{usage}`", self.link(command))
            for usage, command in python_reference.methods(kind, self.types)
        ]
        about = escaped(kind.__doc__.partition("\n\n")[2])
        members = member_parts(list(python_reference.members(kind)))
        return ["## In Python", about, *members, table(("Method", "Command"), methods)]

    def links(self, heading: str, commands: list[Command], with_selection: bool) -> list[str]:
        lines = []
        for command in commands:
            link = self.link(command)
            has_selection = with_selection or len(command.signature.slots) > 1
            selection = describe_slots(command) if has_selection else ""
            lines.append(f"- {link} ({selection})" if selection else f"- {link}")
        return [f"## {heading}", "\n".join(lines)] if lines else []


def functions_page(session: Session) -> str:
    """A section for each module, under the first sentence of its docstring."""
    sections = defaultdict(list)
    for name in sorted(function_names(session), key=lambda name: (name.casefold(), name)):
        forms = find_function(session, name)
        entry, module = entries.function_entry(forms), import_module(forms[0].call.__module__)
        heading = re.split(r"[.:](?:\s|$)", module.__doc__ or "Other")[0]
        usages = "<br>".join(f"`{usage}`" for usage in entry.usages)
        sections[heading].append((usages, escaped(entry.description)))
    parts = [FUNCTIONS_TEXT]
    for heading, rows in sorted(sections.items()):
        parts += [f"## {escaped(heading)}", table(("Function", "Meaning"), rows)]
    return page("Functions", parts)


def python_page() -> str:
    parts = ["All this is imported from `praatlike`. The [types](README.md) have their own pages."]
    for usage, doc, members in python_reference.names_besides_types():
        parts += [f"## {escaped(usage.partition('(')[0])}", f"`{usage}`" * ("(" in usage)]
        parts += [*map(escaped, doc.split("\n\n")), *member_parts(members)]
    return page("The Python interface", parts)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("docs", nargs="?", type=Path, default=Path(__file__).parents[1] / "docs")
    docs = parser.parse_args().docs
    session = Session(Files(".", trusted=False))
    folder = docs / "commands"
    folder.mkdir(parents=True, exist_ok=True)
    pages = {folder / name: text for name, text in CommandPages(session).pages().items()}
    pages[folder / "python.md"] = python_page()
    pages[docs / "functions.md"] = functions_page(session)
    for outdated in set(folder.glob("*.md")) - pages.keys():
        if outdated.read_text(encoding="utf-8").startswith(NOTICE):
            outdated.unlink()
    for path, text in pages.items():
        path.write_text(text, encoding="utf-8", newline="\n")
    return 0


if __name__ == "__main__":
    sys.exit(main())
