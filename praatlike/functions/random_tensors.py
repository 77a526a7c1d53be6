"""Random vectors and matrices, and shuffling."""

from collections.abc import Callable
from typing import Any

from praatlike.functions.random_numbers import (
    Shape,
    bernoullis,
    gammas,
    gaussians,
    integers,
    uniforms,
)
from praatlike.limits import check_size
from praatlike.runtime.operations import whole
from praatlike.runtime.registry.functions import FUNCTIONS, Function, function
from praatlike.runtime.session import Session
from praatlike.values import Matrix, StringVector, Vector


def _declare(names: tuple[str, str], draw: Callable[..., Any], first: str, second: str) -> None:
    """Declare a vector and a matrix function, each sized by numbers or by a model."""

    def vector(session: Session, size: int, a: float, b: float) -> Vector:
        check_size(size)
        values: Vector = draw(session, (size,), a, b)
        return values

    def vector_like(session: Session, model: Vector, a: float, b: float) -> Vector:
        return vector(session, len(model), a, b)

    def matrix(session: Session, nrow: int, ncol: int, a: float, b: float) -> Matrix:
        check_size(nrow, ncol)
        return vector(session, nrow * ncol, a, b).reshape(nrow, ncol)

    def matrix_like(session: Session, model: Matrix, a: float, b: float) -> Matrix:
        return matrix(session, len(model), model.shape[1], a, b)

    of = f"`{names[0].rstrip('#')}` values"
    forms: list[tuple[str, Callable[..., Any], str]] = [
        (names[0], vector, f"A vector of {of}."),
        (names[0], vector_like, f"A vector of {of}, as long as the model."),
        (names[1], matrix, f"A matrix of {of}."),
        (names[1], matrix_like, f"A matrix of {of}, with the shape of the model."),
    ]
    for name, form, doc in forms:
        form.__doc__ = doc
        declaration = Function(name, form)
        *sizes, a, b = declaration.parameters
        declaration.parameters = [*sizes, a._replace(name=first), b._replace(name=second)]
        FUNCTIONS.declare(name, declaration)


def _integers(session: Session, shape: Shape, low: float, high: float) -> Any:
    return integers(session, shape, float(whole(low)), float(whole(high)))


_declare(("randomUniform#", "randomUniform##"), uniforms, "low", "high")
_declare(("randomInteger#", "randomInteger##"), _integers, "low", "high")
_declare(("randomGauss#", "randomGauss##"), gaussians, "mean", "sd")
_declare(("randomGamma#", "randomGamma##"), gammas, "shape", "rate")


@function("randomBernoulli#")
def bernoulli_vector(session: Session, p: Vector) -> Vector:
    """For each element, 1 with that chance, and otherwise 0."""
    values: Vector = bernoullis(session, p.shape, p)
    return values


@function("shuffle#")
def shuffle(session: Session, v: Vector) -> Vector:
    """The elements in a random order."""
    shuffled = v.copy()
    session.random.shuffle(shuffled)
    return shuffled


@function("shuffle$#")
def shuffle_strings(session: Session, strings: StringVector) -> StringVector:
    """The strings in a random order."""
    shuffled = strings.copy()
    session.random.shuffle(shuffled)
    return shuffled
