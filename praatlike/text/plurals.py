"""Counts in words."""


def counted(count: int, noun: str) -> str:
    """A count with its noun, such as "1 row" or "3 rows"."""
    return f"{count} {noun}{'' if count == 1 else 's'}"
