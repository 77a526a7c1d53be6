"""What the commands of several families do with a matrix."""

import numpy as np

from praatlike.families.lists.strings import Categories
from praatlike.families.matrices.matrix import Matrix
from praatlike.families.shared.ranges import check_category_count
from praatlike.families.tables.table_of_real import TableOfReal
from praatlike.numerics.arrays import FloatArray
from praatlike.objects.sampled import SampledGrid
from praatlike.text.labels import numbered


def defined_values(values: FloatArray) -> FloatArray:
    """A copy for a script, in which infinities are undefined."""
    copy = values.copy()
    copy[np.isinf(copy)] = np.nan
    return copy


def symmetric_cells(matrix: Matrix) -> FloatArray:
    """The cells, which have to be exactly symmetric."""
    cells = matrix.square_cells()
    problem = "differs from its mirror image, so the matrix is not symmetric"
    matrix.refuse_cells(cells != cells.T, problem, "Eigen (complex) takes any square matrix.")
    return cells


def labelled_by(categories: Categories, matrix: SampledGrid) -> TableOfReal:
    check_category_count(categories, matrix, "row")
    return TableOfReal(matrix.values.copy(), categories.items, numbered(matrix.n_columns))
