"""A formula evaluated one cell at a time: the definition of what a formula means."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from itertools import chain, cycle, product, repeat
from typing import Any

from praatlike.compiler.context import Context
from praatlike.compiler.emitter import Body
from praatlike.compiler.expressions import ExpressionCompiler
from praatlike.compiler.formulas.tiles import pieces
from praatlike.compiler.object_access import (
    ATTRIBUTES,
    CELL_NAMES,
    COLUMN,
    FORMULA_PARAMETERS,
    PLACE,
    ROW,
)
from praatlike.compiler.typed import Typed, storable
from praatlike.numerics.arrays import FloatArray
from praatlike.objects.grid import ArrayGrid, Grid
from praatlike.runtime.operations import expect
from praatlike.syntax import nodes
from praatlike.values import Kind, kind_of_name

_RESULTS, _PLACES = "<results>", "<places>"
_BETWEEN_POLLS = 2000
_FEW_PLACES = 64


class CellByCell:
    def __init__(self, context: Context, tree: nodes.Expression, numbers_only: bool) -> None:
        compiler = _Hoisting(context, tree)
        py, value = compiler.py, compiler.compile(tree)
        may_be_text = value.kind in (Kind.STRING, Kind.ANY) and not numbers_only
        code = py.call(_for_a_cell, value.code) if may_be_text else storable(py, value, Kind.NUMBER)
        store = py.assign_item(py.load(_RESULTS), py.load(PLACE), code)
        loop = py.for_each((ROW, COLUMN, PLACE), py.load(_PLACES), [store])
        self._run: Callable[..., None] = py.function(
            [*compiler.before, loop],
            context.variables.plain,
            (*FORMULA_PARAMETERS, _RESULTS, _PLACES),
        )
        self._cancellation = context.session.cancellation

    def compute(
        self, grid: Grid, rows: range, columns: range, results: FloatArray | None = None
    ) -> None:
        """Store each value at once: in the grid, or at the same place in `results`."""
        # Python reads and writes single numbers far quicker through a memoryview than numpy does.
        cells = grid.values.data if isinstance(grid, ArrayGrid) else _Cells(grid)
        (height, width), target = grid.shape, cells if results is None else results.data
        if len(rows) * len(columns) <= _FEW_PLACES:
            self._run(grid, cells, float(height), float(width), target, _few_places(rows, columns))
            return
        for some_rows in pieces(rows, max(1, _BETWEEN_POLLS // max(len(columns), 1))):
            for some_columns in pieces(columns, _BETWEEN_POLLS):
                self._cancellation.poll()
                places = _places(some_rows, some_columns)
                self._run(grid, cells, float(height), float(width), target, places)


class _Hoisting(ExpressionCompiler):
    """Arithmetic on plain variables is done `before` the loop over the cells."""

    def __init__(self, context: Context, tree: nodes.Expression) -> None:
        super().__init__(context, in_formula=True)
        self.before: Body = []
        self._may_hoist = self.is_pure(tree)  # Otherwise a variable may change on the way.

    def compile(self, node: nodes.Expression) -> Typed:
        is_arithmetic = self._may_hoist and isinstance(node, nodes.Binary)
        if not (is_arithmetic and self._is_steady(node)):
            return super().compile(node)
        self._may_hoist = False
        typed, name = super().compile(node), self.py.temporary()
        self._may_hoist = True
        self.before.append(self.py.assign(name, typed.code))
        return typed._replace(code=self.py.load(name), as_int=None)

    def _is_steady(self, node: nodes.Expression) -> bool:
        match node:
            case nodes.Binary(_, left, right):
                return self._is_steady(right) and self._is_steady(left)
            case nodes.Name(name):
                is_own = name in (*ATTRIBUTES, *CELL_NAMES, "self")
                is_number = kind_of_name(name) is Kind.NUMBER
                return name == "pi" or (is_number and not is_own and self.variables.exists(name))
        return isinstance(node, nodes.Number)


class _Cells:
    def __init__(self, grid: Grid) -> None:
        self._grid = grid

    def __getitem__(self, place: tuple[int, int]) -> float:
        return self._grid.number_at(*place)

    def __setitem__(self, place: tuple[int, int], value: Any) -> None:
        self._grid.store_at(*place, value)


def _places(rows: range, columns: range) -> Iterator[object]:
    """Each cell's row and column number, with its position."""
    row_numbers = chain.from_iterable(map(repeat, _numbers(rows), repeat(len(columns))))
    return zip(row_numbers, cycle(_numbers(columns)), product(rows, columns), strict=False)


@lru_cache(maxsize=64)
def _few_places(rows: range, columns: range) -> list[object]:
    return list(_places(rows, columns))


def _numbers(positions: range) -> "map[float]":
    return map(float, range(positions.start + 1, positions.stop + 1))


def _for_a_cell(value: Any) -> Any:
    return value if isinstance(value, str) else expect(value, Kind.NUMBER)
