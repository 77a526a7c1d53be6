"""Finding the data in a text object file.

Only three things are data: a word that starts like a number, a "string" and a <flag>. All other
words are commentary, and so is the rest of a line after an exclamation mark.
"""

from __future__ import annotations

import bisect
import re
from functools import cache
from itertools import islice
from typing import TYPE_CHECKING

from praatlike.lazy import np
from praatlike.text.number_arrays import read_comma_separated
from praatlike.text.numbers import UNDEFINED, UNDEFINED_TEXT, defined, parse_number

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from praatlike.numerics.arrays import FloatArray

COMMENTARY, NUMBER, STRING, FALSE, TRUE, MALFORMED = range(6)

_CHUNK = 1 << 18  # characters scanned at a time
_STRING = re.compile(r'"([^"]*+(?:""[^"]*+)*+)"')
_STRING_OR_COMMENT = re.compile(r'("[^"]*")|!.*')
_WORD = re.compile(rf'{_STRING.pattern}|!.*|"|[^\0- "!\xa0]+')
_DECIMAL = r"(?:[0-9]+\.?[0-9]*|\.[0-9]+)(?:[eE][-+]?[0-9]+)?"
_NUMBER = re.compile(rf"([-+]?)(0[xX][0-9a-fA-F]+|{_DECIMAL}%?)(?:/({_DECIMAL}))?[,;]?")


@cache
def _kinds_by_first_two_bytes() -> NDArray[np.uint8]:
    kinds = np.zeros((256, 256), np.uint8)
    kinds[list(b"0123456789+-")] = kinds[ord("."), list(b"0123456789")] = NUMBER
    kinds[ord('"')] = STRING
    kinds[ord("<"), list(b"anf")] = FALSE
    kinds[ord("<"), list(b"eyt")] = TRUE
    return kinds


class Tokens:
    """The kind of each datum in order, and apart from that all numbers and all strings."""

    def __init__(self, text: str, start: int) -> None:
        self.text = text
        self.strings: list[str] = []
        self._chunk_starts, self._counts_before = [start], [0]
        kinds, numbers = [], [np.empty(0)]
        while start < len(text):
            start, outside = self._take_strings(start)
            chunk_kinds, chunk_numbers = _scan(outside)
            kinds.append(chunk_kinds.tobytes())
            numbers.append(chunk_numbers)
            self._chunk_starts.append(start)
            self._counts_before.append(self._counts_before[-1] + len(chunk_kinds))
        self.kinds, self.numbers = bytearray().join(kinds), np.concatenate(numbers)
        if self.kinds.count(STRING) > len(self.strings):
            self.kinds[self.kinds.rindex(STRING)] = MALFORMED  # A quote is never closed.

    def locate(self, index: int) -> tuple[int, str]:
        """The line and the text of a datum, for an error."""
        chunk = bisect.bisect_right(self._counts_before, index) - 1
        words = _WORD.finditer(self.text, self._chunk_starts[max(chunk, 0)])
        kinds = _kinds_by_first_two_bytes()
        data = (w for w in words if kinds[tuple(f"{w[0][:2]} ".encode(errors="replace")[:2])])
        word = next(islice(data, max(index - self._counts_before[chunk], 0), None), None)
        position = word.start() if word else len(self.text.rstrip())
        return self.text.count("\n", 0, position) + 1, word[0] if word else ""

    def _take_strings(self, start: int) -> tuple[int, str]:
        """Give the end of the next chunk, and its text with a bare quote for each string."""
        length = _CHUNK
        while True:
            end = self.text.find("\n", start + length) + 1 or len(self.text)
            chunk = self.text[start:end]
            if "!" in chunk:
                chunk = _STRING_OR_COMMENT.sub(r"\1", chunk)
            pieces = _STRING.split(chunk)
            outside, strings = pieces[::2], pieces[1::2]
            is_open = '"' in "".join(outside)
            if not is_open or end == len(self.text):
                break
            length *= 2
        if is_open:
            last = next(i for i, piece in enumerate(outside) if '"' in piece)
            outside[last:], strings[last:] = [outside[last].partition('"')[0], ""], []
        if '"' in "".join(strings):
            strings = [string.replace('""', '"') for string in strings]
        self.strings += strings
        return end, ' " '.join(outside)


def _scan(text: str) -> tuple[NDArray[np.uint8], FloatArray]:
    data = bytearray(f" {text} ".replace("\xa0", " "), "ascii", "replace")
    characters = np.frombuffer(data, np.uint8)
    is_ink = characters > ord(" ")
    edges = np.flatnonzero(is_ink[1:] != is_ink[:-1]) + 1
    starts, ends = edges[::2], edges[1::2]
    first_two = characters.take(starts).astype(np.uint16) << 8 | characters[1:].take(starts)
    kinds = _kinds_by_first_two_bytes().take(first_two)
    are_numbers = np.flatnonzero(kinds == NUMBER)
    starts, ends, kinds = starts[are_numbers], ends[are_numbers], kinds.compress(kinds)
    numbers = np.full(len(starts), UNDEFINED)
    is_defined = (characters[starts + 1] != ord("-")) | (ends - starts != len(UNDEFINED_TEXT))
    starts, ends = starts[is_defined], ends[is_defined]
    if not len(starts):
        return kinds, numbers

    # Cut out the numbers, each with a comma in place of the blank after it.
    characters[ends] = ord(",")
    cuts = np.zeros(2 * len(starts) + 1, np.intp)
    cuts[1::2], cuts[2::2] = starts, ends + 1
    is_kept = np.frombuffer(b"\0\1" * len(starts), bool).repeat(cuts[1:] - cuts[:-1])
    values = read_comma_separated(characters[: len(is_kept)][is_kept][:-1].tobytes(), len(starts))
    if values is None:
        spans = zip(starts.tolist(), ends.tolist(), strict=True)
        values = np.array([_number(data[start:end].decode()) for start, end in spans])
        places = np.flatnonzero(kinds == NUMBER)[is_defined]
        kinds[places[np.isinf(values)]] = MALFORMED
    numbers[is_defined] = values
    return kinds, numbers


def _number(word: str) -> float:
    """A number in any of Praat's spellings, such as `3/4` or `5%`; infinity if it is none."""
    match = _NUMBER.fullmatch(word)
    if match is None:
        return np.inf
    sign, numerator, denominator = match.groups()
    value = parse_number(sign + ("0" if numerator[0] == "." else "") + numerator)
    if denominator is None:
        return value
    return defined(value / float(denominator)) if float(denominator) else UNDEFINED
