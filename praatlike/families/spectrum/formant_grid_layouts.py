"""The file layout of a FormantGrid."""

from functools import partial

from praatlike.families.pitch.real_tiers import RealTier
from praatlike.families.pitch.tier_layouts import real_tier
from praatlike.families.spectrum.formant_grid import FormantGrid
from praatlike.formats.archive import Archive, Get
from praatlike.formats.layouts import layout
from praatlike.formats.sampled import time_domain


@layout(FormantGrid)
def formant_grid(io: Archive, grid: FormantGrid, kind: type[FormantGrid]) -> FormantGrid:
    domain = time_domain(io, grid)
    frequencies = _tiers(io, "formants", lambda: grid.frequencies)
    return kind(*domain, frequencies, _tiers(io, "bandwidths", lambda: grid.bandwidths))


def _tiers(io: Archive, name: str, get: Get[list[RealTier]]) -> list[RealTier]:
    tiers = []
    for position in range(io.size(f"{name}: size", lambda: len(get()))):
        with io.section(f"{name} [{position + 1}]:"):
            tier = io.part(partial(lambda i: get()[i], position))
            tiers.append(real_tier(io, tier, RealTier))
    return tiers
