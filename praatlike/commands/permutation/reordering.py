"""Changing the order of a Permutation by rule. An index range of 0, 0 means all elements."""

import numpy as np

from praatlike.commands.permutation.elements import index_of
from praatlike.errors import ScriptError
from praatlike.numerics import permutations
from praatlike.numerics.arrays import IntArray
from praatlike.objects.grid import checked_position
from praatlike.objects.permutation import Permutation
from praatlike.runtime.commands import command
from praatlike.runtime.fields import Natural
from praatlike.runtime.session import Session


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
