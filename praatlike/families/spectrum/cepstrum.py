"""Power cepstra, single and in frames."""

from __future__ import annotations

from typing import TYPE_CHECKING

import numpy as np

from praatlike.families.spectrum.spectrogram import FramedPowers
from praatlike.families.spectrum.spectrum import Binned
from praatlike.numerics.sampling import Axis
from praatlike.text.plurals import counted

if TYPE_CHECKING:
    import pandas as pd
    from numpy.typing import ArrayLike

    from praatlike.numerics.arrays import FloatArray


class PowerCepstrum(Binned):
    """The squared transform of a logarithmic spectrum, against quefrency in seconds."""

    def __init__(self, values: ArrayLike, x: Axis | None = None, y: Axis | None = None) -> None:
        super().__init__(np.atleast_2d(values), x, y or Axis(1.0, 1.0, 1.0, 1.0))
        self._require_rows(1, "the powers")

    @property
    def cepstra(self) -> tuple[FloatArray, Axis]:
        """A view (quefrencies, 1) of the powers, and the axis of quefrency."""
        return self.values.T, self.x

    def to_pandas(self) -> pd.DataFrame:
        """A row for each bin, with its quefrency and its power."""
        import pandas as pd

        return pd.DataFrame({"quefrency": self.xs(), "power": self.values[0]})

    def summary(self) -> str:
        return f"{self.x.low:.6g} to {self.x.high:.6g} s, {counted(self.n_columns, 'bin')}"


class PowerCepstrogram(FramedPowers):
    """A power cepstrum for each frame of a sound: time along x, and quefrency along y."""

    @property
    def cepstra(self) -> tuple[FloatArray, Axis]:
        """The powers (quefrencies, frames), and the axis of quefrency."""
        return self.values, self.y

    def to_pandas(self) -> pd.DataFrame:
        """A row for each bin of each frame, with its time, quefrency and power."""
        return self._cell_by_cell("quefrency")
