import statistics

import pytest

import praatlike
from praatlike import call

_EXPECTED = {
    "Get minimum": min,
    "Get maximum": max,
    "Get sum": sum,
    "Get mean": statistics.mean,
    "Get standard deviation": statistics.stdev,
}


@pytest.mark.parametrize("title", _EXPECTED)
@pytest.mark.parametrize("n_rows", [5, 21_000])  # A large table keeps removed rows in store.
def test_a_summary_follows_the_rows_that_come_and_go(title, n_rows):
    table, values = call("Create Table with column names", "t", n_rows, "x"), []
    for row in range(1, n_rows + 1):
        call(table, "Set numeric value", row, "x", row * row)
        values.append(row * row)
    assert call(table, title, "x") == pytest.approx(_EXPECTED[title](values), rel=1e-15)

    call(table, "Remove row", 1)
    assert call(table, title, "x") == pytest.approx(_EXPECTED[title](values[1:]), rel=1e-15)

    call(table, "Append row")
    with pytest.raises(praatlike.ScriptError, match="undefined"):
        call(table, title, "x")
