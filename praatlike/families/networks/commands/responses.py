"""Patterns and activations, and what a net makes of them."""

from typing import Literal

import numpy as np

from praatlike.errors import ScriptError
from praatlike.families.lists.strings import Categories
from praatlike.families.matrices.conversions import defined_values, labelled_by
from praatlike.families.matrices.matrix import ActivationList, Matrix, PatternList
from praatlike.families.networks.ffnet import FFNet
from praatlike.families.tables.table_of_real import TableOfReal
from praatlike.limits import check_size
from praatlike.numerics.arrays import FloatArray, IntArray
from praatlike.numerics.networks.layers import activations
from praatlike.objects.picking import take
from praatlike.runtime.formula import Formula
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Natural, Word, written
from praatlike.runtime.session import Session
from praatlike.text.plurals import counted


def check_width(net: FFNet, grid: PatternList | ActivationList) -> None:
    is_input = isinstance(grid, PatternList)
    units = net.sizes[0 if is_input else -1]
    if grid.n_columns != units:
        raise ScriptError(
            f"The net has {counted(units, 'input' if is_input else 'output')}, "
            f"but the {type(grid).__name__} has {counted(grid.n_columns, 'column')}."
        )


def unit_cells(net: FFNet, grid: PatternList | ActivationList) -> FloatArray:
    """The cells, as inputs or as targets. They should lie between 0 and 1."""
    check_width(net, grid)
    cells = grid.values
    if not 0 <= cells.min() <= cells.max() <= 1:
        grid.refuse_cells(
            ~((cells >= 0) & (cells <= 1)),
            f"of the {type(grid).__name__} is not a number from 0 to 1",
            "Scale the values into that range with Formula.",
        )
    return cells


def output_categories(net: FFNet) -> list[str]:
    if not net.categories:
        raise ScriptError(
            "The outputs of this net have no categories.",
            hint='Make a classifier by selecting a PatternList and Categories, and "To FFNet...".',
        )
    return net.categories


Method = Literal["winner-takes-all", "stochastic"]


@command("To ActivationList...", old=["To Activation..."], name="{net}_{patterns}")
def to_activations(net: FFNet, patterns: PatternList, layer: Natural = 1) -> ActivationList:
    """Give what a layer makes of each pattern. A number beyond the last layer means the last."""
    layers = net.layers()[:layer]
    check_size(patterns.n_rows, len(layers[-1]))
    is_linear = net.outputs_are_linear and layer >= net.n_layers
    return ActivationList.of(activations(layers, unit_cells(net, patterns), is_linear))


@command("To ActivationList", old=["To Activation"], name="{net}")
def to_targets(categories: Categories, net: FFNet) -> ActivationList:
    """Give the ideal outputs for each item: 1 for its category, and 0 for the others."""
    units = {label: unit for unit, label in enumerate(output_categories(net))}
    check_size(len(categories.items), net.sizes[-1])
    try:
        winners = np.fromiter(map(units.__getitem__, categories.items), np.intp)
    except KeyError as unknown:
        raise ScriptError(f'The net has no output for the category "{unknown.args[0]}".') from None
    return ActivationList.of(winners[:, None] == np.arange(net.sizes[-1]))


@command("To Categories...", name="{net}_{patterns}")
def classify(
    session: Session,
    net: FFNet,
    patterns: PatternList,
    categorization_method: Method = "winner-takes-all",
) -> Categories:
    """Label each pattern by its highest output, or at random in proportion to its outputs."""
    outputs = to_activations(net, patterns, net.n_layers)
    return label_outputs(session, outputs, net, categorization_method)


@command("To Categories...", name="{net}_{outputs}")
def label_outputs(
    session: Session,
    outputs: ActivationList,
    net: FFNet,
    categorization_method: Method = "winner-takes-all",
) -> Categories:
    """Label each row by its highest output, or at random in proportion to its outputs."""
    labels = output_categories(net)
    check_width(net, outputs)
    cells = outputs.defined_cells()
    if categorization_method == "winner-takes-all":
        return Categories(take(labels, cells.argmax(axis=1)))
    outputs.refuse_cells(cells < 0, "is negative, so it cannot be a chance")
    return Categories(take(labels, _drawn(cells, session.random)))


def _drawn(chances: FloatArray, random: np.random.Generator) -> IntArray:
    bounds = chances.cumsum(axis=1)
    totals = bounds[:, -1:]
    if not totals.all():
        raise ScriptError(f"All the outputs in row {totals.argmin() + 1} are 0: none can be drawn.")
    winners: IntArray = (bounds / totals > random.random(totals.shape)).argmax(axis=1)
    return winners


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
    return defined_values(patterns.values)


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
