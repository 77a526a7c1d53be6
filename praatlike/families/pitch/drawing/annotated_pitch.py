"""Drawing a Pitch with the labels or the tiers of a TextGrid."""

import math
from itertools import compress
from typing import NamedTuple

import numpy as np

from praatlike.families.pitch.pitch import Pitch
from praatlike.families.pitch.pitch_plot import (
    LOGARITHMIC,
    HertzRange,
    PitchPlot,
    PositiveHertzRange,
    range_labels,
)
from praatlike.families.pitch.units import UNITS
from praatlike.families.shared.picture_fields import HorizontalField, horizontal
from praatlike.families.shared.plot_fields import Bounds
from praatlike.families.shared.plots import within_axes
from praatlike.families.textgrid.plots import draw_tiers, without_styles
from praatlike.families.textgrid.textgrid import TextGrid
from praatlike.picture import margins
from praatlike.picture.picture import Picture
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Positive
from praatlike.runtime.session import Session

_TIER_HEIGHT = 0.25  # of the frequency range
_SEMITONES = "semitones re 100 Hz"
# The distance between marks, for ranges up to some size.
_MARK_STEPS = {
    "Hertz": ((110, 20), (260, 50), (510, 100)),
    _SEMITONES: ((16, 3), (32, 6), (64, 12), (128, 24)),
}
_MARKS_IN_A_DECADE = ((0.5, (1, 1.5, 2, 3, 5, 7)), (1, (1, 2, 3, 5, 7)), (4, (1, 2, 5)))
_MARK_CLEARANCE = 0.12  # inches from the marks at the ends


class _UnderPitch(NamedTuple):
    show_boundaries: bool = True
    use_text_styles: bool = True
    garnish: bool = True


@command("Draw...", labels=range_labels("Hz") | {"font_size": "Font size (points)"}, changes=False)
def draw_with_labels(
    session: Session,
    pitch: Pitch,
    grid: TextGrid,
    tier_number: int = 1,
    time_range: Bounds = Bounds(),
    frequency_range: HertzRange = HertzRange(),
    font_size: Positive = 18.0,
    use_text_styles: bool = True,
    text_alignment: HorizontalField = "centre",
    garnish: bool = True,
) -> None:
    """Draw the pitch curve, with the labels of a tier just above it."""
    picture, tier = session.part(Picture), grid.tier(tier_number)
    plot = PitchPlot.of(pitch, "Hertz", time_range, frequency_range)
    plot.draw(picture, speckles=False)
    if garnish:
        plot.garnish(picture)
    if not (is_voiced := pitch.is_voiced).any():
        return
    starts, ends = (np.clip(times, pitch.xmin, pitch.xmax) for times in tier.spans()[:2])
    x = (starts + ends) / 2
    y = np.interp(x, pitch.xs()[is_voiced], pitch.frequencies[is_voiced])
    is_shown = within_axes(picture, x, y) & np.array(list(map(bool, tier.labels)), bool)
    if labels := list(compress(tier.labels, is_shown.tolist())):
        texts = labels if use_text_styles else list(map(without_styles, labels))
        alignment = horizontal(text_alignment)
        picture.text(x[is_shown], y[is_shown], texts, alignment, "bottom", size=font_size)


@command("Draw separately...", labels=range_labels("Hz"), changes=False)
def draw_separately(
    session: Session,
    pitch: Pitch,
    grid: TextGrid,
    time_range: Bounds,
    frequency_range: Bounds = Bounds(0, 500),
    options: _UnderPitch = _UnderPitch(),
) -> None:
    """Draw the pitch curve, with the tiers below it."""
    plot = PitchPlot.of(pitch, "Hertz", time_range, frequency_range)
    _above_tiers(session.part(Picture), plot, grid, options)


@command("Draw separately (logarithmic)...", labels=range_labels("Hz"), changes=False)
def draw_logarithmic(
    session: Session,
    pitch: Pitch,
    grid: TextGrid,
    time_range: Bounds,
    frequency_range: PositiveHertzRange,
    options: _UnderPitch,
) -> None:
    """Draw the pitch curve on a logarithmic axis, with the tiers below it."""
    plot = PitchPlot.of(pitch, LOGARITHMIC, time_range, frequency_range)
    _above_tiers(session.part(Picture), plot, grid, options)


@command("Draw separately (semitones)...", labels=range_labels("st"), changes=False)
def draw_semitones(
    session: Session,
    pitch: Pitch,
    grid: TextGrid,
    time_range: Bounds,
    frequency_range: Bounds = Bounds(-12, 30),
    options: _UnderPitch = _UnderPitch(),
) -> None:
    """Draw the pitch curve in semitones above 100 Hz, with the tiers below it."""
    plot = PitchPlot.of(pitch, _SEMITONES, time_range, frequency_range)
    _above_tiers(session.part(Picture), plot, grid, options)


@command("Speckle separately...", labels=range_labels("Hz"), changes=False)
def speckle_separately(
    session: Session,
    pitch: Pitch,
    grid: TextGrid,
    time_range: Bounds,
    frequency_range: Bounds = Bounds(0, 500),
    options: _UnderPitch = _UnderPitch(),
) -> None:
    """Draw a speckle for each voiced frame, with the tiers below."""
    plot = PitchPlot.of(pitch, "Hertz", time_range, frequency_range)
    _above_tiers(session.part(Picture), plot, grid, options, speckles=True)


def _above_tiers(
    picture: Picture, plot: PitchPlot, grid: TextGrid, options: _UnderPitch, speckles: bool = False
) -> None:
    low, high = plot.heights
    room = _TIER_HEIGHT * len(grid.tiers)
    picture.set_axes(*plot.times, low - room * (high - low), high)
    plot.draw(picture.band(0, 1 + room), speckles)
    draw_tiers(picture, grid, plot.heights, options.show_boundaries, options.use_text_styles)
    if options.garnish:
        plot.frame(picture)
        clearance = _MARK_CLEARANCE / picture.y_scale
        inner = [y for y in _round_heights(plot) if low + clearance < y < high - clearance]
        heights = [low, *inner, high]
        texts = [margins.mark_text(UNITS[plot.unit].answer(y)) for y in heights]
        margins.marks_at(picture, "left", heights, texts)


def _round_heights(plot: PitchPlot) -> list[float]:
    """Where marks may lie, in and around the range. A very wide range gets none."""
    low, high = plot.heights
    if plot.unit == LOGARITHMIC:
        digits = next((row for widest, row in _MARKS_IN_A_DECADE if high - low <= widest), ())
        decades = range(math.floor(low), math.floor(high) + 1)
        return [decade + math.log10(digit) for decade in decades for digit in digits]
    for widest, step in _MARK_STEPS[plot.unit]:
        if high - low <= widest:
            return [step * (low // step + count) for count in range(widest // step + 2)]
    return []
