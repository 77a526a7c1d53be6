"""Damaged files give an object or a ScriptError. FUZZ_ROUNDS asks for a longer run."""

import contextlib
import io
import os
import random
from pathlib import Path

import pytest

from praatlike import ScriptError
from praatlike.families.tables.delimited import read_table
from praatlike.families.tables.spreadsheets import read_spreadsheet
from praatlike.formats import object_files
from praatlike.formats.raw_numbers import read_rows

ROUNDS = int(os.environ.get("FUZZ_ROUNDS", "1000"))
SAVED = Path(__file__).parent / "saved"
UNTIDY = Path(__file__).parent.parent / "conformance" / "data" / "untidy"
WORDS = [*'"!<,;|\t\n .-#0\0\xa0−', "1e999", "-1", "999999999", "3/0", "<absent>", "1,234", '""']
BYTES = [b"\0", b"\1", b"\xff", b"\xff\xff", b"\x7f\xf0", b"\xd8\0", b"\x3b\x9a\xca\0"]


def damaged(originals, insertions):
    rng = random.Random(1)
    for _ in range(ROUNDS):
        data = rng.choice(originals)
        for _ in range(rng.choice([1, 1, 2, 8])):
            at, new = rng.randrange(len(data) + 1), rng.choice(insertions)
            data = data[:at] + new + data[at + rng.choice([0, len(new), len(new), 9, 999]) :]
        yield data


def survivors(read, inputs):
    items = []
    for data in inputs:
        with contextlib.suppress(ScriptError):
            items.append(read(data))
    assert 0 < len(items) < ROUNDS
    return items


def as_text(items):
    stream = io.StringIO()
    object_files.write_text(items, stream.write)
    return stream.getvalue()


def assert_survives_saving(items):
    assert as_text(object_files.read_text(as_text(items), "x", pytest.fail)) == as_text(items)


def test_text_files():
    originals = [path.read_text("utf-8") for path in sorted(SAVED.glob("*.[ts]*t"))]
    inputs = damaged(originals, WORDS)
    for items in survivors(lambda text: object_files.read_text(text, "x", str), inputs):
        assert_survives_saving(items)


def test_binary_files():
    inputs = damaged([path.read_bytes() for path in sorted(SAVED.glob("*.bin"))], BYTES)
    for items in survivors(lambda data: object_files.read_binary(data, "x"), inputs):
        assert_survives_saving(items)


@pytest.mark.parametrize("separator", [None, ",", "\t", " "])
def test_delimited_files(separator):
    originals = [path.read_text("latin_1") for path in sorted(UNTIDY.iterdir())]
    originals = [text for text in originals if "\0" not in text] + ["a b\n1 2\n", ""]
    for table in survivors(lambda t: read_table(t, "x", separator), damaged(originals, WORDS)):
        assert all(len(table.column_texts(j)) == table.n_rows for j in range(table.n_columns))


def test_files_of_numbers():
    inputs = damaged(["r\ta\tb\nx\t1\t2.5\ny\t3\t4\n", "r a\nx 1"], WORDS)
    assert all(t.values.size for t in survivors(lambda t: read_spreadsheet(t, "x"), inputs))
    inputs = damaged(["1 2.5\n3 4\n"], WORDS)
    assert all(rows.size for rows in survivors(lambda t: read_rows(t, "x"), inputs))
