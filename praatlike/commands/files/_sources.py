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
