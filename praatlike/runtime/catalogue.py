"""Finding declarations by name while importing as few modules as possible."""

import os
from functools import cached_property
from importlib import import_module
from typing import Generic, TypeVar

from praatlike.lazy import silence_numpy

Declaration = TypeVar("Declaration")


class Catalogue(Generic[Declaration]):
    """The declarations in the modules of one package, filled in as those are imported.

    A declaration spells its name in double quotes, so the source is its own index, which cannot go
    stale: searching it takes a millisecond, where importing everything takes hundreds.
    """

    def __init__(self, package: str) -> None:
        self._package = package
        self._declared: dict[str, list[Declaration]] = {}
        self._searched: set[str] = set()
        self._is_complete = False

    def declare(self, name: str, declaration: Declaration) -> None:
        self._declared.setdefault(name, []).append(declaration)

    def lookup(self, name: str, thorough: bool = True) -> list[Declaration]:
        """All declarations of `name`. `thorough` imports everything before it concludes to none."""
        if not self._is_complete and name not in self._searched:
            for module in self.modules_naming(name):
                import_module(module)
            if name in self._declared:
                self._searched.add(name)
            elif thorough:
                self.everything()
        silence_numpy()
        return self._declared.get(name, [])

    def modules_naming(self, name: str) -> list[str]:
        # The vector and matrix forms of a function may be derived from its plain name.
        quoted = {f'"{spelling}"'.encode(errors="replace") for spelling in (name, name.rstrip("#"))}
        return [module for q in quoted for module, source in self._sources.items() if q in source]

    def everything(self) -> dict[str, list[Declaration]]:
        for module in self._sources:
            import_module(module)
        self._is_complete = True
        return self._declared

    @cached_property
    def _sources(self) -> dict[str, bytes]:
        (root,) = import_module(self._package).__path__
        sources = {}
        for folder, subfolders, files in os.walk(root):
            subfolders[:] = sorted(name for name in subfolders if name[0] != "_")
            package = self._package + folder[len(root) :].replace(os.sep, ".")
            for name in sorted(files):
                if name.endswith(".py") and name[0] not in "_.":
                    with open(os.path.join(folder, name), "rb") as file:
                        sources[f"{package}.{name[:-3]}"] = file.read()
        return sources
