"""Published data sets. README.md in this folder credits them."""

from importlib import resources

import numpy as np

from praatlike.numerics.arrays import FloatArray


def columns(name: str) -> dict[str, list[str]]:
    """The cells of a data set, by column label."""
    text = resources.files(__name__).joinpath(f"{name}.tsv").read_text("utf-8")
    heading, _, body = text.partition("\n")
    labels = heading.split()
    cells = "\t".join(body.splitlines()).split("\t")
    return {label: cells[position :: len(labels)] for position, label in enumerate(labels)}


def numbers(cells: list[list[str]]) -> FloatArray:
    """Columns of text as one array, an observation in each row."""
    return np.array(cells, dtype=np.float64).T.copy()


def iris() -> tuple[FloatArray, list[str]]:
    """Four measurements in cm of 150 flowers, and the species of each: "1", "2" or "3"."""
    species, *measurements = columns("iris").values()
    return numbers(measurements), species
