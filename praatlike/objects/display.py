"""A table as people read it, in text or in HTML. Long and wide ones lose their middle."""

from __future__ import annotations

import unicodedata
from collections.abc import Callable
from typing import Any, NamedTuple

from praatlike.objects.base import PraatObject
from praatlike.objects.timed import Sampled

GAP = "..."
_MAX_ROWS, _MAX_COLUMNS, _MAX_CELL_LENGTH = 20, 20, 40
_SPACING = "  "
_DIGITS = 6


class ShownColumn(NamedTuple):
    cells: list[str]  # the heading first
    is_text: bool


def has_cells(item: PraatObject) -> bool:
    """Whether the functions below can show this object. Samples in time tell little that way."""
    has_numbers = hasattr(item, "number_at") and not isinstance(item, Sampled)
    is_table = has_numbers or hasattr(item, "_shown_table")
    return is_table or isinstance(getattr(item, "items", None), list)


def is_small_table(item: Any) -> bool:
    """Whether it has labelled columns, something in its cells, and few enough to show unasked."""
    if not hasattr(item, "column_labels") or not hasattr(item, "number_at"):
        return False
    if item.n_rows > _MAX_ROWS or item.n_columns > _MAX_COLUMNS:
        return False
    if hasattr(item, "values"):
        return bool(item.values.any())
    return any(any(item.column_texts(column)) for column in range(item.n_columns))


def grid_text(grid: PraatObject, max_rows: int = _MAX_ROWS, width: int = 100) -> str:
    """Aligned columns under a title, no wider than `width` if two columns fit in that."""
    table = _table_of(grid)
    for max_columns in range(_MAX_COLUMNS, 1, -1):
        lines = aligned(_columns(table, max_rows, max_columns))
        if max(map(text_width, lines)) <= width:
            break
    return "\n".join(filter(None, [title_of(grid), *lines]))


def aligned(columns: list[ShownColumn]) -> list[str]:
    """A line for the headings, and one for each row."""
    return [_SPACING.join(row).rstrip() for row in zip(*map(_padded, columns), strict=True)]


def grid_html(grid: PraatObject, max_rows: int = _MAX_ROWS) -> str:
    return html_table(title_of(grid), _columns(_table_of(grid), max_rows, _MAX_COLUMNS))


def html_table(caption: str, columns: list[ShownColumn]) -> str:
    """A table element. The classes keep a notebook from reading labels such as a$b$ as maths."""
    from html import escape

    def row(index: int) -> str:
        cells = []
        for position, column in enumerate(columns):
            tag = "td" if index and position else "th"
            style = ' style="text-align: left"' if column.is_text else ""
            cells.append(f"<{tag}{style}>{escape(column.cells[index])}</{tag}>")
        return f"<tr>{''.join(cells)}</tr>\n"

    body = "".join(map(row, range(1, len(columns[0].cells))))
    return (
        '<table class="tex2jax_ignore mathjax_ignore">\n'
        f"<caption>{escape(caption)}</caption>\n"
        f"<thead>{row(0)}</thead>\n<tbody>\n{body}</tbody>\n</table>"
    )


def title_of(item: PraatObject) -> str:
    """Such as "Table vowels (600 rows, 3 columns)"."""
    title = printable(f"{type(item).__name__} {item.name}".rstrip())
    return f"{title} ({summary})" if (summary := item.summary()) else title


def printable(text: str) -> str:
    """Line ends and terminal codes in a user's text are shown, not obeyed."""
    return "".join(c if c.isprintable() else ascii(c)[1:-1] for c in text)


def _table_of(item: Any) -> Any:
    """An object that is no table itself may have one that stands for it."""
    return item._shown_table() if hasattr(item, "_shown_table") else item


def _columns(grid: Any, max_rows: int, max_columns: int) -> list[ShownColumn]:
    """The row numbers, the row labels if there are any, and the data."""
    items = getattr(grid, "items", None)
    n_rows, n_columns = grid.shape if hasattr(grid, "number_at") and items is None else (0, 0)
    rows = _kept(n_rows if items is None else len(items), max_rows)

    def column(heading: str, text_of: Callable[[int], str], is_text: bool) -> ShownColumn:
        cells = (GAP if row is None else text_of(row) for row in rows)
        return ShownColumn([_shortened(cell) for cell in (heading, *cells)], is_text)

    def data(position: int | None) -> ShownColumn:
        if position is None:
            return column(GAP, lambda _: GAP, False)
        heading = (headings[position] if headings else "") or str(position + 1)
        numbers = {row: grid.number_at(row, position) for row in rows if row is not None}
        defined = [number for number in numbers.values() if number == number]
        if hasattr(grid, "values"):
            decimals = _decimals(defined)
            return column(heading, lambda row: _rounded(numbers[row], decimals), False)
        return column(heading, lambda row: grid.text_at(row, position), not defined)

    columns = [column("", lambda row: str(row + 1), False)]
    labels, headings = items or getattr(grid, "row_labels", ()), getattr(grid, "column_labels", ())
    if any(labels[row] for row in rows if labels and row is not None):
        columns.append(column("", labels.__getitem__, True))
    return columns + list(map(data, _kept(n_columns, max_columns)))


def _kept(count: int, limit: int) -> list[int | None]:
    """The positions to show; None stands for those left out."""
    if count <= limit:
        return list(range(count))
    return [*range((limit + 1) // 2), None, *range(count - limit // 2, count)]


def _decimals(numbers: list[float]) -> int:
    """As few as show the largest number of a column to six digits, so that the points line up."""
    most = max(_DIGITS - len(f"{max(map(abs, numbers), default=0):.0f}"), 0)
    decimals = (f"{number:.{most}f}".partition(".")[2].rstrip("0") for number in numbers)
    return max(map(len, decimals), default=0)


def _rounded(number: float, decimals: int) -> str:
    if number != number:
        return "undefined"
    is_extreme = abs(number) >= 1e15 or 0 < abs(number) < max(1e-4, 10.0**-decimals / 2)
    return f"{number:.3g}" if is_extreme else f"{number:.{decimals}f}"


def _shortened(text: str) -> str:
    if len(text) > _MAX_CELL_LENGTH:
        text = text[: _MAX_CELL_LENGTH - len(GAP)] + GAP
    return printable(text)


def _padded(column: ShownColumn) -> list[str]:
    widest = max(map(text_width, column.cells))
    paddings = ((cell, " " * (widest - text_width(cell))) for cell in column.cells)
    return [cell + blanks if column.is_text else blanks + cell for cell, blanks in paddings]


def text_width(text: str) -> int:
    """On a terminal a diacritic takes no room, and a Chinese character takes double."""
    if text.isascii():
        return len(text)
    spacing = (c for c in text if unicodedata.category(c) != "Mn")
    return sum(2 if unicodedata.east_asian_width(c) in "WF" else 1 for c in spacing)
