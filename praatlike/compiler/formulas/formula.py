"""A compiled formula, which uses whole arrays where it can and single cells where it must."""

import contextlib
from collections.abc import Callable
from functools import cached_property
from typing import Any, TypeVar

import numpy as np

from praatlike.compiler.context import Context
from praatlike.compiler.formulas.array_operations import finite
from praatlike.compiler.formulas.arrays import ArrayCompiler
from praatlike.compiler.formulas.cell_by_cell import CellByCell
from praatlike.compiler.formulas.linear import Recurrence
from praatlike.compiler.formulas.terms import Term
from praatlike.compiler.formulas.tiles import (
    Cells,
    FailedCell,
    NotVectorizable,
    Pass,
    Texts,
    Tile,
    as_slice,
    as_texts,
    succeeds,
)
from praatlike.compiler.formulas.traversal import Traversal
from praatlike.compiler.object_access import ATTRIBUTES, CELL_NAMES
from praatlike.errors import ScriptError
from praatlike.numerics.arrays import FloatArray
from praatlike.objects.grid import ArrayGrid, Grid
from praatlike.recursion import SHALLOW, allow_deep_nesting
from praatlike.runtime.formula import Formula
from praatlike.syntax import nodes
from praatlike.values import Kind

Outcome = TypeVar("Outcome")

_FEW_CELLS = 32  # These cost numpy more to set up than they cost Python to compute.


class CompiledFormula(Formula):
    def __init__(self, context: Context, tree: nodes.Expression) -> None:
        self._context, self._tree = context, tree
        names = {node.name for node in nodes.walk(self._tree) if isinstance(node, nodes.Name)}
        self._attributes = sorted(names & {*ATTRIBUTES, *CELL_NAMES})
        self._is_deep = nodes.depth(tree) > SHALLOW
        self._arrays = ArrayCompiler(context)
        self._cells: dict[bool, CellByCell] = {}

    def apply(self, grid: Grid, columns: range | None = None, rows: range | None = None) -> None:
        (n_rows, n_columns), is_array = grid.shape, isinstance(grid, ArrayGrid)
        columns, all_rows = columns or range(n_columns), rows or range(n_rows)
        if term := self._usable_term(grid, n_rows * len(columns)):
            run = Pass(grid, columns, writes=True)
            if isinstance(grid, ArrayGrid) and term.kind is Kind.NUMBER:
                self._traverse(term, run, grid.values, all_rows)
                return
            if not is_array and not rows and succeeds(_store_columns, term, run):
                return
        self._by_cells(is_array).compute(grid, all_rows, columns)

    def evaluate(self, grid: Grid, columns: range | None = None) -> FloatArray:
        run = Pass(grid, columns or range(grid.n_columns), writes=False)
        term, found = self._usable_term(grid, grid.n_rows * len(run.columns)), list[FloatArray]()
        if (
            term
            and term.kind is Kind.NUMBER
            and succeeds(lambda: found.append(_numbers(term, run)))
        ):
            return found[0]
        results = np.empty((grid.n_rows, run.columns.stop))
        self._by_cells(True).compute(grid, range(grid.n_rows), run.columns, results)
        return results[:, run.columns.start :]

    def _traverse(self, term: Term, run: Pass, values: FloatArray, all_rows: range) -> None:
        def by_cells(rows: range, columns: range) -> None:
            try:
                self._by_cells(True).compute(run.grid, rows, columns)
            except ScriptError as error:
                raise FailedCell(error) from None

        traversal = Traversal(
            term, run, values, all_rows, by_cells, self._context.session.cancellation
        )
        try:
            if not (self._arrays.is_independent and traversal.without_dependence()):
                traversal.in_order(lambda: self._recurrence)
        except FailedCell as failure:
            raise failure.args[0] from None

    def _by_cells(self, numbers_only: bool) -> CellByCell:
        if numbers_only not in self._cells:
            self._cells[numbers_only] = CellByCell(self._context, self._tree, numbers_only)
        return self._cells[numbers_only]

    @cached_property
    def _term(self) -> Term | None:
        with contextlib.suppress(NotVectorizable):
            term = self._arrays.compile(self._tree)
            # Outside its sum, a counter has the value that the previous cell left in it.
            is_in_order = self._arrays.variables & self._arrays.counters.keys()
            if term.kind in (Kind.NUMBER, Kind.STRING) and not is_in_order:
                self._arrays.is_independent &= not term.needs_masking
                return term
        return None

    @cached_property
    def _recurrence(self) -> Recurrence | None:
        return Recurrence.of(self._tree, self._arrays)

    def _usable_term(self, grid: Grid, n_cells: int) -> Term | None:
        variables = self._context.variables.plain
        if self._is_deep:
            allow_deep_nesting()
        for name in self._attributes:
            if name in variables:
                raise ScriptError(
                    f'"{name}" is ambiguous: it is a variable, and has a meaning in a formula.',
                    hint="Give the variable another name.",
                    fragment=name,
                )
        if n_cells < _FEW_CELLS or self._term is None:
            return None
        own = grid.values if isinstance(grid, ArrayGrid) else None
        for value in map(variables.get, self._arrays.variables):
            # `v# ~ ...` may read the very tensor that it fills.
            if value is None or (isinstance(value, np.ndarray) and np.may_share_memory(value, own)):
                return None
        return self._term


class WithLiterals(Formula):
    """A formula whose code others share. While it runs, hidden variables hold its own numbers."""

    def __init__(
        self, shared: Formula, variables: dict[str, Any], literals: dict[str, float]
    ) -> None:
        self._shared, self._variables, self._literals = shared, variables, literals

    def apply(self, grid: Grid, columns: range | None = None, rows: range | None = None) -> None:
        self._with_literals(self._shared.apply, grid, columns, rows)

    def evaluate(self, grid: Grid, columns: range | None = None) -> FloatArray:
        return self._with_literals(self._shared.evaluate, grid, columns)

    def _with_literals(self, run: Callable[..., Outcome], *arguments: object) -> Outcome:
        outer = {name: self._variables.get(name, 0.0) for name in self._literals}
        self._variables.update(self._literals)
        try:
            return run(*arguments)
        finally:
            self._variables.update(outer)


def _numbers(term: Term, run: Pass) -> FloatArray:
    n_rows = run.grid.n_rows
    if len(run.columns) > 1 and isinstance(run.grid, ArrayGrid):
        # One tile shows by its shape whether the value is the same all along a row.
        values = np.asarray(term.compute(Tile(run, slice(0, n_rows), as_slice(run.columns))), float)
        if values.shape[:1] == (n_rows,) and values.ndim == 2:
            return values
        return np.broadcast_to(values, (n_rows, values.size))
    return np.column_stack([_column(term, run, column) for column in run.columns])


def _store_columns(term: Term, run: Pass) -> None:
    """For a grid that is stored by column."""
    run.band = range(run.grid.n_rows)
    results = [_column(term, run, column) for column in run.columns]
    for column, values in zip(run.columns, results, strict=True):
        if term.kind is Kind.STRING:
            run.grid.store_coded_texts(column, *values)
        else:
            run.grid.store_column(column, values)


def _column(term: Term, run: Pass, column: int) -> Cells:
    n_rows = run.grid.n_rows
    cells = term.compute(Tile(run, slice(0, n_rows), column))
    if term.kind is Kind.STRING:
        texts, codes = as_texts(cells)
        return Texts(texts.copy(), np.full(n_rows, codes, np.intp))
    return finite(np.full(n_rows, cells, np.float64))
