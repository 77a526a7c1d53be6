"""A sound that stays in its file."""

from __future__ import annotations

import os
import weakref
from typing import TYPE_CHECKING, Any, Self

from praatlike.errors import ScriptError, warn_in_python
from praatlike.families.sound.recording import Recording
from praatlike.numerics.sampling import Axis
from praatlike.runtime.system.files import open_seekable, reporting
from praatlike.text.numbers import format_number

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from praatlike.families.sound.audio_reading import AudioFile
    from praatlike.numerics.arrays import FloatArray

_FILE_TYPES = {"WAVEX": "WAV", "AU": "Next/Sun"}
_ENCODINGS = {
    "PCM_S8": "linear 8 bit signed",
    "PCM_U8": "linear 8 bit unsigned",
    "ULAW": "mu-law",
    "ALAW": "A-law",
}


class LongSound(Recording):
    """An open audio file, of which only the parts that are asked for are read."""

    public = "n_channels sampling_frequency path"

    def __init__(
        self,
        path: str | os.PathLike[str],
        warn: Callable[[str], object] = warn_in_python,
        shown_as: str = "",
    ) -> None:
        """Messages name the file as `shown_as`, if that is given."""
        self.path = os.path.abspath(path)
        self.name = os.path.splitext(os.path.basename(path))[0]
        self._file: AudioFile | None = _open(self.path, shown_as or os.fspath(path), warn)
        self.size, step = (self._file.n_channels, self._file.count), 1 / self._file.rate
        self.x = Axis(0.0, self.nx * step, step, 0.5 * step)

    @property
    def nx(self) -> int:
        return self.size[1]

    @property
    def n_channels(self) -> int:
        return self.size[0]

    @property
    def file(self) -> AudioFile:
        """It is opened anew after pickling."""
        if self._file is None:
            file = _open(self.path, self.path, len)
            if (file.n_channels, file.count, 1 / file.rate) != (*self.size, self.x.step):
                raise ScriptError(f'"{self.path}" has changed since it was opened.')
            self._file = file
        return self._file

    def blocks(self, part: slice, size: int) -> Iterator[FloatArray]:
        return self.file.blocks(part, size)

    def move_times(self, moved: Callable[[float], float], factor: float) -> None:
        raise ScriptError(
            "The times of a LongSound cannot be changed.", 'Use "Extract part" to get a Sound.'
        )

    def copy(self) -> Self:
        twin = super().copy()
        twin._file = self._file
        return twin

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_file": None}

    def _repr_html_(self) -> str:
        from praatlike.families.sound.player import recording_html

        return recording_html(self)

    def info_lines(self) -> list[str]:
        file = self.file
        return [
            f"Duration: {format_number(self.xmax)} seconds",
            f"File name: {self.path}",
            f"File type: {_FILE_TYPES.get(file.format, file.format)}",
            f"Number of channels: {self.n_channels}",
            f"Encoding: {_encoding(file)}",
            f"Sampling frequency: {file.rate} Hz",
            f"Size: {self.nx} samples",
            *[f"Start of sample data: {file.data_start} bytes from the start of the file"]
            * bool(file.data_start or file.format == "FLAC"),
        ]


def _open(path: str, name: str, warn: Callable[[str], object]) -> AudioFile:
    from praatlike.families.sound.audio_reading import AudioFile

    with reporting("read", name):
        stream = open_seekable(path)
        try:
            file = AudioFile(stream, name, warn)
        except BaseException:
            stream.close()
            raise
    weakref.finalize(file, stream.close)
    return file


def _encoding(file: AudioFile) -> str:
    if file.format in ("FLAC", "MP3"):
        return file.format
    if file.subtype in _ENCODINGS:
        return _ENCODINGS[file.subtype]
    order = {"WAV": " little-endian", "WAVEX": " little-endian"}.get(file.format, "")
    if file.subtype in ("FLOAT", "DOUBLE"):
        return f"IEEE float {32 if file.subtype == 'FLOAT' else 64} bit{order}"
    bits = file.subtype.removeprefix("PCM_")
    return f"linear {bits} bit{order}" if bits.isdecimal() else file.subtype
