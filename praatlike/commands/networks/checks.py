"""Whether patterns, activations and categories fit a net and each other."""

from praatlike.errors import ScriptError
from praatlike.numerics.arrays import FloatArray
from praatlike.objects.ffnet import FFNet
from praatlike.objects.matrix import ActivationList, PatternList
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
