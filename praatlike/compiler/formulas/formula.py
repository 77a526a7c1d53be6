"""Choosing how to go through a grid: by bands of rows, by columns, by rows, or cell by cell."""

import contextlib
import contextvars
import os
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property

import numpy as np

from praatlike.compiler.context import Context
from praatlike.compiler.formulas.array_operations import finite
from praatlike.compiler.formulas.arrays import ArrayCompiler, Term
from praatlike.compiler.formulas.cell_by_cell import CellByCell
from praatlike.compiler.formulas.tiles import Cells, NotThisWay, Pass, Positions, Tile
from praatlike.compiler.object_access import ATTRIBUTES, CELL_NAMES
from praatlike.errors import Interrupted, ScriptError
from praatlike.numerics.arrays import FloatArray
from praatlike.objects.grid import ArrayGrid, Grid
from praatlike.runtime.formula import Formula
from praatlike.syntax import nodes
from praatlike.values import Kind

_TILE_CELLS = 16_000  # A few arrays of this size fit in the processor's cache.
_FEW_CELLS = 32  # Fewer than this cost numpy more to set up than Python to compute.
_NARROW = 16  # numpy is slow along rows this short, so those are computed a column at a time.
_SWEEP_ROWS = 2048
_THREADED_CELLS = 400_000
_MAX_THREADS = 8

# Some allocators hand memory back to the system after each tile, and fault it in again for the
# next, until they have seen a larger block come and go.
np.empty(64 * _TILE_CELLS)


