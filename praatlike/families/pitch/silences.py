"""A TextGrid of the silences in an intensity contour."""

from collections.abc import Callable

from praatlike.families.pitch.levels import Intensity
from praatlike.families.textgrid.textgrid import TextGrid
from praatlike.families.textgrid.tiers import IntervalTier
from praatlike.numerics.signals.silences import find_silences, level_range

_LEAST_SPREAD = 10.0  # dB


def silence_textgrid(
    intensity: Intensity,
    limits: tuple[float, float, float],
    silent_label: str,
    sounding_label: str,
    warn: Callable[[str], None],
) -> TextGrid:
    """`limits` are the threshold, and the least durations of a silent and a sounding interval."""
    edges, is_silent = find_silences(intensity.levels, intensity.x, *limits)
    lowest, highest = level_range(intensity.levels, intensity.x)
    if highest - lowest < _LEAST_SPREAD:
        warn(
            f"The loudest and the softest part differ by only {highest - lowest:.3g} dB, "
            "so silences are hard to tell."
        )
    labels = [silent_label if silent else sounding_label for silent in is_silent.tolist()]
    tier = IntervalTier.from_edges(edges.tolist(), labels)
    return TextGrid(intensity.xmin, intensity.xmax, [tier.named("silences")])
