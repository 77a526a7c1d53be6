"""Changing a Pitch, and converting it to and from other types."""

import numpy as np

from praatlike.families.matrices.matrix import Matrix
from praatlike.families.pitch.pitch import Pitch
from praatlike.families.pitch.units import UNITS, IntervalUnit
from praatlike.limits import check_size
from praatlike.numerics.sampling import Axis
from praatlike.numerics.signals import contours
from praatlike.runtime.formula import Formula
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import written


@command("Formula...")
def apply_formula(pitch: Pitch, formula: Formula = written("self*2")) -> None:
    """Change the frequencies of all candidates: `row` is the candidate, and `col` the frame.

    Row 1 has the chosen candidates, which are 0 in unvoiced frames.
    """
    check_size(pitch.max_candidates, pitch.nx)
    old = pitch.candidates
    width = old.frequencies.shape[1]
    cells = np.zeros((max(pitch.max_candidates, width), pitch.nx))
    cells[:width] = old.frequencies.T
    matrix = Matrix(cells, pitch.x, Axis(1.0, float(len(cells)), 1.0, 1.0))
    formula.apply(matrix)
    pitch.set_candidates(
        old._replace(frequencies=np.where(old.exist(), matrix.values[:width].T, 0))
    )


@command("Interpolate")
def interpolate(pitch: Pitch) -> Pitch:
    """Fill each gap between voiced frames with a straight line in hertz."""
    return Pitch.from_contour(contours.interpolated(pitch.contour()), pitch.x, pitch.ceiling)


@command("Smooth...", labels={"bandwidth": "Bandwidth (Hz)"})
def smooth(pitch: Pitch, bandwidth: float = 10.0) -> Pitch:
    """Take the quick movements out of the contour. Unvoiced frames stay unvoiced."""
    hertz = contours.smoothed(pitch.contour(), pitch.x.step, abs(bandwidth))
    return Pitch.from_row(np.where(np.isfinite(hertz), hertz, 0), pitch.x, pitch.ceiling)


@command("Kill octave jumps")
def kill_octave_jumps(pitch: Pitch) -> Pitch:
    """Double or halve frames until no step exceeds half an octave. The ceiling doubles."""
    hertz = contours.without_octave_jumps(pitch.contour())
    return Pitch.from_contour(hertz, pitch.x, 2 * pitch.ceiling, pitch.strengths)


@command("Subtract linear fit...")
def subtract_linear_fit(pitch: Pitch, unit: IntervalUnit = "Hertz") -> Pitch:
    """Remove the declination: the slope of the line that best fits the interpolated contour."""
    scale = UNITS[unit]
    trend = contours.trend(scale.from_hertz(contours.interpolated(pitch.contour())))
    return Pitch.from_contour(scale.to_hertz(pitch.contour(unit) - trend), pitch.x, pitch.ceiling)


@command("To Matrix")
def to_matrix(pitch: Pitch) -> Matrix:
    """Make a row of the frequencies, with 0 for unvoiced frames."""
    row = np.where(pitch.is_voiced, pitch.frequencies, 0)
    return Matrix(row[np.newaxis], pitch.x, Axis(1.0, 1.0, 1.0, 1.0))


@command("To Pitch")
def from_matrix(matrix: Matrix) -> Pitch:
    """Read the first row as frequencies, with 0 for unvoiced frames. The ceiling is 5000 Hz."""
    return Pitch.from_row(matrix.values[0], matrix.x)
