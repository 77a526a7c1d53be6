"""Writing recordings as audio files."""

import contextlib
import io
import math
import wave
from collections.abc import Iterator, Sequence
from typing import IO, Literal, TypeAlias

import numpy as np
from numpy.typing import NDArray

from praatlike.errors import ScriptError
from praatlike.families.sound.recording import Recording
from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.parallel import progress

FileType: TypeAlias = Literal["AIFF", "AIFC", "WAV", "NeXT/Sun", "NIST", "FLAC"]
Part: TypeAlias = tuple[Recording, slice]
_Frames: TypeAlias = NDArray[np.int16 | np.int32]

# libsndfile's format and byte order. Any explicit order makes an AIFF file an AIFC file.
_FORMATS = {"AIFC": ("AIFF", "LITTLE"), "NeXT/Sun": ("AU", "FILE")}
_BLOCK_VALUES = 1 << 16
# Closing a real file, soundfile waits for the disk. Smaller files go through memory instead.
_LARGEST_IN_MEMORY = 1 << 24
_LARGEST_FILE = 2**32 - 1024
_HIGHEST_RATE = 2**31 - 1


def write_audio(
    stream: IO[bytes], parts: Sequence[Part], file_type: FileType, bits: int = 16, gain: float = 1.0
) -> int:
    """Write the parts one after another, and return the number of values that were clipped."""
    rate, n_channels = _common_layout([recording for recording, _ in parts])
    total = n_channels * sum(part.stop - part.start for _, part in parts)
    if total * bits // 8 > _LARGEST_FILE and file_type != "FLAC":
        raise ScriptError(f"A {file_type} file cannot exceed 4 GB.", "Save as FLAC file instead.")
    container, order = _FORMATS.get(file_type, (file_type, "FILE"))
    if container == "WAV" and (bits > 16 or n_channels > 2):
        container = "WAVEX"
    clipped, report = 0, progress.get()

    def blocks() -> Iterator[_Frames]:
        nonlocal clipped
        done = 0
        for recording, part in parts:
            for block in recording.blocks(part, max(_BLOCK_VALUES // n_channels, 1)):
                report(done / total)
                frames, beyond = _quantized(block, bits, gain)
                yield frames
                clipped, done = clipped + beyond, done + block.size

    if container == "WAV" and rate * n_channels <= _HIGHEST_RATE:
        _write_plain_wav(stream, blocks(), rate, n_channels, total // n_channels)
        return clipped
    import soundfile

    memory = io.BytesIO()
    is_direct = total * bits // 8 > _LARGEST_IN_MEMORY and stream.seekable() and not stream.tell()
    layout = rate, n_channels, f"PCM_{bits}", order, container
    try:
        target = stream.fileno() if is_direct else memory
        with soundfile.SoundFile(target, "w", *layout, closefd=False) as file:
            for frames in blocks():
                file.buffer_write(frames, "int16" if bits == 16 else "int32")
    except soundfile.LibsndfileError as error:
        raise ScriptError(
            f"Cannot write a {file_type} file with {n_channels} channels at {rate} Hz: "
            f"{error.error_string}",
            "Check that the disk has room, and that the format allows these (WAV allows most).",
        ) from None
    stream.write(memory.getbuffer())
    return clipped


def _write_plain_wav(
    stream: IO[bytes], blocks: Iterator[_Frames], rate: int, n_channels: int, count: int
) -> None:
    """Setting up libsndfile would take longer than all else in saving a short sound."""
    file = wave.Wave_write(stream)
    try:
        file.setparams((n_channels, 2, rate, count, "NONE", ""))
        for frames in blocks:
            file.writeframesraw(frames.data)
    except BaseException:
        with contextlib.suppress(OSError):  # It seeks to mend the header, which a pipe refuses.
            file.close()
        raise
    file.close()


def _common_layout(recordings: Sequence[Recording]) -> tuple[int, int]:
    """The rate, which a file holds as a whole number, and the number of channels."""
    layouts = set()
    for recording in recordings:
        if not 0.5 <= recording.sampling_frequency <= _HIGHEST_RATE:
            raise ScriptError(
                f"An audio file cannot have {recording.sampling_frequency:g} samples per second.",
                'Use "Save as binary file", which keeps any sampling frequency.',
            )
        layouts.add((math.floor(recording.sampling_frequency + 0.5), recording.n_channels))
    if len(layouts) > 1:
        found = " and ".join(f"{count} at {rate} Hz" for rate, count in sorted(layouts)[:2])
        raise ScriptError(
            f"Sounds in one file need equal rates and numbers of channels, not {found}.",
            'Use "Resample" or "Convert to mono" first.',
        )
    return layouts.pop()


def _quantized(samples: FloatArray, bits: int, gain: float) -> tuple[_Frames, int]:
    """Whole numbers (n, channels), and how many had to be clipped. Undefined samples become 0.

    Halves go away from zero, as in Praat; libsndfile's own rounding depends on the format.
    """
    full, clipped = 2.0 ** (bits - 1), 0
    scaled = np.multiply(samples.T, full * gain, order="C")
    scaled += np.copysign(0.5, scaled)
    if not -full - 1 < np.minimum.reduce(scaled, None) <= np.maximum.reduce(scaled, None) < full:
        scaled[np.isnan(scaled)] = 0
        clipped = int(np.count_nonzero((scaled <= -full - 1) | (scaled >= full)))
        scaled.clip(-full, full - 1, out=scaled)
    if bits == 16:
        return scaled.astype(np.int16), clipped
    return scaled.astype(np.int32) << (32 - bits), clipped
