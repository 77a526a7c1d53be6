# Written by scripts/generate_index.py from the declarations. Edit those.

from praatlike.api.calling import call as call
from praatlike.api.engine import Progress as Progress
from praatlike.api.interpreter import Interpreter as Interpreter
from praatlike.api.interpreter import Result as Result
from praatlike.api.matlab import canoncorr as canoncorr
from praatlike.errors import ScriptError as ScriptError
from praatlike.families.classification.tables import ClassificationTable as ClassificationTable
from praatlike.families.classification.tables import Confusion as Confusion
from praatlike.families.lists.permutation import Permutation as Permutation
from praatlike.families.lists.strings import Categories as Categories
from praatlike.families.lists.strings import Strings as Strings
from praatlike.families.matrices.matrix import ActivationList as ActivationList
from praatlike.families.matrices.matrix import Matrix as Matrix
from praatlike.families.matrices.matrix import PatternList as PatternList
from praatlike.families.matrices.svd import SVD as SVD
from praatlike.families.multivariate.cca import CCA as CCA
from praatlike.families.multivariate.discriminant import Discriminant as Discriminant
from praatlike.families.multivariate.eigen import Eigen as Eigen
from praatlike.families.multivariate.eigen import PCA as PCA
from praatlike.families.multivariate.ica import ICA as ICA
from praatlike.families.multivariate.multivariate_regression import MultivariateRegression as MultivariateRegression
from praatlike.families.multivariate.regression import LinearRegression as LinearRegression
from praatlike.families.multivariate.regression import LogisticRegression as LogisticRegression
from praatlike.families.multivariate.sscp import Correlation as Correlation
from praatlike.families.multivariate.sscp import Covariance as Covariance
from praatlike.families.multivariate.sscp import SSCP as SSCP
from praatlike.families.networks.ffnet import FFNet as FFNet
from praatlike.families.scaling.configuration import Configuration as Configuration
from praatlike.families.scaling.configuration import Dissimilarity as Dissimilarity
from praatlike.families.scaling.configuration import Distance as Distance
from praatlike.families.scaling.transform import AffineTransform as AffineTransform
from praatlike.families.scaling.transform import Procrustes as Procrustes
from praatlike.families.sound.sound import Sound as Sound
from praatlike.families.tables.table import Table as Table
from praatlike.families.tables.table_of_real import TableOfReal as TableOfReal
from praatlike.families.textgrid.textgrid import TextGrid as TextGrid
from praatlike.families.textgrid.tiers import IntervalTier as IntervalTier
from praatlike.families.textgrid.tiers import TextTier as TextTier
from praatlike.objects.base import PraatObject as PraatObject
from praatlike.runtime.session import Question as Question
from praatlike.syntax.forms import FormField as FormField
from praatlike.syntax.script import parse as parse
from praatlike.tools.batch.many import run_many as run_many
from praatlike.tools.batch.runs import RunResult as RunResult

__version__: str
