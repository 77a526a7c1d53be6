"""What is known of a number before it is computed, so that checks of it can be left out.

Rounding never changes the order of two results, so the bounds of a sum or product are simply
that sum or product of the bounds.
"""

import math
import operator
import sys
from typing import NamedTuple

_LARGEST = sys.float_info.max
# Up to here Python's integers give the same results as floats, also in `div` and `mod`.
_LARGEST_EXACT = 2.0**52
_OPERATIONS = {"+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.truediv}


class NumberBounds(NamedTuple):
    """The number lies within these or, unless it `is_defined`, may be undefined."""

    low: float
    high: float
    is_defined: bool = False

    @property
    def may_overflow(self) -> bool:
        """It may be an infinity, which no variable may hold."""
        return self.low < -_LARGEST or self.high > _LARGEST

    @property
    def is_exact(self) -> bool:
        return self.is_defined and self.low >= -_LARGEST_EXACT and self.high <= _LARGEST_EXACT

    def finite(self) -> "NumberBounds":
        """After an infinity has been made undefined."""
        if not self.may_overflow:
            return self
        return NumberBounds(max(self.low, -_LARGEST), min(self.high, _LARGEST))

    def negated(self) -> "NumberBounds":
        return NumberBounds(-self.high, -self.low, self.is_defined)

    def joined(self, other: "NumberBounds") -> "NumberBounds":
        """Of a number that is either this or the other."""
        low, high = min(self.low, other.low), max(self.high, other.high)
        return NumberBounds(low, high, self.is_defined and other.is_defined)

    def combined(self, sign: str, other: "NumberBounds") -> "NumberBounds":
        if sign == "/" and other.low <= 0 <= other.high:
            return UNBOUNDED
        corners = [_OPERATIONS[sign](a, b) for a in self[:2] for b in other[:2]]
        if any(map(math.isnan, corners)):
            return UNBOUNDED
        is_finite = not (self.may_overflow or other.may_overflow)
        return NumberBounds(
            min(corners), max(corners), self.is_defined and other.is_defined and is_finite
        )


FINITE = NumberBounds(-_LARGEST, _LARGEST)
UNBOUNDED = NumberBounds(-math.inf, math.inf)
COUNT = NumberBounds(0.0, 2.0**32, True)  # a length, position or ID
TRUTH = NumberBounds(0.0, 1.0, True)
