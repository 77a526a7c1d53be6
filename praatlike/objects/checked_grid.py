"""Checks on the cells of the types that hold one array of numbers."""

from __future__ import annotations

from typing import TYPE_CHECKING

from praatlike.errors import ScriptError
from praatlike.lazy import np
from praatlike.objects.grid import ArrayGrid
from praatlike.objects.missing import filled_array

if TYPE_CHECKING:
    from numpy.typing import ArrayLike

    from praatlike.numerics.arrays import BoolArray, FloatArray


class CheckedGrid(ArrayGrid, family=True):
    """An array of at least one row and one column, whose errors name the offending cell."""

    def __init__(self, values: ArrayLike) -> None:
        try:
            self.values = np.asarray(filled_array(values), dtype=np.float64)
        except (TypeError, ValueError) as problem:
            cause = f"The cells should be numbers, in rows of equal length ({problem})."
            raise ScriptError(cause) from None
        if self.values.ndim != 2:
            raise ScriptError(f"The cells need two dimensions, not {self.values.ndim}.")
        if not self.values.size:
            raise ScriptError(f"A {type(self).__name__} needs at least one row and one column.")

    def defined_cells(self) -> FloatArray:
        """The cells, for an analysis: the first undefined one is an error."""
        is_defined = np.isfinite(self.values)
        if not is_defined.all():
            hint = "Remove that row, or give the cell a value."
            self.refuse_cells(~is_defined, "is undefined", hint)
        return self.values

    def square_cells(self) -> FloatArray:
        """`defined_cells`, for an analysis that needs as many rows as columns."""
        if self.n_rows != self.n_columns:
            raise ScriptError(
                f"The {type(self).__name__} should be square, but it has {self.summary()}."
            )
        return self.defined_cells()

    def refuse_cells(self, is_bad: BoolArray, problem: str, hint: str | None = None) -> None:
        """Raise an error that names the first of the marked cells, if there is one."""
        if is_bad.any():
            row, column = divmod(int(is_bad.argmax()), self.n_columns)
            raise ScriptError(f"The cell in row {row + 1}, column {column + 1} {problem}.", hint)
