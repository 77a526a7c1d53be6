"""Going through an array by bands of rows, by rows, by columns, or at worst cell by cell."""

from collections.abc import Callable
from itertools import product

import numpy as np

from praatlike.compiler.formulas.array_operations import finite
from praatlike.compiler.formulas.linear import Recurrence
from praatlike.compiler.formulas.terms import Term
from praatlike.compiler.formulas.tiles import (
    Cells,
    Pass,
    Positions,
    Tile,
    as_slice,
    pieces,
    succeeds,
)
from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.parallel import for_each_block, keep_freed_memory
from praatlike.runtime.system.cancellation import CancellationToken

# A few arrays of this size fit in the processor's cache. With smaller ones, threads spend their
# time in waiting for the interpreter's lock.
_TILE_CELLS = 64_000
_NARROW = 16  # numpy is slow along rows this short, so those are computed a column at a time.
_SHORT = 60  # A shorter line costs numpy more to set up than it costs Python to compute.
_SWEEP_ROWS = 2048
_FEW_LINES = 600  # With more, stepping through all of them together beats solving each.
_RECURRENCE_CELLS = 300_000  # enough to repay importing scipy
_STEADY_RECURRENCE_CELLS = 2000
_SHORTEST_COLUMN = 1000
_SHORTEST_STRETCH = 200
_THREADED_CELLS = 400_000
_FEWEST_BANDS = 16  # so that threads get equal shares


