"""Programs for Parselmouth give its figures (0.4.7, with Praat 6.1.38) under our import."""

import json

import numpy as np
import pytest
from ported_programs import PROGRAMS, RECORDED, figures_of

EXPECTED = json.loads(RECORDED.read_text("utf-8"))
# As shares of a figure's largest value. Where more than the usual is allowed, the Praat that we
# follow differs from Parselmouth's, or docs/differences.md gives the reason.
USUAL = 2e-5
TOLERANCES = {
    2e-3: "folder_into_pandas.hnr jitter_shimmer.hnr formant_tracks.tracks mfcc.features "
    "mfcc.means mfcc.matrix mfcc.frame formants_at_pulses.medians stimuli.both stimuli.left "
    "stimuli.mono stimuli.resampled stimuli.lag syllable_nuclei.times syllable_nuclei.levels "
    "vowels_in_a_textgrid.rows",
    2e-2: "formants_at_pulses.count jitter_shimmer.jitter jitter_shimmer.shimmer mfcc.sizes "
    "jitter_shimmer.pulses pitch_contour.smooth pitch_manipulation.median",
}


@pytest.mark.parametrize("path", sorted(PROGRAMS.glob("*.py")), ids=lambda path: path.stem)
def test_only_the_import_changes(path):
    source = path.read_text("utf-8").replace(
        "import parselmouth", "import praatlike as parselmouth"
    )

    figures = figures_of(source.replace("from parselmouth", "from praatlike"))

    found = {f"{path.stem}.{name}": figure for name, figure in figures.items()}
    assert found.keys() == {name for name in EXPECTED if name.startswith(f"{path.stem}.")}
    for name, figure in found.items():
        values = EXPECTED[name]["values"]
        assert figure["shape"] == EXPECTED[name]["shape"], name
        if isinstance(values[0], float) or name.endswith(("count", "pulses")):
            share = next((t for t, names in TOLERANCES.items() if name in names.split()), USUAL)
            largest = np.nanmax(np.abs(values))
            np.testing.assert_allclose(figure["values"], values, 0, share * largest, err_msg=name)
        else:
            assert figure["values"] == values, name