class CompiledFormula(Formula):
    def __init__(self, context: Context, text: str) -> None:
        self._context, self._watch = context, context.session.watch
        self._tree = context.parser.expression(text)
        names = {node.name for node in nodes.walk(self._tree) if isinstance(node, nodes.Name)}
        self._attributes = sorted(names & {*ATTRIBUTES, *CELL_NAMES})
        self._arrays = ArrayCompiler(context)

    @cached_property
    def _cells(self) -> CellByCell:
        return CellByCell(self._context, self._tree)

    @cached_property
    def _term(self) -> Term | None:
        try:
            term = self._arrays.compile(self._tree)
        except NotThisWay:
            return None
        return term if term.kind in (Kind.NUMBER, Kind.STRING) else None

    def apply(self, grid: Grid, columns: range | None = None) -> None:
        run = Pass(grid, columns or range(grid.n_columns), writes=True)
        rows, term = range(grid.n_rows), self._usable_term(run)
        if term and isinstance(grid, ArrayGrid):
            if term.kind is Kind.NUMBER:
                return self._apply_to_array(term, run, grid.values)
        elif term and _succeeds(self._whole_columns, term, run):
            return None
        return self._cells.apply(grid, rows, run.columns)

    def evaluate(self, grid: Grid, columns: range | None = None) -> FloatArray:
        run = Pass(grid, columns or range(grid.n_columns), writes=False)
        rows, term = range(grid.n_rows), self._usable_term(run)
        if term and term.kind is Kind.NUMBER:
            with contextlib.suppress(NotThisWay, ScriptError):
                return self._evaluate_at_once(term, run, rows)
        values = self._cells.values(grid, rows, run.columns, numbers_only=True)
        return np.fromiter(values, np.float64).reshape(len(rows), len(run.columns))

    def _usable_term(self, run: Pass) -> Term | None:
        variables, grid = self._context.variables.plain, run.grid
        for name in self._attributes:
            if name in variables:
                raise ScriptError(
                    f'"{name}" is ambiguous: it is a variable, and has a meaning in a formula.',
                    hint="Give the variable another name.",
                    fragment=name,
                )
        if grid.n_rows * len(run.columns) < _FEW_CELLS or self._term is None:
            return None
        for name in self._arrays.variables:
            value = variables.get(name)
            is_tensor = isinstance(value, np.ndarray) and isinstance(grid, ArrayGrid)
            if value is None or (is_tensor and np.may_share_memory(value, grid.values)):  # type: ignore[attr-defined]
                return None
        return self._term

    def _evaluate_at_once(self, term: Term, run: Pass, rows: range) -> FloatArray:
        if len(run.columns) > 1 and isinstance(run.grid, ArrayGrid):
            # One tile shows by its shape whether the value is the same all along a row.
            values = np.asarray(term.compute(Tile(run, _slice(rows), _slice(run.columns))), float)
            return np.broadcast_to(values, np.broadcast_shapes(values.shape, (len(rows), 1)))
        columns = [_column(term, run, rows, column) for column in run.columns]
        return np.column_stack(columns)

    def _whole_columns(self, term: Term, run: Pass) -> None:
        """For a grid that is stored by column."""
        run.band = range(run.grid.n_rows)
        results = [_column(term, run, run.band, column) for column in run.columns]
        for column, values in zip(run.columns, results, strict=True):
            run.grid.store_column(column, values.tolist() if term.kind is Kind.STRING else values)

    def _apply_to_array(self, term: Term, run: Pass, values: FloatArray) -> None:
        n_rows, width = len(values), len(run.columns)
        height = _TILE_CELLS if width <= _NARROW else max(1, _TILE_CELLS // width)
        if (
            self._arrays.is_arithmetic
            and not term.is_delicate
            and n_rows * width >= _THREADED_CELLS
        ):
            bands = list(_bands(range(n_rows), height))
            if _succeeds(self._in_threads, term, run, values, bands):
                return
        ways: list[tuple[Callable[..., None], int]] = [(self._at_once, height)]
        if width >= _FEW_CELLS and height > 1:
            ways.append((self._at_once, 1))
        if n_rows >= _FEW_CELLS and width > 1:
            ways.append((self._sweep, max(_SWEEP_ROWS, height)))
        start = first_way = n_bands = 0
        while start < n_rows:
            # A formula such as `self - self [1, 1]` is awkward only at first, so now and then the
            # quicker ways get another chance.
            n_bands += 1
            first_way = 0 if n_bands.bit_count() == 1 else first_way
            for way, way_height in ways[first_way:]:
                run.band = range(start, min(start + way_height, n_rows))
                if _succeeds(way, term, run, values):
                    break
                first_way += 1
            else:
                run.band = range(start, min(start + max(1, _TILE_CELLS // width), n_rows))
                self._cells.apply(run.grid, run.band, run.columns)
            start = run.band.stop

    def _at_once(self, term: Term, run: Pass, values: FloatArray) -> None:
        self._watch.poll()
        run.is_sweep = False
        _compute_band(term, run, values, run.band)

    def _sweep(self, term: Term, run: Pass, values: FloatArray) -> None:
        """Store each column of the band before the next is computed."""
        run.is_sweep, rows = True, _slice(run.band)
        before = values[rows].copy()
        try:
            for column in run.columns:
                self._watch.poll()
                values[rows, column] = _storable(term.compute(Tile(run, rows, column)))
        except BaseException:
            values[rows] = before
            raise

    def _in_threads(
        self, term: Term, run: Pass, values: FloatArray, bands: Sequence[range]
    ) -> None:
        """numpy lets other threads run while it computes. No cell depends on another here."""
        from concurrent.futures import ThreadPoolExecutor

        _compute_band(term, run, values, bands[0])  # What can fail at all, fails here.
        waiting = iter(bands[1:])

        def work() -> None:
            for band in waiting:
                _compute_band(term, run, values, band)

        n_helpers = min(os.cpu_count() or 1, _MAX_THREADS) - 1
        with ThreadPoolExecutor(max(n_helpers, 1)) as pool:
            helpers = [pool.submit(contextvars.copy_context().run, work) for _ in range(n_helpers)]
            try:
                for band in waiting:
                    self._watch.poll()
                    _compute_band(term, run, values, band)
            finally:
                list(waiting)
        for helper in helpers:
            helper.result()


def _succeeds(attempt: Callable[..., None], *arguments: object) -> bool:
    """An error is left for going cell by cell, which stops at the right cell."""
    try:
        attempt(*arguments)
    except Interrupted:
        raise
    except (NotThisWay, ScriptError):
        return False
    return True


def _compute_band(term: Term, run: Pass, values: FloatArray, band: range) -> None:
    """Nothing is stored until all of the band has been computed."""
    rows = band.start if len(band) == 1 else _slice(band)
    parts: list[Positions] = list(map(_slice, _bands(run.columns, _TILE_CELLS)))
    if len(run.columns) <= _NARROW and len(band) > _TILE_CELLS // _NARROW:
        parts = list(run.columns)
    results = [_storable(term.compute(Tile(run, rows, columns))) for columns in parts]
    for columns, result in zip(parts, results, strict=True):
        values[rows, columns] = result


def _storable(result: Cells) -> Cells:
    """A view of the grid itself could change before it is stored."""
    is_view = isinstance(result, np.ndarray) and (result.base is not None or result.dtype == bool)
    return finite(result.astype(np.float64) if is_view else result)


def _column(term: Term, run: Pass, rows: range, column: int) -> Cells:
    values = np.empty(len(rows), object if term.kind is Kind.STRING else np.float64)
    values[:] = term.compute(Tile(run, _slice(rows), column))
    return values if term.kind is Kind.STRING else finite(values)


def _bands(whole: range, size: int) -> Iterator[range]:
    return (whole[start : start + size] for start in range(0, len(whole), size))


def _slice(positions: range) -> slice:
    return slice(positions.start, positions.stop)
