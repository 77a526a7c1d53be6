"""Whole arrays of numbers as text and back, with the results of `numbers.py`.

A JSON array is a list of numbers with commas between them, and orjson converts one many times as
fast as Python converts its numbers one by one.
"""

from __future__ import annotations

import math
import re
from collections.abc import Sequence
from itertools import chain
from typing import TYPE_CHECKING

import orjson

from praatlike.lazy import np
from praatlike.numerics import parallel
from praatlike.text.numbers import UNDEFINED_TEXT, format_fixed, format_number, parse_number

if TYPE_CHECKING:
    from praatlike.numerics.arrays import BoolArray, FloatArray, IntArray

BLOCK = 16_384  # numbers converted at a time, so that the text in between stays in the cache

_NUMBER_LIST_BYTES = b"0123456789.eE+-, \t\n"
_ONE_DIGIT_EXPONENT = re.compile(r"e-(?=[0-9](?![0-9]))")
_LARGEST_PLAIN = 1e15
_SMALLEST_PLAIN = 1e-4


def comma_separated(values: FloatArray) -> str:
    """The numbers as Praat prints them, row by row, with a comma between each two."""
    flat = np.ascontiguousarray(values, dtype=np.float64).ravel()
    size = np.abs(flat)
    # For the others, JSON's shortest form is not Praat's.
    is_plain = (size < _LARGEST_PLAIN) & ((size >= _SMALLEST_PLAIN) | (size == 0))
    has_tiny = not is_plain.all() and (is_tiny := _is_tiny(size)).any()
    if has_tiny:
        is_plain |= is_tiny
    others = flat[~is_plain].tolist()
    plain = np.where(is_plain, flat, np.nan) if others else flat
    is_whole = plain == np.floor(plain)
    if is_whole.all() and not np.signbit(plain[plain == 0]).any():
        return _json(plain.astype(np.int64))
    text = _json(plain)
    if is_whole.any():
        text = text.replace(".0,", ",").removesuffix(".0")
    if has_tiny:
        text = _ONE_DIGIT_EXPONENT.sub("e-0", text)
    if others:
        between = zip(text.split("null"), [*map(format_number, others), ""], strict=True)
        text = "".join(chain.from_iterable(between))
    return text


def format_numbers(values: FloatArray) -> list[str]:
    """`format_number` of each element, row by row."""
    flat = np.ravel(values)
    texts: list[str] = []
    for start in range(0, len(flat), BLOCK):
        if start:
            parallel.progress.get()(start / len(flat))  # The time limit can stop it here.
        texts += comma_separated(flat[start : start + BLOCK]).split(",")
    return texts


def format_list(values: list[float]) -> list[str]:
    """`format_number` of each number in a list, without numpy."""
    text = f",{orjson.dumps(values, default=float).decode()[1:-1]},"
    has_tiny = "e" in text or ("0.0000" in text and (",0.0000" in text or "-0.0000" in text))
    if values and not has_tiny and math.hypot(*values) < _LARGEST_PLAIN:  # None is larger, or NaN.
        return text.replace(".0,", ",")[1:-1].split(",")
    return list(map(format_number, values))


def format_all_fixed(values: FloatArray, decimals: int) -> list[str]:
    """`format_fixed` of each element of a vector."""
    texts: list[str] = []
    for start in range(0, len(values), BLOCK):
        parallel.progress.get()(start / len(values))
        block = values[start : start + BLOCK]
        with np.errstate(all="ignore"):
            scaled = np.abs(block) * 10.0 ** min(max(decimals, 0), 15)
            units = np.rint(scaled)
            # A small number gets more decimals, and near a half the product may round wrongly.
            is_plain = (scaled > 1.001) & (np.abs(scaled - units) < 0.5 - scaled * 2.0**-51)
        is_plain &= 0 <= decimals <= 15
        if is_plain.any():
            text = _with_point(np.where(is_plain, units, 0).astype(np.int64), block < 0, decimals)
            texts += text.split()
        else:
            texts += [""] * len(block)
        others = np.flatnonzero(~is_plain)
        for position, value in zip((others + start).tolist(), block[others].tolist(), strict=True):
            texts[position] = format_fixed(value, decimals) if value == value else UNDEFINED_TEXT
    return texts


def _with_point(units: IntArray, is_negative: BoolArray, decimals: int) -> str:
    """Whole numbers between blanks, each with a point before its last digits."""
    n_digits = max(len(str(units.max())), decimals + 1)
    characters = np.full((n_digits + 3, len(units)), ord(" "), np.uint8)
    row, is_sign_due = len(characters), is_negative
    for place in range(n_digits + 1):
        if place == decimals > 0:
            characters[row := row - 1] = ord(".")
        rest = units // 10
        digits = (units - 10 * rest).astype(np.uint8) + ord("0")
        if place > decimals:
            is_over = units == 0
            digits[is_over] = ord(" ")
            digits[is_over & is_sign_due] = ord("-")
            is_sign_due = is_sign_due & ~is_over
        characters[row := row - 1], units = digits, rest
    return characters.T.tobytes().decode("ascii")


def format_rows(values: FloatArray, separator: str) -> list[str]:
    """A line, without its end, for each row of a matrix."""
    n_rows, n_columns = values.shape
    if not values.size:
        return [""] * n_rows
    characters = np.frombuffer(bytearray(comma_separated(values), "ascii"), np.uint8)
    commas = np.flatnonzero(characters == ord(","))
    characters[commas[n_columns - 1 :: n_columns]] = ord("\n")
    return str(characters.data, "ascii").replace(",", separator).split("\n")


def read_comma_separated(text: bytes, count: int) -> FloatArray | None:
    """The `count` numbers in `text`, or None unless all are plain, like `-12.5` or `1e-07`."""
    if text.translate(None, _NUMBER_LIST_BYTES):
        return None
    try:
        numbers = orjson.loads(b"[%b]" % text)
    except orjson.JSONDecodeError:
        return None
    if len(numbers) != count:
        return None
    values = np.fromiter(numbers, np.float64, count)
    if not values.all() and (b"-0," in text or text.endswith(b"-0")):  # JSON's -0 has no sign.
        zeros, words = np.flatnonzero(values == 0), text.split(b",")
        values[zeros] = [float(words[i]) for i in zeros.tolist()]
    return values


def plain_numbers(texts: Sequence[str]) -> FloatArray | None:
    """The numbers, or None unless every text is a plain number and nothing else."""
    values = np.empty(len(texts))
    for start in range(0, len(texts), BLOCK):
        block = texts[start : start + BLOCK]
        numbers = read_comma_separated(",".join(block).encode(errors="replace"), len(block))
        if numbers is None:
            return None
        values[start : start + BLOCK] = numbers
    return values


def parse_numbers(texts: Sequence[str]) -> FloatArray:
    """`parse_number` of each text."""
    values = plain_numbers(texts)
    if values is None:
        by_text = {text: parse_number(text) for text in set(texts)}
        values = np.fromiter(map(by_text.__getitem__, texts), np.float64, len(texts))
    return values


def _is_tiny(size: FloatArray) -> BoolArray:
    """Where JSON and Praat both write an exponent, and the same digits before it."""
    is_power_of_two = np.frexp(size)[0] == 0.5
    tiny: BoolArray = (size < 1e-5) & (size > 1e-300) & ~is_power_of_two
    return tiny


def _json(values: np.ndarray) -> str:
    return str(memoryview(orjson.dumps(values, option=orjson.OPT_SERIALIZE_NUMPY))[1:-1], "ascii")
