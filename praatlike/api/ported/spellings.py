"""Methods that are one of our commands under other names, or with other defaults."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from operator import attrgetter
from typing import Any, NamedTuple


class Spelling(NamedTuple):
    """How a method differs from the plain one of its command. Its arguments have the same order."""

    of: str = ""  # the plain method, if that has another name; "Matrix.get_sum" for another type's
    keywords: Mapping[str, str] = {}  # other names, with the fields that they stand for
    defaults: Mapping[str, Any] = {}  # by field; a function takes the object
    by_method: bool = False  # whether `to_pitch("CC", ...)` means `to_pitch_cc(...)`


_START, _END = attrgetter("x.low"), attrgetter("x.high")
_TIMES = Spelling(
    keywords={"from_time": "left_time_range", "to_time": "right_time_range"},
    defaults={"left_time_range": _START, "right_time_range": _END},
)
_FLOOR = {"minimum_pitch": "pitch_floor"}
_SCALING = {
    "scaling": "amplitude_scaling",
    "signal_outside_time_domain": "signal_outside_time_domain_is",
}
_AS_IS = Spelling()  # Programs give these None for a default, which type checkers must allow.


def _keywords(**fields: str) -> Spelling:
    return Spelling(keywords=fields)


def _of_matrix(names: str) -> dict[str, Spelling]:
    return {name: Spelling(f"Matrix.{name}") for name in names.split()}


_TIME = {
    "shift_times_by": _keywords(seconds="shift"),
    "scale_times_by": _keywords(scale="factor"),
    "shift_x_by": Spelling("shift_times_by"),
    "scale_x_by": Spelling("scale_times_by", {"scale": "factor"}),
    "scale_x_to": Spelling(
        "scale_times_to", {"new_xmin": "new_start_time", "new_xmax": "new_end_time"}
    ),
}
_FRAMES = _TIME | {
    "frame_number_to_time": Spelling("get_time_from_frame_number"),
    "time_to_frame_number": Spelling("get_frame_number_from_time"),
}
_CELLS = {"at_xy": Spelling("Matrix.get_value_at_xy")} | _of_matrix(
    "get_lowest_x get_highest_x get_lowest_y get_highest_y get_number_of_rows "
    "get_number_of_columns get_row_distance get_column_distance get_y_of_row get_x_of_column "
    "get_value_in_cell get_value_at_xy get_sum set_value"
)
_CELL_EXTREMA = _of_matrix("get_minimum get_maximum")
_EXTREMA = dict.fromkeys(
    ("get_minimum", "get_maximum"),
    _TIMES._replace(defaults={**_TIMES.defaults, "interpolation": "none"}),
)
_TIME_OF_SAMPLE = "get_time_from_sample_number"

SPELLINGS: dict[str, dict[str, Spelling]] = {
    "Formant": _FRAMES,
    "Harmonicity": _FRAMES | _CELLS | _EXTREMA,
    "Intensity": _FRAMES | _CELLS | _EXTREMA,
    "Matrix": {"at_xy": Spelling("get_value_at_xy")},
    "MFCC": _FRAMES,
    "Pitch": _FRAMES,
    "Sound": _TIME
    | _CELLS
    | _EXTREMA
    | {
        "autocorrelate": Spelling(keywords=_SCALING),
        "convolve": Spelling(keywords=_SCALING),
        "extract_part": _TIMES,
        "extract_part_for_overlap": _TIMES,
        "frame_number_to_time": Spelling(_TIME_OF_SAMPLE, {"frame_number": "sample_number"}),
        "get_energy": _TIMES,
        "get_frame_number_from_time": Spelling("get_sample_number_from_time"),
        "get_index_from_time": Spelling("get_sample_number_from_time"),
        "get_intensity": Spelling("get_intensity_db"),
        "get_number_of_frames": Spelling("get_number_of_samples"),
        "get_power": _TIMES,
        "get_rms": _TIMES._replace(of="get_root_mean_square"),
        "get_root_mean_square": _TIMES,
        "get_time_from_frame_number": Spelling(_TIME_OF_SAMPLE, {"frame_number": "sample_number"}),
        "get_time_from_index": Spelling(_TIME_OF_SAMPLE, {"sample": "sample_number"}),
        "get_time_step": Spelling("get_sampling_period"),
        "lengthen": Spelling("lengthen_overlap_add", _FLOOR | {"maximum_pitch": "pitch_ceiling"}),
        "multiply": _keywords(factor="multiplication_factor"),
        "override_sampling_frequency": _keywords(new_frequency="new_sampling_frequency"),
        "resample": _keywords(new_frequency="new_sampling_frequency"),
        "scale": Spelling("scale_peak", {"scale": "new_absolute_peak"}),
        "scale_peak": _keywords(new_peak="new_absolute_peak"),
        "time_to_frame_number": Spelling("get_sample_number_from_time"),
        "to_formant_burg": _keywords(maximum_formant="formant_ceiling"),
        "to_harmonicity": Spelling("to_harmonicity_cc", _FLOOR, by_method=True),
        "to_harmonicity_ac": Spelling(keywords=_FLOOR),
        "to_harmonicity_cc": Spelling(keywords=_FLOOR),
        "to_intensity": Spelling(keywords=_FLOOR),
        "to_mfcc": _keywords(firstFilterFreqency="first_filter_frequency"),  # Parselmouth's typo
        "to_pitch": Spelling(by_method=True),
        "to_pitch_ac": _AS_IS,
        "to_pitch_cc": _AS_IS,
    },
    "Spectrogram": _FRAMES | _CELLS | _CELL_EXTREMA,
    "Spectrum": _CELLS
    | _CELL_EXTREMA
    | {
        "get_center_of_gravity": Spelling("get_centre_of_gravity"),
        "lpc_smoothing": _keywords(num_peaks="number_of_peaks"),
    },
    "TextGrid": _TIME,
}


def shown_default(default: object) -> object:
    """One that depends on the object shows as None."""
    return None if callable(default) else default


def respelled(
    name: str, plain: Callable[..., Any], spelling: Spelling, parameters: list[str]
) -> Callable[..., Any]:
    """The method `name`, from the plain one, which has these `parameters` after `self`."""
    keywords, by_method = spelling.keywords, spelling.by_method
    defaults = [(parameters.index(key), key, value) for key, value in spelling.defaults.items()]

    def method(self: Any, /, *given: Any, **named: Any) -> Any:
        arguments = list(given)
        if by_method and ("method" in named or (given and isinstance(given[0], str))):
            chosen = named.pop("method") if "method" in named else arguments.pop(0)
            return getattr(self, f"{name}_{chosen.lower()}")(*arguments, **named)
        for keyword in named.keys() & keywords.keys():
            if keywords[keyword] in named:
                raise TypeError(f"{name} got both {keyword} and {keywords[keyword]}")
            named[keywords[keyword]] = named.pop(keyword)
        for position, field, default in defaults:
            if (arguments[position] if position < len(given) else named.get(field)) is None:
                value = default(self) if callable(default) else default
                if position < len(given):
                    arguments[position] = value
                else:
                    named[field] = value
        return plain(self, *arguments, **named)

    return method
