"""Points in time without values, most often the glottal pulses of a voice."""

from __future__ import annotations

from typing import TYPE_CHECKING

from praatlike.lazy import np
from praatlike.objects.timed import PointTier
from praatlike.text.numbers import format_fixed, format_number, format_percent

if TYPE_CHECKING:
    import pandas as pd

    from praatlike.numerics.arrays import FloatArray


class PointProcess(PointTier):
    """Ascending `times`, which may lie outside the time domain."""

    public = "times xs to_pandas"

    def __init__(self, xmin: float, xmax: float, times: list[float] | None = None) -> None:
        self.xmin, self.xmax, self.times = xmin, xmax, times or []

    def xs(self) -> FloatArray:
        """The time of each point."""
        return np.array(self.times, float)

    def around(self, start: float, end: float) -> FloatArray:
        """The times in a range, and the one before and the one after it."""
        return np.array(self.times[self.points_around(start, end)], float)

    def delete(self, points: slice) -> None:
        del self.times[points]

    def to_pandas(self) -> pd.DataFrame:
        """A row for each point."""
        import pandas as pd

        return pd.DataFrame({"time": self.xs()})

    def info_lines(self) -> list[str]:
        lines = [*super().info_lines(), f"Number of times: {len(self.times)}"]
        if self.times:
            lines.append(f"First time: {format_number(self.times[0])} seconds")
            lines.append(f"Last time: {format_number(self.times[-1])} seconds")
        return [
            *lines,
            "Periods between 0.1 ms and 20 ms (pitch between 50 and 10000 Hz),",
            'with a maximum "period factor" of 1.3:',
            *self._period_lines((0.0001, 0.02, 1.3), 3),
            "All periods:",
            *self._period_lines((0.0, 0.0, 1.3), 6),
        ]

    def _period_lines(self, limits: tuple[float, float, float], decimals: int) -> list[str]:
        from praatlike.numerics.signals import perturbation

        arguments = self.xs(), self.xmin, self.xmax, perturbation.PeriodLimits(*limits)
        count, mean, deviation = perturbation.period_statistics(*arguments)
        return [
            f"   Number of periods: {count}",
            f"   Mean period: {format_number(mean)} seconds",
            f"   Stdev period: {format_number(deviation)} seconds",
            *self.jitter_lines(self.xmin, self.xmax, limits, decimals),
        ]

    def jitter_lines(
        self, start: float, end: float, limits: tuple[float, float, float], decimals: int
    ) -> list[str]:
        """The five kinds of jitter, as reports print them."""
        from praatlike.numerics.signals import perturbation

        arguments = self.around(start, end), start, end, perturbation.PeriodLimits(*limits)
        local, rap, ppq5 = (perturbation.jitter(*arguments, size) for size in (2, 3, 5))
        absolute = format_scaled(perturbation.absolute_jitter(*arguments), -6, decimals)
        return [
            f"   Jitter (local): {format_percent(local, decimals)}",
            f"   Jitter (local, absolute): {absolute} seconds",
            f"   Jitter (rap): {format_percent(rap, decimals)}",
            f"   Jitter (ppq5): {format_percent(ppq5, decimals)}",
            f"   Jitter (ddp): {format_percent(3 * rap, decimals)}",
        ]


def format_scaled(x: float, exponent: int, decimals: int) -> str:
    """A number with a fixed exponent, such as 7.98E-3."""
    text = format_fixed(x / 10.0**exponent, decimals)
    return f"{text}E{exponent}" if x and x == x else text
