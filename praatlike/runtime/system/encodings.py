"""The options of `Text reading settings` and `Text writing settings`, as Python's codecs."""

from praatlike.text.decoding import USUAL_ENCODINGS

Codecs = tuple[str, ...]  # to be tried in this order

BYTE_ORDER_MARK = "\ufeff"
DEFAULT_READING = "try UTF-8, then ISO Latin-1"
DEFAULT_WRITING = "UTF-8"

# Windows Latin-1 has all the letters of ISO Latin-1. UTF-16 needs its byte-order mark.
READING = {
    "UTF-8": ("utf_8", "utf_16"),
    "try UTF-8, then ISO Latin-1": USUAL_ENCODINGS,
    "ISO Latin-1": ("utf_16", "latin_1"),
    "try UTF-8, then Windows Latin-1": USUAL_ENCODINGS,
    "Windows Latin-1": ("utf_16", "cp1252", "latin_1"),
    "try UTF-8, then MacRoman": ("utf_8", "utf_16", "mac_roman"),
    "MacRoman": ("utf_16", "mac_roman"),
}
WRITING = {
    "UTF-8": ("utf_8",),
    "UTF-16": ("utf_16_be",),
    "try ASCII, then UTF-16": ("ascii", "utf_16_be"),
    "try ISO Latin-1, then UTF-16": ("latin_1", "utf_16_be"),
}
UTF_16_BY_MARK = {b"\xfe\xff": "utf_16_be", b"\xff\xfe": "utf_16_le"}


def first_fitting(text: str, codecs: Codecs) -> str:
    return next((codec for codec in codecs[:-1] if fits(text, codec)), codecs[-1])


def file_bytes(text: str, codecs: Codecs) -> bytes:
    """The start of a file, in the first of `codecs` that can hold the text."""
    codec = first_fitting(text, codecs)
    return (BYTE_ORDER_MARK + text if codec.startswith("utf_16") else text).encode(codec)


def fits(text: str, codec: str) -> bool:
    try:
        text.encode(codec)
    except UnicodeEncodeError:
        return False
    return True
