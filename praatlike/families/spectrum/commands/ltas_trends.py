"""Straight lines through the levels of an Ltas."""

from typing import Literal, NamedTuple

import numpy as np

from praatlike.errors import ScriptError
from praatlike.families.spectrum.ltas import Ltas
from praatlike.numerics.signals.trends import LineFit, least_squares, short_theil
from praatlike.runtime.registry.commands import Report, command
from praatlike.runtime.registry.fields import Positive
from praatlike.text.numbers import format_number


class FitRange(NamedTuple):
    left: float = 600.0
    right: Positive = 4000.0


class ReportRange(NamedTuple):
    left: Positive = 100.0
    right: Positive = 5000.0


@command("Report spectral tilt...")
@command("Report spectral trend...")
def report_trend(
    ltas: Ltas,
    frequency_range: ReportRange,
    frequency_scale: Literal["linear", "logarithmic"] = "linear",
    fit_method: Literal["least squares", "robust"] = "robust",
) -> Report:
    """Report the slope and the offset of a line through the levels in a range, given in hertz.

    "robust" is Theil's short method: the median slope from each band to the one half a range on.
    """
    is_linear = frequency_scale == "linear"
    fit = short_theil if fit_method == "robust" else least_squares
    slope, offset = _line(ltas, _bands(ltas, *frequency_range), fit, is_linear)
    x, unit = ("frequency_Hz", "Hz") if is_linear else ("log (frequency_Hz)", "decade")
    return (
        f"Spectral model: amplitude_dB(frequency_Hz) ≈ offset + slope * {x}\n"
        f"Slope: {format_number(slope)} dB/{unit}\n"
        f"Offset: {format_number(offset)} dB\n"
    )


@command("Compute trend line...", name="{ltas}_trend")
def trend_line(ltas: Ltas, frequency_range: FitRange) -> Ltas:
    """Fit a line to the levels in a range by least squares, and give its level at every band."""
    slope, offset = _line(ltas, _bands(ltas, *frequency_range))
    return Ltas(offset + slope * ltas.xs(), ltas.x)


@command("Subtract trend line...", name="{ltas}_fit")
def subtract_trend_line(ltas: Ltas, frequency_range: FitRange) -> Ltas:
    """Give the levels relative to their least-squares line within a range, and 0 outside it."""
    bands, residuals = _bands(ltas, *frequency_range), np.zeros(ltas.shape)
    residuals[:, bands] = (ltas.values - trend_line(ltas, frequency_range).values)[:, bands]
    return Ltas(residuals, ltas.x)


def _bands(ltas: Ltas, low: float, high: float) -> slice:
    bands = ltas.x.window(low, high, ltas.n_columns)
    if bands.stop - bands.start < 2:
        raise ScriptError(
            f"A line needs two bands, but fewer have their centre from {low:g} to {high:g} Hz.",
            hint="Widen the frequency range.",
        )
    return bands


def _line(
    ltas: Ltas, bands: slice, fit: LineFit = least_squares, is_linear: bool = True
) -> tuple[float, float]:
    frequencies, levels = ltas.xs()[bands], ltas.values[:, bands]
    if not np.isfinite(levels).all():
        return np.nan, np.nan
    slopes, offsets = fit(frequencies if is_linear else np.log10(frequencies), levels)
    return slopes.item(), offsets.item()
