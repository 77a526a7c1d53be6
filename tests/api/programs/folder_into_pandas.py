"""A row of measures for each recording in a folder."""

import glob

import pandas as pd
import parselmouth


def measure(row):
    sound = parselmouth.Sound(row["file"])
    hertz = sound.to_pitch().selected_array["frequency"]
    harmonicity = sound.to_harmonicity()
    return pd.Series(
        {
            "duration": sound.get_total_duration(),
            "f0": hertz[hertz > 0].mean(),
            "level": sound.to_intensity(minimum_pitch=75).get_average(),
            "hnr": harmonicity.values[harmonicity.values != -200].mean(),
        }
    )


files = pd.DataFrame({"file": sorted(glob.glob("*man.wav") + glob.glob("*.flac"))})
table = files.apply(measure, axis="columns")
figures = {name: table[name].to_numpy() for name in table}
