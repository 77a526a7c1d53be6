"""The commands of Table."""
