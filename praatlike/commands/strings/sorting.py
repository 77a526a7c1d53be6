"""The `Sort` commands of lists. They stand apart so that sorting Strings does not import numpy."""

from praatlike.lazy import np
from praatlike.objects.permutation import Permutation
from praatlike.objects.strings import Categories, Strings
from praatlike.runtime.commands import command


@command("Sort")
def sort_texts(texts: Strings | Categories) -> None:
    """Sort the items by code point, so capitals come first."""
    texts.items.sort()


@command("Sort", each=False)
def sort_permutation(permutation: Permutation) -> None:
    """Put the numbers in ascending order."""
    permutation.values = np.arange(1, len(permutation.values) + 1)
