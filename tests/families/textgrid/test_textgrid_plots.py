import pytest
from picture_reading import Drawing

GRID = """Create TextGrid: 0, 5, "words tones", "tones"
for i to 4
    Insert boundary: 1, i
    Set interval text: 1, i, "w" + string$ (i)
    Insert point: 2, i, "t" + string$ (i)
endfor
"""


@pytest.mark.parametrize(
    ("start", "end", "expected"),
    [
        (1.5, 3.5, {"w2": 1.75, "w3": 2.5, "w4": 3.25, "t2": 2, "t3": 3}),
        (2, 3, {"w3": 2.5}),
        (0.25, 0.75, {"w1": 0.5}),
        (6, 7, {}),
    ],
)
def test_a_range_shows_the_labels_that_reach_into_it(praat, start, end, expected):
    drawing = Drawing(praat, f'{GRID}Draw: {start}, {end}, "no", "yes", "no"')

    assert {text: x for text, x, _ in drawing.labels} == expected
