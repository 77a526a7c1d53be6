"""Only the Fourier transforms of the filter and of resampling, and the replacing of a file."""

import os

import numpy as np
import soundfile

samples, rate = soundfile.read(os.environ["SPEECH_DATA"] + "/reader.flac")
for i in range(1, 2001):
    token = samples[: round(rate * (0.12 + i % 7 * 0.03))]
    for margin in (0, 2000):
        np.fft.irfft(np.fft.rfft(token, 1 << (len(token) + margin - 1).bit_length()))
    with open("draft", "wb") as file:
        file.write(bytes(2 * len(token) * 10000 // rate))
    os.replace("draft", "saved.wav")
