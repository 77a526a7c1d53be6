"""The columns of a Table from and to Python's sequences, numpy's arrays and pandas' frames."""

from __future__ import annotations

import numbers
import re
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from praatlike.errors import ScriptError
from praatlike.families.tables.blocks import CellBlock, Coded, Numbers
from praatlike.lazy import np
from praatlike.objects.missing import is_missing
from praatlike.text.cell_text import MISSING_MARKS, Cell, number_cell
from praatlike.text.numbers import UNDEFINED_TEXT

if TYPE_CHECKING:
    import pandas

_LARGEST_EXACT = 10**15  # Longer whole numbers are identifiers, whose digits must all be kept.
_IDENTIFIER = re.compile(r"\n *[-+]?(?:0[0-9]|[0-9]{16,} *\n)")


def column_from_python(label: str, values: Any) -> list[Cell] | CellBlock:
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


def _from_series(label: str, series: pandas.Series) -> CellBlock:
    if _fits_floats(series):
        return Numbers.copied_from(series.to_numpy(dtype=np.float64, na_value=np.nan))
    try:
        codes, distinct = series.factorize()
    except TypeError:
        raise ScriptError(f'Column "{label}" should hold single numbers or texts.') from None
    words = [value if type(value) is str else _cell(value) for value in distinct.tolist()]
    return Coded(["", *words], codes + 1)  # pandas gives a missing value the code -1.


def columns_from_pandas(frame: pandas.DataFrame) -> tuple[list[str], list[CellBlock]]:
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


def holds_quantities(block: CellBlock) -> bool:
    """Whether the numbers can stand for the cells, without merging two or losing digits."""
    if isinstance(block, Numbers) or not block.is_numeric:
        return block.is_numeric
    if block.notation.decimal == "," and not block.notation.is_of_file:
        return False  # "1,10" may be a list.
    texts = set(block.texts())
    spelled = [text for text in texts if text.strip() not in MISSING_MARKS]
    if not spelled:
        return texts <= {UNDEFINED_TEXT}
    values = block.numbers[~np.isnan(block.numbers)]
    are_distinct = len(np.unique(values)) == len(spelled)
    return are_distinct and not _IDENTIFIER.search("\n".join(["", *spelled, ""]))


def _holds_integers(block: CellBlock) -> bool:
    values = block.numbers
    is_whole = (np.abs(values) < _LARGEST_EXACT) & (values == np.trunc(values))
    if not (len(values) and is_whole.all()) or np.signbit(values[values == 0]).any():
        return False
    return isinstance(block, Numbers) or not re.search("[.eE]", "".join(block.dictionary()[0]))


def blocks_to_pandas(labels: list[str], blocks: list[CellBlock], n_rows: int) -> pandas.DataFrame:
    import pandas

    def column(block: CellBlock) -> Any:
        if holds_quantities(block):
            return block.numbers.astype(np.int64 if _holds_integers(block) else np.float64)
        texts, codes = block.dictionary()
        words = pandas.Series([text or None for text in texts]).array
        return words if codes is None else words.take(codes)

    columns = dict(enumerate(map(column, blocks)))  # Labels need not be distinct.
    frame = pandas.DataFrame(columns, index=pandas.RangeIndex(n_rows), copy=False)
    frame.columns = pandas.Index(labels)
    return frame
