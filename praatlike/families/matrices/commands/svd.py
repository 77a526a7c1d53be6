"""The commands of SVD. A wide matrix is decomposed as its transpose."""

import numpy as np

from praatlike.errors import ScriptError
from praatlike.families.matrices.matrix import Matrix
from praatlike.families.matrices.svd import SVD
from praatlike.families.shared.ranges import span
from praatlike.families.tables.table_of_real import TableOfReal
from praatlike.numerics import factors
from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.descriptive import total
from praatlike.numerics.linear import EPSILON
from praatlike.objects.grid import checked_position
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Natural, Positive
from praatlike.text.numbers import UNDEFINED


@command("To SVD")
def to_svd(source: Matrix | TableOfReal) -> SVD:
    """Make the thin singular value decomposition, of the transpose if the matrix is wide."""
    cells = source.defined_cells()
    is_wide = source.n_rows < source.n_columns
    u, d, v = factors.thin_svd(cells.T if is_wide else cells)
    return SVD(u, d, v, is_wide, len(u) * EPSILON / 2)


@command("Get number of rows", unit=" (number of rows)")
def number_of_rows(svd: SVD) -> int:
    """Give the length of the left singular vectors: the larger size of the matrix."""
    return len(svd.u)


@command("Get number of columns", unit=" (number of columns)")
def number_of_columns(svd: SVD) -> int:
    """Give the length of the right singular vectors: the smaller size of the matrix."""
    return len(svd.v)


@command("Get rank", unit=" (rank)")
def rank(svd: SVD) -> int:
    """Count the singular values that rounding error alone does not explain."""
    return int(np.count_nonzero(svd.d[svd.d >= len(svd.u) * EPSILON / 2 * svd.d[0]]))


@command("Get condition number", unit=" (condition number)")
def condition_number(svd: SVD) -> float:
    """Divide the largest singular value by the smallest."""
    return float(svd.d[0] / svd.d[-1])


@command("Get singular value...", unit=" (singular value {index})")
def singular_value(svd: SVD, index: Natural = 1) -> float:
    """Give one singular value; the first is the largest."""
    return svd.d.item(checked_position(index, len(svd.d), "singular value"))


@command("Get sum of singular values...", unit=" (sum of singular values)")
def sum_of_values(svd: SVD, from_: Natural = 1, to: int = 0) -> float:
    """Add up a range of singular values (to 0: the last)."""
    return total(svd.d[span(from_, to, len(svd.d), "singular value")])


@command(
    "Get sum of singular values (fraction)...", unit=" (fraction of total sum of singular values)"
)
def fraction_of_values(svd: SVD, from_: Natural = 1, to: int = 0) -> float:
    """Give the share of a range of singular values (to 0: the last) in the sum of all."""
    part, whole = sum_of_values(svd, from_, to), total(svd.d)
    return part / whole if whole else UNDEFINED


@command("Get minimum number of singular values...", unit=" (number of singular values needed)")
def values_needed(svd: SVD, fraction_of_total_sum: Positive = 0.95) -> int:
    """Give the fewest singular values whose sum reaches a fraction of the sum of all."""
    if fraction_of_total_sum > 1:
        raise ScriptError(f"The fraction should be at most 1, not {fraction_of_total_sum:g}.")
    sums = svd.d.cumsum()
    return int(sums.searchsorted(fraction_of_total_sum * sums[-1])) + 1


@command(
    "Get shrinkage parameter...",
    unit=" (shrinkage parameter for ridge regression"
    " with {effective_degrees_of_freedom} effective degrees of freedom)",
)
def shrinkage(svd: SVD, effective_degrees_of_freedom: Positive = 3.0) -> float:
    """Give the ridge penalty that leaves so many degrees of freedom; 0 if there are no more."""
    return factors.shrinkage_for(svd.d, effective_degrees_of_freedom)


@command(
    "Get effective degrees of freedom...",
    unit=" (effective degrees of freedom for ridge regression"
    " with {shrinkage_parameter} shrinkage factor)",
)
def effective_freedom(svd: SVD, shrinkage_parameter: Positive = 0.0) -> float:
    """Give the sum of d^2 / (d^2 + shrinkage) over the singular values d."""
    return factors.effective_freedom(svd.d, shrinkage_parameter)


@command("To TableOfReal...")
def to_table(svd: SVD, first_component: Natural = 1, last_component: int = 0) -> TableOfReal:
    """Rebuild the original from a range of components (last 0: all), as a table."""
    return TableOfReal(_rebuilt(svd, first_component, last_component))


@command("To Matrix...")
def to_matrix(svd: SVD, first_component: Natural = 1, last_component: int = 0) -> Matrix:
    """Rebuild the original from a range of components (last 0: all)."""
    return Matrix(_rebuilt(svd, first_component, last_component))


@command("Extract left singular vectors", name="{svd}_lsv")
def left_vectors(svd: SVD) -> TableOfReal:
    """Give the left singular vectors, as columns."""
    return TableOfReal(svd.u.copy())


@command("Extract right singular vectors", name="{svd}_rsv")
def right_vectors(svd: SVD) -> TableOfReal:
    """Give the right singular vectors, as columns."""
    return TableOfReal(svd.v.copy())


@command("Extract singular values", name="{svd}_sv")
def singular_values(svd: SVD) -> TableOfReal:
    """Give the singular values, as one row."""
    return TableOfReal(svd.d[None].copy())


def _rebuilt(svd: SVD, first: int, last: int) -> FloatArray:
    part = span(first, last, len(svd.d), "component")
    u, v = svd.u[:, part], svd.v[:, part] * svd.d[part]
    return v @ u.T if svd.is_transposed else u @ v.T
