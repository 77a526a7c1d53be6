"""The candidates of a Pitch, as a matrix or a Table."""

import numpy as np

from praatlike.families.pitch.pitch import Pitch
from praatlike.families.tables.table import Table
from praatlike.numerics.arrays import FloatArray
from praatlike.objects.grid import checked_position
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Natural


@command("Get all candidates in frame...")
def candidates_in_frame(pitch: Pitch, frame_number: Natural = 1) -> FloatArray:
    """Give a frame's frequencies in row 1 and their strengths in row 2, the chosen one first."""
    frame = checked_position(frame_number, pitch.nx, "frame")
    counts, *tables = pitch.candidates
    return np.array([table[frame, : counts[frame]] for table in tables])


@command("Tabulate candidates in frame...", name="{pitch}_{frame_number}")
def tabulate_frame(pitch: Pitch, frame_number: Natural = 1) -> Table:
    """Make a Table of a frame's candidates, the chosen one first."""
    return Table.from_columns(["frequency", "strength"], candidates_in_frame(pitch, frame_number))


@command("Tabulate candidates")
def tabulate(pitch: Pitch) -> Table:
    """Make a Table of the candidates of all frames."""
    candidates = pitch.candidates
    frames, places = candidates.exist().nonzero()
    columns = [frames.astype(np.float64) + 1, *(table[frames, places] for table in candidates[1:])]
    return Table.from_columns(["frame", "frequency", "strength"], columns)
