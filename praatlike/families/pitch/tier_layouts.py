"""The file layouts of a PointProcess and of the tiers of points with values."""

import math
from itertools import pairwise

from praatlike.families.pitch.point_process import PointProcess
from praatlike.families.pitch.real_tiers import (
    AmplitudeTier,
    DurationTier,
    IntensityTier,
    PitchTier,
    RealTier,
)
from praatlike.formats.archive import Archive
from praatlike.formats.layouts import layout
from praatlike.formats.sampled import time_domain


@layout(PointProcess)
def point_process(io: Archive, points: PointProcess, kind: type[PointProcess]) -> PointProcess:
    domain, count = time_domain(io, points), io.size("nt", lambda: len(points.times))
    times = io.reals("t", lambda: points.xs(), count).tolist()
    io.require(all(map(math.isfinite, times)), "A time is undefined.")
    return kind(*domain, sorted(times))


@layout(PitchTier, IntensityTier, DurationTier, AmplitudeTier)
def real_tier(io: Archive, tier: RealTier, kind: type[RealTier]) -> RealTier:
    domain, count = time_domain(io, tier), io.size("points: size", lambda: len(tier.times))
    times, values = list[float](), list[float]()
    for point in range(count):
        with io.section(f"points [{point + 1}]:"):
            times.append(io.real("number", lambda: tier.times[len(values)]))
            values.append(io.real("value", lambda: tier.values[len(values)]))
    io.require(all(map(math.isfinite, times + values)), "A time or a value is undefined.")
    if any(a >= b for a, b in pairwise(times)):
        # Other programs may write points in any order, or one twice.
        points = sorted(set(zip(times, values, strict=True)))
        times, values = [time for time, _ in points], [value for _, value in points]
        for a, b in pairwise(times):
            io.require(a < b, f"Two points with different values lie at {a:.15g} s.")
    return kind(*domain, times, values)
