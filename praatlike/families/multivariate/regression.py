"""Regressions of one outcome on the columns of a Table."""

from __future__ import annotations

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import numpy as np

from praatlike.families.multivariate.regression_sections import coefficient_section, fit_section
from praatlike.families.tables.variables import (
    Data,
    column_like,
    table_like,
    variables_in,
    winners_like,
)
from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.multivariate.hypotheses import ChiSquare
from praatlike.objects.analysis import Analysis
from praatlike.objects.sections import (
    Section,
    counts,
    figures_section,
    fixed,
    labels_or_numbers,
    matrix_section,
    probabilities,
    significant,
)
from praatlike.text.numbers import format_fixed, format_number


class Factor(NamedTuple):
    label: str
    minimum: float
    maximum: float
    coefficient: float


class FitStatistics(NamedTuple):
    """What a fit knows beyond its coefficients. Praat's files, and those of format 1, lack it.

    `standard_errors` start with the intercept's, and `rank` counts the independent factors. A
    deviance is a sum of squared residuals or, for counts, minus twice a log likelihood. The null
    deviance is that of the intercept alone.
    """

    dependent: str
    n_observations: float
    rank: int
    standard_errors: FloatArray
    deviance: float
    null_deviance: float


@dataclass(eq=False, repr=False)
class Regression(Analysis, family=True):
    """An `intercept`, and `factors` with their labels, ranges and coefficients."""

    public = "labels intercept coefficients standard_errors r_squared"

    intercept: float
    factors: list[Factor]
    statistics: FitStatistics | None = field(default=None, kw_only=True)

    @property
    def labels(self) -> list[str]:
        """Those of the factors."""
        return [factor.label for factor in self.factors]

    @property
    def coefficients(self) -> FloatArray:
        """(1 + k,): the intercept, then the coefficient of each factor."""
        return np.array([self.intercept, *(factor.coefficient for factor in self.factors)])

    @property
    def standard_errors(self) -> FloatArray:
        """(1 + k,), like `coefficients`. NaN if the data leave them open, or a file lacks them."""
        if self.statistics is None:
            return np.full(1 + len(self.factors), math.nan)
        return self.statistics.standard_errors.copy()

    @property
    def r_squared(self) -> float:
        """The share of the deviance that the factors explain; for counts this is McFadden's."""
        fit = self.statistics
        return (
            max(1 - fit.deviance / fit.null_deviance, 0.0)
            if fit and fit.null_deviance
            else math.nan
        )

    def summary(self) -> str:
        terms = (f" {factor.coefficient:+.4g} * {factor.label}" for factor in self.factors[:6])
        return f"{self.intercept:.4g}{''.join(terms)}{' ...' * (len(self.factors) > 6)}"

    def info_lines(self) -> list[str]:
        factors = self.factors
        return [
            "Factors:",
            f"   Number of factors: {len(factors)}",
            *(f"   Factor {number}: {f.label}" for number, f in enumerate(factors, start=1)),
            "Fitted coefficients:",
            f"   Intercept: {format_number(self.intercept)}",
            *(
                f"   Coefficient of factor {f.label}: {format_number(f.coefficient)}"
                for f in factors
            ),
            "Ranges of values:",
            *(
                f"   Range of factor {f.label}: "
                f"minimum {format_number(f.minimum)}, maximum {format_number(f.maximum)}"
                for f in factors
            ),
        ]

    def _sums(self, data: Data) -> FloatArray:
        return variables_in(data, self, self.labels) @ self.coefficients[1:] + self.intercept

    def _terms(self) -> list[str]:
        return ["intercept", *labels_or_numbers(self.labels, "x")]

    def _estimates(self, title: str, df: int | None) -> Section:
        if self.statistics is None:
            title += " (the file held no standard errors; fit the data again for those)"
            return Section(title, self._terms(), [("estimate", significant(self.coefficients))])
        return coefficient_section(
            title, self._terms(), self.coefficients, self.standard_errors, df
        )

    def _further_sections(self) -> Iterator[Section]:
        if self.factors:
            ranges = np.array([(factor.minimum, factor.maximum) for factor in self.factors])
            rows, headings = self._terms()[1:], ["minimum", "maximum"]
            yield matrix_section("Ranges of the factors", rows, headings, ranges, significant)


