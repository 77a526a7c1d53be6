"""Matrices whose rows and columns lie at regular coordinates."""

from praatlike.objects.sampled import SampledGrid


class Matrix(SampledGrid):
    """A function of x and y, sampled on a regular grid."""


class PatternList(SampledGrid):
    """The inputs of a neural net, a pattern in each row."""


class ActivationList(SampledGrid):
    """The activations of one layer of a neural net, a row for each pattern."""
