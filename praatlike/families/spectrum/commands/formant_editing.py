"""Changing the formants in each frame, and choosing tracks among them."""

import numpy as np

from praatlike.errors import ScriptError
from praatlike.families.matrices.matrix import Matrix
from praatlike.families.spectrum.formant import Formant
from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.signals.formant_tracks import TrackCosts, track
from praatlike.numerics.signals.poles import Resonances
from praatlike.runtime.formula import Formula
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Natural, written

_TRACK_LABELS = {
    "number_of_tracks": "Number of tracks (1-5)",
    **{f"reference_f{number}": f"Reference F{number} (Hz)" for number in range(1, 6)},
    "frequency_cost": "Frequency cost (/kHz)",
    "transition_cost": "Transition cost (/octave)",
}


@command("Formula (frequencies)...")
def frequency_formula(
    formant: Formant, formula: Formula = written("if row = 2 then self + 200 else self fi")
) -> None:
    """Give each frequency the value of a formula, in which `row` is the formant and `x` the time.

    The formants are not sorted afterwards.
    """
    formant.change(_applied(formula, formant, formant.frequencies), formant.bandwidths)


@command("Formula (bandwidths)...")
def bandwidth_formula(formant: Formant, formula: Formula = written("self / 2")) -> None:
    """Give each bandwidth the value of a formula. In it `row` is the formant, and `x` the time."""
    formant.change(formant.frequencies, _applied(formula, formant, formant.bandwidths))


@command("Sort")
def sort(formant: Formant) -> None:
    """Put the formants of each frame in the order of their frequencies."""
    order = formant.frequencies.argsort(axis=0, kind="stable")
    formant.change(
        np.take_along_axis(formant.frequencies, order, 0),
        np.take_along_axis(formant.bandwidths, order, 0),
    )


@command("Track...", labels=_TRACK_LABELS)
def choose_tracks(
    formant: Formant,
    number_of_tracks: Natural = 3,
    reference_f1: float = 550,
    reference_f2: float = 1650,
    reference_f3: float = 2750,
    reference_f4: float = 3850,
    reference_f5: float = 4950,
    frequency_cost: float = 1.0,
    bandwidth_cost: float = 1.0,
    transition_cost: float = 1.0,
) -> Formant:
    """Keep in each frame the formants that are sharp, near the references, and change least."""
    references = [reference_f1, reference_f2, reference_f3, reference_f4, reference_f5]
    if number_of_tracks > len(references):
        raise ScriptError(f"There can be at most 5 tracks, not {number_of_tracks}.")
    poorest = int(formant.counts.argmin())
    if (fewest := formant.counts.item(poorest)) < number_of_tracks:
        raise ScriptError(
            f"Each frame needs a formant for each of the {number_of_tracks} tracks, but the one at "
            f"{formant.time_of(poorest + 1):.6g} s has {fewest}.",
            hint="Ask for fewer tracks or for more formants, or leave out the digital silence.",
        )
    tracks = track(
        Resonances(formant.frequencies, formant.bandwidths),
        formant.counts,
        references[:number_of_tracks],
        TrackCosts(frequency_cost, bandwidth_cost, transition_cost),
    )
    counts = np.full(formant.nx, number_of_tracks, np.intp)
    return Formant(formant.x, *tracks, formant.intensities.copy(), counts, number_of_tracks)


def _applied(formula: Formula, formant: Formant, values: FloatArray) -> FloatArray:
    """The formula sees 0 for the formants that a frame lacks, and cannot add them."""
    if not len(values):
        raise ScriptError("No frame has a formant, so there is nothing to change.")
    exists = formant.exists()
    matrix = Matrix(np.where(exists, values, 0), formant.x)
    formula.apply(matrix)
    return np.where(exists, matrix.values, np.nan)
