"""Code points, trigraphs, hexadecimal bytes and hashes."""

import sys
from random import Random

from praatlike.errors import ScriptError
from praatlike.limits import MAX_STRING_LENGTH, check_size
from praatlike.runtime.registry.functions import function
from praatlike.runtime.session import Session
from praatlike.text.numbers import format_number
from praatlike.text.trigraphs import to_trigraphs, to_unicode

_32_BITS = 0xFFFF_FFFF
_HASHED_AT_ONCE = 100_000


@function("unicode")
def code_point(text: str) -> int:
    """The code point of the first character, or 0 for an empty string."""
    return ord(text[0]) if text else 0


@function("unicode$")
def character(code: float) -> str:
    """The character with a code point."""
    if not 0 <= code <= sys.maxunicode or 0xD800 <= code < 0xE000:
        raise ScriptError(
            f"No character has the code {format_number(code)}.",
            hint="Codes run from 0 to 1114111, except for 55296 to 57343.",
        )
    return chr(int(code)) if code >= 1 else ""


@function("backslashTrigraphsToUnicode$")
def trigraphs_to_unicode(text: str) -> str:
    r"""Replace trigraphs by their symbols: `\sw` becomes ə."""
    return to_unicode(text)


@function("unicodeToBackslashTrigraphs$")
def unicode_to_trigraphs(text: str) -> str:
    r"""Replace symbols by their trigraphs: ə becomes `\sw`."""
    return to_trigraphs(text)


@function("hex$")
def to_hexadecimal(text: str, key: int = 0) -> str:
    """The UTF-8 bytes in hexadecimal. A key scrambles them (not securely, and not as in Praat)."""
    data = text.encode(errors="replace")
    check_size(2 * len(data), limit=MAX_STRING_LENGTH, unit="characters")
    return _scrambled(data, key).hex().upper()


@function("unhex$")
def from_hexadecimal(digits: str, key: int = 0) -> str:
    """The text for which `hex$` gave these digits."""
    try:
        return _scrambled(bytes.fromhex(digits), key).decode()
    except UnicodeDecodeError:
        hint = "Use the key that hex$ was given. Text that Praat scrambled cannot be read here."
        raise ScriptError("These bytes are not UTF-8 text.", hint if key else None) from None
    except ValueError:
        raise ScriptError("The string should consist of pairs of hexadecimal digits.") from None


def _scrambled(data: bytes, key: int) -> bytes:
    """Scrambling twice with one key gives the data back."""
    if not key:
        return data
    # Only `random` is promised to give the same numbers in later versions of Python.
    draw = Random(key).random
    return bytes(byte ^ int(256 * draw()) for byte in data)


@function("hash", pure=True)
def hash_of(session: Session, text: str) -> int:
    """A 32-bit number that depends on the whole string: Jenkins' one-at-a-time hash."""
    state = 0
    for start in range(0, len(text), _HASHED_AT_ONCE):
        session.cancellation.poll()
        data = bytearray(text[start : start + _HASHED_AT_ONCE].encode("utf-32-be", "replace"))
        del data[::4]
        for byte in data:
            state = (state + byte) * 1025 & _32_BITS
            state ^= state >> 6
    state = state * 9 & _32_BITS
    return (state ^ state >> 11) * 32769 & _32_BITS
