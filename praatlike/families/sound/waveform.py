"""Drawing the samples of a recording, in memory that does not grow with its length."""

import math
from collections.abc import Iterator

import numpy as np

from praatlike.families.shared.plots import Ends
from praatlike.families.sound.recording import Recording
from praatlike.families.sound.traces import DrawingMethod, draw_trace
from praatlike.numerics.arrays import FloatArray
from praatlike.numerics.parallel import progress
from praatlike.picture.picture import Picture
from praatlike.picture.records import MM_PER_INCH

# Samples that lie closer together than this are drawn by their extremes.
_COLUMNS_PER_INCH = 600
_MOST_COLUMNS = 60_000
_SPOTS_PER_SPECKLE = 4
_MOST_SPOTS = 2000
_BLOCK_SAMPLES = 1 << 17


class Waveform:
    """The samples of a time range, reduced to what a picture of some `columns` can show."""

    def __init__(self, recording: Recording, start: float, end: float, columns: float) -> None:
        self._recording, self._part = recording, recording.samples_in(start, end)
        count = self._part.stop - self._part.start
        # So many samples share a column. Two to a column cost no more than their extremes.
        crowd = math.ceil(count / min(max(columns, 1), _MOST_COLUMNS))
        self._crowd = crowd if crowd > 2 else 1
        starts = np.arange(0, count, self._crowd)
        self.times = self._times((starts + np.minimum(starts + self._crowd, count) - 1) / 2)
        self.lows, self.highs = np.empty((2, recording.n_channels, len(starts)))
        for start, block in self._blocks(self._crowd * math.ceil(_BLOCK_SAMPLES / self._crowd)):
            edges = np.arange(0, block.shape[1], self._crowd)
            filled = slice(start // self._crowd, start // self._crowd + len(edges))
            self.lows[:, filled] = np.fmin.reduceat(block, edges, axis=1)
            self.highs[:, filled] = np.fmax.reduceat(block, edges, axis=1)

    @classmethod
    def for_picture(
        cls, picture: Picture, recording: Recording, start: float, end: float
    ) -> "Waveform":
        return cls(recording, start, end, picture.inner.width * _COLUMNS_PER_INCH)

    def extremes(self) -> Ends:
        """The lowest and the highest sample; zeros if none is defined."""
        low = float(np.fmin.reduce(self.lows, None, initial=math.inf))
        high = float(np.fmax.reduce(self.highs, None, initial=-math.inf))
        return (low, high) if low <= high else (0.0, 0.0)

    def amplitude_range(self) -> Ends:
        """The extremes, widened by 1 each way if they are equal."""
        low, high = self.extremes()
        return (low, high) if low < high else (low - 1, high + 1)

    def draw(self, picture: Picture, amplitudes: Ends, method: DrawingMethod = "curve") -> None:
        """Stack the channels in the inner viewport, the first on top, on the current time axis."""
        for channel in range(len(self.lows)):
            band = picture.band(channel, len(self.lows))
            band.set_axes(*picture.axes[:2], *amplitudes)
            self._draw_channel(band, channel, method)

    def _draw_channel(self, picture: Picture, channel: int, method: DrawingMethod) -> None:
        x, y = self.times, self.highs[channel]
        if self._crowd > 1 and method == "speckles":
            x, y = self._spots(picture, channel)
        elif self._crowd > 1 and method != "bars":
            extremes = np.column_stack((self.lows[channel], y))
            extremes[1::2] = extremes[1::2, ::-1].copy()  # up one column, and down the next
            x, y = x.repeat(2), extremes.reshape(-1)
        if len(x):
            draw_trace(picture, x, y, self._crowd * self._recording.x.step, method)

    def _spots(self, picture: Picture, channel: int) -> tuple[FloatArray, FloatArray]:
        """The points of a fine grid at which a sample lies."""
        per_inch = _SPOTS_PER_SPECKLE * MM_PER_INCH / max(picture.speckle_size, 1e-3)
        inches = picture.inner.width, picture.inner.height
        width, height = (math.ceil(min(size * per_inch, _MOST_SPOTS)) for size in inches)
        count, (low, high) = self._part.stop - self._part.start, picture.axes[2:]
        is_hit = np.zeros((width + 1, height + 1), bool)
        for start, block in self._blocks(_BLOCK_SAMPLES):
            levels = (block[channel] - low) * (height / (high - low))
            inside = np.flatnonzero((levels >= 0) & (levels <= height))
            columns = (start + inside) * (width / (count - 1))
            is_hit[columns.round().astype(np.intp), levels[inside].round().astype(np.intp)] = True
        across, up = is_hit.nonzero()
        return self._times(across * ((count - 1) / width)), low + up * ((high - low) / height)

    def _times(self, positions: FloatArray) -> FloatArray:
        axis = self._recording.x
        return np.asarray(axis.first + (self._part.start + positions) * axis.step)

    def _blocks(self, size: int) -> Iterator[tuple[int, FloatArray]]:
        report = progress.get()
        for number, block in enumerate(self._recording.blocks(self._part, size)):
            report(number * size / (self._part.stop - self._part.start))
            yield number * size, block
