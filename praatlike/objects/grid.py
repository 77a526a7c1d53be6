"""Objects with rows and columns, as formulas and `object [id, row, col]` see them.

Positions here count from 0, and the caller has checked that they are in range.
"""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, ClassVar

from praatlike.errors import ScriptError, suggestion
from praatlike.objects import display
from praatlike.objects.base import PraatObject
from praatlike.text.numbers import UNDEFINED
from praatlike.text.plurals import counted

if TYPE_CHECKING:
    from praatlike.numerics.arrays import FloatArray, IntArray

_MOST_LABELS_SEARCHED = 1000  # for a suggestion


class Grid(PraatObject, family=True):
    public = "shape n_rows n_columns"
    outside: ClassVar[float] = UNDEFINED  # what a read beyond the edge gives
    has_rows: ClassVar[bool] = True  # False for a list, where one index is enough
    # If so, row 0 stands for the mean of all rows, and a single row serves a formula in any row.
    rows_are_channels: ClassVar[bool] = False

    @property
    def shape(self) -> tuple[int, int]:
        """The numbers of rows and columns."""
        raise NotImplementedError

    @property
    def n_rows(self) -> int:
        """The number of rows."""
        return self.shape[0]

    @property
    def n_columns(self) -> int:
        """The number of columns."""
        return self.shape[1]

    @property
    def follows_row(self) -> bool:
        """Whether a formula that gives it one index reads the row that the formula is in."""
        return self.has_rows and not (self.rows_are_channels and self.n_rows == 1)

    def number_at(self, row: int, column: int) -> float:
        raise self._lacks("numbers in its cells")

    def text_at(self, row: int, column: int) -> str:
        raise self._lacks("text in its cells")

    def column_numbers(self, column: int) -> FloatArray:
        """`number_at` for all rows. The caller does not change the array."""
        raise self._lacks("numbers in its cells")

    def column_texts(self, column: int) -> list[str]:
        """`text_at` for all rows. The caller does not change the list."""
        return [self.text_at(row, column) for row in range(self.n_rows)]

    def coded_texts(self, column: int) -> tuple[list[str], IntArray | None]:
        """Texts, and for each row the position of its text; None if there is a text for each."""
        return self.column_texts(column), None

    def store_coded_texts(self, column: int, texts: list[str], codes: IntArray) -> None:
        self.store_column(column, [texts[code] for code in codes.tolist()])

    def store_at(self, row: int, column: int, value: Any) -> None:
        """Take one result of a formula: a float or, if the type has text cells, a str."""
        raise self._lacks("cells that a formula can change")

    def store_column(self, column: int, values: FloatArray | list[str]) -> None:
        """Take a formula's results for all rows. The array or list becomes this object's."""
        raise self._lacks("cells that a formula can change")

    def labels(self, axis: int) -> list[str]:
        """The row labels (axis 0) or the column labels (axis 1)."""
        raise self._lacks(f"{('row', 'column')[axis]} labels")

    def find_label(self, axis: int, label: str) -> int | None:
        """The position of the first row or column with that label."""
        try:
            return self.labels(axis).index(label)
        except ValueError:
            return None

    def attribute(self, name: str) -> float:
        """`nrow`, `ncol`, and for sampled types `xmin`, `dx` and their kin."""
        if name in ("nrow", "ncol"):
            return float(self.shape[name == "ncol"])
        return super().attribute(name)

    def sampling(self, axis: str) -> tuple[float, float]:
        """The coordinate of the first cell along "x" or "y", and the step."""
        raise self._lacks(f'coordinates, so there is no "{axis}"')

    def coordinate(self, axis: str, number: Any) -> Any:
        """The "x" of a column or the "y" of a row, or of an array of them; both count from 1."""
        first, step = self.sampling(axis)
        return first + (number - 1) * step

    def interpolate(self, x: float, y: float) -> float:
        raise self._lacks("coordinates")

    def curve_at(self, x: FloatArray) -> FloatArray:
        """`interpolate` at many places, for a grid that has no rows."""
        raise self._lacks("coordinates")

    def summary(self) -> str:
        return f"{counted(self.n_rows, 'row')}, {counted(self.n_columns, 'column')}"

    def __str__(self) -> str:
        return display.grid_text(self)

    def _repr_html_(self) -> str:
        return display.grid_html(self)

    def _lacks(self, what: str) -> ScriptError:
        return ScriptError(f"A {type(self).__name__} has no {what}.")


class ArrayGrid(Grid, family=True):
    """A grid whose cells are one two-dimensional array."""

    public = "values"
    values: FloatArray

    @property
    def shape(self) -> tuple[int, int]:
        return self.values.shape

    def number_at(self, row: int, column: int) -> float:
        x = self.values.item(row, column)
        return UNDEFINED if x - x else x

    def column_numbers(self, column: int) -> FloatArray:
        return self.values[:, column]

    def store_at(self, row: int, column: int, value: Any) -> None:
        self.values[row, column] = value

    def store_column(self, column: int, values: FloatArray | list[str]) -> None:
        self.values[:, column] = values

    def check_row(self, number: int) -> int:
        """The position of a row that a user gave by its number."""
        count = len(self.values)
        return number - 1 if 0 < number <= count else checked_position(number, count, "row")

    def check_column(self, number: int) -> int:
        count = self.values.shape[1]
        return number - 1 if 0 < number <= count else checked_position(number, count, "column")


def checked_position(number: int, count: int, noun: str) -> int:
    """Turn a number that counts from 1 into a position that counts from 0."""
    if 1 <= number <= count:
        return number - 1
    raise ScriptError(
        f"There is no {noun} {number}.",
        hint=f"Give a {noun} number from 1 to {count}." if count else "There are none at all.",
    )


def label_position(label: str, labels: list[str], noun: str) -> int:
    """The first position of a label that a user gave."""
    try:
        return labels.index(label)
    except ValueError:
        hint = suggestion(label, labels[:_MOST_LABELS_SEARCHED])
        raise ScriptError(f'There is no {noun} "{label}".', hint) from None
