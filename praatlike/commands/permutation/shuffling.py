"""Changing the order of a Permutation at random. An index range of 0, 0 means all elements."""

import numpy as np

from praatlike.commands.permutation.reordering import count_blocks, part_of, swap_positions
from praatlike.commands.ranges import span
from praatlike.errors import ScriptError
from praatlike.numerics.arrays import IntArray
from praatlike.objects.permutation import Permutation
from praatlike.runtime.commands import command
from praatlike.runtime.fields import Natural
from praatlike.runtime.session import Session


@command("Permute randomly (in-place)...")
def shuffle(
    session: Session,
    permutation: Permutation,
    left_index_range: int = 0,
    right_index_range: int = 0,
) -> None:
    """Shuffle the elements in a range."""
    session.random.shuffle(part_of(permutation, left_index_range, right_index_range))


@command("Permute randomly...", name="{permutation}_rdm", each=False)
def shuffled(
    session: Session,
    permutation: Permutation,
    left_index_range: int = 0,
    right_index_range: int = 0,
) -> Permutation:
    """Make a copy with the elements in a range shuffled."""
    result = permutation.copy()
    shuffle(session, result, left_index_range, right_index_range)
    return result


@command("Permute randomly (blocks)...", name="{permutation}_pbr{block_size}", each=False)
def shuffled_blocks(
    session: Session,
    permutation: Permutation,
    left_index_range: int = 0,
    right_index_range: int = 0,
    block_size: Natural = 12,
    permute_within_blocks: bool = True,
    no_doublets: bool = False,
) -> Permutation:
    """Shuffle the blocks in a range, and if asked also the elements within each.

    No doublets then keeps a block from starting with the number that ended the previous one,
    modulo the block size.
    """
    result = permutation.copy()
    part = part_of(result, left_index_range, right_index_range)
    n_blocks = count_blocks(part, block_size)
    blocks = part.reshape(n_blocks, block_size).take(session.random.permutation(n_blocks), 0)
    if permute_within_blocks and block_size > 1:
        session.random.permuted(blocks, axis=1, out=blocks)
        if no_doublets:
            _avoid_doublets(session, blocks)
    part[:] = blocks.ravel()
    return result


@command("Swap one from range...", each=False)
def swap_one(
    session: Session,
    permutation: Permutation,
    left_index_range: int = 0,
    right_index_range: int = 0,
    index: Natural = 1,
    forbid_same: bool = True,
) -> None:
    """Exchange the element at Index with one drawn from a range; with Forbid same, not itself."""
    part = span(left_index_range, right_index_range, len(permutation.values), "element")
    skips = forbid_same and part.start < index <= part.stop
    if part.stop - skips == part.start:
        raise ScriptError(f"The range holds only element {index} itself, which is forbidden.")
    other = session.scalar_random.randrange(part.start, part.stop - skips) + 1
    swap_positions(permutation, index, other + (skips and other >= index))


def _avoid_doublets(session: Session, blocks: IntArray) -> None:
    """Where a block starts as the one before it ends, swap its first element with an unlike one."""
    size, rows = blocks.shape[1], np.arange(len(blocks))
    residues = blocks % size
    is_unlike = residues != residues[:, :1]
    others = np.where(is_unlike, session.random.random(blocks.shape), -1.0).argmax(1)
    if not others.all():
        session.warn(f"Doublets may remain: in some block all numbers are equal modulo {size}.")
    # A swap may change how a block ends, and so whether the next one needs a swap.
    firsts, lasts = residues[:, 0], residues[:, -1]
    follows_kept = firsts[1:] == lasts[:-1]
    follows_swapped = firsts[1:] == np.where(others == size - 1, firsts, lasts)[:-1]
    swaps = [False, *follows_kept.tolist()]
    for i in np.flatnonzero(follows_kept != follows_swapped).tolist():
        swaps[i + 1] ^= swaps[i]
    rows = rows[np.frombuffer(bytes(swaps), np.bool_)]
    blocks[rows, 0], blocks[rows, others[rows]] = blocks[rows, others[rows]], blocks[rows, 0]
