"""A short cut past `Tokens`, for the plainest data in a text object file.

Tokens need numpy, and cost more than a whole small file does here. A cursor takes only what is
beyond doubt. Where it gives None it has not moved, and tokens take over, for the errors too.
"""

import re
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from typing import Any

from praatlike.formats.timed_texts import RecordFields, TimedTexts, first_misfit

_WORDS = r'[^"!<+\-.0-9]*+'
_COMMENTARY = rf"{_WORDS}(?:(?<=\[)[0-9]++{_WORDS})?+(?<=[ \t\n])"  # such as "item [1]: name = "
_END = r"(?=[ \t\n])"
_NUMBER = r"(-?[0-9][-+.0-9e]*+)"
_QUOTED = r'"([^"]*+(?:""[^"]*+)*+)"'

WHOLE = re.compile(rf"{_COMMENTARY}([0-9]{{1,15}}){_END}").match
REAL = re.compile(rf"{_COMMENTARY}(-?[0-9]{{1,20}}(?:\.[0-9]*)?){_END}").match
TEXT = re.compile(_COMMENTARY + _QUOTED + _END).match
PRESENT = re.compile(rf"{_COMMENTARY}(<exists>){_END}").match
_only_blanks = re.compile(r"[ \t\n]*+\Z").match

_BLOCK = 2048  # records at a time
_RECORD_ROOM, _SPARE_ROOM = 200, 10_000  # characters


class TextCursor:
    def __init__(self, text: str, position: int) -> None:
        self.text, self.position = text, position

    def is_at_end(self) -> bool:
        return _only_blanks(self.text, self.position) is not None

    def take(self, find: Callable[[str, int], re.Match[str] | None]) -> str | None:
        """The next value, if `find` matches it: one of WHOLE, REAL, TEXT and PRESENT."""
        if (match := find(self.text, self.position)) is None:
            return None
        self.position = match.end()
        return match[1]

    def timed_texts(self, fields: RecordFields, count: int) -> TimedTexts | None:
        return self._records(fields, count, True) or self._records(fields, count, False)

    def _records(self, fields: RecordFields, count: int, as_praat: bool) -> TimedTexts | None:
        n_times = len(fields.times)
        split, stride = _record_splitter(fields, as_praat), n_times + 3
        position, found = self.position, TimedTexts([[] for _ in range(n_times)], [])
        while wanted := min(count - len(found.texts), _BLOCK):
            window = self.text[position : position + wanted * _RECORD_ROOM + _SPARE_ROOM]
            parts = split(window, wanted)
            rest = parts.pop()
            if parts and parts[-1] is not None:
                rest = parts[-1]
                del parts[-stride:]
            times = _floats([parts[1 + i :: stride] for i in range(n_times)])
            if not parts or times is None:
                return None
            position += len(window) - len(rest)
            for column, more in zip(found.times, times, strict=True):
                column += more
            texts = parts[1 + n_times :: stride]
            is_escaped = '"' in "".join(texts)
            found.texts.extend([text.replace('""', '"') for text in texts] if is_escaped else texts)
        self.position = position
        return found


@cache
def _record_splitter(fields: RecordFields, as_praat: bool) -> Callable[[str, int], list[Any]]:
    """The very words of Praat's long format are matched in less than half the time."""
    if as_praat:
        times = "".join([rf"\n *+{name} = {_NUMBER} " for name in fields.times])
        record = rf" \n *+{fields.record} \[[0-9]++\]:{times}\n *+{fields.text} = "
    else:
        record = _COMMENTARY + rf"{_NUMBER}[ \t\n]{_WORDS}(?<=[ \t\n])" * len(fields.times)
    # The alternative takes all that follows the last plain record, so nothing is skipped.
    return re.compile(f"{record}{_QUOTED}{_END}|(.+)", re.DOTALL).split


def _floats(words: list[list[str]]) -> list[list[float]] | None:
    with suppress(ValueError):
        times = [list(map(float, words[0]))]
        for ends in words[1:]:
            is_adjacent = bool(ends) and ends[:-1] == words[0][1:]
            times.append([*times[0][1:], float(ends[-1])] if is_adjacent else [*map(float, ends)])
        if first_misfit(times) is None:
            return times
    return None
