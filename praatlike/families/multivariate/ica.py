"""An independent component analysis."""

from __future__ import annotations

from dataclasses import dataclass

from praatlike.numerics.arrays import FloatArray
from praatlike.objects.base import PraatObject


@dataclass(eq=False, repr=False)
class ICA(PraatObject):
    """The m sources behind n observations of p variables.

    `sources` (n, m) is `(data - centroid) @ unmixing`, with `unmixing` (p, m). `sources @ mixing`,
    with `mixing` (m, p), gives the centred data back, as far as m sources can.
    """

    public = "labels centroid mixing unmixing sources"

    labels: list[str]
    centroid: FloatArray
    mixing: FloatArray
    unmixing: FloatArray
    row_labels: list[str]
    sources: FloatArray

    def info_lines(self) -> list[str]:
        return [
            f"Number of components: {len(self.mixing)}",
            f"Number of dimensions: {len(self.labels)}",
            f"Number of observations: {len(self.sources)}",
        ]

    def summary(self) -> str:
        return f"{len(self.mixing)} sources of {len(self.labels)} variables"
