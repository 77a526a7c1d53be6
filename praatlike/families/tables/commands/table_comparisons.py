"""Reports on means and correlations of the columns of a Table."""

import numpy as np

from praatlike.families.tables.blocks import distinct_numbers
from praatlike.families.tables.columns import defined_numbers, in_group, numbers
from praatlike.families.tables.table import Table
from praatlike.numerics import rank_tests, student
from praatlike.numerics.arrays import FloatArray, IntArray
from praatlike.runtime.registry.commands import Report, command
from praatlike.runtime.registry.fields import Positive
from praatlike.text.numbers import format_number


@command("Report mean (Student t)...")
def report_mean(
    table: Table, column: str = "", one_tailed_unconfidence: Positive = 0.025
) -> Report:
    """Test whether the mean of a column differs from zero."""
    estimate = student.one_mean(numbers(table, column), one_tailed_unconfidence)
    heading = f"Mean of column “{column}”"
    return _t_report(heading, "Mean", estimate, one_tailed_unconfidence, "value")


@command("Report difference (Student t)...")
def report_difference(
    table: Table,
    left_columns: str = "",
    right_columns: str = "",
    one_tailed_unconfidence: Positive = 0.025,
) -> Report:
    """Compare two columns row by row: the paired t test."""
    differences = numbers(table, left_columns) - numbers(table, right_columns)
    estimate = student.one_mean(differences, one_tailed_unconfidence)
    heading = f"Difference between column “{left_columns}” and column “{right_columns}”"
    return _t_report(heading, "Difference", estimate, one_tailed_unconfidence)


@command("Report group mean (Student t)...")
def report_group_mean(
    table: Table,
    column: str = "salary",
    group_column: str = "gender",
    group: str = "F",
    one_tailed_unconfidence: Positive = 0.025,
) -> Report:
    """Test whether the mean of a column in one group of rows differs from zero."""
    (values,) = _in_groups(table, column, group_column, group)
    estimate = student.one_mean(values, one_tailed_unconfidence)
    heading = f"Mean in column “{column}” of group {group} of column “{group_column}”"
    return _t_report(heading, "Mean", estimate, one_tailed_unconfidence)


@command("Report group difference (Student t)...")
def report_group_difference(
    table: Table,
    column: str = "salary",
    group_column: str = "gender",
    group_1: str = "F",
    group_2: str = "M",
    one_tailed_unconfidence: Positive = 0.025,
) -> Report:
    """Compare the means of a column in two groups of rows, with their variances pooled."""
    first, second = _in_groups(table, column, group_column, group_1, group_2)
    estimate = student.two_means(first, second, one_tailed_unconfidence)
    heading = _groups_heading(column, group_column, group_1, group_2)
    return _t_report(heading, "Difference", estimate, one_tailed_unconfidence)


@command("Report group difference (Wilcoxon rank sum)...")
def report_rank_sum(
    table: Table,
    column: str = "salary",
    group_column: str = "gender",
    group_1: str = "F",
    group_2: str = "M",
) -> Report:
    """Compare two groups of rows by their ranks. The rank sum is the first group's U."""
    first, second = _in_groups(table, column, group_column, group_1, group_2)
    if np.isnan(first).any() or np.isnan(second).any():
        defined_numbers(table, column)  # This names an undefined cell.
    u, area, p = rank_tests.rank_sum(first, second)
    return (
        f"{_groups_heading(column, group_column, group_1, group_2)}:\n"
        f"Larger: {group_1 if area > 0.5 else group_2 if area < 0.5 else '(both equal)'}\n"
        f"Area under curve: {format_number(area)}\n"
        f"Rank sum: {format_number(u)}\n"
        f"Significance from zero: {format_number(p)} (one-tailed)\n"
    )


@command("Report correlation (Pearson r)...")
def report_pearson(
    table: Table,
    left_columns: str = "",
    right_columns: str = "",
    one_tailed_unconfidence: Positive = 0.025,
) -> Report:
    """Report the correlation of two columns, with limits by Fisher's z."""
    x, y = numbers(table, left_columns), numbers(table, right_columns)
    estimate = student.pearson(x, y, one_tailed_unconfidence)
    return (
        f"Correlation between column “{left_columns}” and column “{right_columns}”:\n"
        f"Correlation = {format_number(estimate.value)} (Pearson's r)\n"
        f"Number of degrees of freedom = {estimate.df}\n"
    ) + _inference(estimate, one_tailed_unconfidence, "r")


@command("Report correlation (Kendall tau)...")
def report_kendall(
    table: Table,
    left_columns: str = "",
    right_columns: str = "",
    one_tailed_unconfidence: Positive = 0.025,
) -> Report:
    """Report Kendall's tau-b of two columns, with limits by the normal approximation."""
    x, y = _levels(table, left_columns), _levels(table, right_columns)
    estimate = rank_tests.kendall(x, y, one_tailed_unconfidence)
    return (
        f"Correlation between column “{left_columns}” and column “{right_columns}”:\n"
        f"Correlation = {format_number(estimate.tau)} (Kendall's tau-b)\n"
    ) + _inference(estimate, one_tailed_unconfidence, "tau")


def _levels(table: Table, label: str) -> IntArray:
    return distinct_numbers(defined_numbers(table, label))[1]


def _in_groups(table: Table, column: str, group_column: str, *groups: str) -> list[FloatArray]:
    values = numbers(table, column)
    return [values.compress(in_group(table, group_column, group)) for group in groups]


def _groups_heading(column: str, group_column: str, first: str, second: str) -> str:
    return (
        f"Difference in column “{column}” between groups {first} and {second} "
        f"of column “{group_column}”"
    )


def _t_report(
    heading: str, quantity: str, estimate: student.Estimate, alpha: float, noun: str = "difference"
) -> str:
    return (
        f"{heading}:\n"
        f"{quantity} = {format_number(estimate.value)}\n"
        f"Student's t{' from zero' * (quantity == 'Mean')} = {format_number(estimate.t)}\n"
        f"Number of degrees of freedom = {format_number(float(estimate.df))}\n"
    ) + _inference(estimate, alpha, noun)


def _inference(estimate: student.Estimate | rank_tests.Kendall, alpha: float, noun: str) -> str:
    kept = f"{noun} that cannot be rejected with α = {format_number(alpha)}"
    return (
        f"Significance from zero = {format_number(estimate.p)} (one-tailed)\n"
        f"Confidence interval ({format_number(100 * (1 - 2 * alpha))}%):\n"
        f"   Lower limit = {format_number(estimate.lower)} (lowest {kept})\n"
        f"   Upper limit = {format_number(estimate.upper)} (highest {kept})\n"
    )
