"""Cells in quotes. Each is replaced by a mark, so that plain splitting finds lines and cells."""

import re

import numpy as np

from praatlike.formats.faults import fault_in_line

BLANKS = " "  # as a separator: any run of white space
MARK = "\0"
# Praat quotes nothing between these, and in SAMPA a quote marks stress.
QUOTES_ARE_OPTIONAL = ("\t", BLANKS)

_MARKED = re.compile("\0[0-9]+\0")
_WIDE_BLANK = re.compile("[\x85\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]")
_NEEDS_QUOTES = re.compile('[\t\n",;]')


class Lines:
    """The lines of a text, with `separator` between the cells and a mark for each quoted one."""

    def __init__(self, text: str, separator: str) -> None:
        self.quoted: dict[str, str] = {}  # by mark
        self._stray_at: int | None = None
        self._text = text
        if '"' in text:
            are_idle = _quotes_are_idle(text, separator)
            text = text.replace('"', "") if are_idle else self._masked(text, separator)
        self.lines = text.split("\n")
        self.separator = separator
        if separator == BLANKS:
            self.lines = list(map("\t".join, map(str.split, self.lines)))
            self.separator = "\t"

    def check_quotes(self, source: str) -> None:
        if self._stray_at is not None:
            raise fault_in_line(
                source,
                self.number(self._stray_at),
                "A cell starts with a quote, but does not end with one.",
                'Put the whole cell in quotes, and double each quote in it: "say ""a""".',
            )

    def all_start_with_quotes(self) -> bool:
        return all(line[0] == '"' for line in self._text.split("\n") if line)

    def number(self, index: int) -> int:
        """The number in the file of one of `lines`."""
        marks = _MARKED.findall("".join(self.lines[:index]))
        return index + 1 + sum(self.quoted[mark].count("\n") for mark in marks)

    def unpacked(self, cells: list[str]) -> list[str]:
        """The text of each cell: what was in quotes, or else without the blanks around it."""
        cells = list(map(str.strip, cells))
        return list(map(self.quoted.get, cells, cells)) if self.quoted else cells

    def cells(self, index: int) -> list[str]:
        return self.unpacked(self.lines[index].split(self.separator))

    def _masked(self, text: str, separator: str) -> str:
        edge, padding = ("[ \t\n]", "") if separator == BLANKS else (f"[{separator}\n]", " *+")
        pieces = re.split(
            f'({edge}){padding}"([^"]*+(?:""[^"]*+)*+)"(?={padding}{edge})', f"\n{text}\n"
        )
        marks = {inside: f"\0{i}\0" for i, inside in enumerate(dict.fromkeys(pieces[2::3]))}
        pieces[2::3] = map(marks.__getitem__, pieces[2::3])
        masked = "".join(pieces)
        stray = re.search(f'{edge}{padding}"', masked) if '"' in masked else None
        is_doubtful = separator in QUOTES_ARE_OPTIONAL and masked.lstrip()[:1] != MARK
        if is_doubtful and (stray or not _were_needed(list(marks), text, separator)):
            return text
        self.quoted = {mark: inside.replace('""', '"') for inside, mark in marks.items()}
        if stray:
            self._stray_at = masked.count("\n", 0, stray.end()) - 1
        if "" in marks:  # A row of nothing but empty quotes is blank.
            empty = marks[""]
            masked = re.sub(f"\n{empty}(?:{edge}(?<!\n){empty})++(?=\n)", "\n", masked)
        return masked[1:-1]


def _quotes_are_idle(text: str, separator: str) -> bool:
    """Whether all quotes enclose whole cells that would read the same without, as R's mostly do."""
    if separator == BLANKS or (separator in QUOTES_ARE_OPTIONAL and text[0] != '"'):
        return False
    data = f"\n{text}\n".encode(errors="replace").replace(b"\n", separator.encode())
    characters = np.frombuffer(data, np.uint8)
    quotes = np.flatnonzero(characters == ord('"'))
    opening, closing = quotes[::2], quotes[1::2]
    edges = np.flatnonzero(characters == ord(separator))
    is_quoted = characters[edges[:-1] + 1] == ord('"')
    starts, ends = edges[:-1][is_quoted] + 1, edges[1:][is_quoted] - 1
    if not (np.array_equal(opening, starts) and np.array_equal(closing, ends)):
        return False
    # The ends of a cell must survive trimming, and an empty one may be all that keeps its row.
    rims = characters[np.concatenate([opening + 1, closing - 1])]
    return bool((rims > ord('"')).all()) and (text.isascii() or not _WIDE_BLANK.search(text))


def _were_needed(insides: list[str], text: str, separator: str) -> bool:
    """Whether a spreadsheet would have added these quotes; if not, they belong to the cells."""
    if not all(_NEEDS_QUOTES.search(inside) or separator in inside for inside in insides):
        return False
    if not re.search(f"[{separator}\n]", "".join(insides)):
        return True
    between = None if separator == BLANKS else separator
    return len({len(line.split(between)) for line in text.split("\n") if line.strip()}) > 1
