"""TextGrid files as people have them: nothing is lost, and an error says where it is."""

import itertools
import os
import random
from pathlib import Path

import pytest
from praatio import textgrid as praatio

from praatlike import Interpreter, ScriptError
from praatlike.errors import InternalError

DATA = Path(__file__).parents[2] / "conformance" / "data" / "speech"
FORMS = ("text", "short text", "binary", "chronological text")
HEADER = 'File type = "ooTextFile"\nObject class = "TextGrid"\n\n'
LONG = (DATA / "woman.TextGrid").read_text("utf-8")


@pytest.fixture
def warnings():
    return []


@pytest.fixture
def praat(tmp_path, warnings):
    return Interpreter(tmp_path, warn=warnings.append)


@pytest.fixture
def read(praat, tmp_path):
    def read(data):
        (tmp_path / "in").write_bytes(data if isinstance(data, bytes) else data.encode())
        praat.call("Read from file", "in")
        return praat.selected[0]

    return read


def words(*records, count=None):
    count = len(records) if count is None else count
    return f'{HEADER}0 2 <exists> 1\n"IntervalTier" "w" 0 2 {count}\n' + "\n".join(records) + "\n"


def rows(tier):
    return list(zip(*tier.spans(), strict=True))


def assert_survives_saving(praat, grid):
    for form in FORMS:
        praat.select(praat.add(grid.copy()))
        praat.call(f"Save as {form} file", "again")
        praat.call("Read from file", "again")
        assert praat.selected == [grid], form


@pytest.mark.parametrize(
    "data",
    [
        *(f"\ufeff{LONG}".encode(codec) for codec in ("utf_8", "utf_16_le", "utf_16_be")),
        f"\n{LONG}",
        f'! made by "hand", 2 times\n{LONG}',
        LONG.replace("\n", "\r\n"),
        LONG.replace("\n", "\r"),
        LONG.replace(" \n", "\n").replace("    ", "\t").rstrip(),
        LONG.replace("]:\n", ']: ! 3 "more"\n'),
        LONG.replace("\n", "\n\n"),
        LONG.replace("= 0.", "= ."),
        LONG.replace("= 0.27 ", "= 27% "),
        LONG.replace("= 0.27 ", "= 2.7E-1 "),
        LONG.replace(" = ", "\xa0=\xa0"),
    ],
    ids=itertools.count(),
)
def test_spelling_does_not_matter(read, data, warnings):
    assert read(data) == read(LONG)
    assert not warnings


@pytest.mark.parametrize("codec", ["utf_8", "utf_16_le", "utf_16_be"])
def test_a_chronological_file_is_recognised_after_a_mark_and_a_blank_line(read, codec):
    text = (DATA / "TextGrid.chron").read_text("utf_16")
    assert read(f"\ufeff\r\n{text}".encode(codec)) == read((DATA / "TextGrid.bin").read_bytes())


def test_an_interval_of_no_length_costs_no_word(praat, read):
    grid = read(words('1 2 "b"', '0 1 "a"', '1 1 "sp"'))
    assert rows(grid.tiers[0]) == [(0, 1, "a"), (1, 1, "sp"), (1, 2, "b")]
    assert praat.call("Get interval at time", 1, 1) == 3
    assert_survives_saving(praat, grid)


def test_two_points_at_one_time_are_both_kept(praat, read):
    grid = read(f'{HEADER}0 2 <exists> 1 "TextTier" "t" 0 2 3 1 "L" 1 "H" -1 "early"\n')
    assert grid.tiers[0].labels == ["early", "L", "H"]
    assert_survives_saving(praat, grid)


def test_gaps_overlaps_and_awkward_labels_are_kept(praat, read):
    grid = read(words('-1 0.5 "two\nlines"', '0.7 1.5 """a"" ! 1"', '1.2 2.5 ""'))
    assert rows(grid.tiers[0]) == [(-1, 0.5, "two\nlines"), (0.7, 1.5, '"a" ! 1'), (1.2, 2.5, "")]
    assert_survives_saving(praat, grid)


def test_many_and_long_labels_are_read_whole(read):
    labels = ['"' * (i % 3) + "x" * (30_000 if i == 2500 else i % 500) for i in range(5000)]
    doubled = [label.replace('"', '""') for label in labels]
    records = [f'{i} {i + 1} "{text}"' for i, text in enumerate(doubled)]
    for count in (2400, 5000):
        assert read(words(*records[:count])).tiers[0].labels == labels[:count]


def test_a_last_tier_without_points_needs_no_line_end(read, warnings):
    empty = '    item [4]:\n class = "TextTier" \n name = "" \n 0 1\n points: size = 0'
    assert read(LONG.replace("size = 3 ", "size = 4 ", 1) + empty).tiers[3].times == []
    assert not warnings


