"""From the rows and columns of a Table to what a plot shows."""

from typing import NamedTuple

from praatlike.families.shared.plot_fields import Bounds, Ranges
from praatlike.families.shared.plots import set_plot_axes
from praatlike.families.tables.columns import numbers
from praatlike.families.tables.table import Table
from praatlike.numerics.arrays import FloatArray
from praatlike.picture.picture import Picture
from praatlike.runtime.registry.fields import Natural


class Plane(NamedTuple):
    """One column against another."""

    horizontal_column: str = ""
    horizontal_range: Bounds = Bounds()
    vertical_column: str = ""
    vertical_range: Bounds = Bounds()

    @property
    def columns(self) -> tuple[str, str]:
        return self.horizontal_column, self.vertical_column

    @property
    def ranges(self) -> Ranges:
        return Ranges(self.horizontal_range, self.vertical_range)

    def points(self, table: Table) -> tuple[FloatArray, FloatArray]:
        return numbers(table, self.horizontal_column), numbers(table, self.vertical_column)

    def lay_out(self, picture: Picture, table: Table) -> tuple[FloatArray, FloatArray]:
        """Set the axes, and give the points."""
        x, y = self.points(table)
        set_plot_axes(picture, self.ranges, x, y, may_reverse=True)
        return x, y


class PointLabel(NamedTuple):
    """One text for all points."""

    label_size: Natural = 12
    label: str = "+"


def texts(table: Table, label: str) -> list[str]:
    return table.column_texts(table.position(label))
