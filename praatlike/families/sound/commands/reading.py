"""Reading audio files, whole or in parts."""

from typing import IO

from praatlike.families.shared.sources import from_file
from praatlike.families.sound.long_sound import LongSound
from praatlike.families.sound.sound import MP3_TIMING, Sound, decode_audio
from praatlike.formats.readers import reader
from praatlike.objects.base import PraatObject
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import InFile
from praatlike.runtime.session import Session
from praatlike.runtime.store import new_name

_SIGNATURES = r"(?:RIF[FX]|RF64).{0,4}WAVE|FORM.{0,4}AIF[FC]|\.snd|NIST_1A|fLaC|OggS|ID3[\x02-\x04]"
# An MP3 file need have no signature. With the others, a damaged file gets the fitting error.
_EXTENSIONS = "mp3|wav|w64|aif[fc]?|flac|caf|m4a|aac|wma"


@reader(rf"[^:]*:(?:{_SIGNATURES})|\.(?:{_EXTENSIONS}):(?!.*oo(?:Text|Binary)File)")
def read_audio(session: Session, stream: IO[bytes], file: str) -> list[PraatObject]:
    return [_read(session, stream, file)]


def _read(session: Session, stream: IO[bytes], file: str) -> Sound:
    samples, rate, is_mp3 = decode_audio(stream, file, session.warn)
    if is_mp3:
        session.warn_once(MP3_TIMING)
    return Sound(samples, rate, copy=False)


@command("Read separate channels from sound file...", old=["Read two Sounds from stereo file..."])
def read_channels(session: Session, file: InFile) -> list[Sound]:
    """Read each channel of an audio file as a Sound of its own."""
    with session.files.opening(file) as stream:
        whole = from_file(session, _read(session, stream, file), file)
    return [
        Sound.on(channel[None].copy(), whole.x).named(f"{new_name(whole.name)}_ch{number}")
        for number, channel in enumerate(whole.values, 1)
    ]


@command("Open long sound file...")
def open_long_sound(session: Session, file: InFile) -> LongSound:
    """Open an audio file without reading it, to extract, draw or save parts of it."""
    opened = LongSound(session.files.resolve(file), session.warn, file)
    if opened.file.format == "MP3":
        session.warn_once(MP3_TIMING)
    return from_file(session, opened, file)
