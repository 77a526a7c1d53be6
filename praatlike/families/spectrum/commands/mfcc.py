"""Making an MFCC, and reading from it."""

import math

import numpy as np

from praatlike.errors import ScriptError
from praatlike.families.matrices.matrix import Matrix
from praatlike.families.sound.sound import Sound
from praatlike.families.spectrum.mfcc import MFCC
from praatlike.families.tables.table_of_real import TableOfReal
from praatlike.limits import MAX_TEXT_CELLS, check_size
from praatlike.numerics.sampling import Axis
from praatlike.numerics.signals.frames import place_frames
from praatlike.numerics.signals.mfcc import mel_bank, mel_cepstra
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Natural, Positive

_MAX_COEFFICIENTS = 24


@command(
    "To MFCC...",
    labels={
        "window_length": "Window length (s)",
        "time_step": "Time step (s)",
        "first_filter_frequency": "First filter frequency (mel)",
        "distance_between_filters": "Distance between filters (mel)",
        "maximum_frequency": "Maximum frequency (mel)",
    },
)
def to_mfcc(
    sound: Sound,
    number_of_coefficients: Natural = 12,
    window_length: Positive = 0.015,
    time_step: Positive = 0.005,
    first_filter_frequency: Positive = 100.0,
    distance_between_filters: Positive = 100.0,
    maximum_frequency: float = 0.0,
) -> MFCC:
    """Take the cosine transform of the levels in triangular filters on the mel scale.

    The channels are averaged. A maximum of 0 means half the sampling frequency. There is at most
    one coefficient fewer than there are filters, besides c0.
    """
    if number_of_coefficients > _MAX_COEFFICIENTS:
        raise ScriptError(
            f"There can be {_MAX_COEFFICIENTS} coefficients at most, not {number_of_coefficients}."
        )
    axis, window = sound.x, 2 * window_length
    bank = mel_bank(axis.step, first_filter_frequency, distance_between_filters, maximum_frequency)
    frames, count = place_frames(axis, sound.nx, window, time_step, "a shorter window length")
    highest = min(number_of_coefficients, bank.n_filters - 1)
    check_size(count, highest + 1)
    found = mel_cepstra(sound.values, axis, frames.centres(count), window, bank, highest)
    return MFCC(frames, found, np.full(count, highest), 0.0, bank.top, bank.n_filters - 1)


@command("Get number of coefficients...", unit=" (number of coefficients)")
def number_of_coefficients(mfcc: MFCC, frame_number: Natural = 1) -> int:
    """Count the coefficients of a frame, without c0; 0 if there is no such frame."""
    return mfcc.counts.item(frame_number - 1) if frame_number <= mfcc.nx else 0


@command("Get value in frame...")
def value_in_frame(mfcc: MFCC, frame_number: Natural = 1, index: Natural = 1) -> float:
    """Give a coefficient of a frame; undefined if there is none."""
    return mfcc.coefficient(frame_number, index)


@command("Get c0 value in frame...")
def c0_in_frame(mfcc: MFCC, frame_number: Natural = 1) -> float:
    """Give c0 of a frame, which is the sum of the levels in its filters."""
    return mfcc.coefficient(frame_number, 0)


@command("Get value...", labels={"time": "Time (s)"})
def value_at_time(mfcc: MFCC, time: float = 0.1, index: Natural = 1) -> float:
    """Give a coefficient of the nearest frame; undefined before and after the frames."""
    number = mfcc.number_of(time)
    return mfcc.coefficient(math.floor(number + 0.5), index) if abs(number) < 1e15 else math.nan


@command("To Matrix")
def to_matrix(mfcc: MFCC) -> Matrix:
    """Make a matrix with a column for each frame and a row for each coefficient, without c0."""
    coefficients = mfcc.coefficients[:, 1:].T.copy()
    return Matrix(coefficients, mfcc.x, Axis(1.0, float(len(coefficients)), 1.0, 1.0))


@command("To TableOfReal...")
def to_table(mfcc: MFCC, include_energy: bool = False) -> TableOfReal:
    """Make a row for each frame, with c0 as the energy.

    There is a column for every coefficient that the filters allow; those not asked for hold 0.
    """
    indices = range(0 if include_energy else 1, mfcc.max_n_coefficients + 1)
    check_size(len(indices), limit=MAX_TEXT_CELLS, unit="columns")
    check_size(mfcc.nx, len(indices))
    cells, known = np.zeros((mfcc.nx, len(indices))), mfcc.coefficients[:, indices.start :]
    cells[:, : known.shape[1]] = known
    return TableOfReal(cells, None, [f"c{index}" for index in indices])
