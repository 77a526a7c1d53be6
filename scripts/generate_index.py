#!/usr/bin/env python3
"""Write praatlike/index.py and praatlike/__init__.pyi from the declarations."""

import argparse
import json
import pkgutil
import sys
from collections import defaultdict
from functools import cache
from importlib import import_module
from pathlib import Path

import python_interface

import praatlike
from praatlike import index
from praatlike.api.methods import commands_of
from praatlike.formats.layouts import LAYOUTS
from praatlike.formats.readers import READERS
from praatlike.objects.base import PraatObject
from praatlike.runtime.dialect import ABSENT_TYPES
from praatlike.runtime.registry.commands import COMMANDS, Command
from praatlike.runtime.registry.functions import FUNCTIONS

NOTICE = "Written by scripts/generate_index.py from the declarations. Edit those."
NO_METHODS = {"Remove"}  # Python has no list of objects.


def import_all() -> None:
    for outdated in (index.COMMANDS, index.FUNCTIONS, index.LAYOUTS, index.READERS):
        outdated.clear()
    for name in ("functions", "families"):
        package = import_module(f"praatlike.{name}")
        for module in pkgutil.walk_packages(package.__path__, f"{package.__name__}."):
            import_module(module.name)


def all_types() -> dict[str, type[PraatObject]]:
    kinds = [PraatObject]
    for kind in kinds:
        kinds += kind.__subclasses__()
    public = {kind.__name__: kind for kind in kinds if kind.__module__ == "praatlike"}
    return dict(sorted(public.items()))


def short(module: str) -> str:
    return module.removeprefix("praatlike.")


def command_modules(commands: list[Command]) -> dict[str, str]:
    """Each module with the types that its commands take; none for one that takes anything."""
    served, types = defaultdict(set), all_types()
    for command in commands:
        slots = command.signature.slots
        is_general = not slots or any(PraatObject in slot.types for slot in slots)
        taken = {n for n, kind in types.items() if any(command.accepts(s, kind) for s in slots)}
        served[command.run.__module__] |= {""} if is_general else taken or {"-"}
    return {
        module: "" if "" in names else " ".join(sorted(names)) for module, names in served.items()
    }


@cache
def all_methods() -> dict[tuple[str, str], list[str]]:
    """The types that have each method, by its name and the title of its command."""
    types, found = all_types(), {}
    for title in sorted({title.removesuffix("...") for title in COMMANDS.declared} - NO_METHODS):
        if names := [name for name, kind in types.items() if commands_of(kind, title)]:
            found[python_interface.method_name(title, [*types, *ABSENT_TYPES]), title] = names
    return found


def table(name: str, modules: dict[str, dict[str, str]]) -> str:
    lines = [
        f"    {json.dumps(key, ensure_ascii=False)}: ("
        + "".join(
            f'("{short(module)}", "{types}"), ' for module, types in sorted(found.items())
        ).rstrip()
        + "),\n"
        for key, found in sorted(modules.items())
    ]
    return f"{name}: dict[str, tuple[tuple[str, str], ...]] = {{\n{''.join(lines)}}}\n"


def index_text() -> str:
    def by_module(catalogue, module_of):
        declared = catalogue.declared.items()
        return {name: {module_of(d): "" for d in found} for name, found in declared}

    methods = "".join(
        f'    ("{name}", {json.dumps(title, ensure_ascii=False)}, "{" ".join(names)}"),\n'
        for (name, title), names in all_methods().items()
    )
    types = "".join(f'    "{name}": "{short(kind.home)}",\n' for name, kind in all_types().items())
    return "\n".join(
        [
            f'"""Which module declares what.\n\n{NOTICE}\n"""\n',
            f"TYPES = {{\n{types}}}\n",
            table("LAYOUTS", by_module(LAYOUTS, lambda layout: layout.fields.__module__)),
            table("READERS", by_module(READERS, lambda read: read.__module__)),
            table("FUNCTIONS", by_module(FUNCTIONS, lambda function: function.home)),
            table("COMMANDS", {t: command_modules(c) for t, c in COMMANDS.declared.items()}),
            "# The name of each method, the title of its command, and the types that have it.",
            f"METHODS: tuple[tuple[str, str, str], ...] = (\n{methods})\n",
        ]
    )


def stub_text() -> str:
    """What `praatlike/__init__.py` imports on first use, for editors and type checkers."""
    types, lines = all_types(), []
    lines += [f"from {kind.home} import {name} as _{name}\n" for name, kind in types.items()]
    lines += [f"from praatlike.{home} import {n} as {n}\n" for n, home in praatlike.PUBLIC.items()]
    classes = [
        python_interface.class_stub(
            kind, {m: t for (m, t), names in all_methods().items() if name in names}, types
        )
        for name, kind in types.items()
    ]
    unchecked = "overload-overlap, overload-cannot-match, override"
    heading = f'# {NOTICE}\n# mypy: disable-error-code="{unchecked}"\n'
    parts = [heading, python_interface.IMPORTS, "".join(sorted(lines)), "__version__: str"]
    return "\n".join([*parts, python_interface.TABLE_LIKE]) + "".join(classes)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("package", nargs="?", type=Path, default=Path(praatlike.__file__).parent)
    package = parser.parse_args().package
    import_all()
    for name, text in (("index.py", index_text()), ("__init__.pyi", stub_text())):
        (package / name).write_text(text, encoding="utf-8", newline="\n")
    return 0


if __name__ == "__main__":
    sys.exit(main())
