"""A plot of a Pitch: its scale, its curve or speckles, and what is written around it."""

from __future__ import annotations

import math
from typing import NamedTuple

import numpy as np

from praatlike.errors import ScriptError
from praatlike.families.pitch.pitch import Pitch
from praatlike.families.shared.plots import Ends, garnish_side
from praatlike.families.sound.fields import TIME_RANGE
from praatlike.families.sound.traces import draw_trace
from praatlike.picture import margins
from praatlike.picture.picture import Picture
from praatlike.runtime.registry.fields import Positive

LOGARITHMIC = "Hertz (logarithmic)"


class PitchPlot(NamedTuple):
    """`times` and `heights` are the ends of the axes; a logarithmic one holds logarithms."""

    pitch: Pitch
    unit: str
    times: Ends
    heights: Ends

    @classmethod
    def of(cls, pitch: Pitch, unit: str, times: Ends, frequencies: Ends) -> PitchPlot:
        low, high = frequencies
        if high <= low:
            raise ScriptError(
                f"The frequency range from {low:g} to {high:g} is empty.",
                hint="Give the lower end first.",
            )
        heights = (math.log10(low), math.log10(high)) if unit == LOGARITHMIC else (low, high)
        return cls(pitch, unit, pitch.range_or_domain(*times), heights)

    def draw(self, picture: Picture, speckles: bool) -> None:
        """Set the axes, and draw. As in Praat, a curve may pass the top or the bottom."""
        picture.set_axes(*self.times, *self.heights)
        axis, values = self.pitch.x, self.pitch.contour(self.unit)
        window = axis.window(*self.times, len(values))
        if speckles:
            draw_trace(picture, self.pitch.xs()[window], values[window], axis.step, "speckles")
            return
        # Between the frames are points for the half steps beside unvoiced ones.
        first = max(window.start - 1, 0)
        frames = np.concatenate(([np.nan], values[first : window.stop + 1], [np.nan]))
        y = np.empty(2 * len(frames) - 3)
        y[1::2] = frames[1:-1]
        y[::2] = (np.fmin(frames[:-1], frames[1:]) + np.fmax(frames[:-1], frames[1:])) / 2
        x = axis.first + (first - 0.5 + np.arange(len(y)) / 2) * axis.step
        x_shown = x.clip(*self.times)
        picture.curve(x_shown, np.interp(x_shown, x, y, np.nan, np.nan))

    def garnish(self, picture: Picture) -> None:
        self.frame(picture)
        if self.unit == LOGARITHMIC:
            margins.logarithmic_marks(picture, "left", 6, True, True, False)
        else:
            margins.marks(picture, "left")

    def frame(self, picture: Picture) -> None:
        """The garnish without the marks at the left."""
        name = "Hz" if self.unit.startswith("Hertz") else self.unit.replace(" re ", " %%re% ")
        margins.inner_box(picture)
        garnish_side(picture, "bottom", "Time (s)")
        margins.margin_text(picture, "left", f"Pitch ({name})")


class HertzRange(NamedTuple):
    left: float = 0.0
    right: Positive = 500.0


class PositiveHertzRange(NamedTuple):
    left: Positive = 50.0
    right: Positive = 500.0


def range_labels(unit: str) -> dict[str, str]:
    sides = ("left", "right")
    return TIME_RANGE | {f"{s}_frequency_range": f"{s} Frequency range ({unit})" for s in sides}
