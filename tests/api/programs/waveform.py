"""The waveform of a recording, and of a part of it."""

import matplotlib.pyplot as plt
import parselmouth

snd = parselmouth.Sound("woman.wav")
part = snd.extract_part(from_time=0.9, preserve_times=True)
plt.figure()
(line,) = plt.plot(part.xs(), part.values.T)
plt.xlim([part.xmin, part.xmax])
plt.close()

figures = {
    "x": line.get_xdata(),
    "y": line.get_ydata(),
    "sizes": [snd.n_channels, snd.n_samples, len(snd), snd.sampling_frequency, snd.duration],
    "axis": [part.x1, part.dx, part.start_time, *part.time_range],
}
