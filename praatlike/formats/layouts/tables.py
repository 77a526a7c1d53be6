"""The layouts of tables, matrices and lists."""

from collections.abc import Callable

from praatlike.formats.archive import Archive, LabelledCells
from praatlike.formats.layouts.registry import layout
from praatlike.numerics.permutations import first_missing
from praatlike.numerics.sampling import Axis
from praatlike.objects.classification import ClassificationTable, Confusion
from praatlike.objects.configuration import Configuration, Dissimilarity, Distance
from praatlike.objects.matrix import ActivationList, Matrix, PatternList, SampledGrid
from praatlike.objects.permutation import Permutation
from praatlike.objects.sscp import SSCP, Correlation, Covariance, Scatter
from praatlike.objects.strings import Categories, Strings
from praatlike.objects.table import Table
from praatlike.objects.table_of_real import LabelledGrid, TableOfReal


def _cells(io: Archive, table: LabelledGrid) -> LabelledCells:
    cells = io.labelled_cells(lambda: (table.values, table.row_labels, table.column_labels))
    io.require(cells[0].size > 0, "A table needs at least one row and one column.")
    return cells


@layout(TableOfReal, Confusion, ClassificationTable, Distance, Dissimilarity)
def labelled_grid(io: Archive, table: LabelledGrid, kind: type[LabelledGrid]) -> LabelledGrid:
    return kind(*_cells(io, table))


@layout(SSCP, Covariance, Correlation)
def scatter(io: Archive, table: Scatter, kind: type[Scatter]) -> Scatter:
    cells = _cells(io, table)
    n_columns = cells[0].shape[1]
    n_observations = io.real("numberOfObservations", lambda: table.n_observations)
    io.require(n_observations >= 0, "The number of observations is negative or undefined.")
    centroid = io.reals("centroid", lambda: table.centroid, n_columns)
    return kind(*cells, n_observations=n_observations, centroid=centroid)


@layout(Configuration)
def configuration(io: Archive, table: Configuration, kind: type[Configuration]) -> Configuration:
    cells = _cells(io, table)
    metric = io.size("metric", lambda: table.metric, least=1)
    return kind(*cells, metric=metric, weights=io.reals("w", lambda: table.weights, len(cells[2])))


def _axis(
    io: Archive, name: str, axis: Callable[[], Axis], count: Callable[[], int]
) -> tuple[Axis, int]:
    low = io.real(f"{name}min", lambda: axis().low)
    high = io.real(f"{name}max", lambda: axis().high)
    io.require(low <= high, f'"{name}max" should be at least "{name}min".')
    n_cells = io.size(f"n{name}", count, least=1)
    step = io.real(f"d{name}", lambda: axis().step)
    io.require(step > 0, f'"d{name}" should be greater than 0.')
    first = io.real(f"{name}1", lambda: axis().first)
    io.require(first == first, f'"{name}1" is undefined.')
    return Axis(low, high, step, first), n_cells


@layout(Matrix, PatternList, ActivationList, version=2)
def sampled_grid(io: Archive, matrix: SampledGrid, kind: type[SampledGrid]) -> SampledGrid:
    x, n_columns = _axis(io, "x", lambda: matrix.x, lambda: matrix.n_columns)
    y, n_rows = _axis(io, "y", lambda: matrix.y, lambda: matrix.n_rows)
    reals = io.reals if io.version >= 2 else io.single_reals
    return kind(reals("z", lambda: matrix.values, n_rows, n_columns), x, y)


@layout(Table)
def table(io: Archive, table: Table, kind: type[Table]) -> Table:
    n_columns = io.size("numberOfColumns", lambda: table.n_columns)
    with io.section("columnHeaders []: " + ("" if n_columns else "(empty)")):
        labels = io.texts("columnHeaders", lambda: table.column_labels, n_columns, "label")
    n_rows = io.size("rows: size", lambda: table.n_rows)
    columns = io.text_rows(
        lambda: list(map(table.column_texts, range(n_columns))), n_rows, n_columns
    )
    return kind.from_columns(labels, columns, n_rows)


@layout(Strings)
def strings(io: Archive, texts: Strings, kind: type[Strings]) -> Strings:
    return kind(string_list(io, lambda: texts.items))


def string_list(io: Archive, get: Callable[[], list[str]]) -> list[str]:
    return io.texts("strings", get, io.size("numberOfStrings", lambda: len(get())))


@layout(Categories)
def categories(io: Archive, texts: Categories, kind: type[Categories]) -> Categories:
    return kind(io.categories(lambda: texts.items, io.size("size", lambda: len(texts.items))))


@layout(Permutation)
def permutation(io: Archive, order: Permutation, kind: type[Permutation]) -> Permutation:
    count = io.size("numberOfElements", lambda: len(order.values), least=1)
    values = io.integers("p", lambda: order.values, count)
    missing = first_missing(values)
    lacking = f"The elements should be the numbers 1 to {count}, but {missing} is absent."
    io.require(not missing, lacking)
    return kind(values)
