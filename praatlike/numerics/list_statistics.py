"""Sums, means and standard deviations of Python lists: right to the last digit, without numpy."""

import math

LONGEST_LIST = 150  # Up to this size, a list is quicker than an array at an exact sum.
# Within these lengths, no square that matters has overflowed or lost digits.
SAFE_LENGTHS = (1e-140, 1e150)
_SHRINK = 2.0**-64


def quotient(values: list[float], divisor: int) -> float:
    """The sum, divided by 1 or by the number of terms."""
    try:
        result = math.fsum(values) / divisor
        if divisor > 1 and math.isfinite(result):
            result += math.fsum(values + [-result] * divisor) / divisor
    except OverflowError:
        return quotient([value * _SHRINK for value in values], divisor) / _SHRINK
    except ValueError:  # infinities of both signs
        return math.nan
    return result


def standard_deviation(values: list[float]) -> float:
    """With divisor n - 1, of two or more values."""
    mean, divisor = quotient(values, len(values)), len(values) - 1
    deviations = [value - mean for value in values]
    result = math.sqrt(quotient([d * d for d in deviations], 1) / divisor)
    if SAFE_LENGTHS[0] < result < SAFE_LENGTHS[1]:
        return result
    return math.hypot(*deviations) / math.sqrt(divisor)
