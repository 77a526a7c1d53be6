"""The file layouts of multivariate analyses and regressions."""

from typing import Any

import numpy as np

from praatlike.families.lists.layouts import string_list
from praatlike.families.multivariate.cca import CCA
from praatlike.families.multivariate.discriminant import Discriminant
from praatlike.families.multivariate.eigen import Eigen, EigenSystem
from praatlike.families.multivariate.ica import ICA
from praatlike.families.multivariate.multivariate_regression import MultivariateRegression
from praatlike.families.multivariate.pca import PCA
from praatlike.families.multivariate.regression import (
    Factor,
    FitStatistics,
    LinearRegression,
    LogisticRegression,
    Regression,
)
from praatlike.families.multivariate.sscp import SSCP, Correlation, Covariance, Scatter
from praatlike.families.tables.layouts import labelled_cells
from praatlike.formats.archive import Archive, Get
from praatlike.formats.layouts import APPENDICES, Appendix, layout, member
from praatlike.numerics.arrays import FloatArray


@layout(SSCP, Covariance, Correlation)
def scatter(io: Archive, table: Scatter, kind: type[Scatter]) -> Scatter:
    cells = labelled_cells(io, table)
    n_columns = cells[0].shape[1]
    n_observations = io.real("numberOfObservations", lambda: table.n_observations)
    io.require(n_observations >= 0, "The number of observations is negative or undefined.")
    centroid = io.reals("centroid", lambda: table.centroid, n_columns)
    return kind(*cells, n_observations=n_observations, centroid=centroid)


def _eigen(io: Archive, system: EigenSystem) -> tuple[FloatArray, FloatArray]:
    count = io.size("numberOfEigenvalues", lambda: len(system.eigenvalues))
    dimension = io.size("dimension", lambda: system.eigenvectors.shape[1], least=1)
    values = io.reals("eigenvalues", lambda: system.eigenvalues, count)
    return values, io.reals("eigenvectors", lambda: system.eigenvectors, count, dimension)


@layout(Eigen)
def eigen(io: Archive, system: Eigen, kind: type[Eigen]) -> Eigen:
    return kind(*_eigen(io, system))


@layout(PCA)
def principal_components(io: Archive, pca: PCA, kind: type[PCA]) -> PCA:
    values, vectors = _eigen(io, pca)
    dimension = vectors.shape[1]
    n_observations = io.size("numberOfObservations", lambda: pca.n_observations)
    labels = io.texts("labels", lambda: pca.labels, dimension)
    centroid = io.reals("centroid", lambda: pca.centroid, dimension)
    return kind(values, vectors, n_observations, labels, centroid)


@layout(CCA)
def canonical_correlations(io: Archive, cca: CCA, kind: type[CCA]) -> CCA:
    count = io.size("numberOfCoefficients", lambda: len(cca.y.eigenvalues), least=1)
    n_observations = io.size("numberOfObservations", lambda: cca.n_observations)
    y_labels = string_list(io, lambda: cca.y_labels) if io.flag("yLabels", lambda: True) else []
    x_labels = string_list(io, lambda: cca.x_labels) if io.flag("xLabels", lambda: True) else []
    y, y_labels = _variate(io, "y", lambda: cca.y, y_labels, count)
    x, x_labels = _variate(io, "x", lambda: cca.x, x_labels, count)
    return kind(y, x, y_labels, x_labels, n_observations)


def _variate(
    io: Archive, name: str, get: Get[Eigen], labels: list[str], count: int
) -> tuple[Eigen, list[str]]:
    io.present(name)
    values, vectors = _eigen(io, io.part(get))
    found, dimension = vectors.shape
    io.require(found == count, f'"{name}" has {found} eigenvalues for {count} coefficients.')
    cause = f'"{name}" has {dimension} dimensions, but {len(labels)} labels.'
    io.require(len(labels) in (0, dimension), cause)
    return Eigen(values, vectors), labels or [""] * dimension


def _prediction(io: Archive, cca: Any) -> None:
    n_columns = len(cca.y_labels) + len(cca.x_labels)
    cca.centroid = io.reals("centroid", lambda: cca.centroid, n_columns)
    cca.scales = io.reals("scales", lambda: cca.scales, n_columns)
    cca.slopes = io.reals("slopes", lambda: cca.slopes, *cca.y.eigenvectors.shape)


def _structure(io: Archive, cca: Any) -> None:
    shape = len(cca.y.eigenvalues), len(cca.y_labels) + len(cca.x_labels)
    cca.structure = io.reals("structure", lambda: cca.structure, *shape)


APPENDICES[CCA] = [
    Appendix("prediction", lambda cca: cca.centroid is not None, _prediction),
    Appendix("loadings", lambda cca: cca.structure is not None, _structure, since=2),
]


