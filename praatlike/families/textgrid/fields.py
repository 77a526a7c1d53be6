"""What the commands on labels share."""

from collections.abc import Sequence

from praatlike.families.shared.conditions import TextTest, text_flags
from praatlike.runtime.session import Session

TIME = {"time": "Time (s)"}


def criterion_labels(lead: str) -> dict[str, str]:
    """The labels of the two fields `criterion` and `text`."""
    return {"criterion": lead, "text": "...the text"}


def passing(session: Session, labels: Sequence[str], criterion: TextTest, text: str) -> bytearray:
    """A 1 for each label that passes a test, and a 0 for the others."""
    return text_flags(labels, criterion, text, session.cancellation.poll)
