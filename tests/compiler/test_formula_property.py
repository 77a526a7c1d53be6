"""A formula computed on whole arrays equals the same formula computed cell by cell."""

import random

import numpy as np
import pytest

from praatlike import Interpreter, Matrix, ScriptError, Table, TableOfReal
from praatlike.compiler.formulas import formula as strategies
from praatlike.compiler.formulas import traversal
from praatlike.errors import InternalError

ROWS = ["row", "row", "row - 1", "row + 1", "row - 3", "1", "nrow", "col", "nrow + 1 - row", "self"]
COLUMNS = ["col", "col", "col - 1", "col + 1", "1", "ncol", "row", "ncol + 1 - col", "k"]
LEAVES = ["self", "self", "row", "col", "k", "0", "1", "2.5", "undefined", "ncol", "sum (v#)"]
OPERATORS = ["+", "-", "*", "/", "div", "mod", "=", "<>", "<", "<=", ">", ">=", "and", "or"]
SET_UP = 'k = 2\nv# = to# (30) / 4\nw$# = {"a", "bb", "ccc"}\nb [1] = 5\nb [2] = 7\nm = 1'


def number(rng, depth):
    if depth == 0:
        return rng.choice(LEAVES)
    a, b, c = (number(rng, rng.randrange(depth)) for _ in range(3))
    row, column = rng.choice(ROWS), rng.choice(COLUMNS)
    return rng.choice(
        [
            *[f"({a} {rng.choice(OPERATORS)} {b})"] * 4,
            *[f"({a} + self [{row}, {column}])"] * 3,
            *[f"if {a} > {rng.choice(LEAVES)} then {b} else {c} fi"] * 2,
            f"(self [{column}] * 0.5 + {a})",
            f"(object [1, {row}, {column}] - object [2] + {a})",
            f"{rng.choice(['abs', 'sqrt', 'floor', 'round', 'ceiling', 'rectify', '-'])} ({a})",
            f"(not {a})",
            f"sumOver ({rng.choice('kmm')} to {rng.choice(['3', '0', 'k', 'col'])}, {a} * m)",
            f"({a}) ^ 2",
            f"{rng.choice(['min', 'max_e'])} ({a}, {b})",
            f"v# [{rng.choice(ROWS + COLUMNS)}]",
            f"if col <= 2 then b [col] else {a} fi",
            f"length ({text(rng, depth - 1)})",
            f"({text(rng, depth - 1)} < {text(rng, 0)})",
        ]
    )


def text(rng, depth):
    if depth == 0:
        return rng.choice(
            ['"a"', "w$# [row mod 3 + 1]", "string$ (self)", "string$ (-(row mod 2))"]
        )
    a, b, n = text(rng, depth - 1), text(rng, 0), number(rng, depth - 1)
    return rng.choice([f"({a} + {b})", f"left$ ({a}, {n})", f"if {n} then {a} else {b} fi"])


def outcome(grid, command, formula):
    praat = Interpreter()
    praat.add(Matrix(np.arange(200.0).reshape(20, 10)))
    praat.add(grid)
    praat.run(SET_UP)
    praat.variables["formula$"] = formula
    try:
        praat.run(command)
    except InternalError:
        raise
    except ScriptError as error:
        return praat[2], error.cause
    return praat.selected[0], None


def assert_same_both_ways(monkeypatch, grid, command, formula):
    monkeypatch.setattr(strategies, "_FEW_CELLS", 4)
    sizes = {
        "_TILE_CELLS": 64,
        "_SHORTEST_COLUMN": 4,
        "_SWEEP_ROWS": 16,
        "_NARROW": 4,
        "_SHORT": 4,
        "_THREADED_CELLS": 200,
    }
    for name, size in sizes.items():  # Small grids then take the ways of large ones.
        monkeypatch.setattr(traversal, name, size)
    by_arrays = outcome(grid, command, formula)
    monkeypatch.setattr(strategies, "_FEW_CELLS", 10**9)
    assert by_arrays == outcome(grid, command, formula), formula


def cells(rng, shape):
    choices = [0, 1, 2, 3, -1, 0.5, 7.25, 4, 5, 6] * 3 + [np.nan] * rng.randrange(2)
    return np.reshape(rng.choices(choices, k=shape[0] * shape[1]), shape)


