"""What a Sound and a LongSound share."""

from __future__ import annotations

from typing import TYPE_CHECKING

from praatlike.objects.timed import Sampled
from praatlike.text.plurals import counted

if TYPE_CHECKING:
    from collections.abc import Iterator

    from praatlike.numerics.arrays import FloatArray


class Recording(Sampled, family=True):
    """Channels of evenly spaced samples, in memory or in a file."""

    @property
    def n_channels(self) -> int:
        """The number of channels."""
        raise NotImplementedError

    @property
    def sampling_frequency(self) -> float:
        """Samples per second."""
        return 1 / self.x.step

    def blocks(self, part: slice, size: int) -> Iterator[FloatArray]:
        """The samples in `part`, `size` at a time, as (channels, n). Do not write to them."""
        raise NotImplementedError

    def samples_in(self, start: float, end: float) -> slice:
        """The samples in a time range; an empty range means the whole domain."""
        part = self.x.window(start, end, self.nx)
        return part if part.start <= part.stop else slice(part.start, part.start)

    def summary(self) -> str:
        rate = f"{self.sampling_frequency:.6g} Hz"
        return f"{super().summary()}, {rate}, {counted(self.n_channels, 'channel')}"
