"""The file layouts of Formant and LPC."""

import numpy as np

from praatlike.families.spectrum.formant import Formant
from praatlike.families.spectrum.lpc import LPC
from praatlike.formats.archive import Archive
from praatlike.formats.layouts import layout
from praatlike.formats.ragged import FrameFields, Frames
from praatlike.formats.sampled import sampled_axis
from praatlike.limits import check_size

_LARGEST_COUNT = 32_767


@layout(Formant, version=2)
def formant_frames(io: Archive, formant: Formant, kind: type[Formant]) -> Formant:
    x, n_frames = sampled_axis(io, "x", lambda: formant.x, lambda: formant.nx)
    capacity = io.integer("maxnFormants", lambda: formant.capacity, n_bytes=2)
    _check_count(io, "maxnFormants", capacity)
    fields = FrameFields(
        "frames",
        "numberOfFormants",
        "formant",
        members=("frequency", "bandwidth"),
        before=("intensity",) if io.version >= 1 else (),
        n_bytes=(2, 8 if io.version >= 2 else 4, 8),
    )

    def frames() -> Frames:
        items = np.array([formant.frequencies, formant.bandwidths]).T
        return Frames(formant.counts, items, formant.intensities[:, None])

    counts, items, scalars = io.frames(fields, frames, n_frames)
    check_size(n_frames, capacity)
    # Without intensities all frames count as equally strong.
    intensities = scalars[:, 0].copy() if fields.before else np.ones(n_frames)
    frequencies, bandwidths = (values.copy() for values in items.T)
    return kind(x, frequencies, bandwidths, intensities, counts, capacity)


@layout(LPC, version=1)
def prediction_frames(io: Archive, lpc: LPC, kind: type[LPC]) -> LPC:
    x, n_frames = sampled_axis(io, "x", lambda: lpc.x, lambda: lpc.nx)
    period = io.real("samplingPeriod", lambda: lpc.sampling_period)
    io.require(period > 0, '"samplingPeriod" should be greater than 0.')
    order = io.integer("maxnCoefficients", lambda: lpc.order, n_bytes=2)
    _check_count(io, "maxnCoefficients", order)
    size = 8 if io.version >= 1 else 4
    fields = FrameFields("frames", "nCoefficients", "a", after=("gain",), n_bytes=(2, size, size))
    counts, items, gains = io.frames(
        fields,
        lambda: Frames(lpc.counts, lpc.coefficients[..., None], lpc.gains[:, None]),
        n_frames,
    )
    io.require(items.shape[1] <= order, 'A frame has more coefficients than "maxnCoefficients".')
    check_size(n_frames, order)
    coefficients = np.zeros((n_frames, order))
    exists = np.arange(items.shape[1]) < counts[:, None]
    coefficients[:, : items.shape[1]] = np.where(exists, items[..., 0], 0)
    return kind(x, period, coefficients, gains[:, 0].copy(), counts)


def _check_count(io: Archive, name: str, count: int) -> None:
    io.require(0 <= count <= _LARGEST_COUNT, f'"{name}" should be from 0 to {_LARGEST_COUNT}.')
