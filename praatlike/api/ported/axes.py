"""Domains, and the places of samples and frames."""

from __future__ import annotations

from typing import TYPE_CHECKING

from praatlike.api.calling import call
from praatlike.api.ported.data import Members
from praatlike.lazy import np

if TYPE_CHECKING:
    from praatlike.numerics.arrays import FloatArray
    from praatlike.numerics.sampling import Axis


def edges(axis: Axis, count: int) -> FloatArray:
    return axis.first + (np.arange(count + 1) - 0.5) * axis.step


def bins(axis: Axis, count: int) -> FloatArray:
    grid = edges(axis, count)
    return np.column_stack((grid[:-1], grid[1:]))


def position(index: int, count: int, noun: str) -> int:
    """A Python index, which may count from the end."""
    if not -count <= index < count:
        raise IndexError(f"{noun} index out of range")
    return index % count


def given_range(item: Members, start: float | None, end: float | None) -> tuple[float, float]:
    """None stands for that end of the domain."""
    return item.xmin if start is None else start, item.xmax if end is None else end


class DomainMembers(Members):
    @property
    def xrange(self) -> tuple[float, float]:
        """`xmin` and `xmax`."""
        return self.xmin, self.xmax


class SampleMembers(Members):
    @property
    def x1(self) -> float:
        """The centre of the first sample, frame or column."""
        return self.x.first

    @property
    def dx(self) -> float:
        """The distance between the samples, frames or columns."""
        return self.x.step

    def x_grid(self) -> FloatArray:
        """The `nx` + 1 edges of the samples, frames or columns, as `pcolormesh` takes them."""
        return edges(self.x, self.nx)

    def x_bins(self) -> FloatArray:
        """The two edges (nx, 2) of each sample, frame or column."""
        return bins(self.x, self.nx)

    def __len__(self) -> int:
        return self.nx


class TimeMembers(Members):
    @property
    def start_time(self) -> float:
        """The start of the time domain. Setting it shifts the object."""
        return self.xmin

    @start_time.setter
    def start_time(self, time: float) -> None:
        self.shift_times_to("start time", time)

    @property
    def end_time(self) -> float:
        """The end of the time domain. Setting it shifts the object."""
        return self.xmax

    @end_time.setter
    def end_time(self, time: float) -> None:
        self.shift_times_to("end time", time)

    @property
    def centre_time(self) -> float:
        """The middle of the time domain. Setting it shifts the object."""
        return (self.xmin + self.xmax) / 2

    @centre_time.setter
    def centre_time(self, time: float) -> None:
        self.shift_times_to("centre time", time)

    @property
    def time_range(self) -> tuple[float, float]:
        """The start and end time. Setting them shifts and stretches the object."""
        return self.xmin, self.xmax

    @time_range.setter
    def time_range(self, times: tuple[float, float]) -> None:
        self.scale_times_to(*times)

    @property
    def duration(self) -> float:
        """The length of the time domain."""
        return self.xmax - self.xmin

    def shift_times_to(
        self,
        time: float | str = "start time",
        new_time: float = 0.0,
        *,
        shift: str | None = None,
        to_time: float | None = None,
    ) -> None:
        """Shift the object so that a time, or its "start", "centre" or "end", lies at another."""
        time, new_time = shift or time, new_time if to_time is None else to_time
        if not isinstance(time, str):
            return call(self, "Shift times by", new_time - time)
        point = time.removesuffix(" time")
        point = {"begin": "start", "center": "centre"}.get(point, point)
        return call(self, "Shift times to", f"{point} time", new_time)

    def shift_x_to(self, x: float, new_x: float) -> None:
        """Shift the object so that one time lies at another."""
        self.shift_times_to(x, new_x)

    tmin, tmax, total_duration = start_time, end_time, duration
    trange = xrange = time_range


class FrameMembers(Members):
    @property
    def xmin(self) -> float:
        """The start of the time domain. Setting it shifts the object."""
        return self.x.low

    @xmin.setter
    def xmin(self, time: float) -> None:
        self.start_time = time

    @property
    def xmax(self) -> float:
        """The end of the time domain. Setting it shifts the object."""
        return self.x.high

    @xmax.setter
    def xmax(self, time: float) -> None:
        self.end_time = time

    @property
    def n_frames(self) -> int:
        """The number of frames, or of a sound's samples."""
        return self.nx

    def ts(self) -> FloatArray:
        """The time of each frame or sample."""
        return self.xs()

    nt, t1, dt, time_step = n_frames, SampleMembers.x1, SampleMembers.dx, SampleMembers.dx
    t_grid, t_bins = SampleMembers.x_grid, SampleMembers.x_bins
