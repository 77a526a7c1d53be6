"""The tables of tests that several reports share."""

from collections.abc import Sequence

from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.multivariate.canonical import CanonicalTests
from praatlike.numerics.multivariate.hypotheses import FTest
from praatlike.numerics.multivariate.manova import multivariate_tests
from praatlike.objects.sections import Column, Section, counts, probabilities, significant

_NAMES = ["Pillai's trace", "Wilks' lambda", "Hotelling-Lawley trace", "Roy's largest root"]


def f_columns(tests: Sequence[FTest]) -> list[Column]:
    return [
        ("F", significant(test.statistic for test in tests)),
        ("df1", counts(test.df1 for test in tests)),
        ("df2", counts(test.df2 for test in tests)),
        ("p", probabilities(test.probability for test in tests)),
    ]


def sequential_columns(tests: CanonicalTests) -> list[Column]:
    """A row for each canonical correlation, which tests that it and all later ones are zero."""
    rao = list(map(FTest, tests.f.tolist(), tests.df1.tolist(), tests.df2.tolist()))
    return [("Wilks", significant(tests.wilks)), *f_columns(rao)]


def multivariate_section(
    title: str, squares: FloatArray, n: int, ranks: tuple[int, int]
) -> Section:
    """`squares` are the squared canonical correlations between sets of these ranks."""
    results = multivariate_tests(squares, n, ranks)
    values, tests = [result.value for result in results], [result.f_test for result in results]
    if min(ranks) > 1:
        title += " (Roy's p is a lower bound)"
    return Section(title, _NAMES, [("value", significant(values)), *f_columns(tests)])
