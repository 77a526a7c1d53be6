"""Ways to show a set of values on the current axes: as a box, as bars, as a histogram."""

import numpy as np

from praatlike.families.shared.plot_fields import Bins
from praatlike.families.shared.plots import Ends, axis_range
from praatlike.limits import check_size
from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.descriptive import mean, quantile
from praatlike.picture.colours import Colour
from praatlike.picture.picture import Picture, brush

_MOST_BINS = 1_000_000


def box_and_whiskers(
    picture: Picture, x: float, values: FloatArray, half_box: float = 0.2, half_cap: float = 0.05
) -> None:
    """Tukey's box plot of the defined values, with a dotted mean, cut off at the axes.

    Values more than 1.5 box heights from the box are a "*", and more than 3 an "o".
    """
    values = np.sort(values[np.isfinite(values)])
    if len(values) < 2:
        return
    low, high = sorted(picture.axes[2:])
    quartiles = lower, _, upper = [quantile(values, q) for q in (0.25, 0.5, 0.75)]
    beyond, height = np.maximum(lower - values, values - upper), upper - lower
    is_near, is_far = beyond <= 1.5 * height, beyond > 3 * height
    for symbol, chosen in (("*", ~is_near & ~is_far), ("o", is_far)):
        if (chosen := chosen & (values >= low) & (values <= high)).any():
            picture.text(x, values[chosen], symbol)
    lowest, highest = values[is_near][[0, -1]].tolist()
    levels = [(y, half_box) for y in quartiles] + [(lowest, half_cap), (highest, half_cap)]
    for y, half in levels:
        if low < y < high:
            picture.line(x - half, y, x + half, y)
    if low < (y := mean(values)) < high:
        picture.line(x - half_box, y, x + half_box, y, picture.pen._replace(line_type="Dotted"))
    uprights = [(x + side, lower, upper) for side in (-half_box, half_box)]
    for at, start, end in (*uprights, (x, lowest, lower), (x, upper, highest)):
        if max(start, low) < min(end, high):
            picture.line(at, max(start, low), at, min(end, high))


def bars(
    picture: Picture,
    lefts: FloatArray,
    width: float,
    heights: FloatArray,
    colour: Colour | None = None,
) -> None:
    """Outlined bars that rise from the bottom of the axes, and are cut off at their top."""
    bottom, top = picture.axes[2:]
    shown = heights > bottom
    edges = lefts[shown], lefts[shown] + width, bottom, np.minimum(heights[shown], top)
    if colour:
        picture.rectangle(*edges, brush(colour))
    picture.rectangle(*edges)


def bar_layout(
    n_groups: int, n_bars: int, offset: float, group_gap: float, bar_gap: float
) -> tuple[FloatArray, float]:
    """The left edges (bars, groups) and the width of bars that fill an axis from 0 to 1.

    The distances are in bar widths; a negative one counts as 0.
    """
    offset, group_gap, bar_gap = max(offset, 0), max(group_gap, 0), max(bar_gap, 0)
    group = n_bars + (n_bars - 1) * bar_gap
    width = 1 / (2 * offset + n_groups * group + (n_groups - 1) * group_gap)
    starts = offset + np.arange(n_groups) * (group + group_gap)
    return (starts + np.arange(n_bars)[:, np.newaxis] * (1 + bar_gap)) * width, width


def histogram(
    picture: Picture,
    values: FloatArray,
    bins: Bins,
    frequency_range: Ends,
    is_cumulative: bool = False,
) -> None:
    """Set the axes and draw the count in each bin, or the fraction up to and including it."""
    n_bins = bins.number_of_bins
    check_size(n_bins, limit=_MOST_BINS, unit="bins")
    low, high = axis_range((bins.minimum_value, bins.maximum_value), values)
    inside = values[(values >= low) & (values <= high)]
    places = np.nan_to_num((inside - low) / (high - low) * n_bins).astype(np.intp)
    counts = np.bincount(np.minimum(places, n_bins - 1), minlength=n_bins).astype(np.float64)
    if is_cumulative:
        counts = counts.cumsum() / max(len(inside), 1)
    spanned = np.array([0.0, 1.0]) if is_cumulative else counts
    picture.set_axes(low, high, *axis_range(frequency_range, spanned))
    width = (high - low) / n_bins
    bars(picture, low + width * np.arange(n_bins), width, counts)
