"""Turning a Matrix into other types."""

from praatlike.commands.ranges import check_category_count
from praatlike.errors import ScriptError
from praatlike.objects.matrix import ActivationList, Matrix, PatternList, SampledGrid
from praatlike.objects.strings import Categories
from praatlike.objects.table_of_real import TableOfReal
from praatlike.runtime.commands import command
from praatlike.runtime.fields import Natural
from praatlike.text.labels import numbered


@command("To TableOfReal")
def to_table_of_real(matrix: Matrix) -> TableOfReal:
    """Copy the cells to a table without labels."""
    return TableOfReal(matrix.values.copy())


@command("To TableOfReal", name="{categories}_{matrix}")
def to_labelled_table(categories: Categories, matrix: Matrix) -> TableOfReal:
    """Copy the cells to a table whose rows are labelled by the categories."""
    return labelled_by(categories, matrix)


def labelled_by(categories: Categories, matrix: SampledGrid) -> TableOfReal:
    check_category_count(categories, matrix, "row")
    return TableOfReal(matrix.values.copy(), categories.items, numbered(matrix.n_columns))


@command("To PatternList...", old=["To Pattern..."])
def to_pattern_list(matrix: Matrix, join: Natural = 1) -> PatternList:
    """Make a pattern of each `join` consecutive rows."""
    if matrix.n_rows % join:
        raise ScriptError(f"The {matrix.n_rows} rows cannot be joined in sets of {join}.")
    return PatternList.of(matrix.values.copy().reshape(matrix.n_rows // join, -1))


@command("To ActivationList", old=["To Activation"])
def to_activation_list(matrix: Matrix) -> ActivationList:
    """Take each row as the activations for one pattern."""
    return ActivationList.of(matrix.values.copy())
