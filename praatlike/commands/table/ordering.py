"""Changing the order of the rows of a Table."""

import numpy as np

from praatlike.commands.table.picking import positions, sort_key
from praatlike.numerics.grouping import stable_order
from praatlike.objects.table import Table
from praatlike.runtime.commands import command
from praatlike.runtime.fields import StringArray, written
from praatlike.runtime.session import Session


@command("Sort rows...", labels={"columns": "One or more column names for sorting"})
def sort_rows(table: Table, columns: StringArray = written("dialect gender name")) -> None:
    """Sort by the first column, then by the second, and so on. Tied rows keep their order.

    Numbers sort by size, with missing values last. A column with any text in it sorts as text.
    """
    table.reorder(stable_order(sort_key(table, positions(table, columns, "to sort by"))))


@command("Randomize rows")
def randomize_rows(session: Session, table: Table) -> None:
    """Put the rows in a random order."""
    table.reorder(session.random.permutation(table.n_rows))


@command("Reflect rows")
def reflect_rows(table: Table) -> None:
    """Reverse the order of the rows."""
    table.reorder(np.arange(table.n_rows - 1, -1, -1))