class LinearRegression(Regression):
    """A least-squares fit with an intercept."""

    public = "predict"

    def predict(self, data: Data) -> Any:
        """The fitted values (n,). Columns are found by name, and a DataFrame gives a Series."""
        return column_like(
            data, self._sums(data), self.statistics.dependent if self.statistics else ""
        )

    def _main_sections(self) -> Iterator[Section]:
        df = None
        if fit := self.statistics:
            n = int(fit.n_observations)
            df = n - 1 - fit.rank
            deviation = np.sqrt([fit.deviance / (df or math.nan)])
            yield fit_section([fit.dependent], np.array([self.r_squared]), deviation, n, df)
        yield self._estimates("Coefficients", df)


@dataclass(eq=False, repr=False)
class LogisticRegression(Regression):
    """A fit of the log odds of the second outcome against the first."""

    public = "predict predict_proba"

    dependent1: str
    dependent2: str

    def predict_proba(self, data: Data) -> Any:
        """The probabilities (n, 2) of the two outcomes. A DataFrame gives one back."""
        return table_like(data, self._chances(data), [self.dependent1, self.dependent2])

    def predict(self, data: Data) -> Any:
        """Each row's likelier outcome. Columns are found by name; a DataFrame gives a Series."""
        return winners_like(data, self._chances(data), [self.dependent1, self.dependent2])

    def _chances(self, data: Data) -> FloatArray:
        with np.errstate(over="ignore"):
            chances: FloatArray = 1 / (1 + np.exp(np.outer(self._sums(data), [1, -1])))
        return chances

    def _main_sections(self) -> Iterator[Section]:
        if fit := self.statistics:
            test = ChiSquare(max(fit.null_deviance - fit.deviance, 0.0), fit.rank)
            figures = {
                "responses": counts([fit.n_observations]),
                "log likelihood": significant([-fit.deviance / 2]),
                "McFadden's R squared": fixed([self.r_squared]),
                "likelihood ratio chi-square": significant([test.statistic]),
                "df": counts([test.df]),
                "p": probabilities([test.probability]),
            }
            yield figures_section("Fit", figures)
        yield self._estimates(f"Log odds of {self.dependent2} against {self.dependent1}", None)

    def _further_sections(self) -> Iterator[Section]:
        if self.factors:
            steps = np.array([(1, factor.maximum - factor.minimum) for factor in self.factors])
            ratios = np.exp(self.coefficients[1:, None] * steps)
            rows, headings = self._terms()[1:], ["per unit", "over the range"]
            yield matrix_section("Odds ratios", rows, headings, ratios, significant)
        yield from super()._further_sections()

    def info_lines(self) -> list[str]:
        model = format_fixed(self.intercept, 6)
        for label, _, _, coefficient in self.factors:
            model += (
                f" {'-' if coefficient < 0 else '+'} {format_fixed(abs(coefficient), 6)} * {label}"
            )
        # Each ratio is for its factor's whole range.
        ratios = [(f.label, f.coefficient * (f.maximum - f.minimum)) for f in self.factors]
        return [
            *super().info_lines(),
            f"Dependent 1: {self.dependent1}",
            f"Dependent 2: {self.dependent2}",
            "Interpretation:",
            f"   ln (P({self.dependent2})/P({self.dependent1})) ≈ {model}",
            "Log odds ratios:",
            *(f"   Log odds ratio of factor {name}: {format_fixed(x, 6)}" for name, x in ratios),
            "Odds ratios:",
            *(f"   Odds ratio of factor {name}: {format_number(_exp(x))}" for name, x in ratios),
        ]


def _exp(x: float) -> float:
    try:
        return math.exp(x)
    except OverflowError:
        return math.inf
