import pytest


@pytest.mark.parametrize(
    "line",
    [
        'Set row label (label): "absent", "new"',
        'Set column label (label): "absent", "new"',
        'Set row label (index): 3, "new"',
        'Set column label (index): 3, "new"',
        "Jump: 5, 2",
        "Jump: 2, 6",
    ],
)
def test_a_command_that_changes_nothing_warns(praat, line):
    start = 'Create Permutation: "p", 5, 1' if "Jump" in line else 'Create TableOfReal: "t", 2, 2'
    with pytest.warns(UserWarning, match="Nothing changes"):
        praat.run(f"{start}\n{line}")
