"""Any Table reads back equal from every format that we save, and from pandas."""

import random

import pytest

from praatlike import Table, TableOfReal

PIECES = [
    *'"",;\t\n \'=|#\\-?ɑé\xa0\ufeff',
    "a",
    "# ",
    "sep=",
    '\\"',
    "1",
    "0",
    "1,2",
    "1.125",
    "NA",
]
NUMBERS = [1, -3, 2.5, 1.125, 1e-7, 1e22, float("nan")]


def tables(count):
    rng = random.Random(1)
    for _ in range(count):
        n_rows, n_columns = rng.randint(0, 4), rng.randint(1, 3)
        some = rng.sample(PIECES, rng.randint(1, 5))

        def texts(n, some=some):
            return ["".join(rng.choices(some, k=rng.randint(0, 3))) for _ in range(n)]

        columns = [
            texts(n_rows)
            if rng.random() < 0.7
            else Table({"": rng.choices(NUMBERS, k=n_rows)}).block(0)
            for _ in range(n_columns)
        ]
        yield Table.from_columns(texts(n_columns), columns)


def with_question_marks(table):
    """As in Praat, a file with tabs has a question mark for what is empty."""
    columns = [[text or "?" for text in table.column_texts(j)] for j in range(table.n_columns)]
    return Table.from_columns([label or "?" for label in table.column_labels], columns)


@pytest.mark.parametrize(
    "kind",
    ["comma-separated", "semicolon-separated", "tab-separated", "text", "short text", "binary"],
)
@pytest.mark.filterwarnings("ignore:.*has decimal commas")
def test_every_format(praat, tmp_path, kind):
    reader = f"Read Table from {kind} file" if "-" in kind else "Read from file"
    for table in tables(500):
        praat.add(table)
        praat.call(f"Save as {kind} file", "t")
        expected = with_question_marks(table) if kind == "tab-separated" else table
        assert praat.call(reader, "t") == expected, (tmp_path / "t").read_bytes()


def test_a_headerless_spreadsheet(praat, tmp_path):
    for table in map(with_question_marks, tables(500)):
        if table.n_rows:
            cells = [[1.125] * table.n_columns] * table.n_rows
            saved = TableOfReal(cells, table.column_texts(0), table.column_labels)
            praat.add(saved)
            praat.call("Save as headerless spreadsheet file", "t")
            read = praat.call("Read TableOfReal from headerless spreadsheet file", "t")
            assert read == saved, (tmp_path / "t").read_bytes()


def test_pandas():
    """A column that becomes numbers keeps their values and which cells differ, not the spelling."""
    for table in tables(500):
        frame = table.to_pandas()
        back = Table.from_pandas(frame)
        assert (back.column_labels, back.shape) == (table.column_labels, table.shape)
        for j, dtype in enumerate(frame.dtypes):
            before, after = table.column_texts(j), back.column_texts(j)
            if dtype.kind in "if":
                assert back.column_numbers(j) == pytest.approx(table.column_numbers(j), 0, 0, True)
                defined = [p for p in zip(before, after, strict=True) if p[1] != "--undefined--"]
                assert len(set(defined)) == len(dict(map(reversed, defined)))
            else:
                assert after == before


@pytest.mark.parametrize(
    "cells", [["01", "1"], ["1.1", "1.10"], ["007"], ["1,2", "1,10"], ["None", "NA"], ["9" * 17]]
)
def test_identifiers_stay_text(cells):
    table = Table({"id": cells})
    assert table.to_pandas()["id"].tolist() == table["id"] == cells


def test_whole_numbers_become_integers():
    frame = Table({"a": [1, 2], "b": ["3", "-4"], "c": ["1.0", "2"], "d": [1, None]}).to_pandas()
    assert [dtype.kind for dtype in frame.dtypes] == list("iiff")
