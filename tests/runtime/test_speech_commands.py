"""Each of Praat's speech commands is found, under its old titles and argument lists too."""

from pathlib import Path

import pytest

from praatlike import Interpreter
from praatlike.objects.base import object_type
from praatlike.runtime.registry.lookup import find_command

LINES = (Path(__file__).parents[1] / "praat_speech_commands.tsv").read_text("utf-8").splitlines()
FRAMED = "Pitch Intensity Harmonicity Formant Spectrogram LPC PowerCepstrogram MFCC"
TIERS = "PitchTier IntensityTier DurationTier AmplitudeTier"
GROUPS = {
    "Timed": f"Sound LongSound TextGrid TextTier PointProcess {FRAMED} {TIERS}",
    "Shiftable": f"Sound TextGrid Pitch Formant Manipulation FormantGrid {TIERS}",
    "Framed": FRAMED,
    "Tier+": TIERS,
}


def selections(text):
    if text in GROUPS:
        return [[name] for name in GROUPS[text].split()]
    names = [] if text == "none" else [part.split()[0] for part in text.split(" & ")]
    return [names * (2 if text.endswith(" x2") else 1)]


@pytest.mark.parametrize("line", LINES[1:], ids=lambda line: ": ".join(line.split("\t")[:2]))
def test_the_command_is_declared(line):
    selection, title, old_titles, counts = line.split("\t")
    session = Interpreter()._session

    for names in selections(selection):
        types = list(map(object_type, names))
        for count in map(int, counts.split()):
            assert len(find_command(session, title, types, count).signature.fields) == count
        for old in filter(None, old_titles.split(" | ")):
            assert find_command(session, old, types, -1)
