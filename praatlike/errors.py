"""The error that users see, and the signals that end a script."""

import inspect
import os
import warnings
from collections.abc import Callable, Iterable
from itertools import groupby
from typing import Any, NamedTuple

_SHOWN_CALLS = 12
_SHOWN_WIDTH = 160


class Location(NamedTuple):
    """A line of a script: its file, its number in that file, and its text."""

    file: str
    line: int
    text: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


class Span(NamedTuple):
    """A stretch of a file. Lines and columns count from 1, and the end lies just past it."""

    line: int
    column: int
    end_line: int
    end_column: int


class Place(NamedTuple):
    """A stretch of the text that was parsed, by its offsets."""

    text: str
    start: int
    end: int


class ScriptError(Exception):
    """A mistake in a script, its arguments or its data.

    The raiser gives the cause, a hint, and perhaps the `fragment` of the line to point at. The
    parser and the compiler add the `place`, and the runtime the locations, innermost first.
    A hint that takes a search is given as a function, since `nocheck` may never show it.
    """

    def __init__(
        self,
        cause: str,
        hint: str | Callable[[], str | None] | None = None,
        fragment: str = "",
        place: Place | None = None,
    ) -> None:
        super().__init__(cause)
        self.cause, self._hint, self.fragment, self.place = cause, hint, fragment, place
        self.argument: tuple[int, int] | None = None  # a command's bad one, and how many it has
        self.locations: list[Location] = []
        self.span: Span | None = None
        self.indentation = 0  # of the failing line, whose text in `locations` lacks it
        self.output = ""  # what the run wrote before it failed, unless that was streamed

    @property
    def hint(self) -> str | None:
        """What to try."""
        if callable(self._hint):
            self._hint = self._hint()
        return self._hint

    @hint.setter
    def hint(self, hint: str | None) -> None:
        self._hint = hint

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), self.args, vars(self) | {"_hint": self.hint}

    def at(self, location: Location) -> "ScriptError":
        """Add the next location outwards, and return this error."""
        self._hint = self.hint  # while it can still see the variables and objects of that line
        self.locations.append(location)
        return self

    @property
    def file(self) -> str | None:
        """The file that holds the failing line."""
        return self.locations[0].file if self.locations else None

    @property
    def line(self) -> int | None:
        """The number of the failing line in that file."""
        return self.locations[0].line if self.locations else None

    @property
    def column(self) -> int | None:
        """The column of the mistake in that line, counted from 1."""
        if self.span or not self.locations:
            return self.span and self.span.column
        return max(self.locations[0].text.find(self.fragment), 0) + 1

    @property
    def calls(self) -> list[Location]:
        """The lines whose calls led to the failing one, innermost first."""
        return self.locations[1:]

    def __str__(self) -> str:
        lines = [self.cause]
        if self.locations:
            where, column = self.locations[0], (self.column or 1) - 1 - self.indentation
            lines = [f"{where}: {self.cause}", *_excerpt(where, column)]
        if self.hint:
            lines.append(f"  hint: {self.hint}")
        return "\n".join(lines + _call_chain(self.calls))


class Interrupted(ScriptError):
    """The run was cancelled or ran out of time. `nocheck` and `asserterror` do not catch this."""


class InternalError(ScriptError):
    """A fault of praatlike itself, reported at the line that met it."""


class PraatWarning(UserWarning):
    """Something that a command wants its user to know, though it succeeded."""


def warn_in_python(text: str) -> None:
    """The warning names the host's line. A compiled script, which has no module name, is ours."""
    level, frame = 1, inspect.currentframe()
    while frame and frame.f_globals.get("__name__", "praatlike").split(".")[0] == "praatlike":
        level, frame = level + 1, frame.f_back
    warnings.warn(text, PraatWarning, stacklevel=level)


class ScriptExit(BaseException):
    """Ends the current script with success."""


class Quit(BaseException):
    """Ends the whole run with success."""


def suggestion(name: str, known: Iterable[str]) -> str | None:
    """A hint that names the known word nearest to `name`, if one is near."""
    import difflib

    by_folded = {word.casefold(): word for word in known}
    folded = name.casefold()

    def nearness(word: str) -> tuple[float, int]:
        shared_start = os.path.commonprefix([word, folded])  # noqa: RUF071 (these are no paths)
        return difflib.SequenceMatcher(None, word, folded).ratio(), len(shared_start)

    # A name that only lacks words, as "Save as PNG file" does, beats one that has other words.
    words = set(folded.split())
    near = [word for word in by_folded if words < set(word.split())] if len(words) > 1 else []
    near = near or difflib.get_close_matches(folded, by_folded, cutoff=0.7)
    return f'Did you mean "{by_folded[max(sorted(near), key=nearness)]}"?' if near else None


def _excerpt(where: Location, column: int) -> list[str]:
    start = max(0, column - _SHOWN_WIDTH // 2) if len(where.text) > _SHOWN_WIDTH else 0
    shown = where.text[start : start + _SHOWN_WIDTH].replace("\t", " ")
    margin = " " * len(str(where.line))
    return [f"  {where.line} | {shown}", f"  {margin} | {' ' * (column - start)}^"]


def _call_chain(calls: list[Location]) -> list[str]:
    lines = []
    for call, repeats in groupby(calls):
        count = len(list(repeats))
        times = f" ({count} times)" if count > 1 else ""
        lines.append(f"  called from {call}{times}: {call.text[:_SHOWN_WIDTH]}")
    if len(lines) > _SHOWN_CALLS:
        lines[_SHOWN_CALLS - 1 : -1] = [f"  ... {len(lines) - _SHOWN_CALLS} more calls"]
    return lines
