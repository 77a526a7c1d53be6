"""The fields that types with a time domain or with even samples have in their files."""

from collections.abc import Callable

from praatlike.formats.archive import Archive
from praatlike.numerics.sampling import Axis
from praatlike.objects.timed import Timed


def time_domain(io: Archive, item: Timed) -> tuple[float, float]:
    start, end = io.real("xmin", lambda: item.xmin), io.real("xmax", lambda: item.xmax)
    io.require(start <= end, '"xmax" should be at least "xmin".')
    return start, end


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
