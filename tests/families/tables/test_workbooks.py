import datetime

import openpyxl
import pytest

from praatlike import ScriptError, Table, call


@pytest.fixture
def book():
    return openpyxl.Workbook()


def read(book, folder, *rows):
    for row in rows:
        book.worksheets[-1].append(row)
    book.save(folder / "Book.XLSX")
    return call("Read from file", str(folder / "Book.XLSX"))


def test_cells_keep_their_texts_and_all_their_digits(book, tmp_path):
    texts = ["01", 'say "a", then', "two\nlines", "a;b", "ɛ̃", "# 1"]
    others = [0.1 + 0.7, 300, True, datetime.date(2024, 2, 1), None, "#DIV/0!"]

    table = read(book, tmp_path, ["text", "other"], *zip(texts, others, strict=True))

    expected = ["0.7999999999999999", "300", "TRUE", "2024-02-01", "", ""]
    assert table == Table({"text": texts, "other": expected})


def test_a_title_and_empty_margins_are_skipped(book, tmp_path):
    rows = [], [None, "My vowels"], [], [None, "v", "F1"], [None, "a", 800], [], [None, "i", 300]
    assert read(book, tmp_path, *rows) == Table({"v": ["a", "i"], "F1": [800, 300]})


def test_one_column_stays_one(book, tmp_path):
    assert read(book, tmp_path, ["a;b"], ["1;2"], [None], ["3;4"]) == Table({"a;b": ["1;2", "3;4"]})


def test_a_true_number_is_not_reread_by_the_marks_of_a_typed_one(book, tmp_path):
    table = read(book, tmp_path, ["x", "y"], [1.234, 1], ["1.200,5", 2])
    assert call(table, "Get all numbers in column", "x").tolist() == [1.234, 1200.5]


def test_the_first_visible_sheet_with_cells_is_read_and_others_are_mentioned(book, tmp_path):
    for name in ("hidden", "data", "more"):
        sheet = book.create_sheet(name)
        sheet.append([name]), sheet.append([1])
    book["hidden"].sheet_state = "hidden"

    with pytest.warns(match='only the first, "data"'):
        assert read(book, tmp_path) == Table({"data": [1]})
    path = str(tmp_path / "Book.XLSX")
    assert call("Read Table from Excel file", path, "hidden") == Table({"hidden": [1]})
    with pytest.raises(ScriptError, match='no sheet "less"'):
        call("Read Table from Excel file", path, "less")


def test_empty_vast_and_damaged_workbooks_are_refused(book, tmp_path):
    with pytest.raises(ScriptError, match="no visible sheet with cells"):
        read(book, tmp_path)
    book.active["A1"] = book.active["XFD1048576"] = 1
    with pytest.raises(ScriptError, match="limit"):
        read(book, tmp_path)
    (tmp_path / "cut.xlsx").write_bytes((tmp_path / "Book.XLSX").read_bytes()[:999])
    with pytest.raises(ScriptError, match="Cannot read the workbook"):
        call("Read from file", str(tmp_path / "cut.xlsx"))
