"""Help as plain text of a given width."""

import textwrap
from collections.abc import Iterable, Sequence

from praatlike.tools.help.entries import Entry

_INDENT = "  "


def entry_text(entry: Entry, width: int) -> str:
    fields = [(label, f"{takes} [{default}]") for label, takes, default in entry.fields]
    parts = [
        "\n".join(entry.usages),
        paragraph(entry.description, width, _INDENT),
        labelled([(f"{name}:", fact) for name, fact in entry.facts], width),
        fields and f"{_INDENT}Fields, with their [defaults]:",
        labelled(fields, width, _INDENT * 2),
    ]
    return "\n".join(part for part in parts if part)


def paragraph(text: str, width: int, indent: str = "") -> str:
    return _filled(" ".join(text.split()), width, indent, indent)


def labelled(rows: Sequence[tuple[str, str]], width: int, indent: str = _INDENT) -> str:
    """Two columns, of which the second wraps."""
    margin = min(max((len(label) for label, _ in rows), default=0), width // 2)
    hanging = " " * (len(indent) + margin + 2)
    return "\n".join(
        _filled(text or "-", width, f"{indent}{label:{margin}}  ", hanging) for label, text in rows
    )


def in_columns(heading: str, names: Iterable[str], width: int) -> str:
    """Each name once, downwards in as many columns as fit; "" if there are none."""
    unique = list(dict.fromkeys(names))
    if not unique:
        return ""
    for n_rows in range(1, len(unique) + 1):
        columns = [unique[start : start + n_rows] for start in range(0, len(unique), n_rows)]
        widths = [max(map(len, column)) + len(_INDENT) for column in columns]
        if sum(widths) <= width:
            break
    lines = [_INDENT] * n_rows
    for column, column_width in zip(columns, widths, strict=True):
        for row, name in enumerate(column):
            lines[row] += name.ljust(column_width)
    return "\n".join([f"{heading}:", *map(str.rstrip, lines)])


def _filled(text: str, width: int, first: str, others: str) -> str:
    return textwrap.fill(
        text,
        width,
        initial_indent=first,
        subsequent_indent=others,
        break_long_words=False,
        break_on_hyphens=False,
    )
