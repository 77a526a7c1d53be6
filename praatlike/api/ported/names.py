"""Parselmouth's names for the base class, the errors and the versions."""

import praatlike
from praatlike.api.ported import data, enumerations
from praatlike.errors import InternalError, ScriptError
from praatlike.objects.base import PraatObject
from praatlike.runtime.predefined import PRAAT_VERSION

__all__ = ["PRAAT_VERSION", "VERSION", "Data", "PraatError", "PraatFatal", "Thing"]

VERSION = praatlike.__version__
PraatError = ScriptError
PraatFatal = InternalError


class _AnyObject(type):
    def __instancecheck__(cls, item: object) -> bool:
        return isinstance(item, PraatObject)


class Data(metaclass=_AnyObject):
    """Every object counts as one, so that `isinstance` and `Data.read` work."""

    FileFormat = enumerations.FileFormat
    read = staticmethod(data.read)


Thing = Data
