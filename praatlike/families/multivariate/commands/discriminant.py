"""Querying a Discriminant, and extracting its parts."""

import numpy as np

from praatlike.errors import ScriptError
from praatlike.families.lists.strings import Strings
from praatlike.families.multivariate.checks import fraction, report, tested
from praatlike.families.multivariate.commands import scatter
from praatlike.families.multivariate.commands.classification import group_position, naming
from praatlike.families.multivariate.commands.pca import project_sscp
from praatlike.families.multivariate.discriminant import Discriminant
from praatlike.families.multivariate.sscp import SSCP
from praatlike.families.tables.table_of_real import TableOfReal
from praatlike.numerics.multivariate.factors import log_determinant
from praatlike.numerics.multivariate.hypotheses import NO_TEST, ChiSquare, box_m, wald
from praatlike.objects.grid import checked_position
from praatlike.runtime.registry.commands import Measured, Report, command
from praatlike.runtime.registry.fields import Natural, Positive

_TEST_WORDING = " (= probability, based on chisq = {} and ndf = {})"


@command("Get number of functions")
def number_of_functions(model: Discriminant) -> int:
    """Count the discriminant functions."""
    return len(model.eigenvalues)


@command("Get dimension of functions")
def dimension_of_functions(model: Discriminant) -> int:
    """Count the variables."""
    return model.dimension


@command("Get number of groups")
def number_of_groups(model: Discriminant) -> int:
    """Count the groups."""
    return len(model.group_labels)


@command("Get number of observations...")
def number_of_observations(model: Discriminant, group: int = 0) -> int:
    """Count the rows of one group, or (0) all the rows. A group that does not exist gives -1."""
    if group == 0:
        return int(model.total.n_observations)
    return int(model.scatter.counts[group - 1]) if 1 <= group <= len(model.group_labels) else -1


@command("Get Wilks lambda...", unit=" (wilks lambda)")
def wilks_lambda(model: Discriminant, from_: Natural = 1) -> float:
    """Give Wilks' lambda for this discriminant function and all later ones."""
    return float((1 / (1 + model.eigenvalues[from_ - 1 :])).prod())


@command("Get cumulative contribution of components...", unit=" (cumulative contribution)")
def cumulative_contribution(
    model: Discriminant, from_component: Natural = 1, to_component: Natural = 1
) -> float:
    """Give the share of some discriminant functions in the sum of the eigenvalues."""
    return fraction(model.eigenvalues, from_component, to_component, beyond=0.0)


@command("Get partial discrimination probability...")
def partial_discrimination(model: Discriminant, number_of_dimensions: int = 1) -> Measured:
    """Test whether the groups still differ beyond the first few discriminant functions."""
    if number_of_dimensions < 0:
        raise ScriptError("The number of dimensions cannot be negative.")
    test, used, n_groups = NO_TEST, number_of_dimensions, len(model.group_labels)
    if used < len(model.eigenvalues):
        rank = model.rank
        multiplier = model.scatter.n_observations - 1 - (rank + n_groups) / 2
        chisq = multiplier * float(np.log1p(model.eigenvalues[used:]).sum())
        test = ChiSquare(chisq, (rank - used) * (n_groups - used - 1))
    return tested(test.probability, _TEST_WORDING, *test)


@command("Get homogeneity of covariances (box)")
def homogeneity(model: Discriminant) -> Measured:
    """Test whether the groups have one covariance (Box's M)."""
    with naming(model):
        test = box_m(model.scatter)
    return tested(test.probability, _TEST_WORDING, *test)


@command("Report equality of covariance matrices")
def equality(model: Discriminant) -> Report:
    """Test whether the groups have one covariance (Wald)."""
    with naming(model):
        test = wald(model.scatter)
    figures = {
        "Chi squared": test.statistic,
        "Significance": test.probability,
        "Degrees of freedom": test.df,
        "Number of matrices": len(model.group_labels),
    }
    return report("Wald test for equality of covariance matrices:", figures)


