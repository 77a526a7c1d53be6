"""What the types that live in time share: a domain, evenly spaced frames, or a tier of points."""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections.abc import Callable
from typing import TYPE_CHECKING

from praatlike.errors import ScriptError
from praatlike.numerics.sampling import Axis
from praatlike.objects.base import PraatObject
from praatlike.text.numbers import format_number
from praatlike.text.plurals import counted

if TYPE_CHECKING:
    from praatlike.numerics.arrays import FloatArray


def check_time_range(start: float, end: float) -> None:
    if not start < end:
        raise ScriptError("The end time should be greater than the start time.")


class Timed(PraatObject, family=True):
    """An object with a time domain, in seconds."""

    public = "xmin xmax"

    if TYPE_CHECKING:  # A type has these as attributes, or derives them.

        @property
        def xmin(self) -> float: ...
        @property
        def xmax(self) -> float: ...

    def move_times(self, moved: Callable[[float], float], factor: float) -> None:
        """Apply one map to every time in the object. It stretches durations by `factor`."""
        raise NotImplementedError

    def range_or_domain(self, start: float, end: float) -> tuple[float, float]:
        """A range as a user gave it: one that is empty stands for the whole domain."""
        return (start, end) if start < end else (self.xmin, self.xmax)

    def attribute(self, name: str) -> float:
        if name in ("xmin", "xmax"):
            return self.xmin if name == "xmin" else self.xmax
        return super().attribute(name)

    def info_lines(self) -> list[str]:
        return [
            "Time domain:",
            f"   Start time: {format_number(self.xmin)} seconds",
            f"   End time: {format_number(self.xmax)} seconds",
            f"   Total duration: {format_number(self.xmax - self.xmin)} seconds",
        ]

    def bare_domain_lines(self) -> list[str]:
        """The domain as `Info` gives it for types that do not call it time."""
        low, high = format_number(self.xmin), format_number(self.xmax)
        return ["Domain:", f"   xmin: {low}", f"   xmax: {high}"]

    def summary(self) -> str:
        return f"{self.xmax - self.xmin:.6g} s"


class Sampled(Timed, family=True):
    """An object with `nx` evenly spaced samples or frames, which lie along `x`."""

    public = "nx xs"
    x: Axis

    @property
    def nx(self) -> int:
        """The number of samples or frames."""
        raise NotImplementedError

    @property
    def xmin(self) -> float:
        """The start of the time domain."""
        return self.x.low

    @property
    def xmax(self) -> float:
        """The end of the time domain."""
        return self.x.high

    def xs(self) -> FloatArray:
        """The time of each sample or frame."""
        return self.x.centres(self.nx)

    def time_of(self, number: float) -> float:
        """The time of a sample or frame, whose numbers count from 1."""
        return self.x.first + (number - 1) * self.x.step

    def number_of(self, time: float) -> float:
        """The inverse of `time_of`: a real number, neither rounded nor clipped."""
        return (time - self.x.first) / self.x.step + 1

    def move_times(self, moved: Callable[[float], float], factor: float) -> None:
        low, high, step, first = self.x
        self.x = Axis(moved(low), moved(high), step * factor, moved(first))

    def attribute(self, name: str) -> float:
        if name in ("nx", "dx"):
            return float(self.nx) if name == "nx" else self.x.step
        return super().attribute(name)


class Framed(Sampled, family=True):
    """The result of a short-term analysis."""

    def info_lines(self) -> list[str]:
        return [
            *super().info_lines(),
            "Time sampling:",
            f"   Number of frames: {self.nx}",
            f"   Time step: {format_number(self.x.step)} seconds",
            f"   First frame centred at: {format_number(self.x.first)} seconds",
        ]

    def summary(self) -> str:
        return f"{super().summary()}, {counted(self.nx, 'frame')}"


class PointTier(Timed, family=True):
    """Points in time. `times` is sorted; a type keeps what else a point has in parallel lists."""

    xmin: float
    xmax: float
    times: list[float]

    def low_index(self, time: float) -> int:
        """The number of the last point at or before `time`, or 0."""
        return bisect_right(self.times, time)

    def high_index(self, time: float) -> int:
        """The number of the first point at or after `time`: one past the last if there is none."""
        return bisect_left(self.times, time) + 1 if self.times else 0

    def nearest_index(self, time: float, later_at_tie: bool = True) -> int:
        """The number of the nearest point; 0 if there are no points."""
        times, low = self.times, bisect_right(self.times, time)
        if low in (0, len(times)):
            return low or min(1, len(times))
        left, right = time - times[low - 1], times[low] - time
        return low + (left >= right if later_at_tie else left > right)

    def points_in(self, start: float, end: float) -> slice:
        """The points from `start` to `end`, both included."""
        return slice(bisect_left(self.times, start), bisect_right(self.times, end))

    def points_around(self, start: float, end: float) -> slice:
        """The points from `start` to `end`, and one more on each side if there is one."""
        inside = self.points_in(start, end)
        return slice(max(inside.start - 1, 0), inside.stop + 1)

    def delete(self, points: slice) -> None:
        """Take points out of `times` and of the lists beside it."""
        raise NotImplementedError

    def move_times(self, moved: Callable[[float], float], factor: float) -> None:
        self.xmin, self.xmax = moved(self.xmin), moved(self.xmax)
        self.times = list(map(moved, self.times))

    def summary(self) -> str:
        return f"{super().summary()}, {counted(len(self.times), 'point')}"
