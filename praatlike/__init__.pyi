# Written by scripts/generate_index.py from the declarations. Edit those.
# mypy: disable-error-code="overload-overlap, overload-cannot-match, override"

from collections.abc import Iterator, Sequence
from os import PathLike
from typing import Any, Literal, Protocol, Self, TypeAlias, overload

import numpy as np
from numpy.typing import ArrayLike, NDArray

from praatlike import praat as praat
from praatlike.api.ported import enumerations, mfcc, pitch
from praatlike.api.ported.cells import OpenRange
from praatlike.api.ported.mfcc import CepstralFrame
from praatlike.api.ported.pitch import PitchCandidate, PitchFrame
from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.sampling import Axis

from praatlike.api.calling import call as call
from praatlike.api.engine import Progress as Progress
from praatlike.api.interpreter import Interpreter as Interpreter
from praatlike.api.interpreter import Result as Result
from praatlike.api.matlab import canoncorr as canoncorr
from praatlike.api.ported.data import read as read
from praatlike.api.ported.enumerations import AmplitudeScaling as AmplitudeScaling
from praatlike.api.ported.enumerations import FormantUnit as FormantUnit
from praatlike.api.ported.enumerations import Interpolation as Interpolation
from praatlike.api.ported.enumerations import PitchUnit as PitchUnit
from praatlike.api.ported.enumerations import SignalOutsideTimeDomain as SignalOutsideTimeDomain
from praatlike.api.ported.enumerations import SoundFileFormat as SoundFileFormat
from praatlike.api.ported.enumerations import SpectralAnalysisWindowShape as SpectralAnalysisWindowShape
from praatlike.api.ported.enumerations import ValueInterpolation as ValueInterpolation
from praatlike.api.ported.enumerations import WindowShape as WindowShape
from praatlike.api.ported.names import Data as Data
from praatlike.api.ported.names import PRAAT_VERSION as PRAAT_VERSION
from praatlike.api.ported.names import PraatError as PraatError
from praatlike.api.ported.names import PraatFatal as PraatFatal
from praatlike.api.ported.names import Thing as Thing
from praatlike.api.ported.names import VERSION as VERSION
from praatlike.errors import PraatWarning as PraatWarning
from praatlike.errors import ScriptError as ScriptError
from praatlike.families.classification.tables import ClassificationTable as _ClassificationTable
from praatlike.families.classification.tables import Confusion as _Confusion
from praatlike.families.lists.permutation import Permutation as _Permutation
from praatlike.families.lists.strings import Categories as _Categories
from praatlike.families.lists.strings import Strings as _Strings
from praatlike.families.matrices.matrix import ActivationList as _ActivationList
from praatlike.families.matrices.matrix import Matrix as _Matrix
from praatlike.families.matrices.matrix import PatternList as _PatternList
from praatlike.families.matrices.svd import SVD as _SVD
from praatlike.families.multivariate.cca import CCA as _CCA
from praatlike.families.multivariate.discriminant import Discriminant as _Discriminant
from praatlike.families.multivariate.eigen import Eigen as _Eigen
from praatlike.families.multivariate.ica import ICA as _ICA
from praatlike.families.multivariate.multivariate_regression import MultivariateRegression as _MultivariateRegression
from praatlike.families.multivariate.pca import PCA as _PCA
from praatlike.families.multivariate.regression import LinearRegression as _LinearRegression
from praatlike.families.multivariate.regression import LogisticRegression as _LogisticRegression
from praatlike.families.multivariate.sscp import Correlation as _Correlation
from praatlike.families.multivariate.sscp import Covariance as _Covariance
from praatlike.families.multivariate.sscp import SSCP as _SSCP
from praatlike.families.networks.ffnet import FFNet as _FFNet
from praatlike.families.pitch.levels import Harmonicity as _Harmonicity
from praatlike.families.pitch.levels import Intensity as _Intensity
from praatlike.families.pitch.manipulation import Manipulation as _Manipulation
from praatlike.families.pitch.pitch import Pitch as _Pitch
from praatlike.families.pitch.point_process import PointProcess as _PointProcess
from praatlike.families.pitch.real_tiers import AmplitudeTier as _AmplitudeTier
from praatlike.families.pitch.real_tiers import DurationTier as _DurationTier
from praatlike.families.pitch.real_tiers import IntensityTier as _IntensityTier
from praatlike.families.pitch.real_tiers import PitchTier as _PitchTier
from praatlike.families.scaling.configuration import Configuration as _Configuration
from praatlike.families.scaling.configuration import Dissimilarity as _Dissimilarity
from praatlike.families.scaling.configuration import Distance as _Distance
from praatlike.families.scaling.transform import AffineTransform as _AffineTransform
from praatlike.families.scaling.transform import Procrustes as _Procrustes
from praatlike.families.sound.long_sound import LongSound as _LongSound
from praatlike.families.sound.sound import Sound as _Sound
from praatlike.families.spectrum.cepstrum import PowerCepstrogram as _PowerCepstrogram
from praatlike.families.spectrum.cepstrum import PowerCepstrum as _PowerCepstrum
from praatlike.families.spectrum.formant import Formant as _Formant
from praatlike.families.spectrum.formant_grid import FormantGrid as _FormantGrid
from praatlike.families.spectrum.formant_tier import FormantTier as _FormantTier
from praatlike.families.spectrum.lpc import LPC as _LPC
from praatlike.families.spectrum.ltas import Ltas as _Ltas
from praatlike.families.spectrum.mfcc import MFCC as _MFCC
from praatlike.families.spectrum.spectrogram import Spectrogram as _Spectrogram
from praatlike.families.spectrum.spectrum import Spectrum as _Spectrum
from praatlike.families.spectrum.spectrum import SpectrumTier as _SpectrumTier
from praatlike.families.tables.table import Table as _Table
from praatlike.families.tables.table_of_real import TableOfReal as _TableOfReal
from praatlike.families.textgrid.textgrid import TextGrid as _TextGrid
from praatlike.families.textgrid.tiers import IntervalTier as _IntervalTier
from praatlike.families.textgrid.tiers import TextTier as _TextTier
from praatlike.families.textgrid.word_list import WordList as _WordList
from praatlike.objects.base import PraatObject as PraatObject
from praatlike.runtime.session import Question as Question
from praatlike.syntax.forms import FormField as FormField
from praatlike.syntax.script import parse as parse
from praatlike.tools.batch.many import run_many as run_many
from praatlike.tools.batch.runs import RunResult as RunResult

__version__: str

class _TableLike(Protocol):
    """A DataFrame or an array."""
    @property
    def ndim(self) -> int: ...

class ActivationList(_ActivationList):
    "The activations of one layer of a neural net, a row for each pattern."
    FileFormat: TypeAlias = enumerations.FileFormat
    @staticmethod
    def read(file_path: str | PathLike[str]) -> Any:
        "Read a recording, an object file or a table. A file of several objects gives a list."
    @property
    def class_name(self) -> str:
        "The name of the type."
    @property
    def full_name(self) -> str:
        "The type, and the name in quotes."
    def save(self, file_path: str | PathLike[str], format: str = 'TEXT') -> None:
        "Save an object file: \"TEXT\", \"SHORT_TEXT\" or \"BINARY\"."
    def formula(self, /, formula: str = 'self') -> None:
        "Give each cell the value of a formula, row by row."
    def get_average_costs(self, net: FFNet, patterns: PatternList | _TableLike, /, cost_function: Literal["minimum-squared-error", "minimum-cross-entropy"] | str = 'minimum-squared-error') -> float:
        "Give the total costs divided by the number of patterns."
    def get_total_costs(self, net: FFNet, patterns: PatternList | _TableLike, /, cost_function: Literal["minimum-squared-error", "minimum-cross-entropy"] | str = 'minimum-squared-error') -> float:
        "Give half the sum of the squared errors, or the cross-entropy, over all patterns."
    def info(self, /) -> str:
        "Describe the object."
    def learn(self, net: FFNet, patterns: PatternList | _TableLike, /, maximum_number_of_epochs: int = 100, tolerance_of_minimizer: float = 1e-07, cost_function: Literal["minimum-squared-error", "minimum-cross-entropy"] | str = 'minimum-squared-error') -> None:
        "Train the net further. Each epoch is one step of Levenberg-Marquardt or L-BFGS."
    def learn_slow(self, net: FFNet, patterns: PatternList | _TableLike, /, maximum_number_of_epochs: int = 100, tolerance_of_minimizer: float = 1e-07, learning_rate: float = 0.1, momentum: float = 0.9, cost_function: Literal["minimum-squared-error", "minimum-cross-entropy"] | str = 'minimum-squared-error') -> None:
        "Train the net further by plain gradient descent with momentum, a step in each epoch."
    def rename(self, /, new_name: str = '') -> None:
        "Give the object another name. Blanks and most punctuation become underscores."
    def save_as_binary_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one binary file, the quickest form to write and read."
    def save_as_short_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file that holds only their values."
    def save_as_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file, with the name of each field."
    def to_categories(self, net: FFNet, /, categorization_method: Literal["winner-takes-all", "stochastic"] | str = 'winner-takes-all') -> Categories:
        "Label each row by its highest output, or at random in proportion to its outputs."
    def to_matrix(self, /) -> Matrix:
        "Copy the cells to a plain Matrix."
    def to_pattern_list(self, /) -> PatternList:
        "Take the activations as the inputs for another net."
    def to_table_of_real(self, categories: Categories, /) -> TableOfReal:
        "Copy the activations to a table whose rows are labelled by the categories."
    @overload
    def view_edit(self, /) -> None:
        "Warn that there is no editor window, and go on."
    @overload
    def view_edit(self, others: PraatObject | Sequence[PraatObject], /) -> None:
        "Warn that there is no editor window, and go on."

class AffineTransform(_AffineTransform):
    "Any linear map, followed by a translation."
    FileFormat: TypeAlias = enumerations.FileFormat
    @staticmethod
    def read(file_path: str | PathLike[str]) -> Any:
        "Read a recording, an object file or a table. A file of several objects gives a list."
    @property
    def class_name(self) -> str:
        "The name of the type."
    @property
    def full_name(self) -> str:
        "The type, and the name in quotes."
    def save(self, file_path: str | PathLike[str], format: str = 'TEXT') -> None:
        "Save an object file: \"TEXT\", \"SHORT_TEXT\" or \"BINARY\"."
    def get_transformation_element(self, /, row_number: int = 1, column_number: int = 1) -> float:
        "Give a cell of the matrix, without any scale."
    def get_translation_element(self, /, index: int = 1) -> float:
        "Give the translation along one dimension."
    def info(self, /) -> str:
        "Describe the object."
    def invert(self, /) -> AffineTransform:
        "Make the transform that undoes this one."
    def rename(self, /, new_name: str = '') -> None:
        "Give the object another name. Blanks and most punctuation become underscores."
    def save_as_binary_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one binary file, the quickest form to write and read."
    def save_as_short_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file that holds only their values."
    def save_as_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file, with the name of each field."
    def to_configuration(self, points: Configuration, /) -> Configuration:
        "Move each point x to s x R + t, where only a Procrustes has a scale s."
    def to_configuration_inverse(self, points: Configuration, /) -> Configuration:
        "Move the points back: for a Procrustes, each y goes to (y - t) R' / s."
    @overload
    def view_edit(self, /) -> None:
        "Warn that there is no editor window, and go on."
    @overload
    def view_edit(self, others: PraatObject | Sequence[PraatObject], /) -> None:
        "Warn that there is no editor window, and go on."

class AmplitudeTier(_AmplitudeTier):
    "A sound pressure in pascal, or a gain as a factor."
    FileFormat: TypeAlias = enumerations.FileFormat
    @staticmethod
    def read(file_path: str | PathLike[str]) -> Any:
        "Read a recording, an object file or a table. A file of several objects gives a list."
    @property
    def class_name(self) -> str:
        "The name of the type."
    @property
    def full_name(self) -> str:
        "The type, and the name in quotes."
    def save(self, file_path: str | PathLike[str], format: str = 'TEXT') -> None:
        "Save an object file: \"TEXT\", \"SHORT_TEXT\" or \"BINARY\"."
    def add_point(self, /, time: float = 0.5, sound_pressure: float = 0.8) -> None:
        "Add a point, unless there is one at that time."
    def down_to_point_process(self, /) -> PointProcess:
        "Keep the times of the points, without their values."
    def down_to_table_of_real(self, /) -> TableOfReal:
        "Make a row of each point, with its time and its sound pressure."
    def formula(self, /, formula: str = 'self') -> None:
        "Give each point the value of a formula, in which x is its time and col its number."
    def get_end_time(self, /) -> float:
        "Give the end of the time domain."
    def get_high_index_from_time(self, /, time: float = 0.5) -> float:
        "Give the number of the first point at or after a time, or one more than there are."
    def get_low_index_from_time(self, /, time: float = 0.5) -> float:
        "Give the number of the last point at or before a time, or 0; undefined in an empty tier."
    def get_nearest_index_from_time(self, /, time: float = 0.5) -> float:
        "Give the number of the point nearest to a time, the earlier one at a tie."
    def get_number_of_points(self, /) -> int:
        "Count the points."
    def get_start_time(self, /) -> float:
        "Give the start of the time domain."
    def get_time_from_index(self, /, point_number: int = 10) -> float:
        "Give the time of a point; undefined if there is no such point."
    def get_total_duration(self, /) -> float:
        "Give the length of the time domain."
    def get_value_at_index(self, /, point_number: int = 10) -> float:
        "Give the value of a point; undefined if there is no such point."
    def get_value_at_time(self, /, time: float = 0.5) -> float:
        "Read the curve: straight between the points, and level beyond the outer ones."
    def info(self, /) -> str:
        "Describe the object."
    def multiply(self, sound: Sound, /) -> Sound:
        "Multiply each sample by the curve, and then scale the peak to 0.9."
    @overload
    def play(self, /) -> None:
        "Warn that nothing can be played, and go on. In a notebook a Sound has a player."
    @overload
    def play(self, others: PraatObject | Sequence[PraatObject], /) -> None:
        "Warn that nothing can be played, and go on. In a notebook a Sound has a player."
    @overload
    def play_part(self, /, from_time: float = 0.0, to_time: float = 10.0) -> None:
        "Warn that nothing can be played, and go on."
    @overload
    def play_part(self, others: PraatObject | Sequence[PraatObject], /, from_time: float = 0.0, to_time: float = 10.0) -> None:
        "Warn that nothing can be played, and go on."
    def remove_point(self, /, point_number: int = 1) -> None:
        "Remove a point, if it exists."
    def remove_point_near(self, /, time: float = 0.5) -> None:
        "Remove the point that is nearest to a time."
    def remove_points_between(self, /, left_time_range: float = 0.0, right_time_range: float = 1.0) -> None:
        "Remove the points in a range, its ends included. Here 0 and 0 does not mean everything."
    def rename(self, /, new_name: str = '') -> None:
        "Give the object another name. Blanks and most punctuation become underscores."
    def save_as_binary_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one binary file, the quickest form to write and read."
    def save_as_short_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file that holds only their values."
    def save_as_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file, with the name of each field."
    def scale_times_by(self, /, factor: float = 2.0) -> None:
        "Multiply every time in the object by a factor."
    def scale_times_to(self, /, new_start_time: float = 0.0, new_end_time: float = 1.0) -> None:
        "Stretch all times, so that the object gets a new time domain."
    def shift_times_by(self, /, shift: float = 0.5) -> None:
        "Add a number of seconds to every time in the object."
    def shift_times_to(self, /, shift: Literal["start time", "centre time", "end time"] | str = 'start time', to_time: float = 0.0) -> None:
        "Shift all times, so that the start, the centre or the end comes to lie at a given time."
    def shift_to_zero(self, /) -> None:
        "Shift all times, so that the time domain starts at 0."
    def to_intensity_tier(self, /, threshold: float = -10000.0) -> IntensityTier:
        "Convert the sizes of the points from pascal to dB, and raise them to the threshold."
    def to_interval_tier(self, /) -> IntervalTier:
        "Make a tier with the same time domain, and one empty interval."
    def to_text_grid(self, /, all_tier_names: str = 'Mary John bell', point_tiers: str = 'bell') -> TextGrid:
        "Make a TextGrid with the same time domain, and an empty tier for each name."
    def to_text_tier(self, /) -> TextTier:
        "Make a tier with the same time domain, and no points."
    @overload
    def view_edit(self, /) -> None:
        "Warn that there is no editor window, and go on."
    @overload
    def view_edit(self, others: PraatObject | Sequence[PraatObject], /) -> None:
        "Warn that there is no editor window, and go on."

class CCA(_CCA):
    "A canonical correlation analysis of ny dependent and nx independent variables, with k pairs."
    FileFormat: TypeAlias = enumerations.FileFormat
    @staticmethod
    def read(file_path: str | PathLike[str]) -> Any:
        "Read a recording, an object file or a table. A file of several objects gives a list."
    @property
    def class_name(self) -> str:
        "The name of the type."
    @property
    def full_name(self) -> str:
        "The type, and the name in quotes."
    def save(self, file_path: str | PathLike[str], format: str = 'TEXT') -> None:
        "Save an object file: \"TEXT\", \"SHORT_TEXT\" or \"BINARY\"."
    def draw_eigenvector(self, /, x_or_y: Literal["y", "x"] | str = 'y', eigenvector_number: int = 1, component_loadings: bool = False, left_element_range: int = 0, right_element_range: int = 0, left_amplitude_range: float = -1.0, right_amplitude_range: float = 1.0, mark_size: float = 1.0, mark_string: str = '+', connect_points: bool = True, garnish: bool = True) -> None:
        "Draw the weights of one canonical variate, of the dependent (y) or the other (x) set."
    def extract_eigen(self, /, set_: Literal["Dependent", "Independent"] | str = 'Dependent') -> Eigen:
        "Copy the squared correlations and the weights of one set."
    def get_correlation(self, /, coefficient_number: int = 1) -> float:
        "Give a canonical correlation; the first is the largest."
    def get_eigenvector_element(self, /, x_or_y: Literal["y", "x"] | str = 'y', eigenvector_number: int = 1, element_number: int = 1) -> float:
        "Give the weight of a variable in a canonical variate. The weights of one have length 1."
    def get_number_of_correlations(self, /) -> int:
        "Count the canonical pairs."
    def get_redundancy_sl(self, correlation: Correlation, /, x_or_y: Literal["y", "x"] | str = 'y', first: int = 1, last: int = 1) -> float:
        "Give the share of a set's standardized variance that the other set's variates explain."
    def get_variance_fraction(self, correlation: Correlation, /, x_or_y: Literal["y", "x"] | str = 'y', first: int = 1, last: int = 1) -> float:
        "Give the share of a set's standardized variance that some of its own variates carry."
    def get_zero_correlation_probability(self, /, coefficient_number: int = 1) -> float:
        "Test whether this correlation and all later ones are zero (Bartlett)."
    def info(self, /) -> str:
        "Describe the object."
    def rename(self, /, new_name: str = '') -> None:
        "Give the object another name. Blanks and most punctuation become underscores."
    def report(self, /) -> str:
        "Give the whole analysis in aligned tables: its estimates, tests and fit."
    def save_as_binary_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one binary file, the quickest form to write and read."
    def save_as_short_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file that holds only their values."
    def save_as_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file, with the name of each field."
    def tabulate_tests(self, /) -> TableOfReal:
        "For each pair, test whether its correlation and all later ones are zero."
    @overload
    def to_table_of_real_loadings(self, table: TableOfReal | _TableLike, /) -> TableOfReal:
        "Correlate each canonical variate (dv for y, iv for x) with each column."
    @overload
    def to_table_of_real_loadings(self, correlation: Correlation, /) -> TableOfReal:
        "Correlate each canonical variate (dv for y, iv for x) with each variable."
    def to_table_of_real_scores(self, table: TableOfReal | _TableLike, /, number_of_canonical_correlations: int = 0) -> TableOfReal:
        "Give the first canonical variates (0: all) of each row: those of y, then those of x."
    @overload
    def view_edit(self, /) -> None:
        "Warn that there is no editor window, and go on."
    @overload
    def view_edit(self, others: PraatObject | Sequence[PraatObject], /) -> None:
        "Warn that there is no editor window, and go on."

class Categories(_Categories):
    "A category label for each of a series of observations."
    FileFormat: TypeAlias = enumerations.FileFormat
    @staticmethod
    def read(file_path: str | PathLike[str]) -> Any:
        "Read a recording, an object file or a table. A file of several objects gives a list."
    @property
    def class_name(self) -> str:
        "The name of the type."
    @property
    def full_name(self) -> str:
        "The type, and the name in quotes."
    def save(self, file_path: str | PathLike[str], format: str = 'TEXT') -> None:
        "Save an object file: \"TEXT\", \"SHORT_TEXT\" or \"BINARY\"."
    def append_category(self, /, category: str = '') -> None:
        "Add an item at the end."
    def get_average_costs(self, net: FFNet, patterns: PatternList | _TableLike, /, cost_function: Literal["minimum-squared-error", "minimum-cross-entropy"] | str = 'minimum-squared-error') -> float:
        "Give the total costs divided by the number of patterns."
    def get_entropy(self, /) -> float:
        "Give the entropy of the distribution of the items, in bits."
    def get_fraction_different(self, second: Categories, /) -> float:
        "Give the share of the positions at which the two lists differ."
    def get_number_of_categories(self, /) -> int:
        "Count the items, repeated ones included."
    def get_number_of_differences(self, second: Categories, /) -> int:
        "Count the positions at which the two lists differ."
    def get_total_costs(self, net: FFNet, patterns: PatternList | _TableLike, /, cost_function: Literal["minimum-squared-error", "minimum-cross-entropy"] | str = 'minimum-squared-error') -> float:
        "Give half the sum of the squared errors, or the cross-entropy, over all patterns."
    def info(self, /) -> str:
        "Describe the object."
    def learn(self, net: FFNet, patterns: PatternList | _TableLike, /, maximum_number_of_epochs: int = 100, tolerance_of_minimizer: float = 1e-07, cost_function: Literal["minimum-squared-error", "minimum-cross-entropy"] | str = 'minimum-squared-error') -> None:
        "Train the net further. Each epoch is one step of Levenberg-Marquardt or L-BFGS."
    def learn_slow(self, net: FFNet, patterns: PatternList | _TableLike, /, maximum_number_of_epochs: int = 100, tolerance_of_minimizer: float = 1e-07, learning_rate: float = 0.1, momentum: float = 0.9, cost_function: Literal["minimum-squared-error", "minimum-cross-entropy"] | str = 'minimum-squared-error') -> None:
        "Train the net further by plain gradient descent with momentum, a step in each epoch."
    def permute_items_in_place(self, /) -> None:
        "Put the items in a random order."
    def rename(self, /, new_name: str = '') -> None:
        "Give the object another name. Blanks and most punctuation become underscores."
    def save_as_binary_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one binary file, the quickest form to write and read."
    def save_as_short_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file that holds only their values."
    def save_as_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file, with the name of each field."
    def sort(self, /) -> None:
        "Sort the items by code point, so capitals come first."
    def to_activation_list(self, net: FFNet, /) -> ActivationList:
        "Give the ideal outputs for each item: 1 for its category, and 0 for the others."
    def to_confusion(self, second: Categories, /) -> Confusion:
        "Count the pairs: the items of the first list are the stimuli, of the second the responses."
    def to_discriminant(self, patterns: PatternList | _TableLike, /) -> Discriminant:
        "Find the directions that best separate the categories of the patterns."
    def to_ffnet(self, patterns: PatternList | _TableLike, /, hidden_1: int = 0, hidden_2: int = 0) -> FFNet:
        "Make an untrained net for these patterns, with an output for each distinct category."
    def to_strings(self, /) -> Strings:
        "Copy the items to a Strings object."
    @overload
    def to_table_of_real(self, matrix: Matrix | _TableLike, /) -> TableOfReal:
        "Copy the cells to a table whose rows are labelled by the categories."
    @overload
    def to_table_of_real(self, patterns: PatternList | _TableLike, /) -> TableOfReal:
        "Copy the patterns to a table whose rows are labelled by the categories."
    @overload
    def to_table_of_real(self, activations: ActivationList, /) -> TableOfReal:
        "Copy the activations to a table whose rows are labelled by the categories."
    def to_unique_categories(self, /) -> Categories:
        "List each category once, sorted."
    @overload
    def view_edit(self, /) -> None:
        "Warn that there is no editor window, and go on."
    @overload
    def view_edit(self, others: PraatObject | Sequence[PraatObject], /) -> None:
        "Warn that there is no editor window, and go on."

class ClassificationTable(_ClassificationTable):
    "The probability of each class (column) for each observation (row)."
    FileFormat: TypeAlias = enumerations.FileFormat
    @staticmethod
    def read(file_path: str | PathLike[str]) -> Any:
        "Read a recording, an object file or a table. A file of several objects gives a list."
    @property
    def class_name(self) -> str:
        "The name of the type."
    @property
    def full_name(self) -> str:
        "The type, and the name in quotes."
    def save(self, file_path: str | PathLike[str], format: str = 'TEXT') -> None:
        "Save an object file: \"TEXT\", \"SHORT_TEXT\" or \"BINARY\"."
    @overload
    def append(self, /) -> ClassificationTable:
        "Stack the tables in list order. The column labels are those of the last."
    @overload
    def append(self, others: ClassificationTable | Confusion | Correlation | Covariance | Dissimilarity | Distance | TableOfReal | _TableLike | Sequence[ClassificationTable | Confusion | Correlation | Covariance | Dissimilarity | Distance | TableOfReal | _TableLike], /) -> ClassificationTable:
        "Stack the tables in list order. The column labels are those of the last."
    def draw_as_numbers(self, /, from_row: int = 1, to_row: int = 0, format: Literal["decimal", "exponential", "free", "rational"] | str = 'free', precision: int = 5) -> None:
        "Write the cells and their labels as a table."
    def draw_as_numbers_if(self, /, from_row: int = 1, to_row: int = 0, format: Literal["decimal", "exponential", "free", "rational"] | str = 'free', precision: int = 5, condition: str = 'self <> 0') -> None:
        "Write the labels, and the cells for which a condition holds."
    def draw_as_squares(self, /, from_row: int = 1, to_row: int = 0, from_column: int = 1, to_column: int = 0, garnish: bool = True) -> None:
        "Draw each cell as a square with an area that shows its size, solid if it is negative."
    def draw_horizontal_lines(self, /, from_row: int = 1, to_row: int = 0) -> None:
        "Draw lines between the rows that `Draw as numbers` writes."
    def draw_left_and_right_lines(self, /, from_row: int = 1, to_row: int = 0) -> None:
        "Draw lines on both sides of what `Draw as numbers` writes."
    def draw_top_and_bottom_lines(self, /, from_row: int = 1, to_row: int = 0) -> None:
        "Draw lines above and below what `Draw as numbers` writes."
    def draw_vertical_lines(self, /, from_row: int = 1, to_row: int = 0) -> None:
        "Draw lines between the columns that `Draw as numbers` writes."
    def extract_column_labels_as_strings(self, /) -> Strings:
        "List the column labels."
    def extract_columns_by_number(self, /, column_numbers: ArrayLike = '1 2') -> TableOfReal:
        "Copy the given columns, in the given order. \"1:3 7\" means 1, 2, 3 and 7."
    def extract_columns_where(self, /, condition: str = 'col mod 3 = 0') -> TableOfReal:
        "Copy the columns in any of whose cells the condition holds."
    def extract_columns_where_row(self, /, row: int = 1, is_: Literal["equal to", "not equal to", "less than", "less than or equal to", "greater than", "greater than or equal to"] | str = 'equal to', the_value: float = 0.0) -> TableOfReal:
        "Copy the columns whose value in one row passes a test."
    def extract_columns_whose_label(self, /, test: Literal["is equal to", "is not equal to", "contains", "does not contain", "starts with", "does not start with", "ends with", "does not end with", "contains a word equal to", "does not contain a word equal to", "contains a word starting with", "does not contain a word starting with", "contains a word ending with", "does not contain a word ending with", "contains ink equal to", "does not contain ink equal to", "contains ink starting with", "does not contain ink starting with", "contains ink ending with", "does not contain ink ending with", "matches (regex)"] | str = 'is equal to', the_text: str = 'a') -> TableOfReal:
        "Copy the columns whose label passes a test."
    def extract_row_labels_as_strings(self, /) -> Strings:
        "List the row labels."
    def extract_rows_by_number(self, /, row_numbers: ArrayLike = '1 2') -> TableOfReal:
        "Copy the given rows, in the given order. \"1:3 7\" means 1, 2, 3 and 7."
    def extract_rows_where(self, /, condition: str = 'row mod 3 = 0') -> TableOfReal:
        "Copy the rows in any of whose cells the condition holds."
    def extract_rows_where_column(self, /, column: int = 1, is_: Literal["equal to", "not equal to", "less than", "less than or equal to", "greater than", "greater than or equal to"] | str = 'equal to', the_value: float = 0.0) -> TableOfReal:
        "Copy the rows whose value in one column passes a test."
    def extract_rows_whose_label(self, /, test: Literal["is equal to", "is not equal to", "contains", "does not contain", "starts with", "does not start with", "ends with", "does not end with", "contains a word equal to", "does not contain a word equal to", "contains a word starting with", "does not contain a word starting with", "contains a word ending with", "does not contain a word ending with", "contains ink equal to", "does not contain ink equal to", "contains ink starting with", "does not contain ink starting with", "contains ink ending with", "does not contain ink ending with", "matches (regex)"] | str = 'is equal to', the_text: str = 'a') -> TableOfReal:
        "Copy the rows whose label passes a test."
    def formula(self, /, formula: str = 'if col = 5 then self + self [6] else self fi') -> None:
        "Give each cell the value of a formula, row by row."
    def get_class_index_at_maximum_in_row(self, /, row_number: int = 1) -> int:
        "Give the column of the likeliest class of a row; 0 if there is no such row."
    def get_class_label_at_maximum_in_row(self, /, row_number: int = 1) -> str:
        "Give the label of the likeliest class of a row; empty if there is no such row."
    def get_column_index(self, /, column_label: str = '') -> int:
        "Give the number of the first column with this label, or 0."
    def get_column_label(self, /, column_number: int = 1) -> str:
        "Give the label of a column."
    def get_number_of_columns(self, /) -> int:
        "Count the columns."
    def get_number_of_rows(self, /) -> int:
        "Count the rows."
    def get_row_index(self, /, row_label: str = '') -> int:
        "Give the number of the first row with this label, or 0."
    def get_row_label(self, /, row_number: int = 1) -> str:
        "Give the label of a row."
    def get_value(self, /, row_number: int = 1, column_number: int = 1) -> float:
        "Give the number in a cell."
    def increase_confusion_count(self, confusion: Confusion, /) -> None:
        "Count each row in the Confusion: its label is the stimulus, its class the response."
    def info(self, /) -> str:
        "Describe the object."
    def insert_column_index(self, /, column_number: int = 1) -> None:
        "Insert a column of zeros, which gets this number."
    def insert_row_index(self, /, row_number: int = 1) -> None:
        "Insert a row of zeros, which gets this number."
    def remove_column_index(self, /, column_number: int = 1) -> None:
        "Remove a column, unless it is the only one."
    def remove_row_index(self, /, row_number: int = 1) -> None:
        "Remove a row, unless it is the only one."
    def rename(self, /, new_name: str = '') -> None:
        "Give the object another name. Blanks and most punctuation become underscores."
    def save_as_binary_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one binary file, the quickest form to write and read."
    def save_as_headerless_spreadsheet_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the labels and numbers between tabs, with a question mark for an empty label."
    def save_as_short_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file that holds only their values."
    def save_as_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file, with the name of each field."
    def select_columns_where_row(self, /, columns: ArrayLike = '1 2', row_condition: str = '1') -> TableOfReal:
        "Copy the given columns of the rows where the condition holds, as Praat did in 2003."
    def set_column_label_index(self, /, column_number: int = 1, label: str = '') -> None:
        "Label a column. A column that does not exist gives a warning."
    def set_column_label_label(self, /, old_label: str = '', new_label: str = '') -> None:
        "Relabel the first column with the old label. An absent label gives a warning."
    def set_row_label_index(self, /, row_number: int = 1, label: str = '') -> None:
        "Label a row. A row that does not exist gives a warning."
    def set_row_label_label(self, /, old_label: str = '', new_label: str = '') -> None:
        "Relabel the first row with the old label. An absent label gives a warning."
    def set_value(self, /, row_number: int = 1, column_number: int = 1, new_value: float = 0.0) -> None:
        "Put a number in a cell."
    def sort_by_column(self, /, column: int = 1, secondary_column: int = 0) -> None:
        "Sort the rows by one column, and ties by another (0: none). Undefined values go last."
    def sort_by_label(self, /, column1: int = 1, column2: int = 0) -> None:
        "Sort the rows by label, and equal labels by the values in two columns (0: none)."
    def to_confusion(self, /, only_class_labels: bool = True) -> Confusion:
        "Count how often each row label goes with each likeliest class."
    def to_correlation_columns(self, /) -> Correlation:
        "Give the cosines between the columns, which are not centred."
    def to_matrix(self, /) -> Matrix:
        "Copy the cells, without the labels."
    def to_strings_max_prob(self, /) -> Strings:
        "List the likeliest class of each row."
    def to_table(self, /, label_of_first_column: str = 'rowLabel') -> Table:
        "Make a Table, with the row labels in its first column. An empty label becomes \"?\"."
    def to_table_of_real(self, /) -> TableOfReal:
        "Copy the cells and labels to a plain table."
    @overload
    def view_edit(self, /) -> None:
        "Warn that there is no editor window, and go on."
    @overload
    def view_edit(self, others: PraatObject | Sequence[PraatObject], /) -> None:
        "Warn that there is no editor window, and go on."

class Configuration(_Configuration):
    "A point in each row, with the Minkowski metric and dimension weights for its distances."
    FileFormat: TypeAlias = enumerations.FileFormat
    @staticmethod
    def read(file_path: str | PathLike[str]) -> Any:
        "Read a recording, an object file or a table. A file of several objects gives a list."
    @property
    def class_name(self) -> str:
        "The name of the type."
    @property
    def full_name(self) -> str:
        "The type, and the name in quotes."
    def save(self, file_path: str | PathLike[str], format: str = 'TEXT') -> None:
        "Save an object file: \"TEXT\", \"SHORT_TEXT\" or \"BINARY\"."
    def centralize(self, /) -> None:
        "Move the centroid to the origin."
    def draw(self, /, horizontal_dimension: int = 1, vertical_dimension: int = 2, left_horizontal_range: float = 0.0, right_horizontal_range: float = 0.0, left_vertical_range: float = 0.0, right_vertical_range: float = 0.0, label_size: int = 12, use_row_labels: bool = False, label: str = '+', garnish: bool = True) -> None:
        "Plot the points in two of their dimensions, or along a line if they have only one."
    def draw_shepard_diagram(self, dissimilarity: Dissimilarity, /, left_proximity_range: float = 0.0, right_proximity_range: float = 0.0, left_distance_range: float = 0.0, right_distance_range: float = 0.0, mark_size: float = 1.0, mark_string: str = '+', garnish: bool = True) -> None:
        "Plot the distances in the configuration against the dissimilarities."
    def draw_absolute_regression(self, dissimilarity: Dissimilarity, /, left_proximity_range: float = 0.0, right_proximity_range: float = 0.0, left_distance_range: float = 0.0, right_distance_range: float = 0.0, mark_size: float = 1.0, mark_string: str = '+', garnish: bool = True) -> None:
        "Plot the dissimilarities against themselves, as absolute scaling fits them."
    def draw_as_numbers(self, /, from_row: int = 1, to_row: int = 0, format: Literal["decimal", "exponential", "free", "rational"] | str = 'free', precision: int = 5) -> None:
        "Write the cells and their labels as a table."
    def draw_as_numbers_if(self, /, from_row: int = 1, to_row: int = 0, format: Literal["decimal", "exponential", "free", "rational"] | str = 'free', precision: int = 5, condition: str = 'self <> 0') -> None:
        "Write the labels, and the cells for which a condition holds."
    def draw_as_squares(self, /, from_row: int = 1, to_row: int = 0, from_column: int = 1, to_column: int = 0, garnish: bool = True) -> None:
        "Draw each cell as a square with an area that shows its size, solid if it is negative."
    def draw_confidence_ellipses(self, /, confidence_level: float = 0.95, horizontal_dimension: int = 1, vertical_dimension: int = 2, left_horizontal_range: float = 0.0, right_horizontal_range: float = 0.0, left_vertical_range: float = 0.0, right_vertical_range: float = 0.0, label_size: float = 12.0, garnish: bool = True) -> None:
        "Draw the confidence region of the centroid of each row label."
    def draw_horizontal_lines(self, /, from_row: int = 1, to_row: int = 0) -> None:
        "Draw lines between the rows that `Draw as numbers` writes."
    def draw_i_spline_regression(self, dissimilarity: Dissimilarity, /, number_of_interior_knots: int = 1, order_of_i_spline: int = 3, left_proximity_range: float = 0.0, right_proximity_range: float = 0.0, left_distance_range: float = 0.0, right_distance_range: float = 0.0, mark_size: float = 1.0, mark_string: str = '+', garnish: bool = True) -> None:
        "Plot the rising spline that fits the distances best, scaled to a mean square of 1."
    def draw_interval_regression(self, dissimilarity: Dissimilarity, /, left_proximity_range: float = 0.0, right_proximity_range: float = 0.0, left_distance_range: float = 0.0, right_distance_range: float = 0.0, mark_size: float = 1.0, mark_string: str = '+', garnish: bool = True) -> None:
        "Plot the straight line that fits the distances best, scaled to a mean square of 1."
    def draw_left_and_right_lines(self, /, from_row: int = 1, to_row: int = 0) -> None:
        "Draw lines on both sides of what `Draw as numbers` writes."
    def draw_monotone_regression(self, dissimilarity: Dissimilarity, /, handling_of_ties: Literal["None", "Primary approach", "Secondary approach"] | str = 'Primary approach', left_proximity_range: float = 0.0, right_proximity_range: float = 0.0, left_distance_range: float = 0.0, right_distance_range: float = 0.0, mark_size: float = 1.0, mark_string: str = '+', garnish: bool = True) -> None:
        "Plot the rising function that fits the distances best, scaled to a mean square of 1."
    def draw_one_confidence_ellipse(self, /, label: str = '', confidence_level: float = 0.95, horizontal_dimension: int = 1, vertical_dimension: int = 2, left_horizontal_range: float = 0.0, right_horizontal_range: float = 0.0, left_vertical_range: float = 0.0, right_vertical_range: float = 0.0, label_size: float = 12.0, garnish: bool = True) -> None:
        "Draw the confidence region of the centroid of one row label."
    def draw_one_sigma_ellipse(self, /, label: str = '', number_of_sigmas: float = 1.0, horizontal_dimension: int = 1, vertical_dimension: int = 2, left_horizontal_range: float = 0.0, right_horizontal_range: float = 0.0, left_vertical_range: float = 0.0, right_vertical_range: float = 0.0, label_size: float = 12.0, garnish: bool = True) -> None:
        "Draw the ellipse of one row label, by default on axes that hold those of all labels."
    def draw_ratio_regression(self, dissimilarity: Dissimilarity, /, left_proximity_range: float = 0.0, right_proximity_range: float = 0.0, left_distance_range: float = 0.0, right_distance_range: float = 0.0, mark_size: float = 1.0, mark_string: str = '+', garnish: bool = True) -> None:
        "Plot the multiple of the dissimilarities that has a mean square of 1."
    def draw_scatter_diagram(self, distance: Distance, /, minimum_x_distance: float = 0.0, maximum_x_distance: float = 0.0, minimum_y_distance: float = 0.0, maximum_y_distance: float = 0.0, mark_size: float = 1.0, mark_string: str = '+', garnish: bool = True) -> None:
        "Plot the distances in the configuration against the given ones."
    def draw_sigma_ellipses(self, /, number_of_sigmas: float = 1.0, horizontal_dimension: int = 1, vertical_dimension: int = 2, left_horizontal_range: float = 0.0, right_horizontal_range: float = 0.0, left_vertical_range: float = 0.0, right_vertical_range: float = 0.0, label_size: float = 12.0, garnish: bool = True) -> None:
        "Draw an ellipse for the points of each row label."
    def draw_top_and_bottom_lines(self, /, from_row: int = 1, to_row: int = 0) -> None:
        "Draw lines above and below what `Draw as numbers` writes."
    def draw_vertical_lines(self, /, from_row: int = 1, to_row: int = 0) -> None:
        "Draw lines between the columns that `Draw as numbers` writes."
    def extract_column_labels_as_strings(self, /) -> Strings:
        "List the column labels."
    def extract_columns_by_number(self, /, column_numbers: ArrayLike = '1 2') -> TableOfReal:
        "Copy the given columns, in the given order. \"1:3 7\" means 1, 2, 3 and 7."
    def extract_columns_where(self, /, condition: str = 'col mod 3 = 0') -> TableOfReal:
        "Copy the columns in any of whose cells the condition holds."
    def extract_columns_where_row(self, /, row: int = 1, is_: Literal["equal to", "not equal to", "less than", "less than or equal to", "greater than", "greater than or equal to"] | str = 'equal to', the_value: float = 0.0) -> TableOfReal:
        "Copy the columns whose value in one row passes a test."
    def extract_columns_whose_label(self, /, test: Literal["is equal to", "is not equal to", "contains", "does not contain", "starts with", "does not start with", "ends with", "does not end with", "contains a word equal to", "does not contain a word equal to", "contains a word starting with", "does not contain a word starting with", "contains a word ending with", "does not contain a word ending with", "contains ink equal to", "does not contain ink equal to", "contains ink starting with", "does not contain ink starting with", "contains ink ending with", "does not contain ink ending with", "matches (regex)"] | str = 'is equal to', the_text: str = 'a') -> TableOfReal:
        "Copy the columns whose label passes a test."
    def extract_row_labels_as_strings(self, /) -> Strings:
        "List the row labels."
    def extract_rows_by_number(self, /, row_numbers: ArrayLike = '1 2') -> TableOfReal:
        "Copy the given rows, in the given order. \"1:3 7\" means 1, 2, 3 and 7."
    def extract_rows_where(self, /, condition: str = 'row mod 3 = 0') -> TableOfReal:
        "Copy the rows in any of whose cells the condition holds."
    def extract_rows_where_column(self, /, column: int = 1, is_: Literal["equal to", "not equal to", "less than", "less than or equal to", "greater than", "greater than or equal to"] | str = 'equal to', the_value: float = 0.0) -> TableOfReal:
        "Copy the rows whose value in one column passes a test."
    def extract_rows_whose_label(self, /, test: Literal["is equal to", "is not equal to", "contains", "does not contain", "starts with", "does not start with", "ends with", "does not end with", "contains a word equal to", "does not contain a word equal to", "contains a word starting with", "does not contain a word starting with", "contains a word ending with", "does not contain a word ending with", "contains ink equal to", "does not contain ink equal to", "contains ink starting with", "does not contain ink starting with", "contains ink ending with", "does not contain ink ending with", "matches (regex)"] | str = 'is equal to', the_text: str = 'a') -> TableOfReal:
        "Copy the rows whose label passes a test."
    def formula(self, /, formula: str = 'if col = 5 then self + self [6] else self fi') -> None:
        "Give each cell the value of a formula, row by row."
    def get_column_index(self, /, column_label: str = '') -> int:
        "Give the number of the first column with this label, or 0."
    def get_column_label(self, /, column_number: int = 1) -> str:
        "Give the label of a column."
    def get_number_of_columns(self, /) -> int:
        "Count the columns."
    def get_number_of_rows(self, /) -> int:
        "Count the rows."
    def get_row_index(self, /, row_label: str = '') -> int:
        "Give the number of the first row with this label, or 0."
    def get_row_label(self, /, row_number: int = 1) -> str:
        "Give the label of a row."
    def get_stress(self, dissimilarity: Dissimilarity, /, handling_of_ties: Literal["None", "Primary approach", "Secondary approach"] | str = 'Primary approach', stress_measure: Literal["Kruskal's stress-1", "Kruskal's stress-2"] | str = "Kruskal's stress-1") -> float:
        "Give the stress that `To Configuration (kruskal)` minimizes."
    def get_stress_absolute_mds(self, dissimilarity: Dissimilarity, /, stress_measure: Literal["Normalized", "Kruskal's stress-1", "Kruskal's stress-2", "Raw"] | str = 'Normalized') -> float:
        "Measure how far the distances are from the dissimilarities."
    def get_stress_i_spline_mds(self, dissimilarity: Dissimilarity, /, number_of_interior_knots: int = 1, order_of_i_spline: int = 3, stress_measure: Literal["Normalized", "Kruskal's stress-1", "Kruskal's stress-2", "Raw"] | str = 'Normalized') -> float:
        "Measure how far the distances are from a rising spline in the dissimilarities."
    def get_stress_interval_mds(self, dissimilarity: Dissimilarity, /, stress_measure: Literal["Normalized", "Kruskal's stress-1", "Kruskal's stress-2", "Raw"] | str = 'Normalized') -> float:
        "Measure how far the distances are from a rising straight line in the dissimilarities."
    def get_stress_monotone_mds(self, dissimilarity: Dissimilarity, /, handling_of_ties: Literal["None", "Primary approach", "Secondary approach"] | str = 'Primary approach', stress_measure: Literal["Normalized", "Kruskal's stress-1", "Kruskal's stress-2", "Raw"] | str = 'Normalized') -> float:
        "Measure how far the distances are from rising with the dissimilarities."
    def get_stress_ratio_mds(self, dissimilarity: Dissimilarity, /, stress_measure: Literal["Normalized", "Kruskal's stress-1", "Kruskal's stress-2", "Raw"] | str = 'Normalized') -> float:
        "Measure how far the distances are from a multiple of the dissimilarities."
    def get_table_norm(self, /) -> float:
        "Give the root of the sum of the squared cells."
    def get_value(self, /, row_number: int = 1, column_number: int = 1) -> float:
        "Give the number in a cell."
    def info(self, /) -> str:
        "Describe the object."
    def insert_row_index(self, /, row_number: int = 1) -> None:
        "Insert a row of zeros, which gets this number."
    def invert_dimension(self, /, dimension: int = 1) -> None:
        "Change the sign of one coordinate of every point."
    def normalize(self, /, sum_of_squares: float = 0.0, each_dimension_separately: bool = True) -> None:
        "Centre, and scale to a sum of squares. 0 means 1 for a dimension, or 1 for each point."
    def normalize_columns(self, /, norm: float = 1.0) -> None:
        "Scale each column to the given Euclidean length, without centring."
    def normalize_rows(self, /, norm: float = 1.0) -> None:
        "Scale each row to the given Euclidean length, without centring."
    def normalize_table(self, /, norm: float = 1.0) -> None:
        "Scale all cells alike, so that the table has the given norm."
    def randomize(self, /) -> None:
        "Draw all coordinates anew, uniformly between -1 and 1."
    def remove_row_index(self, /, row_number: int = 1) -> None:
        "Remove a row, unless it is the only one."
    def rename(self, /, new_name: str = '') -> None:
        "Give the object another name. Blanks and most punctuation become underscores."
    def rotate(self, /, dimension_1: int = 1, dimension_2: int = 2, angle: float = 60.0) -> None:
        "Turn counterclockwise, in degrees, from the lower-numbered dimension to the higher."
    def rotate_pc(self, /) -> None:
        "Turn about the origin until the first dimensions hold the largest sums of squares."
    def save_as_binary_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one binary file, the quickest form to write and read."
    def save_as_headerless_spreadsheet_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the labels and numbers between tabs, with a question mark for an empty label."
    def save_as_short_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file that holds only their values."
    def save_as_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file, with the name of each field."
    def select_columns_where_row(self, /, columns: ArrayLike = '1 2', row_condition: str = '1') -> TableOfReal:
        "Copy the given columns of the rows where the condition holds, as Praat did in 2003."
    def set_column_label_index(self, /, column_number: int = 1, label: str = '') -> None:
        "Label a column. A column that does not exist gives a warning."
    def set_column_label_label(self, /, old_label: str = '', new_label: str = '') -> None:
        "Relabel the first column with the old label. An absent label gives a warning."
    def set_row_label_index(self, /, row_number: int = 1, label: str = '') -> None:
        "Label a row. A row that does not exist gives a warning."
    def set_row_label_label(self, /, old_label: str = '', new_label: str = '') -> None:
        "Relabel the first row with the old label. An absent label gives a warning."
    def set_value(self, /, row_number: int = 1, column_number: int = 1, new_value: float = 0.0) -> None:
        "Put a number in a cell."
    def sort_by_column(self, /, column: int = 1, secondary_column: int = 0) -> None:
        "Sort the rows by one column, and ties by another (0: none). Undefined values go last."
    def sort_by_label(self, /, column1: int = 1, column2: int = 0) -> None:
        "Sort the rows by label, and equal labels by the values in two columns (0: none)."
    def standardize_columns(self, /) -> None:
        "Give each column mean 0 and standard deviation 1. A constant column becomes undefined."
    def standardize_rows(self, /) -> None:
        "Give each row mean 0 and standard deviation 1. A constant row becomes undefined."
    def to_affine_transform_congruence(self, moved: Configuration, /, maximum_number_of_iterations: int = 50, tolerance: float = 1e-06) -> AffineTransform:
        "Rotate the second for the highest cosines between its columns and those of the first."
    def to_configuration(self, transform: AffineTransform | Procrustes, /) -> Configuration:
        "Move each point x to s x R + t, where only a Procrustes has a scale s."
    def to_configuration_absolute_mds(self, dissimilarity: Dissimilarity, /, tolerance: float = 1e-05, iterations: int = 50, repetitions: int = 1) -> Configuration:
        "Move the points until their distances equal the dissimilarities."
    def to_configuration_i_spline_mds(self, dissimilarity: Dissimilarity, /, number_of_interior_knots: int = 1, order_of_i_spline: int = 1, tolerance: float = 1e-05, iterations: int = 50, repetitions: int = 1) -> Configuration:
        "Move the points until their distances rise along a spline with the dissimilarities."
    def to_configuration_interval_mds(self, dissimilarity: Dissimilarity, /, tolerance: float = 1e-05, iterations: int = 50, repetitions: int = 1) -> Configuration:
        "Move the points until their distances rise along a straight line with the dissimilarities."
    def to_configuration_inverse(self, transform: AffineTransform | Procrustes, /) -> Configuration:
        "Move the points back: for a Procrustes, each y goes to (y - t) R' / s."
    def to_configuration_kruskal(self, dissimilarity: Dissimilarity, /, handling_of_ties: Literal["None", "Primary approach", "Secondary approach"] | str = 'Primary approach', stress_measure: Literal["Kruskal's stress-1", "Kruskal's stress-2"] | str = "Kruskal's stress-1", tolerance: float = 1e-05, iterations: int = 50, repetitions: int = 1) -> Configuration:
        "Move the points to minimize Kruskal's stress, in their own metric."
    def to_configuration_monotone_mds(self, dissimilarity: Dissimilarity, /, handling_of_ties: Literal["None", "Primary approach", "Secondary approach"] | str = 'Primary approach', tolerance: float = 1e-05, iterations: int = 50, repetitions: int = 1) -> Configuration:
        "Move the points until their distances have the order of the dissimilarities."
    def to_configuration_ratio_mds(self, dissimilarity: Dissimilarity, /, tolerance: float = 1e-05, iterations: int = 50, repetitions: int = 1) -> Configuration:
        "Move the points until their distances are proportional to the dissimilarities."
    def to_configuration_varimax(self, /, normalize_rows: bool = True, quartimax: bool = False, maximum_number_of_iterations: int = 50, tolerance: float = 1e-06) -> Configuration:
        "Rotate so that each point lies as nearly along one axis as possible."
    def to_distance(self, /) -> Distance:
        "Measure the distances between all points."
    def to_matrix(self, /) -> Matrix:
        "Copy the cells, without the labels."
    def to_procrustes(self, moved: Configuration, /, use_orthogonal_transform: bool = False) -> Procrustes:
        "Find the rotation, scale and translation that take the second nearest to the first."
    def to_procrustus(self, moved: Configuration, /) -> Procrustes:
        "Do `To Procrustes: \"no\"`, as the Praat of 2003 spelt it."
    def to_table(self, /, label_of_first_column: str = 'rowLabel') -> Table:
        "Make a Table, with the row labels in its first column. An empty label becomes \"?\"."
    def to_table_of_real(self, /) -> TableOfReal:
        "Copy the cells and labels to a plain table."
    def to_table_of_real_reconstruct(self, pca: PCA, /) -> TableOfReal:
        "Turn scores on the first components back into the original variables."
    @overload
    def view_edit(self, /) -> None:
        "Warn that there is no editor window, and go on."
    @overload
    def view_edit(self, others: PraatObject | Sequence[PraatObject], /) -> None:
        "Warn that there is no editor window, and go on."

class Confusion(_Confusion):
    "How often each stimulus (row) drew each response (column)."
    FileFormat: TypeAlias = enumerations.FileFormat
    @staticmethod
    def read(file_path: str | PathLike[str]) -> Any:
        "Read a recording, an object file or a table. A file of several objects gives a list."
    @property
    def class_name(self) -> str:
        "The name of the type."
    @property
    def full_name(self) -> str:
        "The type, and the name in quotes."
    def save(self, file_path: str | PathLike[str], format: str = 'TEXT') -> None:
        "Save an object file: \"TEXT\", \"SHORT_TEXT\" or \"BINARY\"."
    @overload
    def append(self, /) -> Confusion:
        "Stack the tables in list order. The column labels are those of the last."
    @overload
    def append(self, others: ClassificationTable | Confusion | Correlation | Covariance | Dissimilarity | Distance | TableOfReal | _TableLike | Sequence[ClassificationTable | Confusion | Correlation | Covariance | Dissimilarity | Distance | TableOfReal | _TableLike], /) -> Confusion:
        "Stack the tables in list order. The column labels are those of the last."
    def condense(self, /, search: str = '^(u|i)$', replace: str = 'high', replace_limit: int = 0, search_and_replace_are: Literal["literals", "Regular Expressions"] | str = 'Regular Expressions') -> Confusion:
        "Replace a text or pattern in all labels, merge those that become equal, and sort."
    def draw_as_numbers(self, /, draw_marginals: bool = True, format: Literal["decimal", "exponential", "free", "rational"] | str = 'free', precision: int = 5) -> None:
        "Write the counts as a table, and if asked the sums of its rows and columns."
    def draw_as_numbers_if(self, /, from_row: int = 1, to_row: int = 0, format: Literal["decimal", "exponential", "free", "rational"] | str = 'free', precision: int = 5, condition: str = 'self <> 0') -> None:
        "Write the labels, and the cells for which a condition holds."
    def draw_as_squares(self, /, from_row: int = 1, to_row: int = 0, from_column: int = 1, to_column: int = 0, garnish: bool = True) -> None:
        "Draw each cell as a square with an area that shows its size, solid if it is negative."
    def draw_confusion(self, places: Matrix | _TableLike, /, category_position: int = 0, lower_level: float = 0.0, left_horizontal_range: float = 0.0, right_horizontal_range: float = 0.0, left_vertical_range: float = 0.0, right_vertical_range: float = 0.0, garnish: bool = True) -> None:
        "Draw a circle for the right responses to one stimulus or (0) all, and arrows for the others."
    def draw_horizontal_lines(self, /, from_row: int = 1, to_row: int = 0) -> None:
        "Draw lines between the rows that `Draw as numbers` writes."
    def draw_left_and_right_lines(self, /, from_row: int = 1, to_row: int = 0) -> None:
        "Draw lines on both sides of what `Draw as numbers` writes."
    def draw_top_and_bottom_lines(self, /, from_row: int = 1, to_row: int = 0) -> None:
        "Draw lines above and below what `Draw as numbers` writes."
    def draw_vertical_lines(self, /, from_row: int = 1, to_row: int = 0) -> None:
        "Draw lines between the columns that `Draw as numbers` writes."
    def extract_column_labels_as_strings(self, /) -> Strings:
        "List the column labels."
    def extract_columns_by_number(self, /, column_numbers: ArrayLike = '1 2') -> TableOfReal:
        "Copy the given columns, in the given order. \"1:3 7\" means 1, 2, 3 and 7."
    def extract_columns_where(self, /, condition: str = 'col mod 3 = 0') -> TableOfReal:
        "Copy the columns in any of whose cells the condition holds."
    def extract_columns_where_row(self, /, row: int = 1, is_: Literal["equal to", "not equal to", "less than", "less than or equal to", "greater than", "greater than or equal to"] | str = 'equal to', the_value: float = 0.0) -> TableOfReal:
        "Copy the columns whose value in one row passes a test."
    def extract_columns_whose_label(self, /, test: Literal["is equal to", "is not equal to", "contains", "does not contain", "starts with", "does not start with", "ends with", "does not end with", "contains a word equal to", "does not contain a word equal to", "contains a word starting with", "does not contain a word starting with", "contains a word ending with", "does not contain a word ending with", "contains ink equal to", "does not contain ink equal to", "contains ink starting with", "does not contain ink starting with", "contains ink ending with", "does not contain ink ending with", "matches (regex)"] | str = 'is equal to', the_text: str = 'a') -> TableOfReal:
        "Copy the columns whose label passes a test."
    def extract_row_labels_as_strings(self, /) -> Strings:
        "List the row labels."
    def extract_rows_by_number(self, /, row_numbers: ArrayLike = '1 2') -> TableOfReal:
        "Copy the given rows, in the given order. \"1:3 7\" means 1, 2, 3 and 7."
    def extract_rows_where(self, /, condition: str = 'row mod 3 = 0') -> TableOfReal:
        "Copy the rows in any of whose cells the condition holds."
    def extract_rows_where_column(self, /, column: int = 1, is_: Literal["equal to", "not equal to", "less than", "less than or equal to", "greater than", "greater than or equal to"] | str = 'equal to', the_value: float = 0.0) -> TableOfReal:
        "Copy the rows whose value in one column passes a test."
    def extract_rows_whose_label(self, /, test: Literal["is equal to", "is not equal to", "contains", "does not contain", "starts with", "does not start with", "ends with", "does not end with", "contains a word equal to", "does not contain a word equal to", "contains a word starting with", "does not contain a word starting with", "contains a word ending with", "does not contain a word ending with", "contains ink equal to", "does not contain ink equal to", "contains ink starting with", "does not contain ink starting with", "contains ink ending with", "does not contain ink ending with", "matches (regex)"] | str = 'is equal to', the_text: str = 'a') -> TableOfReal:
        "Copy the rows whose label passes a test."
    def formula(self, /, formula: str = 'if col = 5 then self + self [6] else self fi') -> None:
        "Give each cell the value of a formula, row by row."
    def get_column_index(self, /, column_label: str = '') -> int:
        "Give the number of the first column with this label, or 0."
    def get_column_label(self, /, column_number: int = 1) -> str:
        "Give the label of a column."
    def get_column_sum(self, /, column: int = 1) -> float:
        "Add up the counts in a column."
    def get_fraction_correct(self, /) -> float:
        "Give the share of the counts whose stimulus and response have the same label."
    def get_grand_sum(self, /) -> float:
        "Add up all the counts."
    def get_number_of_columns(self, /) -> int:
        "Count the columns."
    def get_number_of_rows(self, /) -> int:
        "Count the rows."
    def get_response_sum(self, /, response: str = 'u') -> float:
        "Give how often a response was given."
    def get_row_index(self, /, row_label: str = '') -> int:
        "Give the number of the first row with this label, or 0."
    def get_row_label(self, /, row_number: int = 1) -> str:
        "Give the label of a row."
    def get_row_sum(self, /, row: int = 1) -> float:
        "Add up the counts in a row."
    def get_stimulus_sum(self, /, stimulus: str = 'u') -> float:
        "Give how often a stimulus was presented."
    def get_value(self, /, row_number: int = 1, column_number: int = 1) -> float:
        "Give the number in a cell."
    def get_value_labels(self, /, stimulus: str = 'u', response: str = 'i') -> float:
        "Give how often this stimulus drew this response."
    def group(self, /, stimuli_and_responses: str = 'u i', new_label: str = 'high', new_label_position: int = 0) -> Confusion:
        "Merge the listed stimuli into one, and likewise the responses (position 0: at the start)."
    def group_responses(self, /, responses: str = 'a i', new_label: str = 'front', new_label_position: int = 0) -> Confusion:
        "Merge the listed responses into one (position 0: at the start)."
    def group_stimuli(self, /, stimuli: str = 'u i', new_label: str = 'high', new_label_position: int = 0) -> Confusion:
        "Merge the listed stimuli into one (position 0: at the start)."
    def increase(self, /, stimulus: str = 'u', response: str = 'i') -> None:
        "Count one more of this response to this stimulus."
    def increase_confusion_count(self, table: ClassificationTable, /) -> None:
        "Count each row in the Confusion: its label is the stimulus, its class the response."
    def info(self, /) -> str:
        "Describe the object."
    def insert_column_index(self, /, column_number: int = 1) -> None:
        "Insert a column of zeros, which gets this number."
    def insert_row_index(self, /, row_number: int = 1) -> None:
        "Insert a row of zeros, which gets this number."
    def remove_column_index(self, /, column_number: int = 1) -> None:
        "Remove a column, unless it is the only one."
    def remove_row_index(self, /, row_number: int = 1) -> None:
        "Remove a row, unless it is the only one."
    def rename(self, /, new_name: str = '') -> None:
        "Give the object another name. Blanks and most punctuation become underscores."
    def save_as_binary_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one binary file, the quickest form to write and read."
    def save_as_headerless_spreadsheet_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the labels and numbers between tabs, with a question mark for an empty label."
    def save_as_short_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file that holds only their values."
    def save_as_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file, with the name of each field."
    def select_columns_where_row(self, /, columns: ArrayLike = '1 2', row_condition: str = '1') -> TableOfReal:
        "Copy the given columns of the rows where the condition holds, as Praat did in 2003."
    def set_column_label_index(self, /, column_number: int = 1, label: str = '') -> None:
        "Label a column. A column that does not exist gives a warning."
    def set_column_label_label(self, /, old_label: str = '', new_label: str = '') -> None:
        "Relabel the first column with the old label. An absent label gives a warning."
    def set_row_label_index(self, /, row_number: int = 1, label: str = '') -> None:
        "Label a row. A row that does not exist gives a warning."
    def set_row_label_label(self, /, old_label: str = '', new_label: str = '') -> None:
        "Relabel the first row with the old label. An absent label gives a warning."
    def set_value(self, /, row_number: int = 1, column_number: int = 1, new_value: float = 0.0) -> None:
        "Put a number in a cell."
    @overload
    def sum(self, /) -> Confusion:
        "Add up Confusions that have the same labels in the same order."
    @overload
    def sum(self, others: Confusion | Sequence[Confusion], /) -> Confusion:
        "Add up Confusions that have the same labels in the same order."
    def to_dissimilarity_pdf(self, /, minimum_confusion_level: float = 0.5) -> Dissimilarity:
        "Turn confusions into separations of normal densities. A count of 0 gets the minimum."
    def to_matrix(self, /) -> Matrix:
        "Copy the cells, without the labels."
    def to_table(self, /, label_of_first_column: str = 'rowLabel') -> Table:
        "Make a Table, with the row labels in its first column. An empty label becomes \"?\"."
    def to_table_of_real(self, /) -> TableOfReal:
        "Copy the cells and labels to a plain table."
    def to_table_of_real_marginals(self, /) -> TableOfReal:
        "Copy the counts, with their sums in an extra row and column."
    def to_difference_matrix(self, second: Confusion, /) -> Matrix:
        "Subtract the second from the first, cell by cell."
    @overload
    def view_edit(self, /) -> None:
        "Warn that there is no editor window, and go on."
    @overload
    def view_edit(self, others: PraatObject | Sequence[PraatObject], /) -> None:
        "Warn that there is no editor window, and go on."

class Correlation(_Correlation):
    "A correlation matrix."
    FileFormat: TypeAlias = enumerations.FileFormat
    @staticmethod
    def read(file_path: str | PathLike[str]) -> Any:
        "Read a recording, an object file or a table. A file of several objects gives a list."
    @property
    def class_name(self) -> str:
        "The name of the type."
    @property
    def full_name(self) -> str:
        "The type, and the name in quotes."
    def save(self, file_path: str | PathLike[str], format: str = 'TEXT') -> None:
        "Save an object file: \"TEXT\", \"SHORT_TEXT\" or \"BINARY\"."
    @overload
    def append(self, /) -> Correlation:
        "Stack the tables in list order. The column labels are those of the last."
    @overload
    def append(self, others: ClassificationTable | Confusion | Correlation | Covariance | Dissimilarity | Distance | TableOfReal | _TableLike | Sequence[ClassificationTable | Confusion | Correlation | Covariance | Dissimilarity | Distance | TableOfReal | _TableLike], /) -> Correlation:
        "Stack the tables in list order. The column labels are those of the last."
    def confidence_intervals(self, /, confidence_level: float = 0.95, number_of_tests: int = 0, approximation: Literal["Ruben", "Fisher"] | str = 'Ruben') -> TableOfReal:
        "Tabulate the upper confidence limits above the diagonal, and the lower ones below it."
    def draw_as_numbers(self, /, from_row: int = 1, to_row: int = 0, format: Literal["decimal", "exponential", "free", "rational"] | str = 'free', precision: int = 5) -> None:
        "Write the cells and their labels as a table."
    def draw_as_numbers_if(self, /, from_row: int = 1, to_row: int = 0, format: Literal["decimal", "exponential", "free", "rational"] | str = 'free', precision: int = 5, condition: str = 'self <> 0') -> None:
        "Write the labels, and the cells for which a condition holds."
    def draw_as_squares(self, /, from_row: int = 1, to_row: int = 0, from_column: int = 1, to_column: int = 0, garnish: bool = True) -> None:
        "Draw each cell as a square with an area that shows its size, solid if it is negative."
    def draw_horizontal_lines(self, /, from_row: int = 1, to_row: int = 0) -> None:
        "Draw lines between the rows that `Draw as numbers` writes."
    def draw_left_and_right_lines(self, /, from_row: int = 1, to_row: int = 0) -> None:
        "Draw lines on both sides of what `Draw as numbers` writes."
    def draw_top_and_bottom_lines(self, /, from_row: int = 1, to_row: int = 0) -> None:
        "Draw lines above and below what `Draw as numbers` writes."
    def draw_vertical_lines(self, /, from_row: int = 1, to_row: int = 0) -> None:
        "Draw lines between the columns that `Draw as numbers` writes."
    def extract_centroid(self, /) -> TableOfReal:
        "Make a table with the means in its one row."
    def extract_column_labels_as_strings(self, /) -> Strings:
        "List the column labels."
    def extract_columns_by_number(self, /, column_numbers: ArrayLike = '1 2') -> TableOfReal:
        "Copy the given columns, in the given order. \"1:3 7\" means 1, 2, 3 and 7."
    def extract_columns_where(self, /, condition: str = 'col mod 3 = 0') -> TableOfReal:
        "Copy the columns in any of whose cells the condition holds."
    def extract_columns_where_row(self, /, row: int = 1, is_: Literal["equal to", "not equal to", "less than", "less than or equal to", "greater than", "greater than or equal to"] | str = 'equal to', the_value: float = 0.0) -> TableOfReal:
        "Copy the columns whose value in one row passes a test."
    def extract_columns_whose_label(self, /, test: Literal["is equal to", "is not equal to", "contains", "does not contain", "starts with", "does not start with", "ends with", "does not end with", "contains a word equal to", "does not contain a word equal to", "contains a word starting with", "does not contain a word starting with", "contains a word ending with", "does not contain a word ending with", "contains ink equal to", "does not contain ink equal to", "contains ink starting with", "does not contain ink starting with", "contains ink ending with", "does not contain ink ending with", "matches (regex)"] | str = 'is equal to', the_text: str = 'a') -> TableOfReal:
        "Copy the columns whose label passes a test."
    def extract_row_labels_as_strings(self, /) -> Strings:
        "List the row labels."
    def extract_rows_by_number(self, /, row_numbers: ArrayLike = '1 2') -> TableOfReal:
        "Copy the given rows, in the given order. \"1:3 7\" means 1, 2, 3 and 7."
    def extract_rows_where(self, /, condition: str = 'row mod 3 = 0') -> TableOfReal:
        "Copy the rows in any of whose cells the condition holds."
    def extract_rows_where_column(self, /, column: int = 1, is_: Literal["equal to", "not equal to", "less than", "less than or equal to", "greater than", "greater than or equal to"] | str = 'equal to', the_value: float = 0.0) -> TableOfReal:
        "Copy the rows whose value in one column passes a test."
    def extract_rows_whose_label(self, /, test: Literal["is equal to", "is not equal to", "contains", "does not contain", "starts with", "does not start with", "ends with", "does not end with", "contains a word equal to", "does not contain a word equal to", "contains a word starting with", "does not contain a word starting with", "contains a word ending with", "does not contain a word ending with", "contains ink equal to", "does not contain ink equal to", "contains ink starting with", "does not contain ink starting with", "contains ink ending with", "does not contain ink ending with", "matches (regex)"] | str = 'is equal to', the_text: str = 'a') -> TableOfReal:
        "Copy the rows whose label passes a test."
    def formula(self, /, formula: str = 'if col = 5 then self + self [6] else self fi') -> None:
        "Give each cell the value of a formula, row by row."
    def get_centroid_element(self, /, number: int = 1) -> float:
        "Give the mean of a variable."
    def get_column_index(self, /, column_label: str = '') -> int:
        "Give the number of the first column with this label, or 0."
    def get_column_label(self, /, column_number: int = 1) -> str:
        "Give the label of a column."
    def get_degrees_of_freedom(self, /) -> float:
        "Give the number of observations minus one."
    def get_diagonality_bartlett(self, /, number_of_constraints: int = 1) -> float:
        "Test whether all correlations are zero (Bartlett)."
    def get_ln_determinant(self, /) -> float:
        "Give the natural logarithm of the determinant; it is undefined for a singular matrix."
    def get_number_of_columns(self, /) -> int:
        "Count the columns."
    def get_number_of_observations(self, /) -> float:
        "Give the number of rows that the matrix came from."
    def get_number_of_rows(self, /) -> int:
        "Count the rows."
    def get_redundancy_sl(self, cca: CCA, /, x_or_y: Literal["y", "x"] | str = 'y', first: int = 1, last: int = 1) -> float:
        "Give the share of a set's standardized variance that the other set's variates explain."
    def get_row_index(self, /, row_label: str = '') -> int:
        "Give the number of the first row with this label, or 0."
    def get_row_label(self, /, row_number: int = 1) -> str:
        "Give the label of a row."
    def get_value(self, /, row_number: int = 1, column_number: int = 1) -> float:
        "Give the number in a cell."
    def get_variance_fraction(self, cca: CCA, /, x_or_y: Literal["y", "x"] | str = 'y', first: int = 1, last: int = 1) -> float:
        "Give the share of a set's standardized variance that some of its own variates carry."
    def info(self, /) -> str:
        "Describe the object."
    def insert_column_index(self, /, column_number: int = 1) -> None:
        "Insert a column of zeros, which gets this number."
    def insert_row_index(self, /, row_number: int = 1) -> None:
        "Insert a row of zeros, which gets this number."
    def remove_column_index(self, /, column_number: int = 1) -> None:
        "Remove a column, unless it is the only one."
    def remove_row_index(self, /, row_number: int = 1) -> None:
        "Remove a row, unless it is the only one."
    def rename(self, /, new_name: str = '') -> None:
        "Give the object another name. Blanks and most punctuation become underscores."
    def save_as_binary_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one binary file, the quickest form to write and read."
    def save_as_headerless_spreadsheet_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the labels and numbers between tabs, with a question mark for an empty label."
    def save_as_short_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file that holds only their values."
    def save_as_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file, with the name of each field."
    def select_columns_where_row(self, /, columns: ArrayLike = '1 2', row_condition: str = '1') -> TableOfReal:
        "Copy the given columns of the rows where the condition holds, as Praat did in 2003."
    def set_column_label_index(self, /, column_number: int = 1, label: str = '') -> None:
        "Label a column. A column that does not exist gives a warning."
    def set_column_label_label(self, /, old_label: str = '', new_label: str = '') -> None:
        "Relabel the first column with the old label. An absent label gives a warning."
    def set_row_label_index(self, /, row_number: int = 1, label: str = '') -> None:
        "Label a row. A row that does not exist gives a warning."
    def set_row_label_label(self, /, old_label: str = '', new_label: str = '') -> None:
        "Relabel the first row with the old label. An absent label gives a warning."
    def set_value(self, /, row_number: int = 1, column_number: int = 1, new_value: float = 0.0) -> None:
        "Put a number in a cell."
    def sort_by_column(self, /, column: int = 1, secondary_column: int = 0) -> None:
        "Sort the rows by one column, and ties by another (0: none). Undefined values go last."
    def sort_by_label(self, /, column1: int = 1, column2: int = 0) -> None:
        "Sort the rows by label, and equal labels by the values in two columns (0: none)."
    def to_cca(self, /, dimension_of_dependent_variate: int = 2) -> CCA:
        "Correlate the first variables (the dependent variate) with the remaining ones."
    def to_configuration(self, /, number_of_dimensions: int = 2) -> Configuration:
        "Project the rows of the matrix on its first eigenvectors."
    def to_matrix(self, /) -> Matrix:
        "Copy the cells, without the labels."
    def to_pca(self, /) -> PCA:
        "Find all eigenvalues and eigenvectors of the matrix as it stands."
    def to_table(self, /, label_of_first_column: str = 'rowLabel') -> Table:
        "Make a Table, with the row labels in its first column. An empty label becomes \"?\"."
    def to_table_of_real(self, /) -> TableOfReal:
        "Copy the cells and labels to a plain table."
    def to_table_of_real_loadings(self, cca: CCA, /) -> TableOfReal:
        "Correlate each canonical variate (dv for y, iv for x) with each variable."
    @overload
    def view_edit(self, /) -> None:
        "Warn that there is no editor window, and go on."
    @overload
    def view_edit(self, others: PraatObject | Sequence[PraatObject], /) -> None:
        "Warn that there is no editor window, and go on."

class Covariance(_Covariance):
    "A covariance matrix."
    FileFormat: TypeAlias = enumerations.FileFormat
    @staticmethod
    def read(file_path: str | PathLike[str]) -> Any:
        "Read a recording, an object file or a table. A file of several objects gives a list."
    @property
    def class_name(self) -> str:
        "The name of the type."
    @property
    def full_name(self) -> str:
        "The type, and the name in quotes."
    def save(self, file_path: str | PathLike[str], format: str = 'TEXT') -> None:
        "Save an object file: \"TEXT\", \"SHORT_TEXT\" or \"BINARY\"."
    @overload
    def append(self, /) -> Covariance:
        "Stack the tables in list order. The column labels are those of the last."
    @overload
    def append(self, others: ClassificationTable | Confusion | Correlation | Covariance | Dissimilarity | Distance | TableOfReal | _TableLike | Sequence[ClassificationTable | Confusion | Correlation | Covariance | Dissimilarity | Distance | TableOfReal | _TableLike], /) -> Covariance:
        "Stack the tables in list order. The column labels are those of the last."
    def difference(self, second: Covariance, /) -> str:
        "Test whether two covariance matrices are equal."
    def draw_as_numbers(self, /, from_row: int = 1, to_row: int = 0, format: Literal["decimal", "exponential", "free", "rational"] | str = 'free', precision: int = 5) -> None:
        "Write the cells and their labels as a table."
    def draw_as_numbers_if(self, /, from_row: int = 1, to_row: int = 0, format: Literal["decimal", "exponential", "free", "rational"] | str = 'free', precision: int = 5, condition: str = 'self <> 0') -> None:
        "Write the labels, and the cells for which a condition holds."
    def draw_as_squares(self, /, from_row: int = 1, to_row: int = 0, from_column: int = 1, to_column: int = 0, garnish: bool = True) -> None:
        "Draw each cell as a square with an area that shows its size, solid if it is negative."
    def draw_horizontal_lines(self, /, from_row: int = 1, to_row: int = 0) -> None:
        "Draw lines between the rows that `Draw as numbers` writes."
    def draw_left_and_right_lines(self, /, from_row: int = 1, to_row: int = 0) -> None:
        "Draw lines on both sides of what `Draw as numbers` writes."
    def draw_top_and_bottom_lines(self, /, from_row: int = 1, to_row: int = 0) -> None:
        "Draw lines above and below what `Draw as numbers` writes."
    def draw_vertical_lines(self, /, from_row: int = 1, to_row: int = 0) -> None:
        "Draw lines between the columns that `Draw as numbers` writes."
    def extract_centroid(self, /) -> TableOfReal:
        "Make a table with the means in its one row."
    def extract_column_labels_as_strings(self, /) -> Strings:
        "List the column labels."
    def extract_columns_by_number(self, /, column_numbers: ArrayLike = '1 2') -> TableOfReal:
        "Copy the given columns, in the given order. \"1:3 7\" means 1, 2, 3 and 7."
    def extract_columns_where(self, /, condition: str = 'col mod 3 = 0') -> TableOfReal:
        "Copy the columns in any of whose cells the condition holds."
    def extract_columns_where_row(self, /, row: int = 1, is_: Literal["equal to", "not equal to", "less than", "less than or equal to", "greater than", "greater than or equal to"] | str = 'equal to', the_value: float = 0.0) -> TableOfReal:
        "Copy the columns whose value in one row passes a test."
    def extract_columns_whose_label(self, /, test: Literal["is equal to", "is not equal to", "contains", "does not contain", "starts with", "does not start with", "ends with", "does not end with", "contains a word equal to", "does not contain a word equal to", "contains a word starting with", "does not contain a word starting with", "contains a word ending with", "does not contain a word ending with", "contains ink equal to", "does not contain ink equal to", "contains ink starting with", "does not contain ink starting with", "contains ink ending with", "does not contain ink ending with", "matches (regex)"] | str = 'is equal to', the_text: str = 'a') -> TableOfReal:
        "Copy the columns whose label passes a test."
    def extract_row_labels_as_strings(self, /) -> Strings:
        "List the row labels."
    def extract_rows_by_number(self, /, row_numbers: ArrayLike = '1 2') -> TableOfReal:
        "Copy the given rows, in the given order. \"1:3 7\" means 1, 2, 3 and 7."
    def extract_rows_where(self, /, condition: str = 'row mod 3 = 0') -> TableOfReal:
        "Copy the rows in any of whose cells the condition holds."
    def extract_rows_where_column(self, /, column: int = 1, is_: Literal["equal to", "not equal to", "less than", "less than or equal to", "greater than", "greater than or equal to"] | str = 'equal to', the_value: float = 0.0) -> TableOfReal:
        "Copy the rows whose value in one column passes a test."
    def extract_rows_whose_label(self, /, test: Literal["is equal to", "is not equal to", "contains", "does not contain", "starts with", "does not start with", "ends with", "does not end with", "contains a word equal to", "does not contain a word equal to", "contains a word starting with", "does not contain a word starting with", "contains a word ending with", "does not contain a word ending with", "contains ink equal to", "does not contain ink equal to", "contains ink starting with", "does not contain ink starting with", "contains ink ending with", "does not contain ink ending with", "matches (regex)"] | str = 'is equal to', the_text: str = 'a') -> TableOfReal:
        "Copy the rows whose label passes a test."
    def formula(self, /, formula: str = 'if col = 5 then self + self [6] else self fi') -> None:
        "Give each cell the value of a formula, row by row."
    def get_centroid_element(self, /, number: int = 1) -> float:
        "Give the mean of a variable."
    def get_column_index(self, /, column_label: str = '') -> int:
        "Give the number of the first column with this label, or 0."
    def get_column_label(self, /, column_number: int = 1) -> str:
        "Give the label of a column."
    def get_degrees_of_freedom(self, /) -> float:
        "Give the number of observations minus one."
    def get_diagonality_bartlett(self, /, number_of_constraints: int = 1) -> float:
        "Test whether all correlations are zero (Bartlett)."
    def get_fraction_variance(self, /, from_dimension: int = 1, to_dimension: int = 1) -> float:
        "Give the share of some variables in the total variance."
    def get_ln_determinant(self, /) -> float:
        "Give the natural logarithm of the determinant; it is undefined for a singular matrix."
    def get_number_of_columns(self, /) -> int:
        "Count the columns."
    def get_number_of_observations(self, /) -> float:
        "Give the number of rows that the matrix came from."
    def get_number_of_rows(self, /) -> int:
        "Count the rows."
    def get_probability_at_position(self, /, position: str = '10.0 20.0') -> float:
        "Give the normal density at a point, whose coordinates are separated by blanks."
    def get_row_index(self, /, row_label: str = '') -> int:
        "Give the number of the first row with this label, or 0."
    def get_row_label(self, /, row_number: int = 1) -> str:
        "Give the label of a row."
    def get_significance_of_means_difference(self, /, index1: int = 1, index2: int = 2, value: float = 0.0, paired: bool = True, equal_variances: bool = True) -> float:
        "Test whether two means differ by a value (two-tailed t: paired, pooled or Welch's)."
    def get_significance_of_one_mean(self, /, index: int = 1, value: float = 0.0) -> float:
        "Test whether a mean equals a value (two-tailed t)."
    def get_significance_of_one_variance(self, /, index: int = 1, value: float = 0.0) -> float:
        "Test whether a variance exceeds a value (chi-square, upper tail)."
    def get_significance_of_variances_ratio(self, /, index1: int = 1, index2: int = 2, value: float = 1.0) -> float:
        "Test whether the ratio of two variances equals a value (two-tailed F)."
    def get_value(self, /, row_number: int = 1, column_number: int = 1) -> float:
        "Give the number in a cell."
    def info(self, /) -> str:
        "Describe the object."
    def insert_column_index(self, /, column_number: int = 1) -> None:
        "Insert a column of zeros, which gets this number."
    def insert_row_index(self, /, row_number: int = 1) -> None:
        "Insert a row of zeros, which gets this number."
    @overload
    def pool(self, /) -> Covariance:
        "Average the covariances, weighted by their degrees of freedom."
    @overload
    def pool(self, others: Covariance | Sequence[Covariance], /) -> Covariance:
        "Average the covariances, weighted by their degrees of freedom."
    def project(self, pca: PCA, /) -> Covariance:
        "Give the covariances along the components."
    def remove_column_index(self, /, column_number: int = 1) -> None:
        "Remove a column, unless it is the only one."
    def remove_row_index(self, /, row_number: int = 1) -> None:
        "Remove a row, unless it is the only one."
    def rename(self, /, new_name: str = '') -> None:
        "Give the object another name. Blanks and most punctuation become underscores."
    @overload
    def report_equality_of_covariances(self, /) -> str:
        "Test whether the covariances are equal, by Box's M (\"bartlett\") and by Wald's test."
    @overload
    def report_equality_of_covariances(self, others: Covariance | Sequence[Covariance], /) -> str:
        "Test whether the covariances are equal, by Box's M (\"bartlett\") and by Wald's test."
    def report_multivariate_mean_difference(self, second: Covariance, /, equal_covariances: bool = True) -> str:
        "Test whether two centroids are equal (Hotelling's T squared)."
    def save_as_binary_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one binary file, the quickest form to write and read."
    def save_as_headerless_spreadsheet_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the labels and numbers between tabs, with a question mark for an empty label."
    def save_as_short_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file that holds only their values."
    def save_as_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file, with the name of each field."
    def select_columns_where_row(self, /, columns: ArrayLike = '1 2', row_condition: str = '1') -> TableOfReal:
        "Copy the given columns of the rows where the condition holds, as Praat did in 2003."
    def set_centroid(self, /, element_number: int = 1, new_value: float = 1.0) -> None:
        "Change the mean of a variable."
    def set_column_label_index(self, /, column_number: int = 1, label: str = '') -> None:
        "Label a column. A column that does not exist gives a warning."
    def set_column_label_label(self, /, old_label: str = '', new_label: str = '') -> None:
        "Relabel the first column with the old label. An absent label gives a warning."
    def set_row_label_index(self, /, row_number: int = 1, label: str = '') -> None:
        "Label a row. A row that does not exist gives a warning."
    def set_row_label_label(self, /, old_label: str = '', new_label: str = '') -> None:
        "Relabel the first row with the old label. An absent label gives a warning."
    def set_value(self, /, row_number: int = 1, column_number: int = 1, new_value: float = 1.0) -> None:
        "Change a cell and its mirror image."
    def sort_by_column(self, /, column: int = 1, secondary_column: int = 0) -> None:
        "Sort the rows by one column, and ties by another (0: none). Undefined values go last."
    def sort_by_label(self, /, column1: int = 1, column2: int = 0) -> None:
        "Sort the rows by label, and equal labels by the values in two columns (0: none)."
    def to_cca(self, /, dimension_of_dependent_variate: int = 2) -> CCA:
        "Correlate the first variables (the dependent variate) with the remaining ones."
    def to_configuration(self, /, number_of_dimensions: int = 2) -> Configuration:
        "Project the rows of the matrix on its first eigenvectors."
    def to_correlation(self, /) -> Correlation:
        "Scale the matrix to correlations."
    @overload
    def to_covariance_between(self, /) -> Covariance:
        "Give the part of the total covariance that is due to the differences of the centroids."
    @overload
    def to_covariance_between(self, others: Covariance | Sequence[Covariance], /) -> Covariance:
        "Give the part of the total covariance that is due to the differences of the centroids."
    @overload
    def to_covariance_within(self, /) -> Covariance:
        "Give the part of the total covariance that lies within the groups."
    @overload
    def to_covariance_within(self, others: Covariance | Sequence[Covariance], /) -> Covariance:
        "Give the part of the total covariance that lies within the groups."
    def to_matrix(self, /) -> Matrix:
        "Copy the cells, without the labels."
    def to_pca(self, /) -> PCA:
        "Find all eigenvalues and eigenvectors of the matrix as it stands."
    def to_table(self, /, label_of_first_column: str = 'rowLabel') -> Table:
        "Make a Table, with the row labels in its first column. An empty label becomes \"?\"."
    def to_table_of_real(self, /) -> TableOfReal:
        "Copy the cells and labels to a plain table."
    def to_table_of_real_mahalanobis(self, table: TableOfReal | _TableLike, /, centroid_from_table: bool = False) -> TableOfReal:
        "Give the Mahalanobis distance of each row to the centroid."
    def to_table_of_real_random_sampling(self, /, number_of_data_points: int = 0) -> TableOfReal:
        "Draw normal rows with this centroid and covariance; 0 means as many as it came from."
    @overload
    def view_edit(self, /) -> None:
        "Warn that there is no editor window, and go on."
    @overload
    def view_edit(self, others: PraatObject | Sequence[PraatObject], /) -> None:
        "Warn that there is no editor window, and go on."

class Discriminant(_Discriminant):
    "A linear discriminant analysis of g groups in p variables, with k functions."
    FileFormat: TypeAlias = enumerations.FileFormat
    @staticmethod
    def read(file_path: str | PathLike[str]) -> Any:
        "Read a recording, an object file or a table. A file of several objects gives a list."
    @property
    def class_name(self) -> str:
        "The name of the type."
    @property
    def full_name(self) -> str:
        "The type, and the name in quotes."
    def save(self, file_path: str | PathLike[str], format: str = 'TEXT') -> None:
        "Save an object file: \"TEXT\", \"SHORT_TEXT\" or \"BINARY\"."
    @overload
    def align_eigenvectors(self, /) -> None:
        "Turn the eigenvectors of the later objects so that they point the way of the first's."
    @overload
    def align_eigenvectors(self, others: Discriminant | Sequence[Discriminant], /) -> None:
        "Turn the eigenvectors of the later objects so that they point the way of the first's."
    def draw_confidence_ellipses(self, /, confidence_level: float = 0.95, discriminant_plane: bool = True, x_dimension: int = 1, y_dimension: int = 2, left_horizontal_range: float = 0.0, right_horizontal_range: float = 0.0, left_vertical_range: float = 0.0, right_vertical_range: float = 0.0, label_size: float = 12.0, garnish: bool = True) -> None:
        "Draw the confidence region of each group's centroid."
    def draw_eigenvalues(self, /, left_eigenvalue_range: int = 0, right_eigenvalue_range: int = 0, left_amplitude_range: float = 0.0, right_amplitude_range: float = 0.0, fraction_of_eigenvalues_summed: bool = False, cumulative: bool = False, mark_size: float = 1.0, mark_string: str = '+', garnish: bool = True) -> None:
        "Draw a scree plot: the eigenvalues or their running sum, also as fractions of the total."
    def draw_eigenvalues_scree(self, /) -> None:
        "Withdrawn, as in Praat: it only warns. Use `Draw eigenvalues`."
    def draw_eigenvector(self, /, eigenvector_number: int = 1, component_loadings: bool = False, left_element_range: int = 0, right_element_range: int = 0, left_amplitude_range: float = -1.0, right_amplitude_range: float = 1.0, mark_size: float = 1.0, mark_string: str = '+', connect_points: bool = True, garnish: bool = True) -> None:
        "Draw the elements of an eigenvector; as loadings, times the root of its eigenvalue."
    def draw_one_sigma_ellipse(self, /, label: str = '', number_of_sigmas: float = 1.0, discriminant_plane: bool = True, x_dimension: int = 1, y_dimension: int = 2, left_horizontal_range: float = 0.0, right_horizontal_range: float = 0.0, left_vertical_range: float = 0.0, right_vertical_range: float = 0.0, label_size: float = 12.0, garnish: bool = True) -> None:
        "Draw one group's ellipse, by default on axes that hold all the groups."
    def draw_sigma_ellipses(self, /, number_of_sigmas: float = 1.0, discriminant_plane: bool = True, x_dimension: int = 1, y_dimension: int = 2, left_horizontal_range: float = 0.0, right_horizontal_range: float = 0.0, left_vertical_range: float = 0.0, right_vertical_range: float = 0.0, label_size: float = 12.0, garnish: bool = True) -> None:
        "Draw each group's ellipse, in the plane of two discriminant functions or of two columns."
    def extract_eigen(self, /) -> Eigen:
        "Copy the eigenvalues and eigenvectors."
    def extract_between_groups_sscp(self, /) -> SSCP:
        "Give the SSCP of the group centroids, each counted once for every row of its group."
    def extract_group_centroids(self, /) -> TableOfReal:
        "Tabulate the means of each group."
    def extract_group_labels(self, /) -> Strings:
        "List the labels of the groups."
    def extract_group_standard_deviations(self, /) -> TableOfReal:
        "Tabulate the standard deviations of each group."
    def extract_pooled_within_groups_sscp(self, /) -> SSCP:
        "Add up the SSCPs of the groups."
    def extract_within_group_sscp(self, /, group_index: int = 1) -> SSCP:
        "Copy the SSCP of one group."
    def get_wilks_lambda(self, /, from_: int = 1) -> float:
        "Give Wilks' lambda for this discriminant function and all later ones."
    def get_confidence_ellipse_area(self, /, group_label: str = '', confidence_level: float = 0.95, discriminant_plane: bool = True, x_dimension: int = 1, y_dimension: int = 2) -> float:
        "Give the area of the confidence region of a group's mean."
    def get_cumulative_contribution_of_components(self, /, from_component: int = 1, to_component: int = 1) -> float:
        "Give the share of some discriminant functions in the sum of the eigenvalues."
    def get_dimension_of_functions(self, /) -> int:
        "Count the variables."
    def get_eigenvalue(self, /, eigenvalue_number: int = 1) -> float:
        "Give an eigenvalue; the first is the largest."
    def get_eigenvector_dimension(self, /) -> int:
        "Give the number of elements of an eigenvector."
    def get_eigenvector_element(self, /, eigenvector_number: int = 1, element_number: int = 1) -> float:
        "Give one element of an eigenvector, which has length 1."
    def get_homogeneity_of_covariances_box(self, /) -> float:
        "Test whether the groups have one covariance (Box's M)."
    def get_ln_determinant_group(self, /, group_label: str = '') -> float:
        "Give the natural logarithm of the determinant of a group's covariance."
    def get_ln_determinant_total(self, /) -> float:
        "Give the natural logarithm of the determinant of the covariance of all rows."
    def get_number_of_eigenvectors(self, /) -> int:
        "Count the eigenvectors."
    def get_number_of_functions(self, /) -> int:
        "Count the discriminant functions."
    def get_number_of_groups(self, /) -> int:
        "Count the groups."
    def get_number_of_observations(self, /, group: int = 0) -> int:
        "Count the rows of one group, or (0) all the rows. A group that does not exist gives -1."
    def get_partial_discrimination_probability(self, /, number_of_dimensions: int = 1) -> float:
        "Test whether the groups still differ beyond the first few discriminant functions."
    def get_sigma_ellipse_area(self, /, group_label: str = '', number_of_sigmas: float = 1.0, discriminant_plane: bool = True, x_dimension: int = 1, y_dimension: int = 2) -> float:
        "Give the area within some standard deviations of a group's centroid."
    def get_sum_of_eigenvalues(self, /, left_eigenvalue_range: int = 0, right_eigenvalue_range: int = 0) -> float:
        "Add up a range of eigenvalues, where 0 means the edge."
    def info(self, /) -> str:
        "Describe the object."
    def invert_eigenvector(self, /, eigenvector_number: int = 1) -> None:
        "Change the sign of an eigenvector."
    def project(self, sscp: SSCP, /) -> SSCP:
        "Give the sums of squares and cross products along the eigenvectors."
    def rename(self, /, new_name: str = '') -> None:
        "Give the object another name. Blanks and most punctuation become underscores."
    def report(self, /) -> str:
        "Give the whole analysis in aligned tables: its estimates, tests and fit."
    def report_equality_of_covariance_matrices(self, /) -> str:
        "Test whether the groups have one covariance (Wald)."
    def save_as_binary_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one binary file, the quickest form to write and read."
    def save_as_short_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file that holds only their values."
    def save_as_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file, with the name of each field."
    def set_group_labels(self, labels: Strings, /) -> None:
        "Give the groups new labels, in their present order."
    def to_categories(self, patterns: PatternList | _TableLike, /, pool_covariance_matrices: bool = True, use_apriori_probabilities: bool = True) -> Categories:
        "Give each pattern the label of its most probable group."
    def to_classification_table(self, table: TableOfReal | _TableLike, /, pool_covariance_matrices: bool = True, use_apriori_probabilities: bool = True) -> ClassificationTable:
        "Give each row its probability of belonging to each group."
    def to_configuration(self, table: TableOfReal | _TableLike, /, number_of_dimensions: int = 0) -> Configuration:
        "Project the rows on the first discriminant functions (0: all), without centring them."
    def to_table_of_real_mahalanobis(self, table: TableOfReal | _TableLike, /, group_label: str = '', pool_covariance_matrices: bool = False) -> TableOfReal:
        "Give the Mahalanobis distance of each row to one group."
    def to_table_of_real_mahalanobis_all(self, table: TableOfReal | _TableLike, /, pool_covariance_matrices: bool = False) -> TableOfReal:
        "Give each row's Mahalanobis distance to the group with its label, or 0 if there is none."
    @overload
    def view_edit(self, /) -> None:
        "Warn that there is no editor window, and go on."
    @overload
    def view_edit(self, others: PraatObject | Sequence[PraatObject], /) -> None:
        "Warn that there is no editor window, and go on."

class Dissimilarity(_Dissimilarity):
    "How unlike each other things are, on any scale."
    FileFormat: TypeAlias = enumerations.FileFormat
    @staticmethod
    def read(file_path: str | PathLike[str]) -> Any:
        "Read a recording, an object file or a table. A file of several objects gives a list."
    @property
    def class_name(self) -> str:
        "The name of the type."
    @property
    def full_name(self) -> str:
        "The type, and the name in quotes."
    def save(self, file_path: str | PathLike[str], format: str = 'TEXT') -> None:
        "Save an object file: \"TEXT\", \"SHORT_TEXT\" or \"BINARY\"."
    @overload
    def append(self, /) -> Dissimilarity:
        "Stack the tables in list order. The column labels are those of the last."
    @overload
    def append(self, others: ClassificationTable | Confusion | Correlation | Covariance | Dissimilarity | Distance | TableOfReal | _TableLike | Sequence[ClassificationTable | Confusion | Correlation | Covariance | Dissimilarity | Distance | TableOfReal | _TableLike], /) -> Dissimilarity:
        "Stack the tables in list order. The column labels are those of the last."
    @overload
    def draw_shepard_diagram(self, distance: Distance, /, left_dissimilarity_range: float = 0.0, right_dissimilarity_range: float = 0.0, left_distance_range: float = 0.0, right_distance_range: float = 0.0, mark_size: float = 1.0, mark_string: str = '+', garnish: bool = True) -> None:
        "Plot the distances against the dissimilarities."
    @overload
    def draw_shepard_diagram(self, points: Configuration, /, left_proximity_range: float = 0.0, right_proximity_range: float = 0.0, left_distance_range: float = 0.0, right_distance_range: float = 0.0, mark_size: float = 1.0, mark_string: str = '+', garnish: bool = True) -> None:
        "Plot the distances in the configuration against the dissimilarities."
    def draw_absolute_regression(self, points: Configuration, /, left_proximity_range: float = 0.0, right_proximity_range: float = 0.0, left_distance_range: float = 0.0, right_distance_range: float = 0.0, mark_size: float = 1.0, mark_string: str = '+', garnish: bool = True) -> None:
        "Plot the dissimilarities against themselves, as absolute scaling fits them."
    def draw_as_numbers(self, /, from_row: int = 1, to_row: int = 0, format: Literal["decimal", "exponential", "free", "rational"] | str = 'free', precision: int = 5) -> None:
        "Write the cells and their labels as a table."
    def draw_as_numbers_if(self, /, from_row: int = 1, to_row: int = 0, format: Literal["decimal", "exponential", "free", "rational"] | str = 'free', precision: int = 5, condition: str = 'self <> 0') -> None:
        "Write the labels, and the cells for which a condition holds."
    def draw_as_squares(self, /, from_row: int = 1, to_row: int = 0, from_column: int = 1, to_column: int = 0, garnish: bool = True) -> None:
        "Draw each cell as a square with an area that shows its size, solid if it is negative."
    def draw_horizontal_lines(self, /, from_row: int = 1, to_row: int = 0) -> None:
        "Draw lines between the rows that `Draw as numbers` writes."
    def draw_i_spline_regression(self, points: Configuration, /, number_of_interior_knots: int = 1, order_of_i_spline: int = 3, left_proximity_range: float = 0.0, right_proximity_range: float = 0.0, left_distance_range: float = 0.0, right_distance_range: float = 0.0, mark_size: float = 1.0, mark_string: str = '+', garnish: bool = True) -> None:
        "Plot the rising spline that fits the distances best, scaled to a mean square of 1."
    def draw_interval_regression(self, points: Configuration, /, left_proximity_range: float = 0.0, right_proximity_range: float = 0.0, left_distance_range: float = 0.0, right_distance_range: float = 0.0, mark_size: float = 1.0, mark_string: str = '+', garnish: bool = True) -> None:
        "Plot the straight line that fits the distances best, scaled to a mean square of 1."
    def draw_left_and_right_lines(self, /, from_row: int = 1, to_row: int = 0) -> None:
        "Draw lines on both sides of what `Draw as numbers` writes."
    def draw_monotone_regression(self, points: Configuration, /, handling_of_ties: Literal["None", "Primary approach", "Secondary approach"] | str = 'Primary approach', left_proximity_range: float = 0.0, right_proximity_range: float = 0.0, left_distance_range: float = 0.0, right_distance_range: float = 0.0, mark_size: float = 1.0, mark_string: str = '+', garnish: bool = True) -> None:
        "Plot the rising function that fits the distances best, scaled to a mean square of 1."
    def draw_ratio_regression(self, points: Configuration, /, left_proximity_range: float = 0.0, right_proximity_range: float = 0.0, left_distance_range: float = 0.0, right_distance_range: float = 0.0, mark_size: float = 1.0, mark_string: str = '+', garnish: bool = True) -> None:
        "Plot the multiple of the dissimilarities that has a mean square of 1."
    def draw_top_and_bottom_lines(self, /, from_row: int = 1, to_row: int = 0) -> None:
        "Draw lines above and below what `Draw as numbers` writes."
    def draw_vertical_lines(self, /, from_row: int = 1, to_row: int = 0) -> None:
        "Draw lines between the columns that `Draw as numbers` writes."
    def extract_column_labels_as_strings(self, /) -> Strings:
        "List the column labels."
    def extract_columns_by_number(self, /, column_numbers: ArrayLike = '1 2') -> TableOfReal:
        "Copy the given columns, in the given order. \"1:3 7\" means 1, 2, 3 and 7."
    def extract_columns_where(self, /, condition: str = 'col mod 3 = 0') -> TableOfReal:
        "Copy the columns in any of whose cells the condition holds."
    def extract_columns_where_row(self, /, row: int = 1, is_: Literal["equal to", "not equal to", "less than", "less than or equal to", "greater than", "greater than or equal to"] | str = 'equal to', the_value: float = 0.0) -> TableOfReal:
        "Copy the columns whose value in one row passes a test."
    def extract_columns_whose_label(self, /, test: Literal["is equal to", "is not equal to", "contains", "does not contain", "starts with", "does not start with", "ends with", "does not end with", "contains a word equal to", "does not contain a word equal to", "contains a word starting with", "does not contain a word starting with", "contains a word ending with", "does not contain a word ending with", "contains ink equal to", "does not contain ink equal to", "contains ink starting with", "does not contain ink starting with", "contains ink ending with", "does not contain ink ending with", "matches (regex)"] | str = 'is equal to', the_text: str = 'a') -> TableOfReal:
        "Copy the columns whose label passes a test."
    def extract_row_labels_as_strings(self, /) -> Strings:
        "List the row labels."
    def extract_rows_by_number(self, /, row_numbers: ArrayLike = '1 2') -> TableOfReal:
        "Copy the given rows, in the given order. \"1:3 7\" means 1, 2, 3 and 7."
    def extract_rows_where(self, /, condition: str = 'row mod 3 = 0') -> TableOfReal:
        "Copy the rows in any of whose cells the condition holds."
    def extract_rows_where_column(self, /, column: int = 1, is_: Literal["equal to", "not equal to", "less than", "less than or equal to", "greater than", "greater than or equal to"] | str = 'equal to', the_value: float = 0.0) -> TableOfReal:
        "Copy the rows whose value in one column passes a test."
    def extract_rows_whose_label(self, /, test: Literal["is equal to", "is not equal to", "contains", "does not contain", "starts with", "does not start with", "ends with", "does not end with", "contains a word equal to", "does not contain a word equal to", "contains a word starting with", "does not contain a word starting with", "contains a word ending with", "does not contain a word ending with", "contains ink equal to", "does not contain ink equal to", "contains ink starting with", "does not contain ink starting with", "contains ink ending with", "does not contain ink ending with", "matches (regex)"] | str = 'is equal to', the_text: str = 'a') -> TableOfReal:
        "Copy the rows whose label passes a test."
    def formula(self, /, formula: str = 'if col = 5 then self + self [6] else self fi') -> None:
        "Give each cell the value of a formula, row by row."
    def get_additive_constant(self, /) -> float:
        "Give the constant that turns the dissimilarities into Euclidean distances (Cailliez)."
    def get_column_index(self, /, column_label: str = '') -> int:
        "Give the number of the first column with this label, or 0."
    def get_column_label(self, /, column_number: int = 1) -> str:
        "Give the label of a column."
    def get_number_of_columns(self, /) -> int:
        "Count the columns."
    def get_number_of_rows(self, /) -> int:
        "Count the rows."
    def get_row_index(self, /, row_label: str = '') -> int:
        "Give the number of the first row with this label, or 0."
    def get_row_label(self, /, row_number: int = 1) -> str:
        "Give the label of a row."
    def get_stress(self, points: Configuration, /, handling_of_ties: Literal["None", "Primary approach", "Secondary approach"] | str = 'Primary approach', stress_measure: Literal["Kruskal's stress-1", "Kruskal's stress-2"] | str = "Kruskal's stress-1") -> float:
        "Give the stress that `To Configuration (kruskal)` minimizes."
    def get_stress_absolute_mds(self, points: Configuration, /, stress_measure: Literal["Normalized", "Kruskal's stress-1", "Kruskal's stress-2", "Raw"] | str = 'Normalized') -> float:
        "Measure how far the distances are from the dissimilarities."
    def get_stress_i_spline_mds(self, points: Configuration, /, number_of_interior_knots: int = 1, order_of_i_spline: int = 3, stress_measure: Literal["Normalized", "Kruskal's stress-1", "Kruskal's stress-2", "Raw"] | str = 'Normalized') -> float:
        "Measure how far the distances are from a rising spline in the dissimilarities."
    def get_stress_interval_mds(self, points: Configuration, /, stress_measure: Literal["Normalized", "Kruskal's stress-1", "Kruskal's stress-2", "Raw"] | str = 'Normalized') -> float:
        "Measure how far the distances are from a rising straight line in the dissimilarities."
    def get_stress_monotone_mds(self, points: Configuration, /, handling_of_ties: Literal["None", "Primary approach", "Secondary approach"] | str = 'Primary approach', stress_measure: Literal["Normalized", "Kruskal's stress-1", "Kruskal's stress-2", "Raw"] | str = 'Normalized') -> float:
        "Measure how far the distances are from rising with the dissimilarities."
    def get_stress_ratio_mds(self, points: Configuration, /, stress_measure: Literal["Normalized", "Kruskal's stress-1", "Kruskal's stress-2", "Raw"] | str = 'Normalized') -> float:
        "Measure how far the distances are from a multiple of the dissimilarities."
    def get_table_norm(self, /) -> float:
        "Give the root of the sum of the squared cells."
    def get_value(self, /, row_number: int = 1, column_number: int = 1) -> float:
        "Give the number in a cell."
    def info(self, /) -> str:
        "Describe the object."
    def insert_column_index(self, /, column_number: int = 1) -> None:
        "Insert a column of zeros, which gets this number."
    def insert_row_index(self, /, row_number: int = 1) -> None:
        "Insert a row of zeros, which gets this number."
    def monotone_regression(self, distance: Distance, /, handling_of_ties: Literal["None", "Primary approach", "Secondary approach"] | str = 'Primary approach') -> Distance:
        "Give the numbers nearest to the distances that rise with the dissimilarities."
    def normalize_columns(self, /, norm: float = 1.0) -> None:
        "Scale each column to the given Euclidean length, without centring."
    def normalize_rows(self, /, norm: float = 1.0) -> None:
        "Scale each row to the given Euclidean length, without centring."
    def normalize_table(self, /, norm: float = 1.0) -> None:
        "Scale all cells alike, so that the table has the given norm."
    def remove_column_index(self, /, column_number: int = 1) -> None:
        "Remove a column, unless it is the only one."
    def remove_row_index(self, /, row_number: int = 1) -> None:
        "Remove a row, unless it is the only one."
    def rename(self, /, new_name: str = '') -> None:
        "Give the object another name. Blanks and most punctuation become underscores."
    def save_as_binary_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one binary file, the quickest form to write and read."
    def save_as_headerless_spreadsheet_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the labels and numbers between tabs, with a question mark for an empty label."
    def save_as_short_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file that holds only their values."
    def save_as_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file, with the name of each field."
    def select_columns_where_row(self, /, columns: ArrayLike = '1 2', row_condition: str = '1') -> TableOfReal:
        "Copy the given columns of the rows where the condition holds, as Praat did in 2003."
    def set_column_label_index(self, /, column_number: int = 1, label: str = '') -> None:
        "Label a column. A column that does not exist gives a warning."
    def set_column_label_label(self, /, old_label: str = '', new_label: str = '') -> None:
        "Relabel the first column with the old label. An absent label gives a warning."
    def set_row_label_index(self, /, row_number: int = 1, label: str = '') -> None:
        "Label a row. A row that does not exist gives a warning."
    def set_row_label_label(self, /, old_label: str = '', new_label: str = '') -> None:
        "Relabel the first row with the old label. An absent label gives a warning."
    def set_value(self, /, row_number: int = 1, column_number: int = 1, new_value: float = 0.0) -> None:
        "Put a number in a cell."
    def sort_by_column(self, /, column: int = 1, secondary_column: int = 0) -> None:
        "Sort the rows by one column, and ties by another (0: none). Undefined values go last."
    def sort_by_label(self, /, column1: int = 1, column2: int = 0) -> None:
        "Sort the rows by label, and equal labels by the values in two columns (0: none)."
    def standardize_columns(self, /) -> None:
        "Give each column mean 0 and standard deviation 1. A constant column becomes undefined."
    def standardize_rows(self, /) -> None:
        "Give each row mean 0 and standard deviation 1. A constant row becomes undefined."
    @overload
    def to_configuration_absolute_mds(self, /, number_of_dimensions: int = 2, tolerance: float = 1e-05, iterations: int = 50, repetitions: int = 1) -> Configuration:
        "Find points whose distances equal the dissimilarities."
    @overload
    def to_configuration_absolute_mds(self, start: Configuration, /, tolerance: float = 1e-05, iterations: int = 50, repetitions: int = 1) -> Configuration:
        "Move the points until their distances equal the dissimilarities."
    @overload
    def to_configuration_i_spline_mds(self, /, number_of_dimensions: int = 2, number_of_interior_knots: int = 1, order_of_i_spline: int = 1, tolerance: float = 1e-05, iterations: int = 50, repetitions: int = 1) -> Configuration:
        "Find points whose distances rise along a spline with the dissimilarities."
    @overload
    def to_configuration_i_spline_mds(self, start: Configuration, /, number_of_interior_knots: int = 1, order_of_i_spline: int = 1, tolerance: float = 1e-05, iterations: int = 50, repetitions: int = 1) -> Configuration:
        "Move the points until their distances rise along a spline with the dissimilarities."
    @overload
    def to_configuration_interval_mds(self, /, number_of_dimensions: int = 2, tolerance: float = 1e-05, iterations: int = 50, repetitions: int = 1) -> Configuration:
        "Find points whose distances rise along a straight line with the dissimilarities."
    @overload
    def to_configuration_interval_mds(self, start: Configuration, /, tolerance: float = 1e-05, iterations: int = 50, repetitions: int = 1) -> Configuration:
        "Move the points until their distances rise along a straight line with the dissimilarities."
    @overload
    def to_configuration_kruskal(self, /, number_of_dimensions: int = 2, distance_metric: int = 2, handling_of_ties: Literal["None", "Primary approach", "Secondary approach"] | str = 'Primary approach', stress_measure: Literal["Kruskal's stress-1", "Kruskal's stress-2"] | str = "Kruskal's stress-1", tolerance: float = 1e-05, iterations: int = 50, repetitions: int = 1) -> Configuration:
        "Minimize Kruskal's stress in a Minkowski metric: 1 is city block, and 2 Euclidean."
    @overload
    def to_configuration_kruskal(self, start: Configuration, /, handling_of_ties: Literal["None", "Primary approach", "Secondary approach"] | str = 'Primary approach', stress_measure: Literal["Kruskal's stress-1", "Kruskal's stress-2"] | str = "Kruskal's stress-1", tolerance: float = 1e-05, iterations: int = 50, repetitions: int = 1) -> Configuration:
        "Move the points to minimize Kruskal's stress, in their own metric."
    @overload
    def to_configuration_monotone_mds(self, /, number_of_dimensions: int = 2, handling_of_ties: Literal["None", "Primary approach", "Secondary approach"] | str = 'Primary approach', tolerance: float = 1e-05, iterations: int = 50, repetitions: int = 1) -> Configuration:
        "Find points whose distances have the order of the dissimilarities."
    @overload
    def to_configuration_monotone_mds(self, start: Configuration, /, handling_of_ties: Literal["None", "Primary approach", "Secondary approach"] | str = 'Primary approach', tolerance: float = 1e-05, iterations: int = 50, repetitions: int = 1) -> Configuration:
        "Move the points until their distances have the order of the dissimilarities."
    @overload
    def to_configuration_ratio_mds(self, /, number_of_dimensions: int = 2, tolerance: float = 1e-05, iterations: int = 50, repetitions: int = 1) -> Configuration:
        "Find points whose distances are proportional to the dissimilarities."
    @overload
    def to_configuration_ratio_mds(self, start: Configuration, /, tolerance: float = 1e-05, iterations: int = 50, repetitions: int = 1) -> Configuration:
        "Move the points until their distances are proportional to the dissimilarities."
    def to_distance(self, /, scale: bool = True) -> Distance:
        "Average mirror cells and, to scale, add the constant that makes the distances Euclidean."
    def to_matrix(self, /) -> Matrix:
        "Copy the cells, without the labels."
    def to_table(self, /, label_of_first_column: str = 'rowLabel') -> Table:
        "Make a Table, with the row labels in its first column. An empty label becomes \"?\"."
    def to_table_of_real(self, /) -> TableOfReal:
        "Copy the cells and labels to a plain table."
    @overload
    def view_edit(self, /) -> None:
        "Warn that there is no editor window, and go on."
    @overload
    def view_edit(self, others: PraatObject | Sequence[PraatObject], /) -> None:
        "Warn that there is no editor window, and go on."

class Distance(_Distance):
    "The distances between points."
    FileFormat: TypeAlias = enumerations.FileFormat
    @staticmethod
    def read(file_path: str | PathLike[str]) -> Any:
        "Read a recording, an object file or a table. A file of several objects gives a list."
    @property
    def class_name(self) -> str:
        "The name of the type."
    @property
    def full_name(self) -> str:
        "The type, and the name in quotes."
    def save(self, file_path: str | PathLike[str], format: str = 'TEXT') -> None:
        "Save an object file: \"TEXT\", \"SHORT_TEXT\" or \"BINARY\"."
    @overload
    def append(self, /) -> Distance:
        "Stack the tables in list order. The column labels are those of the last."
    @overload
    def append(self, others: ClassificationTable | Confusion | Correlation | Covariance | Dissimilarity | Distance | TableOfReal | _TableLike | Sequence[ClassificationTable | Confusion | Correlation | Covariance | Dissimilarity | Distance | TableOfReal | _TableLike], /) -> Distance:
        "Stack the tables in list order. The column labels are those of the last."
    def draw_shepard_diagram(self, dissimilarity: Dissimilarity, /, left_dissimilarity_range: float = 0.0, right_dissimilarity_range: float = 0.0, left_distance_range: float = 0.0, right_distance_range: float = 0.0, mark_size: float = 1.0, mark_string: str = '+', garnish: bool = True) -> None:
        "Plot the distances against the dissimilarities."
    def draw_as_numbers(self, /, from_row: int = 1, to_row: int = 0, format: Literal["decimal", "exponential", "free", "rational"] | str = 'free', precision: int = 5) -> None:
        "Write the cells and their labels as a table."
    def draw_as_numbers_if(self, /, from_row: int = 1, to_row: int = 0, format: Literal["decimal", "exponential", "free", "rational"] | str = 'free', precision: int = 5, condition: str = 'self <> 0') -> None:
        "Write the labels, and the cells for which a condition holds."
    def draw_as_squares(self, /, from_row: int = 1, to_row: int = 0, from_column: int = 1, to_column: int = 0, garnish: bool = True) -> None:
        "Draw each cell as a square with an area that shows its size, solid if it is negative."
    def draw_horizontal_lines(self, /, from_row: int = 1, to_row: int = 0) -> None:
        "Draw lines between the rows that `Draw as numbers` writes."
    def draw_left_and_right_lines(self, /, from_row: int = 1, to_row: int = 0) -> None:
        "Draw lines on both sides of what `Draw as numbers` writes."
    def draw_scatter_diagram(self, points: Configuration, /, minimum_x_distance: float = 0.0, maximum_x_distance: float = 0.0, minimum_y_distance: float = 0.0, maximum_y_distance: float = 0.0, mark_size: float = 1.0, mark_string: str = '+', garnish: bool = True) -> None:
        "Plot the distances in the configuration against the given ones."
    def draw_top_and_bottom_lines(self, /, from_row: int = 1, to_row: int = 0) -> None:
        "Draw lines above and below what `Draw as numbers` writes."
    def draw_vertical_lines(self, /, from_row: int = 1, to_row: int = 0) -> None:
        "Draw lines between the columns that `Draw as numbers` writes."
    def extract_column_labels_as_strings(self, /) -> Strings:
        "List the column labels."
    def extract_columns_by_number(self, /, column_numbers: ArrayLike = '1 2') -> TableOfReal:
        "Copy the given columns, in the given order. \"1:3 7\" means 1, 2, 3 and 7."
    def extract_columns_where(self, /, condition: str = 'col mod 3 = 0') -> TableOfReal:
        "Copy the columns in any of whose cells the condition holds."
    def extract_columns_where_row(self, /, row: int = 1, is_: Literal["equal to", "not equal to", "less than", "less than or equal to", "greater than", "greater than or equal to"] | str = 'equal to', the_value: float = 0.0) -> TableOfReal:
        "Copy the columns whose value in one row passes a test."
    def extract_columns_whose_label(self, /, test: Literal["is equal to", "is not equal to", "contains", "does not contain", "starts with", "does not start with", "ends with", "does not end with", "contains a word equal to", "does not contain a word equal to", "contains a word starting with", "does not contain a word starting with", "contains a word ending with", "does not contain a word ending with", "contains ink equal to", "does not contain ink equal to", "contains ink starting with", "does not contain ink starting with", "contains ink ending with", "does not contain ink ending with", "matches (regex)"] | str = 'is equal to', the_text: str = 'a') -> TableOfReal:
        "Copy the columns whose label passes a test."
    def extract_row_labels_as_strings(self, /) -> Strings:
        "List the row labels."
    def extract_rows_by_number(self, /, row_numbers: ArrayLike = '1 2') -> TableOfReal:
        "Copy the given rows, in the given order. \"1:3 7\" means 1, 2, 3 and 7."
    def extract_rows_where(self, /, condition: str = 'row mod 3 = 0') -> TableOfReal:
        "Copy the rows in any of whose cells the condition holds."
    def extract_rows_where_column(self, /, column: int = 1, is_: Literal["equal to", "not equal to", "less than", "less than or equal to", "greater than", "greater than or equal to"] | str = 'equal to', the_value: float = 0.0) -> TableOfReal:
        "Copy the rows whose value in one column passes a test."
    def extract_rows_whose_label(self, /, test: Literal["is equal to", "is not equal to", "contains", "does not contain", "starts with", "does not start with", "ends with", "does not end with", "contains a word equal to", "does not contain a word equal to", "contains a word starting with", "does not contain a word starting with", "contains a word ending with", "does not contain a word ending with", "contains ink equal to", "does not contain ink equal to", "contains ink starting with", "does not contain ink starting with", "contains ink ending with", "does not contain ink ending with", "matches (regex)"] | str = 'is equal to', the_text: str = 'a') -> TableOfReal:
        "Copy the rows whose label passes a test."
    def formula(self, /, formula: str = 'if col = 5 then self + self [6] else self fi') -> None:
        "Give each cell the value of a formula, row by row."
    def get_column_index(self, /, column_label: str = '') -> int:
        "Give the number of the first column with this label, or 0."
    def get_column_label(self, /, column_number: int = 1) -> str:
        "Give the label of a column."
    def get_number_of_columns(self, /) -> int:
        "Count the columns."
    def get_number_of_rows(self, /) -> int:
        "Count the rows."
    def get_row_index(self, /, row_label: str = '') -> int:
        "Give the number of the first row with this label, or 0."
    def get_row_label(self, /, row_number: int = 1) -> str:
        "Give the label of a row."
    def get_table_norm(self, /) -> float:
        "Give the root of the sum of the squared cells."
    def get_value(self, /, row_number: int = 1, column_number: int = 1) -> float:
        "Give the number in a cell."
    def info(self, /) -> str:
        "Describe the object."
    def insert_column_index(self, /, column_number: int = 1) -> None:
        "Insert a column of zeros, which gets this number."
    def insert_row_index(self, /, row_number: int = 1) -> None:
        "Insert a row of zeros, which gets this number."
    def monotone_regression(self, dissimilarity: Dissimilarity, /, handling_of_ties: Literal["None", "Primary approach", "Secondary approach"] | str = 'Primary approach') -> Distance:
        "Give the numbers nearest to the distances that rise with the dissimilarities."
    def normalize_columns(self, /, norm: float = 1.0) -> None:
        "Scale each column to the given Euclidean length, without centring."
    def normalize_rows(self, /, norm: float = 1.0) -> None:
        "Scale each row to the given Euclidean length, without centring."
    def normalize_table(self, /, norm: float = 1.0) -> None:
        "Scale all cells alike, so that the table has the given norm."
    def remove_column_index(self, /, column_number: int = 1) -> None:
        "Remove a column, unless it is the only one."
    def remove_row_index(self, /, row_number: int = 1) -> None:
        "Remove a row, unless it is the only one."
    def rename(self, /, new_name: str = '') -> None:
        "Give the object another name. Blanks and most punctuation become underscores."
    def save_as_binary_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one binary file, the quickest form to write and read."
    def save_as_headerless_spreadsheet_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the labels and numbers between tabs, with a question mark for an empty label."
    def save_as_short_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file that holds only their values."
    def save_as_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file, with the name of each field."
    def select_columns_where_row(self, /, columns: ArrayLike = '1 2', row_condition: str = '1') -> TableOfReal:
        "Copy the given columns of the rows where the condition holds, as Praat did in 2003."
    def set_column_label_index(self, /, column_number: int = 1, label: str = '') -> None:
        "Label a column. A column that does not exist gives a warning."
    def set_column_label_label(self, /, old_label: str = '', new_label: str = '') -> None:
        "Relabel the first column with the old label. An absent label gives a warning."
    def set_row_label_index(self, /, row_number: int = 1, label: str = '') -> None:
        "Label a row. A row that does not exist gives a warning."
    def set_row_label_label(self, /, old_label: str = '', new_label: str = '') -> None:
        "Relabel the first row with the old label. An absent label gives a warning."
    def set_value(self, /, row_number: int = 1, column_number: int = 1, new_value: float = 0.0) -> None:
        "Put a number in a cell."
    def sort_by_column(self, /, column: int = 1, secondary_column: int = 0) -> None:
        "Sort the rows by one column, and ties by another (0: none). Undefined values go last."
    def sort_by_label(self, /, column1: int = 1, column2: int = 0) -> None:
        "Sort the rows by label, and equal labels by the values in two columns (0: none)."
    def standardize_columns(self, /) -> None:
        "Give each column mean 0 and standard deviation 1. A constant column becomes undefined."
    def standardize_rows(self, /) -> None:
        "Give each row mean 0 and standard deviation 1. A constant row becomes undefined."
    def to_configuration_torsca(self, /, number_of_dimensions: int = 2) -> Configuration:
        "Find points with these distances by Torgerson's classical scaling."
    def to_dissimilarity(self, /) -> Dissimilarity:
        "Take the cells of a square table as dissimilarities."
    def to_matrix(self, /) -> Matrix:
        "Copy the cells, without the labels."
    def to_table(self, /, label_of_first_column: str = 'rowLabel') -> Table:
        "Make a Table, with the row labels in its first column. An empty label becomes \"?\"."
    def to_table_of_real(self, /) -> TableOfReal:
        "Copy the cells and labels to a plain table."
    @overload
    def view_edit(self, /) -> None:
        "Warn that there is no editor window, and go on."
    @overload
    def view_edit(self, others: PraatObject | Sequence[PraatObject], /) -> None:
        "Warn that there is no editor window, and go on."

class DurationTier(_DurationTier):
    "How many times as long each moment of a sound is to become."
    FileFormat: TypeAlias = enumerations.FileFormat
    @staticmethod
    def read(file_path: str | PathLike[str]) -> Any:
        "Read a recording, an object file or a table. A file of several objects gives a list."
    @property
    def class_name(self) -> str:
        "The name of the type."
    @property
    def full_name(self) -> str:
        "The type, and the name in quotes."
    def save(self, file_path: str | PathLike[str], format: str = 'TEXT') -> None:
        "Save an object file: \"TEXT\", \"SHORT_TEXT\" or \"BINARY\"."
    def add_point(self, /, time: float = 0.5, relative_duration: float = 1.5) -> None:
        "Add a point, unless there is one at that time."
    def down_to_point_process(self, /) -> PointProcess:
        "Keep the times of the points, without their values."
    def formula(self, /, formula: str = 'self') -> None:
        "Give each point the value of a formula, in which x is its time and col its number."
    def get_end_time(self, /) -> float:
        "Give the end of the time domain."
    def get_high_index_from_time(self, /, time: float = 0.5) -> float:
        "Give the number of the first point at or after a time, or one more than there are."
    def get_low_index_from_time(self, /, time: float = 0.5) -> float:
        "Give the number of the last point at or before a time, or 0; undefined in an empty tier."
    def get_nearest_index_from_time(self, /, time: float = 0.5) -> float:
        "Give the number of the point nearest to a time, the earlier one at a tie."
    def get_number_of_points(self, /) -> int:
        "Count the points."
    def get_start_time(self, /) -> float:
        "Give the start of the time domain."
    def get_target_duration(self, /, left_source_time_range: float = 0.0, right_source_time_range: float = 1.0) -> float:
        "Give the duration that a range would get: the area under the curve."
    def get_time_from_index(self, /, point_number: int = 10) -> float:
        "Give the time of a point; undefined if there is no such point."
    def get_total_duration(self, /) -> float:
        "Give the length of the time domain."
    def get_value_at_index(self, /, point_number: int = 10) -> float:
        "Give the value of a point; undefined if there is no such point."
    def get_value_at_time(self, /, time: float = 0.5) -> float:
        "Read the curve: straight between the points, and level beyond the outer ones."
    def info(self, /) -> str:
        "Describe the object."
    @overload
    def play(self, /) -> None:
        "Warn that nothing can be played, and go on. In a notebook a Sound has a player."
    @overload
    def play(self, others: PraatObject | Sequence[PraatObject], /) -> None:
        "Warn that nothing can be played, and go on. In a notebook a Sound has a player."
    @overload
    def play_part(self, /, from_time: float = 0.0, to_time: float = 10.0) -> None:
        "Warn that nothing can be played, and go on."
    @overload
    def play_part(self, others: PraatObject | Sequence[PraatObject], /, from_time: float = 0.0, to_time: float = 10.0) -> None:
        "Warn that nothing can be played, and go on."
    def remove_point(self, /, point_number: int = 1) -> None:
        "Remove a point, if it exists."
    def remove_point_near(self, /, time: float = 0.5) -> None:
        "Remove the point that is nearest to a time."
    def remove_points_between(self, /, left_time_range: float = 0.0, right_time_range: float = 1.0) -> None:
        "Remove the points in a range, its ends included. Here 0 and 0 does not mean everything."
    def rename(self, /, new_name: str = '') -> None:
        "Give the object another name. Blanks and most punctuation become underscores."
    def replace_duration_tier(self, manipulation: Manipulation, /) -> None:
        "Take a copy of a DurationTier as the new relative durations."
    def save_as_binary_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one binary file, the quickest form to write and read."
    def save_as_short_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file that holds only their values."
    def save_as_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file, with the name of each field."
    def scale_times_by(self, /, factor: float = 2.0) -> None:
        "Multiply every time in the object by a factor."
    def scale_times_to(self, /, new_start_time: float = 0.0, new_end_time: float = 1.0) -> None:
        "Stretch all times, so that the object gets a new time domain."
    def shift_times_by(self, /, shift: float = 0.5) -> None:
        "Add a number of seconds to every time in the object."
    def shift_times_to(self, /, shift: Literal["start time", "centre time", "end time"] | str = 'start time', to_time: float = 0.0) -> None:
        "Shift all times, so that the start, the centre or the end comes to lie at a given time."
    def shift_to_zero(self, /) -> None:
        "Shift all times, so that the time domain starts at 0."
    def to_interval_tier(self, /) -> IntervalTier:
        "Make a tier with the same time domain, and one empty interval."
    def to_text_grid(self, /, all_tier_names: str = 'Mary John bell', point_tiers: str = 'bell') -> TextGrid:
        "Make a TextGrid with the same time domain, and an empty tier for each name."
    def to_text_grid_scale_times(self, grid: TextGrid, /) -> TextGrid:
        "Move all times to where they lie in a sound that is resynthesised with this DurationTier."
    def to_text_tier(self, /) -> TextTier:
        "Make a tier with the same time domain, and no points."
    @overload
    def view_edit(self, /) -> None:
        "Warn that there is no editor window, and go on."
    @overload
    def view_edit(self, others: PraatObject | Sequence[PraatObject], /) -> None:
        "Warn that there is no editor window, and go on."

class Eigen(_Eigen):
    "Eigenvalues with their eigenvectors."
    FileFormat: TypeAlias = enumerations.FileFormat
    @staticmethod
    def read(file_path: str | PathLike[str]) -> Any:
        "Read a recording, an object file or a table. A file of several objects gives a list."
    @property
    def class_name(self) -> str:
        "The name of the type."
    @property
    def full_name(self) -> str:
        "The type, and the name in quotes."
    def save(self, file_path: str | PathLike[str], format: str = 'TEXT') -> None:
        "Save an object file: \"TEXT\", \"SHORT_TEXT\" or \"BINARY\"."
    def draw_eigenvalues(self, /, left_eigenvalue_range: int = 0, right_eigenvalue_range: int = 0, left_amplitude_range: float = 0.0, right_amplitude_range: float = 0.0, fraction_of_eigenvalues_summed: bool = False, cumulative: bool = False, mark_size: float = 1.0, mark_string: str = '+', garnish: bool = True) -> None:
        "Draw a scree plot: the eigenvalues or their running sum, also as fractions of the total."
    def draw_eigenvalues_scree(self, /) -> None:
        "Withdrawn, as in Praat: it only warns. Use `Draw eigenvalues`."
    def draw_eigenvector(self, /, eigenvector_number: int = 1, component_loadings: bool = False, left_element_range: int = 0, right_element_range: int = 0, left_amplitude_range: float = -1.0, right_amplitude_range: float = 1.0, mark_size: float = 1.0, mark_string: str = '+', connect_points: bool = True, garnish: bool = True) -> None:
        "Draw the elements of an eigenvector; as loadings, times the root of its eigenvalue."
    def draw_hyperplane_intersections(self, net: FFNet, /, x_component: int = 1, y_component: int = 2, xmin: float = 0.0, xmax: float = 0.0, ymin: float = 0.0, ymax: float = 0.0) -> None:
        "Draw where the net input of each unit of layer 1 is 0, in the plane of two eigenvectors."
    def get_eigenvalue(self, /, eigenvalue_number: int = 1) -> float:
        "Give an eigenvalue; the first is the largest."
    def get_eigenvector_dimension(self, /) -> int:
        "Give the number of elements of an eigenvector."
    def get_eigenvector_element(self, /, eigenvector_number: int = 1, element_number: int = 1) -> float:
        "Give one element of an eigenvector, which has length 1."
    def get_number_of_eigenvalues(self, /) -> int:
        "Count the eigenvalues."
    def get_number_of_eigenvectors(self, /) -> int:
        "Count the eigenvectors."
    def get_sum_of_eigenvalues(self, /, left_eigenvalue_range: int = 0, right_eigenvalue_range: int = 0) -> float:
        "Add up a range of eigenvalues, where 0 means the edge."
    def info(self, /) -> str:
        "Describe the object."
    def invert_eigenvector(self, /, eigenvector_number: int = 1) -> None:
        "Change the sign of an eigenvector."
    def rename(self, /, new_name: str = '') -> None:
        "Give the object another name. Blanks and most punctuation become underscores."
    def save_as_binary_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one binary file, the quickest form to write and read."
    def save_as_short_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file that holds only their values."
    def save_as_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file, with the name of each field."
    @overload
    def view_edit(self, /) -> None:
        "Warn that there is no editor window, and go on."
    @overload
    def view_edit(self, others: PraatObject | Sequence[PraatObject], /) -> None:
        "Warn that there is no editor window, and go on."

class FFNet(_FFNet):
    "A net of logistic units."
    FileFormat: TypeAlias = enumerations.FileFormat
    @staticmethod
    def read(file_path: str | PathLike[str]) -> Any:
        "Read a recording, an object file or a table. A file of several objects gives a list."
    @property
    def class_name(self) -> str:
        "The name of the type."
    @property
    def full_name(self) -> str:
        "The type, and the name in quotes."
    def save(self, file_path: str | PathLike[str], format: str = 'TEXT') -> None:
        "Save an object file: \"TEXT\", \"SHORT_TEXT\" or \"BINARY\"."
    def draw_activation(self, patterns: PatternList | _TableLike, /, number: int = 1) -> None:
        "Draw each unit's activation for a pattern as the radius of a circle, red if negative."
    def draw_cost_history(self, /, left_iteration_range: int = 0, right_iteration_range: int = 0, left_cost_range: float = 0.0, right_cost_range: float = 0.0, garnish: bool = True) -> None:
        "Draw the cost after each epoch of the last training."
    def draw_decision_plane(self, pca: PCA, /, unit_number: int = 1, layer_number: int = 1, horizontal_eigenvector_number: int = 1, vertical_eigenvector_number: int = 2, left_horizontal_range: float = 0.0, right_horizontal_range: float = 0.0, left_vertical_range: float = 0.0, right_vertical_range: float = 0.0) -> None:
        "Draw where a unit's net input is 0, in the plane of two components of its layer's inputs."
    def draw_hyperplane_intersections(self, eigen: Eigen, /, x_component: int = 1, y_component: int = 2, xmin: float = 0.0, xmax: float = 0.0, ymin: float = 0.0, ymax: float = 0.0) -> None:
        "Draw where the net input of each unit of layer 1 is 0, in the plane of two eigenvectors."
    def draw_topology(self, /) -> None:
        "Draw the units and their connections, with the inputs at the bottom."
    def draw_weights(self, /, layer_number: int = 1, garnish: bool = True) -> None:
        "Draw the weights into a layer as squares: a column for each unit, with its bias last."
    def draw_weights_to_layer(self, /, layer_number: int = 1, scale: Literal["by maximum of all weights to layer", "by maximum weight from 'from-unit'", "by maximum weight to 'to-unit'"] | str = 'by maximum of all weights to layer', garnish: bool = True) -> None:
        "Draw the weights into a layer as squares: a column for each unit, with its bias on top."
    def extract_weights(self, /, layer_number: int = 1) -> TableOfReal:
        "Tabulate the weights into a layer: a column for each unit, with its bias last."
    def get_average_costs(self, patterns: PatternList | _TableLike, wanted: ActivationList | Categories, /, cost_function: Literal["minimum-squared-error", "minimum-cross-entropy"] | str = 'minimum-squared-error') -> float:
        "Give the total costs divided by the number of patterns."
    def get_bias(self, /, layer: int = 1, unit: int = 1) -> float:
        "Give the bias of a unit; undefined if there is no such unit."
    def get_category_of_output_unit(self, /, output_unit: int = 1) -> str:
        "Give the category that an output stands for, or \"-- undefined --\"."
    def get_minimum(self, /) -> float:
        "Give the total cost at the end of the last learning; undefined before any."
    def get_number_of_hidden_units(self, /, hidden_layer_number: int = 1) -> int:
        "Count the units of a hidden layer; 0 if there is no such layer."
    def get_number_of_hidden_weights(self, /, hidden_layer_number: int = 1) -> int:
        "Count the weights and biases into a hidden layer; 0 if there is no such layer."
    def get_number_of_inputs(self, /) -> int:
        "Count the inputs."
    def get_number_of_layers(self, /) -> float:
        "Count the layers, without the inputs."
    def get_number_of_output_weights(self, /) -> int:
        "Count the weights and biases into the output layer."
    def get_number_of_outputs(self, /) -> int:
        "Count the output units."
    def get_output_unit_of_category(self, /, category: str = 'u') -> int:
        "Give the number of the output that stands for a category, or 0."
    def get_total_costs(self, patterns: PatternList | _TableLike, wanted: ActivationList | Categories, /, cost_function: Literal["minimum-squared-error", "minimum-cross-entropy"] | str = 'minimum-squared-error') -> float:
        "Give half the sum of the squared errors, or the cross-entropy, over all patterns."
    def get_weight(self, /, layer: int = 1, unit: int = 1, unit_from: int = 1) -> float:
        "Give the weight into a unit from one in the layer below."
    def info(self, /) -> str:
        "Describe the object."
    def learn(self, patterns: PatternList | _TableLike, wanted: ActivationList | Categories, /, maximum_number_of_epochs: int = 100, tolerance_of_minimizer: float = 1e-07, cost_function: Literal["minimum-squared-error", "minimum-cross-entropy"] | str = 'minimum-squared-error') -> None:
        "Train the net further. Each epoch is one step of Levenberg-Marquardt or L-BFGS."
    def learn_slow(self, patterns: PatternList | _TableLike, wanted: ActivationList | Categories, /, maximum_number_of_epochs: int = 100, tolerance_of_minimizer: float = 1e-07, learning_rate: float = 0.1, momentum: float = 0.9, cost_function: Literal["minimum-squared-error", "minimum-cross-entropy"] | str = 'minimum-squared-error') -> None:
        "Train the net further by plain gradient descent with momentum, a step in each epoch."
    def rename(self, /, new_name: str = '') -> None:
        "Give the object another name. Blanks and most punctuation become underscores."
    def report(self, /) -> str:
        "Give the whole analysis in aligned tables: its estimates, tests and fit."
    def reset(self, /, range_: float = 0.1) -> None:
        "Draw the selected weights anew, uniformly between -range and range."
    def save_as_binary_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one binary file, the quickest form to write and read."
    def save_as_short_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file that holds only their values."
    def save_as_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file, with the name of each field."
    def select_all_weights(self, /) -> None:
        "Let learning and `Reset` change all weights and biases."
    def select_biases(self, /, layer_number: int = 1) -> None:
        "Let learning and `Reset` change only the biases of one layer."
    def set_bias(self, /, layer: int = 1, unit: int = 1, value: float = 0.0) -> None:
        "Change the bias of a unit."
    def set_weight(self, /, layer: int = 1, unit: int = 1, source: int = 1, value: float = 0.0) -> None:
        "Change the weight into a unit from one in the layer below."
    @overload
    def to_activation_list(self, patterns: PatternList | _TableLike, /, layer: int = 1) -> ActivationList:
        "Give what a layer makes of each pattern. A number beyond the last layer means the last."
    @overload
    def to_activation_list(self, categories: Categories, /) -> ActivationList:
        "Give the ideal outputs for each item: 1 for its category, and 0 for the others."
    @overload
    def to_categories(self, patterns: PatternList | _TableLike, /, categorization_method: Literal["winner-takes-all", "stochastic"] | str = 'winner-takes-all') -> Categories:
        "Label each pattern by its highest output, or at random in proportion to its outputs."
    @overload
    def to_categories(self, outputs: ActivationList, /, categorization_method: Literal["winner-takes-all", "stochastic"] | str = 'winner-takes-all') -> Categories:
        "Label each row by its highest output, or at random in proportion to its outputs."
    @overload
    def view_edit(self, /) -> None:
        "Warn that there is no editor window, and go on."
    @overload
    def view_edit(self, others: PraatObject | Sequence[PraatObject], /) -> None:
        "Warn that there is no editor window, and go on."
    def weights_from_matrix(self, matrix: Matrix | _TableLike, /, layer: int = 1) -> FFNet:
        "Copy the net, with one layer's weights from a Matrix laid out as by `Weights to Matrix`."
    def weights_to_matrix(self, /, layer_number: int = 1) -> Matrix:
        "Copy the weights into a layer: a column for each unit, with its bias last."

class Formant(_Formant):
    "The resonances in each frame of a sound."
    FileFormat: TypeAlias = enumerations.FileFormat
    @staticmethod
    def read(file_path: str | PathLike[str]) -> Any:
        "Read a recording, an object file or a table. A file of several objects gives a list."
    @property
    def class_name(self) -> str:
        "The name of the type."
    @property
    def full_name(self) -> str:
        "The type, and the name in quotes."
    def save(self, file_path: str | PathLike[str], format: str = 'TEXT') -> None:
        "Save an object file: \"TEXT\", \"SHORT_TEXT\" or \"BINARY\"."
    @property
    def xrange(self) -> tuple[float, float]:
        "The start and end time. Setting them shifts and stretches the object."
    @xrange.setter
    def xrange(self, times: tuple[float, float]) -> None:
        "The start and end time. Setting them shifts and stretches the object."
    @property
    def x1(self) -> float:
        "The centre of the first sample, frame or column."
    @property
    def dx(self) -> float:
        "The distance between the samples, frames or columns."
    def x_grid(self) -> FloatArray:
        "The `nx` + 1 edges of the samples, frames or columns, as `pcolormesh` takes them."
    def x_bins(self) -> FloatArray:
        "The two edges (nx, 2) of each sample, frame or column."
    def __len__(self) -> int:
        ...
    @property
    def start_time(self) -> float:
        "The start of the time domain. Setting it shifts the object."
    @start_time.setter
    def start_time(self, time: float) -> None:
        "The start of the time domain. Setting it shifts the object."
    @property
    def end_time(self) -> float:
        "The end of the time domain. Setting it shifts the object."
    @end_time.setter
    def end_time(self, time: float) -> None:
        "The end of the time domain. Setting it shifts the object."
    @property
    def centre_time(self) -> float:
        "The middle of the time domain. Setting it shifts the object."
    @centre_time.setter
    def centre_time(self, time: float) -> None:
        "The middle of the time domain. Setting it shifts the object."
    @property
    def time_range(self) -> tuple[float, float]:
        "The start and end time. Setting them shifts and stretches the object."
    @time_range.setter
    def time_range(self, times: tuple[float, float]) -> None:
        "The start and end time. Setting them shifts and stretches the object."
    @property
    def duration(self) -> float:
        "The length of the time domain."
    def shift_times_to(self, time: float | str = 'start time', new_time: float = 0.0, *, shift: str | None = None, to_time: float | None = None) -> None:
        "Shift the object so that a time, or its \"start\", \"centre\" or \"end\", lies at another."
    def shift_x_to(self, x: float, new_x: float) -> None:
        "Shift the object so that one time lies at another."
    @property
    def tmin(self) -> float:
        "The start of the time domain. Setting it shifts the object."
    @tmin.setter
    def tmin(self, time: float) -> None:
        "The start of the time domain. Setting it shifts the object."
    @property
    def tmax(self) -> float:
        "The end of the time domain. Setting it shifts the object."
    @tmax.setter
    def tmax(self, time: float) -> None:
        "The end of the time domain. Setting it shifts the object."
    @property
    def total_duration(self) -> float:
        "The length of the time domain."
    @property
    def trange(self) -> tuple[float, float]:
        "The start and end time. Setting them shifts and stretches the object."
    @trange.setter
    def trange(self, times: tuple[float, float]) -> None:
        "The start and end time. Setting them shifts and stretches the object."
    @property
    def xmin(self) -> float:
        "The start of the time domain. Setting it shifts the object."
    @xmin.setter
    def xmin(self, time: float) -> None:
        "The start of the time domain. Setting it shifts the object."
    @property
    def xmax(self) -> float:
        "The end of the time domain. Setting it shifts the object."
    @xmax.setter
    def xmax(self, time: float) -> None:
        "The end of the time domain. Setting it shifts the object."
    @property
    def n_frames(self) -> int:
        "The number of frames, or of a sound's samples."
    def ts(self) -> FloatArray:
        "The time of each frame or sample."
    @property
    def nt(self) -> int:
        "The number of frames, or of a sound's samples."
    @property
    def t1(self) -> float:
        "The centre of the first sample, frame or column."
    @property
    def dt(self) -> float:
        "The distance between the samples, frames or columns."
    @property
    def time_step(self) -> float:
        "The distance between the samples, frames or columns."
    def t_grid(self) -> FloatArray:
        "The `nx` + 1 edges of the samples, frames or columns, as `pcolormesh` takes them."
    def t_bins(self) -> FloatArray:
        "The two edges (nx, 2) of each sample, frame or column."
    def get_value_at_time(self, formant_number: int = 1, time: float = 0.5, unit: str | None = None, interpolation: str | None = None) -> float:
        "Give the frequency of a formant, by default in hertz; NaN if the frame lacks it."
    def down_to_formant_grid(self, /) -> FormantGrid:
        "Make a point of each frequency and of each bandwidth."
    def down_to_formant_tier(self, /) -> FormantTier:
        "Make a point of each frame."
    def down_to_table(self, /, include_frame_number: bool = False, include_time: bool = True, number_of_time_decimals: int = 6, include_intensity: bool = False, number_of_intensity_decimals: int = 3, include_number_of_formants: bool = True, number_of_frequency_decimals: int = 3, include_bandwidths: bool = True) -> Table:
        "Make a table with a row for each frame. The numbers in it are rounded."
    def draw_tracks(self, /, left_time_range: float = 0.0, right_time_range: float = 0.0, maximum_frequency: float = 5500.0, garnish: bool = True) -> None:
        "Draw a line for each of the formants that all frames have."
    def filter(self, sound: Sound, /) -> Sound:
        "Give each channel the resonance of one formant after another, and scale the peak to 0.99."
    def filter_no_scale(self, sound: Sound, /) -> Sound:
        "Give each channel the resonance of one formant after another."
    def formula_bandwidths(self, /, formula: str = 'self / 2') -> None:
        "Give each bandwidth the value of a formula. In it `row` is the formant, and `x` the time."
    def formula_frequencies(self, /, formula: str = 'if row = 2 then self + 200 else self fi') -> None:
        "Give each frequency the value of a formula, in which `row` is the formant and `x` the time."
    def get_bandwidth_at_time(self, /, formant_number: int = 1, time: float = 0.5, unit: Literal["hertz", "bark"] | str = 'hertz', interpolation: Literal["linear"] | str = 'linear') -> float:
        "Give the bandwidth of a formant, or undefined if the nearest frame lacks it."
    def get_end_time(self, /) -> float:
        "Give the end of the time domain."
    def get_frame_number_from_time(self, /, time: float = 0.5) -> float:
        "Give the position of a time among the frames, as a real number that counts from 1."
    def get_maximum(self, /, formant_number: int = 1, left_time_range: float = 0.0, right_time_range: float = 0.0, unit: Literal["hertz", "bark"] | str = 'hertz', interpolation: Literal["none", "parabolic"] | str = 'parabolic') -> float:
        "Give the highest frequency of a formant in a range."
    def get_maximum_number_of_formants(self, /) -> int:
        "Count the formants in the frame that has most."
    def get_mean(self, /, formant_number: int = 1, left_time_range: float = 0.0, right_time_range: float = 0.0, unit: Literal["hertz", "bark"] | str = 'hertz') -> float:
        "Give the mean frequency of a formant, over the time in a range during which it exists."
    def get_minimum(self, /, formant_number: int = 1, left_time_range: float = 0.0, right_time_range: float = 0.0, unit: Literal["hertz", "bark"] | str = 'hertz', interpolation: Literal["none", "parabolic"] | str = 'parabolic') -> float:
        "Give the lowest frequency of a formant in a range."
    def get_minimum_number_of_formants(self, /) -> int:
        "Count the formants in the frame that has fewest."
    def get_number_of_formants(self, /, frame_number: int = 1) -> int:
        "Count the formants in a frame."
    def get_number_of_frames(self, /) -> int:
        "Count the analysis frames."
    def get_quantile(self, /, formant_number: int = 1, left_time_range: float = 0.0, right_time_range: float = 0.0, unit: Literal["hertz", "bark"] | str = 'hertz', quantile: float = 0.5) -> float:
        "Give a quantile of a formant's frequency over the frames in a range; 0.5 is the median."
    def get_quantile_of_bandwidth(self, /, formant_number: int = 1, left_time_range: float = 0.0, right_time_range: float = 0.0, unit: Literal["hertz", "bark"] | str = 'hertz', quantile: float = 0.5) -> float:
        "Give a quantile of a formant's bandwidth over the frames in a range; 0.5 is the median."
    def get_standard_deviation(self, /, formant_number: int = 1, left_time_range: float = 0.0, right_time_range: float = 0.0, unit: Literal["hertz", "bark"] | str = 'hertz') -> float:
        "Give the spread of a formant's frequency around its mean, over the frames in a range."
    def get_start_time(self, /) -> float:
        "Give the start of the time domain."
    def get_time_from_frame_number(self, /, frame_number: int = 1) -> float:
        "Give the time of the centre of a frame."
    def get_time_of_maximum(self, /, formant_number: int = 1, left_time_range: float = 0.0, right_time_range: float = 0.0, unit: Literal["hertz", "bark"] | str = 'hertz', interpolation: Literal["none", "parabolic"] | str = 'parabolic') -> float:
        "Give the time at which a formant is highest in a range."
    def get_time_of_minimum(self, /, formant_number: int = 1, left_time_range: float = 0.0, right_time_range: float = 0.0, unit: Literal["hertz", "bark"] | str = 'hertz', interpolation: Literal["none", "parabolic"] | str = 'parabolic') -> float:
        "Give the time at which a formant is lowest in a range."
    def get_time_step(self, /) -> float:
        "Give the time from one frame to the next."
    def get_total_duration(self, /) -> float:
        "Give the length of the time domain."
    def info(self, /) -> str:
        "Describe the object."
    def list(self, /, include_frame_number: bool = False, include_time: bool = True, number_of_time_decimals: int = 6, include_intensity: bool = False, number_of_intensity_decimals: int = 3, include_number_of_formants: bool = True, number_of_frequency_decimals: int = 3, include_bandwidths: bool = True) -> str:
        "Print a line for each frame, with tabs between the numbers."
    def list_all_frame_times(self, /) -> NDArray[np.float64]:
        "Give the time of the centre of each frame."
    @overload
    def play(self, /) -> None:
        "Warn that nothing can be played, and go on. In a notebook a Sound has a player."
    @overload
    def play(self, others: PraatObject | Sequence[PraatObject], /) -> None:
        "Warn that nothing can be played, and go on. In a notebook a Sound has a player."
    @overload
    def play_part(self, /, from_time: float = 0.0, to_time: float = 10.0) -> None:
        "Warn that nothing can be played, and go on."
    @overload
    def play_part(self, others: PraatObject | Sequence[PraatObject], /, from_time: float = 0.0, to_time: float = 10.0) -> None:
        "Warn that nothing can be played, and go on."
    def rename(self, /, new_name: str = '') -> None:
        "Give the object another name. Blanks and most punctuation become underscores."
    def save_as_binary_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one binary file, the quickest form to write and read."
    def save_as_short_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file that holds only their values."
    def save_as_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file, with the name of each field."
    def scale_times_by(self, /, factor: float | None = 2.0, *, scale: float | None = None) -> None:
        "Multiply every time in the object by a factor."
    def scale_times_to(self, /, new_start_time: float = 0.0, new_end_time: float = 1.0) -> None:
        "Stretch all times, so that the object gets a new time domain."
    def scatter_plot(self, /, left_time_range: float = 0.0, right_time_range: float = 0.0, horizontal_formant_number: int = 2, left_horizontal_range: float = 3000.0, right_horizontal_range: float = 400.0, vertical_formant_number: int = 1, left_vertical_range: float = 1500.0, right_vertical_range: float = 100.0, mark_size: float = 1.0, garnish: bool = True, mark_string: str = '+') -> None:
        "Mark one formant against another, for each frame that has both."
    def shift_times_by(self, /, shift: float | None = 0.5, *, seconds: float | None = None) -> None:
        "Add a number of seconds to every time in the object."
    def shift_to_zero(self, /) -> None:
        "Shift all times, so that the time domain starts at 0."
    def sort(self, /) -> None:
        "Put the formants of each frame in the order of their frequencies."
    def speckle(self, /, left_time_range: float = 0.0, right_time_range: float = 0.0, maximum_frequency: float = 5500.0, dynamic_range: float = 30.0, garnish: bool = True) -> None:
        "Draw a dot for each formant, in the frames within the dynamic range of the strongest."
    def to_interval_tier(self, /) -> IntervalTier:
        "Make a tier with the same time domain, and one empty interval."
    def to_lpc(self, /, sampling_frequency: float = 16000.0) -> LPC:
        "Make the filters that have these formants, without those above the Nyquist frequency."
    def to_matrix(self, /, formant_number: int = 1) -> Matrix:
        "Make a row of one formant's frequencies, with 0 where a frame lacks it."
    def to_text_grid(self, /, all_tier_names: str = 'Mary John bell', point_tiers: str = 'bell') -> TextGrid:
        "Make a TextGrid with the same time domain, and an empty tier for each name."
    def to_text_tier(self, /) -> TextTier:
        "Make a tier with the same time domain, and no points."
    def track(self, /, number_of_tracks: int = 3, reference_f1: float = 550.0, reference_f2: float = 1650.0, reference_f3: float = 2750.0, reference_f4: float = 3850.0, reference_f5: float = 4950.0, frequency_cost: float = 1.0, bandwidth_cost: float = 1.0, transition_cost: float = 1.0) -> Formant:
        "Keep in each frame the formants that are sharp, near the references, and change least."
    @overload
    def view_edit(self, /) -> None:
        "Warn that there is no editor window, and go on."
    @overload
    def view_edit(self, others: PraatObject | Sequence[PraatObject], /) -> None:
        "Warn that there is no editor window, and go on."
    def shift_x_by(self, /, shift: float | None = 0.5) -> None:
        "Add a number of seconds to every time in the object."
    def scale_x_by(self, /, factor: float | None = 2.0, *, scale: float | None = None) -> None:
        "Multiply every time in the object by a factor."
    def scale_x_to(self, /, new_start_time: float | None = 0.0, new_end_time: float | None = 1.0, *, new_xmin: float | None = None, new_xmax: float | None = None) -> None:
        "Stretch all times, so that the object gets a new time domain."
    def frame_number_to_time(self, /, frame_number: int | None = 1) -> float:
        "Give the time of the centre of a frame."
    def time_to_frame_number(self, /, time: float | None = 0.5) -> float:
        "Give the position of a time among the frames, as a real number that counts from 1."

class FormantGrid(_FormantGrid):
    "For each formant, a tier of `frequencies` and a tier of `bandwidths`, in hertz."
    FileFormat: TypeAlias = enumerations.FileFormat
    @staticmethod
    def read(file_path: str | PathLike[str]) -> Any:
        "Read a recording, an object file or a table. A file of several objects gives a list."
    @property
    def class_name(self) -> str:
        "The name of the type."
    @property
    def full_name(self) -> str:
        "The type, and the name in quotes."
    def save(self, file_path: str | PathLike[str], format: str = 'TEXT') -> None:
        "Save an object file: \"TEXT\", \"SHORT_TEXT\" or \"BINARY\"."
    def add_bandwidth_point(self, /, formant_number: int = 1, time: float = 0.5, bandwidth: float = 100.0) -> None:
        "Add a point to a formant's bandwidths, unless it has one at that time."
    def add_formant_point(self, /, formant_number: int = 1, time: float = 0.5, frequency: float = 550.0) -> None:
        "Add a point to a formant's frequencies, unless it has one at that time."
    def filter(self, sound: Sound, /) -> Sound:
        "Give each channel the resonance of one formant after another, and scale the peak to 0.99."
    def filter_no_scale(self, sound: Sound, /) -> Sound:
        "Give each channel the resonance of one formant after another."
    def formula_frequencies(self, /, formula: str = 'if row = 2 then self + 200 else self fi') -> None:
        "Give each frequency the value of a formula. In it `row` is the formant, `col` the point."
    def get_end_time(self, /) -> float:
        "Give the end of the time domain."
    def get_start_time(self, /) -> float:
        "Give the start of the time domain."
    def get_total_duration(self, /) -> float:
        "Give the length of the time domain."
    def info(self, /) -> str:
        "Describe the object."
    @overload
    def play(self, /) -> None:
        "Warn that nothing can be played, and go on. In a notebook a Sound has a player."
    @overload
    def play(self, others: PraatObject | Sequence[PraatObject], /) -> None:
        "Warn that nothing can be played, and go on. In a notebook a Sound has a player."
    @overload
    def play_part(self, /, from_time: float = 0.0, to_time: float = 10.0) -> None:
        "Warn that nothing can be played, and go on."
    @overload
    def play_part(self, others: PraatObject | Sequence[PraatObject], /, from_time: float = 0.0, to_time: float = 10.0) -> None:
        "Warn that nothing can be played, and go on."
    def remove_bandwidth_points_between(self, /, formant_number: int = 1, from_time: float = 0.3, to_time: float = 0.7) -> None:
        "Remove a formant's bandwidth points from one time to another, both included."
    def remove_formant_points_between(self, /, formant_number: int = 1, from_time: float = 0.3, to_time: float = 0.7) -> None:
        "Remove a formant's frequency points from one time to another, both included."
    def rename(self, /, new_name: str = '') -> None:
        "Give the object another name. Blanks and most punctuation become underscores."
    def save_as_binary_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one binary file, the quickest form to write and read."
    def save_as_short_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file that holds only their values."
    def save_as_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file, with the name of each field."
    def scale_times_by(self, /, factor: float = 2.0) -> None:
        "Multiply every time in the object by a factor."
    def scale_times_to(self, /, new_start_time: float = 0.0, new_end_time: float = 1.0) -> None:
        "Stretch all times, so that the object gets a new time domain."
    def shift_times_by(self, /, shift: float = 0.5) -> None:
        "Add a number of seconds to every time in the object."
    def shift_times_to(self, /, shift: Literal["start time", "centre time", "end time"] | str = 'start time', to_time: float = 0.0) -> None:
        "Shift all times, so that the start, the centre or the end comes to lie at a given time."
    def shift_to_zero(self, /) -> None:
        "Shift all times, so that the time domain starts at 0."
    def to_formant(self, /, time_step: float = 0.01, intensity: float = 0.1) -> Formant:
        "Sample the curves at evenly spaced times."
    def to_interval_tier(self, /) -> IntervalTier:
        "Make a tier with the same time domain, and one empty interval."
    def to_text_grid(self, /, all_tier_names: str = 'Mary John bell', point_tiers: str = 'bell') -> TextGrid:
        "Make a TextGrid with the same time domain, and an empty tier for each name."
    def to_text_tier(self, /) -> TextTier:
        "Make a tier with the same time domain, and no points."
    @overload
    def view_edit(self, /) -> None:
        "Warn that there is no editor window, and go on."
    @overload
    def view_edit(self, others: PraatObject | Sequence[PraatObject], /) -> None:
        "Warn that there is no editor window, and go on."

class FormantTier(_FormantTier):
    "For each of the `times`, a list of `frequencies` and one of as many `bandwidths`, in Hz."
    FileFormat: TypeAlias = enumerations.FileFormat
    @staticmethod
    def read(file_path: str | PathLike[str]) -> Any:
        "Read a recording, an object file or a table. A file of several objects gives a list."
    @property
    def class_name(self) -> str:
        "The name of the type."
    @property
    def full_name(self) -> str:
        "The type, and the name in quotes."
    def save(self, file_path: str | PathLike[str], format: str = 'TEXT') -> None:
        "Save an object file: \"TEXT\", \"SHORT_TEXT\" or \"BINARY\"."
    def add_point(self, /, time: float = 0.5, frequencies_and_bandwidths: str = '500 50 1500 100') -> None:
        "Add a point with F1, B1, F2, B2 and so on, unless there is one at that time."
    def down_to_table_of_real(self, /, include_formants: bool = True, include_bandwidths: bool = False) -> TableOfReal:
        "Make a row for each point. A formant that a point lacks is 0."
    def get_bandwidth_at_time(self, /, formant_number: int = 1, time: float = 0.5) -> float:
        "Give a formant's bandwidth, interpolated linearly."
    def get_end_time(self, /) -> float:
        "Give the end of the time domain."
    def get_high_index_from_time(self, /, time: float = 0.5) -> float:
        "Give the number of the first point at or after a time, or one more than there are."
    def get_low_index_from_time(self, /, time: float = 0.5) -> float:
        "Give the number of the last point at or before a time, or 0; undefined in an empty tier."
    def get_nearest_index_from_time(self, /, time: float = 0.5) -> float:
        "Give the number of the point nearest to a time, the earlier one at a tie."
    def get_number_of_points(self, /) -> int:
        "Count the points."
    def get_start_time(self, /) -> float:
        "Give the start of the time domain."
    def get_time_from_index(self, /, point_number: int = 10) -> float:
        "Give the time of a point; undefined if there is no such point."
    def get_total_duration(self, /) -> float:
        "Give the length of the time domain."
    def get_value_at_time(self, /, formant_number: int = 1, time: float = 0.5) -> float:
        "Give a formant's frequency, interpolated linearly."
    def info(self, /) -> str:
        "Describe the object."
    @overload
    def play(self, /) -> None:
        "Warn that nothing can be played, and go on. In a notebook a Sound has a player."
    @overload
    def play(self, others: PraatObject | Sequence[PraatObject], /) -> None:
        "Warn that nothing can be played, and go on. In a notebook a Sound has a player."
    @overload
    def play_part(self, /, from_time: float = 0.0, to_time: float = 10.0) -> None:
        "Warn that nothing can be played, and go on."
    @overload
    def play_part(self, others: PraatObject | Sequence[PraatObject], /, from_time: float = 0.0, to_time: float = 10.0) -> None:
        "Warn that nothing can be played, and go on."
    def remove_point(self, /, point_number: int = 1) -> None:
        "Remove a point, if it exists."
    def remove_point_near(self, /, time: float = 0.5) -> None:
        "Remove the point that is nearest to a time."
    def remove_points_between(self, /, left_time_range: float = 0.0, right_time_range: float = 1.0) -> None:
        "Remove the points in a range, its ends included. Here 0 and 0 does not mean everything."
    def rename(self, /, new_name: str = '') -> None:
        "Give the object another name. Blanks and most punctuation become underscores."
    def save_as_binary_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one binary file, the quickest form to write and read."
    def save_as_short_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file that holds only their values."
    def save_as_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file, with the name of each field."
    def scale_times_by(self, /, factor: float = 2.0) -> None:
        "Multiply every time in the object by a factor."
    def scale_times_to(self, /, new_start_time: float = 0.0, new_end_time: float = 1.0) -> None:
        "Stretch all times, so that the object gets a new time domain."
    def shift_times_by(self, /, shift: float = 0.5) -> None:
        "Add a number of seconds to every time in the object."
    def shift_times_to(self, /, shift: Literal["start time", "centre time", "end time"] | str = 'start time', to_time: float = 0.0) -> None:
        "Shift all times, so that the start, the centre or the end comes to lie at a given time."
    def shift_to_zero(self, /) -> None:
        "Shift all times, so that the time domain starts at 0."
    def to_interval_tier(self, /) -> IntervalTier:
        "Make a tier with the same time domain, and one empty interval."
    def to_text_grid(self, /, all_tier_names: str = 'Mary John bell', point_tiers: str = 'bell') -> TextGrid:
        "Make a TextGrid with the same time domain, and an empty tier for each name."
    def to_text_tier(self, /) -> TextTier:
        "Make a tier with the same time domain, and no points."
    @overload
    def view_edit(self, /) -> None:
        "Warn that there is no editor window, and go on."
    @overload
    def view_edit(self, others: PraatObject | Sequence[PraatObject], /) -> None:
        "Warn that there is no editor window, and go on."

class Harmonicity(_Harmonicity):
    "The ratio of periodic to other energy in each frame, in dB; -200 where there is no period."
    FileFormat: TypeAlias = enumerations.FileFormat
    @staticmethod
    def read(file_path: str | PathLike[str]) -> Any:
        "Read a recording, an object file or a table. A file of several objects gives a list."
    @property
    def class_name(self) -> str:
        "The name of the type."
    @property
    def full_name(self) -> str:
        "The type, and the name in quotes."
    def save(self, file_path: str | PathLike[str], format: str = 'TEXT') -> None:
        "Save an object file: \"TEXT\", \"SHORT_TEXT\" or \"BINARY\"."
    @property
    def xmin(self) -> float:
        "The start of the time domain. Setting it shifts the object."
    @xmin.setter
    def xmin(self, time: float) -> None:
        "The start of the time domain. Setting it shifts the object."
    @property
    def xmax(self) -> float:
        "The end of the time domain. Setting it shifts the object."
    @xmax.setter
    def xmax(self, time: float) -> None:
        "The end of the time domain. Setting it shifts the object."
    @property
    def nx(self) -> int:
        "The number of columns."
    @property
    def ymin(self) -> float:
        "The start of the domain of the rows."
    @property
    def ymax(self) -> float:
        "The end of the domain of the rows."
    @property
    def yrange(self) -> tuple[float, float]:
        "`ymin` and `ymax`."
    @property
    def ny(self) -> int:
        "The number of rows."
    @property
    def y1(self) -> float:
        "The centre of the first row."
    @property
    def dy(self) -> float:
        "The distance between the rows."
    def xs(self) -> FloatArray:
        "The centre of each column."
    def ys(self) -> FloatArray:
        "The centre of each row."
    def y_grid(self) -> FloatArray:
        "The `ny` + 1 edges of the rows."
    def y_bins(self) -> FloatArray:
        "The two edges (ny, 2) of each row."
    def as_array(self) -> FloatArray:
        "The `values` themselves: writing to them changes the object."
    def __array__(self, dtype: Any = None, copy: bool | None = None) -> FloatArray:
        ...
    def formula(self, formula: str, from_x: float | OpenRange | None = None, to_x: float | OpenRange | None = None, from_y: float | None = None, to_y: float | None = None, *, x_range: OpenRange | None = None, y_range: OpenRange | None = None) -> None:
        "Compute the cells with a formula; given ranges, only those that lie in them."
    def save_as_matrix_text_file(self, file: str | PathLike[str]) -> None:
        "Save the cells as an object file with a line for each row."
    def save_as_headerless_spreadsheet_file(self, file: str | PathLike[str]) -> None:
        "Save the cells alone, with tabs between them."
    @property
    def xrange(self) -> tuple[float, float]:
        "The start and end time. Setting them shifts and stretches the object."
    @xrange.setter
    def xrange(self, times: tuple[float, float]) -> None:
        "The start and end time. Setting them shifts and stretches the object."
    @property
    def x1(self) -> float:
        "The centre of the first sample, frame or column."
    @property
    def dx(self) -> float:
        "The distance between the samples, frames or columns."
    def x_grid(self) -> FloatArray:
        "The `nx` + 1 edges of the samples, frames or columns, as `pcolormesh` takes them."
    def x_bins(self) -> FloatArray:
        "The two edges (nx, 2) of each sample, frame or column."
    def __len__(self) -> int:
        ...
    @property
    def start_time(self) -> float:
        "The start of the time domain. Setting it shifts the object."
    @start_time.setter
    def start_time(self, time: float) -> None:
        "The start of the time domain. Setting it shifts the object."
    @property
    def end_time(self) -> float:
        "The end of the time domain. Setting it shifts the object."
    @end_time.setter
    def end_time(self, time: float) -> None:
        "The end of the time domain. Setting it shifts the object."
    @property
    def centre_time(self) -> float:
        "The middle of the time domain. Setting it shifts the object."
    @centre_time.setter
    def centre_time(self, time: float) -> None:
        "The middle of the time domain. Setting it shifts the object."
    @property
    def time_range(self) -> tuple[float, float]:
        "The start and end time. Setting them shifts and stretches the object."
    @time_range.setter
    def time_range(self, times: tuple[float, float]) -> None:
        "The start and end time. Setting them shifts and stretches the object."
    @property
    def duration(self) -> float:
        "The length of the time domain."
    def shift_times_to(self, time: float | str = 'start time', new_time: float = 0.0, *, shift: str | None = None, to_time: float | None = None) -> None:
        "Shift the object so that a time, or its \"start\", \"centre\" or \"end\", lies at another."
    def shift_x_to(self, x: float, new_x: float) -> None:
        "Shift the object so that one time lies at another."
    @property
    def tmin(self) -> float:
        "The start of the time domain. Setting it shifts the object."
    @tmin.setter
    def tmin(self, time: float) -> None:
        "The start of the time domain. Setting it shifts the object."
    @property
    def tmax(self) -> float:
        "The end of the time domain. Setting it shifts the object."
    @tmax.setter
    def tmax(self, time: float) -> None:
        "The end of the time domain. Setting it shifts the object."
    @property
    def total_duration(self) -> float:
        "The length of the time domain."
    @property
    def trange(self) -> tuple[float, float]:
        "The start and end time. Setting them shifts and stretches the object."
    @trange.setter
    def trange(self, times: tuple[float, float]) -> None:
        "The start and end time. Setting them shifts and stretches the object."
    @property
    def n_frames(self) -> int:
        "The number of frames, or of a sound's samples."
    def ts(self) -> FloatArray:
        "The time of each frame or sample."
    @property
    def nt(self) -> int:
        "The number of frames, or of a sound's samples."
    @property
    def t1(self) -> float:
        "The centre of the first sample, frame or column."
    @property
    def dt(self) -> float:
        "The distance between the samples, frames or columns."
    @property
    def time_step(self) -> float:
        "The distance between the samples, frames or columns."
    def t_grid(self) -> FloatArray:
        "The `nx` + 1 edges of the samples, frames or columns, as `pcolormesh` takes them."
    def t_bins(self) -> FloatArray:
        "The two edges (nx, 2) of each sample, frame or column."
    def subtract(self, number: float) -> None:
        "Subtract a number from all values."
    def divide(self, factor: float) -> None:
        "Divide all values by a number."
    def __iadd__(self, number: float) -> Self:
        ...
    def __isub__(self, number: float) -> Self:
        ...
    def __imul__(self, factor: float) -> Self:
        ...
    def __itruediv__(self, factor: float) -> Self:
        ...
    def __add__(self, number: float) -> Self:
        ...
    def __sub__(self, number: float) -> Self:
        ...
    def __mul__(self, factor: float) -> Self:
        ...
    def __truediv__(self, factor: float) -> Self:
        ...
    def __radd__(self, number: float) -> Self:
        ...
    def __rmul__(self, factor: float) -> Self:
        ...
    def add(self, number: float) -> None:
        "Add a number to all values."
    def multiply(self, factor: float) -> None:
        "Multiply all values by a number."
    def subtract_mean(self) -> None:
        "Make the mean of the values 0."
    def scale_peak(self, new_peak: float = 0.99) -> None:
        "Multiply the values so that the largest absolute one is `new_peak`."
    def scale(self, new_peak: float = 0.99) -> None:
        "Multiply the values so that the largest absolute one is `new_peak`."
    def get_value_at_time(self, time: float = 0.5, interpolation: str | None = None) -> float:
        "Give the level at a time; by default with cubic interpolation."
    def get_value(self, time: float = 0.5, interpolation: str | None = None) -> float:
        "Give the level at a time; by default with cubic interpolation."
    def draw(self, /, left_time_range: float = 0.0, right_time_range: float = 0.0, minimum: float = 0.0, maximum: float = 0.0) -> None:
        "Join the frames by a line. With an empty range of levels, their extremes set the scale."
    def get_end_time(self, /) -> float:
        "Give the end of the time domain."
    def get_frame_number_from_time(self, /, time: float = 0.5) -> float:
        "Give the position of a time among the frames, as a real number that counts from 1."
    def get_maximum(self, /, left_time_range: float | None = None, right_time_range: float | None = None, interpolation: Literal["none", "parabolic", "cubic", "sinc70", "sinc700"] | str | None = 'none', *, from_time: float | None = None, to_time: float | None = None) -> float:
        "Give the highest level in a time range; 0 to 0 means all."
    def get_mean(self, /, left_time_range: float = 0.0, right_time_range: float = 0.0) -> float:
        "Give the mean over the frames in a time range that have a period; 0 to 0 means all."
    def get_minimum(self, /, left_time_range: float | None = None, right_time_range: float | None = None, interpolation: Literal["none", "parabolic", "cubic", "sinc70", "sinc700"] | str | None = 'none', *, from_time: float | None = None, to_time: float | None = None) -> float:
        "Give the lowest level in a time range; 0 to 0 means all."
    def get_number_of_frames(self, /) -> int:
        "Count the analysis frames."
    def get_standard_deviation(self, /, left_time_range: float = 0.0, right_time_range: float = 0.0) -> float:
        "Give the spread over the frames in a time range that have a period; 0 to 0 means all."
    def get_start_time(self, /) -> float:
        "Give the start of the time domain."
    def get_time_from_frame_number(self, /, frame_number: int = 1) -> float:
        "Give the time of the centre of a frame."
    def get_time_of_maximum(self, /, left_time_range: float = 0.0, right_time_range: float = 0.0, interpolation: Literal["none", "parabolic", "cubic", "sinc70", "sinc700"] | str = 'parabolic') -> float:
        "Give the time of the highest level in a time range; 0 to 0 means all."
    def get_time_of_minimum(self, /, left_time_range: float = 0.0, right_time_range: float = 0.0, interpolation: Literal["none", "parabolic", "cubic", "sinc70", "sinc700"] | str = 'parabolic') -> float:
        "Give the time of the lowest level in a time range; 0 to 0 means all."
    def get_time_step(self, /) -> float:
        "Give the time from one frame to the next."
    def get_total_duration(self, /) -> float:
        "Give the length of the time domain."
    def get_value_in_frame(self, /, frame_number: int = 10) -> float:
        "Give the level of a frame. It is undefined if the frame does not exist."
    def info(self, /) -> str:
        "Describe the object."
    def list_all_frame_times(self, /) -> NDArray[np.float64]:
        "Give the time of the centre of each frame."
    @overload
    def play(self, /) -> None:
        "Warn that nothing can be played, and go on. In a notebook a Sound has a player."
    @overload
    def play(self, others: PraatObject | Sequence[PraatObject], /) -> None:
        "Warn that nothing can be played, and go on. In a notebook a Sound has a player."
    @overload
    def play_part(self, /, from_time: float = 0.0, to_time: float = 10.0) -> None:
        "Warn that nothing can be played, and go on."
    @overload
    def play_part(self, others: PraatObject | Sequence[PraatObject], /, from_time: float = 0.0, to_time: float = 10.0) -> None:
        "Warn that nothing can be played, and go on."
    def rename(self, /, new_name: str = '') -> None:
        "Give the object another name. Blanks and most punctuation become underscores."
    def save_as_binary_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one binary file, the quickest form to write and read."
    def save_as_short_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file that holds only their values."
    def save_as_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file, with the name of each field."
    def scale_times_by(self, /, factor: float | None = 2.0, *, scale: float | None = None) -> None:
        "Multiply every time in the object by a factor."
    def scale_times_to(self, /, new_start_time: float = 0.0, new_end_time: float = 1.0) -> None:
        "Stretch all times, so that the object gets a new time domain."
    def shift_times_by(self, /, shift: float | None = 0.5, *, seconds: float | None = None) -> None:
        "Add a number of seconds to every time in the object."
    def shift_to_zero(self, /) -> None:
        "Shift all times, so that the time domain starts at 0."
    def to_interval_tier(self, /) -> IntervalTier:
        "Make a tier with the same time domain, and one empty interval."
    def to_matrix(self, /) -> Matrix:
        "Make a row of the levels."
    def to_text_grid(self, /, all_tier_names: str = 'Mary John bell', point_tiers: str = 'bell') -> TextGrid:
        "Make a TextGrid with the same time domain, and an empty tier for each name."
    def to_text_tier(self, /) -> TextTier:
        "Make a tier with the same time domain, and no points."
    @overload
    def view_edit(self, /) -> None:
        "Warn that there is no editor window, and go on."
    @overload
    def view_edit(self, others: PraatObject | Sequence[PraatObject], /) -> None:
        "Warn that there is no editor window, and go on."
    def shift_x_by(self, /, shift: float | None = 0.5) -> None:
        "Add a number of seconds to every time in the object."
    def scale_x_by(self, /, factor: float | None = 2.0, *, scale: float | None = None) -> None:
        "Multiply every time in the object by a factor."
    def scale_x_to(self, /, new_start_time: float | None = 0.0, new_end_time: float | None = 1.0, *, new_xmin: float | None = None, new_xmax: float | None = None) -> None:
        "Stretch all times, so that the object gets a new time domain."
    def frame_number_to_time(self, /, frame_number: int | None = 1) -> float:
        "Give the time of the centre of a frame."
    def time_to_frame_number(self, /, time: float | None = 0.5) -> float:
        "Give the position of a time among the frames, as a real number that counts from 1."
    def at_xy(self, /, x: float | None = 0.0, y: float | None = 0.0) -> float:
        "Interpolate bilinearly. Beyond half a cell from the outer cells, the value is undefined."
    def get_lowest_x(self, /) -> float:
        "Give the left edge of the domain."
    def get_highest_x(self, /) -> float:
        "Give the right edge of the domain."
    def get_lowest_y(self, /) -> float:
        "Give the bottom edge of the domain."
    def get_highest_y(self, /) -> float:
        "Give the top edge of the domain."
    def get_number_of_rows(self, /) -> int:
        "Count the rows."
    def get_number_of_columns(self, /) -> int:
        "Count the columns."
    def get_row_distance(self, /) -> float:
        "Give dy, the step in y from one row to the next."
    def get_column_distance(self, /) -> float:
        "Give dx, the step in x from one column to the next."
    def get_y_of_row(self, /, row_number: int | None = 1) -> float:
        "Give the y at which a row lies, or would lie."
    def get_x_of_column(self, /, column_number: int | None = 1) -> float:
        "Give the x at which a column lies, or would lie."
    def get_value_in_cell(self, /, row_number: int | None = 1, column_number: int | None = 1) -> float:
        "Give the number in a cell."
    def get_value_at_xy(self, /, x: float | None = 0.0, y: float | None = 0.0) -> float:
        "Interpolate bilinearly. Beyond half a cell from the outer cells, the value is undefined."
    def get_sum(self, /) -> float:
        "Add up all the cells."
    def set_value(self, /, row_number: int | None = 1, column_number: int | None = 1, new_value: float | None = 0.0) -> None:
        "Put a number in a cell."

class ICA(_ICA):
    "The m sources behind n observations of p variables."
    FileFormat: TypeAlias = enumerations.FileFormat
    @staticmethod
    def read(file_path: str | PathLike[str]) -> Any:
        "Read a recording, an object file or a table. A file of several objects gives a list."
    @property
    def class_name(self) -> str:
        "The name of the type."
    @property
    def full_name(self) -> str:
        "The type, and the name in quotes."
    def save(self, file_path: str | PathLike[str], format: str = 'TEXT') -> None:
        "Save an object file: \"TEXT\", \"SHORT_TEXT\" or \"BINARY\"."
    def extract_mixing_matrix(self, /) -> TableOfReal:
        "Tabulate how much of each source (row) is in each variable (column)."
    def extract_sources(self, /) -> TableOfReal:
        "Tabulate the sources, one in each column, with mean 0 and variance 1."
    def extract_unmixing_matrix(self, /) -> TableOfReal:
        "Tabulate the weight of each centred variable (row) in each source (column)."
    def get_number_of_components(self, /) -> int:
        "Count the sources."
    def info(self, /) -> str:
        "Describe the object."
    def rename(self, /, new_name: str = '') -> None:
        "Give the object another name. Blanks and most punctuation become underscores."
    def save_as_binary_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one binary file, the quickest form to write and read."
    def save_as_short_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file that holds only their values."
    def save_as_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file, with the name of each field."
    def to_table_of_real_mix(self, sources: TableOfReal | _TableLike, /) -> TableOfReal:
        "Turn sources back into the variables; set a source to 0 first to remove it from the data."
    def to_table_of_real_unmix(self, table: TableOfReal | _TableLike, /) -> TableOfReal:
        "Give the sources behind new rows of the same variables."
    @overload
    def view_edit(self, /) -> None:
        "Warn that there is no editor window, and go on."
    @overload
    def view_edit(self, others: PraatObject | Sequence[PraatObject], /) -> None:
        "Warn that there is no editor window, and go on."

class Intensity(_Intensity):
    "The sound pressure level of each frame, in dB above 20 micropascal."
    FileFormat: TypeAlias = enumerations.FileFormat
    @staticmethod
    def read(file_path: str | PathLike[str]) -> Any:
        "Read a recording, an object file or a table. A file of several objects gives a list."
    @property
    def class_name(self) -> str:
        "The name of the type."
    @property
    def full_name(self) -> str:
        "The type, and the name in quotes."
    def save(self, file_path: str | PathLike[str], format: str = 'TEXT') -> None:
        "Save an object file: \"TEXT\", \"SHORT_TEXT\" or \"BINARY\"."
    @property
    def xmin(self) -> float:
        "The start of the time domain. Setting it shifts the object."
    @xmin.setter
    def xmin(self, time: float) -> None:
        "The start of the time domain. Setting it shifts the object."
    @property
    def xmax(self) -> float:
        "The end of the time domain. Setting it shifts the object."
    @xmax.setter
    def xmax(self, time: float) -> None:
        "The end of the time domain. Setting it shifts the object."
    @property
    def nx(self) -> int:
        "The number of columns."
    @property
    def ymin(self) -> float:
        "The start of the domain of the rows."
    @property
    def ymax(self) -> float:
        "The end of the domain of the rows."
    @property
    def yrange(self) -> tuple[float, float]:
        "`ymin` and `ymax`."
    @property
    def ny(self) -> int:
        "The number of rows."
    @property
    def y1(self) -> float:
        "The centre of the first row."
    @property
    def dy(self) -> float:
        "The distance between the rows."
    def xs(self) -> FloatArray:
        "The centre of each column."
    def ys(self) -> FloatArray:
        "The centre of each row."
    def y_grid(self) -> FloatArray:
        "The `ny` + 1 edges of the rows."
    def y_bins(self) -> FloatArray:
        "The two edges (ny, 2) of each row."
    def as_array(self) -> FloatArray:
        "The `values` themselves: writing to them changes the object."
    def __array__(self, dtype: Any = None, copy: bool | None = None) -> FloatArray:
        ...
    def formula(self, formula: str, from_x: float | OpenRange | None = None, to_x: float | OpenRange | None = None, from_y: float | None = None, to_y: float | None = None, *, x_range: OpenRange | None = None, y_range: OpenRange | None = None) -> None:
        "Compute the cells with a formula; given ranges, only those that lie in them."
    def save_as_matrix_text_file(self, file: str | PathLike[str]) -> None:
        "Save the cells as an object file with a line for each row."
    def save_as_headerless_spreadsheet_file(self, file: str | PathLike[str]) -> None:
        "Save the cells alone, with tabs between them."
    @property
    def xrange(self) -> tuple[float, float]:
        "The start and end time. Setting them shifts and stretches the object."
    @xrange.setter
    def xrange(self, times: tuple[float, float]) -> None:
        "The start and end time. Setting them shifts and stretches the object."
    @property
    def x1(self) -> float:
        "The centre of the first sample, frame or column."
    @property
    def dx(self) -> float:
        "The distance between the samples, frames or columns."
    def x_grid(self) -> FloatArray:
        "The `nx` + 1 edges of the samples, frames or columns, as `pcolormesh` takes them."
    def x_bins(self) -> FloatArray:
        "The two edges (nx, 2) of each sample, frame or column."
    def __len__(self) -> int:
        ...
    @property
    def start_time(self) -> float:
        "The start of the time domain. Setting it shifts the object."
    @start_time.setter
    def start_time(self, time: float) -> None:
        "The start of the time domain. Setting it shifts the object."
    @property
    def end_time(self) -> float:
        "The end of the time domain. Setting it shifts the object."
    @end_time.setter
    def end_time(self, time: float) -> None:
        "The end of the time domain. Setting it shifts the object."
    @property
    def centre_time(self) -> float:
        "The middle of the time domain. Setting it shifts the object."
    @centre_time.setter
    def centre_time(self, time: float) -> None:
        "The middle of the time domain. Setting it shifts the object."
    @property
    def time_range(self) -> tuple[float, float]:
        "The start and end time. Setting them shifts and stretches the object."
    @time_range.setter
    def time_range(self, times: tuple[float, float]) -> None:
        "The start and end time. Setting them shifts and stretches the object."
    @property
    def duration(self) -> float:
        "The length of the time domain."
    def shift_times_to(self, time: float | str = 'start time', new_time: float = 0.0, *, shift: str | None = None, to_time: float | None = None) -> None:
        "Shift the object so that a time, or its \"start\", \"centre\" or \"end\", lies at another."
    def shift_x_to(self, x: float, new_x: float) -> None:
        "Shift the object so that one time lies at another."
    @property
    def tmin(self) -> float:
        "The start of the time domain. Setting it shifts the object."
    @tmin.setter
    def tmin(self, time: float) -> None:
        "The start of the time domain. Setting it shifts the object."
    @property
    def tmax(self) -> float:
        "The end of the time domain. Setting it shifts the object."
    @tmax.setter
    def tmax(self, time: float) -> None:
        "The end of the time domain. Setting it shifts the object."
    @property
    def total_duration(self) -> float:
        "The length of the time domain."
    @property
    def trange(self) -> tuple[float, float]:
        "The start and end time. Setting them shifts and stretches the object."
    @trange.setter
    def trange(self, times: tuple[float, float]) -> None:
        "The start and end time. Setting them shifts and stretches the object."
    @property
    def n_frames(self) -> int:
        "The number of frames, or of a sound's samples."
    def ts(self) -> FloatArray:
        "The time of each frame or sample."
    @property
    def nt(self) -> int:
        "The number of frames, or of a sound's samples."
    @property
    def t1(self) -> float:
        "The centre of the first sample, frame or column."
    @property
    def dt(self) -> float:
        "The distance between the samples, frames or columns."
    @property
    def time_step(self) -> float:
        "The distance between the samples, frames or columns."
    def t_grid(self) -> FloatArray:
        "The `nx` + 1 edges of the samples, frames or columns, as `pcolormesh` takes them."
    def t_bins(self) -> FloatArray:
        "The two edges (nx, 2) of each sample, frame or column."
    def subtract(self, number: float) -> None:
        "Subtract a number from all values."
    def divide(self, factor: float) -> None:
        "Divide all values by a number."
    def __iadd__(self, number: float) -> Self:
        ...
    def __isub__(self, number: float) -> Self:
        ...
    def __imul__(self, factor: float) -> Self:
        ...
    def __itruediv__(self, factor: float) -> Self:
        ...
    def __add__(self, number: float) -> Self:
        ...
    def __sub__(self, number: float) -> Self:
        ...
    def __mul__(self, factor: float) -> Self:
        ...
    def __truediv__(self, factor: float) -> Self:
        ...
    def __radd__(self, number: float) -> Self:
        ...
    def __rmul__(self, factor: float) -> Self:
        ...
    def add(self, number: float) -> None:
        "Add a number to all values."
    def multiply(self, factor: float) -> None:
        "Multiply all values by a number."
    def subtract_mean(self) -> None:
        "Make the mean of the values 0."
    def scale_peak(self, new_peak: float = 0.99) -> None:
        "Multiply the values so that the largest absolute one is `new_peak`."
    def scale(self, new_peak: float = 0.99) -> None:
        "Multiply the values so that the largest absolute one is `new_peak`."
    def get_value_at_time(self, time: float = 0.5, interpolation: str | None = None) -> float:
        "Give the level at a time; by default with cubic interpolation."
    def get_value(self, time: float = 0.5, interpolation: str | None = None) -> float:
        "Give the level at a time; by default with cubic interpolation."
    AveragingMethod: TypeAlias = enumerations.AveragingMethod
    def get_average(self, from_time: float | None = None, to_time: float | None = None, averaging_method: str = 'ENERGY') -> float:
        "Give the \"MEDIAN\" level in a time range, or the mean by \"ENERGY\", \"SONES\" or \"DB\"."
    def down_to_intensity_tier(self, /) -> IntensityTier:
        "Make a point of each frame."
    def down_to_matrix(self, /) -> Matrix:
        "Make a row of the levels."
    def draw(self, /, left_time_range: float = 0.0, right_time_range: float = 0.0, minimum: float = 0.0, maximum: float = 0.0, garnish: bool = True) -> None:
        "Join the frames by a line. With an empty range of levels, their extremes set the scale."
    def get_end_time(self, /) -> float:
        "Give the end of the time domain."
    def get_frame_number_from_time(self, /, time: float = 0.5) -> float:
        "Give the position of a time among the frames, as a real number that counts from 1."
    def get_maximum(self, /, left_time_range: float | None = None, right_time_range: float | None = None, interpolation: Literal["none", "parabolic", "cubic", "sinc70", "sinc700"] | str | None = 'none', *, from_time: float | None = None, to_time: float | None = None) -> float:
        "Give the highest level in a time range; 0 to 0 means all."
    def get_mean(self, /, left_time_range: float = 0.0, right_time_range: float = 0.0, averaging_method: Literal["energy", "sones", "dB"] | str = 'energy') -> float:
        "Give the mean level in a time range: that of the mean energy, the mean loudness, or plain."
    def get_minimum(self, /, left_time_range: float | None = None, right_time_range: float | None = None, interpolation: Literal["none", "parabolic", "cubic", "sinc70", "sinc700"] | str | None = 'none', *, from_time: float | None = None, to_time: float | None = None) -> float:
        "Give the lowest level in a time range; 0 to 0 means all."
    def get_number_of_frames(self, /) -> int:
        "Count the analysis frames."
    def get_quantile(self, /, left_time_range: float = 0.0, right_time_range: float = 0.0, quantile: float = 0.5) -> float:
        "Give a quantile of the levels in a time range; 0.5 is the median."
    def get_standard_deviation(self, /, left_time_range: float = 0.0, right_time_range: float = 0.0) -> float:
        "Give the spread of the levels in a time range; 0 to 0 means all."
    def get_start_time(self, /) -> float:
        "Give the start of the time domain."
    def get_time_from_frame_number(self, /, frame_number: int = 1) -> float:
        "Give the time of the centre of a frame."
    def get_time_of_maximum(self, /, left_time_range: float = 0.0, right_time_range: float = 0.0, interpolation: Literal["none", "parabolic", "cubic", "sinc70", "sinc700"] | str = 'parabolic') -> float:
        "Give the time of the highest level in a time range; 0 to 0 means all."
    def get_time_of_minimum(self, /, left_time_range: float = 0.0, right_time_range: float = 0.0, interpolation: Literal["none", "parabolic", "cubic", "sinc70", "sinc700"] | str = 'parabolic') -> float:
        "Give the time of the lowest level in a time range; 0 to 0 means all."
    def get_time_step(self, /) -> float:
        "Give the time from one frame to the next."
    def get_total_duration(self, /) -> float:
        "Give the length of the time domain."
    def get_value_in_frame(self, /, frame_number: int = 10) -> float:
        "Give the level of a frame. It is undefined if the frame does not exist."
    def info(self, /) -> str:
        "Describe the object."
    def list_all_frame_times(self, /) -> NDArray[np.float64]:
        "Give the time of the centre of each frame."
    @overload
    def play(self, /) -> None:
        "Warn that nothing can be played, and go on. In a notebook a Sound has a player."
    @overload
    def play(self, others: PraatObject | Sequence[PraatObject], /) -> None:
        "Warn that nothing can be played, and go on. In a notebook a Sound has a player."
    @overload
    def play_part(self, /, from_time: float = 0.0, to_time: float = 10.0) -> None:
        "Warn that nothing can be played, and go on."
    @overload
    def play_part(self, others: PraatObject | Sequence[PraatObject], /, from_time: float = 0.0, to_time: float = 10.0) -> None:
        "Warn that nothing can be played, and go on."
    def rename(self, /, new_name: str = '') -> None:
        "Give the object another name. Blanks and most punctuation become underscores."
    def save_as_binary_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one binary file, the quickest form to write and read."
    def save_as_short_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file that holds only their values."
    def save_as_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file, with the name of each field."
    def scale_times_by(self, /, factor: float | None = 2.0, *, scale: float | None = None) -> None:
        "Multiply every time in the object by a factor."
    def scale_times_to(self, /, new_start_time: float = 0.0, new_end_time: float = 1.0) -> None:
        "Stretch all times, so that the object gets a new time domain."
    def shift_times_by(self, /, shift: float | None = 0.5, *, seconds: float | None = None) -> None:
        "Add a number of seconds to every time in the object."
    def shift_to_zero(self, /) -> None:
        "Shift all times, so that the time domain starts at 0."
    def to_intensity_tier(self, points: PointProcess, /) -> IntensityTier:
        "Read the intensity at the times of the points."
    def to_intensity_tier_peaks(self, /) -> IntensityTier:
        "Make a point of each local maximum, refined by a parabola."
    def to_intensity_tier_valleys(self, /) -> IntensityTier:
        "Make a point of each local minimum, refined by a parabola."
    def to_interval_tier(self, /) -> IntervalTier:
        "Make a tier with the same time domain, and one empty interval."
    def to_text_grid(self, /, all_tier_names: str = 'Mary John bell', point_tiers: str = 'bell') -> TextGrid:
        "Make a TextGrid with the same time domain, and an empty tier for each name."
    def to_text_grid_silences(self, /, silence_threshold: float = -25.0, minimum_silent_interval_duration: float = 0.1, minimum_sounding_interval_duration: float = 0.05, silent_interval_label: str = 'silent', sounding_interval_label: str = 'sounding') -> TextGrid:
        "Mark where the level is below the threshold, which counts from the highest level."
    def to_text_tier(self, /) -> TextTier:
        "Make a tier with the same time domain, and no points."
    @overload
    def view_edit(self, /) -> None:
        "Warn that there is no editor window, and go on."
    @overload
    def view_edit(self, others: PraatObject | Sequence[PraatObject], /) -> None:
        "Warn that there is no editor window, and go on."
    def shift_x_by(self, /, shift: float | None = 0.5) -> None:
        "Add a number of seconds to every time in the object."
    def scale_x_by(self, /, factor: float | None = 2.0, *, scale: float | None = None) -> None:
        "Multiply every time in the object by a factor."
    def scale_x_to(self, /, new_start_time: float | None = 0.0, new_end_time: float | None = 1.0, *, new_xmin: float | None = None, new_xmax: float | None = None) -> None:
        "Stretch all times, so that the object gets a new time domain."
    def frame_number_to_time(self, /, frame_number: int | None = 1) -> float:
        "Give the time of the centre of a frame."
    def time_to_frame_number(self, /, time: float | None = 0.5) -> float:
        "Give the position of a time among the frames, as a real number that counts from 1."
    def at_xy(self, /, x: float | None = 0.0, y: float | None = 0.0) -> float:
        "Interpolate bilinearly. Beyond half a cell from the outer cells, the value is undefined."
    def get_lowest_x(self, /) -> float:
        "Give the left edge of the domain."
    def get_highest_x(self, /) -> float:
        "Give the right edge of the domain."
    def get_lowest_y(self, /) -> float:
        "Give the bottom edge of the domain."
    def get_highest_y(self, /) -> float:
        "Give the top edge of the domain."
    def get_number_of_rows(self, /) -> int:
        "Count the rows."
    def get_number_of_columns(self, /) -> int:
        "Count the columns."
    def get_row_distance(self, /) -> float:
        "Give dy, the step in y from one row to the next."
    def get_column_distance(self, /) -> float:
        "Give dx, the step in x from one column to the next."
    def get_y_of_row(self, /, row_number: int | None = 1) -> float:
        "Give the y at which a row lies, or would lie."
    def get_x_of_column(self, /, column_number: int | None = 1) -> float:
        "Give the x at which a column lies, or would lie."
    def get_value_in_cell(self, /, row_number: int | None = 1, column_number: int | None = 1) -> float:
        "Give the number in a cell."
    def get_value_at_xy(self, /, x: float | None = 0.0, y: float | None = 0.0) -> float:
        "Interpolate bilinearly. Beyond half a cell from the outer cells, the value is undefined."
    def get_sum(self, /) -> float:
        "Add up all the cells."
    def set_value(self, /, row_number: int | None = 1, column_number: int | None = 1, new_value: float | None = 0.0) -> None:
        "Put a number in a cell."

class IntensityTier(_IntensityTier):
    "An intensity contour, or a gain, in dB."
    FileFormat: TypeAlias = enumerations.FileFormat
    @staticmethod
    def read(file_path: str | PathLike[str]) -> Any:
        "Read a recording, an object file or a table. A file of several objects gives a list."
    @property
    def class_name(self) -> str:
        "The name of the type."
    @property
    def full_name(self) -> str:
        "The type, and the name in quotes."
    def save(self, file_path: str | PathLike[str], format: str = 'TEXT') -> None:
        "Save an object file: \"TEXT\", \"SHORT_TEXT\" or \"BINARY\"."
    def add_point(self, /, time: float = 0.5, intensity: float = 75.0) -> None:
        "Add a point, unless there is one at that time."
    def down_to_point_process(self, /) -> PointProcess:
        "Keep the times of the points, without their values."
    def down_to_table_of_real(self, /) -> TableOfReal:
        "Make a row of each point, with its time and its intensity."
    def formula(self, /, formula: str = 'self') -> None:
        "Give each point the value of a formula, in which x is its time and col its number."
    def get_end_time(self, /) -> float:
        "Give the end of the time domain."
    def get_high_index_from_time(self, /, time: float = 0.5) -> float:
        "Give the number of the first point at or after a time, or one more than there are."
    def get_low_index_from_time(self, /, time: float = 0.5) -> float:
        "Give the number of the last point at or before a time, or 0; undefined in an empty tier."
    def get_nearest_index_from_time(self, /, time: float = 0.5) -> float:
        "Give the number of the point nearest to a time, the earlier one at a tie."
    def get_number_of_points(self, /) -> int:
        "Count the points."
    def get_start_time(self, /) -> float:
        "Give the start of the time domain."
    def get_time_from_index(self, /, point_number: int = 10) -> float:
        "Give the time of a point; undefined if there is no such point."
    def get_total_duration(self, /) -> float:
        "Give the length of the time domain."
    def get_value_at_index(self, /, point_number: int = 10) -> float:
        "Give the value of a point; undefined if there is no such point."
    def get_value_at_time(self, /, time: float = 0.5) -> float:
        "Read the curve: straight between the points, and level beyond the outer ones."
    def info(self, /) -> str:
        "Describe the object."
    def multiply(self, sound: Sound, /, scale: bool = True) -> Sound:
        "Apply the tier as a gain in dB, and then scale the peak to 0.9 if asked."
    @overload
    def play(self, /) -> None:
        "Warn that nothing can be played, and go on. In a notebook a Sound has a player."
    @overload
    def play(self, others: PraatObject | Sequence[PraatObject], /) -> None:
        "Warn that nothing can be played, and go on. In a notebook a Sound has a player."
    @overload
    def play_part(self, /, from_time: float = 0.0, to_time: float = 10.0) -> None:
        "Warn that nothing can be played, and go on."
    @overload
    def play_part(self, others: PraatObject | Sequence[PraatObject], /, from_time: float = 0.0, to_time: float = 10.0) -> None:
        "Warn that nothing can be played, and go on."
    def remove_point(self, /, point_number: int = 1) -> None:
        "Remove a point, if it exists."
    def remove_point_near(self, /, time: float = 0.5) -> None:
        "Remove the point that is nearest to a time."
    def remove_points_between(self, /, left_time_range: float = 0.0, right_time_range: float = 1.0) -> None:
        "Remove the points in a range, its ends included. Here 0 and 0 does not mean everything."
    def rename(self, /, new_name: str = '') -> None:
        "Give the object another name. Blanks and most punctuation become underscores."
    def save_as_binary_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one binary file, the quickest form to write and read."
    def save_as_short_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file that holds only their values."
    def save_as_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file, with the name of each field."
    def scale_times_by(self, /, factor: float = 2.0) -> None:
        "Multiply every time in the object by a factor."
    def scale_times_to(self, /, new_start_time: float = 0.0, new_end_time: float = 1.0) -> None:
        "Stretch all times, so that the object gets a new time domain."
    def shift_times_by(self, /, shift: float = 0.5) -> None:
        "Add a number of seconds to every time in the object."
    def shift_times_to(self, /, shift: Literal["start time", "centre time", "end time"] | str = 'start time', to_time: float = 0.0) -> None:
        "Shift all times, so that the start, the centre or the end comes to lie at a given time."
    def shift_to_zero(self, /) -> None:
        "Shift all times, so that the time domain starts at 0."
    def to_amplitude_tier(self, /) -> AmplitudeTier:
        "Convert the points from dB to pascal."
    def to_interval_tier(self, /) -> IntervalTier:
        "Make a tier with the same time domain, and one empty interval."
    def to_text_grid(self, /, all_tier_names: str = 'Mary John bell', point_tiers: str = 'bell') -> TextGrid:
        "Make a TextGrid with the same time domain, and an empty tier for each name."
    def to_text_tier(self, /) -> TextTier:
        "Make a tier with the same time domain, and no points."
    @overload
    def view_edit(self, /) -> None:
        "Warn that there is no editor window, and go on."
    @overload
    def view_edit(self, others: PraatObject | Sequence[PraatObject], /) -> None:
        "Warn that there is no editor window, and go on."

class IntervalTier(_IntervalTier):
    "Labelled intervals, as the parallel lists `starts`, `ends` and `labels`."
    FileFormat: TypeAlias = enumerations.FileFormat
    @staticmethod
    def read(file_path: str | PathLike[str]) -> Any:
        "Read a recording, an object file or a table. A file of several objects gives a list."
    @property
    def class_name(self) -> str:
        "The name of the type."
    @property
    def full_name(self) -> str:
        "The type, and the name in quotes."
    def save(self, file_path: str | PathLike[str], format: str = 'TEXT') -> None:
        "Save an object file: \"TEXT\", \"SHORT_TEXT\" or \"BINARY\"."
    def append(self, grid: TextGrid, /) -> TextGrid:
        "Make a TextGrid that has the tier as its last."
    def down_to_table_of_real(self, /, label: str = '') -> TableOfReal:
        "Make a TableOfReal with the times of the intervals or points that have exactly this label."
    def down_to_table_of_real_any(self, /) -> TableOfReal:
        "Make a TableOfReal with the times of each interval or point, under its label."
    def get_centre_points(self, /, text: str = '') -> PointProcess:
        "Collect the centres of the intervals that have exactly this label."
    def get_end_points(self, /, text: str = '') -> PointProcess:
        "Collect the ends of the intervals that have exactly this label."
    def get_end_time(self, /) -> float:
        "Give the end of the time domain."
    def get_start_time(self, /) -> float:
        "Give the start of the time domain."
    def get_starting_points(self, /, text: str = '') -> PointProcess:
        "Collect the starts of the intervals that have exactly this label."
    def get_total_duration(self, /) -> float:
        "Give the length of the time domain."
    def info(self, /) -> str:
        "Describe the object."
    @overload
    def into_text_grid(self, /) -> TextGrid:
        "Make a TextGrid of the tiers."
    @overload
    def into_text_grid(self, others: IntervalTier | TextTier | Sequence[IntervalTier | TextTier], /) -> TextGrid:
        "Make a TextGrid of the tiers."
    @overload
    def play(self, /) -> None:
        "Warn that nothing can be played, and go on. In a notebook a Sound has a player."
    @overload
    def play(self, others: PraatObject | Sequence[PraatObject], /) -> None:
        "Warn that nothing can be played, and go on. In a notebook a Sound has a player."
    @overload
    def play_part(self, /, from_time: float = 0.0, to_time: float = 10.0) -> None:
        "Warn that nothing can be played, and go on."
    @overload
    def play_part(self, others: PraatObject | Sequence[PraatObject], /, from_time: float = 0.0, to_time: float = 10.0) -> None:
        "Warn that nothing can be played, and go on."
    def rename(self, /, new_name: str = '') -> None:
        "Give the object another name. Blanks and most punctuation become underscores."
    def save_as_binary_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one binary file, the quickest form to write and read."
    def save_as_short_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file that holds only their values."
    def save_as_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file, with the name of each field."
    def scale_times_by(self, /, factor: float = 2.0) -> None:
        "Multiply every time in the object by a factor."
    def scale_times_to(self, /, new_start_time: float = 0.0, new_end_time: float = 1.0) -> None:
        "Stretch all times, so that the object gets a new time domain."
    def shift_times_by(self, /, shift: float = 0.5) -> None:
        "Add a number of seconds to every time in the object."
    def shift_times_to(self, /, shift: Literal["start time", "centre time", "end time"] | str = 'start time', to_time: float = 0.0) -> None:
        "Shift all times, so that the start, the centre or the end comes to lie at a given time."
    def shift_to_zero(self, /) -> None:
        "Shift all times, so that the time domain starts at 0."
    @overload
    def view_edit(self, /) -> None:
        "Warn that there is no editor window, and go on."
    @overload
    def view_edit(self, others: PraatObject | Sequence[PraatObject], /) -> None:
        "Warn that there is no editor window, and go on."

class LPC(_LPC):
    "The filter A(z) = 1 + a1 / z + a2 / z² + ... that predicts each frame of a sound."
    FileFormat: TypeAlias = enumerations.FileFormat
    @staticmethod
    def read(file_path: str | PathLike[str]) -> Any:
        "Read a recording, an object file or a table. A file of several objects gives a list."
    @property
    def class_name(self) -> str:
        "The name of the type."
    @property
    def full_name(self) -> str:
        "The type, and the name in quotes."
    def save(self, file_path: str | PathLike[str], format: str = 'TEXT') -> None:
        "Save an object file: \"TEXT\", \"SHORT_TEXT\" or \"BINARY\"."
    def down_to_matrix_lpc(self, /) -> Matrix:
        "Make a matrix with a row for each coefficient and a column for each frame."
    def filter(self, sound: Sound, /, use_lpc_gain: bool = False) -> Sound:
        "Give the first channel the resonances of each frame, and if asked its loudness."
    def filter_inverse(self, sound: Sound, /) -> Sound:
        "Take the resonances out of the first channel, which leaves the source."
    def filter_inverse_with_filter_at_time(self, sound: Sound, /, channel: Literal["Both", "Left", "Right"] | str = 'Left', use_filter_at_time: float = 0.0) -> Sound:
        "Take the resonances of the frame that is nearest to a time out of the whole sound."
    def filter_with_filter_at_time(self, sound: Sound, /, channel: Literal["Both", "Left", "Right"] | str = 'Left', use_filter_at_time: float = 0.0) -> Sound:
        "Give the whole sound the resonances of the frame that is nearest to a time."
    def get_coefficients_in_frame(self, /, frame_number: int = 10) -> NDArray[np.float64]:
        "Give a1, a2 and so on of a frame, with 0 for those that it lacks."
    def get_end_time(self, /) -> float:
        "Give the end of the time domain."
    def get_frame_number_from_time(self, /, time: float = 0.5) -> float:
        "Give the position of a time among the frames, as a real number that counts from 1."
    def get_gain_in_frame(self, /, frame_number: int = 10) -> float:
        "Give the energy that the prediction leaves of a frame, if there is such a frame."
    def get_number_of_coefficients(self, /, frame_number: int = 1) -> int:
        "Count the coefficients of a frame. A silent frame has none."
    def get_number_of_frames(self, /) -> int:
        "Count the analysis frames."
    def get_sampling_interval(self, /) -> float:
        "Give the time between the samples that the filters work on."
    def get_start_time(self, /) -> float:
        "Give the start of the time domain."
    def get_time_from_frame_number(self, /, frame_number: int = 1) -> float:
        "Give the time of the centre of a frame."
    def get_time_step(self, /) -> float:
        "Give the time from one frame to the next."
    def get_total_duration(self, /) -> float:
        "Give the length of the time domain."
    def info(self, /) -> str:
        "Describe the object."
    def list_all_frame_times(self, /) -> NDArray[np.float64]:
        "Give the time of the centre of each frame."
    def list_all_gains(self, /) -> NDArray[np.float64]:
        "Give the energy that the prediction leaves of each frame."
    @overload
    def play(self, /) -> None:
        "Warn that nothing can be played, and go on. In a notebook a Sound has a player."
    @overload
    def play(self, others: PraatObject | Sequence[PraatObject], /) -> None:
        "Warn that nothing can be played, and go on. In a notebook a Sound has a player."
    @overload
    def play_part(self, /, from_time: float = 0.0, to_time: float = 10.0) -> None:
        "Warn that nothing can be played, and go on."
    @overload
    def play_part(self, others: PraatObject | Sequence[PraatObject], /, from_time: float = 0.0, to_time: float = 10.0) -> None:
        "Warn that nothing can be played, and go on."
    def rename(self, /, new_name: str = '') -> None:
        "Give the object another name. Blanks and most punctuation become underscores."
    def save_as_binary_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one binary file, the quickest form to write and read."
    def save_as_short_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file that holds only their values."
    def save_as_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file, with the name of each field."
    def scale_times_by(self, /, factor: float = 2.0) -> None:
        "Multiply every time in the object by a factor."
    def scale_times_to(self, /, new_start_time: float = 0.0, new_end_time: float = 1.0) -> None:
        "Stretch all times, so that the object gets a new time domain."
    def shift_times_by(self, /, shift: float = 0.5) -> None:
        "Add a number of seconds to every time in the object."
    def shift_times_to(self, /, shift: Literal["start time", "centre time", "end time"] | str = 'start time', to_time: float = 0.0) -> None:
        "Shift all times, so that the start, the centre or the end comes to lie at a given time."
    def shift_to_zero(self, /) -> None:
        "Shift all times, so that the time domain starts at 0."
    def to_formant(self, /) -> Formant:
        "Turn the poles of each frame into formants, except those within 50 Hz of either end."
    def to_formant_keep_all(self, /) -> Formant:
        "Turn all poles of each frame into formants, the real ones too."
    def to_interval_tier(self, /) -> IntervalTier:
        "Make a tier with the same time domain, and one empty interval."
    def to_spectrogram(self, /, minimum_frequency_resolution: float = 20.0, bandwidth_reduction: float = 0.0, de_emphasis_frequency: float = 50.0) -> Spectrogram:
        "Make the powers of `To Spectrum (slice)` for all frames."
    def to_spectrum_slice(self, /, time: float = 0.0, minimum_frequency_resolution: float = 20.0, bandwidth_reduction: float = 0.0, de_emphasis_frequency: float = 50.0) -> Spectrum:
        "Make the frequency response of the nearest frame: the envelope of the sound's spectrum."
    def to_text_grid(self, /, all_tier_names: str = 'Mary John bell', point_tiers: str = 'bell') -> TextGrid:
        "Make a TextGrid with the same time domain, and an empty tier for each name."
    def to_text_tier(self, /) -> TextTier:
        "Make a tier with the same time domain, and no points."
    @overload
    def view_edit(self, /) -> None:
        "Warn that there is no editor window, and go on."
    @overload
    def view_edit(self, others: PraatObject | Sequence[PraatObject], /) -> None:
        "Warn that there is no editor window, and go on."

class LinearRegression(_LinearRegression):
    "A least-squares fit with an intercept."
    FileFormat: TypeAlias = enumerations.FileFormat
    @staticmethod
    def read(file_path: str | PathLike[str]) -> Any:
        "Read a recording, an object file or a table. A file of several objects gives a list."
    @property
    def class_name(self) -> str:
        "The name of the type."
    @property
    def full_name(self) -> str:
        "The type, and the name in quotes."
    def save(self, file_path: str | PathLike[str], format: str = 'TEXT') -> None:
        "Save an object file: \"TEXT\", \"SHORT_TEXT\" or \"BINARY\"."
    def info(self, /) -> str:
        "Describe the object."
    def rename(self, /, new_name: str = '') -> None:
        "Give the object another name. Blanks and most punctuation become underscores."
    def report(self, /) -> str:
        "Give the whole analysis in aligned tables: its estimates, tests and fit."
    def save_as_binary_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one binary file, the quickest form to write and read."
    def save_as_short_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file that holds only their values."
    def save_as_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file, with the name of each field."
    @overload
    def view_edit(self, /) -> None:
        "Warn that there is no editor window, and go on."
    @overload
    def view_edit(self, others: PraatObject | Sequence[PraatObject], /) -> None:
        "Warn that there is no editor window, and go on."

class LogisticRegression(_LogisticRegression):
    "A fit of the log odds of the second outcome against the first."
    FileFormat: TypeAlias = enumerations.FileFormat
    @staticmethod
    def read(file_path: str | PathLike[str]) -> Any:
        "Read a recording, an object file or a table. A file of several objects gives a list."
    @property
    def class_name(self) -> str:
        "The name of the type."
    @property
    def full_name(self) -> str:
        "The type, and the name in quotes."
    def save(self, file_path: str | PathLike[str], format: str = 'TEXT') -> None:
        "Save an object file: \"TEXT\", \"SHORT_TEXT\" or \"BINARY\"."
    def draw_boundary(self, /, horizontal_factor: str = '', left_horizontal_range: float = 0.0, right_horizontal_range: float = 0.0, vertical_factor: str = '', left_vertical_range: float = 0.0, right_vertical_range: float = 0.0, garnish: bool = True) -> None:
        "Draw the line of even odds, with any other factors at the middle of their ranges."
    def info(self, /) -> str:
        "Describe the object."
    def rename(self, /, new_name: str = '') -> None:
        "Give the object another name. Blanks and most punctuation become underscores."
    def report(self, /) -> str:
        "Give the whole analysis in aligned tables: its estimates, tests and fit."
    def save_as_binary_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one binary file, the quickest form to write and read."
    def save_as_short_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file that holds only their values."
    def save_as_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file, with the name of each field."
    @overload
    def view_edit(self, /) -> None:
        "Warn that there is no editor window, and go on."
    @overload
    def view_edit(self, others: PraatObject | Sequence[PraatObject], /) -> None:
        "Warn that there is no editor window, and go on."

class LongSound(_LongSound):
    "An open audio file, of which only the parts that are asked for are read."
    FileFormat: TypeAlias = enumerations.FileFormat
    @staticmethod
    def read(file_path: str | PathLike[str]) -> Any:
        "Read a recording, an object file or a table. A file of several objects gives a list."
    @property
    def class_name(self) -> str:
        "The name of the type."
    @property
    def full_name(self) -> str:
        "The type, and the name in quotes."
    def save(self, file_path: str | PathLike[str], format: str = 'TEXT') -> None:
        "Save an object file: \"TEXT\", \"SHORT_TEXT\" or \"BINARY\"."
    def draw(self, /, left_time_range: float = 0.0, right_time_range: float = 0.0, left_amplitude_range: float = 0.0, right_amplitude_range: float = 0.0, garnish: bool = True, drawing_method: Literal["curve", "bars", "poles", "speckles"] | str = 'curve') -> None:
        "Draw the waveform, with the channels above each other. Equal ends mean the whole range."
    def extract_part(self, /, left_time_range: float = 0.0, right_time_range: float = 1.0, preserve_times: bool = True) -> Sound:
        "Read a time range, as far as it lies in the file, as a Sound."
    def get_end_time(self, /) -> float:
        "Give the end of the time domain."
    def get_number_of_channels(self, /) -> float:
        "Count the channels."
    def get_number_of_samples(self, /) -> int:
        "Count the samples of one channel."
    def get_sample_number_from_time(self, /, time: float = 0.5) -> float:
        "Give the position of a time among the samples, as a real number that counts from 1."
    def get_sampling_frequency(self, /) -> float:
        "Give the number of samples per second."
    def get_sampling_period(self, /) -> float:
        "Give the time from one sample to the next."
    def get_start_time(self, /) -> float:
        "Give the start of the time domain."
    def get_time_from_sample_number(self, /, sample_number: int = 100) -> float:
        "Give the time of a sample, which need not exist."
    def get_total_duration(self, /) -> float:
        "Give the length of the time domain."
    def info(self, /) -> str:
        "Describe the object."
    @overload
    def play(self, /) -> None:
        "Warn that nothing can be played, and go on. In a notebook a Sound has a player."
    @overload
    def play(self, others: PraatObject | Sequence[PraatObject], /) -> None:
        "Warn that nothing can be played, and go on. In a notebook a Sound has a player."
    @overload
    def play_part(self, /, from_time: float = 0.0, to_time: float = 10.0) -> None:
        "Warn that nothing can be played, and go on."
    @overload
    def play_part(self, others: PraatObject | Sequence[PraatObject], /, from_time: float = 0.0, to_time: float = 10.0) -> None:
        "Warn that nothing can be played, and go on."
    def rename(self, /, new_name: str = '') -> None:
        "Give the object another name. Blanks and most punctuation become underscores."
    def save_as_24_bit_wav_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the sounds, one after another, in a 24-bit WAV file."
    def save_as_32_bit_wav_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the sounds, one after another, in a WAV file of 32-bit whole numbers."
    def save_as_aifc_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the sounds, one after another, in a 16-bit AIFC file."
    def save_as_aiff_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the sounds, one after another, in a 16-bit AIFF file."
    def save_as_flac_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the sounds, one after another, in a 16-bit FLAC file: compressed, without loss."
    def save_as_nist_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the sounds, one after another, in a 16-bit NIST SPHERE file."
    def save_as_next_sun_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the sounds, one after another, in a 16-bit NeXT/Sun (.au) file."
    def save_as_wav_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the sounds, one after another, in a 16-bit WAV file."
    def save_as_binary_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one binary file, the quickest form to write and read."
    def save_as_short_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file that holds only their values."
    def save_as_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file, with the name of each field."
    def save_part_as_audio_file(self, /, audio_file: str | PathLike[str] = '', type: Literal["AIFF", "AIFC", "WAV", "NeXT/Sun", "NIST", "FLAC"] | str = 'WAV', left_time_range: float = 0.0, right_time_range: float = 10.0) -> None:
        "Save the samples of a time range in a 16-bit audio file."
    def scale_times(self, grid: TextGrid, /) -> None:
        "Stretch the TextGrid to the time domain of the sound."
    def scale_times_by(self, /, factor: float = 2.0) -> None:
        "Multiply every time in the object by a factor."
    def scale_times_to(self, /, new_start_time: float = 0.0, new_end_time: float = 1.0) -> None:
        "Stretch all times, so that the object gets a new time domain."
    def shift_times_by(self, /, shift: float = 0.5) -> None:
        "Add a number of seconds to every time in the object."
    def shift_times_to(self, /, shift: Literal["start time", "centre time", "end time"] | str = 'start time', to_time: float = 0.0) -> None:
        "Shift all times, so that the start, the centre or the end comes to lie at a given time."
    def shift_to_zero(self, /) -> None:
        "Shift all times, so that the time domain starts at 0."
    def to_interval_tier(self, /) -> IntervalTier:
        "Make a tier with the same time domain, and one empty interval."
    def to_text_grid(self, /, all_tier_names: str = 'Mary John bell', point_tiers: str = 'bell') -> TextGrid:
        "Make a TextGrid with the same time domain, and an empty tier for each name."
    def to_text_tier(self, /) -> TextTier:
        "Make a tier with the same time domain, and no points."
    @overload
    def view_edit(self, /) -> None:
        "Warn that there is no editor window, and go on."
    @overload
    def view_edit(self, others: PraatObject | Sequence[PraatObject], /) -> None:
        "Warn that there is no editor window, and go on."

class Ltas(_Ltas):
    "A long-term average spectrum: one row with a level in dB/Hz for each frequency band."
    FileFormat: TypeAlias = enumerations.FileFormat
    @staticmethod
    def read(file_path: str | PathLike[str]) -> Any:
        "Read a recording, an object file or a table. A file of several objects gives a list."
    @property
    def class_name(self) -> str:
        "The name of the type."
    @property
    def full_name(self) -> str:
        "The type, and the name in quotes."
    def save(self, file_path: str | PathLike[str], format: str = 'TEXT') -> None:
        "Save an object file: \"TEXT\", \"SHORT_TEXT\" or \"BINARY\"."
    @overload
    def average(self, /) -> Ltas:
        "Average the powers, band by band. The bands have to be the same."
    @overload
    def average(self, others: Ltas | Sequence[Ltas], /) -> Ltas:
        "Average the powers, band by band. The bands have to be the same."
    def compute_trend_line(self, /, left_frequency_range: float = 600.0, right_frequency_range: float = 4000.0) -> Ltas:
        "Fit a line to the levels in a range by least squares, and give its level at every band."
    def draw(self, /, left_frequency_range: float = 0.0, right_frequency_range: float = 0.0, left_power_range: float = -20.0, right_power_range: float = 80.0, garnish: bool = True, drawing_method: Literal["curve", "bars", "poles", "speckles"] | str = 'bars') -> None:
        "Draw the levels in dB/Hz. A range of powers with equal ends means that of the levels."
    def formula(self, /, formula: str = '0') -> None:
        "Give each bin the value of a formula, in which x is the frequency."
    def get_bin_number_from_frequency(self, /, frequency: float = 2000.0) -> float:
        "Give the position of a frequency in hertz among the bands, as a real number from 1."
    def get_bin_width(self, /) -> float:
        "Give the distance from one bin to the next."
    def get_frequency_from_bin_number(self, /, bin_number: int = 1) -> float:
        "Give the frequency at which the centre of a band lies, or would lie."
    def get_frequency_of_maximum(self, /, from_frequency: float = 0.0, to_frequency: float = 0.0, interpolation: Literal["none", "parabolic", "cubic", "sinc70", "sinc700"] | str = 'none') -> float:
        "Give where in a range of frequencies the level is highest."
    def get_frequency_of_minimum(self, /, from_frequency: float = 0.0, to_frequency: float = 0.0, interpolation: Literal["none", "parabolic", "cubic", "sinc70", "sinc700"] | str = 'none') -> float:
        "Give where in a range of frequencies the level is lowest."
    def get_highest_frequency(self, /) -> float:
        "Give the end of the frequency domain."
    def get_local_peak_height(self, /, left_environment: float = 1700.0, right_environment: float = 4200.0, left_peak: float = 2400.0, right_peak: float = 3200.0, averaging_method: Literal["energy", "sones", "dB"] | str = 'energy') -> float:
        "Give by how much a band exceeds the average of the two flanks around it."
    def get_lowest_frequency(self, /) -> float:
        "Give the start of the frequency domain."
    def get_maximum(self, /, from_frequency: float = 0.0, to_frequency: float = 0.0, interpolation: Literal["none", "parabolic", "cubic", "sinc70", "sinc700"] | str = 'none') -> float:
        "Give the highest level in a range of frequencies; 0 and 0 mean all."
    def get_mean(self, /, from_frequency: float = 0.0, to_frequency: float = 0.0, averaging_method: Literal["energy", "sones", "dB"] | str = 'energy') -> float:
        "Give the mean over a range of frequencies: of the energy, the loudness or the levels."
    def get_minimum(self, /, from_frequency: float = 0.0, to_frequency: float = 0.0, interpolation: Literal["none", "parabolic", "cubic", "sinc70", "sinc700"] | str = 'none') -> float:
        "Give the lowest level in a range of frequencies; 0 and 0 mean all."
    def get_number_of_bins(self, /) -> int:
        "Count the frequency bins."
    def get_slope(self, /, left_low_band: float = 0.0, right_low_band: float = 1000.0, left_high_band: float = 1000.0, right_high_band: float = 4000.0, averaging_method: Literal["energy", "sones", "dB"] | str = 'energy') -> float:
        "Give the mean level of the high band minus that of the low band. The edges are in hertz."
    def get_standard_deviation(self, /, from_frequency: float = 0.0, to_frequency: float = 0.0, averaging_method: Literal["energy", "sones", "dB"] | str = 'energy') -> float:
        "Give the spread over a range of frequencies. That of energy or loudness is put in dB."
    def get_value_at_frequency(self, /, frequency: float = 1500.0, interpolation: Literal["nearest", "linear", "cubic", "sinc70", "sinc700"] | str = 'nearest') -> float:
        "Give the level at a frequency; undefined beyond the bands."
    def get_value_in_bin(self, /, bin_number: int = 100) -> float:
        "Give the level of a band; undefined if there is no such band."
    def info(self, /) -> str:
        "Describe the object."
    @overload
    def merge(self, /) -> Ltas:
        "Add up the powers, band by band. The bands have to be the same."
    @overload
    def merge(self, others: Ltas | Sequence[Ltas], /) -> Ltas:
        "Add up the powers, band by band. The bands have to be the same."
    def rename(self, /, new_name: str = '') -> None:
        "Give the object another name. Blanks and most punctuation become underscores."
    def report_spectral_tilt(self, /, left_frequency_range: float = 100.0, right_frequency_range: float = 5000.0, frequency_scale: Literal["linear", "logarithmic"] | str = 'linear', fit_method: Literal["least squares", "robust"] | str = 'robust') -> str:
        "Report the slope and the offset of a line through the levels in a range, given in hertz."
    def report_spectral_trend(self, /, left_frequency_range: float = 100.0, right_frequency_range: float = 5000.0, frequency_scale: Literal["linear", "logarithmic"] | str = 'linear', fit_method: Literal["least squares", "robust"] | str = 'robust') -> str:
        "Report the slope and the offset of a line through the levels in a range, given in hertz."
    def save_as_binary_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one binary file, the quickest form to write and read."
    def save_as_short_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file that holds only their values."
    def save_as_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file, with the name of each field."
    def subtract_trend_line(self, /, left_frequency_range: float = 600.0, right_frequency_range: float = 4000.0) -> Ltas:
        "Give the levels relative to their least-squares line within a range, and 0 outside it."
    def to_matrix(self, /) -> Matrix:
        "Copy the numbers, with their coordinates."
    def to_spectrum_tier_peaks(self, /) -> SpectrumTier:
        "List the local maxima of the levels, each refined by a parabola."
    @overload
    def view_edit(self, /) -> None:
        "Warn that there is no editor window, and go on."
    @overload
    def view_edit(self, others: PraatObject | Sequence[PraatObject], /) -> None:
        "Warn that there is no editor window, and go on."

class MFCC(_MFCC):
    "Mel-frequency cepstral coefficients: for each frame c0, and then c1, c2 and so on."
    FileFormat: TypeAlias = enumerations.FileFormat
    @staticmethod
    def read(file_path: str | PathLike[str]) -> Any:
        "Read a recording, an object file or a table. A file of several objects gives a list."
    @property
    def class_name(self) -> str:
        "The name of the type."
    @property
    def full_name(self) -> str:
        "The type, and the name in quotes."
    def save(self, file_path: str | PathLike[str], format: str = 'TEXT') -> None:
        "Save an object file: \"TEXT\", \"SHORT_TEXT\" or \"BINARY\"."
    @property
    def xrange(self) -> tuple[float, float]:
        "The start and end time. Setting them shifts and stretches the object."
    @xrange.setter
    def xrange(self, times: tuple[float, float]) -> None:
        "The start and end time. Setting them shifts and stretches the object."
    @property
    def x1(self) -> float:
        "The centre of the first sample, frame or column."
    @property
    def dx(self) -> float:
        "The distance between the samples, frames or columns."
    def x_grid(self) -> FloatArray:
        "The `nx` + 1 edges of the samples, frames or columns, as `pcolormesh` takes them."
    def x_bins(self) -> FloatArray:
        "The two edges (nx, 2) of each sample, frame or column."
    def __len__(self) -> int:
        ...
    @property
    def start_time(self) -> float:
        "The start of the time domain. Setting it shifts the object."
    @start_time.setter
    def start_time(self, time: float) -> None:
        "The start of the time domain. Setting it shifts the object."
    @property
    def end_time(self) -> float:
        "The end of the time domain. Setting it shifts the object."
    @end_time.setter
    def end_time(self, time: float) -> None:
        "The end of the time domain. Setting it shifts the object."
    @property
    def centre_time(self) -> float:
        "The middle of the time domain. Setting it shifts the object."
    @centre_time.setter
    def centre_time(self, time: float) -> None:
        "The middle of the time domain. Setting it shifts the object."
    @property
    def time_range(self) -> tuple[float, float]:
        "The start and end time. Setting them shifts and stretches the object."
    @time_range.setter
    def time_range(self, times: tuple[float, float]) -> None:
        "The start and end time. Setting them shifts and stretches the object."
    @property
    def duration(self) -> float:
        "The length of the time domain."
    def shift_times_to(self, time: float | str = 'start time', new_time: float = 0.0, *, shift: str | None = None, to_time: float | None = None) -> None:
        "Shift the object so that a time, or its \"start\", \"centre\" or \"end\", lies at another."
    def shift_x_to(self, x: float, new_x: float) -> None:
        "Shift the object so that one time lies at another."
    @property
    def tmin(self) -> float:
        "The start of the time domain. Setting it shifts the object."
    @tmin.setter
    def tmin(self, time: float) -> None:
        "The start of the time domain. Setting it shifts the object."
    @property
    def tmax(self) -> float:
        "The end of the time domain. Setting it shifts the object."
    @tmax.setter
    def tmax(self, time: float) -> None:
        "The end of the time domain. Setting it shifts the object."
    @property
    def total_duration(self) -> float:
        "The length of the time domain."
    @property
    def trange(self) -> tuple[float, float]:
        "The start and end time. Setting them shifts and stretches the object."
    @trange.setter
    def trange(self, times: tuple[float, float]) -> None:
        "The start and end time. Setting them shifts and stretches the object."
    @property
    def xmin(self) -> float:
        "The start of the time domain. Setting it shifts the object."
    @xmin.setter
    def xmin(self, time: float) -> None:
        "The start of the time domain. Setting it shifts the object."
    @property
    def xmax(self) -> float:
        "The end of the time domain. Setting it shifts the object."
    @xmax.setter
    def xmax(self, time: float) -> None:
        "The end of the time domain. Setting it shifts the object."
    @property
    def n_frames(self) -> int:
        "The number of frames, or of a sound's samples."
    def ts(self) -> FloatArray:
        "The time of each frame or sample."
    @property
    def nt(self) -> int:
        "The number of frames, or of a sound's samples."
    @property
    def t1(self) -> float:
        "The centre of the first sample, frame or column."
    @property
    def dt(self) -> float:
        "The distance between the samples, frames or columns."
    @property
    def time_step(self) -> float:
        "The distance between the samples, frames or columns."
    def t_grid(self) -> FloatArray:
        "The `nx` + 1 edges of the samples, frames or columns, as `pcolormesh` takes them."
    def t_bins(self) -> FloatArray:
        "The two edges (nx, 2) of each sample, frame or column."
    Frame: TypeAlias = mfcc.CepstralFrame
    def to_array(self) -> FloatArray:
        "A new array (1 + coefficients, frames), with c0 in the first row."
    def get_frame(self, frame_number: int) -> CepstralFrame:
        "The frame with that number, which counts from 1."
    def __getitem__(self, index: int | tuple[int, int]) -> Any:
        ...
    def __setitem__(self, index: tuple[int, int], value: float) -> None:
        ...
    def __iter__(self) -> Iterator[CepstralFrame]:
        ...
    def get_c0_value_in_frame(self, /, frame_number: int = 1) -> float:
        "Give c0 of a frame, which is the sum of the levels in its filters."
    def get_end_time(self, /) -> float:
        "Give the end of the time domain."
    def get_frame_number_from_time(self, /, time: float = 0.5) -> float:
        "Give the position of a time among the frames, as a real number that counts from 1."
    def get_number_of_coefficients(self, /, frame_number: int = 1) -> int:
        "Count the coefficients of a frame, without c0; 0 if there is no such frame."
    def get_number_of_frames(self, /) -> int:
        "Count the analysis frames."
    def get_start_time(self, /) -> float:
        "Give the start of the time domain."
    def get_time_from_frame_number(self, /, frame_number: int = 1) -> float:
        "Give the time of the centre of a frame."
    def get_time_step(self, /) -> float:
        "Give the time from one frame to the next."
    def get_total_duration(self, /) -> float:
        "Give the length of the time domain."
    def get_value(self, /, time: float = 0.1, index: int = 1) -> float:
        "Give a coefficient of the nearest frame; undefined before and after the frames."
    def get_value_in_frame(self, /, frame_number: int = 1, index: int = 1) -> float:
        "Give a coefficient of a frame; undefined if there is none."
    def info(self, /) -> str:
        "Describe the object."
    def list_all_frame_times(self, /) -> NDArray[np.float64]:
        "Give the time of the centre of each frame."
    @overload
    def play(self, /) -> None:
        "Warn that nothing can be played, and go on. In a notebook a Sound has a player."
    @overload
    def play(self, others: PraatObject | Sequence[PraatObject], /) -> None:
        "Warn that nothing can be played, and go on. In a notebook a Sound has a player."
    @overload
    def play_part(self, /, from_time: float = 0.0, to_time: float = 10.0) -> None:
        "Warn that nothing can be played, and go on."
    @overload
    def play_part(self, others: PraatObject | Sequence[PraatObject], /, from_time: float = 0.0, to_time: float = 10.0) -> None:
        "Warn that nothing can be played, and go on."
    def rename(self, /, new_name: str = '') -> None:
        "Give the object another name. Blanks and most punctuation become underscores."
    def save_as_binary_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one binary file, the quickest form to write and read."
    def save_as_short_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file that holds only their values."
    def save_as_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file, with the name of each field."
    def scale_times_by(self, /, factor: float | None = 2.0, *, scale: float | None = None) -> None:
        "Multiply every time in the object by a factor."
    def scale_times_to(self, /, new_start_time: float = 0.0, new_end_time: float = 1.0) -> None:
        "Stretch all times, so that the object gets a new time domain."
    def shift_times_by(self, /, shift: float | None = 0.5, *, seconds: float | None = None) -> None:
        "Add a number of seconds to every time in the object."
    def shift_to_zero(self, /) -> None:
        "Shift all times, so that the time domain starts at 0."
    def to_interval_tier(self, /) -> IntervalTier:
        "Make a tier with the same time domain, and one empty interval."
    def to_matrix(self, /) -> Matrix:
        "Make a matrix with a column for each frame and a row for each coefficient, without c0."
    def to_table_of_real(self, /, include_energy: bool = False) -> TableOfReal:
        "Make a row for each frame, with c0 as the energy."
    def to_text_grid(self, /, all_tier_names: str = 'Mary John bell', point_tiers: str = 'bell') -> TextGrid:
        "Make a TextGrid with the same time domain, and an empty tier for each name."
    def to_text_tier(self, /) -> TextTier:
        "Make a tier with the same time domain, and no points."
    @overload
    def view_edit(self, /) -> None:
        "Warn that there is no editor window, and go on."
    @overload
    def view_edit(self, others: PraatObject | Sequence[PraatObject], /) -> None:
        "Warn that there is no editor window, and go on."
    def shift_x_by(self, /, shift: float | None = 0.5) -> None:
        "Add a number of seconds to every time in the object."
    def scale_x_by(self, /, factor: float | None = 2.0, *, scale: float | None = None) -> None:
        "Multiply every time in the object by a factor."
    def scale_x_to(self, /, new_start_time: float | None = 0.0, new_end_time: float | None = 1.0, *, new_xmin: float | None = None, new_xmax: float | None = None) -> None:
        "Stretch all times, so that the object gets a new time domain."
    def frame_number_to_time(self, /, frame_number: int | None = 1) -> float:
        "Give the time of the centre of a frame."
    def time_to_frame_number(self, /, time: float | None = 0.5) -> float:
        "Give the position of a time among the frames, as a real number that counts from 1."

class Manipulation(_Manipulation):
    "A mono `sound` without its mean, its `pulses`, and the `pitch` and `duration` to give it."
    FileFormat: TypeAlias = enumerations.FileFormat
    @staticmethod
    def read(file_path: str | PathLike[str]) -> Any:
        "Read a recording, an object file or a table. A file of several objects gives a list."
    @property
    def class_name(self) -> str:
        "The name of the type."
    @property
    def full_name(self) -> str:
        "The type, and the name in quotes."
    def save(self, file_path: str | PathLike[str], format: str = 'TEXT') -> None:
        "Save an object file: \"TEXT\", \"SHORT_TEXT\" or \"BINARY\"."
    def extract_duration_tier(self, /) -> DurationTier:
        "Give a copy of the relative durations that a resynthesis would get."
    def extract_original_sound(self, /) -> Sound:
        "Give a copy of the sound, which is mono and has no mean."
    def extract_pitch_tier(self, /) -> PitchTier:
        "Give a copy of the pitch that a resynthesis would get."
    def extract_pulses(self, /) -> PointProcess:
        "Give a copy of the pulses of the original sound."
    def get_end_time(self, /) -> float:
        "Give the end of the time domain."
    def get_resynthesis_overlap_add(self, /) -> Sound:
        "Give the sound with the pitch of the pitch tier and the durations of the duration tier."
    def get_start_time(self, /) -> float:
        "Give the start of the time domain."
    def get_total_duration(self, /) -> float:
        "Give the length of the time domain."
    def info(self, /) -> str:
        "Describe the object."
    @overload
    def play(self, /) -> None:
        "Warn that nothing can be played, and go on. In a notebook a Sound has a player."
    @overload
    def play(self, others: PraatObject | Sequence[PraatObject], /) -> None:
        "Warn that nothing can be played, and go on. In a notebook a Sound has a player."
    @overload
    def play_part(self, /, from_time: float = 0.0, to_time: float = 10.0) -> None:
        "Warn that nothing can be played, and go on."
    @overload
    def play_part(self, others: PraatObject | Sequence[PraatObject], /, from_time: float = 0.0, to_time: float = 10.0) -> None:
        "Warn that nothing can be played, and go on."
    def rename(self, /, new_name: str = '') -> None:
        "Give the object another name. Blanks and most punctuation become underscores."
    def replace_duration_tier(self, tier: DurationTier, /) -> None:
        "Take a copy of a DurationTier as the new relative durations."
    def replace_original_sound(self, sound: Sound, /) -> None:
        "Take a copy of a Sound, in mono and without its mean. The pulses stay as they are."
    def replace_pitch_tier(self, tier: PitchTier, /) -> None:
        "Take a copy of a PitchTier as the new pitch."
    def replace_pulses(self, pulses: PointProcess, /) -> None:
        "Take a copy of a PointProcess as the pulses of the original sound."
    def save_as_binary_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one binary file, the quickest form to write and read."
    def save_as_short_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file that holds only their values."
    def save_as_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file, with the name of each field."
    def scale_times_by(self, /, factor: float = 2.0) -> None:
        "Multiply every time in the object by a factor."
    def scale_times_to(self, /, new_start_time: float = 0.0, new_end_time: float = 1.0) -> None:
        "Stretch all times, so that the object gets a new time domain."
    def shift_times_by(self, /, shift: float = 0.5) -> None:
        "Add a number of seconds to every time in the object."
    def shift_times_to(self, /, shift: Literal["start time", "centre time", "end time"] | str = 'start time', to_time: float = 0.0) -> None:
        "Shift all times, so that the start, the centre or the end comes to lie at a given time."
    def shift_to_zero(self, /) -> None:
        "Shift all times, so that the time domain starts at 0."
    def to_interval_tier(self, /) -> IntervalTier:
        "Make a tier with the same time domain, and one empty interval."
    def to_text_grid(self, /, all_tier_names: str = 'Mary John bell', point_tiers: str = 'bell') -> TextGrid:
        "Make a TextGrid with the same time domain, and an empty tier for each name."
    def to_text_tier(self, /) -> TextTier:
        "Make a tier with the same time domain, and no points."
    @overload
    def view_edit(self, /) -> None:
        "Warn that there is no editor window, and go on."
    @overload
    def view_edit(self, others: PraatObject | Sequence[PraatObject], /) -> None:
        "Warn that there is no editor window, and go on."

class Matrix(_Matrix):
    "A function of x and y, sampled on a regular grid."
    FileFormat: TypeAlias = enumerations.FileFormat
    @staticmethod
    def read(file_path: str | PathLike[str]) -> Any:
        "Read a recording, an object file or a table. A file of several objects gives a list."
    @property
    def class_name(self) -> str:
        "The name of the type."
    @property
    def full_name(self) -> str:
        "The type, and the name in quotes."
    def save(self, file_path: str | PathLike[str], format: str = 'TEXT') -> None:
        "Save an object file: \"TEXT\", \"SHORT_TEXT\" or \"BINARY\"."
    @property
    def xrange(self) -> tuple[float, float]:
        "`xmin` and `xmax`."
    @property
    def x1(self) -> float:
        "The centre of the first sample, frame or column."
    @property
    def dx(self) -> float:
        "The distance between the samples, frames or columns."
    def x_grid(self) -> FloatArray:
        "The `nx` + 1 edges of the samples, frames or columns, as `pcolormesh` takes them."
    def x_bins(self) -> FloatArray:
        "The two edges (nx, 2) of each sample, frame or column."
    def __len__(self) -> int:
        ...
    @property
    def xmin(self) -> float:
        "The start of the domain."
    @property
    def xmax(self) -> float:
        "The end of the domain."
    @property
    def nx(self) -> int:
        "The number of columns."
    @property
    def ymin(self) -> float:
        "The start of the domain of the rows."
    @property
    def ymax(self) -> float:
        "The end of the domain of the rows."
    @property
    def yrange(self) -> tuple[float, float]:
        "`ymin` and `ymax`."
    @property
    def ny(self) -> int:
        "The number of rows."
    @property
    def y1(self) -> float:
        "The centre of the first row."
    @property
    def dy(self) -> float:
        "The distance between the rows."
    def xs(self) -> FloatArray:
        "The centre of each column."
    def ys(self) -> FloatArray:
        "The centre of each row."
    def y_grid(self) -> FloatArray:
        "The `ny` + 1 edges of the rows."
    def y_bins(self) -> FloatArray:
        "The two edges (ny, 2) of each row."
    def as_array(self) -> FloatArray:
        "The `values` themselves: writing to them changes the object."
    def __array__(self, dtype: Any = None, copy: bool | None = None) -> FloatArray:
        ...
    def formula(self, formula: str, from_x: float | OpenRange | None = None, to_x: float | OpenRange | None = None, from_y: float | None = None, to_y: float | None = None, *, x_range: OpenRange | None = None, y_range: OpenRange | None = None) -> None:
        "Compute the cells with a formula; given ranges, only those that lie in them."
    def save_as_matrix_text_file(self, file: str | PathLike[str]) -> None:
        "Save the cells as an object file with a line for each row."
    def save_as_headerless_spreadsheet_file(self, file: str | PathLike[str]) -> None:
        "Save the cells alone, with tabs between them."
    def draw_as_squares(self, /, left_horizontal_range: float = 0.0, right_horizontal_range: float = 0.0, left_vertical_range: float = 0.0, right_vertical_range: float = 0.0, garnish: bool = True) -> None:
        "Draw each cell as a square with an area that shows its size, solid if it is negative."
    def draw_confusion(self, confusion: Confusion, /, category_position: int = 0, lower_level: float = 0.0, left_horizontal_range: float = 0.0, right_horizontal_range: float = 0.0, left_vertical_range: float = 0.0, right_vertical_range: float = 0.0, garnish: bool = True) -> None:
        "Draw a circle for the right responses to one stimulus or (0) all, and arrows for the others."
    def draw_contours(self, /, from_x: float = 0.0, to_x: float = 0.0, from_y: float = 0.0, to_y: float = 0.0, minimum: float = 0.0, maximum: float = 0.0) -> None:
        "Draw lines at 8 equally spaced heights between the minimum and the maximum."
    def draw_cumulative_distribution(self, /, left_horizontal_range: float = 0.0, right_horizontal_range: float = 0.0, left_vertical_range: float = 0.0, right_vertical_range: float = 0.0, minimum_value: float = 0.0, maximum_value: float = 0.0, number_of_bins: int = 10, minimum: float = 0.0, maximum: float = 0.0, garnish: bool = True) -> None:
        "Draw the fraction of the cells within the ranges that falls in each bin or a lower one."
    def draw_distribution(self, /, left_horizontal_range: float = 0.0, right_horizontal_range: float = 0.0, left_vertical_range: float = 0.0, right_vertical_range: float = 0.0, minimum_value: float = 0.0, maximum_value: float = 0.0, number_of_bins: int = 10, minimum_frequency: float = 0.0, maximum_frequency: float = 0.0, garnish: bool = True) -> None:
        "Draw how many of the cells within the ranges fall in each of some equal bins."
    def draw_one_contour(self, /, from_x: float = 0.0, to_x: float = 0.0, from_y: float = 0.0, to_y: float = 0.0, height: float = 0.5) -> None:
        "Draw the line along which the Matrix has some value. A range may be reversed."
    def draw_rows(self, /, from_x: float = 0.0, to_x: float = 0.0, from_y: float = 0.0, to_y: float = 0.0, minimum: float = 0.0, maximum: float = 0.0) -> None:
        "Draw each row as a curve in a band of its own, the first at the bottom."
    def eigen(self, /) -> list[Any]:
        "Give the eigenvectors of a symmetric matrix as columns, and its descending eigenvalues."
    def eigen_complex(self, /) -> list[Any]:
        "Give the eigenvectors and eigenvalues of any square matrix."
    def get_all_values(self, /) -> NDArray[np.float64]:
        "Give the cells as a matrix."
    def get_all_values_in_column(self, /, column_number: int = 1) -> NDArray[np.float64]:
        "Give a column as a vector."
    def get_all_values_in_row(self, /, row_number: int = 1) -> NDArray[np.float64]:
        "Give a row as a vector."
    def get_column_distance(self, /) -> float:
        "Give dx, the step in x from one column to the next."
    def get_highest_x(self, /) -> float:
        "Give the right edge of the domain."
    def get_highest_y(self, /) -> float:
        "Give the top edge of the domain."
    def get_lowest_x(self, /) -> float:
        "Give the left edge of the domain."
    def get_lowest_y(self, /) -> float:
        "Give the bottom edge of the domain."
    def get_maximum(self, /) -> float:
        "Give the highest value, passing over undefined cells."
    def get_mean(self, /, left_horizontal_range: float = 0.0, right_horizontal_range: float = 0.0, left_vertical_range: float = 0.0, right_vertical_range: float = 0.0) -> float:
        "Give the mean of the cells whose centres lie in the ranges of x and y (0, 0: all)."
    def get_minimum(self, /) -> float:
        "Give the lowest value, passing over undefined cells."
    def get_norm(self, /, power: float = 2.0) -> float:
        "Give (sum of |cell| ^ power) ^ (1 / power)."
    def get_number_of_columns(self, /) -> int:
        "Count the columns."
    def get_number_of_rows(self, /) -> int:
        "Count the rows."
    def get_row_distance(self, /) -> float:
        "Give dy, the step in y from one row to the next."
    def get_standard_deviation(self, /, left_horizontal_range: float = 0.0, right_horizontal_range: float = 0.0, left_vertical_range: float = 0.0, right_vertical_range: float = 0.0) -> float:
        "Give the standard deviation of the cells whose centres lie in the ranges (0, 0: all)."
    def get_sum(self, /) -> float:
        "Add up all the cells."
    def get_value_at_xy(self, /, x: float = 0.0, y: float = 0.0) -> float:
        "Interpolate bilinearly. Beyond half a cell from the outer cells, the value is undefined."
    def get_value_in_cell(self, /, row_number: int = 1, column_number: int = 1) -> float:
        "Give the number in a cell."
    def get_x_of_column(self, /, column_number: int = 1) -> float:
        "Give the x at which a column lies, or would lie."
    def get_y_of_row(self, /, row_number: int = 1) -> float:
        "Give the y at which a row lies, or would lie."
    def info(self, /) -> str:
        "Describe the object."
    def merge_append_rows(self, second: Matrix | _TableLike, /) -> Matrix:
        "Put the rows of the second after those of the first, padding the narrower with zeros."
    def paint_cells(self, /, from_x: float = 0.0, to_x: float = 0.0, from_y: float = 0.0, to_y: float = 0.0, minimum: float = 0.0, maximum: float = 0.0) -> None:
        "Paint each cell in a grey, from white at the minimum to black at the maximum."
    def paint_contours(self, /, from_x: float = 0.0, to_x: float = 0.0, from_y: float = 0.0, to_y: float = 0.0, minimum: float = 0.0, maximum: float = 0.0) -> None:
        "Paint the areas between 30 heights, from white at the minimum to black at the maximum."
    def paint_image(self, /, from_x: float = 0.0, to_x: float = 0.0, from_y: float = 0.0, to_y: float = 0.0, minimum: float = 0.0, maximum: float = 0.0) -> None:
        "Paint the cells in greys that run into each other, with black at the maximum."
    def paint_surface(self, /, from_x: float = 0.0, to_x: float = 0.0, from_y: float = 0.0, to_y: float = 0.0, minimum: float = 0.0, maximum: float = 0.0) -> None:
        "Paint the Matrix as a landscape with the first cell in front, lighter where it is higher."
    def power(self, /, power: int = 2) -> Matrix:
        "Multiply a square matrix by itself."
    def rename(self, /, new_name: str = '') -> None:
        "Give the object another name. Blanks and most punctuation become underscores."
    def save_as_binary_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one binary file, the quickest form to write and read."
    def save_as_short_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file that holds only their values."
    def save_as_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file, with the name of each field."
    def scatter_plot(self, /, column_for_x_axis: int = 1, column_for_y_axis: int = 2, left_horizontal_range: float = 0.0, right_horizontal_range: float = 0.0, left_vertical_range: float = 0.0, right_vertical_range: float = 0.0, mark_size: float = 1.0, mark_string: str = '+', garnish: bool = True) -> None:
        "Plot one column against another."
    def set_value(self, /, row_number: int = 1, column_number: int = 1, new_value: float = 0.0) -> None:
        "Put a number in a cell."
    def solve_equation(self, /, tolerance: float = 1e-07) -> Matrix:
        "Solve A x = b by least squares, where b is the last column and A the others; x is a row."
    def solve_matrix_equation(self, second: Matrix | _TableLike, /, tolerance: float = 1e-07) -> Matrix:
        "Solve first X = second by least squares."
    def to_activation_list(self, /) -> ActivationList:
        "Take each row as the activations for one pattern."
    def to_eigen(self, /) -> Eigen:
        "Find the eigenvalues and eigenvectors of a symmetric matrix."
    def to_harmonicity(self, /) -> Harmonicity:
        "Read the first row as ratios in dB, with -200 for frames without a period."
    def to_intensity(self, /) -> Intensity:
        "Read the first row as levels in dB."
    def to_ltas(self, /) -> Ltas:
        "Take a single row as levels in dB/Hz, and x as frequency."
    def to_matrix_project_columns(self, pca: PCA, /, number_of_dimensions: int = 0) -> Matrix:
        "Project the columns on the first components (0: all), without centring them."
    def to_matrix_project_rows(self, pca: PCA, /, number_of_dimensions: int = 0) -> Matrix:
        "Project the rows on the first components (0: all), without centring them."
    def to_pca_by_columns(self, /) -> PCA:
        "Find the principal components, with an observation in each column."
    def to_pca_by_rows(self, /) -> PCA:
        "Find the principal components, with an observation in each row."
    def to_pattern_list(self, /, join: int = 1) -> PatternList:
        "Make a pattern of each `join` consecutive rows."
    def to_pitch(self, /) -> Pitch:
        "Read the first row as frequencies, with 0 for unvoiced frames. The ceiling is 5000 Hz."
    def to_point_process(self, /) -> PointProcess:
        "Take the first row as times. The domain runs from the earliest to the latest."
    def to_svd(self, /) -> SVD:
        "Make the thin singular value decomposition, of the transpose if the matrix is wide."
    def to_sound(self, /) -> Sound:
        "Make a sound with a channel for each row."
    def to_sound_slice(self, /, row_number: int = 1) -> Sound:
        "Make a mono sound of one row. Negative numbers count from the last."
    def to_spectrogram(self, /) -> Spectrogram:
        "Take the cells as powers, x as time and y as frequency."
    def to_spectrum(self, /) -> Spectrum:
        "Take two rows as the real and the imaginary parts of a spectrum, and x as frequency."
    @overload
    def to_table_of_real(self, /) -> TableOfReal:
        "Copy the cells to a table without labels."
    @overload
    def to_table_of_real(self, categories: Categories, /) -> TableOfReal:
        "Copy the cells to a table whose rows are labelled by the categories."
    def transpose(self, /) -> Matrix:
        "Exchange rows and columns, and x and y with them."
    @overload
    def view_edit(self, /) -> None:
        "Warn that there is no editor window, and go on."
    @overload
    def view_edit(self, others: PraatObject | Sequence[PraatObject], /) -> None:
        "Warn that there is no editor window, and go on."
    def weights_from_matrix(self, net: FFNet, /, layer: int = 1) -> FFNet:
        "Copy the net, with one layer's weights from a Matrix laid out as by `Weights to Matrix`."
    def at_xy(self, /, x: float | None = 0.0, y: float | None = 0.0) -> float:
        "Interpolate bilinearly. Beyond half a cell from the outer cells, the value is undefined."

class MultivariateRegression(_MultivariateRegression):
    "A fit of ny dependent variables (`y_labels`) on nx predictors (`x_labels`) and an intercept."
    FileFormat: TypeAlias = enumerations.FileFormat
    @staticmethod
    def read(file_path: str | PathLike[str]) -> Any:
        "Read a recording, an object file or a table. A file of several objects gives a list."
    @property
    def class_name(self) -> str:
        "The name of the type."
    @property
    def full_name(self) -> str:
        "The type, and the name in quotes."
    def save(self, file_path: str | PathLike[str], format: str = 'TEXT') -> None:
        "Save an object file: \"TEXT\", \"SHORT_TEXT\" or \"BINARY\"."
    def get_r_squared(self, /, dependent_variable: int = 1) -> float:
        "Give the fraction of the variance of a dependent variable that the fit explains."
    def get_adjusted_r_squared(self, /, dependent_variable: int = 1) -> float:
        "Give R squared, corrected for the number of predictors."
    def get_coefficient(self, /, dependent_variable: int = 1, predictor: int = 1) -> float:
        "Give the effect of a predictor on a dependent variable; predictor 0 is the intercept."
    def get_prediction(self, /, dependent_variable: int = 1, predictors: ArrayLike = '0.0') -> float:
        "Predict a dependent variable from one value for each predictor."
    def get_residual_standard_deviation(self, /, dependent_variable: int = 1) -> float:
        "Give the spread of a dependent variable around the fit."
    def get_standard_error(self, /, dependent_variable: int = 1, predictor: int = 1) -> float:
        "Give the standard error of a coefficient; predictor 0 is the intercept."
    def info(self, /) -> str:
        "Describe the object."
    def rename(self, /, new_name: str = '') -> None:
        "Give the object another name. Blanks and most punctuation become underscores."
    def report(self, /) -> str:
        "Give the whole analysis in aligned tables: its estimates, tests and fit."
    def save_as_binary_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one binary file, the quickest form to write and read."
    def save_as_short_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file that holds only their values."
    def save_as_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file, with the name of each field."
    def tabulate_coefficients(self, /, dependent_variable: int = 1) -> TableOfReal:
        "Tabulate a dependent variable's coefficients, with standard error, t and two-tailed p."
    @overload
    def view_edit(self, /) -> None:
        "Warn that there is no editor window, and go on."
    @overload
    def view_edit(self, others: PraatObject | Sequence[PraatObject], /) -> None:
        "Warn that there is no editor window, and go on."

class PCA(_PCA):
    "A principal component analysis of p variables, with k components."
    FileFormat: TypeAlias = enumerations.FileFormat
    @staticmethod
    def read(file_path: str | PathLike[str]) -> Any:
        "Read a recording, an object file or a table. A file of several objects gives a list."
    @property
    def class_name(self) -> str:
        "The name of the type."
    @property
    def full_name(self) -> str:
        "The type, and the name in quotes."
    def save(self, file_path: str | PathLike[str], format: str = 'TEXT') -> None:
        "Save an object file: \"TEXT\", \"SHORT_TEXT\" or \"BINARY\"."
    @overload
    def align_eigenvectors(self, /) -> None:
        "Turn the eigenvectors of the later objects so that they point the way of the first's."
    @overload
    def align_eigenvectors(self, others: PCA | Sequence[PCA], /) -> None:
        "Turn the eigenvectors of the later objects so that they point the way of the first's."
    def draw_decision_plane(self, net: FFNet, /, unit_number: int = 1, layer_number: int = 1, horizontal_eigenvector_number: int = 1, vertical_eigenvector_number: int = 2, left_horizontal_range: float = 0.0, right_horizontal_range: float = 0.0, left_vertical_range: float = 0.0, right_vertical_range: float = 0.0) -> None:
        "Draw where a unit's net input is 0, in the plane of two components of its layer's inputs."
    def draw_eigenvalues(self, /, left_eigenvalue_range: int = 0, right_eigenvalue_range: int = 0, left_amplitude_range: float = 0.0, right_amplitude_range: float = 0.0, fraction_of_eigenvalues_summed: bool = False, cumulative: bool = False, mark_size: float = 1.0, mark_string: str = '+', garnish: bool = True) -> None:
        "Draw a scree plot: the eigenvalues or their running sum, also as fractions of the total."
    def draw_eigenvalues_scree(self, /) -> None:
        "Withdrawn, as in Praat: it only warns. Use `Draw eigenvalues`."
    def draw_eigenvector(self, /, eigenvector_number: int = 1, component_loadings: bool = False, left_element_range: int = 0, right_element_range: int = 0, left_amplitude_range: float = -1.0, right_amplitude_range: float = 1.0, mark_size: float = 1.0, mark_string: str = '+', connect_points: bool = True, garnish: bool = True) -> None:
        "Draw the elements of an eigenvector; as loadings, times the root of its eigenvalue."
    def extract_eigen(self, /) -> Eigen:
        "Copy the eigenvalues and eigenvectors."
    def extract_eigenvector(self, /, eigenvector_number: int = 1, number_of_rows: int = 0, number_of_columns: int = 0) -> Matrix:
        "Fill a Matrix with an eigenvector, row by row. A size of 0 fits; 0 and 0 give one row."
    def get_angle_between_pc1_pc2_planes(self, second: PCA, /) -> float:
        "Give the larger angle between the planes of the first two components."
    def get_centroid_element(self, /, number: int = 1) -> float:
        "Give the mean of a variable."
    def get_eigenvalue(self, /, eigenvalue_number: int = 1) -> float:
        "Give an eigenvalue; the first is the largest."
    def get_eigenvector_dimension(self, /) -> int:
        "Give the number of elements of an eigenvector."
    def get_eigenvector_element(self, /, eigenvector_number: int = 1, element_number: int = 1) -> float:
        "Give one element of an eigenvector, which has length 1."
    def get_equality_of_eigenvalues(self, /, left_eigenvalue_range: int = 0, right_eigenvalue_range: int = 0, conservative_test: bool = False) -> float:
        "Test whether a range of eigenvalues are equal, where 0 means the edge."
    def get_fraction_variance(self, table: TableOfReal | _TableLike, /, first: int = 1, last: int = 1) -> float:
        "Give the share of some components in the variance of a table along all of them."
    def get_fraction_variance_accounted_for(self, /, first: int = 1, last: int = 1) -> float:
        "Give the share of a range of components in the total variance."
    def get_number_of_components_vaf(self, /, variance_fraction: float = 0.95) -> int:
        "Give the fewest components that account for a fraction of the variance."
    def get_number_of_eigenvectors(self, /) -> int:
        "Count the eigenvectors."
    def get_sum_of_eigenvalues(self, /, left_eigenvalue_range: int = 0, right_eigenvalue_range: int = 0) -> float:
        "Add up a range of eigenvalues, where 0 means the edge."
    def info(self, /) -> str:
        "Describe the object."
    def invert_eigenvector(self, /, eigenvector_number: int = 1) -> None:
        "Change the sign of an eigenvector."
    @overload
    def project(self, sscp: SSCP, /) -> SSCP:
        "Give the sums of squares and cross products along the eigenvectors."
    @overload
    def project(self, covariance: Covariance, /) -> Covariance:
        "Give the covariances along the components."
    def rename(self, /, new_name: str = '') -> None:
        "Give the object another name. Blanks and most punctuation become underscores."
    def report(self, /) -> str:
        "Give the whole analysis in aligned tables: its estimates, tests and fit."
    def save_as_binary_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one binary file, the quickest form to write and read."
    def save_as_short_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file that holds only their values."
    def save_as_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file, with the name of each field."
    def to_configuration(self, table: TableOfReal | _TableLike, /, number_of_dimensions: int = 0) -> Configuration:
        "Project the rows on the first components (0: all), without centring them."
    def to_matrix_project_columns(self, matrix: Matrix | _TableLike, /, number_of_dimensions: int = 0) -> Matrix:
        "Project the columns on the first components (0: all), without centring them."
    def to_matrix_project_rows(self, matrix: Matrix | PatternList | _TableLike, /, number_of_dimensions: int = 0) -> Matrix:
        "Project the rows on the first components (0: all), without centring them."
    def to_procrustes(self, second: PCA, /, left_eigenvector_range: int = 1, right_eigenvector_range: int = 2) -> Procrustes:
        "Find the rotation that takes some of the second's eigenvectors nearest to the first's."
    def to_table_of_real_project_rows(self, table: TableOfReal | _TableLike, /, number_of_dimensions_to_keep: int = 0) -> TableOfReal:
        "Project the rows on the first components (0: all), without centring them."
    def to_table_of_real_reconstruct_1(self, /, coefficients: ArrayLike = '1.0 1.0') -> TableOfReal:
        "Turn one score for each component back into the original variables."
    def to_table_of_real_reconstruct(self, scores: Configuration, /) -> TableOfReal:
        "Turn scores on the first components back into the original variables."
    def to_table_of_real_z_scores(self, table: TableOfReal | _TableLike, /, number_of_dimensions: int = 0) -> TableOfReal:
        "Give the centred rows along the first components (0: all), in standard deviations."
    @overload
    def view_edit(self, /) -> None:
        "Warn that there is no editor window, and go on."
    @overload
    def view_edit(self, others: PraatObject | Sequence[PraatObject], /) -> None:
        "Warn that there is no editor window, and go on."

class PatternList(_PatternList):
    "The inputs of a neural net, a pattern in each row."
    FileFormat: TypeAlias = enumerations.FileFormat
    @staticmethod
    def read(file_path: str | PathLike[str]) -> Any:
        "Read a recording, an object file or a table. A file of several objects gives a list."
    @property
    def class_name(self) -> str:
        "The name of the type."
    @property
    def full_name(self) -> str:
        "The type, and the name in quotes."
    def save(self, file_path: str | PathLike[str], format: str = 'TEXT') -> None:
        "Save an object file: \"TEXT\", \"SHORT_TEXT\" or \"BINARY\"."
    def draw(self, /, pattern_number: int = 1, left_horizontal_range: float = 0.0, right_horizontal_range: float = 0.0, left_vertical_range: float = 0.0, right_vertical_range: float = 0.0, garnish: bool = True) -> None:
        "Draw the values of one pattern as a line."
    def draw_activation(self, net: FFNet, /, number: int = 1) -> None:
        "Draw each unit's activation for a pattern as the radius of a circle, red if negative."
    def formula(self, /, formula: str = '5 * exp (-0.5 * ((col - 10 - row/100) / 1.5) ^ 2) - 0.5') -> None:
        "Give each cell the value of a formula, pattern by pattern."
    def get_all_values(self, /) -> NDArray[np.float64]:
        "Give the patterns as the rows of a matrix."
    def get_average_costs(self, net: FFNet, wanted: ActivationList | Categories, /, cost_function: Literal["minimum-squared-error", "minimum-cross-entropy"] | str = 'minimum-squared-error') -> float:
        "Give the total costs divided by the number of patterns."
    def get_number_of_patterns(self, /) -> int:
        "Count the patterns."
    def get_pattern_size(self, /) -> int:
        "Count the values in each pattern."
    def get_total_costs(self, net: FFNet, wanted: ActivationList | Categories, /, cost_function: Literal["minimum-squared-error", "minimum-cross-entropy"] | str = 'minimum-squared-error') -> float:
        "Give half the sum of the squared errors, or the cross-entropy, over all patterns."
    def get_value(self, /, pattern_number: int = 1, node_number: int = 2) -> float:
        "Give one value of a pattern; undefined if there is none."
    def info(self, /) -> str:
        "Describe the object."
    def learn(self, net: FFNet, wanted: ActivationList | Categories, /, maximum_number_of_epochs: int = 100, tolerance_of_minimizer: float = 1e-07, cost_function: Literal["minimum-squared-error", "minimum-cross-entropy"] | str = 'minimum-squared-error') -> None:
        "Train the net further. Each epoch is one step of Levenberg-Marquardt or L-BFGS."
    def learn_slow(self, net: FFNet, wanted: ActivationList | Categories, /, maximum_number_of_epochs: int = 100, tolerance_of_minimizer: float = 1e-07, learning_rate: float = 0.1, momentum: float = 0.9, cost_function: Literal["minimum-squared-error", "minimum-cross-entropy"] | str = 'minimum-squared-error') -> None:
        "Train the net further by plain gradient descent with momentum, a step in each epoch."
    def rename(self, /, new_name: str = '') -> None:
        "Give the object another name. Blanks and most punctuation become underscores."
    def save_as_binary_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one binary file, the quickest form to write and read."
    def save_as_short_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file that holds only their values."
    def save_as_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file, with the name of each field."
    def set_value(self, /, row_number: int = 1, column_number: int = 1, new_value: float = 0.0) -> None:
        "Change one value of a pattern."
    def to_activation_list(self, net: FFNet, /, layer: int = 1) -> ActivationList:
        "Give what a layer makes of each pattern. A number beyond the last layer means the last."
    @overload
    def to_categories(self, model: Discriminant, /, pool_covariance_matrices: bool = True, use_apriori_probabilities: bool = True) -> Categories:
        "Give each pattern the label of its most probable group."
    @overload
    def to_categories(self, net: FFNet, /, categorization_method: Literal["winner-takes-all", "stochastic"] | str = 'winner-takes-all') -> Categories:
        "Label each pattern by its highest output, or at random in proportion to its outputs."
    def to_discriminant(self, categories: Categories, /) -> Discriminant:
        "Find the directions that best separate the categories of the patterns."
    def to_ffnet(self, categories: Categories, /, hidden_1: int = 0, hidden_2: int = 0) -> FFNet:
        "Make an untrained net for these patterns, with an output for each distinct category."
    def to_matrix(self, /) -> Matrix:
        "Copy the cells to a plain Matrix."
    def to_matrix_project_rows(self, pca: PCA, /, number_of_dimensions: int = 0) -> Matrix:
        "Project the rows on the first components (0: all), without centring them."
    def to_table_of_real(self, categories: Categories, /) -> TableOfReal:
        "Copy the patterns to a table whose rows are labelled by the categories."
    @overload
    def view_edit(self, /) -> None:
        "Warn that there is no editor window, and go on."
    @overload
    def view_edit(self, others: PraatObject | Sequence[PraatObject], /) -> None:
        "Warn that there is no editor window, and go on."

class Permutation(_Permutation):
    "An ordering of the numbers 1 to n, held as users see it: counting from 1."
    FileFormat: TypeAlias = enumerations.FileFormat
    @staticmethod
    def read(file_path: str | PathLike[str]) -> Any:
        "Read a recording, an object file or a table. A file of several objects gives a list."
    @property
    def class_name(self) -> str:
        "The name of the type."
    @property
    def full_name(self) -> str:
        "The type, and the name in quotes."
    def save(self, file_path: str | PathLike[str], format: str = 'TEXT') -> None:
        "Save an object file: \"TEXT\", \"SHORT_TEXT\" or \"BINARY\"."
    def draw_as_line(self, /, garnish: bool = True) -> None:
        "Draw the value at each position, as one line."
    def get_index(self, /, value: int = 1) -> int:
        "Give the position of a number; -1 if it does not occur."
    def get_number_of_elements(self, /) -> int:
        "Count the elements."
    def get_number_of_inversions(self, /) -> int:
        "Count the pairs in which a larger number comes before a smaller one."
    def get_value(self, /, index: int = 1) -> int:
        "Give the number at a position; -1 beyond the end."
    def info(self, /) -> str:
        "Describe the object."
    def interleave(self, /, left_index_range: int = 0, right_index_range: int = 0, block_size: int = 12, offset: int = 0) -> Permutation:
        "Take an element from each block in turn, each Offset further into its block than the last."
    def invert(self, /) -> Permutation:
        "Give the permutation that undoes this one."
    def jump(self, /, jump_size: int = 4, first: int = 1) -> None:
        "Read the elements in jumps, starting at First: with size 3, 1 4 7, then 2 5, then 3 6."
    def list_all_inversions(self, /) -> NDArray[np.float64]:
        "Give each pair in which a larger number comes before a smaller one, as a row, sorted."
    def list_random_inversions(self, /, max_number_of_inversions: int = 1) -> NDArray[np.float64]:
        "Give at most so many of the inversions, drawn at random without repeats, sorted."
    def list_values(self, /) -> NDArray[np.float64]:
        "Give the numbers as a vector."
    @overload
    def multiply(self, /) -> Permutation:
        "Apply each Permutation to the product of those before it in the list."
    @overload
    def multiply(self, others: Permutation | Sequence[Permutation], /) -> Permutation:
        "Apply each Permutation to the product of those before it in the list."
    def next(self, /) -> None:
        "Go to the next permutation in lexicographic order."
    def permute_columns(self, table: TableOfReal | _TableLike, /) -> TableOfReal:
        "Copy the table with its columns in the order of the Permutation."
    def permute_part(self, second: Permutation, /, start_index: int = 1) -> Permutation:
        "Apply the second Permutation to the part of the first that begins at Start index."
    def permute_randomly(self, /, left_index_range: int = 0, right_index_range: int = 0) -> Permutation:
        "Make a copy with the elements in a range shuffled."
    def permute_randomly_blocks(self, /, left_index_range: int = 0, right_index_range: int = 0, block_size: int = 12, permute_within_blocks: bool = True, no_doublets: bool = False) -> Permutation:
        "Shuffle the blocks in a range, and if asked also the elements within each."
    def permute_randomly_in_place(self, /, left_index_range: int = 0, right_index_range: int = 0) -> None:
        "Shuffle the elements in a range."
    def permute_rows(self, table: TableOfReal | _TableLike, /) -> TableOfReal:
        "Copy the table with its rows in the order of the Permutation."
    def permute_strings(self, strings: Strings, /) -> Strings:
        "Copy the strings in the order of the Permutation."
    def previous(self, /) -> None:
        "Go to the previous permutation in lexicographic order."
    def rename(self, /, new_name: str = '') -> None:
        "Give the object another name. Blanks and most punctuation become underscores."
    def reverse(self, /, left_index_range: int = 0, right_index_range: int = 0) -> Permutation:
        "Reverse the order of the elements in a range."
    def rotate(self, /, left_index_range: int = 0, right_index_range: int = 0, step_size: int = 1) -> Permutation:
        "Move the elements in a range to the right; those that drop off come back at the left."
    def save_as_binary_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one binary file, the quickest form to write and read."
    def save_as_short_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file that holds only their values."
    def save_as_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file, with the name of each field."
    def sort(self, /) -> None:
        "Put the numbers in ascending order."
    def swap_blocks(self, /, from_index: int = 1, to_index: int = 2, block_size: int = 1) -> None:
        "Exchange the blocks that start at two positions, a pair of elements at a time."
    def swap_numbers(self, /, first_number: int = 1, second_number: int = 2) -> None:
        "Exchange two numbers, wherever they are."
    def swap_one_from_range(self, /, left_index_range: int = 0, right_index_range: int = 0, index: int = 1, forbid_same: bool = True) -> None:
        "Exchange the element at Index with one drawn from a range; with Forbid same, not itself."
    def swap_positions(self, /, first_index: int = 1, second_index: int = 2) -> None:
        "Exchange the numbers at two positions."
    @overload
    def view_edit(self, /) -> None:
        "Warn that there is no editor window, and go on."
    @overload
    def view_edit(self, others: PraatObject | Sequence[PraatObject], /) -> None:
        "Warn that there is no editor window, and go on."

class Pitch(_Pitch):
    "Frames with an intensity and candidates, each of which has a frequency and a strength."
    FileFormat: TypeAlias = enumerations.FileFormat
    @staticmethod
    def read(file_path: str | PathLike[str]) -> Any:
        "Read a recording, an object file or a table. A file of several objects gives a list."
    @property
    def class_name(self) -> str:
        "The name of the type."
    @property
    def full_name(self) -> str:
        "The type, and the name in quotes."
    def save(self, file_path: str | PathLike[str], format: str = 'TEXT') -> None:
        "Save an object file: \"TEXT\", \"SHORT_TEXT\" or \"BINARY\"."
    @property
    def xrange(self) -> tuple[float, float]:
        "The start and end time. Setting them shifts and stretches the object."
    @xrange.setter
    def xrange(self, times: tuple[float, float]) -> None:
        "The start and end time. Setting them shifts and stretches the object."
    @property
    def x1(self) -> float:
        "The centre of the first sample, frame or column."
    @property
    def dx(self) -> float:
        "The distance between the samples, frames or columns."
    def x_grid(self) -> FloatArray:
        "The `nx` + 1 edges of the samples, frames or columns, as `pcolormesh` takes them."
    def x_bins(self) -> FloatArray:
        "The two edges (nx, 2) of each sample, frame or column."
    def __len__(self) -> int:
        ...
    @property
    def start_time(self) -> float:
        "The start of the time domain. Setting it shifts the object."
    @start_time.setter
    def start_time(self, time: float) -> None:
        "The start of the time domain. Setting it shifts the object."
    @property
    def end_time(self) -> float:
        "The end of the time domain. Setting it shifts the object."
    @end_time.setter
    def end_time(self, time: float) -> None:
        "The end of the time domain. Setting it shifts the object."
    @property
    def centre_time(self) -> float:
        "The middle of the time domain. Setting it shifts the object."
    @centre_time.setter
    def centre_time(self, time: float) -> None:
        "The middle of the time domain. Setting it shifts the object."
    @property
    def time_range(self) -> tuple[float, float]:
        "The start and end time. Setting them shifts and stretches the object."
    @time_range.setter
    def time_range(self, times: tuple[float, float]) -> None:
        "The start and end time. Setting them shifts and stretches the object."
    @property
    def duration(self) -> float:
        "The length of the time domain."
    def shift_times_to(self, time: float | str = 'start time', new_time: float = 0.0, *, shift: str | None = None, to_time: float | None = None) -> None:
        "Shift the object so that a time, or its \"start\", \"centre\" or \"end\", lies at another."
    def shift_x_to(self, x: float, new_x: float) -> None:
        "Shift the object so that one time lies at another."
    @property
    def tmin(self) -> float:
        "The start of the time domain. Setting it shifts the object."
    @tmin.setter
    def tmin(self, time: float) -> None:
        "The start of the time domain. Setting it shifts the object."
    @property
    def tmax(self) -> float:
        "The end of the time domain. Setting it shifts the object."
    @tmax.setter
    def tmax(self, time: float) -> None:
        "The end of the time domain. Setting it shifts the object."
    @property
    def total_duration(self) -> float:
        "The length of the time domain."
    @property
    def trange(self) -> tuple[float, float]:
        "The start and end time. Setting them shifts and stretches the object."
    @trange.setter
    def trange(self, times: tuple[float, float]) -> None:
        "The start and end time. Setting them shifts and stretches the object."
    @property
    def xmin(self) -> float:
        "The start of the time domain. Setting it shifts the object."
    @xmin.setter
    def xmin(self, time: float) -> None:
        "The start of the time domain. Setting it shifts the object."
    @property
    def xmax(self) -> float:
        "The end of the time domain. Setting it shifts the object."
    @xmax.setter
    def xmax(self, time: float) -> None:
        "The end of the time domain. Setting it shifts the object."
    @property
    def n_frames(self) -> int:
        "The number of frames, or of a sound's samples."
    def ts(self) -> FloatArray:
        "The time of each frame or sample."
    @property
    def nt(self) -> int:
        "The number of frames, or of a sound's samples."
    @property
    def t1(self) -> float:
        "The centre of the first sample, frame or column."
    @property
    def dt(self) -> float:
        "The distance between the samples, frames or columns."
    @property
    def time_step(self) -> float:
        "The distance between the samples, frames or columns."
    def t_grid(self) -> FloatArray:
        "The `nx` + 1 edges of the samples, frames or columns, as `pcolormesh` takes them."
    def t_bins(self) -> FloatArray:
        "The two edges (nx, 2) of each sample, frame or column."
    Candidate: TypeAlias = pitch.PitchCandidate
    Frame: TypeAlias = pitch.PitchFrame
    def get_value_at_time(self, time: float = 0.5, unit: str | None = None, interpolation: str | None = None) -> float:
        "Give the pitch, by default in hertz and interpolated; NaN if the frame is unvoiced."
    @property
    def max_n_candidates(self) -> int:
        "The most candidates that a frame may have."
    @property
    def selected_array(self) -> NDArray[np.void]:
        "A new array with each frame's \"frequency\", which is 0 if unvoiced, and \"strength\"."
    @property
    def selected(self) -> list[PitchCandidate]:
        "The selected candidate of each frame."
    def to_array(self) -> NDArray[np.void]:
        "All candidates (most, frames) with their \"frequency\" and \"strength\", padded with NaN."
    def get_frame(self, frame_number: int) -> PitchFrame:
        "The frame with that number, which counts from 1."
    def __getitem__(self, index: int | tuple[int, int]) -> Any:
        ...
    def __iter__(self) -> Iterator[PitchFrame]:
        ...
    def unvoice(self, from_time: float | None = None, to_time: float | None = None) -> None:
        "Select the candidate for no voice in the frames of a time range."
    def step(self, step: float, precision: float = 0.1, from_time: float | None = None, to_time: float | None = None) -> None:
        "Select the candidates at `step` times the pitch, where they are within `precision`."
    def octave_up(self, from_time: float | None = None, to_time: float | None = None) -> None:
        "Select the candidates an octave higher."
    def fifth_up(self, from_time: float | None = None, to_time: float | None = None) -> None:
        "Select the candidates a fifth higher."
    def fifth_down(self, from_time: float | None = None, to_time: float | None = None) -> None:
        "Select the candidates a fifth lower."
    def octave_down(self, from_time: float | None = None, to_time: float | None = None) -> None:
        "Select the candidates an octave lower."
    def to_sound_sine(self, from_time: float | None = None, to_time: float | None = None, sampling_frequency: float = 44100.0, round_to_nearest_zero_crossing: bool = True, *, cut_voiceless_stretches: str | None = None) -> Any:
        "Make a sine that follows the pitch in a time range."
    def change_gender(self, sound: Sound, /, formant_shift_ratio: float = 1.2, new_pitch_median: float = 0.0, pitch_range_factor: float = 1.0, duration_factor: float = 1.0) -> Sound:
        "As for a Sound alone, with a pitch analysis of your own."
    def count_voiced_frames(self, /) -> int:
        "Count the frames whose chosen candidate lies between 0 and the ceiling."
    def down_to_pitch_tier(self, /) -> PitchTier:
        "Make a point of each voiced frame."
    @overload
    def draw(self, /, left_time_range: float = 0.0, right_time_range: float = 0.0, left_frequency_range: float = 0.0, right_frequency_range: float = 500.0, garnish: bool = True) -> None:
        "Draw the pitch curve, on an axis in Hertz."
    @overload
    def draw(self, grid: TextGrid, /, tier_number: int = 1, left_time_range: float = 0.0, right_time_range: float = 0.0, left_frequency_range: float = 0.0, right_frequency_range: float = 500.0, font_size: float = 18.0, use_text_styles: bool = True, text_alignment: Literal["left", "centre", "center", "right"] | str = 'centre', garnish: bool = True) -> None:
        "Draw the pitch curve, with the labels of a tier just above it."
    def draw_erb(self, /, left_time_range: float = 0.0, right_time_range: float = 0.0, left_frequency_range: float = 0.0, right_frequency_range: float = 10.0, garnish: bool = True) -> None:
        "Draw the pitch curve, on an axis in ERB."
    def draw_logarithmic(self, /, left_time_range: float = 0.0, right_time_range: float = 0.0, left_frequency_range: float = 50.0, right_frequency_range: float = 500.0, garnish: bool = True) -> None:
        "Draw the pitch curve, on an axis in Hertz (logarithmic)."
    def draw_mel(self, /, left_time_range: float = 0.0, right_time_range: float = 0.0, left_frequency_range: float = 0.0, right_frequency_range: float = 500.0, garnish: bool = True) -> None:
        "Draw the pitch curve, on an axis in mel."
    def draw_semitones_re_100_hz(self, /, left_time_range: float = 0.0, right_time_range: float = 0.0, left_frequency_range: float = -12.0, right_frequency_range: float = 30.0, garnish: bool = True) -> None:
        "Draw the pitch curve, on an axis in semitones re 100 Hz."
    def draw_semitones_re_200_hz(self, /, left_time_range: float = 0.0, right_time_range: float = 0.0, left_frequency_range: float = -24.0, right_frequency_range: float = 18.0, garnish: bool = True) -> None:
        "Draw the pitch curve, on an axis in semitones re 200 Hz."
    def draw_semitones_re_440_hz(self, /, left_time_range: float = 0.0, right_time_range: float = 0.0, left_frequency_range: float = -36.0, right_frequency_range: float = 6.0, garnish: bool = True) -> None:
        "Draw the pitch curve, on an axis in semitones re 440 Hz."
    def draw_separately(self, grid: TextGrid, /, left_time_range: float = 0.0, right_time_range: float = 0.0, left_frequency_range: float = 0.0, right_frequency_range: float = 500.0, show_boundaries: bool = True, use_text_styles: bool = True, garnish: bool = True) -> None:
        "Draw the pitch curve, with the tiers below it."
    def draw_separately_logarithmic(self, grid: TextGrid, /, left_time_range: float = 0.0, right_time_range: float = 0.0, left_frequency_range: float = 50.0, right_frequency_range: float = 500.0, show_boundaries: bool = True, use_text_styles: bool = True, garnish: bool = True) -> None:
        "Draw the pitch curve on a logarithmic axis, with the tiers below it."
    def draw_separately_semitones(self, grid: TextGrid, /, left_time_range: float = 0.0, right_time_range: float = 0.0, left_frequency_range: float = -12.0, right_frequency_range: float = 30.0, show_boundaries: bool = True, use_text_styles: bool = True, garnish: bool = True) -> None:
        "Draw the pitch curve in semitones above 100 Hz, with the tiers below it."
    def formula(self, /, formula: str = 'self*2') -> None:
        "Change the frequencies of all candidates: `row` is the candidate, and `col` the frame."
    def get_all_candidates_in_frame(self, /, frame_number: int = 1) -> NDArray[np.float64]:
        "Give a frame's frequencies in row 1 and their strengths in row 2, the chosen one first."
    def get_end_time(self, /) -> float:
        "Give the end of the time domain."
    def get_frame_number_from_time(self, /, time: float = 0.5) -> float:
        "Give the position of a time among the frames, as a real number that counts from 1."
    def get_maximum(self, /, left_time_range: float = 0.0, right_time_range: float = 0.0, unit: Literal["Hertz", "Hertz (logarithmic)", "mel", "logHertz", "semitones re 1 Hz", "semitones re 100 Hz", "semitones re 200 Hz", "semitones re 440 Hz", "ERB"] | str = 'Hertz', interpolation: Literal["none", "parabolic"] | str = 'parabolic') -> float:
        "Give the highest pitch in a time range; 0 to 0 means all."
    def get_mean(self, /, left_time_range: float = 0.0, right_time_range: float = 0.0, unit: Literal["Hertz", "Hertz (logarithmic)", "mel", "logHertz", "semitones re 1 Hz", "semitones re 100 Hz", "semitones re 200 Hz", "semitones re 440 Hz", "ERB"] | str = 'Hertz') -> float:
        "Give the mean of the pitch curve over the voiced parts of a time range; 0 to 0 means all."
    def get_mean_absolute_slope(self, /, unit: Literal["Hertz", "mel", "semitones", "ERB"] | str = 'Hertz') -> float:
        "Give the change per second, up or down, from each voiced frame to the next."
    def get_minimum(self, /, left_time_range: float = 0.0, right_time_range: float = 0.0, unit: Literal["Hertz", "Hertz (logarithmic)", "mel", "logHertz", "semitones re 1 Hz", "semitones re 100 Hz", "semitones re 200 Hz", "semitones re 440 Hz", "ERB"] | str = 'Hertz', interpolation: Literal["none", "parabolic"] | str = 'parabolic') -> float:
        "Give the lowest pitch in a time range; 0 to 0 means all."
    def get_number_of_frames(self, /) -> int:
        "Count the analysis frames."
    def get_quantile(self, /, left_time_range: float = 0.0, right_time_range: float = 0.0, quantile: float = 0.5, unit: Literal["Hertz", "Hertz (logarithmic)", "mel", "logHertz", "semitones re 1 Hz", "semitones re 100 Hz", "semitones re 200 Hz", "semitones re 440 Hz", "ERB"] | str = 'Hertz') -> float:
        "Give a quantile of the voiced frames in a time range; 0.5 is the median."
    def get_slope_without_octave_jumps(self, /) -> float:
        "Give the mean absolute slope, counting each change up to the nearest whole octave."
    def get_standard_deviation(self, /, left_time_range: float = 0.0, right_time_range: float = 0.0, unit: Literal["Hertz", "mel", "logHertz", "semitones", "ERB"] | str = 'Hertz') -> float:
        "Give the spread of the pitch over the voiced parts of a time range; 0 to 0 means all."
    def get_start_time(self, /) -> float:
        "Give the start of the time domain."
    def get_time_from_frame_number(self, /, frame_number: int = 1) -> float:
        "Give the time of the centre of a frame."
    def get_time_of_maximum(self, /, left_time_range: float = 0.0, right_time_range: float = 0.0, unit: Literal["Hertz", "Hertz (logarithmic)", "mel", "logHertz", "semitones re 1 Hz", "semitones re 100 Hz", "semitones re 200 Hz", "semitones re 440 Hz", "ERB"] | str = 'Hertz', interpolation: Literal["none", "parabolic"] | str = 'parabolic') -> float:
        "Give the time of the highest pitch in a time range; 0 to 0 means all."
    def get_time_of_minimum(self, /, left_time_range: float = 0.0, right_time_range: float = 0.0, unit: Literal["Hertz", "Hertz (logarithmic)", "mel", "logHertz", "semitones re 1 Hz", "semitones re 100 Hz", "semitones re 200 Hz", "semitones re 440 Hz", "ERB"] | str = 'Hertz', interpolation: Literal["none", "parabolic"] | str = 'parabolic') -> float:
        "Give the time of the lowest pitch in a time range; 0 to 0 means all."
    def get_time_step(self, /) -> float:
        "Give the time from one frame to the next."
    def get_total_duration(self, /) -> float:
        "Give the length of the time domain."
    def get_value_in_frame(self, /, frame_number: int = 10, unit: Literal["Hertz", "Hertz (logarithmic)", "mel", "logHertz", "semitones re 1 Hz", "semitones re 100 Hz", "semitones re 200 Hz", "semitones re 440 Hz", "ERB"] | str = 'Hertz') -> float:
        "Give the pitch of a frame. It is undefined if the frame is unvoiced or does not exist."
    def info(self, /) -> str:
        "Describe the object."
    def interpolate(self, /) -> Pitch:
        "Fill each gap between voiced frames with a straight line in hertz."
    def kill_octave_jumps(self, /) -> Pitch:
        "Double or halve frames until no step exceeds half an octave. The ceiling doubles."
    def list_all_frame_times(self, /) -> NDArray[np.float64]:
        "Give the time of the centre of each frame."
    def list_values_at_times(self, /, times: ArrayLike = '0.5 0.7 2.0', unit: Literal["Hertz", "Hertz (logarithmic)", "mel", "logHertz", "semitones re 1 Hz", "semitones re 100 Hz", "semitones re 200 Hz", "semitones re 440 Hz", "ERB"] | str = 'Hertz', interpolation: Literal["nearest", "linear"] | str = 'linear') -> NDArray[np.float64]:
        "Give the pitch at each of some times."
    def list_values_in_all_frames(self, /, unit: Literal["Hertz", "Hertz (logarithmic)", "mel", "logHertz", "semitones re 1 Hz", "semitones re 100 Hz", "semitones re 200 Hz", "semitones re 440 Hz", "ERB"] | str = 'Hertz') -> NDArray[np.float64]:
        "Give the pitch of each frame, which is undefined where it is unvoiced."
    @overload
    def play(self, /) -> None:
        "Warn that nothing can be played, and go on. In a notebook a Sound has a player."
    @overload
    def play(self, others: PraatObject | Sequence[PraatObject], /) -> None:
        "Warn that nothing can be played, and go on. In a notebook a Sound has a player."
    @overload
    def play_part(self, /, from_time: float = 0.0, to_time: float = 10.0) -> None:
        "Warn that nothing can be played, and go on."
    @overload
    def play_part(self, others: PraatObject | Sequence[PraatObject], /, from_time: float = 0.0, to_time: float = 10.0) -> None:
        "Warn that nothing can be played, and go on."
    def rename(self, /, new_name: str = '') -> None:
        "Give the object another name. Blanks and most punctuation become underscores."
    def save_as_binary_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one binary file, the quickest form to write and read."
    def save_as_short_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file that holds only their values."
    def save_as_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file, with the name of each field."
    def scale_times_by(self, /, factor: float | None = 2.0, *, scale: float | None = None) -> None:
        "Multiply every time in the object by a factor."
    def scale_times_to(self, /, new_start_time: float = 0.0, new_end_time: float = 1.0) -> None:
        "Stretch all times, so that the object gets a new time domain."
    def shift_times_by(self, /, shift: float | None = 0.5, *, seconds: float | None = None) -> None:
        "Add a number of seconds to every time in the object."
    def shift_to_zero(self, /) -> None:
        "Shift all times, so that the time domain starts at 0."
    def smooth(self, /, bandwidth: float = 10.0) -> Pitch:
        "Take the quick movements out of the contour. Unvoiced frames stay unvoiced."
    def speckle(self, /, left_time_range: float = 0.0, right_time_range: float = 0.0, left_frequency_range: float = 0.0, right_frequency_range: float = 500.0, garnish: bool = True) -> None:
        "Draw a speckle for each voiced frame, on an axis in Hertz."
    def speckle_erb(self, /, left_time_range: float = 0.0, right_time_range: float = 0.0, left_frequency_range: float = 0.0, right_frequency_range: float = 10.0, garnish: bool = True) -> None:
        "Draw a speckle for each voiced frame, on an axis in ERB."
    def speckle_logarithmic(self, /, left_time_range: float = 0.0, right_time_range: float = 0.0, left_frequency_range: float = 50.0, right_frequency_range: float = 500.0, garnish: bool = True) -> None:
        "Draw a speckle for each voiced frame, on an axis in Hertz (logarithmic)."
    def speckle_mel(self, /, left_time_range: float = 0.0, right_time_range: float = 0.0, left_frequency_range: float = 0.0, right_frequency_range: float = 500.0, garnish: bool = True) -> None:
        "Draw a speckle for each voiced frame, on an axis in mel."
    def speckle_semitones_re_100_hz(self, /, left_time_range: float = 0.0, right_time_range: float = 0.0, left_frequency_range: float = -12.0, right_frequency_range: float = 30.0, garnish: bool = True) -> None:
        "Draw a speckle for each voiced frame, on an axis in semitones re 100 Hz."
    def speckle_semitones_re_200_hz(self, /, left_time_range: float = 0.0, right_time_range: float = 0.0, left_frequency_range: float = -24.0, right_frequency_range: float = 18.0, garnish: bool = True) -> None:
        "Draw a speckle for each voiced frame, on an axis in semitones re 200 Hz."
    def speckle_semitones_re_440_hz(self, /, left_time_range: float = 0.0, right_time_range: float = 0.0, left_frequency_range: float = -36.0, right_frequency_range: float = 6.0, garnish: bool = True) -> None:
        "Draw a speckle for each voiced frame, on an axis in semitones re 440 Hz."
    def speckle_separately(self, grid: TextGrid, /, left_time_range: float = 0.0, right_time_range: float = 0.0, left_frequency_range: float = 0.0, right_frequency_range: float = 500.0, show_boundaries: bool = True, use_text_styles: bool = True, garnish: bool = True) -> None:
        "Draw a speckle for each voiced frame, with the tiers below."
    def subtract_linear_fit(self, /, unit: Literal["Hertz", "mel", "logHertz", "semitones", "ERB"] | str = 'Hertz') -> Pitch:
        "Remove the declination: the slope of the line that best fits the interpolated contour."
    def tabulate_candidates(self, /) -> Table:
        "Make a Table of the candidates of all frames."
    def tabulate_candidates_in_frame(self, /, frame_number: int = 1) -> Table:
        "Make a Table of a frame's candidates, the chosen one first."
    def to_interval_tier(self, /) -> IntervalTier:
        "Make a tier with the same time domain, and one empty interval."
    def to_manipulation(self, sound: Sound, /) -> Manipulation:
        "Make a Manipulation from a pitch analysis of your own."
    def to_matrix(self, /) -> Matrix:
        "Make a row of the frequencies, with 0 for unvoiced frames."
    def to_pitch(self, tier: PitchTier, /) -> Pitch:
        "Give the voiced frames the frequency that the tier has at their times."
    def to_pitch_tier(self, points: PointProcess, /) -> PitchTier:
        "Read the pitch at the times of the points."
    def to_point_process(self, /) -> PointProcess:
        "Place a pulse in the middle of each period that the voiced frames imply."
    def to_point_process_cc(self, sound: Sound, /) -> PointProcess:
        "Put a pulse in each voiced period, where the waveform best matches the period before."
    def to_point_process_peaks(self, sound: Sound, /, include_maxima: bool = True, include_minima: bool = False) -> PointProcess:
        "Put a pulse at the maximum or the minimum of each voiced period; with both, at the larger."
    def to_sound_hum(self, /) -> Sound:
        "Make a pulse train, and filter it to sound like a neutral vowel."
    def to_sound_pulses(self, /) -> Sound:
        "Make a click for each period in the voiced frames."
    def to_text_grid(self, /, all_tier_names: str = 'Mary John bell', point_tiers: str = 'bell') -> TextGrid:
        "Make a TextGrid with the same time domain, and an empty tier for each name."
    def to_text_tier(self, /) -> TextTier:
        "Make a tier with the same time domain, and no points."
    @overload
    def view_edit(self, /) -> None:
        "Warn that there is no editor window, and go on."
    @overload
    def view_edit(self, others: PraatObject | Sequence[PraatObject], /) -> None:
        "Warn that there is no editor window, and go on."
    def voice_report(self, sound: Sound, pulses: PointProcess, /, left_time_range: float = 0.0, right_time_range: float = 0.0, left_pitch_range: float = 75.0, right_pitch_range: float = 600.0, maximum_period_factor: float = 1.3, maximum_amplitude_factor: float = 1.6, silence_threshold: float = 0.03, voicing_threshold: float = 0.45) -> str:
        "Report on the voice in a range. Periods count from 0.8 / ceiling to 1.25 / floor."
    def shift_x_by(self, /, shift: float | None = 0.5) -> None:
        "Add a number of seconds to every time in the object."
    def scale_x_by(self, /, factor: float | None = 2.0, *, scale: float | None = None) -> None:
        "Multiply every time in the object by a factor."
    def scale_x_to(self, /, new_start_time: float | None = 0.0, new_end_time: float | None = 1.0, *, new_xmin: float | None = None, new_xmax: float | None = None) -> None:
        "Stretch all times, so that the object gets a new time domain."
    def frame_number_to_time(self, /, frame_number: int | None = 1) -> float:
        "Give the time of the centre of a frame."
    def time_to_frame_number(self, /, time: float | None = 0.5) -> float:
        "Give the position of a time among the frames, as a real number that counts from 1."

class PitchTier(_PitchTier):
    "A pitch contour in Hz, without voiceless stretches."
    FileFormat: TypeAlias = enumerations.FileFormat
    @staticmethod
    def read(file_path: str | PathLike[str]) -> Any:
        "Read a recording, an object file or a table. A file of several objects gives a list."
    @property
    def class_name(self) -> str:
        "The name of the type."
    @property
    def full_name(self) -> str:
        "The type, and the name in quotes."
    def save(self, file_path: str | PathLike[str], format: str = 'TEXT') -> None:
        "Save an object file: \"TEXT\", \"SHORT_TEXT\" or \"BINARY\"."
    def add_point(self, /, time: float = 0.5, pitch: float = 200.0) -> None:
        "Add a point, unless there is one at that time."
    def down_to_point_process(self, /) -> PointProcess:
        "Keep the times of the points, without their values."
    def down_to_table_of_real(self, /, unit: Literal["Hertz", "semitones"] | str = 'Hertz') -> TableOfReal:
        "Make a row of each point, with the columns Time and F0. Semitones are re 100 Hz."
    def draw(self, /, left_time_range: float = 0.0, right_time_range: float = 0.0, left_frequency_range: float = 0.0, right_frequency_range: float = 500.0, garnish: bool = True, drawing_method: Literal["lines", "speckles", "lines and speckles"] | str = 'lines') -> None:
        "Draw the curve over the whole time range, its points, or both."
    def formula(self, /, formula: str = 'self') -> None:
        "Give each point the value of a formula, in which x is its time and col its number."
    def get_end_time(self, /) -> float:
        "Give the end of the time domain."
    def get_high_index_from_time(self, /, time: float = 0.5) -> float:
        "Give the number of the first point at or after a time, or one more than there are."
    def get_low_index_from_time(self, /, time: float = 0.5) -> float:
        "Give the number of the last point at or before a time, or 0; undefined in an empty tier."
    def get_mean_curve(self, /, left_time_range: float = 0.0, right_time_range: float = 0.0) -> float:
        "Average the curve over time."
    def get_mean_points(self, /, left_time_range: float = 0.0, right_time_range: float = 0.0) -> float:
        "Average the points in a range, however they are spaced."
    def get_nearest_index_from_time(self, /, time: float = 0.5) -> float:
        "Give the number of the point nearest to a time, the earlier one at a tie."
    def get_number_of_points(self, /) -> int:
        "Count the points."
    def get_standard_deviation_curve(self, /, left_time_range: float = 0.0, right_time_range: float = 0.0) -> float:
        "Give the spread of the curve around its mean, over time."
    def get_standard_deviation_points(self, /, left_time_range: float = 0.0, right_time_range: float = 0.0) -> float:
        "Give the spread of the points in a range."
    def get_start_time(self, /) -> float:
        "Give the start of the time domain."
    def get_time_from_index(self, /, point_number: int = 10) -> float:
        "Give the time of a point; undefined if there is no such point."
    def get_total_duration(self, /) -> float:
        "Give the length of the time domain."
    def get_value_at_index(self, /, point_number: int = 10) -> float:
        "Give the value of a point; undefined if there is no such point."
    def get_value_at_time(self, /, time: float = 0.5) -> float:
        "Read the curve: straight between the points, and level beyond the outer ones."
    def info(self, /) -> str:
        "Describe the object."
    def interpolate_quadratically(self, /, number_of_points_per_parabola: int = 4, unit: Literal["Hz", "semitones"] | str = 'semitones') -> None:
        "Fill each gap with two parabolas, which are level at the old points and meet halfway."
    def multiply_frequencies(self, /, left_time_range: float = 0.0, right_time_range: float = 1000.0, factor: float = 1.2) -> None:
        "Multiply the points in a range by a factor. Here 0 and 0 does not mean everything."
    @overload
    def play(self, /) -> None:
        "Warn that nothing can be played, and go on. In a notebook a Sound has a player."
    @overload
    def play(self, others: PraatObject | Sequence[PraatObject], /) -> None:
        "Warn that nothing can be played, and go on. In a notebook a Sound has a player."
    @overload
    def play_part(self, /, from_time: float = 0.0, to_time: float = 10.0) -> None:
        "Warn that nothing can be played, and go on."
    @overload
    def play_part(self, others: PraatObject | Sequence[PraatObject], /, from_time: float = 0.0, to_time: float = 10.0) -> None:
        "Warn that nothing can be played, and go on."
    def remove_point(self, /, point_number: int = 1) -> None:
        "Remove a point, if it exists."
    def remove_point_near(self, /, time: float = 0.5) -> None:
        "Remove the point that is nearest to a time."
    def remove_points_between(self, /, left_time_range: float = 0.0, right_time_range: float = 1.0) -> None:
        "Remove the points in a range, its ends included. Here 0 and 0 does not mean everything."
    def rename(self, /, new_name: str = '') -> None:
        "Give the object another name. Blanks and most punctuation become underscores."
    def replace_pitch_tier(self, manipulation: Manipulation, /) -> None:
        "Take a copy of a PitchTier as the new pitch."
    def save_as_pitch_tier_spreadsheet_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save a line for each point, under a heading with which \"Read from file\" reads it back."
    def save_as_binary_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one binary file, the quickest form to write and read."
    def save_as_headerless_spreadsheet_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save a line for each point: its time, a tab and its frequency."
    def save_as_short_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file that holds only their values."
    def save_as_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file, with the name of each field."
    def scale_times_by(self, /, factor: float = 2.0) -> None:
        "Multiply every time in the object by a factor."
    def scale_times_to(self, /, new_start_time: float = 0.0, new_end_time: float = 1.0) -> None:
        "Stretch all times, so that the object gets a new time domain."
    def shift_frequencies(self, /, left_time_range: float = 0.0, right_time_range: float = 1000.0, frequency_shift: float = -20.0, unit: Literal["Hertz", "mel", "logHertz", "semitones", "ERB"] | str = 'Hertz') -> None:
        "Add an amount to the points in a range. Here 0 and 0 does not mean everything."
    def shift_times_by(self, /, shift: float = 0.5) -> None:
        "Add a number of seconds to every time in the object."
    def shift_times_to(self, /, shift: Literal["start time", "centre time", "end time"] | str = 'start time', to_time: float = 0.0) -> None:
        "Shift all times, so that the start, the centre or the end comes to lie at a given time."
    def shift_to_zero(self, /) -> None:
        "Shift all times, so that the time domain starts at 0."
    def stylize(self, /, frequency_resolution: float = 4.0, unit: Literal["Hz", "semitones"] | str = 'semitones') -> None:
        "Remove the points that lie within the resolution of the line between their neighbours."
    def to_interval_tier(self, /) -> IntervalTier:
        "Make a tier with the same time domain, and one empty interval."
    @overload
    def to_pitch(self, /, step_size: float = 0.02, pitch_floor: float = 60.0, pitch_ceiling: float = 400.0) -> Pitch:
        "Read the curve in evenly spaced frames. Those outside the floor and ceiling are unvoiced."
    @overload
    def to_pitch(self, pitch: Pitch, /) -> Pitch:
        "Give the voiced frames the frequency that the tier has at their times."
    def to_pitch_tier(self, points: PointProcess, /) -> PitchTier:
        "Read the pitch at the times of the points."
    def to_point_process(self, /) -> PointProcess:
        "Place a pulse in the middle of each period that the contour implies."
    def to_sound_phonation(self, /, sampling_frequency: float = 44100.0, adaptation_factor: float = 1.0, maximum_period: float = 0.05, open_phase: float = 0.7, collision_phase: float = 0.03, power_1: float = 3.0, power_2: float = 4.0, hum: bool = False) -> Sound:
        "Make a glottal source with this pitch, and filter it to a hum if asked."
    def to_sound_pulse_train(self, /, sampling_frequency: float = 44100.0, adaptation_factor: float = 1.0, adaptation_time: float = 0.05, interpolation_depth: int = 2000, hum: bool = False) -> Sound:
        "Make a band-limited click for each period, and filter these to a hum if asked."
    def to_sound_sine(self, /, sampling_frequency: float = 44100.0) -> Sound:
        "Make a sine that follows the contour."
    def to_text_grid(self, /, all_tier_names: str = 'Mary John bell', point_tiers: str = 'bell') -> TextGrid:
        "Make a TextGrid with the same time domain, and an empty tier for each name."
    def to_text_tier(self, /) -> TextTier:
        "Make a tier with the same time domain, and no points."
    @overload
    def view_edit(self, /) -> None:
        "Warn that there is no editor window, and go on."
    @overload
    def view_edit(self, others: PraatObject | Sequence[PraatObject], /) -> None:
        "Warn that there is no editor window, and go on."

class PointProcess(_PointProcess):
    "Ascending `times`, which may lie outside the time domain."
    FileFormat: TypeAlias = enumerations.FileFormat
    @staticmethod
    def read(file_path: str | PathLike[str]) -> Any:
        "Read a recording, an object file or a table. A file of several objects gives a list."
    @property
    def class_name(self) -> str:
        "The name of the type."
    @property
    def full_name(self) -> str:
        "The type, and the name in quotes."
    def save(self, file_path: str | PathLike[str], format: str = 'TEXT') -> None:
        "Save an object file: \"TEXT\", \"SHORT_TEXT\" or \"BINARY\"."
    def add_point(self, /, time: float = 0.5) -> None:
        "Add a point, unless there is one at that time."
    def add_points(self, /, times: ArrayLike = '0.1 0.2 0.5') -> None:
        "Add several points. Unlike \"Add point\", this can put two at one time."
    def difference(self, second: PointProcess, /) -> PointProcess:
        "Give the points of the first that are not in the second."
    def draw(self, /, left_time_range: float = 0.0, right_time_range: float = 0.0, garnish: bool = True) -> None:
        "Draw a dotted vertical line at each point. The vertical axis runs from -1 to 1."
    def fill(self, /, left_time_range: float = 0.0, right_time_range: float = 0.0, period: float = 0.01) -> None:
        "Add evenly spaced points in a range."
    def get_end_time(self, /) -> float:
        "Give the end of the time domain."
    def get_high_index(self, /, time: float = 0.5) -> int:
        "Give the number of the first point at or after a time, or one more than there are."
    def get_interval(self, /, time: float = 0.5) -> float:
        "Give the distance between the two points around a time."
    def get_jitter_ddp(self, /, left_time_range: float = 0.0, right_time_range: float = 0.0, shortest_period: float = 0.0001, longest_period: float = 0.02, maximum_period_factor: float = 1.3) -> float:
        "Give the mean difference of differences of periods, which is three times rap."
    def get_jitter_local(self, /, left_time_range: float = 0.0, right_time_range: float = 0.0, shortest_period: float = 0.0001, longest_period: float = 0.02, maximum_period_factor: float = 1.3) -> float:
        "Give the mean difference between successive periods, as a fraction of the mean period."
    def get_jitter_local_absolute(self, /, left_time_range: float = 0.0, right_time_range: float = 0.0, shortest_period: float = 0.0001, longest_period: float = 0.02, maximum_period_factor: float = 1.3) -> float:
        "Give the mean difference between successive periods, in seconds."
    def get_jitter_ppq5(self, /, left_time_range: float = 0.0, right_time_range: float = 0.0, shortest_period: float = 0.0001, longest_period: float = 0.02, maximum_period_factor: float = 1.3) -> float:
        "Give the period perturbation quotient: how far a period lies from the mean of five."
    def get_jitter_rap(self, /, left_time_range: float = 0.0, right_time_range: float = 0.0, shortest_period: float = 0.0001, longest_period: float = 0.02, maximum_period_factor: float = 1.3) -> float:
        "Give the relative average perturbation: how far a period lies from the mean of three."
    def get_low_index(self, /, time: float = 0.5) -> int:
        "Give the number of the last point at or before a time, or 0."
    def get_mean_period(self, /, left_time_range: float = 0.0, right_time_range: float = 0.0, shortest_period: float = 0.0001, longest_period: float = 0.02, maximum_period_factor: float = 1.3) -> float:
        "Average the gaps that \"Get number of periods\" counts."
    def get_nearest_index(self, /, time: float = 0.5) -> int:
        "Give the number of the point nearest to a time, the later one at a tie."
    def get_number_of_periods(self, /, left_time_range: float = 0.0, right_time_range: float = 0.0, shortest_period: float = 0.0001, longest_period: float = 0.02, maximum_period_factor: float = 1.3) -> int:
        "Count the gaps that lie within the limits and are not unlike both their neighbours."
    def get_number_of_points(self, /) -> int:
        "Count the points."
    def get_shimmer_apq11(self, sound: Sound, /, left_time_range: float = 0.0, right_time_range: float = 0.0, shortest_period: float = 0.0001, longest_period: float = 0.02, maximum_period_factor: float = 1.3, maximum_amplitude_factor: float = 1.6) -> float:
        "Give the amplitude perturbation quotient: how far one lies from the mean of eleven."
    def get_shimmer_apq3(self, sound: Sound, /, left_time_range: float = 0.0, right_time_range: float = 0.0, shortest_period: float = 0.0001, longest_period: float = 0.02, maximum_period_factor: float = 1.3, maximum_amplitude_factor: float = 1.6) -> float:
        "Give the amplitude perturbation quotient: how far one lies from the mean of three."
    def get_shimmer_apq5(self, sound: Sound, /, left_time_range: float = 0.0, right_time_range: float = 0.0, shortest_period: float = 0.0001, longest_period: float = 0.02, maximum_period_factor: float = 1.3, maximum_amplitude_factor: float = 1.6) -> float:
        "Give the amplitude perturbation quotient: how far one lies from the mean of five."
    def get_shimmer_dda(self, sound: Sound, /, left_time_range: float = 0.0, right_time_range: float = 0.0, shortest_period: float = 0.0001, longest_period: float = 0.02, maximum_period_factor: float = 1.3, maximum_amplitude_factor: float = 1.6) -> float:
        "Give the mean difference of differences of amplitudes, which is three times apq3."
    def get_shimmer_local(self, sound: Sound, /, left_time_range: float = 0.0, right_time_range: float = 0.0, shortest_period: float = 0.0001, longest_period: float = 0.02, maximum_period_factor: float = 1.3, maximum_amplitude_factor: float = 1.6) -> float:
        "Give the mean difference between successive amplitudes, as a fraction of their mean."
    def get_shimmer_local_db(self, sound: Sound, /, left_time_range: float = 0.0, right_time_range: float = 0.0, shortest_period: float = 0.0001, longest_period: float = 0.02, maximum_period_factor: float = 1.3, maximum_amplitude_factor: float = 1.6) -> float:
        "Give the mean difference between successive amplitudes, in dB."
    def get_start_time(self, /) -> float:
        "Give the start of the time domain."
    def get_stdev_period(self, /, left_time_range: float = 0.0, right_time_range: float = 0.0, shortest_period: float = 0.0001, longest_period: float = 0.02, maximum_period_factor: float = 1.3) -> float:
        "Give the standard deviation of the gaps that \"Get number of periods\" counts."
    def get_time_from_index(self, /, point_number: int = 10) -> float:
        "Give the time of a point; undefined if there is no such point."
    def get_total_duration(self, /) -> float:
        "Give the length of the time domain."
    def info(self, /) -> str:
        "Describe the object."
    def intersection(self, second: PointProcess, /) -> PointProcess:
        "Give the points that are in both, at exactly the same time."
    @overload
    def play(self, /) -> None:
        "Warn that nothing can be played, and go on. In a notebook a Sound has a player."
    @overload
    def play(self, others: PraatObject | Sequence[PraatObject], /) -> None:
        "Warn that nothing can be played, and go on. In a notebook a Sound has a player."
    @overload
    def play_part(self, /, from_time: float = 0.0, to_time: float = 10.0) -> None:
        "Warn that nothing can be played, and go on."
    @overload
    def play_part(self, others: PraatObject | Sequence[PraatObject], /, from_time: float = 0.0, to_time: float = 10.0) -> None:
        "Warn that nothing can be played, and go on."
    def remove_point(self, /, point_number: int = 1) -> None:
        "Remove a point, if it exists."
    def remove_point_near(self, /, time: float = 0.5) -> None:
        "Remove the point that is nearest to a time."
    def remove_points(self, /, from_point_number: int = 1, to_point_number: int = 10) -> None:
        "Remove the points with a range of numbers, as far as they exist."
    def remove_points_between(self, /, left_time_range: float = 0.0, right_time_range: float = 1.0) -> None:
        "Remove the points in a range, its ends included. Here 0 and 0 does not mean everything."
    def rename(self, /, new_name: str = '') -> None:
        "Give the object another name. Blanks and most punctuation become underscores."
    def replace_pulses(self, manipulation: Manipulation, /) -> None:
        "Take a copy of a PointProcess as the pulses of the original sound."
    def save_as_binary_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one binary file, the quickest form to write and read."
    def save_as_short_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file that holds only their values."
    def save_as_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file, with the name of each field."
    def scale_times_by(self, /, factor: float = 2.0) -> None:
        "Multiply every time in the object by a factor."
    def scale_times_to(self, /, new_start_time: float = 0.0, new_end_time: float = 1.0) -> None:
        "Stretch all times, so that the object gets a new time domain."
    def shift_times_by(self, /, shift: float = 0.5) -> None:
        "Add a number of seconds to every time in the object."
    def shift_times_to(self, /, shift: Literal["start time", "centre time", "end time"] | str = 'start time', to_time: float = 0.0) -> None:
        "Shift all times, so that the start, the centre or the end comes to lie at a given time."
    def shift_to_zero(self, /) -> None:
        "Shift all times, so that the time domain starts at 0."
    def to_amplitude_tier_period(self, sound: Sound, /, left_time_range: float = 0.0, right_time_range: float = 0.0, shortest_period: float = 0.0001, longest_period: float = 0.02, maximum_period_factor: float = 1.3) -> AmplitudeTier:
        "Give the amplitudes that shimmer compares: a windowed root mean square around each pulse."
    def to_intensity_tier(self, intensity: Intensity, /) -> IntensityTier:
        "Read the intensity at the times of the points."
    def to_interval_tier(self, /) -> IntervalTier:
        "Make a tier with the same time domain, and one empty interval."
    def to_ltas(self, sound: Sound, /, maximum_frequency: float = 5000.0, bandwidth: float = 100.0, shortest_period: float = 0.0001, longest_period: float = 0.02, maximum_period_factor: float = 1.3) -> Ltas:
        "As `To Ltas (pitch-corrected)`, with pulses of your own."
    def to_matrix(self, /) -> Matrix:
        "Give the times as one row."
    @overload
    def to_pitch_tier(self, /, maximum_interval: float = 0.02) -> PitchTier:
        "Put the frequency of each period at its middle."
    @overload
    def to_pitch_tier(self, contour: Pitch | PitchTier, /) -> PitchTier:
        "Read the pitch at the times of the points."
    def to_sound_hum(self, /) -> Sound:
        "Make a pulse train, and filter it to sound like a neutral vowel."
    def to_sound_phonation(self, /, sampling_frequency: float = 44100.0, adaptation_factor: float = 1.0, maximum_period: float = 0.05, open_phase: float = 0.7, collision_phase: float = 0.03, power_1: float = 3.0, power_2: float = 4.0) -> Sound:
        "Make a glottal source that closes at each pulse. The phases are fractions of a period."
    def to_sound_pulse_train(self, /, sampling_frequency: float = 44100.0, adaptation_factor: float = 1.0, adaptation_time: float = 0.05, interpolation_depth: int = 2000) -> Sound:
        "Make a band-limited click of each pulse."
    def to_text_grid(self, /, all_tier_names: str = 'Mary John bell', point_tiers: str = 'bell') -> TextGrid:
        "Make a TextGrid with the same time domain, and an empty tier for each name."
    def to_text_grid_vuv(self, /, maximum_period: float = 0.02, mean_period: float = 0.01) -> TextGrid:
        "Label the runs of pulses \"V\", with half a mean period around them, and the rest \"U\"."
    def to_text_tier(self, /) -> TextTier:
        "Make a tier with the same time domain, and no points."
    def union(self, second: PointProcess, /) -> PointProcess:
        "Give the points that are in either."
    def up_to_intensity_tier(self, /, intensity: float = 70.0) -> IntensityTier:
        "Give all points one intensity."
    def up_to_pitch_tier(self, /, frequency: float = 190.0) -> PitchTier:
        "Give all points one frequency."
    def up_to_text_tier(self, /, text: str = '') -> TextTier:
        "Give all points one label."
    @overload
    def view_edit(self, /) -> None:
        "Warn that there is no editor window, and go on."
    @overload
    def view_edit(self, others: PraatObject | Sequence[PraatObject], /) -> None:
        "Warn that there is no editor window, and go on."
    def voice(self, /, period: float = 0.01, maximum_voiced_period: float = 0.02000000001) -> None:
        "Fill the voiceless stretches with evenly spaced points."
    def voice_report(self, sound: Sound, pitch: Pitch, /, left_time_range: float = 0.0, right_time_range: float = 0.0, left_pitch_range: float = 75.0, right_pitch_range: float = 600.0, maximum_period_factor: float = 1.3, maximum_amplitude_factor: float = 1.6, silence_threshold: float = 0.03, voicing_threshold: float = 0.45) -> str:
        "Report on the voice in a range. Periods count from 0.8 / ceiling to 1.25 / floor."

class PowerCepstrogram(_PowerCepstrogram):
    "A power cepstrum for each frame of a sound: time along x, and quefrency along y."
    FileFormat: TypeAlias = enumerations.FileFormat
    @staticmethod
    def read(file_path: str | PathLike[str]) -> Any:
        "Read a recording, an object file or a table. A file of several objects gives a list."
    @property
    def class_name(self) -> str:
        "The name of the type."
    @property
    def full_name(self) -> str:
        "The type, and the name in quotes."
    def save(self, file_path: str | PathLike[str], format: str = 'TEXT') -> None:
        "Save an object file: \"TEXT\", \"SHORT_TEXT\" or \"BINARY\"."
    def get_cpps(self, /, subtract_trend_before_smoothing: bool = True, time_averaging_window: float = 0.02, quefrency_averaging_window: float = 0.0005, left_peak_search_pitch_range: float = 60.0, right_peak_search_pitch_range: float = 330.0, tolerance: float = 0.05, interpolation: Literal["none", "parabolic", "cubic", "sinc70", "sinc700"] | str = 'parabolic', left_trend_line_quefrency_range: float = 0.001, right_trend_line_quefrency_range: float = 0.05, trend_type: Literal["Straight", "Exponential decay"] | str = 'Exponential decay', fit_method: Literal["Robust", "Least squares", "Robust slow"] | str = 'Robust slow') -> float:
        "Smooth, and give the mean height of the cepstral peak above the trend line."
    def get_end_quefrency(self, /) -> float:
        "Give the highest quefrency."
    def get_end_time(self, /) -> float:
        "Give the end of the time domain."
    def get_frame_number_from_time(self, /, time: float = 0.5) -> float:
        "Give the position of a time among the frames, as a real number that counts from 1."
    def get_number_of_frames(self, /) -> int:
        "Count the analysis frames."
    def get_number_of_quefrency_bins(self, /) -> int:
        "Count the bins of a frame."
    def get_quefrency_step(self, /) -> float:
        "Give the distance from one bin to the next."
    def get_start_quefrency(self, /) -> float:
        "Give the lowest quefrency."
    def get_start_time(self, /) -> float:
        "Give the start of the time domain."
    def get_time_from_frame_number(self, /, frame_number: int = 1) -> float:
        "Give the time of the centre of a frame."
    def get_time_step(self, /) -> float:
        "Give the time from one frame to the next."
    def get_total_duration(self, /) -> float:
        "Give the length of the time domain."
    def info(self, /) -> str:
        "Describe the object."
    def list_all_frame_times(self, /) -> NDArray[np.float64]:
        "Give the time of the centre of each frame."
    def paint(self, /, left_time_range: float = 0.0, right_time_range: float = 0.0, left_quefrency_range: float = 0.0, right_quefrency_range: float = 0.0, maximum: float = 80.0, autoscaling: bool = False, dynamic_range: float = 30.0, dynamic_compression: float = 0.0, garnish: bool = True) -> None:
        "Paint the levels from black at the maximum to white at the dynamic range below it."
    @overload
    def play(self, /) -> None:
        "Warn that nothing can be played, and go on. In a notebook a Sound has a player."
    @overload
    def play(self, others: PraatObject | Sequence[PraatObject], /) -> None:
        "Warn that nothing can be played, and go on. In a notebook a Sound has a player."
    @overload
    def play_part(self, /, from_time: float = 0.0, to_time: float = 10.0) -> None:
        "Warn that nothing can be played, and go on."
    @overload
    def play_part(self, others: PraatObject | Sequence[PraatObject], /, from_time: float = 0.0, to_time: float = 10.0) -> None:
        "Warn that nothing can be played, and go on."
    def rename(self, /, new_name: str = '') -> None:
        "Give the object another name. Blanks and most punctuation become underscores."
    def save_as_binary_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one binary file, the quickest form to write and read."
    def save_as_short_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file that holds only their values."
    def save_as_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file, with the name of each field."
    def scale_times_by(self, /, factor: float = 2.0) -> None:
        "Multiply every time in the object by a factor."
    def scale_times_to(self, /, new_start_time: float = 0.0, new_end_time: float = 1.0) -> None:
        "Stretch all times, so that the object gets a new time domain."
    def shift_times_by(self, /, shift: float = 0.5) -> None:
        "Add a number of seconds to every time in the object."
    def shift_times_to(self, /, shift: Literal["start time", "centre time", "end time"] | str = 'start time', to_time: float = 0.0) -> None:
        "Shift all times, so that the start, the centre or the end comes to lie at a given time."
    def shift_to_zero(self, /) -> None:
        "Shift all times, so that the time domain starts at 0."
    def smooth(self, /, time_averaging_window: float = 0.02, quefrency_averaging_window: float = 0.0005) -> PowerCepstrogram:
        "Average the powers over time, then over quefrency. A window below two steps does nothing."
    def subtract_trend(self, /, left_trend_line_quefrency_range: float = 0.001, right_trend_line_quefrency_range: float = 0.05, trend_type: Literal["Straight", "Exponential decay"] | str = 'Exponential decay', fit_method: Literal["Robust", "Least squares", "Robust slow"] | str = 'Robust slow') -> Any:
        "Give the levels above the trend line of each cepstrum, and 0 dB where they are below it."
    def subtract_trend_in_place(self, /, left_trend_line_quefrency_range: float = 0.001, right_trend_line_quefrency_range: float = 0.05, trend_type: Literal["Straight", "Exponential decay"] | str = 'Exponential decay', fit_method: Literal["Robust", "Least squares", "Robust slow"] | str = 'Robust slow') -> None:
        "Keep the levels above the trend line of each cepstrum, and 0 dB where they are below it."
    def to_interval_tier(self, /) -> IntervalTier:
        "Make a tier with the same time domain, and one empty interval."
    def to_matrix(self, /) -> Matrix:
        "Copy the numbers, with their coordinates."
    def to_power_cepstrum_slice(self, /, time: float = 0.1) -> PowerCepstrum:
        "Take the nearest frame."
    def to_table_cepstral_peak_prominences(self, /, include_frame_numbers: bool = False, include_times: bool = True, number_of_time_decimals: int = 6, number_of_cpp_decimals: int = 3, include_peak_quefrency: bool = False, number_of_quefrency_decimals: int = 3, left_peak_search_pitch_range: float = 60.0, right_peak_search_pitch_range: float = 330.0, tolerance: float = 0.05, interpolation: Literal["none", "parabolic", "cubic", "sinc70", "sinc700"] | str = 'parabolic', left_trend_line_quefrency_range: float = 0.001, right_trend_line_quefrency_range: float = 0.05, trend_type: Literal["Straight", "Exponential decay"] | str = 'Exponential decay', fit_method: Literal["Robust", "Least squares", "Robust slow"] | str = 'Robust slow') -> Table:
        "List the height of each frame's peak above its trend line, without smoothing."
    def to_text_grid(self, /, all_tier_names: str = 'Mary John bell', point_tiers: str = 'bell') -> TextGrid:
        "Make a TextGrid with the same time domain, and an empty tier for each name."
    def to_text_tier(self, /) -> TextTier:
        "Make a tier with the same time domain, and no points."
    @overload
    def view_edit(self, /) -> None:
        "Warn that there is no editor window, and go on."
    @overload
    def view_edit(self, others: PraatObject | Sequence[PraatObject], /) -> None:
        "Warn that there is no editor window, and go on."

class PowerCepstrum(_PowerCepstrum):
    "The squared transform of a logarithmic spectrum, against quefrency in seconds."
    FileFormat: TypeAlias = enumerations.FileFormat
    @staticmethod
    def read(file_path: str | PathLike[str]) -> Any:
        "Read a recording, an object file or a table. A file of several objects gives a list."
    @property
    def class_name(self) -> str:
        "The name of the type."
    @property
    def full_name(self) -> str:
        "The type, and the name in quotes."
    def save(self, file_path: str | PathLike[str], format: str = 'TEXT') -> None:
        "Save an object file: \"TEXT\", \"SHORT_TEXT\" or \"BINARY\"."
    def draw(self, /, left_quefrency_range: float = 0.0, right_quefrency_range: float = 0.0, left_amplitude_range: float = 0.0, right_amplitude_range: float = 0.0, garnish: bool = True) -> None:
        "Draw the levels in dB as a curve. An empty range means all that there is."
    def draw_trend_line(self, /, left_quefrency_range: float = 0.0, right_quefrency_range: float = 0.0, left_amplitude_range: float = 0.0, right_amplitude_range: float = 0.0, left_trend_line_quefrency_range: float = 0.001, right_trend_line_quefrency_range: float = 0.05, trend_type: Literal["Straight", "Exponential decay"] | str = 'Exponential decay', fit_method: Literal["Robust", "Least squares", "Robust slow"] | str = 'Robust slow') -> None:
        "Draw the trend over the range that it is fitted to, on the axes that \"Draw\" would set."
    def formula(self, /, formula: str = 'self') -> None:
        "Give each power (not its level) the value of a formula, in which x is the quefrency."
    def get_index_from_quefrency(self, /, quefrency: float = 0.01) -> float:
        "Give the position of a quefrency among the bins, as a real number that counts from 1."
    def get_number_of_quefrency_bins(self, /) -> int:
        "Count the bins."
    def get_peak(self, /, left_search_peak_in_pitch_range: float = 60.0, right_search_peak_in_pitch_range: float = 333.3, interpolation: Literal["none", "parabolic", "cubic", "sinc70", "sinc700"] | str = 'parabolic') -> float:
        "Give the highest level among the periods of a range of pitches in hertz."
    def get_peak_prominence(self, /, left_search_peak_in_pitch_range: float = 60.0, right_search_peak_in_pitch_range: float = 333.3, interpolation: Literal["none", "parabolic", "cubic", "sinc70", "sinc700"] | str = 'parabolic', left_trend_line_quefrency_range: float = 0.001, right_trend_line_quefrency_range: float = 0.05, trend_type: Literal["Straight", "Exponential decay"] | str = 'Exponential decay', fit_method: Literal["Robust", "Least squares", "Robust slow"] | str = 'Robust slow') -> float:
        "Give the height of the peak above the trend line: the cepstral peak prominence (CPP)."
    def get_peak_prominence_hillenbrand(self, /, left_search_peak_in_pitch_range: float = 60.0, right_search_peak_in_pitch_range: float = 333.3) -> float:
        "Give the height of the highest bin above a straight least-squares line."
    def get_quefrency_from_index(self, /, quefrency_index: int = 1) -> float:
        "Give the quefrency at which a bin lies, or would lie."
    def get_quefrency_of_peak(self, /, left_search_peak_in_pitch_range: float = 60.0, right_search_peak_in_pitch_range: float = 333.3, interpolation: Literal["none", "parabolic", "cubic", "sinc70", "sinc700"] | str = 'parabolic') -> float:
        "Give the period with the highest level, within a range of pitches in hertz."
    def get_quefrency_step(self, /) -> float:
        "Give the distance from one bin to the next."
    def get_trend_line_intercept(self, /, left_trend_line_quefrency_range: float = 0.001, right_trend_line_quefrency_range: float = 0.05, trend_type: Literal["Straight", "Exponential decay"] | str = 'Exponential decay', fit_method: Literal["Robust", "Least squares", "Robust slow"] | str = 'Robust slow') -> float:
        "Give the level of the trend line at a quefrency of 0, or for exponential decay at 1 s."
    def get_trend_line_slope(self, /, left_trend_line_quefrency_range: float = 0.001, right_trend_line_quefrency_range: float = 0.05, trend_type: Literal["Straight", "Exponential decay"] | str = 'Exponential decay', fit_method: Literal["Robust", "Least squares", "Robust slow"] | str = 'Robust slow') -> float:
        "Give the slope of a line through the levels, against quefrency or against its logarithm."
    def get_trend_line_value(self, /, quefrency: float = 0.001, left_trend_line_quefrency_range: float = 0.001, right_trend_line_quefrency_range: float = 0.05, trend_type: Literal["Straight", "Exponential decay"] | str = 'Exponential decay', fit_method: Literal["Robust", "Least squares", "Robust slow"] | str = 'Robust slow') -> float:
        "Give the level of the trend line at a quefrency."
    def get_value_in_bin(self, /, bin_number: int = 100) -> float:
        "Give the level of a bin, in dB."
    def info(self, /) -> str:
        "Describe the object."
    def rename(self, /, new_name: str = '') -> None:
        "Give the object another name. Blanks and most punctuation become underscores."
    def save_as_binary_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one binary file, the quickest form to write and read."
    def save_as_short_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file that holds only their values."
    def save_as_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file, with the name of each field."
    def smooth(self, /, quefrency_averaging_window: float = 0.0005, number_of_iterations: int = 1) -> PowerCepstrum:
        "Average the powers over a window, so many times. A window of one step does nothing."
    def smooth_in_place(self, /, quefrency_averaging_window: float = 0.0005, number_of_iterations: int = 1) -> None:
        "Replace the powers by their averages over a window, so many times."
    def subtract_trend(self, /, left_trend_line_quefrency_range: float = 0.001, right_trend_line_quefrency_range: float = 0.05, trend_type: Literal["Straight", "Exponential decay"] | str = 'Exponential decay', fit_method: Literal["Robust", "Least squares", "Robust slow"] | str = 'Robust slow') -> Any:
        "Give the levels above the trend line of each cepstrum, and 0 dB where they are below it."
    def subtract_trend_in_place(self, /, left_trend_line_quefrency_range: float = 0.001, right_trend_line_quefrency_range: float = 0.05, trend_type: Literal["Straight", "Exponential decay"] | str = 'Exponential decay', fit_method: Literal["Robust", "Least squares", "Robust slow"] | str = 'Robust slow') -> None:
        "Keep the levels above the trend line of each cepstrum, and 0 dB where they are below it."
    def to_matrix(self, /) -> Matrix:
        "Copy the numbers, with their coordinates."
    @overload
    def view_edit(self, /) -> None:
        "Warn that there is no editor window, and go on."
    @overload
    def view_edit(self, others: PraatObject | Sequence[PraatObject], /) -> None:
        "Warn that there is no editor window, and go on."

class Procrustes(_Procrustes):
    "A rotation or reflection, scaled, followed by a translation."
    FileFormat: TypeAlias = enumerations.FileFormat
    @staticmethod
    def read(file_path: str | PathLike[str]) -> Any:
        "Read a recording, an object file or a table. A file of several objects gives a list."
    @property
    def class_name(self) -> str:
        "The name of the type."
    @property
    def full_name(self) -> str:
        "The type, and the name in quotes."
    def save(self, file_path: str | PathLike[str], format: str = 'TEXT') -> None:
        "Save an object file: \"TEXT\", \"SHORT_TEXT\" or \"BINARY\"."
    def extract_transformation_matrix(self, /) -> TableOfReal:
        "Tabulate the rotation."
    def extract_translation_vector(self, /) -> TableOfReal:
        "Give the translation as a table of one row."
    def get_scale(self, /) -> float:
        "Give the factor by which all distances grow."
    def get_transformation_element(self, /, row_number: int = 1, column_number: int = 1) -> float:
        "Give a cell of the matrix, without any scale."
    def get_translation_element(self, /, index: int = 1) -> float:
        "Give the translation along one dimension."
    def info(self, /) -> str:
        "Describe the object."
    def invert(self, /) -> Procrustes:
        "Make the transform that undoes this one."
    def rename(self, /, new_name: str = '') -> None:
        "Give the object another name. Blanks and most punctuation become underscores."
    def save_as_binary_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one binary file, the quickest form to write and read."
    def save_as_short_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file that holds only their values."
    def save_as_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file, with the name of each field."
    def to_configuration(self, points: Configuration, /) -> Configuration:
        "Move each point x to s x R + t, where only a Procrustes has a scale s."
    def to_configuration_inverse(self, points: Configuration, /) -> Configuration:
        "Move the points back: for a Procrustes, each y goes to (y - t) R' / s."
    @overload
    def view_edit(self, /) -> None:
        "Warn that there is no editor window, and go on."
    @overload
    def view_edit(self, others: PraatObject | Sequence[PraatObject], /) -> None:
        "Warn that there is no editor window, and go on."

class SSCP(_SSCP):
    "Sums of squares and cross products of centred data."
    FileFormat: TypeAlias = enumerations.FileFormat
    @staticmethod
    def read(file_path: str | PathLike[str]) -> Any:
        "Read a recording, an object file or a table. A file of several objects gives a list."
    @property
    def class_name(self) -> str:
        "The name of the type."
    @property
    def full_name(self) -> str:
        "The type, and the name in quotes."
    def save(self, file_path: str | PathLike[str], format: str = 'TEXT') -> None:
        "Save an object file: \"TEXT\", \"SHORT_TEXT\" or \"BINARY\"."
    def draw_as_numbers(self, /, from_row: int = 1, to_row: int = 0, format: Literal["decimal", "exponential", "free", "rational"] | str = 'free', precision: int = 5) -> None:
        "Write the cells and their labels as a table."
    def draw_as_numbers_if(self, /, from_row: int = 1, to_row: int = 0, format: Literal["decimal", "exponential", "free", "rational"] | str = 'free', precision: int = 5, condition: str = 'self <> 0') -> None:
        "Write the labels, and the cells for which a condition holds."
    def draw_as_squares(self, /, from_row: int = 1, to_row: int = 0, from_column: int = 1, to_column: int = 0, garnish: bool = True) -> None:
        "Draw each cell as a square with an area that shows its size, solid if it is negative."
    def draw_confidence_ellipse(self, /, confidence_level: float = 0.95, index_for_x_axis: int = 1, index_for_y_axis: int = 2, left_horizontal_range: float = 0.0, right_horizontal_range: float = 0.0, left_vertical_range: float = 0.0, right_vertical_range: float = 0.0, garnish: bool = True) -> None:
        "Draw the confidence region of the centroid."
    def draw_horizontal_lines(self, /, from_row: int = 1, to_row: int = 0) -> None:
        "Draw lines between the rows that `Draw as numbers` writes."
    def draw_left_and_right_lines(self, /, from_row: int = 1, to_row: int = 0) -> None:
        "Draw lines on both sides of what `Draw as numbers` writes."
    def draw_sigma_ellipse(self, /, number_of_sigmas: float = 1.0, index_for_x_axis: int = 1, index_for_y_axis: int = 2, left_horizontal_range: float = 0.0, right_horizontal_range: float = 0.0, left_vertical_range: float = 0.0, right_vertical_range: float = 0.0, garnish: bool = True) -> None:
        "Draw the ellipse at some standard deviations from the centroid."
    def draw_top_and_bottom_lines(self, /, from_row: int = 1, to_row: int = 0) -> None:
        "Draw lines above and below what `Draw as numbers` writes."
    def draw_vertical_lines(self, /, from_row: int = 1, to_row: int = 0) -> None:
        "Draw lines between the columns that `Draw as numbers` writes."
    def extract_centroid(self, /) -> TableOfReal:
        "Make a table with the means in its one row."
    def extract_column_labels_as_strings(self, /) -> Strings:
        "List the column labels."
    def extract_columns_by_number(self, /, column_numbers: ArrayLike = '1 2') -> TableOfReal:
        "Copy the given columns, in the given order. \"1:3 7\" means 1, 2, 3 and 7."
    def extract_columns_where(self, /, condition: str = 'col mod 3 = 0') -> TableOfReal:
        "Copy the columns in any of whose cells the condition holds."
    def extract_columns_where_row(self, /, row: int = 1, is_: Literal["equal to", "not equal to", "less than", "less than or equal to", "greater than", "greater than or equal to"] | str = 'equal to', the_value: float = 0.0) -> TableOfReal:
        "Copy the columns whose value in one row passes a test."
    def extract_columns_whose_label(self, /, test: Literal["is equal to", "is not equal to", "contains", "does not contain", "starts with", "does not start with", "ends with", "does not end with", "contains a word equal to", "does not contain a word equal to", "contains a word starting with", "does not contain a word starting with", "contains a word ending with", "does not contain a word ending with", "contains ink equal to", "does not contain ink equal to", "contains ink starting with", "does not contain ink starting with", "contains ink ending with", "does not contain ink ending with", "matches (regex)"] | str = 'is equal to', the_text: str = 'a') -> TableOfReal:
        "Copy the columns whose label passes a test."
    def extract_row_labels_as_strings(self, /) -> Strings:
        "List the row labels."
    def extract_rows_by_number(self, /, row_numbers: ArrayLike = '1 2') -> TableOfReal:
        "Copy the given rows, in the given order. \"1:3 7\" means 1, 2, 3 and 7."
    def extract_rows_where(self, /, condition: str = 'row mod 3 = 0') -> TableOfReal:
        "Copy the rows in any of whose cells the condition holds."
    def extract_rows_where_column(self, /, column: int = 1, is_: Literal["equal to", "not equal to", "less than", "less than or equal to", "greater than", "greater than or equal to"] | str = 'equal to', the_value: float = 0.0) -> TableOfReal:
        "Copy the rows whose value in one column passes a test."
    def extract_rows_whose_label(self, /, test: Literal["is equal to", "is not equal to", "contains", "does not contain", "starts with", "does not start with", "ends with", "does not end with", "contains a word equal to", "does not contain a word equal to", "contains a word starting with", "does not contain a word starting with", "contains a word ending with", "does not contain a word ending with", "contains ink equal to", "does not contain ink equal to", "contains ink starting with", "does not contain ink starting with", "contains ink ending with", "does not contain ink ending with", "matches (regex)"] | str = 'is equal to', the_text: str = 'a') -> TableOfReal:
        "Copy the rows whose label passes a test."
    def formula(self, /, formula: str = 'if col = 5 then self + self [6] else self fi') -> None:
        "Give each cell the value of a formula, row by row."
    def get_centroid_element(self, /, number: int = 1) -> float:
        "Give the mean of a variable."
    def get_column_index(self, /, column_label: str = '') -> int:
        "Give the number of the first column with this label, or 0."
    def get_column_label(self, /, column_number: int = 1) -> str:
        "Give the label of a column."
    def get_confidence_ellipse_area(self, /, confidence_level: float = 0.95, x: int = 1, y: int = 2) -> float:
        "Give the area of the confidence region of the mean, in the plane of two variables."
    def get_degrees_of_freedom(self, /) -> float:
        "Give the number of observations minus one."
    def get_diagonality_bartlett(self, /, number_of_constraints: int = 1) -> float:
        "Test whether all correlations are zero (Bartlett)."
    def get_fraction_variation(self, /, from_dimension: int = 1, to_dimension: int = 1) -> float:
        "Give the share of some variables in the sum of the diagonal."
    def get_ln_determinant(self, /) -> float:
        "Give the natural logarithm of the determinant; it is undefined for a singular matrix."
    def get_number_of_columns(self, /) -> int:
        "Count the columns."
    def get_number_of_observations(self, /) -> float:
        "Give the number of rows that the matrix came from."
    def get_number_of_rows(self, /) -> int:
        "Count the rows."
    def get_row_index(self, /, row_label: str = '') -> int:
        "Give the number of the first row with this label, or 0."
    def get_row_label(self, /, row_number: int = 1) -> str:
        "Give the label of a row."
    def get_sigma_ellipse_area(self, /, number_of_sigmas: float = 1.0, x: int = 1, y: int = 2) -> float:
        "Give the area within some standard deviations of the centroid, for two variables."
    def get_total_variance(self, /) -> float:
        "Give the sum of the diagonal."
    def get_value(self, /, row_number: int = 1, column_number: int = 1) -> float:
        "Give the number in a cell."
    def info(self, /) -> str:
        "Describe the object."
    def insert_column_index(self, /, column_number: int = 1) -> None:
        "Insert a column of zeros, which gets this number."
    def insert_row_index(self, /, row_number: int = 1) -> None:
        "Insert a row of zeros, which gets this number."
    def project(self, system: Discriminant | PCA, /) -> SSCP:
        "Give the sums of squares and cross products along the eigenvectors."
    def remove_column_index(self, /, column_number: int = 1) -> None:
        "Remove a column, unless it is the only one."
    def remove_row_index(self, /, row_number: int = 1) -> None:
        "Remove a row, unless it is the only one."
    def rename(self, /, new_name: str = '') -> None:
        "Give the object another name. Blanks and most punctuation become underscores."
    def save_as_binary_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one binary file, the quickest form to write and read."
    def save_as_headerless_spreadsheet_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the labels and numbers between tabs, with a question mark for an empty label."
    def save_as_short_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file that holds only their values."
    def save_as_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file, with the name of each field."
    def select_columns_where_row(self, /, columns: ArrayLike = '1 2', row_condition: str = '1') -> TableOfReal:
        "Copy the given columns of the rows where the condition holds, as Praat did in 2003."
    def set_column_label_index(self, /, column_number: int = 1, label: str = '') -> None:
        "Label a column. A column that does not exist gives a warning."
    def set_column_label_label(self, /, old_label: str = '', new_label: str = '') -> None:
        "Relabel the first column with the old label. An absent label gives a warning."
    def set_row_label_index(self, /, row_number: int = 1, label: str = '') -> None:
        "Label a row. A row that does not exist gives a warning."
    def set_row_label_label(self, /, old_label: str = '', new_label: str = '') -> None:
        "Relabel the first row with the old label. An absent label gives a warning."
    def set_value(self, /, row_number: int = 1, column_number: int = 1, new_value: float = 0.0) -> None:
        "Put a number in a cell."
    def sort_by_column(self, /, column: int = 1, secondary_column: int = 0) -> None:
        "Sort the rows by one column, and ties by another (0: none). Undefined values go last."
    def sort_by_label(self, /, column1: int = 1, column2: int = 0) -> None:
        "Sort the rows by label, and equal labels by the values in two columns (0: none)."
    def to_cca(self, /, dimension_of_dependent_variate: int = 2) -> CCA:
        "Correlate the first variables (the dependent variate) with the remaining ones."
    def to_correlation(self, /) -> Correlation:
        "Scale the matrix to correlations."
    def to_covariance(self, /, number_of_constraints: int = 1) -> Covariance:
        "Divide by the number of observations minus the number of constraints."
    def to_matrix(self, /) -> Matrix:
        "Copy the cells, without the labels."
    def to_pca(self, /) -> PCA:
        "Find all eigenvalues and eigenvectors of the matrix as it stands."
    def to_table(self, /, label_of_first_column: str = 'rowLabel') -> Table:
        "Make a Table, with the row labels in its first column. An empty label becomes \"?\"."
    def to_table_of_real(self, /) -> TableOfReal:
        "Copy the cells and labels to a plain table."
    @overload
    def view_edit(self, /) -> None:
        "Warn that there is no editor window, and go on."
    @overload
    def view_edit(self, others: PraatObject | Sequence[PraatObject], /) -> None:
        "Warn that there is no editor window, and go on."

class SVD(_SVD):
    "The thin factors u @ diag(d) @ v.T of a matrix, or of its transpose if it was wide."
    FileFormat: TypeAlias = enumerations.FileFormat
    @staticmethod
    def read(file_path: str | PathLike[str]) -> Any:
        "Read a recording, an object file or a table. A file of several objects gives a list."
    @property
    def class_name(self) -> str:
        "The name of the type."
    @property
    def full_name(self) -> str:
        "The type, and the name in quotes."
    def save(self, file_path: str | PathLike[str], format: str = 'TEXT') -> None:
        "Save an object file: \"TEXT\", \"SHORT_TEXT\" or \"BINARY\"."
    def extract_left_singular_vectors(self, /) -> TableOfReal:
        "Give the left singular vectors, as columns."
    def extract_right_singular_vectors(self, /) -> TableOfReal:
        "Give the right singular vectors, as columns."
    def extract_singular_values(self, /) -> TableOfReal:
        "Give the singular values, as one row."
    def get_condition_number(self, /) -> float:
        "Divide the largest singular value by the smallest."
    def get_effective_degrees_of_freedom(self, /, shrinkage_parameter: float = 0.0) -> float:
        "Give the sum of d^2 / (d^2 + shrinkage) over the singular values d."
    def get_minimum_number_of_singular_values(self, /, fraction_of_total_sum: float = 0.95) -> int:
        "Give the fewest singular values whose sum reaches a fraction of the sum of all."
    def get_number_of_columns(self, /) -> int:
        "Give the length of the right singular vectors: the smaller size of the matrix."
    def get_number_of_rows(self, /) -> int:
        "Give the length of the left singular vectors: the larger size of the matrix."
    def get_rank(self, /) -> int:
        "Count the singular values that rounding error alone does not explain."
    def get_shrinkage_parameter(self, /, effective_degrees_of_freedom: float = 3.0) -> float:
        "Give the ridge penalty that leaves so many degrees of freedom; 0 if there are no more."
    def get_singular_value(self, /, index: int = 1) -> float:
        "Give one singular value; the first is the largest."
    def get_sum_of_singular_values(self, /, from_: int = 1, to: int = 0) -> float:
        "Add up a range of singular values (to 0: the last)."
    def get_sum_of_singular_values_fraction(self, /, from_: int = 1, to: int = 0) -> float:
        "Give the share of a range of singular values (to 0: the last) in the sum of all."
    def info(self, /) -> str:
        "Describe the object."
    def rename(self, /, new_name: str = '') -> None:
        "Give the object another name. Blanks and most punctuation become underscores."
    def save_as_binary_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one binary file, the quickest form to write and read."
    def save_as_short_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file that holds only their values."
    def save_as_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file, with the name of each field."
    def to_matrix(self, /, first_component: int = 1, last_component: int = 0) -> Matrix:
        "Rebuild the original from a range of components (last 0: all)."
    def to_table_of_real(self, /, first_component: int = 1, last_component: int = 0) -> TableOfReal:
        "Rebuild the original from a range of components (last 0: all), as a table."
    @overload
    def view_edit(self, /) -> None:
        "Warn that there is no editor window, and go on."
    @overload
    def view_edit(self, others: PraatObject | Sequence[PraatObject], /) -> None:
        "Warn that there is no editor window, and go on."

class Sound(_Sound):
    "Air pressure in pascal, at evenly spaced times: a row of samples for each channel."
    FileFormat: TypeAlias = enumerations.FileFormat
    @staticmethod
    def read(file_path: str | PathLike[str]) -> Any:
        "Read a recording, an object file or a table. A file of several objects gives a list."
    @property
    def class_name(self) -> str:
        "The name of the type."
    @property
    def full_name(self) -> str:
        "The type, and the name in quotes."
    def save(self, file_path: str | PathLike[str], format: str) -> None:
        "Save an audio file in a `SoundFileFormat`, such as \"WAV\", or else an object file."
    @property
    def xmin(self) -> float:
        "The start of the time domain. Setting it shifts the object."
    @xmin.setter
    def xmin(self, time: float) -> None:
        "The start of the time domain. Setting it shifts the object."
    @property
    def xmax(self) -> float:
        "The end of the time domain. Setting it shifts the object."
    @xmax.setter
    def xmax(self, time: float) -> None:
        "The end of the time domain. Setting it shifts the object."
    @property
    def nx(self) -> int:
        "The number of columns."
    @property
    def ymin(self) -> float:
        "The start of the domain of the rows."
    @property
    def ymax(self) -> float:
        "The end of the domain of the rows."
    @property
    def yrange(self) -> tuple[float, float]:
        "`ymin` and `ymax`."
    @property
    def ny(self) -> int:
        "The number of rows."
    @property
    def y1(self) -> float:
        "The centre of the first row."
    @property
    def dy(self) -> float:
        "The distance between the rows."
    def xs(self) -> FloatArray:
        "The centre of each column."
    def ys(self) -> FloatArray:
        "The centre of each row."
    def y_grid(self) -> FloatArray:
        "The `ny` + 1 edges of the rows."
    def y_bins(self) -> FloatArray:
        "The two edges (ny, 2) of each row."
    def as_array(self) -> FloatArray:
        "The `values` themselves: writing to them changes the object."
    def __array__(self, dtype: Any = None, copy: bool | None = None) -> FloatArray:
        ...
    def formula(self, formula: str, from_x: float | OpenRange | None = None, to_x: float | OpenRange | None = None, from_y: float | None = None, to_y: float | None = None, *, x_range: OpenRange | None = None, y_range: OpenRange | None = None) -> None:
        "Compute the cells with a formula; given ranges, only those that lie in them."
    def save_as_matrix_text_file(self, file: str | PathLike[str]) -> None:
        "Save the cells as an object file with a line for each row."
    def save_as_headerless_spreadsheet_file(self, file: str | PathLike[str]) -> None:
        "Save the cells alone, with tabs between them."
    @property
    def xrange(self) -> tuple[float, float]:
        "The start and end time. Setting them shifts and stretches the object."
    @xrange.setter
    def xrange(self, times: tuple[float, float]) -> None:
        "The start and end time. Setting them shifts and stretches the object."
    @property
    def x1(self) -> float:
        "The centre of the first sample, frame or column."
    @property
    def dx(self) -> float:
        "The distance between the samples, frames or columns."
    def x_grid(self) -> FloatArray:
        "The `nx` + 1 edges of the samples, frames or columns, as `pcolormesh` takes them."
    def x_bins(self) -> FloatArray:
        "The two edges (nx, 2) of each sample, frame or column."
    def __len__(self) -> int:
        ...
    @property
    def start_time(self) -> float:
        "The start of the time domain. Setting it shifts the object."
    @start_time.setter
    def start_time(self, time: float) -> None:
        "The start of the time domain. Setting it shifts the object."
    @property
    def end_time(self) -> float:
        "The end of the time domain. Setting it shifts the object."
    @end_time.setter
    def end_time(self, time: float) -> None:
        "The end of the time domain. Setting it shifts the object."
    @property
    def centre_time(self) -> float:
        "The middle of the time domain. Setting it shifts the object."
    @centre_time.setter
    def centre_time(self, time: float) -> None:
        "The middle of the time domain. Setting it shifts the object."
    @property
    def time_range(self) -> tuple[float, float]:
        "The start and end time. Setting them shifts and stretches the object."
    @time_range.setter
    def time_range(self, times: tuple[float, float]) -> None:
        "The start and end time. Setting them shifts and stretches the object."
    @property
    def duration(self) -> float:
        "The length of the time domain."
    def shift_times_to(self, time: float | str = 'start time', new_time: float = 0.0, *, shift: str | None = None, to_time: float | None = None) -> None:
        "Shift the object so that a time, or its \"start\", \"centre\" or \"end\", lies at another."
    def shift_x_to(self, x: float, new_x: float) -> None:
        "Shift the object so that one time lies at another."
    @property
    def tmin(self) -> float:
        "The start of the time domain. Setting it shifts the object."
    @tmin.setter
    def tmin(self, time: float) -> None:
        "The start of the time domain. Setting it shifts the object."
    @property
    def tmax(self) -> float:
        "The end of the time domain. Setting it shifts the object."
    @tmax.setter
    def tmax(self, time: float) -> None:
        "The end of the time domain. Setting it shifts the object."
    @property
    def total_duration(self) -> float:
        "The length of the time domain."
    @property
    def trange(self) -> tuple[float, float]:
        "The start and end time. Setting them shifts and stretches the object."
    @trange.setter
    def trange(self, times: tuple[float, float]) -> None:
        "The start and end time. Setting them shifts and stretches the object."
    @property
    def n_frames(self) -> int:
        "The number of frames, or of a sound's samples."
    def ts(self) -> FloatArray:
        "The time of each frame or sample."
    @property
    def nt(self) -> int:
        "The number of frames, or of a sound's samples."
    @property
    def t1(self) -> float:
        "The centre of the first sample, frame or column."
    @property
    def dt(self) -> float:
        "The distance between the samples, frames or columns."
    @property
    def time_step(self) -> float:
        "The distance between the samples, frames or columns."
    def t_grid(self) -> FloatArray:
        "The `nx` + 1 edges of the samples, frames or columns, as `pcolormesh` takes them."
    def t_bins(self) -> FloatArray:
        "The two edges (nx, 2) of each sample, frame or column."
    def subtract(self, number: float) -> None:
        "Subtract a number from all values."
    def divide(self, factor: float) -> None:
        "Divide all values by a number."
    def __iadd__(self, number: float) -> Self:
        ...
    def __isub__(self, number: float) -> Self:
        ...
    def __imul__(self, factor: float) -> Self:
        ...
    def __itruediv__(self, factor: float) -> Self:
        ...
    def __add__(self, number: float) -> Self:
        ...
    def __sub__(self, number: float) -> Self:
        ...
    def __mul__(self, factor: float) -> Self:
        ...
    def __truediv__(self, factor: float) -> Self:
        ...
    def __radd__(self, number: float) -> Self:
        ...
    def __rmul__(self, factor: float) -> Self:
        ...
    ToPitchMethod: TypeAlias = enumerations.ToPitchMethod
    ToHarmonicityMethod: TypeAlias = enumerations.ToHarmonicityMethod
    @property
    def n_samples(self) -> int:
        "The number of samples in a channel."
    @property
    def sampling_frequency(self) -> float:
        "Samples per second. Setting it changes the duration, and keeps the samples."
    @sampling_frequency.setter
    def sampling_frequency(self, frequency: float) -> None:
        "Samples per second. Setting it changes the duration, and keeps the samples."
    @property
    def sampling_period(self) -> float:
        "Seconds per sample. Setting it changes the duration, and keeps the samples."
    @sampling_period.setter
    def sampling_period(self, period: float) -> None:
        "Seconds per sample. Setting it changes the duration, and keeps the samples."
    def get_value(self, x: float, channel: int | None = None, interpolation: str = 'CUBIC') -> float:
        "Give the value at a time, in one channel or as the mean of all."
    def get_nearest_zero_crossing(self, time: float = 0.5, channel: int = 1) -> float:
        "Give the time of the zero crossing that is nearest to a time."
    def extract_channel(self, channel: int | str) -> Sound:
        "Copy the channel with a number, or the \"left\" or \"right\" one."
    def extract_all_channels(self) -> list[Sound]:
        "Copy each channel to a Sound of its own."
    def reverse(self, from_time: float | None = None, to_time: float | None = None) -> None:
        "Reverse the samples in a time range."
    def set_to_zero(self, from_time: float | None = None, to_time: float | None = None, round_to_nearest_zero_crossing: bool = True) -> None:
        "Silence a time range."
    def pre_emphasize(self, from_frequency: float = 50.0, normalize: bool = True) -> None:
        "Add 6 dB per octave above a frequency, and by default scale the peak to 0.99."
    def de_emphasize(self, from_frequency: float = 50.0, normalize: bool = True) -> None:
        "Take away 6 dB per octave above a frequency, and by default scale the peak to 0.99."
    def cross_correlate(self, other: Sound, scaling: str | None = None, signal_outside_time_domain: str | None = None, *, amplitude_scaling: str | None = None, signal_outside_time_domain_is: str | None = None) -> Sound:
        "Correlate with another sound at all lags, by default with a peak of 0.99."
    def concatenate(self: Any, others: Any = (), overlap: float = 0.0) -> Sound:
        "Join sounds: `first.concatenate(others)`, or `Sound.concatenate(sounds, overlap)`."
    def combine_to_stereo(self: Any, others: Sound | Sequence[Sound] = ()) -> Sound:
        "Stack channels: `left.combine_to_stereo(right)`, or `Sound.combine_to_stereo(both)`."
    def add(self, /, number: float = 0.1) -> None:
        "Add a number to every sample."
    def autocorrelate(self, /, amplitude_scaling: Literal["integral", "sum", "normalize", "peak 0.99"] | str | None = 'peak 0.99', signal_outside_time_domain_is: Literal["zero", "similar"] | str | None = 'zero', *, scaling: Literal["integral", "sum", "normalize", "peak 0.99"] | str | None = None, signal_outside_time_domain: Literal["zero", "similar"] | str | None = None) -> Sound:
        "Compare a sound with itself at every lag."
    @overload
    def change_gender(self, /, pitch_floor: float = 75.0, pitch_ceiling: float = 600.0, formant_shift_ratio: float = 1.2, new_pitch_median: float = 0.0, pitch_range_factor: float = 1.0, duration_factor: float = 1.0) -> Sound:
        "Scale the formants, move the pitch to a new median (0 keeps it), and scale its range."
    @overload
    def change_gender(self, pitch: Pitch, /, formant_shift_ratio: float = 1.2, new_pitch_median: float = 0.0, pitch_range_factor: float = 1.0, duration_factor: float = 1.0) -> Sound:
        "As for a Sound alone, with a pitch analysis of your own."
    def clone_time_domain(self, grid: TextGrid, /) -> None:
        "Give the Sound the time domain of the TextGrid. Its samples move along with its start."
    @overload
    def concatenate_recoverably(self, /) -> Any:
        "Join the sounds, and make a TextGrid that has an interval with the name of each."
    @overload
    def concatenate_recoverably(self, others: Sound | Sequence[Sound], /) -> Any:
        "Join the sounds, and make a TextGrid that has an interval with the name of each."
    @overload
    def concatenate_with_overlap(self, /, overlap: float = 0.01) -> Sound:
        "Join the sounds, letting each fade into the next."
    @overload
    def concatenate_with_overlap(self, others: Sound | Sequence[Sound], /, overlap: float = 0.01) -> Sound:
        "Join the sounds, letting each fade into the next."
    def convert_to_mono(self, /) -> Sound:
        "Average the channels."
    def convert_to_stereo(self, /) -> Sound:
        "Give a mono sound two equal channels."
    def convolve(self, second: Sound, /, amplitude_scaling: Literal["integral", "sum", "normalize", "peak 0.99"] | str | None = 'peak 0.99', signal_outside_time_domain_is: Literal["zero", "similar"] | str | None = 'zero', *, scaling: Literal["integral", "sum", "normalize", "peak 0.99"] | str | None = None, signal_outside_time_domain: Literal["zero", "similar"] | str | None = None) -> Sound:
        "Filter one sound with the other as its impulse response."
    def de_emphasize_in_place(self, /, from_frequency: float = 50.0) -> None:
        "Change the sound as \"Filter (de-emphasis)\" does."
    def down_to_matrix(self, /) -> Matrix:
        "Copy the samples to a Matrix, with a row for each channel."
    @overload
    def draw(self, /, left_time_range: float = 0.0, right_time_range: float = 0.0, left_amplitude_range: float = 0.0, right_amplitude_range: float = 0.0, garnish: bool = True, drawing_method: Literal["curve", "bars", "poles", "speckles"] | str = 'curve') -> None:
        "Draw the waveform, with the channels above each other. Equal ends mean the whole range."
    @overload
    def draw(self, grid: TextGrid, /, left_time_range: float = 0.0, right_time_range: float = 0.0, show_boundaries: bool = True, use_text_styles: bool = True, garnish: bool = True) -> None:
        "Draw the first channel of the Sound, from -1 to 1, and the tiers below it."
    def extract_all_intervals(self, grid: TextGrid, /, tier_number: int = 1, preserve_times: bool = False) -> Any:
        "Cut out each interval of a tier as a Sound, named after its label."
    def extract_channels(self, /, channel_numbers: ArrayLike = '1:64') -> Sound:
        "Make a sound of the listed channels, in that order."
    def extract_intervals(self, grid: TextGrid, /, tier_number: int = 1, preserve_times: bool = False, label_text: str = '') -> Any:
        "Cut out each interval with exactly this label as a Sound. The Sounds are numbered."
    def extract_intervals_where(self, grid: TextGrid, /, tier_number: int = 1, preserve_times: bool = False, criterion: Literal["is equal to", "is not equal to", "contains", "does not contain", "starts with", "does not start with", "ends with", "does not end with", "contains a word equal to", "does not contain a word equal to", "contains a word starting with", "does not contain a word starting with", "contains a word ending with", "does not contain a word ending with", "contains ink equal to", "does not contain ink equal to", "contains ink starting with", "does not contain ink starting with", "contains ink ending with", "does not contain ink ending with", "matches (regex)"] | str = 'is equal to', text: str = '') -> Any:
        "Cut out each interval whose label passes a test as a Sound. The Sounds are numbered."
    def extract_left_channel(self, /) -> Sound:
        "Make a mono sound of channel 1."
    def extract_non_empty_intervals(self, grid: TextGrid, /, tier_number: int = 1, preserve_times: bool = False) -> Any:
        "Cut out each interval that has a label as a Sound, named after that label."
    def extract_one_channel(self, /, channel: int | str = 1) -> Sound:
        "Make a mono sound of one channel."
    def extract_part(self, /, left_time_range: float | None = None, right_time_range: float | None = None, window_shape: Literal["rectangular", "triangular", "parabolic", "Hanning", "Hamming", "Gaussian1", "Gaussian2", "Gaussian3", "Gaussian4", "Gaussian5", "Kaiser1", "Kaiser2"] | str | None = 'rectangular', relative_width: float | None = 1.0, preserve_times: bool | None = False, *, from_time: float | None = None, to_time: float | None = None) -> Sound:
        "Copy a time range, with zeros where it reaches beyond the sound."
    def extract_part_for_overlap(self, /, left_time_range: float | None = None, right_time_range: float | None = None, overlap: float | None = 0.01, *, from_time: float | None = None, to_time: float | None = None) -> Sound:
        "Copy a time range with half the overlap more on each side, for \"Concatenate with overlap\"."
    def extract_right_channel(self, /) -> Sound:
        "Make a mono sound of channel 2."
    def fade_in(self, /, channel: int | str = 1, time: float = -10000.0, fade_time: float = 0.005, silent_from_start: bool = False) -> None:
        "Let the sound rise from silence between a time and that time plus the fade time."
    def fade_out(self, /, channel: int | str = 1, time: float = 10000.0, fade_time: float = -0.005, silent_to_end: bool = False) -> None:
        "Let the sound fall silent between a time and that time plus the fade time."
    @overload
    def filter(self, lpc: LPC, /, use_lpc_gain: bool = False) -> Sound:
        "Give the first channel the resonances of each frame, and if asked its loudness."
    @overload
    def filter(self, formants: Formant | FormantGrid, /) -> Sound:
        "Give each channel the resonance of one formant after another, and scale the peak to 0.99."
    def filter_de_emphasis(self, /, from_frequency: float = 50.0) -> Sound:
        "Lower the spectrum by 6 dB per octave above a frequency, and scale the peak to 0.99."
    def filter_formula(self, /, formula: str = 'if x<500 or x>1000 then 0 else self fi; rectangular band filter') -> Sound:
        "Run a formula on the spectrum of each channel, and transform back."
    def filter_gammatone(self, /, centre_frequency: float = 1000.0, bandwidth: float = 150.0) -> Sound:
        "Convolve with a gammatone of order 4, which leaves its centre frequency as strong as it was."
    def filter_inverse(self, lpc: LPC, /) -> Sound:
        "Take the resonances out of the first channel, which leaves the source."
    def filter_inverse_with_filter_at_time(self, lpc: LPC, /, channel: Literal["Both", "Left", "Right"] | str = 'Left', use_filter_at_time: float = 0.0) -> Sound:
        "Take the resonances of the frame that is nearest to a time out of the whole sound."
    def filter_no_scale(self, formants: Formant | FormantGrid, /) -> Sound:
        "Give each channel the resonance of one formant after another."
    def filter_one_formant(self, /, frequency: float = 1000.0, bandwidth: float = 100.0) -> Sound:
        "Pass the sound through one resonance, and scale the peak to 0.99."
    def filter_pass_hann_band(self, /, from_frequency: float = 500.0, to_frequency: float = 1000.0, smoothing: float = 100.0) -> Sound:
        "Keep a band of frequencies. Its edges slope over `smoothing` Hz to each side."
    def filter_pre_emphasis(self, /, from_frequency: float = 50.0) -> Sound:
        "Raise the spectrum by 6 dB per octave above a frequency, and scale the peak to 0.99."
    def filter_stop_hann_band(self, /, from_frequency: float = 500.0, to_frequency: float = 1000.0, smoothing: float = 100.0) -> Sound:
        "Remove the band of frequencies that \"Filter (pass Hann band)\" keeps."
    def filter_with_filter_at_time(self, lpc: LPC, /, channel: Literal["Both", "Left", "Right"] | str = 'Left', use_filter_at_time: float = 0.0) -> Sound:
        "Give the whole sound the resonances of the frame that is nearest to a time."
    def filter_with_one_formant_in_place(self, /, frequency: float = 1000.0, bandwidth: float = 100.0) -> None:
        "Change the sound as \"Filter (one formant)\" does."
    def formula_part(self, /, from_time: float = 0.0, to_time: float = 0.0, from_channel: int = 1, to_channel: int = 2, formula: str = '2 * self') -> None:
        "Give the samples in a range of times and channels the value of a formula."
    def get_absolute_extremum(self, /, left_time_range: float = 0.0, right_time_range: float = 0.0, interpolation: Literal["none", "parabolic", "cubic", "sinc70", "sinc700"] | str = 'sinc70') -> float:
        "Give the largest distance from zero in a time range."
    def get_end_time(self, /) -> float:
        "Give the end of the time domain."
    def get_energy(self, /, left_time_range: float | None = None, right_time_range: float | None = None, *, from_time: float | None = None, to_time: float | None = None) -> float:
        "Give the integral of the squared pressure over a time range, averaged over the channels."
    def get_energy_in_air(self, /) -> float:
        "Give the energy that the sound carries through a square metre of air."
    def get_intensity_db(self, /) -> float:
        "Give the power in dB above the threshold of hearing. It is undefined for silence."
    def get_maximum(self, /, left_time_range: float | None = None, right_time_range: float | None = None, interpolation: Literal["none", "parabolic", "cubic", "sinc70", "sinc700"] | str | None = 'none', *, from_time: float | None = None, to_time: float | None = None) -> float:
        "Give the highest pressure in a time range, in any channel; 0 and 0 mean the whole sound."
    def get_mean(self, /, channel: int | str = 0, left_time_range: float = 0.0, right_time_range: float = 0.0) -> float:
        "Give the mean pressure in a time range. Channel 0 means all channels."
    def get_minimum(self, /, left_time_range: float | None = None, right_time_range: float | None = None, interpolation: Literal["none", "parabolic", "cubic", "sinc70", "sinc700"] | str | None = 'none', *, from_time: float | None = None, to_time: float | None = None) -> float:
        "Give the lowest pressure in a time range, in any channel; 0 and 0 mean the whole sound."
    def get_nearest_level_crossing(self, /, channel: int | str = 1, time: float = 0.1, level: float = 0.1, search_direction: Literal["left", "right", "nearest"] | str = 'nearest') -> float:
        "Give the time, nearest to a given one, at which the pressure passes through a level."
    def get_number_of_channels(self, /) -> float:
        "Count the channels."
    def get_number_of_samples(self, /) -> int:
        "Count the samples of one channel."
    def get_power(self, /, left_time_range: float | None = None, right_time_range: float | None = None, *, from_time: float | None = None, to_time: float | None = None) -> float:
        "Give the mean of the squared pressure in a time range."
    def get_power_in_air(self, /) -> float:
        "Give the power that the sound carries through a square metre of air."
    def get_root_mean_square(self, /, left_time_range: float | None = None, right_time_range: float | None = None, *, from_time: float | None = None, to_time: float | None = None) -> float:
        "Give the square root of the power in a time range."
    def get_sample_number_from_time(self, /, time: float = 0.5) -> float:
        "Give the position of a time among the samples, as a real number that counts from 1."
    def get_sampling_frequency(self, /) -> float:
        "Give the number of samples per second."
    def get_sampling_period(self, /) -> float:
        "Give the time from one sample to the next."
    def get_shimmer_apq11(self, pulses: PointProcess, /, left_time_range: float = 0.0, right_time_range: float = 0.0, shortest_period: float = 0.0001, longest_period: float = 0.02, maximum_period_factor: float = 1.3, maximum_amplitude_factor: float = 1.6) -> float:
        "Give the amplitude perturbation quotient: how far one lies from the mean of eleven."
    def get_shimmer_apq3(self, pulses: PointProcess, /, left_time_range: float = 0.0, right_time_range: float = 0.0, shortest_period: float = 0.0001, longest_period: float = 0.02, maximum_period_factor: float = 1.3, maximum_amplitude_factor: float = 1.6) -> float:
        "Give the amplitude perturbation quotient: how far one lies from the mean of three."
    def get_shimmer_apq5(self, pulses: PointProcess, /, left_time_range: float = 0.0, right_time_range: float = 0.0, shortest_period: float = 0.0001, longest_period: float = 0.02, maximum_period_factor: float = 1.3, maximum_amplitude_factor: float = 1.6) -> float:
        "Give the amplitude perturbation quotient: how far one lies from the mean of five."
    def get_shimmer_dda(self, pulses: PointProcess, /, left_time_range: float = 0.0, right_time_range: float = 0.0, shortest_period: float = 0.0001, longest_period: float = 0.02, maximum_period_factor: float = 1.3, maximum_amplitude_factor: float = 1.6) -> float:
        "Give the mean difference of differences of amplitudes, which is three times apq3."
    def get_shimmer_local(self, pulses: PointProcess, /, left_time_range: float = 0.0, right_time_range: float = 0.0, shortest_period: float = 0.0001, longest_period: float = 0.02, maximum_period_factor: float = 1.3, maximum_amplitude_factor: float = 1.6) -> float:
        "Give the mean difference between successive amplitudes, as a fraction of their mean."
    def get_shimmer_local_db(self, pulses: PointProcess, /, left_time_range: float = 0.0, right_time_range: float = 0.0, shortest_period: float = 0.0001, longest_period: float = 0.02, maximum_period_factor: float = 1.3, maximum_amplitude_factor: float = 1.6) -> float:
        "Give the mean difference between successive amplitudes, in dB."
    def get_standard_deviation(self, /, channel: int | str = 0, left_time_range: float = 0.0, right_time_range: float = 0.0) -> float:
        "Give the spread of the samples in a time range. Channel 0 pools all channels."
    def get_start_time(self, /) -> float:
        "Give the start of the time domain."
    def get_time_from_sample_number(self, /, sample_number: int = 100) -> float:
        "Give the time of a sample, which need not exist."
    def get_time_of_maximum(self, /, left_time_range: float = 0.0, right_time_range: float = 0.0, interpolation: Literal["none", "parabolic", "cubic", "sinc70", "sinc700"] | str = 'sinc70') -> float:
        "Give the time of the highest pressure in a time range."
    def get_time_of_minimum(self, /, left_time_range: float = 0.0, right_time_range: float = 0.0, interpolation: Literal["none", "parabolic", "cubic", "sinc70", "sinc700"] | str = 'sinc70') -> float:
        "Give the time of the lowest pressure in a time range."
    def get_total_duration(self, /) -> float:
        "Give the length of the time domain."
    def get_value_at_sample_number(self, /, channel: int | str = 0, sample_number: int = 100) -> float:
        "Give one sample. Channel 0 is the mean of all channels."
    def get_value_at_time(self, /, channel: int | str = 0, time: float = 0.5, interpolation: Literal["nearest", "linear", "cubic", "sinc70", "sinc700"] | str = 'sinc70') -> float:
        "Give the pressure at a time, between the samples. Channel 0 is the mean of all channels."
    def info(self, /) -> str:
        "Describe the object."
    def lengthen_overlap_add(self, /, pitch_floor: float = 75.0, pitch_ceiling: float = 600.0, factor: float = 1.5) -> Sound:
        "Make a sound longer or shorter by a factor, and keep its pitch."
    def list_all_sample_times(self, /) -> NDArray[np.float64]:
        "Give the time of each sample."
    @overload
    def multiply(self, /, multiplication_factor: float | None = 1.5, *, factor: float | None = None) -> None:
        "Multiply every sample by a number."
    @overload
    def multiply(self, tier: IntensityTier, /, scale: bool | None = True) -> Sound:
        "Apply the tier as a gain in dB, and then scale the peak to 0.9 if asked."
    @overload
    def multiply(self, tier: AmplitudeTier, /) -> Sound:
        "Multiply each sample by the curve, and then scale the peak to 0.9."
    def multiply_by_window(self, /, window_shape: Literal["rectangular", "triangular", "parabolic", "Hanning", "Hamming", "Gaussian1", "Gaussian2", "Gaussian3", "Gaussian4", "Gaussian5", "Kaiser1", "Kaiser2"] | str = 'Hanning') -> None:
        "Taper the sound towards both ends."
    def override_sampling_frequency(self, /, new_sampling_frequency: float | None = 16000.0, *, new_frequency: float | None = None) -> None:
        "Keep the samples but space them anew, which changes the duration and the pitch."
    @overload
    def play(self, /) -> None:
        "Warn that nothing can be played, and go on. In a notebook a Sound has a player."
    @overload
    def play(self, others: PraatObject | Sequence[PraatObject], /) -> None:
        "Warn that nothing can be played, and go on. In a notebook a Sound has a player."
    @overload
    def play_part(self, /, from_time: float = 0.0, to_time: float = 10.0) -> None:
        "Warn that nothing can be played, and go on."
    @overload
    def play_part(self, others: PraatObject | Sequence[PraatObject], /, from_time: float = 0.0, to_time: float = 10.0) -> None:
        "Warn that nothing can be played, and go on."
    def pre_emphasize_in_place(self, /, from_frequency: float = 50.0) -> None:
        "Change the sound as \"Filter (pre-emphasis)\" does."
    def reduce_noise(self, /, left_noise_time_range: float = 0.0, right_noise_time_range: float = 0.0, window_length: float = 0.025, left_filter_frequency_range: float = 80.0, right_filter_frequency_range: float = 10000.0, smoothing: float = 40.0, noise_reduction: float = -20.0, noise_reduction_method: Literal["spectral-subtraction"] | str = 'spectral-subtraction') -> Sound:
        "Keep a band of frequencies, and subtract the spectrum of a stretch that holds only noise."
    def remove_noise(self, /, left_noise_time_range: float = 0.0, right_noise_time_range: float = 0.0, window_length: float = 0.025, left_filter_frequency_range: float = 80.0, right_filter_frequency_range: float = 10000.0, smoothing: float = 40.0, noise_reduction_method: Literal["spectral-subtraction"] | str = 'spectral-subtraction') -> Sound:
        "The old form of `Reduce noise`, which reduces by 20 dB."
    def rename(self, /, new_name: str = '') -> None:
        "Give the object another name. Blanks and most punctuation become underscores."
    def replace_original_sound(self, manipulation: Manipulation, /) -> None:
        "Take a copy of a Sound, in mono and without its mean. The pulses stay as they are."
    def resample(self, /, new_sampling_frequency: float | None = 10000.0, precision: int | None = 50, *, new_frequency: float | None = None) -> Sound:
        "Change the sampling frequency, without what lies above half the new one."
    def save_as_24_bit_wav_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the sounds, one after another, in a 24-bit WAV file."
    def save_as_32_bit_wav_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the sounds, one after another, in a WAV file of 32-bit whole numbers."
    def save_as_aifc_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the sounds, one after another, in a 16-bit AIFC file."
    def save_as_aiff_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the sounds, one after another, in a 16-bit AIFF file."
    def save_as_flac_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the sounds, one after another, in a 16-bit FLAC file: compressed, without loss."
    def save_as_nist_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the sounds, one after another, in a 16-bit NIST SPHERE file."
    def save_as_next_sun_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the sounds, one after another, in a 16-bit NeXT/Sun (.au) file."
    def save_as_wav_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the sounds, one after another, in a 16-bit WAV file."
    def save_as_binary_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one binary file, the quickest form to write and read."
    def save_as_short_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file that holds only their values."
    def save_as_stereo_wav_file(self, right: Sound, /, file: str | PathLike[str] = '') -> None:
        "Save two mono sounds as the channels of a 16-bit WAV file."
    def save_as_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file, with the name of each field."
    def scale_intensity(self, /, new_average_intensity: float = 70.0) -> None:
        "Scale the sound so that \"Get intensity (dB)\" gives a certain level."
    def scale_peak(self, /, new_absolute_peak: float | None = 0.99, *, new_peak: float | None = None) -> None:
        "Scale the sound so that its largest sample, of either sign, has a given size."
    def scale_times(self, grid: TextGrid, /) -> None:
        "Stretch the TextGrid to the time domain of the sound."
    def scale_times_by(self, /, factor: float | None = 2.0, *, scale: float | None = None) -> None:
        "Multiply every time in the object by a factor."
    def scale_times_to(self, /, new_start_time: float = 0.0, new_end_time: float = 1.0) -> None:
        "Stretch all times, so that the object gets a new time domain."
    def set_part_to_zero(self, /, left_time_range: float = 0.0, right_time_range: float = 0.0, cut: Literal["at exactly these times", "at nearest zero crossing"] | str = 'at nearest zero crossing') -> None:
        "Silence a time range. Cutting at zero crossings avoids clicks."
    def set_value_at_sample_number(self, /, channel: int | str = 0, sample_number: int = 100, new_value: float = 0.0) -> None:
        "Change one sample. Channel 0 means all channels."
    def shift_times_by(self, /, shift: float | None = 0.5, *, seconds: float | None = None) -> None:
        "Add a number of seconds to every time in the object."
    def shift_times_to_between_zero_and_physical_duration(self, /) -> None:
        "Make the time domain start at 0, and last exactly as long as the samples do."
    def shift_to_zero(self, /) -> None:
        "Shift all times, so that the time domain starts at 0."
    def subtract_mean(self, /) -> None:
        "Make the mean of each channel zero."
    def to_amplitude_tier_period(self, pulses: PointProcess, /, left_time_range: float = 0.0, right_time_range: float = 0.0, shortest_period: float = 0.0001, longest_period: float = 0.02, maximum_period_factor: float = 1.3) -> AmplitudeTier:
        "Give the amplitudes that shimmer compares: a windowed root mean square around each pulse."
    def to_formant_burg(self, /, time_step: float | None = 0.0, max_number_of_formants: float | None = 5.0, formant_ceiling: float | None = 5500.0, window_length: float | None = 0.025, pre_emphasis_from: float | None = 50.0, *, maximum_formant: float | None = None) -> Formant:
        "Find the formants below a ceiling in each frame, by Burg's linear prediction."
    def to_formant_keep_all(self, /, time_step: float = 0.0, max_number_of_formants: float = 5.0, formant_ceiling: float = 5500.0, window_length: float = 0.025, pre_emphasis_from: float = 50.0) -> Formant:
        "As `To Formant (burg)`, but keep the poles within 50 Hz of 0 and of the ceiling too."
    def to_formant_robust(self, /, time_step: float = 0.0, max_number_of_formants: float = 5.0, formant_ceiling: float = 5500.0, window_length: float = 0.025, pre_emphasis_from: float = 50.0, number_of_std_dev: float = 1.5, maximum_number_of_iterations: int = 5, tolerance: float = 1e-06) -> Formant:
        "Find the formants by a prediction that gives less weight to its largest errors (Lee 1988)."
    def to_harmonicity_ac(self, /, time_step: float | None = 0.01, pitch_floor: float | None = 75.0, silence_threshold: float | None = 0.1, periods_per_window: float | None = 4.5, *, minimum_pitch: float | None = None) -> Harmonicity:
        "Measure the harmonics-to-noise ratio by autocorrelation (Boersma 1993)."
    def to_harmonicity_cc(self, /, time_step: float | None = 0.01, pitch_floor: float | None = 75.0, silence_threshold: float | None = 0.1, periods_per_window: float | None = 1.0, *, minimum_pitch: float | None = None) -> Harmonicity:
        "Measure the harmonics-to-noise ratio by cross-correlation."
    def to_harmonicity_gne(self, /, minimum_frequency: float = 500.0, maximum_frequency: float = 4500.0, bandwidth: float = 1000.0, step: float = 80.0) -> Matrix:
        "Correlate the envelopes of bands of the voice source, for each pair of bands."
    def to_intensity(self, /, pitch_floor: float | None = 100.0, time_step: float | None = 0.0, subtract_mean: bool | None = True, *, minimum_pitch: float | None = None) -> Intensity:
        "Measure the sound pressure level, in a window so long that no pitch above the floor shows."
    def to_intensity_tier(self, /, pitch_floor: float = 100.0, time_step: float = 0.0, subtract_mean: bool = True) -> IntensityTier:
        "Do \"To Intensity\", and make a point of each frame."
    def to_interval_tier(self, /) -> IntervalTier:
        "Make a tier with the same time domain, and one empty interval."
    def to_lpc_autocorrelation(self, /, prediction_order: int = 16, window_length: float = 0.025, time_step: float = 0.005, pre_emphasis_frequency: float = 50.0) -> LPC:
        "Find the filter that predicts each frame from its autocorrelations. It is always stable."
    def to_lpc_burg(self, /, prediction_order: int = 16, window_length: float = 0.025, time_step: float = 0.005, pre_emphasis_frequency: float = 50.0) -> LPC:
        "Find the filter that predicts each frame, by Burg's method. Channels are averaged."
    def to_lpc_covariance(self, /, prediction_order: int = 16, window_length: float = 0.025, time_step: float = 0.005, pre_emphasis_frequency: float = 50.0) -> LPC:
        "Find the filter that predicts each frame by least squares. It may be unstable."
    @overload
    def to_ltas(self, /, bandwidth: float = 100.0) -> Ltas:
        "Measure the mean power density of the whole sound in bands of equal width."
    @overload
    def to_ltas(self, pulses: PointProcess, /, maximum_frequency: float = 5000.0, bandwidth: float = 100.0, shortest_period: float = 0.0001, longest_period: float = 0.02, maximum_period_factor: float = 1.3) -> Ltas:
        "As `To Ltas (pitch-corrected)`, with pulses of your own."
    def to_ltas_pitch_corrected(self, /, pitch_floor: float = 75.0, pitch_ceiling: float = 600.0, maximum_frequency: float = 5000.0, bandwidth: float = 100.0, shortest_period: float = 0.0001, longest_period: float = 0.02, maximum_period_factor: float = 1.3) -> Ltas:
        "Average the spectra of single periods, so that the pitch leaves no ripple in the result."
    def to_mfcc(self, /, number_of_coefficients: int | None = 12, window_length: float | None = 0.015, time_step: float | None = 0.005, first_filter_frequency: float | None = 100.0, distance_between_filters: float | None = 100.0, maximum_frequency: float | None = 0.0, *, firstFilterFreqency: float | None = None) -> MFCC:
        "Take the cosine transform of the levels in triangular filters on the mel scale."
    @overload
    def to_manipulation(self, /, time_step: float = 0.01, pitch_floor: float = 75.0, pitch_ceiling: float = 600.0) -> Manipulation:
        "Find the pulses and the pitch of a sound, so that its pitch and durations can be replaced."
    @overload
    def to_manipulation(self, pitch: Pitch, /) -> Manipulation:
        "Make a Manipulation from a pitch analysis of your own."
    @overload
    def to_pitch(self, /, time_step: float | None = 0.0, pitch_floor: float | None = 75.0, pitch_ceiling: float | None = 600.0) -> Pitch:
        "Measure the pitch by autocorrelation, with the standard settings."
    @overload
    def to_pitch(self, /, method: str, *arguments: Any, **fields: Any) -> Any:
        "Measure the pitch by autocorrelation, with the standard settings."
    def to_pitch_ac(self, /, time_step: float | None = 0.0, pitch_floor: float | None = 75.0, max_number_of_candidates: int | None = 15, very_accurate: bool | None = False, silence_threshold: float | None = 0.03, voicing_threshold: float | None = 0.45, octave_cost: float | None = 0.01, octave_jump_cost: float | None = 0.35, voiced_unvoiced_cost: float | None = 0.14, pitch_ceiling: float | None = 600.0) -> Pitch:
        "Measure the pitch by autocorrelation (Boersma 1993)."
    def to_pitch_cc(self, /, time_step: float | None = 0.0, pitch_floor: float | None = 75.0, max_number_of_candidates: int | None = 15, very_accurate: bool | None = False, silence_threshold: float | None = 0.03, voicing_threshold: float | None = 0.45, octave_cost: float | None = 0.01, octave_jump_cost: float | None = 0.35, voiced_unvoiced_cost: float | None = 0.14, pitch_ceiling: float | None = 600.0) -> Pitch:
        "Measure the pitch by cross-correlation, whose window of one period follows quick changes."
    def to_pitch_filtered_autocorrelation(self, /, time_step: float = 0.0, pitch_floor: float = 50.0, pitch_top: float = 800.0, max_number_of_candidates: int = 15, very_accurate: bool = False, attenuation_at_top: float = 0.03, silence_threshold: float = 0.09, voicing_threshold: float = 0.5, octave_cost: float = 0.055, octave_jump_cost: float = 0.35, voiced_unvoiced_cost: float = 0.14) -> Pitch:
        "Do as To Pitch (ac) after a Gaussian low-pass filter, which leaves fewer octave errors."
    def to_pitch_filtered_cross_correlation(self, /, time_step: float = 0.0, pitch_floor: float = 50.0, pitch_top: float = 800.0, max_number_of_candidates: int = 15, very_accurate: bool = False, attenuation_at_top: float = 0.03, silence_threshold: float = 0.09, voicing_threshold: float = 0.5, octave_cost: float = 0.055, octave_jump_cost: float = 0.35, voiced_unvoiced_cost: float = 0.14) -> Pitch:
        "Do as To Pitch (cc) after the filter of To Pitch (filtered autocorrelation)."
    def to_pitch_raw_autocorrelation(self, /, time_step: float = 0.0, pitch_floor: float = 75.0, pitch_ceiling: float = 600.0, max_number_of_candidates: int = 15, very_accurate: bool = False, silence_threshold: float = 0.03, voicing_threshold: float = 0.45, octave_cost: float = 0.01, octave_jump_cost: float = 0.35, voiced_unvoiced_cost: float = 0.14) -> Pitch:
        "Do as To Pitch (ac), with the ceiling next to the floor."
    def to_pitch_raw_cross_correlation(self, /, time_step: float = 0.0, pitch_floor: float = 75.0, pitch_ceiling: float = 600.0, max_number_of_candidates: int = 15, very_accurate: bool = False, silence_threshold: float = 0.03, voicing_threshold: float = 0.45, octave_cost: float = 0.01, octave_jump_cost: float = 0.35, voiced_unvoiced_cost: float = 0.14) -> Pitch:
        "Do as To Pitch (cc), with the ceiling next to the floor."
    def to_point_process_cc(self, pitch: Pitch, /) -> PointProcess:
        "Put a pulse in each voiced period, where the waveform best matches the period before."
    def to_point_process_extrema(self, /, channel: int | str = 1, include_maxima: bool = True, include_minima: bool = False, interpolation: Literal["none", "parabolic", "cubic", "sinc70", "sinc700"] | str = 'sinc70') -> PointProcess:
        "Put a point at every local maximum or minimum of a channel."
    def to_point_process_peaks(self, pitch: Pitch, /, include_maxima: bool = True, include_minima: bool = False) -> PointProcess:
        "Put a pulse at the maximum or the minimum of each voiced period; with both, at the larger."
    def to_point_process_periodic_cc(self, /, pitch_floor: float = 75.0, pitch_ceiling: float = 600.0) -> PointProcess:
        "Find the glottal pulses, by \"To Pitch\" and then \"To PointProcess (cc)\"."
    def to_point_process_periodic_peaks(self, /, pitch_floor: float = 75.0, pitch_ceiling: float = 600.0, include_maxima: bool = True, include_minima: bool = False) -> PointProcess:
        "Find the peak of each period, by \"To Pitch\" and then \"To PointProcess (peaks)\"."
    def to_point_process_zeroes(self, /, channel: int | str = 1, include_raisers: bool = True, include_fallers: bool = False) -> PointProcess:
        "Put a point wherever a channel rises or falls through zero."
    def to_power_cepstrogram(self, /, pitch_floor: float = 60.0, time_step: float = 0.002, maximum_frequency: float = 5000.0, pre_emphasis_from: float = 50.0) -> PowerCepstrogram:
        "Take the power cepstrum of each frame. A frame spans six periods of the pitch floor."
    def to_spectrogram(self, /, window_length: float = 0.005, maximum_frequency: float = 5000.0, time_step: float = 0.002, frequency_step: float = 20.0, window_shape: Literal["square (rectangular)", "Hamming (raised sine-squared)", "Bartlett (triangular)", "Welch (parabolic)", "Hanning (sine-squared)", "Gaussian"] | str = 'Gaussian') -> Spectrogram:
        "Measure the power in each frequency band, frame by frame."
    def to_spectrum(self, /, fast: bool = True) -> Spectrum:
        "Take the Fourier transform of the whole sound, with its channels averaged."
    def to_spectrum_dft(self, /) -> Spectrum:
        "Take the Fourier transform of just the samples that there are."
    def to_spectrum_fft(self, /) -> Spectrum:
        "Take the Fourier transform, after adding silence up to a power of two samples."
    def to_text_grid(self, /, all_tier_names: str = 'Mary John bell', point_tiers: str = 'bell') -> TextGrid:
        "Make a TextGrid with the same time domain, and an empty tier for each name."
    def to_text_grid_silences(self, /, pitch_floor: float = 100.0, time_step: float = 0.0, silence_threshold: float = -25.0, minimum_silent_interval: float = 0.1, minimum_sounding_interval: float = 0.1, silent_interval_label: str = 'silent', sounding_interval_label: str = 'sounding') -> TextGrid:
        "Mark where the intensity, between 80 and 8000 Hz, is far below its maximum."
    def to_text_tier(self, /) -> TextTier:
        "Make a tier with the same time domain, and no points."
    def trim_silences(self, /, trim_duration: float = 0.08, only_at_start_and_end: bool = True, pitch_floor: float = 100.0, time_step: float = 0.0, silence_threshold: float = -35.0, minimum_silent_interval_duration: float = 0.1, minimum_sounding_interval_duration: float = 0.05, save_trimming_info_as_textgrid: bool = False, trim_label: str = 'trimmed') -> Any:
        "Shorten each silence of a mono sound to the trim duration."
    @overload
    def view_edit(self, /) -> None:
        "Warn that there is no editor window, and go on."
    @overload
    def view_edit(self, others: PraatObject | Sequence[PraatObject], /) -> None:
        "Warn that there is no editor window, and go on."
    def voice_report(self, pitch: Pitch, pulses: PointProcess, /, left_time_range: float = 0.0, right_time_range: float = 0.0, left_pitch_range: float = 75.0, right_pitch_range: float = 600.0, maximum_period_factor: float = 1.3, maximum_amplitude_factor: float = 1.6, silence_threshold: float = 0.03, voicing_threshold: float = 0.45) -> str:
        "Report on the voice in a range. Periods count from 0.8 / ceiling to 1.25 / floor."
    def shift_x_by(self, /, shift: float | None = 0.5) -> None:
        "Add a number of seconds to every time in the object."
    def scale_x_by(self, /, factor: float | None = 2.0, *, scale: float | None = None) -> None:
        "Multiply every time in the object by a factor."
    def scale_x_to(self, /, new_start_time: float | None = 0.0, new_end_time: float | None = 1.0, *, new_xmin: float | None = None, new_xmax: float | None = None) -> None:
        "Stretch all times, so that the object gets a new time domain."
    def at_xy(self, /, x: float | None = 0.0, y: float | None = 0.0) -> float:
        "Interpolate bilinearly. Beyond half a cell from the outer cells, the value is undefined."
    def get_lowest_x(self, /) -> float:
        "Give the left edge of the domain."
    def get_highest_x(self, /) -> float:
        "Give the right edge of the domain."
    def get_lowest_y(self, /) -> float:
        "Give the bottom edge of the domain."
    def get_highest_y(self, /) -> float:
        "Give the top edge of the domain."
    def get_number_of_rows(self, /) -> int:
        "Count the rows."
    def get_number_of_columns(self, /) -> int:
        "Count the columns."
    def get_row_distance(self, /) -> float:
        "Give dy, the step in y from one row to the next."
    def get_column_distance(self, /) -> float:
        "Give dx, the step in x from one column to the next."
    def get_y_of_row(self, /, row_number: int | None = 1) -> float:
        "Give the y at which a row lies, or would lie."
    def get_x_of_column(self, /, column_number: int | None = 1) -> float:
        "Give the x at which a column lies, or would lie."
    def get_value_in_cell(self, /, row_number: int | None = 1, column_number: int | None = 1) -> float:
        "Give the number in a cell."
    def get_value_at_xy(self, /, x: float | None = 0.0, y: float | None = 0.0) -> float:
        "Interpolate bilinearly. Beyond half a cell from the outer cells, the value is undefined."
    def get_sum(self, /) -> float:
        "Add up all the cells."
    def set_value(self, /, row_number: int | None = 1, column_number: int | None = 1, new_value: float | None = 0.0) -> None:
        "Put a number in a cell."
    def frame_number_to_time(self, /, sample_number: int | None = 100, *, frame_number: int | None = None) -> float:
        "Give the time of a sample, which need not exist."
    def get_frame_number_from_time(self, /, time: float | None = 0.5) -> float:
        "Give the position of a time among the samples, as a real number that counts from 1."
    def get_index_from_time(self, /, time: float | None = 0.5) -> float:
        "Give the position of a time among the samples, as a real number that counts from 1."
    def get_intensity(self, /) -> float:
        "Give the power in dB above the threshold of hearing. It is undefined for silence."
    def get_number_of_frames(self, /) -> int:
        "Count the samples of one channel."
    def get_rms(self, /, left_time_range: float | None = None, right_time_range: float | None = None, *, from_time: float | None = None, to_time: float | None = None) -> float:
        "Give the square root of the power in a time range."
    def get_time_from_frame_number(self, /, sample_number: int | None = 100, *, frame_number: int | None = None) -> float:
        "Give the time of a sample, which need not exist."
    def get_time_from_index(self, /, sample_number: int | None = 100, *, sample: int | None = None) -> float:
        "Give the time of a sample, which need not exist."
    def get_time_step(self, /) -> float:
        "Give the time from one sample to the next."
    def lengthen(self, /, pitch_floor: float | None = 75.0, pitch_ceiling: float | None = 600.0, factor: float | None = 1.5, *, minimum_pitch: float | None = None, maximum_pitch: float | None = None) -> Sound:
        "Make a sound longer or shorter by a factor, and keep its pitch."
    def scale(self, /, new_absolute_peak: float | None = 0.99, *, scale: float | None = None) -> None:
        "Scale the sound so that its largest sample, of either sign, has a given size."
    def time_to_frame_number(self, /, time: float | None = 0.5) -> float:
        "Give the position of a time among the samples, as a real number that counts from 1."
    @overload
    def to_harmonicity(self, /, time_step: float | None = 0.01, pitch_floor: float | None = 75.0, silence_threshold: float | None = 0.1, periods_per_window: float | None = 1.0, *, minimum_pitch: float | None = None) -> Harmonicity:
        "Measure the harmonics-to-noise ratio by cross-correlation."
    @overload
    def to_harmonicity(self, /, method: str, *arguments: Any, **fields: Any) -> Any:
        "Measure the harmonics-to-noise ratio by cross-correlation."

class Spectrogram(_Spectrogram):
    "The power of a sound against time and frequency: a column for each frame."
    FileFormat: TypeAlias = enumerations.FileFormat
    @staticmethod
    def read(file_path: str | PathLike[str]) -> Any:
        "Read a recording, an object file or a table. A file of several objects gives a list."
    @property
    def class_name(self) -> str:
        "The name of the type."
    @property
    def full_name(self) -> str:
        "The type, and the name in quotes."
    def save(self, file_path: str | PathLike[str], format: str = 'TEXT') -> None:
        "Save an object file: \"TEXT\", \"SHORT_TEXT\" or \"BINARY\"."
    @property
    def xmin(self) -> float:
        "The start of the time domain. Setting it shifts the object."
    @xmin.setter
    def xmin(self, time: float) -> None:
        "The start of the time domain. Setting it shifts the object."
    @property
    def xmax(self) -> float:
        "The end of the time domain. Setting it shifts the object."
    @xmax.setter
    def xmax(self, time: float) -> None:
        "The end of the time domain. Setting it shifts the object."
    @property
    def nx(self) -> int:
        "The number of columns."
    @property
    def ymin(self) -> float:
        "The start of the domain of the rows."
    @property
    def ymax(self) -> float:
        "The end of the domain of the rows."
    @property
    def yrange(self) -> tuple[float, float]:
        "`ymin` and `ymax`."
    @property
    def ny(self) -> int:
        "The number of rows."
    @property
    def y1(self) -> float:
        "The centre of the first row."
    @property
    def dy(self) -> float:
        "The distance between the rows."
    def xs(self) -> FloatArray:
        "The centre of each column."
    def ys(self) -> FloatArray:
        "The centre of each row."
    def y_grid(self) -> FloatArray:
        "The `ny` + 1 edges of the rows."
    def y_bins(self) -> FloatArray:
        "The two edges (ny, 2) of each row."
    def as_array(self) -> FloatArray:
        "The `values` themselves: writing to them changes the object."
    def __array__(self, dtype: Any = None, copy: bool | None = None) -> FloatArray:
        ...
    def formula(self, formula: str, from_x: float | OpenRange | None = None, to_x: float | OpenRange | None = None, from_y: float | None = None, to_y: float | None = None, *, x_range: OpenRange | None = None, y_range: OpenRange | None = None) -> None:
        "Compute the cells with a formula; given ranges, only those that lie in them."
    def save_as_matrix_text_file(self, file: str | PathLike[str]) -> None:
        "Save the cells as an object file with a line for each row."
    def save_as_headerless_spreadsheet_file(self, file: str | PathLike[str]) -> None:
        "Save the cells alone, with tabs between them."
    @property
    def xrange(self) -> tuple[float, float]:
        "The start and end time. Setting them shifts and stretches the object."
    @xrange.setter
    def xrange(self, times: tuple[float, float]) -> None:
        "The start and end time. Setting them shifts and stretches the object."
    @property
    def x1(self) -> float:
        "The centre of the first sample, frame or column."
    @property
    def dx(self) -> float:
        "The distance between the samples, frames or columns."
    def x_grid(self) -> FloatArray:
        "The `nx` + 1 edges of the samples, frames or columns, as `pcolormesh` takes them."
    def x_bins(self) -> FloatArray:
        "The two edges (nx, 2) of each sample, frame or column."
    def __len__(self) -> int:
        ...
    @property
    def start_time(self) -> float:
        "The start of the time domain. Setting it shifts the object."
    @start_time.setter
    def start_time(self, time: float) -> None:
        "The start of the time domain. Setting it shifts the object."
    @property
    def end_time(self) -> float:
        "The end of the time domain. Setting it shifts the object."
    @end_time.setter
    def end_time(self, time: float) -> None:
        "The end of the time domain. Setting it shifts the object."
    @property
    def centre_time(self) -> float:
        "The middle of the time domain. Setting it shifts the object."
    @centre_time.setter
    def centre_time(self, time: float) -> None:
        "The middle of the time domain. Setting it shifts the object."
    @property
    def time_range(self) -> tuple[float, float]:
        "The start and end time. Setting them shifts and stretches the object."
    @time_range.setter
    def time_range(self, times: tuple[float, float]) -> None:
        "The start and end time. Setting them shifts and stretches the object."
    @property
    def duration(self) -> float:
        "The length of the time domain."
    def shift_times_to(self, time: float | str = 'start time', new_time: float = 0.0, *, shift: str | None = None, to_time: float | None = None) -> None:
        "Shift the object so that a time, or its \"start\", \"centre\" or \"end\", lies at another."
    def shift_x_to(self, x: float, new_x: float) -> None:
        "Shift the object so that one time lies at another."
    @property
    def tmin(self) -> float:
        "The start of the time domain. Setting it shifts the object."
    @tmin.setter
    def tmin(self, time: float) -> None:
        "The start of the time domain. Setting it shifts the object."
    @property
    def tmax(self) -> float:
        "The end of the time domain. Setting it shifts the object."
    @tmax.setter
    def tmax(self, time: float) -> None:
        "The end of the time domain. Setting it shifts the object."
    @property
    def total_duration(self) -> float:
        "The length of the time domain."
    @property
    def trange(self) -> tuple[float, float]:
        "The start and end time. Setting them shifts and stretches the object."
    @trange.setter
    def trange(self, times: tuple[float, float]) -> None:
        "The start and end time. Setting them shifts and stretches the object."
    @property
    def n_frames(self) -> int:
        "The number of frames, or of a sound's samples."
    def ts(self) -> FloatArray:
        "The time of each frame or sample."
    @property
    def nt(self) -> int:
        "The number of frames, or of a sound's samples."
    @property
    def t1(self) -> float:
        "The centre of the first sample, frame or column."
    @property
    def dt(self) -> float:
        "The distance between the samples, frames or columns."
    @property
    def time_step(self) -> float:
        "The distance between the samples, frames or columns."
    def t_grid(self) -> FloatArray:
        "The `nx` + 1 edges of the samples, frames or columns, as `pcolormesh` takes them."
    def t_bins(self) -> FloatArray:
        "The two edges (nx, 2) of each sample, frame or column."
    def get_end_time(self, /) -> float:
        "Give the end of the time domain."
    def get_frame_number_from_time(self, /, time: float = 0.5) -> float:
        "Give the position of a time among the frames, as a real number that counts from 1."
    def get_number_of_frames(self, /) -> int:
        "Count the analysis frames."
    def get_power_at(self, /, time: float = 0.5, frequency: float = 1000.0) -> float:
        "Give the power, interpolated between frames and between bands."
    def get_start_time(self, /) -> float:
        "Give the start of the time domain."
    def get_time_from_frame_number(self, /, frame_number: int = 1) -> float:
        "Give the time of the centre of a frame."
    def get_time_step(self, /) -> float:
        "Give the time from one frame to the next."
    def get_total_duration(self, /) -> float:
        "Give the length of the time domain."
    def info(self, /) -> str:
        "Describe the object."
    def list_all_frame_times(self, /) -> NDArray[np.float64]:
        "Give the time of the centre of each frame."
    def paint(self, /, left_time_range: float = 0.0, right_time_range: float = 0.0, left_frequency_range: float = 0.0, right_frequency_range: float = 0.0, maximum: float = 100.0, autoscaling: bool = True, dynamic_range: float = 50.0, pre_emphasis: float = 6.0, dynamic_compression: float = 0.0, garnish: bool = True) -> None:
        "Paint the levels from black at the maximum to white at the dynamic range below it."
    @overload
    def play(self, /) -> None:
        "Warn that nothing can be played, and go on. In a notebook a Sound has a player."
    @overload
    def play(self, others: PraatObject | Sequence[PraatObject], /) -> None:
        "Warn that nothing can be played, and go on. In a notebook a Sound has a player."
    @overload
    def play_part(self, /, from_time: float = 0.0, to_time: float = 10.0) -> None:
        "Warn that nothing can be played, and go on."
    @overload
    def play_part(self, others: PraatObject | Sequence[PraatObject], /, from_time: float = 0.0, to_time: float = 10.0) -> None:
        "Warn that nothing can be played, and go on."
    def rename(self, /, new_name: str = '') -> None:
        "Give the object another name. Blanks and most punctuation become underscores."
    def save_as_binary_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one binary file, the quickest form to write and read."
    def save_as_short_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file that holds only their values."
    def save_as_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file, with the name of each field."
    def scale_times_by(self, /, factor: float | None = 2.0, *, scale: float | None = None) -> None:
        "Multiply every time in the object by a factor."
    def scale_times_to(self, /, new_start_time: float = 0.0, new_end_time: float = 1.0) -> None:
        "Stretch all times, so that the object gets a new time domain."
    def shift_times_by(self, /, shift: float | None = 0.5, *, seconds: float | None = None) -> None:
        "Add a number of seconds to every time in the object."
    def shift_to_zero(self, /) -> None:
        "Shift all times, so that the time domain starts at 0."
    def to_interval_tier(self, /) -> IntervalTier:
        "Make a tier with the same time domain, and one empty interval."
    def to_matrix(self, /) -> Matrix:
        "Copy the numbers, with their coordinates."
    def to_spectrum_slice(self, /, time: float = 0.0) -> Spectrum:
        "Take the nearest frame. The real parts are the square roots of its powers."
    def to_text_grid(self, /, all_tier_names: str = 'Mary John bell', point_tiers: str = 'bell') -> TextGrid:
        "Make a TextGrid with the same time domain, and an empty tier for each name."
    def to_text_tier(self, /) -> TextTier:
        "Make a tier with the same time domain, and no points."
    @overload
    def view_edit(self, /) -> None:
        "Warn that there is no editor window, and go on."
    @overload
    def view_edit(self, others: PraatObject | Sequence[PraatObject], /) -> None:
        "Warn that there is no editor window, and go on."
    def shift_x_by(self, /, shift: float | None = 0.5) -> None:
        "Add a number of seconds to every time in the object."
    def scale_x_by(self, /, factor: float | None = 2.0, *, scale: float | None = None) -> None:
        "Multiply every time in the object by a factor."
    def scale_x_to(self, /, new_start_time: float | None = 0.0, new_end_time: float | None = 1.0, *, new_xmin: float | None = None, new_xmax: float | None = None) -> None:
        "Stretch all times, so that the object gets a new time domain."
    def frame_number_to_time(self, /, frame_number: int | None = 1) -> float:
        "Give the time of the centre of a frame."
    def time_to_frame_number(self, /, time: float | None = 0.5) -> float:
        "Give the position of a time among the frames, as a real number that counts from 1."
    def at_xy(self, /, x: float | None = 0.0, y: float | None = 0.0) -> float:
        "Interpolate bilinearly. Beyond half a cell from the outer cells, the value is undefined."
    def get_lowest_x(self, /) -> float:
        "Give the left edge of the domain."
    def get_highest_x(self, /) -> float:
        "Give the right edge of the domain."
    def get_lowest_y(self, /) -> float:
        "Give the bottom edge of the domain."
    def get_highest_y(self, /) -> float:
        "Give the top edge of the domain."
    def get_number_of_rows(self, /) -> int:
        "Count the rows."
    def get_number_of_columns(self, /) -> int:
        "Count the columns."
    def get_row_distance(self, /) -> float:
        "Give dy, the step in y from one row to the next."
    def get_column_distance(self, /) -> float:
        "Give dx, the step in x from one column to the next."
    def get_y_of_row(self, /, row_number: int | None = 1) -> float:
        "Give the y at which a row lies, or would lie."
    def get_x_of_column(self, /, column_number: int | None = 1) -> float:
        "Give the x at which a column lies, or would lie."
    def get_value_in_cell(self, /, row_number: int | None = 1, column_number: int | None = 1) -> float:
        "Give the number in a cell."
    def get_value_at_xy(self, /, x: float | None = 0.0, y: float | None = 0.0) -> float:
        "Interpolate bilinearly. Beyond half a cell from the outer cells, the value is undefined."
    def get_sum(self, /) -> float:
        "Add up all the cells."
    def set_value(self, /, row_number: int | None = 1, column_number: int | None = 1, new_value: float | None = 0.0) -> None:
        "Put a number in a cell."
    def get_minimum(self, /) -> float:
        "Give the lowest value, passing over undefined cells."
    def get_maximum(self, /) -> float:
        "Give the highest value, passing over undefined cells."

class Spectrum(_Spectrum):
    "Complex amplitudes in Pa/Hz against frequency: a row of real and one of imaginary parts."
    FileFormat: TypeAlias = enumerations.FileFormat
    @staticmethod
    def read(file_path: str | PathLike[str]) -> Any:
        "Read a recording, an object file or a table. A file of several objects gives a list."
    @property
    def class_name(self) -> str:
        "The name of the type."
    @property
    def full_name(self) -> str:
        "The type, and the name in quotes."
    def save(self, file_path: str | PathLike[str], format: str = 'TEXT') -> None:
        "Save an object file: \"TEXT\", \"SHORT_TEXT\" or \"BINARY\"."
    @property
    def xrange(self) -> tuple[float, float]:
        "`xmin` and `xmax`."
    @property
    def x1(self) -> float:
        "The centre of the first sample, frame or column."
    @property
    def dx(self) -> float:
        "The distance between the samples, frames or columns."
    def x_grid(self) -> FloatArray:
        "The `nx` + 1 edges of the samples, frames or columns, as `pcolormesh` takes them."
    def x_bins(self) -> FloatArray:
        "The two edges (nx, 2) of each sample, frame or column."
    def __len__(self) -> int:
        ...
    @property
    def xmin(self) -> float:
        "The start of the domain."
    @property
    def xmax(self) -> float:
        "The end of the domain."
    @property
    def nx(self) -> int:
        "The number of columns."
    @property
    def ymin(self) -> float:
        "The start of the domain of the rows."
    @property
    def ymax(self) -> float:
        "The end of the domain of the rows."
    @property
    def yrange(self) -> tuple[float, float]:
        "`ymin` and `ymax`."
    @property
    def ny(self) -> int:
        "The number of rows."
    @property
    def y1(self) -> float:
        "The centre of the first row."
    @property
    def dy(self) -> float:
        "The distance between the rows."
    def xs(self) -> FloatArray:
        "The centre of each column."
    def ys(self) -> FloatArray:
        "The centre of each row."
    def y_grid(self) -> FloatArray:
        "The `ny` + 1 edges of the rows."
    def y_bins(self) -> FloatArray:
        "The two edges (ny, 2) of each row."
    def as_array(self) -> FloatArray:
        "The `values` themselves: writing to them changes the object."
    def __array__(self, dtype: Any = None, copy: bool | None = None) -> FloatArray:
        ...
    def formula(self, formula: str, from_x: float | OpenRange | None = None, to_x: float | OpenRange | None = None, from_y: float | None = None, to_y: float | None = None, *, x_range: OpenRange | None = None, y_range: OpenRange | None = None) -> None:
        "Compute the cells with a formula; given ranges, only those that lie in them."
    def save_as_matrix_text_file(self, file: str | PathLike[str]) -> None:
        "Save the cells as an object file with a line for each row."
    def save_as_headerless_spreadsheet_file(self, file: str | PathLike[str]) -> None:
        "Save the cells alone, with tabs between them."
    def __init__(self, values: ArrayLike, maximum_frequency: float | Axis | None = None, y: Axis | None = None) -> None:
        "`values` are complex, or rows of real and imaginary parts, from 0 Hz to the maximum."
    @property
    def fmin(self) -> float:
        "The start of the domain."
    @property
    def lowest_frequency(self) -> float:
        "The start of the domain."
    @property
    def fmax(self) -> float:
        "The end of the domain."
    @property
    def highest_frequency(self) -> float:
        "The end of the domain."
    @property
    def nf(self) -> int:
        "The number of columns."
    @property
    def n_bins(self) -> int:
        "The number of columns."
    @property
    def df(self) -> float:
        "The distance between the samples, frames or columns."
    @property
    def bin_width(self) -> float:
        "The distance between the samples, frames or columns."
    def get_value_in_bin(self, bin_number: int) -> complex:
        "Give the complex value of a bin, whose number counts from 1."
    def set_value_in_bin(self, bin_number: int, value: complex) -> None:
        "Change the complex value of a bin, whose number counts from 1."
    def __getitem__(self, index: int) -> complex:
        ...
    def __setitem__(self, index: int, value: complex) -> None:
        ...
    def get_band_energy(self, band_floor: float | OpenRange | None = None, band_ceiling: float | None = None, *, band: OpenRange | None = None) -> float:
        "Give the energy in a band; by default, in all."
    def get_band_density(self, band_floor: float | OpenRange | None = None, band_ceiling: float | None = None, *, band: OpenRange | None = None) -> float:
        "Give the mean energy density in a band; by default, in all."
    def get_band_energy_difference(self, low_band_floor: float | OpenRange | None = None, low_band_ceiling: float | OpenRange | None = None, high_band_floor: float | None = None, high_band_ceiling: float | None = None, *, low_band: OpenRange | None = None, high_band: OpenRange | None = None) -> float:
        "Give the energy of the high band over that of the low one, in dB."
    def get_band_density_difference(self, low_band_floor: float | OpenRange | None = None, low_band_ceiling: float | OpenRange | None = None, high_band_floor: float | None = None, high_band_ceiling: float | None = None, *, low_band: OpenRange | None = None, high_band: OpenRange | None = None) -> float:
        "Give the density of the high band over that of the low one, in dB."
    def cepstral_smoothing(self, /, bandwidth: float = 500.0) -> Spectrum:
        "Smooth the levels, so that detail finer than the bandwidth, such as harmonics, is gone."
    def conjugate(self, /) -> None:
        "Change the sign of the imaginary parts, which reverses the sound in time."
    def draw(self, /, left_frequency_range: float = 0.0, right_frequency_range: float = 0.0, minimum_power: float = 0.0, maximum_power: float = 0.0, garnish: bool = True) -> None:
        "Draw the levels as a curve. An empty range of powers means the highest 60 dB."
    def draw_log_freq(self, /, left_frequency_range: float = 10.0, right_frequency_range: float = 10000.0, minimum_power: float = 0.0, maximum_power: float = 0.0, garnish: bool = True) -> None:
        "Draw the levels against the common logarithm of frequency, without the first bin."
    def filter_pass_hann_band(self, /, from_frequency: float = 500.0, to_frequency: float = 1000.0, smoothing: float = 100.0) -> None:
        "Keep a band, whose flanks reach `smoothing` to both sides of its edges. 0 means no edge."
    def filter_stop_hann_band(self, /, from_frequency: float = 500.0, to_frequency: float = 1000.0, smoothing: float = 100.0) -> None:
        "Remove a band, whose flanks reach `smoothing` to both sides of its edges. 0 means no edge."
    def get_bin_number_from_frequency(self, /, frequency: float = 2000.0) -> float:
        "Give the position of a frequency in hertz among the bins, as a real number from 1."
    def get_bin_width(self, /) -> float:
        "Give the distance from one bin to the next."
    def get_central_moment(self, /, moment: float = 3.0, power: float = 2.0) -> float:
        "Give the mean of a power of the distance from the centre of gravity."
    def get_centre_of_gravity(self, /, power: float = 2.0) -> float:
        "Give the mean frequency. Each bin weighs as its magnitude to a power: 2 weighs by energy."
    def get_frequency_from_bin_number(self, /, band_number: int = 1) -> float:
        "Give the frequency at which a bin lies, or would lie."
    def get_frequency_of_nearest_maximum(self, /, frequency: float = 1000.0) -> float:
        "Give the frequency of the peak that is nearest to a frequency, refined by a parabola."
    def get_highest_frequency(self, /) -> float:
        "Give the end of the frequency domain."
    def get_imaginary_value_in_bin(self, /, bin_number: int = 100) -> float:
        "Give the imaginary part of a bin, in Pa/Hz."
    def get_kurtosis(self, /, power: float = 2.0) -> float:
        "Give how much heavier the tails of the spectrum are than those of a Gaussian, which has 0."
    def get_lowest_frequency(self, /) -> float:
        "Give the start of the frequency domain."
    def get_number_of_bins(self, /) -> int:
        "Count the frequency bins."
    def get_real_value_in_bin(self, /, bin_number: int = 100) -> float:
        "Give the real part of a bin, in Pa/Hz."
    def get_skewness(self, /, power: float = 2.0) -> float:
        "Give the asymmetry around the centre of gravity: positive if the longer tail is above it."
    def get_sound_pressure_level_of_nearest_maximum(self, /, frequency: float = 1000.0) -> float:
        "Give the level of the peak that is nearest to a frequency, refined by a parabola."
    def get_standard_deviation(self, /, power: float = 2.0) -> float:
        "Give the spread of the frequencies around the centre of gravity."
    def info(self, /) -> str:
        "Describe the object."
    def lpc_smoothing(self, /, number_of_peaks: int | None = 5, pre_emphasis_from: float | None = 50.0, *, num_peaks: int | None = None) -> Spectrum:
        "Give the envelope that linear prediction finds, with at most so many peaks."
    def multiply(self, second: Spectrum, /) -> Spectrum:
        "Multiply the complex values bin by bin, which filters one sound with the other."
    def rename(self, /, new_name: str = '') -> None:
        "Give the object another name. Blanks and most punctuation become underscores."
    def save_as_binary_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one binary file, the quickest form to write and read."
    def save_as_short_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file that holds only their values."
    def save_as_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file, with the name of each field."
    def set_imaginary_value_in_bin(self, /, bin_number: int = 100, value: float = 0.0) -> None:
        "Change the imaginary part of a bin."
    def set_real_value_in_bin(self, /, bin_number: int = 100, value: float = 0.0) -> None:
        "Change the real part of a bin."
    def tabulate(self, /, include_bin_number: bool = False, include_frequency: bool = True, include_real_part: bool = False, include_imaginary_part: bool = False, include_energy_density: bool = False, include_power_density: bool = True) -> Table:
        "Make a table with a row for each bin."
    def to_ltas(self, /, bandwidth: float = 1000.0) -> Ltas:
        "Average the power density in bands of equal width, which have to be wider than the bins."
    def to_ltas_1_to_1(self, /) -> Ltas:
        "Give the level of each bin."
    def to_matrix(self, /) -> Matrix:
        "Copy the numbers, with their coordinates."
    def to_power_cepstrum(self, /) -> PowerCepstrum:
        "Transform the logarithm of the power spectrum back, and square the result."
    def to_sound(self, /) -> Sound:
        "Transform back. The sound starts at 0, and keeps any silence that \"Fast\" has added."
    def to_spectrum_tier_peaks(self, /) -> SpectrumTier:
        "List the local maxima of the levels, each refined by a parabola."
    @overload
    def view_edit(self, /) -> None:
        "Warn that there is no editor window, and go on."
    @overload
    def view_edit(self, others: PraatObject | Sequence[PraatObject], /) -> None:
        "Warn that there is no editor window, and go on."
    def at_xy(self, /, x: float | None = 0.0, y: float | None = 0.0) -> float:
        "Interpolate bilinearly. Beyond half a cell from the outer cells, the value is undefined."
    def get_lowest_x(self, /) -> float:
        "Give the left edge of the domain."
    def get_highest_x(self, /) -> float:
        "Give the right edge of the domain."
    def get_lowest_y(self, /) -> float:
        "Give the bottom edge of the domain."
    def get_highest_y(self, /) -> float:
        "Give the top edge of the domain."
    def get_number_of_rows(self, /) -> int:
        "Count the rows."
    def get_number_of_columns(self, /) -> int:
        "Count the columns."
    def get_row_distance(self, /) -> float:
        "Give dy, the step in y from one row to the next."
    def get_column_distance(self, /) -> float:
        "Give dx, the step in x from one column to the next."
    def get_y_of_row(self, /, row_number: int | None = 1) -> float:
        "Give the y at which a row lies, or would lie."
    def get_x_of_column(self, /, column_number: int | None = 1) -> float:
        "Give the x at which a column lies, or would lie."
    def get_value_in_cell(self, /, row_number: int | None = 1, column_number: int | None = 1) -> float:
        "Give the number in a cell."
    def get_value_at_xy(self, /, x: float | None = 0.0, y: float | None = 0.0) -> float:
        "Interpolate bilinearly. Beyond half a cell from the outer cells, the value is undefined."
    def get_sum(self, /) -> float:
        "Add up all the cells."
    def set_value(self, /, row_number: int | None = 1, column_number: int | None = 1, new_value: float | None = 0.0) -> None:
        "Put a number in a cell."
    def get_minimum(self, /) -> float:
        "Give the lowest value, passing over undefined cells."
    def get_maximum(self, /) -> float:
        "Give the highest value, passing over undefined cells."
    def get_center_of_gravity(self, /, power: float | None = 2.0) -> float:
        "Give the mean frequency. Each bin weighs as its magnitude to a power: 2 weighs by energy."

class SpectrumTier(_SpectrumTier):
    "Levels in dB/Hz at single frequencies, such as the peaks of a spectrum."
    FileFormat: TypeAlias = enumerations.FileFormat
    @staticmethod
    def read(file_path: str | PathLike[str]) -> Any:
        "Read a recording, an object file or a table. A file of several objects gives a list."
    @property
    def class_name(self) -> str:
        "The name of the type."
    @property
    def full_name(self) -> str:
        "The type, and the name in quotes."
    def save(self, file_path: str | PathLike[str], format: str = 'TEXT') -> None:
        "Save an object file: \"TEXT\", \"SHORT_TEXT\" or \"BINARY\"."
    def down_to_table(self, /) -> Table:
        "Make a table with a row for each point."
    def info(self, /) -> str:
        "Describe the object."
    def rename(self, /, new_name: str = '') -> None:
        "Give the object another name. Blanks and most punctuation become underscores."
    def save_as_binary_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one binary file, the quickest form to write and read."
    def save_as_short_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file that holds only their values."
    def save_as_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file, with the name of each field."
    @overload
    def view_edit(self, /) -> None:
        "Warn that there is no editor window, and go on."
    @overload
    def view_edit(self, others: PraatObject | Sequence[PraatObject], /) -> None:
        "Warn that there is no editor window, and go on."

class Strings(_Strings):
    "A list of texts. Scripts read it as one row."
    FileFormat: TypeAlias = enumerations.FileFormat
    @staticmethod
    def read(file_path: str | PathLike[str]) -> Any:
        "Read a recording, an object file or a table. A file of several objects gives a list."
    @property
    def class_name(self) -> str:
        "The name of the type."
    @property
    def full_name(self) -> str:
        "The type, and the name in quotes."
    def save(self, file_path: str | PathLike[str], format: str = 'TEXT') -> None:
        "Save an object file: \"TEXT\", \"SHORT_TEXT\" or \"BINARY\"."
    @overload
    def append(self, /) -> Strings:
        "Join the selected Strings objects, in list order."
    @overload
    def append(self, others: Strings | Sequence[Strings], /) -> Strings:
        "Join the selected Strings objects, in list order."
    def change(self, /, search: str = 'a', replace: str = 'a', replace_limit: int = 0, search_and_replace_are: Literal["literals", "Regular Expressions"] | str = 'literals') -> Strings:
        "Replace a text or pattern in each string, at most so many times (0: no limit)."
    def convert_to_unicode(self, /) -> None:
        "Turn backslash trigraphs into the symbols that they stand for."
    def convert_to_backslash_trigraphs(self, /) -> None:
        "Write special symbols in ASCII, as backslash trigraphs."
    def equal(self, second: Strings, /) -> float:
        "Give 1 if the two have the same strings in the same order, and otherwise 0."
    def extract_part(self, /, from_index: int = 1, to_index: int = 1) -> Strings:
        "Copy a range of strings."
    def get_number_of_strings(self, /) -> int:
        "Count the strings."
    def get_string(self, /, position: int = 1) -> str:
        "Give one string, or an empty one beyond the end."
    def info(self, /) -> str:
        "Describe the object."
    def insert_string(self, /, at_position: int = 0, string: str = '') -> None:
        "Insert a string so that it gets this position (0: at the end)."
    def list_all_strings(self, /) -> list[str]:
        "Give the strings as a string vector."
    def permute_strings(self, permutation: Permutation, /) -> Strings:
        "Copy the strings in the order of the Permutation."
    def randomize(self, /) -> None:
        "Put the strings in a random order."
    def remove_string(self, /, position: int = 1) -> None:
        "Remove one string."
    def rename(self, /, new_name: str = '') -> None:
        "Give the object another name. Blanks and most punctuation become underscores."
    def replace_all(self, /, find: str = 'a', replace_with: str = 'b', replace_limit_per_string: int = 0, find_and_replace_strings_are: Literal["literals", "regular expressions"] | str = 'literals') -> Strings:
        "Replace a text or pattern in each string, at most so many times (0: no limit)."
    def save_as_binary_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one binary file, the quickest form to write and read."
    def save_as_raw_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save each string as a line."
    def save_as_short_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file that holds only their values."
    def save_as_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file, with the name of each field."
    def set_group_labels(self, model: Discriminant, /) -> None:
        "Give the groups new labels, in their present order."
    def set_string(self, /, position: int = 1, new_string: str = '') -> None:
        "Replace one string."
    def sort(self, /) -> None:
        "Sort the items by code point, so capitals come first."
    def to_categories(self, /) -> Categories:
        "Take each string as the category of one observation."
    def to_permutation(self, /, sorting: Literal["None", "alphabetical", "number-aware"] | str = 'number-aware') -> Permutation:
        "Give the Permutation that sorts the strings. Number-aware puts \"b9\" before \"b10\"."
    def to_word_list(self, /) -> WordList:
        "Make a sorted list of the distinct strings, in which words are found quickly."
    @overload
    def view_edit(self, /) -> None:
        "Warn that there is no editor window, and go on."
    @overload
    def view_edit(self, others: PraatObject | Sequence[PraatObject], /) -> None:
        "Warn that there is no editor window, and go on."

class Table(_Table):
    "Rows of text cells under column labels. A cell that is set to a number reads as it prints."
    FileFormat: TypeAlias = enumerations.FileFormat
    @staticmethod
    def read(file_path: str | PathLike[str]) -> Any:
        "Read a recording, an object file or a table. A file of several objects gives a list."
    @property
    def class_name(self) -> str:
        "The name of the type."
    @property
    def full_name(self) -> str:
        "The type, and the name in quotes."
    def save(self, file_path: str | PathLike[str], format: str = 'TEXT') -> None:
        "Save an object file: \"TEXT\", \"SHORT_TEXT\" or \"BINARY\"."
    @overload
    def append(self, /) -> Table:
        "Put tables with the same column labels one below the other."
    @overload
    def append(self, others: Table | _TableLike | Sequence[Table | _TableLike], /) -> Table:
        "Put tables with the same column labels one below the other."
    def append_column(self, /, name: str = 'newcolumn') -> None:
        "Add a column of empty cells at the right."
    def append_difference_column(self, /, left_columns: str = '', right_columns: str = '', label: str = 'diff') -> None:
        "Add a column that holds one column minus another."
    def append_product_column(self, /, left_columns: str = '', right_columns: str = '', label: str = 'prod') -> None:
        "Add a column that holds the product of two others."
    def append_quotient_column(self, /, left_columns: str = '', right_columns: str = '', label: str = 'quot') -> None:
        "Add a column that holds one column divided by another; undefined where that is 0."
    def append_row(self, /) -> None:
        "Add a row of empty cells at the end."
    def append_sum_column(self, /, left_columns: str = '', right_columns: str = '', label: str = 'sum') -> None:
        "Add a column that holds the sum of two others."
    def bar_plot(self, /, vertical_column: str | Sequence[str] = 'speaker age', left_vertical_range: float = 0.0, right_vertical_range: float = 0.0, column_with_labels: str = '', distance_of_first_bar_from_border: float = 1.0, distance_between_bar_groups: float = 1.0, distance_between_bars_within_group: float = 0.0, colours: str | Sequence[str] = 'Grey Black', label_text_angle: float = 0.0, garnish: bool = True) -> None:
        "Draw a group of bars for each row, a bar for each column. Distances are in bar widths."
    def bar_plot_where(self, /, vertical_column: str | Sequence[str] = 'speaker age', left_vertical_range: float = 0.0, right_vertical_range: float = 0.0, column_with_labels: str = '', distance_of_first_bar_from_border: float = 1.0, distance_between_bar_groups: float = 1.0, distance_between_bars_within_group: float = 0.0, colours: str | Sequence[str] = 'Grey Black', label_text_angle: float = 0.0, garnish: bool = True, condition: str = 'row >= 1 and row <= 8') -> None:
        "Draw a bar plot of the rows for which a condition holds."
    def box_plots(self, /, data_columns: str | Sequence[str] = 'F1 F2', factor_column: str = 'Sex', left_vertical_range: float = 0.0, right_vertical_range: float = 0.0, garnish: bool = True) -> None:
        "Draw a box for each column and factor level, with whiskers, outliers and a dotted mean."
    def box_plots_where(self, /, data_columns: str | Sequence[str] = 'F1 F2', factor_column: str = '', left_vertical_range: float = 0.0, right_vertical_range: float = 0.0, garnish: bool = True, condition: str = '1') -> None:
        "Draw box plots of the rows for which a condition holds, on the axes of the whole table."
    def collapse_rows(self, /, factors: str | Sequence[str] = 'speaker dialect age vowel', columns_to_sum: str | Sequence[str] = 'number cost', columns_to_average: str | Sequence[str] = 'price', columns_to_medianize: str | Sequence[str] = 'vot', columns_to_average_logarithmically: str | Sequence[str] = 'duration', columns_to_medianize_logarithmically: str | Sequence[str] = 'F0 F1 F2 F3') -> Table:
        "Make one row for each combination of the factors, in sorted order, with its summaries."
    def distribution_plot(self, /, data_column: str = 'data', minimum_value: float = 0.0, maximum_value: float = 0.0, number_of_bins: int = 10, minimum_frequency: float = 0.0, maximum_frequency: float = 0.0, garnish: bool = True) -> None:
        "Draw how many values of a column fall in each of some equal bins."
    def distribution_plot_where(self, /, data_column: str = 'data', minimum_value: float = 0.0, maximum_value: float = 0.0, number_of_bins: int = 10, minimum_frequency: float = 0.0, maximum_frequency: float = 0.0, garnish: bool = True, condition: str = '1') -> None:
        "Draw a distribution plot of the rows for which a condition holds."
    def down_to_matrix(self, /) -> Matrix:
        "Make a Matrix of the numbers. A column of text becomes the ranks of its distinct texts."
    def down_to_table_of_real(self, /, column_for_row_labels: str = '') -> TableOfReal:
        "Make a TableOfReal, with one column as its row labels, if one is given."
    def down_to_table_of_real_columns(self, /, columns: str | Sequence[str] = 'F1 F2', column_for_row_labels: str = '') -> TableOfReal:
        "Make a TableOfReal of the named columns, in that order. Missing values become undefined."
    def draw_ellipse_standard_deviation(self, /, horizontal_column: str = '', left_horizontal_range: float = 0.0, right_horizontal_range: float = 0.0, vertical_column: str = '', left_vertical_range: float = 0.0, right_vertical_range: float = 0.0, number_of_sigmas: float = 2.0, garnish: bool = True) -> None:
        "Draw the ellipse at some standard deviations from the mean, on axes that span the data."
    def draw_ellipse_where_standard_deviation(self, /, horizontal_column: str = '', left_horizontal_range: float = 0.0, right_horizontal_range: float = 0.0, vertical_column: str = '', left_vertical_range: float = 0.0, right_vertical_range: float = 0.0, number_of_sigmas: float = 2.0, garnish: bool = True, condition: str = '1') -> None:
        "Draw the ellipse of the rows for which a condition holds."
    def draw_ellipses(self, /, horizontal_column: str = 'F2', left_horizontal_range: float = 0.0, right_horizontal_range: float = 0.0, vertical_column: str = 'F1', left_vertical_range: float = 0.0, right_vertical_range: float = 0.0, factor_column: str = 'Vowel', number_of_sigmas: float = 1.0, label_font_size: float = 12.0, garnish: bool = True) -> None:
        "Draw an ellipse for each level of a factor. A font size of 0 leaves out their labels."
    def draw_ellipses_where(self, /, horizontal_column: str = 'F2', left_horizontal_range: float = 0.0, right_horizontal_range: float = 0.0, vertical_column: str = 'F1', left_vertical_range: float = 0.0, right_vertical_range: float = 0.0, factor_column: str = 'Vowel', number_of_sigmas: float = 1.0, label_font_size: float = 12.0, garnish: bool = True, condition: str = '1') -> None:
        "Draw the ellipses of the rows for which a condition holds."
    def draw_row_from_distribution(self, /, column_with_distribution: str = '') -> int:
        "Pick a row at random, with a chance in proportion to its number in a column."
    def extract_columns_by_number(self, /, column_numbers: ArrayLike = '1 2') -> Table:
        "Extract columns, in the given order. Ranges such as 2:5 and 5:2 are allowed."
    def extract_complete_rows(self, /, columns: str | Sequence[str] = '') -> Table:
        "Extract the rows that have no missing value in some columns (none: in any column)."
    def extract_rows_where(self, /, condition: str = '1') -> Table:
        "Extract the rows for which a condition holds."
    def extract_rows_where_mahalanobis(self, /, columns: str | Sequence[str] = 'F1 F2 F3', test: Literal["equal to", "not equal to", "less than", "less than or equal to", "greater than", "greater than or equal to"] | str = 'greater than', the_number: float = 2.0, factor_column: str = '', condition: str = '1') -> Table:
        "The older form, which looks only at the rows for which a condition holds."
    def extract_rows_where_column_number(self, /, column: str = '', test: Literal["equal to", "not equal to", "less than", "less than or equal to", "greater than", "greater than or equal to"] | str = 'equal to', the_number: float = 0.0) -> Table:
        "Extract the rows whose number in a column passes a test."
    def extract_rows_where_column_text(self, /, column: str = '', test: Literal["is equal to", "is not equal to", "contains", "does not contain", "starts with", "does not start with", "ends with", "does not end with", "contains a word equal to", "does not contain a word equal to", "contains a word starting with", "does not contain a word starting with", "contains a word ending with", "does not contain a word ending with", "contains ink equal to", "does not contain ink equal to", "contains ink starting with", "does not contain ink starting with", "contains ink ending with", "does not contain ink ending with", "matches (regex)"] | str = 'is equal to', the_text: str = 'hi') -> Table:
        "Extract the rows whose text in a column passes a test."
    def formula(self, /, column: str = '', formula: str = 'abs (self)') -> None:
        "Give each cell of a column the number or the text that a formula gives, row by row."
    def formula_column_range(self, /, from_column: str = '', to_column: str = '', formula: str = 'log10 (self)') -> None:
        "Apply a formula to the cells of adjacent columns, row by row and from left to right."
    def get_pillai_score(self, /, columns: str | Sequence[str] = 'F1 F2', factor: str = 'vowel') -> float:
        "Measure how far groups are apart, by Pillai's trace in a MANOVA."
    def get_all_numbers_in_column(self, /, column_label: str = '') -> NDArray[np.float64]:
        "Give a column as a vector, in which a missing value is undefined."
    def get_all_texts_in_column(self, /, column_label: str = '') -> list[str]:
        "Give the cells of a column as a string vector."
    def get_column_index(self, /, column_label: str = '') -> int:
        "Give the number of the first column with that label, or 0."
    def get_column_label(self, /, column_number: int = 1) -> str:
        "Give the label of a column."
    def get_group_mean(self, /, column_to_average_over: str = 'salary', group_column: str = 'gender', group: str = 'F') -> float:
        "Give the mean of a column over the rows that hold the given text in another column."
    def get_maximum(self, /, column_name: str = '') -> float:
        "Give the largest number in a column."
    def get_mean(self, /, column_name: str = '') -> float:
        "Give the mean of a column."
    def get_median_absolute_deviation(self, /, column_label: str = '') -> float:
        "Give 1.4826 times the median distance from the median: a robust standard deviation."
    def get_minimum(self, /, column_name: str = '') -> float:
        "Give the smallest number in a column."
    def get_number_of_columns(self, /) -> int:
        "Count the columns."
    def get_number_of_rows(self, /) -> int:
        "Count the rows."
    def get_number_of_rows_where(self, /, condition: str = '1') -> int:
        "Count the rows for which a condition holds."
    def get_quantile(self, /, column_name: str = '', quantile: float = 0.5) -> float:
        "Give a quantile of a column; 0.5 is the median. Near 0 and 1 it can lie beyond the data."
    def get_standard_deviation(self, /, column_name: str = '') -> float:
        "Give the standard deviation of a column, with divisor n - 1."
    def get_sum(self, /, column_name: str = '') -> float:
        "Add up a column."
    def get_value(self, /, row_number: int = 1, column_name: str = '') -> str:
        "Give the text of a cell. A numeric variable gets the number that the text starts with."
    def horizontal_error_bars_plot(self, /, horizontal_column: str = 'x', left_horizontal_range: float = 0.0, right_horizontal_range: float = 0.0, vertical_column: str = 'y', left_vertical_range: float = 0.0, right_vertical_range: float = 0.0, lower_error_value_column: str = 'error1', upper_error_value_column: str = 'error2', bar_size: float = 1.0, garnish: bool = True) -> None:
        "Draw a bar from each point to the left and the right. An error column may be left empty."
    def horizontal_error_bars_plot_where(self, /, horizontal_column: str = '', left_horizontal_range: float = 0.0, right_horizontal_range: float = 0.0, vertical_column: str = '', left_vertical_range: float = 0.0, right_vertical_range: float = 0.0, lower_error_value_column: str = 'error1', upper_error_value_column: str = 'error2', bar_size: float = 1.0, garnish: bool = True, condition: str = '1') -> None:
        "Draw the horizontal error bars of the rows for which a condition holds."
    def info(self, /) -> str:
        "Describe the object."
    def insert_column(self, /, position: int = 1, name: str = 'newcolumn') -> None:
        "Add a column of empty cells, which gets the given number."
    def insert_row(self, /, position: int = 1) -> None:
        "Add a row of empty cells, which gets the given number."
    def lag_plot(self, /, data_column: str = 'errors', lag: int = 1, left_horizontal_and_vertical_range: float = 0.0, right_horizontal_and_vertical_range: float = 0.0, label_size: int = 12, label: str = '+', garnish: bool = True) -> None:
        "Plot each value of a column against the one some rows further down."
    def lag_plot_where(self, /, data_column: str = 'errors', lag: int = 1, left_horizontal_and_vertical_range: float = 0.0, right_horizontal_and_vertical_range: float = 0.0, label_size: int = 12, label: str = '+', garnish: bool = True, condition: str = '1') -> None:
        "Draw a lag plot of the rows for which a condition holds."
    def line_graph(self, /, vertical_column: str = '', left_vertical_range: float = 0.0, right_vertical_range: float = 0.0, horizontal_column: str = '', left_horizontal_range: float = 0.0, right_horizontal_range: float = 0.0, text: str = '+', text_font_size: float = 12.0, label_text_angle: float = 0.0, garnish: bool = True) -> None:
        "Connect the rows. Without a horizontal column of numbers, they lie at 1, 2 and so on."
    def line_graph_where(self, /, vertical_column: str = '', left_vertical_range: float = 0.0, right_vertical_range: float = 0.0, horizontal_column: str = '', left_horizontal_range: float = 0.0, right_horizontal_range: float = 0.0, text: str = '+', label_text_angle: float = 0.0, garnish: bool = True, condition: str = '1') -> None:
        "Draw a line graph of the rows for which a condition holds."
    def list(self, /, include_row_numbers: bool = True) -> str:
        "Print the table with tabs between its cells. An empty cell shows as a question mark."
    def list_row_numbers_where(self, /, condition: str = 'self [row, "F1"] > 800.0') -> NDArray[np.float64]:
        "Give the numbers of the rows for which a condition holds."
    def normal_probability_plot(self, /, column: str = 'F1', number_of_quantiles: int = 100, number_of_sigmas: float = 0.0, label_size: int = 12, label: str = '+', garnish: bool = True) -> None:
        "Plot the quantiles of a column against normal ones. With 0 sigmas, the axes hold them all."
    def normal_probability_plot_where(self, /, column: str = 'F0', number_of_quantiles: int = 100, number_of_sigmas: float = 0.0, label_size: int = 12, label: str = '+', garnish: bool = True, condition: str = '1') -> None:
        "Draw a normal probability plot of the rows for which a condition holds."
    def quantile_quantile_plot(self, /, horizontal_axis_column: str = '', vertical_axis_column: str = '', number_of_quantiles: int = 100, left_horizontal_range: float = 0.0, right_horizontal_range: float = 0.0, left_vertical_range: float = 0.0, right_vertical_range: float = 0.0, label_size: int = 12, label: str = '+', garnish: bool = True) -> None:
        "Plot the quantiles of one column against those of another."
    def quantile_quantile_plot_between_levels(self, /, data_column: str = 'F0', factor_column: str = 'Sex', horizontal_factor_level: str = '', vertical_factor_level: str = '', number_of_quantiles: int = 100, left_horizontal_range: float = 0.0, right_horizontal_range: float = 0.0, left_vertical_range: float = 0.0, right_vertical_range: float = 0.0, label_size: int = 12, label: str = '+', garnish: bool = True) -> None:
        "Plot the quantiles of a column at one level of a factor against those at another."
    def randomize_rows(self, /) -> None:
        "Put the rows in a random order."
    def reflect_rows(self, /) -> None:
        "Reverse the order of the rows."
    def remove_column(self, /, column_name: str = '') -> None:
        "Remove a column, unless it is the only one."
    def remove_row(self, /, row_number: int = 1) -> None:
        "Remove a row, unless it is the only one."
    def rename(self, /, new_name: str = '') -> None:
        "Give the object another name. Blanks and most punctuation become underscores."
    def rename_column(self, /, old_name: str = '', new_name: str = '') -> None:
        "Give a column another label."
    def rename_column_by_number(self, /, column_number: int = 1, new_name: str = '') -> None:
        "Give the column with that number another label."
    def report_correlation_kendall_tau(self, /, left_columns: str = '', right_columns: str = '', one_tailed_unconfidence: float = 0.025) -> str:
        "Report Kendall's tau-b of two columns, with limits by the normal approximation."
    def report_correlation_pearson_r(self, /, left_columns: str = '', right_columns: str = '', one_tailed_unconfidence: float = 0.025) -> str:
        "Report the correlation of two columns, with limits by Fisher's z."
    def report_difference_student_t(self, /, left_columns: str = '', right_columns: str = '', one_tailed_unconfidence: float = 0.025) -> str:
        "Compare two columns row by row: the paired t test."
    def report_group_difference_student_t(self, /, column: str = 'salary', group_column: str = 'gender', group_1: str = 'F', group_2: str = 'M', one_tailed_unconfidence: float = 0.025) -> str:
        "Compare the means of a column in two groups of rows, with their variances pooled."
    def report_group_difference_wilcoxon_rank_sum(self, /, column: str = 'salary', group_column: str = 'gender', group_1: str = 'F', group_2: str = 'M') -> str:
        "Compare two groups of rows by their ranks. The rank sum is the first group's U."
    def report_group_mean_student_t(self, /, column: str = 'salary', group_column: str = 'gender', group: str = 'F', one_tailed_unconfidence: float = 0.025) -> str:
        "Test whether the mean of a column in one group of rows differs from zero."
    def report_mean_student_t(self, /, column: str = '', one_tailed_unconfidence: float = 0.025) -> str:
        "Test whether the mean of a column differs from zero."
    def report_one_way_kruskal_wallis(self, /, column_with_data: str = 'Data', factor: str = 'Group') -> str:
        "Test by ranks whether the groups that a factor gives lie equally high."
    def report_one_way_anova(self, /, column_with_data: str = 'F0', factor: str = 'Vowel', table_with_means: bool = False, table_with_differences_between_means: bool = False, table_with_tukey_test: bool = False) -> Any:
        "Test whether the groups that a factor gives have equal means; they are listed by mean."
    def report_one_way_manova(self, /, columns: str | Sequence[str] = 'F1 F2', factor: str = 'vowel') -> str:
        "Test whether groups differ in several columns at once, by Pillai's trace and its kin."
    def report_robust_statistics(self, /, column_label: str = 'F1', number_of_standard_deviations: float = 1.5, tolerance: float = 1e-06, maximum_number_of_iterations: int = 30) -> str:
        "Report Huber's estimates of the location and the scale of a column."
    def report_two_way_anova(self, /, column_with_data: str = 'Data', first_factor: str = 'A', second_factor: str = 'B', table_with_means: bool = False) -> Any:
        "Test the effects of two factors and their interaction."
    def rows_to_columns(self, /, factors: str | Sequence[str] = 'dialect gender speaker', column_to_transpose: str = 'vowel', columns_to_expand: str | Sequence[str] = 'duration F0 F1 F2 F3') -> Table:
        "Make one row for each combination of the factors, and columns such as F1.a for each level."
    def save_as_binary_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one binary file, the quickest form to write and read."
    def save_as_comma_separated_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the table with commas. Text that looks like a formula gets an apostrophe in front."
    def save_as_semicolon_separated_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the table with semicolons. Text that looks like a formula gets a leading apostrophe."
    def save_as_short_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file that holds only their values."
    def save_as_tab_separated_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the table with tabs between the cells, and a question mark for an empty one."
    def save_as_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file, with the name of each field."
    def scatter_plot(self, /, horizontal_column: str = '', left_horizontal_range: float = 0.0, right_horizontal_range: float = 0.0, vertical_column: str = '', left_vertical_range: float = 0.0, right_vertical_range: float = 0.0, column_with_marks: str = '', font_size: float = 12.0, garnish: bool = True) -> None:
        "Plot one column against another, with the texts of a third as marks."
    def scatter_plot_mark(self, /, horizontal_column: str = '', left_horizontal_range: float = 0.0, right_horizontal_range: float = 0.0, vertical_column: str = '', left_vertical_range: float = 0.0, right_vertical_range: float = 0.0, mark_size: float = 1.0, garnish: bool = True, mark_string: str = '+') -> None:
        "Plot one column against another, with the same mark for all rows."
    def scatter_plot_where(self, /, horizontal_column: str = '', left_horizontal_range: float = 0.0, right_horizontal_range: float = 0.0, vertical_column: str = '', left_vertical_range: float = 0.0, right_vertical_range: float = 0.0, column_with_marks: str = '', font_size: float = 12.0, garnish: bool = True, condition: str = '1') -> None:
        "Draw a scatter plot of the rows for which a condition holds."
    def scatter_plot_where_mark(self, /, horizontal_column: str = '', left_horizontal_range: float = 0.0, right_horizontal_range: float = 0.0, vertical_column: str = '', left_vertical_range: float = 0.0, right_vertical_range: float = 0.0, mark_size: float = 1.0, garnish: bool = True, mark_string: str = '+', condition: str = '1') -> None:
        "Draw a scatter plot, with one mark, of the rows for which a condition holds."
    def search_column(self, /, column_label: str = '', value: str = '') -> int:
        "Give the number of the first row that holds exactly that text, or 0."
    def set_numeric_value(self, /, row_number: int = 1, column_name: str = '', numeric_value: float = 1.5) -> None:
        "Put a number in a cell."
    def set_string_value(self, /, row_number: int = 1, column_name: str = '', string_value: str = 'xx') -> None:
        "Put a text in a cell."
    def sort_rows(self, /, columns: str | Sequence[str] = 'dialect gender name') -> None:
        "Sort by the first column, then by the second, and so on. Tied rows keep their order."
    def standardize_columns_within_groups(self, /, columns: str | Sequence[str] = 'F1 F2', group_columns: str | Sequence[str] = 'speaker') -> None:
        "Replace columns by their z-scores within each group of rows, as in Lobanov's normalization."
    def to_classification_table_cross_validation(self, /, columns: str | Sequence[str] = 'F1 F2', factor: str = 'vowel', leave_out: str = 'speaker') -> ClassificationTable:
        "Classify the rows of each speaker, say, by a linear Discriminant of all the others."
    def to_linear_regression(self, /) -> LinearRegression:
        "Predict the last column from all the others, by least squares with an intercept."
    def to_logistic_regression(self, /, factors: str | Sequence[str] = 'F0 F1 duration', dependent_1: str = 'e', dependent_2: str = 'i') -> LogisticRegression:
        "Fit the log odds of the second outcome against the first. Both hold counts or proportions."
    def transpose(self, /) -> Table:
        "Turn rows into columns. The old labels fill the first column; the new ones are empty."
    def vertical_error_bars_plot(self, /, horizontal_column: str = '', left_horizontal_range: float = 0.0, right_horizontal_range: float = 0.0, vertical_column: str = '', left_vertical_range: float = 0.0, right_vertical_range: float = 0.0, lower_error_value_column: str = 'error1', upper_error_value_column: str = 'error2', bar_size: float = 1.0, garnish: bool = True) -> None:
        "Draw a bar down and up from each point. An error column may be left empty."
    def vertical_error_bars_plot_where(self, /, horizontal_column: str = '', left_horizontal_range: float = 0.0, right_horizontal_range: float = 0.0, vertical_column: str = '', left_vertical_range: float = 0.0, right_vertical_range: float = 0.0, lower_error_value_column: str = 'error1', upper_error_value_column: str = 'error2', bar_size: float = 1.0, garnish: bool = True, condition: str = '1') -> None:
        "Draw the vertical error bars of the rows for which a condition holds."
    @overload
    def view_edit(self, /) -> None:
        "Warn that there is no editor window, and go on."
    @overload
    def view_edit(self, others: PraatObject | Sequence[PraatObject], /) -> None:
        "Warn that there is no editor window, and go on."

class TableOfReal(_TableOfReal):
    "A matrix of numbers with row and column labels."
    FileFormat: TypeAlias = enumerations.FileFormat
    @staticmethod
    def read(file_path: str | PathLike[str]) -> Any:
        "Read a recording, an object file or a table. A file of several objects gives a list."
    @property
    def class_name(self) -> str:
        "The name of the type."
    @property
    def full_name(self) -> str:
        "The type, and the name in quotes."
    def save(self, file_path: str | PathLike[str], format: str = 'TEXT') -> None:
        "Save an object file: \"TEXT\", \"SHORT_TEXT\" or \"BINARY\"."
    @overload
    def append(self, /) -> TableOfReal:
        "Stack the tables in list order. The column labels are those of the last."
    @overload
    def append(self, others: ClassificationTable | Confusion | Correlation | Covariance | Dissimilarity | Distance | TableOfReal | _TableLike | Sequence[ClassificationTable | Confusion | Correlation | Covariance | Dissimilarity | Distance | TableOfReal | _TableLike], /) -> TableOfReal:
        "Stack the tables in list order. The column labels are those of the last."
    @overload
    def append_columns(self, /) -> TableOfReal:
        "Put the tables side by side in list order. The row labels are those of the first."
    @overload
    def append_columns(self, others: TableOfReal | _TableLike | Sequence[TableOfReal | _TableLike], /) -> TableOfReal:
        "Put the tables side by side in list order. The row labels are those of the first."
    def centre_columns(self, /) -> None:
        "Subtract from each column its mean."
    def centre_rows(self, /) -> None:
        "Subtract from each row its mean."
    def double_centre(self, /) -> None:
        "Centre the rows, and then the columns."
    def draw_as_numbers(self, /, from_row: int = 1, to_row: int = 0, format: Literal["decimal", "exponential", "free", "rational"] | str = 'free', precision: int = 5) -> None:
        "Write the cells and their labels as a table."
    def draw_as_numbers_if(self, /, from_row: int = 1, to_row: int = 0, format: Literal["decimal", "exponential", "free", "rational"] | str = 'free', precision: int = 5, condition: str = 'self <> 0') -> None:
        "Write the labels, and the cells for which a condition holds."
    def draw_as_scalable_squares(self, /, from_row: int = 1, to_row: int = 0, from_column: int = 1, to_column: int = 0, origin: Literal["top-left", "top-right", "bottom-left", "bottom-right"] | str = 'bottom-right', cell_area_scale_factor: float = 0.95, filling_order: Literal["rows", "columns", "increasing values", "decreasing values", "random"] | str = 'random', garnish: bool = True) -> None:
        "Draw the cells as squares, the first at the origin. Above a scale of 1 they can overlap."
    def draw_as_squares(self, /, from_row: int = 1, to_row: int = 0, from_column: int = 1, to_column: int = 0, garnish: bool = True) -> None:
        "Draw each cell as a square with an area that shows its size, solid if it is negative."
    def draw_biplot(self, /, left_horizontal_range: float = 0.0, right_horizontal_range: float = 0.0, left_vertical_range: float = 0.0, right_vertical_range: float = 0.0, split_factor: float = 0.5, label_size: int = 10, garnish: bool = True) -> None:
        "Plot rows and columns in the plane of the first two singular vectors of the centred table."
    def draw_box_plots(self, /, from_row: int = 0, to_row: int = 0, from_column: int = 0, to_column: int = 0, left_vertical_range: float = 0.0, right_vertical_range: float = 0.0, garnish: bool = True) -> None:
        "Draw each column's quartiles as a box, with whiskers, outliers and a dotted mean."
    def draw_column_as_distribution(self, /, column_number: int = 1, left_value_range: float = 0.0, right_value_range: float = 0.0, left_frequency_range: float = 0.0, right_frequency_range: float = 0.0, number_of_bins: int = 10, garnish: bool = True) -> None:
        "Draw how many values of a column fall in each of some equal bins."
    def draw_horizontal_lines(self, /, from_row: int = 1, to_row: int = 0) -> None:
        "Draw lines between the rows that `Draw as numbers` writes."
    def draw_left_and_right_lines(self, /, from_row: int = 1, to_row: int = 0) -> None:
        "Draw lines on both sides of what `Draw as numbers` writes."
    def draw_row_as_histogram(self, /, row_number: int = 1, left_column_range: int = 0, right_column_range: int = 0, left_vertical_range: float = 0.0, right_vertical_range: float = 0.0, horizontal_offset: float = 0.5, distance_between_bars: float = 1.0, grey_value: float = 0.7, garnish: bool = True) -> None:
        "Draw a bar for each cell of a row. Distances are in bar widths, and a grey of 1 is white."
    def draw_rows_as_histogram(self, /, row_numbers: ArrayLike = '1 2', left_column_range: int = 0, right_column_range: int = 0, left_vertical_range: float = 0.0, right_vertical_range: float = 0.0, horizontal_offset: float = 1.0, distance_between_bar_groups: float = 1.0, distance_between_bars: float = 0.0, grey_values: ArrayLike = '1.0 1.0', garnish: bool = True) -> None:
        "Draw a group of bars for each column, a bar for each row. Distances are in bar widths."
    def draw_scatter_plot(self, /, horizontal_axis_column_number: int = 1, vertical_axis_column_number: int = 2, left_row_number_range: int = 0, right_row_number_range: int = 0, left_horizontal_range: float = 0.0, right_horizontal_range: float = 0.0, left_vertical_range: float = 0.0, right_vertical_range: float = 0.0, label_size: int = 12, use_row_labels: bool = False, label: str = '+', garnish: bool = True) -> None:
        "Plot one column against another. A reversed range puts the other axis on the far side."
    def draw_scatter_plot_matrix(self, /, from_column: int = 0, to_column: int = 0, fraction_white: float = 0.1) -> None:
        "Plot each column against each other, with the row labels (or \"+\") as marks."
    def draw_top_and_bottom_lines(self, /, from_row: int = 1, to_row: int = 0) -> None:
        "Draw lines above and below what `Draw as numbers` writes."
    def draw_vectors(self, /, x1_column: int = 1, y1_column: int = 2, x2_column: int = 3, y2_column: int = 4, left_horizontal_range: float = 0.0, right_horizontal_range: float = 0.0, left_vertical_range: float = 0.0, right_vertical_range: float = 0.0, vector_type: Literal["arrow", "double arrow", "line"] | str = 'arrow', label_size: int = 10, garnish: bool = True) -> None:
        "Connect two points for each row, and write its label at the first."
    def draw_vertical_lines(self, /, from_row: int = 1, to_row: int = 0) -> None:
        "Draw lines between the columns that `Draw as numbers` writes."
    def extract_column_labels_as_strings(self, /) -> Strings:
        "List the column labels."
    def extract_columns_by_number(self, /, column_numbers: ArrayLike = '1 2') -> TableOfReal:
        "Copy the given columns, in the given order. \"1:3 7\" means 1, 2, 3 and 7."
    def extract_columns_where(self, /, condition: str = 'col mod 3 = 0') -> TableOfReal:
        "Copy the columns in any of whose cells the condition holds."
    def extract_columns_where_row(self, /, row: int = 1, is_: Literal["equal to", "not equal to", "less than", "less than or equal to", "greater than", "greater than or equal to"] | str = 'equal to', the_value: float = 0.0) -> TableOfReal:
        "Copy the columns whose value in one row passes a test."
    def extract_columns_whose_label(self, /, test: Literal["is equal to", "is not equal to", "contains", "does not contain", "starts with", "does not start with", "ends with", "does not end with", "contains a word equal to", "does not contain a word equal to", "contains a word starting with", "does not contain a word starting with", "contains a word ending with", "does not contain a word ending with", "contains ink equal to", "does not contain ink equal to", "contains ink starting with", "does not contain ink starting with", "contains ink ending with", "does not contain ink ending with", "matches (regex)"] | str = 'is equal to', the_text: str = 'a') -> TableOfReal:
        "Copy the columns whose label passes a test."
    def extract_row_labels_as_strings(self, /) -> Strings:
        "List the row labels."
    def extract_rows_by_number(self, /, row_numbers: ArrayLike = '1 2') -> TableOfReal:
        "Copy the given rows, in the given order. \"1:3 7\" means 1, 2, 3 and 7."
    def extract_rows_where(self, /, condition: str = 'row mod 3 = 0') -> TableOfReal:
        "Copy the rows in any of whose cells the condition holds."
    def extract_rows_where_column(self, /, column: int = 1, is_: Literal["equal to", "not equal to", "less than", "less than or equal to", "greater than", "greater than or equal to"] | str = 'equal to', the_value: float = 0.0) -> TableOfReal:
        "Copy the rows whose value in one column passes a test."
    def extract_rows_whose_label(self, /, test: Literal["is equal to", "is not equal to", "contains", "does not contain", "starts with", "does not start with", "ends with", "does not end with", "contains a word equal to", "does not contain a word equal to", "contains a word starting with", "does not contain a word starting with", "contains a word ending with", "does not contain a word ending with", "contains ink equal to", "does not contain ink equal to", "contains ink starting with", "does not contain ink starting with", "contains ink ending with", "does not contain ink ending with", "matches (regex)"] | str = 'is equal to', the_text: str = 'a') -> TableOfReal:
        "Copy the rows whose label passes a test."
    def formula(self, /, formula: str = 'if col = 5 then self + self [6] else self fi') -> None:
        "Give each cell the value of a formula, row by row."
    def get_column_index(self, /, column_label: str = '') -> int:
        "Give the number of the first column with this label, or 0."
    def get_column_label(self, /, column_number: int = 1) -> str:
        "Give the label of a column."
    def get_column_mean_index(self, /, column_number: int = 1) -> float:
        "Give the mean of a column."
    def get_column_mean_label(self, /, column_label: str = '') -> float:
        "Give the mean of the first column with this label."
    def get_column_stdev_index(self, /, column_number: int = 1) -> float:
        "Give the standard deviation of a column, with divisor n - 1."
    def get_column_stdev_label(self, /, column_label: str = '1') -> float:
        "Give the standard deviation of the first column with this label, with divisor n - 1."
    def get_fraction_variance(self, pca: PCA, /, first: int = 1, last: int = 1) -> float:
        "Give the share of some components in the variance of a table along all of them."
    def get_number_of_columns(self, /) -> int:
        "Count the columns."
    def get_number_of_rows(self, /) -> int:
        "Count the rows."
    def get_row_index(self, /, row_label: str = '') -> int:
        "Give the number of the first row with this label, or 0."
    def get_row_label(self, /, row_number: int = 1) -> str:
        "Give the label of a row."
    def get_table_norm(self, /) -> float:
        "Give the root of the sum of the squared cells."
    def get_value(self, /, row_number: int = 1, column_number: int = 1) -> float:
        "Give the number in a cell."
    def info(self, /) -> str:
        "Describe the object."
    def insert_column_index(self, /, column_number: int = 1) -> None:
        "Insert a column of zeros, which gets this number."
    def insert_row_index(self, /, row_number: int = 1) -> None:
        "Insert a row of zeros, which gets this number."
    def normalize_columns(self, /, norm: float = 1.0) -> None:
        "Scale each column to the given Euclidean length, without centring."
    def normalize_rows(self, /, norm: float = 1.0) -> None:
        "Scale each row to the given Euclidean length, without centring."
    def normalize_table(self, /, norm: float = 1.0) -> None:
        "Scale all cells alike, so that the table has the given norm."
    def permute_columns(self, permutation: Permutation, /) -> TableOfReal:
        "Copy the table with its columns in the order of the Permutation."
    def permute_rows(self, permutation: Permutation, /) -> TableOfReal:
        "Copy the table with its rows in the order of the Permutation."
    @overload
    def predict(self, cca: CCA, /, column_number: int = 1) -> TableOfReal:
        "Predict the dependent variables by least squares, from the columns from this one on."
    @overload
    def predict(self, fit: MultivariateRegression, /, column_number: int = 1) -> TableOfReal:
        "Predict the dependent variables for each row, from the columns from this one on."
    def remove_column_index(self, /, column_number: int = 1) -> None:
        "Remove a column, unless it is the only one."
    def remove_row_index(self, /, row_number: int = 1) -> None:
        "Remove a row, unless it is the only one."
    def rename(self, /, new_name: str = '') -> None:
        "Give the object another name. Blanks and most punctuation become underscores."
    def report_covariance_compound_symmetry(self, /, number_of_permutations: int = 100, use_correlation_instead: bool = False) -> str:
        "Test by shuffling whether all pairs of columns have the same covariance."
    def report_covariance_identity(self, /, number_of_permutations: int = 100, use_correlation_instead: bool = False) -> str:
        "Test by shuffling whether the columns are uncorrelated."
    def report_covariance_sphericity(self, /, number_of_permutations: int = 100, use_correlation_instead: bool = False) -> str:
        "Test by shuffling whether the columns are uncorrelated and have equal variances."
    def report_equality_of_covariances(self, second: TableOfReal | _TableLike, /, number_of_permutations: int = 100, use_correlation_instead: bool = False) -> str:
        "Test by shuffling whether two tables have the same covariance."
    def report_multivariate_normality(self, /, smoothing_parameter: float = 0.0) -> str:
        "Test whether the rows come from a normal distribution (BHEP). Smoothing 0 suits the size."
    def save_as_binary_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one binary file, the quickest form to write and read."
    def save_as_headerless_spreadsheet_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the labels and numbers between tabs, with a question mark for an empty label."
    def save_as_short_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file that holds only their values."
    def save_as_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file, with the name of each field."
    def select_columns_where_row(self, /, columns: ArrayLike = '1 2', row_condition: str = '1') -> TableOfReal:
        "Copy the given columns of the rows where the condition holds, as Praat did in 2003."
    def set_column_label_index(self, /, column_number: int = 1, label: str = '') -> None:
        "Label a column. A column that does not exist gives a warning."
    def set_column_label_label(self, /, old_label: str = '', new_label: str = '') -> None:
        "Relabel the first column with the old label. An absent label gives a warning."
    def set_row_label_index(self, /, row_number: int = 1, label: str = '') -> None:
        "Label a row. A row that does not exist gives a warning."
    def set_row_label_label(self, /, old_label: str = '', new_label: str = '') -> None:
        "Relabel the first row with the old label. An absent label gives a warning."
    def set_value(self, /, row_number: int = 1, column_number: int = 1, new_value: float = 0.0) -> None:
        "Put a number in a cell."
    def sort_by_column(self, /, column: int = 1, secondary_column: int = 0) -> None:
        "Sort the rows by one column, and ties by another (0: none). Undefined values go last."
    def sort_by_label(self, /, column1: int = 1, column2: int = 0) -> None:
        "Sort the rows by label, and equal labels by the values in two columns (0: none)."
    def standardize_columns(self, /) -> None:
        "Give each column mean 0 and standard deviation 1. A constant column becomes undefined."
    def standardize_rows(self, /) -> None:
        "Give each row mean 0 and standard deviation 1. A constant row becomes undefined."
    def to_cca(self, /, dimension_of_dependent_variate: int = 2) -> CCA:
        "Correlate the first columns (the dependent variate) with the remaining ones."
    def to_classification_table(self, model: Discriminant, /, pool_covariance_matrices: bool = True, use_apriori_probabilities: bool = True) -> ClassificationTable:
        "Give each row its probability of belonging to each group."
    def to_classification_table_leave_one_out(self, /, pool_covariance_matrices: bool = True, use_apriori_probabilities: bool = True) -> ClassificationTable:
        "Classify each row by a Discriminant of all the other rows: cross-validation by row."
    @overload
    def to_configuration(self, /) -> Configuration:
        "Take each row as a point."
    @overload
    def to_configuration(self, model: Discriminant, /, number_of_dimensions: int = 0) -> Configuration:
        "Project the rows on the first discriminant functions (0: all), without centring them."
    @overload
    def to_configuration(self, pca: PCA, /, number_of_dimensions: int = 0) -> Configuration:
        "Project the rows on the first components (0: all), without centring them."
    def to_configuration_lda(self, /, number_of_dimensions: int = 0) -> Configuration:
        "Project the rows on their own first discriminant functions (0: all)."
    def to_configuration_pca(self, /, number_of_dimensions: int = 2) -> Configuration:
        "Project the rows on their own first principal components."
    def to_confusion(self, /) -> Confusion:
        "Take the cells as counts: a row for each stimulus, and a column for each response."
    def to_correlation(self, /) -> Correlation:
        "Compute the Pearson correlations of the columns."
    def to_correlation_rank(self, /) -> Correlation:
        "Compute the Spearman correlations of the columns."
    def to_covariance(self, /) -> Covariance:
        "Compute the covariances of the columns, with divisor n - 1."
    def to_covariance_robust(self, /, fraction: float = 0.75) -> Covariance:
        "Estimate the covariance by minimum covariance determinant, which ignores outlying rows."
    def to_discriminant(self, /) -> Discriminant:
        "Find the directions that best separate the groups of rows that share a label."
    def to_dissimilarity(self, /) -> Dissimilarity:
        "Take the cells of a square table as dissimilarities."
    def to_distance(self, /) -> Distance:
        "Take the cells of a square table as distances."
    def to_eigen_gsvd(self, second: TableOfReal | _TableLike, /) -> Eigen:
        "For the tables A and B, solve A'A v = value B'B v."
    def to_ica(self, /, number_of_components: int = 0, contrast: Literal["negentropy", "kurtosis"] | str = 'negentropy', maximum_number_of_iterations: int = 1000, tolerance: float = 1e-08) -> ICA:
        "Separate the columns into independent sources (0: all), by whitening and FastICA."
    def to_matrix(self, /) -> Matrix:
        "Copy the cells, without the labels."
    def to_multivariate_regression(self, /, number_of_dependent_variables: int = 1) -> MultivariateRegression:
        "Fit the first columns on the remaining ones and an intercept, by least squares."
    def to_pca(self, /) -> PCA:
        "Find the principal components of the columns, as many as have any variance."
    def to_pattern_list_and_categories(self, /, left_row_range: int = 0, right_row_range: int = 0, left_column_range: int = 0, right_column_range: int = 0) -> list[Any]:
        "Take each row as a pattern, without rescaling, and its label as the category."
    def to_permutation_sort_row_labels(self, /) -> Permutation:
        "Give the Permutation that sorts the rows by label."
    def to_sscp(self, /, begin_row: int = 0, end_row: int = 0, begin_column: int = 0, end_column: int = 0) -> SSCP:
        "Sum the squares and cross products of the centred columns, in a part of the table."
    def to_sscp_row_weights(self, /, begin_row: int = 0, end_row: int = 0, begin_column: int = 0, end_column: int = 0, weights_column_number: int = 0) -> SSCP:
        "Sum the squares and cross products, each row times its weight (column 0: no weights)."
    def to_svd(self, /) -> SVD:
        "Make the thin singular value decomposition, of the transpose if the matrix is wide."
    def to_table(self, /, label_of_first_column: str = 'rowLabel') -> Table:
        "Make a Table, with the row labels in its first column. An empty label becomes \"?\"."
    def to_table_of_real_cca_bootstrap(self, /, dimension_of_dependent_variate: int = 2, number_of_resamples: int = 1000, confidence_level: float = 0.95) -> TableOfReal:
        "Give each canonical correlation a percentile interval, by resampling the rows."
    def to_table_of_real_cholesky(self, /, upper: bool = False, inverse: bool = False) -> TableOfReal:
        "Factor a symmetric table as L L', and give L or its transpose, or the inverse of that."
    def to_table_of_real_cross_correlations(self, second: TableOfReal | _TableLike, /, correlations_between: Literal["rows", "columns"] | str = 'rows', center: bool = False, normalize: bool = False) -> TableOfReal:
        "Give the dot product of each row (or column) of one table with each of the other."
    def to_table_of_real_loadings(self, cca: CCA, /) -> TableOfReal:
        "Correlate each canonical variate (dv for y, iv for x) with each column."
    @overload
    def to_table_of_real_mahalanobis(self, model: Discriminant, /, group_label: str = '', pool_covariance_matrices: bool = False) -> TableOfReal:
        "Give the Mahalanobis distance of each row to one group."
    @overload
    def to_table_of_real_mahalanobis(self, covariance: Covariance, /, centroid_from_table: bool = False) -> TableOfReal:
        "Give the Mahalanobis distance of each row to the centroid."
    def to_table_of_real_mahalanobis_all(self, model: Discriminant, /, pool_covariance_matrices: bool = False) -> TableOfReal:
        "Give each row's Mahalanobis distance to the group with its label, or 0 if there is none."
    def to_table_of_real_means_by_row_labels(self, /, expand: bool = False) -> TableOfReal:
        "Average the rows that share a label: a row per label, or with Expand one per original row."
    def to_table_of_real_medians_by_row_labels(self, /, expand: bool = False) -> TableOfReal:
        "Take medians of the rows that share a label: a row per label, or with Expand one per row."
    def to_table_of_real_mix(self, ica: ICA, /) -> TableOfReal:
        "Turn sources back into the variables; set a source to 0 first to remove it from the data."
    def to_table_of_real_project_rows(self, pca: PCA, /, number_of_dimensions_to_keep: int = 0) -> TableOfReal:
        "Project the rows on the first components (0: all), without centring them."
    def to_table_of_real_rank_columns(self, /, left_column_range: int = 0, right_column_range: int = 0) -> TableOfReal:
        "Replace the values in each of these columns by their ranks. Ties share their mean rank."
    def to_table_of_real_scores(self, cca: CCA, /, number_of_canonical_correlations: int = 0) -> TableOfReal:
        "Give the first canonical variates (0: all) of each row: those of y, then those of x."
    def to_table_of_real_unmix(self, ica: ICA, /) -> TableOfReal:
        "Give the sources behind new rows of the same variables."
    def to_table_of_real_z_scores(self, pca: PCA, /, number_of_dimensions: int = 0) -> TableOfReal:
        "Give the centred rows along the first components (0: all), in standard deviations."
    @overload
    def view_edit(self, /) -> None:
        "Warn that there is no editor window, and go on."
    @overload
    def view_edit(self, others: PraatObject | Sequence[PraatObject], /) -> None:
        "Warn that there is no editor window, and go on."

class TextGrid(_TextGrid):
    "A time domain and a list of `tiers`, each with a name and a domain of its own."
    FileFormat: TypeAlias = enumerations.FileFormat
    @staticmethod
    def read(file_path: str | PathLike[str]) -> Any:
        "Read a recording, an object file or a table. A file of several objects gives a list."
    @property
    def class_name(self) -> str:
        "The name of the type."
    @property
    def full_name(self) -> str:
        "The type, and the name in quotes."
    def save(self, file_path: str | PathLike[str], format: str = 'TEXT') -> None:
        "Save an object file: \"TEXT\", \"SHORT_TEXT\" or \"BINARY\"."
    @property
    def xrange(self) -> tuple[float, float]:
        "The start and end time. Setting them shifts and stretches the object."
    @xrange.setter
    def xrange(self, times: tuple[float, float]) -> None:
        "The start and end time. Setting them shifts and stretches the object."
    @property
    def start_time(self) -> float:
        "The start of the time domain. Setting it shifts the object."
    @start_time.setter
    def start_time(self, time: float) -> None:
        "The start of the time domain. Setting it shifts the object."
    @property
    def end_time(self) -> float:
        "The end of the time domain. Setting it shifts the object."
    @end_time.setter
    def end_time(self, time: float) -> None:
        "The end of the time domain. Setting it shifts the object."
    @property
    def centre_time(self) -> float:
        "The middle of the time domain. Setting it shifts the object."
    @centre_time.setter
    def centre_time(self, time: float) -> None:
        "The middle of the time domain. Setting it shifts the object."
    @property
    def time_range(self) -> tuple[float, float]:
        "The start and end time. Setting them shifts and stretches the object."
    @time_range.setter
    def time_range(self, times: tuple[float, float]) -> None:
        "The start and end time. Setting them shifts and stretches the object."
    @property
    def duration(self) -> float:
        "The length of the time domain."
    def shift_times_to(self, time: float | str = 'start time', new_time: float = 0.0, *, shift: str | None = None, to_time: float | None = None) -> None:
        "Shift the object so that a time, or its \"start\", \"centre\" or \"end\", lies at another."
    def shift_x_to(self, x: float, new_x: float) -> None:
        "Shift the object so that one time lies at another."
    @property
    def tmin(self) -> float:
        "The start of the time domain. Setting it shifts the object."
    @tmin.setter
    def tmin(self, time: float) -> None:
        "The start of the time domain. Setting it shifts the object."
    @property
    def tmax(self) -> float:
        "The end of the time domain. Setting it shifts the object."
    @tmax.setter
    def tmax(self, time: float) -> None:
        "The end of the time domain. Setting it shifts the object."
    @property
    def total_duration(self) -> float:
        "The length of the time domain."
    @property
    def trange(self) -> tuple[float, float]:
        "The start and end time. Setting them shifts and stretches the object."
    @trange.setter
    def trange(self, times: tuple[float, float]) -> None:
        "The start and end time. Setting them shifts and stretches the object."
    def __init__(self, start_time: float, end_time: float, tier_names: str | Sequence[Any] = (), point_tier_names: str | Sequence[str] = ()) -> None:
        "Takes tiers, or the names of empty ones. Those also in `point_tier_names` hold points."
    def to_tgt(self, *, include_empty_intervals: bool = False) -> Any:
        "Convert to a TextGrid of the package `tgt`, which you install yourself."
    @staticmethod
    def from_tgt(tgt_text_grid: Any) -> TextGrid:
        "Convert from a TextGrid of the package `tgt`. Its gaps become empty intervals."
    def append(self, tier: IntervalTier | TextTier, /) -> TextGrid:
        "Make a TextGrid that has the tier as its last."
    def clone_time_domain(self, sound: Sound, /) -> None:
        "Give the Sound the time domain of the TextGrid. Its samples move along with its start."
    @overload
    def concatenate(self, /) -> TextGrid:
        "Join TextGrids with the same kinds of tiers end to end, from time 0."
    @overload
    def concatenate(self, others: TextGrid | Sequence[TextGrid], /) -> TextGrid:
        "Join TextGrids with the same kinds of tiers end to end, from time 0."
    def convert_to_unicode(self, /) -> None:
        "Replace the backslash trigraphs in all labels by their symbols."
    def convert_to_backslash_trigraphs(self, /) -> None:
        "Spell the symbols in all labels in ASCII, such as \\sw for a schwa."
    def count_intervals_where(self, /, tier_number: int = 1, criterion: Literal["is equal to", "is not equal to", "contains", "does not contain", "starts with", "does not start with", "ends with", "does not end with", "contains a word equal to", "does not contain a word equal to", "contains a word starting with", "does not contain a word starting with", "contains a word ending with", "does not contain a word ending with", "contains ink equal to", "does not contain ink equal to", "contains ink starting with", "does not contain ink starting with", "contains ink ending with", "does not contain ink ending with", "matches (regex)"] | str = 'is equal to', text: str = 'hi') -> int:
        "Count the intervals whose label passes a test."
    def count_labels(self, /, tier_number: int = 1, label_text: str = 'a') -> int:
        "Count the intervals or points of a tier that have exactly this label."
    def count_points_where(self, /, tier_number: int = 1, criterion: Literal["is equal to", "is not equal to", "contains", "does not contain", "starts with", "does not start with", "ends with", "does not end with", "contains a word equal to", "does not contain a word equal to", "contains a word starting with", "does not contain a word starting with", "contains a word ending with", "does not contain a word ending with", "contains ink equal to", "does not contain ink equal to", "contains ink starting with", "does not contain ink starting with", "contains ink ending with", "does not contain ink ending with", "matches (regex)"] | str = 'is equal to', text: str = 'hi') -> int:
        "Count the points whose label passes a test."
    def down_to_table(self, /, include_line_number: bool = False, time_decimals: int = 6, include_tier_names: bool = True, include_empty_intervals: bool = False) -> Table:
        "Make a Table with a row for each interval and point, in order of time."
    @overload
    def draw(self, /, left_time_range: float = 0.0, right_time_range: float = 0.0, show_boundaries: bool = True, use_text_styles: bool = True, garnish: bool = True) -> None:
        "Draw the tiers, with room for a sound above them."
    @overload
    def draw(self, pitch: Pitch, /, tier_number: int = 1, left_time_range: float = 0.0, right_time_range: float = 0.0, left_frequency_range: float = 0.0, right_frequency_range: float = 500.0, font_size: float = 18.0, use_text_styles: bool = True, text_alignment: Literal["left", "centre", "center", "right"] | str = 'centre', garnish: bool = True) -> None:
        "Draw the pitch curve, with the labels of a tier just above it."
    @overload
    def draw(self, sound: Sound, /, left_time_range: float = 0.0, right_time_range: float = 0.0, show_boundaries: bool = True, use_text_styles: bool = True, garnish: bool = True) -> None:
        "Draw the first channel of the Sound, from -1 to 1, and the tiers below it."
    def draw_separately(self, pitch: Pitch, /, left_time_range: float = 0.0, right_time_range: float = 0.0, left_frequency_range: float = 0.0, right_frequency_range: float = 500.0, show_boundaries: bool = True, use_text_styles: bool = True, garnish: bool = True) -> None:
        "Draw the pitch curve, with the tiers below it."
    def draw_separately_logarithmic(self, pitch: Pitch, /, left_time_range: float = 0.0, right_time_range: float = 0.0, left_frequency_range: float = 50.0, right_frequency_range: float = 500.0, show_boundaries: bool = True, use_text_styles: bool = True, garnish: bool = True) -> None:
        "Draw the pitch curve on a logarithmic axis, with the tiers below it."
    def draw_separately_semitones(self, pitch: Pitch, /, left_time_range: float = 0.0, right_time_range: float = 0.0, left_frequency_range: float = -12.0, right_frequency_range: float = 30.0, show_boundaries: bool = True, use_text_styles: bool = True, garnish: bool = True) -> None:
        "Draw the pitch curve in semitones above 100 Hz, with the tiers below it."
    def duplicate_tier(self, /, tier_number: int = 1, position: int = 1, name: str = '') -> None:
        "Add a copy of a tier. A position past the end means the end."
    def extend_time(self, /, extend_domain_by: float = 1.0, at: Literal["end", "start"] | str = 'end') -> None:
        "Move one end of the time domain outwards. Each interval tier gains an empty interval."
    def extract_all_intervals(self, sound: Sound, /, tier_number: int = 1, preserve_times: bool = False) -> Any:
        "Cut out each interval of a tier as a Sound, named after its label."
    def extract_intervals(self, sound: Sound, /, tier_number: int = 1, preserve_times: bool = False, label_text: str = '') -> Any:
        "Cut out each interval with exactly this label as a Sound. The Sounds are numbered."
    def extract_intervals_where(self, sound: Sound, /, tier_number: int = 1, preserve_times: bool = False, criterion: Literal["is equal to", "is not equal to", "contains", "does not contain", "starts with", "does not start with", "ends with", "does not end with", "contains a word equal to", "does not contain a word equal to", "contains a word starting with", "does not contain a word starting with", "contains a word ending with", "does not contain a word ending with", "contains ink equal to", "does not contain ink equal to", "contains ink starting with", "does not contain ink starting with", "contains ink ending with", "does not contain ink ending with", "matches (regex)"] | str = 'is equal to', text: str = '') -> Any:
        "Cut out each interval whose label passes a test as a Sound. The Sounds are numbered."
    def extract_non_empty_intervals(self, sound: Sound, /, tier_number: int = 1, preserve_times: bool = False) -> Any:
        "Cut out each interval that has a label as a Sound, named after that label."
    def extract_one_tier(self, /, tier_number: int = 1) -> TextGrid:
        "Make a TextGrid of one tier, named after it."
    def extract_part(self, /, left_time_range: float = 0.0, right_time_range: float = 1.0, preserve_times: bool = False) -> TextGrid:
        "Cut out a time range. Intervals are cut to fit, and an empty range gives a copy."
    def extract_tier(self, /, tier_number: int = 1) -> Any:
        "Make a tier an object of its own: an IntervalTier or a TextTier."
    def get_centre_points(self, /, tier_number: int = 1, criterion: Literal["is equal to", "is not equal to", "contains", "does not contain", "starts with", "does not start with", "ends with", "does not end with", "contains a word equal to", "does not contain a word equal to", "contains a word starting with", "does not contain a word starting with", "contains a word ending with", "does not contain a word ending with", "contains ink equal to", "does not contain ink equal to", "contains ink starting with", "does not contain ink starting with", "contains ink ending with", "does not contain ink ending with", "matches (regex)"] | str = 'is equal to', text: str = 'hi') -> PointProcess:
        "Collect the centres of the intervals whose label passes a test."
    def get_end_points(self, /, tier_number: int = 1, criterion: Literal["is equal to", "is not equal to", "contains", "does not contain", "starts with", "does not start with", "ends with", "does not end with", "contains a word equal to", "does not contain a word equal to", "contains a word starting with", "does not contain a word starting with", "contains a word ending with", "does not contain a word ending with", "contains ink equal to", "does not contain ink equal to", "contains ink starting with", "does not contain ink starting with", "contains ink ending with", "does not contain ink ending with", "matches (regex)"] | str = 'is equal to', text: str = 'hi') -> PointProcess:
        "Collect the ends of the intervals whose label passes a test."
    def get_end_time(self, /) -> float:
        "Give the end of the time domain."
    def get_end_time_of_interval(self, /, tier_number: int = 1, interval_number: int = 1) -> float:
        "Give the time at which an interval ends."
    def get_high_index_from_time(self, /, tier_number: int = 1, time: float = 0.5) -> int:
        "Find the first point at or after a time: one past the last if none is, 0 in an empty tier."
    def get_high_interval_at_time(self, /, tier_number: int = 1, time: float = 0.5) -> int:
        "Find the interval that holds a time: on a boundary the right one, and 0 at the end."
    def get_interval_at_time(self, /, tier_number: int = 1, time: float = 0.5) -> int:
        "Find the interval that holds a time: on a boundary the right one, and 0 if there is none."
    def get_interval_boundary_from_time(self, /, tier_number: int = 1, time: float = 0.5) -> int:
        "Find the interval that starts at a boundary; 0 if the time is not exactly a boundary."
    def get_interval_edge_from_time(self, /, tier_number: int = 1, time: float = 0.5) -> int:
        "Find the interval that starts exactly at a time, or else ends there; 0 if none does."
    def get_label_of_interval(self, /, tier_number: int = 1, interval_number: int = 1) -> str:
        "Give the text of an interval."
    def get_label_of_point(self, /, tier_number: int = 1, point_number: int = 1) -> str:
        "Give the text of a point."
    def get_low_index_from_time(self, /, tier_number: int = 1, time: float = 0.5) -> int:
        "Find the last point at or before a time; 0 if there is none."
    def get_low_interval_at_time(self, /, tier_number: int = 1, time: float = 0.5) -> int:
        "Find the interval that holds a time: on a boundary the left one, and 0 at the start."
    def get_nearest_index_from_time(self, /, tier_number: int = 1, time: float = 0.5) -> int:
        "Find the point nearest to a time, the earlier one at a tie; 0 in an empty tier."
    def get_number_of_intervals(self, /, tier_number: int = 1) -> int:
        "Count the intervals of a tier, the empty ones included."
    def get_number_of_points(self, /, tier_number: int = 1) -> int:
        "Count the points of a tier."
    def get_number_of_tiers(self, /) -> int:
        "Count the tiers."
    def get_points(self, /, tier_number: int = 1, criterion: Literal["is equal to", "is not equal to", "contains", "does not contain", "starts with", "does not start with", "ends with", "does not end with", "contains a word equal to", "does not contain a word equal to", "contains a word starting with", "does not contain a word starting with", "contains a word ending with", "does not contain a word ending with", "contains ink equal to", "does not contain ink equal to", "contains ink starting with", "does not contain ink starting with", "contains ink ending with", "does not contain ink ending with", "matches (regex)"] | str = 'is equal to', text: str = 'hi') -> PointProcess:
        "Collect the points whose label passes a test."
    def get_points_followed(self, /, tier_number: int = 1, criterion: Literal["is equal to", "is not equal to", "contains", "does not contain", "starts with", "does not start with", "ends with", "does not end with", "contains a word equal to", "does not contain a word equal to", "contains a word starting with", "does not contain a word starting with", "contains a word ending with", "does not contain a word ending with", "contains ink equal to", "does not contain ink equal to", "contains ink starting with", "does not contain ink starting with", "contains ink ending with", "does not contain ink ending with", "matches (regex)"] | str = 'is equal to', text: str = 'hi', next_criterion: Literal["is equal to", "is not equal to", "contains", "does not contain", "starts with", "does not start with", "ends with", "does not end with", "contains a word equal to", "does not contain a word equal to", "contains a word starting with", "does not contain a word starting with", "contains a word ending with", "does not contain a word ending with", "contains ink equal to", "does not contain ink equal to", "contains ink starting with", "does not contain ink starting with", "contains ink ending with", "does not contain ink ending with", "matches (regex)"] | str = 'is equal to', next_text: str = 'there') -> PointProcess:
        "Collect the points whose label passes a test, if the label after passes another."
    def get_points_preceded(self, /, tier_number: int = 1, criterion: Literal["is equal to", "is not equal to", "contains", "does not contain", "starts with", "does not start with", "ends with", "does not end with", "contains a word equal to", "does not contain a word equal to", "contains a word starting with", "does not contain a word starting with", "contains a word ending with", "does not contain a word ending with", "contains ink equal to", "does not contain ink equal to", "contains ink starting with", "does not contain ink starting with", "contains ink ending with", "does not contain ink ending with", "matches (regex)"] | str = 'is equal to', text: str = 'there', previous_criterion: Literal["is equal to", "is not equal to", "contains", "does not contain", "starts with", "does not start with", "ends with", "does not end with", "contains a word equal to", "does not contain a word equal to", "contains a word starting with", "does not contain a word starting with", "contains a word ending with", "does not contain a word ending with", "contains ink equal to", "does not contain ink equal to", "contains ink starting with", "does not contain ink starting with", "contains ink ending with", "does not contain ink ending with", "matches (regex)"] | str = 'is equal to', previous_text: str = 'hi') -> PointProcess:
        "Collect the points whose label passes a test, if the label before passes another."
    def get_start_time(self, /) -> float:
        "Give the start of the time domain."
    def get_start_time_of_interval(self, /, tier_number: int = 1, interval_number: int = 1) -> float:
        "Give the time at which an interval starts."
    def get_starting_points(self, /, tier_number: int = 1, criterion: Literal["is equal to", "is not equal to", "contains", "does not contain", "starts with", "does not start with", "ends with", "does not end with", "contains a word equal to", "does not contain a word equal to", "contains a word starting with", "does not contain a word starting with", "contains a word ending with", "does not contain a word ending with", "contains ink equal to", "does not contain ink equal to", "contains ink starting with", "does not contain ink starting with", "contains ink ending with", "does not contain ink ending with", "matches (regex)"] | str = 'is equal to', text: str = 'hi') -> PointProcess:
        "Collect the starts of the intervals whose label passes a test."
    def get_tier_name(self, /, tier_number: int = 1) -> str:
        "Give the name of a tier."
    def get_time_of_point(self, /, tier_number: int = 1, point_number: int = 1) -> float:
        "Give the time of a point."
    def get_total_duration(self, /) -> float:
        "Give the length of the time domain."
    def get_total_duration_of_intervals_where(self, /, tier_number: int = 1, criterion: Literal["is equal to", "is not equal to", "contains", "does not contain", "starts with", "does not start with", "ends with", "does not end with", "contains a word equal to", "does not contain a word equal to", "contains a word starting with", "does not contain a word starting with", "contains a word ending with", "does not contain a word ending with", "contains ink equal to", "does not contain ink equal to", "contains ink starting with", "does not contain ink starting with", "contains ink ending with", "does not contain ink ending with", "matches (regex)"] | str = 'is equal to', text: str = 'hi') -> float:
        "Add up the durations of the intervals whose label passes a test."
    def info(self, /) -> str:
        "Describe the object."
    def insert_boundary(self, /, tier_number: int = 1, time: float = 0.5) -> None:
        "Split the interval at a time. Its text stays on the left."
    def insert_interval_tier(self, /, position: int = 1, name: str = '') -> None:
        "Add a tier with one empty interval. A position past the end means the end."
    def insert_point(self, /, tier_number: int = 1, time: float = 0.5, text: str = '') -> None:
        "Add a point at a time that has none yet."
    def insert_point_tier(self, /, position: int = 1, name: str = '') -> None:
        "Add a tier without points. A position past the end means the end."
    def is_interval_tier(self, /, tier_number: int = 1) -> float:
        "Give 1 for a tier of intervals, and 0 for one of points."
    def list(self, /, include_line_number: bool = False, time_decimals: int = 6, include_tier_names: bool = True, include_empty_intervals: bool = False) -> str:
        "Print a line for each interval and point, in order of time. An empty text shows as \"?\"."
    @overload
    def merge(self, /, equalize_domains: bool = True) -> TextGrid:
        "Put all tiers in one TextGrid, and perhaps fill each out with empty intervals."
    @overload
    def merge(self, others: TextGrid | Sequence[TextGrid], /, equalize_domains: bool = True) -> TextGrid:
        "Put all tiers in one TextGrid, and perhaps fill each out with empty intervals."
    @overload
    def play(self, /) -> None:
        "Warn that nothing can be played, and go on. In a notebook a Sound has a player."
    @overload
    def play(self, others: PraatObject | Sequence[PraatObject], /) -> None:
        "Warn that nothing can be played, and go on. In a notebook a Sound has a player."
    @overload
    def play_part(self, /, from_time: float = 0.0, to_time: float = 10.0) -> None:
        "Warn that nothing can be played, and go on."
    @overload
    def play_part(self, others: PraatObject | Sequence[PraatObject], /, from_time: float = 0.0, to_time: float = 10.0) -> None:
        "Warn that nothing can be played, and go on."
    def remove_boundary_at_time(self, /, tier_number: int = 1, time: float = 0.5) -> None:
        "Join the two intervals that meet exactly at a time. Their texts are joined too."
    def remove_left_boundary(self, /, tier_number: int = 1, interval_number: int = 2) -> None:
        "Join an interval with the one before it. Their texts are joined too."
    def remove_point(self, /, tier_number: int = 1, point_number: int = 2) -> None:
        "Remove a point by its number."
    def remove_points(self, /, tier_number: int = 1, criterion: Literal["is equal to", "is not equal to", "contains", "does not contain", "starts with", "does not start with", "ends with", "does not end with", "contains a word equal to", "does not contain a word equal to", "contains a word starting with", "does not contain a word starting with", "contains a word ending with", "does not contain a word ending with", "contains ink equal to", "does not contain ink equal to", "contains ink starting with", "does not contain ink starting with", "contains ink ending with", "does not contain ink ending with", "matches (regex)"] | str = 'is equal to', text: str = 'hi') -> None:
        "Remove the points whose label passes a test."
    def remove_right_boundary(self, /, tier_number: int = 1, interval_number: int = 2) -> None:
        "Join an interval with the one after it. Their texts are joined too."
    def remove_tier(self, /, tier_number: int = 1) -> None:
        "Remove a tier, unless it is the only one."
    def rename(self, /, new_name: str = '') -> None:
        "Give the object another name. Blanks and most punctuation become underscores."
    def replace_interval_texts(self, /, tier_number: int = 1, left_interval_range: int = 1, right_interval_range: int = 0, search: str = 'a', replace: str = 'b', search_and_replace_strings_are: Literal["literals", "Regular Expressions"] | str = 'literals') -> None:
        "Replace every occurrence in the labels of a range of intervals or points; 0 means the edge."
    def replace_point_texts(self, /, tier_number: int = 1, left_interval_range: int = 1, right_interval_range: int = 0, search: str = 'a', replace: str = 'b', search_and_replace_strings_are: Literal["literals", "Regular Expressions"] | str = 'literals') -> None:
        "Replace every occurrence in the labels of a range of intervals or points; 0 means the edge."
    def save_as_binary_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one binary file, the quickest form to write and read."
    def save_as_chronological_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the intervals and points of all tiers in one list, in order of time."
    def save_as_short_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file that holds only their values."
    def save_as_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file, with the name of each field."
    def scale_times(self, sound: LongSound | Sound, /) -> None:
        "Stretch the TextGrid to the time domain of the sound."
    def scale_times_by(self, /, factor: float | None = 2.0, *, scale: float | None = None) -> None:
        "Multiply every time in the object by a factor."
    def scale_times_to(self, /, new_start_time: float = 0.0, new_end_time: float = 1.0) -> None:
        "Stretch all times, so that the object gets a new time domain."
    def set_interval_text(self, /, tier_number: int = 1, interval_number: int = 1, text: str = '') -> None:
        "Give an interval another text."
    def set_point_text(self, /, tier_number: int = 1, point_number: int = 1, text: str = '') -> None:
        "Give a point another text."
    def set_tier_name(self, /, tier_number: int = 1, name: str = '') -> None:
        "Give a tier another name."
    def shift_times_by(self, /, shift: float | None = 0.5, *, seconds: float | None = None) -> None:
        "Add a number of seconds to every time in the object."
    def shift_to_zero(self, /) -> None:
        "Shift all times, so that the time domain starts at 0."
    def speckle_separately(self, pitch: Pitch, /, left_time_range: float = 0.0, right_time_range: float = 0.0, left_frequency_range: float = 0.0, right_frequency_range: float = 500.0, show_boundaries: bool = True, use_text_styles: bool = True, garnish: bool = True) -> None:
        "Draw a speckle for each voiced frame, with the tiers below."
    def tabulate_occurrences(self, /, search_tiers: ArrayLike = '1 2', criterion: Literal["is equal to", "is not equal to", "contains", "does not contain", "starts with", "does not start with", "ends with", "does not end with", "contains a word equal to", "does not contain a word equal to", "contains a word starting with", "does not contain a word starting with", "contains a word ending with", "does not contain a word ending with", "contains ink equal to", "does not contain ink equal to", "contains ink starting with", "does not contain ink starting with", "contains ink ending with", "does not contain ink ending with", "matches (regex)"] | str = 'is equal to', text: str = 'hello', case_sensitive: bool = False) -> Table:
        "Make a Table of the labels that pass a test, each with its time or its interval's centre."
    def to_duration_tier(self, /, tier_number: int = 1, time_scale_factor: float = 2.0, left_transition_duration: float = 1e-10, right_transition_duration: float = 1e-10, criterion: Literal["is equal to", "is not equal to", "contains", "does not contain", "starts with", "does not start with", "ends with", "does not end with", "contains a word equal to", "does not contain a word equal to", "contains a word starting with", "does not contain a word starting with", "contains a word ending with", "does not contain a word ending with", "contains ink equal to", "does not contain ink equal to", "contains ink starting with", "does not contain ink starting with", "contains ink ending with", "does not contain ink ending with", "matches (regex)"] | str = 'starts with', text: str = 'hi') -> DurationTier:
        "Make a tier that stretches the intervals whose label passes a test, and keeps the others."
    def to_text_grid_scale_times(self, tier: DurationTier, /) -> TextGrid:
        "Move all times to where they lie in a sound that is resynthesised with this DurationTier."
    @overload
    def view_edit(self, /) -> None:
        "Warn that there is no editor window, and go on."
    @overload
    def view_edit(self, others: PraatObject | Sequence[PraatObject], /) -> None:
        "Warn that there is no editor window, and go on."
    def shift_x_by(self, /, shift: float | None = 0.5) -> None:
        "Add a number of seconds to every time in the object."
    def scale_x_by(self, /, factor: float | None = 2.0, *, scale: float | None = None) -> None:
        "Multiply every time in the object by a factor."
    def scale_x_to(self, /, new_start_time: float | None = 0.0, new_end_time: float | None = 1.0, *, new_xmin: float | None = None, new_xmax: float | None = None) -> None:
        "Stretch all times, so that the object gets a new time domain."

class TextTier(_TextTier):
    "Labelled points, as the parallel lists `times` and `labels`, sorted by time."
    FileFormat: TypeAlias = enumerations.FileFormat
    @staticmethod
    def read(file_path: str | PathLike[str]) -> Any:
        "Read a recording, an object file or a table. A file of several objects gives a list."
    @property
    def class_name(self) -> str:
        "The name of the type."
    @property
    def full_name(self) -> str:
        "The type, and the name in quotes."
    def save(self, file_path: str | PathLike[str], format: str = 'TEXT') -> None:
        "Save an object file: \"TEXT\", \"SHORT_TEXT\" or \"BINARY\"."
    def add_point(self, /, time: float = 0.5, text: str = '') -> None:
        "Add a point, unless there is one at that time."
    def append(self, grid: TextGrid, /) -> TextGrid:
        "Make a TextGrid that has the tier as its last."
    def down_to_point_process(self, /) -> PointProcess:
        "Keep only the times of the points."
    def down_to_table_of_real(self, /, label: str = '') -> TableOfReal:
        "Make a TableOfReal with the times of the intervals or points that have exactly this label."
    def down_to_table_of_real_any(self, /) -> TableOfReal:
        "Make a TableOfReal with the times of each interval or point, under its label."
    def get_end_time(self, /) -> float:
        "Give the end of the time domain."
    def get_high_index_from_time(self, /, time: float = 0.5) -> float:
        "Give the number of the first point at or after a time, or one more than there are."
    def get_label_of_point(self, /, point_number: int = 1) -> str:
        "Give the text of a point."
    def get_low_index_from_time(self, /, time: float = 0.5) -> float:
        "Give the number of the last point at or before a time, or 0; undefined in an empty tier."
    def get_nearest_index_from_time(self, /, time: float = 0.5) -> float:
        "Give the number of the point nearest to a time, the earlier one at a tie."
    def get_number_of_points(self, /) -> int:
        "Count the points."
    def get_points(self, /, text: str = '') -> PointProcess:
        "Collect the points that have exactly this label."
    def get_start_time(self, /) -> float:
        "Give the start of the time domain."
    def get_time_from_index(self, /, point_number: int = 10) -> float:
        "Give the time of a point; undefined if there is no such point."
    def get_total_duration(self, /) -> float:
        "Give the length of the time domain."
    def info(self, /) -> str:
        "Describe the object."
    @overload
    def into_text_grid(self, /) -> TextGrid:
        "Make a TextGrid of the tiers."
    @overload
    def into_text_grid(self, others: IntervalTier | TextTier | Sequence[IntervalTier | TextTier], /) -> TextGrid:
        "Make a TextGrid of the tiers."
    @overload
    def play(self, /) -> None:
        "Warn that nothing can be played, and go on. In a notebook a Sound has a player."
    @overload
    def play(self, others: PraatObject | Sequence[PraatObject], /) -> None:
        "Warn that nothing can be played, and go on. In a notebook a Sound has a player."
    @overload
    def play_part(self, /, from_time: float = 0.0, to_time: float = 10.0) -> None:
        "Warn that nothing can be played, and go on."
    @overload
    def play_part(self, others: PraatObject | Sequence[PraatObject], /, from_time: float = 0.0, to_time: float = 10.0) -> None:
        "Warn that nothing can be played, and go on."
    def remove_point(self, /, point_number: int = 1) -> None:
        "Remove a point, if it exists."
    def remove_point_near(self, /, time: float = 0.5) -> None:
        "Remove the point that is nearest to a time."
    def remove_points_between(self, /, left_time_range: float = 0.0, right_time_range: float = 1.0) -> None:
        "Remove the points in a range, its ends included. Here 0 and 0 does not mean everything."
    def rename(self, /, new_name: str = '') -> None:
        "Give the object another name. Blanks and most punctuation become underscores."
    def save_as_binary_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one binary file, the quickest form to write and read."
    def save_as_short_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file that holds only their values."
    def save_as_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file, with the name of each field."
    def scale_times_by(self, /, factor: float = 2.0) -> None:
        "Multiply every time in the object by a factor."
    def scale_times_to(self, /, new_start_time: float = 0.0, new_end_time: float = 1.0) -> None:
        "Stretch all times, so that the object gets a new time domain."
    def shift_times_by(self, /, shift: float = 0.5) -> None:
        "Add a number of seconds to every time in the object."
    def shift_times_to(self, /, shift: Literal["start time", "centre time", "end time"] | str = 'start time', to_time: float = 0.0) -> None:
        "Shift all times, so that the start, the centre or the end comes to lie at a given time."
    def shift_to_zero(self, /) -> None:
        "Shift all times, so that the time domain starts at 0."
    @overload
    def view_edit(self, /) -> None:
        "Warn that there is no editor window, and go on."
    @overload
    def view_edit(self, others: PraatObject | Sequence[PraatObject], /) -> None:
        "Warn that there is no editor window, and go on."

class WordList(_WordList):
    "Distinct words, as the sorted list `items`."
    FileFormat: TypeAlias = enumerations.FileFormat
    @staticmethod
    def read(file_path: str | PathLike[str]) -> Any:
        "Read a recording, an object file or a table. A file of several objects gives a list."
    @property
    def class_name(self) -> str:
        "The name of the type."
    @property
    def full_name(self) -> str:
        "The type, and the name in quotes."
    def save(self, file_path: str | PathLike[str], format: str = 'TEXT') -> None:
        "Save an object file: \"TEXT\", \"SHORT_TEXT\" or \"BINARY\"."
    def has_word(self, /, word: str = '') -> float:
        "Give 1 if the word is in the list, and else 0. Case counts; a trigraph equals its symbol."
    def info(self, /) -> str:
        "Describe the object."
    def rename(self, /, new_name: str = '') -> None:
        "Give the object another name. Blanks and most punctuation become underscores."
    def save_as_binary_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one binary file, the quickest form to write and read."
    def save_as_short_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file that holds only their values."
    def save_as_text_file(self, /, file: str | PathLike[str] = '') -> None:
        "Save the objects in one text file, with the name of each field."
    def to_strings(self, /) -> Strings:
        "List the words."
    @overload
    def view_edit(self, /) -> None:
        "Warn that there is no editor window, and go on."
    @overload
    def view_edit(self, others: PraatObject | Sequence[PraatObject], /) -> None:
        "Warn that there is no editor window, and go on."
