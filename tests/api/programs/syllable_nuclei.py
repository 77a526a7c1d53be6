"""Count the peaks of intensity between pauses."""

import parselmouth
from parselmouth.praat import call

sound = parselmouth.Sound("reader.flac")
intensity = sound.to_intensity(50)
top = call(intensity, "Get quantile", 0, 0, 0.99)
lowest = call(intensity, "Get minimum", 0, 0, "Parabolic")
grid = call(intensity, "To TextGrid (silences)", -25, 0.3, 0.1, "silent", "sounding")
table = call(call(grid, "Extract tier", 1), "Down to TableOfReal", "sounding")
spans = [
    [call(table, "Get value", row + 1, column) for column in (1, 2)]
    for row in range(call(table, "Get number of rows"))
]
contour = call(call(intensity, "Down to Matrix"), "To Sound (slice)", 1)
peaks = call(contour, "To PointProcess (extrema)", "Left", "yes", "no", "Sinc70")
times = [
    call(peaks, "Get time from index", i + 1) for i in range(call(peaks, "Get number of points"))
]

figures = {
    "range": [lowest, top],
    "spans": spans,
    "times": times,
    "levels": [call(contour, "Get value at time", t, "Cubic") for t in times],
}
