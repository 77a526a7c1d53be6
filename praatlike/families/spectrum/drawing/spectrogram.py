"""Painting the powers of a Spectrogram or a PowerCepstrogram in greys."""

from collections.abc import Callable

import numpy as np

from praatlike.families.matrices.painting import greys, paint_greys
from praatlike.families.shared.plot_fields import Bounds
from praatlike.families.shared.plots import garnish_plot
from praatlike.families.spectrum.cepstrum import PowerCepstrogram
from praatlike.families.spectrum.spectrogram import FramedPowers, Spectrogram
from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.parallel import for_each_block
from praatlike.numerics.sampling import Axis
from praatlike.numerics.signals.cepstra import cepstral_levels
from praatlike.numerics.signals.frames import frames_per_block
from praatlike.numerics.signals.hearing import AUDITORY_THRESHOLD
from praatlike.picture.picture import Picture
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Positive
from praatlike.runtime.session import Session

_ALMOST_HALF = 0.49999  # of a cell: one that only touches a range is left out


@command(
    "Paint...",
    changes=False,
    labels={
        "maximum": "Maximum (dB/Hz)",
        "dynamic_range": "Dynamic range (dB)",
        "pre_emphasis": "Pre-emphasis (dB/oct)",
        "dynamic_compression": "Dynamic compression (0-1)",
    },
)
def paint_spectrogram(
    session: Session,
    spectrogram: Spectrogram,
    time_range: Bounds = Bounds(),
    frequency_range: Bounds = Bounds(),
    maximum: float = 100.0,
    autoscaling: bool = True,
    dynamic_range: Positive = 50.0,
    pre_emphasis: float = 6.0,
    dynamic_compression: float = 0.0,
    garnish: bool = True,
) -> None:
    """Paint the levels from black at the maximum to white at the dynamic range below it.

    Autoscaling takes the highest level that shows as the maximum. A compression of 1 makes the
    highest level of every frame black.
    """
    picture = session.part(Picture)
    frames, bands = _set_axes(picture, spectrogram, time_range, frequency_range)
    octaves = np.log2(spectrogram.ys()[bands, None] / 1000 + 1e-308)
    gains: FloatArray = pre_emphasis * octaves - 10 * np.log10(AUDITORY_THRESHOLD)
    powers = spectrogram.values[bands, frames]

    def levels(block: slice) -> FloatArray:
        return cepstral_levels(powers[:, block]) + gains

    if powers.size:
        tops = np.zeros(powers.shape[1])
        if autoscaling or dynamic_compression:
            _find_tops(levels, len(powers), tops)
        black = float(tops.max()) if autoscaling else maximum
        lifts = dynamic_compression * (black - tops)
        _paint(picture, spectrogram, frames, bands, levels, lifts, black - dynamic_range, black)
    if garnish:
        garnish_plot(picture, "Time (s)", "Frequency (Hz)")


@command(
    "Paint...",
    changes=False,
    labels={
        "maximum": "Maximum (dB)",
        "dynamic_range": "Dynamic range (dB)",
        "dynamic_compression": "Dynamic compression (0-1)",
    },
)
def paint_cepstrogram(
    session: Session,
    cepstrogram: PowerCepstrogram,
    time_range: Bounds = Bounds(),
    quefrency_range: Bounds = Bounds(),
    maximum: float = 80.0,
    autoscaling: bool = False,
    dynamic_range: float = 30.0,
    dynamic_compression: float = 0.0,
    garnish: bool = True,
) -> None:
    """Paint the levels from black at the maximum to white at the dynamic range below it.

    Autoscaling takes the extremes of the whole object instead.
    """
    picture = session.part(Picture)
    frames, bins = _set_axes(picture, cepstrogram, time_range, quefrency_range)
    white, black = maximum - dynamic_range, maximum
    if autoscaling or dynamic_range <= 0:
        white, black = cepstral_levels(np.array([cepstrogram.minimum(), cepstrogram.maximum()]))
    powers = cepstrogram.values[bins, frames]
    if powers.size:
        tops = cepstral_levels(np.fmax.reduce(cepstrogram.values[:, frames], initial=0))
        lifts = dynamic_compression * (black - tops)

        def levels(block: slice) -> FloatArray:
            return cepstral_levels(powers[:, block])

        _paint(picture, cepstrogram, frames, bins, levels, lifts, white, black)
    if garnish:
        garnish_plot(picture, "Time (s)", "Quefrency (s)")


def _set_axes(picture: Picture, grid: FramedPowers, x: Bounds, y: Bounds) -> tuple[slice, slice]:
    """Returns the frames and the bins that reach into the ranges."""

    def shown(axis: Axis, low: float, high: float, count: int) -> slice:
        return axis.window(low - _ALMOST_HALF * axis.step, high + _ALMOST_HALF * axis.step, count)

    x_ends = grid.range_or_domain(*x)
    y_ends = y if y.left < y.right else grid.y[:2]
    picture.set_axes(*x_ends, *y_ends)
    return shown(grid.x, *x_ends, grid.nx), shown(grid.y, *y_ends, grid.n_rows)


def _find_tops(levels: Callable[[slice], FloatArray], n_bins: int, tops: FloatArray) -> None:
    def find(block: slice) -> None:
        np.fmax.reduce(levels(block), initial=0, out=tops[block])

    for_each_block(len(tops), frames_per_block(n_bins), find)


def _paint(
    picture: Picture,
    grid: FramedPowers,
    frames: slice,
    bins: slice,
    levels: Callable[[slice], FloatArray],
    lifts: FloatArray,
    white: float,
    black: float,
) -> None:
    """`levels` gives those of a block of the frames, so that only the greys are ever all there."""
    if not white < black:
        return
    pixels = np.empty((bins.stop - bins.start, len(lifts)), np.uint8)

    def shade(block: slice) -> None:
        pixels[:, block] = greys(levels(block) + lifts[block], white, black)

    for_each_block(len(lifts), frames_per_block(len(pixels)), shade)
    first = grid.time_of(frames.start + 1), grid.y.first + bins.start * grid.y.step
    paint_greys(picture, pixels, first, (grid.x.step, grid.y.step), is_smooth=True)
