#!/usr/bin/env python3
"""Write praatlike/index.py and praatlike/__init__.pyi from the declarations."""

import argparse
import json
import pkgutil
import sys
from collections import defaultdict
from importlib import import_module
from pathlib import Path

import praatlike
from praatlike.formats.layouts import LAYOUTS
from praatlike.formats.readers import READERS
from praatlike.objects.base import PraatObject
from praatlike.runtime.registry.commands import COMMANDS, Command
from praatlike.runtime.registry.functions import FUNCTIONS

NOTICE = "Written by scripts/generate_index.py from the declarations. Edit those."


def import_all() -> None:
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
    def by_module(catalogue, function_of):
        declared = catalogue.declared.items()
        return {name: {function_of(d).__module__: "" for d in found} for name, found in declared}

    types = "".join(f'    "{name}": "{short(kind.home)}",\n' for name, kind in all_types().items())
    return "\n".join(
        [
            f'"""Which module declares what.\n\n{NOTICE}\n"""\n',
            f"TYPES = {{\n{types}}}\n",
            table("LAYOUTS", by_module(LAYOUTS, lambda layout: layout.fields)),
            table("READERS", by_module(READERS, lambda read: read)),
            table("FUNCTIONS", by_module(FUNCTIONS, lambda function: function.call)),
            table("COMMANDS", {t: command_modules(c) for t, c in COMMANDS.declared.items()}),
        ]
    )


def stub_text() -> str:
    """What `praatlike/__init__.py` imports on first use, for editors and type checkers."""
    homes = {name: short(kind.home) for name, kind in all_types().items()} | praatlike.PUBLIC
    lines = sorted(
        f"from praatlike.{home} import {name} as {name}\n" for name, home in homes.items()
    )
    return f"# {NOTICE}\n\n{''.join(lines)}\n__version__: str\n"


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
