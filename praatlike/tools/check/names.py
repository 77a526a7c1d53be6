"""The variables that a script may assign, anywhere and in any order."""

import re
from collections.abc import Callable, Iterable
from functools import cache

from praatlike.errors import ScriptError
from praatlike.runtime.variables import Variables
from praatlike.syntax.interpolation import PLACEHOLDER

MAX_SUGGESTIONS = 20  # Each goes through all names.


def stem_of(name: str) -> str:
    """An indexed variable goes by its name and a bracket: `a$[i]` gives `a$[`."""
    return "".join(name.partition("[")[:2])


class Names:
    """Full names, as `Mention` writes them. An interpolated part of one can become anything."""

    def __init__(self, names: Iterable[str]) -> None:
        self.literal, patterns = set(), set()
        for name in set(names):
            if PLACEHOLDER.search(name):
                patterns.add(".*".join(map(re.escape, PLACEHOLDER.split(name)[::2])))
            else:
                self.literal.add(name)
        self._matches = re.compile("|".join(sorted(patterns)) or "(?!)").fullmatch

    def __contains__(self, name: str) -> bool:
        stem = stem_of(name)
        return stem in self.literal or self._matches(stem) is not None

    def explainer(self) -> Callable[[str, str], ScriptError]:
        """Gives the error for a missing name in a procedure, in the words of a run."""
        variables = Variables()
        for name in self.literal:
            if name.endswith("["):
                variables.indexed[name[:-1]][1.0] = 0.0
            else:
                variables.plain[name] = 0.0

        @cache
        def explain(name: str, procedure: str) -> ScriptError:
            if explain.cache_info().currsize == MAX_SUGGESTIONS:
                variables.clear()
            error = variables.unknown(name.removesuffix("["), procedure)
            if name.endswith("["):
                error.hint = "No line assigns an element of it."
            error.hint = error.hint or "No line assigns it."
            return error

        return explain
