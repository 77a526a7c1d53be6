"""Significance tests on covariance matrices, and combining several of them."""

import numpy as np

from praatlike.errors import ScriptError
from praatlike.families.multivariate.checks import NamingColumns, check_order, report, tested
from praatlike.families.multivariate.sscp import Correlation, Covariance, Scatter, groups_of
from praatlike.families.shared.ranges import check_equal_sizes
from praatlike.numerics.distributions import chi_square_q, fisher_q, student_q
from praatlike.numerics.multivariate import hypotheses
from praatlike.numerics.multivariate.groups import Groups
from praatlike.objects.grid import checked_position
from praatlike.runtime.registry.commands import Measured, Report, command
from praatlike.runtime.registry.fields import Natural


@command("Get diagonality (bartlett)...")
def diagonality(scatter: Scatter, number_of_constraints: Natural = 1) -> Measured:
    """Test whether all correlations are zero (Bartlett)."""
    df = scatter.n_observations - number_of_constraints
    with NamingColumns(scatter.column_labels):
        test = hypotheses.diagonality(scatter.symmetric_cells(), df)
    basis = ", based on" if isinstance(scatter, Correlation) else " for"
    return tested(test.probability, f" (probability{basis} chisq = {{}} and ndf = {{}})", *test)


@command("Get significance of one mean...")
def one_mean(covariance: Covariance, index: Natural = 1, value: float = 0.0) -> Measured:
    """Test whether a mean equals a value (two-tailed t)."""
    (i,), n = _variables(covariance, index), covariance.n_observations
    t = (covariance.centroid[i] - value) / np.sqrt(covariance.values[i, i] / n)
    wording = " (probability, based on t = {} and ndf = {}"  # Praat leaves it open too.
    return tested(2 * student_q(abs(t), n - 1), wording, t, n - 1)


@command("Get significance of means difference...")
def means_difference(
    covariance: Covariance,
    index1: Natural = 1,
    index2: Natural = 2,
    value: float = 0.0,
    paired: bool = True,
    equal_variances: bool = True,
) -> Measured:
    """Test whether two means differ by a value (two-tailed t: paired, pooled or Welch's)."""
    (i, j), n, cells = (
        _variables(covariance, index1, index2),
        covariance.n_observations,
        covariance.values,
    )
    variance, df = cells[i, i] + cells[j, j], n - 1
    if paired:
        variance -= 2 * cells[i, j]
    elif equal_variances:
        df *= 2
    else:
        df /= (cells[i, i] / variance) ** 2 + (cells[j, j] / variance) ** 2
    t = (covariance.centroid[i] - covariance.centroid[j] - value) / np.sqrt(variance / n)
    return tested(2 * student_q(abs(t), df), " (probability, based on t = {} and ndf = {})", t, df)


@command("Get significance of one variance...")
def one_variance(covariance: Covariance, index: Natural = 1, value: float = 0.0) -> Measured:
    """Test whether a variance exceeds a value (chi-square, upper tail)."""
    (i,), df = _variables(covariance, index), covariance.n_observations - 1
    chisq = df * covariance.values[i, i] / value
    wording = " (probability, based on chisq = {} and ndf = {})"
    return tested(chi_square_q(chisq, df), wording, chisq, df)


@command("Get significance of variances ratio...")
def variances_ratio(
    covariance: Covariance, index1: Natural = 1, index2: Natural = 2, value: float = 1.0
) -> Measured:
    """Test whether the ratio of two variances equals a value (two-tailed F)."""
    (i, j), df = _variables(covariance, index1, index2), covariance.n_observations - 1
    f = covariance.values[i, i] / covariance.values[j, j] / value
    wording = " (probability, based on F = {} and ndf1 = {} and ndf2 = {})"
    return tested(2 * fisher_q(max(f, 1 / f), df, df), wording, f, df, df)


def _variables(covariance: Covariance, *numbers: int) -> list[int]:
    if len(set(numbers)) < len(numbers):
        raise ScriptError("The two indices should be different.")
    size = len(covariance.square_values())
    return [checked_position(number, size, "variable") for number in numbers]


@command("Report multivariate mean difference...")
def mean_difference(
    first: Covariance, second: Covariance, equal_covariances: bool = True
) -> Report:
    """Test whether two centroids are equal (Hotelling's T squared)."""
    groups = _groups([first, second])
    with NamingColumns(first.column_labels):
        test = hypotheses.mean_difference(groups, equal_covariances)
    figures = {
        "Difference between multivariate means": np.hypot.reduce(
            first.centroid - second.centroid, initial=0
        ),
        "Fisher's F": test.statistic,
        "Significance from zero": test.probability,
        "Degrees of freedom 1": test.df1,
        "Degrees of freedom 2": test.df2,
        "Number of observations 1": first.n_observations,
        "Number of observations 2": second.n_observations,
        "Number of variables": first.n_columns,
    }
    assumption = "equal" if equal_covariances else "not equal"
    return report(f"Under the assumption that the two covariances are {assumption}:", figures)


@command("Report equality of covariances")
def equality(covariances: list[Covariance]) -> Report:
    """Test whether the covariances are equal, by Box's M ("bartlett") and by Wald's test."""
    if len(covariances) < 2:
        raise ScriptError("There is only one Covariance to compare.", "Select two or more.")
    groups = _groups(covariances)
    with NamingColumns(covariances[0].column_labels, [item.name for item in covariances]):
        tests = {"bartlett": hypotheses.box_m(groups), "wald": hypotheses.wald(groups)}
    figures = {}
    for name, test in tests.items():
        figures[f"Significance of difference ({name})"] = test.probability
        figures[f"Chi-squared ({name})"] = test.statistic
        figures[f"Degrees of freedom ({name})"] = test.df
    return report("Difference between covariance matrices:", figures, " = ")


@command("Difference")
def difference(first: Covariance, second: Covariance) -> Report:
    """Test whether two covariance matrices are equal."""
    return equality([first, second])


@command("Pool", name="pool")
def pool(covariances: list[Covariance]) -> Covariance:
    """Average the covariances, weighted by their degrees of freedom."""
    groups = _groups(covariances)
    values = groups.within / groups.degrees_of_freedom
    return Covariance.of(
        values, covariances[0].column_labels, groups.n_observations, groups.centroid
    )


@command("To Covariance (between)", name="between")
def between(covariances: list[Covariance]) -> Covariance:
    """Give the part of the total covariance that is due to the differences of the centroids."""
    groups = _groups(covariances)
    n = groups.n_observations
    return Covariance.of(groups.between / (n - 1), covariances[0].column_labels, n, groups.centroid)


@command("To Covariance (within)", name="within")
def within(covariances: list[Covariance]) -> Covariance:
    """Give the part of the total covariance that lies within the groups."""
    groups, labels = _groups(covariances), covariances[0].column_labels
    n = groups.n_observations
    return Covariance.of(groups.within / (n - 1), labels, n, np.zeros(len(labels)))


def _groups(covariances: list[Covariance]) -> Groups:
    check_equal_sizes(covariances, 1)
    for covariance in covariances:
        check_order(covariance.column_labels, covariances[0], covariances[0].column_labels)
        if not covariance.n_observations > 1:
            raise ScriptError(f'The Covariance "{covariance.name}" has too few observations.')
    return groups_of(covariances)
