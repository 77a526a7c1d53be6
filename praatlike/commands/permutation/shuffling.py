"""Changing the order of a Permutation at random. An index range of 0, 0 means all elements."""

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
    size, at, choose = blocks.shape[1], blocks.item, session.scalar_random.choice
    residues = blocks % size
    if (residues == residues[:, :1]).all(1).any():
        session.warn(f"Doublets may remain: in some block all numbers are equal modulo {size}.")
    for i in range(1, len(blocks)):
        last = at(i - 1, -1)
        if (at(i, 0) - last) % size == 0:
            j = choose([j for j in range(size) if (at(i, j) - last) % size] or [0])
            blocks[i, 0], blocks[i, j] = at(i, j), at(i, 0)
