"""A fast interpreter for Praat scripts on tables and multivariate statistics."""

from importlib import import_module
from typing import TYPE_CHECKING

__version__ = "0.1.0"

# Each name is imported on first use, so that a run pays only for what it needs.
_MODULES = {
    "FormField": "syntax.forms",
    "Interpreter": "interpreter",
    "PraatObject": "objects.base",
    "Progress": "engine",
    "Question": "runtime.forms",
    "Result": "interpreter",
    "RunResult": "batch",
    "ScriptError": "errors",
    "call": "calling",
    "canoncorr": "matlab",
    "load_ipython_extension": "notebook",
    "parse": "syntax.script",
    "run_many": "batch",
}

if TYPE_CHECKING:
    from praatlike.batch import RunResult, run_many
    from praatlike.calling import call
    from praatlike.engine import Progress
    from praatlike.errors import ScriptError
    from praatlike.interpreter import Interpreter, Result
    from praatlike.matlab import canoncorr
    from praatlike.objects.base import PraatObject
    from praatlike.objects.cca import CCA
    from praatlike.objects.classification import ClassificationTable, Confusion
    from praatlike.objects.configuration import Configuration, Dissimilarity, Distance
    from praatlike.objects.discriminant import Discriminant
    from praatlike.objects.eigen import PCA, Eigen
    from praatlike.objects.ffnet import FFNet
    from praatlike.objects.ica import ICA
    from praatlike.objects.matrix import ActivationList, Matrix, PatternList
    from praatlike.objects.multivariate_regression import MultivariateRegression
    from praatlike.objects.permutation import Permutation
    from praatlike.objects.regression import LinearRegression, LogisticRegression
    from praatlike.objects.sscp import SSCP, Correlation, Covariance
    from praatlike.objects.strings import Categories, Strings
    from praatlike.objects.svd import SVD
    from praatlike.objects.table import Table
    from praatlike.objects.table_of_real import TableOfReal
    from praatlike.objects.transform import AffineTransform, Procrustes
    from praatlike.runtime.forms import Question
    from praatlike.syntax.forms import FormField
    from praatlike.syntax.script import parse
else:

    def __getattr__(name):
        if name in _MODULES:
            found = getattr(import_module(f"praatlike.{_MODULES[name]}"), name)
        elif name in __all__:
            found = import_module("praatlike.objects").object_type(name)
        else:
            raise AttributeError(f"module 'praatlike' has no attribute {name!r}")
        globals()[name] = found
        return found

    def __dir__():
        return __all__


__all__ = [
    "CCA", "ICA", "PCA", "SSCP", "SVD", "ActivationList", "AffineTransform", "Categories",
    "ClassificationTable", "Configuration", "Confusion", "Correlation", "Covariance",
    "Discriminant", "Dissimilarity", "Distance", "Eigen", "FFNet", "FormField", "Interpreter",
    "LinearRegression", "LogisticRegression", "Matrix", "MultivariateRegression", "PatternList",
    "Permutation", "PraatObject", "Procrustes", "Progress", "Question", "Result", "RunResult",
    "ScriptError", "Strings", "Table", "TableOfReal", "call", "canoncorr", "parse", "run_many",
]  # fmt: skip
