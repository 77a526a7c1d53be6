"""Shuffling a Permutation, and applying it to other objects."""

from collections.abc import Callable
from typing import Annotated, TypeAlias

import numpy as np

from praatlike.errors import ScriptError
from praatlike.families.lists.commands.permutation import count_blocks, part_of, swap_positions
from praatlike.families.lists.permutation import Permutation
from praatlike.families.lists.strings import Strings
from praatlike.families.shared.ranges import span
from praatlike.families.tables.table_of_real import TableOfReal
from praatlike.numerics.arrays import IntArray
from praatlike.numerics.descriptive import group_codes
from praatlike.numerics.grouping import stable_order
from praatlike.objects.picking import take
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Converter, Natural, choice
from praatlike.runtime.session import Session
from praatlike.text.sorting import number_aware_key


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


_SAMPLE = 2000
_SORTINGS = choice(("None", "alphabetical", "number-aware"))
# Older scripts give a boolean for this field.
_FORMER_SORTINGS: dict[object, str] = {
    **dict.fromkeys(("yes", "y", "1", 1.0), "alphabetical"),
    **dict.fromkeys(("no", "n", "0", 0.0), "None"),
}


def _or_former(convert: Converter) -> Converter:
    return lambda value: convert(
        _FORMER_SORTINGS.get(value, value) if isinstance(value, str | float) else value
    )


_SORTING = _SORTINGS._replace(
    convert=_or_former(_SORTINGS.convert),
    convert_word=_or_former(_SORTINGS.convert_word or _SORTINGS.convert),
)
Sorting: TypeAlias = Annotated[str, _SORTING]


@command("Multiply")
def multiply(factors: list[Permutation]) -> Permutation:
    """Apply each Permutation to the product of those before it in the list."""
    product = factors[0].copy()
    for factor in factors[1:]:
        product.values = product.values[_fitted(factor, len(product.values), "elements")]
    return product.named(f"mul_{len(factors)}")


@command("Permute part...")
def permute_part(first: Permutation, second: Permutation, start_index: Natural = 1) -> Permutation:
    """Apply the second Permutation to the part of the first that begins at Start index."""
    result = first.copy()
    part = part_of(result, start_index, start_index + len(second.values) - 1)
    part[:] = part[second.positions]
    return result


@command("Permute rows", name="{table}_{permutation}")
def permute_rows(permutation: Permutation, table: TableOfReal) -> TableOfReal:
    """Copy the table with its rows in the order of the Permutation."""
    return table.taken(_fitted(permutation, table.n_rows, "rows"), 0)


@command("Permute columns", name="{table}_{permutation}")
def permute_columns(permutation: Permutation, table: TableOfReal) -> TableOfReal:
    """Copy the table with its columns in the order of the Permutation."""
    return table.taken(_fitted(permutation, table.n_columns, "columns"), 1)


@command("Permute strings", name="{strings}_{permutation}")
def permute_strings(permutation: Permutation, strings: Strings) -> Strings:
    """Copy the strings in the order of the Permutation."""
    return Strings(take(strings.items, _fitted(permutation, len(strings.items), "strings")))


@command("To Permutation (sort row labels)")
def row_label_order(table: TableOfReal) -> Permutation:
    """Give the Permutation that sorts the rows by label."""
    return _sorting(table.row_labels)


@command("To Permutation...")
def string_order(strings: Strings, sorting: Sorting = "number-aware") -> Permutation:
    """Give the Permutation that sorts the strings. Number-aware puts "b9" before "b10".

    Older scripts give "yes" for alphabetical and "no" for none.
    """
    if not strings.items:
        raise ScriptError("There are no strings to put in order.")
    if sorting == "None":
        return Permutation(np.arange(1, len(strings.items) + 1))
    return _sorting(strings.items, number_aware_key if sorting == "number-aware" else None)


def _sorting(texts: list[str], key: Callable[[str], str] | None = None) -> Permutation:
    """Equal texts keep their order."""
    if len(set(texts[:_SAMPLE])) > _SAMPLE // 2:
        keys = list(map(key, texts)) if key else texts
        return Permutation(np.array(sorted(range(len(keys)), key=keys.__getitem__)) + 1)
    # These are labels that repeat, so only the distinct ones are compared.
    distinct, codes = group_codes(texts)
    if key:
        codes = group_codes(list(map(key, distinct)))[1][codes]
    return Permutation(stable_order((int(codes.max()) + 1, codes)) + 1)


def _fitted(permutation: Permutation, count: int, noun: str) -> IntArray:
    if len(permutation.values) != count:
        raise ScriptError(
            f'There are {count} {noun}, but "{permutation.name}" has {permutation.summary()}.'
        )
    return permutation.positions
