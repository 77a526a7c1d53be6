"""The commands of the Picture window."""
