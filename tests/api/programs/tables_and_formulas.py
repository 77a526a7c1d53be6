"""What `call` gives back, and formulas that use another object."""

import parselmouth
from parselmouth.praat import call

sound = call("Create Sound from formula", "tone", 1, 0, 0.5, 8000, "sin (2 * pi * 200 * x)")
other = call("Create Sound as pure tone", "other", 1, 0, 0.5, 8000, 300, 0.2, 0.01, 0.01)
call(sound, "Formula", "self + Sound_other [col]", extra_objects=[other])
table = call("Create Table with column names", "t", 2, "speaker f0")
for row, (speaker, f0) in enumerate([("ann", 210.5), ("bo", 115)], 1):
    call(table, "Set string value", row, "speaker", speaker)
    call(table, "Set numeric value", row, "f0", f0)
ltas = call(parselmouth.Sound("woman.wav"), "To Ltas", 100)

figures = {
    "sum": sound.values,
    "cells": [call(table, "Get value", 1, column) for column in ("speaker", "f0")],
    "text": [call(sound, "Get total duration", return_string=True), sound.name, sound.full_name],
    "listing": call(table, "List", False),
    "mean": call(table, "Get mean", "f0"),
    "channels": len(call(sound, "Extract all channels")),
    "slope": call(ltas, "Get slope", 0, 1000, 1000, 4000, "energy"),
}
