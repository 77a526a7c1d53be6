"""The bins and the peaks of a spectrum, as lists."""

import numpy as np

from praatlike.errors import ScriptError
from praatlike.families.spectrum.ltas import Ltas
from praatlike.families.spectrum.spectrum import Spectrum, SpectrumTier
from praatlike.families.tables.table import Table
from praatlike.numerics.signals.spectra import bin_levels, level_peaks, squared_magnitudes
from praatlike.runtime.registry.commands import command


@command("Tabulate...")
def tabulate(
    spectrum: Spectrum,
    include_bin_number: bool = False,
    include_frequency: bool = True,
    include_real_part: bool = False,
    include_imaginary_part: bool = False,
    include_energy_density: bool = False,
    include_power_density: bool = True,
) -> Table:
    """Make a table with a row for each bin."""
    values = spectrum.values
    offered = (
        (include_bin_number, "bin", lambda: np.arange(1.0, spectrum.n_columns + 1)),
        (include_frequency, "freq(Hz)", spectrum.xs),
        (include_real_part, "re(Pa/Hz)", lambda: values[0]),
        (include_imaginary_part, "im(Pa/Hz)", lambda: values[1]),
        (include_energy_density, "energy(Pa^2/Hz^2)", lambda: 2 * squared_magnitudes(values)),
        (include_power_density, "pow(dB/Hz)", lambda: bin_levels(values, spectrum.x)),
    )
    columns = {label: column() for is_wanted, label, column in offered if is_wanted}
    if not columns:
        raise ScriptError("The table would have no columns.", hint="Include at least one.")
    return Table.from_columns(columns, columns.values())


@command("To SpectrumTier (peaks)")
def to_peaks(spectrum: Spectrum | Ltas) -> SpectrumTier:
    """List the local maxima of the levels, each refined by a parabola."""
    values, axis = spectrum.values, spectrum.x
    levels = values[0] if isinstance(spectrum, Ltas) else bin_levels(values, axis)
    return SpectrumTier(axis.low, axis.high, *level_peaks(levels, axis))


@command("Down to Table")
def peaks_to_table(tier: SpectrumTier) -> Table:
    """Make a table with a row for each point."""
    columns = np.arange(1.0, len(tier.levels) + 1), tier.frequencies, tier.levels
    return Table.from_columns(["index", "freq(Hz)", "pow(dB/Hz)"], columns)
