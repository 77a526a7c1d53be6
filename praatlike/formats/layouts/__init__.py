"""The fields of each type, declared once for all three formats. `archive.py` says how."""

from praatlike.formats.layouts import analyses, models, tables

__all__ = ["analyses", "models", "tables"]
