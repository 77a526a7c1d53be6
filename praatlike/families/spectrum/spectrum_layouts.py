"""The file layouts of spectra, spectrograms and cepstra."""

import numpy as np

from praatlike.families.matrices.layouts import sampled_grid
from praatlike.families.matrices.matrix import Matrix
from praatlike.families.pitch.real_tiers import PitchTier
from praatlike.families.pitch.tier_layouts import real_tier
from praatlike.families.spectrum.cepstrum import PowerCepstrogram, PowerCepstrum
from praatlike.families.spectrum.ltas import Ltas
from praatlike.families.spectrum.mfcc import MFCC
from praatlike.families.spectrum.spectrogram import Spectrogram
from praatlike.families.spectrum.spectrum import Spectrum, SpectrumTier
from praatlike.formats.archive import Archive
from praatlike.formats.layouts import layout
from praatlike.formats.ragged import FrameFields, Frames
from praatlike.formats.sampled import sampled_axis
from praatlike.objects.sampled import SampledGrid

_ROWS: dict[type, int] = {Spectrum: 2, Ltas: 1, PowerCepstrum: 1}


@layout(Spectrum, Spectrogram, Ltas, PowerCepstrum, PowerCepstrogram, version=2)
def spectral_cells(io: Archive, grid: SampledGrid, kind: type[SampledGrid]) -> SampledGrid:
    matrix = sampled_grid(io, grid, Matrix)
    n_rows = _ROWS.get(kind, matrix.n_rows)
    io.require(matrix.n_rows == n_rows, f'"ny" should be {n_rows}, but is {matrix.n_rows}.')
    if kind is Spectrum and io.version == 0:  # Its transform had the other sign.
        matrix.values[1] *= -1
    return kind(matrix.values, matrix.x, matrix.y)


@layout(MFCC, version=1)
def cepstral_frames(io: Archive, mfcc: MFCC, kind: type[MFCC]) -> MFCC:
    x, n_frames = sampled_axis(io, "x", lambda: mfcc.x, lambda: mfcc.nx)
    fmin, fmax = io.real("fmin", lambda: mfcc.fmin), io.real("fmax", lambda: mfcc.fmax)
    most = io.size("maximumNumberOfCoefficients", lambda: mfcc.max_n_coefficients)
    size = 8 if io.version >= 1 else 4
    counts, items, c0 = io.frames(
        FrameFields("frame", "numberOfCoefficients", "c", between=("c0",), n_bytes=(4, size, size)),
        lambda: Frames(mfcc.counts, mfcc.coefficients[:, 1:, None], mfcc.coefficients[:, :1]),
        n_frames,
    )
    io.require(items.shape[1] <= most, 'A frame has more than "maximumNumberOfCoefficients".')
    exists = np.arange(items.shape[1]) < counts[:, None]
    return kind(x, np.hstack((c0, np.where(exists, items[..., 0], 0))), counts, fmin, fmax, most)


@layout(SpectrumTier)
def spectral_points(io: Archive, tier: SpectrumTier, kind: type[SpectrumTier]) -> SpectrumTier:
    points = io.part(
        lambda: PitchTier(tier.xmin, tier.xmax, tier.frequencies.tolist(), tier.levels.tolist())
    )
    points = real_tier(io, points, PitchTier)
    return kind(points.xmin, points.xmax, points.times, points.values)
