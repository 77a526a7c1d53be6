"""Finding declarations by name, through the generated index, with as few imports as possible."""

from collections.abc import Mapping
from importlib import import_module
from typing import Generic, TypeVar

from praatlike.lazy import silence_numpy

Declaration = TypeVar("Declaration")

# For each name, the modules that declare it, each with the types that it serves there ("" for any).
Index = Mapping[str, tuple[tuple[str, str], ...]]


class Catalogue(Generic[Declaration]):
    """The declarations of one kind, filled in as their modules are imported."""

    def __init__(self, index: Index) -> None:
        self.declared: dict[str, list[Declaration]] = {}
        self._index = index
        self._imported: set[str] = set()

    def declare(self, name: str, declaration: Declaration) -> None:
        self.declared.setdefault(name, []).append(declaration)

    def __contains__(self, name: str) -> bool:
        return name in self._index or name in self.declared

    def lookup(self, name: str, type_name: str | None = None) -> list[Declaration]:
        """The declarations of `name`: at least those that may serve a type, if one is given."""
        for module, served in self._index.get(name, ()):
            is_needed = type_name is None or not served or type_name in served.split()
            if is_needed and module not in self._imported:
                import_module(f"praatlike.{module}")
                self._imported.add(module)
        silence_numpy()
        return self.declared.get(name, [])

    def everything(self) -> dict[str, list[Declaration]]:
        return {name: self.lookup(name) for name in (*self._index, *self.declared)}
