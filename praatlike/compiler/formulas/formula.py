"""Choosing how to evaluate a formula."""

import numpy as np

from praatlike.compiler.context import Context
from praatlike.compiler.formulas.cell_by_cell import CellByCell
from praatlike.compiler.object_access import ATTRIBUTES, CELL_NAMES
from praatlike.errors import ScriptError
from praatlike.numerics.arrays import FloatArray
from praatlike.objects.grid import Grid
from praatlike.runtime.formula import Formula
from praatlike.syntax import nodes


class CompiledFormula(Formula):
    def __init__(self, context: Context, text: str) -> None:
        self._context = context
        tree = context.parser.expression(text)
        names = {node.name for node in nodes.walk(tree) if isinstance(node, nodes.Name)}
        self._attributes = sorted(names & {*ATTRIBUTES, *CELL_NAMES})
        self._cells = CellByCell(context, tree)

    def apply(self, grid: Grid, columns: range | None = None) -> None:
        self._check_names()
        self._cells.apply(grid, range(grid.n_rows), columns or range(grid.n_columns))

    def evaluate(self, grid: Grid, columns: range | None = None) -> FloatArray:
        self._check_names()
        columns = columns or range(grid.n_columns)
        values = self._cells.values(grid, range(grid.n_rows), columns, numbers_only=True)
        return np.fromiter(values, np.float64).reshape(grid.n_rows, len(columns))

    def _check_names(self) -> None:
        for name in self._attributes:
            if name in self._context.variables.plain:
                raise ScriptError(
                    f'"{name}" is ambiguous here: it is a variable, and has a meaning in a formula.',
                    hint="Give the variable another name.",
                    fragment=name,
                )
