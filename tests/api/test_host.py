"""The program that embeds the interpreter is left as it was."""

import random
import sys
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from praatlike import Interpreter, ScriptError, Table, TableOfReal, call

CHANGES = [
    "Formula: ~ self + 1",
    "Set value: 1, 1, randomUniform (0, 1)",
    "Insert row (index): 1",
    "Standardize columns",
    'Set row label (index): 1, "x"',
]


@pytest.mark.parametrize("seed", range(40))
def test_no_sequence_of_calls_changes_an_array_that_the_host_holds(seed):
    rng, held, handles = random.Random(seed), [], []
    praat = Interpreter(output=lambda _: hold(praat.selected[0].values))

    def hold(array):
        array = rng.choice([lambda a: a, np.transpose, lambda a: a[:1], memoryview])(array)
        held.append((array, np.array(array)))
        return np.asarray(array)

    @praat.command("Slice")
    def slice_(table: TableOfReal) -> TableOfReal:
        return TableOfReal(table.values[:3])

    @praat.command("Peek")
    def peek(table: TableOfReal) -> None:
        hold(table.values)

    def keep(table):
        handles.append(table)
        return table

    steps = [
        lambda: praat.add(keep(TableOfReal(hold(np.random.default_rng(seed).random((4, 4)))))),
        lambda: praat.add(keep(TableOfReal(hold(rng.choice(handles).values)))),
        lambda: hold(rng.choice(handles).values),
        lambda: hold(rng.choice(handles).to_pandas(copy=False).to_numpy()),
        lambda: keep(praat.selected[0]),
        lambda: keep(praat.call("Slice")),
        lambda: call(rng.choice(handles), "Formula", "self * 2 + 1"),
        lambda: call(rng.choice(handles), "Set value", 1, 1, rng.random()),
        lambda: praat.run("\n".join(rng.choices([*CHANGES, "Slice", "Peek", "print a"], k=5))),
    ]
    steps[0]()
    for step in rng.choices(steps, k=40):
        step()

    for array, original in held:
        np.testing.assert_array_equal(array, original)


def test_an_object_that_nothing_else_refers_to_is_changed_in_place():
    table, cells = TableOfReal(np.zeros((3, 3))), Table({"a": [1, 2]})
    call(table, "Set value", 1, 1, 1)
    call(cells, "Set numeric value", 1, "a", 3)
    address, labels = table.values.ctypes.data, id(cells.column_labels)

    call(table, "Set value", 1, 1, 2)
    call(cells, "Set numeric value", 1, "a", 4)

    assert (table.values.ctypes.data, id(cells.column_labels)) == (address, labels)


def test_a_host_function_and_a_script_share_no_vector(praat):
    kept = []

    @praat.function("spoil")
    def spoil(v: np.ndarray) -> float:
        v[0] = 9
        kept.append(v)
        return 0.0

    praat.run("v# = { 1, 2 }\nx = spoil (v#)\nv# [2] = 5")
    praat.eval("if 1 then v# else 0 fi")[0] = 7

    assert (praat.variables["v#"].tolist(), kept[0].tolist()) == ([1, 5], [9, 2])


def test_the_recursion_limit_is_raised_only_while_a_run_needs_it():
    usual, seen = sys.getrecursionlimit(), []
    praat = Interpreter(output=lambda _: seen.append(sys.getrecursionlimit()))

    praat.run("print a")
    praat.run("procedure p: .n\nif .n\n@p: .n - 1\nendif\nendproc\n@p: 900")
    for _ in range(2):
        praat.run("v# = zero# (50)\nv# ~ " + "abs (" * 400 + "col" + ")" * 400)

    assert seen == [usual] == [sys.getrecursionlimit()]


def test_two_threads_on_one_interpreter_each_get_their_own_output(praat):
    def outputs(name):
        return {praat.run(f"for i to 50\nprint {name}\nendfor").output for _ in range(300)}

    interval = sys.getswitchinterval()
    sys.setswitchinterval(1e-6)
    try:
        with ThreadPoolExecutor(2) as pool:
            assert list(pool.map(outputs, "ab")) == [{"a" * 50}, {"b" * 50}]
    finally:
        sys.setswitchinterval(interval)


def test_the_time_limit_stops_nested_evaluate():
    texts = "".join(f't{i}$ = "evaluate (t{i + 1}$) + evaluate (t{i + 1}$)"\n' for i in range(60))

    with pytest.raises(ScriptError, match="time limit"):
        Interpreter(time_limit=0.2).run(texts + 't60$ = "1"\nx = evaluate (t0$)')


def test_true_is_no_position_in_a_menu(praat):
    form = "form f\nchoice Keep 1\noption {}\noption {}\nendform\nprint 'keep$'"

    assert praat.run(form.format("no", "yes"), keep=True).output == "yes"
    assert praat.run(form.format("no", "yes"), np.False_).output == "no"
    with pytest.raises(ScriptError, match='one of "linear", "log", not True'):
        praat.run(form.format("linear", "log"), keep=True)


def test_a_colour_after_three_dots_can_be_an_expression(tmp_path):
    for name, colour in (("a", "0.5-0.25"), ("b", "0.25")):
        praat = Interpreter(tmp_path)
        praat.run(f"Paint rectangle... {colour} 0 1 0 1")
        praat.save_picture(tmp_path / f"{name}.png")

    assert (tmp_path / "a.png").read_bytes() == (tmp_path / "b.png").read_bytes()
