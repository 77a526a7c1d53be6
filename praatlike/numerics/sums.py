"""Sums and means that are right to the last digit, as Praat's are with its extended precision.

Adding a large pivot to each value, and subtracting it again, cuts the value into a coarse part and
a small rest. The coarse parts add up without rounding, and the errors of the rests are too small
to show. `add` says what is summed, such as each column or each group, and `spread` takes one
number for each sum back to its values.
"""

from collections.abc import Callable
from typing import Any

import numpy as np

from praatlike.numerics.arrays import FloatArray

# For more values than this, speed counts for more than the last digit.
LARGEST_EXACT_SUM = 200_000
_SHRINK = 2.0**-64


@np.errstate(all="ignore")
def exact_quotients(
    values: FloatArray,
    add: Callable[[FloatArray], Any],
    divisors: Any = 1,
    spread: Callable[[Any], Any] = lambda pivots: pivots,
) -> Any:
    """The sums, divided by 1 or by their numbers of terms."""
    parts = np.abs(values)
    pivots = 4 * add(parts)
    each = spread(pivots)
    np.subtract(np.add(values, each, parts), each, parts)
    coarse = add(parts)
    rest = add(np.subtract(values, parts, parts))
    if isinstance(divisors, int) and divisors == 1:
        result = coarse + rest
    else:
        estimate = coarse / divisors + pivots - pivots  # coarse too, so its product is exact
        result = estimate + (coarse - estimate * divisors + rest) / divisors
    if np.isfinite(result).all():
        return result
    return np.where(np.isfinite(result), result, add(values * _SHRINK) / divisors / _SHRINK)