class Traversal:
    """Each way either does a whole band, or raises and leaves it as it was."""

    def __init__(
        self,
        term: Term,
        run: Pass,
        values: FloatArray,
        rows: range,
        by_cells: Callable[[range, range], None],
        cancellation: CancellationToken,
    ) -> None:
        self._term, self._run, self._values = term, run, values
        self._by_cells, self._cancellation = by_cells, cancellation
        self._rows, self._n_rows, self._width = rows, len(rows), len(run.columns)
        if values.size > _TILE_CELLS // 4:
            keep_freed_memory()
        self._height = _TILE_CELLS if self._width <= _NARROW else max(1, _TILE_CELLS // self._width)

    def without_dependence(self) -> bool:
        """Use all processors, if the array is large: numpy lets other threads run meanwhile."""
        if self._n_rows * self._width < _THREADED_CELLS:
            return False
        bands = pieces(self._rows, min(self._height, -(-self._n_rows // _FEWEST_BANDS)))
        first, *parts = product(bands, pieces(self._run.columns, _TILE_CELLS))
        # All that can fail in such a formula fails in its first part.
        if not succeeds(self._compute, *first):
            return False
        for_each_block(len(parts), 1, lambda block: self._compute(*parts[block.start]))
        return True

    def in_order(self, find_recurrence: Callable[[], Recurrence | None]) -> None:
        run, ways = self._run, self._ways(find_recurrence)
        start, stop, first_way, n_bands = self._rows.start, self._rows.stop, 0, 0
        while start < stop:
            # A formula such as `self - self [1, 1]` is awkward only at first, so now and then the
            # quicker ways get another chance.
            n_bands += 1
            first_way = 0 if n_bands.bit_count() == 1 else first_way
            for way, height in ways[first_way:]:
                run.band, run.is_sweep = range(start, min(start + height, stop)), False
                if succeeds(way, run.band):
                    break
                first_way += 1
            else:
                height = max(1, _TILE_CELLS // self._width)
                run.band = range(start, min(start + height, stop))
                self._by_cells(run.band, run.columns)
            start = run.band.stop

    def _ways(
        self, find_recurrence: Callable[[], Recurrence | None]
    ) -> list[tuple[Callable[[range], None], int]]:
        """Each with the height of its bands, the quickest first."""
        ways: list[tuple[Callable[[range], None], int]] = [(self._at_once, self._height)]
        n_rows, width = self._n_rows, self._width
        recurrence = find_recurrence() if n_rows * width >= _STEADY_RECURRENCE_CELLS else None
        if recurrence and (n_rows * width >= _RECURRENCE_CELLS or self._is_filter(recurrence)):
            if recurrence.axis == 0 and width <= _FEW_LINES:
                height = max(self._height, 2 * _SWEEP_ROWS)
                ways.append((lambda band: self._solve_columns(recurrence, band), height))
            elif recurrence.axis == 1 and n_rows <= _FEW_LINES:
                return [(lambda band: self._solve_row(recurrence, band), 1)]
        if width >= 2 * _SHORTEST_STRETCH and n_rows < _SHORT:
            return [(self._along_row, 1)]
        if width >= _SHORT and self._height > 1:
            ways.append((self._at_once, 1))
        if n_rows >= _SHORT and width > 1:
            ways.append((self._sweep, max(_SWEEP_ROWS, self._height)))
        return ways

    def _is_filter(self, recurrence: Recurrence) -> bool:
        """Whether it runs along a few long rows, and can be solved without scipy."""
        return recurrence.axis == 1 and self._n_rows < _SHORT and recurrence.is_steady

    def _along_row(self, band: range) -> None:
        """Store each stretch of a row before the next is computed.

        A formula that looks back, such as an echo, gets stretches that are shorter than that.
        """
        whole, size, streak = self._run.columns, _TILE_CELLS, 0
        start = whole.start
        try:
            while start < whole.stop:
                self._cancellation.poll()
                self._run.columns = stretch = range(start, min(start + size, whole.stop))
                if succeeds(self._compute, band, stretch):
                    start, streak = stretch.stop, streak + 1
                    size = min(2 * size, _TILE_CELLS) if streak % 8 == 0 else size
                elif size >= 2 * _SHORTEST_STRETCH:
                    size, streak = size // 2, 0
                else:
                    stretch = range(start, min(start + 20 * _SHORTEST_STRETCH, whole.stop))
                    self._by_cells(band, stretch)
                    start = stretch.stop
        finally:
            self._run.columns = whole

    def _at_once(self, band: range) -> None:
        self._cancellation.poll()
        self._compute(band, self._run.columns)

    def _compute(self, band: range, columns: range) -> None:
        """Nothing is stored until all of these cells have been computed."""
        run, rows = self._run, band.start if len(band) == 1 else as_slice(band)
        parts: list[Positions] = [as_slice(columns)]
        if len(columns) > _TILE_CELLS:
            parts = list(map(as_slice, pieces(columns, _TILE_CELLS)))
        elif len(columns) <= _NARROW and len(band) > _SHORTEST_COLUMN:
            parts = list(columns)
        results = [_storable(self._term.compute(Tile(run, rows, part))) for part in parts]
        for part, result in zip(parts, results, strict=True):
            self._values[rows, part] = result

    def _sweep(self, band: range) -> None:
        """Store each column of the band before the next is computed."""
        run, values, rows = self._run, self._values, as_slice(band)
        # A formula that needs no masking can fail only in its first column, before it stores.
        run.is_sweep, before = True, values[rows].copy() if self._term.needs_masking else None
        try:
            for column in run.columns:
                self._cancellation.poll()
                values[rows, column] = _storable(self._term.compute(Tile(run, rows, column)))
        except Exception:
            if before is not None:
                values[rows] = before
            raise

    def _solve_columns(self, recurrence: Recurrence, band: range) -> None:
        run, values, order = self._run, self._values, recurrence.order
        self._cancellation.poll()
        if band.start < order:
            run.band = range(band.start, min(order, band.stop))
            self._by_cells(run.band, run.columns)
            return
        rows, before = as_slice(band), slice(band.start - order, band.start)
        results = [
            recurrence.solve(Tile(run, rows, column), values[before, column], len(band))
            for column in run.columns
        ]
        values[rows, as_slice(run.columns)] = np.transpose(results)

    def _solve_row(self, recurrence: Recurrence, band: range) -> None:
        run, line, order = self._run, self._values[band.start], recurrence.order

        def solve(columns: range) -> None:
            tile = Tile(run, band.start, as_slice(columns))
            before = line[columns.start - order : columns.start]
            line[as_slice(columns)] = recurrence.solve(tile, before, len(columns))

        self._by_cells(band, run.columns[:order])
        for columns in pieces(run.columns[order:], _TILE_CELLS):
            self._cancellation.poll()
            if not succeeds(solve, columns):
                self._by_cells(band, columns)


def _storable(result: Cells) -> Cells:
    """A view of the grid itself could change before it is stored."""
    is_view = isinstance(result, np.ndarray) and (result.base is not None or result.dtype == bool)
    return finite(result.astype(np.float64) if is_view else result)
