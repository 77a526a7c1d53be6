"""Finding the separator and the header, from the first lines of a file."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import repeat
from typing import NamedTuple

from praatlike.formats.delimited.quoting import BLANKS, MARK, Lines
from praatlike.objects.cell_text import MISSING_MARKS

SEPARATORS = ("\t", ";", ",", "|")

_SAMPLE_LINES = 60
_SAMPLE = re.compile(f"\\s*+(?:.*+\n?){{1,{_SAMPLE_LINES}}}+")
_NUMBER = re.compile(r"[-+]?[.,]?[0-9][0-9.,]*(?:[eE][-+]?[0-9]+)?")
_COMMA_OUTSIDE_NUMBER = re.compile(r"(?<![0-9]),|,(?![0-9])")


class Structure(NamedTuple):
    separator: str
    header: int  # its position among the lines
    n_fitting: int  # the sampled lines that have the usual number of cells, if that is several


def find_structure(text: str, expected: str | None) -> Structure:
    """The `expected` separator stands unless another clearly divides the lines better."""
    sample = (match[0] if (match := _SAMPLE.match(text)) else text).replace(MARK, "")
    if n_lines := _n_tidy_lines(sample, expected or ","):
        return Structure(expected or ",", 0, n_lines)
    own = _structure(sample, expected or ",", is_expected=True)
    others = [s for s in SEPARATORS if s != own.separator and s in sample]
    if '"' in sample:  # The right separator leaves no more quotes unexplained.
        others = [s for s in others if _n_quotes(sample, s) <= _n_quotes(sample, own.separator)]
    rivals = [_structure(sample, separator, is_expected=expected is None) for separator in others]
    best = max([own, *rivals], key=lambda structure: structure.n_fitting)
    for rival in rivals:
        if rival.n_fitting == best.n_fitting > 0 and _is_likelier(rival, best, sample, expected):
            return rival
    return best


def _n_tidy_lines(sample: str, separator: str) -> int:
    """All the lines, if they have a cell for each label and no other separator fits; else 0."""
    lines = Lines(sample.rstrip("\n"), separator)
    header, labels = lines.lines[0], lines.cells(0)
    has_rival = any(other in header for other in SEPARATORS if other != lines.separator)
    counts = set(map(str.count, lines.lines, repeat(lines.separator)))
    is_tidy = len(labels) > 1 and all(labels) and len(counts) == 1 and not has_rival
    return len(lines.lines) if is_tidy and not header.startswith("#") else 0


def _n_quotes(sample: str, separator: str) -> int:
    return "".join(Lines(sample, separator).lines).count('"')


def _is_likelier(rival: Structure, best: Structure, sample: str, expected: str | None) -> bool:
    """Between two separators that fit equally well."""
    if best.separator == BLANKS:
        return f"{rival.separator} " in sample and rival.separator != "\t"
    if best.separator == "," and rival.separator in "\t;":
        body = sample.split("\n", rival.header + 1)[-1]
        is_praats_table = expected is None and rival.separator == "\t"
        return is_praats_table or ("," in body and not _COMMA_OUTSIDE_NUMBER.search(body))
    return False


def _structure(sample: str, separator: str, is_expected: bool) -> Structure:
    lines = Lines(sample, separator)
    rows = {i: lines.cells(i) for i in range(len(lines.lines))}
    rows = {i: row for i, row in rows.items() if any(row)}
    first = min(rows, default=0)
    width = _commonest(len(row) for row in rows.values())
    rows = _without_comments(rows, width)
    n_wide = sum(len(row) > 1 for row in rows.values())
    if not n_wide or (not is_expected and 2 * n_wide <= len(rows)):
        return Structure(separator, first, 0)
    header = _header(rows, width, is_expected)
    if header + 1 in rows and _spans_columns([row for i, row in rows.items() if i >= header]):
        header += 1
    if len(rows[header]) == 1 and not is_expected:
        return Structure(separator, first, 0)
    n_fitting = sum(i >= header and len(row) == width for i, row in rows.items())
    return Structure(separator, header, n_fitting if len(rows[header]) > 1 else 0)


def _without_comments(rows: dict[int, list[str]], width: int) -> dict[int, list[str]]:
    """A "#" may also label a column of row numbers, or be a cell."""
    others = {i: row for i, row in rows.items() if row[0][:2] not in ("# ", "##", "#")}
    first = min(others, default=0)
    labels, *body = list(others.values()) or [[]]
    are_labels = len(labels) == width and not _n_numbers(labels) and any(map(_n_numbers, body))
    start = first if are_labels else 0
    return {i: row for i, row in rows.items() if i in others or (i >= start and len(row) == width)}


def _header(rows: dict[int, list[str]], width: int, is_expected: bool) -> int:
    """The first row, unless that is plainly a title above a wider row of labels."""
    first, usual = min(rows), _commonest(map(_n_used, rows.values()))
    found = next((i for i, row in rows.items() if usual <= _n_used(row) <= width), first)
    if found == first:
        return first
    above = [row for i, row in rows.items() if i < found]
    is_set_apart = found - first > len(above)
    are_single = all(sum(map(bool, row)) == 1 for row in above)
    n_numbers = _n_numbers(rows[found])
    if n_numbers:
        is_header = is_set_apart and are_single and n_numbers < _n_used(rows[found])
    else:
        has_data = any(_n_numbers(row) for i, row in rows.items() if i > found)
        are_bare = is_expected and all(len(row) == 1 for row in above)
        is_header = is_set_apart or (are_single and has_data) or are_bare
    return found if is_header else first


def _spans_columns(rows: list[list[str]]) -> bool:
    """Whether the first row only heads groups of columns, whose own labels are in the second."""
    if len(rows) < 3 or all(rows[0][1:]) or not all(rows[1]) or _n_numbers(rows[0] + rows[1]):
        return False
    columns = list(zip(*rows, strict=False))[1:]
    return any(
        not top and label not in MISSING_MARKS and _n_numbers(c) for top, label, *c in columns
    )


def _commonest(widths: Iterable[int]) -> int:
    counts = Counter(width for width in widths if width > 1)
    return max(counts, key=lambda width: (counts[width], width), default=1)


def _n_used(row: list[str]) -> int:
    """The number of cells, without the empty ones at the end."""
    return next((n for n in range(len(row), 0, -1) if row[n - 1]), 0)


def _n_numbers(row: list[str]) -> int:
    return sum(_NUMBER.fullmatch(cell) is not None for cell in row)
