"""Finding the line of labels: the first, unless that plainly is a title or a comment."""

import re
from collections import Counter
from itertools import compress, islice

from praatlike.families.tables.delimited.quoting import Lines
from praatlike.text.cell_text import MISSING_MARKS

SEPARATORS = ("\t", ";", ",", "|")

_SAMPLED_LINES = 100
_NUMBER = re.compile(r"[-+]?[.,]?[0-9][0-9.,]*(?:[eE][-+]?[0-9]+)?")


def header_line(lines: Lines, is_filled: list[bool], is_expected: bool) -> int:
    """Its position. Under a separator that nobody asked for, a title takes more proof."""
    at = list(islice(compress(range(len(is_filled)), is_filled), _SAMPLED_LINES))
    rows = [[cell.strip() for cell in lines.lines[i].split(lines.separator)] for i in at]
    widths = Counter(len(row) for row in rows if not row[0].startswith("#"))
    width = max(widths, key=lambda n: (n > 1, widths[n]), default=len(rows[0]))

    def is_comment(row: list[str]) -> bool:
        return row[0].startswith("#") and len(row) != width

    def may_be_title(k: int) -> bool:
        if len(rows[k]) != width and at[k + 1] > at[k] + 1:
            return width > 1  # A blank line sets it apart, and it holds the separator by chance.
        return width > 1 and bool(rows[k][0]) and not any(rows[k][1:])

    k = next((k for k in range(len(at) - 1) if not (is_comment(rows[k]) or may_be_title(k))), 0)
    if k in (0, len(at) - 1):
        return at[0]
    titles = [row for row in rows[:k] if not is_comment(row)]
    labels, *body = map(lines.unpacked, rows[k:])
    n_labels, is_set_apart = sum(map(bool, rows[k])), at[k] - at[0] > k
    numeric = Counter(j for row in body for j, cell in enumerate(row) if _NUMBER.fullmatch(cell))
    values = {
        j for j, cell in enumerate(labels) if _NUMBER.fullmatch(cell) or cell in MISSING_MARKS
    }
    is_data = bool(numeric) and numeric.keys() <= values
    if not titles:  # Between blanks, "# a b" above "1 2" has the labels.
        return at[0] if is_data and rows[k - 1][0] == "#" else at[k]
    if any(any(row[1:]) for row in titles) and (is_data or not numeric):
        return at[0]
    if is_data and not (is_set_apart and n_labels > max(2, len(values))):
        return at[0]
    # In "a;b" above "x;1,5", the first line is no title: the separator is the wrong one.
    title, line = "".join(map("".join, titles)), "".join(rows[k])
    if n_labels < 2 or any(s in title and s in line for s in SEPARATORS):
        return at[0]
    is_plain = is_expected and (n_labels > 2 or all(len(row) == 1 for row in titles))
    has_data = any(is_expected or 2 * count > len(body) for count in numeric.values())
    return at[k] if has_data or is_set_apart or is_plain else at[0]
