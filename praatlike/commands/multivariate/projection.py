"""Projecting data on principal components, and back. As in Praat, only z-scores are centred."""

from typing import TypeVar

import numpy as np

from praatlike.commands.multivariate.answers import fraction
from praatlike.commands.multivariate.checks import check_order, check_variables, leading
from praatlike.commands.multivariate.pca import COMPONENT_RANGE, table_to_pca
from praatlike.errors import ScriptError
from praatlike.limits import check_size
from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.multivariate.principal import project_scatter
from praatlike.numerics.scatter import centred_product, centroid_and_sscp
from praatlike.objects.configuration import Configuration
from praatlike.objects.discriminant import Discriminant
from praatlike.objects.eigen import PCA
from praatlike.objects.grid import ArrayGrid
from praatlike.objects.matrix import Matrix, PatternList
from praatlike.objects.sscp import SSCP, Covariance
from praatlike.objects.table_of_real import TableOfReal
from praatlike.runtime.commands import command
from praatlike.runtime.fields import Natural, RealVector, written
from praatlike.text.labels import numbered

Projectable = TypeVar("Projectable", SSCP, Covariance)


def _first_vectors(pca: PCA, data: ArrayGrid, wanted: int, axis: int = 1) -> FloatArray:
    check_variables(data, pca, pca.labels, axis)
    return pca.eigenvectors[: leading(wanted, len(pca.eigenvalues), "dimensions", clips=True)]


@command("To TableOfReal (project rows)...", old=["To TableOfReal..."], name="{pca}_{table}")
def project_table(
    pca: PCA, table: TableOfReal, number_of_dimensions_to_keep: int = 0
) -> TableOfReal:
    """Project the rows on the first components (0: all), without centring them."""
    vectors = _first_vectors(pca, table, number_of_dimensions_to_keep)
    return TableOfReal(table.values @ vectors.T, table.row_labels, numbered(len(vectors), "pc"))


@command("To Configuration...", name="{pca}_{table}")
def to_configuration(pca: PCA, table: TableOfReal, number_of_dimensions: int = 0) -> Configuration:
    """Project the rows on the first components (0: all), without centring them."""
    vectors = _first_vectors(pca, table, number_of_dimensions)
    return Configuration(table.values @ vectors.T, table.row_labels, numbered(len(vectors), "pc"))


@command("To Configuration (pca)...", name="{table}_pca")
def table_to_configuration(table: TableOfReal, number_of_dimensions: Natural = 2) -> Configuration:
    """Project the rows on their own first principal components."""
    return to_configuration(table_to_pca(table), table, number_of_dimensions)


@command("To TableOfReal (z-scores)...", name="{pca}_{table}_zscores")
def z_scores(pca: PCA, table: TableOfReal, number_of_dimensions: int = 0) -> TableOfReal:
    """Give the centred rows along the first components (0: all), in standard deviations."""
    vectors = _first_vectors(pca, table, number_of_dimensions)
    weights = vectors.T / np.sqrt(pca.eigenvalues[: len(vectors)])
    scores = centred_product(table.values, pca.centroid, weights)
    return TableOfReal(scores, table.row_labels, numbered(len(vectors), "pc"))


@command("To Matrix (project rows)...", name="{pca}_{matrix}")
def project_rows(pca: PCA, matrix: Matrix | PatternList, number_of_dimensions: int = 0) -> Matrix:
    """Project the rows on the first components (0: all), without centring them."""
    vectors = _first_vectors(pca, matrix, number_of_dimensions)
    return Matrix(matrix.values @ vectors.T, y=matrix.y)


@command("To Matrix (project columns)...", old=["To Matrix (pc)..."], name="{pca}_{matrix}")
def project_columns(pca: PCA, matrix: Matrix, number_of_dimensions: int = 0) -> Matrix:
    """Project the columns on the first components (0: all), without centring them."""
    vectors = _first_vectors(pca, matrix, number_of_dimensions, axis=0)
    return Matrix(vectors @ matrix.values, x=matrix.x)


@command("Project", name="{system}_{sscp}")
def project_sscp(system: PCA | Discriminant, sscp: SSCP) -> SSCP:
    """Give the sums of squares and cross products along the eigenvectors."""
    return _projected(system, sscp)


@command("Project", name="{pca}_{covariance}")
def project_covariance(pca: PCA, covariance: Covariance) -> Covariance:
    """Give the covariances along the components."""
    return _projected(pca, covariance)


def _projected(system: PCA | Discriminant, scatter: Projectable) -> Projectable:
    labels = system.labels if isinstance(system, PCA) else system.column_labels
    check_variables(scatter, system, labels)
    vectors = system.eigenvectors
    leading(0, len(vectors), "eigenvectors")
    values = project_scatter(scatter.symmetric_cells(), vectors)
    return scatter.of(values, None, scatter.n_observations, vectors @ scatter.centroid)


@command("Get fraction variance...", labels=COMPONENT_RANGE)
def fraction_variance(pca: PCA, table: TableOfReal, first: Natural = 1, last: Natural = 1) -> float:
    """Give the share of some components in the variance of a table along all of them."""
    vectors = _first_vectors(pca, table, 0)
    check_size(pca.dimension, pca.dimension)
    sscp = centroid_and_sscp(table.defined_cells())[1]
    return fraction(np.vecdot(vectors @ sscp, vectors), first, last)


@command("To TableOfReal (reconstruct)", name="{pca}_{scores}")
def reconstruct(pca: PCA, scores: Configuration) -> TableOfReal:
    """Turn scores on the first components back into the original variables."""
    vectors = pca.eigenvectors[: leading(scores.n_columns, len(pca.eigenvalues), "dimensions")]
    check_order(scores.column_labels, pca, numbered(len(vectors), "pc"))
    check_size(scores.n_rows, pca.dimension)
    return TableOfReal(scores.values @ vectors, scores.row_labels, pca.labels)


@command("To TableOfReal (reconstruct 1)...", name="{pca}_reconstructed")
def reconstruct_one(pca: PCA, coefficients: RealVector = written("1.0 1.0")) -> TableOfReal:
    """Turn one score for each component back into the original variables."""
    if len(coefficients) != len(pca.eigenvalues):
        raise ScriptError(
            f"There should be a coefficient for each of the {len(pca.eigenvalues)} components, "
            f"not {len(coefficients)}."
        )
    return TableOfReal(coefficients[None] @ pca.eigenvectors, ["1"], pca.labels)
