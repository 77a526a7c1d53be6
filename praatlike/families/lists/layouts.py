"""The file layouts of Strings, Categories and Permutation."""

from collections.abc import Callable

from praatlike.families.lists.permutation import Permutation
from praatlike.families.lists.strings import Categories, Strings
from praatlike.formats.archive import Archive
from praatlike.formats.layouts import layout
from praatlike.numerics.permutations import first_missing


@layout(Strings)
def strings(io: Archive, texts: Strings, kind: type[Strings]) -> Strings:
    return kind(string_list(io, lambda: texts.items))


def string_list(io: Archive, get: Callable[[], list[str]]) -> list[str]:
    return io.texts("strings", get, io.size("numberOfStrings", lambda: len(get())))


@layout(Categories)
def categories(io: Archive, texts: Categories, kind: type[Categories]) -> Categories:
    return kind(io.categories(lambda: texts.items, io.size("size", lambda: len(texts.items))))


@layout(Permutation)
def permutation(io: Archive, order: Permutation, kind: type[Permutation]) -> Permutation:
    count = io.size("numberOfElements", lambda: len(order.values), least=1)
    values = io.integers("p", lambda: order.values, count)
    missing = first_missing(values)
    lacking = f"The elements should be the numbers 1 to {count}, but {missing} is absent."
    io.require(not missing, lacking)
    return kind(values)
