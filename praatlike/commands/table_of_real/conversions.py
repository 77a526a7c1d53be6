"""Turning a TableOfReal into other types, and its relatives into a TableOfReal."""

from praatlike.commands.ranges import span
from praatlike.objects.classification import Confusion
from praatlike.objects.matrix import Matrix, PatternList
from praatlike.objects.strings import Categories, Strings
from praatlike.objects.table_of_real import LabelledGrid, TableOfReal
from praatlike.runtime.commands import command


@command("To TableOfReal", but_not=(TableOfReal,))
def to_table_of_real(table: LabelledGrid) -> TableOfReal:
    """Copy the cells and labels to a plain table."""
    return TableOfReal(table.values.copy(), table.row_labels, table.column_labels)


@command("To Matrix")
def to_matrix(table: LabelledGrid) -> Matrix:
    """Copy the cells, without the labels."""
    return Matrix(table.values.copy())


@command("To Confusion")
def to_confusion(table: TableOfReal) -> Confusion:
    """Take the cells as counts: a row for each stimulus, and a column for each response."""
    table.refuse_cells(table.defined_cells() < 0, "is negative", "A Confusion holds counts.")
    return Confusion(table.values.copy(), table.row_labels, table.column_labels)


@command(
    "To PatternList and Categories...",
    old=["To Pattern and Categories...", "Split into Pattern and Categories..."],
    each=False,
)
def to_patterns_and_categories(
    table: TableOfReal,
    left_row_range: int = 0,
    right_row_range: int = 0,
    left_column_range: int = 0,
    right_column_range: int = 0,
) -> tuple[PatternList, Categories]:
    """Take each row as a pattern, without rescaling, and its label as the category."""
    rows = span(left_row_range, right_row_range, table.n_rows, "row")
    columns = span(left_column_range, right_column_range, table.n_columns, "column")
    categories = Categories([label or "?" for label in table.row_labels[rows]])
    return PatternList.of(table.values[rows, columns].copy()), categories


@command("Extract row labels as Strings")
def row_labels(table: LabelledGrid) -> Strings:
    """List the row labels."""
    return Strings(table.row_labels.copy())


@command("Extract column labels as Strings")
def column_labels(table: LabelledGrid) -> Strings:
    """List the column labels."""
    return Strings(table.column_labels.copy())
