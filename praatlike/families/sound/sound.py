"""A sound in memory."""

from __future__ import annotations

import math
import os
from typing import IO, TYPE_CHECKING, Self

import numpy as np

from praatlike.errors import ScriptError, warn_in_python
from praatlike.families.sound.recording import Recording
from praatlike.numerics.sampling import Axis
from praatlike.objects.grid import checked_position
from praatlike.objects.sampled import SampledGrid
from praatlike.runtime.system.files import open_seekable, reporting
from praatlike.text.numbers import format_number

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    import pandas
    from numpy.typing import ArrayLike

    from praatlike.numerics.arrays import FloatArray

MP3_TIMING = (
    "Praat reads most MP3 files 34 to 66 ms late, and praatlike at their true timing. A TextGrid "
    'that was made in Praat on such a file is shifted: "Shift times by" can move it.'
)


class Sound(SampledGrid, Recording):
    """Air pressure in pascal, at evenly spaced times: a row of samples for each channel."""

    public = "n_channels sampling_frequency to_pandas"
    rows_are_channels = True

    def __init__(
        self,
        values: ArrayLike | os.PathLike[str] | Sound = (),
        sampling_frequency: float = 44100.0,
        start_time: float = 0.0,
        *,
        file_path: str | os.PathLike[str] | None = None,
        copy: bool = True,
    ) -> None:
        """`values` is an array (samples,) or (channels, samples), a Sound, or an audio file's path.

        Programs write to a sound's `values`, so it has its own copy of an array unless told not to.
        """
        values = values if file_path is None else file_path
        if isinstance(values, Sound):
            vars(self).update(vars(values.copy()), name=values.name)
            return
        if isinstance(values, str | os.PathLike):
            copy = False
            path = os.fspath(values)
            with reporting("read", path), open_seekable(path) as stream:
                values, sampling_frequency, is_mp3 = decode_audio(stream, path, warn_in_python)
            if is_mp3:
                warn_in_python(MP3_TIMING)
            self.name = os.path.splitext(os.path.basename(path))[0]
        if not (0 < sampling_frequency < math.inf and math.isfinite(start_time)):
            raise ScriptError("A Sound needs a start time, and a sampling frequency above 0.")
        is_one_channel = np.ndim(values[:1] if isinstance(values, list | tuple) else values) == 1
        super().__init__(np.atleast_2d(values) if is_one_channel else values)
        self.values = self.values.copy() if copy else self.values
        end, first = (start_time + count / sampling_frequency for count in (self.nx, 0.5))
        self.x = Axis(float(start_time), end, 1 / sampling_frequency, first)
        self.y = Axis(1.0, float(self.n_rows), 1.0, 1.0)

    @classmethod
    def on(cls, samples: FloatArray, x: Axis) -> Self:
        """A Sound that takes over `samples` (channels, n), which lie along `x`."""
        sound = object.__new__(cls)
        sound.values, sound.x, sound.y = samples, x, Axis(1.0, float(len(samples)), 1.0, 1.0)
        return sound

    @property
    def nx(self) -> int:
        count: int = self.values.shape[1]
        return count

    @property
    def n_channels(self) -> int:
        return len(self.values)

    def channels(self, number: int) -> FloatArray:
        """A view (1, n) of the channel with that number, or of all of them for 0.

        A mono sound serves any number.
        """
        if number == 0 or len(self.values) == 1:
            return self.values
        position = self.check_channel(number)
        return self.values[position : position + 1]

    def check_channel(self, number: int) -> int:
        return checked_position(number, len(self.values), "channel")

    def blocks(self, part: slice, size: int) -> Iterator[FloatArray]:
        samples = self.values[:, part]
        return (samples[:, start : start + size] for start in range(0, samples.shape[1], size))

    def to_pandas(self) -> pandas.DataFrame:
        """A row for each sample, with the columns "time", "channel 1" and so on."""
        import pandas

        channels = {f"channel {number}": row for number, row in enumerate(self.values, 1)}
        return pandas.DataFrame({"time": self.xs(), **channels})

    def info_lines(self) -> list[str]:
        from praatlike.families.sound.levels import amplitude_lines

        kind = {1: " (mono)", 2: " (stereo)"}.get(self.n_channels, "")
        return [
            f"Number of channels: {self.n_channels}{kind}",
            *Recording.info_lines(self),
            "Time sampling:",
            f"   Number of samples: {self.nx}",
            f"   Sampling period: {format_number(self.x.step)} seconds",
            f"   Sampling frequency: {format_number(self.sampling_frequency)} Hz",
            f"   First sample centred at: {format_number(self.x.first)} seconds",
            *amplitude_lines(self.values, self.x.step),
        ]

    def summary(self) -> str:
        return Recording.summary(self)

    def __str__(self) -> str:
        return "\n".join([repr(self), *self.info_lines()])

    def _repr_html_(self) -> str:
        from praatlike.families.sound.player import recording_html

        return recording_html(self)


def decode_audio(
    stream: IO[bytes], name: str, warn: Callable[[str], object]
) -> tuple[FloatArray, int, bool]:
    """The samples of an audio file, their rate, and whether it is an MP3 file."""
    from praatlike.families.sound.audio_reading import AudioFile

    file = AudioFile(stream, name, warn)
    return file.read(slice(0, file.count)), file.rate, file.format == "MP3"
