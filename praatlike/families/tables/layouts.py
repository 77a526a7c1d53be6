"""The file layouts of Table and TableOfReal, and of the types that add nothing to the latter."""

from praatlike.families.classification.tables import ClassificationTable, Confusion
from praatlike.families.scaling.configuration import Dissimilarity, Distance
from praatlike.families.tables.table import Table
from praatlike.families.tables.table_of_real import LabelledGrid, TableOfReal
from praatlike.formats.archive import Archive, LabelledCells
from praatlike.formats.layouts import layout


def labelled_cells(io: Archive, table: LabelledGrid) -> LabelledCells:
    cells = io.labelled_cells(lambda: (table.values, table.row_labels, table.column_labels))
    io.require(cells[0].size > 0, "A table needs at least one row and one column.")
    return cells


@layout(TableOfReal, Confusion, ClassificationTable, Distance, Dissimilarity)
def labelled_grid(io: Archive, table: LabelledGrid, kind: type[LabelledGrid]) -> LabelledGrid:
    return kind(*labelled_cells(io, table))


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
