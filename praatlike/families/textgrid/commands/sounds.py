"""A TextGrid together with its Sound or LongSound."""

from collections.abc import Iterable
from itertools import compress

from praatlike.errors import ScriptError
from praatlike.families.shared.conditions import TextTest, text_flags
from praatlike.families.shared.retiming import scale_times, shift_times
from praatlike.families.sound.cutting import extract_part
from praatlike.families.sound.recording import Recording
from praatlike.families.sound.sound import Sound
from praatlike.families.textgrid.fields import criterion_labels
from praatlike.families.textgrid.textgrid import TextGrid
from praatlike.families.textgrid.tiers import IntervalTier
from praatlike.limits import check_size
from praatlike.runtime.registry.commands import command
from praatlike.runtime.session import Session


@command("Extract all intervals...")
def extract_all(
    session: Session,
    sound: Sound,
    grid: TextGrid,
    tier_number: int = 1,
    preserve_times: bool = False,
) -> list[Sound]:
    """Cut out each interval of a tier as a Sound, named after its label."""
    tier = grid.interval_tier(tier_number)
    return _parts(session, sound, tier, [True] * len(tier.labels), preserve_times)


@command("Extract non-empty intervals...")
def extract_labelled(
    session: Session,
    sound: Sound,
    grid: TextGrid,
    tier_number: int = 1,
    preserve_times: bool = False,
) -> list[Sound]:
    """Cut out each interval that has a label as a Sound, named after that label."""
    tier = grid.interval_tier(tier_number)
    return _parts(session, sound, tier, tier.labels, preserve_times)


@command(
    "Extract intervals where...", labels=criterion_labels("Extract every interval whose label...")
)
def extract_where(
    session: Session,
    sound: Sound,
    grid: TextGrid,
    tier_number: int = 1,
    preserve_times: bool = False,
    criterion: TextTest = "is equal to",
    text: str = "",
) -> list[Sound]:
    """Cut out each interval whose label passes a test as a Sound. The Sounds are numbered."""
    tier = grid.interval_tier(tier_number)
    chosen = text_flags(tier.labels, criterion, text)
    parts = _parts(session, sound, tier, chosen, preserve_times)
    return [part.named(f"{sound.name}_{text}_{number}") for number, part in enumerate(parts, 1)]


@command("Extract intervals...")
def extract_equal(
    session: Session,
    sound: Sound,
    grid: TextGrid,
    tier_number: int = 1,
    preserve_times: bool = False,
    label_text: str = "",
) -> list[Sound]:
    """Cut out each interval with exactly this label as a Sound. The Sounds are numbered."""
    options = tier_number, preserve_times
    return extract_where(session, sound, grid, *options, "is equal to", label_text)


def _parts(
    session: Session,
    sound: Sound,
    tier: IntervalTier,
    chosen: Iterable[object],
    preserve_times: bool,
) -> list[Sound]:
    spans = list(compress(enumerate(zip(*tier.spans(), strict=True), 1), chosen))
    check_size(sound.n_channels, sum(end - start for _, (start, end, _) in spans) / sound.x.step)
    if not spans:
        session.warn(f'No interval of the tier "{tier.name}" qualifies, so no Sound was made.')
    parts = []
    for number, (start, end, label) in spans:
        session.cancellation.poll()
        if start == end:
            session.warn(f'Interval {number} of "{tier.name}" has no length, and was left out.')
            continue
        try:
            part = extract_part(sound, start, end, preserve_times)
        except ScriptError as error:
            cause = f'Cannot extract interval {number} of "{tier.name}". {error.cause}'
            raise ScriptError(cause, error.hint) from None
        parts.append(part.named(label or "untitled"))
    return parts


@command("Scale times")
def scale_to_sound(sound: Recording, grid: TextGrid) -> None:
    """Stretch the TextGrid to the time domain of the sound."""
    scale_times(grid, (grid.xmin, grid.xmax), (sound.xmin, sound.xmax))


@command("Clone time domain")
def clone_time_domain(sound: Sound, grid: TextGrid) -> None:
    """Give the Sound the time domain of the TextGrid. Its samples move along with its start."""
    if not grid.xmin < grid.xmax:
        raise ScriptError("The TextGrid has no duration.")
    shift_times(sound, sound.xmin, grid.xmin)
    sound.x = sound.x._replace(high=grid.xmax)
