"""The tables that the reports of all regressions share."""

import math
from collections.abc import Sequence

import numpy as np

from praatlike.families.multivariate.hypothesis_sections import f_columns
from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.distributions import gauss_q, inv_gauss_q, inv_student_q, student_q
from praatlike.numerics.multivariate.hypotheses import FTest
from praatlike.objects.sections import Section, fixed, probabilities, significant

_TAIL = 0.025


def coefficient_section(
    title: str, terms: Sequence[str], estimates: FloatArray, errors: FloatArray, df: int | None
) -> Section:
    """With two-tailed tests and 95% intervals: by Student's t, or by z if there is no `df`."""
    ratios = estimates / errors
    if df is None:
        tails, reach = [gauss_q(abs(z)) for z in ratios.tolist()], inv_gauss_q(_TAIL)
    else:
        tails, reach = student_q(np.abs(ratios), df), inv_student_q(_TAIL, df)
    columns = [
        ("estimate", significant(estimates)),
        ("std. error", significant(errors)),
        ("z" if df is None else "t", fixed(ratios)),
        ("p", probabilities(2 * tail for tail in tails)),
        ("lower 95%", significant(estimates - reach * errors)),
        ("upper 95%", significant(estimates + reach * errors)),
    ]
    return Section(title, terms, columns)


def fit_section(
    dependents: Sequence[str], r_squared: FloatArray, deviations: FloatArray, n: int, df: int
) -> Section:
    """`df` are the degrees of freedom of the residuals."""
    rest, df1 = (1 - r_squared) / (df or math.nan), n - 1 - df
    ratios = r_squared / (df1 or math.nan) / rest
    columns = [
        ("R squared", fixed(r_squared)),
        ("adjusted", fixed(1 - rest * (n - 1))),
        ("residual SD", significant(deviations)),
        *f_columns([FTest(f, df1, df) for f in ratios.tolist()]),
    ]
    return Section(f"Fit ({n} observations)", dependents, columns)
