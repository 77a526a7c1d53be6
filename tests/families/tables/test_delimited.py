import csv
import io
import random

import numpy as np
import pytest

from praatlike import ScriptError, Table
from praatlike.families.tables.delimited import read_table, write_table

CLEAN = {"who": ["Zoë", "Ann Lee"], "F1": [300.5, -800.25], "F2": [2300, 1200]}
BODY = "who,F1,F2\nZoë,300.5,2300\nAnn Lee,-800.25,1200\n"


def cells(table):
    return {label: table.column_texts(j) for j, label in enumerate(table.column_labels)}


def written(table, separator):
    stream = io.StringIO()
    write_table(table, separator, stream.write)
    return stream.getvalue()


@pytest.mark.parametrize("expected", [None, ",", ";", "\t"])
@pytest.mark.parametrize(
    "text",
    [
        BODY,
        BODY.replace(",", "\t"),
        BODY.replace(",", "|"),
        BODY.replace(",", " , "),
        BODY.replace("\n", ",,\n"),
        BODY.replace("\n", "\n\n  \n,,\n"),
        BODY.replace("\n", "\n,").removesuffix(",").join([",", ""]),
        BODY.replace("-", "−"),
        "sep=,\n" + BODY,
        "Vowels\n" + BODY,
        "Vowels, 1973\n\n" + BODY,
        "Vowels,,\n" + BODY,
        "# Exported: today\n# by me\n" + BODY + "# the end\n",
        "# Vowels, 1973\n" + BODY,
        "Vowels\n\n" + BODY.replace(",", ";").replace(".", ","),
        "who,F1,F2\nZoë,300.5,2300,\nAnn Lee,-800.25,1200,\n",
        'who,F1,F2\nZoë,"300,5",2300\nAnn Lee,"-800,25",1200',
        'who,F1,F2\nZoë,300.5,"2,300"\nAnn Lee,-800.25,"1,200"',
        "who;F1;F2\nZoë;300,5;2.300,0\nAnn Lee;-800,25;1.200",
        "who;F1;F2\nZoë;300,5;2\xa0300\nAnn Lee;-800,25;1\xa0200",
        '"who"\t"F1"\t"F2"\n"Zoë"\t300.5\t2300\n\t\t\n"Ann Lee"\t-800.25\t1200\n',
    ],
)
def test_files_as_people_save_them_give_the_clean_table(text, expected):
    table = read_table(text, "x", expected)
    assert (table.column_labels, table["who"]) == (list(CLEAN), CLEAN["who"])
    assert [table.defined_column(j).tolist() for j in (1, 2)] == [CLEAN["F1"], CLEAN["F2"]]


