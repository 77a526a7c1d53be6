"""Creating a Permutation, and reading it."""

import numpy as np

from praatlike.errors import ScriptError
from praatlike.limits import check_size
from praatlike.numerics import permutations
from praatlike.numerics.arrays import FloatArray, IntArray
from praatlike.numerics.permutations import first_missing
from praatlike.objects.permutation import Permutation
from praatlike.runtime.commands import command
from praatlike.runtime.fields import IntegerVector, Natural, Word, written
from praatlike.runtime.session import Session

_ABSENT = -1


@command("Create Permutation...")
def create(
    session: Session,
    name: Word = "p",
    number_of_elements: Natural = 10,
    identity_permutation: bool = False,
) -> Permutation:
    """Make the numbers 1 to n, in random order unless the identity is asked for."""
    check_size(number_of_elements, unit="elements")
    values = np.arange(1, number_of_elements + 1)
    if not identity_permutation:
        session.random.shuffle(values)
    return Permutation(values)


@command("Create simple Permutation...")
def create_simple(
    name: Word = "p", the_permutation: IntegerVector = written("3 1 2")
) -> Permutation:
    """Make a Permutation from the numbers 1 to n in the given order."""
    count = len(the_permutation)
    if not count:
        raise ScriptError("A Permutation needs at least one element.")
    if missing := first_missing(the_permutation):
        raise ScriptError(
            f"The number {missing} is missing.", hint=f"Give each of the numbers 1 to {count} once."
        )
    return Permutation(the_permutation)


@command("Get number of elements", unit=" (number of elements)")
def number_of_elements(permutation: Permutation) -> int:
    """Count the elements."""
    return len(permutation.values)


@command("Get value...", unit=" (value, at index = {index})")
def value_at(permutation: Permutation, index: Natural = 1) -> int:
    """Give the number at a position; -1 beyond the end."""
    return permutation.values.item(index - 1) if index <= len(permutation.values) else _ABSENT


@command("Get index...", unit=" (index, at value = {value})")
def index_of(permutation: Permutation, value: Natural = 1) -> int:
    """Give the position of a number; -1 if it does not occur."""
    if value > len(permutation.values):
        return _ABSENT
    return int((permutation.values == value).argmax()) + 1


@command("List values")
def list_values(permutation: Permutation) -> FloatArray:
    """Give the numbers as a vector."""
    return permutation.values.astype(np.float64)


@command("Get number of inversions", unit=" (inversions)")
def number_of_inversions(permutation: Permutation) -> int:
    """Count the pairs in which a larger number comes before a smaller one."""
    return int(permutations.smaller_followers(permutation.positions).sum())


@command("List all inversions")
def all_inversions(session: Session, permutation: Permutation) -> FloatArray:
    """Give each pair in which a larger number comes before a smaller one, as a row, sorted."""
    return _inversions(session, permutation, None)


@command("List random inversions...")
def random_inversions(
    session: Session, permutation: Permutation, max_number_of_inversions: Natural = 1
) -> FloatArray:
    """Give at most so many of the inversions, drawn at random without repeats, sorted."""
    return _inversions(session, permutation, max_number_of_inversions)


def _inversions(session: Session, permutation: Permutation, at_most: int | None) -> FloatArray:
    positions = permutation.positions
    followers = permutations.smaller_followers(positions)
    total = int(followers.sum())
    count = min(total, at_most or total)
    check_size(count, 2)
    chosen: IntArray = (
        np.sort(session.random.choice(total, count, replace=False))
        if count < total
        else np.arange(total)
    )
    pairs = permutations.inversions(positions, followers, chosen, session.watch.poll)
    return pairs.astype(np.float64) + 1
