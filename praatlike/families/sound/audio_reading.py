"""Reading the samples of audio files, through libsndfile. No length in a header is trusted."""

import contextlib
import io
import threading
from collections.abc import Callable, Iterator
from typing import IO

import numpy as np
import soundfile

from praatlike.errors import ScriptError
from praatlike.families.sound.wav_header import Tail, data_chunk
from praatlike.limits import check_size
from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.parallel import progress

_BLOCK_VALUES = 1 << 16
# An MP3 frame uses bits of the frames before it, so decoding has to start this much earlier.
_MP3_RUN_UP = 16_384
# Formats whose length libsndfile cannot check against the size of the file.
_COMPRESSED = ("FLAC", "MP3", "OGG")
_SHORT_SUBTYPES = ("PCM_S8", "PCM_U8", "PCM_16", "ULAW", "ALAW")


class _Decoder(soundfile.SoundFile):  # type: ignore[misc]
    def seekable(self) -> bool:
        """soundfile seeks after each read of a seekable file. That disturbs the MP3 decoder, and
        fails at the end of a FLAC file of unknown length."""
        return False


class AudioFile:
    """An open audio file, of which `count` samples can really be read.

    `stream` is unbuffered and seekable, and stays open while this object is used.
    """

    def __init__(self, stream: IO[bytes], name: str, warn: Callable[[str], object]) -> None:
        self._stream, self._name, self._lock = stream, name, threading.Lock()
        chunk = data_chunk(stream)
        decoder = self._open()
        self.format: str = decoder.format
        self.subtype: str = decoder.subtype
        self.rate: int = decoder.samplerate
        self.n_channels: int = decoder.channels
        self.data_start = chunk.start if chunk else 0
        self.count: int = decoder.frames
        declared = None
        if chunk and chunk.present > chunk.declared and soundfile.check_format("RAW", self.subtype):
            layout = self.rate, self.n_channels, self.subtype, "LITTLE", "RAW"
            self._decoder = _Decoder(Tail(stream, chunk.start), "r", *layout)
            self.count = self._decoder.frames
        elif self.format in _COMPRESSED and not self._has_last_sample():
            if self.format == "FLAC" and self.count < 2**36:
                declared = self.count
            self.count = self._count_by_decoding()
        if not self.count:
            raise self._fault("It holds no samples.", "The recording may have been cut short.")
        if chunk and chunk.is_misstated:
            frame_bytes = chunk.present // self.count or chunk.present / self.count
            declared = int(chunk.declared // frame_bytes)
        if declared not in (None, self.count):
            warn(
                f'"{name}" holds {self.count:,} samples, although its header says {declared:,}. '
                "Those that it holds are used."
            )

    def read(self, part: slice) -> FloatArray:
        """The samples (channels, n) in `part`, which exist."""
        count, report = part.stop - part.start, progress.get()
        check_size(self.n_channels, count, unit="samples")
        samples, size = np.empty((self.n_channels, count)), self._block_size
        for start in range(0, count, size):
            report(start / count)
            self._fill(samples[:, start : start + size], part.start + start)
        return samples

    def blocks(self, part: slice, size: int) -> Iterator[FloatArray]:
        for start in range(part.start, part.stop, size):
            block = np.empty((self.n_channels, min(size, part.stop - start)))
            self._fill(block, start)
            yield block

    @property
    def _block_size(self) -> int:
        return max(_BLOCK_VALUES // self.n_channels, 1)

    def _fill(self, out: FloatArray, start: int) -> None:
        # libsndfile gives whole numbers in less than half the time.
        kind, scale = ("int16", 2.0**-15) if self.subtype in _SHORT_SUBTYPES else ("float64", 1.0)
        frames = np.empty(out.shape[::-1], kind)
        with self._lock:
            try:
                self._go_to(start)
                found = self._decoder.buffer_read_into(frames, kind)
            except soundfile.LibsndfileError:
                found = 0
                self._open()  # A decoder that has failed stays so.
        if found < len(frames):
            raise self._fault(
                f"It is damaged after {(start + found) / self.rate:.3f} s.",
                'If the file has not changed, "Open long sound file" can read its other parts.',
            )
        np.multiply(frames.T, scale, out=out)

    def _go_to(self, position: int) -> None:
        if self._decoder.tell() != position:
            run_up = min(position, _MP3_RUN_UP if self.format == "MP3" else 0)
            self._decoder.seek(position - run_up)
            if run_up:
                self._decoder.read(run_up, "int16")

    def _open(self) -> _Decoder:
        self._stream.seek(0)
        source = self._stream if isinstance(self._stream, io.BytesIO) else self._stream.fileno()
        try:
            self._decoder = _Decoder(source, closefd=False)
        except soundfile.LibsndfileError as error:
            raise self._fault(
                f"It is damaged, or in an unknown audio format ({error.error_string.rstrip('.')}).",
                "WAV, AIFF, FLAC, MP3, Ogg, NIST and Sun files can be read. Convert others first.",
            ) from None
        return self._decoder

    def _has_last_sample(self) -> bool:
        with contextlib.suppress(soundfile.LibsndfileError):
            self._go_to(max(self.count - 1, 0))
            return len(self._decoder.read(1)) == 1
        return False

    def _count_by_decoding(self) -> int:
        decoder, report = self._open(), progress.get()
        with contextlib.suppress(soundfile.LibsndfileError):
            while len(decoder.read(self._block_size, "int16")):
                report(0.0)
        count: int = decoder.tell()
        self._open()
        return count

    def _fault(self, cause: str, hint: str) -> ScriptError:
        return ScriptError(f'Cannot read "{self._name}". {cause}', hint, self._name)
