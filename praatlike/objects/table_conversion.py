"""The columns of a Table from and to Python's sequences, numpy's arrays and pandas' frames."""

from __future__ import annotations

import numbers
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from praatlike.errors import ScriptError
from praatlike.lazy import np
from praatlike.objects.blocks import Block, Coded, Numbers
from praatlike.objects.cell_text import Cell, number_cell
from praatlike.objects.missing import is_missing

if TYPE_CHECKING:
    import pandas

_LARGEST_EXACT = 10**15  # Longer whole numbers are identifiers, whose digits must all be kept.


def column_from_python(label: str, values: Any) -> list[Cell] | Block:
    """The cells for a sequence, an array or a Series. They share nothing with it."""
    if isinstance(values, str) or not isinstance(values, Iterable) or _dimensions(values) != 1:
        raise ScriptError(f'Column "{label}" should be a list or a one-dimensional array.')
    if hasattr(values, "factorize"):
        return _from_series(label, values)
    if isinstance(values, np.ndarray):
        if _fits_floats(values):
            return Numbers.copied_from(np.ma.filled(values.astype(np.float64), np.nan))
        values = values.astype(str).tolist() if values.dtype.kind in "MS" else values.tolist()
    return [value if type(value) is str else _cell(value) for value in values]


def _dimensions(values: Any) -> int:
    return int(getattr(values, "ndim", 1))


def _fits_floats(values: Any) -> bool:
    if values.dtype.kind in "iu":
        return not ((values >= _LARGEST_EXACT) | (values <= -_LARGEST_EXACT)).any()
    return values.dtype.kind in "fb"


def _cell(value: object) -> Cell:
    if isinstance(value, numbers.Integral) and abs(int(value)) >= _LARGEST_EXACT:
        return str(value)
    if isinstance(value, numbers.Real | np.bool_):
        return number_cell(float(value))
    return "" if is_missing(value) else str(value)


def _from_series(label: str, series: pandas.Series) -> Block:
    if _fits_floats(series):
        return Numbers.copied_from(series.to_numpy(dtype=np.float64, na_value=np.nan))
    try:
        codes, distinct = series.factorize()
    except TypeError:
        raise ScriptError(f'Column "{label}" should hold single numbers or texts.') from None
    words = [value if type(value) is str else _cell(value) for value in distinct.tolist()]
    return Coded(["", *words], codes + 1)  # pandas gives a missing value the code -1.


def columns_from_pandas(frame: pandas.DataFrame) -> tuple[list[str], list[Block]]:
    labels = [_label(label) for label in frame.columns]
    columns = [series for _, series in frame.items()]
    index = frame.index
    only_counts = index.names == [None] and (index.dtype.kind in "iu" or index.empty)
    if not only_counts:
        labels[:0] = ["rowLabel" if name is None else str(name) for name in index.names]
        columns[:0] = [index.get_level_values(level).to_series() for level in range(index.nlevels)]
    return labels, list(map(_from_series, labels, columns))


def _label(label: object) -> str:
    return ".".join(filter(None, map(str, label))) if isinstance(label, tuple) else str(label)


def blocks_to_pandas(labels: list[str], blocks: list[Block], n_rows: int) -> pandas.DataFrame:
    import pandas

    def column(block: Block) -> Any:
        if block.is_numeric:
            return block.numbers.copy()
        texts, codes = block.dictionary()
        words = pandas.Series([text or None for text in texts]).array
        return words if codes is None else words.take(codes)

    columns = dict(enumerate(map(column, blocks)))  # Labels need not be distinct.
    frame = pandas.DataFrame(columns, index=pandas.RangeIndex(n_rows), copy=False)
    frame.columns = pandas.Index(labels)
    return frame
