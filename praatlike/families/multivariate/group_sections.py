"""What the reports of a Discriminant and of a MANOVA say about groups."""

from collections.abc import Iterator, Sequence

from praatlike.families.multivariate.hypothesis_sections import f_columns
from praatlike.numerics.multivariate.groups import Groups
from praatlike.numerics.multivariate.hypotheses import FTest, box_m
from praatlike.numerics.scatter import ColumnError
from praatlike.objects.sections import (
    Section,
    counts,
    figures_section,
    fixed,
    matrix_section,
    probabilities,
    significant,
)


def group_sections(
    groups: Groups, group_labels: Sequence[str], column_labels: Sequence[str]
) -> Iterator[Section]:
    between, within = groups.between.diagonal(), groups.within.diagonal()
    df1, df2 = len(group_labels) - 1, groups.degrees_of_freedom
    tests = [FTest(f, df1, df2) for f in (between * df2 / (within * df1)).tolist()]
    shares = ("eta squared", fixed(between / (between + within)))
    yield Section("Each variable alone (one-way ANOVA)", column_labels, [shares, *f_columns(tests)])

    means = matrix_section(
        "Group means", group_labels, column_labels, groups.centroids, significant
    )
    yield means._replace(columns=[("n", counts(groups.counts)), *means.columns])

    if groups.counts.min() > len(column_labels) and df1:
        try:
            test = box_m(groups)
        except ColumnError:
            pass
        else:
            figures = {
                "chi-square": significant([test.statistic]),
                "df": counts([test.df]),
                "p": probabilities([test.probability]),
            }
            yield figures_section("Test that the groups have one covariance (Box's M)", figures)
            return
    yield Section("Box's M cannot be computed: the covariance of a group is singular.")
