"""Every command of the grid and list types, on awkward data with awkward arguments."""

import itertools

import numpy as np
import pytest

from praatlike import ScriptError, TableOfReal, call
from praatlike.errors import InternalError
from praatlike.objects.classification import ClassificationTable, Confusion
from praatlike.objects.matrix import Matrix
from praatlike.objects.permutation import Permutation
from praatlike.objects.strings import Categories, Strings
from praatlike.runtime.commands import COMMANDS

PACKAGES = ("table_of_real", "matrix", "strings", "permutation", "classification", "svd")
CELLS = [
    [[0]],
    [[1, 2, 3]],
    [[1, np.nan], [np.inf, 4]],
    [[1e-300, 1e300], [1e300, 0]],
    np.ones((4, 3)),
]
NUMBERS = [1, 2, 0, -1, 1e18]


def samples():
    for cells in map(np.array, CELLS):
        rows, columns = (["u", "i", "", "u"][:count] for count in cells.shape)
        yield from (kind(cells, rows, columns) for kind in (TableOfReal, Confusion))
        yield from (ClassificationTable(cells, rows, columns), Matrix(cells))
        if np.isfinite(cells).all():
            yield call(Matrix(cells), "To SVD")
    for items in ([], [""], ["a", "b"]):
        yield from (Strings(items), Categories(items))
    yield from (Permutation(np.array(values)) for values in ([1], [2, 1], [3, 1, 4, 2]))


def arguments_for(field):
    if field.type.is_numeric:
        return NUMBERS
    if field.type.name == "boolean":
        return [False, True]
    return field.type.options or [field.default, "", "("]


def declared():
    commands = dict.fromkeys(itertools.chain.from_iterable(COMMANDS.everything().values()))
    return [c for c in commands if c.run.__module__.split(".")[2] in PACKAGES]


@pytest.mark.parametrize("package", PACKAGES)
def test_a_command_succeeds_or_fails_clearly_and_harmlessly(package):
    rng, objects = np.random.default_rng(1), list(samples())
    for command in (c for c in declared() if c.run.__module__.split(".")[2] == package):
        slots, fields = command.signature.slots, command.signature.fields
        fitting = [[o for o in objects if command.accepts(slot, type(o))] for slot in slots]
        choices = [*fitting, *map(arguments_for, fields)]
        for _ in range(30):
            drawn = [options[rng.integers(len(options))] for options in choices]
            originals, arguments = drawn[: len(slots)], drawn[len(slots) :]
            selection = [item.copy() for item in originals]
            try:
                result = call(selection, command.title, *arguments)
            except InternalError as error:
                pytest.fail(f"{command.title} {drawn}: {error}")
            except ScriptError:
                result = "refused"
            assert result is None or selection == originals, (command.title, drawn)
            assert not shared_parts(result, selection), (command.title, drawn)


def shared_parts(result, selection):
    results = result if isinstance(result, list) else [result]
    parts = [p for r in results for p in (vars(r).values() if hasattr(r, "name") else [r])]
    return [
        part
        for part in [result, *parts]
        for item in selection
        for own in vars(item).values()
        if (isinstance(own, list) and own is part)
        or (
            isinstance(own, np.ndarray)
            and isinstance(part, np.ndarray)
            and np.shares_memory(own, part)
        )
    ]
