"""Saving sounds as audio files."""

from collections.abc import Sequence

from praatlike.errors import ScriptError
from praatlike.families.sound.audio_writing import FileType, Part, write_audio
from praatlike.families.sound.cutting import no_samples
from praatlike.families.sound.fields import TIME_RANGE
from praatlike.families.sound.joining import stacked
from praatlike.families.sound.long_sound import LongSound
from praatlike.families.sound.recording import Recording
from praatlike.families.sound.sound import Sound
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import OutFile
from praatlike.runtime.session import Session


def _save_parts(
    session: Session, parts: Sequence[Part], file: str, file_type: FileType, bits: int = 16
) -> None:
    with session.files.replacing(file) as stream:
        clipped = write_audio(stream, parts, file_type, bits)
    if clipped:
        total = sum(recording.n_channels * (part.stop - part.start) for recording, part in parts)
        session.warn(
            f'In "{file}", {clipped:,} of {total:,} samples were clipped at -1 or 1. '
            'To avoid that, use "Scale peak" first, or "Save as binary file".'
        )


def _save(
    session: Session, sounds: list[Recording], file: str, file_type: FileType, bits: int = 16
) -> None:
    _save_parts(session, [(sound, slice(0, sound.nx)) for sound in sounds], file, file_type, bits)


@command("Save as WAV file...", old=["Write to WAV file..."])
def save_wav(session: Session, sounds: list[Recording], file: OutFile) -> None:
    """Save the sounds, one after another, in a 16-bit WAV file."""
    _save(session, sounds, file, "WAV")


@command("Save as 24-bit WAV file...")
def save_wav_24(session: Session, sounds: list[Recording], file: OutFile) -> None:
    """Save the sounds, one after another, in a 24-bit WAV file."""
    _save(session, sounds, file, "WAV", 24)


@command("Save as 32-bit WAV file...")
def save_wav_32(session: Session, sounds: list[Recording], file: OutFile) -> None:
    """Save the sounds, one after another, in a WAV file of 32-bit whole numbers."""
    _save(session, sounds, file, "WAV", 32)


@command("Save as AIFF file...", old=["Write to AIFF file..."])
def save_aiff(session: Session, sounds: list[Recording], file: OutFile) -> None:
    """Save the sounds, one after another, in a 16-bit AIFF file."""
    _save(session, sounds, file, "AIFF")


@command("Save as AIFC file...", old=["Write to AIFC file..."])
def save_aifc(session: Session, sounds: list[Recording], file: OutFile) -> None:
    """Save the sounds, one after another, in a 16-bit AIFC file."""
    _save(session, sounds, file, "AIFC")


@command("Save as FLAC file...", old=["Write to FLAC file..."])
def save_flac(session: Session, sounds: list[Recording], file: OutFile) -> None:
    """Save the sounds, one after another, in a 16-bit FLAC file: compressed, without loss."""
    _save(session, sounds, file, "FLAC")


@command("Save as NIST file...", old=["Write to NIST file..."])
def save_nist(session: Session, sounds: list[Recording], file: OutFile) -> None:
    """Save the sounds, one after another, in a 16-bit NIST SPHERE file."""
    _save(session, sounds, file, "NIST")


@command("Save as NeXT/Sun file...", old=["Write to NeXT/Sun file..."])
def save_sun(session: Session, sounds: list[Recording], file: OutFile) -> None:
    """Save the sounds, one after another, in a 16-bit NeXT/Sun (.au) file."""
    _save(session, sounds, file, "NeXT/Sun")


@command("Save as stereo WAV file...", old=["Write to stereo WAV file..."])
def save_stereo(session: Session, left: Sound, right: Sound, file: OutFile) -> None:
    """Save two mono sounds as the channels of a 16-bit WAV file."""
    if left.n_channels + right.n_channels != 2:
        raise ScriptError("Both sounds should be mono.", 'Use "Convert to mono" first.')
    _save(session, [stacked([left, right])], file, "WAV")


@command("Save part as audio file...", old=["Write part to audio file..."], labels=TIME_RANGE)
def save_part(
    session: Session,
    sound: LongSound,
    audio_file: OutFile,
    type: FileType = "WAV",
    left_time_range: float = 0.0,
    right_time_range: float = 10.0,
) -> None:
    """Save the samples of a time range in a 16-bit audio file."""
    part = sound.samples_in(left_time_range, right_time_range)
    if part.start == part.stop:
        raise no_samples(sound.x, left_time_range, right_time_range)
    _save_parts(session, [(sound, part)], audio_file, type)
