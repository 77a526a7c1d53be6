"""One of the two sets of variables in a CCA, as statistics packages report it."""

from collections.abc import Iterator
from typing import NamedTuple, Self

import numpy as np

from praatlike.numerics.arrays import FloatArray
from praatlike.objects.sections import (
    Section,
    fixed,
    labels_or_numbers,
    matrix_section,
    significant,
)
from praatlike.text.labels import numbered


class CanonicalSet(NamedTuple):
    """The p variables of one set, and its k variates. Each matrix is (p, k).

    `coefficients` turn the centred variables into variates of variance 1, and
    `standardized_coefficients` do so for standard scores. `loadings` are the correlations of the
    variables with these variates, and `cross_loadings` those with the other set's.
    `variance_fractions` (k,) are the shares of the set's standardized variance that its own
    variates carry, and `redundancy` (k,) those that the other set's explain.
    """

    labels: list[str]
    coefficients: FloatArray
    standardized_coefficients: FloatArray
    loadings: FloatArray
    cross_loadings: FloatArray
    variance_fractions: FloatArray
    redundancy: FloatArray

    @classmethod
    def of(
        cls,
        labels: list[str],
        weights: FloatArray,
        loadings: FloatArray,
        scales: FloatArray,
        r: FloatArray,
    ) -> Self:
        """`weights` (of any length) and `loadings` are (k, p); a constant has 0 and NaN."""
        with np.errstate(all="ignore"):
            deviations = np.nansum(weights * scales * loadings, axis=1)  # of the variates
            raw = weights.T / deviations
            fractions = np.nansum(loadings**2, axis=1) / np.count_nonzero(
                scales * ~np.isnan(loadings), axis=1
            )
            standardized = raw * scales[:, None]
        own = loadings.T.copy()
        return cls(labels.copy(), raw, standardized, own, own * r, fractions, fractions * r**2)


def set_sections(name: str, part: CanonicalSet, has_scales: bool) -> Iterator[Section]:
    rows, pairs = labels_or_numbers(part.labels), numbered(len(part.redundancy))
    if has_scales:
        title = f"{name}: raw coefficients (for variates of variance 1)"
        yield matrix_section(title, rows, pairs, part.coefficients, significant)
    for title, values in (
        ("standardized coefficients", part.standardized_coefficients),
        ("loadings (correlations with its own variates)", part.loadings),
        ("cross-loadings (correlations with the other set's variates)", part.cross_loadings),
    ):
        yield matrix_section(f"{name}: {title}", rows, pairs, values)
    shares = {
        "by its own variates": part.variance_fractions,
        "by the other set's (redundancy)": part.redundancy,
    }
    columns = [(heading, fixed([*values, values.sum()])) for heading, values in shares.items()]
    yield Section(f"{name}: variance explained", [*pairs, "all"], columns)
