"""The built-in data sets. praatlike/data/README.md credits them."""

from typing import Literal

from praatlike import data
from praatlike.objects.table_of_real import TableOfReal
from praatlike.runtime.commands import command

_FORMANTS = ["F1", "F2", "F3"]
_LEVELS = ["L1", "L2", "L3"]


@command("Create iris data set", name="iris")
def iris() -> TableOfReal:
    """Fisher's 150 irises: the length and width of sepal and petal, labelled by species."""
    return TableOfReal(*data.iris(), ["sl", "sw", "pl", "pw"])


@command("Create TableOfReal (Pols 1973)...", name="pols1973")
def pols(include_formant_levels: bool = False) -> TableOfReal:
    """The first three formants of 12 Dutch vowels, spoken by 50 men."""
    return _vowels("pols_van_nierop_1973", "Sex", "m", include_formant_levels)


@command("Create TableOfReal (Van Nierop 1973)...", name="vanNierop1973")
def van_nierop(include_formant_levels: bool = False) -> TableOfReal:
    """The first three formants of 12 Dutch vowels, spoken by 25 women."""
    return _vowels("pols_van_nierop_1973", "Sex", "f", include_formant_levels)


@command("Create TableOfReal (Weenink 1985)...")
def weenink(speakers_group: Literal["men", "women", "children"] = "men") -> TableOfReal:
    """The first three formants of 12 Dutch vowels, spoken by 10 men, women or children."""
    letter = speakers_group[0]
    return _vowels("weenink_1985", "Type", letter, with_levels=False).named(f"{letter}10")


@command("Create TableOfReal (Sandwell 1987)", name="Sandwell1987")
def sandwell() -> TableOfReal:
    """The x and y of 21 points that illustrate biharmonic spline interpolation."""
    return TableOfReal(data.numbers(list(data.columns("sandwell_1987").values())))


def _vowels(data_set: str, grouping: str, group: str, with_levels: bool) -> TableOfReal:
    columns = data.columns(data_set)
    start = columns[grouping].index(group)
    rows = slice(start, start + columns[grouping].count(group))
    labels = _FORMANTS + _LEVELS if with_levels else _FORMANTS
    values = data.numbers([columns[label][rows] for label in labels])
    return TableOfReal(values, columns["IPA"][rows], labels)
