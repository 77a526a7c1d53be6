"""The file layout of a FormantTier."""

import math

import numpy as np

from praatlike.families.spectrum.formant_tier import FormantTier
from praatlike.formats.archive import Archive
from praatlike.formats.layouts import layout
from praatlike.formats.sampled import time_domain


@layout(FormantTier)
def formant_tier(io: Archive, tier: FormantTier, kind: type[FormantTier]) -> FormantTier:
    result = kind(*time_domain(io, tier), [], [], [])
    for position in range(io.size("points: size", lambda: len(tier.times))):
        with io.section(f"points [{position + 1}]:"):
            result.insert(*_point(io, tier, position))
        io.require(len(result.times) > position, "Two points lie at the same time.")
    return result


def _point(io: Archive, tier: FormantTier, i: int) -> tuple[float, list[float], list[float]]:
    time = io.real("number", lambda: tier.times[i])
    io.require(math.isfinite(time), "A time is undefined.")
    count = io.integer("numberOfFormants", lambda: len(tier.frequencies[i]), n_bytes=2)
    io.require(count >= 0, '"numberOfFormants" cannot be negative.')
    frequencies = io.reals("formant", lambda: np.array(tier.frequencies[i], float), count)
    bandwidths = io.reals("bandwidth", lambda: np.array(tier.bandwidths[i], float), count)
    return time, frequencies.tolist(), bandwidths.tolist()
