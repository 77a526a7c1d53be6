"""The types that Parselmouth treats as a Matrix."""

from __future__ import annotations

import math
from os import PathLike
from typing import TYPE_CHECKING, Any, Self, TypeAlias

from praatlike.api.calling import call
from praatlike.api.ported.axes import bins, edges
from praatlike.api.ported.data import Members
from praatlike.errors import ScriptError
from praatlike.lazy import np
from praatlike.objects.base import object_type

if TYPE_CHECKING:
    from praatlike.numerics.arrays import FloatArray

OpenRange: TypeAlias = tuple[float | None, float | None]


class _Values:
    """Checks what a program assigns to `values`. Reading them still takes no Python code."""

    def __set__(self, item: Any, values: Any) -> None:
        if (old := vars(item).get("values")) is not None and values is not old:
            values = np.array(values, np.float64, ndmin=2)
            if values.shape != old.shape:
                raise ValueError(f"The values have the shape {old.shape}, not {values.shape}.")
        vars(item)["values"] = values


class CellMembers(Members):
    values = _Values()

    @property
    def xmin(self) -> float:
        """The start of the domain."""
        return self.x.low

    @property
    def xmax(self) -> float:
        """The end of the domain."""
        return self.x.high

    @property
    def nx(self) -> int:
        """The number of columns."""
        return vars(self)["values"].shape[1]

    @property
    def ymin(self) -> float:
        """The start of the domain of the rows."""
        return self.y.low

    @property
    def ymax(self) -> float:
        """The end of the domain of the rows."""
        return self.y.high

    @property
    def yrange(self) -> tuple[float, float]:
        """`ymin` and `ymax`."""
        return self.y.low, self.y.high

    @property
    def ny(self) -> int:
        """The number of rows."""
        return self.n_rows

    @property
    def y1(self) -> float:
        """The centre of the first row."""
        return self.y.first

    @property
    def dy(self) -> float:
        """The distance between the rows."""
        return self.y.step

    def xs(self) -> FloatArray:
        """The centre of each column."""
        return self.x.centres(self.nx)

    def ys(self) -> FloatArray:
        """The centre of each row."""
        return self.y.centres(self.ny)

    def y_grid(self) -> FloatArray:
        """The `ny` + 1 edges of the rows."""
        return edges(self.y, self.ny)

    def y_bins(self) -> FloatArray:
        """The two edges (ny, 2) of each row."""
        return bins(self.y, self.ny)

    def as_array(self) -> FloatArray:
        """The `values` themselves: writing to them changes the object."""
        return vars(self)["values"]

    def __array__(self, dtype: Any = None, copy: bool | None = None) -> FloatArray:
        return np.array(self.as_array(), dtype, copy=copy)

    def formula(
        self,
        formula: str,
        from_x: float | OpenRange | None = None,
        to_x: float | OpenRange | None = None,
        from_y: float | None = None,
        to_y: float | None = None,
        *,
        x_range: OpenRange | None = None,
        y_range: OpenRange | None = None,
    ) -> None:
        """Compute the cells with a formula; given ranges, only those that lie in them."""
        xs = x_range or (from_x if isinstance(from_x, tuple) else (from_x, to_x))
        ys = y_range or (to_x if isinstance(to_x, tuple) else (from_y, to_y))
        tests = [
            f"{test} {limit!r}"
            for test, given in zip(("x >=", "x <=", "y >=", "y <="), (*xs, *ys), strict=True)
            if not isinstance(given, tuple | None) and math.isfinite(limit := float(given))
        ]
        within = f"if {' and '.join(tests)} then ({formula}) else self fi"
        call(self, "Formula", within if tests else formula)

    def save_as_matrix_text_file(self, file: str | PathLike[str]) -> None:
        """Save the cells as an object file with a line for each row."""
        call(_as_matrix(self), "Save as matrix text file", file)

    def save_as_headerless_spreadsheet_file(self, file: str | PathLike[str]) -> None:
        """Save the cells alone, with tabs between them."""
        call(_as_matrix(self), "Save as headerless spreadsheet file", file)


def _as_matrix(item: Any) -> Any:
    matrix: Any = object_type("Matrix")
    return matrix(item.values, item.x, item.y)


class ArithmeticMembers(Members):
    def subtract(self, number: float) -> None:
        """Subtract a number from all values."""
        self.add(-number)

    def divide(self, factor: float) -> None:
        """Divide all values by a number."""
        if not factor:
            raise ScriptError("The values cannot be divided by 0.")
        self.values = self.values / factor

    def __iadd__(self, number: float) -> Self:
        self.add(number)
        return self

    def __isub__(self, number: float) -> Self:
        self.subtract(number)
        return self

    def __imul__(self, factor: float) -> Self:
        self.multiply(factor)
        return self

    def __itruediv__(self, factor: float) -> Self:
        self.divide(factor)
        return self

    def __add__(self, number: float) -> Self:
        return self.copy().__iadd__(number)

    def __sub__(self, number: float) -> Self:
        return self.copy().__isub__(number)

    def __mul__(self, factor: float) -> Self:
        return self.copy().__imul__(factor)

    def __truediv__(self, factor: float) -> Self:
        return self.copy().__itruediv__(factor)

    __radd__, __rmul__ = __add__, __mul__


class ScalingMembers(Members):
    """For a Sound these are commands."""

    def add(self, number: float) -> None:
        """Add a number to all values."""
        self.values = self.values + number

    def multiply(self, factor: float) -> None:
        """Multiply all values by a number."""
        self.values = self.values * factor

    def subtract_mean(self) -> None:
        """Make the mean of the values 0."""
        self.add(-self.values.mean())

    def scale_peak(self, new_peak: float = 0.99) -> None:
        """Multiply the values so that the largest absolute one is `new_peak`."""
        self.multiply(new_peak / (np.abs(self.values).max() or 1.0))

    scale = scale_peak