@pytest.mark.parametrize(
    ("text", "expected", "columns"),
    [
        ('a\tb\n"aba\t1\n5"\t2\n"q"\t3\n', "\t", {"a": ['"aba', '5"', '"q"'], "b": list("123")}),
        ('a\tb\n"x, y"\t"say ""hi"""\n', "\t", {"a": ["x, y"], "b": ['say "hi"']}),
        ('a,b\n5",1\n6",2\n', ",", {"a": ['5"', '6"'], "b": ["1", "2"]}),
        ('"a" "b c"\n"1" "x y" 2\n', " ", {"": ["1"], "a": ["x y"], "b c": ["2"]}),
        ('"a","b"\n"1","x",2\n', ",", {"": ["1"], "a": ["x"], "b": ["2"]}),
        (",a\n0,x\n1,y\n", ",", {"": ["0", "1"], "a": ["x", "y"]}),
        ("a b", " ", {"a": [], "b": []}),
        ("phrase\nyes, sir\nno, sir\n", "\t", {"phrase": ["yes, sir", "no, sir"]}),
        ("F1\n300,5\n800,25\n", ";", {"F1": ["300,5", "800,25"]}),
        ("F1, Hz;F2, Hz\n1,5;2,5\n", ";", {"F1, Hz": ["1,5"], "F2, Hz": ["2,5"]}),
        ("a;b\n1,234;0,5\n", ";", {"a": ["1,234"], "b": ["0,5"]}),
        ("a;b\n1,5;x\nunclear;y\n2,5;z\n", ";", {"a": ["1,5", "unclear", "2,5"], "b": list("xyz")}),
        ("a\tb\n1,2\t0.5\n", "\t", {"a": ["1,2"], "b": ["0.5"]}),
        ("a\tb\n1,2\tx\n1,2,3\ty\n", "\t", {"a": ["1,2", "1,2,3"], "b": ["x", "y"]}),
        ("name,\nann,x\nbob,y\n", ",", {"name": ["ann", "bob"], "": ["x", "y"]}),
        ("# a,b\nx,y\nz,1\n", ",", {"# a": ["x", "z"], "b": ["y", "1"]}),
        ("name,\nann,NA\nbob,2\n", ",", {"name": ["ann", "bob"], "": ["NA", "2"]}),
        ("a;b,c\n1;2,3\n", ",", {"a;b": ["1;2"], "c": ["3"]}),
        ("a;b\n1;2\n3\n", ",", {"a;b": ["1;2", "3"]}),
        ('a,b\n"",""\n', ",", {"a": [""], "b": [""]}),
        ("a b\n1 x 2\n2 y 3\n", " ", {"": ["1", "2"], "a": ["x", "y"], "b": ["2", "3"]}),
        ("a\tb\nr\tx y\t2\n", "\t", {"": ["r"], "a": ["x y"], "b": ["2"]}),
        ("a,b\n1,x,2\n2,y,3\n", ",", {"": ["1", "2"], "a": ["x", "y"], "b": ["2", "3"]}),
        ('"a"\n"1" 5\n"2" 6\n', " ", {"": ["1", "2"], "a": ["5", "6"]}),
        ('"a" "b"\n"1" "\\as\\" x" "5\\""\n', " ", {"": ["1"], "a": ['\\as" x'], "b": ['5"']}),
        ("a,\n?\n", "\t", {"a,": ["?"]}),
        (",\n,,\n", "\t", {",": [",,"]}),
        ("say\na, b\nc, d\n1,10\n", "\t", {"say": ["a, b", "c, d", "1,10"]}),
        ("#,a\n1,x\n", ",", {"#": ["1"], "a": ["x"]}),
    ],
)
def test_what_looks_untidy_but_is_meant_stays(text, expected, columns):
    assert cells(read_table(text, "x", expected)) == columns


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("a,b\n1,2\n\n3\n", 4, "has 1 cell between commas, but the header in line 1 has 2"),
        ('a,b\n"x\ny",2\n3,4,5\n', 4, "has 3 cells"),
        ("id,F1\na,10,5\nb,20,5\n", 2, "has 3 cells"),
        ("F1\n300,5\n800,25\n", 2, "has 2 cells"),
        ("id,F1,note\na,10,5,\nb,20,x\n", 2, "has 4 cells"),
        ('a,b\n1,2\n"3,4\n5,6\n', 3, "starts with a quote"),
        ("a,b,c\n\nx,2\ny,4\n", 3, "has 2 cells"),
        ("id,F1\n1,10,5\n2,20,5\n", 2, "has 3 cells"),
        ("a,b\n1,\0\n", 2, "null character"),
    ],
)
def test_a_ragged_file_is_an_error_that_names_the_line(text, line, cause):
    with pytest.raises(ScriptError) as caught:
        read_table(text, "x.csv", ",")
    assert f'"x.csv", line {line}.' in caught.value.cause
    assert cause in caught.value.cause


def test_formulas_get_an_apostrophe_and_plain_labels_do_not():
    guarded = ["=1+1", "@SUM(A1)", "-2+3", "+A1", " =A1", "'=1"]
    plain = ["@", "@:", "-", "-ing", "+/-", "-1.5e-3", "--undefined--", "'t", "="]
    table = Table({"=x": guarded + plain, "n": range(15)})
    for separator in ",;":
        rows = list(csv.reader(io.StringIO(written(table, separator)), delimiter=separator))
        assert [row[0] for row in rows] == [f"'{cell}" for cell in ["=x", *guarded]] + plain


@pytest.mark.parametrize("separator", ",;\t")
def test_any_cells_survive_a_round_trip_and_the_csv_module_agrees(separator):
    rng = random.Random(1)
    pieces = [*'"",;\t\n \'=|#', "a", "ɑ", "x1", "# ", "-"]
    for _ in range(400):
        n_rows, n_columns = rng.randint(0, 4), rng.randint(1, 3)
        some = rng.sample(pieces, rng.randint(1, 5))
        labels, *rows = (
            ["".join(rng.choices(some, k=rng.randint(not i, 3))) for _ in range(n_columns)]
            for i in range(n_rows + 1)
        )
        if separator == "\t":
            rows = [[cell or "?" for cell in row] for row in rows]
        table = Table.from_columns(labels, [[row[j] for row in rows] for j in range(n_columns)])
        text = written(table, separator)
        assert read_table(text, "x", separator) == table, text
        if separator != "\t" and not set("'=-") & set(some):
            assert list(csv.reader(io.StringIO(text), delimiter=separator)) == [labels, *rows]


