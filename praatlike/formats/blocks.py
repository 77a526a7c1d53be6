"""Large tables are written a block at a time: memory stays flat, and a time limit can stop it."""

from collections.abc import Iterator

_CELLS = 16_384


def row_blocks(n_rows: int, n_columns: int) -> Iterator[slice]:
    step = _CELLS // (n_columns or 1) or 1
    return (slice(start, min(start + step, n_rows)) for start in range(0, n_rows, step))


def cell_blocks(n_rows: int, n_columns: int) -> Iterator[tuple[slice, slice]]:
    """The rows and columns of each block: whole rows, or a part of one very long row."""
    parts = list(row_blocks(n_columns, 1)) or [slice(0, 0)]
    return ((rows, columns) for rows in row_blocks(n_rows, n_columns) for columns in parts)
