"""The file layouts of Pitch, Intensity and Harmonicity."""

import numpy as np

from praatlike.families.matrices.layouts import sampled_grid
from praatlike.families.pitch.levels import Harmonicity, Intensity
from praatlike.families.pitch.pitch import Candidates, Pitch
from praatlike.formats.archive import Archive
from praatlike.formats.layouts import layout
from praatlike.formats.ragged import FrameFields, Frames
from praatlike.formats.sampled import sampled_axis
from praatlike.objects.sampled import SampledGrid

_FRAME = FrameFields(
    "frames", "nCandidates", "candidates", members=("frequency", "strength"), before=("intensity",)
)


@layout(Intensity, Harmonicity, version=2)
def level_fields(io: Archive, contour: SampledGrid, kind: type[SampledGrid]) -> SampledGrid:
    return sampled_grid(io, contour, kind)


@layout(Pitch, version=1)
def pitch_fields(io: Archive, pitch: Pitch, kind: type[Pitch]) -> Pitch:
    def frames() -> Frames:
        counts, *tables = pitch.candidates
        return Frames(counts, np.stack(tables, axis=2), pitch.intensities[:, np.newaxis])

    x, n_frames = sampled_axis(io, "x", lambda: pitch.x, lambda: pitch.nx)
    ceiling = io.real("ceiling", lambda: pitch.ceiling)
    most = io.integer("maxnCandidates", lambda: pitch.max_candidates, n_bytes=2)
    io.require(most > 0, '"maxnCandidates" should be at least 1.')
    fields = _FRAME._replace(n_bytes=(4, 8, 8 if io.version >= 1 else 4))
    counts, items, scalars = io.frames(fields, frames, n_frames)
    io.require(bool(counts.all()), f"Frame {counts.argmin() + 1} has no candidates.")
    padded = Candidates(counts, items[..., 0], items[..., 1])
    tables = (np.where(padded.exist(), table, 0) for table in padded[1:])
    return kind(x, ceiling, most, scalars[:, 0], Candidates(counts, *tables))
