"""Taking the channels of sounds apart and together, and converting to and from a Matrix."""

from praatlike.errors import ScriptError
from praatlike.families.matrices.matrix import Matrix
from praatlike.families.shared.ranges import positions
from praatlike.families.sound.fields import Channel
from praatlike.families.sound.joining import stacked
from praatlike.families.sound.sound import Sound
from praatlike.limits import check_size
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Ranges, written


@command("Convert to mono", name="{sound}_mono")
def to_mono(sound: Sound) -> Sound:
    """Average the channels."""
    return Sound.on(sound.values.mean(axis=0)[None], sound.x)


@command("Convert to stereo", name="{sound}_stereo")
def to_stereo(sound: Sound) -> Sound:
    """Give a mono sound two equal channels."""
    if sound.n_channels > 2:
        raise ScriptError(
            f"A sound with {sound.n_channels} channels cannot become stereo.",
            hint='Choose two with "Extract channels".',
        )
    return Sound.on(sound.values[[0, -1]], sound.x)


@command("Extract one channel...", name="{sound}_ch{channel}")
def one_channel(sound: Sound, channel: Channel = 1) -> Sound:
    """Make a mono sound of one channel."""
    return Sound.on(sound.values[[sound.check_channel(channel)]], sound.x)


@command("Extract left channel", name="{sound}_left")
def left_channel(sound: Sound) -> Sound:
    """Make a mono sound of channel 1."""
    return one_channel(sound, 1)


@command("Extract right channel", name="{sound}_right")
def right_channel(sound: Sound) -> Sound:
    """Make a mono sound of channel 2."""
    return one_channel(sound, 2)


@command("Extract all channels")
def all_channels(sound: Sound) -> list[Sound]:
    """Make a mono sound of each channel."""
    numbers = range(1, sound.n_channels + 1)
    return [one_channel(sound, number).named(f"{sound.name}_ch{number}") for number in numbers]


@command("Extract channels...", name="{sound}_ch")
def some_channels(sound: Sound, channel_numbers: Ranges = written("1:64")) -> Sound:
    """Make a sound of the listed channels, in that order."""
    check_size(len(channel_numbers), sound.nx, unit="samples")
    return Sound.on(sound.values[positions(channel_numbers, sound.n_channels, "channel")], sound.x)


@command("Combine to stereo")
def combine(sounds: list[Sound]) -> Sound:
    """Make one sound with all the channels of the selected ones."""
    combined = stacked(sounds)
    return combined.named(f"combined_{combined.n_channels}")


@command("Down to Matrix")
def to_matrix(sound: Sound) -> Matrix:
    """Copy the samples to a Matrix, with a row for each channel."""
    return Matrix(sound.values.copy(), sound.x, sound.y)


@command("To Sound")
def from_matrix(matrix: Matrix) -> Sound:
    """Make a sound with a channel for each row."""
    sound = Sound.on(matrix.values.copy(), matrix.x)
    sound.y = matrix.y
    return sound


@command("To Sound (slice)...")
def from_matrix_row(matrix: Matrix, row_number: int = 1) -> Sound:
    """Make a mono sound of one row. Negative numbers count from the last."""
    number = row_number if row_number >= 0 else matrix.n_rows + 1 + row_number
    return Sound.on(matrix.values[[min(max(number, 1), matrix.n_rows) - 1]], matrix.x)
