"""Strings, Categories and Permutation."""
