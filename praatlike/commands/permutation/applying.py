"""Applying a Permutation p, which gives new [i] = old [p [i]], and finding the one that sorts."""

from collections.abc import Callable
from typing import Annotated, TypeAlias

import numpy as np

from praatlike.commands.permutation.reordering import part_of
from praatlike.errors import ScriptError
from praatlike.numerics.arrays import IntArray
from praatlike.numerics.descriptive import group_codes
from praatlike.numerics.grouping import stable_order
from praatlike.objects.permutation import Permutation
from praatlike.objects.picking import take
from praatlike.objects.strings import Strings
from praatlike.objects.table_of_real import TableOfReal
from praatlike.runtime.commands import command
from praatlike.runtime.fields import Converter, Natural, choice
from praatlike.text.sorting import number_aware_key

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
