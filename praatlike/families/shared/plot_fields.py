"""Groups of fields that plots of several types share."""

from typing import NamedTuple

from praatlike.runtime.registry.fields import Natural, Positive


class Bounds(NamedTuple):
    """The ends of an axis. An empty range leaves them to the data."""

    left: float = 0.0
    right: float = 0.0


class Ranges(NamedTuple):
    horizontal_range: Bounds = Bounds()
    vertical_range: Bounds = Bounds()


class IndexRange(NamedTuple):
    """The first and the last of some rows, columns or the like; 0 means the edge."""

    left: int = 0
    right: int = 0


class Rows(NamedTuple):
    from_row: Natural = 1
    to_row: int = 0


class Dimensions(NamedTuple):
    horizontal_dimension: Natural = 1
    vertical_dimension: Natural = 2


class Mark(NamedTuple):
    mark_size: Positive = 1.0
    mark_string: str = "+"


class Bins(NamedTuple):
    minimum_value: float = 0.0
    maximum_value: float = 0.0
    number_of_bins: Natural = 10


class Frequencies(NamedTuple):
    minimum_frequency: float = 0.0
    maximum_frequency: float = 0.0
