"""Every command of a Table meets odd data and odd arguments with a result or a clear error."""

import random

import numpy as np
import pytest

from praatlike import Interpreter, ScriptError, Table
from praatlike.errors import InternalError
from praatlike.runtime.commands import COMMANDS

pytestmark = pytest.mark.filterwarnings("ignore::UserWarning")

CONTENTS = {
    "no columns": None,
    "no rows": [],
    "one row": [3],
    "constant": [0.1] * 8,
    "zeros": [0] * 8,
    "missing": [1, "NA", 3, "", 5, 6, 7, 9],
    "blank": [""] * 8,
    "stray text": [1, "x", 3, 4, 5, 6, 7, 9],
    "tiny": np.arange(1, 9) ** 2 * 1e-310,
    "huge": np.array([1, -1, 0.5, 1, 0.1, -1, 1, 0.3]) * 1.7e308,
    "ordinary": [4, 1, 3, 8, 5, 2, 7, 9],
}
ARGUMENTS = {
    "sentence": ["x", "x", "x", "y", "g", "h", "a", "b", ""],
    "stringarray": ["x", "x y", "g", "h g", ""],
    "formula": ["1", "0", "self", 'self$ ["g"]'],
    "boolean": [0, 1],
    "naturalvector(ranges)": ["2:1", "", "9"],
    "word": ["t"],
}
NUMBERS = [1, 1, 2, 0.025, 0, -1, 1e9, 1e-300, 1e300]


def table_commands():
    commands = {command for group in COMMANDS.everything().values() for command in group}
    own = [c for c in commands if c.run.__module__.startswith("praatlike.commands.table.")]
    return sorted(own, key=lambda command: (command.title, len(command.signature.fields)))


@pytest.mark.parametrize("kind", CONTENTS)
def test_no_internal_error_and_no_change_after_a_refusal(kind, tries=6):
    table, rng = Table(), random.Random(kind)
    if (x := CONTENTS[kind]) is not None:
        n = len(x)
        table = Table({"g": list("aabbaabb"[:n]), "h": list("abababab"[:n]), "y": x[::-1], "x": x})
    for command in table_commands():
        for _ in range(tries):
            praat = Interpreter()
            praat.add(table, name="t")
            choices = [
                field.type.options or ARGUMENTS.get(field.type.name, NUMBERS)
                for field in command.signature.fields
            ]
            arguments = [rng.choice(options) for options in choices]
            try:
                praat.call(command.title, *arguments)
            except ScriptError as error:
                assert not isinstance(error, InternalError), (command.title, arguments)
                assert praat["Table t"] == table
