"""The fields that all evenly sampled types have in their files."""

from collections.abc import Callable

from praatlike.formats.archive import Archive
from praatlike.numerics.sampling import Axis


def sampled_axis(
    io: Archive, name: str, axis: Callable[[], Axis], count: Callable[[], int]
) -> tuple[Axis, int]:
    low = io.real(f"{name}min", lambda: axis().low)
    high = io.real(f"{name}max", lambda: axis().high)
    io.require(low <= high, f'"{name}max" should be at least "{name}min".')
    n_cells = io.size(f"n{name}", count, least=1)
    step = io.real(f"d{name}", lambda: axis().step)
    io.require(step > 0, f'"d{name}" should be greater than 0.')
    first = io.real(f"{name}1", lambda: axis().first)
    io.require(first == first, f'"{name}1" is undefined.')
    return Axis(low, high, step, first), n_cells
