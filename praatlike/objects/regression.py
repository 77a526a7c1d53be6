"""Regressions of one outcome on the columns of a Table."""

from __future__ import annotations

from dataclasses import dataclass
from typing import NamedTuple

from praatlike.objects.base import PraatObject


class Factor(NamedTuple):
    label: str
    minimum: float
    maximum: float
    coefficient: float


@dataclass(eq=False, repr=False)
class Regression(PraatObject, family=True):
    intercept: float
    factors: list[Factor]


class LinearRegression(Regression):
    """A least-squares fit with an intercept."""


@dataclass(eq=False, repr=False)
class LogisticRegression(Regression):
    """A fit of the log odds of the second outcome against the first."""

    dependent1: str
    dependent2: str
