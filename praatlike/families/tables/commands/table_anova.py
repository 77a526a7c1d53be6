"""Reports that compare many groups of the rows of a Table."""

import math
from collections.abc import Callable, Iterable, Sequence

import numpy as np

from praatlike.errors import ScriptError
from praatlike.families.tables.blocks import distinct_numbers
from praatlike.families.tables.columns import defined_numbers
from praatlike.families.tables.table import Contents, Table
from praatlike.limits import MAX_TEXT_CELLS, check_size
from praatlike.numerics import anova, descriptive
from praatlike.numerics.arrays import FloatArray, IntArray
from praatlike.numerics.rank_tests import kruskal_wallis
from praatlike.runtime.registry.commands import Report, command
from praatlike.runtime.session import Session
from praatlike.text.cell_text import number_cell
from praatlike.text.numbers import format_number
from praatlike.text.sorting import number_aware_key

_SOURCE_WIDTHS = (25, 15, 10, 15, 10, 10)


@command(
    "Report one-way anova...",
    each=False,
    labels={"table_with_tukey_test": "Table with Tukey's post-hoc HSD test"},
)
def report_one_way(
    session: Session,
    table: Table,
    column_with_data: str = "F0",
    factor: str = "Vowel",
    table_with_means: bool = False,
    table_with_differences_between_means: bool = False,
    table_with_tukey_test: bool = False,
) -> list[str | Table]:
    """Test whether the groups that a factor gives have equal means; they are listed by mean.

    On request it also makes tables of the means, their differences, and the Tukey-Kramer
    probabilities of those.
    """
    values = defined_numbers(table, column_with_data)
    names, codes = _replicated_levels(table, factor)
    result = anova.one_way(values, codes, len(names))
    order = result.means.argsort(kind="stable")
    names, means, sizes = [names[i] for i in order], result.means[order], result.sizes[order]
    lines = [
        f'One-way analysis of "{column_with_data}" by "{factor}".\n',
        *_sources([("Between", result.between), ("Within", result.within)], result.total),
        "\nMeans:\n",
        *_groups(("Group", "Mean", "Cases"), names, means, sizes),
    ]
    made: list[str | Table] = ["\n".join(lines) + "\n"]
    if table_with_means:
        columns: list[Contents] = [names.copy(), means, sizes.astype(np.float64)]
        summary = Table.from_columns(["Group", "Mean", "Cases"], columns)
        made.append(summary.named(f"{table.name}_groupMeans"))
    if table_with_differences_between_means or table_with_tukey_test:
        check_size(len(names), len(names), limit=MAX_TEXT_CELLS)
        higher, lower = np.tril_indices(len(names), -1)
        differences = means[higher] - means[lower]
        if table_with_differences_between_means:
            made.append(_triangle(names, differences).named(f"{table.name}_meansDiff"))
        if table_with_tukey_test:
            pair_sizes = sizes[higher], sizes[lower]
            p = anova.tukey_probabilities(
                differences, pair_sizes, result, session.cancellation.poll
            )
            made.append(_triangle(names, p).named(f"{table.name}_meansDiffP"))
    return made


@command("Report one-way Kruskal-Wallis...")
def report_kruskal_wallis(
    table: Table, column_with_data: str = "Data", factor: str = "Group"
) -> Report:
    """Test by ranks whether the groups that a factor gives lie equally high."""
    levels = distinct_numbers(defined_numbers(table, column_with_data))[1]
    names, codes = _replicated_levels(table, factor)
    chi_square, p, rank_sums = kruskal_wallis(levels, codes)
    lines = [
        f'One-way Kruskal-Wallis of "{column_with_data}" by "{factor}".\n',
        f"Chi squared: {format_number(chi_square)}",
        f"Degrees of freedom: {len(names) - 1}",
        f"Probability: {format_number(p)}",
        "\nMeans:\n",
        *_groups(("Group(R)", "Sums(R)", "Cases"), names, rank_sums, np.bincount(codes)),
    ]
    return "\n".join(lines) + "\n"


