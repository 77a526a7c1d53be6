"""Every command, on awkward data and with edge arguments, gives a result or a plain error."""

import contextlib
import random

import numpy as np
import pytest
from multivariate_data import correlated, table

from praatlike import Categories, Matrix, PatternList, ScriptError, Strings, call
from praatlike.errors import InternalError
from praatlike.runtime.registry.commands import COMMANDS

DATA = correlated(12, 4)
SAMPLES = {
    "plain": DATA,
    "one cell": DATA[:1, :1],
    "one row": DATA[:1],
    "one column": DATA[:, :1],
    "wide": correlated(4, 7),
    "zeros": DATA * 0,
    "a constant column": DATA * [1, 0, 1, 1] + 0.1,
    "collinear": DATA[:, [0, 0, 1, 1]],
    "undefined": np.where(np.eye(12, 4), np.nan, DATA),
    "tiny": DATA * 1e-300,
    "small": DATA * 1e-130,
    "large": DATA * 1e130,
    "huge": DATA * [1e306, 1, -1e306, 1],
    "far": DATA + 1e16,
}
ARGUMENTS = {
    "natural": [1, 2, 3, 1e9],
    "integer": [0, 1, 2, 3, -1, 1e9],
    "real": [0, 1, -1, 1e-300, 1e300],
    "positive": [0.5, 1, 1e-300, 1e300],
    "boolean": [False, True],
    "sentence": ["", "a", "1 2 3 4"],
    "word": ["name"],
    "realvector": ["", "1", "1 0 1", "1 2 3 4"],
}
MAKERS = [
    ("To SSCP", 0, 0, 0, 0),
    ("To Covariance",),
    ("To Correlation",),
    ("To PCA",),
    ("To CCA", 2),
    ("To Discriminant",),
    ("To ICA", 0, "kurtosis", 3),
    ("To MultivariateRegression", 1),
    ("To Configuration (pca)", 2),
]


def objects_from(values):
    labels = (["a", "b"] * 6)[: len(values)]
    source = table(values.copy(), labels)
    made = [source, Matrix(values), PatternList(values), Categories(labels), Strings(["x", "y"])]
    for maker in MAKERS:
        with contextlib.suppress(ScriptError):
            made.append(call(source, *maker))
    return made


def multivariate_commands():
    commands = dict.fromkeys(c for group in COMMANDS.everything().values() for c in group)
    return [
        c
        for c in commands
        if ".multivariate.commands." in c.run.__module__
        and "Table" not in [t.__name__ for s in c.signature.slots for t in s.types]
    ]


def try_commands(values, seed):
    chooser, objects = random.Random(seed), objects_from(values)
    others = objects_from(DATA)
    for command in multivariate_commands():
        if "robust" in command.title and seed % 4:  # It is slow.
            continue
        pools = [
            [o for o in objects if command.accepts(s, type(o))] for s in command.signature.slots
        ]
        if len(pools) == 2 and chooser.random() < 0.3:
            pools[0] = [o for o in others if command.accepts(command.signature.slots[0], type(o))]
        if not all(pools):
            continue
        selection = [chooser.choice(pool).copy() for pool in pools]
        if pools and command.signature.slots[0].is_list:
            selection.append(selection[0].copy())
        arguments = [
            chooser.choice(field.type.options or ARGUMENTS[field.type.name])
            for field in command.signature.fields
        ]
        if command.title == "To ICA...":
            arguments[2] = 3
        if "random sampling" in command.title:
            arguments[0] = min(arguments[0], 1000)
        try:
            call(selection, command.title, *arguments)
        except ScriptError as error:
            assert not isinstance(error, InternalError), (command.title, arguments, error.cause)
            assert "computation failed" not in error.cause, (command.title, arguments)


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("name", SAMPLES)
def test_no_command_fails_without_naming_a_cause(name):
    for seed in range(3):
        try_commands(SAMPLES[name], seed)
