"""Filtering and resampling."""

import math

from praatlike.errors import ScriptError
from praatlike.families.sound.sound import Sound
from praatlike.limits import check_size
from praatlike.numerics.sampling import Axis
from praatlike.numerics.signals import filters
from praatlike.numerics.signals.convolution import convolve
from praatlike.numerics.signals.frames import require_defined
from praatlike.numerics.signals.peak_amplitude import scale_peak
from praatlike.numerics.signals.resampling import resample
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Natural, Positive

_LABELS = {
    "from_frequency": "From frequency (Hz)",
    "to_frequency": "To frequency (Hz)",
    "smoothing": "Smoothing (Hz)",
    "frequency": "Frequency (Hz)",
    "centre_frequency": "Centre frequency (Hz)",
    "bandwidth": "Bandwidth (Hz)",
    "new_sampling_frequency": "New sampling frequency (Hz)",
    "precision": "Precision (samples)",
}


@command("Resample...", labels=_LABELS)
def resampled(
    sound: Sound, new_sampling_frequency: Positive = 10000.0, precision: Natural = 50
) -> Sound:
    """Change the sampling frequency, without what lies above half the new one.

    The precision is the number of old samples on each side that make up a new one.
    """
    duration = max(sound.xmax - sound.xmin, sound.nx * sound.x.step)
    check_size(sound.n_channels, round(duration * new_sampling_frequency, 0), unit="samples")
    new = Sound.on(*resample(sound.values, sound.x, new_sampling_frequency, precision))
    return new.named(f"{sound.name}_{math.floor(new_sampling_frequency + 0.5)}")


@command("Filter (pass Hann band)...", name="{sound}_band", labels=_LABELS)
def pass_band(
    sound: Sound,
    from_frequency: float = 500.0,
    to_frequency: float = 1000.0,
    smoothing: Positive = 100.0,
) -> Sound:
    """Keep a band of frequencies. Its edges slope over `smoothing` Hz to each side.

    A "To frequency" of 0 means the highest frequency.
    """
    band = from_frequency, to_frequency, smoothing
    return Sound.on(filters.hann_band(sound.values, sound.x.step, *band), sound.x)


@command("Filter (stop Hann band)...", name="{sound}_band", labels=_LABELS)
def stop_band(
    sound: Sound,
    from_frequency: float = 500.0,
    to_frequency: float = 1000.0,
    smoothing: Positive = 100.0,
) -> Sound:
    """Remove the band of frequencies that "Filter (pass Hann band)" keeps."""
    band = from_frequency, to_frequency, smoothing
    return Sound.on(filters.hann_band(sound.values, sound.x.step, *band, stop=True), sound.x)


@command("Filter (pre-emphasis)...", name="{sound}_preemp", labels=_LABELS)
def pre_emphasized(sound: Sound, from_frequency: float = 50.0) -> Sound:
    """Raise the spectrum by 6 dB per octave above a frequency, and scale the peak to 0.99."""
    samples = filters.pre_emphasize(sound.values, sound.x.step, from_frequency)
    return Sound.on(scale_peak(samples), sound.x)


@command("Filter (de-emphasis)...", name="{sound}_deemp", labels=_LABELS)
def de_emphasized(sound: Sound, from_frequency: float = 50.0) -> Sound:
    """Lower the spectrum by 6 dB per octave above a frequency, and scale the peak to 0.99."""
    require_defined(sound.values)
    samples = filters.de_emphasize(sound.values, sound.x.step, from_frequency)
    return Sound.on(scale_peak(samples), sound.x)


@command("Filter (one formant)...", name="{sound}_filt", labels=_LABELS)
def with_formant(sound: Sound, frequency: float = 1000.0, bandwidth: Positive = 100.0) -> Sound:
    """Pass the sound through one resonance, and scale the peak to 0.99."""
    require_defined(sound.values)
    samples = filters.resonate(sound.values, sound.x.step, frequency, bandwidth)
    return Sound.on(scale_peak(samples), sound.x)


@command("Filter (gammatone)...", name="{sound}_filtered", labels=_LABELS)
def gammatone_filtered(
    sound: Sound, centre_frequency: Positive = 1000.0, bandwidth: Positive = 150.0
) -> Sound:
    """Convolve with a gammatone of order 4, which leaves its centre frequency as strong as it was.

    The gammatone is as long as the sound, so the result is twice as long.
    """
    require_defined(sound.values)
    low, high, step, first = sound.x
    check_size(sound.n_channels, 2 * sound.nx, unit="samples")
    if centre_frequency >= 0.5 / step:
        raise ScriptError(f"The centre frequency should be below {0.5 / step:g} Hz for this sound.")
    tone = filters.gammatone(sound.nx, step, centre_frequency, bandwidth)
    samples = convolve(sound.values, tone[None])
    return Sound.on(samples, Axis(low, high + (high - low), step, first + 0.5 * step))


@command("Pre-emphasize (in-place)...", old=["Pre-emphasize (in-line)..."], labels=_LABELS)
def pre_emphasize(sound: Sound, from_frequency: float = 50.0) -> None:
    """Change the sound as "Filter (pre-emphasis)" does."""
    sound.values = pre_emphasized(sound, from_frequency).values


@command("De-emphasize (in-place)...", old=["De-emphasize (in-line)..."], labels=_LABELS)
def de_emphasize(sound: Sound, from_frequency: float = 50.0) -> None:
    """Change the sound as "Filter (de-emphasis)" does."""
    sound.values = de_emphasized(sound, from_frequency).values


@command(
    "Filter with one formant (in-place)...",
    old=["Filter with one formant (in-line)..."],
    labels=_LABELS,
)
def add_formant(sound: Sound, frequency: float = 1000.0, bandwidth: Positive = 100.0) -> None:
    """Change the sound as "Filter (one formant)" does."""
    sound.values = with_formant(sound, frequency, bandwidth).values
