"""The results of classifying."""

from praatlike.objects.table_of_real import LabelledGrid


class ClassificationTable(LabelledGrid):
    """The probability of each class (column) for each observation (row)."""


class Confusion(LabelledGrid):
    """How often each stimulus (row) drew each response (column)."""
