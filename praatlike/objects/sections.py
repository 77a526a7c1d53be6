"""The parts of a report, which are titled tables of rounded numbers, in text and in HTML."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import TYPE_CHECKING, NamedTuple

from praatlike.objects.display import GAP, ShownColumn, aligned, html_table, printable, text_width

if TYPE_CHECKING:
    from praatlike.numerics.arrays import FloatArray

Column = tuple[str, list[str]]  # a heading, and the cells below it

_INDENT = "  "
_SIGNIFICANT_DIGITS = 4


class Section(NamedTuple):
    """One without columns is a remark."""

    title: str
    row_labels: Sequence[str] = ()
    columns: Sequence[Column] = ()

    def first_rows(self, count: int) -> Section:
        if len(self.row_labels) <= count:
            return self
        columns = [(heading, [*cells[:count], GAP]) for heading, cells in self.columns]
        return Section(self.title, [*self.row_labels[:count], GAP], columns)


def fixed(numbers: Iterable[float]) -> list[str]:
    """For correlations, fractions and other numbers without a unit."""
    return [f"{x:z.3f}" if abs(x) < 1e6 else _significant(x) for x in numbers]


def significant(numbers: Iterable[float]) -> list[str]:
    """For numbers of any size. Blanks at the end line up the decimal points."""
    cells = list(map(_significant, numbers))
    tails = [len(cell.lstrip("-0123456789")) if cell[-1].isdigit() else 0 for cell in cells]
    longest = max(tails, default=0)
    return [cell + " " * (longest - tail) for cell, tail in zip(cells, tails, strict=True)]


def counts(numbers: Iterable[float]) -> list[str]:
    """Also for degrees of freedom, which need not be whole."""
    return [f"{x:.1f}".removesuffix(".0") if x == x else "undefined" for x in numbers]


def probabilities(numbers: Iterable[float]) -> list[str]:
    return ["<0.0001" if p < 1e-4 else f"{p:.4f}" if p == p else "undefined" for p in numbers]


def _significant(x: float) -> str:
    if not math.isfinite(x):
        return "undefined"
    text = f"{x:.{_SIGNIFICANT_DIGITS - 1}e}"
    exponent = int(text.partition("e")[2])
    if -5 < exponent < 9:
        return f"{x:z.{max(_SIGNIFICANT_DIGITS - 1 - exponent, 0)}f}" if x else "0"
    return text


def matrix_section(
    title: str,
    row_labels: Sequence[str],
    headings: Sequence[str],
    values: FloatArray,
    style: Callable[[Iterable[float]], list[str]] = fixed,
) -> Section:
    columns = zip(headings, map(style, values.T.tolist()), strict=True)
    return Section(title, row_labels, list(columns))


def figures_section(title: str, figures: dict[str, list[str]]) -> Section:
    """Single figures, each after its name."""
    return Section(title, list(figures), [("", [cell for (cell,) in figures.values()])])


def labels_or_numbers(labels: Sequence[str], prefix: str = "") -> list[str]:
    return [label or f"{prefix}{number}" for number, label in enumerate(labels, start=1)]


def sections_text(title: str, sections: Iterable[Section], width: int = 100) -> str:
    """A table that is wider than `width` goes on below, with its row labels repeated."""
    paragraphs = [title]
    for section in sections:
        blocks = ("\n".join(_INDENT + line for line in lines) for lines in _blocks(section, width))
        paragraphs.append(f"{printable(section.title)}\n" + "\n\n".join(blocks))
    return "\n\n".join(paragraph.rstrip("\n") for paragraph in paragraphs)


def sections_html(title: str, sections: Iterable[Section]) -> str:
    from html import escape

    parts = [f"<p><b>{escape(title)}</b></p>"]
    for section in sections:
        caption = printable(section.title)
        is_table = bool(section.columns)
        parts.append(
            html_table(caption, _shown(section)) if is_table else f"<p>{escape(caption)}</p>"
        )
    return '<div class="tex2jax_ignore mathjax_ignore">\n' + "\n".join(parts) + "\n</div>"


def _shown(section: Section) -> list[ShownColumn]:
    labels = ShownColumn(["", *map(printable, section.row_labels)], is_text=True)
    data = (ShownColumn([printable(head), *cells], False) for head, cells in section.columns)
    return [labels, *data]


def _blocks(section: Section, width: int) -> Iterator[list[str]]:
    labels, *columns = _shown(section)
    room = width - len(_INDENT) - max(map(text_width, labels.cells))
    block: list[ShownColumn] = []
    used = 0
    for column in columns:
        needed = len(_INDENT) + max(map(text_width, column.cells))
        if block and used + needed > room:
            yield aligned([labels, *block])
            block, used = [], 0
        block.append(column)
        used += needed
    if block:
        yield list(filter(None, aligned([labels, *block])))
