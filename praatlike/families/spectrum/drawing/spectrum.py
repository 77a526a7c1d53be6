"""Drawing the levels of a Spectrum or an Ltas against frequency."""

import math
from typing import NamedTuple

import numpy as np

from praatlike.families.shared.plot_fields import Bounds
from praatlike.families.shared.plots import Ends, garnish_plot, garnish_side
from praatlike.families.sound.traces import DrawingMethod, draw_trace
from praatlike.families.spectrum.drawing.spectrum_levels import level_curve, level_extent
from praatlike.families.spectrum.ltas import Ltas
from praatlike.families.spectrum.spectrum import Spectrum
from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.signals.spectra import bin_levels
from praatlike.picture import margins
from praatlike.picture.picture import Picture
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Positive
from praatlike.runtime.session import Session

_FREQUENCY, _LEVEL = "Frequency (Hz)", "Sound pressure level (dB/Hz)"
_AUTOMATIC_RANGE = 60.0  # dB
_POWERS = {"minimum_power": "Minimum power (dB/Hz)", "maximum_power": "Maximum power (dB/Hz)"}


class PowerRange(NamedTuple):
    minimum_power: float = 0.0
    maximum_power: float = 0.0

    def around(self, levels: FloatArray) -> Ends:
        if self.minimum_power < self.maximum_power:
            return self
        top = float(np.fmax.reduce(levels, initial=-math.inf))
        return (top - _AUTOMATIC_RANGE, top) if math.isfinite(top) else (0.0, _AUTOMATIC_RANGE)


class LogarithmicRange(NamedTuple):
    left: Positive = 10.0
    right: Positive = 10000.0


@command("Draw...", changes=False, labels=_POWERS)
def draw_spectrum(
    session: Session,
    spectrum: Spectrum,
    frequency_range: Bounds,
    powers: PowerRange,
    garnish: bool = True,
) -> None:
    """Draw the levels as a curve. An empty range of powers means the highest 60 dB."""
    picture, (ends, bins) = session.part(Picture), spectrum.bins_in(*frequency_range)
    levels = bin_levels(spectrum.values[:, bins], spectrum.x)
    picture.set_axes(*ends, *powers.around(levels))
    level_curve(picture, spectrum.xs()[bins], levels)
    if garnish:
        garnish_side(picture, "bottom", _FREQUENCY)
        _garnish_levels(picture)


@command("Draw (log freq)...", changes=False, labels=_POWERS)
def draw_logarithmically(
    session: Session,
    spectrum: Spectrum,
    frequency_range: LogarithmicRange,
    powers: PowerRange,
    garnish: bool = True,
) -> None:
    """Draw the levels against the common logarithm of frequency, without the first bin."""
    picture, ((low, high), bins) = session.part(Picture), spectrum.bins_in(*frequency_range)
    bins = slice(max(bins.start, 1), bins.stop)
    levels = bin_levels(spectrum.values[:, bins], spectrum.x)
    left, right = np.log10([low if low > 0 else spectrum.x.step, high])
    picture.set_axes(left, right, *powers.around(levels))
    level_curve(picture, np.log10(spectrum.xs()[bins]), levels)
    if garnish:
        margins.logarithmic_marks(picture, "bottom", 3, numbers=True, ticks=True, dotted=False)
        margins.margin_text(picture, "bottom", _FREQUENCY)
        _garnish_levels(picture)


def _garnish_levels(picture: Picture) -> None:
    margins.inner_box(picture)
    margins.marks_every(picture, "left", 20.0)
    margins.margin_text(picture, "left", _LEVEL)


@command("Draw...", changes=False)
def draw_ltas(
    session: Session,
    ltas: Ltas,
    frequency_range: Bounds = Bounds(),
    power_range: Bounds = Bounds(-20.0, 80.0),
    garnish: bool = True,
    drawing_method: DrawingMethod = "bars",
) -> None:
    """Draw the levels in dB/Hz. A range of powers with equal ends means that of the levels."""
    picture, (ends, bands) = session.part(Picture), ltas.bins_in(*frequency_range)
    levels = ltas.values[0, bands]
    is_given = power_range.left != power_range.right
    picture.set_axes(*ends, *(power_range if is_given else level_extent(levels)))
    if drawing_method == "curve":
        level_curve(picture, ltas.xs()[bands], levels)
    else:
        draw_trace(picture, ltas.xs()[bands], levels, ltas.x.step, drawing_method)
    if garnish:
        garnish_plot(picture, _FREQUENCY, _LEVEL)


@command("Draw...", changes=False)
def draw_ltas_bars(
    session: Session,
    ltas: Ltas,
    frequency_range: Bounds = Bounds(),
    power_range: Bounds = Bounds(-20.0, 80.0),
    garnish: bool = True,
) -> None:
    """Draw the levels as bars. This is the old form, without a drawing method."""
    draw_ltas(session, ltas, frequency_range, power_range, garnish)
