"""Matrix products and decompositions of a TableOfReal."""

from typing import Literal

import numpy as np

from praatlike.commands.ranges import check_equal_sizes
from praatlike.errors import ScriptError
from praatlike.limits import check_size
from praatlike.numerics import descriptive
from praatlike.numerics.factors import inverse_of_lower
from praatlike.objects.table_of_real import TableOfReal
from praatlike.runtime.commands import command


@command("To TableOfReal (cross-correlations)...")
def cross_correlations(
    first: TableOfReal,
    second: TableOfReal,
    correlations_between: Literal["rows", "columns"] = "rows",
    center: bool = False,
    normalize: bool = False,
) -> TableOfReal:
    """Give the dot product of each row (or column) of one table with each of the other.

    With both Center and Normalize, these are Pearson's correlations.
    """
    axis = int(correlations_between == "columns")
    check_equal_sizes([first, second], 1 - axis)
    check_size(first.shape[axis], second.shape[axis])
    left, right = (table.values.T if axis else table.values for table in (first, second))
    if center:
        left, right = descriptive.centred(left, 1), descriptive.centred(right, 1)
    if normalize:
        left, right = descriptive.normalized(left, 1), descriptive.normalized(right, 1)
    products = TableOfReal(left @ right.T, first.labels(axis), second.labels(axis))
    return products.named(("cc_by_rows", "cc_by_cols")[axis])


@command("To TableOfReal (cholesky)...")
def cholesky(table: TableOfReal, upper: bool = False, inverse: bool = False) -> TableOfReal:
    """Factor a symmetric table as L L', and give L or its transpose, or the inverse of that.

    Only the triangle that is asked for is read.
    """
    cells = table.square_cells()
    try:
        factor = np.asarray(np.linalg.cholesky(cells.T if upper else cells), np.float64)
    except np.linalg.LinAlgError:
        raise ScriptError(
            "The table is not positive definite, so it has no Cholesky factor.",
            hint="In a covariance matrix, look for constant or collinear variables.",
        ) from None
    if inverse:
        factor = inverse_of_lower(factor)
    return TableOfReal(factor.T.copy() if upper else factor, table.row_labels, table.column_labels)