@command("Report two-way anova...", each=False)
def report_two_way(
    table: Table,
    column_with_data: str = "Data",
    first_factor: str = "A",
    second_factor: str = "B",
    table_with_means: bool = False,
) -> list[str | Table]:
    """Test the effects of two factors and their interaction.

    Cells of unequal size are analysed by their unweighted means. With one value in each cell,
    the factors are tested against the interaction.
    """
    values = defined_numbers(table, column_with_data)
    (rows, row_codes), (columns, codes) = (_levels(table, x) for x in (first_factor, second_factor))
    cells = row_codes * len(columns) + codes
    # If any cell is empty, one of the first n + 1 is.
    is_filled = np.zeros(min(len(rows) * len(columns), len(cells) + 1), dtype=bool)
    is_filled[cells[cells < len(is_filled)]] = True
    if not is_filled.all():
        row, column = divmod(int(is_filled.argmin()), len(columns))
        raise ScriptError(
            f'No row has {first_factor} "{rows[row]}" and {second_factor} "{columns[column]}".',
            hint="Each combination of the two factors needs at least one value.",
        )
    result = anova.two_way(values, cells, (len(rows), len(columns)))
    sources = [
        (first_factor, result.first),
        (second_factor, result.second),
        (f"{first_factor} x {second_factor}", result.interaction),
        *([("Error", result.error)] if result.error else []),
    ]
    means, sizes = (
        _with_margins(result.means, descriptive.mean),
        _with_margins(result.sizes, descriptive.total),
    )
    lines = [
        f'Two-way analysis of "{column_with_data}" by "{first_factor}" and "{second_factor}".\n',
        *_sources(sources, result.total),
        "\nMeans:\n",
        *_cross_table([*rows, "Mean"], [*columns, "Mean"], means, ".4g"),
        "\nCell sizes:\n",
        *_cross_table([*rows, "Total"], [*columns, "Total"], sizes, ".0f"),
    ]
    made: list[str | Table] = ["\n".join(lines) + "\n"]
    if table_with_means:
        summary = Table.from_columns(["", *columns, "Mean"], [[*rows, "Mean"], *means.T])
        made.append(summary.named(f"{table.name}_groupMeans"))
    return made


def _levels(table: Table, factor: str) -> tuple[list[str], IntArray]:
    """The distinct texts, with digits ordered as numbers, and each row's position in those."""
    texts, codes = table.block(table.position(factor)).text_groups
    if len(texts) < 2:
        raise ScriptError(f'Column "{factor}" needs at least two different values to compare.')
    order = sorted(range(len(texts)), key=lambda code: number_aware_key(texts[code]))
    return [texts[code] for code in order], np.argsort(order)[codes]


def _replicated_levels(table: Table, factor: str) -> tuple[list[str], IntArray]:
    names, codes = _levels(table, factor)
    sizes = np.bincount(codes)
    if sizes.min() < 2:
        raise ScriptError(
            f'Group "{names[sizes.argmin()]}" of column "{factor}" has only one row.',
            hint="Each group needs at least two.",
        )
    return names, codes


def _triangle(names: list[str], values: FloatArray) -> Table:
    """A row for the earlier group of each pair, and a column for the later one."""
    cells = list(map(number_cell, values.tolist()))
    columns: list[Contents] = [names[:-1]]
    for later in range(1, len(names)):
        start = later * (later - 1) // 2
        columns.append([*cells[start : start + later], *[""] * (len(names) - 1 - later)])
    return Table.from_columns(["", *names[1:]], columns)


def _with_margins(
    cells: FloatArray | IntArray, summary: Callable[[FloatArray], float]
) -> FloatArray:
    inner = cells.astype(np.float64)
    rows = [[*row, summary(row)] for row in inner]
    return np.array([*rows, [*map(summary, inner.T), summary(inner)]])


def _sources(sources: list[tuple[str, anova.Variation]], total: anova.Variation) -> list[str]:
    rows = [(name, s.squares, s.df, s.mean_square, s.f, s.p) for name, s in sources]
    rows.append(("Total", total.squares, total.df, math.nan, math.nan, math.nan))
    lines = [_line(("Source", "SS", "Df", "MS", "F", "P"), _SOURCE_WIDTHS)]
    for name, *numbers in rows:
        texts = (f"{x:.9g}" if math.isfinite(x) else "" for x in numbers)
        lines.append(_line((name[-_SOURCE_WIDTHS[0] :], *texts), _SOURCE_WIDTHS))
    return lines


def _groups(
    headings: Sequence[str], names: list[str], values: FloatArray, sizes: IntArray
) -> list[str]:
    groups = zip(names, values.tolist(), sizes.tolist(), strict=True)
    rows = [(name[-15:], format_number(value), str(size)) for name, value, size in groups]
    return [_line(row, (15, 15, 15)) for row in (headings, *rows)]


def _cross_table(rows: list[str], columns: list[str], cells: FloatArray, form: str) -> list[str]:
    widths = [10] * (len(columns) + 1)
    lines = [_line(("", *(name[-10:] for name in columns)), widths)]
    for name, numbers in zip(rows, cells.tolist(), strict=True):
        lines.append(_line((name[-10:], *(format(x, form) for x in numbers)), widths))
    return lines


def _line(texts: Iterable[str], widths: Sequence[int]) -> str:
    """As in Praat, callers cut a long name to its end. A number is never cut."""
    return "\t".join(map(str.rjust, texts, widths))
