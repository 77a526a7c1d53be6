"""Praat's object files and delimited tables."""
