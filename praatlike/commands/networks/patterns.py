"""The cells of a PatternList and an ActivationList, and conversions to and from them."""

import numpy as np

from praatlike.commands.matrix.cells import all_values
from praatlike.commands.matrix.conversions import labelled_by
from praatlike.limits import check_size
from praatlike.numerics.arrays import FloatArray
from praatlike.objects.matrix import ActivationList, Matrix, PatternList
from praatlike.objects.strings import Categories
from praatlike.objects.table_of_real import TableOfReal
from praatlike.runtime.commands import command
from praatlike.runtime.fields import Natural, Word, written
from praatlike.runtime.formula import Formula


@command("Create PatternList...", old=["Create Pattern..."])
def create(
    name: Word = "1x1", dimension_of_a_pattern: Natural = 1, number_of_patterns: Natural = 1
) -> PatternList:
    """Make inputs for a net, all zero."""
    check_size(number_of_patterns, dimension_of_a_pattern)
    return PatternList.of(np.zeros((number_of_patterns, dimension_of_a_pattern)))


@command("Get number of patterns", unit=" (number of patterns)")
def number_of_patterns(patterns: PatternList) -> int:
    """Count the patterns."""
    return patterns.n_rows


@command("Get pattern size", unit=" (pattern size)")
def pattern_size(patterns: PatternList) -> int:
    """Count the values in each pattern."""
    return patterns.n_columns


@command("Get value...")
def value(patterns: PatternList, pattern_number: Natural = 1, node_number: Natural = 2) -> float:
    """Give one value of a pattern; undefined if there is none."""
    if pattern_number > patterns.n_rows or node_number > patterns.n_columns:
        return np.nan
    return patterns.values.item(pattern_number - 1, node_number - 1)


@command("Set value...")
def set_value(
    patterns: PatternList,
    row_number: Natural = 1,
    column_number: Natural = 1,
    new_value: float = 0.0,
) -> None:
    """Change one value of a pattern."""
    row, column = patterns.check_row(row_number), patterns.check_column(column_number)
    patterns.values[row, column] = new_value


@command("Get all values", each=True)
def pattern_values(patterns: PatternList) -> FloatArray:
    """Give the patterns as the rows of a matrix."""
    return all_values(Matrix(patterns.values))


@command("Formula...")
def pattern_formula(
    patterns: PatternList,
    formula: Formula = written("5 * exp (-0.5 * ((col - 10 - row/100) / 1.5) ^ 2) - 0.5"),
) -> None:
    """Give each cell the value of a formula, pattern by pattern."""
    formula.apply(patterns)


@command("Formula...")
def activation_formula(activations: ActivationList, formula: Formula = written("self")) -> None:
    """Give each cell the value of a formula, row by row."""
    formula.apply(activations)


@command("To Matrix")
def to_matrix(grid: PatternList | ActivationList) -> Matrix:
    """Copy the cells to a plain Matrix."""
    return Matrix(grid.values.copy(), grid.x, grid.y)


@command("To PatternList", old=["To Pattern"])
def to_patterns(activations: ActivationList) -> PatternList:
    """Take the activations as the inputs for another net."""
    return PatternList(activations.values.copy(), activations.x, activations.y)


@command("To TableOfReal", name="{categories}_{patterns}")
def pattern_table(categories: Categories, patterns: PatternList) -> TableOfReal:
    """Copy the patterns to a table whose rows are labelled by the categories."""
    return labelled_by(categories, patterns)


@command("To TableOfReal", name="{activations}_{categories}")
def activation_table(activations: ActivationList, categories: Categories) -> TableOfReal:
    """Copy the activations to a table whose rows are labelled by the categories."""
    return labelled_by(categories, activations)
