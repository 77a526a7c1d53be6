"""The commands of Strings."""