def test_records_beyond_the_last_count_are_reported(read, warnings):
    assert read(words('0 1 "a"', '1 2 "b"', count=1)).tiers[0].labels == ["a"]
    assert "not read from line 7 on" in warnings[0]


@pytest.mark.parametrize(
    ("text", "line", "expected"),
    [
        (words('0 1 "a"', '1 0.9 "b"'), 7, r'ends before it starts.* in tier 1 \("w"\)'),
        (words('0 1 "a"', '--undefined-- 2 "b"'), 7, "undefined time.* in tier 1"),
        (words('0 1e999 "a"'), 6, "in tier 1"),
        (words('0 1,5 "a"'), 6, "not 1,5.* in tier 1"),
        (words('0 1 "a"', count=2), 6, "the file ends.* in tier 1"),
        (words('0 1 "say "hi" now"', '1 2 "b"'), 6, "in tier 1"),
        (words('0 2 "say "hi" now"'), 6, "follows the last label"),
        (words('0 2 "open'), 6, "never closed.* in tier 1"),
        (LONG.replace("size = 11", "size = 10"), 56, r'after tier 1 \("words"\)'),
        (words().replace("IntervalTier", "Sound"), 5, 'not "Sound".* in tier 1'),
        (words().replace('"w" 0 2', '"w" 2 0'), 5, "at least.* in tier 1"),
        (f"{HEADER}0 2 <absent>\n", 4, "absent"),
        (
            '"Praat chronological TextGrid text file"\n0 2 1\n"IntervalTier" "w" 0 2\n1 1 0 "a"',
            4,
            r'in tier 1 \("w"\)',
        ),
    ],
    ids=itertools.count(),
)
def test_an_error_names_the_line_and_the_tier(read, text, line, expected):
    with pytest.raises(ScriptError, match=f"line {line}\\. .*{expected}"):
        read(text)


def test_a_damaged_file_gives_an_error_or_a_grid_that_can_be_saved(praat, read):
    rng, n_read = random.Random(1), 0
    rounds = int(os.environ.get("FUZZ_ROUNDS", "400"))
    originals = [LONG[: LONG.index("item [2]")].replace("size = 3", "size = 1").encode()]
    originals += [(DATA / "TextGrid.bin").read_bytes()]
    originals += [(DATA / f"TextGrid.{x}").read_text("utf_16").encode() for x in ("short", "chron")]
    insertions = [*'"!<,[ \n.-0159e%\0', '""', "1e999", "999999999", "--undefined--", "\xff"]
    for _ in range(rounds):
        data = rng.choice(originals)
        for _ in range(rng.choice([1, 1, 2, 5])):
            at, new = rng.randrange(len(data)), rng.choice(insertions).encode("latin_1")
            data = data[:at] + new + data[at + rng.choice([0, 1, len(new), 30]) :]
        try:
            grid = read(data)
        except ScriptError as error:
            assert not isinstance(error, InternalError), data
            continue
        if hasattr(grid, "tiers") and "\\r" not in str(grid):  # A text file unifies line ends.
            n_read += 1
            assert_survives_saving(praat, grid)
        praat.run("select all\nRemove")
    assert 0 < n_read < rounds


@pytest.mark.parametrize("form", ["text", "short text"])
def test_praatio_reads_our_files(praat, read, tmp_path, form):
    grid = read(LONG.replace('"he"', '"""he"" ə"'))
    praat.call(f"Save as {form} file", "ours.TextGrid")
    theirs = praatio.openTextgrid(str(tmp_path / "ours.TextGrid"), includeEmptyIntervals=True)
    assert list(theirs.tierNames) == [tier.name for tier in grid.tiers]
    for their_tier, tier in zip(theirs.tiers, grid.tiers, strict=True):
        assert [(entry[0], entry[-2], entry[-1]) for entry in their_tier.entries] == rows(tier)


@pytest.mark.parametrize("form", ["long_textgrid", "short_textgrid"])
def test_we_read_the_files_of_praatio(read, tmp_path, form):
    theirs = praatio.Textgrid()
    theirs.addTier(praatio.IntervalTier("w", [(1e-5, 1 / 3, '"ə"'), (1, 2, "a\nb")], 0, 2))
    theirs.addTier(praatio.PointTier("t", [(0.1, "H*")], 0, 2))
    theirs.save(str(tmp_path / "theirs"), format=form, includeBlankSpaces=False)
    intervals, points = read((tmp_path / "theirs").read_bytes()).tiers
    assert rows(intervals) == [(1e-5, 1 / 3, '"ə"'), (1, 2, "a\nb")]
    assert rows(points) == [(0.1, 0.1, "H*")]
