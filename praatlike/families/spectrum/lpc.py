"""Linear prediction coefficients, frame by frame."""

from __future__ import annotations

from typing import TYPE_CHECKING

from praatlike.numerics.sampling import Axis
from praatlike.objects.timed import Framed
from praatlike.text.numbers import format_number

if TYPE_CHECKING:
    import pandas

    from praatlike.numerics.arrays import FloatArray, IntArray


class LPC(Framed):
    """The filter A(z) = 1 + a1 / z + a2 / z² + ... that predicts each frame of a sound.

    `coefficients` has a row for each frame, in which the first `counts[frame]` are a1, a2 and so
    on, and the others 0. `gains` has the energy that the prediction leaves.
    """

    public = "coefficients gains counts sampling_period to_pandas"

    def __init__(
        self,
        x: Axis,
        sampling_period: float,
        coefficients: FloatArray,
        gains: FloatArray,
        counts: IntArray,
    ) -> None:
        self.x, self.sampling_period = x, sampling_period
        self.coefficients, self.gains, self.counts = coefficients, gains, counts

    @property
    def nx(self) -> int:
        return len(self.counts)

    @property
    def order(self) -> int:
        return len(self.coefficients.T)

    def nearest_frame(self, time: float) -> int:
        """Its position, from 0. Outside the frames it is the first or the last."""
        return int(min(max(self.number_of(time), 1), self.nx) + 0.5) - 1

    def info_lines(self) -> list[str]:
        low, high, step, first = map(format_number, self.x)
        return [
            f"Time domain: {low} to {high} (s).",
            f"Prediction order: {self.order}",
            f"Number of frames: {self.nx}",
            f"Time step: {step} (s).",
            f"First frame at: {first} (s).",
        ]

    def summary(self) -> str:
        return f"{super().summary()}, order {self.order}"

    def to_pandas(self) -> pandas.DataFrame:
        """A row for each frame: time, gain, a1, a2 and so on."""
        import pandas

        columns = {f"a{number}": column for number, column in enumerate(self.coefficients.T, 1)}
        return pandas.DataFrame({"time": self.xs(), "gain": self.gains, **columns})
