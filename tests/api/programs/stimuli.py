"""Make stimuli from arrays."""

import numpy as np
import parselmouth

times = np.arange(8000) / 16000
samples = np.sin(2 * np.pi * 220 * times)
tone = parselmouth.Sound(samples, sampling_frequency=16000)
tone.multiply_by_window("HANNING")
noisy = parselmouth.Sound(samples, 16000)
noisy.values += np.cos(2 * np.pi * 3000 * times**2) / 10
noisy.scale_intensity(65)
noisy.set_to_zero(0.1, 0.2, round_to_nearest_zero_crossing=False)
noisy.reverse(from_time=0.3)
quiet = 0.5 * tone + 0.1
quiet /= 2
square = tone.copy()
square.values = np.sign(samples)
square.formula("self * x", from_x=0.25)

both = parselmouth.Sound.concatenate([tone, noisy], overlap=0.05)
stereo = parselmouth.Sound.combine_to_stereo([quiet, square])
stereo.scale_peak(new_peak=0.5)
stereo.save("stereo.flac", parselmouth.SoundFileFormat.FLAC)
left, right = parselmouth.Sound(file_path="stereo.flac").extract_all_channels()
right.sampling_frequency = 8000
right.start_time = 3

figures = {
    "samples": samples,
    "both": np.asarray(both),
    "left": left.values,
    "right": [*right.xrange, right.get_value(3.8), right.get_maximum(), right.get_energy(3.5)],
    "mono": stereo.convert_to_mono().values,
    "resampled": tone.resample(new_frequency=8000).values,
    "lag": tone.cross_correlate(noisy, "NORMALIZE").values,
    "crossing": tone.get_nearest_zero_crossing(0.21),
}
