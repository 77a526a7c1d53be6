"""Published data sets, as a Table or a TableOfReal."""

from typing import Literal

from praatlike import data
from praatlike.families.tables.table import Table
from praatlike.families.tables.table_of_real import TableOfReal
from praatlike.runtime.registry.commands import command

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


@command("Create formant table (Peterson & Barney 1952)", name="pb")
def peterson_barney() -> Table:
    """Pitch and formants of 10 American English vowels, spoken twice by 76 people."""
    return _table("peterson_barney_1952")


@command("Create formant table (Hillenbrand et al. 1995)", name="h95")
def hillenbrand() -> Table:
    """Formant tracks and listeners' responses for 12 American English vowels of 139 people."""
    return _table("hillenbrand_1995")


@command("Create formant table (Pols & Van Nierop 1973)", name="pvn")
def pols_van_nierop() -> Table:
    """Formant frequencies and levels of 12 Dutch vowels, spoken by 50 men and 25 women."""
    return _table("pols_van_nierop_1973")


@command("Create formant table (Weenink 1985)", name="m10w10c10")
def weenink_table() -> Table:
    """Pitch and formants of 12 Dutch vowels, spoken by 10 men, 10 women and 10 children."""
    return _table("weenink_1985")


@command("Create H1H2 table (Keating & Esposito 2006)", name="keatingEsposito2006")
def keating_esposito() -> Table:
    """The level difference of the first two harmonics in modal and breathy voice, 10 languages."""
    return _table("keating_esposito_2006")


@command("Create Table (Ganong 1980)", name="ganong")
def ganong() -> Table:
    """The share of voiced responses along two continua of voice onset time."""
    return _table("ganong_1980")


def _table(data_set: str) -> Table:
    columns = data.columns(data_set)
    return Table.from_columns(columns.keys(), columns.values())
