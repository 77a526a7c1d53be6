"""The layouts of networks, transforms and regressions."""

import numpy as np

from praatlike.formats.archive import Archive
from praatlike.formats.layouts.registry import layout
from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.networks.layers import count_weights
from praatlike.objects.ffnet import FFNet
from praatlike.objects.multivariate_regression import MultivariateRegression
from praatlike.objects.regression import Factor, LinearRegression, LogisticRegression, Regression
from praatlike.objects.transform import AffineTransform, Procrustes, Transform

_LOGISTIC = 1  # the only non-linearity that there is


@layout(FFNet, version=1)
def network(io: Archive, net: FFNet, kind: type[FFNet]) -> FFNet:
    n_layers = io.size("numberOfLayers", lambda: len(net.sizes) - 1, least=1)
    n_inputs = io.size("numberOfInputs", lambda: net.sizes[0], least=1)
    n_outputs = io.size("numberOfOutputs", lambda: net.sizes[-1]) if io.version >= 1 else None
    units = io.integers("numberOfUnitsInLayer", lambda: np.array(net.sizes[1:]), n_layers)
    sizes = [n_inputs, *units.tolist()]
    io.require(min(sizes) >= 1, "Each layer needs at least one unit.")
    cause = f"The net has {n_outputs} outputs, but {sizes[-1]} units in its last layer."
    io.require(n_outputs in (None, sizes[-1]), cause)
    are_linear = io.integer("outputsAreLinear", lambda: net.outputs_are_linear, n_bytes=2)
    non_linearity = io.integer("nonLinearityType", lambda: _LOGISTIC, n_bytes=2)
    io.require(non_linearity == _LOGISTIC, '"nonLinearityType" should be 1.')
    cost_function = io.integer("costFunctionType", lambda: net.cost_function, n_bytes=2)
    io.require(cost_function in (1, 2), '"costFunctionType" should be 1 or 2.')
    count = io.size("outputCategories: size", lambda: len(net.categories))
    io.require(count in (0, sizes[-1]), f"There are {count} categories for {sizes[-1]} outputs.")
    categories = io.texts("outputCategories", lambda: net.categories, count, "string")
    n_weights = count_weights(sizes)
    io.same_size("numberOfWeights", lambda: len(net.weights), n_weights)
    weights = io.reals("w", lambda: net.weights, n_weights)
    return kind(sizes, weights, bool(are_linear), categories, cost_function)


def _map(io: Archive, transform: Transform) -> tuple[FloatArray, FloatArray]:
    dimension = io.size("dimension", lambda: len(transform.translation), least=1)
    translation = io.reals("t", lambda: transform.translation, dimension)
    return io.reals("r", lambda: transform.matrix, dimension, dimension), translation


@layout(AffineTransform)
def affine(io: Archive, transform: Transform, kind: type[Transform]) -> Transform:
    return kind(*_map(io, transform))


@layout(Procrustes)
def procrustes(io: Archive, transform: Procrustes, kind: type[Procrustes]) -> Procrustes:
    return kind(*_map(io, transform), io.real("s", lambda: transform.scale))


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
