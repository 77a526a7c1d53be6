"""Editing and querying: where Praat is wrong, and what holds after any sequence of edits."""

import os
import pickle
import random
import subprocess
import sys
from bisect import bisect_right

import pytest

from praatlike import IntervalTier, ScriptError, TextGrid, TextTier
from praatlike.errors import InternalError
from praatlike.families.textgrid import chunks, tiers
from praatlike.families.textgrid.plots import without_styles
from praatlike.formats import object_files

GAP = (0, 0.5, "a"), (1, 2, "b")
UNTIDY = (0.1, 1.5, "long"), (0.2, 0.4, "in"), (1, 1, "sp"), (1, 1.7, "over"), (1.8, 2.5, "past")


def grid_of(*rows):
    starts, ends = ([float(row[i]) for row in rows] for i in (0, 1))
    tier = IntervalTier(0.0, 2.0, starts, ends, [row[2] for row in rows]).named("w")
    return TextGrid(0.0, 2.0, [tier, TextTier(0.0, 2.0, [0.0, 2.0], ["L", "H"]).named("t")])


def rows(tier):
    return list(zip(*tier.spans(), strict=True))


def test_a_time_in_a_gap_has_no_interval():
    grid = grid_of(*GAP)
    for query in ("get_interval_at_time", "get_low_interval_at_time", "get_high_interval_at_time"):
        assert getattr(grid, query)(1, 0.7) == 0
    assert [grid.get_interval_at_time(1, time) for time in (0.5, 1, 2)] == [1, 2, 2]
    with pytest.raises(ScriptError, match="no interval there"):
        grid.insert_boundary(1, 0.7)


def test_an_interval_is_found_around_one_that_lies_within_it():
    grid = grid_of(*UNTIDY)
    assert [grid.get_interval_at_time(1, time) for time in (0.5, 1.6, 1.75)] == [1, 4, 0]


def test_the_end_of_a_tier_is_no_boundary():
    with pytest.raises(ScriptError, match="no boundary"):
        grid_of(*GAP).remove_boundary_at_time(1, 2)


def test_a_tier_that_does_not_exist_is_not_taken_for_the_last():
    with pytest.raises(ScriptError, match="no tier 3"):
        grid_of(*GAP).remove_tier(3)
    with pytest.raises(ScriptError, match="no tier 3"):
        grid_of(*GAP).duplicate_tier(3, 1, "x")


def test_a_part_covers_its_domain():
    grid = grid_of(*GAP)
    assert rows(grid.extract_part(1.5, 3, True).tiers[0]) == [(1.5, 2, "b"), (2, 3, "")]
    assert rows(grid.extract_part(0.6, 0.8, True).tiers[0]) == [(0.6, 0.8, "")]


def test_concatenation_fills_gaps_and_keeps_points_at_a_joint(praat):
    praat.select(praat.add(grid_of(*GAP)), praat.add(grid_of((0, 2, "c"))))
    assert praat.run("Concatenate\nGet start time").output == "0 seconds\n"
    words, tones = praat.selected[0].tiers
    assert rows(words) == [(0, 0.5, "a"), (0.5, 1, ""), (1, 2, "b"), (2, 4, "c")]
    assert tones.labels == ["L", "H", "L", "H"]


def test_cloning_a_time_domain_moves_the_samples(praat):
    script = """sound = Create Sound from formula: "s", 1, 0, 1, 100, ~ x
    Create TextGrid: 5, 6, "w", ""
    plusObject: sound
    Clone time domain
    selectObject: sound"""
    praat.run(script)
    assert praat.selected[0].xs()[[0, -1]] == pytest.approx([5.005, 5.995])


def test_an_interval_of_no_length_gives_no_sound(praat):
    grid = praat.add(grid_of((0, 1, "a"), (1, 1, "sp"), (1, 2, "b")))
    praat.run('Create Sound from formula: "s", 1, 0, 2, 100, ~ x')
    with pytest.warns(UserWarning, match="Interval 2 .* has no length"):
        result = praat.run(f'plusObject: {grid}\nExtract all intervals: 1, "no"')
    assert [sound.name for sound in result.selected] == ["a", "b"]


def test_a_word_list_equates_trigraphs_with_their_symbols(praat):
    praat.run('Create Strings as tokens: "b a é a \\sw", " "\nTo WordList')
    words = praat.selected[0]
    assert words.items == ["\\sw", "a", "b", "é"]
    found = [words.has_word(word) for word in ("a", "\\e'", "ə", "\\sw", "A", "")]
    assert found == [1, 1, 1, 1, 0, 0]


def test_a_frame_has_a_row_for_each_interval_and_point():
    frame = grid_of((0, 0.5, "01"), (1, 2, "")).to_pandas()
    assert list(frame) == ["tier_number", "tier", "start", "end", "label"]
    assert frame.to_numpy().tolist() == [
        [1, "w", 0, 0.5, "01"],
        [1, "w", 1, 2, ""],
        [2, "t", 0, 0, "L"],
        [2, "t", 2, 2, "H"],
    ]


def test_labels_are_shown_as_text():
    grid = grid_of((0, 2 / 3, "<b>"))
    assert str(grid).split("\n")[2].split() == ["1", "w", "0", "0.666667", "<b>"]
    assert "&lt;b&gt;" in grid._repr_html_()
    assert without_styles(r"L% \a^ x_1") == r"L\%  \a^ x\_ 1"


