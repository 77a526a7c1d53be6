"""The parts of an array formula, and the ways to combine them that need no knowledge of names."""

from collections.abc import Callable
from typing import NamedTuple

import numpy as np

from praatlike.compiler.formulas.array_operations import merged
from praatlike.compiler.formulas.tiles import Cells, NotVectorizable, Tile
from praatlike.text.numbers import UNDEFINED
from praatlike.values import Kind

Compute = Callable[[Tile], Cells]


class Term(NamedTuple):
    compute: Compute
    kind: Kind = Kind.NUMBER
    is_boolean: bool = False
    varies: bool = True
    # It may fail, or is slow, so it must not be computed for cells whose branch does not need it.
    needs_masking: bool = False


def as_number(term: Term) -> Term:
    if term.kind is not Kind.NUMBER:
        raise NotVectorizable
    if not term.is_boolean:
        return term
    return term._replace(compute=lambda tile: term.compute(tile) * 1.0, is_boolean=False)


def as_scalar(term: Term) -> Term:
    return term if term.kind is Kind.STRING else as_number(term)


def as_truth(term: Term) -> Term:
    if term.is_boolean:
        return term
    compute = as_number(term).compute
    return term._replace(compute=lambda tile: compute(tile) != 0, is_boolean=True)


def unary(operator: str, operand: Term) -> Term:
    if operator == "not" and operand.is_boolean:
        return operand._replace(compute=lambda tile: ~operand.compute(tile))
    number = as_number(operand)
    if operator == "-":
        return number._replace(compute=lambda tile: -number.compute(tile))

    def negate(tile: Tile) -> Cells:
        x = number.compute(tile)
        return np.where(np.isfinite(x), x == 0, UNDEFINED)[()]

    return number._replace(compute=negate)


def conditional(condition: Term, then: Term, otherwise: Term) -> Term:
    is_boolean = then.is_boolean and otherwise.is_boolean
    if not is_boolean:
        then, otherwise = as_scalar(then), as_scalar(otherwise)
    if then.kind is not otherwise.kind:
        raise NotVectorizable
    test = as_truth(condition).compute
    needs_masking = then.needs_masking or otherwise.needs_masking
    dtype = bool if is_boolean else str if then.kind is Kind.STRING else float

    def compute(tile: Tile) -> Cells:
        chosen = test(tile)
        if not isinstance(chosen, np.ndarray):
            return (then if chosen else otherwise).compute(tile)
        n_chosen = np.count_nonzero(chosen)
        if n_chosen in (0, chosen.size):
            return (then if n_chosen else otherwise).compute(tile)
        if not needs_masking and dtype is not str:
            return np.where(chosen, then.compute(tile), otherwise.compute(tile))
        chosen = np.broadcast_to(chosen, tile.shape)
        parts = then.compute(tile.part(chosen)), otherwise.compute(tile.part(~chosen))
        return merged(chosen, *parts, dtype)

    return Term(
        compute, then.kind, is_boolean, needs_masking=needs_masking or condition.needs_masking
    )
