"""The commands that draw objects."""
