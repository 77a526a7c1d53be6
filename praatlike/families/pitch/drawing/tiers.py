"""Drawing a PitchTier and a PointProcess."""

from typing import Literal

import numpy as np

from praatlike.families.pitch.point_process import PointProcess
from praatlike.families.pitch.real_tiers import PitchTier
from praatlike.families.shared.clipping import clipped_lines
from praatlike.families.shared.plots import garnish_plot, garnish_side
from praatlike.families.sound.fields import TIME_RANGE
from praatlike.families.sound.traces import draw_trace
from praatlike.numerics.signals.tiers import corners
from praatlike.picture import margins
from praatlike.picture.picture import Picture
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Positive
from praatlike.runtime.session import Session

_LABELS = TIME_RANGE | {
    "left_frequency_range": "left Frequency range (Hz)",
    "right_frequency_range": "right Frequency range (Hz)",
}


@command("Draw...", labels=_LABELS, changes=False)
def draw_pitch_tier(
    session: Session,
    tier: PitchTier,
    left_time_range: float = 0.0,
    right_time_range: float = 0.0,
    left_frequency_range: float = 0.0,
    right_frequency_range: Positive = 500.0,
    garnish: bool = True,
    drawing_method: Literal["lines", "speckles", "lines and speckles"] = "lines",
) -> None:
    """Draw the curve over the whole time range, its points, or both."""
    picture, span = session.part(Picture), tier.range_or_domain(left_time_range, right_time_range)
    picture.set_axes(*span, left_frequency_range, right_frequency_range)
    times, values = tier.arrays(tier.points_around(*span))
    if "lines" in drawing_method and tier.times:
        points = np.array(corners(times, values, *span))
        clipped_lines(picture, points[:, :-1], points[:, 1:])
    if "speckles" in drawing_method:
        draw_trace(picture, times, values, 0.0, "speckles")
    if garnish:
        garnish_plot(picture, "Time (s)", "Frequency (Hz)")


@command("Draw...", labels=_LABELS, changes=False)
def draw_pitch_tier_with_speckles(
    session: Session,
    tier: PitchTier,
    left_time_range: float = 0.0,
    right_time_range: float = 0.0,
    left_frequency_range: float = 0.0,
    right_frequency_range: Positive = 500.0,
    garnish: bool = True,
) -> None:
    """Draw the curve and its points. This is the older form."""
    ranges = left_time_range, right_time_range, left_frequency_range, right_frequency_range
    draw_pitch_tier(session, tier, *ranges, garnish, "lines and speckles")


@command("Draw...", labels=TIME_RANGE, changes=False)
def draw_points(
    session: Session,
    points: PointProcess,
    left_time_range: float = 0.0,
    right_time_range: float = 0.0,
    garnish: bool = True,
) -> None:
    """Draw a dotted vertical line at each point. The vertical axis runs from -1 to 1."""
    picture, span = session.part(Picture), points.range_or_domain(left_time_range, right_time_range)
    picture.set_axes(*span, -1.0, 1.0)
    times = np.array(points.times[points.points_in(*span)])
    picture.line(times, -1.0, times, 1.0, picture.pen._replace(line_type="Dotted"))
    if garnish:
        margins.inner_box(picture)
        garnish_side(picture, "bottom", "Time (s)")
