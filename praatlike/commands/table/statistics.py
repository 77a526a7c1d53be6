"""Statistics of a column of a Table. An undefined cell is an error."""

import math

import numpy as np

from praatlike.commands.table.picking import defined_numbers, in_group, numbers
from praatlike.errors import ScriptError
from praatlike.numerics import descriptive
from praatlike.numerics.arrays import FloatArray
from praatlike.objects.table import Table
from praatlike.runtime.commands import command
from praatlike.runtime.fields import Positive
from praatlike.runtime.session import Session


@command("Get all numbers in column...")
def all_numbers(table: Table, column_label: str = "") -> FloatArray:
    """Give a column as a vector, in which a missing value is undefined."""
    return numbers(table, column_label).copy()


@command("Get quantile...", unit=" ({quantile} quantile of {column_name})")
def get_quantile(table: Table, column_name: str = "", quantile: Positive = 0.5) -> float:
    """Give a quantile of a column; 0.5 is the median. Near 0 and 1 it can lie beyond the data."""
    return descriptive.quantile(np.sort(defined_numbers(table, column_name)), quantile)


@command("Get minimum...", unit=" (minimum of {column_name})")
def minimum(table: Table, column_name: str = "") -> float:
    """Give the smallest number in a column."""
    values = defined_numbers(table, column_name)
    return float(values.min()) if len(values) else math.nan


@command("Get maximum...", unit=" (maximum of {column_name})")
def maximum(table: Table, column_name: str = "") -> float:
    """Give the largest number in a column."""
    values = defined_numbers(table, column_name)
    return float(values.max()) if len(values) else math.nan


@command("Get sum...", unit=" (sum of {column_name})")
def get_sum(table: Table, column_name: str = "") -> float:
    """Add up a column."""
    return descriptive.total(defined_numbers(table, column_name))


@command("Get mean...", unit=" (mean of {column_name})")
def mean(table: Table, column_name: str = "") -> float:
    """Give the mean of a column."""
    return descriptive.mean(defined_numbers(table, column_name))


@command("Get group mean...", unit=" (mean of {column_to_average_over} in group {group})")
def group_mean(
    table: Table,
    column_to_average_over: str = "salary",
    group_column: str = "gender",
    group: str = "F",
) -> float:
    """Give the mean of a column over the rows that hold the given text in another column."""
    values = defined_numbers(table, column_to_average_over)
    return descriptive.mean(values.compress(in_group(table, group_column, group)))


@command("Get standard deviation...", unit=" (standard deviation of {column_name})")
def standard_deviation(table: Table, column_name: str = "") -> float:
    """Give the standard deviation of a column, with divisor n - 1."""
    return descriptive.standard_deviation(defined_numbers(table, column_name))


@command("Draw row from distribution...", unit=" (random row number)")
def draw_row(session: Session, table: Table, column_with_distribution: str = "") -> int:
    """Pick a row at random, with a chance in proportion to its number in a column."""
    weights = defined_numbers(table, column_with_distribution)
    bounds = weights.cumsum()
    if not len(weights) or weights.min() < 0 or not 0 < bounds[-1] < math.inf:
        raise ScriptError(
            f'Column "{column_with_distribution}" is not a distribution.',
            hint="None of its numbers may be negative, and at least one must be positive.",
        )
    return int(bounds.searchsorted((1 - session.scalar_random.random()) * bounds[-1])) + 1
