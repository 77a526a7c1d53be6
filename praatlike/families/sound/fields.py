"""The fields that commands on sounds share."""

import re
from typing import Annotated, Literal, TypeAlias

from praatlike.runtime.registry.fields import PLAIN_TYPES, FieldType, wanted
from praatlike.runtime.session import Session
from praatlike.values import Kind, Value

_CHANNEL_WORDS = {"all": 0, "average": 0, "left": 1, "mono": 1, "right": 2, "stereo": 2}


def _channel(value: Value) -> int:
    if isinstance(value, float) and value.is_integer() and 0 <= value < 2**31:
        return int(value)
    if isinstance(value, str):
        # A dialog's default comes with a remark: "1 (= mono)".
        word = re.sub(r"\s*\(=.*", "", value.strip().lower())
        if word in _CHANNEL_WORDS or re.fullmatch("[0-9]{1,9}", word):
            return _CHANNEL_WORDS[word] if word in _CHANNEL_WORDS else int(word)
    raise wanted('a channel number, or "Left", "Right", "Mono", "Stereo" or "All"', value)


def _channel_word(session: Session, word: str) -> int:
    if word.strip().lower() in _CHANNEL_WORDS:
        return _channel(word)
    number = session.frame.evaluate(word, Kind.NUMBER)
    return _channel((PLAIN_TYPES[float].convert(number) + 0.5) // 1)


Channel: TypeAlias = Annotated[
    int, FieldType("channel", _channel, _channel_word, word_needs_session=True)
]
WindowShape: TypeAlias = Literal[
    "rectangular",
    "triangular",
    "parabolic",
    "Hanning",
    "Hamming",
    "Gaussian1",
    "Gaussian2",
    "Gaussian3",
    "Gaussian4",
    "Gaussian5",
    "Kaiser1",
    "Kaiser2",
]
Interpolation: TypeAlias = Literal["nearest", "linear", "cubic", "sinc70", "sinc700"]
PeakInterpolation: TypeAlias = Literal["none", "parabolic", "cubic", "sinc70", "sinc700"]

# The depth, for `numerics.signals`, of each option of the two interpolation fields.
DEPTHS = {
    "nearest": 0,
    "none": 0,
    "linear": 1,
    "parabolic": 1,
    "cubic": 2,
    "sinc70": 70,
    "sinc700": 700,
}
TIME_RANGE = {"left_time_range": "left Time range (s)", "right_time_range": "right Time range (s)"}
