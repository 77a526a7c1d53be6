"""Formulas: whole arrays at a time where that gives the result of going cell by cell."""

from praatlike.compiler.formulas.formula import CompiledFormula, WithLiterals

__all__ = ["CompiledFormula", "WithLiterals"]
