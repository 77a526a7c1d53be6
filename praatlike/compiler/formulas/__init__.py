"""Formulas: whole arrays at a time where that gives the result of going cell by cell."""

from praatlike.compiler.formulas.formula import CompiledFormula

__all__ = ["CompiledFormula"]