def test_tier_names_count_in_copies_and_comparisons():
    grid = grid_of(*GAP)
    twin = pickle.loads(pickle.dumps(grid)).copy()
    assert twin == grid
    twin.set_tier_name(1, "other")
    assert twin != grid


def test_an_edit_leaves_alone_what_python_holds():
    grid = grid_of(*GAP)
    labels = grid.tiers[0].labels
    grid.set_interval_text(1, 1, "new")
    assert (labels, grid.tiers[0].labels) == (["a", "b"], ["new", "b"])


def test_a_tier_in_chunks_behaves_as_plain_lists(monkeypatch):
    monkeypatch.setattr(chunks, "CHUNK", 2)
    monkeypatch.setattr(tiers, "_LONGEST_SHIFT", 3)
    rng, grid, edges, labels = random.Random(1), grid_of((0, 2, "")), [0, 2], [""]
    for step in range(3000):
        time, number = rng.uniform(0, 2), rng.randint(1, len(labels))
        assert grid.get_interval_at_time(1, time) == bisect_right(edges, time)
        assert grid.get_low_interval_at_time(1, edges[number]) == number
        assert grid.get_start_time_of_interval(1, number) == edges[number - 1]
        with pytest.raises(ScriptError, match="no interval"):
            grid.get_label_of_interval(1, len(labels) + 1)
        if number > 1 and rng.random() < (0.2, 0.8)[step // 300 % 2]:
            grid.remove_left_boundary(1, number)
            labels[number - 2] += labels.pop(number - 1)
            del edges[number - 1]
        else:
            grid.insert_boundary(1, time)
            edges.insert(place := bisect_right(edges, time), time)
            labels.insert(place, str(step))
            grid.set_interval_text(1, place + 1, str(step))
        if step % 100 == 99:
            assert grid.tiers[0] == IntervalTier.from_edges(edges, labels)


def random_edit(grid, rng):
    """A title and its arguments, with times on, beside and far from those that the grid has."""
    near = rng.choice([grid.xmin, grid.xmax, *grid.spans()[0], *grid.spans()[1]])
    span = grid.xmax - grid.xmin
    times = [near, near * (1 + 2**-52), near - 1e-9, grid.xmin + rng.random() * span]
    time, other = rng.choice(times), rng.choice([*times, -1e17, 1e308, 0.1, 5e-324])
    size = rng.choice([0.3, 3, 1e-20, 1e17, 1e-300, 1e300])
    tier, number = rng.randint(1, len(grid.tiers)), rng.randint(1, 4)
    label = rng.choice(["", '"', "a\nb", "! 1", "𝛼", " "])
    return rng.choice(
        [
            *[("Insert boundary", tier, time), ("Insert point", tier, other, label)] * 4,
            ("Set interval text", tier, number, label),
            ("Set tier name", tier, label),
            ("Remove left boundary", tier, number),
            ("Remove right boundary", tier, number),
            ("Remove boundary at time", tier, time),
            ("Remove point", tier, number),
            ("Duplicate tier", tier, number, label),
            ("Remove tier", tier),
            ("Extend time", size, rng.choice(["start", "end"])),
            ("Shift times by", other),
            ("Shift times to", rng.choice(["start time", "centre time", "end time"]), other),
            ("Scale times by", size),
            ("Scale times to", time, other),
            ("Extract part", *sorted([time, other]), rng.random() < 0.5),
            ("Extract one tier", tier),
            ("Merge", True),
            ("Concatenate",),
        ]
    )


def test_no_edit_leaves_a_grid_that_cannot_be_saved_and_read_back(praat):
    rng, succeeded = random.Random(1), set()
    for _ in range(int(os.environ.get("FUZZ_ROUNDS", "1000")) // 20):
        grid = grid_of(*rng.choice([GAP, UNTIDY, [(0, 2, "")]]))
        for _ in range(40):
            title, *arguments = random_edit(grid, rng)
            others = [grid, grid_of(*GAP)] if title in ("Merge", "Concatenate") else [grid]
            praat.select(*[praat.add(item.copy()) for item in others])
            try:
                praat.call(title, *arguments)
                succeeded.add(title)
                grid = praat.selected[0]
            except ScriptError as error:
                assert not isinstance(error, InternalError), error
                assert praat.selected[0] == grid
            pieces = []
            object_files.write_text([grid], pieces.append)
            assert object_files.read_text("".join(pieces), "x", pytest.fail) == [grid], title
    assert len(succeeded) == 19


def test_annotations_need_no_numpy(tmp_path):
    script = 'Create TextGrid: 0, 1, "w", ""\nInsert boundary: 1, 0.5\nScale times by: 2\n'
    for form in ("text", "short text", "binary"):
        script += f'Save as {form} file: "x"\nRead from file: "x"\n'
    script += 'Count intervals where: 1, "contains", "a"\nDown to Table: "no", 3, "yes", "yes"'
    code = (
        f"import sys, praatlike; praatlike.Interpreter({str(tmp_path)!r}).run({script!r});"
        "print('numpy' in sys.modules)"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "False\n"
