"""Sound and LongSound."""
