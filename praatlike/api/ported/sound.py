"""Sound."""

from __future__ import annotations

from collections.abc import Sequence
from os import PathLike
from typing import TYPE_CHECKING, Any

from praatlike.api.calling import call
from praatlike.api.ported import enumerations
from praatlike.api.ported.axes import given_range
from praatlike.api.ported.data import OBJECT_FORMATS, Members, save

if TYPE_CHECKING:
    from praatlike import Sound

_FORMATS = {
    **{name: name for name in ("WAV", "AIFF", "AIFC", "NIST", "FLAC")},
    "WAV_24": "24-bit WAV",
    "WAV_32": "32-bit WAV",
    "NEXT_SUN": "NeXT/Sun",
    **OBJECT_FORMATS,
}


class SoundMembers(Members):
    ToPitchMethod = enumerations.ToPitchMethod
    ToHarmonicityMethod = enumerations.ToHarmonicityMethod

    @property
    def n_samples(self) -> int:
        """The number of samples in a channel."""
        return self.nx

    @property
    def sampling_frequency(self) -> float:
        """Samples per second. Setting it changes the duration, and keeps the samples."""
        return 1 / self.x.step

    @sampling_frequency.setter
    def sampling_frequency(self, frequency: float) -> None:
        self.override_sampling_frequency(frequency)

    @property
    def sampling_period(self) -> float:
        """Seconds per sample. Setting it changes the duration, and keeps the samples."""
        return self.x.step

    @sampling_period.setter
    def sampling_period(self, period: float) -> None:
        self.override_sampling_frequency(1 / period)

    def save(self, file_path: str | PathLike[str], format: str) -> None:
        """Save an audio file in a `SoundFileFormat`, such as "WAV", or else an object file."""
        save(self, file_path, format, _FORMATS)

    def get_value(
        self, x: float, channel: int | None = None, interpolation: str = "CUBIC"
    ) -> float:
        """Give the value at a time, in one channel or as the mean of all."""
        return self.get_value_at_time(channel, x, interpolation)

    def get_nearest_zero_crossing(self, time: float = 0.5, channel: int = 1) -> float:
        """Give the time of the zero crossing that is nearest to a time."""
        return call(self, "Get nearest zero crossing", channel, time)

    def extract_channel(self, channel: int | str) -> Sound:
        """Copy the channel with a number, or the "left" or "right" one."""
        if isinstance(channel, str):
            channel = {"left": 1, "right": 2}.get(channel.lower(), channel)
        return self.extract_one_channel(channel)

    def extract_all_channels(self) -> list[Sound]:
        """Copy each channel to a Sound of its own."""
        channels = call(self, "Extract all channels")
        return channels if isinstance(channels, list) else [channels]

    def reverse(self, from_time: float | None = None, to_time: float | None = None) -> None:
        """Reverse the samples in a time range."""
        part, values = self.samples_in(*given_range(self, from_time, to_time)), self.values.copy()
        values[:, part] = self.values[:, part][:, ::-1]
        self.values = values

    def set_to_zero(
        self,
        from_time: float | None = None,
        to_time: float | None = None,
        round_to_nearest_zero_crossing: bool = True,
    ) -> None:
        """Silence a time range."""
        cut = None if round_to_nearest_zero_crossing else "at exactly these times"
        self.set_part_to_zero(*given_range(self, from_time, to_time), cut)

    def pre_emphasize(self, from_frequency: float = 50.0, normalize: bool = True) -> None:
        """Add 6 dB per octave above a frequency, and by default scale the peak to 0.99."""
        self.pre_emphasize_in_place(from_frequency)
        if normalize:
            self.scale_peak()

    def de_emphasize(self, from_frequency: float = 50.0, normalize: bool = True) -> None:
        """Take away 6 dB per octave above a frequency, and by default scale the peak to 0.99."""
        self.de_emphasize_in_place(from_frequency)
        if normalize:
            self.scale_peak()

    def cross_correlate(
        self,
        other: Sound,
        scaling: str | None = None,
        signal_outside_time_domain: str | None = None,
        *,
        amplitude_scaling: str | None = None,
        signal_outside_time_domain_is: str | None = None,
    ) -> Sound:
        """Correlate with another sound at all lags, by default with a peak of 0.99."""
        outside = signal_outside_time_domain or signal_outside_time_domain_is
        return call([self, other], "Cross-correlate", scaling or amplitude_scaling, outside)

    def concatenate(self: Any, others: Any = (), overlap: float = 0.0) -> Sound:
        """Join sounds: `first.concatenate(others)`, or `Sound.concatenate(sounds, overlap)`."""
        if isinstance(others, int | float):
            others, overlap = (), others
        sounds = _listed(self) + _listed(others)
        if overlap:
            return call(sounds, "Concatenate with overlap", overlap)
        return call(sounds, "Concatenate")

    def combine_to_stereo(self: Any, others: Sound | Sequence[Sound] = ()) -> Sound:
        """Stack channels: `left.combine_to_stereo(right)`, or `Sound.combine_to_stereo(both)`."""
        return call(_listed(self) + _listed(others), "Combine to stereo")


def _listed(sounds: Any) -> list[Any]:
    return list(sounds) if isinstance(sounds, Sequence) else [sounds]