@command("Get sigma ellipse area...", unit=" (concentration ellipse area)")
def sigma_ellipse_area(
    model: Discriminant,
    group_label: str = "",
    number_of_sigmas: Positive = 1.0,
    discriminant_plane: bool = True,
    x_dimension: int = 1,
    y_dimension: int = 2,
) -> float:
    """Give the area within some standard deviations of a group's centroid."""
    sscp = _group(model, group_label, discriminant_plane)
    return scatter.sigma_ellipse_area(sscp, number_of_sigmas, x_dimension, y_dimension)


@command("Get confidence ellipse area...", unit=" (confidence ellipse area)")
def confidence_ellipse_area(
    model: Discriminant,
    group_label: str = "",
    confidence_level: Positive = 0.95,
    discriminant_plane: bool = True,
    x_dimension: int = 1,
    y_dimension: int = 2,
) -> float:
    """Give the area of the confidence region of a group's mean."""
    sscp = _group(model, group_label, discriminant_plane)
    return scatter.confidence_ellipse_area(sscp, confidence_level, x_dimension, y_dimension)


def _group(model: Discriminant, label: str, is_projected: bool) -> SSCP:
    sscp = model.groups[group_position(model, label)]
    return project_sscp(model, sscp) if is_projected else sscp


@command("Get ln(determinant_group)...", unit=" (ln(determinant) group")
def group_log_determinant(model: Discriminant, group_label: str = "") -> float:
    """Give the natural logarithm of the determinant of a group's covariance."""
    return log_determinant(model.scatter.covariance(group_position(model, group_label)))


@command("Get ln(determinant_total)", unit=" (ln(determinant) total")
def total_log_determinant(model: Discriminant) -> float:
    """Give the natural logarithm of the determinant of the covariance of all rows."""
    return log_determinant(model.total.values / (model.total.n_observations - 1))


@command("Extract pooled within-groups SSCP", name="pooled_within")
def extract_within(model: Discriminant) -> SSCP:
    """Add up the SSCPs of the groups."""
    groups = model.scatter
    return model.sscp(groups.within, groups.n_observations, groups.centroid)


@command("Extract within-group SSCP...", name="{model}_g{group_index}")
def extract_group(model: Discriminant, group_index: Natural = 1) -> SSCP:
    """Copy the SSCP of one group."""
    return model.groups[checked_position(group_index, len(model.group_labels), "group")].copy()


@command("Extract between-groups SSCP", name="{model}_between")
def extract_between(model: Discriminant) -> SSCP:
    """Give the SSCP of the group centroids, each counted once for every row of its group."""
    groups, total = model.scatter, model.total
    if total.n_observations > groups.n_observations:  # Rows that are alone with their label count.
        return model.sscp(total.values - groups.within, total.n_observations, total.centroid)
    return model.sscp(groups.between, groups.n_observations, groups.centroid)


@command("Extract group centroids", name="{model}_centroids")
def extract_centroids(model: Discriminant) -> TableOfReal:
    """Tabulate the means of each group."""
    return TableOfReal(model.scatter.centroids.copy(), model.group_labels, model.column_labels)


@command("Extract group standard deviations", name="group_stddevs")
def extract_standard_deviations(model: Discriminant) -> TableOfReal:
    """Tabulate the standard deviations of each group."""
    groups = model.scatter
    variances = groups.sscps.diagonal(axis1=1, axis2=2) / (groups.counts - 1)[:, None]
    return TableOfReal(np.sqrt(variances), model.group_labels, model.column_labels)


@command("Extract group labels", name="group_labels")
def extract_group_labels(model: Discriminant) -> Strings:
    """List the labels of the groups."""
    return Strings(model.group_labels.copy())


@command("Set group labels")
def set_group_labels(model: Discriminant, labels: Strings) -> None:
    """Give the groups new labels, in their present order."""
    if len(labels.items) != len(model.group_labels):
        raise ScriptError(
            f"There are {len(model.group_labels)} groups, but {len(labels.items)} labels."
        )
    model.group_labels = labels.items.copy()
