"""Every command meets awkward data and arguments with a result or a clear error, and harms nothing.

PRAATLIKE_FUZZ=100 makes the run a hundred times as long.
"""

import os
import random
from itertools import groupby

import numpy as np
import pytest
import saved_samples
from command_samples import NOISE, RECIPES, Samples, Size, all_commands, suitable_arguments

from praatlike import Interpreter, ScriptError, Table
from praatlike.errors import InternalError, Interrupted
from praatlike.families.lists.strings import Categories, Strings
from praatlike.objects.base import PraatObject

pytestmark = pytest.mark.filterwarnings("error")

TRIES = round(12 * float(os.environ.get("PRAATLIKE_FUZZ", 1)))
USUAL = Size(12, 4)
DATA = {
    "usual": (USUAL, NOISE),
    "one cell": (Size(1, 1), NOISE),
    "one row": (Size(1, 3), NOISE),
    "one column": (Size(8, 1), NOISE),
    "one group": (Size(8, 2, 1), NOISE),
    "square": (Size(3, 3), "1 + (row = col)"),
    "wide": (Size(4, 6, 2), NOISE),
    "constant": (USUAL, "0.1"),
    "zero": (USUAL, "0"),
    "collinear": (USUAL, "row * col"),
    "one undefined": (USUAL, f"if row = 2 then undefined else {NOISE} fi"),
    "all undefined": (USUAL, "undefined"),
    "tiny": (USUAL, f"{NOISE} * 1e-310"),
    "huge": (USUAL, "randomUniform (-1, 1) * 1.7e308"),
}
TABLE_COLUMNS = (
    [],
    [""] * 8,
    [0] * 8,
    [1, "NA", 3, "", 5, 6, 7, 9],
    [1, "x", 3, 4, 5, 6, 7, 9],
    np.arange(1, 9) ** 2 * 1e-310,
    np.array([1, -1, 0.5, 1, 0.1, -1, 1, 0.3]) * 1.7e308,
)
# Sizes between these and the stated limits would only be slow.
NUMBERS = [0, 0, 1, 1, 2, 3, 5, -1, 0.5, 1e-300, 2e9, 1e18, 1e300, -1e300, np.nan]
TEXTS = ["", " ", "u", "F1", "F1 F1", "vowel", "1", "0", "2:1", "1 2 3", "1e300", "(", "\\", "ɑ\n"]
FORMULAS = [
    "0",
    "1",
    "undefined",
    "self",
    "row = 2",
    "self$",
    '"a"',
    "self [0, 9]",
    "1 / (row - 2)",
]


@pytest.fixture(scope="module")
def worlds():
    """Lists of objects. Those within one list have sizes that fit each other."""
    found = []
    for size, cell in DATA.values():
        samples = Samples(size, cell)
        for name in RECIPES:
            try:
                samples[name]
            except ScriptError as error:
                assert size != USUAL or cell != NOISE, error
                assert not isinstance(error, InternalError), error
        found.append(list(samples.values()))
    others = [Table(), Strings([]), Strings([""]), Categories([])]
    for cells in TABLE_COLUMNS:
        groups = {"speaker": "abcdabcd", "gender": "FFMMFFMM", "vowel": "uiuiuiui"}
        columns = {label: list(letters[: len(cells)]) for label, letters in groups.items()}
        columns |= {"e": cells, "i": cells[::-1], "F0": cells, "F1": cells, "F2": cells[::-1]}
        others.append(Table(columns))
    return [*found, others, list(saved_samples.samples().values())]


def selection_for(command, worlds, rng):
    """Mostly objects of one world, since unrelated ones are soon refused."""
    world, selection = rng.choice([worlds[0], *worlds]), []
    for slot in command.signature.slots:
        for _ in range(rng.randint(1, 3) if slot.is_list else 1):
            fitting = [item for item in world if command.accepts(slot, type(item))]
            if not fitting or rng.random() < 0.2:
                fitting = [i for other in worlds for i in other if command.accepts(slot, type(i))]
            selection.append(rng.choice(fitting))
    return selection


def arguments_for(command, rng):
    """Mostly suitable ones, since the first bad argument hides the others."""
    fields, arguments = command.signature.fields, suitable_arguments(command, USUAL)
    for index, field in enumerate(fields):
        if field.type.options or field.type.name == "boolean":
            arguments[index] = rng.choice(field.type.options or (False, True))
        elif field.type.name in ("infile", "outfile", "folder"):
            arguments[index] = rng.choice(["saved", "saved", "missing/file", "", "*"])
        elif rng.random() < 1.5 / (len(fields) + 1):
            texts = FORMULAS if field.type.name == "formula" else TEXTS
            arguments[index] = rng.choice(NUMBERS if field.type.is_numeric else texts)
    return arguments


def changeable_parts(value):
    """The lists and writable arrays in a result or an object, caches aside."""
    if isinstance(value, np.ndarray):
        return [value] * value.flags.writeable
    if isinstance(value, Table):
        return [value.column_labels, *value._columns]
    if isinstance(value, PraatObject):
        return changeable_parts(tuple(value.contents().values()))
    if isinstance(value, list | tuple):
        inner = [part for item in value for part in changeable_parts(item)]
        return [value, *inner] if isinstance(value, list) else inner
    return []


def overlap(a, b):
    return a is b or (type(a) is type(b) is np.ndarray and np.may_share_memory(a, b))


def fault_of(command, originals, arguments, folder):
    # Billions of repetitions may take their time, as long as they obey the limit.
    may_last = any(isinstance(value, float) and value > 1e9 for value in arguments)
    praat = Interpreter(folder, seed=1, time_limit=0.01 if may_last else 30, output=len, warn=len)
    praat.select(*[praat.add(item.copy()) for item in originals])
    selection, result, may_change = praat.selected, None, command.modifies
    try:
        result = praat.call(command.title, *arguments)
    except ScriptError as error:
        if isinstance(error, InternalError) or (isinstance(error, Interrupted) and not may_last):
            return error.cause
        may_change = command.title.startswith("Formula")
    if not may_change and selection != originals:
        return "changed the selection"
    parts = [*map(changeable_parts, [*selection, *(result if type(result) is list else [result])])]
    parts.append([result] * (type(result) is list))
    for index, own in enumerate(parts):
        if any(overlap(a, b) for other in parts[:index] for a in own for b in other):
            return "shares an array or list"
    return None


def area(command):
    return command.run.__module__.split(".")[2]


AREAS = {name: list(group) for name, group in groupby(sorted(all_commands(), key=area), area)}


@pytest.mark.parametrize("name", AREAS)
def test_a_command_succeeds_or_fails_clearly_and_harmlessly(name, worlds, tmp_path):
    faults = {}
    for command in AREAS[name]:
        rng = random.Random(command.title)
        for _ in range(TRIES):
            selection, arguments = selection_for(command, worlds, rng), arguments_for(command, rng)
            if fault := fault_of(command, selection, arguments, tmp_path):
                faults.setdefault(f"{command.title} {fault}", f"{selection} {arguments}")
    assert not faults, "\n".join(f"{fault}: {case}" for fault, case in faults.items())
