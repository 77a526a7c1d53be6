"""Settings: the encodings of text files, and those that have no meaning here."""

from typing import Literal

from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Natural
from praatlike.runtime.session import Session

Reading = Literal[
    "UTF-8",
    "try UTF-8, then ISO Latin-1",
    "ISO Latin-1",
    "try UTF-8, then Windows Latin-1",
    "Windows Latin-1",
    "try UTF-8, then MacRoman",
    "MacRoman",
]
Writing = Literal["UTF-8", "UTF-16", "try ASCII, then UTF-16", "try ISO Latin-1, then UTF-16"]


@command("Text reading settings...", old=["Text reading preferences..."])
def reading_settings(
    session: Session, encoding_of_8_bit_text_files: Reading = "try UTF-8, then ISO Latin-1"
) -> None:
    """Choose how text files are decoded, other than those in UTF-16."""
    session.files.reading = encoding_of_8_bit_text_files


@command("Text writing settings...", old=["Text writing preferences..."])
def writing_settings(session: Session, output_encoding: Writing = "try ASCII, then UTF-16") -> None:
    """Choose the encoding of new text files. Until this is run, they are in UTF-8."""
    session.files.encoding = output_encoding


@command("LongSound settings...", old=["LongSound preferences..."])
def long_sound_settings(session: Session, maximum_viewable_part: Natural = 60) -> None:
    """Warn that there is no buffer to set, and go on: a LongSound gives parts of any length."""
    session.warn_once('"LongSound settings" is skipped: a LongSound has no buffer in praatlike.')
