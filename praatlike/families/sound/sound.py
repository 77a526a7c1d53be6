"""A sound in memory."""

from __future__ import annotations

import math
from typing import TYPE_CHECKING, Self

import numpy as np

from praatlike.errors import ScriptError
from praatlike.families.sound.recording import Recording
from praatlike.numerics.sampling import Axis
from praatlike.objects.sampled import SampledGrid

if TYPE_CHECKING:
    from collections.abc import Iterator

    from numpy.typing import ArrayLike

    from praatlike.numerics.arrays import FloatArray


class Sound(SampledGrid, Recording):
    """Air pressure in pascal, at evenly spaced times: a row of samples for each channel."""

    def __init__(
        self, values: ArrayLike, sampling_frequency: float = 44100.0, start_time: float = 0.0
    ) -> None:
        """`values` has the shape (samples,) or (channels, samples)."""
        if not (0 < sampling_frequency < math.inf and math.isfinite(start_time)):
            raise ScriptError("A Sound needs a start time, and a sampling frequency above 0.")
        super().__init__(np.atleast_2d(values))
        end, first = (start_time + count / sampling_frequency for count in (self.nx, 0.5))
        self.x = Axis(float(start_time), end, 1 / sampling_frequency, first)
        self.y = Axis(1.0, float(self.n_rows), 1.0, 1.0)

    @classmethod
    def on(cls, samples: FloatArray, x: Axis) -> Self:
        """A Sound that takes over `samples` (channels, n), which lie along `x`."""
        sound = object.__new__(cls)
        sound.values, sound.x, sound.y = samples, x, Axis(1.0, float(len(samples)), 1.0, 1.0)
        return sound

    @property
    def nx(self) -> int:
        count: int = self.values.shape[1]
        return count

    @property
    def n_channels(self) -> int:
        return len(self.values)

    def blocks(self, part: slice, size: int) -> Iterator[FloatArray]:
        samples = self.values[:, part]
        return (samples[:, start : start + size] for start in range(0, samples.shape[1], size))

    def summary(self) -> str:
        return Recording.summary(self)
