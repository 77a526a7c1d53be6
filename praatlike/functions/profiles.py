"""The shape of a series of values: its softmax and its peaks."""

from praatlike.lazy import np
from praatlike.runtime.registry.functions import function
from praatlike.values import Matrix, Vector


@function("softmax#")
def softmax(v: Vector) -> Vector:
    """`exp` of each element, scaled to a sum of 1."""
    result: Vector = v - np.maximum.reduce(v, -1, keepdims=True, initial=-np.inf)
    np.exp(result, out=result)
    result /= np.add.reduce(result, -1, keepdims=True)
    return result


@function("softmaxPerRow##")
def softmax_per_row(m: Matrix) -> Matrix:
    """`softmax#` of each row."""
    return softmax(m)


@function("peaks##")
def peaks(v: Vector, include_edges: bool, interpolate: bool, sort_by_height: bool) -> Matrix:
    """The local maxima: positions in row 1, heights in row 2. Interpolation is by a parabola."""
    is_peak = np.zeros(len(v), bool)
    is_peak[1:-1] = (v[1:-1] > v[:-2]) & (v[1:-1] >= v[2:])
    if include_edges and len(v) > 1:
        is_peak[0], is_peak[-1] = v[0] > v[1], v[-1] > v[-2]
    (at,) = is_peak.nonzero()
    result = np.array([at + 1.0, v[at]])
    if interpolate and len(at):
        inside = slice(int(is_peak[0]), len(at) - int(is_peak[-1]))
        left, top, right = v[at[inside] - 1], result[1, inside], v[at[inside] + 1]
        slope, curvature = 0.5 * (right - left), 2 * top - left - right
        result[0, inside] += slope / curvature
        result[1, inside] += 0.5 * slope * slope / curvature
    return result.take((-result[1]).argsort(kind="stable"), 1) if sort_by_height else result
