"""The frames of a Formant as a table or a matrix."""

from typing import NamedTuple

import numpy as np

from praatlike.families.matrices.matrix import Matrix
from praatlike.families.spectrum.formant import Formant
from praatlike.families.tables.table import Table
from praatlike.limits import MAX_TEXT_CELLS, check_size
from praatlike.numerics.sampling import Axis
from praatlike.runtime.registry.commands import Report, command
from praatlike.runtime.registry.fields import Natural
from praatlike.text.number_arrays import format_all_fixed


class _Columns(NamedTuple):
    include_frame_number: bool = False
    include_time: bool = True
    number_of_time_decimals: Natural = 6
    include_intensity: bool = False
    number_of_intensity_decimals: Natural = 3
    include_number_of_formants: bool = True
    number_of_frequency_decimals: Natural = 3
    include_bandwidths: bool = True

    def texts(self, formant: Formant) -> dict[str, list[str]]:
        check_size(formant.nx, 4 + 2 * formant.table_width, limit=MAX_TEXT_CELLS)
        texts, decimals = {}, self.number_of_frequency_decimals
        if self.include_frame_number:
            texts["frame"] = list(map(str, range(1, formant.nx + 1)))
        if self.include_time:
            texts["time(s)"] = format_all_fixed(formant.xs(), self.number_of_time_decimals)
        if self.include_intensity:
            intensities = formant.intensities
            texts["intensity"] = format_all_fixed(intensities, self.number_of_intensity_decimals)
        if self.include_number_of_formants:
            texts["nformants"] = list(map(str, formant.counts.tolist()))
        for number in range(1, formant.table_width + 1):
            texts[f"F{number}(Hz)"] = format_all_fixed(formant.frequency_track(number), decimals)
            if self.include_bandwidths:
                bandwidths = formant.bandwidth_track(number)
                texts[f"B{number}(Hz)"] = format_all_fixed(bandwidths, decimals)
        return texts


@command("Down to Table...")
def to_table(formant: Formant, columns: _Columns) -> Table:
    """Make a table with a row for each frame. The numbers in it are rounded."""
    texts = columns.texts(formant)
    return Table.from_columns(texts, texts.values(), formant.nx)


@command("List...")
def list_frames(formant: Formant, columns: _Columns) -> Report:
    """Print a line for each frame, with tabs between the numbers."""
    texts = columns.texts(formant)
    return "\n".join(map("\t".join, [texts, *zip(*texts.values(), strict=True)])) + "\n"


@command("To Matrix...")
def to_matrix(formant: Formant, formant_number: int = 1) -> Matrix:
    """Make a row of one formant's frequencies, with 0 where a frame lacks it."""
    exists = (formant.counts >= formant_number) & (formant_number > 0)
    row = np.where(exists, formant.frequency_track(formant_number), 0)
    return Matrix(row[None], formant.x, Axis(1.0, 1.0, 1.0, 1.0))
