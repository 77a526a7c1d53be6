"""Centring, normalizing and standardizing a table."""

from praatlike.numerics import descriptive
from praatlike.objects.configuration import Configuration, Dissimilarity, Distance
from praatlike.objects.table_of_real import TableOfReal
from praatlike.runtime.commands import command
from praatlike.runtime.fields import Positive

Scalable = TableOfReal | Configuration | Distance | Dissimilarity


@command("Get table norm", unit="(norm)")
def table_norm(table: Scalable) -> float:
    """Give the root of the sum of the squared cells."""
    return descriptive.lengths(table.values, None).item()


@command("Normalize rows...")
def normalize_rows(table: Scalable, norm: Positive = 1.0) -> None:
    """Scale each row to the given Euclidean length, without centring."""
    descriptive.normalized(table.values, 1, norm, out=table.values)


@command("Normalize columns...")
def normalize_columns(table: Scalable, norm: Positive = 1.0) -> None:
    """Scale each column to the given Euclidean length, without centring."""
    descriptive.normalized(table.values, 0, norm, out=table.values)


@command("Normalize table...")
def normalize_table(table: Scalable, norm: Positive = 1.0) -> None:
    """Scale all cells alike, so that the table has the given norm."""
    descriptive.normalized(table.values, None, norm, out=table.values)


@command("Standardize rows")
def standardize_rows(table: Scalable) -> None:
    """Give each row mean 0 and standard deviation 1. A constant row becomes undefined."""
    descriptive.standardize(table.values, 1, out=table.values)


@command("Standardize columns")
def standardize_columns(table: Scalable) -> None:
    """Give each column mean 0 and standard deviation 1. A constant column becomes undefined."""
    descriptive.standardize(table.values, 0, out=table.values)


@command("Centre rows", each=False)
def centre_rows(table: TableOfReal) -> None:
    """Subtract from each row its mean."""
    descriptive.centred(table.values, 1, out=table.values)


@command("Centre columns", each=False)
def centre_columns(table: TableOfReal) -> None:
    """Subtract from each column its mean."""
    descriptive.centred(table.values, 0, out=table.values)


@command("Double centre", each=False)
def double_centre(table: TableOfReal) -> None:
    """Centre the rows, and then the columns."""
    centre_rows(table)
    centre_columns(table)
