"""Compiling lines into which values are interpolated."""
