"""Joining tables."""

from itertools import chain

import numpy as np

from praatlike.commands.ranges import check_equal_sizes
from praatlike.errors import ScriptError
from praatlike.limits import check_size
from praatlike.objects.configuration import Configuration
from praatlike.objects.sscp import SSCP
from praatlike.objects.table_of_real import LabelledGrid, TableOfReal
from praatlike.runtime.commands import command


@command("Append", name="appended", but_not=(SSCP, Configuration))
def append_rows(tables: list[LabelledGrid]) -> LabelledGrid:
    """Stack the tables in list order. The column labels are those of the last."""
    if len(kinds := {type(table).__name__ for table in tables}) > 1:
        raise ScriptError(
            f"The tables differ in type: {' and '.join(sorted(kinds))}.",
            hint="Convert each to a plain TableOfReal first.",
        )
    check_equal_sizes(tables, 1)
    check_size(sum(table.n_rows for table in tables), tables[0].n_columns)
    labels = list(chain.from_iterable(table.row_labels for table in tables))
    return tables[-1].with_rows(np.concatenate([table.values for table in tables]), labels)


@command("Append columns", name="columns_appended")
def append_columns(tables: list[TableOfReal]) -> TableOfReal:
    """Put the tables side by side in list order. The row labels are those of the first."""
    check_equal_sizes(tables, 0)
    check_size(tables[0].n_rows, sum(table.n_columns for table in tables))
    labels = [label for table in tables for label in table.column_labels]
    return TableOfReal(np.hstack([table.values for table in tables]), tables[0].row_labels, labels)
