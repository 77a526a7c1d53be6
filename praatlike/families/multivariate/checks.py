"""The checks that the multivariate commands share, and the forms of their answers."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import TYPE_CHECKING

import numpy as np

from praatlike.errors import ScriptError
from praatlike.families.tables.table_of_real import LabelledGrid
from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.scatter import ColumnError
from praatlike.objects.base import PraatObject
from praatlike.objects.checked_grid import CheckedGrid
from praatlike.objects.grid import ArrayGrid
from praatlike.runtime.registry.commands import Measured
from praatlike.text.numbers import defined, format_number

if TYPE_CHECKING:
    from praatlike.families.multivariate.cca import CCA
    from praatlike.families.multivariate.multivariate_regression import MultivariateRegression


def element(values: FloatArray, *numbers: int) -> float:
    """The element with these numbers, counted from 1, or undefined if there is none."""
    try:
        return float(values.item(tuple([number - 1 for number in numbers])))
    except IndexError:
        return math.nan


def fraction(values: FloatArray, first: int, last: int, beyond: float = math.nan) -> float:
    """The share of the elements `first` to `last` in the sum, or `beyond` for no such range."""
    numbers = values.tolist()
    if not first <= last <= len(numbers):
        return beyond
    whole = sum(numbers)
    return sum(numbers[first - 1 : last]) / whole if whole else math.nan


def text(number: float) -> str:
    return format_number(defined(float(number)))


def tested(probability: float, wording: str, *numbers: float) -> Measured:
    """A probability, followed by `wording` with the numbers in its braces."""
    return Measured(float(probability), wording.format(*map(text, numbers)))


def report(heading: str, figures: dict[str, float], separator: str = ": ") -> str:
    lines = [heading, *(f"{name}{separator}{text(value)}" for name, value in figures.items())]
    return "".join(f"{line}\n" for line in lines)


MAX_RESAMPLES = 10_000_000  # permutations or bootstrap samples in one command
_MOST_LISTED_COLUMNS = 40


class NamingColumns:
    """A context in which a fault of a column is reported with its label, and its group's."""

    def __init__(self, labels: Sequence[str], group_labels: Sequence[str] = ()) -> None:
        self._labels, self._group_labels = labels, group_labels

    def __enter__(self) -> None:
        pass

    def __exit__(self, kind: object, error: BaseException | None, traceback: object) -> None:
        if isinstance(error, ColumnError):
            where = "" if error.group is None else f' in "{self._group_labels[error.group]}"'
            cause = f"{column_name(self._labels, error.column)} {error.problem}{where}."
            raise ScriptError(cause, error.hint) from None


def column_name(labels: Sequence[str], column: int) -> str:
    label = labels[column] if column < len(labels) else ""
    return f'Column {column + 1} ("{label}")' if label else f"Column {column + 1}"


def defined_part(grid: CheckedGrid, rows: slice, columns: slice) -> FloatArray:
    """A block of cells, for an analysis. Those outside it may be undefined."""
    cells = grid.values[rows, columns]
    if not (is_defined := np.isfinite(cells)).all():
        is_bad = np.zeros(grid.shape, dtype=bool)
        is_bad[rows, columns] = ~is_defined
        grid.refuse_cells(is_bad, "is undefined")
    return cells


def check_variables(
    grid: ArrayGrid, model: PraatObject, labels: Sequence[str], axis: int = 1
) -> None:
    """Refuse data that do not have the variables of a model in their columns (or rows: axis 0)."""
    if grid.shape[axis] != len(labels):
        raise ScriptError(
            f"The {type(model).__name__} has {len(labels)} variables, but the "
            f"{type(grid).__name__} has {grid.shape[axis]} {('rows', 'columns')[axis]}.",
            hint="Use the variables that it was made from, in the same order.",
        )
    if isinstance(grid, LabelledGrid):
        check_order(grid.column_labels, model, labels)


def check_order(found: Sequence[str], model: PraatObject, labels: Sequence[str]) -> None:
    """Refuse columns that have labels of the model, but in another order. Other labels are free."""
    if found == labels:
        return
    shared = set(found).intersection(labels) - {""}
    ours, theirs = ([label for label in side if label in shared] for side in (labels, found))
    if ours != theirs and sorted(ours) == sorted(theirs):
        own, other = next(pair for pair in zip(ours, theirs, strict=True) if pair[0] != pair[1])
        hint = "Put the columns in the order of the data that it was made from."
        if len(shared) == len(labels) <= _MOST_LISTED_COLUMNS:
            numbers = " ".join(str(found.index(label) + 1) for label in labels)
            hint = f'Reorder a table first, with Extract column ranges: "{numbers}".'
        raise ScriptError(
            f"The {type(model).__name__} has its variables in another order: "
            f'"{own}" comes before "{other}" there, and after it in the other object.',
            hint,
        )


def check_split(n_dependent: int, n_columns: int) -> None:
    if n_dependent >= n_columns:
        raise ScriptError(
            f"The dependent set takes {n_dependent} of the {n_columns} columns, which leaves none.",
            hint="Give the number of columns in the first set only.",
        )


def check_predictors(
    grid: LabelledGrid, first_column: int, model: CCA | MultivariateRegression
) -> int:
    """The position of the model's first predictor; those should be the last columns."""
    start, count = grid.check_column(first_column), len(model.x_labels)
    if grid.n_columns - start != count:
        fitting = grid.n_columns - count + 1
        raise ScriptError(
            f"There should be {count} predictors from column {first_column} to the last, "
            f"but there are {grid.n_columns - start}.",
            hint=f"Start at column {fitting}." if fitting > 0 else None,
        )
    if (found := grid.column_labels[start:]) != model.x_labels:
        check_order(grid.column_labels, model, model.y_labels + model.x_labels)
        check_order(found, model, model.x_labels)
    return start


def check_level(level: float) -> None:
    if level >= 1:
        raise ScriptError(f"The confidence level should lie between 0 and 1, not {text(level)}.")


def leading(wanted: int, available: int, noun: str, clips: bool = False) -> int:
    """How many of some dimensions a user asks for, where 0 means all."""
    if wanted < 0 or (wanted > available and not clips) or not available:
        raise ScriptError(
            f"The number of {noun} cannot be {wanted}: there are {available}.",
            hint="Give 0 for all." if available else None,
        )
    return min(wanted or available, available)
