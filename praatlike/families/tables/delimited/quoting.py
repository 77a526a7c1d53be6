"""Cells in quotes. Each is replaced by a placeholder, so that plain splitting finds the cells.

The `csv` module cannot serve: it does not tell which cells were quoted, its escape character would
eat the backslashes of Praat's symbols, and its limit on a cell's length is the whole process's.
"""

import re

from praatlike.lazy import np

BLANKS = " "  # as a separator: any run of blanks and tabs
NULL = "\0"  # delimits a placeholder

_PLACEHOLDER = re.compile("\0[0-9]+\0")
_WORDS = re.compile("[^ \t\v\f]+").findall  # A no-break space holds a cell together.
_WIDE_BLANK = re.compile("[\x85\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]")
# What stands between the quotes, by the way in which a quote is written there.
_INSIDE = {'""': '[^"]*+(?:""[^"]*+)*+', '\\"': r'(?:[^"\\]++|\\"|\\)*'}


class Lines:
    """The lines of a text, with `separator` between the cells, and the quoted cells taken out."""

    def __init__(self, text: str, separator: str) -> None:
        self.quoted: dict[str, str] = {}  # by placeholder
        self.unclosed: int | None = None  # the first line with a quote that opens no whole cell
        if '"' in text:
            are_idle = _quotes_are_idle(text, separator)
            text = text.replace('"', "") if are_idle else self._masked(text, separator)
        self.lines = text.split("\n")
        self.separator = "\t" if separator == BLANKS else separator
        if separator == BLANKS:
            self.lines = list(
                map("\t".join, map(str.split if text.isascii() else _WORDS, self.lines))
            )

    def number(self, index: int) -> int:
        """The number in the file of one of `lines`."""
        placeholders = _PLACEHOLDER.findall("".join(self.lines[:index]))
        return index + 1 + sum(self.quoted[key].count("\n") for key in placeholders)

    def unpacked(self, cells: list[str]) -> list[str]:
        """The text of each cell: what was in quotes, or else without the blanks around it."""
        cells = list(map(str.strip, cells))
        return list(map(self.quoted.get, cells, cells)) if self.quoted else cells

    def _masked(self, text: str, separator: str) -> str:
        edge, padding = ("[ \t\n]", "") if separator == BLANKS else (f"[{separator}\n]", " *+")

        def split(escape: str) -> list[str]:
            cell = f'({edge}){padding}"({_INSIDE[escape]})"(?={padding}{edge})'
            return re.split(cell, f"\n{text}\n")

        def n_left(pieces: list[str]) -> int:
            return "".join(pieces[::3]).count('"')

        escape, pieces = '""', split('""')
        if '\\"' in text and n_left(as_in_r := split('\\"')) < n_left(pieces):
            escape, pieces = '\\"', as_in_r
        keys = {inside: f"\0{i}\0" for i, inside in enumerate(dict.fromkeys(pieces[2::3]))}
        pieces[2::3] = map(keys.__getitem__, pieces[2::3])
        masked = "".join(pieces)
        stray = re.search(f'{edge}{padding}"', masked) if '"' in masked else None
        # Praat quotes nothing between tabs or blanks, and in SAMPA a quote marks stress.
        is_doubtful = separator in ("\t", BLANKS) and masked.lstrip()[:1] != NULL
        if is_doubtful and (stray or not _were_needed(list(keys), text, separator)):
            return text
        self.quoted = {key: inside.replace(escape, '"') for inside, key in keys.items()}
        if stray:
            self.unclosed = masked.count("\n", 0, stray.end()) - 1
        return masked[1:-1]


def _quotes_are_idle(text: str, separator: str) -> bool:
    """Whether all quotes enclose whole cells that would read the same without, as R's mostly do."""
    if separator == BLANKS or (separator == "\t" and text[0] != '"'):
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
    if not all(map(re.compile(f'[\t\n",;{separator}]').search, insides)):
        return False
    if not re.search(f"[{separator}\n]", "".join(insides)):
        return True
    between = None if separator == BLANKS else separator
    return len({len(line.split(between)) for line in text.split("\n") if line.strip()}) > 1
