"""Regressions of one outcome on the columns of a Table."""

from __future__ import annotations

import math
from dataclasses import dataclass
from typing import NamedTuple

from praatlike.objects.base import PraatObject
from praatlike.text.numbers import format_fixed, format_number


class Factor(NamedTuple):
    label: str
    minimum: float
    maximum: float
    coefficient: float


@dataclass(eq=False, repr=False)
class Regression(PraatObject, family=True):
    intercept: float
    factors: list[Factor]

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


class LinearRegression(Regression):
    """A least-squares fit with an intercept."""


@dataclass(eq=False, repr=False)
class LogisticRegression(Regression):
    """A fit of the log odds of the second outcome against the first."""

    dependent1: str
    dependent2: str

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
