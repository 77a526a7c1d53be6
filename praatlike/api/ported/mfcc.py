"""MFCC, with its frames."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from praatlike.api.ported.axes import position
from praatlike.api.ported.data import Members
from praatlike.objects.grid import checked_position

if TYPE_CHECKING:
    from praatlike.numerics.arrays import FloatArray


class CepstralFrame:
    """A view of one frame: the sequence c0, c1 and so on."""

    def __init__(self, mfcc: Any, index: int) -> None:
        self._mfcc, self._index = mfcc, index

    @property
    def _row(self) -> FloatArray:
        return self._mfcc.coefficients[self._index, : self._mfcc.counts[self._index] + 1]

    @property
    def c0(self) -> float:
        """The coefficient that stands for the level."""
        return self[0]

    @c0.setter
    def c0(self, value: float) -> None:
        self[0] = value

    @property
    def c(self) -> FloatArray:
        """A view of the coefficients from c1 on."""
        return self._row[1:]

    def to_array(self) -> FloatArray:
        """A new array of the coefficients from c0 on."""
        return self._row.copy()

    def __len__(self) -> int:
        return len(self._row)

    def __getitem__(self, index: int) -> float:
        return self._row.item(index)

    def __setitem__(self, index: int, value: float) -> None:
        self._row[index] = value


class MFCCMembers(Members):
    Frame = CepstralFrame

    def to_array(self) -> FloatArray:
        """A new array (1 + coefficients, frames), with c0 in the first row."""
        return self.coefficients.T.copy()

    def get_frame(self, frame_number: int) -> CepstralFrame:
        """The frame with that number, which counts from 1."""
        return CepstralFrame(self, checked_position(frame_number, self.nx, "frame"))

    def __getitem__(self, index: int | tuple[int, int]) -> Any:
        if isinstance(index, tuple):
            return self[index[0]][index[1]]
        return CepstralFrame(self, position(index, self.nx, "Frame"))

    def __setitem__(self, index: tuple[int, int], value: float) -> None:
        self[index[0]][index[1]] = value

    def __iter__(self) -> Iterator[CepstralFrame]:
        return (CepstralFrame(self, index) for index in range(self.nx))
