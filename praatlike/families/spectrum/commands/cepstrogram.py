"""The PowerCepstrogram of a sound, and its smoothed cepstral peak prominence (CPPS)."""

import numpy as np

from praatlike.families.sound.fields import PeakInterpolation
from praatlike.families.sound.sound import Sound
from praatlike.families.spectrum.cepstral_fields import (
    USUAL_LINE,
    USUAL_PITCHES,
    PitchRange,
    TrendLine,
)
from praatlike.families.spectrum.cepstrum import PowerCepstrogram, PowerCepstrum
from praatlike.families.tables.table import Contents, Table
from praatlike.limits import check_size
from praatlike.numerics.parallel import for_each_block
from praatlike.numerics.signals.cepstra import power_cepstrogram, smooth_frames
from praatlike.numerics.signals.cepstral_peaks import prominences, subtract_trends
from praatlike.numerics.signals.frames import frames_per_block, place_frames
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Natural, Positive
from praatlike.text.number_arrays import format_all_fixed
from praatlike.text.numbers import format_number

_WINDOWS = {
    "time_averaging_window": "Time averaging window (s)",
    "quefrency_averaging_window": "Quefrency averaging window (s)",
}


@command(
    "To PowerCepstrogram...",
    labels={
        "pitch_floor": "Pitch floor (Hz)",
        "time_step": "Time step (s)",
        "maximum_frequency": "Maximum frequency (Hz)",
        "pre_emphasis_from": "Pre-emphasis from (Hz)",
    },
)
def to_cepstrogram(
    sound: Sound,
    pitch_floor: Positive = 60.0,
    time_step: Positive = 0.002,
    maximum_frequency: Positive = 5000.0,
    pre_emphasis_from: Positive = 50.0,
) -> PowerCepstrogram:
    """Take the power cepstrum of each frame. A frame spans six periods of the pitch floor.

    The channels are averaged, and the sound is resampled to twice the maximum frequency.
    """
    window, rate = 2 * (3 / pitch_floor), 2 * maximum_frequency
    frames, count = place_frames(sound.x, sound.nx, window, time_step, "a higher pitch floor")
    check_size((sound.xmax - sound.xmin) * rate, unit="samples")
    check_size(window * rate, count)
    times = frames.centres(count)
    powers, axis = power_cepstrogram(sound.values, sound.x, times, window, rate, pre_emphasis_from)
    return PowerCepstrogram(powers, frames, axis)


@command("Get CPPS...", unit=" dB", labels=_WINDOWS)
def cpps(
    cepstrogram: PowerCepstrogram,
    subtract_trend_before_smoothing: bool = True,
    time_averaging_window: float = 0.02,
    quefrency_averaging_window: float = 0.0005,
    peak_search_pitch_range: PitchRange = USUAL_PITCHES,
    tolerance: Positive = 0.05,
    interpolation: PeakInterpolation = "parabolic",
    line: TrendLine = USUAL_LINE,
) -> float:
    """Smooth, and give the mean height of the cepstral peak above the trend line.

    Every frame counts, also a silent or voiceless one. A trend range of 0.001 to 0 means all
    quefrencies. The tolerance has no effect, as in Praat.
    """
    (powers, axis), search = cepstrogram.cepstra, peak_search_pitch_range.search(interpolation)
    if subtract_trend_before_smoothing:
        powers = subtract_trends(powers, axis, line.trend)
    smoothing = cepstrogram.x, time_averaging_window, quefrency_averaging_window
    return float(prominences(powers, axis, search, line.trend, smoothing)[0].mean())


@command("To Table (cepstral peak prominences)...", name="{cepstrogram}_cpp")
def to_table(
    cepstrogram: PowerCepstrogram,
    include_frame_numbers: bool = False,
    include_times: bool = True,
    number_of_time_decimals: Natural = 6,
    number_of_cpp_decimals: Natural = 3,
    include_peak_quefrency: bool = False,
    number_of_quefrency_decimals: Natural = 3,
    peak_search_pitch_range: PitchRange = USUAL_PITCHES,
    tolerance: Positive = 0.05,
    interpolation: PeakInterpolation = "parabolic",
    line: TrendLine = USUAL_LINE,
) -> Table:
    """List the height of each frame's peak above its trend line, without smoothing."""
    search = peak_search_pitch_range.search(interpolation)
    heights, quefrencies = prominences(*cepstrogram.cepstra, search, line.trend)
    columns: dict[str, Contents] = {}
    if include_frame_numbers:
        columns["frame"] = np.arange(1.0, cepstrogram.nx + 1)
    for is_wanted, label, values, decimals in (
        (include_times, "time(s)", cepstrogram.xs(), number_of_time_decimals),
        (include_peak_quefrency, "quefrency(s)", quefrencies, number_of_quefrency_decimals),
        (True, "CPP(dB)", heights, number_of_cpp_decimals),
    ):
        if is_wanted:
            columns[label] = format_all_fixed(values, decimals)
    return Table.from_columns(columns, columns.values())


@command("Smooth...", name="{cepstrogram}_smoothed", labels=_WINDOWS)
def smooth(
    cepstrogram: PowerCepstrogram,
    time_averaging_window: float = 0.02,
    quefrency_averaging_window: float = 0.0005,
) -> PowerCepstrogram:
    """Average the powers over time, then over quefrency. A window below two steps does nothing."""
    axes, powers = (cepstrogram.x, cepstrogram.y), np.empty(cepstrogram.shape)
    windows = time_averaging_window, quefrency_averaging_window

    def smooth_block(frames: slice) -> None:
        powers[:, frames] = smooth_frames(cepstrogram.values, *axes, *windows, frames)

    for_each_block(cepstrogram.nx, frames_per_block(len(powers)), smooth_block)
    return PowerCepstrogram(powers, *axes)


@command("To PowerCepstrum (slice)...", labels={"time": "Time (s)"})
def to_slice(cepstrogram: PowerCepstrogram, time: float = 0.1) -> PowerCepstrum:
    """Take the nearest frame."""
    name = f"{cepstrogram.name}_{format_number(time)}".replace(".", "_")
    return PowerCepstrum(cepstrogram.nearest_frame(time).copy(), cepstrogram.y).named(name)


@command("Get start quefrency", unit=" seconds")
def start_quefrency(cepstrogram: PowerCepstrogram) -> float:
    """Give the lowest quefrency."""
    return cepstrogram.y.low


@command("Get end quefrency", unit=" seconds")
def end_quefrency(cepstrogram: PowerCepstrogram) -> float:
    """Give the highest quefrency."""
    return cepstrogram.y.high


@command("Get number of quefrency bins", unit=" quefrency bins")
def number_of_bins(cepstrogram: PowerCepstrogram) -> int:
    """Count the bins of a frame."""
    return cepstrogram.n_rows


@command("Get quefrency step", unit=" seconds (quefrency step)")
def quefrency_step(cepstrogram: PowerCepstrogram) -> float:
    """Give the distance from one bin to the next."""
    return cepstrogram.y.step
