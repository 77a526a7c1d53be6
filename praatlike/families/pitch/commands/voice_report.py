"""The voice report: pitch, pulses, voicing, jitter, shimmer and harmonicity of a stretch."""

import numpy as np

from praatlike.families.pitch.pitch import Pitch
from praatlike.families.pitch.point_process import PointProcess, format_scaled
from praatlike.families.sound.fields import TIME_RANGE
from praatlike.families.sound.sound import Sound
from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.descriptive import quantile_of_defined
from praatlike.numerics.signals import contours, perturbation, tiers
from praatlike.numerics.signals.curves import curve_mean
from praatlike.numerics.signals.extrema import curve_extremum
from praatlike.numerics.signals.perturbation import PeriodLimits
from praatlike.runtime.registry.commands import Report, command
from praatlike.runtime.registry.fields import Positive
from praatlike.text.numbers import UNDEFINED, format_fixed, format_percent

_LABELS = {f"{side}_pitch_range": f"{side} Pitch range (Hz)" for side in ("left", "right")}


@command("Voice report...", labels=TIME_RANGE | _LABELS)
def voice_report(
    sound: Sound,
    pitch: Pitch,
    pulses: PointProcess,
    left_time_range: float = 0.0,
    right_time_range: float = 0.0,
    left_pitch_range: Positive = 75.0,
    right_pitch_range: Positive = 600.0,
    maximum_period_factor: Positive = 1.3,
    maximum_amplitude_factor: Positive = 1.6,
    silence_threshold: float = 0.03,
    voicing_threshold: float = 0.45,
) -> Report:
    """Report on the voice in a range. Periods count from 0.8 / ceiling to 1.25 / floor.

    Take a number from it with extractNumber (report$, "Jitter (local): ").
    """
    start, end = span = sound.range_or_domain(left_time_range, right_time_range)
    limits = PeriodLimits(0.8 / right_pitch_range, 1.25 / left_pitch_range, maximum_period_factor)
    times, n_pulses = pulses.around(*span), len(pulses.times[pulses.points_in(*span)])
    n_periods, mean, deviation = perturbation.period_statistics(times, *span, limits)
    frames = pitch.x.window(*span, pitch.nx)
    voiced = pitch.has_candidate(silence_threshold, right_pitch_range, voicing_threshold)[frames]
    n_frames, n_unvoiced = len(voiced), int(np.count_nonzero(~voiced))
    n_breaks, broken = perturbation.voice_breaks(times, *span, limits.longest)
    whole = end - start if n_pulses > 1 else 0.0
    of_sound = sound.values, sound.x, times, start, end, limits
    lines = [
        f"   From {format_fixed(start, 6)} to {format_fixed(end, 6)} seconds "
        f"(duration: {format_fixed(end - start, 6)} seconds)",
        *_pitch_lines(pitch, *span),
        "Pulses:",
        f"   Number of pulses: {n_pulses}",
        f"   Number of periods: {n_periods}",
        f"   Mean period: {format_scaled(mean, -3, 6)} seconds",
        f"   Standard deviation of period: {format_scaled(deviation, -3, 6)} seconds",
        "Voicing:",
        f"   Fraction of locally unvoiced frames: {_share(n_unvoiced, n_frames)}"
        f"   ({n_unvoiced} / {n_frames})",
        f"   Number of voice breaks: {n_breaks}",
        f"   Degree of voice breaks: {_share(broken, whole)}"
        f"   ({format_fixed(broken, 6)} seconds / {format_fixed(whole, 6)} seconds)",
        "Jitter:",
        *pulses.jitter_lines(*span, limits, 3),
        *_shimmer_lines(
            perturbation.period_amplitudes(*of_sound), limits, maximum_amplitude_factor
        ),
        *_harmonicity_lines(pitch, *span),
        *_tilt_lines(*perturbation.first_harmonic_excess(*of_sound), *span),
    ]
    return "\n".join(lines) + "\n"


def _share(part: float, whole: float) -> str:
    return format_percent(part / whole if whole else UNDEFINED, 3)


def _pitch_lines(pitch: Pitch, start: float, end: float) -> list[str]:
    hertz = pitch.contour()
    inside, curve = hertz[pitch.x.window(start, end, pitch.nx)], (hertz, pitch.x, start, end)
    measures = {
        "Median pitch": quantile_of_defined(inside, 0.5),
        "Mean pitch": curve_mean(*curve),
        "Standard deviation": contours.curve_deviation(*curve),
        "Minimum pitch": curve_extremum(*curve, True, -1).value,
        "Maximum pitch": curve_extremum(*curve, True, 1).value,
    }
    return ["Pitch:", *(f"   {name}: {format_fixed(x, 3)} Hz" for name, x in measures.items())]


def _shimmer_lines(
    amplitudes: perturbation.Amplitudes, limits: PeriodLimits, factor: float
) -> list[str]:
    local, apq3, apq5, apq11 = (amplitudes.shimmer(limits, factor, size) for size in (2, 3, 5, 11))
    return [
        "Shimmer:",
        f"   Shimmer (local): {format_percent(local, 3)}",
        f"   Shimmer (local, dB): {format_fixed(amplitudes.shimmer_in_db(limits, factor), 3)} dB",
        f"   Shimmer (apq3): {format_percent(apq3, 3)}",
        f"   Shimmer (apq5): {format_percent(apq5, 3)}",
        f"   Shimmer (apq11): {format_percent(apq11, 3)}",
        f"   Shimmer (dda): {format_percent(3 * apq3, 3)}",
    ]


def _harmonicity_lines(pitch: Pitch, start: float, end: float) -> list[str]:
    strengths, axis = contours.around(pitch.strengths, pitch.x, start, end)
    hertz, _ = contours.around(pitch.contour(), pitch.x, start, end)
    periodic = np.where(hertz == hertz, strengths, np.nan)
    noise = ((1 - periodic) / periodic.clip(1e-15)).clip(1e-15)
    correlation, ratio, level = (
        curve_mean(y, axis, start, end) for y in (periodic, noise, -10 * np.log10(noise))
    )
    return [
        "Harmonicity of the voiced parts only:",
        f"   Mean autocorrelation: {format_fixed(correlation, 6)}",
        f"   Mean noise-to-harmonics ratio: {format_fixed(ratio, 6)}",
        f"   Mean harmonics-to-noise ratio: {format_fixed(level, 3)} dB",
    ]


def _tilt_lines(times: FloatArray, levels: FloatArray, start: float, end: float) -> list[str]:
    of_points = float(levels.mean()) if len(levels) else UNDEFINED
    return [
        "H1-minus-H2:",
        f"   Mean of the points: {format_fixed(of_points, 3)} dB",
        f"   Mean of the curve: {format_fixed(tiers.curve_mean(times, levels, start, end), 3)} dB",
    ]
