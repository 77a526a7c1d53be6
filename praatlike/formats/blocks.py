"""Large tables are written a block of rows at a time, which keeps memory flat."""

from collections.abc import Iterator

_CELLS = 16_384


def row_blocks(n_rows: int, n_columns: int) -> Iterator[slice]:
    step = max(1, _CELLS // max(1, n_columns))
    return (slice(start, min(start + step, n_rows)) for start in range(0, n_rows, step))
