"""Eigenvalues and eigenvectors: making an Eigen, and what it shares with PCA and Discriminant."""

import math
from collections.abc import Sequence

import numpy as np

from praatlike.commands.matrix.algebra import symmetric_cells
from praatlike.commands.multivariate.answers import element
from praatlike.commands.multivariate.checks import NamingColumns
from praatlike.commands.ranges import check_equal_sizes
from praatlike.errors import ScriptError
from praatlike.numerics.linear import symmetric_eigen
from praatlike.numerics.multivariate.principal import generalized_eigen
from praatlike.objects.discriminant import Discriminant
from praatlike.objects.eigen import PCA, Eigen, EigenSystem
from praatlike.objects.grid import checked_position
from praatlike.objects.matrix import Matrix
from praatlike.objects.table_of_real import TableOfReal
from praatlike.runtime.commands import Measured, command
from praatlike.runtime.fields import Natural


@command("To Eigen")
def matrix_to_eigen(matrix: Matrix) -> Eigen:
    """Find the eigenvalues and eigenvectors of a symmetric matrix."""
    return Eigen(*symmetric_eigen(symmetric_cells(matrix)))


@command("To Eigen (gsvd)", name="gsvd")
def generalized(first: TableOfReal, second: TableOfReal) -> Eigen:
    """For the tables A and B, solve A'A v = value B'B v."""
    check_equal_sizes([first, second], 1)
    with NamingColumns(second.column_labels):
        return Eigen(*generalized_eigen(first.defined_cells(), second.defined_cells()))


@command("Extract Eigen")
def extract_eigen(system: PCA | Discriminant) -> Eigen:
    """Copy the eigenvalues and eigenvectors."""
    return Eigen(system.eigenvalues.copy(), system.eigenvectors.copy())


@command("Get number of eigenvalues", unit=" (number of eigenvalues)")
def number_of_eigenvalues(eigen: Eigen) -> int:
    """Count the eigenvalues."""
    return len(eigen.eigenvalues)


@command("Get number of eigenvectors", unit=" (number of eigenvectors)")
def number_of_eigenvectors(system: EigenSystem) -> int:
    """Count the eigenvectors."""
    return len(system.eigenvalues)


@command("Get eigenvector dimension", unit=" (dimension)")
def eigenvector_dimension(system: EigenSystem) -> int:
    """Give the number of elements of an eigenvector."""
    return system.dimension


@command("Get eigenvalue...")
def eigenvalue(system: EigenSystem, eigenvalue_number: Natural = 1) -> Measured:
    """Give an eigenvalue; the first is the largest."""
    bracket = "["
    if isinstance(system, Discriminant):
        checked_position(eigenvalue_number, len(system.eigenvalues), "eigenvalue")
        bracket = "[)"  # as Praat prints it
    value = element(system.eigenvalues, eigenvalue_number)
    return Measured(value, f" (eigenvalue {bracket}{eigenvalue_number}])")


@command("Get sum of eigenvalues...")
def sum_of_eigenvalues(
    system: EigenSystem, left_eigenvalue_range: int = 0, right_eigenvalue_range: int = 0
) -> Measured:
    """Add up a range of eigenvalues, where 0 means the edge."""
    values = system.eigenvalues
    first, last = max(left_eigenvalue_range, 1), max(right_eigenvalue_range, 0) or len(values)
    total = float(values[first - 1 : last].sum()) if first <= last <= len(values) else math.nan
    remark = f" (sum of eigenvalues [{left_eigenvalue_range}..{right_eigenvalue_range}])"
    return Measured(total, "" if isinstance(system, Discriminant) else remark)


@command("Get eigenvector element...")
def eigenvector_element(
    system: EigenSystem, eigenvector_number: Natural = 1, element_number: Natural = 1
) -> Measured:
    """Give one element of an eigenvector, which has length 1."""
    value = element(system.eigenvectors, eigenvector_number, element_number)
    remark = f" (eigenvector [{eigenvector_number}] element [{element_number}])"
    return Measured(value, "" if isinstance(system, Discriminant) else remark)


@command("Invert eigenvector...", each=False)
def invert_eigenvector(system: EigenSystem, eigenvector_number: Natural = 1) -> None:
    """Change the sign of an eigenvector."""
    vectors = system.eigenvectors
    vectors[checked_position(eigenvector_number, len(vectors), "eigenvector")] *= -1


@command("Align eigenvectors")
def align_components(analyses: list[PCA]) -> None:
    """Turn the eigenvectors of the later objects so that they point the way of the first's."""
    _align(analyses)


@command("Align eigenvectors")
def align_functions(analyses: list[Discriminant]) -> None:
    """Turn the eigenvectors of the later objects so that they point the way of the first's."""
    _align(analyses)


def _align(systems: Sequence[EigenSystem]) -> None:
    check_equal_dimensions(systems)
    reference = systems[0].eigenvectors
    for system in systems[1:]:
        vectors = system.eigenvectors[: len(reference)]
        vectors[np.vecdot(vectors, reference[: len(vectors)]) < 0] *= -1


def check_equal_dimensions(systems: Sequence[EigenSystem]) -> None:
    first = systems[0]
    for other in systems:
        if other.dimension != first.dimension:
            raise ScriptError(
                f'The eigenvectors should be equally long, but those of "{first.name}" have '
                f'{first.dimension} elements and those of "{other.name}" have {other.dimension}.'
            )
