"""The file layouts of matrices."""

from praatlike.families.matrices.matrix import ActivationList, Matrix, PatternList
from praatlike.families.matrices.svd import SVD
from praatlike.formats.archive import YES_OR_NO, Archive
from praatlike.formats.layouts import layout
from praatlike.formats.sampled import sampled_axis
from praatlike.objects.sampled import SampledGrid


@layout(Matrix, PatternList, ActivationList, version=2)
def sampled_grid(io: Archive, matrix: SampledGrid, kind: type[SampledGrid]) -> SampledGrid:
    x, n_columns = sampled_axis(io, "x", lambda: matrix.x, lambda: matrix.n_columns)
    y, n_rows = sampled_axis(io, "y", lambda: matrix.y, lambda: matrix.n_rows)
    reals = io.reals if io.version >= 2 else io.single_reals
    return kind(reals("z", lambda: matrix.values, n_rows, n_columns), x, y)


@layout(SVD, version=1)
def singular_values(io: Archive, svd: SVD, kind: type[SVD]) -> SVD:
    tolerance = io.real("tolerance", lambda: svd.tolerance)
    n_rows = io.size("numberOfRows", lambda: len(svd.u), least=1)
    n_columns = io.size("numberOfColumns", lambda: len(svd.d), least=1)
    if io.version >= 1:
        is_transposed = io.flag("isTransposed", lambda: svd.is_transposed, YES_OR_NO)
        io.require(n_rows >= n_columns, "An SVD has at least as many rows as columns.")
    else:
        is_transposed = n_rows < n_columns
    count = min(n_rows, n_columns)
    u = io.reals("u", lambda: svd.u, n_rows, count)
    v = io.reals("v", lambda: svd.v, n_columns, count)
    if n_rows < n_columns:
        u, v = v, u
    return kind(u, io.reals("d", lambda: svd.d, count), v, is_transposed, tolerance)
