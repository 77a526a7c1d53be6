"""Drawing a PowerCepstrum and its trend line."""

import numpy as np

from praatlike.families.shared.clipping import clipped_lines
from praatlike.families.shared.plot_fields import Bounds
from praatlike.families.shared.plots import garnish_plot
from praatlike.families.spectrum.cepstral_fields import USUAL_LINE, TrendLine
from praatlike.families.spectrum.cepstrum import PowerCepstrum
from praatlike.families.spectrum.drawing.spectrum_levels import level_curve, level_extent
from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.signals.cepstra import cepstral_levels
from praatlike.picture.picture import Picture
from praatlike.runtime.registry.commands import command
from praatlike.runtime.session import Session

_TREND_POINTS = 200


@command("Draw...", changes=False)
def draw(
    session: Session,
    cepstrum: PowerCepstrum,
    quefrency_range: Bounds = Bounds(),
    amplitude_range: Bounds = Bounds(),
    garnish: bool = True,
) -> None:
    """Draw the levels in dB as a curve. An empty range means all that there is."""
    picture = session.part(Picture)
    level_curve(picture, *_set_axes(picture, cepstrum, quefrency_range, amplitude_range))
    if garnish:
        garnish_plot(picture, "Quefrency (s)", "Amplitude (dB)")


@command("Draw trend line...", old=["Draw tilt line..."], changes=False)
def draw_trend_line(
    session: Session,
    cepstrum: PowerCepstrum,
    quefrency_range: Bounds = Bounds(),
    amplitude_range: Bounds = Bounds(),
    line: TrendLine = USUAL_LINE,
) -> None:
    """Draw the trend over the range that it is fitted to, on the axes that "Draw" would set."""
    picture, (low, high) = session.part(Picture), line.trend_line_quefrency_range
    low, high = max(low, cepstrum.x.step), high if low < high else cepstrum.x.high
    is_curved = line.trend.is_logarithmic
    quefrencies = np.geomspace(low, max(high, low), _TREND_POINTS if is_curved else 2)
    points = np.array([quefrencies, line.levels_at(cepstrum, quefrencies)])
    _set_axes(picture, cepstrum, quefrency_range, amplitude_range)
    pen, picture.pen = picture.pen, picture.pen._replace(width=2.0)
    clipped_lines(picture, points[:, :-1], points[:, 1:])
    picture.pen = pen


def _set_axes(
    picture: Picture, cepstrum: PowerCepstrum, quefrencies: Bounds, amplitudes: Bounds
) -> tuple[FloatArray, FloatArray]:
    """Returns the quefrencies and the levels of the bins in the range."""
    ends, bins = cepstrum.bins_in(*quefrencies)
    levels = cepstral_levels(cepstrum.values[0, bins])
    is_given = amplitudes.left < amplitudes.right
    picture.set_axes(*ends, *(amplitudes if is_given else level_extent(levels)))
    return cepstrum.xs()[bins], levels
