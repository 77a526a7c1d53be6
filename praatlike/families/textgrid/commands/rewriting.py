"""Rewriting many labels at once."""

from collections.abc import Callable

from praatlike.errors import ScriptError
from praatlike.families.shared.plot_fields import IndexRange
from praatlike.families.shared.ranges import span
from praatlike.families.shared.replacing import SearchKind, replaced
from praatlike.families.textgrid.textgrid import TextGrid
from praatlike.families.textgrid.tiers import IntervalTier
from praatlike.runtime.registry.commands import command
from praatlike.runtime.registry.fields import Natural
from praatlike.runtime.session import Session
from praatlike.text.trigraphs import to_trigraphs, to_unicode

_FROM_FIRST = IndexRange(1, 0)


@command("Replace point texts...", old=["Replace point text..."])
@command("Replace interval texts...", old=["Replace interval text..."])
def replace_texts(
    session: Session,
    grid: TextGrid,
    tier_number: Natural = 1,
    interval_range: IndexRange = _FROM_FIRST,
    search: str = "a",
    replace: str = "b",
    search_and_replace_strings_are: SearchKind = "literals",
) -> None:
    """Replace every occurrence in the labels of a range of intervals or points; 0 means the edge.

    An empty literal matches the empty labels.
    """
    tier, kind = grid.tier(tier_number), search_and_replace_strings_are
    noun, labels = "interval" if isinstance(tier, IntervalTier) else "point", tier.labels
    part = span(*interval_range, len(labels), noun)
    if search:
        labels[part] = replaced(session, labels[part], search, replace, 0, kind)
    elif kind == "literals":
        labels[part] = [label or replace for label in labels[part]]
    else:
        raise ScriptError("The regular expression is empty.", '"^$" matches the empty labels.')


@command("Convert to backslash trigraphs")
def convert_to_trigraphs(grid: TextGrid) -> None:
    r"""Spell the symbols in all labels in ASCII, such as \sw for a schwa."""
    _rewrite(grid, to_trigraphs)


@command("Convert to Unicode")
def convert_to_unicode(grid: TextGrid) -> None:
    """Replace the backslash trigraphs in all labels by their symbols."""
    _rewrite(grid, to_unicode)


def _rewrite(grid: TextGrid, rewrite: Callable[[str], str]) -> None:
    for tier in grid.tiers:
        tier.labels[:] = map(rewrite, tier.labels)
