"""The duration, pitch and level of labelled intervals."""

import parselmouth
from parselmouth.praat import call

sound = parselmouth.read("woman.wav")
grid = parselmouth.Data.read("woman.TextGrid")
pitch, intensity = sound.to_pitch(), sound.to_intensity()
names = [call(grid, "Get tier name", n + 1) for n in range(call(grid, "Get number of tiers"))]
tier = names.index("phones") + 1

labels, rows = [], []
for i in range(1, call(grid, "Get number of intervals", tier) + 1):
    start, end = call(grid, "Get start point", tier, i), call(grid, "Get end point", tier, i)
    middle = (start + end) / 2
    labels.append(call(grid, "Get label of interval", tier, i))
    rms = sound.extract_part(start, end, parselmouth.WindowShape.HAMMING).get_rms()
    rows.append([end - start, pitch.get_value_at_time(middle), intensity.get_value(middle), rms])

figures = {"labels": labels, "rows": rows, "is_data": isinstance(grid, parselmouth.Data)}
