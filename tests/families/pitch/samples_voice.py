"""Pulses, tiers and a Manipulation, for the tests that run over all commands and saved types."""

import numpy as np

from praatlike import (
    AmplitudeTier,
    DurationTier,
    IntensityTier,
    Manipulation,
    PitchTier,
    PointProcess,
    Sound,
)


def _tier(kind, value):
    return (
        "",
        f"""Create {kind}: "t", 0, rows / 20
        for i to rows
            Add point: (i - 0.5) / 20, {value}
        endfor""",
    )


RECIPES = {
    "PointProcess": (
        "",
        """Create empty PointProcess: "p", 0, rows / 20
        for i to 5 * rows
            Add point: (i - 0.5 + sin (i) / 50) / 100
        endfor""",
    ),
    "PitchTier": _tier("PitchTier", "150 + 30 * sin (i)"),
    "IntensityTier": _tier("IntensityTier", "60 + 10 * sin (i)"),
    "DurationTier": _tier("DurationTier", "1 + sin (i) / 2"),
    "AmplitudeTier": _tier("AmplitudeTier", "sin (i)"),
    "Manipulation": (
        "",
        """Create Sound from formula: "s", 1, 0, rows / 20, 8000, ~ sin (2 * pi * 150 * x)
        To Manipulation: 0.01, 75, 600""",
    ),
}
BY_TITLE = {}


def saved():
    times = [-0.125, 1 / 3, 0.7]
    pulses = PointProcess(-0.25, 0.5, times)
    pitch = PitchTier(-0.25, 0.5, times, [100.0, 220.5, 1e3 / 7])
    duration = DurationTier(0.0, 1.0, [0.5], [1.5])
    sound = Sound(np.array([0.1, -0.3, 0.2]), 4, -0.25)
    return [
        pulses,
        pitch,
        duration,
        IntensityTier(0.0, 1.0, times, [-6.0, 0.0, 70.1]),
        AmplitudeTier(0.0, 2.0),
        Manipulation(-0.25, 0.5, sound, pulses.copy(), pitch.copy(), duration.copy()),
    ]
