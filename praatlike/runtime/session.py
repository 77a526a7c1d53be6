"""All the state of one interpreter that functions and commands can reach."""

from __future__ import annotations

import time
from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import cached_property
from random import Random
from typing import Any, NamedTuple, Protocol, TypeVar

from praatlike.errors import Location, warn_in_python
from praatlike.lazy import np
from praatlike.objects.base import PraatObject
from praatlike.runtime.formula import Formula
from praatlike.runtime.info import Info
from praatlike.runtime.store import ObjectStore
from praatlike.runtime.system.files import Files
from praatlike.runtime.variables import Variables
from praatlike.values import Kind, Value

Part = TypeVar("Part")


class Question(NamedTuple):
    """What a script wants to know: a field of a pause dialog, its button, or a file name.

    `name` is the name under which an answer can be given in advance. A `default` of None means
    that the script cannot go on without an answer.
    """

    title: str
    name: str
    label: str
    type: str
    default: str | None
    options: tuple[str, ...] = ()


class Frame(Protocol):
    """The running script. The compiler supplies it, so that the runtime need not import that."""

    variables: Variables
    procedure: str  # the one that was called last and has not returned, or ""

    def evaluate(self, text: str, kind: Kind) -> Value: ...

    def formula(self, text: str) -> Formula: ...

    def run_script(self, name: str, arguments: Sequence[Value] | str) -> None:
        """Run another script. A str holds old-style arguments that have yet to be split."""


class Session:
    frame: Frame

    def __init__(self, files: Files, seed: int | None = None) -> None:
        self.files = files
        self.store = ObjectStore()
        self.info = Info()
        self.cancellation = files.cancellation
        self.stopwatch = time.perf_counter()
        self.warn: Callable[[str], None] = warn_in_python
        # Answers to dialogs and file choosers: given ones by name, then a host's callback.
        self.answers: dict[str, Any] = {}
        self.ask: Callable[[Question], Any] | None = None
        # For the registry: what a host has added, and what has been looked up since.
        self.host_commands: dict[str, list[Any]] = {}
        self.host_functions: dict[str, list[Any]] = {}
        self.host_types: dict[str, type[PraatObject]] = {}
        self.dispatch_tables: dict[Any, Any] = {}
        # By title and number of arguments: the selections of at most one object, as their types.
        self.selections_met = defaultdict[tuple[str, int], dict[Any, None]](dict)
        self.on_line: Callable[[Location], None] | None = None  # set before anything is compiled
        self._parts: dict[type, Any] = {}
        self._warnings: set[str] = set()
        self._seed = seed

    def part(self, kind: type[Part]) -> Part:
        """This session's one instance of a class, made on first use: the picture, for example."""
        if kind not in self._parts:
            self._parts[kind] = kind()
        found: Part = self._parts[kind]
        return found

    def warn_once(self, text: str) -> None:
        """For a warning that a loop would otherwise repeat."""
        if text not in self._warnings:
            self._warnings.add(text)
            self.warn(text)

    def reseed(self, seed: int | None) -> None:
        self._seed = seed
        for generator in ("random", "scalar_random"):
            vars(self).pop(generator, None)

    @cached_property
    def random(self) -> np.random.Generator:
        """The source of random arrays."""
        return np.random.default_rng(None if self._seed is None else self._seed % 2**64)

    @cached_property
    def scalar_random(self) -> Random:
        """The source of single random numbers: quicker for those, and without numpy."""
        return Random(self._seed)
