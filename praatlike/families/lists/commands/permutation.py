"""Creating a Permutation, and reading and reordering its elements."""

import numpy as np

from praatlike.errors import ScriptError
from praatlike.families.lists.permutation import Permutation
from praatlike.limits import check_size
from praatlike.numerics import permutations
from praatlike.numerics.arrays import FloatArray, IntArray
from praatlike.numerics.permutations import first_missing
from praatlike.objects.grid import checked_position
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import IntegerVector, Natural, Word, written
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
    pairs = permutations.inversions(positions, followers, chosen, session.cancellation.poll)
    return pairs.astype(np.float64) + 1


@command("Swap positions...", each=False)
def swap_positions(
    permutation: Permutation, first_index: Natural = 1, second_index: Natural = 2
) -> None:
    """Exchange the numbers at two positions."""
    values = permutation.values
    i = checked_position(first_index, len(values), "element")
    j = checked_position(second_index, len(values), "element")
    values[i], values[j] = values[j], values[i]


@command("Swap numbers...", each=False)
def swap_numbers(
    permutation: Permutation, first_number: Natural = 1, second_number: Natural = 2
) -> None:
    """Exchange two numbers, wherever they are."""
    checked_position(max(first_number, second_number), len(permutation.values), "element")
    first, second = index_of(permutation, first_number), index_of(permutation, second_number)
    swap_positions(permutation, first, second)


@command("Swap blocks...", each=False)
def swap_blocks(
    permutation: Permutation,
    from_index: Natural = 1,
    to_index: Natural = 2,
    block_size: Natural = 1,
) -> None:
    """Exchange the blocks that start at two positions, a pair of elements at a time."""
    distance = abs(to_index - from_index)
    first = min(from_index, to_index)
    both = part_of(permutation, first, first + distance + block_size - 1)
    if distance >= block_size:
        both[:block_size], both[distance:] = both[distance:].copy(), both[:block_size].copy()
    else:  # Overlapping blocks: the first elements are handed on, and end up at the back.
        both[:] = np.concatenate((both[distance:], np.roll(both[:distance], -block_size)))


@command("Jump...", each=False)
def jump(
    session: Session, permutation: Permutation, jump_size: Natural = 4, first: Natural = 1
) -> None:
    """Read the elements in jumps, starting at First: with size 3, 1 4 7, then 2 5, then 3 6."""
    count = len(permutation.values)
    if jump_size < count and first <= count:
        permutation.values = permutation.values[
            permutations.jump_order(count, jump_size, first - 1)
        ]
    else:
        reason = f"a jump of {jump_size} from element {first} is out of range for {count} elements"
        session.warn(f"Nothing changes, since {reason}.")


@command("Next")
def next_permutation(permutation: Permutation) -> None:
    """Go to the next permutation in lexicographic order."""
    _step(permutation.values, 1)


@command("Previous")
def previous_permutation(permutation: Permutation) -> None:
    """Go to the previous permutation in lexicographic order."""
    _step(permutation.values, -1)


@command("Interleave...", name="{permutation}_itl", each=False)
def interleave(
    permutation: Permutation,
    left_index_range: int = 0,
    right_index_range: int = 0,
    block_size: Natural = 12,
    offset: int = 0,
) -> Permutation:
    """Take an element from each block in turn, each Offset further into its block than the last."""
    if not 0 <= offset < block_size:
        raise ScriptError(f"The offset should be from 0 to {block_size - 1}, not {offset}.")
    result = permutation.copy()
    part = part_of(result, left_index_range, right_index_range)
    part[:] = part[
        permutations.interleaved_order(count_blocks(part, block_size), block_size, offset)
    ]
    return result


@command("Rotate...", name="{permutation}_rot{step_size}", each=False)
def rotate(
    permutation: Permutation,
    left_index_range: int = 0,
    right_index_range: int = 0,
    step_size: int = 1,
) -> Permutation:
    """Move the elements in a range to the right; those that drop off come back at the left."""
    result = permutation.copy()
    part = part_of(result, left_index_range, right_index_range)
    part[:] = np.roll(part, step_size)
    return result


@command("Reverse...", name="{permutation}_rev", each=False)
def reverse(
    permutation: Permutation, left_index_range: int = 0, right_index_range: int = 0
) -> Permutation:
    """Reverse the order of the elements in a range."""
    result = permutation.copy()
    part = part_of(result, left_index_range, right_index_range)
    part[:] = part[::-1]
    return result


@command("Invert", name="{permutation}_inv", each=False)
def invert(permutation: Permutation) -> Permutation:
    """Give the permutation that undoes this one."""
    return Permutation(permutations.inverse(permutation.positions) + 1)


def part_of(permutation: Permutation, first: int, last: int) -> IntArray:
    """A view of the elements in a range, which is empty if it runs backwards."""
    count = len(permutation.values)
    start = checked_position(first or 1, count, "element")
    return permutation.values[start : checked_position(last or count, count, "element") + 1]


def count_blocks(part: IntArray, block_size: int) -> int:
    if len(part) % block_size or not len(part):
        raise ScriptError(f"The {len(part)} elements do not make whole blocks of {block_size}.")
    return len(part) // block_size


def _step(values: IntArray, direction: int) -> None:
    at, pivot = values.item, len(values) - 2
    while pivot >= 0 and (at(pivot + 1) - at(pivot)) * direction < 0:
        pivot -= 1
    if pivot < 0:
        raise ScriptError(f"This is the {'last' if direction > 0 else 'first'} permutation.")
    heir, value = len(values) - 1, at(pivot)
    while (at(heir) - value) * direction < 0:
        heir -= 1
    values[pivot], values[heir] = at(heir), value
    if pivot < len(values) - 2:
        values[pivot + 1 :] = values[:pivot:-1]
