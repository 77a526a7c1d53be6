"""Multidimensional scaling: Configuration, Distance and their kin."""
