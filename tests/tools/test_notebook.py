import sys

import pytest
from IPython.core.interactiveshell import InteractiveShell
from IPython.utils.capture import capture_output
from shell_helpers import doc_blocks
from traitlets.config import Config


@pytest.fixture(scope="module")
def shell(tmp_path_factory):
    config = Config({"HistoryManager": {"enabled": False}})
    folder = str(tmp_path_factory.mktemp("ipython"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(sys.modules, "__main__", sys.modules["__main__"])  # IPython replaces it.
        shell = InteractiveShell.instance(config=config, ipython_dir=folder)
        shell.run_cell("%load_ext praatlike").raise_error()
        yield shell
        InteractiveShell.clear_instance()


def run(shell, cell):
    with capture_output() as captured:
        result = shell.run_cell(cell)
    return result.success, captured.stdout, [output.data for output in captured.outputs]


def test_the_examples_in_the_docs(shell):
    outcomes = [run(shell, cell) for cell in doc_blocks("batch.md", "ipython")]

    assert [success for success, _, _ in outcomes] == [True] * 5
    assert "<caption>Correlation pols1973" in outcomes[1][2][0]["text/html"]


def test_output_and_the_last_expression(shell):
    assert run(shell, "%%praat\nx = 6\nprintline one\nx * 7\n") == (True, "one\n42\n", [])
    assert run(shell, "%%praat\nprintline 'x'\nexit\nprose") == (True, "6\n", [])


def test_a_table_is_escaped_html(shell):
    cell = '%%praat\nCreate Table with column names: "t", 1, "a"\nSet string value: 1, "a", "<img>"'

    _, _, (table,) = run(shell, cell)

    assert "&lt;img&gt;" in table["text/html"] and "<img>" in table["text/plain"]


def test_the_picture_is_shown_when_it_changes(shell):
    _, _, (picture,) = run(shell, "%%praat\nDraw inner box")

    assert picture["image/png"].startswith(b"\x89PNG")
    assert run(shell, "%%praat\nx = 1")[2] == run(shell, "%%praat\nErase all")[2] == []


def test_an_error_fails_the_cell_without_a_traceback(shell):
    success, shown, _ = run(shell, "%%praat\nkept = 5\nprintline before\ny = kpet")

    assert not success
    assert shown.startswith('before\n<cell>:3: Unknown variable "kpet".')
    assert "Traceback" not in shown
    assert run(shell, "%%praat\nkept")[1] == "5\n"


def test_another_interpreter(shell):
    run(shell, "import praatlike\nother = praatlike.Interpreter()\nother.variables['x'] = 9")

    assert run(shell, "%%praat other\nprintline 'x'")[:2] == (True, "9\n")
    assert not run(shell, "%%praat nobody\nx = 1")[0]


def test_one_line_keeps_its_dollars_and_braces(shell):
    run(shell, "a = 5")

    assert run(shell, '%praat a$ = "$a {a}"')[0]
    assert run(shell, "%praat a$ + string$ (sum ({1, 2}))")[:2] == (True, "$a {a}3\n")


def test_python_values_are_passed_in(shell):
    run(shell, "import pandas\nn, v, m, words = 2, [1, 2], [[1, 2], [3, 4]], ['a', 'b']")
    run(shell, "word, frame = 'it\\'s \"x\"', pandas.DataFrame({'f0': [100, 300]})")
    cell = """%%praat -i n,v -i m -i words -i word -i frame
selectObject: frame
mean = Get mean: "f0"
writeInfoLine: n + v# [2] + m## [2, 1], words$# [2], word$, mean, selected$ ()"""

    assert run(shell, cell)[:2] == (True, '7bit\'s "x"200Table frame\n')
    assert run(shell, "n = 10\n%praat -i n n -i n")[0] is False  # Only leading ones are options.
    assert run(shell, "%praat -i n n * 2")[1] == "20\n"


@pytest.mark.parametrize(("name", "cause"), [("nobody", "no Python"), ("odd", "cannot take")])
def test_a_value_that_cannot_be_passed_in(shell, name, cause):
    with capture_output() as captured:
        assert not shell.run_cell(f"odd = print\n%praat -i {name} x = 1").success

    assert cause in captured.stderr


def test_an_analysis_shows_its_main_figures(shell):
    _, _, (cca,) = run(shell, '%%praat\nCreate TableOfReal (Pols 1973): "yes"\nTo CCA: 3')

    assert "<td>0.860</td>" in cca["text/html"] and "0.860" in cca["text/plain"]
    assert shell.display_formatter.format(shell.ev("praat.selected[0]"))[0] == cca
