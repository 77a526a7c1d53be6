"""A spectrogram with the intensity on top."""

import matplotlib.pyplot as plt
import numpy as np
import parselmouth

snd = parselmouth.Sound("woman.wav")
intensity = snd.to_intensity()
emphasized = snd.copy()
emphasized.pre_emphasize()
spectrogram = emphasized.to_spectrogram(window_length=0.03, maximum_frequency=8000)

x, y = spectrogram.x_grid(), spectrogram.y_grid()
levels = 10 * np.log10(spectrogram.values)
plt.figure()
plt.pcolormesh(x, y, levels, vmin=levels.max() - 70, cmap="afmhot")
plt.ylim([spectrogram.ymin, spectrogram.ymax])
plt.twinx()
plt.plot(intensity.xs(), intensity.values.T)
plt.close()

figures = {"x": x, "y": y, "levels": levels, "intensity": intensity.values}
figures["power"] = spectrogram.get_power_at(1.0, 500)
