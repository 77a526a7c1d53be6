"""The built-in data sets that are Tables. praatlike/data/README.md credits them."""

from praatlike import data
from praatlike.objects.table import Table
from praatlike.runtime.commands import command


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
def weenink() -> Table:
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
