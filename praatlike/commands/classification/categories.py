"""The commands of Categories."""

from collections import Counter
from operator import ne

import numpy as np

from praatlike.commands.classification.tables import cross_tabulated
from praatlike.errors import ScriptError
from praatlike.numerics import descriptive
from praatlike.objects.classification import Confusion
from praatlike.objects.strings import Categories, Strings
from praatlike.runtime.commands import command
from praatlike.runtime.fields import Word
from praatlike.runtime.session import Session
from praatlike.text.numbers import UNDEFINED


@command("Create Categories...")
def create(name: Word = "empty") -> Categories:
    """Make an empty list of categories."""
    return Categories([])


@command("To Categories")
def from_strings(strings: Strings) -> Categories:
    """Take each string as the category of one observation."""
    return Categories(strings.items.copy())


@command("To Strings")
def to_strings(categories: Categories) -> Strings:
    """Copy the items to a Strings object."""
    return Strings(categories.items.copy())


@command("Append category...", old=["Append 1 category..."], each=False)
def append_category(categories: Categories, category: str = "") -> None:
    """Add an item at the end."""
    categories.items.append(category)


@command("Permute items (in-place)")
def permute(session: Session, categories: Categories) -> None:
    """Put the items in a random order."""
    session.random.shuffle(categories.items)


@command("To unique Categories", name="{categories}_uniq")
def to_unique(categories: Categories) -> Categories:
    """List each category once, sorted."""
    return Categories(sorted(set(categories.items)))


@command("Get number of categories", unit=" categories")
def number_of_items(categories: Categories) -> int:
    """Count the items, repeated ones included."""
    return len(categories.items)


@command("Get entropy", unit=" bits")
def entropy(categories: Categories) -> float:
    """Give the entropy of the distribution of the items, in bits."""
    return descriptive.entropy(np.fromiter(Counter(categories.items).values(), np.intp))


@command("Get number of differences", unit=" differences")
def number_of_differences(first: Categories, second: Categories) -> int:
    """Count the positions at which the two lists differ."""
    _check_paired(first, second)
    return sum(map(ne, first.items, second.items))


@command("Get fraction different", unit=" (fraction different)")
def fraction_different(first: Categories, second: Categories) -> float:
    """Give the share of the positions at which the two lists differ."""
    differences = number_of_differences(first, second)
    return differences / len(first.items) if first.items else UNDEFINED


@command("To Confusion", name="{first}_{second}")
def to_confusion(first: Categories, second: Categories) -> Confusion:
    """Count the pairs: the items of the first list are the stimuli, of the second the responses."""
    _check_paired(first, second)
    if not first.items:
        raise ScriptError("There are no categories to count.")
    stimuli, responses = descriptive.group_codes(first.items), descriptive.group_codes(second.items)
    return cross_tabulated(*stimuli, *responses)


def _check_paired(first: Categories, second: Categories) -> None:
    if len(first.items) != len(second.items):
        raise ScriptError(
            f'The lists should be equally long, but "{first.name}" has {first.summary()} '
            f'and "{second.name}" has {len(second.items)}.'
        )