def test_a_text_with_a_comma_between_digits_survives_a_comma_separated_file():
    table = Table({"pair": ["1,2", "1,234"], "n": [1, 2]})
    assert read_table(written(table, ","), "x", ",") == table


def test_the_apostrophe_that_version_1_put_before_such_a_text_is_removed():
    assert cells(read_table('pair,n\n"\'1,2",1\n', "x", ",")) == {"pair": ["1,2"], "n": ["1"]}


@pytest.mark.parametrize(("start", "kind"), [(b"PK\3\4", "zip"), (b"\x1f\x8b\x08", "gzip")])
@pytest.mark.parametrize("command", ["Read from file", "Read Table from comma-separated file"])
def test_an_archive_is_named_as_such(praat, tmp_path, command, start, kind):
    (tmp_path / "t.csv").write_bytes(start + bytes(range(256)))
    with pytest.raises(ScriptError, match=f"is a {kind} file"):
        praat.call(command, "t.csv")


def test_a_table_longer_than_a_block_survives():
    rng = np.random.default_rng(1)
    table = Table({"x": rng.normal(size=40_000), "word": ["a,b", "c"] * 20_000})
    assert read_table(written(table, ","), "x") == table


def test_a_row_of_totals_is_read_with_a_warning(praat, tmp_path):
    (tmp_path / "t.csv").write_text("id,n\na,1\nb,2\nTotal,3\n")
    with pytest.warns(UserWarning, match='last row of "t.csv" is "Total"'):
        assert praat.call("Read from file", "t.csv").n_rows == 3


@pytest.mark.parametrize(
    "text",
    [
        "rowLabel F1\tF2\n a  1.5\tNA\nb\t2 3",
        "# Exported: today\n# by me\nrowLabel\tF1\tF2\na\t1,5\t\nb\t2\t3\n",
        "rowLabel,F1,F2\na,1.5,--undefined--\nb,2,3\n",
    ],
)
def test_headerless_spreadsheets_may_be_untidy(praat, tmp_path, text):
    (tmp_path / "t").write_text(text)
    table = praat.call("Read TableOfReal from headerless spreadsheet file", "t")
    np.testing.assert_equal(table.values, [[1.5, np.nan], [2, 3]])
    assert (table.row_labels, table.column_labels) == (["a", "b"], ["F1", "F2"])


def test_a_long_headerless_spreadsheet_reads_alike_with_and_without_a_missing_number(praat):
    praat.run('Create TableOfReal: "t", 20000, 2\nSet row label (index): 19999, "=1"')
    for formula in ("randomGauss (0, 1)", "if row = 20000 then undefined else self fi"):
        (saved,) = praat.run(
            f'Formula: ~ {formula}\nSave as headerless spreadsheet file: "t"'
        ).selected
        read = praat.call("Read TableOfReal from headerless spreadsheet file", "t")
        np.testing.assert_equal(read.values, saved.values)
        assert read.row_labels[19998] == "=1"


def test_labels_with_blanks_survive_a_headerless_spreadsheet(praat):
    praat.run('Create TableOfReal: "t", 1, 1\nSet row label (index): 1, "speaker 1"')
    praat.run('Set column label (index): 1, "F 1"\nSave as headerless spreadsheet file: "t"')
    assert praat.selected == [praat.call("Read TableOfReal from headerless spreadsheet file", "t")]


@pytest.mark.parametrize(
    ("command", "text", "message"),
    [
        ("TableOfReal from headerless spreadsheet", "r a\nx 1\n\ny 2x", 'line 4. "2x" is not a'),
        ("Matrix from raw text", "1 2\n\n3 1,5\n", 'line 3. "1,5" is not a number'),
        ("Matrix from raw text", "1 2\n3\n", "line 2. This row has 1 numbers"),
        ("Matrix from raw text", " \n", "holds no numbers"),
    ],
)
def test_text_among_bare_numbers_is_an_error(praat, tmp_path, command, text, message):
    (tmp_path / "t").write_text(text)
    with pytest.raises(ScriptError, match=message):
        praat.call(f"Read {command} file", "t")
