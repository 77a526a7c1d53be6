"""The spectrum of a fricative."""

import numpy as np
import parselmouth

sound = parselmouth.Sound("woman.wav")
spectrum = sound.extract_part(0.6, 0.7, "GAUSSIAN1", 2).to_spectrum()
made = parselmouth.Spectrum(np.arange(9) * (1 + 2j), maximum_frequency=4000)
made[2] = 5j

figures = {
    "moments": [
        spectrum.get_center_of_gravity(),
        spectrum.get_standard_deviation(power=1),
        spectrum.get_skewness(),
        spectrum.get_kurtosis(),
    ],
    "bands": [
        spectrum.get_band_energy(),
        spectrum.get_band_energy(2000),
        spectrum.get_band_density((None, 500)),
    ],
    "tilt": [
        spectrum.get_band_energy_difference(0, 1000, 1000, 4000),
        spectrum.get_band_density_difference((0, 1000), (1000, None)),
    ],
    "bins": [spectrum.n_bins, spectrum.df, spectrum.fmax, spectrum[7].real, spectrum[7].imag],
    "values": spectrum.as_array(),
    "smooth": spectrum.cepstral_smoothing(bandwidth=400).values[0],
    "made": [*made.xs(), *made.values.ravel()],
}
