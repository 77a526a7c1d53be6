"""The commonest statistics of a Table's column. Those of a column filled by hand need no numpy."""

import math
from typing import Any

from praatlike.families.tables.table import Table
from praatlike.lazy import LazyModule
from praatlike.numerics import list_statistics
from praatlike.runtime.registry.commands import command

_descriptive: Any = LazyModule("praatlike.numerics.descriptive")


@command("Get minimum...", unit=" (minimum of {column_name})")
def minimum(table: Table, column_name: str = "") -> float:
    """Give the smallest number in a column."""
    if listed := table.listed_numbers(column := table.position(column_name)):
        return min(listed)
    return float(table.defined_column(column).min()) if table.n_rows else math.nan


@command("Get maximum...", unit=" (maximum of {column_name})")
def maximum(table: Table, column_name: str = "") -> float:
    """Give the largest number in a column."""
    if listed := table.listed_numbers(column := table.position(column_name)):
        return max(listed)
    return float(table.defined_column(column).max()) if table.n_rows else math.nan


@command("Get sum...", unit=" (sum of {column_name})")
def get_sum(table: Table, column_name: str = "") -> float:
    """Add up a column."""
    if listed := table.listed_numbers(column := table.position(column_name)):
        return list_statistics.quotient(listed, 1)
    return float(_descriptive.total(table.defined_column(column)))


@command("Get mean...", unit=" (mean of {column_name})")
def mean(table: Table, column_name: str = "") -> float:
    """Give the mean of a column."""
    if listed := table.listed_numbers(column := table.position(column_name)):
        return list_statistics.quotient(listed, len(listed))
    return float(_descriptive.mean(table.defined_column(column)))


@command("Get standard deviation...", unit=" (standard deviation of {column_name})")
def standard_deviation(table: Table, column_name: str = "") -> float:
    """Give the standard deviation of a column, with divisor n - 1."""
    if len(listed := table.listed_numbers(column := table.position(column_name))) > 1:
        return list_statistics.standard_deviation(listed)
    return float(_descriptive.standard_deviation(table.defined_column(column)))
