"""Parselmouth's enumerations. A member is its own name, which a command takes for its option."""

from enum import StrEnum, auto


class _SelfNamed(StrEnum):
    @staticmethod
    def _generate_next_value_(name: str, *_: object) -> str:
        return name


class AmplitudeScaling(_SelfNamed):
    """How a convolution or correlation is scaled."""

    INTEGRAL = auto()
    SUM = auto()
    NORMALIZE = auto()
    PEAK_0_99 = auto()


class AveragingMethod(_SelfNamed):
    """How levels in dB are averaged."""

    MEDIAN = auto()
    ENERGY = auto()
    SONES = auto()
    DB = auto()


class FileFormat(_SelfNamed):
    """The formats of object files."""

    TEXT = auto()
    SHORT_TEXT = auto()
    BINARY = auto()


class FormantUnit(_SelfNamed):
    """The units of formants."""

    HERTZ = auto()
    BARK = auto()


class PitchUnit(_SelfNamed):
    """The units of pitch."""

    HERTZ = auto()
    HERTZ_LOGARITHMIC = auto()
    MEL = auto()
    LOG_HERTZ = auto()
    SEMITONES_1 = auto()
    SEMITONES_100 = auto()
    SEMITONES_200 = auto()
    SEMITONES_440 = auto()
    ERB = auto()


class SignalOutsideTimeDomain(_SelfNamed):
    """What a convolution or correlation assumes beyond the ends."""

    ZERO = auto()
    SIMILAR = auto()


class SoundFileFormat(_SelfNamed):
    """The formats in which a Sound can be saved."""

    WAV = auto()
    WAV_24 = auto()
    WAV_32 = auto()
    AIFF = auto()
    AIFC = auto()
    NEXT_SUN = auto()
    NIST = auto()
    FLAC = auto()


class SpectralAnalysisWindowShape(_SelfNamed):
    """The windows of a spectrogram."""

    SQUARE = auto()
    HAMMING = auto()
    BARTLETT = auto()
    WELCH = auto()
    HANNING = auto()
    GAUSSIAN = auto()


class ToHarmonicityMethod(_SelfNamed):
    """The analyses of `to_harmonicity`."""

    CC = auto()
    AC = auto()
    GNE = auto()


class ToPitchMethod(_SelfNamed):
    """The analyses of `to_pitch`."""

    AC = auto()
    CC = auto()


class ValueInterpolation(_SelfNamed):
    """How a value between samples is found."""

    NEAREST = auto()
    LINEAR = auto()
    CUBIC = auto()
    SINC70 = auto()
    SINC700 = auto()


class WindowShape(_SelfNamed):
    """The windows of a part of a sound."""

    RECTANGULAR = auto()
    TRIANGULAR = auto()
    PARABOLIC = auto()
    HANNING = auto()
    HAMMING = auto()
    GAUSSIAN1 = auto()
    GAUSSIAN2 = auto()
    GAUSSIAN3 = auto()
    GAUSSIAN4 = auto()
    GAUSSIAN5 = auto()
    KAISER1 = auto()
    KAISER2 = auto()


Interpolation = ValueInterpolation
