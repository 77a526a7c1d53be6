"""Spectrum."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np

from praatlike.api.calling import call
from praatlike.api.ported.axes import SampleMembers, given_range, position
from praatlike.api.ported.cells import CellMembers, OpenRange
from praatlike.api.ported.data import Members
from praatlike.errors import ScriptError
from praatlike.numerics.sampling import Axis

if TYPE_CHECKING:
    from numpy.typing import ArrayLike


class SpectrumMembers(Members):
    @staticmethod
    def constructor(
        values: ArrayLike, maximum_frequency: float | Axis | None = None, y: Axis | None = None
    ) -> tuple[Any, ...]:
        """`values` are complex, or rows of real and imaginary parts, from 0 Hz to the maximum."""
        if isinstance(maximum_frequency, Axis | None):
            return values, maximum_frequency, y
        parts = np.array(values, ndmin=2)
        if len(parts) == 1:
            parts = np.vstack((parts.real, parts.imag))
        if parts.shape[1] < 2 or not maximum_frequency > 0:
            raise ScriptError("A Spectrum needs two bins or more, and a maximum frequency above 0.")
        top = float(maximum_frequency)
        return parts, Axis(0.0, top, top / (parts.shape[1] - 1), 0.0)

    fmin = lowest_frequency = CellMembers.xmin
    fmax = highest_frequency = CellMembers.xmax
    nf = n_bins = CellMembers.nx
    df = bin_width = SampleMembers.dx

    def get_value_in_bin(self, bin_number: int) -> complex:
        """Give the complex value of a bin, whose number counts from 1."""
        return complex(*self.values[:, self.check_column(bin_number)])

    def set_value_in_bin(self, bin_number: int, value: complex) -> None:
        """Change the complex value of a bin, whose number counts from 1."""
        self.set_real_value_in_bin(bin_number, value.real)
        self.set_imaginary_value_in_bin(bin_number, value.imag)

    def __getitem__(self, index: int) -> complex:
        return self.get_value_in_bin(position(index, self.nx, "Bin") + 1)

    def __setitem__(self, index: int, value: complex) -> None:
        self.set_value_in_bin(position(index, self.nx, "Bin") + 1, value)

    def get_band_energy(
        self,
        band_floor: float | OpenRange | None = None,
        band_ceiling: float | None = None,
        *,
        band: OpenRange | None = None,
    ) -> float:
        """Give the energy in a band; by default, in all."""
        return call(self, "Get band energy", *_band(self, band or band_floor, band_ceiling))

    def get_band_density(
        self,
        band_floor: float | OpenRange | None = None,
        band_ceiling: float | None = None,
        *,
        band: OpenRange | None = None,
    ) -> float:
        """Give the mean energy density in a band; by default, in all."""
        return call(self, "Get band density", *_band(self, band or band_floor, band_ceiling))

    def get_band_energy_difference(
        self,
        low_band_floor: float | OpenRange | None = None,
        low_band_ceiling: float | OpenRange | None = None,
        high_band_floor: float | None = None,
        high_band_ceiling: float | None = None,
        *,
        low_band: OpenRange | None = None,
        high_band: OpenRange | None = None,
    ) -> float:
        """Give the energy of the high band over that of the low one, in dB."""
        ends = low_band_floor, low_band_ceiling, high_band_floor, high_band_ceiling
        return call(self, "Get band energy difference", *_bands(self, ends, low_band, high_band))

    def get_band_density_difference(
        self,
        low_band_floor: float | OpenRange | None = None,
        low_band_ceiling: float | OpenRange | None = None,
        high_band_floor: float | None = None,
        high_band_ceiling: float | None = None,
        *,
        low_band: OpenRange | None = None,
        high_band: OpenRange | None = None,
    ) -> float:
        """Give the density of the high band over that of the low one, in dB."""
        ends = low_band_floor, low_band_ceiling, high_band_floor, high_band_ceiling
        return call(self, "Get band density difference", *_bands(self, ends, low_band, high_band))


def _band(spectrum: Members, floor: Any, ceiling: Any) -> tuple[float, float]:
    """A band is two arguments, or a pair in the place of the first."""
    return given_range(spectrum, *(floor if isinstance(floor, tuple) else (floor, ceiling)))


def _bands(spectrum: Members, ends: tuple[Any, ...], low: Any, high: Any) -> tuple[float, ...]:
    high = high or ends[1 if isinstance(ends[1], tuple) else 2]
    return *_band(spectrum, low or ends[0], ends[1]), *_band(spectrum, high, ends[3])
