"""Recurrences along one long row or column, such as running sums and filters.

No two cells of these can be computed together. But if the formula is linear in the earlier cells,
its factors can be, and what remains is a banded triangular system. In

    0.9 * self [col - 1] + sin (col)

the band is 0.9, and the right-hand side is `sin (col)` for all columns at once.
"""

from typing import NamedTuple

import numpy as np

from praatlike.compiler.formulas.arrays import ArrayCompiler
from praatlike.compiler.formulas.terms import Term, as_number
from praatlike.compiler.formulas.tiles import NotVectorizable, Tile
from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.signals.filters import recursive
from praatlike.syntax import nodes
from praatlike.syntax.nodes import Binary, Conditional, Expression, Index, Name, Number, Unary

# A factor for each distance back, and under 0 the part that reads no earlier cell.
Factors = dict[int, Expression]

_MAX_LAG = 64
_ZERO = Number(0.0)


class Recurrence(NamedTuple):
    axis: int  # 0 down the columns, 1 along the rows
    factors: dict[int, Term]

    @classmethod
    def of(cls, tree: Expression, compiler: ArrayCompiler) -> "Recurrence | None":
        for axis in (0, 1):
            try:
                factors = _factors(tree, axis)
                if factors.keys() - {0}:
                    parts = {0: _ZERO, **factors}.items()
                    return cls(axis, {lag: as_number(compiler.compile(f)) for lag, f in parts})
            except NotVectorizable:
                continue
        return None

    @property
    def order(self) -> int:
        return max(self.factors)

    @property
    def is_steady(self) -> bool:
        """Whether the earlier cells have the same factors everywhere, as in a filter.

        Beyond two poles, filtering in blocks would lose too many digits.
        """
        return self.order <= 2 and not any(f.varies for lag, f in self.factors.items() if lag)

    def solve(self, tile: Tile, before: FloatArray, length: int) -> FloatArray:
        """The next `length` cells of a line, given the `order` cells before them."""
        order = self.order
        values = np.empty(order + length)
        values[:order], values[order:] = before, self.factors[0].compute(tile)
        factors = {lag: term.compute(tile) for lag, term in self.factors.items() if lag}
        if order == 1 and np.all(factors[1] == 1):
            values = values.cumsum()
        elif self.is_steady:
            feedback = [float(factors.get(lag, 0)) for lag in range(1, order + 1)]
            for lag, factor in enumerate(feedback, 1):
                values[order : order + lag] += factor * before[order - lag :][:length]
            values[order:] = recursive(values[order:], feedback)
        else:
            from scipy.linalg.blas import dtbsv

            bands = np.zeros((order + 1, order + length), order="F")
            for lag, factor in factors.items():
                bands[lag, order - lag : order - lag + length] = -factor
            values = dtbsv(order, bands, values, lower=1, diag=1, overwrite_x=1)
        if not np.isfinite(values).all():  # 0 times undefined is not 0.
            raise NotVectorizable
        return values[order:]


def _lag(node: object, axis: int) -> int:
    """k for `self [row - k, col]` (axis 0) or `self [row, col - k]` (axis 1), and otherwise 0."""
    if not isinstance(node, Index) or node.name != "self" or not 1 <= len(node.arguments) <= 2:
        return 0
    indexes = (Name("row"), *node.arguments)[-2:]
    match indexes[axis], indexes[1 - axis]:
        case Binary("-", Name(moved), Number(lag)), Name(fixed):
            is_along = (moved, fixed) == (("row", "col"), ("col", "row"))[axis]
            return int(lag) if is_along and lag in range(1, _MAX_LAG + 1) else 0
    return 0


def _factors(node: Expression, axis: int) -> Factors:
    def looks_back(part: Expression) -> bool:
        return any(_lag(below, axis) for below in nodes.walk(part))

    if lag := _lag(node, axis):
        return {lag: Number(1.0)}
    if not looks_back(node):
        return {0: node}
    match node:
        case Unary("-", operand):
            return {lag: Unary("-", f) for lag, f in _factors(operand, axis).items()}
        case Binary("*" | "/" as operator, left, right) if not looks_back(right):
            return {lag: Binary(operator, f, right) for lag, f in _factors(left, axis).items()}
        case Binary("*", left, right) if not looks_back(left):
            return {lag: Binary("*", left, f) for lag, f in _factors(right, axis).items()}
        case Binary("+" | "-" as operator, left, right):
            pairs = _paired(_factors(left, axis), _factors(right, axis))
            return {lag: Binary(operator, a, b) for lag, a, b in pairs}
        case Conditional(condition, then, otherwise) if not looks_back(condition):
            pairs = _paired(_factors(then, axis), _factors(otherwise, axis))
            return {lag: Conditional(condition, a, b) for lag, a, b in pairs}
    raise NotVectorizable


def _paired(first: Factors, second: Factors) -> list[tuple[int, Expression, Expression]]:
    return [(lag, first.get(lag, _ZERO), second.get(lag, _ZERO)) for lag in first | second]
