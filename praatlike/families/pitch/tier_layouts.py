"""The file layouts of a PointProcess and of the tiers of points with values."""

import numpy as np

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
    times = io.reals("t", lambda: points.xs(), count)
    io.require(bool(np.isfinite(times).all()), "A time is undefined.")
    return kind(*domain, sorted(times.tolist()))


@layout(PitchTier, IntensityTier, DurationTier, AmplitudeTier)
def real_tier(io: Archive, tier: RealTier, kind: type[RealTier]) -> RealTier:
    domain, count = time_domain(io, tier), io.size("points: size", lambda: len(tier.times))
    points = io.real_records(
        "points", ("number", "value"), lambda: np.column_stack(tier.arrays()), count
    )
    io.require(bool(np.isfinite(points[:, 0]).all()), "A time is undefined.")
    # Other programs may write the points in any order, or one of them twice.
    times, values = points[points[:, 0].argsort(kind="stable")].T
    is_new = np.diff(times, prepend=-np.inf) > 0
    for time in times[1:][~is_new[1:] & (values[1:] != values[:-1])][:1]:
        raise io.fault(f"Two points with different values lie at {time:.15g} s.", "Move one.")
    return kind(*domain, times[is_new].tolist(), values[is_new].tolist())
