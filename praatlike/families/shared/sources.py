"""What all reading commands share."""

import os
from typing import TypeVar

from praatlike.objects.base import PraatObject
from praatlike.runtime.session import Session

Item = TypeVar("Item", bound=PraatObject)


def from_file(session: Session, item: Item, file: str) -> Item:
    """Name an object after its file. The store drops the extension."""
    item.source_file = os.path.normpath(session.files.absolute(file))
    return item.named(os.path.basename(file))


def warn_of_totals(session: Session, file: str, last_row_label: str) -> None:
    """A spreadsheet's last row may hold its sums, which would spoil every statistic."""
    if last_row_label.lower().rstrip(":") in ("total", "totals", "grand total"):
        session.warn(f'The last row of "{file}" is "{last_row_label}". It was read as data.')
