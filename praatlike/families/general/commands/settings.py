"""The encodings of text files."""

from typing import Literal

from praatlike.runtime.registry.commands import command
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