@layout(Discriminant, version=1)
def discriminant(io: Archive, analysis: Discriminant, kind: type[Discriminant]) -> Discriminant:
    if io.version >= 1:
        io.present("eigen")
    values, vectors = _eigen(io, analysis)
    n_groups = io.size("numberOfGroups", lambda: len(analysis.groups), least=1)
    io.present("groups")
    io.same_size("size", lambda: n_groups, n_groups)
    with io.section("item []: "):
        groups = [_group(io, analysis, i, vectors.shape[1]) for i in range(n_groups)]
    io.present("total")
    total = _fitting(io, scatter(io, io.part(lambda: analysis.total), SSCP), vectors.shape[1])
    priors = io.reals("aprioriProbabilities", lambda: analysis.priors, n_groups)
    costs = io.reals("costs", lambda: analysis.costs, n_groups, n_groups)
    # Groups that are perfectly separated give an infinite eigenvalue, which is saved as undefined.
    values = np.where(np.isnan(values), np.inf, values)
    labels = [group.name for group in groups]
    return kind(values, vectors, labels, [g.named("") for g in groups], total, priors, costs)


def _group(io: Archive, analysis: Discriminant, index: int, dimension: int) -> SSCP:
    group = io.part(lambda: analysis.groups[index])
    return _fitting(
        io, member(io, index + 1, group, lambda: analysis.group_labels[index]), dimension
    )


def _fitting(io: Archive, item: object, dimension: int) -> SSCP:
    if not isinstance(item, SSCP) or item.n_columns != dimension:
        raise io.fault(f"This part of the Discriminant should be an SSCP of {dimension} columns.")
    return item


@layout(ICA)
def independent_components(io: Archive, ica: ICA, kind: type[ICA]) -> ICA:
    count = io.size("numberOfComponents", lambda: len(ica.mixing), least=1)
    dimension = io.size("dimension", lambda: len(ica.labels), least=count)
    n_observations = io.size("numberOfObservations", lambda: len(ica.sources), least=1)
    return kind(
        labels=io.texts("labels", lambda: ica.labels, dimension),
        centroid=io.reals("centroid", lambda: ica.centroid, dimension),
        mixing=io.reals("mixing", lambda: ica.mixing, count, dimension),
        unmixing=io.reals("unmixing", lambda: ica.unmixing, dimension, count),
        row_labels=io.texts("rowLabels", lambda: ica.row_labels, n_observations),
        sources=io.reals("sources", lambda: ica.sources, n_observations, count),
    )


def _terms(io: Archive, fit: Regression) -> tuple[float, list[Factor]]:
    intercept = io.real("intercept", lambda: fit.intercept)
    count = io.size("parameters: size", lambda: len(fit.factors))
    return intercept, [_factor(io, fit, index) for index in range(count)]


def _factor(io: Archive, fit: Regression, index: int) -> Factor:
    with io.section(f"parameters [{index + 1}]:"):
        return Factor(
            io.text("label", lambda: fit.factors[index].label),
            io.real("minimum", lambda: fit.factors[index].minimum),
            io.real("maximum", lambda: fit.factors[index].maximum),
            io.real("value", lambda: fit.factors[index].coefficient),
        )


@layout(LinearRegression)
def linear(io: Archive, fit: Regression, kind: type[Regression]) -> Regression:
    return kind(*_terms(io, fit))


@layout(LogisticRegression)
def logistic(io: Archive, fit: LogisticRegression, kind: type[LogisticRegression]) -> Regression:
    return kind(
        *_terms(io, fit),
        io.text("dependent1", lambda: fit.dependent1),
        io.text("dependent2", lambda: fit.dependent2),
    )


def _statistics(io: Archive, fit: Any) -> None:
    known = fit.statistics
    dependent = io.text("dependent", lambda: known.dependent)
    count = io.real("numberOfObservations", lambda: known.n_observations)
    io.require(0 < count < np.inf, "The number of observations should be positive.")
    rank = io.size("rank", lambda: known.rank)
    io.require(rank <= len(fit.factors), "The rank is more than the number of factors.")
    fit.statistics = FitStatistics(
        dependent,
        count,
        rank,
        io.reals("standardErrors", lambda: known.standard_errors, 1 + len(fit.factors)),
        io.real("deviance", lambda: known.deviance),
        io.real("nullDeviance", lambda: known.null_deviance),
    )


APPENDICES[LinearRegression] = APPENDICES[LogisticRegression] = [
    Appendix("statistics", lambda fit: fit.statistics is not None, _statistics, since=2)
]


@layout(MultivariateRegression)
def multivariate(
    io: Archive, fit: MultivariateRegression, kind: type[MultivariateRegression]
) -> MultivariateRegression:
    ny = io.size("numberOfDependents", lambda: len(fit.y_labels), least=1)
    nx = io.size("numberOfPredictors", lambda: len(fit.x_labels))
    return kind(
        n_observations=io.size("numberOfObservations", lambda: fit.n_observations, least=1 + nx),
        y_labels=io.texts("yLabels", lambda: fit.y_labels, ny),
        x_labels=io.texts("xLabels", lambda: fit.x_labels, nx),
        coefficients=io.reals("coefficients", lambda: fit.coefficients, 1 + nx, ny),
        standard_errors=io.reals("standardErrors", lambda: fit.standard_errors, 1 + nx, ny),
        r_squared=io.reals("rSquared", lambda: fit.r_squared, ny),
        residual_deviations=io.reals("residualDeviations", lambda: fit.residual_deviations, ny),
    )
