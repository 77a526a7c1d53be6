"""What the commands on labels share."""

TIME = {"time": "Time (s)"}


def criterion_labels(lead: str) -> dict[str, str]:
    """The labels of the two fields `criterion` and `text`."""
    return {"criterion": lead, "text": "...the text"}
