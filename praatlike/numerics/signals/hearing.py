"""The reference of sound levels."""

AUDITORY_THRESHOLD = 4e-10  # (20 µPa)², which is 0 dB.
