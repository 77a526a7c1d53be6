"""Small and large selections behave as one set of IDs."""

import random


def test_random_changes_leave_the_selection_that_a_set_has(praat):
    rng, chosen = random.Random(1), set()
    praat.run(
        'for i to 30\nCreate TableOfReal: "t", 1, 1\nCreate Permutation: "p", 1, "yes"\nendfor'
    )
    existing = list(range(1, 61))
    praat.select()
    for step in range(400):
        ids = rng.sample(existing, rng.choice([1, 1, 2, 20]))
        action = rng.choice(["plus", "plus", "minus"]) if step % 25 else "remove"
        ids = ids[:1] if action == "remove" else ids
        praat.run(f"{action}Object: {', '.join(map(str, ids))}")
        chosen = chosen | {*ids} if action == "plus" else chosen - {*ids}
        existing = [id_ for id_ in existing if action != "remove" or id_ not in ids]

        assert praat.eval("selected# ()").tolist() == sorted(chosen)
        assert praat.eval('selected# ("Permutation")').tolist() == [
            id_ for id_ in sorted(chosen) if id_ % 2 == 0
        ]
        assert list(map(id, praat.selected)) == [id(praat[id_]) for id_ in sorted(chosen)]
