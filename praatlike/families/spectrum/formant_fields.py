"""The labels of the fields that commands on formants share."""

from praatlike.families.sound.fields import TIME_RANGE

LABELS = {
    **TIME_RANGE,
    "time": "Time (s)",
    "time_step": "Time step (s)",
    "window_length": "Window length (s)",
    "maximum_frequency": "Maximum frequency (Hz)",
}
