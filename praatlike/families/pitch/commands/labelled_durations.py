"""From the labels of a TextGrid to a DurationTier."""

from itertools import compress

from praatlike.families.pitch.real_tiers import DurationTier
from praatlike.families.shared.conditions import TextTest, text_flags
from praatlike.families.textgrid.fields import criterion_labels
from praatlike.families.textgrid.textgrid import TextGrid
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Natural, Positive


@command("To DurationTier...", labels=criterion_labels("Scale intervals whose labels"))
def to_duration_tier(
    grid: TextGrid,
    tier_number: Natural = 1,
    time_scale_factor: Positive = 2.0,
    left_transition_duration: Positive = 1e-10,
    right_transition_duration: Positive = 1e-10,
    criterion: TextTest = "starts with",
    text: str = "hi",
) -> DurationTier:
    """Make a tier that stretches the intervals whose label passes a test, and keeps the others."""
    tier, durations = grid.interval_tier(tier_number), DurationTier(grid.xmin, grid.xmax)
    chosen = text_flags(tier.labels, criterion, text)
    for start, end in compress(zip(tier.starts, tier.ends, strict=True), chosen):
        durations.insert(start, 1.0)
        durations.insert(start + left_transition_duration, time_scale_factor)
        durations.insert(end - right_transition_duration, time_scale_factor)
        durations.insert(end, 1.0)
    return durations
