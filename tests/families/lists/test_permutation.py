import itertools

import numpy as np
import pytest

from praatlike import ScriptError, TableOfReal, call
from praatlike.families.lists.permutation import Permutation
from praatlike.families.lists.strings import Strings


def identity(n):
    return Permutation(np.arange(1, n + 1))


def test_next_and_previous_walk_the_lexicographic_order():
    orders, permutation = list(itertools.permutations(range(1, 6))), identity(5)
    for title, expected in (("Next", orders[1:]), ("Previous", orders[-2::-1])):
        for order in expected:
            call(permutation, title)
            assert tuple(permutation.values) == order
        with pytest.raises(ScriptError, match="This is the"):
            call(permutation, title)


@pytest.mark.parametrize("n", [1, 2, 3, 8, 9, 37, 64])
def test_inversions_are_the_descending_pairs(n):
    values = np.random.default_rng(n).permutation(n) + 1
    pairs = sorted([a, b] for a, b in itertools.combinations(values.tolist(), 2) if a > b)
    permutation = Permutation(values)
    assert call(permutation, "Get number of inversions") == len(pairs)
    assert call(permutation, "List all inversions").tolist() == pairs
    some = call(permutation, "List random inversions", 10).tolist()
    assert len({tuple(pair) for pair in some if pair in pairs}) == len(some) == min(10, len(pairs))


def test_blocks_swap_a_pair_at_a_time_up_to_the_last_element():
    for first, second, size in itertools.product(range(1, 8), repeat=3):
        if max(first, second) + size - 1 <= 7:
            permutation, expected = identity(7), list(range(1, 8))
            for i, j in zip(range(first - 1, first - 1 + size), range(second - 1, 7), strict=False):
                expected[i], expected[j] = expected[j], expected[i]
            call(permutation, "Swap blocks", first, second, size)
            assert permutation.values.tolist() == expected


@pytest.mark.parametrize(
    ("size", "offset", "praats"),
    [
        (3, 1, "1 5 9 10 2 6 7 11 3 4 8 12"),
        (4, 1, "1 6 11 4 5 10 3 8 9 2 7 12"),
        (4, 2, "1 7 9 3 5 11 2 8 10 4 6 12"),
        (6, 2, "1 9 5 7 3 11 2 10 6 8 4 12"),
        (6, 3, "1 10 2 11 3 12 4 7 5 8 6 9"),
        (12, 2, "1 2 3 4 5 6 7 8 9 10 11 12"),
    ],
)
def test_interleaving_with_an_offset(size, offset, praats):
    result = call(identity(12), "Interleave", 0, 0, size, offset)
    assert " ".join(map(str, result.values)) == praats


@pytest.mark.parametrize(
    ("size", "first", "praats"),
    [(3, 2, "2536147"), (3, 5, "5361472"), (2, 7, "7246135"), (1, 3, "3456712"), (7, 2, "1234567")],
)
def test_jumping_from_a_later_element(size, first, praats):
    permutation = identity(7)
    call(permutation, "Jump", size, first)
    assert "".join(map(str, permutation.values)) == praats


def test_no_doublets_in_pairs_where_each_swap_forces_the_next(praat):
    script = 'Create Permutation: "p", 2000, 1\nPermute randomly (blocks): 0, 0, 2, 1, 1'
    values = praat.run(script).selected[0].values
    assert sorted(values) == list(range(1, 2001))
    assert (np.diff(values) % 2 == 1).all()


@pytest.mark.parametrize("within", ["yes", "no"])
def test_random_blocks_move_and_stay_whole(praat, within):
    script = f'Create Permutation: "p", 300, 1\nPermute randomly (blocks): 0, 0, 3, "{within}", 1'
    blocks = praat.run(script).selected[0].values.reshape(100, 3)
    assert sorted(np.sort(blocks).tolist()) == np.arange(1, 301).reshape(100, 3).tolist()
    assert np.sort(blocks).tolist() != sorted(np.sort(blocks).tolist())
    assert (np.sort(blocks) == blocks).all() == (within == "no")
    assert ((blocks[1:, 0] - blocks[:-1, -1]) % 3 != 0).all()


@pytest.mark.parametrize(("forbid", "expected"), [(True, {2, 4}), (False, {2, 3, 4})])
def test_one_is_swapped_with_any_other_in_the_range(praat, forbid, expected):
    script = f'Create Permutation: "p", 5, 1\nSwap one from range: 2, 4, 3, {forbid:d}'
    assert {praat.run(script).selected[0].values[2] for _ in range(40)} == expected


def test_permuting_columns_keeps_all_row_labels():
    table = TableOfReal([[1, 2], [3, 4], [5, 6]], ["a", "b", "c"], ["x", "y"])
    result = call([Permutation(np.array([2, 1])), table], "Permute columns")
    assert result == TableOfReal([[2, 1], [4, 3], [6, 5]], ["a", "b", "c"], ["y", "x"])


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [(': "yes"', [3, 1, 2]), (": 0", [1, 2, 3]), ("... yes", [3, 1, 2]), ("... None", [1, 2, 3])],
)
def test_sorting_strings_takes_the_former_boolean(praat, arguments, expected):
    praat.add(Strings(["b10", "b9", "a"]), name="s")
    (result,) = praat.run(f"select Strings s\nTo Permutation{arguments}").selected
    assert result.values.tolist() == expected


@pytest.mark.parametrize("values", [[1, 1, 3], [0, 1], [1, 3], [-4, 1], [1, 10**15]])
def test_a_missing_number_is_named(values):
    with pytest.raises(ScriptError, match="number 2 is missing"):
        call("Create simple Permutation", "p", values)


@pytest.mark.parametrize("n_distinct", [12, 100_000])
@pytest.mark.parametrize(("sorting", "key"), [("alphabetical", str), ("number-aware", int)])
def test_long_lists_sort_stably(n_distinct, sorting, key):
    texts = list(map(str, np.random.default_rng(1).integers(n_distinct, size=3000).tolist()))
    permutation = call(Strings(texts), "To Permutation", sorting)
    assert permutation.positions.tolist() == sorted(range(3000), key=lambda i: key(texts[i]))
    assert call([permutation, Strings(texts)], "Permute strings").items == sorted(texts, key=key)
