"""One object of each type, with awkward labels and numbers. tests/formats/saved/ holds their files.

Those files must open in every later release: add to them, but never change one.
"""

import numpy as np
from command_samples import FAMILY_SAMPLES

from praatlike.families.multivariate.regression import Factor, FitStatistics
from praatlike.numerics.sampling import Axis
from praatlike.objects.base import object_type

SAVE_COMMANDS = {
    "text": "Save as text file",
    "short": "Save as short text file",
    "bin": "Save as binary file",
}
LABELS = ['say "hi" !', "ɑ𝛼 <yes> 100%s", ""]


def numbers(*shape):
    return np.arange(1.0, np.prod(shape) + 1).reshape(shape) / 7


def make(name, *arguments, **fields):
    return object_type(name)(*arguments, **fields)


def scatter(name="SSCP", n=12):
    cells = np.array([[4, 1, 0.5], [1, 3, -1 / 3], [0.5, -1 / 3, 2]])
    return make(name, cells, LABELS, LABELS, n_observations=n, centroid=numbers(3))


def eigen(count, dimension):
    return numbers(count)[::-1].copy(), numbers(count, dimension)


def samples():
    """New objects, by the name of their type."""
    awkward = np.array([[0.1 + 0.2, np.nan, -0.0], [1e-310, -1.5e300, 2.0**53], [1e-5, 1e15, -7]])
    axes = Axis(-1.0, 2.0, 0.75, -0.25), Axis(10.0, 20.0, 1 / 3, 11.0)
    factors = [Factor("F₁", -1.0, 2.5, 1 / 3), Factor("", 0.0, 1e6, -2e-9)]
    grids = ("Confusion", "ClassificationTable", "Distance", "Dissimilarity")
    items = [
        make("TableOfReal", awkward[:, :2], LABELS, ["two\nlines", "\t"]),
        *(make(name, numbers(3, 3), LABELS, LABELS) for name in grids),
        *map(scatter, ("SSCP", "Covariance", "Correlation")),
        make("Configuration", numbers(3, 2), LABELS, ["x", "y"], metric=1, weights=[2, 0.5]),
        make("Eigen", *eigen(2, 3)),
        make("PCA", *eigen(2, 3), 40, LABELS, numbers(3)),
        make(
            "CCA",
            *(make("Eigen", *eigen(2, n)) for n in (2, 3)),
            ["y1", "y2"],
            LABELS,
            40,
            centroid=numbers(5),
            slopes=-numbers(2, 2),
            scales=numbers(5) + 1,
        ),
        make(
            "Discriminant",
            *eigen(1, 3),
            ["a.b", "ɛ"],
            [scatter(n=5), scatter(n=7)],
            scatter(),
            np.array([5, 7]) / 12,
            1 - np.eye(2),
        ),
        make("ICA", LABELS, numbers(3), numbers(2, 3), numbers(3, 2), list("abcd"), numbers(4, 2)),
        make("MultivariateRegression", LABELS, ["x"], 9, *numbers(2, 2, 3), *numbers(2, 3)),
        make("AffineTransform", numbers(2, 2), -numbers(2)),
        make("Procrustes", np.array([[0.6, 0.8], [-0.8, 0.6]]), numbers(2), 1.25),
        make("FFNet", [2, 1, 3], numbers(9), True, LABELS, 2),
        make("Matrix", awkward[:2], *axes),
        make("PatternList", numbers(2, 3), *axes),
        make("ActivationList", numbers(3, 2), *axes),
        make("Categories", LABELS),
        make("Strings", [*LABELS, "two\nlines", '"']),
        make("Permutation", np.array([3, 1, 2])),
        make("SVD", numbers(3, 2), numbers(2)[::-1], numbers(2, 2), True, 1e-15),
        make("Table", {"word": LABELS, "F₁": awkward[0], "": ["1.50", "?", "a\tb"]}),
        make("LinearRegression", -0.5, factors),
        make("LogisticRegression", 1e-7, factors, "bɑ", "pɑ"),
    ]
    items += [item for family in FAMILY_SAMPLES for item in family.get("saved", list)()]
    return {type(item).__name__: item for item in items}


def samples_of_version_2():
    """What format version 2 added, beside a CCA that has only what version 1 holds."""
    items, statistics = samples(), FitStatistics("ɛ", 40.0, 2, numbers(3), 1 / 3, 2.5)
    items["CCA"].structure = numbers(2, 5) / 2
    items["LinearRegression"].statistics = items["LogisticRegression"].statistics = statistics
    names = "CCA", "LinearRegression", "LogisticRegression"
    return {name: items[name] for name in names} | {"older": samples()["CCA"]}


def save(praat, items, path, form):
    """Save objects, given by name, with the command for a form."""
    praat.select(*[praat.add(item, name) for name, item in items.items()])
    praat.call(SAVE_COMMANDS[form], str(path))
