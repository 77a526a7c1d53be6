"""Properties that hold for all declared functions."""

import math
import subprocess
import sys
from random import Random

import numpy as np
import pytest

from praatlike import Interpreter, ScriptError
from praatlike.errors import InternalError, Interrupted
from praatlike.runtime.registry.functions import FUNCTIONS
from praatlike.text.numbers import format_number, parse_number

FORMS = [form for name, forms in FUNCTIONS.everything().items() if name[0] != "<" for form in forms]
# Waiting for 1e15 seconds is no fault.
EDGE_TESTED = [form for form in FORMS if form.name != "sleep"]
WITH_ARRAYS = [form for form in FORMS if form.array and not form.needs_session]

NUMBERS = [0.0, -0.0, 1.0, 2.0, 3.0, -1.0, 0.5, -2.5, 0.999, 25.0, 700.0, math.nan]
NUMBERS += [5e-324, 1e-300, 1e15, -1e15, 1e19, 1e200, 1.7e308, -1.7e308]
STRINGS = ["", " ", "a", "é😀ß", "1/0", "(", "\\", "a\nb", "%s{0}", "41", "\\1&"]
VECTORS = [[], [0], [2, 2, 2], [3, 1, 2], [1, math.nan, 0], [1e308, 1e308, -1e308], [1e-300, 0]]
VECTORS += [list(range(40))]
MATRICES = [np.zeros((0, 0)), np.zeros((0, 3)), np.zeros((3, 0)), np.zeros((3, 3)), np.eye(3)]
MATRICES += [np.ones((1, 3)), np.ones((3, 1)), np.full((3, 2), np.nan), np.full((3, 3), 1e308)]
EDGES = {
    "": NUMBERS,
    "$": STRINGS,
    "#": [np.array(v, float) for v in VECTORS],
    "##": MATRICES,
    "$#": [["b", "", "A"], ["1"]],
}
SUFFIXES = {"str": "$", "Vector": "#", "Matrix": "##", "StringVector": "$#"}


def some_parameters(form, random):
    most = len(form.parameters) + (3 if form.rest else 0)
    return form.parameters_for(random.randint(form.n_required, most))


def test_every_function_has_help():
    assert [form.usage for form in FORMS if not form.call.__doc__] == []


@pytest.mark.filterwarnings("error")
def test_edge_arguments_give_a_value_or_a_script_error(tmp_path):
    praat, random = Interpreter(tmp_path, seed=1), Random(1)
    for suffix, values in EDGES.items():
        for position, value in enumerate(values):
            praat.variables[f"x{position}{suffix}"] = value
    faults = []
    for form in EDGE_TESTED:
        for _ in range(1 + 8 * len(form.parameters)):
            arguments = []
            for parameter in some_parameters(form, random):
                anything = parameter.type == "Value"
                suffix = random.choice([*EDGES]) if anything else SUFFIXES.get(parameter.type, "")
                arguments.append(f"x{random.randrange(len(EDGES[suffix]))}{suffix}")
            call = f"{form.name} ({', '.join(arguments)})"
            try:
                result = praat.eval(call)
            except (InternalError, Interrupted) as error:
                faults.append(f"{call}: {error.cause}")
            except ScriptError:
                pass
            else:
                if isinstance(result, np.ndarray):
                    given = (praat.variables[name] for name in arguments if name[-1] == "#")
                    assert not any(np.shares_memory(result, one) for one in given), call
                    assert (result.dtype, result.ndim) == (float, form.name.count("#")), call
                elif isinstance(result, float):
                    assert type(result) is float and not math.isinf(result), call
    assert faults == []


@pytest.mark.parametrize("form", WITH_ARRAYS, ids=lambda form: form.name)
def test_the_array_form_equals_the_scalar_form(form):
    random = Random(form.name)
    pool = [x for x in NUMBERS if x != 5e-324 and (x == x or not form.name.endswith("_e"))]
    pool += [random.uniform(0, scale) for scale in (1, 1, 1, 10, 10, 100) for _ in range(5)]
    parameters = form.parameters + [form.rest] * 2 * bool(form.rest)
    columns = [
        random.choices([*range(-2, 30), 1e15] if parameter.type == "int" else pool, k=300)
        for parameter in parameters
    ]
    expected = [form.call(*row) for row in zip(*columns, strict=True)]

    with np.errstate(all="ignore"):
        got = form.array(*np.array(columns, float))
        one_for_all = form.array(*(float(column[0]) for column in columns))

    assert all(type(x) is float and not math.isinf(x) for x in expected)
    got = np.append(got, one_for_all)
    np.testing.assert_allclose(
        np.where(np.isinf(got), np.nan, got), [*expected, expected[0]], rtol=1e-11, atol=1e-14
    )


@pytest.mark.parametrize("form", WITH_ARRAYS, ids=lambda form: form.name)
def test_an_undefined_argument_gives_undefined(form):
    for position, parameter in enumerate(form.parameters):
        for other in (0.0, 0.5, 1.0, 2.0):
            arguments = [other] * len(form.parameters)
            arguments[position] = math.nan
            assert parameter.type == "int" or math.isnan(form.call(*arguments))


def test_printed_numbers_read_back():
    random = np.random.default_rng(1)
    any_bits = np.frombuffer(random.bytes(8 * 5000))
    ordinary = random.normal(size=5000) * 10.0 ** random.integers(-6, 18, 5000)
    for x in [*any_bits[np.isfinite(any_bits)].tolist(), *ordinary.tolist(), -0.0, 5e-324]:
        assert parse_number(format_number(x)).hex() == x.hex()


def test_string_and_scalar_functions_do_not_import_numpy():
    calls = """min (1, 2), imax (1, 2), erf (1), lnGamma (3), gaussQ (1), invGaussQ (0.1),
        hertzToBark (1), randomGauss (0, 1), randomInteger (1, 6), randomPoisson (3), date$ (),
        replace_regex$ ("a", "a", "b", 0), padLeft$ ("a", 3), extractNumber ("1", ""), hash ("a"),
        sort$# (splitBy$# ("b a", " ")), size (empty$# (1)), hexadecimal$ (1, 1)"""
    script = "writeInfo: " + " ".join(calls.split())
    program = f"import praatlike, sys; praatlike.Interpreter().run({script!r}); print(*sys.modules)"

    modules = subprocess.run([sys.executable, "-c", program], capture_output=True, check=True)

    assert b"numpy" not in modules.stdout.split()
