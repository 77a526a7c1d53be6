"""The field types that only pictures have."""

import contextlib
from functools import lru_cache
from typing import Annotated, Literal, TypeAlias

from praatlike.errors import ScriptError, suggestion
from praatlike.picture.colours import NAMED, Colour, mixed, parse_colour
from praatlike.picture.records import Horizontal
from praatlike.runtime.registry.fields import FieldType, wanted
from praatlike.runtime.session import Session
from praatlike.values import Kind, Value

_parsed = lru_cache(maxsize=256)(parse_colour)


def to_colour(value: Value) -> Colour:
    """The colour of a grey level, a name, or red, green and blue as a vector or as text."""
    colour = hint = None
    if isinstance(value, str):
        if not (colour := _parsed(value)):
            hint = suggestion(value, NAMED)
    elif isinstance(value, float):
        colour = mixed([value])
    elif not isinstance(value, list) and value.ndim == 1:
        colour = mixed(value.tolist())
    if colour is None:
        raise wanted("a grey level from 0 to 1, the name of a colour, or {r, g, b}", value, hint)
    return colour


def _colour_word(session: Session, word: str) -> Colour:
    """After three dots, a colour can also be an expression."""
    if _parsed(word) is None:
        with contextlib.suppress(ScriptError):
            return to_colour(session.frame.evaluate(word, Kind.ANY))
    return to_colour(word)


ColourField: TypeAlias = Annotated[
    Colour, FieldType("colour", to_colour, _colour_word, word_needs_session=True)
]
HorizontalField: TypeAlias = Literal["left", "centre", "center", "right"]


def horizontal(option: HorizontalField) -> Horizontal:
    return "centre" if option == "center" else option
