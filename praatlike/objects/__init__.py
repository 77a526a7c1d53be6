"""The data types. They hold numpy arrays and know nothing of scripts."""

from __future__ import annotations

from importlib import import_module

from praatlike.objects.base import PraatObject

# Each type with the module that defines it, so that naming a type imports nothing.
TYPE_MODULES = {
    "TableOfReal": "table_of_real",
    "SSCP": "sscp",
    "Covariance": "sscp",
    "Correlation": "sscp",
    "Eigen": "eigen",
    "PCA": "eigen",
    "CCA": "cca",
    "ICA": "ica",
    "MultivariateRegression": "multivariate_regression",
    "Discriminant": "discriminant",
    "ClassificationTable": "classification",
    "Confusion": "classification",
    "Configuration": "configuration",
    "Distance": "configuration",
    "Dissimilarity": "configuration",
    "AffineTransform": "transform",
    "Procrustes": "transform",
    "FFNet": "ffnet",
    "Matrix": "matrix",
    "PatternList": "matrix",
    "ActivationList": "matrix",
    "Categories": "strings",
    "Strings": "strings",
    "Permutation": "permutation",
    "SVD": "svd",
    "Table": "table",
    "LinearRegression": "regression",
    "LogisticRegression": "regression",
}


def object_type(name: str) -> type[PraatObject]:
    """The class for a name in `TYPE_MODULES`."""
    found: type[PraatObject] = getattr(import_module(f"{__name__}.{TYPE_MODULES[name]}"), name)
    return found
