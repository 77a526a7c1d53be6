from xml.etree import ElementTree

import numpy as np

from praatlike import Categories, Matrix, Strings, Table, TableOfReal
from praatlike.objects.display import grid_html, grid_text


def rows_of(text):
    return text.split("\n")[1:]


def test_numbers_line_up_and_small_ones_stay_visible():
    table = TableOfReal([[1.5, 800, 1 / 3], [-20.25, np.nan, 1e-9]], ["a", "bb"], ["x", "", "z"])

    assert rows_of(grid_text(table)) == [
        "            x          2        z",
        "1  a     1.50        800  0.33333",
        "2  bb  -20.25  undefined    1e-09",
    ]


def test_diacritics_and_wide_characters_keep_the_columns_straight():
    table = Table({"vowel": ["ɛ̃", "漢字"], "n": [1, 20]})

    assert rows_of(grid_text(table)) == ["   vowel   n", "1  ɛ̃       1", "2  漢字   20"]


def test_a_large_table_keeps_its_corners():
    lines = rows_of(grid_text(Matrix(np.arange(1e6).reshape(1000, 1000)), max_rows=4, width=40))

    assert [line.split() for line in lines] == [
        ["1", "2", "...", "1000"],
        ["1", "0", "1", "...", "999"],
        ["2", "1000", "1001", "...", "1999"],
        ["..."] * 5,
        ["999", "998000", "998001", "...", "998999"],
        ["1000", "999000", "999001", "...", "999999"],
    ]


def test_lists_of_texts_and_empty_tables():
    for kind in (Strings, Categories):
        assert rows_of(grid_text(kind(["a", "b"]))) == ["1  a", "2  b"]
        assert rows_of(grid_text(kind([]))) == []
    assert rows_of(grid_text(Table({"F1": []}))) == ["  F1"]


def test_text_stays_text():
    table = Table({"<b>": ["<script>&", "\x1b[2J\n"]}).named("<i>")

    html = ElementTree.fromstring(grid_html(table))
    assert html.findtext("caption").startswith("Table <i>")
    assert html.findall("thead/tr/th")[1].text == "<b>"
    assert [cell.text for cell in html.iter("td")] == ["<script>&", r"\x1b[2J\n"]
    assert "\x1b" not in grid_text(table)
