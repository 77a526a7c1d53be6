import numpy as np
import pytest

from praatlike.text.number_arrays import (
    format_all_fixed,
    format_numbers,
    format_rows,
    parse_numbers,
    plain_numbers,
)
from praatlike.text.numbers import format_fixed, format_number, parse_number


def test_arrays_print_as_their_numbers_do_and_read_back():
    rng = np.random.default_rng(1)
    scaled = rng.normal(size=20_000) * 10.0 ** rng.integers(-12, 18, size=20_000)
    edges = [0.0, -0.0, 1e15, 1e-4, 5e-324, 2.0**63, 2.0**-44, 9.99e-6, np.nan, np.inf]
    for values in (
        scaled,
        scaled.round(),
        np.arange(-5.0, 5),
        np.array([1, -0.0]),
        np.array(edges),
    ):
        texts = format_numbers(values)
        assert texts == list(map(format_number, values.tolist()))
        assert format_numbers(parse_numbers(texts)) == texts


def test_rows_get_their_separator():
    assert format_rows(np.array([[1, 2.5], [np.nan, 1e21]]), "\t") == [
        "1\t2.5",
        "--undefined--\t1e+21",
    ]


@pytest.mark.parametrize("text", ["true", "1,2", "[1]", '"1"', "", "1 2", "5%", "007", "1e999"])
def test_what_only_looks_like_json_is_read_one_by_one(text):
    assert plain_numbers(["1", text]) is None
    np.testing.assert_equal(parse_numbers(["1", text]), [1, parse_number(text)])


@pytest.mark.parametrize("decimals", [-1, 0, 1, 3, 6, 15, 20, 1000])
def test_a_vector_prints_with_fixed_decimals_as_its_numbers_do(decimals):
    rng = np.random.default_rng(2)
    scaled = rng.normal(size=20_000) * 10.0 ** rng.integers(-6, 18, size=20_000)
    near_halves = (np.arange(-2000, 2000) + 0.5) / 10.0 ** min(decimals, 15)
    values = np.concatenate([scaled, near_halves, [0, 0.99996, 2.5, 1e308, np.nan, np.inf]])

    assert format_all_fixed(values, decimals) == [
        format_fixed(x, decimals) for x in values.tolist()
    ]
