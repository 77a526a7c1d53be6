"""Declaring commands and functions, finding them, and calling them."""
