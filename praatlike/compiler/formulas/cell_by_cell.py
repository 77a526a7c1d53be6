"""A formula evaluated one cell at a time: the definition of what a formula means."""

from collections.abc import Callable, Iterator
from itertools import repeat
from typing import Any

from praatlike.compiler.context import Context
from praatlike.compiler.expressions import ExpressionCompiler
from praatlike.compiler.object_access import COLUMN, GRID, ROW, SELF
from praatlike.compiler.typed import storable
from praatlike.objects.grid import ArrayGrid, Grid
from praatlike.runtime.operations import expect
from praatlike.syntax import nodes
from praatlike.values import Kind

_CELLS = "<cells>"


class CellByCell:
    def __init__(self, context: Context, tree: nodes.Expression) -> None:
        compiler = ExpressionCompiler(context, in_formula=True)
        py, value = compiler.py, compiler.compile(tree)
        self._kind = value.kind
        is_text = value.kind in (Kind.STRING, Kind.ANY)
        code = value.code if is_text else storable(py, value, Kind.NUMBER)
        body = [py.yield_for_each((ROW, COLUMN, SELF), py.load(_CELLS), code)]
        self._values: Callable[[Grid, Iterator[Any]], Iterator[Any]] = py.function(
            body, context.variables.plain, (GRID, _CELLS)
        )
        self._reads_self = any(
            isinstance(node, nodes.Name) and node.name == "self" for node in nodes.walk(tree)
        )
        self._watch = context.session.watch

    def apply(self, grid: Grid, rows: range, columns: range) -> None:
        values = self.values(grid, rows, columns, numbers_only=isinstance(grid, ArrayGrid))
        store = grid.store_at
        for row in rows:
            for column in columns:
                store(row, column, next(values))

    def values(self, grid: Grid, rows: range, columns: range, numbers_only: bool) -> Iterator[Any]:
        """Each value is computed only when it is asked for, so it sees what was stored before."""
        values = self._values(grid, self._cells(grid, rows, columns))
        if self._kind is Kind.NUMBER:
            return values
        return (
            map(expect, values, repeat(Kind.NUMBER)) if numbers_only else map(_for_a_cell, values)
        )

    def _cells(self, grid: Grid, rows: range, columns: range) -> Iterator[tuple[float, ...]]:
        watch, read = self._watch, grid.number_at if self._reads_self else None
        for row in rows:
            for column in columns:
                if watch.due:
                    watch.check()
                yield row + 1.0, column + 1.0, read(row, column) if read else 0.0


def _for_a_cell(value: Any) -> Any:
    return value if isinstance(value, str) else expect(value, Kind.NUMBER)