@pytest.mark.parametrize("shape", [(1, 250), (70, 1), (70, 3), (9, 9), (20, 12), (3, 70)])
@pytest.mark.parametrize("kind", [Matrix, TableOfReal])
def test_arrays_equal_cells(monkeypatch, kind, shape):
    rng = random.Random(f"{kind.__name__}{shape}")
    for _ in range(40):
        formula = number(rng, 3).replace("object [1,", f"object [{rng.choice('12')},")
        assert_same_both_ways(monkeypatch, kind(cells(rng, shape)), "Formula: formula$", formula)


def test_conditions_equal_cells(monkeypatch):
    rng = random.Random(2)
    for _ in range(80):
        command = f"Extract {rng.choice(['rows', 'columns'])} where: formula$"
        assert_same_both_ways(
            monkeypatch, TableOfReal(cells(rng, (12, 5))), command, number(rng, 2)
        )


def test_table_columns_equal_cells(monkeypatch):
    rng = random.Random(3)
    commands = ['Formula: "b", formula$', 'Formula (column range): "a", "b", formula$']
    for _ in range(150):
        a, b = cells(rng, (2, 60))
        table = Table({"a": a, "b": b, "c": rng.choices(["x", "1.50", ""], k=60)})
        read = f'self$ [{rng.choice(ROWS)}, "{rng.choice("abc")}"]'
        formula = rng.choice([number(rng, 3), text(rng, 2), f"{read} + {text(rng, 1)}"])
        assert_same_both_ways(monkeypatch, table, rng.choice(commands), formula)


@pytest.mark.parametrize("axis", [0, 1])
def test_running_sums_equal_numpy(praat, axis):
    values = np.random.default_rng(1).normal(size=(300, 200))
    praat.add(Matrix(values))

    praat.run("Formula: ~ self + " + ["self [row - 1, col]", "self [col - 1]"][axis])

    np.testing.assert_array_equal(praat[1].values, values.cumsum(axis))


def test_cells_before_a_failing_one_stay_changed(praat):
    praat.add(Matrix(np.zeros((100, 50))))

    with pytest.raises(ScriptError, match="no element 61"):
        praat.run("v# = to# (60)\nFormula: ~ v# [row + (col = 50) * (row = 60)]")

    assert np.count_nonzero(praat[1].values) == 59 * 50 + 49


@pytest.mark.parametrize(
    "formula",
    [
        "self + BACK1",
        "0.1 * self + 0.9 * BACK1",
        "self + 1.6 * BACK1 - BACK2 * 0.8",
        "if self > 1 or row = 1 or col = 1 then self else -BACK1 / (2 + self ^ 2) fi",
        "if row + col = 120 then undefined else if self > 0 then 1 else BACK2 + 1 fi fi",
        "BACK1 / 2 + self [row, col - 1] / 4 + self [row + 1, col]",
        "BACK1 * BACK2 / 100 + self",
        "BACK1 / 2 + v# [1 + 30 * (row + col > 150)]",
    ],
)
@pytest.mark.parametrize("shape", [(200, 3), (3, 200)])
@pytest.mark.parametrize("kind", [Matrix, TableOfReal])
def test_solved_recurrences_equal_cells(monkeypatch, kind, shape, formula):
    for lag in "12":
        back = f"self [row - {lag}, col]" if shape[0] > shape[1] else f"self [col - {lag}]"
        formula = formula.replace(f"BACK{lag}", back)
    grid = kind(np.random.default_rng(1).normal(size=shape))
    monkeypatch.setattr(traversal, "_RECURRENCE_CELLS", 0)
    monkeypatch.setattr(traversal, "_TILE_CELLS", 48)
    monkeypatch.setattr(traversal, "_SWEEP_ROWS", 16)

    solved, error = outcome(grid, "Formula: formula$", formula)
    monkeypatch.setattr(strategies, "_FEW_CELLS", 10**9)
    expected, expected_error = outcome(grid, "Formula: formula$", formula)

    np.testing.assert_allclose(solved.values, expected.values, rtol=1e-10, atol=1e-12)
    assert error == expected_error
